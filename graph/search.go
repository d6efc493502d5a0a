package graph

import (
	"context"
	"math"
	"slices"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// search labels every state with its distance from the nearest of the given ones.
//
// It is Dijkstra's algorithm for a few distinct costs, and plain breadth-first
// search for one. Layers are settled in order of distance, so each cost needs
// no heap, only a cursor on the first layer that it has not yet left.
func (g *Graph) search(ctx context.Context, stage string, moves []space.Moves, from []space.Patch) (*Distances, error) {
	costs := g.space.Costs()
	labels := newDistances(g.space)
	wave := g.newWave(g.newMeter(ctx, stage, int64(g.States())*int64(len(costs))))
	pending := queue{moves: moves, cursors: make([]int, len(costs))}
	var fronts []front
	next := layer{patches: slices.Clone(from)}
	for {
		if len(next.patches) > 0 {
			if len(costs) > 0 && next.distance > math.MaxInt64-2*costs[len(costs)-1] {
				return nil, &puzzle.LimitError{What: "units of total time", Limit: int64(math.MaxInt64 / puzzle.One), WayOut: "give the times in a larger unit"}
			}
			labels.add(next)
			wave.close(next.patches)
			pending.layers, next.patches = append(pending.layers, next), nil
		}
		next.patches = pending.recycle(next.patches)
		if next.distance, fronts = pending.pop(fronts[:0]); len(fronts) == 0 {
			labels.work = wave.meter.spent
			return labels, nil
		}
		if err := wave.meter.spend(int64(len(costs)/4), 0); err != nil { // for pop
			return nil, err
		}
		var err error
		if next.patches, err = wave.advance(next.patches, fronts...); err != nil {
			return nil, err
		}
	}
}

// layer is the states at one distance.
type layer struct {
	distance puzzle.Amount
	patches  []space.Patch
}

// queue holds the settled layers that some cost has not yet left.
type queue struct {
	moves   []space.Moves // for each cost
	cursors []int         // for each cost, an index in layers
	layers  []layer
	dropped int // layers at the head that every cost has left
}

// pop returns the least distance that a further crossing can reach, and
// appends the fronts that reach it: none when the search is over.
func (q *queue) pop(fronts []front) (puzzle.Amount, []front) {
	least := puzzle.Amount(math.MaxInt64)
	for i, at := range q.cursors {
		if at == len(q.layers) {
			continue
		}
		distance := q.layers[at].distance + q.moves[i].Cost
		if distance < least {
			least, fronts = distance, fronts[:0]
		}
		if distance == least {
			fronts = append(fronts, front{&q.moves[i], q.layers[at].patches})
		}
	}
	for i, left := 0, fronts; len(left) > 0; i++ {
		if left[0].moves == &q.moves[i] {
			q.cursors[i]++
			left = left[1:]
		}
	}
	return least, fronts
}

// recycle drops the layers that even the largest cost has left, and returns
// an empty slice to fill: spare, or one of theirs.
func (q *queue) recycle(spare []space.Patch) []space.Patch {
	for ; len(q.cursors) > 0 && q.dropped < q.cursors[len(q.cursors)-1]; q.dropped++ {
		spare, q.layers[q.dropped].patches = q.layers[q.dropped].patches, nil
	}
	if q.dropped > 64+len(q.layers)/2 {
		q.layers = slices.Delete(q.layers, 0, q.dropped)
		for i := range q.cursors {
			q.cursors[i] -= q.dropped
		}
		q.dropped = 0
	}
	return spare[:0]
}
