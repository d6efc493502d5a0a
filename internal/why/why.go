// Package why words the facts that package explain finds, from the catalogue, so
// that the terminal, figures and the page give one argument.
package why

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Impossible says why g has no solution, its main point first.
func Impossible(n *notation.Notation, g *graph.Graph, b *explain.Bottleneck) []string {
	a := argument{Bottleneck: b, n: n, g: g, p: g.Puzzle()}
	switch b.Cause {
	case explain.UnsafeStart:
		return append([]string{a.say(words.WhyStart, n.Reason(b.Fault))}, Evidence(n, b.Fault)...)
	case explain.NoRower:
		return []string{a.noRower(), a.say(words.WhyMoored, a.p.Boat.Name)}
	case explain.TooLate:
		least, _ := g.Late()
		return []string{a.say(words.WhyLate, n.Quantity(*a.p.Deadline), n.Quantity(least))}
	case explain.UnsafeGoal:
		return append([]string{a.unsafeGoal()}, Evidence(n, b.Fault)...)
	case explain.NoFirstMove:
		return []string{a.say(words.WhyNoFirst), a.noFirstMove()}
	}
	if b.Stuck.Least == 0 {
		return []string{a.say(words.WhyBoatAway, a.p.Boat.Name, n.Where(a.p.Boat.Goal)), a.closest()}
	}
	return []string{a.stuck(), a.noBetter(), a.closest()}
}

// Evidence quotes a broken rule beside its numbers. Other faults need none.
func Evidence(n *notation.Notation, fault *puzzle.Fault) []string {
	if fault.Kind != puzzle.BrokenRule {
		return nil
	}
	p, rule, say := n.Puzzle(), n.Rule(fault.Rule), n.Catalogue().Say
	numbers := append(n.Evidence(fault.Rule, fault.Party, fault.Values), rule.Params...)
	if fault.Index > 0 {
		numbers = append(numbers, "i = "+strconv.Itoa(fault.Index))
	}
	sentences := []string{say(words.WhyRule, fault.Rule+1, rule.Formula)}
	if len(numbers) > 0 {
		sentences[0] = say(words.WhyRuleHere, fault.Rule+1, rule.Formula, strings.Join(numbers, ", "))
	}
	if fault.Party.Size() == 0 && fault.Place != puzzle.InBoat && rule.Scope == "" {
		sentences = append(sentences, say(words.WhyEmptyPlace, p.Boat.Name))
	}
	return sentences
}

// Bound adds to the text of c's load where it is bound, if there is a choice: "MC to island".
func Bound(n *notation.Notation, load string, c puzzle.Crossing) string {
	if len(n.Puzzle().Places) == 2 {
		return load
	}
	return n.Catalogue().Say(words.WhyLoadTo, load, n.PlaceName(c.To))
}

type argument struct {
	*explain.Bottleneck
	n *notation.Notation
	g *graph.Graph
	p *puzzle.Puzzle
}

// say writes counts in bare digits, as the states beside them do.
func (a argument) say(phrase words.Phrase, args ...any) string {
	for i, arg := range args {
		if count, ok := arg.(int); ok {
			args[i] = strconv.Itoa(count)
		}
	}
	return a.n.Catalogue().Say(phrase, args...)
}

func (a argument) noRower() string {
	if slices.ContainsFunc(a.p.Groups, func(g puzzle.Group) bool { return g.Rows && g.Count > 0 }) {
		return a.say(words.WhyRowerAway, a.n.Where(a.State.Boat), a.p.Boat.Name)
	}
	return a.say(words.WhyNoRower)
}

func (a argument) unsafeGoal() string {
	reason := a.n.Reason(a.Fault)
	if a.Fault.Kind == puzzle.NoRower {
		reason = a.say(words.WhyGoalNoRower, a.p.Boat.Name, a.n.Where(a.State.Boat))
	}
	if a.OneOfMany {
		return a.say(words.WhyGoals, a.n.Inline(a.State), reason)
	}
	return a.say(words.WhyGoal, reason)
}

func (a argument) noFirstMove() string {
	boat, start := a.p.Boat.Name, a.p.Start()
	switch {
	case len(a.p.Neighbours(start.Boat)) == 0:
		return a.say(words.WhyNoRoute, boat, a.n.Where(start.Boat))
	case a.Refused == 1 && a.TriedAll:
		return a.say(words.WhyOnlyLoad, boat, a.outcome(a.Blocked[0].Refusal))
	case a.Refused > 0:
		return a.say(words.WhyExample, a.say(words.WhyEveryLoad, boat), a.outcome(a.Blocked[0].Refusal))
	case !a.TriedAll:
		return a.say(words.WhyEveryLoad, boat)
	case a.Needed == nil:
		return a.say(words.WhyNobodyThere, a.n.Where(start.Boat), boat)
	}
	return a.say(words.WhyNoLoad, boat, a.need())
}

// stuck says who never arrives.
func (a argument) stuck() string {
	s, size := a.Stuck, a.Stuck.Among.Size()
	some := func(count int) string { return a.say(words.WhyOfCast, count, size) }
	least, members := some(s.Least), ""
	if s.Entry >= 0 {
		members = a.p.Cast[s.Entry].Plural
		some = func(count int) string { return a.say(words.WhyOfMembers, count, size, members) }
		least = strconv.Itoa(s.Least) + " " + a.n.Catalogue().Noun(s.Least, a.p.Cast[s.Entry].Singular, members)
	}
	switch none := s.Least == size && s.Entry >= 0; {
	case s.Goal == puzzle.Anywhere && s.Least == 1:
		return a.say(words.WhyLastAway, least)
	case s.Goal == puzzle.Anywhere:
		return a.say(words.WhySomeAway, least)
	case size == 1:
		return a.say(words.WhyOneAway, a.n.Who(s.Among), a.n.Where(s.Goal))
	case none && size == 2:
		return a.say(words.WhyBothAway, members, a.n.Where(s.Goal))
	case none:
		return a.say(words.WhyAllAway, members, a.n.Where(s.Goal), size)
	case len(a.p.Places) == 2:
		return a.say(words.WhyNoFewer, least, a.n.Where(1-s.Goal))
	}
	return a.say(words.WhyNoMore, some(size-s.Least), a.n.Where(s.Goal))
}

// noBetter says what becomes of the crossings that would get further.
func (a argument) noBetter() string {
	claim := a.say(words.WhyEveryRefused)
	switch {
	case a.Needed != nil:
		return a.say(words.WhyTooMuch, a.p.Boat.Name, a.n.Inline(a.g.State(a.Needed.State)), a.need())
	case a.Refused == 0 && a.TriedAll:
		return a.say(words.WhyNeverEnough, a.p.Boat.Name)
	case a.Refused == 0:
		return claim
	}
	example := a.say(words.WhyFrom, a.n.Inline(a.g.State(a.Blocked[0].State)), a.outcome(a.Blocked[0].Refusal))
	switch {
	case !a.TriedAll:
	case a.Refused == 1:
		return a.say(words.WhyOneRefused, example)
	case a.Refused == 2:
		claim = a.say(words.WhyBothRefused)
	default:
		claim = a.say(words.WhyAllRefused, a.Refused)
	}
	return a.say(words.WhyExample, claim, example)
}

func (a argument) need() string {
	text := a.say(words.WhyNeed, a.n.Who(a.Needed.Crossing.Load))
	if a.Needed.Fault == nil {
		return text
	}
	return a.say(words.WhyBut, text, a.n.Reason(a.Needed.Fault))
}

// outcome says what a refused crossing would do.
func (a argument) outcome(r explain.Refusal) string {
	n, fault := a.n, r.Fault
	load := Bound(n, n.Who(r.Crossing.Load), r.Crossing)
	withNumbers := func(reason string) string { // a quoted formula needs them
		if numbers := n.Evidence(fault.Rule, fault.Party, fault.Values); len(numbers) > 0 && n.QuotesFormula(fault.Rule) {
			return a.say(words.WhyAsNumbers, reason, strings.Join(numbers, ", "))
		}
		return reason
	}
	phrase := words.WhyPuts
	switch {
	case fault.Kind != puzzle.BrokenRule:
		return a.say(words.WhyAboard, load, n.Reason(fault))
	case fault.Place == puzzle.InBoat:
		return a.say(words.WhyAboard, load, withNumbers(n.Reason(fault)))
	case fault.Place != r.Crossing.To:
		phrase = words.WhyLeaves
	}
	return a.say(phrase, load, n.Who(fault.Party), n.Where(fault.Place), withNumbers(n.Because(fault)))
}

func (a argument) closest() string {
	distance, _ := a.g.Distance(a.Closest)
	if distance == 0 {
		return a.say(words.WhyStartClosest)
	}
	rest := ""
	if all := a.Everyone; all.Least > 0 {
		if rest = ", " + a.say(words.WhyToArrive, all.Least, all.Among.Size()); all.Ties > 0 {
			rest = a.n.Catalogue().Clauses(rest, a.say(words.WhyTies, all.Ties))
		}
	}
	return a.say(words.WhyClosest, a.n.Inline(a.g.State(a.Closest)), a.n.Quantity(distance), rest)
}
