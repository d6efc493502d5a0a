package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// Places that are not one of the puzzle's by name.
const (
	unsaid   = -1 - iota
	near     // where the boat starts
	far      // the other of two
	opposite // wherever the boat is not
)

var sides = map[string]int{
	"left": 0, "west": 0, "south": 0, "l": 0, "rl": 0, "rtol": 0, "right": 1, "east": 1, "north": 1, "r": 1, "lr": 1, "ltor": 1,
	"near": near, "home": near, "start": near, "starting": near, "original": near, "initial": near, "source": near, "other": opposite, "opposite": opposite,
	"far": far, "destination": far, "goal": far, "end": far, "ending": far, "target": far, "finish": far, "final": far,
}

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p           *puzzle.Puzzle
	n           *notation.Notation
	names       dictionary
	symbols     map[string]*token // as written
	line, spare tokens            // tokenize works in these
	everyone    puzzle.Party
	seats       int
	rower       int    // the group of the only one who can row, or unsaid
	singles     bool   // there is one of each
	byNumber    bool   // the cast is one family, so a bare number is a member
	usualOrder  []int  // of the groups in a tuple
	orderSaid   bool   // a heading has fixed that order
	header      string // of a table
	otherwise   bool   // the number in "C2" only tells cannibals apart, and a walker's number is his time
	metNumber   bool   // so that sense is worth trying
}

func newLexicon(n *notation.Notation, otherwise bool) *lexicon {
	p := n.Puzzle()
	l := &lexicon{p: p, n: n, otherwise: otherwise, names: dictionary{}, symbols: map[string]*token{}, everyone: p.Everyone()}
	l.seats = pick(p.Boat.Seats == puzzle.Unlimited, l.everyone.Size(), p.Boat.Seats)
	l.singles = !slices.ContainsFunc(l.everyone, func(n int) bool { return n != 1 })
	rowers := 0
	for i, g := range p.Groups {
		l.usualOrder, l.rower, rowers = append(l.usualOrder, i), pick(g.Rows && g.Count > 0, i, l.rower), rowers+pick(g.Rows, g.Count, 0)
	}
	l.rower = pick(rowers == 1 && p.Boat.NeedsRower, l.rower, unsaid)
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Name, e.Symbol)
	}
	for i, e := range p.Cast { // once every true name is taken
		line := slices.IndexFunc(synonyms, func(words string) bool { return words == "" || among(e.Singular, words) || among(e.Plural, words) })
		l.define(token{kind: name, n: i}, append([]string{e.Singular, e.Plural, e.Name + "s"}, strings.Fields(synonyms[line])...)...)
	}
	for i, word := range p.Places {
		if l.define(token{kind: place, n: i}, n.PlaceName(i)); !isDigit(rune(word[0])) {
			l.define(token{kind: place, n: i}, word, n.PlaceSymbol(i))
		}
	}
	if l.define(token{kind: vessel}, p.Boat.Name); p.Timed {
		l.define(token{kind: unit}, n.Unit(0), n.Unit(puzzle.One))
	}
	if l.byNumber = len(p.Cast) == 1 && p.Cast[0].Family && len(p.Groups) > 0; l.byNumber {
		l.define(token{kind: name}, "person", "people", "man", "men", "P", "Mr", "traveler", "traveller")
	}
	return l
}

// define adds spellings that are not yet taken. A symbol that is an English word counts only as it is written.
func (l *lexicon) define(t token, spellings ...string) {
	for _, spelling := range spellings {
		var words []string
		for _, part := range split(nil, spelling) {
			words = append(words, part.word)
		}
		if l.symbols[spelling] = cmp.Or(l.symbols[spelling], &t); len(spelling) > 2 || kindOf(strings.ToLower(spelling))&(unknown|vessel) != 0 {
			l.names.add(words, t)
		}
	}
}

func (l *lexicon) lookUp(ts tokens) (*token, int) {
	if t, length := l.names.match(ts); length > 1 || l.symbols[ts.at(0).text] == nil {
		return t, length
	}
	return l.symbols[ts.at(0).text], 1
}

// side reads another word for one of two places.
func (l *lexicon) side(word string) (int, bool) {
	n, ok := sides[word]
	return n, ok && (len(l.p.Places) == 2 || n == near)
}

// phrase finds a name, a run of symbols or an idiom.
func (l *lexicon) phrase(ts tokens, i int) (token, int) {
	word, next := &ts[i], ts.at(i+1)
	named, length := l.lookUp(ts[i:])
	idiom, n := english().match(ts[i:])
	t := *named
	switch side, isSide := l.side(word.word); {
	case word.word == "a" && len(next.word) > 2 && !next.is(verb|modal|direction|and|then|with|to|from|alone), word.word == "i" && n < 2 && ts.after(i).is(verb|modal|negation):
		return t, 0
	case among(word.word, "side bank shore") && among(next.text, "A B 1 2") && len(l.p.Places) == 2 && (next.glued() || !ts.is(i+2, unknown)):
		t, length = token{kind: place, n: near - one(among(next.text, "B 2"))}, 2
	case n > max(length, 1):
		t, length = *idiom, n
	case length > 0:
	case isSide && word.is(unknown):
		t, length = token{kind: place, n: side}, 1
	case word.is(unknown) || !word.is(number) && (len(word.text) == 1 || word.text == strings.ToUpper(word.text)):
		if t.kind, t.load = party, l.spell(word.text); t.load == nil && strings.Contains(word.text, "B") { // MMCB
			t.kind, t.load = party|vessel, l.spell(strings.Replace(word.text, "B", "", 1))
		}
		length = one(t.load != nil)
	}
	t.text, t.word = word.text, word.word
	return t, i + length
}

var greek = strings.NewReplacer("α", "A", "β", "B", "γ", "C", "δ", "D")

// spell reads symbols run together, "MMC", or members by letter, "Aa".
func (l *lexicon) spell(text string) (load tally) {
	if l.byNumber && strings.Trim(text, "ABCDEFGHIJKL"[:min(12, len(l.everyone))]) == "" {
		for _, letter := range text {
			named := cmp.Or(l.symbols[string(letter)], &token{load: tally{{int(letter - 'A'), 1}}})
			load = append(load, named.load...)
		}
		return pick(len(load) == len(text), load, nil)
	}
	lower, upper, spellings := strings.ToLower(text), strings.ToUpper(text), []string{text, greek.Replace(text)}
	if (kindOf(lower) == unknown || lower == "a") && (text == upper || len(text) <= len("fwgc")) {
		if spellings = append(spellings, upper, lower); l.rower != unsaid { // the man, or the peasant
			spellings = append(spellings, strings.ReplaceAll(strings.ReplaceAll(upper, "P", "M"), "M", l.p.Groups[l.rower].Symbol))
		}
	}
	for _, spelling := range slices.Compact(spellings) {
		if found, ok := l.n.ReadParty(spelling); ok && len(text) < reach {
			return tallyOf(found)
		}
	}
	return nil
}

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
	return slices.ContainsFunc(t, func(s share) bool { return s.group == group })
}

func (l *lexicon) count(t tally) puzzle.Party {
	p := make(puzzle.Party, len(l.everyone))
	for _, s := range t {
		p[s.group] += s.count
	}
	return p
}

func (l *lexicon) repeatsGroup(t tally) bool { return len(tallyOf(l.count(t))) < len(t) }

// cargo counts t without the only rower.
func (l *lexicon) cargo(t tally) puzzle.Party {
	return l.count(slices.DeleteFunc(slices.Clone(t), func(s share) bool { return s.group == l.rower }))
}

// party joins a name to its count: "two hungry cannibals" or "both wives".
func (l *lexicon) party(ts tokens, i int) (token, int) {
	count, first := unsaid, ts[i].word
	if next := ts.skip(i+1, 1, filler|unit); ts[i].is(number|all) && (!l.byNumber || len(ts.at(next).text) > 1) { // but 2 W1 is two members
		count = cmp.Or(map[string]int{"both": 2, "all": unsaid}[first], ts[i].n)
		i = next + one(ts.is(next, unknown, name) && len(ts[next].word) > 3 || ts.is(next, number) && (first == "all" || ts[i+1].word == "of"))
	}
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	} else if !ts.is(i, name) {
		return token{}, 0
	}
	t, e := ts[i], l.p.Cast[ts[i].n]
	plural := (strings.EqualFold(t.text, e.Plural) || among(t.word, "people kids")) && !strings.EqualFold(t.text, e.Singular)
	if first == "all" || count == unsaid && plural && e.Size <= l.seats && ts.at(i-1).word == "the" {
		count = e.Size
	}
	if t.kind, t.load = party, (tally{{e.First, count}}); e.Family {
		return l.family(t, ts, i, count, plural)
	} else if count == unsaid {
		return l.countAfter(t, ts, i, plural)
	}
	return t, i + 1
}

// countAfter reads "M=2", "M2" or "cannibal 2", or else takes the name at ts[i] as one.
func (l *lexicon) countAfter(t token, ts tokens, i int, plural bool) (token, int) {
	e, at := l.p.Cast[t.n], ts.skip(i+1, 1, colon)
	next, countsNext := ts.at(at), ts.is(at+1, name) && (!ts.is(at+2, number|colon) || ts[at+1].glued() && ts[at].space > 0 && at == i+1)
	switch t.load[0].count = 1; {
	case next.is(number) && countsNext && next.glued() && ts[at+1].glued():
		return token{kind: flawed, flaw: t.text + next.text + ts[at+1].text + " can be read in two ways; put each count before its symbol"}, at + 2
	case next.is(number) && next.n >= 0 && (next.glued() || !countsNext):
		isLabel := at == i+1 && !plural && (l.otherwise || strings.EqualFold(t.text, e.Singular) && e.Singular != e.Symbol)
		if l.metNumber = l.metNumber || at == i+1; !isLabel || next.n == 0 {
			t.kind, t.load[0].count = party|pick(at > i+1, keyed, 0), next.n
		}
		return t, at + 1
	case plural && e.Size > 1:
		t.kind, t.flaw = flawed, fmt.Sprintf("%q can be read in two ways: as 1 or as all %d", t.text, e.Size)
	}
	return t, i + 1
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2", "walkers 1-4", "H1,2" or "the 5-minute man".
func (l *lexicon) family(t token, ts tokens, i, count int, plural bool) (token, int) {
	e, picks, end := l.p.Cast[t.n], tokens(nil), i+1
	for at := end; ts.is(at, number) && (plural || picks == nil || ts[at].glued() && ts[at-1].word == ","); at = ts.skip(end, 1, comma|and|dash) {
		for n := picks.at(len(picks)-1).n + 1; ts.is(at-1, dash) && n < min(ts[at].n, e.Size); n++ {
			picks = append(picks, token{n: n, amount: puzzle.Amount(n) * puzzle.One})
		}
		picks, end = append(picks, ts[at]), at+1
	}
	switch t.load = nil; {
	case picks != nil:
	case ts.is(end, opening, number|elapsed, closing):
		picks, end = ts[end+1:end+2], end+3
	case ts.is(i-2, number, unit) && l.byNumber:
		picks = tokens{{kind: elapsed, amount: ts[i-2].amount}}
	case count == e.Size || e.Size <= 1:
		t.load = slices.DeleteFunc(tallyOf(l.everyone), func(s share) bool { return s.group < e.First || s.group >= e.End() })
	case len(t.text) == 1 && l.spell(t.text) != nil: // the A of Aa, though A1 is a name too
		t.load = l.spell(t.text)
	case len(l.p.Rules) == 0 && !l.p.HasTimes && (count > 0 || !plural):
		t.kind, t.load = party|anyone, tally{{e.First, max(count, 1)}}
	default:
		t.kind, t.flaw = flawed, fmt.Sprintf("it does not say which %s, as %s would", e.Singular, l.p.Groups[e.First].Symbol)
	}
	for _, number := range picks {
		member := l.member(e, number)
		t.kind, t.load, t.flaw = pick(t.is(flawed), flawed, member.kind), append(t.load, member.load...), cmp.Or(t.flaw, member.flaw)
	}
	return t, end
}

// member makes a party of one of a family, by its number or its time.
func (l *lexicon) member(e puzzle.Entry, t token) token {
	if l.metNumber = l.metNumber || l.byNumber && l.p.HasTimes; t.is(elapsed) || l.otherwise && l.byNumber {
		t.n = 1 + slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == t.amount })
	}
	twin := l.otherwise && t.n > 0 && t.n < e.Size && slices.ContainsFunc(l.p.Groups[t.n:], func(g puzzle.Group) bool { return g.Time == t.amount })
	if t.kind, t.load = party|pick(twin, anyone, 0), (tally{{e.First + t.n - 1, 1}}); t.n < 1 || t.n > e.Size {
		t.kind, t.load, t.flaw = flawed, nil, fmt.Sprintf("there is no %s %v", e.Singular, t.amount)
	}
	return t
}
