package explain_test

import (
	"testing"

	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// Each of these tests pins a mistake that a published solver has made.

func TestPublishedWrongOptima(t *testing.T) {
	for _, test := range []struct {
		mistake, spec   string
		cost, crossings int
	}{
		{"checking one bank only, or forgetting that a bank with no missionaries is safe", "missionaries", 11, 11},
		{"not checking the boat", "missionaries M=8 C=3 boat=2 margin=1", 21, 21},
		{"letting the fastest walker escort everyone", "bridge", 17, 5},
		{"always pairing the slowest walkers", "bridge times=1,10,11,12", 35, 5},
		{"taking the fewest crossings for the least time", "bridge times=1,1,5,5,5 boat=3", 9, 5},
	} {
		p := testpuzzle.Load(t, test.spec)
		g := testpuzzle.Build(t, p, graph.Options{})
		optimum, _ := g.Optimum()
		if optimum != puzzle.Amount(test.cost)*puzzle.One || len(g.Plan()) != test.crossings {
			t.Errorf("%s: got %v in %d crossings", test.mistake, optimum, len(g.Plan()))
		}
		if len(g.Path()) != test.crossings+1 {
			t.Errorf("counting states for crossings: %s passes through %d states", test.spec, len(g.Path()))
		}
		if run := proof.Replay(p, g.Plan()); !run.Complete || run.Cost != optimum {
			t.Errorf("printing a plan that overloads the boat: %s gives %+v", test.spec, run)
		}
	}
}

func TestRulesHoldInTheBoatWhenCounting(t *testing.T) {
	optimal, err := testpuzzle.Build(t, testpuzzle.Load(t, "missionaries M=4 C=2 boat=3"), graph.Options{}).Optimal(t.Context())
	testtool.OK(t, err)
	if plans, err := optimal.Count(t.Context()); err != nil || plans.String() != "22" {
		t.Errorf("got %v plans, %v; want 22", plans, err)
	}
}

func TestImpossiblePuzzlesEndAndSaySo(t *testing.T) {
	for spec, reachable := range map[string]int{"missionaries n=4": 11, "actors-agents n=6 boat=3": 188} {
		g := testpuzzle.Build(t, testpuzzle.Load(t, spec), graph.Options{})
		if _, solvable := g.Optimum(); solvable || g.Reachable() != reachable {
			t.Errorf("%s: solvable is %t, with %d reachable", spec, solvable, g.Reachable())
		}
	}
	if g := grade(t, "actors-agents n=6 boat=3", `moves = [["A_1","a_1"],["A_1"]]`, graph.Options{}); g.Solvable || g.Unsearched != nil || g.Complete {
		t.Errorf("an answer to an unsolvable benchmark got %+v", g)
	}
}

func TestPublishedIllegalPlan(t *testing.T) {
	g := grade(t, "missionaries", "MC, M, MM", graph.Options{})
	if g.Legal != 2 || g.Fault == nil || g.Fault.Kind != puzzle.BrokenRule || g.Fault.Place != 0 {
		t.Errorf("got %+v; want a rule broken on the left at step 3", g.Run)
	}
}
