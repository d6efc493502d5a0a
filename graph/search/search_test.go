package search_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func searcher(t testing.TB, g *graph.Graph, opts search.Options) *search.Searcher {
	t.Helper()
	s, err := search.New(t.Context(), g, opts)
	testtool.OK(t, err)
	return s
}

func must(t testing.TB, run func(context.Context, string) (*search.Result, error), algorithm string) *search.Result {
	t.Helper()
	r, err := run(t.Context(), algorithm)
	testtool.OK(t, err)
	return r
}

func counts(r *search.Result) string {
	cost := "-"
	if r.Goal != nil {
		cost = r.Goal.G.String()
	}
	return fmt.Sprint(cost, " ", r.Expanded, " ", r.Generated)
}

func TestRightAnswers(t *testing.T) {
	for _, c := range []struct{ puzzle, heuristic, want string }{
		{"missionaries", "total / 2", "11 14 30, 11 13 28, 11 136 293, 11 14 30, 11 13 28, 11 14 30"},
		{"missionaries n=4", "total / 2", "- 11 22, - 11 22, - 69 151, - 11 22, - 11 22, - 11 22"},
		{"missionaries n=5 boat=3", "total / 3", "11 25 68, 15 21 59, 11 936 2504, 11 25 68, 11 17 49, 11 24 65"},
		{"bridge", "time", "19 25 98, 48 21 83, 19 131 588, 17 25 98, 24 9 41, 17 18 71"},
	} {
		s := searcher(t, testpuzzle.Graph(t, c.puzzle), search.Options{Heuristic: c.heuristic})
		var got []string
		for _, algorithm := range search.Algorithms() {
			got = append(got, counts(must(t, s.Run, algorithm)))
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.puzzle, got, c.want)
		}
	}
}

func classicNames(g *graph.Graph, ids ...graph.ID) string {
	var names []string
	for _, id := range ids {
		names = append(names, strings.ReplaceAll(notation.New(g.Puzzle(), notation.Options{}).Tuple(g.State(id)), ",", ""))
	}
	return strings.Join(names, " ")
}

func TestTheClassic(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries")
	var order []graph.ID
	for _, step := range must(t, searcher(t, g, search.Options{}).Trace, search.DFS).Rounds[0].Steps {
		order = append(order, step.Node.State)
	}
	if got := classicNames(g, order...); got != "33L 32R 22R 32L 31R 30R 31L 11R 22L 02R 03L 01R 11L" {
		t.Errorf("dfs expands %s", got)
	}
	for repeats, want := range map[string]int{"path": 26, "parent": 55, "none": 11877} {
		r := must(t, searcher(t, g, search.Options{Repeats: repeats}).Trace, search.BFS)
		if r.Expanded != want || r.Truncated != (repeats == "none") {
			t.Errorf("bfs with repeats %s expands %d, want %d; truncated: %v", repeats, r.Expanded, want, r.Truncated)
		}
	}
	for h, want := range map[string][2]bool{"total / 2": {true, true}, "total - 1": {true, false}, "total": {false, false}} {
		v, err := searcher(t, g, search.Options{Heuristic: h}).Verdict(t.Context())
		if err != nil || [2]bool{v.Admissible(), v.Consistent()} != want {
			t.Errorf("%s: got %+v, %v; want admissible and consistent: %v", h, v, err, want)
		}
	}
}

func TestAnEndlessSearchShowsItsLoop(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries")
	for repeats, want := range map[string]int{"none": 2, "parent": 4} {
		r := must(t, searcher(t, g, search.Options{Repeats: repeats, MaxNodes: 20_000}).Run, search.DFS)
		if r.Stopped == nil || r.Stopped.Limit != 1000 || len(r.Loop) != want+1 || r.Loop[0] != r.Loop[want] {
			t.Errorf("repeats %s: stopped by %v in the loop %s", repeats, r.Stopped, classicNames(g, r.Loop...))
		}
	}
}

func TestOrderIsRead(t *testing.T) {
	for _, c := range []struct{ puzzle, template, order, want string }{
		{"missionaries", "", "CC,MC , M,", "[[0 2] [1 1] [1 0]]"},
		{"missionaries", "", "2C; 1M 1C", "[[0 2] [1 1]]"},
		{"missionaries", "({M},{C})", "(0,2), (1, 1),(1,0)", "[[0 2] [1 1] [1 0]]"},
		{"wolf-goat-cabbage", "", "goat, FW, alone", "[[1 0 1 0] [1 1 0 0] [1 0 0 0]]"},
		{"bridge", "", "5 10, W1, 2", "[[0 0 1 1] [1 0 0 0] [0 1 0 0]]"},
		{"jealous-husbands couples=2", "", "W1,2, H1,W1", "[[0 0 1 1] [1 0 0 0] [0 0 1 0]]"},
		{"missionaries", "", "M, X", `"X" is not a load`},
		{"missionaries", "", "M C MM", `"M C MM" can never cross`},
		{"missionaries", "", "MC, CM", "MC is listed twice"},
	} {
		p, err := testpuzzle.Load(t, c.puzzle).WithNotation("", c.template)
		testtool.OK(t, err)
		s, err := search.New(t.Context(), testpuzzle.Build(t, p, graph.Options{}), search.Options{Order: c.order})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(s.First())
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.order, got, c.want)
		}
	}
}

func TestBadHeuristics(t *testing.T) {
	for _, c := range [][3]string{
		{"missionaries", "totl", "total"},
		{"missionaries", "1 / total", "at [- | MMM CCC *]"},
		{"missionaries", "total * 99999999 * 99999999", "past the limit"},
		{"jealous-husbands --symmetry", "wife[1]", "--symmetry"},
	} {
		_, err := search.New(t.Context(), testpuzzle.Graph(t, c[0]), search.Options{Heuristic: c[1]})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAWatcherSeesTheTrace(t *testing.T) {
	s := searcher(t, testpuzzle.Graph(t, "bridge"), search.Options{Heuristic: "time"})
	same := func(a, b *search.Node) bool { return a.State == b.State && a.G == b.G }
	steps := must(t, s.Trace, search.AStar).Rounds[0].Steps
	r, err := s.Watch(t.Context(), search.AStar, func(step *search.Step, _ int, frontier search.Frontier) bool {
		want := steps[0]
		if !same(step.Node, want.Node) || frontier.Len() != len(want.Frontier) || !slices.EqualFunc(frontier.First(8), want.Frontier[:8], same) {
			t.Errorf("with %d steps left, the watcher saw another step than the trace has", len(steps))
		}
		steps = steps[1:]
		return len(steps) > 6
	})
	if err != nil || !r.Truncated || r.Expanded != 12 {
		t.Errorf("got %+v, %v; want it ended after 12 steps", r, err)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := searcher(t, testpuzzle.Graph(t, "bridge"), search.Options{}).Run(ctx, search.BFS); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// heuristics pairs expressions with their values. The wild ones make A* reopen states.
var heuristics = []struct {
	text  string
	value func(total, boat int64) *big.Rat
}{
	{"total / 3", func(total, _ int64) *big.Rat { return big.NewRat(total, 3) }},
	{"total / 7 - boat / 3", func(total, boat int64) *big.Rat { return big.NewRat(3*total-7*boat, 21) }},
	{"total * 5 % 7 * 4", func(total, _ int64) *big.Rat { return big.NewRat(total*5%7*4, 1) }},
	{"9 * boat * total", func(total, boat int64) *big.Rat { return big.NewRat(9*boat*total, 1) }},
}

// randomSettings draws options, and the plain search that follows them.
func randomSettings(p *puzzle.Puzzle, random *rand.Rand) (search.Options, plain) {
	h := heuristics[random.IntN(len(heuristics))]
	opts := search.Options{Heuristic: h.text, GoalTest: search.GoalTests()[random.IntN(2)]}
	if random.IntN(3) == 0 {
		opts.Depth = new(random.IntN(7))
	}
	want := plain{p: p, onGenerate: opts.GoalTest == "generate", depth: opts.Depth, patience: 400, crossings: map[string][]puzzle.Crossing{}}
	want.h = func(s puzzle.State) *big.Rat {
		return h.value(int64(p.Astray(s).Size()), map[bool]int64{true: 1}[s.Boat == p.Boat.Start])
	}
	n := notation.New(p, notation.Options{})
	for c := range p.Candidates(p.Start()) {
		listed := slices.ContainsFunc(want.first, func(load puzzle.Party) bool { return slices.Equal(load, c.Load) })
		if !listed && c.Load.Size() > 0 && random.IntN(3) == 0 {
			want.first = slices.Insert(want.first, 0, c.Load)
			opts.Order = n.Load(c.Load) + ", " + opts.Order
		}
	}
	return opts, want
}

func TestAgreesWithAPlainSearch(t *testing.T) {
	graphs := []*graph.Graph{testpuzzle.Graph(t, "bridge"), testpuzzle.Graph(t, "bridge times=1,3,6,8,12"), testpuzzle.Graph(t, "jealous-husbands")}
	graphs = slices.Repeat(graphs, 4)
	for seed := range uint64(60) {
		for _, source := range [][]byte{randpuzzle.Source(seed), randpuzzle.Extended(seed)} {
			graphs = append(graphs, testpuzzle.Graph(t, string(source)))
		}
	}
	fates := map[search.Fate]int{}
	for i, g := range graphs {
		opts, want := randomSettings(g.Puzzle(), rand.New(rand.NewPCG(uint64(i), 0)))
		v, err := searcher(t, g, opts).Verdict(t.Context())
		if admissible, consistent := want.verdict(); err != nil || v.Admissible() != admissible || v.Consistent() != consistent {
			t.Fatalf("puzzle %d, %s: got %+v, %v; want %v and %v", i, opts.Heuristic, v, err, admissible, consistent)
		}
		for _, opts.Repeats = range search.RepeatRules() {
			s := searcher(t, g, opts)
			for _, algorithm := range search.Algorithms() {
				want := want
				if want.algorithm, want.repeats = algorithm, opts.Repeats; want.search() {
					agree(t, fmt.Sprintf("puzzle %d, %s, %+v", i, algorithm, opts), g, s, &want, fates)
				}
			}
		}
	}
	if len(fates) != int(search.Found)+1 {
		t.Errorf("some fate never came up: %v", fates)
	}
}

func agree(t *testing.T, name string, g *graph.Graph, s *search.Searcher, want *plain, fates map[search.Fate]int) {
	t.Helper()
	traced := must(t, s.Trace, want.algorithm)
	show := func(n *search.Node) string { return entry(keyOf(g.State(n.State)), n.G, s.H(n.State).Rat()) }
	var steps []string
	for _, round := range traced.Rounds {
		for _, step := range round.Steps {
			var frontier []string
			for _, n := range step.Frontier {
				frontier = append(frontier, show(n))
			}
			for _, c := range step.Children {
				fates[c.Fate]++
			}
			steps = append(steps, fmt.Sprint(show(step.Node), " ", frontier))
		}
	}
	if !slices.Equal(steps, want.steps) {
		t.Fatalf("%s: the steps are\n%s\nbut should be\n%s", name, strings.Join(steps, "\n"), strings.Join(want.steps, "\n"))
	}
	for _, r := range []*search.Result{traced, must(t, s.Run, want.algorithm)} {
		if r.Expanded != len(want.steps) || r.Generated != want.generated || r.MaxFrontier != want.longest {
			t.Fatalf("%s: got %+v; want %d expanded, %d generated, at most %d waiting", name, r, len(want.steps), want.generated, want.longest)
		}
		got, goal := r.Goal, want.goal
		for got != nil && goal != nil && show(got) == goal.String() {
			got, goal = got.Parent, goal.parent
		}
		if got != nil || goal != nil {
			t.Fatalf("%s: the plans part at %v and %v", name, got, goal)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	s := searcher(b, testpuzzle.Graph(b, "missionaries M=400 C=200 boat=4"), search.Options{Heuristic: "total / 3"})
	for _, algorithm := range []string{search.BFS, search.DFS, search.AStar} {
		b.Run(algorithm, func(b *testing.B) {
			for b.Loop() {
				must(b, s.Run, algorithm)
			}
		})
	}
}

func BenchmarkIterativeDeepening(b *testing.B) {
	for s := searcher(b, testpuzzle.Graph(b, "missionaries-island"), search.Options{}); b.Loop(); {
		must(b, s.Run, search.IDDFS)
	}
}
