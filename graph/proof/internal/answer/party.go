package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// everyMember is the count of "all".
const everyMember = -2

// party joins a name to its count, or to its members' numbers.
func (l *lexicon) party(ts tokens, start int) (token, int) {
	if t, end := l.bySpeed(ts, start); end > 0 {
		return t, end
	}
	count, i := l.countAt(ts, start)
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	}
	if !ts.is(i, name) {
		return token{}, 0
	}
	t, e := ts[i], l.p.Cast[ts[i].n]
	if t.kind = party; count != unsaid {
		t.kind |= counted
	}
	if count == everyMember || count == unsaid && e.Size <= l.p.Boat.Seats && ts.at(i-1).word == "the" && isPlural(t, e) && !ts.is(i+1, number) {
		count = e.Size
	}
	if e.Family {
		return l.family(t, ts, i, count)
	}
	if t.load = (tally{{e.First, count}}); count != unsaid {
		return t, i + 1
	}
	return l.countAfter(t, ts, i)
}

// isPlural reports whether a name for an entry, its own or another, is of several.
func isPlural(t token, e puzzle.Entry) bool {
	return strings.EqualFold(t.text, e.Plural) || among(t.word, "people kids") && !strings.EqualFold(t.text, e.Singular)
}

// countAfter reads "M=2", "M2" or "cannibal 2", or else takes the name at ts[i] as one.
func (l *lexicon) countAfter(t token, ts tokens, i int) (token, int) {
	e, at := l.p.Cast[t.n], ts.skip(i+1, 1, colon)
	next, plural := ts.at(at), isPlural(t, e) && e.Plural != e.Singular
	countsNext := ts.is(at+1, name) && (!ts.is(at+2, number|colon) || ts[at+1].glued() && next.space > 0 && at == i+1)
	switch t.load[0].count = 1; {
	case next.is(number) && countsNext && next.glued() && ts[at+1].glued():
		return flaw(t, "put each count before its symbol", "%s can be read in two ways", t.text+next.text+ts[at+1].text), at + 2
	case next.is(number) && next.n >= 0 && at > i+1 && !countsNext:
		t.kind, t.load[0].count = party|counted|keyed, next.n
		return t, at + 1
	case next.is(number) && next.n >= 0 && (next.glued() || !countsNext):
		isLabel := l.otherwise && !plural || strings.EqualFold(t.text, e.Singular) && e.Singular != e.Symbol
		if l.inDoubt = true; !isLabel || next.n == 0 {
			t.kind, t.load[0].count = party|counted, next.n
		}
		return t, at + 1
	case plural && e.Size > 1:
		t.load[0].count = e.Size
		return flaw(t, "give the number", "%q can be read in two ways: as 1 or as all %d", t.text, e.Size), i + 1
	}
	return t, i + 1
}

// bySpeed reads "the two slowest" and "the second fastest".
func (l *lexicon) bySpeed(ts tokens, i int) (token, int) {
	at := i + one(among(ts[i].word, "two second"))
	if !l.byNumber || len(l.everyone) < 2 || !among(ts.at(at).word, "fastest quickest slowest") {
		return token{}, 0
	}
	ranked := tallyOf(l.everyone)
	slices.SortStableFunc(ranked, func(a, b share) int { return cmp.Compare(l.p.Groups[a.group].Time, l.p.Groups[b.group].Time) })
	if ts[at].word == "slowest" {
		slices.Reverse(ranked)
	}
	second, two := ts[i].word == "second", ts[i].word == "two" || ts.at(at+1).word == "two"
	return token{kind: party, load: ranked[one(second) : 1+one(second || two)]}, at + 1 + one(ts.is(at+1, name) || among(ts.at(at+1).word, "one two"))
}

// countAt reads "two hungry" or "one of the two", and returns where a name should follow.
func (l *lexicon) countAt(ts tokens, i int) (count, next int) {
	count, ok := map[string]int{"both": 2, "pair": 2, "all": everyMember, "no": 0}[ts[i].word]
	if ts[i].is(number) && ts[i].n >= 0 {
		count = ts[i].n
	} else if !ok {
		return unsaid, i
	}
	next = ts.skip(i+1, 1, padding|unit)
	adjective := ts.is(next, unknown|repeats, name) && (len(ts[next].word) > 3 || among(ts[next].word, "x ×"))
	if adjective || ts.is(next, number) && (ts[i].is(all) || ts[i+1].word == "of") {
		next++
	}
	if l.byNumber && !ts.is(i+1, unit) && len(ts.at(next).text) < 2 { // 2 W1 is two members
		return count, i
	}
	return count, next
}

func flaw(t token, hint, format string, args ...any) token {
	t.kind, t.flaw = flawed, &mistake{message: fmt.Sprintf(format, args...), hint: hint}
	return t
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2",
// "walkers 1-4", "the 5-minute man" or "all the husbands".
func (l *lexicon) family(t token, ts tokens, i, count int) (token, int) {
	e := l.p.Cast[t.n]
	plural := isPlural(t, e)
	picks, end := l.picks(ts, i+1, plural)
	switch {
	case picks != nil:
	case ts.is(i-2, number, unit) && l.byNumber:
		picks = tokens{{kind: elapsed, amount: ts[i-2].amount}}
	case count == e.Size || e.Size <= 1:
		t.load = tallyOf(l.everyone[:e.First+e.Size])
		t.load = t.load[len(t.load)-e.Size:]
	case len(t.text) == 1 && l.spell(token{text: t.text}) != nil: // the A of Aa, though A1 is a name too
		t.load = l.spell(token{text: t.text})
	case l.alike(e.First, e.First+e.Size-1) && len(t.text) > 1 && (count > 0 || !plural):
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
	if ts.is(i, opening, number|elapsed, closing) {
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
	return t, (i + 4) * one(own && l.p.HasTimes && (ts.is(i+4, and|comma|verb|direction) || ts.is(i-2, closing)))
}

// members returns those whom one token names.
func (l *lexicon) members(t *token) (tally, *mistake) {
	switch {
	case t.is(rower) && l.rower != unsaid:
		return tally{{l.rower, 1}}, nil
	case t.is(number) && l.byNumber && t.word != "0":
		return l.member(l.p.Cast[0], *t)
	}
	return t.load, t.flaw
}
