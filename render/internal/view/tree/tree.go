// Package tree is the view of a search tree. Its diagram is a [model.Summary.Tree].
//
// Graphviz places the nodes across the tree. Each form of box is tried with the tree
// growing down and to the right, whole and folded, and the way that gives the clearest figure wins.
package tree

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

const maxNodes = 1000

// What each way to draw a tree is worth. One worth half as much as another wins only
// if it makes the text twice as large.
const (
	worthOneLine   = 0.97
	worthFold      = 0.75 // for each
	worthSqueezed  = 0.8
	worthTuple     = 0.72
	worthLongTuple = 0.4 // with more than readableCounts numbers
	readableCounts = 3
)

// ways lists the directions. Stacked rounds stand under one another, not side by side.
var ways = []struct {
	down, stacked bool
	worth         float64
}{{true, false, 1}, {true, true, 1.1}, {false, false, 0.8}}

// A shape is a form of box, and the padding that it gives up.
type shape struct {
	picture.Form
	squeeze float64
}

var shapes = []shape{{picture.TokenBanks, 0}, {picture.Banks, 0}, {picture.OneLine, 0}, {picture.OneLine, 0.4 * em}, {picture.Tuple, 0}}

// worth is what is left of a form's worth in this shape. Only a snug tree is squeezed.
func (s shape) worth(shown selection) float64 {
	switch {
	case s.squeeze == 0:
		return 1
	case shown.snug:
		return worthSqueezed
	}
	return 0
}

// A selection is the nodes that are drawn.
type selection struct {
	rounds  [][]int // the nodes of each, by index
	notes   []string
	briefly bool // with brief costs
	snug    bool // with nodes as narrow as they can be
}

// Draw lays the tree out. If it does not fit, all rounds but the last give way, then
// the sums of the costs, and then the repeats. What is left is set snugly, with its sums if it can be.
func Draw(f view.Figure) (*view.Drawing, error) {
	f.Request.Badges = []string{} // the boxes have none; those of the tree stand beside them
	return view.FirstToFit(selections(&f), func(shown selection) (*view.Drawing, error) { return best(&f, shown) })
}

// selections lists ever less of the tree.
func selections(f *view.Figure) []selection {
	trace := f.Diagram.Trace
	last := selection{rounds: make([][]int, trace.RoundAt(trace.End())+1)}
	for i, n := range trace.Nodes {
		last.rounds[n.Round] = append(last.rounds[n.Round], i)
	}
	all := []selection{last}
	if len(last.rounds) > 1 && !f.Request.Stepwise {
		last = selection{rounds: last.rounds[len(last.rounds)-1:], notes: []string{f.Say(words.NoteLastRound)}}
		all = append(all, last)
	}
	if trace.Informed && trace.Ranked != "h" {
		last.briefly = true
		all = append(all, last)
	}
	lean := selection{snug: true}
	repeats := 0
	for _, round := range last.rounds {
		kept := slices.DeleteFunc(slices.Clone(round), func(i int) bool { return trace.Nodes[i].Fate == model.Repeat })
		lean.rounds, repeats = append(lean.rounds, kept), repeats+len(round)-len(kept)
	}
	if repeats > 0 {
		lean.notes = append(slices.Clone(last.notes), f.Say(words.NoteNoRepeats, repeats))
	} else {
		lean.notes = last.notes
	}
	if all = append(all, lean); last.briefly {
		lean.briefly = true
		all = append(all, lean)
	}
	return all
}

// forms gives the worth of each form of box that the request allows.
func forms(f *view.Figure) map[picture.Form]float64 {
	p := f.Diagram.Puzzle
	if form, required := picture.RequiredForm(f); required {
		return map[picture.Form]float64{form: 1}
	}
	worths := map[picture.Form]float64{picture.Banks: 1, picture.OneLine: worthOneLine}
	if f.Request.Labels == "" && !f.Page.Natural() {
		if worths[picture.Tuple] = worthTuple; len(p.Groups)*(len(p.Places)-1) > readableCounts {
			worths[picture.Tuple] = worthLongTuple
		}
	}
	return worths
}

// best draws a selection in the way that needs the narrowest canvas for its worth.
func best(f *view.Figure, shown selection) (*view.Drawing, error) {
	if count := len(slices.Concat(shown.rounds...)); count > maxNodes {
		return nil, view.TooLargeError(fmt.Sprintf("no page takes a tree of more than %d nodes", maxNodes))
	}
	var winner *placing
	narrowest, _ := f.Widths()
	worths, least, width := forms(f), math.Inf(1), 0.0
	for _, form := range shapes {
		for _, way := range ways {
			worth := worths[form.Form] * form.worth(shown) * way.worth
			if worth == 0 || way.stacked && (len(shown.rounds) == 1 || f.Request.Stepwise) {
				continue
			}
			p, err := newPlacing(newNodePainter(f, form, way.down, shown), shown, way.stacked)
			if err != nil {
				return nil, err
			}
			for folds, folded := range p.foldings() {
				_, taken := folded.lay(tight)
				a, fits := p.Arrange(taken, p.panels...)
				if cost := math.Hypot(a.Width, narrowest) / math.Pow(worthFold, float64(folds)) / worth; fits && cost < least {
					winner, least, width = folded, cost, a.Width
				}
			}
		}
	}
	if winner == nil {
		return nil, canvas.ErrNoRoom
	}
	return winner.loosened(width), nil
}

// loosened opens the gaps as far as a canvas has room, or as looks good.
func (p *placing) loosened(width float64) (dr *view.Drawing) {
	const rounds, steps = 2, 4
	try := func(a air) bool {
		l, taken := p.lay(a)
		arrangement, fits := p.Pack(width, taken, p.panels)
		if fits {
			dr = p.Drawn(l, arrangement)
		}
		return fits
	}
	try(tight)
	wider, longer := air{across: 0.08}, air{along: 0.25 * em}
	if _, widest := p.Widths(); p.Page.Natural() {
		width, wider.across = 1.35*width, 0.025 // there, air makes the page larger
	} else {
		width = min(widest, 1.08*width) // a little smaller text buys a lot of air
	}
	openings := []air{wider, longer}
	if p.Page.Trimmed && p.down { // height is not free
		openings = []air{wider}
	} else if p.Page.Trimmed {
		openings = []air{longer}
	}
	open := tight
	for _, more := range slices.Repeat(openings, rounds) {
		for i := 0; i < steps && try(open.plus(more)); i++ {
			open = open.plus(more)
		}
	}
	return dr
}

// legend explains the boxes, the lines and the refusals, after the request's keys.
func (np *nodePainter) legend(shown selection) canvas.Panel {
	const nodesAtFullSize = 30
	var keys []canvas.Key
	nodes := slices.Concat(shown.rounds...)
	has := func(fate model.Fate) bool {
		return slices.ContainsFunc(nodes, func(i int) bool { return np.trace.Nodes[i].Fate == fate })
	}
	if has(model.AtLimit) && !np.Request.Blank.Order {
		keys = append(keys, canvas.BoxKey(np.Theme.State(theme.Reachable).Box, np.Say(words.LegendAtLimit)))
	}
	if has(model.Repeat) {
		keys = append(keys, canvas.BoxKey(np.Theme.State(theme.Unreachable).Box, np.Say(words.LegendRepeat)))
	}
	for i, reason := range np.reasons {
		keys = append(keys, canvas.Key{Mark: []scene.Item{np.Centered(np.cross(i), canvas.Bold, np.Theme.Warning, scene.Point{})}, Text: np.Say(words.LegendRefused, reason)})
	}
	if np.trace.Informed && np.trace.Ranked != "h" {
		sum := "g + h = f"
		if np.brief {
			sum = "g + h"
		}
		keys = append(keys, canvas.Key{Text: np.Say(words.LegendSumBelow, sum)})
	}
	keys = slices.Concat(keys, np.boxes.StateKeys(), np.boxes.MemberKeys(np.Request.Stepwise))
	if np.Diagram.Merged {
		keys = append(keys, canvas.Key{Text: np.Say(words.LegendClass)})
	}
	return np.Enlarged(np.Legend(np.WithRequested(keys), shown.notes...), len(nodes), nodesAtFullSize)
}

// cross is the mark of a reason for refusal, numbered if there are several.
func (np *nodePainter) cross(reason int) string {
	if len(np.reasons) == 1 {
		return "×"
	}
	return "×" + strconv.Itoa(reason+1)
}
