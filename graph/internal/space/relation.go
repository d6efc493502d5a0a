package space

// log2 holds logarithms, rounded down, for the length of any run of cells.
var log2 = func() (table [tileSize + 1]uint8) {
	for n := 2; n <= tileSize; n++ {
		table[n] = table[n/2] + 1
	}
	return table
}()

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
		k := log2[end-first]
		image |= r.unions[k][first&(tileSize-1)] | r.unions[k][(end-1<<(k&7))&(tileSize-1)]
		cells = rest
	}
	return image
}
