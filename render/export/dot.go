package export

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rivercross/internal/words"
	"rivercross/render/internal/model"
)

// dot ends no statement with a semicolon: pydot would take the last for a node.
var dot = syntax{
	node: "  ", source: "  ", target: " -- ",
	first: " [", next: ", ", assign: "=", endNode: "]\n", endEdge: "]\n", end: "}\n",
	quote: `"`, escape: dotText,
	whereabouts: (*writer).flatWhereabouts,
	crossing: func(w *writer, c *model.Crossing) {
		w.text("load", w.names.Load(c.Load))
		w.amount("cost", c.Cost, true)
		w.raw(w.roles[c.Role])
	},
}

// beginDOT writes all that comes before the nodes, with more attributes for the layout.
func (w *writer) beginDOT(directed bool, layout string) looks {
	for _, name := range countNames(w.sel.Puzzle) {
		if utf8.RuneCountInString(name) < len(name) { // dot2tex needs it in quotes, which dot keeps only for a space
			name = dotString(strings.ReplaceAll(name, "_", " "))
		}
		w.counts = append(w.counts, w.next+name+w.assign)
	}
	if directed {
		w.target = " -> "
		w.raw("di")
	}
	l := looksOf(w.sel)
	w.raw("graph rivercross {\n  graph [" + l.graph + layout + "]\n  node [" + l.node + "]\n  edge [" + l.edge + "]\n")
	return l
}

// A dotGraph writes the state graph, with what plain dot needs to draw it.
type dotGraph struct {
	*writer
	looks looks
	rows  *arrangement // nil if the graph is large
}

func (w *writer) graphAsDOT() error {
	states, crossings, err := w.sel.Stream(w.ctx)
	if err != nil {
		return err
	}
	d, layout := &dotGraph{writer: w}, ""
	if d.rows, err = arrange(w.ctx, w.sel, crossings); err != nil {
		return err
	}
	if d.rows != nil {
		states, crossings = slices.Values(slices.Concat(d.rows.rows...)), d.rows.downward(crossings)
		layout = fmt.Sprintf(", newrank=true, ranksep=%.2f", d.rows.rowGap(d.boxWidth))
	}
	d.looks = w.beginDOT(w.sel.Graph.Directed(), layout)
	if d.rows != nil {
		d.looks.cutOff = fmt.Sprintf(", width=%.1f", d.cutOffWidth())
	}
	// A plan has as many crossings as there are states, so its labels are remembered too.
	w.crossing = func(w *writer, c *model.Crossing) {
		dot.crossing(w, c)
		if w.raw(d.looks.crossings[c.Role]); c.Role == model.Path {
			d.loadLabel(c)
		}
	}
	w.nodes(states, d.box)
	w.edges(crossings, d.line)
	if d.rows != nil {
		d.subgraphs()
	}
	return w.finish()
}

// inches estimates the width of a box for some text.
func inches(text []byte) float64 {
	const perLetter, padding = 0.1, 0.2
	return perLetter*float64(utf8.RuneCount(text)) + padding
}

func (d *dotGraph) boxWidth(state *model.State) float64 { return inches(d.caption(state)) }

// cutOffWidth is the one width of the states that are cut off, since no edges line
// them up. With its margins, their frame is at least as wide as its caption.
func (d *dotGraph) cutOffWidth() float64 {
	const margins = 0.3
	width := inches([]byte(d.sel.Words.Say(words.LegendUnreachable))) - margins
	for _, state := range d.rows.regions[cutOff] {
		width = max(width, d.boxWidth(state))
	}
	return width
}

// caption is the text in a state's box. It is valid until the next is asked for.
func (d *dotGraph) caption(state *model.State) []byte {
	text := d.scratch[:0]
	if order := d.sel.OrderOf(state.ID); order > 0 {
		text = fmt.Append(text, order, ". ")
	}
	if state.Start {
		text = append(text, d.sel.Words.Say(words.Start)+": "...)
	}
	if state.Goal {
		text = append(text, d.sel.Words.Say(words.Goal)+": "...)
	}
	if text = d.names.AppendState(text, state.State, betweenPlaces); state.Role != model.Unreachable {
		text = append(state.Distance.Append(append(text, " ("...)), ')')
	}
	d.scratch = text
	return text
}

func (d *dotGraph) box(state *model.State) {
	d.state(state, d.caption(state))
	d.raw(d.looks.states[state.Role])
	if regionOf(state) == cutOff {
		d.raw(d.looks.cutOff)
	}
	if state.Goal {
		d.number("peripheries", 2)
	}
	if state.DeadEnd {
		d.literal("shape", "octagon")
	}
	if state.Late {
		d.raw(d.looks.late)
	}
	if state.Highlighted {
		d.raw(d.looks.highlighted)
		if note := d.sel.Highlight(state.ID).Note; note != "" {
			d.text("xlabel", note)
		}
	}
}

func (d *dotGraph) line(c *model.Crossing) {
	if d.remember(c); d.rows == nil {
		return
	}
	if c.Role == model.Path {
		d.number("weight", 8) // or a cluster would bend the plan to be narrower
	} else if d.rows.labels(c) {
		d.loadLabel(c)
	}
	if d.rows.free(c) {
		d.literal("constraint", "false")
	}
}

func (d *dotGraph) loadLabel(c *model.Crossing) {
	text := " " + d.names.Load(c.Load) // the space keeps it off the line
	if d.sel.Puzzle.Timed {
		text += " (" + c.Cost.String() + ")"
	}
	d.text("label", text)
}

// subgraphs writes the rows, and frames the unreachable states. They come last and only
// list ids, since pydot loses a node that is first declared in one.
//
// The key is the caption of an unframed cluster: a node would be counted, and dot2tex misprints
// a title of two lines. The goal's part stays outside that, or later versions of dot would
// put it left of the start.
func (d *dotGraph) subgraphs() {
	members := func(before string, states []*model.State) {
		for _, state := range states {
			d.integer(before, state.ID)
			before = "; "
		}
		d.raw("}\n")
	}
	cluster := func(name, caption, side string, borders int) {
		d.buf = fmt.Appendf(d.buf, "  subgraph cluster_%s {graph [label=%s, labelloc=%s, peripheries=%d%s]",
			name, dotString(caption), side, borders, d.looks.cluster)
	}
	for _, row := range d.rows.rows {
		d.raw("  subgraph {rank=same")
		members("; ", row)
	}
	key, side := "", "t"
	if !d.sel.Options.NoLegend {
		key = d.key()
	}
	if d.rows.atFoot { // a caption between two rows would part them
		side = "b"
	}
	cluster("key", key, "b", 0)
	d.raw("\n")
	if states := d.rows.regions[cutOff]; len(states) > 0 {
		cluster("unreachable", d.sel.Words.Say(words.LegendUnreachable), side, 1)
		members("; ", states)
	}
	members("  ", d.rows.regions[reached])
	if states := d.rows.regions[goalSide]; len(states) > 0 {
		cluster("goal", d.sel.Words.Say(words.AreaGoalPart, d.sel.Nodes(len(states))), "t", 1)
		members("; ", states)
	}
}

// key says how to read a label.
func (d *dotGraph) key() string {
	p, say := d.sel.Puzzle, d.sel.Words.Say
	distance := say(words.LegendDistance)
	if p.Timed {
		distance = say(words.LegendTime, d.names.Unit(0))
	}
	places := make([]string, len(p.Places))
	for place := range places {
		places[place] = d.names.PlaceHeading(place)
	}
	items := []string{say(words.DotKeyState, strings.Join(places, betweenPlaces), distance, p.Boat.Name)}
	if d.names.Templated() {
		items = []string{d.names.StateKey(), say(words.DotKeyAdded, distance)}
	}
	if cast := d.names.Key(); cast != "" {
		items = append(items, cast)
	}
	if slices.ContainsFunc(d.rows.regions[reached], func(state *model.State) bool { return state.DeadEnd }) {
		items = append(items, say(words.DotKeyDeadEnd))
	}
	if slices.ContainsFunc(d.rows.regions[reached], func(state *model.State) bool { return state.Late }) {
		items = append(items, say(words.DotKeyLate))
	}
	return strings.ReplaceAll(strings.Join(items, "; "), "\u00a0", " ")
}

// dotString quotes text so that Graphviz shows it as it is, on one line.
func dotString(text string) string { return `"` + dotText(text) + `"` }

const longestLine = 8000 // Graphviz reads no more than 16 KB at a time

func dotText(text string) string {
	var b strings.Builder
	lineStart, lastSemicolon := 0, strings.LastIndexByte(text, ';')
	for i, r := range text {
		if b.Len()-lineStart > longestLine {
			b.WriteString("\\\n")
			lineStart = b.Len()
		}
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '&' && i < lastSemicolon: // it might begin an entity
			b.WriteString("&amp;")
		case unicode.IsControl(r):
			b.WriteByte(' ')
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
