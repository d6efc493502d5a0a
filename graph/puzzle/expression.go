package puzzle

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

// timeWord is the slowest time in a party.
const timeWord = "time"

// Expression is arithmetic on a party. It is written like a rule, but need not
// be linear: it may also use time, min, max, abs, ceil, floor, %, products, and
// a list indexed by a count. A condition in it counts 1 or 0.
type Expression struct {
	Text string // as written

	// For the engine: its number of parts, and the members whom it tells apart,
	// where Whole stands for each one of a family.
	Size    int
	Members []rule.Count

	root   *formula.Node
	params []int // those that it uses
	values map[*formula.Node]nameValue
	// place puts a fault at an offset into the text.
	place func(fault *Error, offset int) *Error
}

// scene is what the names in an expression are looked up in.
type scene struct {
	party  Party
	memory []int
	extra  []int
	member int // whose next value is wanted, from 1
}

// nameValue gives the value of a name. The item is its index, from 1, or else 0.
type nameValue struct {
	get     func(s *scene, item int) *big.Rat
	size    int  // how many items an index can pick from
	lenient bool // an index out of range picks nobody
}

// ParseExpression reads an expression over the puzzle's cast, params and memories,
// and over any extra names, whose values the caller gives to Value. A name in the
// puzzle wins over an extra one. Any error is an Errors.
func (p *Puzzle) ParseExpression(text string, extra ...string) (*Expression, error) {
	place := func(fault *Error, offset int) *Error {
		fault.Source, fault.Column = text, offset+1
		return fault
	}
	e, fault := p.newExpression(text, extra, nil, place)
	if fault != nil {
		return nil, Errors{place(formulaFault(fault), fault.Pos)}
	}
	return e, nil
}

// Uses reports whether the expression has any of the names.
func (e *Expression) Uses(names ...string) bool {
	for node := range e.values {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, node.Name) }) {
			return true
		}
	}
	return false
}

// Value works the expression out, exactly, for a party of the puzzle that it
// was read for. Memory is that of the party's state, and extra has a value for
// each extra name. A division by zero or an index out of range is an *Error.
func (e *Expression) Value(party Party, memory []int, extra ...int) (*big.Rat, error) {
	value, fault := e.eval(&scene{party: party, memory: memory, extra: extra})
	if fault != nil {
		return nil, fault
	}
	return new(big.Rat).Set(value), nil
}

func (e *Expression) eval(s *scene) (*big.Rat, *Error) {
	value, fault := e.evalPart(e.root, s)
	if fault != nil {
		return nil, e.place(formulaFault(fault), fault.Pos)
	}
	return value, nil
}

func (e *Expression) evalPart(part *formula.Node, s *scene) (*big.Rat, *formula.Error) {
	return formula.Eval(part, func(name *formula.Node, index *big.Rat) (*big.Rat, *formula.Error) {
		v := e.values[name]
		item := inRange(index, v.size)
		if index != nil && item == 0 {
			if v.lenient {
				return new(big.Rat), nil
			}
			return nil, outOfRange(name, index, v.size)
		}
		return v.get(s, item), nil
	})
}

func outOfRange(name *formula.Node, index *big.Rat, size int) *formula.Error {
	hint := fmt.Sprintf("%s is numbered from 1 to %d", name.Name, size)
	if size == 0 {
		hint = name.Name + " is empty"
	}
	return &formula.Error{Pos: name.Index().Pos, Message: fmt.Sprintf("the index of %s[%s] is out of range", name.Name, decimal(index)), Hint: hint}
}

func formulaFault(f *formula.Error) *Error {
	if f.Limit > 0 {
		return pastLimit(&LimitError{What: f.Message, Limit: f.Limit, WayOut: f.Hint})
	}
	return &Error{Message: f.Message, Hint: f.Hint}
}

// slowest is the largest time in a party, or 0 if it is empty.
func (p *Puzzle) slowest(party Party) (time Amount) {
	for group, n := range party {
		if n > 0 {
			time = max(time, p.Groups[group].Time)
		}
	}
	return time
}
