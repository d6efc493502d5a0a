package export

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rivercross/internal/words"
	"rivercross/render/diagram"
)

// DOT writes a Graphviz graph whose nodes are the states and whose edges are the
// crossings, and nothing else. Plain dot draws a small one in rows, with a key.
func DOT(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	rows, err := arrange(ctx, sel)
	if err != nil {
		return err
	}
	d := &dot{stream: newStream(ctx, w, sel), sel: sel, rows: rows, looks: looksOf(sel), edge: " -- "}
	d.start, d.goal = sel.Words.Say(words.Start)+": ", sel.Words.Say(words.Goal)+": "
	for _, place := range sel.Puzzle.Places {
		d.boats = append(d.boats, `", boat=`+dotString(place))
	}
	for _, name := range countNames(sel.Puzzle) {
		if utf8.RuneCountInString(name) < len(name) { // dot2tex needs it in quotes, which dot keeps only for a space
			name = dotString(strings.ReplaceAll(name, "_", " "))
		}
		d.countKeys = append(d.countKeys, ", "+name+"=")
	}
	if rows != nil {
		d.list()
	}
	d.describe = remembered(d.attributes)
	return d.write(sel, d)
}

// dot ends no statement with a semicolon: pydot would take the last for a node.
type dot struct {
	stream
	sel        *diagram.Selection
	rows       *arrangement // nil if the graph is large
	regions    [regions][]*diagram.State
	strayWidth string
	looks      looks

	start, goal      string // before a label
	edge             string // between its ends
	boats, countKeys []string
	describe         func(*diagram.Crossing) string
}

func (d *dot) begin() {
	if d.sel.Graph.Directed() {
		d.edge = " -> "
		d.text("di")
	}
	layout := ""
	if d.rows != nil {
		layout = fmt.Sprintf(", newrank=true, ranksep=%.2f", d.rows.rowGap(d.boxWidth))
	}
	d.text("graph rivercross {\n" + d.looks.defaults(layout))
}

// inches estimates the width of a box for some text.
func inches(text []byte) float64 { return 0.1*float64(utf8.RuneCount(text)) + 0.2 }

func (d *dot) boxWidth(state *diagram.State) float64 { return inches(d.caption(state)) }

// list sets the states out by rows and by regions. Those that are cut off get one
// width, at least their caption's, since no edges line them up.
func (d *dot) list() {
	d.listed = slices.Concat(d.rows.rows...)
	for _, state := range d.listed {
		d.regions[regionOf(state)] = append(d.regions[regionOf(state)], state)
	}
	width := inches([]byte(d.sel.Words.Say(words.LegendUnreachable))) - 0.3
	for _, state := range d.regions[cutOff] {
		width = max(width, d.boxWidth(state))
	}
	d.strayWidth = fmt.Sprintf(", width=%.1f", width)
}

// caption is the text in a state's box. It is valid until the next is asked for.
func (d *dot) caption(state *diagram.State) []byte {
	text := d.scratch[:0]
	if order := d.sel.OrderOf(state.ID); order > 0 {
		text = fmt.Append(text, order, ". ")
	}
	if state.Start {
		text = append(text, d.start...)
	}
	if state.Goal {
		text = append(text, d.goal...)
	}
	if text = d.names.AppendState(text, state.State, betweenPlaces); state.Role != diagram.Unreachable {
		text = append(state.Distance.Append(append(text, " ("...)), ')')
	}
	d.scratch = text
	return text
}

func (d *dot) state(state *diagram.State) {
	d.integer("  ", state.ID)
	d.text(` [label="`)
	d.escaped(d.caption(state), dotText)
	d.text(d.boats[state.Boat])
	d.counts(d.countKeys, state.State)
	if state.Role != diagram.Unreachable {
		d.amount(", distance=", state.Distance)
	}
	d.text(d.looks.states[state.Role])
	if regionOf(state) == cutOff {
		d.text(d.strayWidth)
	}
	if state.Start {
		d.text(", start=true")
	}
	if state.Goal {
		d.text(", goal=true, peripheries=2")
	}
	if order := d.sel.OrderOf(state.ID); order > 0 {
		d.integer(", order=", order)
	}
	if state.DeadEnd {
		d.text(", dead_end=true, shape=octagon")
	}
	if state.Late {
		d.text(d.looks.late)
	}
	if state.Highlighted {
		d.text(d.looks.highlighted)
		if note := d.sel.Highlight(state.ID).Note; note != "" {
			d.text(", xlabel=" + dotString(note))
		}
	}
	d.text("]\n")
}

func (d *dot) between() {}

func (d *dot) attributes(c *diagram.Crossing) string {
	text := " [load=" + dotString(d.names.Load(c.Load)) + ", cost=" + c.Cost.String() + d.looks.crossings[c.Role]
	if c.Role == diagram.Path {
		text += d.loadLabel(c)
	}
	if c.Role == diagram.Path && d.rows != nil {
		text += ", weight=8" // or a cluster would bend the plan to be narrower
	}
	return text
}

func (d *dot) loadLabel(c *diagram.Crossing) string {
	text := " " + d.names.Load(c.Load) // the space keeps it off the line
	if d.sel.Puzzle.Timed {
		text += " (" + c.Cost.String() + ")"
	}
	return ", label=" + dotString(text)
}

func (d *dot) crossing(c *diagram.Crossing) {
	tail, head := c.Source, c.Target
	if d.rows != nil {
		tail, head = d.rows.ends(c)
	}
	d.integer("  ", tail)
	d.integer(d.edge, head)
	d.text(d.describe(c))
	if d.rows != nil && c.Role != diagram.Path && d.rows.labels(c) {
		d.text(d.loadLabel(c))
	}
	if d.rows != nil && d.rows.free(c) {
		d.text(", constraint=false")
	}
	d.text("]\n")
}

// end writes the subgraphs. They come last and only list ids, since pydot loses a
// node that is first declared in one.
func (d *dot) end() {
	if d.rows != nil {
		for _, row := range d.rows.rows {
			d.text("  subgraph {rank=same")
			d.members("; ", row)
		}
		d.clusters()
	}
	d.text("}\n")
}

// members ends a subgraph.
func (d *dot) members(before string, states []*diagram.State) {
	for _, state := range states {
		d.integer(before, state.ID)
		before = "; "
	}
	d.text("}\n")
}

// clusters frames the unreachable states. The key is the caption of an unframed cluster:
// a node would be counted, and dot2tex misprints a title of two lines. The goal's part
// stays outside that, or later versions of dot would put it left of the start.
func (d *dot) clusters() {
	frame := func(name, caption, side string, states []*diagram.State) {
		if len(states) > 0 {
			d.text("  subgraph cluster_" + name + " {graph [label=" + dotString(caption) + ", labelloc=" + side + ", peripheries=1" + d.looks.cluster + "]")
			d.members("; ", states)
		}
	}
	key, side := "", "t"
	if !d.sel.NoLegend() {
		key = d.key()
	}
	if d.rows.atFoot { // a caption between two rows would part them
		side = "b"
	}
	d.text("  subgraph cluster_key {graph [label=" + dotString(key) + ", labelloc=b, peripheries=0" + d.looks.cluster + "]\n")
	frame("unreachable", d.sel.Words.Say(words.LegendUnreachable), side, d.regions[cutOff])
	d.members("  ", d.regions[reached])
	frame("goal", d.sel.Words.Say(words.AreaGoalPart, d.sel.Nodes(len(d.regions[goalSide]))), "t", d.regions[goalSide])
}

// key says how to read a label.
func (d *dot) key() string {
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
	if cast := d.names.Key(false); cast != "" {
		items = append(items, cast)
	}
	if slices.ContainsFunc(d.listed, func(state *diagram.State) bool { return state.DeadEnd }) {
		items = append(items, say(words.DotKeyDeadEnd))
	}
	if slices.ContainsFunc(d.listed, func(state *diagram.State) bool { return state.Late }) {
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
