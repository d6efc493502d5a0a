package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"rivercross/graph/puzzle"
)

// longestSymbolRun is the largest count that is written by repeating its symbol.
const longestSymbolRun = 5

// repeatsSymbols reports whether the puzzle is small, with one-letter symbols.
func repeatsSymbols(p *puzzle.Puzzle) bool {
	return !slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool {
		return g.Count > longestSymbolRun || g.Member > 0 || startsWithDigit(g.Symbol) || uniseg.GraphemeClusterCount(g.Symbol) > 1
	})
}

func startsWithDigit(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsDigit(first)
}

// symbols writes "MMC", or where counts are large or symbols long, "12M 3C" or "H1 W1".
func (n *Notation) symbols(party puzzle.Party) string {
	text := make([]byte, 0, 64)
	if n.symbolRuns {
		run := string(n.appendSymbols(text, party, true, ""))
		// A run must not spell a name: a fox, an ox and an X are not "FOX".
		if !slices.ContainsFunc(n.p.Cast, func(e puzzle.Entry) bool { return strings.EqualFold(e.Name, run) && e.Symbol != run }) {
			return run
		}
	}
	return string(n.appendSymbols(text, party, false, n.countGap()))
}

func (n *Notation) appendSymbols(text []byte, party puzzle.Party, repeat bool, separator string) []byte {
	start := len(text)
	for group, count := range party {
		if count <= 0 {
			continue
		}
		if len(text) > start {
			text = append(text, separator...)
		}
		g := &n.p.Groups[group]
		if repeat && count <= longestSymbolRun {
			for range count {
				text = append(text, g.Symbol...)
			}
		} else {
			text = n.appendCounted(text, g, count)
		}
	}
	return text
}

// digitLookalikes are the Latin, Greek and Cyrillic letters that would be read as part of a number.
const digitLookalikes = "OIlΟΙОІЗ"

// countGap parts two counted groups, by more than a count stands from its symbol.
func (n *Notation) countGap() string {
	if n.short && n.spacedCounts {
		return "\u00a0 "
	}
	return " "
}

// appendCounted writes "3M", "3×2" for a symbol that starts with a digit, or just "F" if the
// cast has only one. Short names have "3 M" and "3 O" where 3O would be read as thirty.
func (n *Notation) appendCounted(text []byte, g *puzzle.Group, count int) []byte {
	if g.Count > 1 || count > 1 {
		if text = strconv.AppendInt(text, int64(count), 10); startsWithDigit(g.Symbol) {
			text = append(text, "×"...)
		} else if n.short && n.spacedCounts {
			text = append(text, "\u00a0"...)
		}
	}
	return append(text, g.Symbol...)
}

// Tuple writes a state as textbooks do: "3,1,R".
func (n *Notation) Tuple(s puzzle.State) string {
	if n.state != nil {
		return n.State(s)
	}
	text := make([]byte, 0, 32)
	for place, party := range s.At[:len(s.At)-1] {
		if place > 0 && len(party) > 0 {
			text[len(text)-1] = '/'
		}
		for _, count := range party {
			text = append(strconv.AppendInt(text, int64(count), 10), ',')
		}
	}
	return string(n.appendMemory(append(text, n.placeSymbols[s.Boat]...), s, memorySeparator))
}

// PlaceSymbol is a place's capitalised initial if no other place shares that,
// and otherwise its whole name.
func (n *Notation) PlaceSymbol(place int) string { return n.placeSymbols[place] }

func placeSymbol(p *puzzle.Puzzle, place int) string {
	name := p.Places[place]
	own := firstCharacter(name)
	for other, otherName := range p.Places {
		if startsWithDigit(name) || other != place && strings.EqualFold(firstCharacter(otherName), own) {
			return name
		}
	}
	return strings.ToUpper(own)
}

func firstCharacter(text string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return first
}
