package export

import (
	"rivercross/render/internal/ink"
	"rivercross/render/internal/model"
	"rivercross/render/internal/theme"
)

// looks are a theme as DOT attributes. Those that are not defaults begin with a comma.
type looks struct {
	graph, node, edge                  string // the defaults
	cluster, cutOff, late, highlighted string
	states, crossings                  [model.Path + 1]string // by role
	fates                              map[model.Fate]string  // of a search tree's nodes
}

func paint(attribute string, c ink.Color) string { return ", " + attribute + `="` + theme.Hex(c) + `"` }

// looksOf gives nothing two styles, which dot2tex can't read.
func looksOf(sel *selection) looks {
	t := theme.New(theme.Options{Name: sel.Options.Theme, Accent: sel.Options.Accent, Colors: sel.Options.Colors})
	outline := func(r theme.Role) string { return paint("color", t.State(r).Box.Stroke) }
	line := func(r theme.Role) string {
		return paint("color", t.Crossing(r).Line.Stroke) + paint("fontcolor", t.Crossing(r).Load.Fill)
	}
	l := looks{
		graph: "fontname=Helvetica, fontsize=16" + paint("fontcolor", t.Ink),
		node: "shape=box, style=filled, fontname=Helvetica, fontsize=12, height=0.35" +
			outline(theme.Reachable) + paint("fillcolor", t.Paper) + paint("fontcolor", t.Ink),
		edge:        "fontname=Helvetica, fontsize=11, arrowsize=0.7" + line(theme.Reachable),
		cluster:     ", fontsize=12" + paint("color", t.Faint) + paint("fontcolor", t.Muted),
		late:        ", style=dotted" + paint("fontcolor", t.State(theme.Late).Text.Fill),
		highlighted: ", style=filled" + paint("fillcolor", t.Mark) + paint("fontcolor", t.InkOn(t.Mark)),
	}
	if !sel.Options.NoTitle {
		l.graph = "label=" + dotString(sel.Title()) + ", labelloc=t, " + l.graph
	}
	if t.Paper != ink.RGB(0xffffff) {
		l.graph += paint("bgcolor", t.Paper)
	}
	l.states[model.Unreachable] = ", style=dashed" + line(theme.Unreachable)
	l.states[model.Optimal] = outline(theme.Optimal)
	l.states[model.Path] = outline(theme.Path) + paint("fillcolor", t.Tint) + ", penwidth=2, group=path"
	l.crossings[model.Unreachable] = l.states[model.Unreachable]
	l.crossings[model.Optimal] = ", dir=forward" + line(theme.Optimal)
	l.crossings[model.Path] = ", dir=forward" + line(theme.Path) + ", penwidth=2.5"
	look := func(style string, line, fill ink.Color) string {
		return ", style=" + style + paint("color", line) + paint("fillcolor", fill)
	}
	l.fates = map[model.Fate]string{
		model.Waiting:  ", penwidth=2",
		model.Expanded: look("filled", t.Accent, t.Tint),
		model.Found:    look("filled", t.Accent, t.Tint) + ", peripheries=2",
		model.Repeat:   look("dashed", t.Muted, t.Paper),
		model.Replaced: look("filled", t.Muted, t.Shade),
		model.Refused:  look("dotted", t.Alert, t.Paper),
	}
	return l
}
