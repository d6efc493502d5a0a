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
	done   []clause
}

func (l *lexicon) clauses(ts tokens) []clause {
	c, nested := cutter{ts: ts, barred: ts.has(bar), named: someone | alone | pick(l.byNumber, number, 0)}, ts.count(opening) > 1
	for i := 0; i < len(ts); i++ {
		end := ts.skip(i+1, 1, pick(ts.is(i, opening), ^(opening|closing), 0))
		if !ts.is(i, opening) || !ts.is(end, closing) || !c.isTerm(i, end, nested) {
			c.next(i)
			continue
		}
		for _, t := range ts[i+1 : end] {
			if !t.is(comma | colon | dash) {
				c.add(t)
			}
		}
		if c.only(0) && (ts.is(i-1, comma|bar) || ts.is(end+1, comma|bar)) { // an empty item
			c.add(token{kind: nobody, start: ts[i].start, end: ts[end].end})
		}
		if c.kinds, i = c.kinds|enclosed, end; !ts.is(end+1, direction|verb) || c.has(direction) || ts.is(end+2, opening) {
			c.cut(pick(ts.is(end+1, colon|bar), tied, then))
		}
	}
	c.cut(stop)
	return c.done
}

// isTerm tells move(goat) and the items of [[1,2],[1]], whose commas part no crossings, from a remark in brackets.
func (c *cutter) isTerm(start, end int, nested bool) bool {
	inner, square := c.ts[start:end], c.ts[start].word != "("
	functor := c.ts.is(start-1, motion|boards|leaves|unknown|back|across) && (c.ts[start].glued() || square && !c.has(c.named))
	first := c.only(arrow) && (c.link != tied || len(c.done) == 0 || !c.done[len(c.done)-1].has(c.named|motion))
	return !inner.has(state|elapsed|stays|bar|enclosed) && (functor || c.isBank() && !c.has(c.named) || first && (nested || !square))
}

func (c *cutter) cut(next kind) {
	if !c.only(enclosed) {
		c.done = append(c.done, c.clause)
	}
	c.clause = clause{link: pick(c.only(enclosed), min(next, c.link), next)}
}

// next adds a token to the clause, or ends the clause at it.
func (c *cutter) next(i int) {
	switch ts, t := c.ts, c.ts[i]; {
	case t.is(colon|dash) && c.only(place|scenery|at) && c.count(place) == 1:
		c.add(token{kind: stays, start: t.start, end: t.end})
	case t.is(colon | dash | bar | opening | closing), t.word == "/" && !c.isBank(), t.is(rightArrow) && ts.is(ts.skip(i+1, 1, filler|colon|opening), state|elapsed):
		c.cut(tied)
	case t.is(then) && t.word != ";" && ts.after(i).is(verb) && c.has(c.named) && !c.has(verb&^stays|direction): // the farmer then returns
	case t.is(stop | then), t.is(comma|and) && !c.continuesList(i):
		c.cut(t.kind)
	default:
		if link, starts := c.startsClause(i); starts {
			c.cut(link)
		}
		c.add(t)
	}
}

func (c *cutter) startsClause(i int) (kind, bool) {
	ts, t, next, full, values := c.ts, c.ts[i], c.ts.after(i), c.has(c.named), c.named|number|elapsed
	apart := t.space > 1+one(t.is(vessel) || ts.is(i-1, number, number) && c.link != tied) && !c.barred && !c.isBank() && !ts.is(i-1, comma|and)
	switch {
	case t.is(state), c.has(state), t.is(total) && c.has(elapsed), apart && ((c.has(values) || c.link == tied) && t.is(values|direction|vessel) || c.has(arrow) && t.is(place)):
		return tied, !c.has(modal | negation)
	case t.is(place): // that labels a bank
		return tied, c.isBank() && full || ts.is(ts.skip(i+1, 1, scenery), colon) && c.has(c.named|stays) && !c.before(len(c.tokens)).is(to|from|at)
	case t.is(leaves|stays) || t.is(to) && (next.is(verb|aboard|party|c.named&number) || ts.is(i+1, unknown) && len(next.word) > 2): // or a purpose
		return comma, c.has(motion | back | across | arrow)
	case t.is(arrow | enclosed): // ← C → CC, or (1,1) (1,0)
		return then, full && (t.is(party) || c.has(arrow) && !next.is(place))
	case t.is(c.named): // CC → C ←, or A+D → 10
		return pick(t.is(number), tied, then), full && ts.is(i-1, arrow) && !c.after(-1).is(arrow)
	}
	return comma, t.is(reason)
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast. An unknown word may be in one.
func (c *cutter) continuesList(i int) bool {
	ts, named := c.ts, c.named|number|elapsed|pick(c.isBank(), vessel, 0)
	next := ts.skip(i+1, 1, filler|and)
	end := ts.skip(next, 1, named|filler|and)
	switch {
	case ts.is(i, and) && (c.is(len(c.tokens)-1, comma) || ts.is(i-1, unknown) && !c.has(verb) && ts.is(next, someone) || ts.is(i-1, named) && ts.is(next, unknown) && !ts.is(next+1, filler|named)):
		return true
	case !ts.is(i-1, named) || !ts.is(next, named) && !ts.is(next, unknown, party), ts.is(next, enclosed), c.barred && ts[i].space > 0 && ts.is(i, comma):
		return false
	case !c.has(verb) && (!c.has(direction) || c.after(-1).is(back|across|place|from|to) && !c.has(alone|nobody)):
		return true
	}
	newSubject := ts.is(end, verb|modal) && (c.has(verb) || !c.after(-1).is(arrow)) || ts.is(end, direction) && c.has(direction) && !c.has(stays|leaves)
	return ts.is(end-1, and) || !newSubject && !ts.is(i-1, alone) && !ts.is(next, alone)
}
