package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

const (
	maxBlockedArrows = 4
	maxSharedCells   = 3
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

// sharedCells lists the cells that the start's part and the goal's both hold, if
// the puzzle is impossible and they are few.
func (g *pillGrid) sharedCells() []puzzle.Party {
	var shared []puzzle.Party
	for _, state := range g.d.States {
		twin := func(other diagram.State) bool { return other.GoalPart && slices.Equal(other.At[0], state.At[0]) }
		if state.Role != diagram.Unreachable && slices.ContainsFunc(g.d.States, twin) {
			shared = append(shared, state.At[0])
		}
	}
	if g.d.Closest < 0 || g.d.Given != nil || len(shared) > maxSharedCells {
		return nil
	}
	return shared
}

// A barrier is a line of the grid: no reachable state has fewer of a group at the first place.
type barrier struct{ group, least int }

// barrier returns the one that every decisive refusal would cross, or nil.
func (g *pillGrid) barrier() *barrier {
	decisive := g.decisive()
	if len(decisive) == 0 || g.d.Given != nil || g.d.Omitted != "" {
		return nil
	}
	for group := range 2 {
		b := &barrier{group, g.p.Groups[group].Count}
		for _, state := range g.d.States[:g.d.Reached] {
			b.least = min(b.least, state.At[0][group])
		}
		if len(g.crossers(b, decisive)) == len(decisive) {
			return b
		}
	}
	return nil
}

// crossers returns those of some attempts that would cross a barrier.
func (g *pillGrid) crossers(b *barrier, attempts []attempt) []attempt {
	return slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool {
		left, _ := g.landing(a)
		return left[b.group] >= b.least
	})
}

// markRefusals draws the barrier, the shared cells, and the decisive refusals as
// arrows into their unsafe cells.
func (g *pillGrid) markRefusals() {
	for _, cell := range g.sharedCells() {
		g.layout.backdrop = append(g.layout.backdrop, &scene.Box{Rect: cellOf(g.chart, cell), Style: g.sharedStyle()})
	}
	if b := g.barrier(); b != nil {
		at, ends := g.chart.at(float64(b.least)-0.5, float64(b.least)-0.5), g.chart.area
		if b.group == 0 {
			ends.Min.Y, ends.Max.Y = at.Y, at.Y
		} else {
			ends.Min.X, ends.Max.X = at.X, at.X
		}
		g.layout.backdrop = append(g.layout.backdrop, scene.Line(g.barrierStyle().line, ends.Min, ends.Max))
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

func (g *pillGrid) sharedStyle() scene.Style { return stroke("shared cell", g.theme.ink, 1.1) }

func (g *pillGrid) barrierStyle() crossingStyle {
	return crossing("barrier", g.theme.alert, 2.4, false)
}

func (g *pillGrid) refusalKeys() []key {
	var keys []key
	if len(g.decisive()) > 0 {
		text := "the way forward, which is refused"
		if g.d.Given != nil && g.d.Given.Fault != nil {
			text = "the plan's illegal crossing"
		}
		keys = append(keys, lineKey(g.theme.refused, text))
	}
	if g.barrier() != nil {
		keys = append(keys, lineKey(g.barrierStyle(), "no reachable state lies beyond"))
	}
	if g.sharedCells() != nil {
		cell := &scene.Box{Rect: scene.Around(scene.Point{}, markWidth-2, em), Style: g.sharedStyle()}
		keys = append(keys, key{[]scene.Item{cell}, "a cell in both parts"})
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
		return [][]panel{{g.sidebar(block{}, g.legend(keys, g.planNote(), g.d.Omitted))}, {g.sidebar(block{}, legend)}}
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
		for i, sentence := range sentences {
			if i == 0 {
				shape = g.paragraph(sentence, bold, g.theme.warning, width)
			} else {
				shape.below(g.paragraph(sentence, plain, g.theme.text, width), 0.35*em)
			}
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
	if only := g.onlyWayOn(); only != "" && len(sentences) > 0 {
		sentences = []string{sentences[0], only}
	}
	var cells []string
	for _, cell := range g.sharedCells() {
		cells = append(cells, cellName(cell))
	}
	if cells != nil {
		sentences = append(sentences, fmt.Sprintf("The start's part and the goal's both hold %s, but with the %s on opposite sides.",
			list(cells), g.p.Boat.Name))
	}
	return sentences
}

// onlyWayOn says what becomes of the crossings over the barrier, if all have an arrow.
func (g *pillGrid) onlyWayOn() string {
	b, decisive := g.barrier(), g.decisive()
	if b == nil || len(g.crossers(b, g.attempts())) != len(decisive) {
		return ""
	}
	if len(decisive) > 1 {
		return fmt.Sprintf("Only %d crossings from reachable states would pass the line, and each lands in an unsafe cell.", len(decisive))
	}
	a := decisive[0]
	left, _ := g.landing(a)
	return fmt.Sprintf("Only one crossing from a reachable state would pass the line: %s from %s, which lands in the unsafe cell %s.",
		g.p.Symbols(a.Load), g.p.Tuple(g.d.States[a.from].State), cellName(left))
}

func cellName(left puzzle.Party) string { return fmt.Sprintf("%d,%d", left[0], left[1]) }

// refusalTable lists each reachable state with its legal and its refused loads.
// It is empty if nothing is refused or the states are too many.
func (g *pillGrid) refusalTable() block {
	if len(g.attempts()) == 0 || min(g.d.Reached, len(g.d.States)) > maxTableRows {
		return block{}
	}
	columns := [][]string{{"state"}, {"legal loads"}, {"refused loads (cell)"}}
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
		return g.p.Symbols(a.Load) + "\u00a0(" + cellName(left) + ")"
	}
	return g.p.Symbols(a.Load) + "\u00a0aboard"
}
