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
	remark  what = 1 << iota
	unread       // words that matter, and are not understood
	move         // a crossing, with a verb or a direction
	list         // some of the cast: a load or a bank
	state        // all that is told of the banks and the boat at one moment
	present      // load is among those at a place or, if that is unsaid, was left behind
	aside        // load may have come along, and so must not have been left behind
	figure       // amount is a time or a number of crossings, or else text is a memory
)

// A mention is one thing that a plan says.
type mention struct {
	excerpt
	what       what
	link, says kind // as its clause has them
	load       tally
	picture    picture  // of a state
	fields     []string // of a tuple
	from, to   int
	ofLast     int // how many of the last load are aboard, as in "one of them returns"
	amount     puzzle.Amount
	err        error
	step, turn int    // of its run, and the crossing that it tells of, from 1
	leads      bool   // it stands before that crossing, in its line
	followed   bool   // it gives a crossing
	rowed      bool   // the only rower is its subject, though he may not be named
	loose      bool   // its verb is unknown, so it may be no step at all
	guessed    bool   // it may mean something else
	stranger   string // an unknown word that was passed over
}

func (m *mention) has(k kind) bool             { return m.says&k != 0 }
func (m *mention) refuse(message, hint string) { m.what, m.err = unread, m.because(message, hint) }

// interpret turns the clauses of a passage into mentions.
func (l *lexicon) interpret(passage excerpt) (ms []mention) {
	clauses := l.clauses(l.tokenize(passage.text))
	ms = slices.Grow(ms, len(clauses))
	for _, c := range clauses {
		words := excerpt{passage.line, passage.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]}
		m := mention{excerpt: words, what: remark, link: c.link, says: c.kinds, from: unsaid, to: unsaid, stranger: c.at(c.index(unknown)).text}
		if !c.has(elapsed|trips) || c.has(heading|to|alters) || c.has(named) && !c.has(carries|stays) { // unlike "A takes 1 minute"
			l.understand(&c, &m)
		}
		m.guessed = m.guessed || c.tokens[0].word == "as" && c.has(named) && !c.has(stays|modal) // it may mean "while"
		ms = append(ms, m)
		for _, t := range c.tokens {
			if t.is(elapsed|trips) && !c.has(modal|negation) {
				ms = append(ms, mention{excerpt: words, what: figure, link: bar, says: c.kinds&^trips | t.kind, amount: t.amount})
			} else if t.is(party) && !t.load.has(l.rower) {
				l.topic = t.load
			}
		}
	}
	return ms
}

// understand settles what a clause is.
func (l *lexicon) understand(c *clause, m *mention) {
	first := &c.tokens[0]
	saysWhere := c.has(stays|leaves) && !c.has(motion) || c.has(at) && c.has(place) && !c.has(motion|boards|heading|to)
	switch {
	case c.has(notated) && c.has(modal|negation), c.only(negation|aboard|number) && !c.only(number):
		l.refuse(c, c.index(modal|negation|aboard), m)
	case c.has(written):
		m.what, m.picture = ifElse(first.picture != nil, state, figure), first.picture
	case c.isCommentary():
		m.stranger, m.guessed = "", c.has(to|motion|back|across) && c.has(someone|heading) && !c.has(negation)
	case c.has(retracts), c.has(repeats) && !c.has(stays):
		l.refuse(c, c.index(alters), m)
	case c.has(reason), saysWhere && !c.has(labelled):
		l.statement(c, m)
	case len(c.tokens) == 1 && first.isNumeral() && c.link&tied != 0 && c.link&(stop|comma) == 0: // a time, a count or a walker
		m.what, m.amount, m.load = ifElse(first.is(party), list, figure), first.amount, first.load
	case c.has(motion | boards | back | across | leftArrow | named | alone | nobody | tuple | labelled), c.has(someone|with) && !c.has(unknown):
		l.passengers(c, m)
	case c.has(place) && c.only(place|to|from|scenery|vessel) && c.link&then == 0: // where the boat is
		m.what, m.to, m.says = list, c.at(c.skip(len(c.tokens)-1, -1, ^place)).n, labelled|keyed|vessel
	case l.mayBeName(c, m):
		l.refuse(c, c.index(unknown), m)
	default:
		m.guessed = c.has(aboard) || c.says("again") || isLetter(m.text) && c.link == stop || c.has(number) && c.only(number) && (first.word != "0" || c.link != stop)
	}
}

// isCommentary reports whether c seems to be about the plan, and no step of it.
func (c *clause) isCommentary() bool {
	supposes := c.has(modal) && (c.has(stays|negation) || !c.has(motion|boards)) // unlike "he must take the goat"
	givesPurpose := c.is(0, to) && !c.has(place)
	return (supposes || givesPurpose || c.has(reason) && (c.has(motion|negation) || !c.has(named))) && !c.has(aboard)
}

// mayBeName reports whether a short remark may be a passenger who is misspelt, or not in the cast.
func (l *lexicon) mayBeName(c *clause, m *mention) bool {
	endsList := c.link == and && (c.is(0, number) || len(c.tokens) == 1)
	return c.has(unknown) && (endsList || c.link&stop == 0 && isLetter(m.text) || len(c.tokens) <= 3 && l.meant(m.stranger) != "")
}

// statement takes a clause that says where some of the cast are.
func (l *lexicon) statement(c *clause, m *mention) {
	escort := slices.IndexFunc(c.tokens, func(t token) bool { return t.is(rower|vessel) || t.load.has(l.rower) })
	cameAlong := !c.has(place) && (c.has(aboard) || c.says("passenger cargo") || c.before(escort).is(with|at|stays))
	for _, t := range c.tokens {
		m.load = append(m.load, ifElse(t.load.has(l.rower) && !c.has(place), nil, t.load)...)
	}
	if c.only(all|stays|at|place|scenery|across) && c.has(all) {
		m.load = tallyOf(l.everyone)
	}
	isAcross := c.says("across") && c.has(stays) && len(l.p.Places) == 2
	where := ifElse(c.has(place), c.at(c.index(place)).n, ifElse(isAcross, far, unsaid))
	switch staysPut := c.says("without stay stays wait waits remain remains"); {
	case (c.has(party) || len(c.tokens) == 1) && (c.has(negation) && c.has(leaves) || m.load == nil && staysPut), // not leaving the goat, or the farmer stays
		cameAlong && (staysPut && c.has(vessel) || c.has(flawed|pronoun)), c.tokens[0].word == "without" && c.tokens[1:].index(leaves|vessel) >= 0:
		l.refuse(c, max(0, c.index(negation|named|pronoun)), m)
	case m.load == nil, c.has(negation | pronoun):
	case cameAlong:
		m.what = aside
	case c.has(place) && len(m.load) == len(l.everyone): // it counts every group, so that is all who are there
		m.what, m.to, m.says = list, where, labelled
	case where != unsaid, c.says("behind without leaving"):
		m.what, m.to = present, where
	}
}

// refuse says that token i matters and is not understood.
func (l *lexicon) refuse(c *clause, i int, m *mention) {
	t := &c.tokens[i]
	why := quoted(l.text[t.start:t.end]) + ifElse(t.is(unknown), " is not in the cast", " may change the plan, and is not understood")
	m.refuse(cmp.Or(t.flaw, why), cmp.Or(l.meant(ifElse(t.is(unknown), t.text, "")), hintRemarks))
	m.loose = !c.has(motion|named) && !t.is(unknown) || c.has(stays|modal|reason)
}

// meant asks whether an unknown word misspells a name, if it may. People get the first letter right.
func (l *lexicon) meant(word string) string {
	i := slices.IndexFunc(l.p.Cast[:min(len(l.p.Cast), reach)], func(e puzzle.Entry) bool {
		return len(word) > 3 && strings.EqualFold(word[:1], e.Name[:1]) && len(suggest.Nearest(strings.ToLower(word), []string{e.Name})) > 0
	})
	return ifElse(i < 0, "", suggest.Question(l.p.Cast[max(0, i)].Name))
}
