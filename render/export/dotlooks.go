package export

import (
	"rivercross/render/diagram"
	"rivercross/render/internal/ink"
	"rivercross/render/internal/theme"
)

// looks are a theme as DOT attributes. Those that are not defaults begin with a comma.
type looks struct {
	graph, node, edge          string // the defaults
	cluster, late, highlighted string
	states, crossings          [diagram.Path + 1]string // by role, which they name
}

func themeOf(sel *diagram.Selection) theme.Theme {
	name, accent, byRole := sel.Theme()
	return theme.New(theme.Options{Name: name, Accent: accent, Colors: byRole})
}

func paint(attribute string, c ink.Color) string { return ", " + attribute + `="` + theme.Hex(c) + `"` }

// looksOf gives nothing two styles, which dot2tex can't read.
func looksOf(sel *diagram.Selection) looks {
	t := themeOf(sel)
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
		late:        ", late=true, style=dotted" + paint("fontcolor", t.State(theme.Late).Text.Fill),
		highlighted: ", highlight=true, style=filled" + paint("fillcolor", t.Mark) + paint("fontcolor", t.InkOn(t.Mark)),
	}
	if !sel.NoTitle {
		l.graph = "label=" + dotString(sel.Title()) + ", labelloc=t, " + l.graph
	}
	if t.Paper != ink.RGB(0xffffff) {
		l.graph += paint("bgcolor", t.Paper)
	}
	l.states[diagram.Unreachable] = ", style=dashed" + line(theme.Unreachable)
	l.states[diagram.Optimal] = outline(theme.Optimal)
	l.states[diagram.Path] = outline(theme.Path) + paint("fillcolor", t.Tint) + ", penwidth=2, group=path"
	l.crossings[diagram.Unreachable] = l.states[diagram.Unreachable]
	l.crossings[diagram.Optimal] = ", dir=forward" + line(theme.Optimal)
	l.crossings[diagram.Path] = ", dir=forward" + line(theme.Path) + ", penwidth=2.5"
	for role := range diagram.Path + 1 {
		named := ", role=" + role.String()
		l.states[role], l.crossings[role] = named+l.states[role], named+l.crossings[role]
	}
	return l
}

// defaults writes the statements with which a graph begins.
func (l looks) defaults(layout string) string {
	return "  graph [" + l.graph + layout + "]\n  node [" + l.node + "]\n  edge [" + l.edge + "]\n"
}
