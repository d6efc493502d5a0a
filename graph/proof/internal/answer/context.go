package answer

import (
	"slices"
	"strings"
)

// A pass rewrites stretches of a line that start with a token of some kinds. Its
// match gives a token and the end of what that stands for, or 0 to keep what is there.
type pass struct {
	starts kind
	match  func(ts tokens, i int) (token, int)
}

// tokenize reads a line into words and values, which last until the next call. An early line may say how the plan is written.
func (l *lexicon) tokenize(text string, early bool) tokens {
	l.line = split(l.line[:0], text)
	headings := ifElse(early, opening|leftArrow|name|rower, 0)
	for _, p := range []pass{
		l.written(text),
		{number | opening | leftArrow | unknown | filler | motion | back | across | stepWord, l.tuple},
		{^(state | party | flawed), l.phrase},
		{party | nobody | name | unknown, l.dashedBanks},
		{headings, l.heading},
		{stepWord | motion | leaves | stays | place | filler, verbInContext},
		{place | vessel | unknown | dash | alone | alters | all | with | filler | number, l.inContext},
		{name | party | vessel | unknown, l.keyed},
		{number, l.quantity},
		{number | filler | unknown, l.bySpeed},
		{name | number | all, l.party},
	} {
		ts, kept := l.line, 0
		l.line = l.spare[:0]
		for i := 0; i < len(ts); i++ {
			if !ts[i].is(p.starts) {
				continue
			}
			if t, end := p.match(ts, i); end > i {
				t.start, t.end, t.space = ts[i].start, ts[end-1].end, ts[i].space
				l.line = append(append(l.line, ts[kept:i]...), t)
				kept, i = end, end-1
			}
		}
		l.line, l.spare = append(l.line, ts[kept:]...), ts
	}
	return l.line
}

// inContext settles the words that have two uses.
func (l *lexicon) inContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.after(i)
	side, isSide := l.side(t.word)
	labelsBank := ts.is(i, filler, colon, number|name|party) && !ts.is(ts.skip(i+2, 1, ^(bar|place)), bar)
	switch {
	case isSide && t.is(filler) && (labelsBank || among(next.word, "bank side shore") || before.is(to|from|arrow) && !ts.is(i+1, with|filler)):
		t.kind, t.n = place, side // the start
	case labelsBank && among(t.word, "state remaining result position"): // Remaining: MC
		t.kind, t.n = place, opposite
	case t.is(number) && ts.is(i-1, to|from|rightArrow) && (!next.is(name) || next.space > 1) && slices.Contains(l.p.Places, t.text):
		t.kind, t.n = place, slices.Index(l.p.Places, t.text)
	case t.is(dash|alone) && (i == 0 || before.is(comma|opening|bar)) && next.is(comma|closing|bar) && (l.rower != unsaid || !t.is(dash)):
		t.kind = nobody // an empty item
	case t.word == "x" && (next.is(number) || before.is(number)), t.word == "*" && ts.is(i-1, closing, vessel, number): // x2
		t.kind = alters
	case t.word == "." && t.glued() && before.is(unknown|then|verb): // a sentence trails off, and no steps are left out
		t.kind = stop
	case among(t.word, "0 1") && ts.at(i+1).word == "=" && (ts.is(i+2, place) || ts.is(i+2, filler, scenery)): // a key: 0 = near bank
		return token{kind: filler}, ts.skip(i+3, 1, scenery)
	case t.is(with) && i == 0 && next.is(opening): // Cargo = [goat, none]
		t.kind = filler
	case l.byNumber && t.is(number) && ts.at(i-2).word == "the" && among(ts[i-1].word, "other last first remaining") && next.is(verb|direction):
		t.kind, t.flaw = flawed, "it does not say which "+t.text
	case t.word == "both" && next.is(motion) && !before.is(name|number|pronoun):
		t.kind, t.n = number, 2
	case t.is(place) && i == 0 && len(t.text) == 1 && ts.is(1, number) && ts[1].glued() && ts.at(2).space > 1: // rule R3 heads a row
		return token{kind: filler}, 2
	default:
		return t, 0
	}
	return t, i + 1
}

// verbInContext settles whether a word tells of a crossing.
func verbInContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.after(i)
	switch {
	case among(t.word, "moves crossing") && (before.is(name|party|rower|vessel) || next.is(name)):
		t.kind = goes
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && next.is(to|from|place|vessel): // leaves the left bank
		t.kind = goes | ifElse(next.is(place), from, 0)
	case t.is(motion) && among(ts.at(ts.skip(i-1, -1, filler|all)).word, "has have had having"): // has crossed
		t.kind = stays
	case t.word == "have" && !before.is(someone|name|all) && next.is(number|name|rower): // have one row back
		t.kind = filler
	case t.word == "left" && next.is(with) && before.is(name|party|rower): // the farmer left with the goat
		t.kind = goes | vague
	case t.word == "left" && next.is(with) && !before.is(motion|to|from|arrow|back|across|stepWord): // the wolf, left with the goat
		t.kind = leaves
	default:
		return t, 0
	}
	return t, i + 1
}

// keyed reads a word and the value that is given it.
func (l *lexicon) keyed(ts tokens, i int) (token, int) {
	t, group, sign := ts[i], l.groupOf(&ts[i]), ts.skip(i+1, 1, filler|scenery)
	side := ts.skip(i+1, 1, filler|at|scenery)
	count := ts.skip(side+1, 1, scenery) + 1
	isCount := ts.is(side, place) && ts.is(count-1, colon, number) && ts[count].n >= 0 && (!ts.is(count+1, name) || ts.is(count+2, place))
	where, value, end := l.placeGiven(ts, sign)
	isCarried := ts.is(sign, at) && ts.before(i).is(motion|with) // take the goat on the far side
	equals := ts.at(i+1).word == "="
	switch {
	case group != unsaid && isCount: // mLeft = 3
		return token{kind: located, n: ts[side].n, load: tally{{group, ts[count].n}}}, count + 1
	case t.is(vessel) && end > 0: // boat: left
		return token{kind: located | vessel, n: where}, end
	case group != unsaid && l.everyone[group] == 1 && end > 0 && !value.is(number) && !ts.is(sign, stays) && !isCarried: // goat(w)
		return token{kind: located, n: where, load: tally{{group, 1}}}, end
	case len(t.text) == 1 && ts.is(i+1, colon|dash, name|rower) && len(ts[i+2].text) > 2 && !ts.is(i+3, verb|with): // P = police
		l.define(ts[i+2], t.text)
		return token{kind: filler}, i + 3
	case t.is(vessel) && ts.is(sign, colon) && len(t.text) > 1 && !ts.before(i).is(name|party|with|carries), // Boat: MC
		equals && t.is(unknown) && t.word != "t",          // depth=3
		equals && len(t.text) == 1 && ts.is(i+2, opening): // X = [...]
		return token{kind: filler}, sign + 1 + oneIf(t.is(unknown) && ts.is(i+2, number) && !ts.is(i+3, name))
	}
	return t, 0
}

// placeGiven reads ": left", "(w)" or "is on the left bank" from sign on. The end is 0 if no place is given.
func (l *lexicon) placeGiven(ts tokens, sign int) (where int, value *token, end int) {
	i := ts.skip(sign, 1, colon|opening|stays|at|ifElse(ts.is(sign, stays), filler, 0))
	value, end = ts.at(i), ts.skip(i+1, 1, scenery)
	where, isPlace := l.placeOf(value.word)
	if !isPlace || i == sign || value.is(back|across|name|party) || l.byNumber && value.is(number) {
		return where, value, 0
	}
	goesOn := ts.is(end, to|arrow|name|party|unit|colon) && (ts[sign].word != "=" || value.is(number)) // boat: left to right
	if bracketed := ts.is(sign, opening); !goesOn && (!bracketed || ts.is(end, closing)) {
		return where, value, end + oneIf(bracketed)
	}
	return where, value, 0
}

// quantity finds a time or a number of crossings.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	t, end, noun := ts[i], i+1, ts.skip(i+1, 1, total|filler)
	lead := ts[max(0, ts.skip(i-1, -1, colon|stays|filler)):i] // the words that lead up to it
	switch {
	case ts.is(end, name), ts.is(end, unit, name) && l.byNumber && len(ts[end+1].text) > 1: // the 5-minute man
		return t, 0
	case ts.is(end, unit) && l.namesWalker(ts, i):
		t.kind = elapsed
		return l.member(l.p.Cast[0], t), end + 1
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !ts[max(0, i-1):noun].says("first last final") && (t.n == 1) != strings.HasSuffix(ts[noun].word, "s"):
		t.kind, end = trips, noun+1 // 7 crossings
	case lead.is(0, stepWord) && !ts.after(i).is(name|party): // "Crossings: 7", but "step 3" is only a label
		t.kind = ifElse(strings.HasSuffix(lead[0].word, "s") && ts.skip(end, 1, stop) == len(ts), trips, filler)
	case lead.is(0, total), lead.says("cost t") && !lead.has(name),
		lead.says("time") && (ts.is(i-1, colon|stays) || !ts.is(end, and|comma|verb)):
		t.kind = elapsed
	}
	return t, end
}
