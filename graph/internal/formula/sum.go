package formula

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"rivercross/graph/internal/rule"
)

// Sum is a constant plus multiples of counts, all exact. The zero Sum is 0.
type Sum struct {
	constant big.Rat
	terms    map[rule.Count]*big.Rat
}

// Constant returns the Sum that is just value.
func Constant(value *big.Rat) *Sum {
	s := new(Sum)
	s.constant.Set(value)
	return s
}

// Counts returns the Sum of the given counts, each times coef.
func Counts(coef *big.Rat, counts ...rule.Count) *Sum {
	s := new(Sum)
	for _, count := range counts {
		s.term(count).Set(coef)
	}
	return s
}

// term returns count's coefficient, for changing.
func (s *Sum) term(count rule.Count) *big.Rat {
	if s.terms == nil {
		s.terms = map[rule.Count]*big.Rat{}
	}
	if s.terms[count] == nil {
		s.terms[count] = new(big.Rat)
	}
	return s.terms[count]
}

// add adds other times factor to s. It reports false if a number gets too long.
func (s *Sum) add(other *Sum, factor *big.Rat) bool {
	ok := true
	addTo := func(to, value *big.Rat) {
		if value.Sign() != 0 {
			to.Add(to, new(big.Rat).Mul(value, factor))
			ok = ok && fits(to)
		}
	}
	addTo(&s.constant, &other.constant)
	for count, coef := range other.terms {
		addTo(s.term(count), coef)
	}
	return ok
}

// inequality returns "s >= 0", or "s > 0" if strict, in lowest whole terms and
// a fixed order, so that equal conditions are equal values. It reports false if
// the inequality could pass rule.MaxSum.
func (s *Sum) inequality(strict bool, largest func(rule.Count) int64) (Cond, bool) {
	counts := slices.DeleteFunc(slices.SortedFunc(maps.Keys(s.terms), compareCounts), func(c rule.Count) bool {
		return s.terms[c].Sign() == 0 || largest(c) == 0
	})
	if len(counts) == 0 {
		return truth(s.constant.Sign() > 0 || s.constant.Sign() == 0 && !strict), true
	}
	unit, ok := s.commonUnit(counts)
	if !ok {
		return Cond{}, false
	}
	scaled := new(big.Rat).Quo(&s.constant, unit)
	constant := new(big.Int).Div(scaled.Num(), scaled.Denom()) // rounds down
	if strict && scaled.IsInt() {
		constant.Sub(constant, big.NewInt(1))
	}
	reach := new(big.Int).Abs(constant)
	terms := make([]rule.Term[rule.Count], len(counts))
	for i, count := range counts {
		coef := scaled.Quo(s.terms[count], unit).Num()
		terms[i] = rule.Term[rule.Count]{Var: count, Coef: coef.Int64()}
		reach.Add(reach, coef.Mul(coef.Abs(coef), big.NewInt(largest(count))))
	}
	return rule.AtLeast(constant.Int64(), terms...), reach.Cmp(big.NewInt(rule.MaxSum)) < 0
}

// commonUnit is the largest number of which the coefficients of counts are all
// whole multiples. It reports false if that is hopelessly small.
func (s *Sum) commonUnit(counts []rule.Count) (*big.Rat, bool) {
	const maxBits = 512
	above, below, shared := new(big.Int), big.NewInt(1), new(big.Int)
	for _, count := range counts {
		coef := s.terms[count]
		above.GCD(nil, nil, above, coef.Num())
		shared.GCD(nil, nil, below, coef.Denom())
		if below.Mul(below.Quo(below, shared), coef.Denom()).BitLen() > maxBits {
			return nil, false
		}
	}
	return new(big.Rat).SetFrac(above, below), true
}

func compareCounts(a, b rule.Count) int {
	return cmp.Or(cmp.Compare(a.Entry, b.Entry), cmp.Compare(a.Member, b.Member), cmp.Compare(a.Memory, b.Memory))
}
