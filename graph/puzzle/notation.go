package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// longestRun is the largest count that is written by repeating its symbol.
const longestRun = 5

// Symbols writes a party briefly: "MMC", or where counts are large or symbols
// long, "12M 3C" or "H1 W1". It is empty for nobody.
func (p *Puzzle) Symbols(party Party) string {
	text := make([]byte, 0, 64)
	if p.repeatsSymbols() {
		run := string(p.appendSymbols(text, party, true, ""))
		// A run must not spell a name: a fox, an ox and an X are not "FOX".
		if !slices.ContainsFunc(p.Cast, func(e Entry) bool { return strings.EqualFold(e.Name, run) && e.Symbol != run }) {
			return run
		}
	}
	return string(p.appendSymbols(text, party, false, " "))
}

// repeatsSymbols reports whether the puzzle is small, with one-letter symbols.
func (p *Puzzle) repeatsSymbols() bool {
	for i := range p.Groups {
		g := &p.Groups[i]
		if g.Count > longestRun || g.Member > 0 || startsWithDigit(g.Symbol) || len(g.Symbol) > 1 && uniseg.GraphemeClusterCount(g.Symbol) > 1 {
			return false
		}
	}
	return true
}

func startsWithDigit(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsDigit(first)
}

func (p *Puzzle) appendSymbols(text []byte, party Party, repeat bool, separator string) []byte {
	start := len(text)
	for group, n := range party {
		if n <= 0 {
			continue
		}
		if len(text) > start {
			text = append(text, separator...)
		}
		g := &p.Groups[group]
		switch {
		case repeat && n <= longestRun:
			for range n - 1 {
				text = append(text, g.Symbol...)
			}
		case g.Count > 1 || n > 1:
			if text = strconv.AppendInt(text, int64(n), 10); startsWithDigit(g.Symbol) {
				text = append(text, "×"...)
			}
		}
		text = append(text, g.Symbol...)
	}
	return text
}

// Words writes a party in full: "2 cannibals", "farmer and goat", "wife 2" or
// "nobody".
func (p *Puzzle) Words(party Party) string {
	left := 0
	for _, n := range party {
		if n > 0 {
			left++
		}
	}
	if left == 0 {
		return "nobody"
	}
	text := make([]byte, 0, 64)
	for group, n := range party {
		if n <= 0 {
			continue
		}
		text = p.appendGroupWords(text, group, n)
		if left--; left == 1 {
			text = append(text, " and "...)
		} else if left > 1 {
			text = append(text, ", "...)
		}
	}
	return string(text)
}

func (p *Puzzle) appendGroupWords(text []byte, group, count int) []byte {
	g := &p.Groups[group]
	e := &p.Cast[g.Entry]
	if g.Member == 0 {
		return e.AppendCount(text, count)
	}
	return strconv.AppendInt(append(append(text, e.Name...), ' '), int64(g.Member), 10)
}

// Label writes a state on one line, place by place, with a star for the boat
// and a dash for nobody: "MMM C | CC *".
func (p *Puzzle) Label(s State) string {
	repeat := p.repeatsSymbols()
	text := make([]byte, 0, 64)
	for place, party := range s.At {
		if place > 0 {
			text = append(text, " | "...)
		}
		start := len(text)
		if text = p.appendSymbols(text, party, repeat, " "); len(text) == start {
			text = append(text, '-')
		}
		if place == s.Boat {
			text = append(text, " *"...)
		}
	}
	return string(text)
}

// Tuple writes a state as textbooks do: each group's count at the first place,
// then the boat's place, "3,1,R". With more places, the counts at each but the
// last are separated by slashes: "3,1/0,2,I".
func (p *Puzzle) Tuple(s State) string {
	text := make([]byte, 0, 32)
	for place, party := range s.At[:len(s.At)-1] {
		if place > 0 && len(party) > 0 {
			text[len(text)-1] = '/'
		}
		for _, n := range party {
			text = append(strconv.AppendInt(text, int64(n), 10), ',')
		}
	}
	return string(append(text, p.PlaceSymbol(s.Boat)...))
}

// PlaceSymbol is a place's short name: its capitalised initial if no other
// place shares that, and otherwise its whole name.
func (p *Puzzle) PlaceSymbol(place int) string {
	initial := func(name string) string {
		first, _, _, _ := uniseg.FirstGraphemeClusterInString(name, -1)
		return first
	}
	name := p.Places[place]
	own := initial(name)
	for other, otherName := range p.Places {
		if startsWithDigit(name) || other != place && strings.EqualFold(initial(otherName), own) {
			return name
		}
	}
	return strings.ToUpper(own)
}

// Quantity writes a distance with its unit: "11 crossings", "17 minutes".
func (p *Puzzle) Quantity(a Amount) string { return a.String() + " " + p.UnitOf(a) }

// UnitOf is the noun of Quantity, which agrees with a.
func (p *Puzzle) UnitOf(a Amount) string {
	unit := "crossings"
	if p.Timed {
		unit = cmp.Or(p.Unit, "time units")
	}
	if a == One {
		unit = singular(unit)
	}
	return unit
}

// Where names a place, or InBoat, as part of a sentence: "on the left bank".
func (p *Puzzle) Where(place int) string {
	if place == InBoat {
		switch strings.ToLower(p.Boat.Name) {
		case "torch", "flashlight", "lamp", "lantern", "light", "candle", "umbrella", "key":
			return "with the " + p.Boat.Name
		}
		return "in the " + p.Boat.Name
	}
	name := p.Places[place]
	words := strings.Fields(strings.ToLower(name))
	isOneOf := func(word, list string) bool { return slices.Contains(strings.Fields(list), word) }
	const surfaces = "bank shore side island isle rock floor mainland"
	switch {
	case len(words) == 1 && isOneOf(words[0], "left right north south east west near far"):
		return "on the " + name + " bank"
	case isNumber(name) && isOneOf(strings.ToLower(p.Boat.Name), "lift elevator"):
		return "on floor " + name
	case isNumber(name):
		return "at place " + name
	case len(words) > 0 && words[0] != "the" && isOneOf(words[len(words)-1], surfaces):
		return "on the " + name
	case len(words) > 0 && isOneOf(words[0], surfaces):
		return "on " + name
	}
	return "at " + name
}

// Evidence gives the numbers that Rules[rule] looks at in a party, under the
// names that it uses: "missionaries = 3, cannibals = 1". A family that the rule
// indexes is followed by its members: "wife = 2 (W1 W3)".
func (p *Puzzle) Evidence(rule int, party Party) string {
	var facts []string
	for _, m := range p.Rules[rule].mentions {
		switch m.word {
		case totalWord:
			facts = append(facts, m.word+" = "+strconv.Itoa(party.Size()))
		case weightWord:
			facts = append(facts, m.word+" = "+p.Weight(party).String())
		default:
			facts = append(facts, p.entryEvidence(m, party))
		}
	}
	return strings.Join(facts, ", ")
}

func (p *Puzzle) entryEvidence(m mention, party Party) string {
	first, end := p.groupsOf(m.entry)
	members := make(Party, end)
	copy(members[first:], party[first:end])
	fact := p.Cast[m.entry].Name + " = " + strconv.Itoa(members.Size())
	if m.indexed && members.Size() > 0 {
		fact += " (" + p.Symbols(members) + ")"
	}
	return fact
}
