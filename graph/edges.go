package graph

import (
	"context"
	"iter"
	"slices"
	"sync"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// Edge is a legal crossing from one state to another.
type Edge struct {
	From, To ID
	Cost     puzzle.Amount
}

// Out yields the edges that leave a state, by rising To.
func (g *Graph) Out(id ID) iter.Seq[Edge] { return g.edges(id, (*edgeFinder).out) }

// In yields the edges that enter a state, by rising From.
func (g *Graph) In(id ID) iter.Seq[Edge] { return g.edges(id, (*edgeFinder).in) }

// CheapestIn yields those of In with which a cheapest path from the start ends.
func (g *Graph) CheapestIn(id ID) iter.Seq[Edge] {
	return g.edges(id, func(f *edgeFinder, g *Graph, id ID) []Edge {
		return slices.DeleteFunc(f.in(g, id), func(e Edge) bool { return !g.isCheapest(e) })
	})
}

// Next yields the states that Out leads to.
func (g *Graph) Next(id ID) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for e := range g.Out(id) {
			if !yield(e.To) {
				return
			}
		}
	}
}

// isCheapest reports whether a cheapest path from the start to e.To ends with e.
func (g *Graph) isCheapest(e Edge) bool {
	near, reached := g.Distance(e.From)
	far, _ := g.Distance(e.To)
	return reached && near+e.Cost == far
}

var spareFinders = sync.Pool{New: func() any { return new(edgeFinder) }}

func (g *Graph) edges(id ID, find func(*edgeFinder, *Graph, ID) []Edge) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		if !g.has(id) {
			return
		}
		finder, _ := spareFinders.Get().(*edgeFinder)
		defer spareFinders.Put(finder)
		for _, e := range sortEdges(find(finder, g, id)) {
			if !yield(e) {
				return
			}
		}
	}
}

// edgeFinder lists the edges of one state at a time, in no useful order. Each
// list is valid until the next is asked for.
type edgeFinder struct {
	space.Walker
	edges []Edge
}

func (f *edgeFinder) out(g *Graph, id ID) []Edge { return f.follow(g, id, g.space.Forward()) }

func (f *edgeFinder) in(g *Graph, id ID) []Edge {
	edges := f.follow(g, id, g.space.Backward())
	for i := range edges {
		edges[i].From, edges[i].To = edges[i].To, id
	}
	return edges
}

func (f *edgeFinder) follow(g *Graph, id ID, moves space.Direction) []Edge {
	f.edges = f.edges[:0]
	for _, arrival := range f.Leave(moves.All, g.space.Locate(int(id)), nil) {
		for to := range arrival.States() {
			f.edges = append(f.edges, Edge{id, g.id(to), arrival.Cost})
		}
	}
	return f.edges
}

// sortEdges orders edges that share one end by the other.
func sortEdges(edges []Edge) []Edge {
	slices.SortFunc(edges, func(a, b Edge) int { return int(a.From - b.From + a.To - b.To) })
	return edges
}

// CountEdges counts the edges among all safe states, reachable or not. Unless
// the graph is Directed, a crossing and its way back are one edge. Once past
// limit it stops, and returns some number above it.
func (g *Graph) CountEdges(ctx context.Context, limit int64) (int64, error) {
	m, moves := g.newMeter(ctx, "counting crossings", 0), g.space.Forward().All
	var walker space.Walker
	var crossings int64
	perEdge := int64(2)
	if g.Directed() {
		perEdge = 1
	}
	for tile := range g.space.Tiles() {
		for from := range tile.States() {
			for _, arrival := range walker.Leave(moves, from, nil) {
				crossings += int64(arrival.Size())
			}
			if err := m.spend(walker.TakeSteps(), 0); err != nil {
				return 0, err
			}
			if crossings/perEdge > limit {
				return crossings / perEdge, nil
			}
		}
	}
	return crossings / perEdge, nil
}

// Crossing returns the crossing along an edge, as made from State(from).
func (g *Graph) Crossing(from, to ID) puzzle.Crossing { return g.Between(g.State(from), g.State(to)) }

// Between returns the crossing that leads from a state to a neighbour or, in a
// merged graph, to some member of the neighbour's class. It does not check
// that they are neighbours; if one is no state of this puzzle, there is no load.
func (g *Graph) Between(from, to puzzle.State) puzzle.Crossing {
	if !g.puzzle.Fits(from) || !g.puzzle.Fits(to) {
		return puzzle.Crossing{}
	}
	load := g.space.Load(from, to)
	return puzzle.Crossing{From: from.Boat, To: to.Boat, Load: load, Cost: g.puzzle.Cost(load, from.Memory)}
}
