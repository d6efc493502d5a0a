package report

import (
	"context"
	"fmt"
	"strings"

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

// writeJSON writes an object for one search, and a list of them for several.
func (a *Searches) writeJSON(ctx context.Context, j *jsonStream) error {
	if len(a.results) == 1 {
		return a.jsonResult(ctx, j, a.results[0])
	}
	j.list()
	for _, r := range a.results {
		if err := a.jsonResult(ctx, j.item(), r); err != nil {
			return err
		}
	}
	j.end("]", true)
	return nil
}

func (a *Searches) fields(r *search.Result) searchFields {
	f := searchFields{Algorithm: r.Algorithm, Repeats: r.Repeats, GoalTest: a.s.Options().GoalTest, Optimum: known(a.g.Optimum()), Expanded: r.Expanded,
		Generated: r.Generated, MaxFrontier: r.MaxFrontier, Truncated: r.Truncated, Merged: a.g.Merged()}
	if r.Goal != nil {
		f.Solved, f.Cost, f.Optimal = true, &r.Goal.G, &r.Optimal
	}
	if r.Stopped != nil {
		f.Limit = r.Stopped.Error()
	}
	if a.verdict != nil {
		f.Admissible, f.Consistent = new(a.verdict.Admissible()), new(a.verdict.Consistent())
	}
	return f
}

func (a *Searches) jsonResult(ctx context.Context, j *jsonStream, r *search.Result) error {
	j.object(a.fields(r))
	if v := a.verdict; v != nil && v.Overestimate != nil {
		fmt.Fprintf(j.field("overestimate"), `{%s,"cost":%s}`, a.estimateJSON(v.Overestimate.State), v.Overestimate.Cost)
	}
	if v := a.verdict; v != nil && v.Fall != nil {
		fmt.Fprintf(j.field("fall"), `{"from":{%s},"to":{%s},"cost":%s}`, a.estimateJSON(v.Fall.From), a.estimateJSON(v.Fall.To), v.Fall.Cost)
	}
	if r.Loop != nil {
		j.field("loop").list()
		for _, id := range r.Loop {
			j.item().Write(a.p.AppendState(nil, a.g.State(id)))
		}
		j.end("]", j.begun)
	}
	if err := a.jsonPlan(ctx, j.field("plan"), r.Goal.Path()); err != nil {
		return err
	}
	if a.traced {
		j.field("steps").list()
		for _, round := range r.Rounds {
			for _, step := range round.Steps {
				frontier := texts(step.Frontier, func(n *search.Node) string { return "{" + a.nodeJSON(n) + "}" })
				fmt.Fprintf(j.item(), `{%s,"frontier":[%s]}`, a.nodeJSON(step.Node), strings.Join(frontier, ","))
			}
		}
		j.end("]", j.begun)
	}
	j.end("}", true)
	return nil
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
