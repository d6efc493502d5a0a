package answer

import (
	"slices"
	"strings"
)

// mayCross reports whether c has a verb, a direction or a passenger, or is only walkers' numbers or places.
func (l *lexicon) mayCross(c *clause) bool {
	return c.has(motion|boards|back|across|arrow|party|flawed|alone) || c.has(someone|with) && !c.has(unknown) ||
		c.has(place|ifElse(l.byNumber, number, 0)) && c.only(number|comma|and|place|scenery|to|from|vessel)
}

// crossing takes a clause that may move someone.
func (l *lexicon) crossing(c *clause, m *mention) {
	if c.isLoneNumber() { // a walker, or a time
		m.amount = c.tokens[c.index(number)].amount
	}
	m.what = crossing
	if l.passengers(c, m); m.what == unread {
		m.what = ifElse(m.amount != 0, figure, unread)
		return
	}
	subject := c.tokens[:max(0, c.index(motion|boards|with|back))]
	m.loose = c.has(modal) || c.has(unknown) && (!c.has(motion|direction) || m.load == nil) && !c.has(aboard|alone|vessel|back)
	m.guessed = m.guessed || c.has(aboard|pronoun|vague) || c.has(goes) && subject.has(party) && c.says("him her") // the goat goes with him
	m.guessed = m.guessed || c.count(goes) > 1 && c.count(party) > 1                                               // two sentences, run together
	elided := subject.only(0) && c.link&(stop|tied) == 0 && strings.HasSuffix(c.at(len(subject)).word, "s") && !c.says("cross")
	switch {
	case c.says("all everyone everybody everything") && m.nameless(): // and all go on their way
		m.what, m.guessed = remark, true
	case l.rower != unsaid:
		l.withRower(c, subject, m)
	case c.has(motion|boards) && (elided || subject.says("he she")):
		m.ofLast, m.guessed = 1, true
	}
}

// withRower settles whether the only rower is aboard, and who "it" is.
func (l *lexicon) withRower(c *clause, subject tokens, m *mention) {
	unescorted := c.has(alone) && m.named && c.has(motion) // the goat goes back alone
	adrift := subject.has(vessel) && !subject.has(someone) && !subject.says("🚣 ⛵ 🛶") || c.has(vessel) && !c.has(with) && c.says("send sends push pushes")
	passive := subject.has(stays) && c.has(carries)
	m.rowed = !subject.has(nobody) && (!m.named || !m.bare() && !subject.has(party) || passive)
	it := slices.IndexFunc(c.tokens, func(t token) bool { return t.word == "it" })
	if unescorted || adrift {
		l.refuse(c, c.index(vessel|alone), m)
	} else if it >= 0 && l.topic != nil && (!m.named || c.before(it).is(with|and) || c.after(it).is(and)) {
		m.load, m.named = append(m.load, l.topic...), true
	}
}

// passengers gathers those whom a clause names, and its places.
func (l *lexicon) passengers(c *clause, m *mention) {
	hasEmoji := strings.Contains(m.text, "\xf0\x9f")
	for i, t := range c.tokens {
		if t.is(number) && l.byNumber && t.word != "0" && t.isNumeral() {
			t = l.member(l.p.Cast[0], t)
		} else if t.is(rower) && l.rower != unsaid {
			t.load = tally{{l.rower, 1}}
		}
		c.tokens[i].flaw = t.flaw
		isRepeated := l.singles && len(t.load) == 1 && m.load.has(t.load[0].group)
		m.guessed = m.guessed || t.load != nil && m.load != nil && c.before(i).is(to|from) // to B, which may be a bank
		switch before, last := c.at(c.skip(i-1, -1, filler|back)), len(m.parts)-1; {
		case l.isObstacle(c, i):
			l.refuse(c, i, m)
			return
		case t.is(number):
			m.ofLast, m.guessed = t.n, !c.has(back) || c.count(number) > 1
		case t.is(place):
			m.addPlace(t.n, before)
		case t.load == nil && !t.is(nobody|alone):
		case t.load.has(l.rower) && m.load.has(l.rower) && c.has(rower): // the farmer takes the goat with him
		case isRepeated && (l.byNumber && c.has(arrow) && before.is(comma) || hasEmoji): // (1, 1, '<-') is one walker, and "🐐 goat" one goat
		case last >= 0 && (t.glued() && c.is(i-1, party) || before.is(and) || t.is(keyed)):
			m.load, m.parts[last].load = append(m.load, t.load...), append(m.parts[last].load, t.load...)
		case m.bare():
			m.load, m.parts, m.fields = append(m.load, t.load...), append(m.parts, token{kind: before.kind, load: slices.Clip(t.load)}), t.fields
		default:
			m.load, m.fields = append(m.load, t.load...), t.fields
		}
	}
	m.named = slices.ContainsFunc(m.load, func(s share) bool { return s.group != l.rower })
	m.whole = l.isWhole(m)
}

// addPlace makes a place one end of a crossing. Of two bare places, it goes from the first to the second.
func (m *mention) addPlace(place int, before *token) {
	switch {
	case place == opposite:
		m.says |= across
	case before.is(from), before.is(leftArrow) && m.to != unsaid:
		m.from, m.says = place, m.says&^(before.kind&arrow)
	case !before.is(at):
		m.from = ifElse(m.to != unsaid, m.to, m.from)
		m.to, m.says = place, m.says&^(before.kind&rightArrow)
	}
}

// isObstacle reports whether a word of a crossing or a bank matters and is not understood.
func (l *lexicon) isObstacle(c *clause, i int) bool {
	t, before := &c.tokens[i], c.before(i)
	switch {
	case t.flaw != "":
		return true
	case t.is(number) && l.byNumber: // but not "the last 2"
		return !t.isNumeral() || c.at(i-2).word == "the" && among(c.at(i-1).word, "other first last remaining")
	case t.is(number): // but for "one returns"
		return c.has(party) || !c.has(motion|back) || l.rower != unsaid
	case among(t.word, "other another passenger passengers item items cargo"):
		inLoad := before.is(motion|with) || before.kind == 0 && c.link == and
		return inLoad && !c.after(i).is(party|scenery|flawed|number|unknown|nobody|alone)
	case among(t.word, ifElse(l.rower == unsaid, "him her them both third rower", "them both")) && !c.after(i).is(party|flawed|vessel|scenery|stepWord|number|unknown):
		return before.is(motion) || ifElse(before.is(with), !c.has(carries), among(c.at(i-1).word, "by join joins")) // but he may take one with him
	case t.is(unknown):
		return c.standsForName(i)
	}
	return t.is(negation|alters) || t.is(aboard) && !c.has(motion|with|boards)
}

// standsForName reports whether the unknown word at i is where a passenger's name would be.
func (c *clause) standsForName(i int) bool {
	t, before, next := &c.tokens[i], c.before(i), c.at(c.skip(i, 1, unknown|filler))
	noun := party | ifElse(before.is(number), 0, scenery|place|vessel|stepWord|rower)
	if isAdjective := next.is(noun) && len(t.word) > 2; isAdjective || strings.HasSuffix(t.word, "ly") {
		return false
	}
	isObject := before.is(number|motion|boards) && !c.has(party) && (!before.is(goes) || next.is(direction|to|from))
	isSubject := before.kind == 0 && next.is(verb|back|across|arrow) && !c.has(party|alone|nobody) // or else it is the rower
	return before.is(with|and|comma) || next.is(and) || isObject || isSubject
}
