package space

import (
	"math/bits"
	"math/rand/v2"
)

// A tile has 64 cells, so that a set of its states is one machine word.
const (
	cellBits = 6
	tileSize = 1 << cellBits
)

// inCell is the word of a field that lies in the cell number, not in the key.
const inCell = -1

// field is a stretch of bits that holds one digit or, for a block of one
// unit, that unit's kind.
type field struct {
	word   int
	shift  int
	most   int64
	isKind bool
	salt   uint64 // its multiplier in the fingerprint of a long key
}

func (f *field) width() int { return bits.Len64(uint64(f.most)) }

// layout packs digits into a tile's key and a cell in the tile. The last
// fields that fit make the cell. If the very last is a count that does not fit, its
// low bits make the cell and the rest spill into the key.
//
// A key is one word if it can be. A longer one starts with a fingerprint of
// the rest, which is linear, so that a crossing adds a constant to any key.
type layout struct {
	fields   []field
	fieldOf  []int   // for each digit
	scale    []int64 // for each digit: what one unit of it adds to its field
	spill    field
	keyWords int
	lastKey  uint64 // the greatest key, if it is one word
}

func newLayout(c *cast) *layout {
	l := &layout{}
	for _, b := range c.blocks {
		for kind := 1; kind < b.kinds; kind++ {
			scale := 1
			if b.size > 1 {
				l.fields = append(l.fields, field{most: int64(b.size)})
			} else if scale = kind; kind == 1 {
				l.fields = append(l.fields, field{most: int64(b.kinds - 1), isKind: true})
			}
			l.fieldOf, l.scale = append(l.fieldOf, len(l.fields)-1), append(l.scale, int64(scale))
		}
	}
	l.packKey(l.packCell())
	return l
}

// packCell places the last fields in the cell and returns the others, lowest first.
func (l *layout) packCell() []*field {
	var rest []*field
	used := 0
	for i := len(l.fields) - 1; i >= 0; i-- {
		f := &l.fields[i]
		if (used > 0 || f.isKind) && used+f.width() > cellBits {
			rest, used = append(rest, f), cellBits
			continue
		}
		f.word, f.shift = inCell, used
		used += f.width()
		l.spill.most = max(l.spill.most, f.most>>cellBits)
	}
	return append(rest, &l.spill) // last, so that the tiles along a wave front are adjacent
}

func (l *layout) packKey(fields []*field) {
	width := 0
	for _, f := range fields {
		width += f.width()
	}
	word, used := int(one(width > 64)), 0
	salts := rand.NewPCG(1, 2)
	for _, f := range fields {
		if used+f.width() > 64 {
			word, used = word+1, 0
		}
		f.word, f.shift = word, used
		used += f.width()
		l.lastKey |= uint64(f.most) << f.shift
		if word > 0 {
			f.salt = salts.Uint64() | 1
		}
	}
	l.keyWords = word + 1
}

// addTo adds n to the field in a key.
func (f *field) addTo(key []uint64, n int64) {
	key[f.word] += uint64(n) << f.shift
	key[0] += uint64(n) * f.salt
}

// in reads the field from a key.
func (f *field) in(key []uint64) int64 {
	return int64(key[f.word] >> f.shift & (1<<f.width() - 1))
}

// address is a packed state, or the difference of two.
type address struct {
	key  []uint64
	cell int64 // may lie outside the tile until carry is called
}

func (l *layout) newAddress() address { return address{key: make([]uint64, l.keyWords)} }

func (l *layout) addToField(a *address, f *field, n int64) {
	if f.word == inCell {
		a.cell += n << f.shift
	} else {
		f.addTo(a.key, n)
	}
}

func (l *layout) addToDigit(a *address, d int, n int64) {
	l.addToField(a, &l.fields[l.fieldOf[d]], n*l.scale[d])
}

// carry moves what lies outside the tile from the cell to the key.
func (l *layout) carry(a *address) {
	l.spill.addTo(a.key, a.cell>>cellBits)
	a.cell &= tileSize - 1
}

func (l *layout) pack(point []int64) address {
	a := l.newAddress()
	for d, n := range point {
		l.addToDigit(&a, d, n)
	}
	l.carry(&a)
	return a
}

// digit reads digit d of a packed state.
func (l *layout) digit(a address, d int) int64 {
	f := &l.fields[l.fieldOf[d]]
	var value int64
	if f.word == inCell {
		value = (l.spill.in(a.key)<<cellBits | a.cell) >> f.shift & (1<<f.width() - 1)
	} else {
		value = f.in(a.key)
	}
	if f.isKind {
		return one(value == l.scale[d])
	}
	return value
}
