package puzzle

import (
	"math/big"

	"go.yaml.in/yaml/v4"

	"rivercross/internal/yamlfile"
)

// quantity says which numbers a key takes.
type quantity struct {
	name     string // for messages: "the time of walker"
	positive bool   // else zero will do
	whole    bool
	limit    int64
	counted  string // what the limit counts
}

func headCount(name string) quantity {
	return quantity{name: name, whole: true, limit: maxMembers, counted: "members in the cast"}
}

// amount converts a number at n that must suit q.
func (r *reader) amount(n *yaml.Node, number *big.Rat, q quantity) (Amount, bool) {
	switch a, err := amountOf(number); {
	case q.positive && number.Sign() <= 0:
		r.fail(n, q.name+" is "+decimal(number), "it must be above zero")
	case number.Sign() < 0:
		r.fail(n, q.name+" is "+decimal(number), "it can't be negative")
	case number.Cmp(new(big.Rat).SetInt64(q.limit)) > 0:
		r.report(n, 0, pastLimit(q.counted, q.limit, "lower "+q.name))
	case q.whole && !number.IsInt():
		r.fail(n, q.name+" is "+decimal(number), "it must be a whole number")
	case err != nil:
		r.report(n, 0, errorOf(err, "round it, or use a smaller unit"))
	default:
		return a, true
	}
	return 0, false
}

// single is amount for a value that must be one number.
func (r *reader) single(n *yaml.Node, v value, q quantity) (Amount, bool) {
	switch {
	case !r.isNumeric(n, v):
	case v.isList:
		r.fail(n, q.name+" is a list, where one number is wanted", "in the cast, a list goes under weight, time, start or goal")
	default:
		return r.amount(n, v.numbers[0], q)
	}
	return 0, false
}

// number reads one amount. It returns otherwise if n is nil or faulty.
func (r *reader) number(n *yaml.Node, q quantity, otherwise Amount) Amount {
	if a, ok := r.single(n, r.value(n), q); ok {
		return a
	}
	return otherwise
}

// whole is number for a whole one.
func (r *reader) whole(n *yaml.Node, q quantity, otherwise int) int {
	q.whole = true
	return int(r.number(n, q, Amount(otherwise)*One) / One)
}

// amounts reads one amount or a list of them. It returns none after a fault
// that leaves their number unknown.
func (r *reader) amounts(n *yaml.Node, q quantity) (amounts list[Amount]) {
	v := r.value(n)
	if !r.isNumeric(n, v) {
		return amounts
	}
	written := yamlfile.Items(n)
	for i, number := range v.numbers {
		at := n
		if len(written) == len(v.numbers) {
			at = written[i]
		}
		a, _ := r.amount(at, number, q)
		amounts.items = append(amounts.items, a)
	}
	amounts.isList = v.isList
	return amounts
}

// list is what a key gives some members: one item for them all, or one for each.
type list[T any] struct {
	items  []T
	isList bool
}

// of returns the item of a member, numbered from 1, or otherwise if there is none.
func (l list[T]) of(member int, otherwise T) T {
	if !l.isList {
		member = 1
	}
	if member > len(l.items) {
		return otherwise
	}
	return l.items[member-1]
}
