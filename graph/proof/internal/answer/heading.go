package answer

import (
	"slices"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

// heading takes out "(C, M, boat)", which settles the order of a tuple. Any other
// line that names each group and counts none may head columns, and gives the usual order.
func (l *lexicon) heading(ts tokens, i int) (token, int) {
	end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|filler|scenery|rower|at)
	if order := l.orderOf(ts[i:end]); order != nil && ts.is(i, opening|leftArrow) && ts.is(end, closing|rightArrow) {
		l.usualOrder, l.orderSaid = order, true
		onlyNames := ts[i+1 : end].only(name | comma | place)
		if ts.is(i-1, motion) || ts.has(bar) || onlyNames && (i == 0 || ts[:i].has(place|opening|motion|name)) {
			return token{}, 0 // it may also be a load or a bank
		}
		return token{kind: filler}, end + 1
	}
	order := l.orderOf(ts[:min(len(ts), reach)])
	namesSecond := len(l.everyone) == 2 && l.groupOf(&ts[i]) == 1 && len(ts) < reach && ts.count(name) == 1
	switch {
	case order != nil && !l.orderSaid && (!ts.has(and|verb) || ts.says("triple tuple order format notation numbers state states")):
		l.usualOrder = order
	case namesSecond && ts.says("first") && ts.says("triple tuple number state"): // the first number is the cannibals
		l.usualOrder = []int{1, 0}
	}
	return token{}, 0
}

// orderOf lists the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) orderOf(ts tokens) (order []int) {
	for i := range ts {
		if group := l.groupOf(&ts[i]); group != unsaid && !slices.Contains(order, group) && !ts.is(i-1, number) && !ts.is(i+1, number) {
			order = append(order, group)
		}
	}
	return ifElse(len(order) == len(l.everyone), order, nil)
}

// afterNames returns what follows any sentence of text that names the walkers.
func (l *lexicon) afterNames(text string) string {
	for sentence := range strings.SplitSeq(clipped(text, reach), ". ") {
		if l.learnNames(split(nil, sentence)) {
			_, text, _ = strings.Cut(text, sentence)
		}
	}
	return text
}

// learnNames takes walkers' names and initials from "Ann = 1, Bob = 2" or "A and B take 1 and 2 minutes", if it names them all.
func (l *lexicon) learnNames(ts tokens) bool {
	var names []string
	var walkers tally
	for i, t := range ts {
		known, _ := l.lookUp(ts[i : i+1])
		startsSentence := i == 0 && (ts.is(1, unknown|filler|pronoun) || ts.is(1, colon) && !ts.is(2, number))
		if unicode.IsUpper([]rune(t.text)[0]) && known.kind == 0 && (t.is(unknown) && !startsSentence || len(t.text) == 1) {
			names = append(names, t.text)
		} else if t.is(number) && isDigit(rune(t.text[0])) && names != nil {
			isNext := func(g puzzle.Group) bool { return g.Time == t.amount && !walkers.has(g.Member-1) }
			if walker := slices.IndexFunc(l.p.Groups, isNext); walker >= 0 {
				walkers = append(walkers, share{walker, 1})
			}
		}
	}
	namesAll := len(names) == len(l.everyone) && len(walkers) == len(names)
	for i := 0; namesAll && i < len(names); i++ {
		l.define(token{kind: party, load: walkers[i : i+1]}, names[i], string([]rune(names[i])[0]))
	}
	return namesAll
}
