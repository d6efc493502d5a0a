package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
)

// searchFields is the part of a search's JSON that comes before its lists.
type searchFields struct {
	Algorithm   string         `json:"algorithm"`
	Repeats     string         `json:"repeats"`
	GoalTest    string         `json:"goal_test"`
	Solved      bool           `json:"solved"`
	Cost        *puzzle.Amount `json:"cost"`
	Optimal     *bool          `json:"optimal"`
	Optimum     *puzzle.Amount `json:"optimum"`
	Expanded    int            `json:"expanded"`
	Generated   int            `json:"generated"`
	MaxFrontier int            `json:"max_frontier"`
	Truncated   bool           `json:"truncated"`
	Merged      bool           `json:"merged,omitempty"`
	Limit       string         `json:"limit,omitempty"`
	Admissible  *bool          `json:"admissible,omitempty"`
	Consistent  *bool          `json:"consistent,omitempty"`
}

func (a *Searches) writeJSON(w *bufio.Writer) {
	if len(a.Results) == 1 {
		a.writeResult(w, a.Results[0], "")
	} else {
		for i, r := range a.Results {
			w.WriteString(choose(i == 0, "[", ",") + "\n  ")
			a.writeResult(w, r, "  ")
		}
		w.WriteString("\n]")
	}
	w.WriteByte('\n')
}

func (a *Searches) fields(r *search.Result) searchFields {
	f := searchFields{Algorithm: r.Algorithm, Repeats: r.Repeats, GoalTest: a.s.Options().GoalTest, Expanded: r.Expanded,
		Generated: r.Generated, MaxFrontier: r.MaxFrontier, Truncated: r.Truncated, Merged: a.g.Merged()}
	if r.Goal != nil {
		f.Solved, f.Cost, f.Optimal = true, &r.Goal.G, &r.Optimal
	}
	if optimum, solvable := a.g.Optimum(); solvable {
		f.Optimum = &optimum
	}
	if r.Stopped != nil {
		f.Limit = r.Stopped.Error()
	}
	if a.verdict != nil {
		f.Admissible, f.Consistent = new(a.verdict.Admissible()), new(a.verdict.Consistent())
	}
	return f
}

// writeResult streams the lists, an item a line.
func (a *Searches) writeResult(w *bufio.Writer, r *search.Result, indent string) {
	head, _ := json.MarshalIndent(a.fields(r), indent, "  ") // numbers and text can't fail
	w.Write(head[:len(head)-len("\n}"+indent)])
	if v := a.verdict; v != nil {
		if over := v.Overestimate; over != nil {
			fmt.Fprintf(w, ",\n%s  \"overestimate\": {%s,\"cost\":%s}", indent, a.estimateJSON(over.State), over.Cost)
		}
		if v.Fall != nil {
			fmt.Fprintf(w, ",\n%s  \"fall\": {\"from\":{%s},\"to\":{%s},\"cost\":%s}", indent, a.estimateJSON(v.Fall.From), a.estimateJSON(v.Fall.To), v.Fall.Cost)
		}
	}
	if r.Loop != nil {
		writeList(w, indent, "loop", slices.Values(r.Loop), func(id graph.ID) { w.Write(a.p.AppendState(nil, a.g.State(id))) })
	}
	writeList(w, indent, "plan", a.g.Crossings(r.Goal.Path()), func(c puzzle.Crossing) { w.Write(a.p.AppendCrossing(w.AvailableBuffer(), c)) })
	if a.traced {
		var steps []*search.Step
		for _, round := range r.Rounds {
			steps = append(steps, round.Steps...)
		}
		writeList(w, indent, "steps", slices.Values(steps), func(step *search.Step) {
			fmt.Fprintf(w, `{%s,"frontier":[`, a.nodeJSON(step.Node))
			for i, n := range step.Frontier {
				w.WriteString(choose(i > 0, ",{", "{") + a.nodeJSON(n) + "}")
			}
			w.WriteString("]}")
		})
	}
	w.WriteString("\n" + indent + "}")
}

func writeList[T any](w *bufio.Writer, indent, name string, items iter.Seq[T], write func(T)) {
	fmt.Fprintf(w, ",\n%s  %q: [", indent, name)
	empty := true
	for item := range items {
		w.WriteString(choose(empty, "\n", ",\n") + indent + "    ")
		write(item)
		empty = false
	}
	w.WriteString(choose(empty, "]", "\n"+indent+"  ]"))
}

func (a *Searches) nodeJSON(n *search.Node) string {
	return a.estimateJSON(n.State) + `,"g":` + n.G.String()
}

// estimateJSON is the fields "state" and "h".
func (a *Searches) estimateJSON(id graph.ID) string {
	h := []byte("null")
	if a.verdict != nil {
		h, _ = a.s.H(id).MarshalJSON() // a Value is finite
	}
	return fmt.Sprintf(`"state":%s,"h":%s`, a.p.AppendState(nil, a.g.State(id)), h)
}
