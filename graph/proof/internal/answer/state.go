package answer

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
)

// see makes the crossing that leads to a state. If some leave without the boat, theirs is the one to object to.
func (r *reading) see(m *mention) error {
	isOver := m.whole && m.what != state && !m.has(ordered) && r.plan != nil && len(r.p.Places) == 2 && r.either(true) // everyone is across
	at, boat := r.picture(m, ifElse(isOver, 1-r.p.Boat.Start, r.counted(0)))
	c, rest := puzzle.Crossing{From: r.state.Boat, To: ifElse(boat == unsaid, r.state.Boat, boat), Load: r.count(nil)}, r.rest(at)
	for place := range at {
		if at[place] == nil {
			at[place], rest = rest, r.count(nil)
		}
		for group, n := range at[place] {
			if gain := n - r.state.At[place][group]; gain > 0 {
				c.To, c.Load[group] = place, gain
			} else if gain < 0 {
				c.From = place
			}
		}
	}
	switch follows := slices.EqualFunc(r.state.After(c).At, at, slices.Equal); {
	case c.To == c.From && slices.EqualFunc(r.state.At, at, slices.Equal): // nothing has moved
		r.started, r.chained = r.started || r.plan == nil, r.chained || r.plan != nil && !r.p.IsGoal(r.state)
		return nil
	case r.plan == nil && !r.started && (c.Load.Size() == 0 || c.Load.Size() > r.seats || slices.Equal(c.Load, r.everyone)):
		return m.because("it is not the start, nor one crossing from it", "the start is "+r.n.Inline(r.p.Start()))
	case c.From == r.state.Boat && boat == c.From && follows:
		c.To = boat
	case !follows || !holds(r.everyone, at[0]) || c.From == r.state.Boat && boat != unsaid && boat != c.To:
		return m.because("it is not a state that one crossing leads to from the one before", "")
	case r.plan != nil && m.step > r.seen:
		r.leap = cmp.Or(r.leap, m)
	}
	m.guessed = m.guessed || boat == r.state.Boat && m != &r.mentions[len(r.mentions)-1] // a search lists siblings so
	r.make(c, m)
	return nil
}

// picture gives the banks and the boat's place that m tells of, taking a list with no label as the bank at a place.
func (r *reading) picture(m *mention, at int) (banks []puzzle.Party, boat int) {
	if m.what == state {
		return slices.Clone(m.banks), m.to
	}
	banks, boat = make([]puzzle.Party, len(r.p.Places)), r.place(m.to)
	if m.what == bank {
		at, boat = ifElse(boat == opposite, at, boat), unsaid
	}
	banks[at] = ifElse(m.isList(), r.count(m.load), nil)
	return banks, ifElse(boat == unsaid && m.has(vessel), at, boat)
}

// findStates makes a state of lists that hold everyone between them, as "MMC | MCC *" does.
func (r *reading) findStates(ms []mention) {
	var lists []*mention // the last few, in the text's order
	for i := len(ms) - 1; i >= 0; i-- {
		if m := &ms[i]; m.isList() {
			lists, r.step = append([]*mention{m}, lists[:min(len(lists), len(r.p.Places)-1)]...), m.step
		}
		if len(lists) == len(r.p.Places) && lists[0] == &ms[i] && r.areBanks(lists) {
			banks, boat := make([]puzzle.Party, len(lists)), unsaid
			for n, m := range lists {
				some, side := r.picture(m, r.counted(n))
				at := slices.IndexFunc(some, func(there puzzle.Party) bool { return there != nil })
				banks[at], boat = some[at], max(boat, side)
				m.what, m.stranger, m.says = remark, "", 0
			}
			ms[i].what, ms[i].banks, ms[i].to, lists, r.drawn = state, banks, boat, nil, r.drawn+1
		}
	}
}

func (r *reading) areBanks(lists []*mention) bool {
	labelled, inLine, inRow, boats, everyone := true, true, true, 0, tally(nil)
	for i, m := range lists {
		labelled, everyone = labelled && m.what == bank && (i == 0 || m.to != lists[0].to), append(everyone, m.load...)
		boats += oneIf(m.to != unsaid || m.has(vessel))
		inLine, inRow = boats < 2 && inLine && m.line == lists[0].line && m.what != bank, inRow && (i == 0 || m.link == tied)
	}
	return (labelled || inLine) && slices.Equal(r.count(everyone), r.everyone) && (labelled || r.way(pictures, 2) == oneIf(!inRow))
}
