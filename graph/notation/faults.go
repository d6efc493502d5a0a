package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Reason words a fault, with its place: "on the left bank, the missionaries are
// outnumbered". A fault of the boat itself names the boat.
func (n *Notation) Reason(f *puzzle.Fault) string {
	if f.Kind == puzzle.BrokenRule || f.Kind == puzzle.Absent || f.Kind == puzzle.NoRower && f.Place != puzzle.InBoat {
		return n.words.Say(words.FaultAt, n.Where(f.Place), n.Because(f))
	}
	return n.Because(f)
}

// Because is Reason without the place, for a table or a key that gives the place itself.
func (n *Notation) Because(f *puzzle.Fault) string {
	p, boat, say := n.p, &n.p.Boat, n.words.Say
	switch size := f.Party.Size(); {
	case f.Kind == puzzle.BrokenRule:
		return n.brokenRule(f)
	case f.Kind == puzzle.OutOfRange:
		return n.outOfRange(f)
	case f.Kind == puzzle.BadFormula:
		return f.Err.Message
	case f.Kind == puzzle.PastDeadline:
		return say(words.FaultLate, n.Quantity(f.Total), n.Quantity(*p.Deadline))
	case f.Kind == puzzle.Absent:
		return n.shortage(f.Group, f.Party[f.Group])
	case f.Kind == puzzle.BoatElsewhere:
		return say(words.FaultElsewhere, boat.Name, n.Where(f.Boat))
	case f.Kind == puzzle.NoRoute && f.To == f.Boat:
		return say(words.FaultStays, boat.Name, n.Where(f.Boat))
	case f.Kind == puzzle.NoRoute && slices.Contains(p.OneWay, puzzle.Route{f.To, f.Boat}):
		return say(words.FaultOneWay, n.PlaceName(f.Boat), n.PlaceName(f.To))
	case f.Kind == puzzle.NoRoute:
		return say(words.FaultNoRoute, n.PlaceName(f.Boat), n.PlaceName(f.To))
	case f.Kind == puzzle.TooMany:
		return say(words.FaultTooMany, boat.Name, boat.Seats, size)
	case f.Kind == puzzle.TooFew && size == 0:
		return say(words.FaultEmpty, boat.Name)
	case f.Kind == puzzle.TooFew:
		return say(words.FaultTooFew, boat.Name, boat.Min, size)
	case f.Kind == puzzle.TooHeavy:
		return say(words.FaultTooHeavy, boat.Name, boat.Weight, p.Weight(f.Party))
	case f.Kind == puzzle.NoRower && f.Place == puzzle.InBoat:
		return say(words.FaultNoRower)
	case f.Kind == puzzle.NoRower:
		return say(words.FaultNoRowerHere, boat.Name)
	case f.Group >= 0:
		return say(words.FaultCount, p.Groups[f.Group].Name, p.Groups[f.Group].Count)
	case f.Place == puzzle.InBoat:
		return say(words.FaultCrossing)
	}
	return say(words.FaultState)
}

func (n *Notation) shortage(group, present int) string {
	e := n.p.Cast[n.p.Groups[group].Entry]
	switch {
	case n.p.Groups[group].Count == 1 && present == 0:
		return n.words.Say(words.FaultAbsent, string(n.appendGroup(nil, group, 1)))
	case present == 0:
		return n.words.Say(words.FaultNone, e.Plural)
	case present == 1:
		return n.words.Say(words.FaultOnly, 1, e.Singular)
	}
	return n.words.Say(words.FaultOnly, present, e.Plural)
}

func (n *Notation) outOfRange(f *puzzle.Fault) string {
	m := &n.p.Memories[f.Memory]
	if m.Reasons != nil {
		return m.Reasons[max(f.Index, 1)-1]
	}
	return n.words.Say(words.FaultOutOfRange, n.p.MemoryNames()[m.Slot(f.Index)], f.Next, m.Max)
}

func (n *Notation) brokenRule(f *puzzle.Fault) string {
	if reasons := n.p.Rules[f.Rule].Reasons; len(reasons) > 0 {
		return reasons[max(f.Index, 1)-1]
	}
	text := n.words.Say(words.FaultRuleN, f.Rule+1)
	if n.QuotesFormula(f.Rule) {
		text = n.words.Say(words.FaultFormula, n.Rule(f.Rule).Formula)
	}
	if f.Index > 0 {
		return n.words.Say(words.FaultWithIndex, text, f.Index)
	}
	return text
}

// QuotesFormula reports whether Because quotes a rule's formula: the file gives
// no reason for it, and it is short enough to quote whole.
func (n *Notation) QuotesFormula(rule int) bool {
	const longest = 60
	return n.p.Rules[rule].Because == "" && utf8.RuneCountInString(n.Rule(rule).Formula) <= longest
}

// Rule is a rule as a student is shown it: with no {placeholder}, and no param
// that changes nothing.
type Rule struct {
	// Text is what must not happen: the file's reason, or else the Formula with its Params.
	Text    string
	Formula string
	Params  []string // those in the Formula: "margin = 1"
	Scope   string   // such as "on land" or "in the boat"; empty if it holds everywhere
}

// Rule presents one of the puzzle's Rules.
func (n *Notation) Rule(rule int) Rule { return n.rules()[rule] }

func (n *Notation) presentRules() []Rule {
	rules := make([]Rule, len(n.p.Rules))
	for i, source := range n.p.Rules {
		r := &rules[i]
		var params []puzzle.Setting
		r.Formula, params = n.p.Formula(i)
		for _, param := range params {
			r.Params = append(r.Params, param.Name+" = "+param.Value)
		}
		r.Scope = n.scope(&source)
		notes := slices.Clone(r.Params)
		if len(source.Cases) > 0 && source.Cases[0].Index > 0 {
			notes = append(notes, n.words.Say(words.RuleAnyIndex))
		}
		if r.Text = r.Formula; len(source.Reasons) > 0 {
			r.Text = n.reasons(i)
		} else if len(notes) > 0 {
			r.Text += " (" + n.words.Clauses(notes...) + ")"
		}
	}
	return rules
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
	for _, tally := range n.p.Tallies(rule, make(puzzle.Party, len(n.p.Groups)), nil) {
		if alike && tally.Members != nil {
			return n.words.Say(words.RuleLikewise, reasons[0], tally.Name)
		}
	}
	return n.words.Say(words.KeyAndSoOn, n.words.Clauses(reasons[:2]...))
}

// Evidence gives the numbers that a rule looks at in a party and a memory, under the names
// that it uses: "missionaries = 3", "wife = 2 (W1 W3)".
func (n *Notation) Evidence(rule int, party puzzle.Party, memory []int) []string {
	var facts []string
	for _, tally := range n.p.Tallies(rule, party, memory) {
		fact := tally.Name + " = " + tally.Value.String()
		if tally.Members.Size() > 0 {
			fact += " (" + n.Party(tally.Members) + ")"
		}
		facts = append(facts, fact)
	}
	return facts
}
