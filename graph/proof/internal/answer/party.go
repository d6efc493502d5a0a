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
	if next := ts.skip(i+1, 1, filler|unit); ts[i].is(number|all) && (!l.byNumber || len(ts.at(next).text) > 1) { // but 2 W1 is two members
		count = cmp.Or(map[string]int{"both": 2, "all": unsaid}[first], ts[i].n)
		adjective := ts.is(next, unknown, name) && len(ts[next].word) > 3
		outOf := ts.is(next, number) && (first == "all" || ts[i+1].word == "of") // all three, or two of the three
		i = next + oneIf(adjective || outOf)
	}
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	}
	if !ts.is(i, name) {
		return token{}, 0
	}
	t, e := ts[i], l.p.Cast[ts[i].n]
	plural := (strings.EqualFold(t.text, e.Plural) || strings.EqualFold(t.text, e.Singular+"s") || among(t.word, "people kids")) &&
		!strings.EqualFold(t.text, e.Singular)
	if first == "all" || count == unsaid && plural && e.Size <= l.seats && ts.at(i-1).word == "the" {
		count = e.Size
	}
	t.kind, t.load = party, tally{{e.First, count}}
	switch {
	case e.Family:
		return l.family(t, ts, i, count, plural)
	case count == unsaid:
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
	case next.is(number) && countsNext && next.glued() && ts[at+1].glued(): // M2C
		flaw := t.text + next.text + ts[at+1].text + " can be read in two ways; put each count before its symbol"
		return token{kind: flawed, flaw: flaw}, at + 2
	case next.is(number) && next.n >= 0 && (next.glued() || !countsNext):
		l.metNumber = l.metNumber || !signed
		isLabel := !signed && !plural && (l.otherSense || strings.EqualFold(t.text, e.Singular) && e.Singular != e.Symbol)
		if !isLabel || next.n == 0 {
			t.kind, t.load[0].count = party|ifElse(signed, keyed, 0), next.n
		}
		return t, at + 1
	case plural && e.Size > 1:
		t.kind, t.flaw = flawed, fmt.Sprintf("%q can be read in two ways: as 1 or as all %d", t.text, e.Size)
	}
	return t, i + 1
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2", "walkers 1-4", "H1,2" or "the 5-minute man".
func (l *lexicon) family(t token, ts tokens, i, count int, plural bool) (token, int) {
	e := l.p.Cast[t.n]
	picks, end := numbersAt(ts, i+1, e.Size, plural)
	switch t.load = nil; {
	case picks != nil:
	case len(t.text) > 1 && ts.isLetter(end) && ts[end].space == 1: // wife A, or wives A and B
		for at := end; ts.isLetter(at) && (picks == nil || at > end); at = ts.skip(end, 1, comma|and) {
			picks, end = append(picks, token{n: 1 + int(ts[at].text[0]-'A')}), at+1
		}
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
		if t.load = append(t.load, member.load...); !t.is(flawed) {
			t.kind, t.flaw = member.kind, member.flaw
		}
	}
	return t, end
}

func (ts tokens) isLetter(i int) bool {
	return ts.is(i, party|name|flawed) && among(ts[i].text, "A B C D") && !ts.is(i+1, number)
}

// numbersAt reads "1", "1,2" or, after a plural, "1 and 2" and "1-4". A range is filled in no further than most.
func numbersAt(ts tokens, start, most int, plural bool) (numbers tokens, end int) {
	end = start
	for at := start; ts.is(at, number); at = ts.skip(end, 1, comma|and|dash) {
		if !plural && numbers != nil && (!ts[at].glued() || ts[at-1].word != ",") {
			break
		}
		for n := numbers.at(len(numbers)-1).n + 1; ts.is(at-1, dash) && n < min(ts[at].n, most); n++ {
			numbers = append(numbers, token{n: n, amount: puzzle.Amount(n) * puzzle.One})
		}
		numbers, end = append(numbers, ts[at]), at+1
	}
	return numbers, end
}

// member makes a party of one of a family, by its number or its time.
func (l *lexicon) member(e puzzle.Entry, t token) token {
	l.metNumber = l.metNumber || l.byNumber && l.p.HasTimes
	takesThatLong := func(g puzzle.Group) bool { return g.Time == t.amount }
	if t.is(elapsed) || l.otherSense && l.byNumber {
		t.n = 1 + slices.IndexFunc(l.p.Groups, takesThatLong)
	}
	if t.n < 1 || t.n > e.Size {
		t.kind, t.load, t.flaw = flawed, nil, fmt.Sprintf("there is no %s %v", e.Singular, t.amount)
		return t
	}
	hasTwin := l.otherSense && t.n < e.Size && slices.ContainsFunc(l.p.Groups[t.n:], takesThatLong)
	t.kind, t.load = party|ifElse(hasTwin, anyone, 0), tally{{e.First + t.n - 1, 1}}
	return t
}

// namesWalker reports whether the time at i stands for the one who takes it: "the 5-minute", unlike "a 5-minute trip".
func (l *lexicon) namesWalker(ts tokens, i int) bool {
	hyphenated := ts[i+1].glued() && ts[i+1].start > ts[i].end
	return l.byNumber && hyphenated && !among(ts.at(i-1).word, "a an") && !ts.is(i+2, stepWord|scenery|total|modal) &&
		slices.ContainsFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == ts[i].amount })
}

// bySpeed reads "the two slowest" and "the second fastest" as those of all, though it may mean those at one place.
func (l *lexicon) bySpeed(ts tokens, i int) (token, int) {
	at := i + oneIf(among(ts[i].word, "two second"))
	if !l.byNumber || len(l.everyone) < 2 || !among(ts.at(at).word, "fastest quickest slowest") {
		return token{}, 0
	}
	ranked := tallyOf(l.everyone)
	slices.SortStableFunc(ranked, func(a, b share) int { return cmp.Compare(l.p.Groups[a.group].Time, l.p.Groups[b.group].Time) })
	if ts[at].word == "slowest" {
		slices.Reverse(ranked)
	}
	second, two := ts[i].word == "second", ts[i].word == "two" || ts.at(at+1).word == "two"
	hasNoun := ts.is(at+1, name) || among(ts.at(at+1).word, "one two")
	return token{kind: party | vague, load: ranked[oneIf(second):ifElse(second || two, 2, 1)]}, at + 1 + oneIf(hasNoun)
}
