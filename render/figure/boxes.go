package figure

import (
	"errors"
	"slices"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// Past these sizes states are dots; options that need boxes raise them.
const (
	maxBoxes        = 200
	maxBoxCrossings = 420
	insistence      = 5 // by this factor
)

// A boxer finds the best way to fit a diagram's states to the page as boxes.
type boxer struct {
	*sheet
	main *part   // the reachable states; nil if there are none
	rest []*part // the unreachable ones

	surroundings map[surroundingsKey]*surroundings
	crowded      map[crowdingKey]int // how often loads found no room
}

// Surroundings are what goes around the reachable states.
type surroundings struct {
	areas  []area
	panels []panel // the areas', the legend, and any extra
}

type surroundingsKey struct {
	*detail
	least diagram.Role
}

// boxes lays the diagram out with a box for each state, or returns errNoRoom.
func (s *sheet) boxes() (*drawing, error) {
	limit := 1
	if s.opts.Labels == labelsBanks || s.opts.Labels == labelsTuple || s.opts.Refused {
		limit = insistence
	}
	if s.d == nil || len(s.d.States) > limit*maxBoxes || len(s.d.Crossings) > limit*maxBoxCrossings ||
		s.opts.Refused && s.d.TooManyRefusals {
		return nil, errNoRoom
	}
	s.explainOutcome(true)
	if s.headsPileUp() {
		s.theme.crossings[diagram.Optimal].head = scene.Style{}
	}
	b := &boxer{sheet: s, rest: splitParts(s.d), surroundings: map[surroundingsKey]*surroundings{}, crowded: map[crowdingKey]int{}}
	if s.neutral && s.d.Reached > 0 {
		b.main, b.rest = joined(b.rest), nil
	} else if s.d.Reached > 0 {
		b.main, b.rest = b.rest[0], b.rest[1:]
	}
	details := slices.DeleteFunc(s.details(), b.hopeless)
	if len(details) == 0 {
		return nil, errNoRoom
	}
	linked := slices.DeleteFunc(slices.Clone(b.rest), func(p *part) bool { return p.len() == 1 })
	layered := b.main != nil && (s.opts.Layout == "" || s.opts.Layout == "dot" && !s.neutral)
	if layered {
		linked = append([]*part{b.main}, linked...)
	}
	if err := s.order(linked); err != nil {
		return nil, err
	}
	if b.main == nil {
		return b.unsafeStart(details)
	}
	if s.opts.Layout != "" {
		// What dot makes too long for the page is folded, as the layers are.
		if dr, err := b.byEngine(details); !layered || !errors.Is(err, errNoRoom) {
			return dr, err
		}
	}
	return b.search(b.candidates(details))
}

// headsPileUp reports whether more optimal plans meet at a state than its side has room for arrowheads.
func (s *sheet) headsPileUp() bool {
	const maxHeads = 3
	heads := make([]int, len(s.d.States))
	for _, c := range s.d.Crossings {
		if c.Role >= diagram.Optimal {
			heads[c.To]++
		}
	}
	return slices.ContainsFunc(heads, func(n int) bool { return n > maxHeads })
}

// hopeless reports whether a step of detail cannot fit however it is laid out,
// which saves calling Graphviz.
func (b *boxer) hopeless(d *detail) bool {
	_, widest := b.widths()
	space, cell := b.space(widest), d.size.Add(scene.Pt(em, 0.4*em))
	if float64(len(b.d.States))*cell.X*cell.Y > 0.75*space.X*space.Y {
		return true
	}
	if b.main == nil || b.opts.Layout != "" {
		return false
	}
	counts := map[int]float64{}
	for _, state := range b.d.States[:b.main.end] {
		counts[state.Column]++
		if n := counts[state.Column]; n*cell.Y > space.Y+em && n*(d.size.X+0.4*em) > space.X+em {
			return true
		}
	}
	return false
}

// loadLevels returns the thresholds of role that give different figures, with their worth.
func (b *boxer) loadLevels() map[diagram.Role]float64 {
	levels, worth := map[diagram.Role]float64{}, 1.0
	crowded := len(b.d.Crossings) > 2*len(b.d.States) || len(b.d.Crossings) > 120
	needed := b.opts.withholds(blankLoads) && len(b.d.Crossings) > 0
	for role, loss := range [...]float64{diagram.Unreachable: 0.98, diagram.Reachable: 0.86, diagram.Optimal: 0.86, diagram.Path: 0.65} {
		role := diagram.Role(role)
		if slices.ContainsFunc(b.d.Crossings, func(c diagram.Crossing) bool { return c.Role == role }) {
			if role >= diagram.Optimal || !crowded || needed {
				levels[role] = worth
			}
			worth *= loss
		}
	}
	if !needed {
		levels[noLoads] = worth
	}
	return levels
}

// around returns what goes around the reachable states, or nil if it cannot be made.
func (b *boxer) around(d *detail, least diagram.Role) *surroundings {
	key := surroundingsKey{d, least}
	if known, ok := b.surroundings[key]; ok {
		return known
	}
	b.surroundings[key] = nil
	if areas, ok := d.areas(b.rest, least); ok {
		around := &surroundings{areas: areas}
		for _, a := range areas {
			around.panels = append(around.panels, a.panel())
		}
		around.panels = append(append(around.panels, d.legendFor(least)), b.extra...)
		b.surroundings[key] = around
	}
	return b.surroundings[key]
}

// including adds the unreachable states to a drawing, where they were given room.
func (dr *drawing) including(around *surroundings) *drawing {
	for i, a := range around.areas {
		spot := dr.arrangement.spots[i]
		dr.layout.merge(a[spot.Shape].layout, spot.Rect.Min.Sub(dr.arrangement.bodyAt))
	}
	return dr
}

// fixed arranges a body that has only one shape with its surroundings.
func (b *boxer) fixed(d *detail, least diagram.Role, l *layout, taken outline) *drawing {
	around := b.around(d, least)
	if around == nil {
		return nil
	}
	a, ok := b.arrange(func(scene.Point) outline { return taken }, around.panels...)
	if !ok {
		return nil
	}
	return (&drawing{layout: l, arrangement: a}).including(around)
}

// unsafeStart draws a puzzle in which nothing can be reached. Its start is no
// state, so it is pictured in the backdrop.
func (b *boxer) unsafeStart(details []*detail) (*drawing, error) {
	for _, d := range details {
		look := stateLook{style: b.theme.states[diagram.Reachable]}
		look.style.box = scene.Style{Name: "unsafe start", Fill: b.theme.paper, Stroke: b.theme.alert, Width: 1.9}
		box := scene.Rect{Max: d.size}
		tag := b.centered("× start", bold, b.theme.warning, scene.Pt(box.Center().X, -em))
		for _, least := range []diagram.Role{diagram.Unreachable, noLoads} {
			l := &layout{shape: d.draw, backdrop: append(d.draw(&diagram.State{State: d.p.Start()}, box, look), tag)}
			if dr := b.fixed(d, least, l, outline{box.Union(tag.Bounds())}); dr != nil {
				return dr, nil
			}
		}
	}
	return nil, errNoRoom
}
