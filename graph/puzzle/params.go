package puzzle

import (
	"math/big"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
	"rivercross/internal/yamlfile"
)

// value is a number, a list of numbers, or the names of one or more places.
type value struct {
	numbers []*big.Rat
	places  []string
	isList  bool
	ok      bool // false after a fault
}

func listValue(list []Amount) value {
	return value{numbers: mapped(list, Amount.rat), isList: true, ok: true}
}

func (v value) texts() []string { return append(mapped(v.numbers, decimal), v.places...) }

// typed writes v as a setting would give it, with a long run of numbers as a range.
func (v value) typed() string {
	const longestSpeltOut = 6
	isRun := len(v.numbers) > longestSpeltOut
	for i := 1; isRun && i < len(v.numbers); i++ {
		isRun = new(big.Rat).Sub(v.numbers[i], v.numbers[i-1]).Cmp(ratOf(1)) == 0
	}
	if isRun {
		return decimal(v.numbers[0]) + ".." + decimal(v.numbers[len(v.numbers)-1])
	}
	return strings.Join(v.texts(), ",")
}

// param is what a setting has if it is one. Its value is worked out on first
// use, so params can use each other in any order.
type param struct {
	pair
	result     *value
	inProgress bool
	resized    bool              // it was set to a list of another length
	usedBy     map[*setting]bool // the settings whose values read it, and nil for anything else
}

func (r *reader) declareParams(n *yaml.Node) {
	pairs := r.pairs(n, "params: {n: 3}")
	if !r.within(n, len(pairs), maxEntries, "params") {
		return
	}
	for _, p := range pairs {
		if r.declare(p.key, "param", r.paramNames) {
			s := r.newSetting(p.name)
			s.param = &param{pair: p, usedBy: map[*setting]bool{}}
			r.params, r.paramNames = append(r.params, s), append(r.paramNames, p.name)
		}
	}
}

// use is evaluate for a use in the file, which it records.
func (r *reader) use(p *setting) value {
	p.usedBy[r.reading] = true
	return r.evaluate(p)
}

func (r *reader) evaluate(p *setting) (v value) {
	switch {
	case p.result != nil:
		return *p.result
	case p.inProgress:
		r.fail(p.key, "the param "+quote(p.Name)+" depends on itself", "give it a number")
		return v
	}
	p.inProgress = true
	defer r.readingFor(p)()
	if yamlfile.IsEmpty(p.value) {
		r.fail(p.key, "the param "+quote(p.Name)+" has no value", "give it a number or a list; a decimal is written 2.5")
	} else if v = r.placeNames(p.value); !v.ok {
		v = r.value(p.value)
	}
	if p.typed != nil && v.ok {
		inFile := v.texts()
		v = r.typedValue(p.typed, v)
		p.Changed, p.resized = !slices.Equal(v.texts(), inFile), len(v.texts()) != len(inFile)
	}
	p.result, p.Value, p.List, p.offered = &v, v.typed(), v.isList, true
	return v
}

// placeNames reads n as a value if it is made of names of places, which are not
// all numbers or params too.
func (r *reader) placeNames(n *yaml.Node) value {
	v := value{isList: n.Kind == yaml.SequenceNode}
	for _, item := range yamlfile.Items(n) {
		word := yamlfile.Text(item)
		if !r.puzzle.isPlace(word) {
			return value{}
		}
		v.places, v.ok = append(v.places, word), v.ok || !isNumber(word) && !r.isParam(word)
	}
	return v
}

func (r *reader) isParam(word string) bool { return slices.Contains(r.paramNames, word) }

func isNumber(text string) bool {
	_, ok := formula.ParseNumber(text)
	return ok
}

// isNumeric reports whether v is sound and made of numbers, and the fault if it names places.
func (r *reader) isNumeric(n *yaml.Node, v value) bool {
	if v.ok && v.places != nil {
		r.reporter(n)(placeForNumber(0))
	}
	return v.ok && v.places == nil
}

// value reads a number, arithmetic on params, a range, or a list of these.
func (r *reader) value(n *yaml.Node) value {
	if n == nil || n.Kind != yaml.SequenceNode {
		return r.scalarValue(n)
	}
	list := value{isList: true, ok: true}
	for _, item := range n.Content {
		v := r.scalarValue(item)
		list.ok = list.ok && r.isNumeric(item, v)
		list.numbers = append(list.numbers, v.numbers...)
		if !r.within(n, len(list.numbers), maxListLength, "items in a list") {
			return value{}
		}
	}
	return r.paidFor(n, list)
}

// paidFor charges for the items of v.
func (r *reader) paidFor(n *yaml.Node, v value) value {
	if !r.spend(n, len(v.numbers)+len(v.places)) {
		return value{}
	}
	return v
}

func (r *reader) scalarValue(n *yaml.Node) value {
	text, ok := r.text(n, "a number")
	if !ok || !r.spendOnLookUp(n) {
		return value{}
	}
	if number, ok := formula.ParseNumber(text); ok {
		return value{numbers: []*big.Rat{number}, ok: true}
	}
	if matches := suggest.Match(text, r.paramNames); len(matches) == 1 {
		return r.paidFor(n, r.use(r.params[matches[0]]))
	}
	node, fault := formula.ParseValue(text, r.isParam)
	if fault != nil {
		r.reporter(n)(fault)
		return value{}
	}
	c := r.compiler(n)
	c.Resolve = func(name *formula.Node) *formula.Sum { return r.paramMeaning(n, name).item(c, name) }
	if node.Op == formula.Range {
		return r.paidFor(n, r.rangeValue(c, n, node))
	}
	if number := c.Constant(node); number != nil {
		return value{numbers: []*big.Rat{number}, ok: true}
	}
	return value{}
}

func (r *reader) rangeValue(c *formula.Compiler, n *yaml.Node, node *formula.Node) value {
	var ends [2]Amount
	for i, arg := range node.Args {
		number := c.Constant(arg)
		if number == nil {
			return value{}
		}
		var err error
		if ends[i], err = amountOf(number); err != nil {
			r.report(n, 0, errorOf(err, "write a range as 1..5"))
			return value{}
		}
	}
	list, err := appendRange(nil, ends[0], ends[1])
	if isEmpty := ends[1] == ends[0]-One; err != nil && !isEmpty { // as 1..n is, when n is 0
		r.report(n, 0, errorOf(err, "put the smaller number first"))
		return value{}
	}
	return listValue(list)
}

// compiler returns a compiler for the formula in n, which has yet to be told what names mean.
func (r *reader) compiler(n *yaml.Node) *formula.Compiler {
	return &formula.Compiler{Report: r.reporter(n), Spend: func(steps int) bool { return r.spend(n, steps) }}
}

// paramMeaning looks up a name in a value, where only params have a meaning.
func (r *reader) paramMeaning(n *yaml.Node, name *formula.Node) meaning {
	if !r.spendOnLookUp(n) {
		return meaning{}
	}
	if len(suggest.Match(name.Name, r.paramNames)) == 0 && len(suggest.Nearest(name.Name, r.paramNames)) == 0 {
		r.reporter(n)(faultAt(name, quote(name.Name)+" is not a number or a param", "write a number in digits, or declare it: params: {"+suggest.Shorten(name.Name)+": 3}"))
		return meaning{}
	}
	i := r.choose(n, name.Pos, name.Name, "param", r.paramNames)
	if i < 0 {
		return meaning{}
	}
	return r.use(r.params[i]).meaning(r.params[i]).usedAs(name, true, r.reporter(n))
}
