package boxes

import (
	"cmp"
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/fold"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// Bounds on the search among ways to lay the boxes out.
const (
	maxRows    = 12
	maxTries   = 200
	openings   = 5    // of the gaps, for loads that find no room
	maxCentred = 150  // crossings of a graph whose plan is tried in the middle
	noGain     = 0.99 // of the best cost so far; a candidate must do better
)

// A candidate is one way to lay the reachable states out.
type candidate struct {
	*detail
	least model.Role // crossings from this role up show their loads
	chain *fold.Chain
	spec  fold.Spec
	worth float64
	// width is that of the narrowest canvas that could hold the candidate. It rises
	// as more is known: first guessed, then measured, then tried with the panels.
	width    float64
	height   float64 // of its body; it is known as the width is
	measured bool
}

// cost ranks candidates. A narrower canvas means larger text, which matters less as
// the text nears the largest that is wanted, and more where it is too small for comfort.
// Where the page ends with the figure, height counts too.
func (c *candidate) cost() float64 {
	narrowest, _ := c.Widths()
	cost := math.Hypot(c.width, narrowest) * math.Pow(max(1, c.width/comfortableWidth(c.Figure)), smallTextExponent) / c.worth
	if c.Page.Trimmed {
		cost *= math.Pow(max(1, c.height/c.width/tallFigure), tallExponent)
	}
	return cost
}

func byCost(a, b *candidate) int { return cmp.Compare(a.cost(), b.cost()) }

// widthAt returns a width of canvas beyond which the candidate costs more than a given cost.
func (c *candidate) widthAt(cost float64) float64 {
	narrowest, _ := c.Widths()
	return math.Sqrt(max(0, cost*cost*c.worth*c.worth-narrowest*narrowest))
}

// hold raises the candidate's width to hold a size, and reports whether that is
// within the space of the widest canvas.
func (c *candidate) hold(size, space scene.Point) bool {
	narrowest, _ := c.Widths()
	c.width, c.height = max(narrowest, size.X, size.Y*space.X/space.Y), size.Y
	return size.X <= space.X && size.Y <= space.Y
}

// roomy returns the gap between columns that would do for any label.
func roomy(spec *fold.Spec) float64 { return slices.Max(append([]float64{spec.Gap}, spec.Needs...)) }

// A crowdingKey is what decides whether loads find room, whatever the folding.
type crowdingKey struct {
	brief, down bool
	form        picture.Form
	least       model.Role
	chain       *fold.Chain
}

// candidates lists the ways that might fit, the most promising first.
func (b *fitter) candidates(details []*detail) []*candidate {
	var all []*candidate
	_, widest := b.Widths()
	levels, shapes, space := b.loadLevels(), b.shapes(), b.Space(widest)
	for _, d := range details {
		for least := range noLoads + 1 {
			for _, down := range []bool{false, true} {
				if worth, ok := levels[least]; ok {
					c := candidate{detail: d, least: least, spec: d.spec(b.main, least, down), worth: d.worth * worth}
					all = append(all, b.variants(c, shapes, space)...)
				}
			}
		}
	}
	slices.SortStableFunc(all, byCost)
	return all
}

// A shape is a way to fold a chain, with what it costs in clarity.
type shape struct {
	chain   *fold.Chain
	folding fold.Folding
	worth   float64
}

// shapes folds the reachable states in each way, with the plan where Graphviz put it,
// at the edge and in the middle.
func (b *fitter) shapes() []shape {
	placed, maxCut := b.main.chain, maxNestedEdges
	if insisted(b.Figure) || len(b.Diagram.States) <= fewStates {
		maxCut = maxTangledEdges
	}
	orders := []shape{{chain: placed, worth: 1}, {chain: placed.Hung(), worth: worthAtEdge}}
	if placed.Lean() > 0 && len(b.main.crossings) <= maxCentred {
		centred := placed.Centred()
		crossed := float64(fewCrossings+centred.Crossings()) / float64(fewCrossings+placed.Crossings())
		orders = append(orders, shape{chain: centred, worth: math.Pow(crossed, crossedExponent)})
	}
	var shapes []shape
	for _, order := range orders {
		chains := []*fold.Chain{order.chain, order.chain.Flipped()}
		for _, folding := range placed.Foldings(maxRows, maxCut) {
			worth := order.worth * math.Pow(worthLopsided, order.chain.Lean()) * b.clarity(placed, folding)
			for flips, chain := range chains {
				shapes = append(shapes, shape{chain, folding, worth * math.Pow(worthDetour, float64(chain.Detours(folding))) * math.Pow(worthFlipped, float64(flips)) * math.Pow(worthMirrored, chain.Before()*float64(min(1, len(b.Diagram.Plan))))})
			}
		}
	}
	return shapes
}

// clarity weighs what a folding costs the reader: bends, above all in the plan,
// and more than one edge round a bend.
func (b *fitter) clarity(chain *fold.Chain, folding fold.Folding) float64 {
	bends := folding.Bends(chain.Len())
	inPlan := bends
	if len(b.Diagram.Path) > 1 {
		inPlan = min(bends, folding.Bends(len(b.Diagram.Path)))
	}
	worth := math.Pow(float64(1+inPlan), bendsExponent) * math.Pow(worthLaterBend, float64(bends-inPlan)) *
		math.Pow(worthCutEdge, float64(max(0, chain.Cut(folding)-1)))
	if lastRow := (len(b.Diagram.Path)-1)%folding.PerRow + 1; inPlan > 0 && len(b.Diagram.Path) > 1 && 3*lastRow < folding.PerRow {
		worth *= worthStub
	}
	if rows := inPlan + 1; rows > 2 {
		worth *= math.Pow(min(1, float64(folding.PerRow)/float64(snakeRow*rows)), snakeExponent)
	}
	if short := bends > 0 && chain.Len() <= shortChain; short && b.Page.Natural() {
		worth *= worthShortFoldedNatural
	} else if short {
		worth *= worthShortFolded
	}
	return worth
}

// variants returns a candidate in each of the shapes that is not too large by itself.
func (b *fitter) variants(c candidate, shapes []shape, space scene.Point) []*candidate {
	if c.spec.Down != (space.Y > space.X) && !b.Page.Trimmed {
		c.worth *= worthAgainstPage
	}
	if c.spec.Down && b.Page.Natural() {
		c.worth *= worthNaturalDown
	}
	var all []*candidate
	for _, shape := range shapes {
		// An unfolded chain has an axis if it can, and a folded one cannot.
		if unfolded := shape.folding.PerRow == shape.chain.Len(); c.Axis != (unfolded && mayHaveAxis(b.Figure) && !c.Diagram.Puzzle.Timed) {
			continue
		}
		v := c
		v.chain, v.spec.Folding, v.worth = shape.chain, shape.folding, c.worth*shape.worth
		if v.spec.Down && v.spec.PerRow < v.chain.Len() {
			v.worth *= worthUpward
		}
		if v.hold(v.chain.AtLeast(v.spec), space) {
			all = append(all, &v)
		}
	}
	return all
}

// best tries candidates until none of the rest could be better.
func (b *fitter) best(candidates []*candidate) (*view.Drawing, error) {
	var best *candidate
	_, widest := b.Widths()
	space := b.Space(widest)
	for tries := 0; len(candidates) > 0; {
		c := candidates[0]
		candidates = candidates[1:]
		if err := b.Context.Err(); err != nil {
			return nil, err
		}
		if best != nil && (c.cost() >= noGain*best.cost() || tries > maxTries) {
			break
		}
		if !c.measured {
			if c.measured = true; c.hold(c.chain.Size(c.spec), space) {
				at, _ := slices.BinarySearchFunc(candidates, c, byCost)
				candidates = slices.Insert(candidates, at, c)
			}
			continue
		}
		tries++
		limit := c.widest()
		if best != nil {
			limit = min(limit, c.widthAt(noGain*best.cost()))
		}
		if b.try(c, limit) && (best == nil || c.cost() < best.cost()) {
			best = c
		}
	}
	if best == nil || b.specks(best) {
		return nil, canvas.ErrNoRoom
	}
	return b.loosen(best), nil
}

// specks reports whether a page that can grow has grown so wide that the plan in focus says more.
func (b *fitter) specks(c *candidate) bool {
	return b.Page.Natural() && c.width > widestNatural && dotsWillDo(b.Figure)
}

// try finds the narrowest canvas for a candidate, within a limit. It opens the
// gaps somewhat if the loads need that.
func (b *fitter) try(c *candidate, limit float64) bool {
	const patience = 4
	tries := openings
	if b.Request.Blank.Any() { // its labels cannot give way
		tries *= 2
	}
	key, around := crowdingKey{c.Names.IsBrief(), c.spec.Down, c.Form, c.least, c.chain}, b.around(c.detail, c.least)
	if around == nil || b.crowded[key] >= patience {
		return false
	}
	for opening := range tries {
		if _, ok := b.Pack(limit, c.chain.Solid(c.spec), around.panels); !ok {
			return false
		}
		if l, taken, ok := c.lay(b.main, c.chain, c.spec, c.least); ok {
			a, ok := b.ArrangeWithin(max(c.width, taken.Bounds().Width()), limit, func(scene.Point) canvas.Outline { return taken }, around.panels)
			if ok {
				c.width, c.height = a.Width, a.Used.Height()
				c.worth *= math.Pow(b.Filled(b.withoutLegend(a, taken, around)), filledExponent)
				c.worth *= math.Pow(worthLowStart, (l.Nodes[0].Box.Min.Y-taken.Bounds().Min.Y)/taken.Bounds().Height())
			}
			return ok
		}
		open(&c.spec, opening)
	}
	b.crowded[key]++
	return false
}

// withoutLegend returns an arrangement that uses only the room of its states, since a legend does not fill a page.
func (b *fitter) withoutLegend(a canvas.Arrangement, body canvas.Outline, around *surroundings) canvas.Arrangement {
	if b.Page.Natural() {
		return a
	}
	a.Used = body.Bounds().Add(a.BodyAt)
	for _, spot := range a.Spots[:len(around.areas)] {
		a.Used = a.Used.Union(spot.Rect)
	}
	return a
}

// open makes more room for loads, for the nth time: first where that costs the least length.
func open(spec *fold.Spec, n int) {
	const wideLanes, wideFan, step, laneStep, rowStep = 2 * em, 2.1 * em, 0.5 * em, 0.3 * em, 0.4 * em
	switch {
	case n == 0 && spec.Down:
		spec.LaneGap += wideLanes
	case n == 0:
		spec.Fan, spec.LaneGap = max(spec.Fan, min(wideFan, roomy(spec))), spec.LaneGap+laneStep
	default:
		spec.Gap = roomy(spec) + step
		spec.LaneGap += laneStep * float64(n)
		spec.RowGap += rowStep
	}
}

// loosen opens the gaps of a candidate that fits, until it fills the page or
// they are as wide as looks good.
func (b *fitter) loosen(c *candidate) *view.Drawing {
	around := b.around(c.detail, c.least)
	best, panels, tallest := b.Drawn(nil, canvas.Arrangement{}), around.panels, math.Inf(1)
	best.Shrinkage = c.cutOff.scale
	var body canvas.Outline
	fits := func(width float64) bool {
		l, taken, ok := c.lay(b.main, c.chain, c.spec, c.least)
		if !ok {
			return false
		}
		a, ok := b.Pack(width, taken, panels)
		if !ok || a.Used.Height() > tallest {
			return false
		}
		best.Layout, best.Arrangement, body = l, a, taken
		return true
	}
	fits(c.width)
	width := airyWidth * c.width
	if b.Page.Natural() {
		width = airyNaturalWidth * c.width
	} else if comfortable := comfortableWidth(b.Figure); c.width <= comfortable {
		width = min(width, comfortable)
	}
	width = min(width, c.widest())
	fits(width)
	shapes := best.Arrangement
	panels = shapes.Chosen() // wider gaps must not force a panel into a worse shape
	gaps := c.gaps(b.Filled(shapes))
	if b.Page.Trimmed {
		panels, tallest = around.panels, airyHeight*shapes.Used.Height() // width is free, and height is not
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
	if !b.Page.Trimmed {
		best.Arrangement.Panels = shapes.Panels
		for i, spot := range shapes.Spots {
			best.Arrangement.Spots[i].Shape = spot.Shape
		}
	}
	best.Arrangement = b.Tucked(best.Arrangement, body)
	return including(best, around)
}

// A gap is one that loosen opens, a step at a time.
type gap struct {
	size        *float64
	step, limit float64
}

// gaps lists the candidate's gaps, with the widths that look good where it fills a share of its page.
func (c *candidate) gaps(filled float64) []gap {
	fan := gap{&c.spec.Fan, 0.3 * em, 2.1 * em}
	lanes := gap{&c.spec.LaneGap, 0.3 * em, 2.2 * em}
	columns := gap{&c.spec.Gap, 0.14 * roomy(&c.spec), max(1.5*roomy(&c.spec), 5.5*em)}
	rows := gap{&c.spec.RowGap, 0.5 * em, 4.5 * em}
	switch spareHeight := !c.spec.Down && filled < 1; {
	case c.Page.Trimmed && c.spec.Down:
		lanes.limit = rows.limit
		return []gap{lanes}
	case spareHeight && !c.Page.Natural():
		lanes.limit = rows.limit
	case spareHeight: // a wider figure would only be padded more
		lanes.limit, columns.limit = min(4*em/(filled*filled), 7*em), 1.15*roomy(&c.spec)
	}
	return []gap{fan, lanes, columns, rows}
}
