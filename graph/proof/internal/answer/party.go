package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// party joins a name to its count: "two hungry cannibals", "both wives" or "one of each".
func (l *lexicon) party(ts tokens, i int) (token, int) {
	count, first := unsaid, ts[i].word
	if next := ts.skip(i+1, 1, filler|unit); ts[i].is(number|all) && (!l.byNumber || len(ts.at(next).text) > 1 || !ts[i].isNumeral()) { // but 2 W1 is two members
		count = cmp.Or(map[string]int{"both": 2, "all": unsaid}[first], ts[i].n)
		i = next + oneIf(ts.is(next, unknown, name) && len(ts[next].word) > 3)
	}
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	} else if !ts.is(i, name) {
		return token{}, 0
	}
	t, e := ts[i], l.p.Cast[ts[i].n]
	plural := (strings.EqualFold(t.text, e.Plural) || among(t.word, "people persons kids guys")) && !strings.EqualFold(t.text, e.Singular)
	if l.byNumber && plural && ts.is(i+1, colon, opening) { // people: [1, 2]
		return token{kind: filler}, i + 2
	}
	count = ifElse(first == "all" || plural && e.Size <= l.seats && ts.at(i-1).word == "the", e.Size, count)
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
	next, signed := ts.at(at), at > i+1
	countsNext := ts.is(at+1, name) && (!ts.is(at+2, number|colon) || ts[at+1].glued() && next.space > 0 && !signed) // M 2C
	switch t.load[0].count = 1; {
	case ts.is(at, opening, number, closing) && next.glued() && len(t.text) == 1 && ts[at+1].n >= 0: // m(2)
		return token{kind: party | keyed, load: tally{{e.First, ts[at+1].n}}}, at + 3
	case next.is(number) && countsNext && next.glued() && ts[at+1].glued():
		t.kind, t.flaw = flawed, t.text+next.text+ts[at+1].text+" can be read in two ways; put each count before its symbol"
	case next.is(number) && next.n >= 0 && (next.glued() || !countsNext):
		if isLabel := !signed && !plural && (strings.EqualFold(t.text, e.Singular) && e.Singular != e.Symbol || next.glued() && l.takes(relabelled)); !isLabel {
			t.kind, t.load[0].count = party|ifElse(signed, keyed, 0), next.n
		}
		return t, at + 1
	case plural && e.Size > 1:
		t.kind, t.flaw = flawed, fmt.Sprintf("%q can be read in two ways: as 1 or as all %d", t.text, e.Size)
	}
	return t, i + 1
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2", "walkers 1-4", "wife A" or "the 5-minute man".
func (l *lexicon) family(t token, ts tokens, i, count int, plural bool) (token, int) {
	e := l.p.Cast[t.n]
	picks, end := l.numbersAt(ts, i+1, e.Size, plural)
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
	default:
		t.flaw = fmt.Sprintf("it does not say which %s, as %s would", e.Singular, l.p.Groups[e.First].Symbol)
	}
	for _, number := range picks {
		member := l.member(e, number)
		t.load, t.flaw = append(t.load, member.load...), cmp.Or(t.flaw, member.flaw)
	}
	t.kind = ifElse(t.flaw == "", party, flawed)
	return t, end
}

// numbersAt reads "1", "A", "1,2" or, after a plural, "1 and 2" and "1-4". A range is filled in no further than most.
func (l *lexicon) numbersAt(ts tokens, start, most int, plural bool) (numbers tokens, end int) {
	for at := start; ; at = ts.skip(end, 1, comma|and|dash) {
		t := *ts.at(at)
		if among(ts[start-1].word, "mr mrs") && t.is(unknown) && t.text != t.word && len(t.text) > 1 { // couples are numbered as they come
			l.surnames[t.word] = cmp.Or(l.surnames[t.word], len(l.surnames)+1)
			t.kind, t.n = number, ifElse(numbers == nil, l.surnames[t.word], unsaid)
		} else if among(ifElse(t.glued(), strings.ToUpper(t.text), t.text), "A B C D") && len(ts[start-1].text) > 1 && t.space < 2 && !ts.is(at+1, number) {
			t.kind, t.n = number, 1+int(t.word[0]-'a')
		}
		if !t.is(number) || !plural && numbers != nil && t.isNumeral() && (!t.glued() || ts[at-1].word != ",") {
			return numbers, max(start, end)
		}
		for n := numbers.at(len(numbers)-1).n + 1; ts.is(at-1, dash) && n < min(t.n, most); n++ {
			numbers = append(numbers, token{n: n, amount: puzzle.Amount(n) * puzzle.One})
		}
		numbers, end = append(numbers, t), at+1
	}
}

// member makes a party of one of a family, by its number or its time.
func (l *lexicon) member(e puzzle.Entry, t token) token {
	if t.is(elapsed) || l.byNumber && l.p.HasTimes && l.takes(relabelled) {
		t.n = 1 + slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == t.amount })
	}
	if t.kind, t.load = party, (tally{{e.First + t.n - 1, 1}}); t.n < 1 || t.n > e.Size {
		t.kind, t.load, t.flaw, l.metStray = flawed, nil, fmt.Sprintf("there is no %s %v", e.Singular, t.amount), true
	}
	return t
}

// bySpeed reads "the two slowest" and "the second fastest" as those of all, though it may mean those at one place.
func (l *lexicon) bySpeed(ts tokens, i int) (token, int) {
	at := i + oneIf(among(ts[i].word, "two second"))
	if !l.byNumber || len(l.everyone) < 2 || !among(ts.at(at).word, "fastest quickest slowest") {
		return token{}, 0
	}
	ranked, sign := tallyOf(l.everyone), ifElse(ts[at].word == "slowest", -1, 1)
	slices.SortStableFunc(ranked, func(a, b share) int { return sign * cmp.Compare(l.p.Groups[a.group].Time, l.p.Groups[b.group].Time) })
	load := ranked[oneIf(ts[i].word == "second") : 1+oneIf(at > i || ts.at(at+1).word == "two")]
	return token{kind: party | vague, load: load}, at + 1 + oneIf(ts.is(at+1, name) || among(ts.at(at+1).word, "one two"))
}

// couple reads "couple 2" as that member of each of two families.
func (l *lexicon) couple(ts tokens, i int) (token, int) {
	if ts[i].word != "couple" || len(l.p.Cast) != 2 || !l.p.Cast[0].Family || !l.p.Cast[1].Family || ts.is(i-1, from|at) || ts.at(i-1).word == "of" {
		return token{}, 0
	}
	numbers, end := l.numbersAt(ts, i+1, 0, false)
	t := l.member(l.p.Cast[0], *numbers.at(0))
	t.load = append(t.load, l.member(l.p.Cast[1], *numbers.at(0)).load...)
	return t, ifElse(len(numbers) == 1 && !ts.is(end, colon), end, 0)
}
