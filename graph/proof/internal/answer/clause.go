package answer

// A clause is a stretch of a sentence with at most one verb.
type clause struct {
	tokens
	kinds kind // all that it has
	link  kind // to the one before: stop, then, and, comma or tied, from the weakest up
}

func (c *clause) has(k kind) bool  { return c.kinds&k != 0 }
func (c *clause) only(k kind) bool { return c.kinds&^(k|filler) == 0 }
func (c *clause) add(t token)      { c.tokens, c.kinds = append(c.tokens, t), c.kinds|t.kind }

// isBank reports whether c is like "left bank: 2M and the boat".
func (c *clause) isBank() bool {
	return c.after(-1).is(place) && !c.has(motion|arrow|to|from|back|across) && c.count(place) == 1
}

// A cutter cuts a line into clauses.
type cutter struct {
	clause // the one being made
	ts     tokens
	named  kind // what can stand for a passenger
	barred bool // it has bars, so wide spaces part nothing
	nested bool // it has several pairs of brackets
	done   []clause
}

func (l *lexicon) clauses(ts tokens) []clause {
	c := cutter{ts: ts, barred: ts.has(bar), nested: ts.count(opening) > 1, named: someone | alone | ifElse(l.byNumber, number, 0)}
	for i := 0; i < len(ts); i++ {
		if end, ok := c.term(i); ok {
			c.addTerm(i, end)
			i = end
		} else {
			c.next(i)
		}
	}
	c.cut(stop)
	return c.done
}

// term finds the closing bracket of move(goat), or of an item of [[1,2],[1]]. Their commas part no crossings, unlike a remark's.
func (c *cutter) term(start int) (end int, ok bool) {
	ts := c.ts
	if !ts.is(start, opening) {
		return 0, false
	}
	end = ts.skip(start+1, 1, ^(opening | closing))
	if !ts.is(end, closing) || ts[start:end].has(state|elapsed|stays|bar|enclosed) || ts.is(start+1, place, colon) {
		return 0, false
	}
	square := ts[start].word != "("
	hasFunctor := ts.is(start-1, motion|boards|leaves|unknown|back|across) && (ts[start].glued() || square && !c.has(c.named))
	opensClause := c.only(arrow) && (c.link != tied || len(c.done) == 0 || !c.done[len(c.done)-1].has(c.named|motion))
	return end, hasFunctor || c.isBank() && !c.has(c.named) || opensClause && (c.nested || !square)
}

// addTerm adds what two brackets enclose. That ends the clause, unless its direction or its verb follows.
func (c *cutter) addTerm(start, end int) {
	ts := c.ts
	for _, t := range ts[start+1 : end] {
		if !t.is(comma | colon | dash) {
			c.add(t)
		}
	}
	if c.only(0) && (ts.is(start-1, comma|bar) || ts.is(end+1, comma|bar)) { // an empty item
		c.add(token{kind: nobody, start: ts[start].start, end: ts[end].end})
	}
	c.kinds |= enclosed
	if !ts.is(end+1, direction|verb) || c.has(direction) || ts.is(end+2, opening) {
		c.cut(ifElse(ts.is(end+1, colon|bar), tied, then))
	}
}

// cut ends the clause, and links the next to it. Of several marks in a row, the weakest link holds.
func (c *cutter) cut(link kind) {
	if c.only(enclosed) {
		link = min(link, c.link)
	} else {
		c.done = append(c.done, c.clause)
	}
	c.clause = clause{link: link}
}

// next adds a token to the clause, or ends the clause at it.
func (c *cutter) next(i int) {
	switch ts, t := c.ts, c.ts[i]; {
	case t.is(colon|dash) && c.only(place|scenery|at) && c.count(place) == 1: // "left:" is "left has"
		c.add(token{kind: stays, start: t.start, end: t.end})
	case t.is(colon | dash | bar | opening | closing), t.word == "/" && !c.isBank(),
		t.is(rightArrow) && c.gives(i):
		c.cut(tied)
	case t.is(rightArrow) && c.only(0) && c.has(filler) && ts.is(i+1, place, colon): // State -> Left: MC
	case t.is(rightArrow) && c.has(motion) && ts.after(i).is(motion): // Take the goat -> Return
		c.cut(then)
	case t.is(then) && t.word != ";" && ts.after(i).is(verb) && c.has(c.named) && !c.has(verb&^stays|direction):
		// the farmer then returns
	case t.is(stop | then), t.is(comma|and) && !c.continuesList(i):
		c.cut(t.kind)
	default:
		if link, starts := c.startsClause(i); starts {
			c.cut(link)
		}
		c.add(t)
	}
}

// gives reports whether the arrow at i leads to what a crossing results in: a state, a time, or "left 3M 1C, right 2C".
func (c *cutter) gives(i int) bool {
	ts, next := c.ts, c.ts.skip(i+1, 1, filler|colon|opening)
	tellsBank := ts.is(next, place) && ts.is(ts.skip(next+1, 1, scenery|stays), party|nobody)
	afterCrossing := c.has(motion) && c.has(c.named) && !ts.is(i-1, place)
	return ts.is(next, state|elapsed) || tellsBank && afterCrossing && ts.skip(next, 1, ^(motion|back|arrow)) == len(ts)
}

// startsClause reports whether token i starts a clause with no mark before it, and how the two are linked.
func (c *cutter) startsClause(i int) (link kind, starts bool) {
	ts, t, next, namesSomeone := c.ts, c.ts[i], c.ts.after(i), c.has(c.named)
	givesPurpose := t.is(to) && (next.is(verb|aboard|party|c.named&number) || ts.is(i+1, unknown) && len(next.word) > 2)
	switch {
	case t.is(state), c.has(state), t.is(total) && c.has(elapsed), c.startsColumn(i):
		return tied, !c.has(modal | negation)
	case t.is(place):
		labelsBank := ts.is(ts.skip(i+1, 1, scenery), colon) && c.has(c.named|stays) && !c.before(len(c.tokens)).is(to|from|at)
		return tied, labelsBank || c.isBank() && namesSomeone
	case t.is(leaves | stays), givesPurpose:
		return comma, c.has(motion | back | across | arrow)
	case t.is(arrow | enclosed): // ← C → CC, or (1,1) (1,0)
		return then, namesSomeone && (t.is(party) || c.has(arrow) && !next.is(place))
	case t.is(c.named): // CC → C ←, or A+D → 10
		return ifElse(t.is(number), tied, then), namesSomeone && ts.is(i-1, arrow) && !c.after(-1).is(arrow)
	}
	return comma, t.is(reason)
}

// startsColumn reports whether a wide space before token i parts two cells of a table.
func (c *cutter) startsColumn(i int) bool {
	ts, t, values := c.ts, c.ts[i], c.named|number|elapsed
	padding := 1 + oneIf(t.is(vessel) || ts.is(i-1, number, number) && c.link != tied)
	if t.space <= padding || c.barred || c.isBank() || ts.is(i-1, comma|and) {
		return false
	}
	return (c.has(values) || c.link == tied) && t.is(values|direction|vessel) || c.has(arrow) && t.is(place)
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast.
func (c *cutter) continuesList(i int) bool {
	ts, named := c.ts, c.named|number|elapsed|ifElse(c.isBank(), vessel, 0)
	next := ts.skip(i+1, 1, filler|and)
	end := ts.skip(next, 1, named|filler|and)
	afterStranger := ts.is(i-1, unknown) && !c.has(verb) && ts.is(next, someone)                // Bob and the goat cross
	beforeStranger := ts.is(i-1, named) && ts.is(next, unknown) && !ts.is(next+1, filler|named) // take the goat and Bob
	betweenNames := ts.is(i-1, named) && (ts.is(next, named) || ts.is(next, unknown, party))
	switch {
	case ts.is(i, and) && (c.is(len(c.tokens)-1, comma) || afterStranger || beforeStranger):
		return true
	case !betweenNames, ts.is(next, enclosed), c.barred && ts[i].space > 0 && ts.is(i, comma):
		return false
	case !c.has(verb) && (!c.has(direction) || c.after(-1).is(back|across|place|from|to) && !c.has(alone|nobody)):
		return true
	}
	ownVerb := ts.is(end, verb|modal) && (c.has(verb) || !c.after(-1).is(arrow))
	ownDirection := ts.is(end, direction) && c.has(direction) && !c.has(stays|leaves) && (!ts.is(end, rightArrow) || !c.gives(end))
	return ts.is(end-1, and) || !ownVerb && !ownDirection && !ts.is(i-1, alone) && !ts.is(next, alone)
}
