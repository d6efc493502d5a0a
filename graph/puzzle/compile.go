package puzzle

import (
	"math/big"
	"slices"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/graph/internal/rule"
)

// ruleCompiler turns one rule into linear conditions.
type ruleCompiler struct {
	*formula.Compiler
	binding
	reader *reader

	index      int  // the value of i
	readsIndex bool // the condition needed that value, so it can't serve for another
}

// compile returns the cases of the rule in n: one, or one for each i.
func (r *reader) compile(n *yaml.Node, b binding) (cases []rule.Case) {
	c := &ruleCompiler{Compiler: r.compiler(n), binding: b, reader: r}
	c.Resolve, c.Largest = c.resolve, r.largest
	failed := r.failed
	first, last := c.indexRange()
	var forbid formula.Cond
	for c.index = first; c.index <= last && r.failed == failed && c.Spend(1); c.index++ {
		if c.index == first || c.readsIndex {
			forbid = c.Condition(b.root)
		}
		cases = append(cases, rule.Case{Index: c.index, Forbid: forbid})
	}
	return cases
}

// indexRange gives the values of i: the members of the families and lists that
// it indexes, or just 0 in a rule with no i.
func (c *ruleCompiler) indexRange() (first, last int) {
	use := slices.IndexFunc(c.names, c.isIndex)
	if use < 0 {
		return 0, 0
	}
	if !slices.ContainsFunc(c.names, c.followsIndex) {
		c.Report(faultAt(c.names[use], "i has no family to run over", "use it as an index too, as in wife[i]"))
	}
	var tied *formula.Node // the first that i alone indexes
	for _, name := range c.names {
		switch m := c.meanings[name]; {
		case m.kind == faulty || !c.followsIndex(name):
		case tied == nil && c.isIndex(name.Index()):
			tied, last = name, m.size
		case tied == nil:
			last = max(last, m.size)
		case c.isIndex(name.Index()) && m.size != last:
			c.Report(unpaired(tied.Name, last, name, m.size))
		}
	}
	return 1, last
}

func (c *ruleCompiler) resolve(name *formula.Node) *formula.Sum {
	switch m := c.meanings[name]; m.kind {
	case castName, memoryName:
		return c.count(name, m)
	case indexWord:
		c.readsIndex = true
		return formula.Constant(ratOf(c.index))
	case weightWord:
		return formula.Counts(Amount(1).rat(), rule.Count{Entry: rule.Weight})
	case totalWord:
		everyone := make([]rule.Count, len(c.reader.entries))
		for i := range everyone {
			everyone[i].Entry = i
		}
		return formula.Counts(ratOf(1), everyone...)
	default:
		return m.item(c.Compiler, name)
	}
}

// count counts all of an entry, or the member whom name's index picks, or what they remember.
func (c *ruleCompiler) count(name *formula.Node, m meaning) *formula.Sum {
	if index := name.Index(); c.isIndex(index) {
		m.count.Member = rule.Self
	} else if index != nil {
		number := c.Constant(index)
		if inRange(number, m.size) == 0 && c.followsIndex(name) {
			return new(formula.Sum)
		}
		if m.count.Member = m.pick(name, number, c.Report); m.count.Member == 0 {
			return nil
		}
	}
	return formula.Counts(ratOf(1), m.count)
}

// item gives the number that name, with any index, takes from a param.
func (m meaning) item(c *formula.Compiler, name *formula.Node) *formula.Sum {
	item := 1
	if m.isList {
		item = m.pick(name, c.Constant(name.Index()), c.Report)
	}
	if m.kind == faulty || item == 0 {
		return nil
	}
	return formula.Constant(m.number(item))
}

// pick is inRange for the index of name, with the fault reported.
func (m meaning) pick(name *formula.Node, index *big.Rat, report func(*formula.Error)) int {
	item := inRange(index, m.size)
	if item == 0 && index != nil {
		report(outOfRange(name.Index().Pos, name.Name, index, m.size))
	}
	return item
}

// largest is the most that a count can be.
func (r *reader) largest(count rule.Count) int64 {
	switch {
	case count.Memory > 0:
		m := &r.puzzle.Memories[count.Memory-1]
		return int64(m.Max) * int64(len(m.Start))
	case count.Entry == rule.Weight:
		return int64(r.castWeight)
	case count.Member == rule.Whole:
		return int64(r.entries[count.Entry].Size)
	}
	return 1
}
