package graph

import (
	"context"
	"math"
	"slices"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// never is the distance of a state that nothing leads to.
const never = puzzle.Amount(math.MaxInt64)

// costsPerStep is how many costs the queue looks at in the time of one step.
const costsPerStep = 4

// layer is the states at one distance.
type layer struct {
	distance puzzle.Amount
	patches  []space.Patch
}

// search labels every state with its distance from the nearest of the given ones.
//
// It is Dijkstra's algorithm by layers, and plain breadth-first search if there
// is one cost. A settled layer waits in a queue, and is left a cost at a time
// as the search gets that far. One that is too small to repay that is left at
// once, and makes offers to its neighbours.
func (g *Graph) search(ctx context.Context, stage string, moves space.Direction, from []space.Patch) (*Distances, error) {
	costs := g.space.Costs()
	labels := newDistances(g.space)
	wave := g.newWave(g.newMeter(ctx, stage, int64(g.States())*int64(len(costs))), labels.levels)
	pending := queue{moves: moves.ByCost, cursors: make([]int, len(costs)), least: never}
	offers := offers{wave: wave, moves: moves.All}
	next := layer{patches: slices.Clone(from)}
	for _, p := range from {
		wave.close(p)
	}
	for {
		var err error
		switch labels.add(next); {
		case len(next.patches) == 0 || len(costs) == 0:
		case next.distance > never-2*costs[len(costs)-1]:
			err = &puzzle.LimitError{What: "units of total time", Limit: int64(never / puzzle.One), WayOut: "give the times in a larger unit"}
		case g.outnumberedByCosts(next.patches):
			err = offers.makeFrom(next)
		default:
			next.patches = pending.push(next)
		}
		next = layer{min(pending.least, offers.least()), next.patches[:0]}
		switch {
		case err != nil:
		case next.distance == never:
			labels.work = wave.meter.spent
			return labels, nil
		case next.distance == pending.least:
			wave.meter.spent += int64(len(costs) / costsPerStep)
			next.patches, err = wave.advance(next.patches, pending.pop()...)
		}
		if err != nil {
			return nil, err
		}
		if next.distance == offers.least() {
			next.patches = offers.accept(next.patches)
		}
	}
}

// outnumberedByCosts reports whether some states are so few that it is quicker
// to follow each one's edges than to move them all for each cost in turn.
func (g *Graph) outnumberedByCosts(patches []space.Patch) bool {
	room := len(g.space.Costs()) / costsPerStep
	for i := 0; i < len(patches) && room >= 0; i++ {
		room -= patches[i].Size()
	}
	return room >= 0
}

// queue holds the settled layers that some cost has not yet left. They come in
// order of distance, so each cost needs no heap, only a cursor.
type queue struct {
	moves   []space.Moves // for each cost
	cursors []int         // for each cost, the first of layers that it has not left
	layers  []layer
	dropped int           // layers at the head that every cost has left
	least   puzzle.Amount // the least distance that a crossing from them reaches
	fronts  []front
}

// push adds a layer and drops those that are done with. It returns memory to reuse.
func (q *queue) push(l layer) (spare []space.Patch) {
	for ; q.dropped < q.cursors[len(q.cursors)-1]; q.dropped++ {
		spare, q.layers[q.dropped].patches = q.layers[q.dropped].patches, nil
	}
	const worthMoving = 64
	if q.dropped > worthMoving+len(q.layers)/2 {
		q.layers = slices.Delete(q.layers, 0, q.dropped)
		for i := range q.cursors {
			q.cursors[i] -= q.dropped
		}
		q.dropped = 0
	}
	q.layers, q.least = append(q.layers, l), min(q.least, l.distance+q.moves[0].Cost)
	return spare
}

// pop returns the fronts that reach the least distance, valid until the next call.
func (q *queue) pop() []front {
	now := q.least
	q.fronts, q.least = q.fronts[:0], never
	for i, at := range q.cursors {
		moves := &q.moves[i]
		if at < len(q.layers) && q.layers[at].distance+moves.Cost == now {
			q.fronts = append(q.fronts, front{moves, q.layers[at].patches})
			at++
			q.cursors[i] = at
		}
		if at < len(q.layers) {
			q.least = min(q.least, q.layers[at].distance+moves.Cost)
		}
	}
	return q.fronts
}
