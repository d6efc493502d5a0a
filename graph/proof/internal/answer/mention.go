package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
)

// A what is a sort of mention.
type what int

const (
	remark     what = 1 << iota
	unread          // words that matter, and are not understood
	crossing        // a load, a verb or a direction; a bare list may turn out to be a bank
	inTuple         // fields that are not yet a load or a state
	bank            // load is all who are at a place
	state           // banks are all the places, and the boat may be at one
	boatSide        // the boat is at a place
	present         // load is among those at a place or, if that is unsaid, was left behind
	aside           // load may have come along, and so must not have been left behind
	remembered      // fields has part of the memory, as the notation writes it
	figure          // amount is a time, or a number of crossings
)

// A mention is one thing that a plan says.
type mention struct {
	excerpt
	what       what
	link, says kind // as its clause has them
	load       tally
	banks      []puzzle.Party // one that is left out is nil
	parts      tokens         // of a bare list, which may be several crossings; each has a load, and the kind of what precedes it
	ofLast     int            // how many of the last load are aboard, as in "one of them returns"
	from, to   int
	fields     []string
	amount     puzzle.Amount
	err        error
	step       int    // of its run
	turn       int    // the crossing that it tells of, from 1
	followed   bool   // it is in the series that gives the plan
	named      bool   // someone is named, apart from the only rower
	rowed      bool   // the only rower goes too, though he may not be named
	whole      bool   // it names all the cast
	loose      bool   // it may be no step at all
	guessed    bool   // it may mean something else
	stranger   string // an unknown word that was passed over
}

func (m *mention) has(k kind) bool { return m.says&k != 0 }
func (m *mention) nameless() bool  { return m.load == nil && m.ofLast == 0 }

// bare reports whether m has no verb, as "MC" and "goat across" have none.
func (m *mention) bare() bool { return !m.has(motion | with | boards) }

func (m *mention) directed() bool {
	return m.has(back|across|arrow) || m.to != unsaid || m.from != unsaid
}

// onlyBoards reports whether m is like "picks up the goat", with no verb of crossing.
func (m *mention) onlyBoards() bool { return m.says&(boards|motion) == boards }

// onlyTakes reports whether m is like "takes the goat", which may stop short of crossing.
func (m *mention) onlyTakes() bool { return m.says&motion == carries && !m.directed() }

// isList reports whether m only lists some of the cast, perhaps with the boat's side or an arrow to the next list.
func (m *mention) isList() bool {
	saysWhere := m.loose && m.has(at) // the cabbage in his bag
	return m.what == bank || m.what == crossing && m.bare() && !saysWhere && (m.load != nil || m.has(nobody|alone)) && !m.has(back|across|leftArrow|to)
}

func (m *mention) refuse(message, hint string) { m.what, m.err = unread, m.because(message, hint) }

// interpret turns the clauses among some tokens of a line into mentions.
func (l *lexicon) interpret(line excerpt, ts tokens) (mentions []mention) {
	for _, c := range l.clauses(ts) {
		text := line.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]
		m := mention{excerpt: excerpt{line.line, text}, what: remark, link: c.link, from: unsaid, to: unsaid}
		mentions = append(mentions, l.cutFigures(&c, m)...)
		m.says, m.stranger = c.kinds, c.at(c.index(unknown)).text
		switch t := c.at(c.index(notated)); {
		case c.only(comma | and | vessel):
			continue
		case t.is(notated) && c.has(modal|negation):
			l.refuse(&c, c.index(modal|negation), &m)
		case t.is(located):
			m.what, m.to, m.load, m.says = ifElse(t.is(vessel), boatSide, bank), t.n, t.load, keyed
		case t.state != nil:
			m.what, m.to, m.fields, m.banks = state, t.state.Boat, t.fields, t.state.At
		case t.is(notated):
			m.what, m.fields = ifElse(t.is(tuple), inTuple, remembered), t.fields
		default:
			l.understand(&c, &m)
		}
		if i := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(party) && !t.load.has(l.rower) }); i >= 0 && !c.has(reason) {
			l.topic = c.tokens[i].load
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// cutFigures takes the times and the counts of crossings out of a clause.
func (l *lexicon) cutFigures(c *clause, m mention) (figures []mention) {
	if !c.has(elapsed | trips) {
		return nil
	}
	rest := clause{link: c.link}
	subjectEnd := ifElse(c.has(at|party) || c.says("gone"), 0, c.index(motion|arrow))
	isClaimed := !c.has(modal|negation) && !c.says("left remaining")
	for i, t := range c.tokens {
		switch {
		case !t.is(elapsed | trips):
			rest.add(t)
		case l.byNumber && t.is(elapsed) && t.end-t.start > len(t.text) && c.has(motion|arrow) && (c.is(i+1, and|comma, elapsed|party) || i < subjectEnd):
			rest.add(l.member(l.p.Cast[0], t)) // 1 min and 2 min cross
		case isClaimed:
			m.what, m.amount, m.says = figure, t.amount, c.kinds&^trips|t.kind
			figures = append(figures, m)
		}
	}
	moves := rest.has(back|across|arrow|to|alters) || rest.has(goes) && rest.has(someone|number|alone)
	isLoad := rest.has(party|number) && (!rest.has(carries|stays) || rest.count(party) > 1) // unlike "A takes 1 minute"
	*c = ifElse(moves || isLoad, rest, clause{})
	return figures
}

// understand settles what a clause without a state is.
func (l *lexicon) understand(c *clause, m *mention) {
	l.nameWalkers(c)
	saysWhere := c.has(stays|leaves) && !c.has(motion) || c.has(at) && c.has(place) && !c.has(motion|boards|arrow|to|back)
	switch {
	case c.isCommentary() && c.has(party) && !c.has(negation) && (c.has(motion|boards) || c.is(0, to)):
		l.crossing(c, m)
		m.loose, m.says = true, m.says|reason
	case c.isCommentary():
		m.stranger, m.guessed = "", (c.is(0, to) || c.has(motion|back|across) && c.has(someone|direction|number)) && !c.has(negation)
	case c.has(alters) && (!c.has(stays) || c.has(retracts) && !c.has(negation)), c.only(negation|aboard|number) && c.has(negation|aboard):
		l.refuse(c, c.index(alters|negation|aboard), m)
	case c.tokens[0].word == "without" && c.tokens[1:].has(leaves|vessel):
		l.refuse(c, 0, m)
	case c.isBank() && (c.has(someone|alone|number) || c.has(stays) && !c.has(unknown)) && !c.has(negation|all|leaves):
		if l.passengers(c, m); m.what != unread {
			m.what, m.to = bank, c.tokens[c.index(place)].n
		}
	case c.has(reason), saysWhere:
		l.statement(c, m)
	case l.mayCross(c):
		l.crossing(c, m)
	case c.isLoneNumber() && c.link == tied: // a time, or a count
		m.what, m.amount = figure, c.tokens[c.index(number)].amount
	case len(c.tokens) <= 3 && len(m.stranger) > 3 && l.meant(m.stranger) != nil: // a misspelt name
		l.refuse(c, c.index(unknown), m)
	default:
		m.guessed = c.has(aboard) || c.says("again") || c.has(number) && c.only(number) && c.link == comma
	}
}

// nameWalkers takes the numbers in a remark such as "with 1 leading" or "2 is on the far side" as walkers.
func (l *lexicon) nameWalkers(c *clause) {
	if !l.byNumber || c.has(motion) || !c.has(unknown|stays|leaves) || !c.has(place|with) && !c.says("by") {
		return
	}
	for i, t := range c.tokens {
		if walker := l.member(l.p.Cast[0], t); t.is(number) && t.isNumeral() && walker.load != nil {
			c.tokens[i], c.kinds = walker, c.kinds|party
		}
	}
}

func (c *clause) isLoneNumber() bool { return c.only(number) && c.count(number) == 1 }

// isCommentary reports whether c seems to be about the plan, and no step of it.
func (c *clause) isCommentary() bool {
	supposes := c.has(modal) && (c.has(reason|stays|negation) || !c.has(motion|boards)) // unlike "he must take the goat"
	explains := c.has(reason) && (!c.has(party|flawed) || c.has(motion))
	givesPurpose := c.is(0, to) && c.link == comma && !c.after(0).is(place|scenery)
	return (supposes || explains || givesPurpose) && !c.has(aboard)
}

// statement takes a clause that says where some of the cast are.
func (l *lexicon) statement(c *clause, m *mention) {
	escort := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(rower|vessel) || t.load.has(l.rower) })
	cameAlong := c.has(motion) || !c.has(place) && (c.has(aboard) || c.says("passenger cargo") || c.after(-1).is(vessel) || c.before(escort).is(with|at|stays))
	for _, t := range c.tokens {
		m.load = append(m.load, ifElse(t.load.has(l.rower) && !c.has(place), nil, t.load)...)
	}
	if c.only(all|stays|at|place|scenery|across) && c.has(all) {
		m.load = tallyOf(l.everyone)
	}
	switch {
	case c.count(party) == 1 && (c.has(negation) && c.has(leaves) || m.load == nil && c.says("without stays waits remains")),
		c.at(escort).is(vessel) && c.before(escort).is(at) && c.says("stay stays remain remains"),
		cameAlong && c.has(flawed|pronoun):
		l.refuse(c, max(0, c.index(negation|party|flawed|pronoun)), m)
	case m.load == nil, c.has(negation), c.count(place) > 1:
	case cameAlong:
		m.what = aside
	case c.has(place): // if it counts every group, that is all who are there
		m.what, m.to = ifElse(len(m.load) == len(l.everyone) && !l.singles, bank, present), c.tokens[c.index(place)].n
	case c.has(across) && !c.has(unknown|modal) && len(l.p.Places) == 2:
		m.what, m.to = present, far
	case !c.has(pronoun) && (c.says("behind without") && !c.says("having") || c.says("leaving") && c.link != and):
		m.what = present
	}
}

// refuse says that token i matters and is not understood.
func (l *lexicon) refuse(c *clause, i int, m *mention) {
	t, start := &c.tokens[i], c.tokens[0].start
	word := quoted(m.text[min(len(m.text), t.start-start):min(len(m.text), t.end-start)])
	if !t.is(unknown) {
		m.refuse(cmp.Or(t.flaw, word+" may change the plan, and is not understood"), hintRemarks)
	} else if e := l.meant(t.text); e != nil {
		m.refuse(word+" is not in the cast", "did you mean "+e.Name+"?")
	} else {
		m.refuse(word+" is not in the cast", hintRemarks)
	}
	m.loose = !c.has(motion|party|flawed) && !t.is(unknown) || c.has(stays|modal|reason)
}

// meant gives the entry whose name an unknown word may misspell, or nil. People get the first letter right.
func (l *lexicon) meant(word string) *puzzle.Entry {
	if word = strings.ToLower(word); kindOf(word) != unknown || l.names[word] != nil {
		return nil
	}
	for i, e := range l.p.Cast[:min(len(l.p.Cast), reach)] {
		if strings.EqualFold(word[:1], e.Name[:1]) && len(suggest.Nearest(word, []string{e.Name})) > 0 {
			return &l.p.Cast[i]
		}
	}
	return nil
}
