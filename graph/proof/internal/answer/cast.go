package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
)

// A tally is some of the cast. A group may occur in it more than once.
type tally []share

type share struct{ group, count int }

func tallyOf(p puzzle.Party) (t tally) {
	for group, n := range p {
		if n != 0 {
			t = append(t, share{group, n})
		}
	}
	return t
}

func (t tally) has(group int) bool {
	return slices.ContainsFunc(t, func(s share) bool { return s.group == group && s.count > 0 })
}

// Places that are not one of the puzzle's by name.
const (
	unsaid   = -1 - iota
	near     // where the boat starts
	far      // the other of two
	opposite // wherever the boat is not
)

var sides = map[string]int{
	"left": 0, "west": 0, "south": 0, "l": 0, "rl": 0, "rtol": 0, "right": 1, "east": 1, "north": 1, "r": 1, "lr": 1, "ltor": 1,
	"near": near, "home": near, "start": near, "starting": near, "original": near, "initial": near, "source": near,
	"far": far, "destination": far, "goal": far, "end": far, "ending": far, "target": far, "finish": far, "final": far,
	"other": opposite, "opposite": opposite,
}

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p             *puzzle.Puzzle
	n             *notation.Notation
	exact, folded dictionary
	line, spare   tokens // tokenize works in these
	everyone      puzzle.Party
	rower         int   // the group of the only one who can row, or unsaid
	singles       bool  // there is one of each
	byNumber      bool  // the cast is one family, so a bare number is a member
	subject       tally // of the last crossing, if that was one person
	christened    []int // the members whom the text has given names
	usualOrder    []int // of the groups in a tuple
	orderSaid     bool  // a heading has fixed that order

	// otherwise reads a member's number in the less usual way: as a time, or as
	// telling apart those who are alike. inDoubt says that one has been met.
	otherwise, inDoubt bool
}

func newLexicon(n *notation.Notation, otherwise bool) *lexicon {
	p := n.Puzzle()
	l := &lexicon{p: p, n: n, exact: dictionary{}, folded: dictionary{}, otherwise: otherwise}
	l.byNumber = len(p.Cast) == 1 && p.Cast[0].Family && len(p.Groups) > 0
	rowers := 0
	for i, g := range p.Groups {
		if l.everyone, l.usualOrder = append(l.everyone, g.Count), append(l.usualOrder, i); g.Rows && g.Count > 0 {
			l.rower, rowers = i, rowers+g.Count
		}
	}
	if l.singles = !slices.ContainsFunc(l.everyone, func(n int) bool { return n != 1 }); rowers != 1 || !p.Boat.NeedsRower {
		l.rower = unsaid
	}
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Name, e.Symbol)
	}
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Singular, e.Plural, e.Name+"s", e.Name+"'s")
		for line := range strings.SplitSeq(synonyms, ",") {
			if among(e.Singular, line) || among(e.Plural, line) {
				l.define(token{kind: name, n: i}, strings.Fields(line)...)
			}
		}
	}
	for i, word := range p.Places {
		if l.define(token{kind: place, n: i}, n.PlaceName(i)); !isDigit(rune(word[0])) {
			l.define(token{kind: place, n: i}, word, n.PlaceSymbol(i))
		}
	}
	if l.define(token{kind: vessel}, p.Boat.Name); p.Timed {
		l.define(token{kind: unit}, n.Unit(0), n.Unit(puzzle.One))
	}
	if l.byNumber {
		l.define(token{kind: name}, "person", "people", "man", "men", "P", "Mr", "traveler", "traveller")
	}
	return l
}

// define adds spellings that are not yet taken. A symbol that is an English word
// counts only as it is written.
func (l *lexicon) define(t token, spellings ...string) {
	for _, spelling := range spellings {
		var texts, words []string
		for _, part := range split(spelling) {
			texts, words = append(texts, part.text), append(words, part.word)
		}
		if l.exact.add(texts, t); len(spelling) > 2 || kindOf(strings.ToLower(spelling)) == unknown {
			l.folded.add(words, t)
		}
	}
}

func (l *lexicon) lookUp(ts tokens) (*token, int) {
	t, length := l.exact.match(ts, false)
	if folded, n := l.folded.match(ts, true); n > length {
		return folded, n
	}
	return t, length
}

// side reads another word for one of two places.
func (l *lexicon) side(word string) (int, bool) {
	n, ok := sides[word]
	return n, ok && (len(l.p.Places) == 2 || n == near)
}

// phrase finds a name, a run of symbols or an idiom.
func (l *lexicon) phrase(ts tokens, i int) (token, int) {
	word := &ts[i]
	named, length := l.lookUp(ts[i:])
	idiom, n := english().match(ts[i:], true)
	t := *named
	side, isSide := l.side(word.word)
	switch which := ts.at(i + 1).text; {
	case word.word == "a" && l.isArticle(ts[i+1:]), word.word == "i" && n < 2 && ts.after(i).is(verb|modal|negation):
		return t, 0
	case among(word.word, "side bank shore") && among(which, "A B 1 2") && len(l.p.Places) == 2 && (ts[i+1].glued() || !ts.is(i+2, unknown)):
		t, length = token{kind: place, n: []int{near, far}[one(among(which, "B 2"))]}, 2
	case n > max(length, 1):
		t, length = *idiom, n
	case length > 0:
	case isSide && word.is(unknown):
		t, length = token{kind: place, n: side}, 1
	default:
		t.kind, t.load = party, l.spell(*word)
		if rest := strings.Replace(word.text, "B", "", 1); t.load == nil && rest != word.text && rest == strings.ToUpper(rest) { // MMCB
			t.kind, t.load = party|vessel, l.spell(token{kind: unknown, text: rest})
		}
		length = one(t.load != nil)
	}
	t.text, t.word = word.text, word.word
	return t, i + length
}

func (l *lexicon) isArticle(rest tokens) bool {
	_, length := l.lookUp(rest)
	return len(rest.at(0).word) > 2 && (length > 0 || among(rest[0].word, "second third") || rest.is(0, unknown|scenery|vessel|stepWord|total) && l.spell(rest[0]) == nil)
}

var greek = strings.NewReplacer("α", "A", "β", "B", "γ", "C", "δ", "D")

// spell reads symbols run together, "MMC", or members by letter, "Aa".
func (l *lexicon) spell(t token) (load tally) {
	if t.is(number) || len(t.text) > reach || !t.is(unknown) && len(t.text) > 1 && t.text != strings.ToUpper(t.text) {
		return nil
	}
	if l.byNumber && strings.Trim(t.text, "ABCDEFGHIJKL"[:min(12, len(l.everyone))]) == "" {
		for _, letter := range t.text {
			load = append(load, share{int(letter - 'A'), 1})
		}
		return load
	}
	spellings := []string{t.text, greek.Replace(t.text)}
	if l.rower != unsaid { // the man, or the peasant
		symbol := l.p.Groups[l.rower].Symbol
		spellings = append(spellings, strings.NewReplacer("M", symbol, "P", symbol).Replace(t.text))
	}
	if t.is(unknown) && len(t.text) <= len("fwgc") && (t.text == t.word || l.rower != unsaid) {
		spellings = append(spellings, strings.ToUpper(spellings[len(spellings)-1]))
	}
	if t.is(unknown) && t.text == strings.ToUpper(t.text) {
		spellings = append(spellings, t.word)
	}
	for _, spelling := range slices.Compact(spellings) {
		if found, ok := l.n.ReadParty(spelling); ok {
			return tallyOf(found)
		}
	}
	return nil
}

// groupOf returns the group that a word names by itself, or unsaid.
func (l *lexicon) groupOf(t *token) int {
	switch {
	case t.is(name) && !l.p.Cast[t.n].Family:
		return l.p.Cast[t.n].First
	case t.is(rower) && len(t.word) > 2, t.is(party) && len(t.load) == 1 && t.load.has(l.rower):
		return l.rower
	}
	return unsaid
}

func (l *lexicon) count(tallies ...tally) puzzle.Party {
	p := make(puzzle.Party, len(l.everyone))
	for _, s := range slices.Concat(tallies...) {
		p[s.group] += s.count
	}
	return p
}

func (l *lexicon) repeatsGroup(t tally) bool { return len(tallyOf(l.count(t))) < len(t) }

// sameCargo reports whether two parties are the same, but for the only rower.
func (l *lexicon) sameCargo(a, b puzzle.Party) bool {
	r := l.rower
	return slices.Equal(a[:max(r, 0)], b[:max(r, 0)]) && slices.Equal(a[r+1:], b[r+1:])
}

func (l *lexicon) castNames() (names []string) {
	const most = 12
	for _, e := range l.p.Cast[:min(len(l.p.Cast), most)] {
		names = append(names, e.Name)
	}
	return names
}

// meant returns the name of which word may be a misspelling.
func (l *lexicon) meant(word string) string { return cmp.Or(suggest.Nearest(word, l.castNames())...) }

func (l *lexicon) castHint(word string) string {
	if name := l.meant(word); name != "" {
		return "did you mean " + name + "?"
	}
	return "the cast is " + strings.Join(l.castNames(), ", ") + "; start a remark with #"
}
