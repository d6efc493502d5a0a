package puzzle

import (
	"slices"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
)

// Tally is a number that a rule looks at in a party.
type Tally struct {
	Name  string // as the rule writes it
	Value Amount
	// Members is who they are, if the rule tells a family's members apart; else nil.
	Members Party
}

// Tallies gives the numbers that Rules[rule] looks at in a party, and in the
// memory if that is not nil.
func (p *Puzzle) Tallies(rule int, party Party, memory []int) []Tally {
	var tallies []Tally
	for _, m := range p.Rules[rule].mentions {
		switch {
		case m.memory > 0:
			tallies = append(tallies, p.memoryTallies(m, party, memory)...)
		case m.word == totalWord:
			tallies = append(tallies, Tally{Name: m.word, Value: Amount(party.Size()) * One})
		case m.word == weightWord:
			tallies = append(tallies, Tally{Name: m.word, Value: p.Weight(party)})
		default:
			first, end := p.groupsOf(m.entry)
			tally := Tally{Name: p.Cast[m.entry].Name, Value: Amount(party[first:end].Size()) * One}
			if m.indexed {
				tally.Members = make(Party, len(party))
				copy(tally.Members[first:], party[first:end])
			}
			tallies = append(tallies, tally)
		}
	}
	return tallies
}

func (p *Puzzle) memoryTallies(used mention, party Party, memory []int) (tallies []Tally) {
	m := &p.Memories[used.memory-1]
	if memory == nil {
		return nil
	}
	if !used.indexed {
		return []Tally{{Name: m.Name, Value: Amount(p.remembered(m, 0, party, memory)) * One}}
	}
	for i := range m.Start {
		if party[p.Cast[m.Of].First+i] > 0 {
			tallies = append(tallies, Tally{Name: p.memoryNames[m.first+i], Value: Amount(memory[m.first+i]) * One})
		}
	}
	return tallies
}

// Formula returns what Rules[rule] forbids, less any param that changes nothing
// at its present value, and the params that are left.
func (p *Puzzle) Formula(rule int) (text string, params []Setting) {
	var names []string
	for _, e := range p.Cast {
		names = append(names, e.Name)
	}
	for _, s := range p.settings[:max(0, len(p.settings)-len(p.Cast)-1)] { // the params come first
		if names = append(names, s.Name); slices.Contains(names[:len(p.Cast)], s.Name) {
			names[len(names)-1] = "" // in a rule, the name counts the cast
		}
	}
	settings := len(names)
	for _, m := range p.Memories {
		names = append(names, m.Name)
	}
	param := func(word string) Setting {
		if matches := suggest.Match(word, names); len(matches) > 0 && matches[0] >= len(p.Cast) && matches[0] < settings {
			return p.settings[matches[0]-len(p.Cast)].Setting
		}
		return Setting{}
	}
	text, words := formula.Simplify(p.Rules[rule].Forbid, func(word string) bool { return slices.Contains(names, word) },
		func(word string) string { return param(word).Value })
	for _, word := range words {
		if s := param(word); s.Name != "" && !slices.Contains(params, s) {
			params = append(params, s)
		}
	}
	return text, params
}
