package export

import (
	"context"
	"io"
	"maps"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/diagram"
	"rivercross/render/internal/ink"
	"rivercross/render/internal/theme"
)

// DOT writes a flat Graphviz graph whose nodes are the states and
// nothing else, styled so that plain dot highlights the plan.
func DOT(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	d := &dot{stream: newStream(ctx, w, sel), sel: sel}
	d.load = loadTexts(func(load puzzle.Party) string { return dotString(d.names.Load(load)) })
	d.start, d.goal = sel.Words.Say(words.Start)+": ", sel.Words.Say(words.Goal)+": "
	d.paint(sel.Colors())
	return d.write(sel, d)
}

// dot ends no statement with a semicolon: pydot would take the last for a node.
type dot struct {
	stream
	sel  *diagram.Selection
	load func(puzzle.Party) string

	start, goal string // before a label
	edge        string // between its ends

	states, crossings                      looks
	plainState, plainCrossing, highlighted string
}

// paint sets the looks of the roles. A reachable state or crossing has the defaults.
// dot2tex allows only one style at a time.
func (d *dot) paint(accent string, byRole map[string]string) {
	byRole = maps.Clone(byRole)
	delete(byRole, "background") // there is no page
	t := theme.New(theme.Options{Accent: accent, Colors: byRole})
	color := func(key string, c ink.Color) string { return ", " + key + `="` + theme.Hex(c) + `"` }
	line := func(r theme.Role) string {
		return color("color", t.Crossing(r).Line.Stroke) + color("fontcolor", t.Crossing(r).Load.Fill)
	}
	d.states = looks{
		diagram.Unreachable: ", style=dashed" + line(theme.Unreachable),
		diagram.Optimal:     color("color", t.State(theme.Optimal).Box.Stroke),
		diagram.Path:        color("color", t.Accent) + color("fillcolor", t.Tint) + ", penwidth=2, group=path",
	}
	d.crossings = looks{
		diagram.Unreachable: d.states[diagram.Unreachable],
		diagram.Optimal:     ", dir=forward" + line(theme.Optimal),
		diagram.Path:        ", dir=forward" + line(theme.Path) + ", penwidth=2.5",
	}
	d.highlighted = ", highlight=true, style=filled" + color("fillcolor", t.Mark) + color("fontcolor", t.InkOn(t.Mark))
	d.plainState, d.plainCrossing = color("color", t.State(theme.Reachable).Box.Stroke), line(theme.Reachable)
}

// looks holds attributes by role.
type looks [diagram.Path + 1]string

func (d *dot) begin() {
	if d.edge = " -- "; d.sel.Graph.Directed() {
		d.edge = " -> "
		d.text("di")
	}
	d.text("graph rivercross {\n")
	d.text("  graph [")
	if !d.sel.NoTitle {
		d.text("label=" + dotString(d.sel.Title()) + ", labelloc=t, ")
	}
	d.text("fontname=Helvetica, fontsize=16, ranksep=0.25]\n")
	d.text(`  node [shape=box, style=filled, fillcolor=white` + d.plainState + `, fontname=Helvetica, fontsize=12, height=0.35]` + "\n")
	d.text(`  edge [fontname=Helvetica, fontsize=11, arrowsize=0.7` + d.plainCrossing + `]` + "\n")
}

func (d *dot) state(state *diagram.State) {
	text := d.label(state)
	if state.Role != diagram.Unreachable {
		text += " (" + state.Distance.String() + ")"
	}
	if state.Goal {
		text = d.goal + text
	}
	if state.Start {
		text = d.start + text
	}
	d.integer("  ", state.ID)
	d.text(" [label=")
	d.text(dotString(text))
	if state.Role != diagram.Unreachable {
		d.amount(", distance=", state.Distance)
	}
	d.text(", role=")
	d.text(state.Role.String())
	if state.Start {
		d.text(", start=true")
	}
	if state.Goal {
		d.text(", goal=true, peripheries=2")
	}
	if state.DeadEnd {
		d.text(", dead_end=true, shape=octagon")
	}
	if state.Late {
		d.text(`, late=true, fontcolor="#8c8c8c"`)
	}
	d.text(d.states[state.Role])
	if state.Highlighted {
		d.text(d.highlighted)
		if note := d.sel.Highlight(state.ID).Note; note != "" {
			d.text(", xlabel=" + dotString(note))
		}
	}
	d.text("]\n")
}

func (d *dot) between() {}

func (d *dot) crossing(c *diagram.Crossing) {
	load := d.load(c.Load)
	d.integer("  ", c.Source)
	d.integer(d.edge, c.Target)
	d.text(" [load=")
	d.text(load)
	d.amount(", cost=", c.Cost)
	d.text(", role=")
	d.text(c.Role.String())
	d.text(`, label=" `) // the space keeps the label off the line
	d.text(load[1 : len(load)-1])
	if d.sel.Puzzle.Timed {
		d.amount(" (", c.Cost)
		d.text(")")
	}
	d.text(`"`)
	if aside := c.Role == diagram.Reachable && !c.Fastest; aside && d.sel.Graph.Directed() {
		d.text(", constraint=false") // it may lead back
	} else if aside && !d.sel.Puzzle.Timed {
		d.text(", minlen=0") // both ends are equally far from the start
	}
	d.text(d.crossings[c.Role])
	d.text("]\n")
}

func (d *dot) end() { d.text("}\n") }

// dotString quotes text so that Graphviz shows it as it is, on one line.
func dotString(text string) string {
	const longestLine = 8000 // Graphviz reads no more than 16 KB at a time
	var b strings.Builder
	b.Grow(len(text) + 2)
	b.WriteByte('"')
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
	b.WriteByte('"')
	return b.String()
}
