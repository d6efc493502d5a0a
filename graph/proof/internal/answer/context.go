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

// rewrite appends to done what a pass makes of ts.
func (ts tokens) rewrite(done tokens, p pass) tokens {
	kept := 0
	for i := 0; i < len(ts); i++ {
		if !ts[i].is(p.starts) {
			continue
		}
		if t, end := p.match(ts, i); end > i {
			t.start, t.end, t.space = ts[i].start, ts[end-1].end, ts[i].space
			done, kept, i = append(append(done, ts[kept:i]...), t), end, end-1
		}
	}
	return append(done, ts[kept:]...)
}

// tokenize reads a line into words and values, which last until the next call.
func (l *lexicon) tokenize(text string) tokens {
	if strings.Count(text, "|") == len(l.p.Places)-1 && !strings.Contains(text, "=") {
		if state, ok := l.n.ReadState(text); ok {
			return tokens{{kind: written, state: &state, end: len(text)}}
		}
	}
	l.line = l.written(text, splitInto(l.line[:0], text))
	for _, p := range []pass{
		{number | opening | leftArrow | unknown | filler | motion | back | across | stepWord, l.tuple},
		{^(state | party | flawed), l.phrase},
		{stepWord | leaves | motion | boards | stays | scenery, verbInContext},
		{filler | number | dash | unknown | repeats | alone, l.inContext},
		{stepWord, stepNumber},
		{name | party | rower | vessel | unknown, l.keyed},
		{number | unknown, l.quantity},
		{name | number | all | negation | unknown | filler, l.party},
		{party, l.withOwnTime},
	} {
		l.line, l.spare = l.line.rewrite(l.spare[:0], p), l.line
	}
	return l.line
}

// words is the start of tokenize: it finds only names and idioms.
func (l *lexicon) words(text string) tokens { return split(text).rewrite(nil, pass{^flawed, l.phrase}) }

// inContext settles the words that have two uses.
func (l *lexicon) inContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.at(i+1)
	side, isSide := l.side(t.word)
	labelsBank := t.is(filler) && ts.is(i+1, colon, number|name|party) && !ts.is(ts.skip(i+2, 1, ^(bar|place)), bar)
	isSize := t.glued() && before.is(motion) && (len(t.text) > 2 || before.end == t.start && !l.byNumber) && (!next.is(name) || !next.glued()) || before.is(all) && !next.is(name)
	switch {
	case isSide && t.is(filler) && (labelsBank || among(next.word, "bank side shore") || before.is(to|from|arrow) && !next.is(with|filler)):
		t.kind, t.n = place, side
	case labelsBank && among(t.word, "state remaining result position"):
		t.kind, t.n = place, opposite
	case t.is(number) && isSize: // cross-two, sail2, all four
		t.kind = filler
	case t.is(number) && ts.is(i-1, to|from|rightArrow) && (!next.is(name) || next.space > 1) && slices.Contains(l.p.Places, t.text):
		t.kind, t.n = place, slices.Index(l.p.Places, t.text)
	case t.is(dash) && (before.is(comma|opening) && next.is(comma|closing) || t.space > 1 && len(l.p.Places) > 2),
		t.word == "empty" && before.is(opening|bar) && next.is(closing|bar):
		t.kind = nobody
	case t.word == "." && t.glued() && before.is(unknown): // Searching...
		t.kind = stop
	case t.word == "b" && t.is(unknown):
		t.kind = vessel
	case t.word == "x" && t.is(unknown) && (next.is(number) || before.is(number) && !next.is(name)):
		t.kind = repeats
	default:
		return t, 0
	}
	return t, i + 1
}

// stepNumber drops the "step 3" or "step: 3" inside a line.
func stepNumber(ts tokens, i int) (token, int) {
	at := ts.skip(i+1, 1, colon)
	return token{kind: filler}, (at + 1) * one(among(ts[i].word, "step trip crossing") && ts.is(at, number) && !ts.is(at+1, name|party))
}

// verbInContext settles whether a word tells of a crossing.
func verbInContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.after(i)
	switch {
	case t.is(stepWord) && among(t.word, "moves crossing") && (before.is(name|party|rower|vessel) || next.is(name)):
		t.kind = goes
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && next.is(to|from):
		t.kind = goes
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && next.is(place):
		t.kind = goes | from
	case among(t.word, "make makes") && among(next.word, "crossing trip journey"):
		return token{kind: goes}, ts.skip(i+1, 1, padding) + 1
	case among(t.word, "get gets") && next.is(name):
		t.kind = carries
	case t.word == "load" && next.is(name) && (before.is(opening) || ts.is(i+1, determiner)):
		t.kind = boards
	case t.is(motion) && among(before.word, "has have had having"):
		t.kind = stays
	case t.word == "have" && !before.is(someone|name|all) && next.is(number|name|rower): // have one row back
		t.kind = filler
	default:
		return t, 0
	}
	return t, i + 1
}

// keyed reads a word and the value that is given it: "boat: left", "goat(w)",
// "mLeft = 3", "M = man", "M - man" or "depth=3".
func (l *lexicon) keyed(ts tokens, i int) (token, int) {
	t, group := ts[i], l.groupOf(&ts[i])
	if at := ts.skip(i+1, 1, padding|at|scenery); group != unsaid && ts.is(at, place) { // a count at a place
		if value := ts.skip(at+1, 1, scenery); ts.is(value, colon, number) && ts[value+1].n >= 0 && (!ts.is(value+2, name) || ts.is(value+3, place)) {
			return token{kind: located, n: ts[at].n, load: tally{{group, ts[value+1].n}}}, value + 2
		}
	}
	sign := ts.skip(i+1, 1, filler|scenery)
	value := ts.skip(sign, 1, colon|opening|stays|at|determiner)
	end := ts.skip(value+1, 1, scenery)
	where, isPlace := l.placeOf(ts.at(value).word)
	isPlace = isPlace && !ts.is(value, back|across|name|party) && (ts.at(sign).word == "=" && !ts.is(value, number) || !ts.is(end, to|arrow|name|party|unit|colon)) && (!ts.is(value, number) || !l.byNumber)
	switch {
	case t.is(vessel) && t.word == "*" && ts.is(i-1, closing) && ts.is(i+1, number):
		return token{kind: repeats}, i + 1
	case !ts.is(sign, colon|opening|stays|dash*kind(one(group != unsaid))) || sign >= len(ts)-1:
	case t.is(vessel) && isPlace && (!ts.is(sign, opening) || ts.is(end, closing)):
		return token{kind: located | vessel, n: where}, end + one(ts.is(sign, opening))
	case t.is(vessel) && ts.is(sign, colon) && len(t.text) > 1 && !ts.before(i).is(name|party|with|carries): // "Boat: MC"
		return token{kind: filler}, sign + 1
	case group != unsaid && l.everyone[group] == 1 && isPlace && !ts.is(value, number) && value == sign+1 && !ts.is(sign, stays):
		return token{kind: located, n: where, load: tally{{group, 1}}}, end + one(ts.is(sign, opening) && ts.is(end, closing))
	case len(t.text) == 1 && ts.is(i+1, colon|dash, name|rower) && len(ts[i+2].text) > 2 && (group == unsaid || group == l.groupOf(&ts[i+2])):
		return token{kind: filler}, i + 3
	case ts.at(i+1).word == "=" && (t.is(unknown) && t.word != "t" || len(t.text) == 1 && ts.is(i+2, opening)):
		return token{kind: filler}, i + 2 + one(ts.is(i+2, number) && !ts.is(i+3, name))
	}
	return t, 0
}

// quantity finds a time or a number of crossings. Of a sum it keeps the result.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	if ts[i].word == "max" && ts.is(i+1, opening) {
		return token{kind: filler}, min(len(ts), ts.skip(i+2, 1, number|comma)+1)
	}
	sum, end := ts[i].amount, i+1
	for ; ts.at(end).word == "+" && ts.is(end+1, number) && end < i+reach; end += 2 {
		sum += ts[end+1].amount
	}
	summed := end > i+1 && ts.is(end, colon, number) && (ts[end+1].amount == sum || end > i+5)
	if end += 2; !summed {
		end = i + 1
	}
	t, lead, noun := ts[end-1], ts[max(0, ts.skip(i-1, -1, colon|stays|filler)):i], ts.skip(end, 1, total|filler)
	switch {
	case !ts[i].is(number), ts.is(end, name), ts.is(end, unit, name) && l.byNumber && len(ts[end+1].text) > 1: // the 5-minute man
		return t, 0
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !ts[max(0, i-1):noun].says("first last final") && (t.n == 1) != strings.HasSuffix(ts[noun].word, "s"):
		t.kind, end = trips, noun+1
	case summed || lead.is(0, total) || lead.says("time cost t") && (ts.is(i-1, colon|stays) || !ts.is(end, and|comma|verb)):
		t.kind = elapsed
	}
	return t, end
}
