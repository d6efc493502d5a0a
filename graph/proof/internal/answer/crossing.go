package answer

import "strings"

// passengers takes a clause that lists some of the cast, or moves them.
func (l *lexicon) passengers(c *clause, m *mention) {
	isSent := c.says("send sends") && c.tokens[:c.index(motion)+1].index(named) >= 0 // the sender may stay
	m.guessed = isSent || c.says(ifElse(l.byNumber, "last remaining of", ifElse(l.singles, "", "second third pair")))
	for i, t := range c.tokens {
		before := c.at(c.skip(i-1, -1, filler|back|colon))
		switch isTwice := l.byNumber && c.has(arrow) && len(m.load) == 1 && t.load.has(m.load[0].group); { // (1, 1, '<-') is one walker
		case l.isObstacle(c, i):
			l.refuse(c, i, m)
			return
		case t.is(place | labelled):
			m.load, m.guessed = append(m.load, t.load...), m.guessed || before.is(party) && c.is(i+1, goes) // "the two left cross"
			m.addPlace(t.n, before)
		case t.is(party|tuple) && !isTwice:
			m.load, m.fields, m.guessed = append(m.load, t.load...), t.fields, m.guessed || before.is(to|from) || t.word == "all" // B may be a bank
		case t.is(all) && c.has(labelled):
			m.load = tallyOf(l.everyone)
		case t.is(number) && !isTwice:
			m.ofLast, m.guessed = t.n, !c.has(back) || t.n > 1
		case t.word == "it" && l.rower != unsaid:
			m.load = append(m.load, l.topic...)
		case t.is(rower) && l.rower != unsaid && len(m.load) < reach && !m.load.has(l.rower):
			m.load = append(m.load, share{l.rower, 1})
		}
	}
	l.crossing(c, m)
}

// crossing tells a move from a list, and settles who is its subject.
func (l *lexicon) crossing(c *clause, m *mention) {
	verbAt, hasVerb := max(0, c.index(motion|boards|with|back)), c.has(motion|boards|with)
	subject := c.tokens[:verbAt]
	m.loose = c.has(modal) || c.has(unknown) && (!c.has(motion|heading) || m.load == nil) && !c.has(aboard|alone|vessel|back|labelled|closed)
	isMove := !c.has(labelled) && (hasVerb || m.loose || c.has(heading|to|from) && !l.isWhole(m.load))
	m.what = ifElse(isMove, move, ifElse(c.has(tuple), state, list))
	m.rowed = hasVerb && (subject.index(named|nobody) < 0 || subject.index(stays) >= 0) || !hasVerb && m.load == nil
	m.guessed = m.guessed || c.has(aboard|pronoun) || c.says("carries") && c.has(vessel) && !c.has(heading) || c.tokens[verbAt+1:].index(goes) >= 0
	isElided := subject.index(^filler) < 0 && c.link&(stop|tied) == 0 && strings.HasSuffix(c.at(verbAt).word, "s") && !c.says("cross")
	isAdrift := c.has(vessel) && (subject.says("boat") && subject.index(someone) < 0 || c.says("send sends push pushes"))
	if l.rower == unsaid && hasVerb && (isElided || subject.says("he she")) {
		m.ofLast, m.guessed = 1, true
	} else if l.rower != unsaid && (isAdrift || c.has(alone) && c.has(motion) && l.namesPassenger(c.tokens)) { // the rower may not be aboard
		l.refuse(c, c.index(vessel|alone), m)
	}
}

// addPlace makes a place one end of a crossing. Of two bare places, it goes from the first to the second.
func (m *mention) addPlace(place int, before *token) {
	switch {
	case before.is(from), before.is(leftArrow) && m.to != unsaid:
		m.from, m.says = place, m.says&^(before.kind&arrow)
	case !before.is(at) || m.has(labelled):
		m.from = ifElse(m.to != unsaid, m.to, m.from)
		m.to, m.says = place, m.says&^(before.kind&rightArrow)
	}
}

// isObstacle reports whether a word of a crossing or a bank matters and is not understood.
func (l *lexicon) isObstacle(c *clause, i int) bool {
	t, before := &c.tokens[i], c.before(i)
	switch {
	case t.is(number) && !t.is(named): // but for "one returns"
		return c.has(party) || !c.has(motion|back) || l.rower != unsaid
	case t.is(unknown):
		next := c.at(c.skip(i, 1, unknown|filler))
		isAdjective := next.is(named) || next.is(scenery|place|vessel|stepWord|rower) && !before.is(number)
		isObject := (!c.has(party) || before.is(carries) && l.meant(t.text) != "") && (before.is(number|carries|boards) || before.is(goes) && c.is(i-1, filler) && next.is(heading))
		return isLetter(t.text) || (isObject || before.is(with|and|comma) || next.is(and)) && !isAdjective // it stands where a name would
	case among(t.word, "other another passenger item cargo them "+ifElse(l.rower == unsaid, "him her", "both")):
		isPassenger := before.is(motion|and|unknown) || before.is(with) && (!c.has(carries) || t.is(scenery)) // but he may take one with him
		return c.is(i+1, number) || isPassenger && !c.after(i).is(someone|scenery|vessel|stepWord|unknown|colon)
	}
	return t.is(flawed|negation|alters) || t.is(aboard) && !c.has(motion|with|boards)
}
