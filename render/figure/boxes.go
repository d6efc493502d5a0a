package figure

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/fold"
	"rivercross/render/scene"
)

// Past these sizes states are dots; options that need boxes raise them.
const (
	maxBoxes        = 200
	maxBoxCrossings = 420
	insistence      = 5 // by this factor
)

// Bounds on the search among ways to lay the boxes out.
const (
	maxRows  = 12
	maxCut   = 14 // edges round one bend
	maxTries = 120
)

// A boxer finds the best way to fit a diagram's states to the page as boxes.
type boxer struct {
	*sheet
	main *part   // the reachable states; nil if there are none
	rest []*part // the unreachable ones

	surroundings map[surroundingsKey]*surroundings
	crowded      map[crowdingKey]int // how often loads found no room
}

// A crowdingKey is what decides whether loads find room, whatever the folding.
type crowdingKey struct {
	brief, down bool
	form        form
	least       diagram.Role
	chain       *fold.Chain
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

// A candidate is one way to lay the reachable states out.
type candidate struct {
	*detail
	least diagram.Role // crossings from this role up show their loads
	chain *fold.Chain
	spec  fold.Spec
	worth float64
	width float64 // of the narrowest canvas that could hold it
}

// cost ranks candidates. A narrower canvas means larger text, which matters less
// as the text nears the largest that is wanted.
func (c *candidate) cost() float64 {
	narrowest, _ := c.widths()
	return math.Hypot(c.width, narrowest) / c.worth
}

// widthAt returns the width of canvas at which the candidate has a given cost.
func (c *candidate) widthAt(cost float64) float64 {
	narrowest, _ := c.widths()
	return math.Sqrt(max(0, cost*cost*c.worth*c.worth-narrowest*narrowest))
}

// roomy returns the gap between columns that would do for any label.
func (c *candidate) roomy() float64 {
	return slices.Max(append([]float64{c.spec.Gap}, c.spec.Needs...))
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
	s.explainOutcome()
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
	for role, loss := range [...]float64{diagram.Unreachable: 0.98, diagram.Reachable: 0.86, diagram.Optimal: 0.86, diagram.Path: 0.65} {
		role := diagram.Role(role)
		if slices.ContainsFunc(b.d.Crossings, func(c diagram.Crossing) bool { return c.Role == role }) {
			if role >= diagram.Optimal || !crowded {
				levels[role] = worth
			}
			worth *= loss
		}
	}
	levels[noLoads] = worth
	return levels
}

// candidates lists the ways that might fit, the most promising first.
func (b *boxer) candidates(details []*detail) []*candidate {
	var all []*candidate
	levels, shapes := b.loadLevels(), b.shapes()
	for _, d := range details {
		for least := range noLoads + 1 {
			for _, down := range []bool{false, true} {
				if worth, ok := levels[least]; ok {
					c := candidate{detail: d, least: least, spec: d.spec(b.main, least, down), worth: d.worth * worth}
					all = append(all, b.variants(c, shapes)...)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(x, y *candidate) int { return cmp.Compare(x.cost(), y.cost()) })
	return all
}

// A shape is a way to fold a chain, with what it costs in clarity.
type shape struct {
	chain   *fold.Chain
	folding fold.Folding
	worth   float64
}

// shapes folds the reachable states in each way, with the plan where Graphviz put it and
// with the plan at the edge.
func (b *boxer) shapes() []shape {
	placed := b.main.chain
	var shapes []shape
	flipped, hung := placed.Flipped(), placed.Hung()
	for _, folding := range placed.Foldings(maxRows, maxCut) {
		bends, worth := folding.Bends(placed.Len()), b.clarity(placed, folding)
		for i, chain := range []*fold.Chain{placed, hung, flipped} {
			if chain != flipped || bends > 0 {
				detours := math.Pow(0.94, float64(chain.Detours(folding)))
				shapes = append(shapes, shape{chain, folding, worth * detours * [...]float64{1, 0.94, 0.99}[i]})
			}
		}
	}
	return shapes
}

// clarity weighs what a folding costs the reader: bends, above all in the plan,
// many edges round one bend, and a start that is not in the corner.
func (b *boxer) clarity(chain *fold.Chain, folding fold.Folding) float64 {
	bends := folding.Bends(chain.Len())
	inPlan := bends
	if len(b.d.Path) > 1 {
		inPlan = min(bends, folding.Bends(len(b.d.Path)))
	}
	return math.Pow(float64(1+inPlan), -0.17) * math.Pow(0.985, float64(bends-inPlan)) *
		math.Pow(0.96, float64(max(0, chain.Cut(folding)-1))) * math.Pow(0.97, float64(min(1, folding.Indent)))
}

// variants returns a candidate in each of the shapes that is not too large by itself.
func (b *boxer) variants(c candidate, shapes []shape) []*candidate {
	narrowest, widest := b.widths()
	space := b.space(widest)
	if c.spec.Down != (space.Y > space.X) {
		c.worth *= 0.8 // against the grain of the page
	}
	var all []*candidate
	for _, shape := range shapes {
		v := c
		v.chain, v.spec.Folding, v.worth = shape.chain, shape.folding, c.worth*shape.worth
		if size := v.chain.Size(v.spec); size.X <= space.X && size.Y <= space.Y {
			v.width = max(narrowest, size.X, size.Y*widest/space.Y)
			all = append(all, &v)
		}
	}
	return all
}

// search tries candidates until none of the rest could be better.
func (b *boxer) search(candidates []*candidate) (*drawing, error) {
	var best *candidate
	_, widest := b.widths()
	tries := 0
	for _, c := range candidates {
		if err := b.ctx.Err(); err != nil {
			return nil, err
		}
		if best != nil && (c.cost() >= 0.99*best.cost() || tries > maxTries) {
			break
		}
		tries++
		limit := widest
		if best != nil {
			limit = min(limit, c.widthAt(0.99*best.cost()))
		}
		if b.try(c, limit) {
			best = c
		}
	}
	if best == nil {
		return nil, errNoRoom
	}
	return b.loosen(best), nil
}

// try finds the narrowest canvas for a candidate, within a limit. It opens the
// gaps somewhat if the loads need that.
func (b *boxer) try(c *candidate, limit float64) bool {
	const openings, patience = 3, 2
	key, around := crowdingKey{c.brief, c.spec.Down, c.form, c.least, c.chain}, b.around(c.detail, c.least)
	if around == nil || b.crowded[key] >= patience {
		return false
	}
	for range openings + 1 {
		if _, ok := b.pack(limit, c.chain.Solid(c.spec), around.panels); !ok {
			return false
		}
		if _, taken, ok := c.lay(b.main, c.chain, c.spec, c.least); ok {
			a, ok := b.arrangeWithin(max(c.width, taken.bounds().Width()), limit, func(scene.Point) outline { return taken }, around.panels)
			c.width = a.width
			return ok
		}
		c.spec.Gap = c.roomy() + 0.5*em
		c.spec.LaneGap += 0.3 * em
		c.spec.RowGap += 0.4 * em
	}
	b.crowded[key]++
	return false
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

// loosen opens the gaps of a candidate that fits, until it fills the page or
// they are as wide as looks good.
func (b *boxer) loosen(c *candidate) *drawing {
	around := b.around(c.detail, c.least)
	_, widest := b.widths()
	best, panels := &drawing{}, around.panels
	fits := func(width float64) bool {
		l, taken, ok := c.lay(b.main, c.chain, c.spec, c.least)
		if !ok {
			return false
		}
		a, ok := b.pack(width, taken, panels)
		if ok {
			best.layout, best.arrangement = l, a
		}
		return ok
	}
	fits(c.width)
	width := min(widest, 1.05*c.width) // a little smaller text buys a lot of air
	if b.page.natural() {
		width = 1.12 * c.width
	}
	fits(width)
	shapes := best.arrangement
	panels = shapes.chosen() // wider gaps must not force a panel into a worse shape
	type gap struct {
		size        *float64
		step, limit float64
	}
	gaps := []gap{
		{&c.spec.LaneGap, 0.3 * em, 2.2 * em},
		{&c.spec.Gap, 0.14 * c.roomy(), max(1.5*c.roomy(), 5.5*em)},
		{&c.spec.RowGap, 0.5 * em, 4.5 * em},
	}
	if b.page.trimmed && c.spec.Down {
		gaps[1].limit = 1.2 * c.roomy()
	}
	for len(gaps) > 0 {
		gaps = slices.DeleteFunc(gaps, func(g gap) bool {
			before := *g.size
			if *g.size += g.step; *g.size <= g.limit && fits(width) {
				return false
			}
			*g.size = before
			return true
		})
	}
	best.arrangement.panels = shapes.panels
	for i, spot := range shapes.spots {
		best.arrangement.spots[i].Shape = spot.Shape
	}
	return best.including(around)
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
