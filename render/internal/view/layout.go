package view

import (
	"cmp"
	"slices"
	"strconv"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// A Layout is a diagram's geometry, with no styles. One layout is painted in
// different looks to make a figure, its frames or its worksheet.
type Layout struct {
	Nodes  []Node
	Links  []Link
	Ground []scene.Item // painted under everything in every look: axes and grids
	// Backdrop is painted next, in every look that does not say bare: captions and
	// the frames of the unreachable areas.
	Backdrop []scene.Item
	// NamedByPlace says that where a dot lies tells which state it is.
	NamedByPlace bool
	Tuples       bool // states are written as tuples, so a caption should be
	// Shape draws a state in its box, with the box or dot first.
	Shape func(state *model.State, box scene.Rect, look NodeLook) []scene.Item
	// Cargo, unless nil, draws a crossing's label in place of plain text.
	Cargo func(link *Link, font scene.Font, look LinkLook) []scene.Item
	// Beside, unless nil, draws pictures of states that stand apart from their nodes.
	Beside func(Look) []scene.Item
}

// A Node is a state at one spot. Several may show the same state, as in a tree.
type Node struct {
	State    int // by index in Diagram.States
	Box      scene.Rect
	Tag      canvas.Label // "start" or "goal"
	leader   []scene.Item // from the tag to a dot that it is not beside
	Refusals []scene.Item // beside it
}

// A Link is a crossing along one route. Several may show the same crossing.
type Link struct {
	Crossing int           // by index in Diagram.Crossings
	Route    []scene.Point // from its From to its To; corners get rounded
	Load     canvas.Label
	LoadRoom scene.Point // the size kept for the load
}

// Merge adds a copy of another layout to l, moved.
func (l *Layout) Merge(other *Layout, by scene.Point) {
	l.Backdrop = append(l.Backdrop, canvas.Transformed(other.Backdrop, by, 1)...)
	for _, state := range other.Nodes {
		state.Box, state.Tag.At, state.Refusals = state.Box.Add(by), state.Tag.At.Add(by), canvas.Transformed(state.Refusals, by, 1)
		l.Nodes = append(l.Nodes, state)
	}
	for _, c := range other.Links {
		c.Route, c.Load.At = slices.Clone(c.Route), c.Load.At.Add(by)
		for i := range c.Route {
			c.Route[i] = c.Route[i].Add(by)
		}
		l.Links = append(l.Links, c)
	}
}

// A Look says how each node and link is painted.
type Look struct {
	Node func(*Node) NodeLook
	Link func(*Link) LinkLook
	Bare bool // no backdrop
	Told int  // in a frame of a plan, how many of its positions have been shown
}

// A NodeLook says how one node is painted.
type NodeLook struct {
	Role     model.Role // as the SVG tells it
	Style    theme.StateStyle
	Distance string // unless empty, shown in place of the state's own

	Data []scene.Attr // more that the SVG tells

	Hidden     bool
	Secret     bool // the SVG tells neither role nor distance
	NoDistance bool // an empty badge, to be filled in
	NoBadge    bool // not even that
	NoContents bool
	NoMarks    bool // not marked as start or goal
	NoRefusals bool
}

// A LinkLook says how one link is painted.
type LinkLook struct {
	Role  model.Role // as the SVG tells it; higher roles are painted on top
	Style theme.CrossingStyle

	Hidden bool
	Secret bool // the SVG tells no role
	NoLoad bool
}

// Badged reports whether the state has a badge for its distance.
func (l NodeLook) Badged(state *model.State) bool {
	return l.NoDistance || l.Distance != "" || !l.NoBadge && state.Role != model.Unreachable
}

// DistanceOf returns the text of the state's badge.
func (l NodeLook) DistanceOf(state *model.State) string {
	return cmp.Or(l.Distance, state.Distance.String())
}

// FullLook is the look of the finished figure.
func (f *Figure) FullLook() Look {
	return Look{
		Node: func(n *Node) NodeLook { return f.LookOfState(n.State) },
		Link: func(l *Link) LinkLook { return f.LookOfCrossing(l.Crossing) },
	}
}

// LookOfState is how the finished figure paints a state, given by index.
func (f *Figure) LookOfState(i int) NodeLook {
	state := &f.Diagram.States[i]
	return NodeLook{Role: state.Role, Style: f.StyleOfState(state, f.finalRole(state.Role))}
}

// LookOfCrossing is how the finished figure paints a crossing, given by index.
func (f *Figure) LookOfCrossing(i int) LinkLook {
	c := &f.Diagram.Crossings[i]
	return LinkLook{Role: c.Role, Style: f.Theme.Crossing(f.crossingRole(c))}
}

func (f *Figure) finalRole(r model.Role) theme.Role {
	if planless := f.Diagram.Impossible() && f.Diagram.Given == nil; planless && r == model.Reachable {
		return theme.Explored
	}
	return ThemeRole(r)
}

func (f *Figure) crossingRole(c *model.Crossing) theme.Role {
	r := f.finalRole(c.Role)
	if r == theme.Reachable && f.Diagram.Puzzle.Timed && !c.Fastest && !f.Diagram.NoPlan {
		return theme.Slower
	}
	return r
}

// ThemeRole returns the theme's role for a diagram's.
func ThemeRole(r model.Role) theme.Role {
	return [...]theme.Role{
		model.Unreachable: theme.Unreachable, model.Reachable: theme.Reachable, model.Optimal: theme.Optimal, model.Path: theme.Path,
	}[r]
}

// paint returns the layout's items in a look: a group for each crossing, the more
// prominent ones later, and then a group for each state.
func (dr *Drawing) paint(look Look) []scene.Item {
	f, l := &dr.Figure, dr.Layout
	items := slices.Clone(l.Ground)
	if !look.Bare {
		items = append(items, l.Backdrop...)
	}
	if l.Beside != nil {
		items = append(items, l.Beside(look)...)
	}
	var byRole [model.Path + 1][]scene.Item
	for i := range l.Links {
		if c := look.Link(&l.Links[i]); !c.Hidden {
			byRole[c.Role] = append(byRole[c.Role], f.paintCrossing(l, &l.Links[i], c))
		}
	}
	items = append(items, slices.Concat(byRole[:]...)...)
	copies := map[int]int{} // by ID, so that each node has a name of its own
	for i := range l.Nodes {
		node := &l.Nodes[i]
		id := f.Diagram.States[node.State].ID
		copies[id]++
		if state := look.Node(node); !state.Hidden {
			group := f.paintState(l, node, state)
			if n := copies[id]; n > 1 && group.Name != "" {
				group.Name += "-" + strconv.Itoa(n)
			}
			items = append(items, group)
		}
	}
	return items
}

func (f *Figure) paintState(l *Layout, placed *Node, look NodeLook) *scene.Group {
	state := &f.Diagram.States[placed.State]
	group := StateGroup(state, look)
	group.Add(l.Shape(state, placed.Box, look)...)
	group.Add(f.signs(placed.Box, look.Style)...)
	if !look.NoMarks {
		group.Add(f.PaintLabel(placed.Tag, canvas.Bold, f.Theme.Text)...)
		group.Add(placed.leader...)
	}
	if !look.NoRefusals {
		group.Add(placed.Refusals...)
	}
	return group
}

// StateGroup returns the empty group of a state, as scripts expect to find it.
func StateGroup(state *model.State, look NodeLook) *scene.Group {
	id := strconv.Itoa(state.ID)
	group := &scene.Group{Class: "state", Name: "s" + id, Data: []scene.Attr{{Key: "id", Value: id}}}
	if state.ID == model.NoID {
		return &scene.Group{Class: "refused"}
	}
	flag(group, "highlight", state.Highlighted)
	if look.Secret {
		return group
	}
	group.Data = append(append(group.Data, scene.Attr{Key: "role", Value: look.Role.String()}), look.Data...)
	if state.Role != model.Unreachable {
		group.Data = append(group.Data, scene.Attr{Key: "distance", Value: state.Distance.String()})
	}
	flag(group, "dead-end", state.DeadEnd)
	flag(group, "late", state.Late)
	return group
}

// CrossingGroup returns the empty group of a crossing, as scripts expect to find it.
func CrossingGroup(c *model.Crossing, look LinkLook) *scene.Group {
	group := &scene.Group{Class: "crossing", Data: []scene.Attr{
		{Key: "source", Value: strconv.Itoa(c.Source)}, {Key: "target", Value: strconv.Itoa(c.Target)},
	}}
	if !look.Secret {
		group.Data = append(group.Data, scene.Attr{Key: "role", Value: look.Role.String()})
	}
	flag(group, "one-way", c.OneWay)
	return group
}

// flag gives a group a data attribute if something is so.
func flag(g *scene.Group, key string, so bool) {
	if so {
		g.Data = append(slices.Clip(g.Data), scene.Attr{Key: key, Value: "true"})
	}
}

func (f *Figure) paintCrossing(l *Layout, placed *Link, look LinkLook) *scene.Group {
	c := &f.Diagram.Crossings[placed.Crossing]
	group := CrossingGroup(c, look)
	group.Items = canvas.Arrow(placed.Route, f.Headed(look.Style, c.OneWay))
	switch font := (scene.Font{Size: em, Bold: look.Style.Bold && c.Role == model.Path}); {
	case look.NoLoad:
	case l.Cargo != nil:
		group.Add(l.Cargo(placed, font, look)...)
	default:
		group.Add(f.PaintLabel(placed.Load, font, look.Style.Load)...)
	}
	return group
}
