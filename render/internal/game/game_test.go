package game

import (
	"fmt"
	"slices"
	"testing"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render/internal/diagram"
)

// A played game has its puzzle and graph at hand.
type played struct {
	*Game
	*testing.T
	sel *diagram.Selection
	p   *puzzle.Puzzle
}

func play(t *testing.T, p *puzzle.Puzzle, symmetry bool, opts diagram.Options) played {
	g := testpuzzle.Build(t, p, graph.Options{Symmetry: symmetry})
	sel := testtool.Must(diagram.Select(t.Context(), g, opts)).Pictured()
	return played{testtool.Must(New(t.Context(), sel, testtool.Must(sel.Diagram(t.Context())))), t, sel, p}
}

func forRandomPuzzles(t *testing.T, check func(played)) {
	for seed := range uint64(60) {
		for _, source := range [][]byte{randpuzzle.Source(seed), randpuzzle.Extended(seed)} {
			p := testtool.Must(puzzle.Parse("random.yaml", source))
			t.Run(fmt.Sprint(seed), func(t *testing.T) { check(play(t, p, seed%2 == 0, diagram.Options{})) })
		}
	}
}

func (g played) crossing(from int, m Move) puzzle.Crossing {
	return puzzle.Crossing{From: g.Positions[from].Boat, To: g.Positions[m.to()].Boat, Load: g.Parties[m[0]].Counts}
}

// verdict looks a crossing up as the script does: where it leads, or why it is refused.
func (g played) verdict(from, load, to int) (position int, reason string) {
	here := g.Positions[from]
	if i := slices.IndexFunc(here.Legal, func(m Move) bool { return m[0] == load && g.Positions[m.to()].Boat == to }); i >= 0 {
		return here.Legal[i].to(), ""
	}
	if i := slices.IndexFunc(here.Refused, func(r Refusal) bool { return r[0] == load && r[1] == to }); i >= 0 {
		return -1, g.Faults[here.Refused[i][2]].Reason
	}
	if unfit := g.Parties[load].Unfit; unfit != nil {
		return -1, g.Faults[*unfit].Reason
	}
	return -1, ""
}

// loads lists the parties that a player can put in the boat, a member at a time.
func (g played) loads() []int {
	index := map[string]int{}
	for i, party := range g.Parties {
		index[fmt.Sprint(party.Counts)] = i
	}
	loads := []int{index[fmt.Sprint(make(puzzle.Party, len(g.p.Groups)))]}
	for i := 0; i < len(loads); i++ {
		load := g.Parties[loads[i]]
		for group := range load.Counts {
			for _, change := range []int{1, -1} {
				next := slices.Clone(load.Counts)
				if next[group] += change; next[group] < 0 || next[group] > g.p.Groups[group].Count || change > 0 && load.Full != nil {
					continue
				}
				if k, known := index[fmt.Sprint(next)]; !known {
					g.Fatalf("%v can become %v, which has no entry", load.Counts, next)
				} else if !slices.Contains(loads, k) {
					loads = append(loads, k)
				}
			}
		}
	}
	return loads
}

func TestEveryLoadGetsTheJudgesVerdict(t *testing.T) {
	forRandomPuzzles(t, func(g played) {
		if g.Abridged {
			return
		}
		loads, n := g.loads(), g.sel.Names
		for i, here := range g.Positions {
			if here.ID != unsafeID {
				g.checkVerdicts(n, i, loads)
			}
		}
	})
}

func (g played) checkVerdicts(n *notation.Notation, from int, loads []int) {
	state := g.Positions[from].State
	for _, load := range loads {
		for _, to := range g.p.Neighbours(state.Boat) {
			c := puzzle.Crossing{From: state.Boat, To: to, Load: g.Parties[load].Counts}
			next, got := g.verdict(from, load, to)
			switch want := g.p.JudgeCrossing(state, c); {
			case want == nil && (next < 0 || !g.Positions[next].State.Equal(state.After(c))):
				g.Fatalf("%v from %v is legal, but leads to %d (%v)", c, state, next, got)
			case want != nil && want.Kind != puzzle.Absent && got != n.Reason(want):
				g.Fatalf("%v from %v: got %v, want %q", c, state, got, n.Reason(want))
			}
		}
	}
}

// checkMoves has the judge confirm each move, and checks that each hint is one
// of them, and leaves the least cost to go. So hints reach a goal from anywhere.
func (g played) checkMoves() {
	if got := g.Positions[0].ToGoal; (got != nil && g.p.InTime(*got)) != g.sel.Solvable || g.sel.Solvable && *got != g.sel.Optimum {
		g.Fatalf("the start is %v from the goal; the optimum is %v", got, g.sel.Optimum)
	}
	for i, here := range g.Positions {
		for _, m := range here.Legal {
			c := g.crossing(i, m)
			if id, _ := g.sel.Graph.Find(here.State.After(c)); !g.p.Allows(here.State, c) || int(id) != g.Positions[m.to()].ID {
				g.Fatalf("%v does not lead from %v to the class of %v", c, here.State, g.Positions[m.to()].State)
			}
		}
		switch hint := here.Hint; {
		case here.ToGoal == nil || g.p.IsGoal(here.State):
		case hint == nil || !slices.Contains(here.Legal, *hint):
			g.Fatalf("%v has the hint %v among the moves %v", here.State, hint, here.Legal)
		case g.Costs[hint.cost()]+*g.Positions[hint.to()].ToGoal != *here.ToGoal:
			g.Fatalf("the hint from %v is a detour", here.State)
		}
	}
	for at := 0; g.Positions[at].Hint != nil; at = g.Positions[at].Hint.to() {
		if here := g.Positions[at]; !here.State.After(g.crossing(at, *here.Hint)).Equal(g.Positions[here.Hint.to()].State) {
			g.Fatalf("the hints from the start rename members after %v", here.State)
		}
	}
}

func TestHintsReachTheGoalOfRandomPuzzles(t *testing.T) { forRandomPuzzles(t, played.checkMoves) }

func TestHintsReachTheGoalOnEveryKindOfPage(t *testing.T) {
	for _, c := range []struct {
		puzzle           string
		merged, abridged bool
	}{
		{"jealous-husbands", true, false},
		{"bridge", false, false},
		{"missionaries-island", false, false},
		{"jealous-husbands couples=8 boat=4", true, true},
		{"couples-island couples=6", true, true},
		{"bridge times=1..14", false, true},
		{"missionaries M=300 C=100 boat=4", false, true},
	} {
		p := testpuzzle.Load(t, c.puzzle)
		best := testpuzzle.Build(t, p, graph.Options{Symmetry: c.merged}).Plan()
		back := puzzle.Crossing{From: best[0].To, To: best[0].From, Load: best[0].Load}
		for name, opts := range map[string]diagram.Options{
			"whole": {}, "depth": {Depth: new(2)}, "optimal": {Only: diagram.OnlyOptimal},
			"plan": {Plan: puzzle.Plan{best[0], back, best[0]}, Depth: new(1)},
		} {
			if c.abridged && opts.Depth == nil && (!c.merged || testing.Short()) { // too large to draw, or slow
				continue
			}
			t.Run(c.puzzle+" "+name, func(t *testing.T) {
				g := play(t, p, c.merged, opts)
				if g.checkMoves(); g.Abridged != c.abridged {
					t.Errorf("abridged is %v", g.Abridged)
				}
			})
		}
	}
}

func TestAnAbridgedGameHasEachCrossingOfTheFigure(t *testing.T) {
	g := play(t, testpuzzle.Load(t, "jealous-husbands couples=8 boat=4"), true, diagram.Options{})
	for _, here := range g.Positions {
		if want := len(slices.Collect(g.sel.Graph.Next(graph.ID(here.ID)))); len(here.Legal) != want {
			t.Errorf("%v has %d moves, want %d", here.State, len(here.Legal), want)
		}
	}
}

func TestAPlanTooLongToHoldIsCut(t *testing.T) {
	p := testtool.Must(puzzle.Parse("long.yaml", []byte("cast: {monks: 10100}\nboat: 2")))
	if g := play(t, p, false, diagram.Options{Depth: new(3)}); !g.Plan.Cut || len(g.Plan.Moves) != 3 || len(g.Positions) != g.sel.Len() {
		t.Errorf("got %d moves and %d positions, and cut is %v", len(g.Plan.Moves), len(g.Positions), g.Plan.Cut)
	}
}

func TestTheClassicsSearchAndPlan(t *testing.T) {
	g := play(t, testpuzzle.Load(t, "missionaries"), false, diagram.Options{})
	var counts []string
	for _, s := range g.Searches {
		counts = append(counts, fmt.Sprint(s.Algorithm, " ", len(s.Steps)-1, s.Steps[len(s.Steps)-1].Generated, s.End.Cost))
	}
	if want := []string{"bfs 14 30 11", "dfs 13 28 11", "ids 136 293 11", "ucs 14 30 11"}; !slices.Equal(counts, want) {
		t.Errorf("the searches give %v, want %v", counts, want)
	}
	if moves := g.Plan.Moves; len(moves) != 11 || !g.Positions[moves[10].to()].Goal {
		t.Errorf("the plan is %v", moves)
	}
}
