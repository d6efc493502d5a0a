// Package rule holds a puzzle's constraints as and/or trees over linear
// inequalities, and enumerates the integer points that satisfy them.
package rule

// Op is the kind of a condition.
type Op uint8

// The kinds of condition. There is no negation: see Not.
const (
	OpAll     Op = iota // every part holds; true with no parts
	OpAny               // some part holds; false with no parts
	OpAtLeast           // Const plus the terms is zero or more
)

// Term is a multiple of a variable.
type Term[V any] struct {
	Var  V
	Coef int64
}

// Cond is a condition on integer variables named by V. The zero Cond is true.
// Whoever builds one must make sure that no sum in it can pass MaxSum.
type Cond[V any] struct {
	Op    Op
	Parts []Cond[V]
	Terms []Term[V]
	Const int64
}

// MaxSum bounds the absolute values in one inequality, added up, with every
// variable at its largest. It leaves room to rewrite a sum without overflow.
const MaxSum = 1 << 58

// All holds when every part does.
func All[V any](parts ...Cond[V]) Cond[V] { return Cond[V]{Op: OpAll, Parts: parts} }

// Any holds when some part does.
func Any[V any](parts ...Cond[V]) Cond[V] { return Cond[V]{Op: OpAny, Parts: parts} }

// AtLeast holds when constant plus the terms is zero or more.
func AtLeast[V any](constant int64, terms ...Term[V]) Cond[V] {
	return Cond[V]{Op: OpAtLeast, Const: constant, Terms: terms}
}

// Not returns the opposite of c.
func Not[V any](c Cond[V]) Cond[V] {
	if c.Op == OpAtLeast {
		terms := make([]Term[V], len(c.Terms))
		for i, t := range c.Terms {
			terms[i] = Term[V]{t.Var, -t.Coef}
		}
		return AtLeast(-c.Const-1, terms...)
	}
	parts := make([]Cond[V], len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = Not(part)
	}
	if c.Op == OpAll {
		return Any(parts...)
	}
	return All(parts...)
}

// Holds evaluates c with the given value for each variable.
func (c *Cond[V]) Holds(value func(V) int64) bool {
	if c.Op == OpAtLeast {
		sum := c.Const
		for _, t := range c.Terms {
			sum += t.Coef * value(t.Var)
		}
		return sum >= 0
	}
	for i := range c.Parts {
		if c.Parts[i].Holds(value) == (c.Op == OpAny) {
			return c.Op == OpAny
		}
	}
	return c.Op == OpAll
}
