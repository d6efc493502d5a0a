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
	sight      // load is all who are at a place or, if keyed, all of those groups
	present    // load is among those at a place
	leftBehind // load has not gone on with the boat
	carried    // load was aboard
	aside      // something unknown is said of load, who must not have been left behind
	remembered // fields has part of the memory, as the notation writes it
	figure     // amount is a time, or a number of crossings
)

// An event is one thing that a plan says.
type event struct {
	what what
	link link
	says kind // the kinds of its words
	text string
	line int

	load     tally
	parts    []part // of a bare list, which may be several crossings
	ofLast   int    // the number in "one of them returns"
	from, to int
	fields   []string
	amount   puzzle.Amount
	err      *mistake

	named    bool   // someone is named, apart from the only rower
	rowed    bool   // the only rower goes too, though he may not be named
	whole    bool   // it names all the cast
	sure     bool   // it is plainly a step, whatever stands round it
	filled   bool   // some of it was supplied from the words before
	guessed  bool   // it may mean something else
	stranger string // an unknown word that was passed over
}

type part struct {
	load       tally
	afterComma bool
}

func isCrossing(e event) bool { return e.what == crossing }
func isUnread(e event) bool   { return e.what == unread }

func (e *event) has(k kind) bool { return e.says&k != 0 }
func (e *event) bare() bool      { return !e.has(motion | with | boards) }
func (e *event) directed() bool {
	return e.has(back|across|arrow) || e.to != unsaid || e.from != unsaid
}
func (e *event) empty() bool    { return e.has(alone|nobody) && !e.named }
func (e *event) nameless() bool { return e.load == nil && e.ofLast == 0 }

func (e *event) because(message, hint string) *mistake {
	return &mistake{line: e.line, text: e.text, message: message, hint: hint}
}

func (e event) refused(message, hint string) event {
	e.what, e.err = unread, e.because(message, hint)
	return e
}

func (e event) sight(place int, load tally, says kind) event {
	e.what, e.to, e.load, e.says = sight, place, load, says
	return e
}

const hintRemarks = "write out each crossing, with all who are aboard; start a remark with #"

// An interpreter turns the clauses of a line into events.
type interpreter struct {
	*lexicon
	text      string
	line      int
	events    []event
	mentioned tally // what "it" or "them" would be
	supposed  bool  // the sentence has had an "if"
}

func (in *interpreter) sentence(ts tokens) {
	in.supposed = false
	for _, c := range in.clauses(ts) {
		in.supposed = in.supposed && !strings.HasSuffix(in.text[:c.tokens[0].start], " so ") || c.says("if unless alternatively")
		e := event{link: c.link, line: in.line, from: unsaid, to: unsaid, text: in.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]}
		if c = in.withoutFigures(c, e); c.only(comma | and | enclosed | vessel) {
			continue
		}
		if e.what, e.says = remark, c.kinds; c.has(unknown) {
			e.stranger = c.tokens[c.index(unknown)].text
		}
		in.interpret(&c, &e)
		in.events = append(in.events, e)
	}
}

// interpret settles what a clause is.
func (in *interpreter) interpret(c *clause, e *event) {
	switch {
	case c.has(state):
		in.state(c, e)
	case in.isIdle(c):
		e.guessed, e.stranger = c.has(motion|back|across) && !c.has(negation) && (c.has(someone) || c.has(carries) && c.has(back|across)) || c.opens(to) && c.has(party), ""
		if c.opens(to) {
			in.mentioned = c.at(c.index(party)).load
		}
	case c.has(retracts | repeats):
		in.refuse(c, c.index(retracts|repeats), e)
	case c.isBank() && c.has(someone|alone|stays|dash|number|vessel):
		in.bank(c, e)
	case c.has(reason), c.has(stays|leaves|harmless) && !c.has(motion), c.has(at) && c.has(place) && !c.has(motion|boards|arrow|to|back):
		in.statement(c, e)
	case c.has(motion | boards | back | across | arrow | party | flawed | alone), c.has(someone|with) && !c.has(unknown),
		in.byNumber && c.only(number|comma|and|dash|place|to|enclosed|vessel) && c.has(number), c.has(place) && c.only(place|scenery|to|from|enclosed):
		in.crossing(c, e)
	default:
		e.guessed = c.has(number | aboard)
		if i := c.index(unknown); len(c.tokens) <= 3 && len(c.at(i).word) > 3 && in.meant(c.at(i).word) != "" {
			in.refuse(c, i, e)
		} else if c.only(negation|or|aboard) || c.says("again") {
			in.refuse(c, 0, e)
		}
	}
}

// refuse says that token i matters and is not understood.
func (in *interpreter) refuse(c *clause, i int, e *event) {
	switch t := &c.tokens[i]; {
	case t.flaw != nil:
		*e = e.refused(t.flaw.message, t.flaw.hint)
	case t.is(unknown):
		*e = e.refused(quoted(t.text)+" is not in the cast", in.castHint(t.text))
	default:
		*e = e.refused(quoted(in.text[t.start:t.end])+" may change the plan, and is not understood", hintRemarks)
	}
	e.sure = (c.has(motion|someone) || c.is(i, unknown)) && !c.has(stays|modal|reason)
	e.whole = c.count(party|flawed) >= max(2, len(in.p.Cast)-one(in.rower != unsaid))
}

// isIdle reports whether a clause only gives a reason or a purpose, or supposes.
func (in *interpreter) isIdle(c *clause) bool {
	switch {
	case c.has(aboard) && c.has(someone) && !c.has(negation), c.only(or | negation):
		return false
	case c.has(motion) && c.has(stays) && (c.tokens[:c.index(stays)].kinds()&^padding == unknown || !c.has(someone|direction|alone|number|all|vessel)):
		return true // the trick is to take the goat
	case in.supposed, c.opens(to) && c.link != tied && c.link != afterStop && !c.after(c.index(to)).is(place|scenery|number):
		return true
	case c.has(modal):
		return c.has(reason|harmless|negation) || c.index(modal) > c.index(motion|boards)
	case c.has(retracts):
		return c.has(negation) && c.has(stays)
	}
	return c.has(harmless) && !c.has(motion|leaves|place) || c.has(reason) && !c.has(party|flawed) || c.has(all) && c.has(stays) && !c.has(party|place) || c.has(stays) && c.has(across) && !c.has(motion)
}

// withoutFigures takes the times and the counts of crossings out of a clause.
func (in *interpreter) withoutFigures(c clause, e event) clause {
	afterLoad := slices.ContainsFunc(in.events[max(0, len(in.events)-8):], func(e event) bool { return e.what == crossing && e.load != nil })
	lone := c.only(number|total) && c.count(number) == 1 && c.link == tied && (afterLoad || !in.byNumber)
	if !lone && !c.has(elapsed|trips) {
		return c
	}
	rest := clause{link: c.link, kinds: c.kinds & enclosed}
	for i, t := range c.tokens {
		switch {
		case !t.is(elapsed|trips) && (!lone || !t.is(number)):
			rest.add(t)
		case in.byNumber && t.is(elapsed) && (i < c.index(motion|arrow) || c.is(i+1, and, party)) && !c.has(at) && (!c.has(party) || c.is(i+1, and|comma)):
			if t.load, t.flaw = in.member(in.p.Cast[0], t); t.flaw == nil { // 1 min and 2 min cross
				t.kind = party
			}
			rest.add(t)
		case !c.has(compares|modal|negation) && !in.supposed:
			e.what, e.amount, e.says = figure, t.amount, c.kinds&^trips|t.kind
			in.events = append(in.events, e)
		}
	}
	moves := rest.has(direction|repeats|retracts) || rest.has(goes) && rest.has(someone|number)
	if !moves && (!rest.has(party|number) || rest.has(carries|stays) && rest.count(party) < 2) { // "which takes"
		return clause{}
	}
	return rest
}

func (in *interpreter) state(c *clause, e *event) {
	switch t := &c.tokens[c.index(state)]; {
	case c.has(modal | negation):
		in.refuse(c, c.index(state), e)
	case t.is(written):
		for place, there := range t.state.At {
			in.events = append(in.events, e.sight(place, tallyOf(there), written))
		}
		in.events = append(in.events, e.sight(t.state.Boat, nil, written|vessel|keyed))
		if len(in.p.Memories) > 0 && !in.n.Templated() && t.fields != nil {
			e.what, e.fields = remembered, t.fields
		}
		e.says = 0
	case t.is(located):
		*e = e.sight(t.n, t.load, t.kind|keyed)
	case t.is(memory):
		e.what, e.fields = remembered, t.fields
	default:
		e.what, e.fields = inTuple, t.fields
	}
}

func (in *interpreter) bank(c *clause, e *event) {
	var load tally
	for i := range c.tokens {
		t := &c.tokens[i]
		some, err := in.members(t)
		if err != nil || t.is(negation) || t.is(unknown) && c.before(i).is(comma|and|stays) && len(t.word) > 3 && !c.has(party) {
			e.guessed = true
			return
		}
		if load = append(load, some...); t.is(all) && !c.has(party) {
			load = tallyOf(in.everyone)
		}
	}
	*e = e.sight(c.after(-1).n, load, c.kinds&(vessel|ordered))
}

// statement takes a clause that says where some of the cast are.
func (in *interpreter) statement(c *clause, e *event) {
	joined := c.has(motion) || !c.has(place) && (c.has(aboard) || c.opens(vessel) || c.says("holding keeping"))
	for i, t := range c.tokens {
		isRower := t.is(rower) || t.load.has(in.rower)
		unsettles := t.is(negation) && c.has(leaves) || isRower && t.is(party) && c.says("without stays waits remains") // "not leaving the goat", "the farmer stays"
		switch {
		case unsettles && c.count(party) == 1, t.is(flawed|pronoun) && joined:
			in.refuse(c, i, e)
			return
		case c.has(negation):
		case (isRower || t.is(vessel)) && c.before(i).is(with|at):
			joined = joined || !c.has(place)
		case t.is(party) && (c.has(place) || joined || !isRower):
			e.load = append(e.load, t.load...)
		case t.is(place) && !joined && e.load != nil:
			in.events, e.load = append(in.events, in.placed(*e, t.n)), nil
		}
	}
	if e.load != nil && joined {
		e.what = carried
	} else if e.load != nil && (c.says("behind without") || c.says("leaving") && c.link != afterAnd) {
		e.what = leftBehind
	}
}

// placed says that e's load is at a place. If it counts every group, that is all who are there.
func (l *lexicon) placed(e event, place int) event {
	if e.what, e.to = present, place; len(e.load) == len(l.everyone) && e.has(counted) {
		e.what = sight
	}
	return e
}
