package answer

import (
	"slices"
	"strings"
)

// A clause is a stretch of a sentence with at most one verb, or one list of the cast.
type clause struct {
	tokens
	first int  // its index in the sentence
	kinds kind // all that it has
	link  kind // the marks before it
}

func (c *clause) has(k kind) bool  { return c.kinds&k != 0 }
func (c *clause) only(k kind) bool { return c.kinds&^(k|filler|and|comma) == 0 }

// clauses cuts a sentence at every mark, and then joins the pieces: first into lists, and those to their verbs and directions.
func (l *lexicon) clauses(ts tokens) (cs []clause) {
	c := clause{link: stop}
	for i := range len(ts) + 1 {
		link := l.cutAt(&c, ts, i)
		if c.tokens = ts[c.first:i]; link != 0 && !c.only(0) {
			isLabel := c.after(-1).is(place) || c.after(-1).is(at) && c.after(0).is(place)
			if isLabel && !c.has(motion|heading|to|from|leaves|negation) && (c.has(someone) || ts.is(i, colon|opening)) {
				c.kinds |= labelled
			} else if c.link&closing != 0 && ts.is(i, opening) { // go(goat), back(none)
				c.link |= then
			}
			cs, c = append(cs, c), clause{first: i}
		}
		if link != 0 {
			c.first, c.kinds, c.link = i+oneIf(ts.is(i, marks)), 0, c.link|link
		}
		c.kinds |= ts.at(i).kind &^ marks
	}
	for _, links := range []kind{and, and | comma, 0} {
		cs = l.join(cs, ts, links)
	}
	return cs
}

// cutAt gives a link if c ends before token i. A bar is as good as any mark between cells.
func (l *lexicon) cutAt(c *clause, ts tokens, i int) kind {
	t, next := ts.at(i), ts.after(i)
	isLabel := t.is(place) && ts.is(ts.skip(i+1, 1, scenery), colon|stays|party|number|opening) && !ts.is(i+1, opening, unknown|reason) && !ts.before(i).is(place|to|from|at)
	followsArrow := ts.is(i-1, arrow) && c.has(named) || ts.is(i-1, rightArrow) && c.has(back|across|goes)
	switch {
	case t.kind == 0:
		return stop
	case t.is(colon) && ts.is(i-1, from|to|leaves|with), t.is(then) && next.is(verb) && c.only(named|rower): // he then returns
		return 0
	case t.is(marks):
		return t.kind & marks
	case t.is(closed) && (c.has(closed) && (t.space <= 2 || !t.is(party)) || ts.is(i-1, rightArrow)), l.parts == party && ts.is(i-1, named|nobody, named|nobody) && ts[i-1].end < t.start:
		return then
	case t.is(notated|labelled) && !c.has(modal|negation), t.is(closed) && c.has(named), c.has(closed) && (t.is(named) || !c.has(ordered)),
		isLabel && c.has(named|nobody), l.endsCell(c, ts, i):
		return bar
	case t.is(reason), c.has(motion|heading) && (t.is(leaves|stays) || t.is(to) && next.is(verb|party)), t.is(with) && ts.is(c.first, to):
		return comma
	case followsArrow && t.is(someone|verb|elapsed), t.is(arrow) && c.has(arrow) && !next.is(place): // MC → M, or A → 1
		return ifElse(t.is(elapsed) || t.isNumeral() && next.kind == 0, bar, then)
	}
	return 0
}

// endsCell reports whether a wide space before token i parts two cells of a table. Short names, "1  2", are
// one load, and so are initials that keep their columns between bars or tabs.
func (l *lexicon) endsCell(c *clause, ts tokens, i int) bool {
	isWide := ts[i].space > 1+oneIf(ts[i].isNumeral() && ts.at(i-1).isNumeral() && c.link&tied == 0)
	if isWide && l.singles && isLetter(ts[i].text) && isLetter(ts.at(i-1).text) && strings.ContainsAny(l.text, "|\t") {
		isWide = strings.Contains(l.text[ts[i-1].end:ts[i].start], "\t")
	}
	return isWide && c.has(named|nobody|number|elapsed|ifElse(c.link&tied != 0, place|heading|vessel, 0))
}

// join joins lists across some marks or, given none, the parts of each crossing.
func (l *lexicon) join(cs []clause, ts tokens, links kind) []clause {
	joined := cs[:min(1, len(cs))]
	for _, next := range cs[len(joined):] {
		if last := &joined[len(joined)-1]; next.link&^links == 0 && l.continues(last, &next) || links == 0 && l.completes(last, &next) {
			last.tokens, last.kinds = ts[last.first:next.first+len(next.tokens)], last.kinds|next.kinds|next.link&links
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}

// continues reports whether next goes on with the list of the cast that last ends in.
func (l *lexicon) continues(last, next *clause) bool {
	item := named | pronoun | ifElse(last.has(labelled), vessel, 0)
	isParted := next.link&comma != 0 && (l.parts == comma || last.has(heading|to) && next.has(heading|to))
	clashes := last.has(verb) && next.has(verb|modal) || last.has(with) && next.has(with) || last.has(closed) || next.has(closed)
	isEmptySeat := next.link == comma && next.only(nobody)
	return last.before(len(last.tokens)).is(item|rower) && (next.after(-1).is(item) || isEmptySeat) && !isParted && !clashes
}

// completes reports whether next has only what last lacks: its direction, its verb or its load.
func (l *lexicon) completes(last, next *clause) bool {
	load, link := named|number|vessel|closed|ordered|keyed|scenery, next.link
	lacksLoad := !last.has(nobody|alone) && !l.namesPassenger(last.tokens)
	switch {
	case link&(and|then|stop) != 0, link == l.parts && !next.has(place), next.has(labelled), last.has(notated):
		return false
	case last.has(labelled):
		return !last.has(someone|vessel) && link&(comma|bar) == 0 && next.only(load|nobody|alone|all)
	case next.only(heading | place | to | from | scenery | ifElse(link&^(closing|bar) == 0 && !last.has(motion), goes, 0)):
		direction := ifElse(link&comma != 0, heading, back|across)
		isNewItem := last.has(direction) && next.has(direction) || link&opening != 0 && link&(closing|comma) != 0
		return last.has(someone|motion|place|from) && !isNewItem
	case next.only(alone | nobody | scenery):
		return lacksLoad && last.has(ifElse(last.has(named), motion|back|across, motion|heading|place))
	case next.has(with):
		return lacksLoad && next.only(load|with|place|to)
	}
	suits := !last.has(someone) || last.has(motion) && len(next.tokens) == 1 && len(next.tokens[0].load) == 1 // | Farmer crosses | goat |
	isLoad := next.has(named|tuple) && next.only(load|ifElse(l.singles, 0, tuple)|rightArrow|ifElse(last.has(heading), 0, arrow|place|to))
	return lacksLoad && suits && isLoad && last.has(motion|boards|heading|place) && (link&tied != 0 || !last.has(motion))
}

// namesPassenger reports whether ts ends by naming or counting anyone but the only rower.
func (l *lexicon) namesPassenger(ts tokens) bool {
	return slices.ContainsFunc(ts[max(0, len(ts)-reach):], func(t token) bool {
		return t.is(flawed|number|pronoun) || t.is(party) && (len(t.load) != 1 || !t.load.has(l.rower))
	})
}
