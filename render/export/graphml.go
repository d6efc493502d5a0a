package export

import (
	"context"
	"encoding/xml"
	"io"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

// GraphML writes the graph with typed attributes. Distances and costs are
// integers, unless crossings take time.
func GraphML(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	g := &graphML{stream: newStream(ctx, w, sel), sel: sel}
	g.load = loadTexts(func(load puzzle.Party) string { return xmlText(g.names.Load(load)) })
	return g.write(sel, g)
}

type graphML struct {
	stream
	sel  *diagram.Selection
	load func(puzzle.Party) string
}

type graphMLKey struct{ id, owner, name, kind string }

func xmlText(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}

func (g *graphML) begin() {
	number := "long"
	if g.sel.Puzzle.Timed {
		number = "double"
	}
	g.text(xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + "\n")
	keys := []graphMLKey{
		{"title", "graph", "title", "string"},
		{"label", "node", "label", "string"},
		{"boat", "node", "boat", "string"},
		{"distance", "node", "distance", number},
		{"role", "node", "role", "string"},
		{"start", "node", "start", "boolean"},
		{"goal", "node", "goal", "boolean"},
		{"load", "edge", "load", "string"},
		{"cost", "edge", "cost", number},
		{"edgerole", "edge", "role", "string"},
		// Gephi reads the load and the cost only under these names.
		{"edgelabel", "edge", "label", "string"},
		{"weight", "edge", "weight", "double"},
	}
	if len(g.sel.Puzzle.Memories) > 0 {
		keys = append(keys, graphMLKey{"memory", "node", "memory", "string"})
	}
	if g.sel.Graph.Directed() {
		keys = append(keys, graphMLKey{"dead_end", "node", "dead_end", "boolean"})
	}
	if g.sel.Puzzle.Deadline != nil {
		keys = append(keys, graphMLKey{"late", "node", "late", "boolean"})
	}
	if g.sel.Trace != nil {
		keys = append(keys, graphMLKey{"order", "node", "order", "long"})
	}
	if len(g.sel.Highlights) > 0 {
		keys = append(keys, graphMLKey{"highlight", "node", "highlight", "boolean"}, graphMLKey{"note", "node", "note", "string"})
	}
	for _, key := range keys {
		g.text(`<key id="` + key.id + `" for="` + key.owner + `" attr.name="` + key.name + `" attr.type="` + key.kind + "\"/>\n")
	}
	edges := "undirected"
	if g.sel.Graph.Directed() {
		edges = "directed"
	}
	g.text(`<graph id="rivercross" edgedefault="` + edges + `">` + "\n")
	g.data("title", xmlText(g.sel.Title()))
	g.text("\n")
}

// data writes a value that is already escaped.
func (g *graphML) data(key, value string) {
	g.text(`<data key="`)
	g.text(key)
	g.text(`">`)
	g.text(value)
	g.text("</data>")
}

func (g *graphML) state(state *diagram.State) {
	g.integer(`<node id="`, state.ID)
	g.text(`">`)
	g.data("label", xmlText(g.label(state)))
	g.data("boat", xmlText(g.sel.Puzzle.Places[state.Boat]))
	if state.Role != diagram.Unreachable {
		g.data("distance", state.Distance.String())
	}
	g.data("role", state.Role.String())
	if state.Start {
		g.data("start", "true")
	}
	if state.Goal {
		g.data("goal", "true")
	}
	if state.Memory != nil {
		g.data("memory", xmlText(g.names.Memory(state.State)))
	}
	if order := g.sel.OrderOf(state.ID); order > 0 {
		g.integer(`<data key="order">`, order)
		g.text("</data>")
	}
	if state.Highlighted {
		g.data("highlight", "true")
		g.data("note", xmlText(g.sel.Highlight(state.ID).Note))
	}
	if state.DeadEnd {
		g.data("dead_end", "true")
	}
	if state.Late {
		g.data("late", "true")
	}
	g.text("</node>\n")
}

func (g *graphML) between() {}

func (g *graphML) crossing(c *diagram.Crossing) {
	g.integer(`<edge source="`, c.Source)
	g.integer(`" target="`, c.Target)
	g.text(`">`)
	load := g.load(c.Load)
	g.data("load", load)
	g.amount(`<data key="cost">`, c.Cost)
	g.text("</data>")
	g.data("edgerole", c.Role.String())
	g.data("edgelabel", load)
	g.amount(`<data key="weight">`, c.Cost)
	g.text("</data></edge>\n")
}

func (g *graphML) end() { g.text("</graph>\n</graphml>\n") }
