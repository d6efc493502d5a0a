package rule

import (
	"encoding/binary"
	"math"
	"slices"
)

// verdict says for which values of the free digits a condition holds.
type verdict uint8

const (
	never verdict = iota
	always
	sometimes
)

const forever = math.MaxInt64

// node is one entry of a condition flattened in prefix order.
type node struct {
	op   Op
	size int32 // nodes in its subtree, with itself
	sum  int32 // of an inequality: index in bounds.sums
}

// span is a pair of numbers: one for a sum's least value, one for its greatest.
type span struct{ low, high int64 }

// sum is the range of an inequality's left side over the free digits.
type sum struct {
	span
	digit int  // the digit that moved it last
	slope span // per unit of that digit
}

// effect is how fixing a digit moves one sum.
type effect struct {
	sum    int32
	narrow span // per unit left in the pool, as the digit stops being free
	slope  span // per unit of the digit's value
}

// bounds decides conditions while only some digits are fixed.
type bounds struct {
	digits  []digit
	sums    []sum
	residue []node // a stack of undecided formulas, one for each fixed digit
	steps   int64
}

// compile flattens c and tracks each distinct inequality in it once.
func (b *bounds) compile(c Cond[int]) []node {
	var formula []node
	known := map[string]int32{}
	var flatten func(Cond[int])
	flatten = func(c Cond[int]) {
		at := len(formula)
		formula = append(formula, node{op: c.Op})
		if c.Op == OpAtLeast {
			terms := collect(c.Terms)
			key := binary.AppendVarint(nil, c.Const)
			for _, t := range terms {
				key = binary.AppendVarint(binary.AppendVarint(key, int64(t.Var)), t.Coef)
			}
			if _, ok := known[string(key)]; !ok {
				known[string(key)] = b.track(c.Const, terms)
			}
			formula[at].sum = known[string(key)]
		}
		for _, part := range c.Parts {
			flatten(part)
		}
		formula[at].size = int32(len(formula) - at)
	}
	flatten(c)
	return formula
}

// collect returns the terms in order of their digits, one for each digit.
func collect(terms []Term[int]) []Term[int] {
	sorted := slices.Clone(terms)
	slices.SortFunc(sorted, func(a, b Term[int]) int { return a.Var - b.Var })
	merged := sorted[:0]
	for _, t := range sorted {
		if n := len(merged); n > 0 && merged[n-1].Var == t.Var {
			merged[n-1].Coef += t.Coef
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

// track adds a sum. What is left in a pool can all go to the free digit with
// the least or the greatest coefficient, or to none, which bounds it exactly.
func (b *bounds) track(constant int64, terms []Term[int]) int32 {
	index := int32(len(b.sums))
	total := span{constant, constant}
	for len(terms) > 0 {
		var later span // extreme coefficients among the pool's later digits
		for d := terms[len(terms)-1].Var; ; d-- {
			var coef int64
			if n := len(terms); n > 0 && terms[n-1].Var == d {
				coef, terms = terms[n-1].Coef, terms[:n-1]
			}
			here := span{min(later.low, coef), max(later.high, coef)}
			digit := &b.digits[d]
			digit.effects = append(digit.effects, effect{
				sum:    index,
				narrow: span{later.low - here.low, later.high - here.high},
				slope:  span{coef - later.low, coef - later.high},
			})
			later = here
			if digit.opensPool {
				total.low += digit.poolSize * here.low
				total.high += digit.poolSize * here.high
				break
			}
		}
	}
	b.sums = append(b.sums, sum{span: total, digit: len(b.digits)})
	return index
}

// fix gives digit d a value, out of what is left in its pool. Calls add up: with
// left 0 it raises a fixed digit, and with both totals negated it frees one.
func (b *bounds) fix(d int, value, left int64) {
	effects := b.digits[d].effects
	b.steps += int64(len(effects))
	for i := range effects {
		e := &effects[i]
		s := &b.sums[e.sum]
		s.low += left*e.narrow.low + value*e.slope.low
		s.high += left*e.narrow.high + value*e.slope.high
		s.digit, s.slope = d, e.slope
	}
}

// reduce judges the condition at the head of formula, and says for how many
// further values of digit d the verdict stands. If it is sometimes, the
// undecided part is pushed on b.residue, and stands as long.
func (b *bounds) reduce(formula []node, d int) (verdict, int64) {
	head := formula[0]
	if head.op == OpAtLeast {
		return b.reduceSum(head, d)
	}
	decisive, otherwise := never, always
	if head.op == OpAny {
		decisive, otherwise = always, never
	}
	mark := len(b.residue)
	b.residue = append(b.residue, head)
	further := int64(forever)
	for parts := formula[1:head.size]; len(parts) > 0; parts = parts[parts[0].size:] {
		answer, holds := b.reduce(parts, d)
		if answer == decisive {
			b.residue = b.residue[:mark]
			return answer, holds
		}
		further = min(further, holds)
	}
	switch kept := b.residue[mark+1:]; {
	case len(kept) == 0:
		b.residue = b.residue[:mark]
		return otherwise, further
	case len(kept) == int(kept[0].size):
		b.residue = append(b.residue[:mark], kept...)
	default:
		b.residue[mark].size = int32(len(kept) + 1)
	}
	return sometimes, further
}

func (b *bounds) reduceSum(inequality node, d int) (verdict, int64) {
	b.steps++
	s := &b.sums[inequality.sum]
	var slope span
	if s.digit == d {
		slope = s.slope
	}
	switch {
	case s.low >= 0:
		return always, signStands(s.low, slope.low)
	case s.high < 0:
		return never, signStands(s.high, slope.high)
	}
	b.residue = append(b.residue, inequality)
	return sometimes, min(signStands(s.low, slope.low), signStands(s.high, slope.high))
}

// signStands is how often slope can be added to n, with n staying below zero, or not below it.
func signStands(n, slope int64) int64 {
	switch {
	case n >= 0 && slope < 0:
		return n / -slope
	case n < 0 && slope > 0:
		return (-n - 1) / slope
	}
	return forever
}
