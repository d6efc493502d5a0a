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
// share their tests in a tree, and a Walker takes a patch down that tree, or an
// Expander many at once. Masking what arrives with the safe cells of its tile
// applies all the rules. Where those leave few tiles, the Expander skips a whole
// branch once the first fields of the key that it leads to are those of no tile.
//
// # Memory
//
// A member's memory is part of its kind, and the puzzle's is part of the dock.
// A load knows both, so the next values are worked out when loads are listed,
// and a move still adds a constant.
package space

import (
	"iter"
	"math/bits"

	"rivercross/graph/puzzle"
)

// Space is the safe states of a puzzle, numbered from 0, and its legal loads.
// It does not change once built.
type Space struct {
	*cast
	*layout
	merged bool
	docks  []dock
	tiles  int
	goals  []Patch
	size   int // states

	loadCount int64
	costs     []puzzle.Amount
	forward   Direction
	backward  func() Direction
	loads     map[string][][]boarding // by loadKey; only if merged
}

// Size is the number of safe states.
func (s *Space) Size() int { return s.size }

// Merged reports whether some states stand for classes of several.
func (s *Space) Merged() bool { return s.merged }

// TileCount is the number of tiles, some of which may be empty.
func (s *Space) TileCount() int { return s.tiles }

// SafeCells returns a new list of the safe cells of every tile.
func (s *Space) SafeCells() []uint64 {
	cells := make([]uint64, 0, s.tiles)
	for _, d := range s.docks {
		cells = append(cells, d.cells...)
	}
	return cells
}

// Goals lists the safe goal states, by tile.
func (s *Space) Goals() []Patch { return s.goals }

// Costs lists what a crossing can cost, in rising order.
func (s *Space) Costs() []puzzle.Amount { return s.costs }

// MostEdges is at least the number of edges that leave or enter any one state.
func (s *Space) MostEdges() int { return int(s.loadCount) }

// Forward is the moves that make crossings.
func (s *Space) Forward() Direction { return s.forward }

// Backward is the moves that lead from where a crossing ends to where it began.
// In a directed puzzle the first call builds them.
func (s *Space) Backward() Direction { return s.backward() }

// Tiles yields every safe state, in order, a tile at a time.
func (s *Space) Tiles() iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		for dock, d := range s.docks {
			for tile, cells := range d.cells {
				if cells != 0 && !yield(Patch{cells, int32(d.firstTile + tile), int32(dock)}) {
					return
				}
			}
		}
	}
}

// Patch returns some cells of a tile.
func (s *Space) Patch(tile int32, cells uint64) Patch {
	return Patch{cells, tile, int32(s.lastDock(func(d *dock) bool { return d.firstTile <= int(tile) }))}
}

// ID is the number of the first state of a patch. Those in a run of cells are consecutive.
func (s *Space) ID(p Patch) int {
	d := &s.docks[p.Dock]
	tile, below := int(p.Tile)-d.firstTile, p.Cells&-p.Cells-1
	return d.firstID + int(d.before[tile]) + bits.OnesCount64(d.cells[tile]&below)
}

// Locate is the inverse of ID.
func (s *Space) Locate(id int) Patch {
	dock := s.lastDock(func(d *dock) bool { return d.firstID <= id })
	d := &s.docks[dock]
	tile, cell := d.locate(int32(id - d.firstID))
	return Patch{cell, int32(d.firstTile) + tile, int32(dock)}
}

// AppendPatches appends the states with some IDs, in rising order, a patch a tile.
func AppendPatches[ID ~int](patches []Patch, s *Space, ids []ID) []Patch {
	for len(ids) > 0 {
		p := s.Locate(int(ids[0]))
		d := &s.docks[p.Dock]
		rest := d.cells[int(p.Tile)-d.firstTile] &^ (p.Cells - 1)
		for id, end := ids[0], ids[0]+ID(bits.OnesCount64(rest)); len(ids) > 0 && ids[0] < end; id, rest = id+1, rest&(rest-1) {
			if id == ids[0] {
				p.Cells, ids = p.Cells|rest&-rest, ids[1:]
			}
		}
		patches = append(patches, p)
	}
	return patches
}

// Fill overwrites state, which must have the puzzle's shape, with the first state of a patch.
func (s *Space) Fill(state *puzzle.State, p Patch) {
	d := &s.docks[p.Dock]
	at := address{key: d.key(int(p.Tile) - d.firstTile), cell: int64(lowest(p.Cells))}
	state.Boat = s.numbers.boat.in(int(p.Dock))
	s.numbers.recall(int(p.Dock), state.Memory)
	s.populate(state, func(d int) int { return int(s.digit(at, d)) })
}

// Find returns the patch of a state, or of its class, if it is safe.
func (s *Space) Find(state puzzle.State) (Patch, bool) {
	if !s.puzzle.Fits(state) {
		return Patch{}, false
	}
	at := s.pack(s.digitsOf(state))
	p := s.within(s.numbers.of(state.Boat, state.Memory), at.key, 1<<at.cell)
	return p, p.Cells != 0
}

// within returns those of a key's cells that are safe at a dock.
func (s *Space) within(dock int, key []uint64, cells uint64) Patch {
	d := &s.docks[dock]
	tile := d.find(key)
	if tile < 0 {
		return Patch{}
	}
	return Patch{cells & d.cells[tile], int32(d.firstTile + tile), int32(dock)}
}

// Configurations counts the states without regard to where the boat is.
func (s *Space) Configurations() int {
	if s.docks[0].tileTable == s.docks[1].tileTable {
		return s.size / len(s.puzzle.Places)
	}
	count := 0
	for p := range s.Tiles() {
		d := &s.docks[p.Dock]
		for earlier := s.numbers.boat.set(int(p.Dock), 0); earlier < int(p.Dock); earlier++ {
			p.Cells &^= s.within(earlier, d.key(int(p.Tile)-d.firstTile), p.Cells).Cells
		}
		count += p.Size()
	}
	return count
}
