package graphviz

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/scene"
)

// randomGraph has edges that span ranks, stay in one or run backward, and
// often several parts.
func randomGraph(seed uint64, engine string) Graph {
	r := rand.New(rand.NewPCG(seed, 1))
	g := Graph{Engine: engine, Ranked: true, Down: seed%2 == 1, NodeGap: 8}
	for range 14 {
		g.Nodes = append(g.Nodes, Node{Width: 30 + 20*r.Float64(), Height: 20, Rank: 2 + r.IntN(5)})
	}
	for _, pair := range r.Perm(14 * 14)[:28] {
		if from, to := pair/14, pair%14; from < to {
			g.Edges = append(g.Edges, Edge{From: from, To: to})
		}
	}
	return g
}

func layout(t testing.TB, g Graph) *Result {
	t.Helper()
	result, err := Layout(t.Context(), g)
	if err != nil {
		t.Fatalf("%v\n%s", err, g.source(byVoronoi))
	}
	return result
}

func box(g Graph, r *Result, i int) scene.Rect {
	return scene.Around(r.Nodes[i], g.Nodes[i].Width, g.Nodes[i].Height)
}

func TestBoxesStayApartAndEdgesJoinThem(t *testing.T) {
	for _, engine := range Engines() {
		for seed := range uint64(12) {
			t.Run(fmt.Sprint(engine, seed), func(t *testing.T) { checkLayout(t, randomGraph(seed, engine)) })
		}
	}
}

func checkLayout(t *testing.T, g Graph) {
	r := layout(t, g)
	for i := range g.Nodes {
		if !scene.XYWH(0, 0, r.Width, r.Height).Grow(1).Contains(box(g, r, i)) {
			t.Errorf("node %d is off the page", i)
		}
		for j := range i {
			if box(g, r, i).Overlaps(box(g, r, j)) {
				t.Errorf("nodes %d and %d overlap", i, j)
			}
		}
	}
	touches := func(p scene.Point, node int) bool { return box(g, r, node).Grow(2).Contains(scene.Around(p, 0, 0)) }
	for i, e := range g.Edges {
		if spline := r.Splines[i]; !touches(spline[0], e.From) || !touches(spline[len(spline)-1], e.To) {
			t.Errorf("edge %d does not run from %d to %d", i, e.From, e.To)
		}
	}
}

func TestRanksAreKept(t *testing.T) {
	for seed := range uint64(40) {
		g := randomGraph(seed, "dot")
		r := layout(t, g)
		for i, m := range g.Nodes {
			for j, n := range g.Nodes {
				ahead := r.Nodes[i].X - r.Nodes[j].X
				if g.Down {
					ahead = r.Nodes[i].Y - r.Nodes[j].Y
				}
				if m.Rank == n.Rank && math.Abs(ahead) > 0.1 || m.Rank > n.Rank && ahead < 20 {
					t.Fatalf("seed %d: rank %d is %g ahead of rank %d", seed, m.Rank, ahead, n.Rank)
				}
			}
		}
	}
}

func TestBoxesInOneLine(t *testing.T) {
	for _, engine := range Engines() {
		for n := 2; n < 12; n++ {
			g := chain(n)
			g.Engine, g.NodeGap = engine, 16
			for i := range g.Nodes {
				g.Nodes[i].Width, g.Nodes[i].Height = 63+float64(6*(i/6)), 29
			}
			t.Run(fmt.Sprint(engine, n), func(t *testing.T) { checkLayout(t, g) })
		}
	}
}

func chain(n int) Graph {
	g := Graph{Ranked: true, Nodes: make([]Node, n)}
	for i := range n {
		g.Nodes[i] = Node{Width: 10, Height: 10, Rank: i}
		if i > 0 {
			g.Edges = append(g.Edges, Edge{From: i - 1, To: i})
		}
	}
	return g
}

func TestLongestChainFitsTheStack(t *testing.T) {
	r := layout(t, chain(maxDotWork/2))
	if first, last := r.Nodes[0], r.Nodes[len(r.Nodes)-1]; first.Y != last.Y || last.X < r.Width-20 {
		t.Errorf("the chain runs from %v to %v", first, last)
	}
}

func TestLayoutLeavesNoTrace(t *testing.T) {
	before := saveMemory()
	for _, engine := range Engines() {
		source := randomGraph(1, engine).source(byVoronoi)
		first, err := run(t.Context(), engine, source)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = run(t.Context(), "dot", chain(150).source(byVoronoi)) // grows the memory
		_, _ = run(t.Context(), "dot", []byte("digraph { a -> "))
		if again, _ := run(t.Context(), engine, source); again != first {
			t.Errorf("%s gave\n%s\nand then\n%s", engine, first, again)
		}
	}
	after := saveMemory()
	if !bytes.Equal(before.memory, after.memory) || before.stackPointer != after.stackPointer {
		t.Errorf("memory changed, from %d to %d bytes", len(before.memory), len(after.memory))
	}
}

func TestConcurrentLayouts(t *testing.T) {
	var calls sync.WaitGroup
	results := make([]*Result, 8)
	for i := range results {
		calls.Go(func() { results[i], _ = Layout(t.Context(), randomGraph(uint64(100+i), "dot")) })
	}
	calls.Wait()
	for i, got := range results {
		g := randomGraph(uint64(100+i), "dot")
		plain, _ := run(t.Context(), "dot", g.source(byVoronoi))
		if want, err := readPlain(plain, g); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("layout %d differs when made alone (error %v)", i, err)
		}
	}
}

func TestCancelledCallLeavesTheQueue(t *testing.T) {
	turn <- struct{}{}
	defer func() { <-turn }()
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := Layout(ctx, chain(7)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, engine := range Engines() {
		g := chain(maxDotWork)
		g.Engine = engine
		var limit *puzzle.LimitError
		if _, err := Layout(t.Context(), g); !errors.As(err, &limit) || Fits(g) {
			t.Errorf("%s took a huge graph: %v", engine, err)
		}
	}
	long := chain(200)
	long.Ranked = false
	for i := range 100 {
		long.Edges = append(long.Edges, Edge{From: i, To: i + 100})
	}
	for want, g := range map[string]Graph{
		"states and crossings": long,
		"unknown layout":       {Engine: "osage"},
		"edge from 0 to 1":     {Nodes: make([]Node, 1), Edges: []Edge{{To: 1}}},
		"a box of NaN":         {Nodes: []Node{{Width: math.NaN()}}},
	} {
		if _, err := Layout(t.Context(), g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := readPlain("graph 1 2 2\nnode 0 1 1\nstop\n", chain(2)); err == nil || !strings.Contains(err.Error(), "it placed 1 of 3") {
		t.Errorf("an incomplete answer: got %v", err)
	}
}

func BenchmarkDot(b *testing.B) {
	source := randomGraph(1, "dot").source(byVoronoi)
	for b.Loop() {
		if _, err := run(b.Context(), "dot", source); err != nil {
			b.Fatal(err)
		}
	}
}
