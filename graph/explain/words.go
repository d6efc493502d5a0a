package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// prefixed is empty if text is.
func prefixed(prefix, text string) string { return choose(text == "", "", prefix+text) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// label sets a state off from the sentence around it.
func label(p *puzzle.Puzzle, s puzzle.State) string { return "[" + p.Label(s) + "]" }

// destination names where c goes, if there is a choice.
func destination(p *puzzle.Puzzle, c puzzle.Crossing) string {
	return choose(len(p.Places) > 2, " to "+placeName(p, c.To), "")
}

// placeName names a place or the boat. A number gets its noun: "floor 2".
func placeName(p *puzzle.Puzzle, place int) string {
	if place == puzzle.InBoat {
		return p.Boat.Name
	}
	if _, err := strconv.Atoi(p.Places[place]); err == nil {
		_, name, _ := strings.Cut(p.Where(place), " ")
		return name
	}
	return p.Places[place]
}

// who names a party within a sentence: "the farmer and 2 goats". A long list
// gives way to symbols.
func who(p *puzzle.Puzzle, party puzzle.Party) string {
	const mostNamed = 5
	groups := indexes(party)
	if len(groups) > mostNamed {
		return p.Symbols(party)
	}
	text := choose(len(groups) == 0, "nobody", "")
	for i, group := range groups {
		one := make(puzzle.Party, len(party))
		one[group] = party[group]
		name := p.Words(one)
		if name == p.Groups[group].Name && name[0] >= 'a' && name[0] <= 'z' {
			name = "the " + name
		}
		text += choose(i == 0, "", choose(i == len(groups)-1, " and ", ", ")) + name
	}
	return text
}

// params gives the values of the params that a rule uses: "margin = 0".
func params(p *puzzle.Puzzle, rule int) []string {
	words := strings.FieldsFunc(p.Rules[rule].Forbid, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	var values []string
	for _, s := range p.Settings() {
		if s.Symbol == "" && slices.Contains(words, s.Name) {
			values = append(values, s.Name+" = "+s.Value)
		}
	}
	return values
}

// evidence quotes a broken rule beside its numbers.
func evidence(p *puzzle.Puzzle, fault *puzzle.Fault) []string {
	if fault.Kind != puzzle.BrokenRule {
		return nil
	}
	numbers := append([]string{p.Evidence(fault.Rule, fault.Party)}, params(p, fault.Rule)...)
	if fault.Index > 0 {
		numbers = append(numbers, "i = "+strconv.Itoa(fault.Index))
	}
	sentences := []string{fmt.Sprintf("Rule %d forbids \"%s\"%s.", fault.Rule+1, oneLine(p.Rules[fault.Rule].Forbid),
		prefixed(", and here ", strings.TrimPrefix(strings.Join(numbers, ", "), ", ")))}
	if fault.Party.Size() == 0 && fault.Place != puzzle.InBoat && p.Rules[fault.Rule].InBoat {
		sentences = append(sentences, "Rules hold at an empty place too; if this one is meant for the "+p.Boat.Name+" alone, give it \"where: boat\".")
	}
	return sentences
}
