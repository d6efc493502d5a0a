package puzzle

import (
	"fmt"
	"math/big"
	"slices"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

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
	owner  *Memory  // whose next value the expression is, if that is a member's
	names  []string // the cast, the params, the memories, the extra names, and the words of the language

	varies map[*formula.Node]bool // the names that are not params
	isI    map[*formula.Node]bool
	looseI int // uses of i other than as the whole index of a family
}

func (p *Puzzle) newExpression(text string, extra []string, owner *Memory, place func(*Error, int) *Error) (*Expression, *formula.Error) {
	e := &Expression{Text: oneLine(text), values: map[*formula.Node]nameValue{}, place: place}
	b := binder{Expression: e, puzzle: p, extra: extra, varies: map[*formula.Node]bool{}, isI: map[*formula.Node]bool{}}
	for _, entry := range p.Cast {
		b.names = append(b.names, entry.Name)
	}
	for _, param := range p.params {
		b.names = append(b.names, param.name)
	}
	for _, m := range p.Memories {
		b.names = append(b.names, m.Name)
	}
	b.names = append(append(b.names, extra...), totalWord, weightWord, timeWord)
	if owner != nil && owner.Of != Nobody {
		b.owner, b.names = owner, append(b.names, indexWord)
	}

	var fault *formula.Error
	if e.root, fault = formula.ParseCondition(text, func(word string) bool { return slices.Contains(b.names, word) }); fault != nil {
		return nil, fault
	}
	for _, name := range slices.Backward(e.root.Names()) { // an index before the name that takes it
		if fault := b.bind(name); fault != nil {
			return nil, fault
		}
	}
	if e.Size = e.root.Size(); b.looseI > 0 {
		e.Members = append(e.Members, rule.Count{Entry: owner.Of, Member: rule.Whole})
	}
	return e, nil
}

func (b *binder) bind(name *formula.Node) *formula.Error {
	p := b.puzzle
	i, unknown := choose(name.Name, "name", b.names)
	if unknown != nil {
		if e := slices.IndexFunc(p.Cast, func(e Entry) bool { return e.Symbol == name.Name }); e >= 0 {
			unknown.Hint = "that is a symbol; write the name, " + p.Cast[e].Name
		} else if name.Name == indexWord {
			unknown.Hint = `i is the member whose memory is worked out, so it needs a memory with "of"`
		}
		return &formula.Error{Pos: name.Pos, Message: unknown.Message, Hint: unknown.Hint}
	}
	family := Nobody
	b.varies[name] = true
	param := i - len(p.Cast)
	memory := param - len(p.params)
	switch extra := memory - len(p.Memories); {
	case param < 0:
		if b.values[name] = p.entryValue(i); p.Cast[i].Family {
			family = i
		}
	case memory < 0:
		return b.bindParam(name, param)
	case extra < 0:
		b.values[name], family = b.memoryValue(&p.Memories[memory]), p.Memories[memory].Of
	case extra < len(b.extra):
		b.values[name] = nameValue{get: func(s *scene, _ int) *big.Rat { return ratOf(s.extra[extra]) }}
	default:
		if b.values[name] = p.wordValue(b.names[i]); b.names[i] == indexWord {
			b.isI[name] = true
			b.looseI++
		}
	}
	item, fault := b.fixedIndex(name, family != Nobody)
	if fault != nil || name.Index() == nil {
		return fault
	}
	return b.bindMember(name, rule.Count{Entry: family, Member: item})
}

func (b *binder) bindParam(name *formula.Node, i int) *formula.Error {
	param := b.puzzle.params[i]
	switch {
	case param.places != nil:
		return &formula.Error{Pos: name.Pos, Message: "expected a number, but this param names a place", Hint: "use it for a start or a goal"}
	case param.isList && name.Index() == nil:
		return &formula.Error{Pos: name.Pos, Message: quote(param.name) + " is a list, where one number is wanted", Hint: "pick an item: " + param.name + "[total]"}
	}
	b.varies[name], b.params = false, append(b.params, i)
	b.values[name] = nameValue{size: len(param.numbers), get: func(_ *scene, item int) *big.Rat { return param.numbers[max(item-1, 0)] }}
	_, fault := b.fixedIndex(name, param.isList)
	return fault
}

// fixedIndex returns a name's index if that is the same for every party, or else 0.
func (b *binder) fixedIndex(name *formula.Node, takesIndex bool) (int, *formula.Error) {
	index := name.Index()
	switch {
	case index != nil && !takesIndex:
		return 0, &formula.Error{Pos: name.Pos, Message: quote(name.Name) + " is one number, so it takes no index",
			Hint: "drop the square brackets; only a family, its memory or a list has numbered items"}
	case index == nil || slices.ContainsFunc(index.Names(), func(n *formula.Node) bool { return b.varies[n] }):
		return 0, nil
	}
	number, fault := b.evalPart(index, nil)
	size := b.values[name].size
	if fault == nil && inRange(number, size) == 0 {
		fault = outOfRange(name, number, size)
	}
	return inRange(number, size), fault
}

// bindMember notes whom an index into a family may pick.
func (b *binder) bindMember(name *formula.Node, who rule.Count) *formula.Error {
	v := b.values[name]
	v.lenient = slices.ContainsFunc(name.Index().Names(), func(n *formula.Node) bool { return b.isI[n] })
	b.values[name] = v
	if b.isI[name.Index()] {
		if own := b.puzzle.Cast[b.owner.Of]; own.Size != v.size {
			return &formula.Error{Pos: name.Pos, Message: fmt.Sprintf("i pairs %s with %s, but their sizes are %d and %d", own.Name, name.Name, own.Size, v.size),
				Hint: "give them the same size, with one param for both"}
		}
		who.Member = rule.Self
		b.looseI--
	}
	b.Members = append(b.Members, who)
	return nil
}

func (b *binder) memoryValue(m *Memory) nameValue {
	p, isOwn := b.puzzle, m == b.owner
	return nameValue{size: len(m.Start), get: func(s *scene, member int) *big.Rat {
		if isOwn && member == 0 {
			member = s.member
		}
		return ratOf(p.remembered(m, member, s.party, s.memory))
	}}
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
		case indexWord:
			return ratOf(s.member)
		case timeWord:
			return p.slowest(s.party).rat()
		}
		return ratOf(s.party.Size())
	}}
}

func ratOf(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }
