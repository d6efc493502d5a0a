package answer

import (
	"slices"

	"rivercross/graph/puzzle"
)

// A tally is some of the cast. A group may occur in it more than once.
type tally []share

type share struct{ group, count int }

func tallyOf(p puzzle.Party) (t tally) {
	for group, n := range p {
		if n != 0 {
			t = append(t, share{group, n})
		}
	}
	return t
}

func (t tally) has(group int) bool {
	return slices.ContainsFunc(t, func(s share) bool { return s.group == group })
}

func (l *lexicon) count(t tally) puzzle.Party {
	p := make(puzzle.Party, len(l.everyone))
	for _, s := range t {
		p[s.group] += s.count
	}
	return p
}

// cargo is t in order, without the only rower.
func (l *lexicon) cargo(t tally) tally {
	p := l.count(t)
	if l.rower != unsaid {
		p[l.rower] = 0
	}
	return tallyOf(p)
}

// holds reports whether all of part is in whole.
func holds(whole, part puzzle.Party) bool {
	return slices.EqualFunc(whole, part, func(there, needed int) bool { return there >= needed })
}

// isWhole reports whether t is all the cast, as banks are and a load seldom can be.
func (l *lexicon) isWhole(t tally) bool {
	return len(t) >= len(l.everyone) && l.everyone.Size() > max(l.seats, 2) && slices.Equal(l.count(t), l.everyone)
}
