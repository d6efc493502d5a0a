package answer

import (
	"cmp"
	"slices"
	"strings"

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
	parts      tokens // of a bare list, which may be several crossings: each has its load, and the kind of what comes before it
	ofLast     int    // the number in "one of them returns"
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
func (e *event) bare() bool      { return !e.has(motion | with | boards) }
func (e *event) nameless() bool  { return e.load == nil && e.ofLast == 0 }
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
	for _, c := range s.clauses(ts) {
		e := event{excerpt: excerpt{line.line, line.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]}, what: remark, link: c.link, from: unsaid, to: unsaid}
		events = append(events, s.cutFigures(&c, e, some(events[max(0, len(events)-8):], crossing))...)
		e.says, e.stranger = c.kinds, c.at(c.index(unknown)).text
		switch t := c.at(c.index(state)); {
		case c.only(comma | and | enclosed | vessel):
			continue
		case t.is(state) && c.has(modal|negation):
			s.refuse(&c, c.index(modal|negation), &e)
		case t.is(located):
			e = e.sight(t.n, t.load, t.kind|keyed)
		case t.is(state):
			for place := 0; t.state != nil && place < len(t.state.At); place++ {
				events = append(events, e.sight(place, tallyOf(t.state.At[place]), written|pick(place == t.state.Boat, vessel, 0)))
			}
			e.what, e.fields, e.says = pick(t.is(tuple), inTuple, pick(t.fields != nil, remembered, remark)), t.fields, 0
		default:
			s.understand(&c, &e)
		}
		events = append(events, e)
	}
	return events
}

// cutFigures takes the times and the counts of crossings out of a clause. A lone number after a crossing is one.
func (s *scanner) cutFigures(c *clause, e event, afterCrossing bool) (figures []event) {
	kinds := elapsed | trips | pick(c.only(number|total) && c.count(number) == 1 && c.link == tied && (afterCrossing || !s.byNumber), number, 0)
	if !c.has(kinds) {
		return nil
	}
	rest := clause{link: c.link, kinds: c.kinds & enclosed}
	for i, t := range c.tokens {
		switch {
		case !t.is(kinds):
			rest.add(t)
		case s.byNumber && t.is(elapsed) && i < c.index(motion|arrow) && !c.has(at) && (!c.has(party) || c.is(i+1, and)): // 1 min and 2 min cross
			rest.add(s.member(s.p.Cast[0], t))
		case !c.has(modal | negation):
			e.what, e.amount, e.says = figure, t.amount, c.kinds&^trips|t.kind
			figures = append(figures, e)
		}
	}
	moves := rest.has(direction|alters) || rest.has(goes) && rest.has(someone|number)
	*c = pick(moves || rest.has(party|number) && (!rest.has(carries|stays) || rest.count(party) > 1), rest, clause{}) // but not "which takes"
	return figures
}

// understand settles what a clause without a state is.
func (s *scanner) understand(c *clause, e *event) {
	talk := c.has(motion) && c.has(stays) && (c.tokens[:c.index(stays)].only(unknown) || !c.has(someone|direction|alone|number)) // the trick is to take the goat
	purpose := c.is(0, to) && c.link == comma && !c.after(0).is(place|scenery)
	switch {
	case (talk || purpose || c.has(modal) && (c.has(reason|stays|negation) || !c.has(motion|boards)) || c.has(negation) && !c.has(verb|direction|with|alters) && c.has(unknown) || c.has(reason) && !c.has(party|flawed)) && !c.has(aboard):
		e.guessed, e.stranger = c.has(motion|back|across|pick(purpose, party, 0)) && c.has(someone|direction) && !c.has(negation), ""
	case c.has(alters) && (!c.has(stays) || c.has(retracts) && !c.has(negation)), c.only(negation|aboard|number) && c.has(negation|aboard):
		s.refuse(c, c.index(alters|negation|aboard), e)
	case c.isBank() && c.has(someone|alone|stays|number|vessel) && !c.has(negation|all):
		s.passengers(c, e)
		*e = pick(e.what == unread, *e, e.sight(c.after(-1).n, e.load, c.kinds&(vessel|ordered)))
	case c.has(reason), c.has(stays|leaves) && !c.has(motion), c.has(at) && c.has(place) && !c.has(motion|boards|arrow|to|back):
		s.statement(c, e)
	case c.has(motion | boards | back | across | arrow | party | flawed | alone), c.has(someone|with) && !c.has(unknown),
		s.byNumber && c.has(number) && c.only(number|comma|and|place|to|enclosed|vessel), c.has(place) && c.only(place|scenery|to|from|enclosed):
		s.crossing(c, e)
	case len(c.tokens) <= 3 && len(e.stranger) > 3 && s.meant(e.stranger) != "":
		s.refuse(c, c.index(unknown), e)
	default:
		e.guessed = c.has(number|aboard) || c.says("again")
	}
}

// statement takes a clause that says where some of the cast are.
func (s *scanner) statement(c *clause, e *event) {
	escort := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(rower|vessel) || t.load.has(s.rower) })
	joined := c.has(motion) || !c.has(place) && (c.has(aboard) || c.after(-1).is(vessel) || c.before(escort).is(with|at))
	for _, t := range c.tokens {
		e.load = append(e.load, pick(t.load.has(s.rower), nil, t.load)...)
	}
	switch {
	case c.count(party) == 1 && (c.has(negation) && c.has(leaves) || e.load == nil && c.says("without stays waits remains")), joined && c.has(flawed|pronoun),
		c.tokens[0].word == "without" && c.tokens[1:].has(leaves|vessel):
		s.refuse(c, max(0, c.index(negation|party|flawed|pronoun)), e) // "not leaving the goat", "the farmer stays", "without the torch"
	case e.load == nil, c.has(negation), c.count(place) > 1:
	case joined:
		e.what = aside
	case c.has(place): // if it counts every group, that is all who are there
		e.what, e.to = pick(len(e.load) == len(s.everyone) && !s.singles, sight, present), c.tokens[c.index(place)].n
	case !c.has(pronoun) && (c.says("behind without") || c.says("leaving") && c.link != and):
		e.what = present
	}
}

// refuse says that token i matters and is not understood.
func (s *scanner) refuse(c *clause, i int, e *event) {
	t, start := &c.tokens[i], c.tokens[0].start
	word := quoted(e.text[min(len(e.text), t.start-start):min(len(e.text), t.end-start)])
	why := cmp.Or(t.flaw, word+pick(t.is(unknown), " is not in the cast", " may change the plan, and is not understood"))
	*e = e.refused(why, cmp.Or(s.meant(pick(t.is(unknown), t.text, "")), hintRemarks))
	e.loose = !c.has(motion|party|flawed) && !t.is(unknown) || c.has(stays|modal|reason)
	e.whole = c.count(party|flawed) >= max(2, len(s.p.Cast)-one(s.rower != unsaid))
}

// meant asks after the name of which word may be a misspelling.
func (l *lexicon) meant(word string) string {
	at := slices.IndexFunc(l.p.Cast[:min(len(l.p.Cast), reach)], func(e puzzle.Entry) bool { return len(suggest.Nearest(word, []string{e.Name})) > 0 })
	return pick(at < 0 || word == "", "", "did you mean "+l.p.Cast[max(at, 0)].Name+"?")
}

// crossing takes a clause that may move someone.
func (s *scanner) crossing(c *clause, e *event) {
	e.what = crossing
	if s.passengers(c, e); e.what == unread {
		return
	}
	subject, moves := c.tokens[:max(0, c.index(motion|boards|with))], c.has(motion|back|across|arrow|to)
	unescorted := c.has(alone) && e.named && len(e.parts) < 3 // "send the goat back alone"
	s.carrySubject(subject, c, e)
	e.rowed = !unescorted && !subject.has(nobody) && (!e.named || !e.bare() && !subject.has(party) || subject.has(stays) && c.has(carries))
	e.loose = c.has(modal) || c.has(unknown) && (!c.has(motion|direction) || e.load == nil) && !c.has(aboard|alone|vessel|back)
	switch {
	case s.rower != unsaid && (c.says("send sends") && !c.has(with) && (unescorted || c.has(vessel)) || !subject.has(someone) && (unescorted && c.has(carries) || subject.has(vessel) && !e.named)):
		s.refuse(c, c.index(vessel|alone), e) // is the rower aboard?
	case c.has(boards) && !c.has(motion) && (!moves || c.has(vessel)) && e.named:
		e.what = boarding
	case c.has(boards) && !moves, c.has(all) && e.nameless(): // "and all go on their way"
		e.what, e.guessed = remark, c.has(all)
	}
}

// carrySubject gives "and returns" or "he takes a son" the subject of the crossing before. It notes any load that is a guess.
func (s *scanner) carrySubject(subject tokens, c *clause, e *event) {
	verb, first := c.at(len(subject)).word, subject.at(subject.index(party)).load
	if s.rower == unsaid && c.has(motion) && (subject.says("he she") || subject.only(0) && c.link&(stop|tied) == 0 && strings.HasSuffix(verb, "s") && verb != "cross") {
		e.load, e.named, e.guessed, e.ofLast = slices.Concat(s.subject, e.load), true, true, -one(s.subject == nil)
	} else if subject.has(party | number) {
		s.subject = pick(subject.count(party|number) == 1 && s.count(first).Size() == 1, first, nil)
	}
	e.guessed = e.guessed || c.has(aboard|pronoun) || c.count(motion) > 1 && c.count(party) > 1 || c.has(alone) && c.has(comma) || !e.named && !c.has(alone|nobody|vessel) && (c.has(carries) || e.bare() && c.link == and)
}

// passengers gathers those whom a clause names, and its places. Of two bare places, a crossing goes from the first to the second.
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
			e.ofLast, e.guessed = pick(c.has(enclosed), 0, t.n), true
		case t.is(place) && t.n == opposite:
			e.says |= across
		case t.is(place) && (before.is(from) || before.is(leftArrow) && e.to != unsaid):
			e.from, e.says = t.n, e.says&^(before.kind&arrow)
		case t.is(place) && !before.is(at):
			e.from, e.to, e.says = pick(e.to != unsaid && (e.to != t.n || !c.has(to)), e.to, e.from), t.n, e.says&^(before.kind&rightArrow)
		case t.load == nil && !t.is(nobody|alone), t.load.has(s.rower) && e.load.has(s.rower) && c.has(rower): // or said twice
		case last >= 0 && (t.glued() && c.is(i-1, party) || before.is(and)):
			e.load, e.parts[last].load = append(e.load, t.load...), append(e.parts[last].load, t.load...)
		default:
			if e.load = append(e.load, t.load...); e.bare() {
				e.parts = append(e.parts, token{kind: before.kind, load: slices.Clip(t.load)})
			}
		}
	}
	e.named = slices.ContainsFunc(e.load, func(one share) bool { return one.group != s.rower })
	e.whole = len(s.everyone) < reach && s.everyone.Size() > max(s.seats, 2) && slices.Equal(s.cargo(e.load), s.cargo(tallyOf(s.everyone))) && (len(e.parts) <= len(s.everyone) || !c.has(comma))
}

// isObstacle reports whether a word of a crossing or a bank matters and is not understood.
func (l *lexicon) isObstacle(c *clause, i int) bool {
	t, before, next := &c.tokens[i], c.before(i), c.at(c.skip(i, 1, unknown|filler))
	switch {
	case t.is(number | flawed): // but "one returns", or the number of a term's step
		return t.flaw != "" || l.byNumber && !isDigit(rune(t.word[0])) || !l.byNumber && (c.has(party) || !c.has(motion|back) || l.rower != unsaid) && (!c.has(enclosed) || i < len(c.tokens)-1)
	case among(t.word, "other another passenger passengers item items cargo"):
		return (before.is(motion|with) || before.kind == 0 && c.link == and) && !c.after(i).is(party|scenery|flawed|number|unknown|nobody|alone)
	case t.is(carries|with) && i == c.index(carries|with) && !before.is(stays): // whom?
		return !c.tokens[i:].has(party | flawed | number | unknown | vessel | nobody | alone | pronoun | pick(l.rower != unsaid, rower, 0))
	case !t.is(unknown):
		return t.is(negation) || t.is(aboard) && !c.has(motion|with|boards)
	case next.is(party|pick(before.is(number), 0, scenery|place|vessel|stepWord|rower)) && !c.has(enclosed) && len(t.word) > 2, strings.HasSuffix(t.word, "ly"): // an adjective or an adverb
		return false
	}
	// An unknown word stands where a name would. Before the verb it may be the rower's, if there is a passenger or he is alone.
	return before.is(with|and|comma) || next.is(and) || before.is(number|motion|boards) && !c.has(party) && (!before.is(goes) || next.is(direction|to|from)) ||
		c.has(enclosed) && before.is(party|motion) && len(t.word) > 1 || before.kind == 0 && next.is(verb|back|across|arrow) && !c.has(party|alone|nobody)
}
