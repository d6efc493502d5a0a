package puzzle

import (
	"fmt"
	"math/big"
	"slices"

	"rivercross/graph/internal/formula"
)

// timeWord is the slowest time in a party.
const timeWord = "time"

// Expression is arithmetic on a party. It is written like a rule, but need not
// be linear: it may also use time, min, max, abs, ceil, floor, %, products, and
// a list indexed by a count. A condition in it counts 1 or 0.
type Expression struct {
	Text string // as written

	root   *formula.Node
	values map[*formula.Node]nameValue
	// place puts a fault at an offset into the text.
	place func(fault *Error, offset int) *Error
}

// scene is what the names in an expression are looked up in.
type scene struct {
	party  Party
	memory []int
	extra  []int
}

// nameValue gives the value of a name. The item is its index, from 1, or else 0.
type nameValue struct {
	get  func(s *scene, item int) *big.Rat
	size int // how many items an index can pick from
}

// ParseExpression reads an expression over the puzzle's cast and params, and
// over any extra names, whose values the caller gives to Value. A name in the
// puzzle wins over an extra one. Any error is an Errors.
func (p *Puzzle) ParseExpression(text string, extra ...string) (*Expression, error) {
	e, faults := p.newExpression(text, extra, func(fault *Error, offset int) *Error {
		fault.Source, fault.Column = text, offset+1
		return fault
	})
	if faults != nil {
		return nil, faults
	}
	return e, nil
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
		return nil, e.fault(fault)
	}
	return value, nil
}

func (e *Expression) evalPart(part *formula.Node, s *scene) (*big.Rat, *formula.Error) {
	return formula.Eval(part, func(name *formula.Node, index *big.Rat) (*big.Rat, *formula.Error) {
		v := e.values[name]
		item := inRange(index, v.size)
		if index != nil && item == 0 {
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

func (e *Expression) fault(f *formula.Error) *Error { return e.place(formulaFault(f), f.Pos) }

func formulaFault(f *formula.Error) *Error {
	if f.Limit > 0 {
		return pastLimit(&LimitError{What: f.Message, Limit: f.Limit, WayOut: f.Hint})
	}
	return &Error{Message: f.Message, Hint: f.Hint}
}

// namedValue is a param, worked out.
type namedValue struct {
	name string
	value
}

// binder gives the names in one expression their meaning.
type binder struct {
	*Expression
	puzzle *Puzzle
	extra  []string
	names  []string // the cast, the params, the extra names, and the words of the language
	varies map[*formula.Node]bool
}

func (p *Puzzle) newExpression(text string, extra []string, place func(*Error, int) *Error) (*Expression, Errors) {
	e := &Expression{Text: oneLine(text), values: map[*formula.Node]nameValue{}, place: place}
	b := binder{Expression: e, puzzle: p, extra: extra, varies: map[*formula.Node]bool{}}
	for _, entry := range p.Cast {
		b.names = append(b.names, entry.Name)
	}
	for _, param := range p.params {
		b.names = append(b.names, param.name)
	}
	b.names = append(append(b.names, extra...), totalWord, weightWord, timeWord)

	var fault *formula.Error
	if e.root, fault = formula.ParseCondition(text, func(word string) bool { return slices.Contains(b.names, word) }); fault != nil {
		return nil, Errors{e.fault(fault)}
	}
	for _, name := range slices.Backward(e.root.Names()) { // an index before the name that takes it
		if fault := b.bind(name); fault != nil {
			return nil, Errors{e.fault(fault)}
		}
	}
	return e, nil
}

func (b *binder) bind(name *formula.Node) *formula.Error {
	p := b.puzzle
	i, unknown := choose(name.Name, "name", b.names)
	if unknown != nil {
		if e := slices.IndexFunc(p.Cast, func(e Entry) bool { return e.Symbol == name.Name }); e >= 0 {
			unknown.Hint = "that is a symbol; write the name, " + p.Cast[e].Name
		}
		return &formula.Error{Pos: name.Pos, Message: unknown.Message, Hint: unknown.Hint}
	}
	i = slices.Index(b.names, b.names[i])
	var takesIndex bool
	b.varies[name] = true
	switch param, extra := i-len(p.Cast), i-len(p.Cast)-len(p.params); {
	case param < 0:
		b.values[name], takesIndex = p.entryValue(i), p.Cast[i].Family
	case extra < 0:
		return b.bindParam(name, p.params[param])
	case extra < len(b.extra):
		b.values[name] = nameValue{get: func(s *scene, _ int) *big.Rat { return ratOf(s.extra[extra]) }}
	default:
		b.values[name] = p.wordValue(b.names[i])
	}
	return b.checkIndex(name, takesIndex)
}

func (b *binder) bindParam(name *formula.Node, param namedValue) *formula.Error {
	switch {
	case param.places != nil:
		return &formula.Error{Pos: name.Pos, Message: "expected a number, but this param names a place", Hint: "use it for a start or a goal"}
	case param.isList && name.Index() == nil:
		return &formula.Error{Pos: name.Pos, Message: quote(param.name) + " is a list, where one number is wanted", Hint: "pick an item: " + param.name + "[total]"}
	}
	b.varies[name] = false
	b.values[name] = nameValue{size: len(param.numbers), get: func(_ *scene, item int) *big.Rat { return param.numbers[max(item-1, 0)] }}
	return b.checkIndex(name, param.isList)
}

// checkIndex finds what is wrong with a name's index whoever is in the party.
func (b *binder) checkIndex(name *formula.Node, takesIndex bool) *formula.Error {
	switch index := name.Index(); {
	case index == nil:
	case !takesIndex:
		return &formula.Error{Pos: name.Pos, Message: quote(name.Name) + " is one number, so it takes no index", Hint: "drop the square brackets; only a family or a list has numbered items"}
	case !slices.ContainsFunc(index.Names(), func(n *formula.Node) bool { return b.varies[n] }):
		number, fault := b.evalPart(index, nil)
		if size := b.values[name].size; fault == nil && inRange(number, size) == 0 {
			return outOfRange(name, number, size)
		}
		return fault
	}
	return nil
}

// entryValue counts those of a cast entry, or one of them.
func (p *Puzzle) entryValue(entry int) nameValue {
	first, end := p.groupsOf(entry)
	return nameValue{size: end - first, get: func(s *scene, member int) *big.Rat {
		if member > 0 {
			return ratOf(s.party[first+member-1])
		}
		return ratOf(s.party[first:end].Size())
	}}
}

func (p *Puzzle) wordValue(word string) nameValue {
	return nameValue{get: func(s *scene, _ int) *big.Rat {
		switch word {
		case weightWord:
			return p.Weight(s.party).rat()
		case timeWord:
			return p.slowest(s.party).rat()
		}
		return ratOf(s.party.Size())
	}}
}

func ratOf(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }

// slowest is the largest time in a party, or 0 if it is empty.
func (p *Puzzle) slowest(party Party) (time Amount) {
	for group, n := range party {
		if n > 0 {
			time = max(time, p.Groups[group].Time)
		}
	}
	return time
}
