package answer

import (
	"cmp"
	"fmt"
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

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p              *puzzle.Puzzle
	n              *notation.Notation
	exact, folded  dictionary
	line, spare    tokens // tokenize works in these
	rower          int    // the group of the only one who can row, or unsaid
	subject        tally  // of the last crossing, if that was one person
	serial         int    // of the last event
	largest        int    // group
	everyone       puzzle.Party
	fieldOrder     []int         // of the groups in a tuple, if the text gives it
	letters        map[rune]rune // that the text uses for symbols
	longestWritten int           // state or load, in tokens
	byNumber       bool          // the cast is one family, so a bare number is a member

	// otherwise reads a member's number in the less usual way: as a time, or as
	// telling apart those who are alike. inDoubt says that one has been met.
	otherwise, inDoubt bool
}

func newLexicon(n *notation.Notation, otherwise bool) *lexicon {
	p := n.Puzzle()
	l := &lexicon{p: p, n: n, exact: dictionary{}, folded: dictionary{}, otherwise: otherwise, byNumber: len(p.Cast) == 1 && p.Cast[0].Family && len(p.Groups) > 0}
	l.letters = map[rune]rune{'α': 'A', 'β': 'B', 'γ': 'C', 'δ': 'D'}
	l.longestWritten = min(reach, 2*max(len(split(n.State(p.Start()))), len(split(n.Load(p.Start().At[0]))))+2)
	rowers := 0
	for i, g := range p.Groups {
		if l.everyone, l.largest = append(l.everyone, g.Count), max(l.largest, g.Count); g.Rows && g.Count > 0 {
			l.rower, rowers = i, rowers+g.Count
		}
	}
	l.rower = pick(rowers == 1 && p.Boat.NeedsRower, l.rower, unsaid)
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Name, e.Symbol)
	}
	for i, e := range p.Cast {
		l.define(token{kind: name, n: i}, e.Singular, e.Plural, e.Name+"s", e.Name+"'s")
		for line := range strings.SplitSeq(synonyms, ",") {
			l.define(token{kind: pick(among(e.Singular, line) || among(e.Plural, line), name, 0), n: i}, strings.Fields(line)...)
		}
	}
	for i := range p.Places {
		l.define(token{kind: pick(isDigit(rune(p.Places[i][0])), 0, place), n: i}, p.Places[i], n.PlaceSymbol(i))
		l.define(token{kind: place, n: i}, n.PlaceName(i))
	}
	l.define(token{kind: vessel}, p.Boat.Name)
	l.define(token{kind: pick(p.Timed, unit, 0)}, n.Unit(0), n.Unit(puzzle.One))
	l.define(token{kind: pick(l.byNumber, name, 0)}, "person", "people", "man", "men", "P", "Mr", "traveler", "traveller")
	return l
}

// define adds spellings that are not yet taken, unless t has no kind. A symbol
// that is an English word counts only as it is written.
func (l *lexicon) define(t token, spellings ...string) {
	for _, spelling := range spellings[:len(spellings)*one(t.kind != 0)] {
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

var sides = map[string]int{
	"left": 0, "west": 0, "south": 0, "l": 0, "right": 1, "east": 1, "north": 1, "r": 1, "lr": 1, "rl": 0, "ltor": 1, "rtol": 0, "other": opposite, "opposite": opposite,
	"near": near, "home": near, "start": near, "starting": near, "original": near, "initial": near, "source": near,
	"far": far, "destination": far, "goal": far, "end": far, "ending": far, "target": far, "finish": far, "final": far,
}

// phrase finds a name, a run of symbols or an idiom.
func (l *lexicon) phrase(ts tokens, i int) (token, int) {
	word := &ts[i]
	named, length := l.lookUp(ts[i:])
	idiom, n := english().match(ts[i:], true)
	t := *named
	side, isSide := l.side(word.word)
	switch {
	case word.word == "a" && l.isArticle(ts[i+1:]), word.word == "i" && n < 2 && ts.after(i).is(verb|modal|negation):
		return t, 0
	case among(word.word, "side bank shore") && among(ts.at(i+1).text, "A B") && len(l.p.Places) == 2 && l.exact["A"] == nil && !l.byNumber:
		t, length = token{kind: place, n: pick(ts[i+1].text == "A", near, far)}, 2
	case n > max(length, 1):
		t, length = *idiom, n
	case length > 0:
	case isSide && word.is(unknown):
		t, length = token{kind: place, n: side}, 1
	default:
		t.load = l.spell(*word)
		t.kind, length = party, one(t.load != nil)
		if rest := strings.Replace(word.text, "B", "", 1); t.load == nil && rest != word.text && rest != "" && rest == strings.ToUpper(rest) { // MMCB
			t.load = l.spell(token{kind: unknown, text: rest})
			t.kind, length = party|vessel, one(t.load != nil)
		}
	}
	t.text, t.word = word.text, word.word
	return t, i + length
}

func (l *lexicon) isArticle(rest tokens) bool {
	_, length := l.lookUp(rest)
	return rest.is(0, unknown|scenery|vessel|stepWord|total) && len(rest[0].word) > 2 && l.spell(rest[0]) == nil || length > 0 && len(rest[0].word) > 2
}

// spell reads symbols run together, "MMC", or members by letter, "Aa".
func (l *lexicon) spell(t token) (load tally) {
	if t.is(number) || len(t.text) > 64 || !t.is(unknown) && len(t.text) > 1 && t.text != strings.ToUpper(t.text) {
		return nil
	}
	if l.byNumber && !strings.ContainsFunc(t.text, func(r rune) bool { return r < 'A' || int(r-'A') >= min(12, len(l.everyone)) }) {
		for _, letter := range t.text {
			load = append(load, share{int(letter - 'A'), 1})
		}
		return load
	}
	found, ok := l.n.ReadParty(strings.Map(func(r rune) rune { return cmp.Or(l.letters[r], r) }, t.text))
	if !ok && t.is(unknown) && t.text == t.word && (len(t.text) < 4 || len(l.everyone) < 5) {
		found, _ = l.n.ReadParty(strings.ToUpper(t.text))
	}
	return tallyOf(found)
}

// party joins a name to its count, or to its members' numbers.
func (l *lexicon) party(ts tokens, start int) (token, int) {
	count, i := l.countAt(ts, start)
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	}
	if !ts.is(i, name) {
		return token{}, 0
	}
	t, e := ts[i], l.p.Cast[ts[i].n]
	if count == unsaid && e.Size <= l.p.Boat.Seats && ts.at(i-1).word == "the" && t.word == e.Plural && !ts.is(i+1, number) {
		count = everyMember
	}
	if t.kind, t.counted = party, count != unsaid; e.Family {
		return l.family(t, ts, i, count)
	}
	end := i + 1
	at := ts.skip(end, 1, colon) // M=2, M2
	next, binds := ts.at(at), ts.is(at+1, name) && (!ts.is(at+2, number|colon) || ts[at+1].glued() && ts[at].space > 0 && at == end)
	switch {
	case count == unsaid && next.is(number) && binds && next.glued() && ts[at+1].glued():
		text := t.text + next.text + ts[at+1].text
		return flaw(t, "put each count before its symbol", "%s can be read in two ways", text), at + 2
	case count == unsaid && next.is(number) && next.n >= 0 && (next.glued() || !binds):
		isLabel := at == end && (l.otherwise && (t.word != e.Plural || e.Plural == e.Singular) || strings.EqualFold(t.text, e.Singular) && e.Singular != e.Symbol) // cannibal 2
		l.inDoubt = l.inDoubt || at == end
		count, end, t.counted = pick(isLabel, min(next.n, 1), next.n), at+1, true
	case count == unsaid && e.Size > 1 && strings.EqualFold(t.text, e.Plural) && e.Plural != e.Singular:
		t, count = flaw(t, "give the number", "%q can be read in two ways: as 1 or as all %d", t.text, e.Size), e.Size
	}
	t.load = tally{{e.First, pick(count == unsaid, 1, pick(count == everyMember, e.Size, count))}}
	return t, end
}

// bySpeed reads "the two slowest" and "the second fastest".
func (l *lexicon) bySpeed(ts tokens, i int) (token, int) {
	at := i + one(ts[i].text == "two" || ts[i].word == "second")
	if !l.byNumber || !l.p.HasTimes || len(l.everyone) < 2 || !among(ts.at(at).word, "fastest quickest slowest") {
		return token{}, 0
	}
	ranked := tallyOf(l.everyone)
	slices.SortStableFunc(ranked, func(a, b share) int {
		return cmp.Compare(l.p.Groups[a.group].Time, l.p.Groups[b.group].Time) * pick(ts[at].word == "slowest", -1, 1)
	})
	two := ts[i].is(number) || ts.at(at+1).word == "two"
	return token{kind: party, load: ranked[one(at > i && !two) : 1+one(at > i || two)]}, at + 1 + one(ts.is(at+1, name) || among(ts.at(at+1).word, "one two"))
}

// everyMember is the count of "all".
const everyMember = -2

// countAt reads "two hungry" or "one of the two", and returns where a name should follow.
func (l *lexicon) countAt(ts tokens, i int) (count, next int) {
	switch t := ts[i]; {
	case t.is(number) && t.n >= 0:
		count = t.n
	case among(t.word, "both pair"):
		count = 2
	case among(t.word, "all no"):
		count = pick(t.is(all), everyMember, 0)
	default:
		return unsaid, i
	}
	if next = ts.skip(i+1, 1, padding|unit); ts.is(next, number) && (ts[i].is(all) || ts[i+1].word == "of") ||
		ts.is(next, unknown|repeats, name) && (len(ts[next].word) > 3 || among(ts[next].word, "x ×")) {
		next++
	}
	return count, pick(l.byNumber && !ts.is(i+1, unit) && len(ts.at(next).text) < 2, i, next)
}

func flaw(t token, hint, format string, args ...any) token {
	t.kind, t.flaw = flawed, &mistake{message: fmt.Sprintf(format, args...), hint: hint}
	return t
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2",
// "walkers 1-4", "the 5-minute man" or "all the husbands".
func (l *lexicon) family(t token, ts tokens, i, count int) (token, int) {
	e := l.p.Cast[t.n]
	picks, end := l.picks(ts, i+1, strings.EqualFold(t.text, e.Plural) || t.word == "people")
	switch {
	case picks != nil:
	case ts.is(i-2, number, unit) && l.byNumber:
		picks = tokens{{kind: elapsed, amount: ts[i-2].amount}}
	case count == everyMember || count == e.Size || e.Size <= 1:
		for n := range e.Size {
			t.load = append(t.load, share{e.First + n, 1})
		}
	case len(t.text) == 1 && l.spell(token{text: t.text}) != nil: // the A of Aa, though A1 is a name too
		t.load = l.spell(token{text: t.text})
	case l.alike(e.First, e.First+e.Size-1) && len(t.text) > 1 && (count > 0 || !strings.EqualFold(t.text, e.Plural)):
		t.kind, t.load = party|anyone, tally{{e.First, max(count, 1)}}
	default:
		return flaw(t, "give each one's number, as in "+l.p.Groups[e.First].Symbol, "it does not say which %s", e.Singular), end
	}
	for _, number := range picks {
		load, err := l.member(e, number)
		if t.load = append(t.load, load...); err != nil {
			t.kind, t.flaw = flawed, err
		}
	}
	return t, end
}

// picks reads the numbers that follow a family's name.
func (l *lexicon) picks(ts tokens, i int, several bool) (picks tokens, end int) {
	if ts.is(i, opening, number, closing) {
		return ts[i+1 : i+2], i + 3
	}
	if t := ts.at(i); t.is(party) && len(t.text) == 1 && len(ts[i-1].text) > 1 { // wife A
		return tokens{*t}, i + 1
	}
	for end = i; ts.is(i, number); i = ts.skip(end, 1, comma|and) {
		picks, end = append(picks, ts[i]), i+1
		if (ts.is(end, dash|to, number) || ts.at(end).word == "through") && several && ts.at(end+1).n > ts[i].n {
			for n := ts[i].n + 1; n <= min(ts[end+1].n, ts[i].n+len(l.everyone)); n++ {
				picks = append(picks, token{n: n, amount: puzzle.Amount(n) * puzzle.One})
			}
			end += 2
		}
		if !several && (!ts.is(end, comma) || !ts[i].glued() || !ts.at(end+1).glued()) { // H1,2
			break
		}
	}
	return picks, end
}

// member finds one of a family by its letter, its number or its time.
func (l *lexicon) member(e puzzle.Entry, t token) (tally, *mistake) {
	if t.is(party) {
		t.n = l.p.Groups[t.load[0].group].Member
	} else if l.inDoubt = l.inDoubt || l.byNumber && l.p.HasTimes; t.is(elapsed) || l.otherwise && l.byNumber {
		first := slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == t.amount })
		for i, g := range l.p.Groups {
			if first < 0 || g.Time == t.amount && !l.alike(first, i) {
				return nil, &mistake{message: "it does not say who takes " + l.n.Quantity(t.amount), hint: "name each one, as in " + g.Symbol}
			}
		}
		return tally{{first, 1}}, nil
	}
	if t.n < 1 || t.n > e.Size {
		return nil, &mistake{message: fmt.Sprintf("there is no %s %v", e.Singular, t.amount), hint: fmt.Sprintf("they are numbered 1 to %d", e.Size)}
	}
	return tally{{e.First + t.n - 1, 1}}, nil
}

// alike reports whether nothing tells two members of a family apart, nor any between them.
func (l *lexicon) alike(first, last int) bool {
	a := l.p.Groups[first]
	return len(l.p.Rules)+len(l.p.Memories) == 0 && l.p.Boat.Cost == nil && !slices.ContainsFunc(l.p.Groups[first:last+1], func(b puzzle.Group) bool {
		return a.Entry != b.Entry || a.Time != b.Time || a.Weight != b.Weight || a.Goal != b.Goal || a.Rows != b.Rows
	})
}

// withOwnTime drops the time from "A (1 min) and B (2 min) cross".
func (l *lexicon) withOwnTime(ts tokens, i int) (token, int) {
	t := ts[i]
	own := ts.is(i, party, opening, elapsed|number, closing) && len(t.load) == 1 && ts[i+2].amount == l.p.Groups[t.load[0].group].Time
	return t, pick(own && (ts.is(i+4, and|comma|verb|direction) || ts.is(i-2, closing)), i+4, 0)
}

// members returns those whom one token names.
func (l *lexicon) members(t *token) (tally, *mistake) {
	switch {
	case t.is(rower) && l.rower != unsaid:
		return tally{{l.rower, 1}}, nil
	case t.is(number) && l.byNumber:
		return l.member(l.p.Cast[0], *t)
	case t.is(tuple) && len(t.fields) == len(l.everyone):
		return counts(t.fields, l.fieldOrder)
	}
	return t.load, t.flaw
}

func (l *lexicon) count(tallies ...tally) puzzle.Party {
	p := make(puzzle.Party, len(l.everyone))
	for _, s := range slices.Concat(tallies...) {
		p[s.group] += s.count
	}
	return p
}

// sameCargo reports whether two parties are the same, but for the only rower.
func (l *lexicon) sameCargo(a, b puzzle.Party) bool {
	r := l.rower
	return slices.Equal(a[:max(r, 0)], b[:max(r, 0)]) && slices.Equal(a[r+1:], b[r+1:])
}

func (l *lexicon) castNames() (names []string) {
	for _, e := range l.p.Cast[:min(len(l.p.Cast), 12)] {
		names = append(names, e.Name)
	}
	return names
}

func (l *lexicon) castHint(word string) string {
	if near := suggest.Nearest(word, l.castNames()); len(near) > 0 {
		return "did you mean " + near[0] + "?"
	}
	return "the cast is " + strings.Join(l.castNames(), ", ")
}
