package space

import "math/bits"

// rows gives, for each cell of one tile, the cells of another that it leads to.
type rows [tileSize]uint64

// relation holds rows so that the image of a run of cells costs two look-ups:
// entry [k][c] is the union of 2^k rows from cell c on.
type relation [cellBits + 1]rows

func newRelation(single *rows) *relation {
	r := &relation{*single}
	for k := 1; k <= cellBits; k++ {
		for cell := 0; cell+1<<k <= tileSize; cell++ {
			r[k][cell] = r[k-1][cell] | r[k-1][cell+1<<(k-1)]
		}
	}
	return r
}

// image is the set of cells that the given cells lead to.
func (r *relation) image(cells uint64) (image uint64) {
	for cells != 0 {
		first, end, rest := FirstRun(cells)
		k := bits.Len(uint(end-first)) - 1
		image |= r[k][first&(tileSize-1)] | r[k][(end-1<<k)&(tileSize-1)]
		cells = rest
	}
	return image
}

// FirstRun splits a set of cells, not empty, into its lowest run of
// consecutive cells, from first up to but without end, and the rest.
func FirstRun(cells uint64) (first, end int, rest uint64) {
	carried := cells + cells&-cells
	return bits.TrailingZeros64(cells), bits.TrailingZeros64(carried), cells & carried
}
