package names

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// ReadParty reads what Party writes, in either set of names.
func (n *Notation) ReadParty(text string) (puzzle.Party, bool) {
	fields := n.joinCounts(strings.Fields(text))
	readers := []func(puzzle.Party, string) bool{n.addSymbols, n.addMembers}
	if n.short {
		slices.Reverse(readers)
	}
	for _, add := range readers {
		party := make(puzzle.Party, len(n.p.Groups))
		if !slices.ContainsFunc(fields, func(field string) bool { return !add(party, field) }) {
			return party, true
		}
	}
	return nil, false
}

// joinCounts puts each count that stands apart, as in "5 O", back before its symbol.
func (n *Notation) joinCounts(fields []string) []string {
	for i := 0; n.spacedCounts && i+1 < len(fields); i++ {
		if _, isSymbol := n.bySymbol[fields[i]]; !isSymbol && strings.Trim(fields[i], "0123456789") == "" {
			fields = slices.Replace(fields, i, i+2, fields[i]+fields[i+1])
		}
	}
	return fields
}

// addMembers reads one word of times or letters: "10", "ABa".
func (n *Notation) addMembers(party puzzle.Party, word string) bool {
	if n.byLetter {
		return addRun(party, word, n.byMember)
	}
	group, ok := n.byMember[word]
	if ok {
		party[group]++
	}
	return ok
}

// addSymbols reads one word of symbols: "H1", "12M", "2×8", "H1,2" or "MMC".
func (n *Notation) addSymbols(party puzzle.Party, word string) bool {
	const mostDigits = 9
	if group, ok := n.bySymbol[word]; ok {
		party[group]++
		return true
	}
	symbol := strings.TrimLeft(word, "0123456789")
	if count, err := strconv.Atoi(word[:len(word)-len(symbol)]); err == nil && len(word)-len(symbol) <= mostDigits {
		group, ok := n.bySymbol[symbol]
		if !ok {
			group, ok = n.bySymbol[strings.TrimPrefix(symbol, "×")]
		}
		if ok {
			party[group] += count
			return true
		}
	}
	if strings.Contains(word, ",") {
		return n.addFamily(party, strings.Split(word, ","))
	}
	return addRun(party, word, n.bySymbol)
}

// addFamily reads a member's symbol, and the numbers of others in its family.
func (n *Notation) addFamily(party puzzle.Party, items []string) bool {
	group, ok := n.bySymbol[items[0]]
	if !ok || n.p.Groups[group].Member == 0 {
		return false
	}
	party[group]++
	family := &n.p.Cast[n.p.Groups[group].Entry]
	for _, item := range items[1:] {
		member, err := strconv.Atoi(item)
		if err != nil || member < 1 || member > family.Size {
			return false
		}
		party[family.First+member-1]++
	}
	return true
}

// addRun reads names of one character that are run together.
func addRun(party puzzle.Party, run string, groups map[string]int) bool {
	for run != "" {
		name := firstCharacter(run)
		group, ok := groups[name]
		if !ok || startsWithDigit(name) {
			return false
		}
		party[group]++
		run = run[len(name):]
	}
	return true
}

// ReadLoad reads what Load writes, in either set of names.
func (n *Notation) ReadLoad(text string) (puzzle.Party, bool) {
	text = strings.TrimSpace(text)
	if s, ok := n.readFilledLoad(text); ok {
		return s.At[0], true
	}
	if load, ok := n.ReadParty(text); ok && !n.short {
		return load, true
	}
	load := make(puzzle.Party, len(n.p.Groups))
	is := func(phrase words.Phrase) bool {
		return strings.EqualFold(text, n.words.Say(phrase)) || strings.EqualFold(text, phrase.English)
	}
	if n.ferryman >= 0 {
		for group := range load {
			if group != n.ferryman && text == string(n.appendGroup(nil, group, 1)) {
				load[group], load[n.ferryman] = 1, 1
				return load, true
			}
		}
		if is(words.Alone) {
			load[n.ferryman] = 1
			return load, true
		}
	}
	if is(words.EmptyLoad) {
		return load, true
	}
	return n.ReadParty(text)
}

// ReadState reads what State writes, in either set of names.
func (n *Notation) ReadState(text string) (puzzle.State, bool) {
	text = strings.TrimSpace(text)
	texts := []string{text}
	if last := len(text) - 1; last > 0 && slices.Contains([]string{"()", "[]", "<>"}, text[:1]+text[last:]) {
		texts = append(texts, text[1:last])
	}
	readers := []stateReader{n.withMemory(n.readPlaces), n.withMemory(n.readTuple)}
	if n.state != nil { // a tuple's numbers may be in another order than the template's
		readers = []stateReader{n.readFilledState, readers[0]}
		texts = append(texts, "("+texts[len(texts)-1]+")", "["+texts[len(texts)-1]+"]")
	}
	for _, read := range readers {
		for _, text := range texts {
			if s, ok := read(text); ok {
				return s, true
			}
		}
	}
	return puzzle.State{}, false
}

type stateReader func(string) (puzzle.State, bool)

// withMemory makes a reader of whole states from one of their places.
func (n *Notation) withMemory(read stateReader) stateReader {
	return func(text string) (puzzle.State, bool) {
		s, memory := n.p.Start(), ""
		if at := strings.LastIndex(text, ";"); at >= 0 && s.Memory != nil {
			text, memory = text[:at], text[at+1:]
		}
		places, ok := read(text)
		s.Boat, s.At = places.Boat, places.At
		return s, ok && n.readMemory(memory, s) && n.p.Fits(s)
	}
}

func (n *Notation) readPlaces(text string) (s puzzle.State, ok bool) {
	places := strings.Split(text, "|")
	if len(places) == 1 {
		places = strings.Split(text, " / ")
	}
	boats := 0
	for place, text := range places {
		text = strings.TrimSpace(text)
		for _, mark := range []string{"*", "•"} {
			if rest, marked := strings.CutSuffix(text, mark); marked {
				s.Boat, boats, text = place, boats+1, strings.TrimSpace(rest)
				break
			}
		}
		party, ok := n.readPlace(text)
		if !ok {
			return s, false
		}
		s.At = append(s.At, party)
	}
	return s, boats == 1 && len(places) == len(n.p.Places)
}

// readPlace reads a party, or a dash for nobody.
func (n *Notation) readPlace(text string) (puzzle.Party, bool) {
	if text == "-" || text == "–" {
		text = ""
	}
	return n.ReadParty(text)
}

func (n *Notation) readTuple(text string) (puzzle.State, bool) {
	s, groups := n.p.EmptyState(), len(n.p.Groups)
	last := len(s.At) - 1
	s.At[last] = n.p.Everyone()
	for i := range last * groups {
		end := strings.IndexAny(text, ",/")
		count, err := strconv.ParseUint(strings.TrimSpace(text[:max(end, 0)]), 10, 31)
		if err != nil {
			return s, false
		}
		s.At[i/groups][i%groups] = int(count)
		s.At[last][i%groups] -= int(count)
		text = text[end+1:]
	}
	text = strings.TrimSpace(text)
	if s.Boat = slices.Index(n.placeSymbols, text); s.Boat < 0 {
		s.Boat = slices.Index(n.p.Places, text)
	}
	return s, s.Boat >= 0
}
