package answer

import (
	"slices"
	"strings"
)

// A link says how a clause follows the one before.
type link int

const (
	afterStop link = iota
	afterThen      // or a semicolon
	afterAnd
	afterComma
	afterColon // or a dash, a bracket or a bar: it may say the same again
)

// A clause is a stretch of a sentence with at most one verb.
type clause struct {
	tokens
	kinds kind // all that it has
	link  link
	term  bool // an item of a program's list, so its commas part no crossings
}

func (c *clause) has(k kind) bool { return c.kinds&k != 0 }

// only reports whether c has nothing but these kinds, and padding.
func (c *clause) only(k kind) bool { return c.kinds&^(k|padding) == 0 }

// opens reports whether c starts with this kind, after any padding.
func (c *clause) opens(k kind) bool { return c.after(-1).is(k) }

func (c *clause) add(t token) { c.tokens, c.kinds = append(c.tokens, t), c.kinds|t.kind }

// isBank reports whether c is like "left bank: 2M and the boat".
func (c *clause) isBank() bool {
	return c.opens(place) && !c.has(motion|arrow|to|from|back|across) && c.count(place) == 1
}

func sentences(ts tokens) (all []tokens) {
	for len(ts) > 0 {
		end := pick(ts.index(stop) < 0, len(ts), ts.index(stop))
		if end > 0 {
			all = append(all, ts[:end])
		}
		ts = ts[min(end+1, len(ts)):]
	}
	return all
}

// A cutter cuts a sentence into clauses.
type cutter struct {
	clause // the one being made
	ts     tokens
	named  kind // what can stand for a passenger
	done   []clause
}

func (l *lexicon) clauses(ts tokens) []clause {
	c := cutter{ts: ts, named: someone | alone | pick(l.byNumber, number, 0)}
	listed := ts.count(opening) > 1
	for i := 0; i < len(ts); i++ {
		end := i
		if ts.is(i, opening) {
			end += 1 + ts[i+1:].index(opening|closing)
		}
		if ts.is(end, closing) && end > i && c.isTerm(i, end, listed) {
			c.addTerm(i, end)
			i = end
		} else {
			c.next(i)
		}
	}
	c.cut(afterStop)
	return c.done
}

// isTerm tells move(goat) and the items of [[1,2],[1]] from a remark in brackets.
func (c *cutter) isTerm(start, end int, listed bool) bool {
	square := c.ts[start].word != "("
	functor := c.ts.is(start-1, motion|boards|leaves|unknown|back|across) && (c.ts[start].glued() || square && !c.has(c.named))
	first := c.only(arrow) && (c.link != afterColon || len(c.done) == 0 || !c.done[len(c.done)-1].has(c.named|motion))
	return c.ts[start:end].kinds()&(state|elapsed|stays) == 0 && c.ts[start:end].count(motion) < 2 && (functor || c.isBank() && !c.has(c.named) || first && (listed || !square))
}

func (c *cutter) addTerm(start, end int) {
	for _, t := range c.ts[start+1 : end] {
		if !t.is(comma | colon | dash) {
			c.add(t)
		}
	}
	if c.term = true; c.only(0) && (c.ts.is(start-1, comma) || c.ts.is(start+1, closing, comma)) { // an empty item
		c.add(token{kind: nobody, start: c.ts[start].start, end: c.ts[start+1].end})
	}
	c.cut(pick(c.ts.is(end+1, colon), afterColon, afterThen))
}

func (c *cutter) cut(next link) {
	if !c.only(0) {
		c.done = append(c.done, c.clause)
	} else if c.link < next {
		next = c.link
	}
	c.clause = clause{link: next}
}

func (c *cutter) next(i int) {
	t, next := c.ts[i], c.ts.after(i)
	switch {
	case t.is(colon) && c.only(place|scenery|at|vessel) && c.count(place|vessel) == 1, t.is(dash) && (c.isBank() || t.glued() && next.is(number)):
		c.add(token{kind: pick(t.is(colon), stays, dash), start: t.start, end: t.end})
	case t.is(colon | dash | bar | opening | closing), t.is(rightArrow) && c.ts.is(c.ts.skip(i+1, 1, filler|colon|opening), state|elapsed):
		c.cut(afterColon)
	case t.is(then) && t.word != ";" && next.is(verb) && c.has(c.named) && !c.has(verb&^stays|direction): // the farmer then returns
	case t.is(then):
		c.cut(afterThen)
	case t.is(comma|and) && !c.continuesList(i):
		c.cut(pick(t.is(comma), afterComma, afterAnd))
	case t.is(state) && !c.has(modal|negation) && (!c.isBank() || c.has(c.named)):
		c.cut(afterColon)
		c.add(t)
		c.cut(afterColon)
	default:
		if link, ok := c.startsClause(i); ok {
			c.cut(link)
		}
		c.add(t)
	}
}

func (c *cutter) startsClause(i int) (link, bool) {
	t, next, last := c.ts[i], c.ts.after(i), c.at(len(c.tokens)-1)
	switch {
	case t.is(place|vessel) && c.ts.is(c.ts.skip(i+1, 1, scenery), colon) && c.has(c.named|stays) && !c.before(len(c.tokens)).is(to|from|arrow|at), t.is(place) && c.isBank() && c.has(c.named|tuple):
		return afterColon, true
	case t.is(to): // a purpose
		return afterComma, c.has(motion|back) && (next.is(verb|aboard) || c.ts.is(i+1, unknown) && len(next.word) > 2 || t.word == "for" && !next.is(place))
	case t.is(party) && t.fields != nil:
		return afterThen, c.has(party)
	case t.is(motion): // MOVE-2C MOVE-1C
		return afterThen, c.has(motion) && c.has(c.named) && t.text != t.word && t.space > 0
	case t.is(leaves | stays):
		return afterComma, c.has(motion | back | across | arrow)
	case t.is(total):
		return afterColon, c.ts.is(i+1, colon) && c.has(elapsed)
	case t.is(arrow): // ← C → CC
		return afterThen, c.has(c.named) && c.has(arrow) && !next.is(place)
	case t.is(rower) && next.is(motion|boards) && c.has(verb) && c.has(party):
		return afterComma, true
	case t.is(c.named): // CC → C ←, or A+D → 10
		return pick(t.is(number) && (c.has(party) || i == len(c.ts)-1), afterColon, afterThen), c.has(c.named) && last.is(arrow) && !c.opens(arrow)
	}
	return afterComma, t.is(reason)
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast.
func (c *cutter) continuesList(i int) bool {
	ts, named := c.ts, c.named|number|pick(c.isBank(), vessel, 0)
	next := ts.skip(i+1, 1, padding|and)
	// An unknown word in a list must be seen for what it is.
	stranger := ts.is(i, and) && (ts.is(i-1, unknown) && !c.has(verb) && ts.is(next, someone) || ts.is(i-1, named) && ts.is(next, unknown) && !ts.is(next+1, padding|named))
	switch {
	case stranger:
		return true
	case !ts.is(i-1, named|elapsed) || !ts.is(next, named|elapsed) && !ts.is(next, unknown, party), among(ts[i].word, "but while whilst"), ts.is(next, vessel, at|stays|colon):
		return false
	case !c.has(verb) && (!c.has(direction) || c.opens(direction|from|to) && !c.has(alone|nobody)):
		return true
	}
	end := ts.skip(next, 1, named|padding|and|elapsed)
	newSubject := ts.is(end, verb|modal) || ts.is(end, colon) && !ts.is(end+1, number|elapsed) || ts.is(end, direction) && c.has(direction) && !c.has(stays|leaves)
	return ts.is(end-1, and) || !newSubject && !ts.is(i-1, alone) && !ts.is(next, alone)
}

// An interpreter turns the clauses of a line into events.
type interpreter struct {
	*lexicon
	text      string
	events    []event
	mentioned tally // what "it" or "them" would be
	supposed  bool  // the sentence has had an "if"
	listing   bool  // the last clause said who is where
}

func (in *interpreter) sentence(ts tokens) {
	in.supposed, in.listing = false, false
	for _, c := range in.clauses(ts) {
		concludes := strings.HasSuffix(in.text[:c.tokens[0].start], " so ")
		in.supposed = in.supposed && !concludes || c.says("if unless alternatively")
		in.interpret(in.withoutQuantities(&c))
	}
}

func (in *interpreter) emit(c *clause, e event) {
	e.link, e.text = c.link, in.text[c.tokens[0].start:c.tokens[len(c.tokens)-1].end]
	if at := c.index(unknown); at >= 0 && (e.what == crossing || !c.has(reason|harmless|negation) && !in.supposed) {
		e.stranger = c.tokens[at].text
	}
	in.serial++
	e.says = pick(e.what == remark, c.kinds, e.says)
	e.serial = in.serial
	in.events = append(in.events, e)
}

const hintRemarks = "write out each crossing, with all who are aboard; start a remark with #"

// refuse says that t matters and is not understood.
func (in *interpreter) refuse(c *clause, t *token) {
	err := &mistake{message: quoted(in.text[t.start:t.end]) + " may change the plan, and is not understood", hint: hintRemarks}
	if t.is(unknown) {
		err = &mistake{message: quoted(t.text) + " is not in the cast", hint: in.castHint(t.text)}
	}
	sure := (c.has(motion|someone) || t.is(unknown)) && !c.has(stays|modal|reason)
	in.emit(c, event{what: unread, err: pick(t.flaw != nil, t.flaw, err), sure: sure, says: c.kinds, whole: c.count(party|flawed) >= max(2, len(in.p.Cast)-one(in.rower != unsaid))})
}

func (in *interpreter) interpret(c *clause) {
	listing := in.listing && (c.link == afterAnd || c.link == afterComma)
	in.listing = false
	switch {
	case c.only(comma | and):
	case c.has(state) && !c.isBank():
		in.state(c)
	case c.says("join joins joining") && !c.has(motion|rower|vessel|pronoun|flawed) && c.at(len(c.tokens)-1).is(party) && c.count(aboard) == 1:
		in.emit(c, event{what: aside, load: c.parties(), doubtful: true})
	case in.isIdle(c) && c.opens(to) && c.has(party) && !c.has(harmless|stays|from):
		in.mentioned = c.parties()
		in.emit(c, event{what: intention, load: in.mentioned})
	case in.isIdle(c):
		in.emit(c, event{what: remark, doubtful: c.has(motion|back|across) && !c.has(negation) && (c.has(someone) || !c.has(reason|to) && !in.supposed)})
	case c.has(retracts | repeats):
		in.refuse(c, &c.tokens[c.index(retracts|repeats)])
	case c.isBank() && c.has(someone|alone|stays|dash|number|tuple|vessel):
		in.bank(c)
	case c.has(reason), c.has(stays|leaves|harmless) && !c.has(motion), !c.has(motion|boards|arrow|to|back) && (listing || c.has(at) && c.has(place) || c.opens(vessel) && !c.has(someone)):
		in.statement(c)
	case c.has(motion|boards|back|across|arrow|party|flawed|alone) || c.has(someone|with) && !c.has(unknown) || in.byNumber && c.only(number|comma|and|dash|place|to) || c.has(place) && c.only(place|scenery|to|from):
		in.crossing(c)
	default:
		in.chatter(c)
	}
}

// isIdle reports whether a clause only gives a reason or a purpose, or supposes.
func (in *interpreter) isIdle(c *clause) bool {
	switch {
	case c.has(aboard) && c.has(someone) && !c.has(negation), c.only(or | negation):
		return false
	case c.has(motion) && c.has(stays) && (c.tokens[:c.index(stays)].kinds()&^padding == unknown || !c.has(someone|direction|alone|number|all|vessel)): // the trick is to take the goat
		return true
	case in.supposed, c.opens(to) && c.link != afterColon && !c.after(c.index(to)).is(place|scenery|number):
		return true
	case c.has(modal):
		return c.has(reason|harmless|negation) || !c.has(motion|boards)
	case c.has(retracts):
		return c.has(negation) && c.has(stays)
	}
	return c.has(harmless) && !c.has(motion|leaves|place) || c.has(reason) && !c.has(party|flawed) || c.has(all) && c.has(stays) && !c.has(party)
}

// withoutQuantities takes the times and the counts of crossings out of a clause.
func (in *interpreter) withoutQuantities(c *clause) *clause {
	followsCrossing := slices.ContainsFunc(in.events[max(0, len(in.events)-8):], func(e event) bool { return e.what == crossing && e.load != nil })
	lone := c.only(number|total) && c.count(number) == 1 && c.link == afterColon && (followsCrossing || !in.byNumber)
	if !lone && !c.has(elapsed|trips) {
		return c
	}
	rest := &clause{link: c.link, term: c.term}
	for i, t := range c.tokens {
		switch {
		case !t.is(elapsed | trips | pick(lone, number, 0)):
			rest.add(t)
		case in.byNumber && t.is(elapsed) && (i < c.index(motion|arrow) || c.is(i+1, and, party)) && !c.has(at) && (!c.has(party) || c.is(i+1, and|comma)): // 1 min and 2 min cross
			load, err := in.member(in.p.Cast[0], t)
			rest.add(token{kind: pick(err == nil, party, flawed), load: load, flaw: err, start: t.start, end: t.end})
		case !c.has(compares|modal|negation) && !in.supposed:
			in.emit(c, event{what: pick(t.is(trips), counting, timing), amount: t.amount, says: c.kinds})
		}
	}
	if !rest.has(direction|repeats|retracts|pick(rest.has(someone|number), goes, 0)) && (!rest.has(party|number) || rest.has(carries|stays) && rest.count(party) < 2) { // "which takes"
		return &clause{}
	}
	return rest
}

func (in *interpreter) state(c *clause) {
	t := &c.tokens[c.index(state)]
	if c.has(modal | negation) {
		in.refuse(c, t)
	} else {
		in.emit(c, event{what: inTuple, fields: t.fields, state: t.state, says: t.kind})
	}
}

func (in *interpreter) bank(c *clause) {
	e := event{what: onBank, to: c.after(-1).n, boat: c.has(vessel), says: c.kinds}
	for i := range c.tokens {
		t := &c.tokens[i]
		load, err := in.members(t)
		if err != nil && t.word != "0" || t.is(negation) || t.is(unknown) && c.before(i).is(comma|and|stays) && len(t.word) > 3 && !c.has(party) {
			in.emit(c, event{what: remark, doubtful: true})
			return
		}
		e.load = append(e.load, pick(t.is(all) && !c.has(party), tallyOf(in.everyone), load)...)
	}
	in.emit(c, e)
}

// chatter takes a clause that names nobody and has no motion.
func (in *interpreter) chatter(c *clause) {
	for i, t := range c.tokens {
		misspelt := t.is(unknown) && len(c.tokens) <= 3 && len(t.word) > 3 && strings.HasPrefix(in.castHint(t.word), "did")
		if misspelt || t.is(negation|or|aboard) && c.only(negation|or|aboard) || t.word == "again" {
			in.refuse(c, &c.tokens[i])
			return
		}
	}
	in.emit(c, event{what: remark, doubtful: c.has(number | aboard)})
}

// statement takes a clause that says where some of the cast are.
func (in *interpreter) statement(c *clause) {
	var load tally
	joined := c.has(motion) || !c.has(place) && (c.has(aboard) || c.opens(vessel) || c.says("holding keeping"))
	in.listing = true
	for i, t := range c.tokens {
		switch {
		case c.count(party) == 1 && (t.is(negation) && c.has(leaves) || t.load.has(in.rower) && c.says("without stays waits remains")):
			in.refuse(c, &c.tokens[i])
		case c.has(negation):
		case (t.is(rower|vessel) || t.load.has(in.rower)) && c.before(i).is(with|at):
			joined = joined || !c.has(place)
		case t.is(flawed|pronoun) && joined:
			in.refuse(c, &c.tokens[i])
		case t.is(party) && (c.has(place) || joined || len(t.load) > 1 || !t.load.has(in.rower)):
			load = append(load, t.load...)
		case t.is(place) && !joined && (load != nil || c.opens(vessel)):
			in.emit(c, event{what: present, says: c.kinds & leaves, to: t.n, load: load, boat: c.opens(vessel)})
			load = nil
		}
	}
	e := event{what: remark, load: load, sure: c.says("leaving behind without") && (c.link != afterAnd || !c.says("leaving"))}
	if load != nil && (joined || c.has(leaves) || e.sure) {
		e.what = pick(joined, carried, leftBehind)
	}
	in.emit(c, e)
}
