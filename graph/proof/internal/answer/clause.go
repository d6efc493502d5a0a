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

// clauses cuts a sentence. Of several marks in a row, the weakest link holds.
func (l *lexicon) clauses(ts tokens) (done []clause) {
	c, barred := clause{tokens: make(tokens, 0, len(ts)), link: stop}, ts.count(bar) > 1 && ts.says("| ‖ │") // wide spaces then part nothing
	named := someone | alone | ifElse(l.byNumber, number, 0)                                                 // what can stand for a passenger
	for i, t := range ts {
		link, keep := c.cutAt(ts, i, named)
		if keep && !barred && c.endsColumn(ts, i, named) {
			link = tied
		}
		if link != 0 && c.only(0) {
			c = clause{tokens: c.tokens[:0], link: min(link, c.link)}
		} else if link != 0 {
			done, c = append(done, c), clause{tokens: c.tokens[len(c.tokens):], link: link}
		}
		if t.is(colon | dash | opening) { // "left:" is "left has"
			t.kind = stays
		}
		if keep {
			c.add(t)
		}
	}
	if !c.only(0) {
		done = append(done, c)
	}
	return done
}

// cutAt gives the link if c ends at token i, and says whether that token belongs to a clause.
func (c *clause) cutAt(ts tokens, i int, named kind) (link kind, keep bool) {
	switch t, next := &ts[i], ts.after(i); {
	case t.is(colon|dash|opening) && c.only(place|scenery|at|stays) && c.count(place) == 1:
		return 0, true
	case t.is(opening) && t.glued() && c.has(verb|back|across) && !c.has(named), t.is(colon) && ts.is(i-1, leaves|from|to), // move(goat), or from: left
		t.is(closing) && ts.is(i+1, arrow|motion|back|across) && !ts.is(i+2, opening|place) && c.only(named|comma|and),      // (1, 2) cross
		t.is(then) && t.word != ";" && next.is(verb) && c.has(named) && !c.has(verb&^stays|ifElse(c.has(at), 0, direction)): // he then returns
		return 0, false
	case t.is(colon | dash | bar | opening | closing), t.word == "+" && ts.is(i+1, tuple),
		t.is(rightArrow) && ts.labelsBank(i+1) && (c.has(named) || c.link == tied && !c.only(place)):
		return tied, false
	case t.is(stop | then), t.is(comma|and) && !c.continuesList(ts, i, named), t.is(rightArrow) && c.has(motion|across|back) && next.is(motion):
		return ifElse(t.is(rightArrow), then, t.kind), false
	case t.is(notated) || c.has(notated):
		return ifElse(t.is(notated) && c.has(notated), then, ifElse(c.has(modal|negation), 0, tied)), true
	}
	return c.linkBefore(ts, i, named), true
}

// linkBefore gives the link if token i starts a clause with no mark before it.
func (c *clause) linkBefore(ts tokens, i int, named kind) kind {
	t, next := &ts[i], ts.after(i)
	labelsBank := ts.labelsBank(i) || t.is(place) && ts.is(ts.skip(i+1, 1, scenery), colon|opening|stays) && !ts.is(i+1, opening, place)
	givesPurpose := t.is(to) && (next.is(verb|aboard|party|named&number) || ts.is(ts.skip(i+1, 1, filler), flawed, ^at) || ts.is(i+1, unknown))
	switch {
	case labelsBank && !ts.before(i).is(to|from|at) && c.has(named), t.is(place) && c.isBank() && c.has(named|stays):
		return tied
	case t.is(reason), t.is(with) && c.is(0, to) && c.has(party) && !c.has(stays|leaves|unknown), (t.is(leaves|stays) || givesPurpose) && c.has(motion|back|across|arrow):
		return comma
	case t.is(enclosed) && c.has(named):
		return ifElse(c.has(enclosed), then, tied)
	case c.has(named) && (t.is(arrow) && c.has(arrow) && !next.is(place) || t.is(named) && ts.is(i-1, arrow)): // ← C → CC, or A+D → 10
		return ifElse(t.is(number), tied, then)
	}
	return 0
}

// labelsBank reports whether i is a place that is followed, in the same cell, by some of the cast.
func (ts tokens) labelsBank(i int) bool {
	next := ts.skip(i+1, 1, scenery|stays|colon)
	return ts.is(i, place) && ts.is(next, party) && (next > i+1 || ts[next].space < 2)
}

// endsColumn reports whether a wide space before token i parts two cells of a table.
func (c *clause) endsColumn(ts tokens, i int, named kind) bool {
	t := &ts[i]
	amongWalkers := t.isNumeral() && ts.at(i-1).isNumeral() && c.link != tied // short names have two spaces between them
	isWide := t.space > 1+oneIf(amongWalkers) && !ts.is(i, vessel, bar) && !ts.is(i-1, comma|and)
	return isWide && c.has(named|number|elapsed|ifElse(c.link == tied, ^notated, 0)) && (t.space > 5 || !t.is(verb|unknown|filler|and))
}

// continuesList reports whether the comma or "and" at i stands inside one list of the cast.
func (c *clause) continuesList(ts tokens, i int, named kind) bool {
	item := named | number | elapsed | ifElse(c.isBank(), vessel, 0)
	next := ts.skip(i+1, 1, filler|and|all)
	end := ts.skip(next, 1, item|filler|and)
	switch {
	case ts.is(i, and) && (c.is(len(c.tokens)-1, comma) || ts.is(i-1, item) && ts.is(next, unknown) && !ts.is(next+1, filler)): // the goat and Bob
		return true
	case ts.is(i, comma) && ts.is(next, arrow|(number&^named), closing): // (1, 2, '->'), but not the step in move(goat, 3)
		return ts.is(next, arrow)
	case !ts.is(i-1, item) || !ts.is(next, item), ts.is(next, enclosed):
		return false
	case !c.has(verb|with) && (!ts.is(end, with) || !c.has(alone)) && (!c.has(direction) || !c.after(-1).is(arrow|item) && !c.has(alone|nobody)): // left: M, C
		return true
	}
	ownDirection := ts.is(end, direction) && !ts.is(end, verb) && c.has(direction) && !c.has(stays|leaves) && !ts.is(end, rightArrow, notated)
	ownVerb := ts.is(end, verb|modal) && (c.has(verb) || !c.after(-1).is(arrow)) || c.has(with) && (ts.is(end, with) || ts.is(end-1, alone))
	return ts.is(end-1, and) || !ownVerb && !ownDirection && !ts.is(i-1, alone) && !ts.is(next, alone|nobody)
}
