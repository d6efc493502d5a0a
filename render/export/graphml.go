package export

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"rivercross/render/internal/model"
)

var graphML = syntax{
	node: `<node id="`, source: `<edge source="`, target: `" target="`,
	first: `"><data key="`, next: `</data><data key="`, assign: `">`,
	endNode: "</data></node>\n", endEdge: "</data></edge>\n", end: "</graph>\n</graphml>\n",
	escape:      xmlText,
	whereabouts: (*writer).flatWhereabouts,
	crossing: func(w *writer, c *model.Crossing) {
		w.text("load", w.names.Load(c.Load))
		w.amount("cost", c.Cost, true)
		w.literal("edgerole", c.Role.String())
		// Gephi reads the load and the cost only under the names label and weight.
		w.text("edgelabel", w.names.Load(c.Load))
		w.amount("weight", c.Cost, true)
	},
}

func xmlText(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}

// A nodeKey declares an attribute of the nodes, if they can have it.
type nodeKey struct {
	name, kind string
	used       bool
}

func (w *writer) costKind() string {
	if w.sel.Puzzle.Timed {
		return "double"
	}
	return "long"
}

// beginGraphML writes all that comes before the nodes. It declares more keys beside those of every graph.
func (w *writer) beginGraphML(directed bool, more []nodeKey) {
	declare := func(id, owner, name, kind string) {
		w.buf = fmt.Appendf(w.buf, `<key id="%s" for="%s" attr.name="%s" attr.type="%s"/>`+"\n", id, owner, name, kind)
	}
	w.raw(xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + "\n")
	declare("title", "graph", "title", "string")
	for _, key := range append([]nodeKey{{"label", "string", true}, {"boat", "string", true}}, more...) {
		if key.used {
			declare(key.name, "node", key.name, key.kind)
		}
	}
	declare("load", "edge", "load", "string")
	declare("cost", "edge", "cost", w.costKind())
	declare("edgerole", "edge", "role", "string")
	declare("edgelabel", "edge", "label", "string")
	declare("weight", "edge", "weight", "double")
	for i, name := range countNames(w.sel.Puzzle) {
		id := "n" + strconv.Itoa(i) // a name may have letters that an id may not
		declare(id, "node", name, "long")
		w.counts = append(w.counts, w.next+id+w.assign)
	}
	edges := "undirected"
	if directed {
		edges = "directed"
	}
	w.raw(`<graph id="rivercross" edgedefault="` + edges + `">` + "\n" + `<data key="title">` + xmlText(w.sel.Title()) + "</data>\n")
}

func (w *writer) graphAsGraphML() error {
	sel := w.sel
	w.beginGraphML(sel.Graph.Directed(), []nodeKey{
		{"distance", w.costKind(), true},
		{"role", "string", true},
		{"start", "boolean", true},
		{"goal", "boolean", true},
		{"dead_end", "boolean", sel.Graph.Directed()},
		{"late", "boolean", sel.Puzzle.Deadline != nil},
		{"order", "long", sel.Trace != nil},
		{"highlight", "boolean", len(sel.Highlights) > 0},
		{"note", "string", len(sel.Highlights) > 0},
	})
	return w.graph()
}
