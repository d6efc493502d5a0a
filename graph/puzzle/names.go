package puzzle

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
	"rivercross/internal/suggest"
)

// nameKind says what a name in a formula stands for.
type nameKind string

// The kinds of name. The last four are the words of the language, and are spelt so.
const (
	faulty     nameKind = "" // a fault has been reported; any use of it would only give a false one
	castName   nameKind = "cast"
	paramName  nameKind = "param"
	memoryName nameKind = "memory"
	extraName  nameKind = "extra" // from the caller of ParseExpression
	indexWord  nameKind = "i"
	totalWord  nameKind = "total"
	weightWord nameKind = "weight"
	timeWord   nameKind = "time"
)

// meaning is what a name stands for.
type meaning struct {
	name    string // as declared
	kind    nameKind
	index   int        // in Cast, in Memories, or among the extra names
	count   rule.Count // of a name in the cast or a memory
	param   *setting
	isList  bool // an index can pick one of its items: it is a family, a family's memory, or a list
	size    int  // how many items or members it has
	unsized bool // a fault left that unknown
}

// meaning is what the param p stands for, if its value is v.
func (v value) meaning(p *setting) meaning {
	if !v.ok {
		return meaning{name: p.Name}
	}
	return meaning{name: p.Name, kind: paramName, param: p, isList: v.isList, size: len(v.numbers)}
}

// number is an item of a param, from 1, or for item 0 its only one.
func (m meaning) number(item int) *big.Rat { return m.param.result.numbers[max(item, 1)-1] }

// vocabulary is the names that a formula can use.
type vocabulary struct {
	names    []string
	meanings map[string]*meaning
}

// with returns v with further names, and then the given words of the language. Of two alike, the first wins.
func (v vocabulary) with(meanings []meaning, words ...nameKind) vocabulary {
	for _, word := range words {
		meanings = append(meanings, meaning{name: string(word), kind: word})
	}
	all := vocabulary{slices.Clip(v.names), map[string]*meaning{}}
	maps.Copy(all.meanings, v.meanings)
	for i, m := range meanings {
		if !all.has(m.name) {
			all.names, all.meanings[m.name] = append(all.names, m.name), &meanings[i]
		}
	}
	return all
}

// alias lets a further word stand for a name, unless it is like one that v has. Only v's maker may call it.
func (v *vocabulary) alias(word, name string) {
	if len(suggest.Match(word, v.names)) == 0 {
		v.names, v.meanings[word] = append(v.names, word), v.meanings[name]
	}
}

func (v vocabulary) has(name string) bool { return v.meanings[name] != nil }

// binding is a parsed formula, and what the names in it mean.
type binding struct {
	root     *formula.Node
	names    []*formula.Node
	meanings map[*formula.Node]meaning
}

// bind looks up each name of a rule, which is linear, or else of an expression.
func (p *Puzzle) bind(root *formula.Node, v vocabulary, linear bool, report func(*formula.Error)) binding {
	b := binding{root, root.Names(), map[*formula.Node]meaning{}}
	unknown := map[string]bool{}
	for _, name := range b.names {
		m := v.meanings[name.Name]
		if m == nil && !unknown[name.Name] && len(unknown) < maxFaults {
			if i, fault := choose(name.Name, "name", v.names); fault == nil {
				m = v.meanings[v.names[i]]
			} else {
				unknown[name.Name] = true
				report(faultAt(name, fault.Message, cmp.Or(p.nameHint(name.Name, linear), fault.Hint)))
			}
		}
		if m != nil {
			b.meanings[name] = m.usedAs(name, linear, report)
		}
	}
	return b
}

// nameHint explains the unknown names that are not slips of the hand.
func (p *Puzzle) nameHint(word string, linear bool) string {
	switch {
	case !linear && word == string(indexWord):
		return cmp.Or(p.symbolHint(word), `i is the member whose memory is worked out, so it needs a memory with "of"`)
	case !linear:
	case word == "j" || word == "k":
		return `the only index is i; "another husband" is husband > husband[i]`
	case word == string(timeWord):
		return "a rule is linear, so it can't use the slowest time; name the members instead"
	case word == seatsSetting || word == "seats" || p.isPlace(word):
		return `a rule sees who is in a party, not where it is; "where" narrows it to the boat, to land or to a place`
	}
	return p.symbolHint(word)
}

// symbolHint is the hint for a word that is no name in the cast, but a symbol.
func (p *Puzzle) symbolHint(word string) string {
	i := slices.IndexFunc(p.Cast, func(e Entry) bool { return e.Symbol == word })
	if i < 0 || strings.EqualFold(p.Cast[i].Name, word) {
		return ""
	}
	return "that is a symbol; write the name, " + p.Cast[i].Name
}

// usedAs returns m if name has an index where m needs one, and none where it can't take one.
// Otherwise it reports the fault, with a hint for a linear formula or for an expression.
func (m meaning) usedAs(name *formula.Node, linear bool, report func(*formula.Error)) meaning {
	isOne := func(hint string) {
		report(faultAt(name, quote(name.Name)+" is one number, so it takes no index", hint))
	}
	switch hasIndex := name.Index() != nil; {
	case m.kind == faulty || m.unsized && hasIndex:
	case m.kind == paramName && m.param.result.places != nil:
		report(placeForNumber(name.Pos))
	case m.kind == paramName && m.isList && !hasIndex:
		example := m.name + "[total]"
		if linear {
			example = m.name + "[1], or in a rule " + m.name + "[i]"
		}
		report(faultAt(name, quote(m.name)+" is a list, where one number is wanted", "pick an item: "+example))
	case m.isList || !hasIndex:
		return m
	case !linear:
		isOne("drop the square brackets; only a family, its memory or a list has numbered items")
	case m.kind == castName:
		report(indexedCount(name.Pos, m.name, m.size))
	case m.kind == paramName:
		isOne("drop the square brackets")
	case m.kind == memoryName:
		isOne(`for a value for each member of a family, give the memory an "of"`)
	default:
		report(faultAt(name, m.name+" takes no index", "for a number that differs by member, index a list in params"))
	}
	return meaning{}
}

// isIndex reports whether n is just i.
func (b binding) isIndex(n *formula.Node) bool { return b.meanings[n].kind == indexWord }

// followsIndex reports whether name has an index with i in it. Such an index may run
// off the ends of a family, as i+1 does, and then picks nobody.
func (b binding) followsIndex(name *formula.Node) bool {
	return name.Index() != nil && slices.ContainsFunc(name.Index().Names(), b.isIndex)
}

// inRange returns number if it is a whole number from 1 to size, and else 0.
func inRange(number *big.Rat, size int) int {
	if number == nil || !number.IsInt() || number.Sign() <= 0 || number.Cmp(ratOf(size)) > 0 {
		return 0
	}
	return int(number.Num().Int64())
}

func faultAt(n *formula.Node, message, hint string) *formula.Error {
	return &formula.Error{Pos: n.Pos, Message: message, Hint: hint}
}

func outOfRange(pos int, name string, index *big.Rat, size int) *formula.Error {
	hint := fmt.Sprintf("%s is numbered from 1 to %d", name, size)
	if size == 0 {
		hint = name + " is empty"
	}
	return &formula.Error{Pos: pos, Message: fmt.Sprintf("the index of %s[%s] is out of range", name, decimal(index)), Hint: hint}
}

func placeForNumber(pos int) *formula.Error {
	return &formula.Error{Pos: pos, Message: "expected a number, but this param names a place", Hint: "use it for a start or a goal"}
}

func indexedCount(pos int, name string, size int) *formula.Error {
	return &formula.Error{Pos: pos, Message: quote(name) + " is a count, so its members have no numbers",
		Hint: fmt.Sprintf("drop the index, or make it a family: %s: {each: %d}", name, size)}
}

func unpaired(first string, firstSize int, second *formula.Node, secondSize int) *formula.Error {
	return faultAt(second, fmt.Sprintf("i pairs %s with %s, but their sizes are %d and %d", first, second.Name, firstSize, secondSize),
		"give them the same size, with one param for both")
}
