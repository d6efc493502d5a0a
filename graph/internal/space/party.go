package space

import (
	"encoding/binary"
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

type cond = rule.Cond[int]

// linear is a constant plus multiples of digits.
type linear struct {
	constant int64
	terms    []rule.Term[int]
}

func (l *linear) add(coef int64, other linear) {
	l.constant += coef * other.constant
	for _, t := range other.terms {
		l.terms = append(l.terms, rule.Term[int]{Var: t.Var, Coef: coef * t.Coef})
	}
}

func (l linear) atLeast(n int64) cond { return rule.AtLeast(l.constant-n, l.terms...) }
func (l linear) atMost(n int64) cond  { return rule.Not(l.atLeast(n + 1)) }

// party describes those at one place, or in the boat, in terms of digits.
type party struct {
	*cast
	// For each block: first the share of the units that no digit counts, then
	// that of the units that each digit counts.
	shares [][]share
	first  []int // each block's first digit
	memory []int // has the values of the puzzle's own memories
	totals map[rule.Count]linear
	terms  int // written so far, to bound the size of the conditions
}

// share is what one unit adds to a party.
type share struct {
	kind    int
	members uint // the set of those who are in the party
}

// value is what one member of a unit adds to a count of heads, if memory is 0,
// or else to the sum of that memory, from 1.
func (b *block) value(s share, member, memory int) int64 {
	if present := int64(s.members >> member & 1); present == 0 || memory == 0 {
		return present
	}
	i := slices.IndexFunc(b.memories, func(m memberMemory) bool { return m.member == member && m.memory == memory-1 })
	return int64(b.memories[i].in(s.kind))
}

// maxTerms bounds the rules of one party once they are spelt out in digits.
const maxTerms = 5_000_000

func (c *cast) newParty(shares [][]share) *party {
	first, next := make([]int, len(shares)), 0
	for b := range shares {
		first[b] = next
		next += len(shares[b]) - 1
	}
	return &party{cast: c, shares: shares, first: first, totals: map[rule.Count]linear{}}
}

// partyAt describes those at a place, in the digits of a state.
func (c *cast) partyAt(place int) *party {
	shares := make([][]share, len(c.blocks))
	for i, b := range c.blocks {
		for kind := range b.kinds {
			shares[i] = append(shares[i], share{kind, b.present(kind, place)})
		}
	}
	return c.newParty(shares)
}

// pools is the range of the party's digits.
func (y *party) pools() []rule.Pool {
	pools := make([]rule.Pool, len(y.blocks))
	for i, b := range y.blocks {
		pools[i] = rule.Pool{Digits: len(y.shares[i]) - 1, Size: int64(b.size)}
	}
	return pools
}

// overUnits adds up a value over a block's units.
func (y *party) overUnits(b int, value func(share) int64) linear {
	rest := value(y.shares[b][0])
	total := linear{constant: rest * int64(y.blocks[b].size)}
	for d, s := range y.shares[b][1:] {
		if coef := value(s) - rest; coef != 0 {
			total.terms = append(total.terms, rule.Term[int]{Var: y.first[b] + d, Coef: coef})
		}
	}
	return total
}

// sum adds up a weight over the party's heads, or over one of their memories.
func (y *party) sum(memory int, weight func(*puzzle.Group) int64) (total linear) {
	for i := range y.blocks {
		b := &y.blocks[i]
		total.add(1, y.overUnits(i, func(s share) (n int64) {
			for member, group := range b.members() {
				if w := weight(&y.puzzle.Groups[group]); w != 0 {
					n += w * b.value(s, member, memory)
				}
			}
			return n
		}))
	}
	return total
}

func (y *party) headcount(counts func(*puzzle.Group) bool) linear {
	return y.sum(0, func(g *puzzle.Group) int64 { return one(counts(g)) })
}

func one(yes bool) int64 {
	if yes {
		return 1
	}
	return 0
}

// total is the value of a rule's variable, other than a Self.
func (y *party) total(count rule.Count) linear {
	total, ok := y.totals[count]
	switch {
	case ok:
	case count.Entry == rule.Weight:
		total = y.sum(0, func(g *puzzle.Group) int64 { return int64(g.Weight) })
	case count.Entry == rule.Puzzle:
		total.constant = int64(y.memory[y.puzzle.Memories[count.Memory-1].Slot(0)])
	default:
		total = y.sum(count.Memory, func(g *puzzle.Group) int64 {
			return one(g.Entry == count.Entry && (count.Member == rule.Whole || count.Member == g.Member))
		})
	}
	y.totals[count] = total
	return total
}

// hasRower holds if the party can row the boat.
func (y *party) hasRower() cond {
	if !y.puzzle.Boat.NeedsRower {
		return cond{}
	}
	return y.headcount(func(g *puzzle.Group) bool { return g.Rows }).atLeast(1)
}

// keepsRules holds if the party breaks no rule at its place, or puzzle.InBoat.
func (y *party) keepsRules(place, boat int, memory []int, tick func(int64) error) (cond, error) {
	var broken []cond
	y.memory = memory
	for _, r := range y.puzzle.Rules {
		for i := 0; r.HoldsAt(place, boat) && i < len(r.Cases); i++ {
			broken = append(broken, y.breaks(r.Cases[i])...)
			if y.terms*len(y.puzzle.Places) > maxTerms {
				return cond{}, &puzzle.LimitError{What: "terms in the rules, spelt out for every member and place", Limit: maxTerms, WayOut: y.wayOut()}
			}
		}
	}
	return rule.Not(rule.Any(broken...)), tick(int64(y.terms + y.digits + len(y.puzzle.Rules)))
}

// breaks lists the ways in which the party breaks a case. The units of a
// merged block have the same case, so the first stands for all: it is broken
// if some unit has a share that breaks it.
func (y *party) breaks(c rule.Case) []cond {
	b := -1
	if entry, ok := selfEntry(c); ok {
		b = y.blockOf[y.puzzle.Cast[entry].First+c.Index-1]
	}
	if b < 0 || !y.blocks[b].merged() {
		return []cond{y.inDigits(c.Forbid, func(own rule.Count) linear {
			own.Member = c.Index
			return y.total(own)
		})}
	}
	members := y.blocks[b].members()
	if y.puzzle.Groups[members[0]].Member != c.Index {
		return nil
	}
	value := func(s share, own rule.Count) int64 {
		member := slices.IndexFunc(members, func(group int) bool { return y.puzzle.Groups[group].Entry == own.Entry })
		return y.blocks[b].value(s, member, own.Memory)
	}
	looks := map[share]string{} // shares that look alike to the case are tried together
	for _, s := range y.shares[b] {
		var look []byte
		eachCount(c.Forbid, func(own rule.Count) {
			if own.Member == rule.Self {
				look = binary.AppendVarint(look, value(s, own))
			}
		})
		looks[s] = string(look)
	}
	var ways []cond
	tried := map[string]bool{}
	for _, s := range y.shares[b] {
		if look := looks[s]; !tried[look] {
			tried[look] = true
			someUnit := y.overUnits(b, func(other share) int64 { return one(looks[other] == look) }).atLeast(1)
			ways = append(ways, rule.All(someUnit, y.inDigits(c.Forbid, func(own rule.Count) linear { return linear{constant: value(s, own)} })))
		}
	}
	return ways
}

// inDigits rewrites a rule's condition in digits.
func (y *party) inDigits(c rule.Cond[rule.Count], self func(rule.Count) linear) cond {
	if y.terms > maxTerms {
		return cond{}
	}
	if c.Op != rule.OpAtLeast {
		parts := make([]cond, len(c.Parts))
		for i, part := range c.Parts {
			parts[i] = y.inDigits(part, self)
		}
		return cond{Op: c.Op, Parts: parts}
	}
	side := linear{constant: c.Const}
	for _, t := range c.Terms {
		if t.Var.Member == rule.Self {
			side.add(t.Coef, self(t.Var))
		} else {
			side.add(t.Coef, y.total(t.Var))
		}
	}
	y.terms += 1 + len(side.terms)
	return side.atLeast(0)
}
