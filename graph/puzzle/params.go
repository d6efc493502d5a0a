package puzzle

import (
	"math/big"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

// param is a named value. It is worked out on first use, so params can use each
// other in any order.
type param struct {
	pair
	setting    *typed
	result     *value
	inProgress bool
	resized    bool  // a setting gave its list another length
	usedBy     []int // the settings whose values read it, and noSetting for anything else
}

// value is a number, a list of numbers, or the names of one or more places.
type value struct {
	numbers []*big.Rat
	places  []string
	isList  bool
	ok      bool // false after a fault
}

func (v value) texts() []string {
	texts := slices.Clone(v.places)
	for _, number := range v.numbers {
		texts = append(texts, decimal(number))
	}
	return texts
}

func (r *reader) declareParams(n *yaml.Node) {
	pairs := r.pairs(n, "params: {n: 3}")
	if !r.within(n, len(pairs), MaxEntries, "params") {
		return
	}
	for _, p := range pairs {
		if name, ok := r.declare(p.key, "param", r.paramNames); ok && r.isPlainName(p.key, name) {
			r.params, r.paramNames = append(r.params, &param{pair: p}), append(r.paramNames, name)
		}
	}
}

// isPlainName refuses a name that is a slip in the YAML, or that would be
// misread in a setting or as a member of a family.
func (r *reader) isPlainName(n *yaml.Node, name string) bool {
	switch {
	case strings.ContainsAny(name, ":="):
		r.fail(n, "the name "+quote(name)+" has : or = in it", `write "name: value", with a space after the colon`)
	case strings.ContainsAny(name, "[],"):
		r.fail(n, "the name "+quote(name)+" has a comma or a square bracket in it", "list names one by one; for numbered members, write wife: {each: 3}")
	default:
		return true
	}
	return false
}

func (r *reader) evaluateParams() {
	for _, p := range r.params {
		r.puzzle.params = append(r.puzzle.params, namedValue{p.name, r.evaluate(p)})
	}
}

// paramValue is evaluate for a use in the file, which it records.
func (r *reader) paramValue(p *param) value {
	if !slices.Contains(p.usedBy, r.reading) {
		p.usedBy = append(p.usedBy, r.reading)
	}
	return r.evaluate(p)
}

func (r *reader) evaluate(p *param) value {
	switch {
	case p.result != nil:
		return *p.result
	case p.inProgress:
		r.fail(p.key, "the param "+quote(p.name)+" depends on itself", "give it a number")
		return value{}
	case isEmpty(p.value):
		r.fail(p.key, "the param "+quote(p.name)+" has no value", "give it a number or a list; a decimal is written 2.5")
		p.result = new(value)
		return value{}
	}
	p.inProgress = true
	setting := slices.Index(r.params, p)
	defer r.readingFor(setting)()
	v, isPlaces := r.placeNames(p.value)
	if !isPlaces {
		v = r.value(p.value)
	}
	if p.setting != nil && v.ok {
		inFile := v
		v = r.settingValue(p.setting, v)
		r.puzzle.settings[setting].Changed = !slices.Equal(v.texts(), inFile.texts())
		p.resized = len(v.texts()) != len(inFile.texts())
	}
	p.result = &v
	return v
}

// placeNames reads n as a value if it is made of names of places, which are not
// all numbers or params too.
func (r *reader) placeNames(n *yaml.Node) (value, bool) {
	v, isPlaces := value{isList: n.Kind == yaml.SequenceNode, ok: true}, false
	for _, item := range items(n) {
		word := scalarText(item)
		if !r.isPlace(word) {
			return value{}, false
		}
		isPlaces = isPlaces || !isNumber(word) && !r.isParam(word)
		v.places = append(v.places, word)
	}
	return v, isPlaces
}

func (r *reader) isParam(word string) bool { return slices.Contains(r.paramNames, word) }

// startsWithParam reports whether text is a param, or arithmetic that opens with one.
func (r *reader) startsWithParam(text string) bool {
	return len(suggest.Match(firstWord(text), r.paramNames)) > 0 || r.isParam(text)
}

func firstWord(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, formula.IsWordRune))]
}

// value reads a number, arithmetic on params, a range, or a list of these.
func (r *reader) value(n *yaml.Node) value {
	if n.Kind != yaml.SequenceNode {
		return r.scalarValue(n)
	}
	list := value{isList: true, ok: true}
	for _, item := range items(n) {
		v := r.scalarValue(item)
		list.ok = list.ok && v.ok && r.isNumeric(item, 0, v)
		list.numbers = append(list.numbers, v.numbers...)
		if !r.within(n, len(list.numbers), MaxListLength, "items in a list") {
			return value{}
		}
	}
	if !r.spend(n, len(list.numbers)) {
		return value{}
	}
	return list
}

func (r *reader) scalarValue(n *yaml.Node) value {
	text, ok := r.text(n, "a number")
	if !ok || !r.spendOnLookUp(n) {
		return value{}
	}
	if matches := suggest.Match(text, r.paramNames); len(matches) == 1 && !isNumber(text) {
		if v := r.paramValue(r.params[matches[0]]); r.spend(n, len(v.numbers)+len(v.places)) {
			return v
		}
		return value{}
	}
	node, fault := formula.ParseValue(text, r.isParam)
	if fault != nil {
		r.reportFormula(n, fault)
		return value{}
	}
	var c *formula.Compiler
	c = r.compiler(n, func(name *formula.Node) *formula.Sum { return r.resolveParam(c, n, name) })
	if node.Op == formula.Range {
		return r.rangeValue(c, n, node)
	}
	if number := c.Constant(node); number != nil {
		return value{numbers: []*big.Rat{number}, ok: true}
	}
	return value{}
}

// spendOnLookUp charges for a search through all the names.
func (r *reader) spendOnLookUp(n *yaml.Node) bool {
	return r.spend(n, 1+(len(r.params)+len(r.entries))/50)
}

func isNumber(text string) bool {
	_, ok := formula.ParseNumber(text)
	return ok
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
			r.report(n, 0, faultOf(err, "write a range as 1..5"))
			return value{}
		}
	}
	if ends[1] == ends[0]-One { // as 1..n is, when n is 0
		return value{isList: true, ok: true}
	}
	list, err := appendRange(nil, ends[0], ends[1])
	if err != nil {
		r.report(n, 0, faultOf(err, "put the smaller number first"))
	}
	if err != nil || !c.Spend(0, len(list)) {
		return value{}
	}
	return listValue(list)
}

func listValue(list []Amount) value {
	v := value{isList: true, ok: true}
	for _, a := range list {
		v.numbers = append(v.numbers, a.rat())
	}
	return v
}

func (r *reader) isNumeric(n *yaml.Node, offset int, v value) bool {
	if v.places != nil {
		r.report(n, offset, &Error{Message: "expected a number, but this param names a place", Hint: "use it for a start or a goal"})
	}
	return v.places == nil
}

// compiler returns a compiler for the formula in n.
func (r *reader) compiler(n *yaml.Node, resolve func(*formula.Node) *formula.Sum) *formula.Compiler {
	return &formula.Compiler{Resolve: resolve, Budget: &r.budget, Report: func(e *formula.Error) { r.reportFormula(n, e) }}
}

func (r *reader) reportFormula(n *yaml.Node, e *formula.Error) { r.report(n, e.Pos, formulaFault(e)) }

// resolveParam gives the value of a name outside a rule.
func (r *reader) resolveParam(c *formula.Compiler, n *yaml.Node, name *formula.Node) *formula.Sum {
	if !r.spendOnLookUp(n) {
		return nil
	}
	if len(suggest.Match(name.Name, r.paramNames)) == 0 && len(suggest.Nearest(name.Name, r.paramNames)) == 0 {
		r.report(n, name.Pos, &Error{Message: quote(name.Name) + " is not a number or a param",
			Hint: "write a number in digits, or declare it: params: {" + shorten(name.Name) + ": 3}"})
		return nil
	}
	i := r.choose(n, name.Pos, name.Name, "param", r.paramNames)
	if i < 0 {
		return nil
	}
	return r.paramItem(c, n, name, r.params[i])
}

// paramItem gives the number that name, with any index, takes from p.
func (r *reader) paramItem(c *formula.Compiler, n *yaml.Node, name *formula.Node, p *param) *formula.Sum {
	v := r.paramValue(p)
	switch {
	case !v.ok || !r.isNumeric(n, name.Pos, v):
	case v.isList && name.Index() == nil:
		r.report(n, name.Pos, &Error{Message: quote(p.name) + " is a list, where one number is wanted", Hint: "pick an item: " + p.name + "[1], or in a rule " + p.name + "[i]"})
	case !v.isList && name.Index() != nil:
		r.report(n, name.Pos, &Error{Message: quote(p.name) + " is one number, so it takes no index", Hint: "drop the square brackets"})
	case !v.isList:
		return formula.Constant(v.numbers[0])
	default:
		if i := r.index(n, name, c.Constant(name.Index()), len(v.numbers)); i > 0 {
			return formula.Constant(v.numbers[i-1])
		}
	}
	return nil
}
