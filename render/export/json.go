package export

import (
	"context"
	"encoding/json"
	"io"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
)

// JSON writes the graph in networkx's node-link form, a node or an edge to a line.
func JSON(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	j := &nodeLink{stream: newStream(ctx, w, sel), sel: sel}
	j.describe = remembered(func(c *diagram.Crossing) string {
		return `,"load":` + string(sel.Puzzle.AppendParty(nil, c.Load)) + `,"cost":` + c.Cost.String() + `,"role":"` + c.Role.String() + `"}`
	})
	return j.write(sel, j)
}

type nodeLink struct {
	stream
	sel      *diagram.Selection
	describe func(*diagram.Crossing) string
	begun    bool // the current list has an item
}

// jsonText escapes the inside of a string.
func jsonText(text string) string {
	quoted, _ := json.Marshal(text) // any string can be marshalled
	return string(quoted[1 : len(quoted)-1])
}

func (j *nodeLink) quoted(prefix, text string) { j.text(prefix + `"` + jsonText(text) + `"`) }

func (j *nodeLink) flag(prefix string, value bool) {
	j.buf = strconv.AppendBool(append(j.buf, prefix...), value)
}

func (j *nodeLink) amountOrNull(prefix string, a puzzle.Amount, known bool) {
	if known {
		j.amount(prefix, a)
	} else {
		j.text(prefix)
		j.text("null")
	}
}

func (j *nodeLink) item() {
	if j.begun {
		j.text(",")
	}
	j.begun = true
}

func (j *nodeLink) begin() {
	j.flag(`{"directed":`, j.sel.Graph.Directed())
	j.quoted(`,"multigraph":false,"graph":{"title":`, j.sel.Title())
	if !j.sel.NoPlan {
		j.flag(`,"solvable":`, j.sel.Solvable)
		j.amountOrNull(`,"cost":`, j.sel.Optimum, j.sel.Solvable)
	}
	if j.sel.Least != nil {
		j.amount(`,"least":`, *j.sel.Least)
	}
	j.integer(`,"states":`, j.sel.Safe)
	j.integer(`,"reachable":`, j.sel.Reached)
	j.flag(`,"merged":`, j.sel.Merged)
	j.text("},\n\"nodes\":[")
}

func (j *nodeLink) state(state *diagram.State) {
	j.item()
	j.integer("\n{\"id\":", state.ID)
	j.text(`,"label":"`)
	j.escaped(j.label(state), jsonText)
	j.buf = j.sel.Puzzle.AppendStateFields(append(j.buf, `",`...), state.State)
	j.amountOrNull(`,"distance":`, state.Distance, state.Role != diagram.Unreachable)
	j.text(`,"role":"`)
	j.text(state.Role.String())
	j.flag(`","start":`, state.Start)
	j.flag(`,"goal":`, state.Goal)
	if order := j.sel.OrderOf(state.ID); order > 0 {
		j.integer(`,"order":`, order)
	}
	if state.Highlighted {
		j.quoted(`,"highlight":true,"note":`, j.sel.Highlight(state.ID).Note)
	}
	if j.sel.Graph.Directed() && !j.sel.NoPlan {
		j.flag(`,"dead_end":`, state.DeadEnd)
	}
	if j.sel.Puzzle.Deadline != nil {
		j.flag(`,"late":`, state.Late)
	}
	j.text("}")
}

func (j *nodeLink) between() {
	j.text("\n],\n\"edges\":[")
	j.begun = false
}

func (j *nodeLink) crossing(c *diagram.Crossing) {
	j.item()
	j.integer("\n{\"source\":", c.Source)
	j.integer(`,"target":`, c.Target)
	j.text(j.describe(c))
}

func (j *nodeLink) end() { j.text("\n]}\n") }
