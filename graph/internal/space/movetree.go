package space

import "rivercross/graph/puzzle"

// test asks whether a field of a key lies in a range. The zero test passes.
type test struct {
	mask, least, spread uint64 // shifted into place
	word                int
}

func (t *test) passes(key []uint64) bool { return key[t.word]&t.mask-t.least <= t.spread }

func (f *field) between(least, most int64) test {
	return test{
		mask:  (1<<f.width() - 1) << f.shift,
		least: uint64(least) << f.shift, spread: uint64(most-least) << f.shift,
		word: f.word,
	}
}

// move is a node in a tree of loads, flattened in prefix order. It stands for
// all the loads that change a key in one way, whatever they do to the cell.
type move struct {
	test  int32 // index in tests: a tile must pass it for this move, and for all under it
	depth int32 // from 1
	skip  int32 // the first move that is not under this one
	action
	settles
}

// settles is what a move and all under it have in common: they add the same to a prefix of the key.
type settles struct {
	prefix prefix
	adds   uint64
}

// branch is one step down a tree.
type branch struct {
	test
	settles
}

// action is what a move does.
type action struct {
	from  uint64 // the cells that it can leave; none if it only groups other moves
	cells *cellMap
	delta uint64 // what it adds to a key's first word
	cost  puzzle.Amount
}

// moveTree holds moves from one dock to another.
type moveTree struct {
	to     int // a dock
	moves  []move
	tests  []test
	deltas []uint64 // for long keys: each move's whole difference

	// While building:
	open   []int // the moves that may still get children
	testAt map[test]int32
}

// leads reports whether a move takes one long key to another.
func (tree *moveTree) leads(move int, from, to []uint64) bool {
	for w, delta := range tree.deltas[move*len(from):][:len(from)] {
		if from[w]+delta != to[w] {
			return false
		}
	}
	return true
}

// add appends a move at the end of a path, sharing what it can of that with the one before.
func (tree *moveTree) add(path []branch, delta []uint64, does action) {
	shared := 0
	for ; shared < min(len(path), len(tree.open)); shared++ {
		if m := &tree.moves[tree.open[shared]]; path[shared] != (branch{tree.tests[m.test], m.settles}) {
			break
		}
	}
	tree.open = tree.open[:shared]
	if path = path[shared:]; len(path) == 0 {
		path = []branch{{}}
	}
	for _, b := range path {
		if _, ok := tree.testAt[b.test]; !ok {
			tree.testAt[b.test], tree.tests = int32(len(tree.tests)), append(tree.tests, b.test)
		}
		tree.open = append(tree.open, len(tree.moves))
		tree.moves = append(tree.moves, move{test: tree.testAt[b.test], depth: int32(len(tree.open)), settles: b.settles})
		if len(delta) > 1 {
			tree.deltas = append(tree.deltas, delta...)
		}
	}
	tree.moves[len(tree.moves)-1].action = does
	for _, i := range tree.open {
		tree.moves[i].skip = int32(len(tree.moves))
	}
}
