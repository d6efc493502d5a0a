// Package space holds a puzzle's safe states and finds the crossings among
// them, up to 64 states at a time. Edges are computed, never stored.
//
// # From a state to a bit
//
// Take 100 missionaries and 20 cannibals, of whom 70 and 12 have crossed to
// the right bank, where the boat is.
//
// Where the boat lies is the state's dock. The cast is cut into blocks of
// interchangeable units, here the cannibals and the missionaries. A unit's kind
// says where it is: 0 for left, 1 for right. A state's digits count the units
// of each kind but 0 in each block, so ours are (12, 70).
//
// The digits are packed into fields of bits. The lowest six bits of the last
// are the cell: 70 is 1·64 + 6, so the cell is 6, and 1 spills over. All else
// is the key: five bits for the cannibals and then the spill, 12 + 1·32 = 44.
//
// The 64 cells of one key at one dock are a tile, and a set of them, a Patch, is
// one machine word. So our state is bit 6 of tile 44 at the right bank's dock.
// Safe states are numbered in the order of their docks, tiles and cells.
//
// # From a load to a move
//
// Let 2 missionaries and 1 cannibal row back, which adds (-1, -2) to the
// digits. In any tile with a cannibal to take, that adds -1 to the key and
// takes cell c to cell c-2: we arrive at key 43, cell 4. This is a move: a test
// on the key, a constant to add to it, and a map from cells to cells. Cells 0
// and 1 must borrow from the spill, so they have a second move, which adds -33.
//
// Loads that differ only in their missionaries add the same constant, and share
// one move, whose map takes a cell to several. Moves that need the same people
// share their tests in a tree, and an Expander takes patches down that tree.
// Masking what arrives with the safe cells of its tile applies all the rules.
package space

import (
	"iter"
	"math/bits"
	"slices"

	"rivercross/graph/puzzle"
)

// Space is the safe states of a puzzle, numbered from 0, and its legal loads.
// It does not change once built.
type Space struct {
	*cast
	*layout
	merged bool
	docks  []dock
	safe   []uint64 // the cells of every tile
	goals  []Patch
	tiles  int
	size   int // states

	costs             []puzzle.Amount
	forward, backward []Moves                 // for each cost
	loads             map[string][][]boarding // by loadKey; only if merged
}

// dock is the safe states that have the boat at one place.
type dock struct {
	*tileTable
	firstTile, firstID int // in the numbering of all docks' tiles and states
}

// Size is the number of safe states.
func (s *Space) Size() int { return s.size }

// Safe lists the safe cells of every tile. It must not be changed.
func (s *Space) Safe() []uint64 { return s.safe }

// Goals lists the safe goal states, by tile.
func (s *Space) Goals() []Patch { return s.goals }

// Costs lists what a crossing can cost, in rising order.
func (s *Space) Costs() []puzzle.Amount { return s.costs }

// Forward lists the moves that make crossings, for each of Costs.
func (s *Space) Forward() []Moves { return s.forward }

// Backward lists the moves that lead from where a crossing ends to where it
// began, for each of Costs.
func (s *Space) Backward() []Moves { return s.backward }

// Tiles yields every safe state, in order, a tile at a time.
func (s *Space) Tiles() iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		for dock, b := range s.docks {
			for tile, cells := range b.cells {
				if cells != 0 && !yield(Patch{cells, int32(b.firstTile + tile), int32(dock)}) {
					return
				}
			}
		}
	}
}

// Patch returns some cells of a tile.
func (s *Space) Patch(tile int32, cells uint64) Patch {
	dock := len(s.docks) - 1
	for int(tile) < s.docks[dock].firstTile {
		dock--
	}
	return Patch{cells, tile, int32(dock)}
}

// ID is the number of the first state of a patch. Those in a run of cells are consecutive.
func (s *Space) ID(p Patch) int {
	b := &s.docks[p.Dock]
	below := p.Cells&-p.Cells - 1
	return b.firstID + int(b.before[int(p.Tile)-b.firstTile]) + bits.OnesCount64(s.safe[p.Tile]&below)
}

// Locate is the inverse of ID.
func (s *Space) Locate(id int) Patch {
	dock := 0
	for id >= s.docks[dock].firstID+s.docks[dock].size {
		dock++
	}
	b := &s.docks[dock]
	rank := int32(id - b.firstID)
	after, _ := slices.BinarySearch(b.before, rank+1)
	tile := after - 1
	cell, skip := 0, int(rank-b.before[tile])
	for half := tileSize / 2; half > 0; half /= 2 {
		if below := bits.OnesCount64(b.cells[tile] >> cell & (1<<half - 1)); below <= skip {
			cell, skip = cell+half, skip-below
		}
	}
	return Patch{1 << cell, int32(b.firstTile + tile), int32(dock)}
}

// Fill overwrites state, which must have the puzzle's shape, with the first state of a patch.
func (s *Space) Fill(state *puzzle.State, p Patch) {
	b := &s.docks[p.Dock]
	at := address{key: b.key(int(p.Tile) - b.firstTile), cell: int64(lowest(p.Cells))}
	state.Boat = int(p.Dock)
	s.populate(state, func(d int) int { return int(s.digit(at, d)) })
}

// Find returns the patch of a state, or of its class, if it is safe.
func (s *Space) Find(state puzzle.State) (Patch, bool) {
	if !s.Whole(state) {
		return Patch{}, false
	}
	at := s.pack(s.digitsOf(state))
	p := s.within(state.Boat, at.key, 1<<at.cell)
	return p, p.Cells != 0
}

// within returns those of a key's cells that are safe at a dock.
func (s *Space) within(dock int, key []uint64, cells uint64) Patch {
	b := &s.docks[dock]
	tile := b.find(key)
	if tile < 0 {
		return Patch{}
	}
	return Patch{cells & b.cells[tile], int32(b.firstTile + tile), int32(dock)}
}

// Configurations counts the states without regard to where the boat is.
func (s *Space) Configurations() int {
	if !s.puzzle.Boat.NeedsRower {
		return s.docks[0].size
	}
	count := 0
	for p := range s.Tiles() {
		b := &s.docks[p.Dock]
		for earlier := range int(p.Dock) {
			p.Cells &^= s.within(earlier, b.key(int(p.Tile)-b.firstTile), p.Cells).Cells
		}
		count += p.Size()
	}
	return count
}
