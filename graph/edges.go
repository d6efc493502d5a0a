package graph

import (
	"context"
	"iter"
	"slices"
	"sync"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// Edge leads to a neighbouring state. The same edge leads back, at the same cost.
type Edge struct {
	To   ID
	Cost puzzle.Amount
}

// surroundings is the edges of one state, in memory that can be used again.
type surroundings struct {
	space.Ferry
	edges []Edge
}

var spareSurroundings = sync.Pool{New: func() any { return new(surroundings) }}

// survey finds the edges of a state, in no useful order.
func (g *Graph) survey(around *surroundings, id ID) {
	from := g.space.Locate(int(id))
	around.edges = around.edges[:0]
	for class, cost := range g.space.Costs() {
		around.Neighbours(g.space, from, class, g.space.Safe())
		for _, patch := range around.Found {
			for to := range patch.States() {
				around.edges = append(around.edges, Edge{g.id(to), cost})
			}
		}
	}
}

func (around *surroundings) sorted() []Edge {
	slices.SortFunc(around.edges, func(a, b Edge) int { return int(a.To - b.To) })
	return around.edges
}

// Edges yields the edges of a state, by rising ID of the neighbour.
func (g *Graph) Edges(id ID) iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		if !g.has(id) {
			return
		}
		around, _ := spareSurroundings.Get().(*surroundings)
		defer spareSurroundings.Put(around)
		g.survey(around, id)
		for _, e := range around.sorted() {
			if !yield(e) {
				return
			}
		}
	}
}

// CountEdges counts the edges among all safe states, reachable or not. Once
// past limit it stops, and returns some number above it.
func (g *Graph) CountEdges(ctx context.Context, limit int64) (int64, error) {
	m := g.newMeter(ctx, "counting crossings", 0)
	var ferry space.Ferry
	var ends int64
	for tile := range g.space.Tiles() {
		for from := range tile.States() {
			for class := range g.space.Costs() {
				ferry.Neighbours(g.space, from, class, g.space.Safe())
				for _, p := range ferry.Found {
					ends += int64(p.Size())
				}
			}
			if err := m.spend(ferry.TakeSteps(), 0); err != nil {
				return 0, err
			}
			if ends/2 > limit {
				return ends / 2, nil
			}
		}
	}
	return ends / 2, nil
}

// Crossing returns the crossing along an edge, as made from State(from).
func (g *Graph) Crossing(from, to ID) puzzle.Crossing { return g.Between(g.State(from), g.State(to)) }

// Between returns the crossing that leads from a state to a neighbour or, in a
// merged graph, to some member of the neighbour's class. It does not check
// that they are neighbours; if one is no state of this puzzle, there is no load.
func (g *Graph) Between(from, to puzzle.State) puzzle.Crossing {
	if !g.space.Whole(from) || !g.space.Whole(to) {
		return puzzle.Crossing{}
	}
	load := g.space.Load(from, to)
	return puzzle.Crossing{From: from.Boat, To: to.Boat, Load: load, Cost: g.puzzle.Cost(load)}
}
