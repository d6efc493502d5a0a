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

func (l *lexicon) repeatsGroup(t tally) bool { return len(tallyOf(l.count(t))) < len(t) }

// cargo counts t without the only rower.
func (l *lexicon) cargo(t tally) puzzle.Party {
	return l.count(slices.DeleteFunc(slices.Clone(t), func(s share) bool { return s.group == l.rower }))
}

// holds reports whether all of part is in whole.
func holds(whole, part puzzle.Party) bool {
	return slices.EqualFunc(whole, part, func(there, needed int) bool { return there >= needed })
}

// rest is everyone who is at none of the banks.
func (l *lexicon) rest(banks []puzzle.Party) puzzle.Party {
	rest := slices.Clone(l.everyone)
	for _, there := range banks {
		for group, n := range there {
			rest[group] -= n
		}
	}
	return rest
}

// isWhole reports whether m lists all the cast, as a bank does and a load seldom can.
func (l *lexicon) isWhole(m *mention) bool {
	return len(m.load) >= len(l.everyone) && (l.everyone.Size() > max(l.seats, 2) || m.has(vessel)) && slices.Equal(l.count(m.load), l.everyone)
}
