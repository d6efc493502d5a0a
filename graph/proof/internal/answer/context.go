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
	for _, p := range []pass{
		l.written(text),
		{number | opening | leftArrow | unknown | filler | motion | back | across | stepWord, l.tuple},
		{^(notated | party), l.phrase},
		{ifElse(early, opening|leftArrow|name|rower|unknown, 0), l.heading},
		{unknown | scenery | vessel | leaves | place | pronoun | all | filler | number | dash | alone, l.inContext},
		{name | party | vessel | unknown, l.keyed},
		{number, l.quantity},
		{number | filler | unknown, l.bySpeed},
		{unknown, l.couple},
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
				l.line, kept, i = append(append(l.line, ts[kept:i]...), t), end, end-1
			}
		}
		l.line, l.spare = append(l.line, ts[kept:]...), ts
	}
	return l.line
}

// inContext settles the words and marks that have two uses.
func (l *lexicon) inContext(ts tokens, i int) (token, int) {
	t, before, next := ts[i], ts.before(i), ts.after(i)
	switch side, isSide := l.side(t.word); {
	case isSide && t.is(filler) && (among(next.word, "bank side shore") || before.is(to|from|arrow|ifElse(side == opposite, at, 0)) && !ts.is(i+1, with|filler)):
		t.kind, t.n = place, side // the start
	case among(t.word, "state remaining result position") && ts.is(i+1, colon, number|name|party) && !ts.is(ts.skip(i+2, 1, ^(bar|place)), bar):
		t.kind, t.n = place, opposite // Remaining: MC
	case t.is(number) && ts.is(i-1, to|from|rightArrow) && (!next.is(name) || next.space > 1) && slices.Contains(l.p.Places, t.text):
		t.kind, t.n = place, slices.Index(l.p.Places, t.text)
	case t.word == "both" && next.is(motion), t.word == "pair" && !l.byNumber:
		t.kind, t.n = number, 2
	case t.word == "x" && (next.is(number) || before.is(number)), t.word == "*" && ts.is(i-1, closing, vessel, number): // x2
		t.kind = alters
	case t.word == "load" && ts.is(i+1, name) && (i == 0 || before.is(opening)):
		t.kind = boards
	case t.is(vessel) && i == 0 && ts.is(1, bar) && len(t.text) == 1: // on an empty bank
		t.kind = vessel | nobody | vague
	case t.word == "it" && l.rower == unsaid && before.is(motion): // brings it back
		t.kind = vessel
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && next.is(to|from|place|vessel), t.word == "left" && next.is(with) && before.is(rower|name):
		t.kind = goes | vague | ifElse(next.is(place), from, 0) // leaves the left bank
	case t.is(dash|alone) && (i == 0 || before.is(comma|opening|bar)) && next.is(comma|closing|bar) && l.rower != unsaid,
		t.is(dash) && t.space > 1 && (len(l.p.Places) > 2 || t.text == "-" && ts.is(0, arrow) && (next.kind == 0 || next.space > 1)): // an empty item or place
		t.kind = nobody
	default:
		return t, 0
	}
	return t, i + 1
}

// keyed reads a word and the value that is given it.
func (l *lexicon) keyed(ts tokens, i int) (token, int) {
	t, group, sign := ts[i], l.groupOf(&ts[i]), ts.skip(i+1, 1, filler|scenery)
	value := ts.skip(sign, 1, colon|opening|at|ifElse(t.is(vessel), stays|filler, 0))
	where, isPlace := l.placeOf(ts.at(value).word)
	end := ts.skip(value+1, 1, scenery)
	isPlace = isPlace && value > sign && !ts.is(value, back|across|name|party) && !ts.is(end, to|arrow|unit|ifElse(ts.is(sign, opening), comma, 0))
	isCount := ts.is(end, colon, number) && ts[end+1].n >= 0 && (!ts.is(end+2, name) || ts.is(end+3, place))
	switch end += oneIf(ts.is(sign, opening) && ts.is(end, closing)); {
	case group != unsaid && ts.is(value, place) && isCount: // mLeft = 3
		return token{kind: located, n: ts[value].n, load: tally{{group, ts[end+1].n}}}, end + 2
	case t.is(vessel) && ts.is(sign, place, colon) && among(ts.at(sign+2).word, "true false") && ts[sign].n >= 0 && len(l.p.Places) == 2: // boatLeft: false
		return token{kind: located | vessel, n: ts[sign].n ^ oneIf(ts[sign+2].word == "false")}, sign + 3
	case t.is(vessel) && isPlace && (!ts.is(value, number) || !l.byNumber && !ts.is(end, name)): // boat: left
		return token{kind: located | vessel, n: where}, end
	case group != unsaid && l.singles && isPlace && !ts.is(value, number) && !ts.before(i).is(motion|with) && (len(t.text) > 1 || ts[sign].glued()): // goat(w)
		return token{kind: located, n: where, load: tally{{group, 1}}}, end
	case len(t.text) == 1 && ts.is(i+1, colon|dash, name|rower) && len(ts[i+2].text) > 2 && !ts.is(i+3, verb|with): // P = police
		l.define(ts[i+2], t.text)
		return token{kind: filler}, i + 3
	case ts.at(i+1).word == "=" && (t.is(unknown) && (t.word != "t" || !l.p.Timed) || len(t.text) == 1 && ts.is(i+2, opening)): // depth=3, or X = [...]
		return token{kind: filler}, i + 2 + oneIf(ts.is(i+2, number) && (!ts.is(i+3, name) || ts.is(i+4, colon) || t.word == "t"))
	}
	return t, 0
}

// quantity finds a time or a number of crossings.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	t, end, noun := ts[i], i+1, ts.skip(i+1, 1, total|filler)
	lead := ts[max(0, ts.skip(i-1, -1, colon|stays|filler)):i] // the words that lead up to it
	switch {
	case ts.is(end, name), ts.is(end, unit, name) && l.byNumber && len(ts[end+1].text) > 1: // the 5-minute man
		return t, 0
	case ts.at(end).glued() && among(ts[end].word, "st nd rd th"):
		t.kind, end = filler, end+1
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !ts[max(0, i-1):noun].says("first last final") && (t.n == 1) != strings.HasSuffix(ts[noun].word, "s"):
		t.kind, end = trips, noun+1 // 7 crossings
	case lead.is(0, stepWord) && !ts.after(i).is(name|party), lead.says("move") && ts.is(end, colon): // "Crossings: 7", but "step 3" is only a label
		t.kind = ifElse(strings.HasSuffix(lead[0].word, "s") && ts.skip(end, 1, stop) == len(ts), trips, filler)
	case lead.is(0, total), ts.is(ts.skip(i-1, -1, filler|to), total), ts.is(ts.skip(i-2, -1, filler), total) && ts.is(i-1, unknown),
		ts.is(i-2, unit, colon), lead.says("cost t time duration") && !lead.has(name) && (ts.is(i-1, colon) || !ts.is(end, and|verb)):
		t.kind = elapsed
	}
	return t, end
}

var memoryValue = lazy(`\w+=\d+(?:,\d+)*`)

// written finds what only the notation can read: a line that is a state, memories, and states and loads that follow a template.
func (l *lexicon) written(text string) pass {
	if strings.Count(text, "|") == len(l.p.Places)-1 && !strings.Contains(text, "=") {
		if s, ok := l.n.ReadState(text); ok {
			return pass{^kind(0), func(ts tokens, _ int) (token, int) { return token{kind: written, state: &s}, len(ts) }}
		}
	}
	return pass{ifElse(l.longestWritten > 0, ^kind(0), 0), func(ts tokens, i int) (token, int) {
		inWord := func(at int) bool { return ts.is(at-1, number|unknown, number|unknown) && ts[at].glued() }
		for end := min(len(ts), i+l.longestWritten); end > i && !inWord(i); end-- {
			if t := l.readPiece(text[ts[i].start:ts[end-1].end], end-i); t.kind != 0 && !inWord(end) {
				return t, end
			}
		}
		return token{}, 0
	}}
}

// readPiece reads a text of so many tokens as one of the memories, as a state or as a load.
func (l *lexicon) readPiece(piece string, length int) token {
	key, _, hasMemory := strings.Cut(piece, "=")
	if hasMemory && strings.Contains(l.memories, " "+key+"=") && memoryValue().FindString(piece) == piece {
		return token{kind: written, fields: []string{piece}}
	}
	if s, ok := l.n.ReadState(piece); ok && (hasMemory || l.n.Templated()) {
		return token{kind: written, state: &s, fields: ifElse(l.n.Templated(), nil, memoryValue().FindAllString(piece, -1))}
	}
	load, ok := l.n.ReadLoad(piece)
	return token{kind: ifElse(ok && l.n.LoadTemplated() && len(split(nil, l.n.Load(load))) == length, party|enclosed, 0), load: tallyOf(load)}
}
