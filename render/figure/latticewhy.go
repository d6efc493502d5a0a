package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/scene"
)

const (
	maxBlockedArrows = 3
	maxTableRows     = 24
	crossReach       = 0.32 * em
)

// An attempt is a refused crossing with the state that it leaves, by index.
type attempt struct {
	from int
	*diagram.Refusal
}

// decisive lists the refusals into unsafe cells that the figure is about: the
// fault of the user's plan, or else those that would break the bottleneck.
func (g *pillGrid) decisive() []attempt {
	chosen := slices.DeleteFunc(g.attempts(), func(a attempt) bool { return !a.Blocks })
	if given := g.d.Given; given != nil && given.Fault != nil && g.lastOnPlan() >= 0 {
		chosen = []attempt{{g.lastOnPlan(), given.Fault}}
	}
	chosen = slices.DeleteFunc(chosen, func(a attempt) bool {
		_, unsafe := g.landing(a)
		return !unsafe
	})
	return chosen[:min(len(chosen), maxBlockedArrows)]
}

func (g *pillGrid) attempts() []attempt {
	var all []attempt
	for i := range g.d.States {
		for k := range g.d.States[i].Refused {
			all = append(all, attempt{i, &g.d.States[i].Refused[k]})
		}
	}
	return all
}

// landing returns who an attempt would leave at the first place, if that is an unsafe cell.
func (g *pillGrid) landing(a attempt) (puzzle.Party, bool) {
	left := g.d.States[a.from].After(a.Crossing).At[0]
	return left, left[0] >= 0 && left[0] < g.rows && left[1] >= 0 && left[1] < g.columns && g.unsafe[left[0]][left[1]]
}

// markRefusals draws the decisive refusals as arrows into their unsafe cells, and
// outlines the cell that comes closest to the goal.
func (g *pillGrid) markRefusals() {
	if g.d.Closest >= 0 && g.d.Given == nil {
		cell := cellOf(g.chart, g.d.States[g.d.Closest].At[0])
		g.layout.backdrop = append(g.layout.backdrop, &scene.Box{Rect: cell, Style: g.closestStyle()})
	}
	var routes [][]scene.Point
	decisive := g.decisive()
	for _, a := range decisive {
		left, _ := g.landing(a)
		centre, state := g.clearSpot(cellOf(g.chart, left)), &g.layout.states[a.from]
		state.refusals = append(state.refusals, cross(centre, crossReach, g.theme.refused.line))
		route := g.route(a.from, scene.Around(centre, 4*crossReach, 4*crossReach), -1)
		if routes = append(routes, route); route != nil {
			state.refusals = append(state.refusals, arrow(route, g.theme.refused)...)
		}
	}
	for i, a := range decisive {
		if routes[i] != nil {
			g.labelAttempt(a, routes[i])
		}
	}
}

// clearSpot returns where a cross can go in a cell without seeming to strike out a line.
func (g *pillGrid) clearSpot(cell scene.Rect) scene.Point {
	crowd := g.crowdOf(g.layout, cell)
	for _, aside := range []scene.Point{{}, {X: 1}, {X: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}} {
		spot := cell.Center().Add(scene.Pt(aside.X*cell.Width(), aside.Y*cell.Height()).Mul(0.25))
		if crowd.Free(scene.Around(spot, 3*crossReach, 3*crossReach), -1, 0) {
			return spot
		}
	}
	return cell.Center()
}

func (g *pillGrid) labelAttempt(a attempt, route []scene.Point) {
	load := []string{g.p.Symbols(a.Load)}
	state := &g.layout.states[a.from]
	crowd := g.crowdOf(g.layout, scene.Line(scene.Style{}, route...).Bounds().Grow(6*em))
	if spot, ok := crowd.Beside(1, route, g.labelSize(load, bold), 0.4*em); ok && g.chart.area.Contains(spot) {
		state.refusals = append(state.refusals, g.paintLabel(label{load, spot.Center()}, bold, g.theme.warning)...)
	}
}

func (g *pillGrid) closestStyle() scene.Style { return stroke("closest cell", g.theme.alert, 1.8) }

func (g *pillGrid) refusalKeys() []key {
	var keys []key
	if len(g.decisive()) > 0 {
		text := "the way forward, which is refused"
		if g.d.Given != nil && g.d.Given.Fault != nil {
			text = "the plan's illegal crossing"
		}
		keys = append(keys, lineKey(g.theme.refused, text))
	}
	if g.d.Closest >= 0 && g.d.Given == nil {
		keys = append(keys, key{[]scene.Item{&scene.Box{Rect: scene.Around(scene.Point{}, markWidth-2, em), Style: g.closestStyle()}},
			"the closest to the goal"})
	}
	return keys
}

// panelChoices lists what may go around the lattice, the fullest first.
func (g *pillGrid) panelChoices() [][]panel {
	keys := g.keysFor()
	legend := g.legend(keys, g.d.Omitted)
	if g.keys != nil {
		return [][]panel{{legend}}
	}
	if len(g.attempts()) == 0 && !g.d.TooManyRefusals {
		return [][]panel{{g.sidebar(block{}, g.legend(keys, g.planNote(longPlanNote), g.d.Omitted))}, {g.sidebar(block{}, legend)}}
	}
	var choices [][]panel
	if table := g.refusalTable(); table.items != nil {
		choices = [][]panel{{g.sidebar(table, legend)}, {g.sidebar(table, nil), legend}}
	}
	if g.opts.Refused {
		return choices
	}
	legend = g.legend(keys, "The list of refused crossings is left out.", g.d.Omitted)
	return append(choices, []panel{g.sidebar(block{}, legend)}, []panel{g.sidebar(block{}, nil), legend})
}

// sidebar sets the reason, its gist in bold, above a table and each shape of a
// legend. Any of the three may be empty.
func (g *pillGrid) sidebar(table block, legend panel) panel {
	if len(legend) == 0 {
		legend = panel{{size: scene.Pt(30*em, 0)}, {size: scene.Pt(20*em, 0)}}
	}
	var shapes panel
	sentences := g.reason()
	for _, keys := range legend {
		var shape block
		width := max(keys.size.X, table.size.X, 14*em)
		if len(sentences) > 0 {
			shape = g.paragraph(sentences[0], bold, g.theme.warning, width)
		}
		if len(sentences) > 1 {
			shape.below(g.paragraph(strings.Join(sentences[1:], " "), plain, g.theme.text, width), 0.25*em)
		}
		for _, part := range []block{table, keys} {
			if part.size.Y > 0 {
				shape.below(part, 0.9*em)
			}
		}
		if shape.size.Y > 0 {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// reason says why the user's plan fails and why all plans do, naming states by their cells.
func (g *pillGrid) reason() []string {
	var sentences []string
	if fault := g.faultNote(); fault != "" {
		sentences = append(sentences, fault)
	}
	var names []string
	for _, state := range g.d.States {
		names = append(names, "["+g.p.Label(state.State)+"]", g.p.Tuple(state.State))
	}
	byCell := strings.NewReplacer(names...)
	for _, sentence := range g.d.Reason {
		sentences = append(sentences, byCell.Replace(sentence))
	}
	if g.d.Closest >= 0 && slices.ContainsFunc(g.d.States, func(twin diagram.State) bool {
		return twin.GoalPart && slices.Equal(twin.At[0], g.d.States[g.d.Closest].At[0])
	}) {
		sentences = append(sentences, "The goal's part has that cell too, but with the "+g.p.Boat.Name+" on the other side.")
	}
	return sentences
}

// refusalTable lists each reachable state with its legal and its refused loads.
// It is empty if nothing is refused or the states are too many.
func (g *pillGrid) refusalTable() block {
	if len(g.attempts()) == 0 || min(g.d.Reached, len(g.d.States)) > maxTableRows {
		return block{}
	}
	columns := [][]string{{"state"}, {"legal loads"}, {"refused loads → cell"}}
	for i, crossings := range g.d.Incident() {
		state := &g.d.States[i]
		if state.Role == diagram.Unreachable {
			break
		}
		var legal, refused []string
		for _, c := range crossings {
			legal = append(legal, g.p.Symbols(g.d.Crossings[c].Load))
		}
		for _, r := range state.Refused {
			refused = append(refused, g.refusalText(attempt{i, &r}))
		}
		slices.Sort(legal)
		slices.Sort(refused)
		for k, text := range []string{g.p.Tuple(state.State), strings.Join(legal, ", "), strings.Join(refused, "\u2002")} {
			columns[k] = append(columns[k], cmp.Or(text, "–"))
		}
	}
	var table block
	for k, column := range columns {
		at := scene.Pt(table.size.X+float64(min(k, 1))*1.3*em, 0)
		style := [...]scene.Style{g.theme.text, g.theme.text, g.theme.warning}[k]
		table.add(g.lines(column[:1], bold, style, scene.Start), at)
		table.add(g.lines(column[1:], plain, style, scene.Start), at.Add(scene.Pt(0, leading+0.4*em)))
	}
	table.items = append(table.items, scene.Line(g.theme.rule, scene.Pt(0, leading+0.2*em), scene.Pt(table.size.X, leading+0.2*em)))
	return table
}

func (g *pillGrid) refusalText(a attempt) string {
	if left, unsafe := g.landing(a); unsafe {
		return fmt.Sprintf("%s→%d,%d", g.p.Symbols(a.Load), left[0], left[1])
	}
	return g.p.Symbols(a.Load) + "\u00a0aboard"
}
