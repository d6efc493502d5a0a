package answer

import (
	"slices"
	"unicode"

	"rivercross/graph/puzzle"
)

// withoutHeading takes out "(C, M, boat)", which settles the order of a tuple.
// Words such as "first the cannibals, then the missionaries" make theirs the usual one.
func (l *lexicon) withoutHeading(text string) string {
	ts := l.words(text)
	for i, t := range ts {
		end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|padding|scenery|rower|at)
		if !t.is(opening|leftArrow) || !ts.is(end, closing|rightArrow) || l.orderOf(ts[i:end]) == nil || l.rower != unsaid && ts[i:end].count(name) > len(l.everyone) {
			continue
		}
		onlyNames := ts[i+1:end].kinds()&^(name|comma|place) == 0
		if ts.is(i-1, motion) || onlyNames && (i == 0 || ts[:i].kinds()&(place|opening|motion|name) != 0) || ts.kinds()&bar != 0 {
			return text // a load or a bank
		}
		l.usualOrder, l.orderSaid = l.orderOf(ts[i:end]), true
		return text[ts[end].end:]
	}
	if ts.count(name) == 1 && len(l.p.Cast) == 2 && ts.says("first") && ts.says("triple tuple pair number field state states") {
		ts = append(ts, token{kind: name, n: 1 - ts[ts.index(name)].n}) // the other is second
	}
	order, k := l.orderOf(ts), ts.kinds()
	describes := l.isHeader(text) || ts.says("where triple represents order format notation tuple number numbers counts write state states")
	if order != nil && !l.orderSaid && (describes || k&^(name|comma|colon|padding|scenery) == vessel) {
		l.usualOrder = order
	}
	return text
}

// orderOf lists the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) orderOf(ts tokens) (order []int) {
	for i, t := range ts {
		if t.is(rower) && len(t.word) > 2 && l.rower != unsaid {
			t.kind, t.n = name, l.rower
		}
		if t.is(name) && (ts.is(i-1, number) || ts.is(i+1, number)) {
			return nil
		}
		if t.is(name) && !slices.Contains(order, t.n) {
			order = append(order, t.n)
		}
	}
	if len(order) != len(l.everyone) || len(order) != len(l.p.Cast) {
		return nil
	}
	return order
}

// learnSymbols takes a letter that is free from "P = police officer".
func (l *lexicon) learnSymbols(text string) {
	ts := l.words(text)
	for i, t := range ts {
		if group := l.groupOf(ts.at(i + 2)); t.is(unknown) && len(t.text) == 1 && ts.at(i+1).word == "=" && group != unsaid {
			l.exact.add([]string{t.text}, ts[i+2])
		}
	}
}

// learnNames takes walkers' names from "Ann = 1, Bob = 2" or "A and B take 1
// and 2 minutes". It reports whether the line says no more than that.
func (l *lexicon) learnNames(ts tokens, isItem bool) bool {
	var names, times tokens
	crosses := isItem || ts.kinds()&(goes|arrow) != 0 && !ts.says("in")
	for i, t := range ts {
		known, _ := l.lookUp(ts[i : i+1])
		capital := unicode.IsUpper([]rune(t.text)[0]) && known.kind == 0 && (t.is(unknown) || t.text == "A" && !l.isArticle(ts[i+1:]))
		startsSentence := i == 0 && (ts.is(1, unknown|padding|pronoun) || ts.is(1, colon) && !ts.is(2, number))
		if capital && !startsSentence && (!crosses || ts.is(i+1, opening) || ts.at(i+1).word == "=") {
			names = append(names, t)
		} else if t.is(number) && isDigit(rune(t.text[0])) && names != nil {
			times = append(times, t)
		}
	}
	if !l.byNumber || !l.p.HasTimes || names == nil || len(times) < len(names) || len(times) > len(names) && len(names) != len(l.everyone) {
		return false
	}
	taken := slices.Clone(l.christened)
	for i := range names {
		names[i].n = slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == times[i].amount && !slices.Contains(taken, g.Member) })
		if taken = append(taken, names[i].n+1); names[i].n < 0 {
			return false
		}
	}
	for _, t := range names {
		l.exact.add([]string{t.text}, token{kind: party, load: tally{{t.n, 1}}})
	}
	l.christened = taken
	return !isItem && (!crosses || len(names) > 2)
}
