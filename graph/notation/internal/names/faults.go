package names

import (
	"slices"
	"unicode/utf8"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Reason words a fault, with its place. A fault of the boat itself names the boat.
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
	}
	return n.words.Say(words.FaultOnly, present, n.words.Noun(present, e.Singular, e.Plural))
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
