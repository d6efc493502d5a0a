package answer

import (
	"slices"
	"strings"
)

// mayCross reports whether c has a verb, a direction or a passenger, or is only walkers' numbers or places.
func (l *lexicon) mayCross(c *clause) bool {
	return c.has(motion|boards|back|across|arrow|party|flawed|alone) ||
		c.has(someone|with) && !c.has(unknown) ||
		l.byNumber && c.has(number) && c.only(number|comma|and|place|to|enclosed|vessel) ||
		c.has(place) && c.only(place|scenery|to|from|enclosed)
}

// crossing takes a clause that may move someone.
func (s *scanner) crossing(c *clause, e *event) {
	e.what = crossing
	if s.passengers(c, e); e.what == unread {
		return
	}
	subject, moves := c.tokens[:max(0, c.index(motion|boards|with))], c.has(motion|back|across|arrow|to)
	unescorted := c.has(alone) && e.named && len(e.parts) < 3 // the goat goes back alone
	s.carrySubject(subject, c, e)
	passive := subject.has(stays) && c.has(carries)
	e.rowed = !unescorted && !subject.has(nobody) && (!e.named || !e.bare() && !subject.has(party) || passive)
	e.loose = c.has(modal) || c.has(unknown) && (!c.has(motion|direction) || e.load == nil) && !c.has(aboard|alone|vessel|back)
	sent := c.says("send sends") && !c.has(with) && (unescorted || c.has(vessel))
	unattended := !subject.has(someone) && (unescorted && c.has(carries) || subject.has(vessel) && !e.named) // the boat returns
	switch {
	case s.rower != unsaid && (sent || unattended): // is the rower aboard?
		s.refuse(c, c.index(vessel|alone), e)
	case c.has(boards) && !c.has(motion) && (!moves || c.has(vessel)) && e.named:
		e.what = boarding
	case c.after(-1).is(with) && c.link == 0 && c.has(across) && !c.has(motion): // With the goat across, ...
		e.what, e.guessed = remark, true
	case c.has(boards) && !moves, c.has(all) && e.nameless(): // and all go on their way
		e.what, e.guessed = remark, c.has(all)
	}
}

// carrySubject gives "and returns" or "he takes a son" the subject of the crossing before. It notes any load that is a guess.
func (s *scanner) carrySubject(subject tokens, c *clause, e *event) {
	verb, first := c.at(len(subject)).word, subject.at(subject.index(party)).load
	elided := subject.only(0) && c.link&(stop|tied) == 0 && strings.HasSuffix(verb, "s") && verb != "cross"
	if s.rower == unsaid && c.has(motion|boards) && (elided || subject.says("he she")) {
		e.load, e.named, e.guessed, e.ofLast = slices.Concat(s.subject, e.load), true, true, ifElse(s.subject == nil, unsaid, 0)
	} else if subject.has(party | number) {
		s.subject = ifElse(subject.count(party|number) == 1 && s.count(first).Size() == 1, first, nil)
	}
	mayBeTwo := c.count(motion) > 1 && c.count(party) > 1 || c.has(alone) && c.has(comma)
	lacksLoad := !e.named && !c.has(alone|nobody|vessel) && (c.has(carries) || e.bare() && c.link == and)
	joinsLast := c.has(goes) && subject.has(party) && c.says("him her") // the goat goes with him
	e.guessed = e.guessed || joinsLast || mayBeTwo || lacksLoad || c.has(aboard|pronoun|vague)
}

// passengers gathers those whom a clause names, and its places.
func (s *scanner) passengers(c *clause, e *event) {
	for i, t := range c.tokens {
		if t.is(number) && s.byNumber && t.word != "0" && isDigit(rune(t.word[0])) {
			t = s.member(s.p.Cast[0], t)
		} else if t.is(rower) && s.rower != unsaid {
			t.load = tally{{s.rower, 1}}
		}
		e.says, c.tokens[i].flaw = e.says|t.kind&anyone, t.flaw
		switch before, last := c.at(c.skip(i-1, -1, filler|back)), len(e.parts)-1; {
		case s.isObstacle(c, i):
			s.refuse(c, i, e)
			return
		case t.is(number):
			e.guessed = c.has(enclosed) || !c.has(back)
			e.turn, e.ofLast = ifElse(c.has(enclosed), t.word, ""), ifElse(c.has(enclosed), 0, t.n)
		case t.is(place):
			e.addPlace(t.n, before, c.has(to))
		case t.load == nil && !t.is(nobody|alone):
		case t.load.has(s.rower) && e.load.has(s.rower) && c.has(rower): // "the farmer takes the goat with him"
		case s.byNumber && c.has(enclosed) && c.has(arrow) && len(t.load) == 1 && e.load.has(t.load[0].group): // (1, 1, '<-') is one walker
		case last >= 0 && (t.glued() && c.is(i-1, party) || before.is(and)):
			e.load, e.parts[last].load = append(e.load, t.load...), append(e.parts[last].load, t.load...)
		default:
			if e.load = append(e.load, t.load...); e.bare() {
				e.parts = append(e.parts, token{kind: before.kind, load: slices.Clip(t.load)})
			}
		}
	}
	e.named = slices.ContainsFunc(e.load, func(one share) bool { return one.group != s.rower })
	e.whole = len(s.everyone) < reach && s.everyone.Size() > max(s.seats, 2) &&
		slices.Equal(s.cargo(e.load), s.cargo(tallyOf(s.everyone))) && (len(e.parts) <= len(s.everyone) || !c.has(comma))
}

// addPlace makes a place one end of a crossing. Of two bare places, it goes from the first to the second.
func (e *event) addPlace(place int, before *token, saysTo bool) {
	switch {
	case place == opposite:
		e.says |= across
	case before.is(from), before.is(leftArrow) && e.to != unsaid:
		e.from, e.says = place, e.says&^(before.kind&arrow)
	case !before.is(at):
		if e.to != unsaid && (e.to != place || !saysTo) {
			e.from = e.to
		}
		e.to, e.says = place, e.says&^(before.kind&rightArrow)
	}
}

// isObstacle reports whether a word of a crossing or a bank matters and is not understood.
func (l *lexicon) isObstacle(c *clause, i int) bool {
	t, before := &c.tokens[i], c.before(i)
	switch {
	case t.flaw != "":
		return true
	case t.is(number|flawed) && l.byNumber:
		return !isDigit(rune(t.word[0]))
	case t.is(number | flawed):
		ofLast := !c.has(party) && c.has(motion|back) && l.rower == unsaid // one returns
		numbersTerm := c.has(enclosed) && i == len(c.tokens)-1             // move(goat, 3)
		return !ofLast && !numbersTerm
	case among(t.word, "other another passenger passengers item items cargo"):
		inLoad := before.is(motion|with) || before.kind == 0 && c.link == and
		return inLoad && !c.after(i).is(party|scenery|flawed|number|unknown|nobody|alone)
	case t.is(carries|with) && i == c.index(carries|with) && !before.is(stays): // whom?
		return !c.tokens[i:].has(party | flawed | number | unknown | vessel | nobody | alone | pronoun | ifElse(l.rower != unsaid, rower, 0))
	case t.is(unknown):
		return c.standsForName(i)
	}
	return t.is(negation) || t.is(aboard) && !c.has(motion|with|boards)
}

// standsForName reports whether the unknown word at i is where a passenger's name would be.
func (c *clause) standsForName(i int) bool {
	t, before, next := &c.tokens[i], c.before(i), c.at(c.skip(i, 1, unknown|filler))
	noun := party | ifElse(before.is(number), 0, scenery|place|vessel|stepWord|rower)
	if isAdjective := next.is(noun) && !c.has(enclosed) && len(t.word) > 2; isAdjective || strings.HasSuffix(t.word, "ly") {
		return false
	}
	inList := before.is(with|and|comma) || next.is(and) || c.has(enclosed) && before.is(party|motion) && len(t.word) > 1
	isObject := before.is(number|motion|boards) && !c.has(party) && (!before.is(goes) || next.is(direction|to|from))
	isSubject := before.kind == 0 && next.is(verb|back|across|arrow) && !c.has(party|alone|nobody) // or else it is the rower
	return inList || isObject || isSubject
}
