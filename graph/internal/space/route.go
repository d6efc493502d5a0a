package space

import "slices"

// test asks whether a field of a key lies in a range. The zero test passes.
type test struct {
	mask, least, spread uint64 // shifted into place
	word                int32
}

func (f *field) between(least, most int64) test {
	return test{
		mask:  (1<<f.width() - 1) << f.shift,
		least: uint64(least) << f.shift, spread: uint64(most-least) << f.shift,
		word: int32(f.word),
	}
}

// move is a node in a tree of loads, flattened in prefix order. It stands for
// all the loads that change a key in one way, whatever they do to the cell.
type move struct {
	test            // whether a tile has those whom this and the moves under it take
	skip  int32     // the first move that is not under this one
	cells *relation // nil if it only groups other moves
	delta uint64    // what it adds to a key's first word
}

// route holds the moves of one cost from one place to another.
type route struct {
	to     int
	moves  []move
	deltas []uint64 // for long keys: each move's whole difference
	open   []int    // while building: the moves that may still get children
}

// add appends a move, sharing what tests it can with the one before.
func (r *route) add(tests []test, delta []uint64, cells *relation) {
	shared := 0
	for shared < min(len(tests), len(r.open)) && r.moves[r.open[shared]].test == tests[shared] {
		shared++
	}
	r.open = r.open[:shared]
	if tests = tests[shared:]; len(tests) == 0 {
		tests = []test{{}}
	}
	for _, t := range tests {
		r.open = append(r.open, len(r.moves))
		r.moves = append(r.moves, move{test: t})
		if len(delta) > 1 {
			r.deltas = append(r.deltas, delta...)
		}
	}
	last := &r.moves[len(r.moves)-1]
	last.cells, last.delta = cells, delta[0]
	for _, i := range r.open {
		r.moves[i].skip = int32(len(r.moves))
	}
}

// Cross appends the states that one crossing of the given class leads to from
// a patch, keeping to the cells that among lists for each tile. A tile may be
// appended more than once. It also returns how many steps of work it took.
//
// Every edge of the graph comes from this function.
func (s *Space) Cross(found []Patch, from Patch, class int, among []uint64) ([]Patch, int) {
	here := &s.banks[from.Place]
	key := here.key(int(from.Tile) - here.firstTile)
	routes := here.routes[class]
	steps := 1
	for i := range routes {
		r := &routes[i]
		there := &s.banks[r.to]
		wanted := among[there.firstTile:]
		var imageOf *relation
		var image uint64
		for next := 0; next < len(r.moves); steps++ {
			m := &r.moves[next]
			if key[m.word]&m.mask-m.least > m.spread {
				next = int(m.skip)
				continue
			}
			next++
			if m.cells == nil {
				continue
			}
			_, tile := there.probe(key[0] + m.delta)
			if tile < 0 || wanted[tile] == 0 {
				continue
			}
			if m.cells != imageOf {
				imageOf, image = m.cells, m.cells.image(from.Cells)
			}
			if cells := image & wanted[tile]; cells != 0 && (len(key) == 1 || r.leads(next-1, key, there.key(tile))) {
				found = append(found, Patch{Cells: cells, Tile: int32(there.firstTile + tile), Place: int32(r.to)})
			}
		}
	}
	return found, steps
}

// leads confirms a match of fingerprints.
func (r *route) leads(move int, from, to []uint64) bool {
	delta := r.deltas[move*len(from):]
	for w := range from {
		if from[w]+delta[w] != to[w] {
			return false
		}
	}
	return true
}

// Neighbours is Cross from a single state, with each neighbour appended once.
func (s *Space) Neighbours(found []Patch, from Patch, class int, among []uint64) ([]Patch, int) {
	start := len(found)
	found, steps := s.Cross(found, from, class, among)
	if s.merged { // different loads may lead to the same class
		found = found[:start+len(Tidy(found[start:]))]
	}
	return found, steps
}

// Tidy sorts patches by tile and joins those of one tile, in place.
func Tidy(patches []Patch) []Patch {
	slices.SortFunc(patches, func(a, b Patch) int { return int(a.Tile - b.Tile) })
	joined := patches[:0]
	for _, patch := range patches {
		if n := len(joined); n > 0 && joined[n-1].Tile == patch.Tile {
			joined[n-1].Cells |= patch.Cells
		} else {
			joined = append(joined, patch)
		}
	}
	return joined
}
