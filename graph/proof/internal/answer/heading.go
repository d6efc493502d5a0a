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
	if ts = ts[:min(len(ts), reach)]; i >= reach {
		return token{}, 0
	}
	end := ts.skip(i+1, 1, name|comma|vessel|place|unknown|filler|scenery|rower|at)
	if order := l.orderOf(ts[i:end]); order != nil && ts.is(i, opening|leftArrow) && ts.is(end, closing|rightArrow) {
		l.usualOrder, l.orderSaid = order, true
		mayBeList := ts.has(bar) || ts[i+1:end].only(name|comma|place) && (i == 0 || ts[:i].has(place|opening|motion|name))
		return token{kind: filler}, ifElse(mayBeList, 0, end+1)
	}
	order, isAboutStates := l.orderOf(ts), ts.says("triple tuple number order state states")
	if order != nil && !l.orderSaid && (isAboutStates || !ts.has(and|verb)) {
		l.usualOrder = order
	} else if isAboutStates && len(l.everyone) == 2 && l.groupOf(&ts[i]) == 1 && ts.count(name) == 1 && ts.says("first") {
		l.usualOrder = []int{1, 0} // the first number is the cannibals
	}
	return token{}, 0
}

// orderOf lists the groups as ts first names them, if it names them all and counts none.
func (l *lexicon) orderOf(ts tokens) (order []int) {
	for i := range ts {
		group := ifElse(ts.is(i-1, number) || ts.is(i+1, number), unsaid, l.groupOf(&ts[i]))
		if ts.is(i, name, number) && l.p.Cast[ts[i].n].Family && !l.byNumber {
			group = append(l.member(l.p.Cast[ts[i].n], ts[i+1]).load, share{group: unsaid})[0].group
		}
		if group != unsaid && !slices.Contains(order, group) {
			order = append(order, group)
		}
	}
	return ifElse(len(order) == len(l.everyone), order, nil)
}

// afterNames learns walkers' names and initials from a sentence that gives them all, as "Ann = 1, Bob = 2" does. It returns what follows.
func (l *lexicon) afterNames(text string) string {
	for sentence := range strings.SplitSeq(clipped(text, reach), ". ") {
		ts, names, walkers := split(nil, sentence), []string{}, tally{}
		for i, t := range ts {
			isName := len(t.text) == 1 && t.text != "I" || t.is(unknown) && (i > 0 || !ts.is(1, unknown|filler|pronoun) && !ts.is(1, colon, unknown))
			walker := slices.IndexFunc(l.p.Groups, func(g puzzle.Group) bool { return g.Time == t.amount && !walkers.has(g.Member-1) })
			if known, _ := l.lookUp(ts[i : i+1]); isName && known.kind == 0 && unicode.IsUpper([]rune(t.text)[0]) {
				names = append(names, t.text)
			} else if t.isNumeral() && len(names) > 0 && walker >= 0 {
				walkers = append(walkers, share{walker, 1})
			}
		}
		for i := 0; i < len(names) && len(names) == len(l.everyone) && len(walkers) == len(names); i++ {
			l.define(token{kind: party, load: walkers[i : i+1]}, names[i])
			initial := string([]rune(names[i])[0])
			isShared := slices.ContainsFunc(names[:i], func(name string) bool { return strings.HasPrefix(name, initial) })
			l.symbols[initial] = ifElse(isShared, &token{kind: flawed, flaw: "two names start with " + initial}, l.symbols[names[i]])
			l.namesGiven, text = true, strings.Replace(text, sentence, "", 1)
		}
	}
	return text
}
