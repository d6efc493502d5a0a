package answer

import (
	"slices"
	"strings"
)

// crossing takes a clause that may move someone.
func (in *interpreter) crossing(c *clause, e *event) {
	e.what = crossing
	for i := range c.tokens {
		if in.isObstacle(c, i) {
			in.refuse(c, i, e)
			return
		}
		in.passenger(c, i, e)
		e.steer(c, i)
	}
	in.carrySubject(c, e)
	in.weigh(c, e)
	moves, sent := c.has(motion|back|across|arrow|to), c.has(alone) && (e.named && c.has(carries) || c.has(vessel) && c.says("send"))
	switch {
	case in.rower != unsaid && !e.load.has(in.rower) && (sent && len(e.parts) < 3 || c.opens(vessel) && !c.has(someone)): // is the rower aboard?
		in.refuse(c, c.index(vessel|alone), e)
	case c.has(boards) && !c.has(motion) && (!moves || c.has(vessel)) && e.named:
		e.what = boarding
	case c.has(boards) && !moves, c.opens(with) && c.link == afterStop && c.has(across|at) && !c.has(motion): // "With the goat across, ..."
		e.what = remark
	case e.whole && c.has(all): // "and all go on their way"
		e.what, e.guessed = remark, true
	}
}

// weigh notes whether the only rower is implied, and how surely the clause is a crossing.
func (in *interpreter) weigh(c *clause, e *event) {
	subject := c.tokens[:max(0, c.index(motion|boards|with))].kinds()
	unescorted := c.has(alone) && e.named && len(e.parts) < 3 // "send the goat back alone"
	passive := subject&stays != 0 && c.has(carries)           // "the goat is taken"
	e.rowed = !unescorted && subject&nobody == 0 && (!e.named || !e.bare() && subject&party == 0 || passive)

	tooMany := in.everyone.Size() > max(in.p.Boat.Seats, 2) || c.has(vessel) && e.bare()
	e.whole = tooMany && in.sameCargo(in.count(e.load), in.everyone) && (len(e.parts) <= len(in.everyone) || !c.has(comma))
	e.sure = !c.has(unknown|modal) || c.has(motion|direction) && e.load != nil && !c.has(modal) || c.has(aboard|alone|vessel)
	if e.guessed = e.guessed || c.has(aboard|pronoun) || c.says("get gets") && c.has(carries) || unescorted && c.has(comma); e.named {
		in.mentioned = e.load
	}
}

// isObstacle reports whether a word of a crossing matters and is not understood.
func (in *interpreter) isObstacle(c *clause, i int) bool {
	switch t := &c.tokens[i]; {
	case t.is(dash): // 1-4 may be two or four
		return in.byNumber && c.at(i+1).n > c.at(i-1).n+1
	case t.is(number) && in.byNumber:
		_, t.flaw = in.members(t)
		return t.flaw != nil
	case t.is(number):
		return (c.has(party) || !c.has(motion|back) || in.rower != unsaid) && (!c.has(enclosed) || i < len(c.tokens)-1)
	case t.is(scenery):
		return among(t.word, "passenger passengers item items cargo") && c.before(i).is(with|carries) && !c.has(party|nobody|alone)
	case t.is(unknown):
		return standsForPassenger(c, i)
	default:
		return t.is(flawed|negation|or|elapsed) || t.is(aboard) && !c.has(motion|with|boards)
	}
}

// standsForPassenger reports whether the unknown word at i is where a name would be.
func standsForPassenger(c *clause, i int) bool {
	word, before, next := c.tokens[i].word, c.before(i), c.at(c.skip(i, 1, unknown|filler))
	isObject := c.is(i-1, determiner) || c.has(enclosed) && i > 0 || c.tokens[i].glued()
	switch {
	case next.is(party|scenery|place|vessel|stepWord|rower) && !c.has(enclosed) && len(word) > 2, strings.HasSuffix(word, "ly"): // an adjective or an adverb
		return false
	case before.is(with | and | comma), next.is(and), before.is(number|carries|boards) && !c.has(party):
		return true
	case before.is(motion | boards): // row the dog across
		return isObject || !c.has(party) && next.is(direction|to|from)
	case before.is(party):
		return c.has(enclosed) && len(word) > 1 || len(c.tokens) == 2 && !strings.HasSuffix(word, "s")
	}
	// It may be another name for the rower, if there is a passenger or he is alone.
	return before.kind == 0 && next.is(motion|back|across|arrow) && !c.has(party|alone|nobody)
}

func (in *interpreter) passenger(c *clause, i int, e *event) {
	t := &c.tokens[i]
	load, _ := in.members(t)
	switch others := c.has(party | number); {
	case t.is(number) && !in.byNumber && c.has(enclosed): // move(goat, 1)
		in.events = append(in.events, event{what: figure, link: e.link, line: e.line, text: e.text, amount: t.amount, says: enclosed})
	case t.is(number) && !in.byNumber:
		e.ofLast, e.filled = t.n, true
	case (t.is(rower) || in.byNumber && c.has(enclosed) && c.has(arrow) || load.has(in.rower) && c.has(rower)) && len(load) == 1 && e.load.has(load[0].group):
		return // said twice
	case t.is(all) && !others && !c.has(pronoun) && t.word != "both":
		load, e.guessed = tallyOf(in.everyone), true
	case t.is(pronoun) && !others && in.mentioned != nil:
		load = in.mentioned
	case t.is(pronoun|all) && !others:
		e.ofLast = everyMember
	}
	e.load = append(e.load, load...)
	e.named = e.named || slices.ContainsFunc(load, func(s share) bool { return s.group != in.rower })
	if last := len(e.parts) - 1; e.bare() && (load != nil || t.is(nobody|alone)) {
		if last >= 0 && (t.glued() && c.is(i-1, party) || c.before(i).is(and)) {
			e.parts[last].load = slices.Concat(e.parts[last].load, load)
		} else {
			e.parts = append(e.parts, part{load, c.before(i).is(comma)})
		}
	}
}

// steer reads token i if it is a place. Of two bare places, a crossing goes from the first to the second.
func (e *event) steer(c *clause, i int) {
	switch t, before := c.tokens[i], c.at(c.skip(i-1, -1, padding|back)); {
	case !t.is(place), before.is(at):
	case t.n == opposite:
		e.says |= across
	case before.is(from), before.is(leftArrow) && e.to != unsaid:
		e.from, e.says = t.n, e.says&^(before.kind&arrow)
	case e.to != unsaid && (e.to != t.n || !c.has(to)):
		e.from = e.to
		fallthrough
	default:
		e.to, e.says = t.n, e.says&^(before.kind&rightArrow)
	}
}

// carrySubject gives "and returns" or "he takes a son" the subject of the crossing before.
func (in *interpreter) carrySubject(c *clause, e *event) {
	verb := c.index(motion | boards)
	if in.rower != unsaid || verb < 0 {
		return
	}
	subject, word := c.tokens[:verb], c.tokens[verb].word
	elided := subject.kinds()&^padding == 0 && c.link != afterStop && c.link != tied && strings.HasSuffix(word, "s") && word != "cross"
	if i := subject.index(party | number); i >= 0 && !subject.says("he she") {
		if in.subject, _ = in.members(&subject[i]); subject.count(party|number) > 1 || in.count(in.subject).Size() != 1 {
			in.subject = nil
		}
	} else if elided || subject.says("he she") {
		e.load, e.named, e.filled = slices.Concat(in.subject, e.load), true, true
		e.ofLast = everyMember * one(in.subject == nil)
	}
}
