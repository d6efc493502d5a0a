package answer

// A clause is a stretch of a sentence with at most one verb, or one list of the cast.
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
	return c.at(c.skip(0, 1, filler|at)).is(place) && !c.has(motion|arrow|to|from|back|across) && c.count(place) == 1
}

// labelsBank reports whether the place at i is followed, in the same cell, by some of the cast.
func (ts tokens) labelsBank(i int) bool {
	next := ts.skip(i+1, 1, scenery|stays|colon)
	return ts.is(next, party) && (next > i+1 || ts[next].space < 2)
}

// A cutter cuts a line into clauses.
type cutter struct {
	clause // the one being made
	ts     tokens
	named  kind // what can stand for a passenger
	barred bool // the line has bars, so wide spaces part nothing
	done   []clause
}

func (l *lexicon) clauses(ts tokens) []clause {
	c := cutter{clause: clause{link: stop}, ts: ts, barred: ts.count(bar) > 1 && ts.says("| ‖ │"), named: someone | alone | ifElse(l.byNumber, number, 0)}
	for i := range ts {
		c.next(i)
	}
	c.cut(stop)
	return c.done
}

// cut ends the clause, and links the next to it. Of several marks in a row, the weakest link holds.
func (c *cutter) cut(link kind) {
	if c.only(0) {
		link = min(link, c.link)
	} else {
		c.done = append(c.done, c.clause)
	}
	c.clause = clause{link: link}
}

// next adds a token to the clause, or ends the clause at it.
func (c *cutter) next(i int) {
	switch ts, t := c.ts, c.ts[i]; {
	case t.is(colon|dash|opening) && c.only(place|scenery|at|stays) && c.count(place) == 1: // "left:" is "left has"
		c.add(token{kind: stays, start: t.start, end: t.end})
	case t.is(closing) && ts.is(i+1, arrow|motion|back|across) && !ts.is(i+2, opening|place) && c.only(c.named|comma|and): // (1, 2) cross
	case t.is(opening) && t.glued() && c.has(verb) && !c.has(c.named): // move(goat)
	case t.is(rightArrow) && ts.is(i+1, place) && ts.labelsBank(i+1) && (c.has(c.named) || c.link == tied): // → left has 2M
		c.cut(tied)
	case t.is(rightArrow) && c.has(motion) && ts.after(i).is(motion):
		c.cut(then)
	case t.is(colon) && ts.is(i-1, from|to): // from: left
	case t.is(colon | dash | bar | opening | closing), t.word == "+" && ts.is(i+1, tuple):
		c.cut(tied)
	case t.is(then) && t.word != ";" && ts.after(i).is(verb) && c.has(c.named) && !c.has(verb&^stays|ifElse(c.has(at), 0, direction)):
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

// startsClause reports whether token i starts a clause with no mark before it, and how the two are linked.
func (c *cutter) startsClause(i int) (link kind, starts bool) {
	ts, t, next, namesSomeone := c.ts, c.ts[i], c.ts.after(i), c.has(c.named)
	givesPurpose := t.is(to) && (next.is(verb|aboard|party|c.named&number) || ts.is(i+1, unknown) && len(next.word) > 2)
	switch {
	case t.is(notated) && c.has(notated):
		return then, true
	case t.is(notated), c.has(notated), c.startsColumn(i):
		return tied, !c.has(modal | negation)
	case t.is(place):
		labelsBank := (ts.labelsBank(i) || ts.is(ts.skip(i+1, 1, scenery), colon|opening|stays)) && !ts.before(i).is(to|from|at)
		return tied, labelsBank && (namesSomeone || c.has(unknown)) || c.isBank() && c.has(c.named|stays)
	case t.is(leaves | stays), givesPurpose:
		return comma, c.has(motion | back | across | arrow)
	case t.is(enclosed):
		return ifElse(c.has(enclosed), then, tied), namesSomeone
	case t.is(arrow): // ← C → CC
		return then, namesSomeone && c.has(arrow) && !next.is(place)
	case t.is(c.named): // CC → C ←, or A+D → 10
		return ifElse(t.is(number), tied, then), namesSomeone && ts.is(i-1, arrow) && !c.after(-1).is(arrow)
	}
	return comma, t.is(reason)
}

// startsColumn reports whether a wide space before token i parts two cells of a table.
func (c *cutter) startsColumn(i int) bool {
	ts, t := c.ts, c.ts[i]
	amongWalkers := t.isNumeral() && ts.at(i-1).isNumeral() && c.link != tied // short names have two spaces between them
	isWide := t.space > 1+oneIf(t.is(vessel) || amongWalkers) && !ts.is(i, vessel, bar) && !c.barred && !c.isBank() && !ts.is(i-1, comma|and)
	return isWide && (c.has(c.named|number|elapsed) || c.link == tied) && (t.space > 5 || !t.is(verb|unknown|filler|and))
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast.
func (c *cutter) continuesList(i int) bool {
	ts, named := c.ts, c.named|number|elapsed|ifElse(c.isBank(), vessel, 0)
	next := ts.skip(i+1, 1, filler|and|all)
	end := ts.skip(next, 1, named|filler|and)
	afterStranger := ts.is(i-1, unknown) && !c.has(verb) && ts.is(next, someone)                // Bob and the goat cross
	beforeStranger := ts.is(i-1, named) && ts.is(next, unknown) && !ts.is(next+1, filler|named) // take the goat and Bob
	followsDirection := c.after(-1).is(back|across|place|from|to) && !c.has(alone|nobody)       // left: M, C
	isOpenList := !c.has(verb|with) && (!ts.is(end, with) || !c.has(alone)) && (!c.has(direction) || followsDirection)
	switch {
	case ts.is(i, and) && (c.is(len(c.tokens)-1, comma) || afterStranger || beforeStranger):
		return true
	case ts.is(i, comma) && ts.is(next, arrow|(number&^c.named), closing): // (1, 2, '->'), but not the step in move(goat, 3)
		return ts.is(next, arrow)
	case !ts.is(i-1, named) || !ts.is(next, named) && !ts.is(next, unknown, party), ts.is(next, enclosed):
		return false
	case isOpenList:
		return true
	}
	ownVerb := ts.is(end, verb|modal) && (c.has(verb) || !c.after(-1).is(arrow)) || c.has(with) && (ts.is(end, with) || ts.is(end-1, alone))
	ownDirection := ts.is(end, direction) && !ts.is(end, verb) && c.has(direction) && !c.has(stays|leaves) && !ts.is(end, rightArrow, notated)
	return ts.is(end-1, and) || !ownVerb && !ownDirection && !ts.is(i-1, alone) && !ts.is(next, alone|nobody)
}
