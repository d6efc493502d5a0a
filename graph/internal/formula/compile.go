package formula

import (
	"fmt"
	"math/big"

	"rivercross/graph/internal/rule"
)

// Cond is a compiled condition on one party.
type Cond = rule.Cond[rule.Count]

// Compiler gives formulas their meaning. It goes on after a fault, to find more.
type Compiler struct {
	// Resolve gives the value of a Name, or nil if it has none.
	Resolve func(name *Node) *Sum
	// Largest is the most that a count can be.
	Largest func(rule.Count) int64
	// Report takes each fault, other than those of Resolve.
	Report func(*Error)
	// Spend charges for steps of work, and reports whether to go on.
	Spend func(steps int) bool
}

// Constant evaluates arithmetic. It returns nil after a fault.
func (c *Compiler) Constant(n *Node) *big.Rat {
	sum := c.sum(n)
	if sum == nil {
		return nil
	}
	if len(sum.terms) > 0 {
		c.Report(&Error{Pos: n.Pos, Message: "an index can't depend on who is present", Hint: "a rule is linear: use i, a number or a param"})
		return nil
	}
	return &sum.constant
}

// Condition compiles a condition. The result means nothing after a fault.
func (c *Compiler) Condition(n *Node) Cond {
	return c.condition(n, true)
}

// condition compiles "n is want", which pushes each not down to the leaves.
func (c *Compiler) condition(n *Node, want bool) Cond {
	switch {
	case n.Op == Not:
		return c.condition(n.Args[0], !want)
	case n.Op == And || n.Op == Or:
		parts := make([]Cond, len(n.Args))
		for i, arg := range n.Args {
			parts[i] = c.condition(arg, want)
		}
		return combine((n.Op == And) == want, parts...)
	case !isComparison(n.Op):
		return c.above(n, c.sum(n), true, want)
	}
	left, right := n.Args[0], n.Args[1]
	if n.Op == "<" || n.Op == "<=" {
		left, right = right, left
	}
	difference := c.sum(&Node{Op: "-", Pos: n.Pos, Args: []*Node{left, right}})
	if n.Op == "==" || n.Op == "!=" {
		equal := (n.Op == "==") == want
		return combine(equal, c.above(n, difference, false, equal), c.above(n, difference, true, !equal))
	}
	return c.above(n, difference, n.Op == "<" || n.Op == ">", want)
}

// above compiles "sum > 0 is want", or with >= if not strict.
func (c *Compiler) above(n *Node, sum *Sum, strict, want bool) Cond {
	if sum == nil {
		return Cond{}
	}
	cond, ok := sum.inequality(strict, c.Largest)
	if !ok {
		c.Report(&Error{Pos: n.Pos, Limit: rule.MaxSum, Message: "for the sums in a rule, scaled to whole numbers", Hint: "use smaller numbers or fewer decimals"})
	}
	if !want {
		return rule.Not(cond)
	}
	return cond
}

func truth(holds bool) Cond {
	if holds {
		return rule.All[rule.Count]()
	}
	return rule.Any[rule.Count]()
}

// combine joins parts by "and" if all, else by "or". It flattens, and folds
// away the parts that are always true or false.
func combine(all bool, parts ...Cond) Cond {
	joined := truth(all)
	for _, part := range parts {
		switch {
		case part.Op == joined.Op:
			joined.Parts = append(joined.Parts, part.Parts...)
		case part.Op != rule.OpAtLeast && len(part.Parts) == 0:
			return truth(!all)
		default:
			joined.Parts = append(joined.Parts, part)
		}
	}
	if len(joined.Parts) == 1 {
		return joined.Parts[0]
	}
	return joined
}

// sum evaluates arithmetic to a Sum of its own, or nil after a fault.
func (c *Compiler) sum(n *Node) *Sum {
	if !c.Spend(1) {
		return nil
	}
	switch n.Op {
	case Number:
		return Constant(n.Value)
	case Name:
		if sum := c.Resolve(n); sum != nil && c.Spend(len(sum.terms)) {
			return sum
		}
		return nil
	case "+", "-", "*", "/":
	default:
		return c.fixed(n)
	}
	left, right := c.sum(n.Args[0]), c.sum(n.Args[1])
	if left == nil || right == nil {
		return nil
	}
	switch n.Op {
	case "+":
		return c.add(n, left, right, big.NewRat(1, 1))
	case "-":
		return c.add(n, left, right, big.NewRat(-1, 1))
	case "*":
		return c.product(n, left, right)
	}
	return c.quotient(n, left, right)
}

// fixed works out what is not linear, and so may hold no count.
func (c *Compiler) fixed(n *Node) *Sum {
	var args []*big.Rat
	for _, arg := range n.Args {
		sum := c.sum(arg)
		if sum == nil {
			return nil
		}
		if len(sum.terms) > 0 {
			c.Report(notLinear(n))
			return nil
		}
		if args = append(args, &sum.constant); n.Op == And && sum.constant.Sign() <= 0 || n.Op == Or && sum.constant.Sign() > 0 {
			break
		}
	}
	value, fault := apply(n, args)
	if fault != nil {
		c.Report(fault)
		return nil
	}
	return Constant(value)
}

func notLinear(n *Node) *Error {
	if isCondition(n.Op) {
		return &Error{Pos: n.Pos, Message: fmt.Sprintf("%q gives a condition, where a number is wanted", n.Op),
			Hint: `a rule is linear, so its conditions can't be added or compared; join them with "and" and "or"`}
	}
	return &Error{Pos: n.Pos, Message: fmt.Sprintf("a rule is linear, so it can't apply %q to a count or a memory", n.Op),
		Hint: "list the cases, as in total == 1 or total == 3"}
}

func (c *Compiler) add(n *Node, to, other *Sum, factor *big.Rat) *Sum {
	if !c.Spend(len(other.terms)) {
		return nil
	}
	if !to.add(other, factor) {
		c.Report(tooLong(n))
		return nil
	}
	return to
}

func (c *Compiler) product(n *Node, left, right *Sum) *Sum {
	if len(right.terms) > 0 {
		left, right = right, left
	}
	if len(right.terms) > 0 {
		c.Report(&Error{Pos: n.Pos, Message: "a product of two counts", Hint: `a rule is linear: multiply only by a number or a param; for "both are there", write a and b`})
		return nil
	}
	return c.add(n, new(Sum), left, &right.constant)
}

func (c *Compiler) quotient(n *Node, left, right *Sum) *Sum {
	switch {
	case len(right.terms) > 0:
		c.Report(&Error{Pos: n.Pos, Message: "a division by a count", Hint: "multiply out: for a / b > 2, write a > 2 * b"})
	case right.constant.Sign() == 0:
		c.Report(&Error{Pos: n.Pos, Message: "a division by zero", Hint: "divide by a number or a param that is not 0"})
	default:
		return c.add(n, new(Sum), left, new(big.Rat).Inv(&right.constant))
	}
	return nil
}
