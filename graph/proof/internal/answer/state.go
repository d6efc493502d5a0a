package answer

import (
	"slices"

	"rivercross/graph/puzzle"
)

// A picture has the count of each group at each place in turn, and then the boat's place. Any may be unsaid.
type picture []int

func pictureOf(s puzzle.State) picture { return append(picture(slices.Concat(s.At...)), s.Boat) }

func (l *lexicon) blank(boat int) picture {
	return append(slices.Repeat(picture{unsaid}, len(l.p.Places)*len(l.everyone)), boat)
}

func (l *lexicon) bank(p picture, at int) []int { return p[at*len(l.everyone):][:len(l.everyone)] }

// counted gives the place of the bank that is written i-th.
func (r *reading) counted(i int) int { return i ^ r.way(farCounted, 1+oneIf(len(r.p.Places) == 2)) }

// shown gives what m tells of the banks and the boat, taking a list with no label as the bank at a place.
func (r *reading) shown(m *mention, at int) picture {
	if m.what == state {
		return m.picture
	}
	boat := r.place(m.to)
	if m.has(labelled) {
		at, boat = max(0, boat), unsaid
	}
	p := r.blank(ifElse(boat == unsaid && m.has(vessel), at, boat))
	if !m.has(keyed) && (m.load != nil || m.what == list) {
		copy(r.bank(p, at), r.count(m.load))
	}
	for _, s := range ifElse(m.has(keyed), m.load, nil) {
		for place := range ifElse(r.singles && m.has(labelled), r.p.Places, nil) {
			r.bank(p, place)[s.group] = 0
		}
		r.bank(p, at)[s.group] = s.count
	}
	return p
}

// agrees reports whether a picture is true of a whole one. It may leave out the only rower.
func (l *lexicon) agrees(p, truth picture) bool {
	for i, n := range p {
		if n != unsaid && n != truth[i] && (n > 0 || i == len(p)-1 || i%len(l.everyone) != l.rower) {
			return false
		}
	}
	return true
}

// gatherStates makes states of the lists, such as "MMC | MCC *" or "M: 3" and "C: 1". Each grows until something is said again.
func (r *reading) gatherStates() {
	open, unlabelled := &mention{}, 0
	for i := range r.mentions {
		m := &r.mentions[i]
		isBank := m.what == list && (m.amount == 0 || m.link&stop != 0) || m.what == move && !m.has(motion|back|across|leftArrow|with|to|boards)
		if m.followed = m.what == state; !isBank {
			open = ifElse(m.what&(move|state) != 0, &mention{}, open)
			continue
		}
		isBeside := m.link&tied != 0 && m.link&(then|comma) == 0 && !m.has(arrow) || r.isWhole(slices.Concat(open.load, m.load))
		isNext := isBeside && m.line == open.line && unlabelled < len(r.p.Places) && !m.has(keyed|labelled)
		isLast := i+1 == len(r.mentions) || r.mentions[i+1].link&(stop|then) != 0
		isOver := unlabelled > 0 && !isNext && isLast && r.isWhole(m.load) && m.fields == nil && len(r.p.Places) == 2 // everyone is across
		p := r.shown(m, ifElse(isOver, 1-r.p.Boat.Start, r.counted(ifElse(isNext, unlabelled, 0))))
		if (isNext || m.has(keyed|labelled)) && slices.EqualFunc(open.picture, p, func(a, b int) bool { return a == unsaid || b == unsaid }) {
			for i := range p {
				open.picture[i] = max(open.picture[i], p[i])
			}
			open.load, m.what, m.says, unlabelled = slices.Concat(open.load, m.load), remark, 0, unlabelled+oneIf(isNext)
		} else {
			m.what, m.picture, m.followed = state, p, true
			open, unlabelled = m, oneIf(!m.has(labelled))
		}
	}
}

// see makes the crossing that leads to a state. If some leave without the boat, theirs is the one to object to.
func (r *reading) see(m *mention, startsLine bool) error {
	boat := m.picture[len(m.picture)-1]
	c := puzzle.Crossing{From: r.state.Boat, To: ifElse(boat == unsaid, r.state.Boat, boat), Load: r.count(nil)}
	for group, rest := range r.everyone {
		for place := range r.p.Places {
			rest -= max(0, r.bank(m.picture, place)[group])
		}
		for place, there := range r.state.At {
			n := r.bank(m.picture, place)[group]
			if n == unsaid { // all the rest are at the first such place
				n, rest = max(0, rest), 0
			}
			c.Load[group] = max(c.Load[group], n-there[group])
			c.From, c.To = ifElse(n < there[group], place, c.From), ifElse(n > there[group], place, c.To)
		}
	}
	next := pictureOf(r.state.After(c))
	next[len(next)-1] = ifElse(c.From == r.state.Boat && boat != c.From, c.To, boat)
	follows := slices.Min(next[:len(next)-1]) >= 0 && slices.EqualFunc(m.picture, next, func(said, n int) bool { return said == unsaid || said == n })
	switch {
	case c.To == c.From && follows: // nothing has moved
		r.started, r.chained = r.started || r.plan == nil, r.chained || r.plan != nil && !r.p.IsGoal(r.state)
		return nil
	case r.plan == nil && !r.started && (!follows || c.Load.Size() == 0 || c.Load.Size() > r.seats):
		return m.because("it is not the start, nor one crossing from it", "the start is "+r.n.Inline(r.p.Start()))
	case !follows:
		return m.because("it is not a state that one crossing leads to from the one before", "")
	case r.plan != nil && m.fields == nil && r.sources[0].fields != nil:
		return m.because("it is not written as the other states are", hintRemarks)
	case r.chained && startsLine && r.passages[m.step].says&(arrow|then) != 0:
		return m.because("it disagrees with the line before, which ends in another state", "supply what is missing")
	}
	m.guessed = m.guessed || boat == r.state.Boat && m != &r.mentions[len(r.mentions)-1] // a search lists siblings so
	c.To = ifElse(c.From == r.state.Boat && boat == c.From, boat, c.To)
	r.make(c, m)
	return nil
}
