package puzzle

import (
	"math/big"
	"slices"
	"strings"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

// Expression is arithmetic on a party. It is written like a rule, but need not
// be linear: it may also use time, min, max, abs, ceil, floor, %, products, and
// a list indexed by a count. A condition in it counts 1 or 0.
type Expression struct {
	Text string // as written

	expressionFacts
	binding
	puzzle *Puzzle
	place  func(fault *Error, offset int) *Error // puts a fault at an offset into the text
}

// expressionFacts is for the engine, and no part of the API.
type expressionFacts struct {
	Size    int          // its number of parts
	Members []rule.Count // those whom it tells apart, where Whole stands for each one of a family
}

// scene is what the names in an expression are looked up in.
type scene struct {
	party         Party
	memory, extra []int
	own, member   int // for the next value of a member's memory: its index in Memories, and the member, from 1
}

// ParseExpression reads an expression over the puzzle's cast (by name or symbol), params and memories,
// and over any extra names, whose values the caller gives to Value. A name in the
// puzzle wins over an extra one. Any error is an Errors.
func (p *Puzzle) ParseExpression(text string, extra ...string) (*Expression, error) {
	var extras []meaning
	for i, name := range extra {
		extras = append(extras, meaning{name: name, kind: extraName, index: i})
	}
	v := p.vocabulary.with(extras, totalWord, weightWord, timeWord)
	for _, entry := range p.Cast {
		v.alias(entry.Symbol, entry.Name)
	}
	e := &Expression{Text: oneLine(text), puzzle: p, place: func(fault *Error, offset int) *Error {
		fault.Source, fault.Column = text, offset+1
		return fault
	}}
	var faults Errors
	report := func(fault *formula.Error) { faults = append(faults, e.errorAt(fault)) }
	if root, fault := formula.ParseCondition(text, v.has); fault != nil {
		report(fault)
	} else {
		e.binding = p.bind(root, v, false, report)
		e.findMembers(Nobody, report)
	}
	if faults != nil {
		return nil, faults[:1]
	}
	return e, nil
}

// findMembers checks each index that is the same for every party, and notes whom
// the indexes may pick. If the expression has an i, that is a member of Cast[family].
func (e *Expression) findMembers(family int, report func(*formula.Error)) {
	e.Size = e.root.Size()
	looseUses := 0 // of i, other than as the whole index of a family
	for _, name := range e.names {
		m, index := e.meanings[name], name.Index()
		if m.kind == indexWord {
			looseUses++
		}
		if index == nil || m.kind == faulty {
			continue
		}
		who := rule.Count{Entry: m.count.Entry, Member: e.fixedItem(name, report)}
		if m.kind == paramName {
			continue
		}
		if e.isIndex(index) {
			if own := e.puzzle.Cast[family]; own.Size != m.size {
				report(unpaired(own.Name, own.Size, name, m.size))
			}
			who.Member, looseUses = rule.Self, looseUses-1
		}
		e.Members = append(e.Members, who)
	}
	if looseUses > 0 {
		e.Members = append(e.Members, rule.Count{Entry: family, Member: rule.Whole})
	}
}

// fixedItem returns the index of name if it is made of numbers and params alone, or else 0.
func (e *Expression) fixedItem(name *formula.Node, report func(*formula.Error)) int {
	if slices.ContainsFunc(name.Index().Names(), func(n *formula.Node) bool { return e.meanings[n].kind != paramName }) {
		return 0
	}
	index, fault := e.evalPart(name.Index(), nil)
	if fault != nil {
		report(fault)
	}
	return e.meanings[name].pick(name, index, report)
}

// Uses reports whether the expression has any of the names.
func (e *Expression) Uses(names ...string) bool {
	return slices.ContainsFunc(e.names, func(used *formula.Node) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, e.meanings[used].name) })
	})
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

func (e *Expression) errorAt(fault *formula.Error) *Error {
	return e.place(newError(fault.Message, fault.Hint, fault.Limit), fault.Pos)
}

func (e *Expression) eval(s *scene) (*big.Rat, *Error) {
	value, fault := e.evalPart(e.root, s)
	if fault != nil {
		return nil, e.errorAt(fault)
	}
	return value, nil
}

func (e *Expression) evalPart(part *formula.Node, s *scene) (*big.Rat, *formula.Error) {
	return formula.Eval(part, func(name *formula.Node, index *big.Rat) (*big.Rat, *formula.Error) {
		m := e.meanings[name]
		switch item := inRange(index, m.size); {
		case index == nil || item > 0:
			return e.puzzle.valueOf(&m, item, s), nil
		case m.kind != paramName && e.followsIndex(name):
			return new(big.Rat), nil
		}
		return nil, outOfRange(name.Index().Pos, name.Name, index, m.size)
	})
}

// valueOf gives the value of a name. The item is its index, from 1, or else 0.
func (p *Puzzle) valueOf(m *meaning, item int, s *scene) *big.Rat {
	switch m.kind {
	case castName:
		e := &p.Cast[m.index]
		if item > 0 {
			return ratOf(s.party[e.First+item-1])
		}
		return ratOf(s.party[e.First:e.End()].Size())
	case memoryName:
		if item == 0 && m.index == s.own {
			item = s.member
		}
		return ratOf(p.remembered(&p.Memories[m.index], item, s.party, s.memory))
	case paramName:
		return m.number(item)
	case extraName:
		return ratOf(s.extra[m.index])
	case indexWord:
		return ratOf(s.member)
	case weightWord:
		return p.Weight(s.party).rat()
	case timeWord:
		return p.slowest(s.party).rat()
	}
	return ratOf(s.party.Size())
}
