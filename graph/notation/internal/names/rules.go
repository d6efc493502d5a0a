package names

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/internal/formula"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Rule is a rule as a student is shown it: with no {placeholder}, and no param
// that changes nothing.
type Rule struct {
	// Text is what must not happen: the file's reason, or else the Formula with its Params.
	Text    string
	Formula string
	Params  []string // those in the Formula: "margin = 1"
	Scope   string   // such as "on land" or "in the boat"; empty if it holds everywhere

	stated string // Text, with the condition after a reason
}

// Rule presents one of the puzzle's Rules.
func (n *Notation) Rule(rule int) Rule { return n.rules()[rule] }

func (n *Notation) presentRules() []Rule {
	rules := make([]Rule, len(n.p.Rules))
	for i, source := range n.p.Rules {
		r := &rules[i]
		var used []string
		r.Formula, used = formula.Simplify(source.Forbid, func(name string) (string, bool) {
			param, isName := source.Names[name]
			return param.Value, isName
		})
		for _, name := range used {
			if param := source.Names[name]; param.Name != "" && !slices.Contains(r.Params, param.Name+" = "+param.Value) {
				r.Params = append(r.Params, param.Name+" = "+param.Value)
			}
		}
		r.Scope = n.scope(&source)
		notes := slices.Clone(r.Params)
		indexed := len(source.Cases) > 0 && source.Cases[0].Index > 0
		if indexed {
			notes = append(notes, n.words.Say(words.RuleAnyIndex))
		}
		if r.Text = r.Formula; len(notes) > 0 {
			r.Text += " (" + n.words.Clauses(notes...) + ")"
		}
		if r.stated = r.Text; len(source.Reasons) > 0 {
			condition := n.condition(r.Text)
			r.Text = n.reasons(i)
			if r.stated = r.Text; !indexed { // a student is spared the i
				r.stated = n.words.Say(words.RuleWherever, strings.TrimSuffix(r.Text, "."), condition)
			}
		}
	}
	return rules
}

var formulaWord = regexp.MustCompile(`[\pL\pN_]+`)

// condition writes a rule's formula with the catalogue's "and", "or" and "not".
func (n *Notation) condition(text string) string {
	return together(formulaWord.ReplaceAllStringFunc(text, func(word string) string {
		if phrase, joins := words.Connectives[word]; joins {
			return n.words.Say(phrase)
		}
		return word
	}))
}

func (n *Notation) scope(rule *puzzle.Rule) string {
	if rule.OnLand && rule.InBoat {
		return ""
	}
	var parts []string
	add := func(holds bool, text string) {
		if holds {
			parts = append(parts, text)
		}
	}
	add(rule.InBoat, n.Where(puzzle.InBoat))
	add(rule.OnLand, n.words.Say(words.RuleOnLand))
	add(rule.WithBoat, n.words.Say(words.RuleWithBoat, n.p.Boat.Name))
	add(rule.WithoutBoat, n.words.Say(words.RuleWithoutBoat, n.p.Boat.Name))
	for _, place := range rule.Places {
		parts = append(parts, n.Where(place))
	}
	return n.words.And(parts...)
}

// reasons words all the cases of a rule. Where only i changes, one stands for the rest.
func (n *Notation) reasons(rule int) string {
	const mostListed = 6
	source := n.p.Rules[rule]
	reasons := slices.Compact(slices.Clone(source.Reasons))
	alike := true
	for i, reason := range source.Reasons {
		alike = alike && reason == strings.ReplaceAll(source.Because, "{i}", strconv.Itoa(i+1))
	}
	if len(reasons) == 1 || !alike && len(reasons) <= mostListed {
		return n.words.Clauses(reasons...)
	}
	for _, name := range source.Counted {
		if alike && source.Indexed[name] && n.entry(name) != nil {
			return n.words.Say(words.RuleLikewise, reasons[0], name)
		}
	}
	return n.words.Say(words.KeyAndSoOn, n.words.Clauses(reasons[:2]...))
}

// entry returns the entry of the cast that has a name, or nil.
func (n *Notation) entry(name string) *puzzle.Entry {
	if i := slices.IndexFunc(n.p.Cast, func(e puzzle.Entry) bool { return e.Name == name }); i >= 0 {
		return &n.p.Cast[i]
	}
	return nil
}

// Evidence gives the numbers that a rule looks at in a party, and in the memory if that is
// not nil, under the names that it uses: "missionaries = 3", "wife = 2 (W1 W3)".
func (n *Notation) Evidence(rule int, party puzzle.Party, memory []int) (facts []string) {
	source := &n.p.Rules[rule]
	for _, name := range source.Counted {
		m := slices.IndexFunc(n.p.Memories, func(m puzzle.Memory) bool { return m.Name == name })
		switch e := n.entry(name); {
		case e != nil:
			facts = append(facts, n.counted(e, party, source.Indexed[name]))
		case m >= 0 && memory != nil:
			facts = append(facts, n.remembered(&n.p.Memories[m], party, memory, source.Indexed[name])...)
		case m >= 0:
		case name == "weight":
			facts = append(facts, name+" = "+n.p.Weight(party).String())
		default:
			facts = append(facts, name+" = "+strconv.Itoa(party.Size()))
		}
	}
	return facts
}

// counted says how many of an entry are in a party and, if byMember, who.
func (n *Notation) counted(e *puzzle.Entry, party puzzle.Party, byMember bool) string {
	members := make(puzzle.Party, len(party))
	copy(members[e.First:], party[e.First:e.End()])
	fact := e.Name + " = " + strconv.Itoa(members.Size())
	if byMember && members.Size() > 0 {
		fact += " (" + n.Party(members) + ")"
	}
	return fact
}

// remembered gives the values of a memory in a party: each member's if byMember, or else their sum.
func (n *Notation) remembered(m *puzzle.Memory, party puzzle.Party, memory []int, byMember bool) (facts []string) {
	sum := 0
	for i := range m.Start {
		if value := memory[m.Slot(i+1)]; m.Of == puzzle.Nobody || party[n.p.Cast[m.Of].First+i] > 0 {
			facts, sum = append(facts, fmt.Sprintf("%s[%d] = %d", m.Name, i+1, value)), sum+value
		}
	}
	if byMember {
		return facts
	}
	return []string{m.Name + " = " + strconv.Itoa(sum)}
}
