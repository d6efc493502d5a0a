package explain

import (
	"context"
	"iter"

	"rivercross/graph"
	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/missing"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Refusal is a load that the boat could take, but that breaks a rule in the
// boat or on land, or would take a memory out of its range.
type Refusal struct {
	Crossing puzzle.Crossing
	Fault    *puzzle.Fault
}

// Blocked is a refused crossing, with the state that it would leave.
type Blocked struct {
	State graph.ID
	Refusal
}

// Refusals yields the refused crossings from s, in a fixed order. It judges
// every load that the boat could take, lazily.
func Refusals(p *puzzle.Puzzle, s puzzle.State) iter.Seq[Refusal] {
	return func(yield func(Refusal) bool) {
		if len(p.Rules)+len(p.Memories) == 0 {
			return
		}
		for c := range p.Candidates(s) {
			if fault := p.JudgeCrossing(s, c); fault != nil && !yield(Refusal{c, fault}) {
				return
			}
		}
	}
}

// AllRefusals calls visit with each refused crossing from a reachable state,
// nearest first. It reports whether it saw them all before its effort ran out.
func AllRefusals(ctx context.Context, g *graph.Graph, visit func(Blocked)) (all bool, err error) {
	if g == nil {
		return false, missing.ErrGraph
	}
	return survey(ctx, g, reachable(g), nil, visit)
}

// maxSurveyEffort bounds one look at the crossings from many states.
const maxSurveyEffort = effort.Second / 2

// survey calls visit with each refused crossing from states that keep accepts.
// It reports whether it saw them all before its effort ran out.
func survey(ctx context.Context, g *graph.Graph, states iter.Seq[graph.ID], keep func(puzzle.Crossing, puzzle.State) bool, visit func(Blocked)) (all bool, err error) {
	p := g.Puzzle()
	if len(p.Rules)+len(p.Memories) == 0 {
		return true, nil
	}
	most, tried := maxSurveyEffort/effort.OfJudging(p), int64(0)
	var s puzzle.State
	for id := range states {
		g.StateInto(id, &s)
		for c := range p.Candidates(s) {
			if tried++; tried > most {
				return false, nil
			}
			if tried%reportEvery == 0 {
				if err := progress.Report(ctx, "judging crossings", int(tried), 0); err != nil {
					return false, err
				}
			}
			if keep != nil && !keep(c, s) {
				continue
			}
			if fault := p.JudgeCrossing(s, c); fault != nil {
				visit(Blocked{id, Refusal{c, fault}})
			}
		}
	}
	return true, nil
}

const reportEvery = 4096

// reachable yields the reachable states, nearest first.
func reachable(g *graph.Graph) iter.Seq[graph.ID] {
	return func(yield func(graph.ID) bool) {
		for _, layer := range g.Layers() {
			for _, id := range layer {
				if !yield(id) {
					return
				}
			}
		}
	}
}
