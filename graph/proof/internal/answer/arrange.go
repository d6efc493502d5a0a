package answer

import (
	"cmp"
	"slices"
)

// arrange lays out the mentions of the steps from the first on: lists are parted, tuples
// read, banks side by side made a state, and the pieces of one crossing joined.
func (r *reading) arrange(first int) (ms []mention) {
	ms = make([]mention, 0, r.mentioned)
	for r.step = first; r.step < len(r.steps); r.step++ {
		for _, m := range r.steps[r.step].mentions {
			if m.step = r.step; m.what == inTuple {
				r.untuple(&m)
			} else if m.has(ordered) {
				m.load = r.inOrder(m.load)
			}
			if !m.has(keyed) || !r.addToRecord(ms, &m) {
				ms = r.appendParted(ms, m)
			}
		}
	}
	r.findStates(ms)
	last := &mention{step: unsaid}
	for i := range ms {
		m := &ms[i]
		switch r.step = m.step; {
		case m.what == unread && r.isNoise(m):
			m.what, m.stranger = remark, ""
		case m.what != crossing:
		case m.loose && r.either(m.has(reason) || last.step == m.step && r.numbered): // wolves hate greens
			m.what, m.guessed = ifElse(m.has(reason), remark, aside), true
		case r.continues(last, m):
			last.join(m)
		default:
			last = m
		}
	}
	r.step = 0
	return ms
}

// isNoise reports whether words that are not understood, and name nobody, are only how a program prints each step.
func (r *reading) isNoise(m *mention) bool {
	return r.unread > 2 && !m.has(party|alters|negation|aboard|with|leaves|alone) && r.way(noise, 2) == 1
}

// addToRecord adds "C: 1" to "M: 3", or "goat: left" to "wolf: left", until a key is repeated.
func (r *reading) addToRecord(ms []mention, m *mention) bool {
	var same *mention
	for i := max(r.record, len(ms)-reach); i < len(ms) && m.load != nil; i++ {
		if k := &ms[i]; k.has(keyed) && k.load.has(m.load[0].group) && (r.singles || k.to == m.to) {
			r.record = len(ms)
			return false
		} else if k.has(keyed) && k.what == m.what && k.to == m.to {
			same = k
		}
	}
	if same == nil {
		return false
	}
	same.load = slices.Concat(same.load, m.load)
	same.whole = r.isWhole(same)
	return true
}

// appendParted cuts a bare list into crossings. Its ways are nowhere and at its commas, in the usual order, and then at its spaces too.
func (r *reading) appendParted(ms []mention, m mention) []mention {
	const atSpaces, ways = 2, 3
	if m.what != crossing || m.loose || len(m.parts) < 2 || r.way(cut, ways) == oneIf(r.oneList) {
		return append(ms, m)
	}
	for i, p := range m.parts {
		if i == 0 || p.is(comma) || r.way(cut, ways) == atSpaces && !m.has(comma) {
			ms = append(ms, mention{excerpt: m.excerpt, what: crossing, link: ifElse(i == 0, m.link, then), step: m.step, from: unsaid, to: unsaid})
		}
		last := &ms[len(ms)-1]
		last.load, last.says = append(last.load, p.load...), m.says&number|ifElse(p.load == nil, nobody, 0)
		last.rowed, last.named, last.stranger = p.load == nil, p.load != nil, m.stranger
		last.whole = len(last.load) < reach && r.isWhole(last)
	}
	last := &ms[len(ms)-1]
	last.from, last.to, last.says = m.from, m.to, last.says|m.says&(back|arrow|vessel)
	return ms
}

// continues reports whether m says more of the crossing before it.
func (r *reading) continues(last, m *mention) bool {
	sameLoad := m.ofLast == 0 && (!m.named || slices.Equal(r.cargo(last.load), r.cargo(m.load)))
	lacksLoad := !last.named && !last.has(alone|nobody) && last.ofLast == 0
	switch {
	case last.onlyBoards(): // picks up the goat, and rows over
		m.guessed = m.guessed || r.rower == unsaid && !m.named
		return sameLoad
	case m.step != last.step, m.link < and, m.link == and && last.loose, turns(last, m), last.named && (m.has(nobody) || m.has(alone) && m.link != tied):
		return false
	case m.nameless() && m.bare(): // a direction, or "alone"
		m.guessed = m.guessed || last.fields != nil && last.to != unsaid && m.to != unsaid // (0,2,L) -> goal
		return m.link != and
	case m.has(with) && !m.has(motion) && !last.has(with):
		m.guessed = m.guessed || !lacksLoad
		return !last.has(alone | nobody)
	case lacksLoad && m.mayBeLoadOf(last):
		if m.link == tied || last.bare() { // but "go back, goat again" may be two crossings
			return true
		}
	case !sameLoad, last.bare() && m.bare(), m.link != tied && !r.numbered && (m.named || !m.has(pronoun) && last.directed()):
		return false
	}
	m.guessed = m.guessed || m.link != tied
	return r.either(m.link == tied || m.named || !last.named || !last.directed()) // it may be last in other words
}

// mayBeLoadOf reports whether m is a bare list that suits last, as in "L->R: MC".
func (m *mention) mayBeLoadOf(last *mention) bool {
	return m.bare() && !m.whole && (last.nameless() || m.link == tied && !last.bare() && len(m.load) == 1)
}

// turns reports whether m plainly goes the other way from last.
func turns(last, m *mention) bool {
	comesBack := m.has(back) && last.directed() && !last.has(back|leftArrow)
	goesAgain := last.says&(back|across) == back && m.says&(back|across) == across
	return comesBack || goesAgain || m.from >= 0 && m.from == last.to || (m.says|last.says)&arrow == arrow
}

// join takes in what other says of the same crossing.
func (m *mention) join(other *mention) {
	m.load = slices.Concat(m.load, slices.DeleteFunc(slices.Clone(other.load), func(s share) bool { return m.load.has(s.group) }))
	if other.from != unsaid || other.to != unsaid && (other.to != m.to || !m.has(to) && !other.has(to)) { // goat, left, right
		m.from, m.to = ifElse(other.from == unsaid && !m.onlyBoards(), ifElse(m.to == unsaid, m.from, m.to), other.from), other.to
	}
	if !m.named && other.named {
		m.named, m.rowed, m.fields = true, other.rowed || !m.bare(), other.fields
	}
	m.says, m.guessed, m.stranger = m.says|other.says, m.guessed || other.guessed, cmp.Or(m.stranger, other.stranger)
	other.what, other.link, other.says, other.stranger, other.guessed = remark, tied, 0, "", false
}
