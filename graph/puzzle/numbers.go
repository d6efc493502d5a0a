package puzzle

import (
	"math/big"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
)

// quantity says which numbers a key takes.
type quantity struct {
	name     string // for messages: "the time of walker"
	positive bool   // else zero will do
	limit    int64
	counted  string // what the limit counts
}

// check reports whether number suits q, and the fault if not.
func (r *reader) check(n *yaml.Node, number *big.Rat, q quantity) bool {
	switch {
	case q.positive && number.Sign() <= 0:
		r.fail(n, q.name+" is "+decimal(number), "it must be above zero")
	case number.Sign() < 0:
		r.fail(n, q.name+" is "+decimal(number), "it can't be negative")
	case number.Cmp(big.NewRat(q.limit, 1)) > 0:
		r.report(n, 0, pastLimit(&LimitError{What: q.counted, Limit: q.limit, WayOut: "lower " + q.name}))
	default:
		return true
	}
	return false
}

// single reads one number from the setting, if there is one, or else from n.
// It returns nil after a fault.
func (r *reader) single(n *yaml.Node, setting *typed, q quantity) *big.Rat {
	var v value
	if setting != nil {
		n, v = nil, r.settingValue(setting, value{})
	} else {
		v = r.value(n)
	}
	switch {
	case !v.ok || !r.isNumeric(n, 0, v):
	case v.isList:
		r.fail(n, q.name+" is a list, where one number is wanted", "in the cast, a list goes under weight, time, start or goal")
	case r.check(n, v.numbers[0], q):
		return v.numbers[0]
	}
	return nil
}

// whole is single for a whole number.
func (r *reader) whole(n *yaml.Node, setting *typed, q quantity) (int, bool) {
	number := r.single(n, setting, q)
	if number == nil {
		return 0, false
	}
	if !number.IsInt() {
		if setting != nil {
			n = nil
		}
		r.fail(n, q.name+" is "+decimal(number), "it must be a whole number")
		return 0, false
	}
	return int(number.Num().Int64()), true
}

// amount converts a number that suits q. It returns One after a fault.
func (r *reader) amount(n *yaml.Node, number *big.Rat, q quantity) Amount {
	if number == nil || !r.check(n, number, q) {
		return One
	}
	a, err := amountOf(number)
	if err != nil {
		r.report(n, 0, faultOf(err, "round it, or use a smaller unit"))
		return One
	}
	return a
}

// amounts reads one amount or a list of them. It returns none after a fault
// that leaves their number unknown.
func (r *reader) amounts(n *yaml.Node, q quantity) (amounts []Amount, isList bool) {
	v := r.value(n)
	if !v.ok || !r.isNumeric(n, 0, v) {
		return nil, false
	}
	written := items(n)
	for i, number := range v.numbers {
		at := n
		if len(written) == len(v.numbers) {
			at = written[i]
		}
		amounts = append(amounts, r.amount(at, number, q))
	}
	return amounts, v.isList
}

// inRange returns number if it is a whole number from 1 to size, and else 0.
func inRange(number *big.Rat, size int) int {
	if number == nil || !number.IsInt() || number.Sign() <= 0 || number.Cmp(big.NewRat(int64(size), 1)) > 0 {
		return 0
	}
	return int(number.Num().Int64())
}

// index is inRange for the index of name, with the fault reported.
func (r *reader) index(n *yaml.Node, name *formula.Node, number *big.Rat, size int) int {
	i := inRange(number, size)
	if i == 0 && number != nil {
		r.reportFormula(n, outOfRange(name, number, size))
	}
	return i
}
