package answer

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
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
	present    // load is among those at a place or, if that is unsaid, was left behind
	aside      // load may have come along, and so must not have been left behind
	remembered // fields has part of the memory, as the notation writes it
	figure     // amount is a time, or a number of crossings
)

// An event is one thing that a plan says.
type event struct {
	excerpt
	what       what
	link, says kind // as its clause has them
	load       tally
	parts      tokens // of a bare list, which may be several crossings; each has a load, and the kind of what precedes it
	ofLast     int    // the number in "one of them returns", or unsaid for a "he" who is not known
	turn       string // the number in move(goat, 3)
	from, to   int
	fields     []string
	amount     puzzle.Amount
	err        error
	named      bool   // someone is named, apart from the only rower
	rowed      bool   // the only rower goes too, though he may not be named
	whole      bool   // it names all the cast
	loose      bool   // it may be no step at all
	guessed    bool   // it may mean something else
	stranger   string // an unknown word that was passed over
}

func (e *event) has(k kind) bool { return e.says&k != 0 }
func (e *event) nameless() bool  { return e.load == nil && e.ofLast == 0 }

// bare reports whether e has no verb, as "MC" and "goat across" have none.
func (e *event) bare() bool { return !e.has(motion | with | boards) }

// onlyTakes reports whether e is like "takes the goat", which may stop short of crossing.
func (e *event) onlyTakes() bool { return e.says&(motion|enclosed) == carries && !e.directed() }

func (e *event) directed() bool {
	return e.has(back|across|arrow) || e.to != unsaid || e.from != unsaid
}

func (e event) refused(message, hint string) event {
	e.what, e.err = unread, e.because(message, hint)
	return e
}

func (e event) sight(place int, load tally, says kind) event {
	e.what, e.to, e.load, e.says = sight, place, load, says
	return e
}

func some(events []event, w what) bool {
	return slices.ContainsFunc(events, func(e event) bool { return e.what&w != 0 })
}

// interpret turns the clauses among some tokens of a line into events.
func (s *scanner) interpret(line excerpt, ts tokens) (events []event) {
	const recent = 8
	for _, c := range s.clauses(ts) {
		text := line.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]
		e := event{excerpt: excerpt{line.line, text}, what: remark, link: c.link, from: unsaid, to: unsaid}
		events = append(events, s.cutFigures(&c, e, slices.ContainsFunc(events[max(0, len(events)-recent):], givesLoad))...)
		e.says, e.stranger = c.kinds, c.at(c.index(unknown)).text
		switch t := c.at(c.index(state)); {
		case c.only(comma | and | enclosed | vessel):
			continue
		case t.is(state) && c.has(modal|negation):
			s.refuse(&c, c.index(modal|negation), &e)
		case t.is(located):
			e = e.sight(t.n, t.load, t.kind|keyed)
		case t.is(tuple):
			e.what, e.fields, e.says = inTuple, t.fields, 0
		case t.is(written):
			for place := 0; t.state != nil && place < len(t.state.At); place++ {
				events = append(events, e.sight(place, tallyOf(t.state.At[place]), written|ifElse(place == t.state.Boat, vessel, 0)))
			}
			e.what, e.fields, e.says = ifElse(t.fields != nil, remembered, remark), t.fields, 0
		default:
			s.understand(&c, &e)
		}
		events = append(events, e)
	}
	return events
}

func givesLoad(e event) bool { return e.what == crossing && e.load != nil || e.what == unread }

// cutFigures takes the times and the counts of crossings out of a clause. A lone number after a load is one.
func (s *scanner) cutFigures(c *clause, e event, afterLoad bool) (figures []event) {
	kinds := elapsed | trips
	if c.only(number|total) && c.count(number) == 1 && c.link == tied && (afterLoad || !s.byNumber) {
		kinds |= number
	}
	if !c.has(kinds) {
		return nil
	}
	rest := clause{link: c.link, kinds: c.kinds & enclosed}
	for i, t := range c.tokens {
		switch {
		case !t.is(kinds):
			rest.add(t)
		case s.byNumber && t.is(elapsed) && i < c.index(motion|arrow) && !c.has(at) && (!c.has(party) || c.is(i+1, and) || c.is(i+1, comma, elapsed)):
			rest.add(s.member(s.p.Cast[0], t)) // 1 min and 2 min cross
		case !c.has(modal | negation):
			e.what, e.amount, e.says = figure, t.amount, c.kinds&^trips|t.kind
			figures = append(figures, e)
		}
	}
	moves := rest.has(direction|alters) || rest.has(goes) && rest.has(someone|number)
	isLoad := rest.has(party|number) && (!rest.has(carries|stays) || rest.count(party) > 1) // unlike "A takes 1 minute"
	*c = ifElse(moves || isLoad, rest, clause{})
	return figures
}

// understand settles what a clause without a state is.
func (s *scanner) understand(c *clause, e *event) {
	saysWhere := c.has(stays|leaves) && !c.has(motion) ||
		c.has(at) && (c.has(place) || c.says("other")) && !c.has(motion|boards|arrow|to|back)
	switch {
	case c.isCommentary():
		e.stranger = ""
		e.guessed = c.has(motion|back|across|ifElse(c.isPurpose(), party, 0)) && c.has(someone|direction|number) && !c.has(negation)
	case c.has(alters) && (!c.has(stays) || c.has(retracts) && !c.has(negation)), c.only(negation|aboard|number) && c.has(negation|aboard):
		s.refuse(c, c.index(alters|negation|aboard), e)
	case c.isBank() && c.has(someone|alone|stays|number|vessel) && !c.has(negation|all):
		if s.passengers(c, e); e.what != unread {
			*e = e.sight(c.after(-1).n, e.load, c.kinds&(vessel|ordered))
		}
	case c.has(reason), saysWhere:
		s.statement(c, e)
	case s.mayCross(c):
		s.crossing(c, e)
	case len(c.tokens) <= 3 && len(e.stranger) > 3 && s.meant(e.stranger) != "": // a misspelt name
		s.refuse(c, c.index(unknown), e)
	default:
		e.guessed = c.has(number|aboard) || c.says("again")
	}
}

// isPurpose reports whether c is like "to fetch the goat".
func (c *clause) isPurpose() bool {
	return c.is(0, to) && c.link == comma && !c.after(0).is(place|scenery)
}

// isCommentary reports whether c is about the plan, and no step of it.
func (c *clause) isCommentary() bool {
	// "The trick is to take the goat."
	talk := c.has(motion) && c.has(stays) && (c.tokens[:c.index(stays)].only(unknown) || !c.has(someone|direction|alone|number))
	// "He can't leave them", unlike "he must take the goat".
	supposes := c.has(modal) && (c.has(reason|stays|negation) || !c.has(motion|boards))
	// "No problem."
	denies := c.has(negation) && c.has(unknown) && !c.has(verb|direction|with|alters)
	explains := c.has(reason) && !c.has(party|flawed)
	return (talk || supposes || denies || explains || c.isPurpose()) && !c.has(aboard)
}

// statement takes a clause that says where some of the cast are.
func (s *scanner) statement(c *clause, e *event) {
	escort := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(rower|vessel) || t.load.has(s.rower) })
	cameAlong := c.has(motion) || !c.has(place) && (c.has(aboard) || c.after(-1).is(vessel) || c.before(escort).is(with|at))
	for _, t := range c.tokens {
		if !t.load.has(s.rower) {
			e.load = append(e.load, t.load...)
		}
	}
	switch {
	case c.count(party) == 1 && c.has(negation) && c.has(leaves), // not leaving the goat
		c.count(party) == 1 && e.load == nil && c.says("without stays waits remains"), // the farmer stays
		c.tokens[0].word == "without" && c.tokens[1:].has(leaves|vessel),              // without the torch
		cameAlong && c.has(flawed|pronoun):
		s.refuse(c, max(0, c.index(negation|party|flawed|pronoun)), e)
	case e.load == nil, c.has(negation), c.count(place) > 1:
	case cameAlong:
		e.what = aside
	case c.has(place): // if it counts every group, that is all who are there
		e.what, e.to = ifElse(len(e.load) == len(s.everyone) && !s.singles, sight, present), c.tokens[c.index(place)].n
	case !c.has(pronoun) && (c.says("behind without") || c.says("leaving") && c.link != and):
		e.what = present
	}
}

// refuse says that token i matters and is not understood.
func (s *scanner) refuse(c *clause, i int, e *event) {
	t, start := &c.tokens[i], c.tokens[0].start
	word := quoted(e.text[min(len(e.text), t.start-start):min(len(e.text), t.end-start)])
	if t.is(unknown) {
		*e = e.refused(word+" is not in the cast", cmp.Or(s.meant(t.text), hintRemarks))
	} else {
		*e = e.refused(cmp.Or(t.flaw, word+" may change the plan, and is not understood"), hintRemarks)
	}
	e.loose = !c.has(motion|party|flawed) && !t.is(unknown) || c.has(stays|modal|reason)
	e.whole = c.count(party|flawed) >= max(2, len(s.p.Cast)-oneIf(s.rower != unsaid))
}

// meant asks after the name of which word may be a misspelling.
func (l *lexicon) meant(word string) string {
	for _, e := range l.p.Cast[:min(len(l.p.Cast), reach)] {
		if len(suggest.Nearest(word, []string{e.Name})) > 0 {
			return "did you mean " + e.Name + "?"
		}
	}
	return ""
}
