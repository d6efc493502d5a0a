package space

import "math/bits"

// log2 holds logarithms, rounded down, for the length of any run of cells.
var log2 = func() (table [tileSize + 1]uint8) {
	for n := 2; n <= tileSize; n++ {
		table[n] = table[n/2] + 1
	}
	return table
}()

// rows gives, for each cell of one tile, the cells of another that it leads to.
type rows [tileSize]uint64

// cellMap is rows as a sparse table: the cells that a run of cells leads to are
// the union of two entries.
type cellMap struct {
	// Entry k*tileSize + c is the union of 2^k rows from cell c on.
	unions   [unionCount]uint64
	from     uint64  // the cells that lead anywhere
	identity bool    // every cell leads to itself alone
	slides   []slide // the same map, if a few will do. They are quicker for scattered cells.
}

// slide takes some cells equally far up, and round the end of the tile.
type slide struct {
	from uint64
	by   int
}

const mostSlides = 8

const unionCount = 8 * tileSize // a power of two, to spare bounds checks

func newCellMap(single *rows) *cellMap {
	m := &cellMap{identity: true}
	for cell, row := range single {
		m.unions[cell], m.identity = row, m.identity && row == 1<<cell
		m.from |= uint64(one(row != 0)) << cell
	}
	var sliding [tileSize]uint64
	for cell, row := range single {
		for ; row != 0; row &= row - 1 {
			sliding[(lowest(row)-cell)&(tileSize-1)] |= 1 << cell
		}
	}
	for by, from := range sliding {
		if from != 0 {
			m.slides = append(m.slides, slide{from, by})
		}
	}
	if len(m.slides) > mostSlides {
		m.slides = nil
	}
	for k := range cellBits {
		halves, wholes := m.unions[k*tileSize:], m.unions[(k+1)*tileSize:]
		for cell := 0; cell+2<<k <= tileSize; cell++ {
			wholes[cell] = halves[cell] | halves[cell+1<<k]
		}
	}
	return m
}

// cover is the two entries of any cellMap that together span a run of cells.
type cover struct{ low, high uint16 }

func coverFirstRun(cells uint64) (c cover, rest uint64) {
	first, end, rest := FirstRun(cells)
	k := int(log2[end-first] & 7)
	return cover{uint16(k*tileSize + first), uint16(k*tileSize + end - 1<<k)}, rest
}

func (m *cellMap) imageOfRun(c cover) uint64 {
	return m.unions[c.low%unionCount] | m.unions[c.high%unionCount]
}

// image is the set of cells that the given cells lead to.
func (m *cellMap) image(cells uint64) (image uint64) {
	for _, s := range m.slides {
		image |= bits.RotateLeft64(cells&s.from, s.by)
	}
	for m.slides == nil && cells != 0 {
		var c cover
		c, cells = coverFirstRun(cells)
		image |= m.imageOfRun(c)
	}
	return image
}
