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
	return SortAndJoin(patches, func(a, b Patch) int { return int(a.Tile - b.Tile) }, func(a, b *Patch) { a.Cells |= b.Cells })
}

// SortAndJoin sorts a list in place, and joins into the first of equal items the others.
func SortAndJoin[T any](list []T, compare func(a, b T) int, join func(first, other *T)) []T {
	if len(list) < 2 {
		return list
	}
	slices.SortFunc(list, compare)
	joined := list[:1]
	for i := 1; i < len(list); i++ {
		if last := &joined[len(joined)-1]; compare(*last, list[i]) == 0 {
			join(last, &list[i])
		} else {
			joined = append(joined, list[i])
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
