package puzzle

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

// ruleCompiler gives the names in one rule their meaning.
type ruleCompiler struct {
	*reader
	node     *yaml.Node
	compiler *formula.Compiler
	meanings map[*formula.Node]meaning

	index      int  // the value of i
	readsIndex bool // the condition needed that value, so it can't serve for another
}

// meaning is what a name in a rule stands for: one of its fields is set, and
// for the memory of a family also entry.
type meaning struct {
	entry  *int // in the cast
	memory int  // from 1
	param  *param
	word   string // of the language
}

// mention is something that a rule counts.
type mention struct {
	word    string // total or weight, or else empty
	entry   int
	memory  int // from 1
	indexed bool
}

func (r *reader) compileRule(to *Rule, n *yaml.Node, condition *formula.Node, words *vocabulary) {
	c := &ruleCompiler{reader: r, node: n, meanings: map[*formula.Node]meaning{}}
	c.compiler = r.compiler(n, c.resolve)
	c.compiler.Largest = c.largest
	names := condition.Names()
	c.lookUp(names, words)
	to.mentions = c.mentions(names)

	failed := r.failed
	first, last := c.indexRange(names)
	var forbid formula.Cond
	for c.index = first; c.index <= last && r.failed == failed && c.compiler.Spend(0, 1); c.index++ {
		if c.index == first || c.readsIndex {
			forbid = c.compiler.Condition(condition)
		}
		to.Cases = append(to.Cases, rule.Case{Index: c.index, Forbid: forbid})
	}
}

func (c *ruleCompiler) lookUp(names []*formula.Node, words *vocabulary) {
	known := map[string]meaning{}
	for _, name := range names {
		m, ok := known[name.Name]
		if !ok && c.spendOnLookUp(c.node) {
			m = c.meaningOf(name, words)
			known[name.Name] = m
		}
		c.meanings[name] = m
	}
}

func (c *ruleCompiler) meaningOf(name *formula.Node, words *vocabulary) meaning {
	if len(c.entries) == 0 {
		return meaning{}
	}
	i, fault := choose(name.Name, "name", words.names)
	if fault != nil {
		fault.Hint = cmp.Or(c.nameHint(name.Name), fault.Hint)
		c.report(c.node, name.Pos, fault)
		return meaning{}
	}
	if i < len(c.entries) {
		return meaning{entry: &i}
	}
	if p := slices.Index(c.paramNames, words.names[i]); p >= 0 {
		return meaning{param: c.params[p]}
	}
	if k := slices.Index(c.memoryNames, words.names[i]); k >= 0 {
		switch m := &c.puzzle.Memories[k]; {
		case c.isOwnerless(*m):
			return meaning{}
		case m.Of != Nobody:
			return meaning{memory: k + 1, entry: &m.Of}
		}
		return meaning{memory: k + 1}
	}
	return meaning{word: words.names[i]}
}

// nameHint explains the unknown names that are not slips of the hand.
func (c *ruleCompiler) nameHint(word string) string {
	switch {
	case word == "j" || word == "k":
		return `the only index is i; "another husband" is husband > husband[i]`
	case word == timeWord:
		return "a rule is linear, so it can't use the slowest time; name the members instead"
	case word == seatsSetting || word == "seats" || c.isPlace(word):
		return `a rule sees who is in a party, not where it is; "where" narrows it to the boat, to land or to a place`
	}
	return c.symbolHint(word)
}

func (c *ruleCompiler) mentions(names []*formula.Node) []mention {
	var list []mention
	at := map[mention]int{}
	for _, name := range names {
		m := c.meanings[name]
		key := mention{word: m.word, memory: m.memory}
		if m.entry != nil {
			key.entry = *m.entry
		} else if m.memory == 0 && m.word != totalWord && m.word != weightWord {
			continue
		}
		if _, ok := at[key]; !ok {
			at[key], list = len(list), append(list, key)
		}
		list[at[key]].indexed = list[at[key]].indexed || name.Index() != nil
	}
	return list
}

func (c *ruleCompiler) isIndex(n *formula.Node) bool {
	return n != nil && c.meanings[n].word == indexWord && n.Index() == nil
}

func (c *ruleCompiler) usesIndex(n *formula.Node) bool {
	return n != nil && slices.ContainsFunc(n.Names(), c.isIndex)
}

// indexRange gives the values of i: the members of the families and lists that
// it indexes, or just 0 in a rule with no i.
func (c *ruleCompiler) indexRange(names []*formula.Node) (first, last int) {
	use := slices.IndexFunc(names, c.isIndex)
	if use < 0 {
		return 0, 0
	}
	var tied *formula.Node
	indexed, largest := false, 0
	for _, name := range names {
		if !c.usesIndex(name.Index()) {
			continue
		}
		size, known := c.sizeOf(name)
		indexed, largest = true, max(largest, size)
		switch {
		case !known:
			largest = max(largest, 1) // so that compiling finds the fault
		case !c.isIndex(name.Index()):
		case tied == nil:
			tied, last = name, size
		case size != last:
			c.report(c.node, name.Pos, &Error{
				Message: fmt.Sprintf("i pairs %s with %s, but their sizes are %d and %d", tied.Name, name.Name, last, size),
				Hint:    "give them the same size, with one param for both",
			})
		}
	}
	if !indexed {
		c.report(c.node, names[use].Pos, &Error{Message: "i has no family to run over", Hint: "use it as an index too, as in wife[i]"})
	}
	if tied == nil {
		return 1, largest
	}
	return 1, last
}

// sizeOf gives the length of the family or list that name stands for.
func (c *ruleCompiler) sizeOf(name *formula.Node) (size int, known bool) {
	switch m := c.meanings[name]; {
	case m.entry != nil && c.puzzle.Cast[*m.entry].Family && !c.entries[*m.entry].unsized:
		return c.puzzle.Cast[*m.entry].Size, true
	case m.param != nil:
		v := c.paramValue(m.param)
		return len(v.numbers), v.ok && v.isList
	}
	return 0, false
}

func (c *ruleCompiler) resolve(name *formula.Node) *formula.Sum {
	m := c.meanings[name]
	switch {
	case m.entry != nil:
		return c.count(name, rule.Count{Entry: *m.entry, Memory: m.memory})
	case m.memory > 0 && name.Index() != nil:
		c.report(c.node, name.Pos, &Error{Message: quote(name.Name) + " is one number, so it takes no index", Hint: `for a value for each member of a family, give the memory an "of"`})
		return nil
	case m.memory > 0:
		return formula.Counts(One.rat(), rule.Count{Entry: rule.Puzzle, Memory: m.memory})
	case m.param != nil:
		return c.paramItem(c.compiler, c.node, name, m.param)
	case m.word == "":
		return nil
	case name.Index() != nil:
		c.report(c.node, name.Pos, &Error{Message: m.word + " takes no index", Hint: "for a number that differs by member, index a list in params"})
		return nil
	case m.word == indexWord:
		c.readsIndex = true
		return formula.Constant(big.NewRat(int64(c.index), 1))
	case m.word == weightWord:
		return formula.Counts(Amount(1).rat(), rule.Count{Entry: rule.Weight})
	}
	everyone := make([]rule.Count, len(c.entries))
	for i := range everyone {
		everyone[i].Entry = i
	}
	return formula.Counts(One.rat(), everyone...)
}

func (c *ruleCompiler) count(name *formula.Node, count rule.Count) *formula.Sum {
	switch entry := count.Entry; {
	case name.Index() == nil:
	case !c.isFamily(c.node, name.Pos, entry) || c.entries[entry].unsized:
		return nil
	case c.isIndex(name.Index()):
		count.Member = rule.Self
	default:
		return c.member(name, count)
	}
	return formula.Counts(One.rat(), count)
}

// member counts the one whom name's index picks. An index that follows i may run
// off the family's ends, as i+1 does, and then counts nobody.
func (c *ruleCompiler) member(name *formula.Node, count rule.Count) *formula.Sum {
	number, size := c.compiler.Constant(name.Index()), c.puzzle.Cast[count.Entry].Size
	if inRange(number, size) == 0 && c.usesIndex(name.Index()) {
		return new(formula.Sum)
	}
	if count.Member = c.reader.index(c.node, name, number, size); count.Member > 0 {
		return formula.Counts(One.rat(), count)
	}
	return nil
}

func (c *ruleCompiler) largest(count rule.Count) int64 {
	switch {
	case count.Memory > 0:
		m := &c.puzzle.Memories[count.Memory-1]
		return int64(m.Max) * int64(len(m.Start))
	case count.Entry == rule.Weight:
		return int64(c.castWeight)
	case count.Member == rule.Whole:
		return int64(c.puzzle.Cast[count.Entry].Size)
	}
	return 1
}
