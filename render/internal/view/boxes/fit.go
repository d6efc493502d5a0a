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
	maxTries = 200
	patience = 4    // tries whose loads find no room, after which their like are skipped
	noGain   = 0.99 // of the best cost so far; a candidate must do better
)

// A candidate is one way to lay the reachable states out.
type candidate struct {
	*detail
	least    model.Role // crossings from this role up show their loads
	goalsRun way        // the goal's part, if there is no solution
	chain    *fold.Chain
	spec     fold.Spec
	worth    float64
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
	narrowest *= math.Sqrt(c.cutOff.scale) // the argument grows as the cut-off states shrink
	c.width, c.height = max(narrowest, size.X, size.Y*space.X/space.Y), size.Y
	return size.X <= space.X && size.Y <= space.Y
}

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
	levels, shapes, space, hasGoalPart := b.loadLevels(), b.shapes(), b.Space(widest), b.hasGoalPart()
	for _, d := range details {
		for _, level := range levels {
			for _, runs := range []way{across, downward} {
				c := candidate{detail: d, least: level.least, spec: d.spec(b.main, level.least, runs == downward), worth: d.worth * level.worth}
				if hasGoalPart {
					alike := c
					alike.goalsRun, c.worth = runs, c.worth*worthTurnedGoal
					all = append(all, b.variants(alike, shapes, space)...)
				}
				all = append(all, b.variants(c, shapes, space)...)
			}
		}
	}
	slices.SortStableFunc(all, byCost)
	return all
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
	if best == nil || b.Page.Natural() && best.width > widestNatural && dotsWillDo(b.Figure) {
		return nil, canvas.ErrNoRoom
	}
	return b.loosen(best), nil
}

// try finds the narrowest canvas for a candidate, within a limit, and weighs how it fills that.
func (b *fitter) try(c *candidate, limit float64) bool {
	key, around := crowdingKey{c.Names.IsBrief(), c.spec.Down, c.Form, c.least, c.chain}, b.around(c.detail, c.least, c.goalsRun)
	if around == nil || b.crowded[key] >= patience {
		return false
	}
	crowded := 0 // openings in which the loads found no room
	for c.spec = range c.cheapOpenings() {
		if _, ok := b.Pack(limit, c.chain.Solid(c.spec), around.panels()); !ok && crowded == 0 { // and the rest are larger
			return false
		} else if !ok {
			continue
		}
		l, taken, ok := c.lay(b.main, c.chain, c.spec, c.least)
		if !ok {
			crowded++
			continue
		}
		bounds := taken.Bounds()
		a, ok := b.ArrangeWithin(max(c.width, bounds.Width()), limit, func(scene.Point) canvas.Outline { return taken }, around.panels())
		if !ok {
			return false
		}
		c.width, c.height = a.Width, a.Used.Height()
		if len(around.areas) == 0 && !b.Page.Natural() { // a legend does not fill a page
			a.Used = bounds
		}
		c.worth *= math.Pow(b.Filled(a), filledExponent)
		if len(b.Diagram.Plan) > 0 {
			c.worth *= math.Pow(worthLowStart, (l.Nodes[0].Box.Min.Y-bounds.Min.Y)/bounds.Height())
		}
		return true
	}
	if crowded > patience {
		b.crowded[key]++
	}
	return false
}
