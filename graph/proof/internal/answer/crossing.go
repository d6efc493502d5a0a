package answer

import (
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A what is a sort of event.
type what int

const (
	remark what = 1 << iota
	unread      // words that matter, and are not understood
	crossing
	boarding   // load gets in, for the next crossing
	inTuple    // fields are a state or a load
	onBank     // load is all who are at a place
	present    // load is among those at a place
	leftBehind // load has not gone on with the boat
	carried    // load was aboard
	aside      // something unknown is said of load, who must not have been left behind
	intention  // load is what the boat goes for
	remembered // text is the memory, as the notation writes it
	timing     // amount is a crossing's time, or the time so far
	counting   // amount is the crossings so far
)

// An event is one thing that a plan says.
type event struct {
	what what
	link link
	says kind // the kinds of its words
	text string
	line int

	serial   int    // its place among those of the file
	stranger string // an unknown word that was passed over

	load     tally
	parts    []part // of a bare list, which may be several crossings
	ofLast   int    // the number in "one of them returns"
	from, to int
	fields   []string
	state    *puzzle.State
	amount   puzzle.Amount
	err      *mistake

	boat     bool // the boat is at the place too
	rowed    bool // the only rower goes too, though he may not be named
	named    bool // someone is named, apart from the only rower
	counted  bool // it gives a number for each of several groups
	whole    bool // it names all the cast
	sure     bool // it is plainly a step, whatever stands round it
	doubtful bool // it could be a crossing though read as none, or the reverse
	loose    bool // some of its words were passed over, or filled in
	echo     bool // it only ends the clause before, if that one led back
}

type part struct {
	load       tally
	afterComma bool
}

func (e *event) has(k kind) bool { return e.says&k != 0 }
func (e *event) bare() bool      { return !e.has(motion | with | boards) }
func (e *event) directed() bool {
	return e.has(back|across|arrow) || e.to != unsaid || e.from != unsaid
}
func (e *event) empty() bool    { return e.has(alone|nobody) && !e.named }
func (e *event) nameless() bool { return e.load == nil && e.ofLast == 0 }

// mayBeAside reports whether e is a crossing only because it names someone: "wolves hate water".
func (e *event) mayBeAside() bool {
	return e.what == crossing && e.stranger != "" && e.bare() && !e.directed() && !e.has(aboard|alone|at|vessel)
}

// isMusing reports whether e is a long clause that points at nobody and at no step.
func (e *event) isMusing() bool {
	return e.has(unknown) && !e.has(someone|number|stepWord|direction) && strings.Count(e.text, " ") > 3
}

func (e *event) because(message, hint string) *mistake {
	return &mistake{e.line, e.text, message, hint}
}

// crossing takes a clause that may move someone.
func (in *interpreter) crossing(c *clause) {
	e := event{what: crossing, from: unsaid, to: unsaid, says: c.kinds, loose: c.has(aboard)}
	for i := range c.tokens {
		if in.isObstacle(c, i) {
			in.refuse(c, &c.tokens[i])
			return
		}
		in.passenger(c, i, &e)
	}
	in.course(c, &e)
	subject := c.tokens[:max(0, c.index(motion|boards|with))].kinds()
	if !in.carrySubject(c, &e) {
		in.emit(c, event{what: unread, sure: true, err: &mistake{message: "it does not say who crosses", hint: in.castHint("")}})
		return
	}
	unescorted := c.has(alone) && e.named && len(e.parts) < 3 // "send the goat back alone"
	e.rowed = !unescorted && subject&nobody == 0 && (!e.named || !e.bare() && (subject&party == 0 || c.has(stays)))
	e.loose = e.loose || unescorted && c.has(comma) || e.nameless() && e.bare() && !c.has(alone|nobody|back)
	in.weigh(c, &e)
	in.mentioned = pick(e.named, e.load, in.mentioned)
	if in.rower != unsaid && !e.load.has(in.rower) { // is he aboard?
		if c.opens(vessel) && !c.has(someone) || c.has(alone) && (unescorted && c.has(carries) || c.has(vessel) && c.says("send")) {
			in.refuse(c, &c.tokens[c.index(pick(c.opens(vessel), vessel, alone))])
			return
		}
	}
	in.emit(c, e)
}

// weigh settles how surely a clause is a crossing, if it is one at all.
func (in *interpreter) weigh(c *clause, e *event) {
	moves := c.has(motion | back | across | arrow)
	e.counted = c.count(party) > 1 && !slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(party) && !t.counted })
	e.whole = in.sameCargo(in.count(e.load), in.everyone) && in.everyone.Size() > max(in.p.Boat.Seats, 2) && (len(e.parts) <= len(in.everyone) || !c.has(comma))
	e.sure = !c.has(modal) && pick(e.load != nil, moves || !c.has(unknown), (moves || c.has(alone|nobody)) && c.count(unknown) < 1+one(moves))
	e.doubtful = c.has(unknown) && !c.has(motion|direction) || c.count(motion) > 1 && c.count(party) > 2 ||
		c.has(pronoun|pick(in.rower == unsaid, rower, 0)) && !c.has(number) // who is "it", or "he"?
	switch {
	case e.whole && c.has(all): // "and all go on their way"
		e.what, e.doubtful = remark, true
	case c.has(boards) && !moves && !c.has(to):
		e.what = pick(e.named, boarding, remark)
	case e.doubtful && c.count(party) > 1 && !c.has(motion|with|aboard|vessel|and|comma) && !e.load.has(in.rower) && c.link != afterStop:
		e.what, e.doubtful = remark, false // "the wolf ignores the cabbage"
	case c.opens(with) && c.link == afterStop && c.has(across|at) && !c.has(motion): // "With the goat across, ..."
		e.what = remark
	}
}

// carrySubject gives "and returns" or "he takes a son" the subject of the
// crossing before. It fails if there was none, and it is not known who rows.
func (in *interpreter) carrySubject(c *clause, e *event) bool {
	verb := c.index(motion | boards)
	subject := c.tokens[:max(0, verb)]
	if in.rower != unsaid || verb < 0 {
		return true
	}
	if i := subject.index(party | number); i >= 0 && !subject.says("he she") {
		load, _ := in.members(&subject[i])
		in.subject = pick(subject.count(party|number) == 1 && in.count(load).Size() == 1, load, nil)
		return true
	}
	if !subject.says("he she") && (subject.kinds()&^padding != 0 || c.link == afterStop || c.link == afterColon || !strings.HasSuffix(c.tokens[verb].word, "s") || c.tokens[verb].word == "cross") {
		return true
	}
	e.load, e.ofLast, e.named, e.loose = slices.Concat(in.subject, e.load), 0, true, true
	return in.subject != nil
}

// isObstacle reports whether a word of a crossing matters and is not understood.
func (in *interpreter) isObstacle(c *clause, i int) bool {
	switch t := &c.tokens[i]; {
	case t.is(dash): // 1-4 may be two or four
		return in.byNumber && c.at(i+1).n > c.at(i-1).n+1
	case t.is(number) && in.byNumber:
		_, t.flaw = in.members(t)
		return t.flaw != nil || c.is(i+1, unknown) && strings.HasSuffix(c.at(i+1).word, "est")
	case t.is(number):
		return c.has(party) || !c.has(motion|back) || in.rower != unsaid
	case t.is(scenery):
		return among(t.word, "passenger passengers item items cargo") && c.before(i).is(with|carries) && !c.has(party|nobody|alone)
	case t.is(unknown):
		return standsForPassenger(c, i)
	default:
		return t.is(flawed|negation|or) || t.is(aboard) && !c.has(motion|with|boards)
	}
}

// standsForPassenger reports whether the unknown word at i is where a name would be.
func standsForPassenger(c *clause, i int) bool {
	word, before, next := c.tokens[i].word, c.before(i), c.at(c.skip(i, 1, unknown|filler))
	object := c.is(i-1, determiner) || c.term || c.tokens[i].glued()
	switch {
	case next.is(party|scenery|place|vessel|stepWord|rower) && !c.term && len(word) > 2, strings.HasSuffix(word, "ly"):
		return false
	case before.is(with | and | comma), before.is(number) && !c.has(party):
		return true
	case before.is(carries | boards):
		return !c.has(party) || object
	case before.is(goes): // row the dog across
		return pick(c.has(party), object && next.is(direction|to), object || next.is(direction|to|from))
	case before.is(party):
		return c.term && len(word) > 1 || c.only(party|unknown|scenery) && len(c.tokens) == 2 && !strings.HasSuffix(word, "s")
	}
	// It may be another name for the rower, if there is a passenger or he is alone.
	return next.is(and) || next.is(motion|back|across|arrow) && before.kind == 0 && !c.has(party|alone|nobody) && (i > 0 || !next.is(motion) || strings.HasSuffix(next.word, "s"))
}

func (in *interpreter) passenger(c *clause, i int, e *event) {
	t := &c.tokens[i]
	load, _ := in.members(t)
	switch others := c.has(party | number); {
	case t.is(number) && !in.byNumber:
		e.ofLast = t.n
	case (t.is(rower) || in.byNumber && c.term && c.has(arrow) || load.has(in.rower) && c.has(rower)) && len(load) == 1 && e.load.has(load[0].group):
		return // said twice
	case t.is(all) && !others && !c.has(pronoun) && t.word != "both":
		load, e.loose = tallyOf(in.everyone), true
	case t.is(pronoun) && !others && in.mentioned != nil:
		load, e.loose = in.mentioned, true
	case (t.is(pronoun|all) || t.is(rower) && in.rower == unsaid) && !others:
		e.ofLast = everyMember
	}
	e.load = append(e.load, load...)
	e.named = e.named || slices.ContainsFunc(load, func(s share) bool { return s.group != in.rower })
	if last := len(e.parts) - 1; !c.term && e.bare() && (load != nil || t.is(nobody|alone)) {
		if last >= 0 && (t.glued() && c.is(i-1, party) || c.before(i).is(and)) {
			e.parts[last].load = slices.Concat(e.parts[last].load, load)
		} else {
			e.parts = append(e.parts, part{load, c.before(i).is(comma)})
		}
	}
}

// course reads where a crossing comes from and goes to. Of two bare places, it
// goes from the first to the second.
func (in *interpreter) course(c *clause, e *event) {
	bound := false // the last place came after "to"
	for i, t := range c.tokens {
		before := c.at(c.skip(i-1, -1, padding|back))
		switch {
		case !t.is(place), before.is(at):
		case t.n == opposite:
			e.says |= across
		case before.is(from), before.is(leftArrow) && e.to != unsaid:
			e.from, e.says = t.n, e.says&^(before.kind&arrow)
		default:
			e.from, e.to, e.says = pick(e.to != unsaid && (e.to != t.n || !bound), e.to, e.from), t.n, e.says&^(before.kind&rightArrow)
			bound = before.is(to)
		}
	}
}

// merge joins the clauses that describe one crossing. Within a numbered step,
// a sentence may repeat the one before.
func (l *lexicon) merge(events []event, numbered bool) (done []event) {
	first, last, hasState, fresh := -1, -1, false, false
	for _, e := range events {
		e.what = pick(numbered && last >= 0 && e.mayBeAside(), aside, e.what)
		if hasState = hasState || e.what&(inTuple|onBank) != 0; e.what == inTuple && last >= 0 && done[last].load != nil && !numbered {
			last = -1
		}
		if fresh = fresh || e.link == afterStop; e.what == crossing && fresh && numbered && e.link != afterColon {
			e.link = afterStop // the first crossing of its sentence
		}
		if fresh = fresh && e.what != crossing; e.what == crossing && last >= 0 && l.continues(&done[last], &e, numbered && last == first) {
			done[last].join(&e)
			continue
		}
		if e.what == crossing {
			e.loose, first, last = e.loose || last >= 0 && numbered, pick(last < 0, len(done), first), len(done)
		}
		done = append(done, e)
	}
	if hasState {
		return l.besideState(done)
	}
	return done
}

// besideState keeps a mere "Move", an arrow or a side from being a crossing of its own.
func (l *lexicon) besideState(done []event) []event {
	for i, e := range done {
		if e.what == crossing && e.says&^(padding|scenery) == place && e.from == unsaid && l.rower == unsaid { // the boat's side
			done[i].what, done[i].boat = present, true
		}
	}
	return slices.DeleteFunc(done, func(e event) bool {
		return e.what == crossing && e.nameless() && !e.has(alone|nobody) && (l.rower == unsaid || !e.has(back|motion) && e.says&arrow != leftArrow)
	})
}

// A relation is how a clause stands to the crossing before it.
type relation int

const (
	another relation = iota
	same
	clashing
)

// continues reports whether e says more of the crossing before it. If the two
// clash, it makes e a fault.
func (l *lexicon) continues(last, e *event, numbered bool) bool {
	rel, decided := l.completes(last, e, numbered)
	if !decided {
		rel = l.restates(last, e, numbered)
	}
	if rel == clashing || rel == same && e.link == afterColon && last.directed() && turns(last, e) {
		e.what, e.err = unread, &mistake{message: "it can be read in two ways: as more of " + quoted(last.text) + ", or as another crossing", hint: hintRemarks}
	}
	return rel == same && e.what == crossing
}

// completes decides for a clause that is no whole crossing by itself.
func (l *lexicon) completes(last, e *event, numbered bool) (rel relation, decided bool) {
	verb, _, _ := strings.Cut(e.text, " ")
	modifies := e.nameless() && e.bare() // a direction, or "alone"
	switch {
	case e.link == afterThen:
		return pick(modifies && e.has(arrow) && !last.directed(), same, another), true
	case e.load != nil && (e.has(with) && !e.has(motion) || e.has(carries) && !last.named && e.link >= afterComma && strings.HasSuffix(verb, "ing")):
		twice := l.rower == unsaid && slices.ContainsFunc(e.load, func(s share) bool { return last.load.has(s.group) })
		return pick(last.empty() || twice, clashing, same), true
	case modifies && (e.link == afterStop && (!numbered || turns(last, e)) || e.link == afterComma && last.directed() && e.directed()):
		return another, true
	case modifies:
		return pick(e.link == afterAnd || e.empty() && last.named && (last.rowed || len(last.load) > 1), clashing, same), true
	case e.link == afterAnd && last.has(carries) && !last.directed() && !e.named && !e.empty():
		e.echo = e.has(back) // "takes the goat and returns"
		return pick(e.echo, another, same), true
	}
	// "The farmer, with the goat, crosses."
	return same, e.link >= afterComma && e.nameless() && last.named && !last.has(motion) && !last.directed() && len(last.parts) < 3
}

// restates decides for a clause that may say the same again, or tell of a bank.
func (l *lexicon) restates(last, e *event, numbered bool) relation {
	tied, open := e.link == afterColon, !last.named && !last.empty() && last.ofLast == 0
	switch {
	case e.bare() && e.counted && e.to != unsaid && !e.has(to|arrow) && !last.bare() && last.named && (tied || numbered): // (2M 1C left, 1M 2C right)
		e.what = onBank
	case open && last.bare() && l.rower == unsaid:
		return same
	case !tied && (!numbered || e.link == afterAnd || turns(last, e)):
	case l.sameCargo(l.count(last.load), l.count(e.load)) && (tied || !last.bare() || !e.bare()), open && (tied || last.load == nil), tied && !e.named && !e.empty():
		return same
	case e.bare() && e.counted && !e.directed():
		e.what, e.to = onBank, opposite
	case tied || e.bare() && !e.directed():
		return clashing
	}
	return another
}

// turns reports whether e plainly goes the other way from last.
func turns(last, e *event) bool {
	return e.has(back) && !last.has(back|leftArrow) && last.to == unsaid || last.says&(back|across) == back && e.says&(back|across) == across && e.link != afterColon ||
		(e.says|last.says)&arrow == arrow || e.to >= 0 && last.to >= 0 && e.to != last.to
}

func (e *event) join(other *event) {
	e.load = slices.Concat(e.load, slices.DeleteFunc(slices.Clone(other.load), func(s share) bool { return e.load.has(s.group) }))
	e.to, e.from = pick(other.to == unsaid, e.to, other.to), pick(other.from == unsaid, e.from, other.from)
	if !e.named && other.named {
		e.rowed, e.parts, e.whole = other.rowed || !e.bare(), other.parts, other.whole
	} else if !other.has(alone) {
		e.rowed = e.rowed || other.rowed && !other.bare()
	}
	e.says, e.named, e.ofLast = e.says|other.says, e.named || other.named, pick(e.load == nil, e.ofLast+other.ofLast, 0)
	e.doubtful, e.loose = e.doubtful && other.doubtful, e.loose || other.loose
}
