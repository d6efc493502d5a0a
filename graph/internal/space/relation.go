package space

import "math/bits"

// rows gives, for each cell of one tile, the cells of another that it leads to.
type rows [tileSize]uint64

// relation holds rows so that the image of a run of cells costs two look-ups.
type relation struct {
	unions   [cellBits + 1]rows // [k][c] is the union of 2^k rows from cell c on
	identity bool               // every cell leads to itself alone
}

func newRelation(single *rows) *relation {
	r := &relation{identity: true}
	r.unions[0] = *single
	for cell, row := range single {
		r.identity = r.identity && row == 1<<cell
	}
	for k := 1; k <= cellBits; k++ {
		for cell := 0; cell+1<<k <= tileSize; cell++ {
			r.unions[k][cell] = r.unions[k-1][cell] | r.unions[k-1][cell+1<<(k-1)]
		}
	}
	return r
}

// image is the set of cells that the given cells lead to.
func (r *relation) image(cells uint64) (image uint64) {
	for cells != 0 {
		first, end, rest := FirstRun(cells)
		k := bits.Len(uint(end-first)) - 1
		image |= r.unions[k][first&(tileSize-1)] | r.unions[k][(end-1<<k)&(tileSize-1)]
		cells = rest
	}
	return image
}
