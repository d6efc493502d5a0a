package prose

import (
	"fmt"
	"maps"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
)

func (ph *phrase) board(t tally) {
	ph.mention = append(ph.mention, t)
	for group, n := range t {
		if n > 0 {
			ph.aboard[group] += n
		}
	}
}

func sum(a, b tally) tally {
	total := maps.Clone(a)
	for group, n := range b {
		total[group] += n
	}
	return total
}

// passengers reads "2 cannibals", "a cannibal", "wife 2" or "MMC".
func (ph *phrase) passengers() (bool, error) {
	if read, err := ph.counted(); read || err != nil {
		return read, err
	}
	if found, n, bySymbol := ph.entry(ph.rest); found != nil {
		spelling := strings.Join(ph.rest[:n], " ")
		ph.rest = ph.rest[n:]
		if len(found) > 1 {
			return true, ph.twoEntries(spelling, found)
		}
		return true, ph.named(found[0], spelling, bySymbol)
	}
	if read, err := ph.symbolRun(false); read {
		return true, err
	}
	return ph.bareNumber()
}

// counted reads a name that follows a number, an article, "both" or "all".
func (ph *phrase) counted() (bool, error) {
	word, rest := ph.rest[0], ph.rest[1:]
	count, isNumber := number(word)
	role := roleOf(word)
	if !isNumber && role != article && role != whole {
		return false, nil
	}
	if len(rest) > 1 && (role == whole && rest[0] == "the" || rest[0] == "×" || rest[0] == "x" || rest[0] == "more") {
		rest = rest[1:]
	}
	found, n, _ := ph.entry(rest)
	if found == nil && len(rest) > 0 && roleOf(rest[0]) == unknown {
		found, n = ph.symbols.find(rest[0], true), 1
	}
	if len(found) != 1 {
		return false, nil
	}
	entry := ph.p.Cast[found[0]]
	if own := ph.symbols.find(word, false); own != nil {
		return false, ph.symbolOrArticle(word, own[0], found[0])
	}
	switch {
	case role == article:
		count = 1
	case strings.EqualFold(word, "both"):
		count = 2
	case role == whole:
		count = entry.Size
	}
	if entry.Family && (count != entry.Size || len(rest) > n && (isDigits(rest[n]) || rest[n] == "[")) {
		if ph.family != unstated && isDigits(word) {
			return false, nil // the 2 of "wife 1, 2, husband 3"
		}
		return true, ph.whichMember(entry)
	}
	ph.rest = rest[n:]
	if !entry.Family {
		ph.board(tally{entry.First: count})
	}
	for member := 0; entry.Family && member < entry.Size; member++ {
		ph.board(tally{entry.First + member: 1})
	}
	return true, nil
}

// symbolOrArticle refuses "A monkey" where A is also an ape.
func (ph *phrase) symbolOrArticle(word string, own, next int) error {
	first, second := ph.p.Cast[own], ph.p.Cast[next]
	if _, _, bySymbol := ph.entry(ph.rest[1:]); bySymbol || first.Family || second.Family {
		return nil
	}
	return ph.twoLoads(fmt.Sprintf("%q", word+" "+ph.rest[1]), tally{second.First: 1}, sum(tally{first.First: 1}, tally{second.First: 1}))
}

// named reads what follows a name or symbol that has no number before it.
func (ph *phrase) named(e int, spelling string, bySymbol bool) error {
	entry := ph.p.Cast[e]
	ph.family = unstated
	if entry.Family {
		return ph.member(e)
	}
	if len(ph.rest) >= 2 && isAmong(ph.rest[0], ":", "=", "×", "x") && isDigits(ph.rest[1]) {
		if count, ok := number(ph.rest[1]); ok {
			ph.rest = ph.rest[2:]
			ph.board(tally{entry.First: count})
			return nil
		}
	}
	if !bySymbol && entry.Size > 1 && !strings.EqualFold(spelling, entry.Singular) {
		return ph.twoLoads(fmt.Sprintf("%q with no number", spelling), tally{entry.First: 1}, tally{entry.First: entry.Size})
	}
	ph.board(tally{entry.First: 1})
	return nil
}

// member reads the "2" or "[2]" after a family's name.
func (ph *phrase) member(e int) error {
	entry := ph.p.Cast[e]
	index := "1"
	switch rest := ph.rest; {
	case len(rest) >= 3 && rest[0] == "[" && isDigits(rest[1]) && rest[2] == "]":
		index, ph.rest = rest[1], rest[3:]
	case len(rest) > 0 && isDigits(rest[0]):
		index, ph.rest, ph.family = rest[0], rest[1:], e
	case entry.Size != 1:
		return ph.whichMember(entry)
	}
	return ph.boardMember(entry, index)
}

func (ph *phrase) boardMember(entry puzzle.Entry, index string) error {
	n, ok := number(index)
	if !ok || n < 1 || n > entry.Size {
		return &mistake{fmt.Sprintf("there is no %s %s", entry.Name, excerpt(index)), fmt.Sprintf("they are numbered from 1 to %d", entry.Size)}
	}
	ph.board(tally{entry.First + n - 1: 1})
	return nil
}

func (ph *phrase) whichMember(entry puzzle.Entry) error {
	return &mistake{fmt.Sprintf("it is not clear which %s is meant", entry.Name), fmt.Sprintf("give a number, as in %s 1 or %s1", entry.Name, entry.Symbol)}
}

// bareNumber reads the 2 of "wives 1 and 2", or a member of the only family.
func (ph *phrase) bareNumber() (bool, error) {
	word := ph.rest[0]
	if leadingDigits(word) == 0 || !isDigits(strings.Replace(word, ".", "", 1)) {
		return false, nil
	}
	ph.rest = ph.rest[1:]
	switch {
	case ph.family != unstated:
		return true, ph.boardMember(ph.p.Cast[ph.family], word)
	case !ph.onlyFamily() && len(ph.rest) > 0 && roleOf(ph.rest[0]) == unknown && len(ph.spell(ph.rest[0], true)) == 0:
		return true, ph.unknownWord(ph.rest[0])
	case !ph.onlyFamily():
		return true, &mistake{fmt.Sprintf("the number %s belongs to no name", excerpt(word)), ph.castHint()}
	case ph.byTime:
		return true, ph.boardByTime(word)
	}
	return true, ph.boardMember(ph.p.Cast[0], word)
}

func (l *lexicon) onlyFamily() bool { return len(l.p.Cast) == 1 && l.p.Cast[0].Family }

func (ph *phrase) boardByTime(word string) error {
	var found []int
	for i, group := range ph.p.Groups {
		if group.Time.String() == word {
			found = append(found, i)
		}
	}
	switch len(found) {
	case 0:
		return &mistake{"nobody takes " + excerpt(word), ph.castHint()}
	case 1:
		ph.board(tally{found[0]: 1})
		return nil
	}
	ph.sharedTime = true
	return ph.twoLoads("the time "+word, tally{found[0]: 1}, tally{found[1]: 1})
}

func (ph *phrase) foldedSymbols() (bool, error) { return ph.symbolRun(true) }

func (ph *phrase) symbolRun(anyCase bool) (bool, error) {
	word := ph.rest[0]
	readings := ph.spell(word, anyCase)
	if len(readings) == 0 {
		return false, nil
	}
	ph.rest, ph.family = ph.rest[1:], unstated
	if len(readings) > 1 {
		return true, ph.twoLoads(fmt.Sprintf("%q", excerpt(word)), readings[0], readings[1])
	}
	ph.board(readings[0])
	return true, nil
}

// oneLoad refuses "MC M": a group that is named twice suggests that two
// crossings have run together. "M M" is a fair way to write one load.
func (ph *phrase) oneLoad() error {
	seen, several := tally{}, false
	for _, t := range ph.mention {
		several = several || t.size() > 1
	}
	for _, t := range ph.mention {
		for group := range t {
			if seen[group] > 0 && !ph.listed && (several || ph.p.Groups[group].Count == 1) {
				return ph.oneOrSeveral(ph.mention)
			}
			seen[group]++
		}
	}
	return nil
}

func (r *reader) oneOrSeveral(parts []tally) error {
	total := tally{}
	var loads []string
	for i, t := range parts {
		for group, n := range t {
			total[group] += n
		}
		if i < 4 {
			loads = append(loads, r.p.Symbols(r.party(t)))
		}
	}
	if len(parts) > len(loads) {
		loads = append(loads, "...")
	}
	return twoWays("this", "one crossing, of "+r.p.Words(r.party(total)), "several crossings: "+strings.Join(loads, "; "),
		"put each crossing on a line of its own; join one load with \"and\", naming each group once")
}

func (r *reader) twoLoads(what string, first, second tally) error {
	return twoWays(what, r.p.Words(r.party(first)), r.p.Words(r.party(second)), "write the one that you mean, with names and numbers")
}

func (ph *phrase) twoEntries(spelling string, found []int) error {
	return twoWays(fmt.Sprintf("%q", spelling), ph.p.Cast[found[0]].Name, ph.p.Cast[found[1]].Name, "write the name exactly")
}

func (r *reader) unknownWord(word string) error {
	hint := r.castHint()
	names := make([]string, len(r.p.Cast))
	for i, entry := range r.p.Cast {
		names[i] = entry.Name
	}
	if near := suggest.Nearest(excerpt(word), names); len(near) == 1 && len(names) > 1 {
		hint = "did you mean " + near[0] + "? " + hint
	}
	return &mistake{fmt.Sprintf("%q is not understood", excerpt(word)), hint + "; start a remark with #"}
}

func (l *lexicon) castHint() string {
	const shown = 8
	var names []string
	for _, entry := range l.p.Cast[:min(len(l.p.Cast), shown)] {
		if entry.Family {
			names = append(names, fmt.Sprintf("%s 1 to %d (%s1 to %[3]s%[2]d)", entry.Name, entry.Size, entry.Symbol))
		} else {
			names = append(names, entry.Name+" ("+entry.Symbol+")")
		}
	}
	if len(l.p.Cast) > shown {
		names = append(names, "...")
	}
	return "the cast is " + strings.Join(names, ", ")
}

func (l *lexicon) placeHint() string {
	return "the places are " + excerpt(strings.Join(l.p.Places, ", "))
}
