package graph_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func wantLimit(t *testing.T, err error, words string) {
	t.Helper()
	var limit *puzzle.LimitError
	if !errors.As(err, &limit) || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want a limit that mentions %q", err, words)
	}
}

func TestLimitsNameTheWayOut(t *testing.T) {
	for _, c := range []struct {
		puzzle string
		opts   graph.Options
		words  string
	}{
		{"missionaries", graph.Options{MaxStates: 19}, "--max-states"},
		{"wolf-goat-cabbage", graph.Options{MaxStates: 9}, "--max-states"},
		{"jealous-husbands couples=40", graph.Options{MaxStates: 100_000}, "--symmetry"},
		{"missionaries M=2000000 C=1000000", graph.Options{}, "safe states"},
		{"missionaries n=100000 boat=100000", graph.Options{}, "boat loads"},
		{"bridge times=1..16", graph.Options{MaxWork: 1_000_000}, "--max-work"},
	} {
		t.Run(c.puzzle, func(t *testing.T) {
			_, err := graph.Build(t.Context(), testpuzzle.Load(t, c.puzzle), c.opts)
			wantLimit(t, err, c.words)
		})
	}
}

func TestAPuzzleAtTheLimitIsBuilt(t *testing.T) {
	same(t, "states", testpuzzle.Build(t, testpuzzle.Load(t, "missionaries"), graph.Options{MaxStates: 20}).States(), 20)
}

func TestLooplessStopsAtItsBound(t *testing.T) {
	var last error
	for _, last = range testpuzzle.Build(t, testpuzzle.Load(t, "missionaries n=9 boat=6"), graph.Options{MaxWork: 10_000_000}).Loopless(t.Context()) {
		continue
	}
	wantLimit(t, last, "--limit")
}

func TestTotalTimeDoesNotOverflow(t *testing.T) {
	_, err := graph.Build(t.Context(), testpuzzle.Load(t, "cast: {a: {count: 10000, time: 900000000}}\nboat: 2"), graph.Options{})
	wantLimit(t, err, "total time")
}

func TestBadArgumentsAreErrors(t *testing.T) {
	if _, err := graph.Build(t.Context(), nil, graph.Options{}); !errors.Is(err, missing.ErrPuzzle) {
		t.Errorf("with no puzzle: got %v", err)
	}
	if _, err := graph.Build(t.Context(), testpuzzle.Load(t, "bridge"), graph.Options{MaxStates: -1}); err == nil || !strings.Contains(err.Error(), "the limit on states") {
		t.Errorf("with a negative limit: got %v", err)
	}
	g := testpuzzle.Graph(t, "missionaries")
	for _, s := range []puzzle.State{{}, {At: []puzzle.Party{{3, 3}, {1, 0}}}, {At: []puzzle.Party{{4, 3}, {-1, 0}}}, {Boat: 2, At: []puzzle.Party{{3, 3}, {0, 0}}}} {
		if _, ok := g.Find(s); ok {
			t.Errorf("found %v", s)
		}
	}
}

func TestCancellingStopsASearch(t *testing.T) {
	g := testpuzzle.Graph(t, "bridge times=1..14")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.ToGoal(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCoresDoNotChangeTheResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var graphs []*graph.Graph
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		graphs = append(graphs, testpuzzle.Graph(t, "bridge times=1..16 boat=3"))
	}
	same(t, "work", graphs[0].Work(), graphs[1].Work())
	for id := range graph.ID(graphs[0].States()) {
		alone, _ := graphs[0].Distance(id)
		shared, _ := graphs[1].Distance(id)
		same(t, "distance", shared, alone)
	}
}

func TestCoresDoNotChangeACount(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	g := testpuzzle.Graph(t, "missionaries M=600 C=300 boat=30")
	alone := testtool.Must(testtool.Must(g.Optimal(t.Context())).Count(t.Context()))
	runtime.GOMAXPROCS(4)
	same(t, "plans", testtool.Must(testtool.Must(g.Optimal(t.Context())).Count(t.Context())).String(), alone.String())
}
