package formula

import (
	"math/big"
	"slices"
)

// Eval works out a formula exactly. A condition gives 1 or 0, and a number
// holds as a condition if it is above 0. Lookup gives the value of a Name,
// whose index, if it has one, is already worked out. No value is ever changed,
// so the result may be one that lookup gave.
func Eval(n *Node, lookup func(name *Node, index *big.Rat) (*big.Rat, *Error)) (*big.Rat, *Error) {
	var room [2]*big.Rat
	args := room[:0]
	for _, arg := range n.Args {
		value, fault := Eval(arg, lookup)
		if fault != nil {
			return nil, fault
		}
		args = append(args, value)
		if holds := value.Sign() > 0; n.Op == And && !holds || n.Op == Or && holds {
			break // the rest may have no value, as in "cows and minutes[cows] > 9"
		}
	}
	switch n.Op {
	case Number:
		return n.Value, nil
	case Name:
		return lookup(n, room[0])
	}
	return apply(n, args)
}

// apply works out an operator or a function from the values of its arguments.
func apply(n *Node, args []*big.Rat) (*big.Rat, *Error) {
	switch last := args[len(args)-1]; {
	case n.Op == And || n.Op == Or || n.Op == Not:
		return oneIf(last.Sign() > 0 != (n.Op == Not)), nil
	case isComparison(n.Op):
		return oneIf(compare(n.Op, args[0].Cmp(last))), nil
	case (n.Op == "/" || n.Op == "%") && last.Sign() == 0:
		return nil, &Error{Pos: n.Pos, Message: "a division by zero", Hint: "divide by something that is never 0, such as max(total, 1)"}
	}
	result := calculate(n.Op, args)
	if !fits(result) {
		return nil, tooLong(n)
	}
	return result, nil
}

func calculate(op Op, args []*big.Rat) *big.Rat {
	z, x, y := new(big.Rat), args[0], args[len(args)-1]
	if n, ok := calculateSmall(op, x, y); ok {
		z.Num().SetInt64(n)
		return z
	}
	switch op {
	case "+":
		return z.Add(x, y)
	case "-":
		return z.Sub(x, y)
	case "*":
		return z.Mul(x, y)
	case "/":
		return z.Quo(x, y)
	case "%": // has the sign of y, so that (0 - 1) % 4 is 3
		return z.Sub(x, z.Mul(y, floor(z.Quo(x, y))))
	case "min":
		return slices.MinFunc(args, (*big.Rat).Cmp)
	case "max":
		return slices.MaxFunc(args, (*big.Rat).Cmp)
	case "abs":
		return z.Abs(x)
	case "ceil":
		return z.Neg(floor(z.Neg(x)))
	}
	return floor(x)
}

// calculateSmall is arithmetic on small whole numbers, where fractions would take
// far longer. It fails for anything else.
func calculateSmall(op Op, x, y *big.Rat) (int64, bool) {
	if !x.IsInt() || !y.IsInt() || max(x.Num().BitLen(), y.Num().BitLen()) > 31 {
		return 0, false
	}
	switch a, b := x.Num().Int64(), y.Num().Int64(); op {
	case "+":
		return a + b, true
	case "-":
		return a - b, true
	case "*":
		return a * b, true
	case "%":
		return (a%b + b) % b, true
	}
	return 0, false
}

func floor(x *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())) }

func compare(op Op, order int) bool {
	switch {
	case order < 0:
		return op == "<" || op == "<=" || op == "!="
	case order > 0:
		return op == ">" || op == ">=" || op == "!="
	}
	return op == "<=" || op == ">=" || op == "=="
}

func oneIf(holds bool) *big.Rat {
	if holds {
		return new(big.Rat).SetInt64(1)
	}
	return new(big.Rat)
}

// fits reports whether a number is within maxDigits.
func fits(x *big.Rat) bool {
	const maxBits = maxDigits * 10 / 3
	return x.Num().BitLen() <= maxBits && (x.IsInt() || x.Denom().BitLen() <= maxBits)
}

func tooLong(n *Node) *Error {
	return &Error{Pos: n.Pos, Limit: maxDigits, Message: "digits in a number", Hint: "use smaller numbers"}
}
