package export

import (
	"encoding/json"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

var nodeLink = syntax{
	node: "\n" + `{"id":`, source: "\n" + `{"source":`, target: `,"target":`,
	first: `,"`, next: `,"`, assign: `":`, endNode: "}", endEdge: "}",
	comma: ",", between: "\n],\n" + `"edges":[`, end: "\n]}\n",
	quote: `"`, roleQuote: `"`, explicit: true,
	escape: func(text string) string {
		quoted, _ := json.Marshal(text) // any string can be marshalled
		return string(quoted[1 : len(quoted)-1])
	},
	whereabouts: func(w *writer, state puzzle.State) {
		w.buf = w.sel.Puzzle.AppendStateFields(append(w.buf, ','), state)
	},
	crossing: func(w *writer, c *model.Crossing) {
		w.name("load")
		w.buf = w.sel.Puzzle.AppendParty(w.buf, c.Load)
		w.amount("cost", c.Cost, true)
		w.raw(w.roles[c.Role])
	},
}

// beginJSON writes all that comes before the nodes. The graph's own attributes are for summarize to write.
func (w *writer) beginJSON(directed bool, summarize func()) {
	w.raw(`{"directed":` + strconv.FormatBool(directed) + `,"multigraph":false,"graph":`)
	w.beforeName = `{"`
	w.text("title", w.sel.Title())
	summarize()
	w.flag("merged", w.sel.Merged)
	w.raw("},\n" + `"nodes":[`)
}

func (w *writer) graphAsJSON() error {
	sel := w.sel
	w.beginJSON(sel.Graph.Directed(), func() {
		if !sel.NoPlan {
			w.flag("solvable", sel.Solvable)
			w.amount("cost", sel.Optimum, sel.Solvable)
		}
		if sel.Least != nil {
			w.amount("least", *sel.Least, true)
		}
		w.number("states", sel.Safe)
		w.number("reachable", sel.Reached)
	})
	return w.graph()
}
