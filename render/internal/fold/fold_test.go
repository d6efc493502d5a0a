package fold

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
)

// randomGraph has a spine, and side nodes with edges that also stay inside a
// column or pass one.
func randomGraph(r *rand.Rand) Graph {
	var g Graph
	length := 3 + r.IntN(10)
	for column := range length {
		g.Columns, g.Spine = append(g.Columns, column), append(g.Spine, column)
		if column > 0 {
			g.Edges = append(g.Edges, Edge{column - 1, column, 50})
		}
	}
	for node := length; node < 3*length; node++ {
		column := 1 + r.IntN(length-1)
		g.Columns, g.Edges = append(g.Columns, column), append(g.Edges, Edge{column - 1, node, 1})
		if other := r.IntN(node); other != column-1 && math.Abs(float64(g.Columns[other]-column)) < 3 {
			g.Edges = append(g.Edges, Edge{node, other, 1})
		}
	}
	return g
}

func TestEveryFoldingKeepsBoxesClear(t *testing.T) {
	for seed := range uint64(12) {
		g := randomGraph(rand.New(rand.NewPCG(seed, 0)))
		chains, err := Order(t.Context(), []Graph{g})
		if err != nil {
			t.Fatal(err)
		}
		cells := slices.Repeat([]Cell{{Size: scene.Pt(60, 28)}}, len(g.Columns))
		for i, chain := range []*Chain{chains[0], chains[0].Hung(), chains[0].Flipped()} {
			for _, folding := range chain.Foldings(4, 20) {
				spec := Spec{Folding: folding, Down: (seed+uint64(i))%2 == 0, Cells: cells, Gap: 20, LaneGap: 5, RowGap: 24, Turn: 14, Track: 3.5}
				if fault := firstFault(g, chain.Lay(spec)); fault != "" {
					t.Errorf("seed %d, chain %d, %+v: %s", seed, i, folding, fault)
				}
			}
		}
	}
}

func firstFault(g Graph, laid Laid) string {
	for i, box := range laid.Boxes {
		if slices.ContainsFunc(laid.Boxes[:i], box.Overlaps) {
			return "boxes overlap"
		}
	}
	for i, route := range laid.Routes {
		from, to := laid.Boxes[g.Edges[i].From].Grow(1e-6), laid.Boxes[g.Edges[i].To].Grow(1e-6)
		if last := route[len(route)-1]; !from.Contains(scene.Around(route[0], 0, 0)) || !to.Contains(scene.Around(last, 0, 0)) {
			return "an edge does not join its boxes"
		}
		for j, point := range route[1:] {
			if slices.ContainsFunc(laid.Boxes, func(box scene.Rect) bool { return room.Crosses(route[j], point, box.Grow(-1e-6)) }) {
				return "an edge enters a box"
			}
		}
	}
	return ""
}
