package export

import (
	"context"
	"encoding/xml"
	"io"
	"strconv"
	"strings"

	"rivercross/render/diagram"
)

// GraphML writes the graph with typed attributes. Distances and costs are
// integers, unless crossings take time.
func GraphML(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	g := &graphML{stream: newStream(ctx, w, sel), sel: sel}
	for _, place := range sel.Puzzle.Places {
		g.boats = append(g.boats, `</data><data key="boat">`+xmlText(place))
	}
	g.describe = remembered(func(c *diagram.Crossing) string {
		load, cost := xmlText(g.names.Load(c.Load)), c.Cost.String()
		return `">` + data("load", load) + data("cost", cost) + data("edgerole", c.Role.String()) +
			data("edgelabel", load) + data("weight", cost) + "</edge>\n"
	})
	return g.write(sel, g)
}

type graphML struct {
	stream
	sel      *diagram.Selection
	describe func(*diagram.Crossing) string

	boats, countKeys []string // each ends the data before it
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
	for i, name := range countNames(g.sel.Puzzle) {
		id := "n" + strconv.Itoa(i) // a name may have letters that an id may not
		keys, g.countKeys = append(keys, graphMLKey{id, "node", name, "long"}), append(g.countKeys, `</data><data key="`+id+`">`)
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
	g.text(data("title", xmlText(g.sel.Title())))
	g.text("\n")
}

// data wraps a value that is already escaped.
func data(key, value string) string { return `<data key="` + key + `">` + value + "</data>" }

func (g *graphML) state(state *diagram.State) {
	g.integer(`<node id="`, state.ID)
	g.text(`"><data key="label">`)
	g.escaped(g.label(state), xmlText)
	g.text(g.boats[state.Boat])
	g.counts(g.countKeys, state.State)
	if state.Role != diagram.Unreachable {
		g.amount(`</data><data key="distance">`, state.Distance)
	}
	g.text(`</data><data key="role">`)
	g.text(state.Role.String())
	g.text("</data>")
	if state.Start {
		g.text(data("start", "true"))
	}
	if state.Goal {
		g.text(data("goal", "true"))
	}
	if order := g.sel.OrderOf(state.ID); order > 0 {
		g.integer(`<data key="order">`, order)
		g.text("</data>")
	}
	if state.Highlighted {
		g.text(data("highlight", "true"))
		g.text(data("note", xmlText(g.sel.Highlight(state.ID).Note)))
	}
	if state.DeadEnd {
		g.text(data("dead_end", "true"))
	}
	if state.Late {
		g.text(data("late", "true"))
	}
	g.text("</node>\n")
}

func (g *graphML) between() {}

func (g *graphML) crossing(c *diagram.Crossing) {
	g.integer(`<edge source="`, c.Source)
	g.integer(`" target="`, c.Target)
	g.text(g.describe(c))
}

func (g *graphML) end() { g.text("</graph>\n</graphml>\n") }
