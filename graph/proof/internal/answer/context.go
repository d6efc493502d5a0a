package answer

import (
	"slices"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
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
		{^(state | party | flawed), l.phrase},
		{pick(early, opening|leftArrow|name|rower, 0), l.heading},
		{stepWord | motion | leaves | stays | vessel | unknown | dash | alone | filler | number, l.inContext},
		{name | party | vessel | unknown, l.keyed},
		{number, l.quantity},
		{name | number | all, l.party},
	} {
		ts, kept := l.line, 0
		l.line = l.spare[:0]
		for i := 0; i < len(ts); i++ {
			if !ts[i].is(p.starts) {
				continue
			} else if t, end := p.match(ts, i); end > i {
				t.start, t.end, t.space = ts[i].start, ts[end-1].end, ts[i].space
				l.line, kept, i = append(append(l.line, ts[kept:i]...), t), end, end-1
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
	case isSide && (labelsBank || among(next.word, "bank side shore") || before.is(to|from|arrow) && !ts.is(i+1, with|filler)):
		t.kind, t.n = place, side
	case labelsBank && among(t.word, "state remaining result position"):
		t.kind, t.n = place, opposite
	case t.is(number) && ts.is(i-1, to|from|rightArrow) && (!next.is(name) || next.space > 1) && slices.Contains(l.p.Places, t.text):
		t.kind, t.n = place, slices.Index(l.p.Places, t.text)
	case among(t.word, "moves crossing") && (before.is(name|party|rower|vessel) || next.is(name)):
		t.kind = goes
	case t.is(leaves) && strings.HasPrefix(t.word, "leav") && next.is(to|from|place|vessel):
		t.kind = goes | pick(next.is(place), from, 0)
	case t.is(dash|alone) && (i == 0 || before.is(comma|opening|bar)) && next.is(comma|closing|bar) && (l.rower != unsaid || !t.is(dash)):
		t.kind = nobody
	case t.is(motion) && among(ts.at(ts.skip(i-1, -1, filler|all)).word, "has have had having"):
		t.kind = stays
	case t.word == "have" && !before.is(someone|name|all) && next.is(number|name|rower): // have one row back
		t.kind = filler
	case t.word == "x" && (next.is(number) || before.is(number)), t.word == "*" && ts.is(i-1, closing, vessel, number):
		t.kind = alters
	default:
		return t, 0
	}
	return t, i + 1
}

// keyed reads a word and the value that is given it: "mLeft = 3", "boat: left", "goat(w)", "P = police" or "depth=3".
func (l *lexicon) keyed(ts tokens, i int) (token, int) {
	t, group, sign := ts[i], l.groupOf(&ts[i]), ts.skip(i+1, 1, filler|scenery)
	side, value := ts.skip(i+1, 1, filler|at|scenery), ts.skip(sign, 1, colon|opening|stays|at|pick(ts.is(sign, stays), filler, 0))
	count, end, term := ts.skip(side+1, 1, scenery)+1, ts.skip(value+1, 1, scenery), ts.is(sign, opening)
	where, isPlace := l.placeOf(ts.at(value).word)
	isPlace = isPlace && value > sign && !ts.is(value, back|across|name|party) && (!l.byNumber || !ts.is(value, number)) &&
		(ts[sign].word == "=" && !ts.is(value, number) || !ts.is(end, to|arrow|name|party|unit|colon)) && (!term || ts.is(end, closing))
	switch {
	case group != unsaid && ts.is(side, place) && ts.is(count-1, colon, number) && ts[count].n >= 0 && (!ts.is(count+1, name) || ts.is(count+2, place)):
		return token{kind: located, n: ts[side].n, load: tally{{group, ts[count].n}}}, count + 1
	case t.is(vessel) && isPlace:
		return token{kind: located | vessel, n: where}, end + one(term)
	case group != unsaid && l.everyone[group] == 1 && isPlace && !ts.is(value, number) && !ts.is(sign, stays):
		return token{kind: located, n: where, load: tally{{group, 1}}}, end + one(term)
	case len(t.text) == 1 && ts.is(i+1, colon|dash, name|rower) && len(ts[i+2].text) > 2 && !ts.is(i+3, verb|with):
		l.define(ts[i+2], t.text)
		return token{kind: filler}, i + 3
	case t.is(vessel) && ts.is(sign, colon) && len(t.text) > 1 && !ts.before(i).is(name|party|with|carries), // "Boat: MC"
		ts.at(i+1).word == "=" && (t.is(unknown) && t.word != "t" || len(t.text) == 1 && ts.is(i+2, opening)):
		return token{kind: filler}, sign + 1 + one(t.is(unknown) && ts.is(i+2, number) && !ts.is(i+3, name))
	}
	return t, 0
}

// quantity finds a time or a number of crossings.
func (l *lexicon) quantity(ts tokens, i int) (token, int) {
	t, end, lead, noun := ts[i], i+1, ts[max(0, ts.skip(i-1, -1, colon|stays|filler)):i], ts.skip(i+1, 1, total|filler)
	switch {
	case ts.is(end, name), ts.is(end, unit, name) && l.byNumber && len(ts[end+1].text) > 1: // the 5-minute man
		return t, 0
	case ts.is(end, unit):
		t.kind, end = elapsed, end+1
	case ts.is(noun, stepWord) && !ts[max(0, i-1):noun].says("first last final") && (t.n == 1) != strings.HasSuffix(ts[noun].word, "s"):
		t.kind, end = trips, noun+1
	case lead.is(0, stepWord) && !ts.after(i).is(name|party): // "Crossings: 7", but "step 3" is only a label
		t.kind = pick(strings.HasSuffix(lead[0].word, "s") && ts.skip(end, 1, stop) == len(ts), trips, filler)
	case lead.is(0, total) || lead.says("cost t") && !lead.has(name) || lead.says("time") && (ts.is(i-1, colon|stays) || !ts.is(end, and|comma|verb)):
		t.kind = elapsed
	}
	return t, end
}

// heading takes out "(C, M, boat)", which settles the order of a tuple. Any other
// line that names each group and counts none may head columns, and gives the usual order.
func (l *lexicon) heading(ts tokens, i int) (token, int) {
	end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|filler|scenery|rower|at)
	if order := l.orderOf(ts[i:end]); order != nil && ts.is(i, opening|leftArrow) && ts.is(end, closing|rightArrow) {
		isParty := ts.is(i-1, motion) || ts.has(bar) || ts[i+1:end].only(name|comma|place) && (i == 0 || ts[:i].has(place|opening|motion|name))
		l.usualOrder, l.orderSaid = order, true
		return token{kind: filler}, (end + 1) * one(!isParty)
	} else if order = l.orderOf(ts[:min(len(ts), reach)]); order != nil && !l.orderSaid && (!ts.has(and|verb) || ts.says("triple tuple order format notation numbers state states")) {
		l.usualOrder = order
	} else if len(l.everyone) == 2 && l.groupOf(&ts[i]) == 1 && len(ts) < reach && ts.count(name) == 1 && ts.says("first") && ts.says("triple tuple number state") {
		l.usualOrder = []int{1, 0}
	}
	return token{}, 0
}

// groupOf returns the group that a word names by itself, or unsaid.
func (l *lexicon) groupOf(t *token) int {
	if t.is(name) && !l.p.Cast[t.n].Family {
		return l.p.Cast[t.n].First
	}
	return pick(t.is(rower) && len(t.word) > 2, l.rower, unsaid)
}

// orderOf lists the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) orderOf(ts tokens) (order []int) {
	for i := range ts {
		if group := l.groupOf(&ts[i]); group != unsaid && !slices.Contains(order, group) && !ts.is(i-1, number) && !ts.is(i+1, number) {
			order = append(order, group)
		}
	}
	return pick(len(order) == len(l.everyone), order, nil)
}

// learnNames takes walkers' names from "Ann = 1, Bob = 2" or "A and B take 1 and 2 minutes", if it names them all.
func (l *lexicon) learnNames(ts tokens) bool {
	var names []string
	var walkers tally
	for i, t := range ts {
		startsSentence := i == 0 && (ts.is(1, unknown|filler|pronoun) || ts.is(1, colon) && !ts.is(2, number))
		walker := slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return t.is(number) && g.Time == t.amount && !walkers.has(g.Member-1) })
		if known, _ := l.lookUp(ts[i : i+1]); unicode.IsUpper([]rune(t.text)[0]) && known.kind == 0 && (t.is(unknown) && !startsSentence || len(t.text) == 1) {
			names = append(names, t.text)
		} else if walker >= 0 && isDigit(rune(t.text[0])) && names != nil {
			walkers = append(walkers, share{walker, 1})
		}
	}
	all := len(names) == len(l.everyone) && len(walkers) == len(names)
	for i := range len(names) * one(all) {
		l.define(token{kind: party, load: walkers[i : i+1]}, names[i])
	}
	if a := slices.IndexFunc(ts, func(t token) bool { return t.text == "A" }); a >= 0 && (ts.after(a+1).word == "slowest" || ts.is(a+1, colon, number) && ts[a+2].amount != l.p.Groups[0].Time) {
		l.define(token{kind: flawed, flaw: "it is not clear who A is"}, "A")
	}
	return all
}
