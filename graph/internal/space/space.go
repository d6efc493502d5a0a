// Package space holds a puzzle's safe states and finds the crossings among
// them, up to 64 states at a time.
//
// A state is a point: a count for each way to place each block of the cast.
// Its digits are packed into a key, which names a tile, and one of the tile's
// 64 cells. Only tiles with safe states exist. A load adds a constant to the
// key and maps cells to cells, so edges are computed and never stored.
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
	size   int

	costs             []puzzle.Amount
	forward, backward []Moves                 // for each cost
	loads             map[string][][]boarding // by loadKey; only if merged
}

// dock is the states with the boat at one place.
type dock struct {
	*tileTable
	firstTile, firstID int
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
		for place, b := range s.docks {
			for tile, cells := range b.cells {
				if cells != 0 && !yield(Patch{cells, int32(b.firstTile + tile), int32(place)}) {
					return
				}
			}
		}
	}
}

// Patch returns some cells of a tile.
func (s *Space) Patch(tile int32, cells uint64) Patch {
	place := len(s.docks) - 1
	for int(tile) < s.docks[place].firstTile {
		place--
	}
	return Patch{cells, tile, int32(place)}
}

// ID is the number of the first state of a patch. Those in a run of cells are consecutive.
func (s *Space) ID(p Patch) int {
	b := &s.docks[p.Place]
	below := p.Cells&-p.Cells - 1
	return b.firstID + int(b.before[int(p.Tile)-b.firstTile]) + bits.OnesCount64(s.safe[p.Tile]&below)
}

// Locate is the inverse of ID.
func (s *Space) Locate(id int) Patch {
	place := 0
	for id >= s.docks[place].firstID+s.docks[place].size {
		place++
	}
	b := &s.docks[place]
	rank := int32(id - b.firstID)
	after, _ := slices.BinarySearch(b.before, rank+1)
	tile := after - 1
	cell, skip := 0, int(rank-b.before[tile])
	for half := tileSize / 2; half > 0; half /= 2 {
		if below := bits.OnesCount64(b.cells[tile] >> cell & (1<<half - 1)); below <= skip {
			cell, skip = cell+half, skip-below
		}
	}
	return Patch{1 << cell, int32(b.firstTile + tile), int32(place)}
}

// Fill overwrites state, which must have the puzzle's shape, with the first state of a patch.
func (s *Space) Fill(state *puzzle.State, p Patch) {
	b := &s.docks[p.Place]
	at := address{key: b.key(int(p.Tile) - b.firstTile), cell: int64(lowest(p.Cells))}
	state.Boat = int(p.Place)
	s.populate(state, func(d int) int { return int(s.digit(at, d)) })
}

// Find returns the patch of a state, or of its class, if it is safe.
func (s *Space) Find(state puzzle.State) (Patch, bool) {
	if !s.Whole(state) {
		return Patch{}, false
	}
	at := s.pack(s.census(state))
	p := s.within(state.Boat, at.key, 1<<at.cell)
	return p, p.Cells != 0
}

// within returns those of a tile's cells that are safe with the boat at place.
func (s *Space) within(place int, key []uint64, cells uint64) Patch {
	b := &s.docks[place]
	tile := b.find(key)
	if tile < 0 {
		return Patch{}
	}
	return Patch{cells & b.cells[tile], int32(b.firstTile + tile), int32(place)}
}

// Configurations counts the states without regard to where the boat is.
func (s *Space) Configurations() int {
	if !s.puzzle.Boat.NeedsRower {
		return s.docks[0].size
	}
	count := 0
	for p := range s.Tiles() {
		b := &s.docks[p.Place]
		for earlier := range int(p.Place) {
			p.Cells &^= s.within(earlier, b.key(int(p.Tile)-b.firstTile), p.Cells).Cells
		}
		count += p.Size()
	}
	return count
}
