// Package sums adds up stretches of a list of large whole numbers, quickly.
//
// A list keeps running totals, so a stretch of any length is one subtraction.
// Each number is cut into words with bits to spare, so that adding it needs no
// carries: those are made once, when a list is sealed. A running total may
// overflow its word, which does no harm to the difference of two.
package sums

import (
	"math/big"
	"math/bits"
	"slices"
)

// List is a list of numbers. It is filled by Add, then sealed, then read.
type List struct {
	length int
	bits   uint     // that a word of a sealed number uses
	width  int      // words kept for each number
	used   int      // of those, how many some sealed number needs
	rows   []uint64 // a row of zeros, then a row for each number, lowest word first
}

// Reset makes the list length zeros. None may come to be the sum of more than
// terms numbers. Lists that are added to each other must agree on terms.
func (l *List) Reset(length, terms int) {
	*l = List{length: length, bits: uint(63 - bits.Len(uint(terms))), rows: l.rows[:0]}
}

// SetOnes makes every number of a list that was just reset 1.
func (l *List) SetOnes() {
	l.widen(1)
	for i := range l.length {
		l.row(i + 1)[0] = 1
	}
}

// Words is about how many machine words the largest number of a sealed list takes.
func (l *List) Words() int { return l.used }

func (l *List) row(i int) []uint64 { return l.rows[i*l.width:][:l.width] }

// widen makes room for so many words in each number, and up to a whole batch.
func (l *List) widen(width int) {
	width += -width & (batch - 1)
	old, size := l.width, (l.length+1)*width
	l.rows, l.width = slices.Grow(l.rows, size-len(l.rows))[:size], width
	for i := l.length; i >= 0; i-- {
		row := l.row(i)
		clear(row[copy(row, l.rows[i*old:][:old]):])
	}
}

// Stretch is the numbers of a list from First up to but without End.
type Stretch struct{ First, End int }

// batch is how many words Add keeps in registers.
const batch = 4

// MakeRoomFor readies l for adding the numbers of a sealed list.
func (l *List) MakeRoomFor(other *List) {
	if other.used >= l.width {
		l.widen(other.used + 1)
	}
}

// Add adds stretches of a sealed list, for which there is room, to number i.
// Several goroutines may add to different numbers at once.
func (l *List) Add(i int, other *List, stretches []Stretch) {
	for w := 0; w < other.used; w += batch {
		addBatch((*[batch]uint64)(l.row(i + 1)[w:]), other.rows[w:], other.width, stretches)
	}
}

func addBatch(sum *[batch]uint64, rows []uint64, width int, stretches []Stretch) {
	a, b, c, d := sum[0], sum[1], sum[2], sum[3]
	for _, s := range stretches {
		first, end := s.First*width, s.End*width
		low, high := rows[first:first+batch:first+batch], rows[end:end+batch:end+batch]
		a, b, c, d = a+high[0]-low[0], b+high[1]-low[1], c+high[2]-low[2], d+high[3]-low[3]
	}
	*sum = [batch]uint64{a, b, c, d}
}

// Seal makes the carries, and turns the numbers into running totals.
func (l *List) Seal() {
	shift := l.bits & 63
	for i := range l.length {
		row, carry := l.row(i+1), uint64(0)
		before := l.row(i)[:len(row)]
		for w, word := range row {
			word += carry
			row[w], carry = before[w]+word&(1<<shift-1), word>>shift
		}
		for w := l.used; w < len(row); w++ {
			if row[w] != before[w] {
				l.used = w + 1
			}
		}
	}
}

// Total adds up a sealed list.
func (l *List) Total() *big.Int {
	total := new(big.Int)
	for i := range l.length {
		total.Add(total, l.number(i, 0, l.width))
	}
	return total
}

// number puts together some words of number i.
func (l *List) number(i, first, end int) *big.Int {
	if end-first == 1 {
		return new(big.Int).SetUint64(l.row(i + 1)[first] - l.row(i)[first])
	}
	middle := (first + end) / 2
	high := l.number(i, middle, end)
	return high.Add(high.Lsh(high, uint(middle-first)*l.bits), l.number(i, first, middle))
}
