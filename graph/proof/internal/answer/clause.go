package answer

// A link says how a clause follows the one before.
type link int

const (
	afterStop link = iota
	afterThen      // or a semicolon
	afterAnd
	afterComma
	tied // by a colon, a dash, a bracket or a bar: it may say the same again
)

// A clause is a stretch of a sentence with at most one verb.
type clause struct {
	tokens
	kinds kind // all that it has
	link  link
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
	for start, end := 0, 0; end <= len(ts); end++ {
		if end == len(ts) || ts[end].is(stop) {
			if end > start {
				all = append(all, ts[start:end])
			}
			start = end + 1
		}
	}
	return all
}

// A cutter cuts a sentence into clauses.
type cutter struct {
	clause // the one being made
	ts     tokens
	named  kind // what can stand for a passenger
	barred bool // it has bars, so wide spaces part nothing
	done   []clause
}

func (l *lexicon) clauses(ts tokens) []clause {
	c, listed := cutter{ts: ts, barred: ts.kinds()&bar != 0, named: someone | alone | number*kind(one(l.byNumber))}, ts.count(opening) > 1
	for i := 0; i < len(ts); i++ {
		end := ts.skip(i+1, 1, ^(opening | closing))
		if !ts.is(i, opening) || !ts.is(end, closing) || !c.isTerm(i, end, listed) {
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
		if c.kinds, i = c.kinds|enclosed, end; ts.is(end+1, colon|bar) {
			c.cut(tied)
		} else if !ts.is(end+1, direction|verb) || c.has(direction) || ts.is(end+2, opening) {
			c.cut(afterThen)
		}
	}
	c.cut(afterStop)
	return c.done
}

// isTerm tells move(goat) and the items of [[1,2],[1]], whose commas part no crossings, from a remark in brackets.
func (c *cutter) isTerm(start, end int, listed bool) bool {
	inner, square := c.ts[start:end], c.ts[start].word != "("
	functor := c.ts.is(start-1, motion|boards|leaves|unknown|back|across) && (c.ts[start].glued() || square && !c.has(c.named))
	first := c.only(arrow) && (c.link != tied || len(c.done) == 0 || !c.done[len(c.done)-1].has(c.named|motion))
	return inner.kinds()&(state|elapsed|stays|bar|enclosed) == 0 && inner.count(motion) < 2 && (functor || c.isBank() && !c.has(c.named) || first && (listed || !square))
}

func (c *cutter) cut(next link) {
	if !c.only(enclosed) {
		c.done = append(c.done, c.clause)
	} else {
		next = min(next, c.link)
	}
	c.clause = clause{link: next}
}

func (c *cutter) next(i int) {
	ts, t, next := c.ts, c.ts[i], c.ts.after(i)
	switch {
	case t.is(colon) && c.only(place|scenery|at) && c.count(place) == 1:
		t.kind = stays
	case t.is(dash) && (c.isBank() || t.glued() && next.is(number)):
	case t.is(colon | dash | bar | opening | closing), t.word == "/", t.is(rightArrow) && ts.is(ts.skip(i+1, 1, filler|colon|opening), state|elapsed):
		c.cut(tied)
		return
	case t.is(then) && t.word != ";" && next.is(verb) && c.has(c.named) && !c.has(verb&^stays|direction): // the farmer then returns
		return
	case t.is(then):
		c.cut(afterThen)
		return
	case t.is(comma) && ts.is(i-1, party, comma, and) && c.has(determiner) && c.has(comma) && !c.has(verb|direction): // the wolf, goat, and cabbage
	case t.is(and) && c.at(len(c.tokens)-1).is(comma): // and its "and"
	case t.is(comma|and) && !c.continuesList(i):
		c.cut(afterAnd + link(one(t.is(comma))))
		return
	case t.is(state) && !c.has(modal|negation):
		c.cut(tied)
		defer c.cut(tied)
	default:
		if link, starts := c.startsClause(i); starts {
			c.cut(link)
		}
	}
	c.add(t)
}

func (c *cutter) startsClause(i int) (link, bool) {
	ts, t, next, full := c.ts, c.ts[i], c.ts.after(i), c.has(c.named)
	switch {
	case c.startsColumn(i), t.is(total) && c.has(elapsed):
		return tied, true
	case t.is(place):
		sign, before := ts.skip(i+1, 1, scenery), c.before(len(c.tokens))
		labels := ts.is(sign, colon) && c.has(c.named|stays) && (!before.is(to|from|arrow|at) || before.is(arrow) && ts.is(sign+1, party|nobody))
		return tied, labels || c.isBank() && full
	case t.is(to): // a purpose
		return afterComma, c.has(motion|back) && (next.is(verb|aboard|party) || ts.is(i+1, unknown) && len(next.word) > 2 || t.word == "for" && !next.is(place))
	case t.is(motion): // MOVE-2C MOVE-1C
		return afterThen, c.has(motion) && full && t.text != t.word && t.space > 0
	case t.is(leaves | stays):
		return afterComma, c.has(motion | back | across | arrow)
	case t.is(arrow): // ← C → CC
		return afterThen, full && c.has(arrow) && !next.is(place)
	case t.is(enclosed) && c.has(party):
		return afterThen, true
	case t.is(c.named): // CC → C ←, or A+D → 10
		pointed := full && c.at(len(c.tokens)-1).is(arrow) && !c.opens(arrow)
		if t.is(number) && (c.has(party) || i == len(ts)-1) {
			return tied, pointed
		}
		return afterThen, pointed
	}
	return afterComma, t.is(reason)
}

// startsColumn reports whether a wide space parts token i from the values before it.
func (c *cutter) startsColumn(i int) bool {
	t, values := &c.ts[i], c.named|number|elapsed
	switch {
	case t.space < 2 || c.barred || c.isBank() || c.ts.is(i-1, comma|and):
		return false
	case t.space == 2 && (t.is(vessel) || t.is(number) && c.ts.is(i-1, number) && c.link != tied): // as short names are spaced
		return false
	case t.is(vessel) && t.space < c.ts.at(i+1).space: // the boat is at the nearer bank
		return false
	}
	return t.is(values|direction|vessel) && c.has(values) || c.has(arrow) && (t.is(place) || t.is(number) && c.link == tied)
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast.
func (c *cutter) continuesList(i int) bool {
	ts, named := c.ts, c.named|number|vessel*kind(one(c.isBank()))
	next := ts.skip(i+1, 1, padding|and)
	switch {
	case ts.is(i, and) && (ts.is(i-1, unknown) && !c.has(verb) && ts.is(next, someone) || ts.is(i-1, named) && ts.is(next, unknown) && !ts.is(next+1, padding|named)):
		return true // an unknown word in a list must be seen for what it is
	case !ts.is(i-1, named|elapsed) || !ts.is(next, named|elapsed) && !ts.is(next, unknown, party), among(ts[i].word, "but while whilst"), ts.is(next, enclosed):
		return false
	case !c.has(verb) && (!c.has(direction) || c.opens(back|across|place|from|to) && !c.has(alone|nobody)):
		return true
	}
	end := ts.skip(next, 1, named|padding|and|elapsed)
	newSubject := ts.is(end, verb|modal) && (c.has(verb) || !c.opens(arrow)) || ts.is(end, colon) && !ts.is(end+1, number|elapsed) || ts.is(end, direction) && c.has(direction) && !c.has(stays|leaves)
	return ts.is(end-1, and) || !newSubject && !ts.is(i-1, alone) && !ts.is(next, alone)
}
