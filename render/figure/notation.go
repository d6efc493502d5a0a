package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rivercross/graph/puzzle"
)

// maxRepeated is the largest group that is written a letter a member: MMM, but 4M.
const maxRepeated = 3

// A notation writes parties in the little room that a figure has for them.
type notation struct {
	p *puzzle.Puzzle
	// brief trades the puzzle's own names for shorter ones, where there are any.
	brief bool
	// unmerged says that no party is written with a family's numbers run together.
	unmerged bool
	// members names each group, if the cast has something better than symbols.
	members   []string
	separator string // between such names
}

func newNotation(p *puzzle.Puzzle, brief bool) notation {
	n := notation{p: p, brief: brief}
	switch {
	case n.byTime():
		seen := map[puzzle.Amount]int{}
		for _, group := range p.Groups {
			n.members = append(n.members, group.Time.String()+strings.Repeat("'", seen[group.Time]))
			seen[group.Time]++
		}
		n.separator = "\u00a0\u00a0" // wide, so that 1 and 2 are not 12
	case n.byLetter():
		for _, group := range p.Groups {
			n.members = append(n.members, string(rune("Aa"[group.Entry])+rune(group.Member-1)))
		}
	}
	return n
}

// byTime reports whether the cast is one family whose members go by their times.
func (n notation) byTime() bool { return n.p.Timed && len(n.p.Cast) == 1 && n.p.Cast[0].Family }

// byLetter reports whether the cast is pairs that go by the letters Aa, Bb, Cc,
// which it does unless it has symbols other than its initials.
func (n notation) byLetter() bool {
	cast := n.p.Cast
	plain := func(e puzzle.Entry) bool {
		return e.Family && strings.HasPrefix(strings.ToLower(e.Name), strings.ToLower(e.Symbol))
	}
	return !n.p.Timed && len(cast) == 2 && plain(cast[0]) && plain(cast[1]) &&
		cast[0].Size == cast[1].Size && cast[0].Size > 1 && cast[0].Size <= 8
}

// party writes those of a party who are in the groups from first up to end.
func (n notation) party(party puzzle.Party, first, end int) string {
	var words []string
	separator := n.separator
	for i := first; i < end; i++ {
		group, count := &n.p.Groups[i], party[i]
		entry := &n.p.Cast[group.Entry]
		switch {
		case count == 0:
		case n.members != nil:
			words = append(words, n.members[i])
		case entry.Family && entry.Size <= 9 && party[max(first, entry.First):i].Size() > 0:
			words[len(words)-1] += "," + strconv.Itoa(group.Member)
		case entry.Family:
			words, separator = append(words, group.Symbol), " "
		case n.repeats():
			words = append(words, strings.Repeat(group.Symbol, count))
		case group.Count == 1:
			words, separator = append(words, group.Symbol), " "
		default:
			words, separator = append(words, counted(count, group.Symbol)), " "
		}
	}
	return strings.Join(words, separator)
}

func counted(count int, symbol string) string {
	if first, _ := utf8.DecodeRuneInString(symbol); unicode.IsDigit(first) {
		symbol = "×" + symbol
	}
	return strconv.Itoa(count) + symbol
}

// repeats reports whether every counted group can be written a letter a member.
func (n notation) repeats() bool {
	return !n.doubleV() && !slices.ContainsFunc(n.p.Cast, func(e puzzle.Entry) bool {
		return !e.Family && (e.Size > maxRepeated || !isLetter(e.Symbol))
	})
}

// doubleV reports whether a VV could be taken for the cast's W.
func (n notation) doubleV() bool {
	has := func(symbol string, least int) bool {
		return slices.ContainsFunc(n.p.Groups, func(g puzzle.Group) bool { return g.Symbol == symbol && g.Count >= least })
	}
	return has("V", 2) && has("W", 1)
}

// all writes a whole party.
func (n notation) all(party puzzle.Party) string { return n.party(party, 0, len(party)) }

// load writes who is aboard.
func (n notation) load(load puzzle.Party) string {
	if load.Size() == 0 {
		return "empty"
	}
	if n.members != nil || n.doubleV() {
		return n.all(load)
	}
	ferryman := n.ferryman()
	if ferryman < 0 || load[ferryman] == 0 {
		return n.symbols(load)
	}
	if load.Size() == 1 {
		return "alone"
	}
	cargo := slices.Clone(load)
	cargo[ferryman] = 0
	return n.p.Words(cargo)
}

// symbols writes a load a letter a member if the boat is small, however large the cast.
func (n notation) symbols(load puzzle.Party) string {
	small := n.p.Boat.Seats != puzzle.Unlimited && n.p.Boat.Seats <= maxRepeated+1
	if !small || slices.ContainsFunc(n.p.Cast, func(e puzzle.Entry) bool { return e.Family || !isLetter(e.Symbol) }) {
		return n.p.Symbols(load)
	}
	var text strings.Builder
	for group, count := range load {
		text.WriteString(strings.Repeat(n.p.Groups[group].Symbol, count))
	}
	return text.String()
}

func isLetter(symbol string) bool {
	first, size := utf8.DecodeRuneInString(symbol)
	return size == len(symbol) && !unicode.IsDigit(first)
}

// ferryman returns the group of the one rower who takes one item at a time, if
// the puzzle is of that kind and the items' names are short; else -1.
func (n notation) ferryman() int {
	if n.brief || n.p.Boat.Seats != 2 || !n.p.Boat.NeedsRower {
		return -1
	}
	rower := -1
	for i, group := range n.p.Groups {
		if group.Count > 1 || group.Member > 0 || utf8.RuneCountInString(group.Name) > 8 || group.Rows && rower >= 0 {
			return -1
		}
		if group.Rows {
			rower = i
		}
	}
	return rower
}

// crossing returns the lines of a crossing's label: its load, and any time it takes.
func (n notation) crossing(load puzzle.Party, cost puzzle.Amount) []string {
	switch {
	case !n.p.Timed:
		return []string{n.load(load)}
	case n.brief:
		return []string{"+" + cost.String()}
	}
	return []string{n.load(load), n.duration(cost.String())}
}

// duration marks a number as a time: by its unit, if that can be written briefly.
func (n notation) duration(number string) string {
	unit := strings.TrimSuffix(strings.ToLower(n.p.Unit), "s")
	switch short := map[string]string{"second": "s", "minute": "min", "hour": "h"}[unit]; {
	case short != "":
		return number + " " + short
	case n.p.Unit == "" || utf8.RuneCountInString(n.p.Unit) > 5:
		return "time " + number
	case number == "1":
		return n.p.Quantity(puzzle.One)
	}
	return number + " " + n.p.Unit
}

// cast says what the symbols stand for, and what they weigh.
func (n notation) cast() string {
	meanings, weights := n.meanings(), n.weights()
	if meanings == "" || weights == "" {
		return meanings + weights
	}
	return strings.TrimSuffix(meanings, ".") + "; " + weights
}

// meanings says what the symbols stand for. No-break spaces keep each with its meaning.
func (n notation) meanings() string {
	cast := n.p.Cast
	switch {
	case n.byTime():
		return fmt.Sprintf("Each %s is shown by its time.", cast[0].Name)
	case n.byLetter():
		return fmt.Sprintf("A\u00a0=\u00a0%s\u00a01, a\u00a0=\u00a0%s\u00a01, and so on", cast[0].Name, cast[1].Name)
	}
	var meanings []string
	example := !n.unmerged
	for _, entry := range cast {
		switch {
		case entry.Size == 0:
		case entry.Family && entry.Size > 1 && entry.Size <= 9 && example:
			meanings = append(meanings, fmt.Sprintf("%s1,2\u00a0=\u00a0%s\u00a01\u00a0and\u00a02", entry.Symbol, entry.Plural))
			example = false
		case entry.Symbol != entry.Name:
			meanings = append(meanings, entry.Symbol+"\u00a0=\u00a0"+entry.Name)
		}
	}
	return strings.Join(meanings, ", ")
}

// weights gives everyone's weight if the boat has a limit. Otherwise a weight may
// stand for anything, so it gives just the numbers of families that differ in them.
func (n notation) weights() string {
	limited := n.p.Boat.Weight != puzzle.Unlimited
	var parts []string
	for _, entry := range n.p.Cast {
		if entry.Size == 0 {
			continue
		}
		groups, name := n.p.Groups[entry.First:entry.First+1], entry.Name
		if entry.Family {
			groups, name = n.p.Groups[entry.First:entry.First+entry.Size], entry.Plural
		}
		var members, weights []string
		least, most := groups[0].Weight, groups[0].Weight
		for i, group := range groups {
			member := group.Symbol
			if n.members != nil {
				member = n.members[entry.First+i]
			}
			members, weights = append(members, member), append(weights, group.Weight.String())
			least, most = min(least, group.Weight), max(most, group.Weight)
		}
		switch {
		case least != most && len(groups) <= 9:
			parts = append(parts, name+" "+strings.Join(members, ",\u00a0")+": "+strings.Join(weights, ",\u00a0"))
		case limited && least != most:
			parts = append(parts, fmt.Sprintf("%s\u00a0%s to %s", name, least, most))
		case limited:
			parts = append(parts, name+"\u00a0"+weights[0])
		}
	}
	if limited {
		return fmt.Sprintf("each one's weight: %s; limit\u00a0%s", strings.Join(parts, "; "), n.p.Boat.Weight)
	}
	return strings.Join(parts, "; ")
}

// place names a place within a sentence: "the left bank".
func (n notation) place(place int) string {
	_, name, _ := strings.Cut(n.p.Where(place), " ")
	return name
}

// list joins words as a sentence does: "a, b and c".
func list(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}
