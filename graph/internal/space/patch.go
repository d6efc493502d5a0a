package space

import (
	"iter"
	"math/bits"
	"slices"
)

// Patch is a set of states in one tile.
type Patch struct {
	Cells uint64
	Tile  int32
	Dock  int32
}

// Size is the number of states in the patch.
func (p Patch) Size() int { return bits.OnesCount64(p.Cells) }

// States yields each state of the patch as a patch of its own.
func (p Patch) States() iter.Seq[Patch] {
	return func(yield func(Patch) bool) {
		for cells := p.Cells; cells != 0 && yield(Patch{cells & -cells, p.Tile, p.Dock}); {
			cells &= cells - 1
		}
	}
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

// FirstRun splits a set of cells, not empty, into its lowest run of
// consecutive cells, from first up to but without end, and the rest.
func FirstRun(cells uint64) (first, end int, rest uint64) {
	carried := cells + cells&-cells
	return lowest(cells), lowest(carried), cells & carried
}

// lowest is bits.TrailingZeros64. On AMD processors, the instruction that Go
// picks for that by default is several times slower than a population count.
func lowest(set uint64) int { return bits.OnesCount64(^set & (set - 1)) }
