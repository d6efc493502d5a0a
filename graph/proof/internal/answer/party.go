package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

// setting reads a word and the value that is given it. That is a place, a count at a place, or nothing that matters.
func (l *lexicon) setting(ts tokens, i int) (token, int) {
	t, sign := &ts[i], ts.skip(i+1, 1, filler|scenery)
	value := ts.skip(sign, 1, colon|opening|at|ifElse(t.is(vessel), stays|filler, 0))
	where, isPlace := l.placeOf(ts.at(value).word)
	end := ts.skip(value+1, 1, scenery)
	isPlace = isPlace && value > sign && !ts.is(value, heading|name|party) && !ts.is(end, to|arrow|unit|ifElse(ts.is(sign, opening), comma, 0))
	isCounted := ts.is(i-1, number) && !ts.at(i+1).glued() && (t.glued() || len(ts.at(i+1).text) > 1)
	switch group, located := l.groupOf(t), keyed|closed|labelled; {
	case group != unsaid && ts.is(i+1, place, colon, number) && !isCounted: // m_left = 3, but not "1C  Right: 2M"
		return token{kind: party | located, n: ts[i+1].n, load: tally{{group, ts[i+3].n}}}, i + 4
	case t.is(vessel) && isPlace && (!ts.is(value, number) || !l.byNumber && !ts.is(end, name)): // boat: left
		return token{kind: vessel | located, n: where}, end
	case group != unsaid && l.singles && isPlace && !ts.is(value, number) && (len(t.text) > 1 || ts[sign].glued()): // goat(w)
		return token{kind: party | located, n: where, load: tally{{group, 1}}}, end
	case len(t.text) == 1 && among(ts.at(i+1).word, "= -") && len(ts.at(i+2).text) > 2 && (ts.is(i+2, rower) || ts.is(i+2, name) && ts[i+2].n == t.n):
		return token{kind: filler}, i + 3 // G = goat
	case ts.at(i+1).word == "=" && t.is(unknown) && (t.word != "t" || !l.p.Timed): // depth=3
		return token{kind: filler}, i + 2 + oneIf(ts.is(i+2, number))
	}
	return token{}, 0
}

// groupOf returns the group that a word names by itself, or unsaid.
func (l *lexicon) groupOf(t *token) int {
	if t.is(name) && !l.p.Cast[t.n].Family {
		return l.p.Cast[t.n].First
	}
	return ifElse(t.is(rower) && len(t.word) > 2, l.rower, unsaid)
}

// quantity finds a time or a number of crossings.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	t, end, noun := ts[i], i+1, ts.skip(i+1, 1, total|filler)
	lead := ts[max(0, ts.skip(i-1, -1, colon|stays|filler|to)):i] // the words that lead up to it
	switch last := ts.skip(i, 1, number|unit|and|comma|filler); {
	case l.byNumber && ts.is(end, unit) && (ts.is(last-1, unit, goes) || ts.is(last-1, unit, name) && len(ts[last].text) > 1): // the 5-minute man
		t = l.member(l.p.Cast[0], t.amount, true)
		t.kind &^= number
		return t, end + 1 + oneIf(ts.is(end+1, name))
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !lead.says("first last final") && ifElse(t.n == 1, ts[noun].word != "moves", strings.HasSuffix(ts[noun].word, "s")):
		t.kind, end = trips, noun+1 // 7 crossings
	case lead.is(0, stepWord) && !ts.after(i).is(name|party|ifElse(len(lead) > 1, and, 0)): // "Crossings: 7", but "step 3" is only a label
		t.kind = ifElse(strings.HasSuffix(lead[0].word, "s") && ts.skip(end, 1, stop) == len(ts), trips, stepWord)
	case lead.is(0, total), ts.is(i-2, unit, colon) && !ts.is(i-3, number), l.byNumber && ts.at(i-1).word == "in", lead.says("cost t time") && !lead.is(0, name) && !ts.is(end, and|verb),
		(len(ts) == 1 || i <= 2 && ts.is(i-1, opening|colon)) && l.byNumber && t.n > len(l.everyone) && l.member(l.p.Cast[0], t.amount, true).load == nil: // no walker's
		t.kind = elapsed
	}
	return t, ifElse(t.is(number), 0, end)
}

// party joins a name to its count: "two hungry cannibals", "both wives", "M=2" or "one of each".
func (l *lexicon) party(ts tokens, i int) (token, int) {
	count, first := unsaid, &ts[i]
	if l.byNumber && first.isNumeral() && first.word != "0" && (!ts.is(i+1, name) || len(ts[i+1].text) == 1) {
		return l.member(l.p.Cast[0], first.amount, l.relabelled), i + 1
	} else if first.is(number | all) {
		count, i = ifElse(first.word == "both", 2, first.n), ts.skip(i+1, 1, filler)
		i += oneIf(ts.is(i, unknown, name) && len(ts[i].word) > 3)
	}
	if ts.at(i).word == "each" && count > 0 && len(l.everyone) == 2 {
		return token{kind: party, load: tally{{0, count}, {1, count}}}, i + 1
	} else if !ts.is(i, name) || first.word == "both" && ts.is(i+1, and) || first.is(number) && (first.n == unsaid || ts[i].space > 1 && len(ts[i].text) < 3) { // or it is in the next cell
		return token{}, 0
	}
	return l.headcount(ts, i, ifElse(first.word == "all", l.p.Cast[ts[i].n].Size, count))
}

// headcount reads the name at ts[i], given the count that stands before it, if any.
func (l *lexicon) headcount(ts tokens, i, count int) (token, int) {
	e, at := l.p.Cast[ts[i].n], ts.skip(i+1, 1, colon)
	plural := (strings.EqualFold(ts[i].text, e.Plural) || among(ts[i].word, "people persons")) && !strings.EqualFold(ts[i].text, e.Singular)
	count = ifElse(count == unsaid && plural && e.Size == 2 && ts.at(i-1).word == "the", e.Size, count)
	countsNext := ts.is(at+1, name) && (!ts.is(at+2, number|colon) || ts[at+1].glued() && ts[at].space > 0 && at == i+1) // M 2C
	switch next := ts.at(at); {
	case e.Family:
		return l.family(ts, i, count, plural)
	case count != unsaid:
		return token{kind: party, load: tally{{e.First, count}}}, i + 1
	case next.is(number) && countsNext && next.glued() && ts[at+1].glued():
		return token{kind: flawed, flaw: ts[i].text + next.text + ts[at+1].text + " can be read in two ways; put each count before its symbol"}, i + 1
	case next.is(number) && next.n >= 0 && at > i+1 && !countsNext:
		return token{kind: party | keyed, load: tally{{e.First, next.n}}}, at + 1
	case next.is(number) && next.n >= 0 && (next.glued() || !countsNext && next.space < 2):
		isLabel := !plural && (len(ts[i].text) > len(e.Symbol) || l.relabelled && next.n > 0)
		return token{kind: party | number, load: tally{{e.First, ifElse(isLabel, 1, next.n)}}}, at + 1
	case plural && e.Size > 1:
		return token{kind: flawed, flaw: fmt.Sprintf("%q can be read in two ways: as 1 or as all %d", ts[i].text, e.Size)}, i + 1
	}
	return token{kind: party, load: tally{{e.First, 1}}}, i + 1
}

// family reads the name at ts[i], of members who differ: "wives 1 and 2", "walkers 1-4" or "wife A".
func (l *lexicon) family(ts tokens, i, count int, plural bool) (t token, end int) {
	e, last := l.p.Cast[ts[i].n], 0
	if other := l.symbols[strings.Map(unicode.SimpleFold, ts[i].text)]; l.relabelled && other != nil && other.is(name) { // A1 for a1
		e = l.p.Cast[other.n]
	}
	add := func(n puzzle.Amount) {
		member := l.member(e, n, l.relabelled && ts[i].text != e.Symbol)
		t.kind, t.load, t.flaw = t.kind|member.kind, append(t.load, member.load...), cmp.Or(t.flaw, member.flaw)
	}
	for at := i + 1 + oneIf(ts.is(i+1, opening)); t.kind == 0 || plural; at = ts.skip(end, 1, comma|and|dash) {
		pick := *ts.at(at)
		if among(ifElse(pick.glued(), strings.ToUpper(pick.text), pick.text), "A B C D") && pick.word != "" && len(ts[i].text) > 1 && !ts.is(at+1, number) && !l.byNumber {
			pick.kind, pick.amount, plural = number, puzzle.Amount(1+pick.word[0]-'a')*puzzle.One, true
		}
		if !pick.is(number) && (!pick.is(elapsed) || !ts.is(at-1, opening)) {
			break
		}
		for n := last + 1; ts.is(at-1, dash) && n < min(pick.n, e.Size); n++ {
			add(puzzle.Amount(n) * puzzle.One)
		}
		add(pick.amount)
		last, end = pick.n, at+1+oneIf(ts.is(at-1, opening, number|elapsed, closing))
	}
	switch spouse := ts.skip(i, -1, ^number); {
	case t.kind != 0:
		return t, end
	case among(ts.at(i-1).word, "his her") && ts.is(spouse-1, name) && ts[spouse-1].n != ts[i].n: // husband 1 and his wife
		add(ts[spouse].amount)
	case len(ts[i].text) > 1 && (l.byNumber && ts.is(i+1, party|colon|with) || ts.is(i+1, name, number) && ts[i+1].n == ts[i].n): // person A, or wife W1
		t.kind = filler
	case count == e.Size || e.Size <= 1:
		t.kind, t.load = party, slices.DeleteFunc(tallyOf(l.everyone), func(s share) bool { return l.p.Groups[s.group].Entry != ts[i].n })
	case len(ts[i].text) == 1 && l.spell(ts[i].text) != nil: // the A of Aa, though A1 is a name too
		t.kind, t.load = party, l.spell(ts[i].text)
	default:
		t.kind, t.flaw = flawed, fmt.Sprintf("it does not say which %s, as %s would", e.Singular, l.p.Groups[e.First].Symbol)
	}
	return t, i + 1
}

// qualified takes one of two parties that "or" offers, or a walker with his own time: "A (1 min) and".
func (l *lexicon) qualified(ts tokens, i int) (token, int) {
	if ts.is(i+1, opening, elapsed, closing, and|verb) && len(ts[i].load) == 1 && l.p.Groups[ts[i].load[0].group].Time == ts[i+2].amount {
		return ts[i], i + 4
	}
	other := ts.skip(i+2, 1, filler)
	return token{kind: party | chosen, load: ts.at(ifElse(l.latter, other, i)).load}, ifElse(ts.at(i+1).word == "or" && ts.is(other, party), other+1, 0)
}

// member makes a party of one of a family, by its number or its time.
func (l *lexicon) member(e puzzle.Entry, n puzzle.Amount, byTime bool) token {
	i := ifElse(n%puzzle.One == 0, int(n/puzzle.One)-1, unsaid)
	if byTime && l.byNumber && l.p.HasTimes {
		i = slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == n })
	}
	if i < 0 || i >= e.Size {
		return token{kind: flawed | number, amount: n, flaw: fmt.Sprintf("there is no %s %v", e.Singular, n)}
	}
	return token{kind: party | number, amount: n, load: tally{{e.First + i, 1}}}
}
