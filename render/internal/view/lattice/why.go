package lattice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	maxBlockedArrows = 4
	maxSharedCells   = 3
	maxTableRows     = 24
	crossReach       = 0.32 * em
)

// An argument is what a lattice shows of why a plan fails, or all do.
type argument struct {
	attempts []attempt
	// decisive lists those into unsafe cells that the figure is about: the fault
	// of the user's plan, or else those that would break the bottleneck.
	decisive []attempt
	barrier  *barrier       // that all of those would cross, or nil
	shared   []puzzle.Party // the cells that the start's part and the goal's both hold, if they are few
}

// An attempt is a refused crossing.
type attempt struct {
	*model.Refusal
	from   int          // the state that it leaves, by index
	left   puzzle.Party // who it would leave at the first place
	half   bool         // that cell is unsafe with the boat where this would bring it
	unsafe bool         // or wherever the boat is
}

// A barrier is a line of the grid: no reachable state has fewer of a group at the first place.
type barrier struct{ group, least int }

func (b *barrier) holds(a attempt) bool { return a.left[b.group] >= b.least }

func (g *grid) attempt(from int, r *model.Refusal) attempt {
	left := g.Diagram.States[from].After(r.Crossing).At[0]
	half := slices.Contains(g.Halves, model.HalfCell{Row: left[0], Column: left[1], Boat: r.To})
	return attempt{r, from, left, half, half || min(left[0], left[1]) >= 0 && left[0] < g.rows && left[1] < g.columns && g.Unsafe[left[0]][left[1]]}
}

func (g *grid) argue() (arg argument) {
	d := g.Diagram
	for i, state := range d.States {
		for _, r := range state.Refused {
			arg.attempts = append(arg.attempts, g.attempt(i, &r))
		}
		twin := func(other model.State) bool { return other.GoalPart && slices.Equal(other.At[0], state.At[0]) }
		if state.Role != model.Unreachable && slices.ContainsFunc(d.States, twin) {
			arg.shared = append(arg.shared, state.At[0])
		}
	}
	if d.Closest < 0 || d.Given != nil || len(arg.shared) > maxSharedCells {
		arg.shared = nil
	}
	chosen := slices.DeleteFunc(slices.Clone(arg.attempts), func(a attempt) bool { return !a.Blocks })
	if d.Given != nil && d.Given.Fault != nil && d.LastOnPlan() >= 0 {
		chosen = []attempt{g.attempt(d.LastOnPlan(), d.Given.Fault)}
	}
	chosen = slices.DeleteFunc(chosen, func(a attempt) bool { return !a.unsafe })
	if arg.decisive = chosen[:min(len(chosen), maxBlockedArrows)]; len(chosen) > 0 && d.Given == nil && d.Omitted == "" {
		arg.barrier = g.barrierTo(arg.decisive)
	}
	return arg
}

// barrierTo returns the one that all of some attempts would cross, or nil.
func (g *grid) barrierTo(attempts []attempt) *barrier {
	for group := range 2 {
		b := &barrier{group, g.Diagram.Puzzle.Groups[group].Count}
		for _, state := range g.Diagram.States[:g.Diagram.Reached] {
			b.least = min(b.least, state.At[0][group])
		}
		if !slices.ContainsFunc(attempts, b.holds) {
			return b
		}
	}
	return nil
}

// markRefusals draws the barrier, the shared cells, and the decisive refusals as
// arrows into their unsafe cells.
func (g *boxGrid) markRefusals() {
	for _, cell := range g.shared {
		g.layout.Backdrop = append(g.layout.Backdrop, &scene.Box{Rect: cellOf(g.chart, cell), Style: g.sharedStyle()})
	}
	if b := g.barrier; b != nil {
		at, ends := g.chart.At(float64(b.least)-0.5, float64(b.least)-0.5), g.chart.Area
		if b.group == 0 {
			ends.Min.Y, ends.Max.Y = at.Y, at.Y
		} else {
			ends.Min.X, ends.Max.X = at.X, at.X
		}
		g.layout.Backdrop = append(g.layout.Backdrop, scene.Line(g.barrierStyle().Line, ends.Min, ends.Max))
	}
	var routes [][]scene.Point
	for _, a := range g.decisive {
		cell := cellOf(g.chart, a.left)
		if a.half {
			cell = halfOf(cell, a.To)
		}
		centre, state := g.clearSpot(cell), &g.layout.Nodes[a.from]
		state.Refusals = append(state.Refusals, g.cross(centre))
		route := g.route(g.outer(a.from), scene.Around(centre, 4*crossReach, 4*crossReach))
		if routes = append(routes, route); route != nil {
			state.Refusals = append(state.Refusals, canvas.Arrow(route, g.Theme.Crossing(theme.Refused))...)
		}
	}
	for i, a := range g.decisive {
		if routes[i] != nil {
			g.labelAttempt(a, routes[i])
		}
	}
}

// clearSpot returns where a cross can go in a cell without seeming to strike out a line.
func (g *boxGrid) clearSpot(cell scene.Rect) scene.Point {
	crowd := g.CrowdOf(g.layout, cell)
	for _, aside := range []scene.Point{{}, {X: 1}, {X: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}} {
		spot := cell.Center().Add(scene.Pt(aside.X*cell.Width(), aside.Y*cell.Height()).Mul(0.25))
		if crowd.Free(scene.Around(spot, 3*crossReach, 3*crossReach), -1, 0) {
			return spot
		}
	}
	return cell.Center()
}

func (g *boxGrid) labelAttempt(a attempt, route []scene.Point) {
	load := []string{g.Diagram.Names.Load(a.Load)}
	state := &g.layout.Nodes[a.from]
	crowd := g.CrowdOf(g.layout, scene.Enclosing(route...).Grow(6*em))
	if spot, ok := crowd.Beside(1, route, g.LabelSize(load, canvas.Bold), 0.4*em); ok && g.chart.Area.Contains(spot) {
		state.Refusals = append(state.Refusals, g.PaintLabel(canvas.Label{Lines: load, At: spot.Center()}, canvas.Bold, g.Theme.Warning)...)
	}
}

func (g *boxGrid) sharedStyle() scene.Style { return theme.Stroke("shared cell", g.Theme.Ink, 1.1) }

func (g *boxGrid) barrierStyle() theme.CrossingStyle {
	return theme.Line("barrier", g.Theme.Alert, 2.4, false)
}

func (g *boxGrid) refusalKeys() []canvas.Key {
	var keys []canvas.Key
	if len(g.decisive) > 0 {
		text := words.LegendBlocked
		if g.Diagram.Given != nil && g.Diagram.Given.Fault != nil {
			text = words.LegendIllegal
		}
		keys = append(keys, canvas.LineKey(g.Theme.Crossing(theme.Refused), g.Say(text)))
	}
	if g.barrier != nil && !g.Request.NoLineKeys {
		keys = append(keys, canvas.LineKey(g.barrierStyle(), g.Say(words.LegendBarrier)))
	}
	if g.shared != nil {
		cell := &scene.Box{Rect: scene.Around(scene.Point{}, canvas.MarkWidth-2, em), Style: g.sharedStyle()}
		keys = append(keys, canvas.Key{Mark: []scene.Item{cell}, Text: g.Say(words.LegendSharedCell)})
	}
	return keys
}

// panelChoices lists what may go around the lattice, the fullest first.
func (g *boxGrid) panelChoices() [][]canvas.Panel {
	keys := g.keysFor()
	legend := g.Legend(keys, g.Diagram.Omitted)
	if g.Request.HideAnswer && (!g.Request.Refused || len(g.attempts) == 0) {
		return [][]canvas.Panel{{legend}}
	}
	if len(g.attempts) == 0 && !g.Diagram.TooManyRefusals {
		return [][]canvas.Panel{{g.sidebar(canvas.Block{}, g.Legend(keys, g.PlanNote(), g.Diagram.Omitted))}, {g.sidebar(canvas.Block{}, legend)}}
	}
	var choices [][]canvas.Panel
	if table := g.refusalTable(); table.Items != nil {
		choices = [][]canvas.Panel{{g.sidebar(table, legend)}, {g.sidebar(table, nil), legend}}
	}
	if g.Request.Refused {
		return choices
	}
	legend = g.Legend(keys, g.Say(words.NoteNoRefusalTable), g.Diagram.Omitted)
	return append(choices, []canvas.Panel{g.sidebar(canvas.Block{}, legend)}, []canvas.Panel{g.sidebar(canvas.Block{}, nil), legend})
}

// sidebar sets the reason, its gist in bold, above a table and each shape of a
// legend. Any of the three may be empty.
func (g *boxGrid) sidebar(table canvas.Block, legend canvas.Panel) canvas.Panel {
	if len(legend) == 0 {
		legend = canvas.Panel{{Size: scene.Pt(30*em, 0)}, {Size: scene.Pt(20*em, 0)}}
	}
	var shapes canvas.Panel
	sentences := g.reason()
	for _, keys := range legend {
		var shape canvas.Block
		width := max(keys.Size.X, table.Size.X, 14*em)
		for i, sentence := range sentences {
			if i == 0 {
				shape = g.Paragraph(sentence, canvas.Bold, g.Theme.Warning, width)
			} else {
				shape.Below(g.Paragraph(sentence, canvas.Plain, g.Theme.Text, width), 0.35*em)
			}
		}
		for _, part := range []canvas.Block{table, keys} {
			if part.Size.Y > 0 {
				shape.Below(part, 0.9*em)
			}
		}
		if shape.Size.Y > 0 {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// reason says why the user's plan fails and why all plans do, naming states by their cells.
func (g *boxGrid) reason() []string {
	if g.Request.HideAnswer {
		return nil
	}
	sentences := g.Reason
	if fault := g.FaultNote(); fault != "" {
		sentences = append([]string{fault}, sentences...)
	}
	if only := g.onlyWayOn(); only != "" && len(sentences) > 0 {
		sentences = []string{sentences[0], only}
	}
	var cells []string
	for _, cell := range g.shared {
		cells = append(cells, cellName(cell))
	}
	if cells != nil {
		sentences = append(slices.Clip(sentences), g.Say(words.NoteSharedCells, g.Words.And(cells...), g.Diagram.Puzzle.Boat.Name))
	}
	return sentences
}

// onlyWayOn says what becomes of the crossings over the barrier, if all have an arrow.
func (g *boxGrid) onlyWayOn() string {
	switch {
	case g.barrier == nil || len(slices.DeleteFunc(slices.Clone(g.attempts), g.barrier.holds)) != len(g.decisive):
		return ""
	case len(g.decisive) > 1:
		return g.Say(words.NoteBarrierSome, len(g.decisive))
	}
	a, names := g.decisive[0], g.Diagram.Names
	return g.Say(words.NoteBarrierOne, names.Load(a.Load), names.Tuple(g.Diagram.States[a.from].State), cellName(a.left))
}

func cellName(left puzzle.Party) string { return fmt.Sprintf("%d,%d", left[0], left[1]) }

// refusalTable lists each reachable state with its legal and its refused loads.
// It is empty if nothing is refused or the states are too many.
func (g *boxGrid) refusalTable() canvas.Block {
	if len(g.attempts) == 0 || min(g.Diagram.Reached, len(g.Diagram.States)) > maxTableRows {
		return canvas.Block{}
	}
	columns := [][]string{{g.Say(words.ColumnState)}, {g.Say(words.ColumnLegal)}, {g.Say(words.ColumnRefused)}}
	if g.Diagram.Omitted != "" { // there may be other legal loads
		columns[1][0] = g.Say(words.ColumnShown)
	}
	for i, crossings := range g.Diagram.Incident() {
		state := &g.Diagram.States[i]
		if state.Role == model.Unreachable {
			break
		}
		var legal, refused []string
		for _, c := range crossings {
			if g.Diagram.Crossings[c].From == i || !g.Diagram.Puzzle.Directed() {
				legal = append(legal, g.Diagram.Names.Load(g.Diagram.Crossings[c].Load))
			}
		}
		for _, r := range state.Refused {
			refused = append(refused, g.refusalText(g.attempt(i, &r)))
		}
		slices.Sort(legal)
		slices.Sort(refused)
		for k, text := range []string{g.Diagram.Names.Tuple(state.State), strings.Join(legal, ", "), strings.Join(refused, "\u2002")} {
			columns[k] = append(columns[k], cmp.Or(text, "–"))
		}
	}
	var table canvas.Block
	for k, column := range columns {
		at := scene.Pt(table.Size.X+float64(min(k, 1))*1.3*em, 0)
		style := [...]scene.Style{g.Theme.Text, g.Theme.Text, g.Theme.Warning}[k]
		table.Add(g.Lines(column[:1], canvas.Bold, style, scene.Start), at)
		table.Add(g.Lines(column[1:], canvas.Plain, style, scene.Start), at.Add(scene.Pt(0, canvas.Leading+0.4*em)))
	}
	table.Items = append(table.Items, scene.Line(g.Theme.Rule, scene.Pt(0, canvas.Leading+0.2*em), scene.Pt(table.Size.X, canvas.Leading+0.2*em)))
	return table
}

func (g *boxGrid) refusalText(a attempt) string {
	switch load := g.Diagram.Names.Load(a.Load); {
	case !a.unsafe:
		return words.Unbroken(g.Say(words.RefusedAboard, load))
	case g.Diagram.Names.LoadTemplated(): // it may have brackets of its own
		return load + "→" + cellName(a.left)
	default:
		return load + "\u00a0(" + cellName(a.left) + ")"
	}
}

// cross draws the mark of a refusal.
func (g *boxGrid) cross(at scene.Point) *scene.Path {
	style := g.Theme.Crossing(theme.Refused).Line
	style.Name, style.Dash = "refusal mark", [2]float64{}
	a, b := scene.Pt(crossReach, crossReach), scene.Pt(crossReach, -crossReach)
	return scene.Line(style, at.Sub(a), at.Add(a)).MoveTo(at.Sub(b)).LineTo(at.Add(b))
}
