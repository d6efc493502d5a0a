package space

import (
	"math/bits"
	"slices"
)

// Expander finds where crossings lead from many states. It takes up to 64
// patches down a tree of moves together. Each has a lane, which is an index in
// the arrays here and a bit in a set of lanes, so that one branch serves them
// all. The zero value is ready; one goroutine may use it at a time.
type Expander struct {
	Found []Patch // by the last call

	stepCounter
	keys     []keyWord
	cells    [Lanes]uint64
	runs     uint64       // lanes known to hold one run of cells
	covers   [Lanes]cover // of those runs, to look them up in a cellMap
	alive    []uint64     // for each depth of the tree: the lanes that passed the tests so far
	outcomes []outcome
	key      []uint64 // of one lane, for confirm
}

// Lanes is how many patches an Expander takes at once.
const Lanes = 64

// fewMoves is so small a subtree that trying its moves is quicker than ruling them out together.
const fewMoves = 3

// keyWord is one word of each lane's key, with the bits that are set in all of
// those words, and in any.
type keyWord struct {
	lanes    [Lanes]uint64
	all, any uint64
}

// outcome is the lanes that have been put to a test, and those that passed.
type outcome struct{ tried, passed uint64 }

// Claim finds the states that one of the moves leads to from the
// patches, among the cells that open lists for each tile, and removes them
// from open. A tile may be found more than once.
func (x *Expander) Claim(moves *Moves, from []Patch, open []uint64) {
	s := moves.space
	x.Found = x.Found[:0]
	x.keys = slices.Grow(x.keys[:0], s.keyWords)[:s.keyWords]
	depths := len(s.fields) + 3 // with the root, the spill, and a last move that has no test
	x.alive = slices.Grow(x.alive[:0], depths)[:depths]
	for len(from) > 0 {
		here, trees := &s.docks[from[0].Dock], moves.trees[from[0].Dock]
		n := x.fillLanes(here, from)
		if x.runs = 0; s.spill.most > 0 {
			x.findRuns(n)
		}
		x.alive[0], from = 1<<n-1, from[n:]
		x.steps += int64(n)
		for _, tree := range trees {
			x.follow(tree, &s.docks[tree.to], open)
		}
	}
}

// fillLanes gives a lane each to the leading patches that lie at this dock, and
// says how many it took.
func (x *Expander) fillLanes(here *dock, from []Patch) (n int) {
	for ; n < min(Lanes, len(from)) && from[n].Dock == from[0].Dock; n++ {
		x.cells[n] = from[n].Cells
	}
	for w := range x.keys {
		k, all, some := &x.keys[w], ^uint64(0), uint64(0)
		for lane, p := range from[:n] {
			word := here.keys[(int(p.Tile)-here.firstTile)*len(x.keys)+w]
			k.lanes[uint(lane)%Lanes], all, some = word, all&word, some|word
		}
		k.all, k.any = all, some
	}
	return n
}

// findRuns notes the lanes whose cells are consecutive. Where a tile is a
// stretch of one large count most are, and sift has a faster loop for them.
func (x *Expander) findRuns(lanes int) {
	for lane, cells := range x.cells[:lanes] {
		first, rest := coverFirstRun(cells)
		x.covers[lane] = first
		x.runs |= uint64(one(rest == 0)) << (uint(lane) % Lanes)
	}
}

// follow walks a tree of moves, skipping what no lane can do.
func (x *Expander) follow(tree *moveTree, there *dock, open []uint64) {
	x.outcomes = slices.Grow(x.outcomes[:0], len(tree.tests))[:len(tree.tests)]
	clear(x.outcomes)
	open = open[there.firstTile:]
	for next := 0; next < len(tree.moves); {
		m := &tree.moves[next]
		alive, known := x.alive[m.depth-1], &x.outcomes[m.test]
		x.steps += int64(bits.OnesCount64(alive))
		if untried := alive &^ known.tried; untried != 0 {
			known.tried, known.passed = known.tried|untried, known.passed|x.try(&tree.tests[m.test], untried)
		}
		if alive &= known.passed; m.prefix != 0 && there.slots != nil && int(m.skip)-next > fewMoves {
			alive = siftPrefixes(&x.keys[0].lanes, alive, m.settles, there.prefixes)
		}
		if alive == 0 {
			next = int(m.skip)
			continue
		}
		if x.alive[m.depth] = alive; m.from != 0 {
			x.makeMove(tree, next, alive, there, open)
		}
		next++
	}
}

// try returns those of the lanes that pass a test. Patches come in order, so
// their keys are alike, and the bits that they share often settle it.
func (x *Expander) try(t *test, set uint64) uint64 {
	k, mask, least, spread := &x.keys[t.word], t.mask, t.least, t.spread
	switch low, high := k.all&mask, k.any&mask; {
	case high < least || low > least+spread:
		return 0
	case low >= least && high <= least+spread:
		return set
	}
	var failed uint64
	for lane := bits.Len64(set) - 1; lane >= 0; lane-- {
		_, borrow := bits.Sub64(spread, k.lanes[uint(lane)%Lanes]&mask-least, 0)
		failed, _ = bits.Add64(failed, failed, borrow)
	}
	return set &^ failed
}

// makeMove makes a move in each of a set of lanes, and adds the results to Found.
func (x *Expander) makeMove(tree *moveTree, move int, set uint64, there *dock, open []uint64) {
	m := &tree.moves[move]
	for set = x.sift(m, set, there.tileTable, open); set != 0; set &= set - 1 {
		lane := firstLane(set)
		tile := there.lookUp(x.keys[0].lanes[lane] + m.delta)
		if tile < 0 {
			continue
		}
		cells := x.cells[lane]
		if !m.cells.identity && open[tile] != 0 {
			cells = m.cells.image(cells)
		}
		if cells &= open[tile]; cells == 0 || len(x.keys) > 1 && !x.confirm(tree, move, lane, there.key(tile)) {
			continue
		}
		open[tile] &^= cells
		x.Found = append(x.Found, Patch{cells, int32(there.firstTile + tile), int32(tree.to)})
	}
}

// sift drops the lanes in which a move plainly finds nothing. Most lanes are
// dropped, but unpredictably, so its loops do not branch on what they find.
// Each is a function that is not inlined, so that it has the registers to itself.
func (x *Expander) sift(m *move, set uint64, there *tileTable, open []uint64) (kept uint64) {
	keys := &x.keys[0].lanes
	if there.slots != nil {
		return siftKeys(keys, set, m.delta, there.filter)
	}
	for runs := set & x.runs; runs != 0; {
		var first, end int
		first, end, runs = FirstRun(runs)
		kept |= siftRuns(keys[first:end], x.covers[first:end], m, open) << first
	}
	return kept | siftCells(keys, &x.cells, set&^x.runs, m, open)
}

// siftKeys keeps the lanes that may lead to a tile.
//
//go:noinline
func siftKeys(keys *[Lanes]uint64, set, delta uint64, tiles filter) (kept uint64) {
	for ; set != 0; set &= set - 1 {
		kept |= set & -set & -tiles.mayHave(keys[firstLane(set)]+delta)
	}
	return kept
}

// siftPrefixes keeps the lanes that a move, or one under it, may lead to a tile.
//
//go:noinline
func siftPrefixes(keys *[Lanes]uint64, set uint64, by settles, prefixes filter) (kept uint64) {
	for ; set != 0; set &= set - 1 {
		kept |= set & -set & -prefixes.mayHave(by.prefix.of(keys[firstLane(set)]+by.adds))
	}
	return kept
}

// siftRuns keeps, of consecutive lanes that each hold one run of cells, those that lead to an open state.
//
//go:noinline
func siftRuns(keys []uint64, covers []cover, m *move, open []uint64) (kept uint64) {
	cellMap, delta, covers := m.cells, m.delta, covers[:len(keys)]
	for i := len(keys) - 1; i >= 0; i-- {
		kept = kept<<1 | uint64(one(open[keys[i]+delta]&cellMap.imageOfRun(covers[i]) != 0))
	}
	return kept
}

// siftCells keeps the lanes that lead to a tile with an open state or, if the move
// keeps the cell, to an open state.
//
//go:noinline
func siftCells(keys, cells *[Lanes]uint64, set uint64, m *move, open []uint64) (kept uint64) {
	anyCell, delta := uint64(one(m.cells.identity)-1), m.delta
	for ; set != 0; set &= set - 1 {
		lane := firstLane(set)
		kept |= set & -set & -uint64(one(open[keys[lane]+delta]&(cells[lane]|anyCell) != 0))
	}
	return kept
}

func firstLane(set uint64) uint { return uint(lowest(set)) % Lanes }

// confirm checks the rest of a long key whose fingerprint matched.
func (x *Expander) confirm(tree *moveTree, move int, lane uint, to []uint64) bool {
	x.key = x.key[:0]
	for w := range x.keys {
		x.key = append(x.key, x.keys[w].lanes[lane])
	}
	return tree.leads(move, x.key, to)
}
