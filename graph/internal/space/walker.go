package space

import (
	"cmp"

	"rivercross/graph/puzzle"
)

// Walker takes one patch down a tree of moves, which is quicker than an
// Expander while patches are few. The zero value is ready; one goroutine may
// use it at a time.
type Walker struct {
	stepCounter
	arrivals []Arrival
}

// Arrival is states that crossings of one cost lead to.
type Arrival struct {
	Patch
	Cost puzzle.Amount
}

type stepCounter struct{ steps int64 }

// TakeSteps returns the work done since it was last called.
func (c *stepCounter) TakeSteps() (steps int64) {
	steps, c.steps = c.steps, 0
	return steps
}

// Leave lists where the moves lead from a patch, among the cells listed for each
// tile, or among all safe states if that is nil. From a single state, it finds
// each neighbour once. The list is valid until the next call.
func (w *Walker) Leave(moves *Moves, from Patch, among []uint64) []Arrival {
	s := moves.space
	here := &s.docks[from.Dock]
	tile := int(from.Tile) - here.firstTile
	key := here.key(tile)
	w.arrivals = w.arrivals[:0]
	for _, tree := range moves.trees[from.Dock] {
		there := &s.docks[tree.to]
		if among == nil {
			w.follow(tree, tile, key, from.Cells, there, there.cells)
		} else {
			w.follow(tree, tile, key, from.Cells, there, among[there.firstTile:])
		}
	}
	if s.merged { // different loads may lead to the same class
		w.arrivals = SortAndJoin(w.arrivals, compareArrivals, func(a, b *Arrival) { a.Cells |= b.Cells })
	}
	return w.arrivals
}

// follow walks a tree of moves, skipping those whose tests the key fails.
func (w *Walker) follow(tree *moveTree, from int, key []uint64, cells uint64, there *dock, among []uint64) {
	firstRun, otherRuns := coverFirstRun(cells)
	steps := int64(1)
	for next := 0; next < len(tree.moves); next++ {
		m := &tree.moves[next]
		if steps++; !tree.tests[m.test].passes(key) {
			next = int(m.skip) - 1
			continue
		}
		if cells&m.from == 0 {
			continue
		}
		word, tile := key[0]+m.delta, from+int(m.delta) // along a strip, tiles are as far apart as keys
		if !there.isInStrip(tile, word) {
			if tile = there.lookUp(word); tile < 0 {
				continue
			}
		}
		image := m.cells.imageOfRun(firstRun)
		if otherRuns != 0 && among[tile] != 0 {
			image |= m.cells.image(otherRuns)
		}
		if image &= among[tile]; image != 0 && (len(key) == 1 || tree.leads(next, key, there.key(tile))) {
			w.arrivals = append(w.arrivals, Arrival{Patch{image, int32(there.firstTile + tile), int32(tree.to)}, m.cost})
		}
	}
	w.steps += steps
}

func compareArrivals(a, b Arrival) int {
	return cmp.Or(int(a.Tile-b.Tile), cmp.Compare(a.Cost, b.Cost))
}
