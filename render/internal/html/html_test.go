package html

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/render/diagram"
	"rivercross/render/figure"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func selection(t testing.TB, p *puzzle.Puzzle, symmetry bool, opts diagram.Options) *diagram.Selection {
	g := must(graph.Build(t.Context(), p, graph.Options{Symmetry: symmetry}))
	return must(diagram.Select(t.Context(), g, opts))
}

func dataOf(t *testing.T, sel *diagram.Selection) *data {
	return must(collect(t.Context(), sel))
}

func (d *data) state(i int) puzzle.State {
	s := puzzle.State{Boat: d.Positions[i].Boat}
	for _, party := range d.Positions[i].At {
		s.At = append(s.At, d.Parties[party].Counts)
	}
	return s
}

// verdict looks a crossing up as the script does: where it leads, or why it is refused.
func (d *data) verdict(from, load, to int) (position int, because string) {
	here := d.Positions[from]
	if i := slices.IndexFunc(here.Legal, func(m move) bool { return m[0] == load && d.Positions[m[1]].Boat == to }); i >= 0 {
		return here.Legal[i][1], ""
	}
	if i := slices.IndexFunc(here.Refused, func(r refusal) bool { return r[0] == load && r[1] == to }); i >= 0 {
		return -1, d.Faults[here.Refused[i][2]].Because
	}
	return -1, d.Loads[load].Unfit
}

func forRandomPuzzles(t *testing.T, check func(*testing.T, *diagram.Selection, *data)) {
	for seed := range uint64(60) {
		p := must(puzzle.Parse("random.yaml", randpuzzle.Source(seed)))
		sel := selection(t, p, seed%2 == 0, diagram.Options{})
		t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, sel, dataOf(t, sel)) })
	}
}

func TestEveryLoadGetsTheJudgesVerdict(t *testing.T) {
	forRandomPuzzles(t, func(t *testing.T, sel *diagram.Selection, d *data) {
		for i, here := range d.Positions {
			if here.ID != unsafeID {
				checkVerdicts(t, sel.Puzzle, d, i)
			}
		}
	})
}

func checkVerdicts(t *testing.T, p *puzzle.Puzzle, d *data, from int) {
	state, names := d.state(from), notation.New(p, notation.Options{})
	for load := range d.Loads {
		for _, to := range p.Neighbours(state.Boat) {
			c := puzzle.Crossing{From: state.Boat, To: to, Load: d.Loads[load].Counts}
			next, because := d.verdict(from, load, to)
			switch f := p.JudgeCrossing(state, c); {
			case f == nil && (next < 0 || !d.state(next).Equal(state.After(c))):
				t.Fatalf("%v from %v is legal, but leads to %d (%s)", c, state, next, because)
			case f != nil && f.Kind != puzzle.Absent && because != names.Because(f):
				t.Fatalf("%v from %v: got %q, want %q", c, state, because, names.Because(f))
			}
		}
	}
}

func TestBoardingNeverLeavesTheTable(t *testing.T) {
	forRandomPuzzles(t, func(t *testing.T, sel *diagram.Selection, d *data) {
		known := map[string]bool{}
		for _, l := range d.Loads {
			known[fmt.Sprint(l.Counts)] = true
		}
		for _, l := range d.Loads {
			for group, g := range sel.Puzzle.Groups {
				for _, change := range []int{1, -1} {
					next := slices.Clone(l.Counts)
					next[group] += change
					possible := next[group] >= 0 && next[group] <= g.Count && (change < 0 || l.Full == "")
					if possible && !known[fmt.Sprint(next)] {
						t.Fatalf("%v can become %v, which has no entry", l.Counts, next)
					}
				}
			}
		}
	})
}

func TestHintsReachTheGoalAtTheLeastCost(t *testing.T) {
	forRandomPuzzles(t, func(t *testing.T, sel *diagram.Selection, d *data) {
		if got := d.Positions[0].ToGoal; (got != nil) != sel.Solvable || got != nil && *got != sel.Optimum {
			t.Fatalf("the start is %v from the goal; the optimum is %v", got, sel.Optimum)
		}
		for i, start := range d.Positions {
			var cost puzzle.Amount
			for d.Positions[i].Hint != nil {
				hint := d.Positions[i].Hint
				i, cost = hint[1], cost+d.Loads[hint[0]].Cost
			}
			if start.ToGoal != nil && (cost != *start.ToGoal || !sel.Puzzle.IsGoal(d.state(i))) {
				t.Fatalf("hints cost %v and end at %v; want a goal at %v", cost, d.state(i), *start.ToGoal)
			}
		}
	})
}

func TestTheClassicsSearchAndPlan(t *testing.T) {
	d := dataOf(t, selection(t, must(examples.Load("missionaries")), false, diagram.Options{}))
	var found []int
	for _, step := range d.Search {
		found = append(found, len(step.Joined))
	}
	if want := []int{1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 0}; !slices.Equal(found, want) {
		t.Errorf("the steps find %v, want %v", found, want)
	}
	if moves := d.Plan.Moves; len(moves) != 11 || !d.Positions[moves[10][1]].Goal {
		t.Errorf("the plan is %v", moves)
	}
}

func TestAPlanThatStopsShortSaysWhy(t *testing.T) {
	p, depth := must(examples.Load("missionaries")), 3
	faulty := puzzle.Plan{{To: 1, Load: puzzle.Party{1, 1}}, {From: 1, Load: puzzle.Party{1, 0}}, {To: 1, Load: puzzle.Party{2, 0}}}
	for _, c := range []struct {
		opts  diagram.Options
		moves int
		end   string
	}{
		{diagram.Options{Depth: &depth}, 3, "not in this figure"},
		{diagram.Options{Plan: faulty}, 2, "Crossing 3 (2 missionaries) is refused: the missionaries are outnumbered on the left bank."},
	} {
		if got := dataOf(t, selection(t, p, false, c.opts)).Plan; len(got.Moves) != c.moves || !strings.Contains(got.End, c.end) {
			t.Errorf("got %d moves and %q, want %d and %q", len(got.Moves), got.End, c.moves, c.end)
		}
	}
}

func TestTooManyLoadsAbridgeThePage(t *testing.T) {
	sel := selection(t, must(examples.Load("jealous-husbands", "couples=30", "boat=4")), true, diagram.Options{})
	d := dataOf(t, sel)
	moves := 0
	for i, here := range d.Positions {
		for _, m := range here.Legal {
			moves++
			c := puzzle.Crossing{From: here.Boat, To: d.Positions[m[1]].Boat, Load: d.Loads[m[0]].Counts}
			if id, ok := sel.Graph.Find(d.state(i).After(c)); !ok || int(id) != d.Positions[m[1]].ID {
				t.Fatalf("%v does not lead from position %d to the class of %d", c, i, m[1])
			}
		}
	}
	if edges := must(sel.CountCrossings(t.Context(), 1e6)); d.Abridged == "" || int64(moves) < 2*edges {
		t.Errorf("%d moves for %d edges; note %q", moves, edges, d.Abridged)
	}
}

func TestPastTheLimit(t *testing.T) {
	p, depth := must(examples.Load("missionaries", "M=400", "C=200", "boat=4")), 2
	var out bytes.Buffer
	err := Write(t.Context(), &out, selection(t, p, false, diagram.Options{}), figure.Options{})
	if _, isLimit := errors.AsType[*puzzle.LimitError](err); !isLimit || !errors.Is(err, diagram.ErrTooLarge) || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
	if err := Write(t.Context(), &out, selection(t, p, false, diagram.Options{Depth: &depth}), figure.Options{}); err != nil {
		t.Errorf("the way out fails: %v", err)
	}
}

func TestThePageIsSelfContainedAndRepeatable(t *testing.T) {
	var first, second strings.Builder
	for _, w := range []io.Writer{&first, &second} {
		if err := Write(t.Context(), w, selection(t, must(examples.Load("bridge")), false, diagram.Options{}), figure.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	if first.String() != second.String() {
		t.Error("two runs differ")
	}
	for _, link := range regexp.MustCompile(`(?:src="|href="|url\()(.{5})`).FindAllStringSubmatch(first.String(), -1) {
		if link[1] != "data:" && link[1][0] != '#' {
			t.Errorf("the page refers to something outside it: %s", link[0])
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, name := range []string{"missionaries", "couples-island"} {
		b.Run(name, func(b *testing.B) {
			p := must(examples.Load(name))
			for b.Loop() {
				if err := Write(b.Context(), io.Discard, selection(b, p, false, diagram.Options{}), figure.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
