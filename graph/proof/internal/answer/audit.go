package answer

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// audit holds the mentions that did not give the plan to it. A list may be a load, or any bank
// before, during or after its crossing, so long as all in its column are true in the same sense.
func (r *reading) audit() error {
	type cell struct { // where a mention stands beside its crossing; those that stand alike make a column
		what         what
		place, index int
		leads, total bool
	}
	refuted, seen := map[cell]uint64{}, map[cell]int{}
	for i := range r.mentions {
		m := &r.mentions[i]
		m.leads = !m.followed && m.turn < len(r.plan) && r.sources[m.turn].line == m.line && (m.turn == 0 || r.sources[m.turn-1].line < m.line)
		if m.turn += oneIf(m.leads); i > 0 && m.turn > r.mentions[i-1].turn {
			clear(seen)
		}
		if m.followed && !m.has(written) || m.what == remark || m.what == list && m.load == nil && m.turn == 0 {
			continue
		}
		c := cell{ifElse(m.what == figure && m.has(number), list, m.what), ifElse(m.has(labelled), m.to, unsaid), 0, m.leads, m.has(total)}
		seen[c]++
		c.index = ifElse(m.has(written) || m.turn == 0 || m.turn == len(r.plan) && r.isWhole(m.load), -i, seen[c]) // at an end, a cell may be blank
		if refuted[c] |= ^r.senses(m); ^refuted[c] == 0 {
			return r.objection(m)
		}
	}
	return nil
}

func (r *reading) objection(m *mention) error {
	now := r.history[m.turn]
	truth := ifElse(m.amount != 0, "the total is "+r.n.Quantity(now.total), "the state is ["+r.n.State(now.State)+"]")
	why := ifElse(m.turn == 0, "it disagrees with the start: ", fmt.Sprintf("it disagrees with the crossings: after number %d, ", m.turn)) + truth
	return m.because(ifElse(m.what == aside, "this may change the plan, since the crossing does not have them aboard", why), hintRemarks)
}

// senses has a bit for each sense in which m is true.
func (r *reading) senses(m *mention) (bits uint64) {
	now, before, load, place := r.history[m.turn], r.history[max(0, m.turn-1)], r.count(m.load), r.place(m.to)
	switch {
	case m.has(written) && (m.followed || m.what == figure):
		isFalse := func(value string) bool { return !among(value, r.n.Memory(now.State)) }
		return bitsOf(r.n.Templated() || !slices.ContainsFunc(memory().FindAllString(m.text, -1), isFalse))
	case m.what == present && place == unsaid: // left behind, or set down
		return bitsOf(m.turn == 0 || holds(now.At[now.From], load) || holds(now.Load, load) && !strings.Contains(m.text, "behind"))
	case m.what == present:
		return bitsOf(holds(now.At[place], load))
	case m.what == aside:
		return bitsOf(!slices.ContainsFunc(m.load, func(s share) bool { return now.Load[s.group] < s.count && now.At[now.From][s.group] > 0 }))
	case m.what == figure:
		return r.measures(m)
	}
	after, earlier := pictureOf(now.State), pictureOf(before.State)
	afloat := append(slices.Clone(after[:len(after)-1]), unsaid)
	copy(r.bank(afloat, now.To), before.At[now.To])
	for at := range ifElse(m.what != move, r.p.Places, nil) {
		p := r.shown(m, at)
		bits = bits<<3 | bitsOf(r.agrees(p, after), r.agrees(p, earlier), r.agrees(p, afloat))
	}
	return (bits<<2|bitsOf(r.isLoad(m, m.turn), r.ofStates && r.isLoad(m, m.turn+1)))<<4 | ifElse(m.amount != 0, r.measures(m), 0)
}

// measures has a bit for each sense in which a figure is true. A time may be the total after or before a crossing, its own, or its step's.
func (r *reading) measures(m *mention) uint64 {
	now, made := r.history[m.turn], puzzle.Amount(m.turn)*puzzle.One
	if m.has(trips) { // a program may call its states steps
		isForetold := m.turn == oneIf(m.leads) && m.amount == puzzle.Amount(len(r.plan))*puzzle.One
		return bitsOf(m.amount == made || isForetold, r.ofStates && strings.Contains(m.text, "step") && m.amount == made+puzzle.One)
	} else if !r.p.Timed { // unless it is the step's number, it may count the load
		m.guessed = m.amount > puzzle.One && m.amount != made && now.Load.Size() == 1
		return 1
	}
	sinceStep := now.total - r.history[max(0, m.turn-1-oneIf(m.turn > 1 && r.sources[m.turn-2].step == m.step))].total
	parts := ifElse(m.has(total), 0, bitsOf(m.amount == now.Cost, m.amount == sinceStep, m.leads && m.amount == now.total-now.Cost))
	return parts<<1 | bitsOf(m.amount == now.total || m.turn <= 1 && m.amount == r.spent) // a program may print the whole cost first
}

func bitsOf(truths ...bool) (bits uint64) {
	for i, isTrue := range truths {
		bits |= uint64(oneIf(isTrue)) << i
	}
	return bits
}

// isLoad reports whether m tells of the crossing with a number.
func (r *reading) isLoad(m *mention, turn int) bool {
	c := r.history[min(turn, len(r.plan))].Crossing
	wrongWay := turn > 0 && ifElse(len(r.p.Places) == 2, r.saidToReach(c.From, m), m.to >= 0 && m.to != c.To)
	isSame := slices.Equal(r.cargo(m.load), r.cargo(tallyOf(c.Load))) || m.what == move && m.load == nil && !m.has(alone|nobody)
	return m.what != state && !m.has(labelled) && turn <= len(r.plan) && isSame && !wrongWay
}

// checkClosing holds what follows a plan to it: no step is taken back or added, and a total is true. One true total excuses the others.
func (r *reading) checkClosing() (falsehood error) {
	const closingLines = 3
	confirmed := r.fault != nil
	for i, p := range r.passages[r.stop:] {
		adjoins, mayTotal := p.paragraph == r.passages[r.stop-1].paragraph, i < closingLines && (p.strangers < 2 || p.says&total != 0)
		for _, m := range p.mentions {
			isMove := m.what&(move|unread) != 0 && m.has(heading|place) && !m.has(modal|negation) && p.says&someone != 0
			goesOn := isMove && (adjoins || m.has(back) && p.says&(stepWord|stays) == 0)
			takesBack := m.what == unread && m.has(retracts) && (!m.has(stays) || p.says&(party|stepWord) != 0)
			switch m.says, m.turn = m.says|total, len(r.plan); {
			case takesBack, i < closingLines && r.solves() && goesOn && p.style == "":
				return p.doubt()
			case m.what != figure, !mayTotal, m.has(party | back | place), m.amount < puzzle.One: // no total of this plan
			case r.measures(&m) != 0:
				confirmed = confirmed || m.has(trips) != r.p.Timed
			case falsehood == nil:
				falsehood = r.objection(&m)
			}
		}
	}
	return ifElse(confirmed, nil, falsehood)
}
