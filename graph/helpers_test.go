package graph_test

import (
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
)

func same[T comparable](t *testing.T, what string, got, want T) {
	if got != want {
		t.Helper()
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// replay puts a plan to the judge and returns its cost.
func replay(t *testing.T, p *puzzle.Puzzle, plan puzzle.Plan) (cost puzzle.Amount) {
	t.Helper()
	s := p.Start()
	for i, c := range plan {
		if fault := p.JudgeCrossing(s, c); fault != nil {
			t.Fatalf("crossing %d is illegal: %v", i+1, fault)
		}
		s, cost = s.After(c), cost+p.Cost(c.Load, s.Memory)
	}
	same(t, "the plan ends at a goal", p.IsGoal(s), true)
	return cost
}

// optimum is the puzzle's answer, once its plan has replayed at that cost.
func optimum(t *testing.T, g *graph.Graph) string {
	t.Helper()
	cost, solvable := g.Optimum()
	if !solvable {
		return "impossible"
	}
	same(t, "cost of the plan", replay(t, g.Puzzle(), g.Plan()), cost)
	return cost.String()
}

func countPlans(t testing.TB, g *graph.Graph) string {
	return testtool.Must(testtool.Must(g.Optimal(t.Context())).Count(t.Context())).String()
}

func countLoopless(t *testing.T, g *graph.Graph) (count int) {
	t.Helper()
	for path, err := range g.Loopless(t.Context()) {
		testtool.OK(t, err)
		replay(t, g.Puzzle(), g.Replay(path))
		count++
	}
	return count
}
