package space

import (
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
	// For each block, which members of a unit are in the party: first for the
	// units that no digit counts, then for those that each digit counts.
	shares [][]uint
	first  []int // each block's first digit
	totals map[rule.Count]linear
	terms  int // written so far, to bound the size of the conditions
}

// maxTerms bounds the rules of one party once they are spelt out in digits.
const maxTerms = 5_000_000

func (c *cast) newParty(shares [][]uint) *party {
	first, next := make([]int, len(shares)), 0
	for b, share := range shares {
		first[b] = next
		next += len(share) - 1
	}
	return &party{cast: c, shares: shares, first: first, totals: map[rule.Count]linear{}}
}

// partyAt describes those at a place, in the digits of a state.
func (c *cast) partyAt(place int) *party {
	shares := make([][]uint, len(c.blocks))
	for i, b := range c.blocks {
		for kind := range b.kinds {
			shares[i] = append(shares[i], b.present(kind, place))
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

// overUnits adds up a value over a block's units, given who of each is present.
func (y *party) overUnits(b int, value func(present uint) int64) linear {
	rest := value(y.shares[b][0])
	total := linear{constant: rest * int64(y.blocks[b].size)}
	for d, present := range y.shares[b][1:] {
		if coef := value(present) - rest; coef != 0 {
			total.terms = append(total.terms, rule.Term[int]{Var: y.first[b] + d, Coef: coef})
		}
	}
	return total
}

// sum adds up a value over everyone in the party.
func (y *party) sum(value func(*puzzle.Group) int64) (total linear) {
	for i, b := range y.blocks {
		total.add(1, y.overUnits(i, func(present uint) (n int64) {
			for member, group := range b.members() {
				n += int64(present>>member&1) * value(&y.puzzle.Groups[group])
			}
			return n
		}))
	}
	return total
}

func (y *party) headcount(counts func(*puzzle.Group) bool) linear {
	return y.sum(func(g *puzzle.Group) int64 { return one(counts(g)) })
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
		total = y.sum(func(g *puzzle.Group) int64 { return int64(g.Weight) })
	default:
		total = y.headcount(func(g *puzzle.Group) bool {
			return g.Entry == count.Entry && (count.Member == rule.Whole || count.Member == g.Member)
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

// keepsRules holds if the party breaks none of the rules that apply to it.
func (y *party) keepsRules(applies func(puzzle.Rule) bool) (cond, error) {
	var broken []cond
	for _, r := range y.puzzle.Rules {
		for i := 0; applies(r) && i < len(r.Cases); i++ {
			broken = append(broken, y.breaks(r.Cases[i])...)
			if y.terms*len(y.puzzle.Places) > maxTerms {
				return cond{}, &puzzle.LimitError{What: "terms in the rules, spelt out for every member and place", Limit: maxTerms, WayOut: y.wayOut()}
			}
		}
	}
	return rule.Not(rule.Any(broken...)), nil
}

// breaks lists the ways in which the party breaks a case. The units of a
// merged block have the same case, so the first stands for all: it is broken
// if some unit has a set of members present that breaks it.
func (y *party) breaks(c rule.Case) []cond {
	b := -1
	if entry, ok := selfEntry(c); ok {
		b = y.blockOf[y.puzzle.Cast[entry].First+c.Index-1]
	}
	if b < 0 || !y.blocks[b].merged() {
		return []cond{y.inDigits(c.Forbid, func(entry int) linear { return y.total(rule.Count{Entry: entry, Member: c.Index}) })}
	}
	members := y.blocks[b].members()
	if y.puzzle.Groups[members[0]].Member != c.Index {
		return nil
	}
	var ways []cond
	for set := range uint(1) << len(members) {
		someUnit := y.overUnits(b, func(present uint) int64 { return one(present == set) }).atLeast(1)
		ways = append(ways, rule.All(someUnit, y.inDigits(c.Forbid, func(entry int) linear {
			member := slices.IndexFunc(members, func(group int) bool { return y.puzzle.Groups[group].Entry == entry })
			return linear{constant: int64(set >> member & 1)}
		})))
	}
	return ways
}

// inDigits rewrites a rule's condition in digits.
func (y *party) inDigits(c rule.Cond[rule.Count], self func(entry int) linear) cond {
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
			side.add(t.Coef, self(t.Var.Entry))
		} else {
			side.add(t.Coef, y.total(t.Var))
		}
	}
	y.terms += 1 + len(side.terms)
	return side.atLeast(0)
}
