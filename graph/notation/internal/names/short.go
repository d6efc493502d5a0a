package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// The rules for short names. Each drops what the reader can supply:
//
//   - Members who differ only in their times go by those times: 1 2 10.
//   - Two families that pair off go by a letter a pair, in two cases: Aa Bb.
//   - In any other family the symbol stands once: H1,2.
//   - Small counts repeat a one-letter symbol, unless a run could be misread.
//   - A rower who must be on every crossing is left out of its label.
const (
	longestShortRun  = 3 // MMM, but 4M
	longestLoadRun   = 4 // seats in a boat whose loads are runs, however large the cast
	mostLetteredPair = 8 // the ninth, I and i, would read as 1 and as a rule's index
	mostMerged       = 9 // members whose numbers have one digit
	longestCargoName = 8 // letters in a name that can label a crossing
)

// lookalikes are pairs of letters that, run together, look like a third.
var lookalikes = [][3]string{{"V", "V", "W"}, {"v", "v", "w"}, {"r", "n", "m"}, {"c", "l", "d"}}

// shortNames is what the rules make of one cast.
type shortNames struct {
	byTime, byLetter    bool
	members             []string // each group's name, if it goes by either
	byMember            map[string]int
	misleading          bool // a run could look like another symbol
	partyRuns, loadRuns bool // symbols are repeated, not counted
	ferryman            int  // a group, or -1

	spacedCounts bool // some counted symbol looks like a digit
}

func newShortNames(p *puzzle.Puzzle) shortNames {
	s := shortNames{misleading: runsMislead(p), ferryman: ferryman(p), byMember: map[string]int{}}
	s.partyRuns = !s.misleading && !slices.ContainsFunc(p.Cast, func(e puzzle.Entry) bool {
		return !e.Family && (e.Size > longestShortRun || !isLetter(e.Symbol))
	})
	s.spacedCounts = slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool {
		return g.Count > 1 && isLetter(g.Symbol) && strings.Contains(digitLookalikes, g.Symbol)
	})
	s.loadRuns = p.Boat.Seats != puzzle.Unlimited && p.Boat.Seats <= longestLoadRun &&
		!slices.ContainsFunc(p.Cast, func(e puzzle.Entry) bool { return e.Family || !isLetter(e.Symbol) })
	switch {
	case p.HasTimes && len(p.Cast) == 1 && p.Cast[0].Family:
		s.byTime = true
		seen := map[puzzle.Amount]int{}
		for _, group := range p.Groups {
			s.members = append(s.members, group.Time.String()+strings.Repeat("'", seen[group.Time]))
			seen[group.Time]++
		}
	case pairsOff(p):
		s.byLetter = true
		for _, group := range p.Groups {
			s.members = append(s.members, string(rune("Aa"[group.Entry])+rune(group.Member-1)))
		}
	}
	for group, name := range s.members {
		s.byMember[name] = group
	}
	return s
}

// pairsOff reports whether the cast is two families of one size. An author who
// gave them symbols other than their initials keeps those.
func pairsOff(p *puzzle.Puzzle) bool {
	plain := func(e puzzle.Entry) bool {
		return e.Family && strings.HasPrefix(strings.ToLower(e.Name), strings.ToLower(e.Symbol))
	}
	cast := p.Cast
	return !p.HasTimes && len(cast) == 2 && plain(cast[0]) && plain(cast[1]) &&
		cast[0].Size == cast[1].Size && cast[0].Size > 1 && cast[0].Size <= mostLetteredPair
}

func runsMislead(p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(lookalikes, func(letters [3]string) bool {
		needed := map[string]int{}
		for _, letter := range letters {
			needed[letter]++
		}
		for _, g := range p.Groups {
			if g.Count >= needed[g.Symbol] {
				delete(needed, g.Symbol)
			}
		}
		return len(needed) == 0
	})
}

// ferryman finds the only rower, if there is room for one passenger and each
// has a short name that can't be taken for a symbol.
func ferryman(p *puzzle.Puzzle) int {
	if p.Boat.Seats != 2 || !p.Boat.NeedsRower {
		return -1
	}
	rower := -1
	for i, g := range p.Groups {
		if g.Count > 1 || g.Member > 0 || utf8.RuneCountInString(g.Name) > longestCargoName || g.Name == g.Symbol || g.Rows && rower >= 0 {
			return -1
		}
		if g.Rows {
			rower = i
		}
	}
	return rower
}

func isLetter(symbol string) bool {
	return utf8.RuneCountInString(symbol) == 1 && !startsWithDigit(symbol)
}

// ByTime reports whether n calls members by their times: 10.
func (n *Notation) ByTime() bool { return n.short && n.byTime }

// ByLetter reports whether n calls members by a letter for each pair: A and a.
func (n *Notation) ByLetter() bool { return n.short && n.byLetter }

// BySymbol reports whether n calls members by their symbols: H1.
func (n *Notation) BySymbol() bool { return !n.ByTime() && !n.ByLetter() }

// Member is the name of one member of a group: "M", "H1", "A" or "10".
func (n *Notation) Member(group int) string {
	if n.BySymbol() {
		return n.p.Groups[group].Symbol
	}
	return n.members[group]
}

// Ferryman returns the group of the rower whom Load leaves out, or -1.
func (n *Notation) Ferryman() int {
	if !n.short || n.brief || n.misleading || n.load != nil {
		return -1
	}
	return n.ferryman
}

// Part writes, in short names, those of a party who are in the groups from
// first up to end. It is for a party that takes several lines.
func (n *Notation) Part(party puzzle.Party, first, end int) string {
	var names []string
	separator := ""
	if n.byTime {
		separator = "\u00a0\u00a0" // wide, so that 1 and 2 are not 12
	}
	for i := first; i < end; i++ {
		group, count := &n.p.Groups[i], party[i]
		entry := &n.p.Cast[group.Entry]
		switch {
		case count == 0:
		case n.members != nil:
			names = append(names, n.members[i])
		case entry.Family && entry.Size <= mostMerged && party[max(first, entry.First):i].Size() > 0:
			names[len(names)-1] += "," + strconv.Itoa(group.Member)
		case !entry.Family && n.partyRuns:
			names = append(names, strings.Repeat(group.Symbol, count))
		default:
			names, separator = append(names, string(n.appendCounted(nil, group, count))), n.countGap()
		}
	}
	return strings.Join(names, separator)
}

// shortPlace writes one place of a state.
func (n *Notation) shortPlace(party puzzle.Party, hasBoat bool) string {
	text := n.Part(party, 0, len(party))
	switch {
	case hasBoat:
		return strings.TrimSpace(text + " •")
	case text == "":
		return "–"
	}
	return text
}

func (n *Notation) shortLoad(load puzzle.Party) string {
	size, ferryman := load.Size(), n.Ferryman()
	switch ferried := ferryman >= 0 && load[ferryman] == 1; {
	case size == 0:
		return n.words.Say(words.EmptyLoad)
	case n.members != nil || n.misleading:
		return n.Part(load, 0, len(load))
	case ferried && size == 1:
		return n.words.Say(words.Alone)
	case ferried && size == 2:
		cargo := slices.Clone(load)
		cargo[ferryman] = 0
		return n.Words(cargo)
	case !n.loadRuns || size > longestSymbolRun:
		return n.symbols(load)
	}
	return string(n.appendSymbols(nil, load, true, ""))
}
