package figure

import (
	"cmp"
	"slices"
	"strconv"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// A layout is a diagram's geometry, with no styles. One layout is painted in
// different looks to make a figure, its frames or its worksheet.
type layout struct {
	states    []placedState
	crossings []placedCrossing
	ground    []scene.Item // painted under everything in every look: axes and grids
	// backdrop is painted next, in every look that does not say bare: captions and
	// the frames of the unreachable areas.
	backdrop []scene.Item
	// shape draws a state in its box, with the box or dot first.
	shape func(state *diagram.State, box scene.Rect, look stateLook) []scene.Item
}

type placedState struct {
	index    int // in Diagram.States
	box      scene.Rect
	tag      label        // "start" or "goal"
	leader   []scene.Item // from the tag to a dot that it is not beside
	refusals []scene.Item // beside it
}

type placedCrossing struct {
	index    int           // in Diagram.Crossings
	route    []scene.Point // from its From to its To; corners get rounded
	load     label
	loadRoom scene.Point // the size kept for the load
}

// merge adds a copy of another layout to l, moved.
func (l *layout) merge(other *layout, by scene.Point) {
	l.backdrop = append(l.backdrop, transformed(other.backdrop, by, 1)...)
	for _, state := range other.states {
		state.box, state.tag.at, state.refusals = state.box.Add(by), state.tag.at.Add(by), transformed(state.refusals, by, 1)
		l.states = append(l.states, state)
	}
	for _, c := range other.crossings {
		c.route, c.load.at = slices.Clone(c.route), c.load.at.Add(by)
		for i := range c.route {
			c.route[i] = c.route[i].Add(by)
		}
		l.crossings = append(l.crossings, c)
	}
}

// A label is lines of text around a point. It may have none.
type label struct {
	lines []string
	at    scene.Point
}

// A look says how each state and crossing is painted, by index in the diagram.
type look struct {
	state    func(index int) stateLook
	crossing func(index int) crossingLook
	bare     bool // no backdrop
}

type stateLook struct {
	role     diagram.Role // as the SVG tells it
	style    stateStyle
	distance string // unless empty, shown in place of the state's own

	hidden     bool
	secret     bool // the SVG tells neither role nor distance
	noDistance bool // an empty badge, to be filled in
	noBadge    bool // not even that
	noContents bool
	noMarks    bool // not marked as start or goal
	noRefusals bool
}

type crossingLook struct {
	role  diagram.Role // as the SVG tells it; higher roles are painted on top
	style crossingStyle

	hidden bool
	secret bool // the SVG tells no role
	noLoad bool
}

// badged reports whether the state has a badge for its distance.
func (l stateLook) badged(state *diagram.State) bool {
	return l.noDistance || l.distance != "" || !l.noBadge && state.Role != diagram.Unreachable
}

// distanceOf returns the text of the state's badge.
func (l stateLook) distanceOf(state *diagram.State) string {
	return cmp.Or(l.distance, state.Distance.String())
}

// fullLook is the look of the finished figure.
func (s *sheet) fullLook() look {
	planless := !s.d.Solvable && s.d.Given == nil
	return look{
		state: func(i int) stateLook {
			role := s.d.States[i].Role
			if planless && role == diagram.Reachable {
				return stateLook{role: role, style: s.theme.reached}
			}
			return stateLook{role: role, style: s.theme.states[role]}
		},
		crossing: func(i int) crossingLook {
			c := &s.d.Crossings[i]
			switch {
			case c.Role == diagram.Reachable && planless:
				return crossingLook{role: c.Role, style: s.theme.explored}
			case c.Role == diagram.Reachable && s.d.Puzzle.Timed && !c.Fastest:
				return crossingLook{role: c.Role, style: s.theme.detour}
			}
			return crossingLook{role: c.Role, style: s.theme.crossings[c.Role]}
		},
	}
}

// paint returns a layout's items in a look: a group for each crossing, the more
// prominent ones later, and then a group for each state.
func (s *sheet) paint(l *layout, look look) []scene.Item {
	items := slices.Clone(l.ground)
	if !look.bare {
		items = append(items, l.backdrop...)
	}
	var byRole [diagram.Path + 1][]scene.Item
	for i := range l.crossings {
		if c := look.crossing(l.crossings[i].index); !c.hidden {
			byRole[c.role] = append(byRole[c.role], s.paintCrossing(&l.crossings[i], c))
		}
	}
	items = append(items, slices.Concat(byRole[:]...)...)
	for i := range l.states {
		if state := look.state(l.states[i].index); !state.hidden {
			items = append(items, s.paintState(l, &l.states[i], state))
		}
	}
	return items
}

func (s *sheet) paintState(l *layout, placed *placedState, look stateLook) *scene.Group {
	state := &s.d.States[placed.index]
	group := stateGroup(state, look)
	group.Add(l.shape(state, placed.box, look)...)
	if !look.noMarks {
		group.Add(s.paintLabel(placed.tag, bold, s.theme.text)...)
		group.Add(placed.leader...)
	}
	if !look.noRefusals {
		group.Add(placed.refusals...)
	}
	return group
}

// stateGroup returns the empty group of a state, as scripts expect to find it.
func stateGroup(state *diagram.State, look stateLook) *scene.Group {
	id := strconv.Itoa(state.ID)
	group := &scene.Group{Class: "state", Name: "s" + id, Data: []scene.Attr{{Key: "id", Value: id}}}
	if look.secret {
		return group
	}
	group.Data = append(group.Data, scene.Attr{Key: "role", Value: look.role.String()})
	if state.Role != diagram.Unreachable {
		group.Data = append(group.Data, scene.Attr{Key: "distance", Value: state.Distance.String()})
	}
	return group
}

// crossingGroup returns the empty group of a crossing, as scripts expect to find it.
func crossingGroup(c *diagram.Crossing, look crossingLook) *scene.Group {
	group := &scene.Group{Class: "crossing", Data: []scene.Attr{
		{Key: "source", Value: strconv.Itoa(c.Source)}, {Key: "target", Value: strconv.Itoa(c.Target)},
	}}
	if !look.secret {
		group.Data = append(group.Data, scene.Attr{Key: "role", Value: look.role.String()})
	}
	return group
}

func (s *sheet) paintCrossing(placed *placedCrossing, look crossingLook) *scene.Group {
	c := &s.d.Crossings[placed.index]
	group := crossingGroup(c, look)
	group.Items = arrow(placed.route, look.style)
	if !look.noLoad {
		font := scene.Font{Size: em, Bold: look.style.bold && c.Role == diagram.Path}
		group.Add(s.paintLabel(placed.load, font, look.style.load)...)
	}
	return group
}

func (s *sheet) paintLabel(l label, font scene.Font, style scene.Style) []scene.Item {
	items, step := make([]scene.Item, len(l.lines)), rowHeight+s.headroom(font, l.lines...)
	for i, line := range l.lines {
		items[i] = s.centered(line, font, style, l.at.Add(scene.Pt(0, step*(float64(i)-float64(len(l.lines)-1)/2))))
	}
	return items
}

// labelSize returns the room that the lines of a label take.
func (s *sheet) labelSize(lines []string, font scene.Font) scene.Point {
	return scene.Pt(s.widest(font, lines...), (rowHeight+s.headroom(font, lines...))*float64(len(lines))-0.05*em)
}
