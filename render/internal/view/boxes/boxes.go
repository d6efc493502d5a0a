// Package boxes is the view with a box for each state, in columns by distance.
//
// Graphviz orders the states once. Each choice of detail, direction and folding is
// then measured, and the one wins whose text size times its worth is the greatest.
package boxes

import (
	"fmt"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// Past these sizes states are dots; options that need boxes raise them.
const (
	maxBoxes        = 200
	maxBoxCrossings = 420
	insistence      = 5  // by this factor
	longestPlan     = 60 // crossings; past it, dots and the plan's ends say more
)

const (
	denseGraph   = 2    // crossings to a state, from which only optimal ones have their loads
	mostLabelled = 120  // crossings; the same
	tangledGraph = 0.2  // intersections to a crossing; the same
	mostCovered  = 0.75 // the share of a page that boxes could cover
)

// A fitter finds the best way to fit a diagram's states to the page as boxes.
type fitter struct {
	*view.Figure
	main *part   // the reachable states; nil if there are none
	rest []*part // the unreachable ones

	surroundings map[surroundingsKey]*surroundings
	crowded      map[crowdingKey]int // how often loads found no room
}

// Draw lays the diagram out with a box for each state.
func Draw(figure view.Figure) (*view.Drawing, error) {
	f, limit := &figure, 1
	if (f.Request.Labels != "" || f.Request.Refused) && !f.Request.Blank.Any() {
		limit = insistence
	}
	switch {
	case len(f.Diagram.States) > limit*maxBoxes || len(f.Diagram.Crossings) > limit*maxBoxCrossings:
		return nil, view.TooLargeError(fmt.Sprintf("no page takes more than %d states or %d crossings in boxes", limit*maxBoxes, limit*maxBoxCrossings))
	case f.Request.Refused && f.Diagram.TooManyRefusals:
		return nil, view.TooLargeError("the refused crossings are too many for any page")
	}
	f.ExplainOutcome(true)
	if headsPileUp(f) {
		f.Theme = f.Theme.WithCrossing(theme.Optimal, func(c *theme.CrossingStyle) { c.Head = scene.Style{} })
	}
	b := &fitter{Figure: f, rest: splitParts(f.Diagram), surroundings: map[surroundingsKey]*surroundings{}, crowded: map[crowdingKey]int{}}
	if f.Request.Blank.Distances && f.Diagram.Reached > 0 {
		b.main, b.rest = joined(b.rest), nil
	} else if f.Diagram.Reached > 0 {
		b.main, b.rest = b.rest[0], b.rest[1:]
	}
	details := slices.DeleteFunc(details(f), b.hopeless)
	if len(details) == 0 || dotsWillDo(f) && len(f.Diagram.Plan) > longestPlan && f.Request.Layout == "" {
		return nil, canvas.ErrNoRoom
	}
	linked := slices.DeleteFunc(slices.Clone(b.rest), func(p *part) bool { return p.len() == 1 })
	layered := b.main != nil && (f.Request.Layout == "" || f.Request.Layout == "dot" && !f.Request.Blank.Distances)
	if layered {
		linked = append([]*part{b.main}, linked...)
	}
	if err := order(f, linked); err != nil {
		return nil, err
	}
	if b.main == nil {
		return b.unsafeStart(details)
	}
	if f.Request.Layout != "" {
		// What dot makes too long for the page is folded, as the layers are.
		if dr, err := b.byEngine(details); !layered || !view.Declined(err) {
			return dr, err
		}
	}
	return b.best(b.candidates(details))
}

// insisted reports whether the request needs boxes, so that poor ones are better than none.
func insisted(f *view.Figure) bool {
	r := &f.Request
	return r.Labels != "" || r.Refused || r.Blank.Any() || r.Stepwise || r.Badges != nil || r.Layout == "dot"
}

// dotsWillDo reports whether dots, with the plan pictured, are better than poor boxes.
func dotsWillDo(f *view.Figure) bool { return len(f.Diagram.Plan) > 0 && !insisted(f) }

// headsPileUp reports whether more optimal plans meet at a state than its side has room for arrowheads.
func headsPileUp(f *view.Figure) bool {
	const maxHeads = 3
	heads := make([]int, len(f.Diagram.States))
	for _, c := range f.Diagram.Crossings {
		if c.Role >= model.Optimal {
			heads[c.To]++
		}
	}
	return slices.ContainsFunc(heads, func(n int) bool { return n > maxHeads })
}

// hopeless reports whether a step of detail cannot fit however it is laid out,
// which saves calling Graphviz.
func (b *fitter) hopeless(d *detail) bool {
	_, widest := b.Widths()
	space, cell := b.Space(widest), d.Size.Add(scene.Pt(em, 0.4*em))
	if float64(len(b.Diagram.States))*cell.X*cell.Y > mostCovered*space.X*space.Y {
		return true
	}
	if b.main == nil || b.Request.Layout != "" {
		return false
	}
	counts := map[int]float64{}
	for _, state := range b.Diagram.States[:b.main.end] {
		counts[state.Column]++
		if n := counts[state.Column]; n*cell.Y > space.Y+em && n*(d.Size.X+0.4*em) > space.X+em {
			return true
		}
	}
	return false
}

// hasGoalPart reports whether crossings around a goal are half of the argument that there is no solution.
func (b *fitter) hasGoalPart() bool {
	return b.Diagram.Impossible() && slices.ContainsFunc(b.Diagram.Crossings, func(c model.Crossing) bool { return b.Diagram.States[c.From].GoalPart })
}

// A loadLevel is a role from which crossings show their loads, and what that is worth.
type loadLevel struct {
	least model.Role
	worth float64
}

// loadLevels lists the levels that give different figures, the fullest first.
func (b *fitter) loadLevels() (levels []loadLevel) {
	all := loadLevel{model.Unreachable, 1}
	switch {
	case b.Request.Blank.Loads:
		return []loadLevel{all, {model.Reachable, worthNoUnreachableLoads}}
	case b.Request.Blank.States: // every label is a clue
		return []loadLevel{all}
	case b.Request.Badges != nil:
		return []loadLevel{all, {noLoads, worthNoPathLoads}}
	}
	losses := [noLoads]float64{worthNoUnreachableLoads, worthNoReachableLoads, worthNoOptimalLoads, worthNoPathLoads}
	if b.hasGoalPart() {
		losses[model.Unreachable] = worthNoGoalPartLoads
	}
	worth, crowded := 1.0, len(b.Diagram.Crossings) > min(denseGraph*len(b.Diagram.States), mostLabelled)
	if b.Request.Layout == "" && !b.Diagram.Puzzle.Timed { // times are short, and can't be told from the states
		crowded = crowded || float64(b.main.chain.Crossings()) > tangledGraph*float64(len(b.main.crossings))
	}
	for role := range noLoads {
		if slices.ContainsFunc(b.Diagram.Crossings, func(c model.Crossing) bool { return c.Role == role }) {
			if role >= model.Optimal || !crowded {
				levels = append(levels, loadLevel{role, worth})
			}
			if worth *= losses[role]; b.Page.Natural() {
				worth *= worthUngrown
			}
		}
	}
	if !dotsWillDo(b.Figure) || b.Request.Layout != "" { // among dots, a plan keeps its loads
		levels = append(levels, loadLevel{noLoads, worth})
	}
	return levels
}

// arrangeFixed arranges a body that has only one shape with its surroundings.
func (b *fitter) arrangeFixed(d *detail, least model.Role, l *view.Layout, taken canvas.Outline) *view.Drawing {
	around := b.around(d, least, eitherWay)
	if around == nil {
		return nil
	}
	a, ok := b.Arrange(taken, around.panels()...)
	if !ok {
		return nil
	}
	return around.including(b.Drawn(l, a))
}

// unsafeStart draws a puzzle in which nothing can be reached. Its start is no
// state, so it is pictured in the backdrop.
func (b *fitter) unsafeStart(details []*detail) (*view.Drawing, error) {
	for _, d := range details {
		look := view.NodeLook{Style: b.Theme.State(theme.Reachable)}
		look.Style.Box = scene.Style{Name: "unsafe start", Fill: b.Theme.Paper, Stroke: b.Theme.Alert, Width: 1.9}
		box := scene.Rect{Max: d.Size}
		tag := b.Centered("× "+b.Say(words.Start), canvas.Bold, b.Theme.Warning, scene.Pt(box.Center().X, -em))
		for _, least := range []model.Role{model.Unreachable, noLoads} {
			l := d.layout()
			l.Backdrop = append(d.Draw(&model.State{State: d.Diagram.Puzzle.Start(), ID: model.NoID}, box, look), tag)
			if dr := b.arrangeFixed(d, least, l, canvas.Outline{box.Union(tag.Bounds())}); dr != nil {
				return dr, nil
			}
		}
	}
	return nil, canvas.ErrNoRoom
}
