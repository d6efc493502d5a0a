package answer

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// An auditor holds the mentions that did not give the plan to it.
type auditor struct {
	*reading
	now            puzzle.State // after the last crossing
	last           puzzle.Crossing
	made           int
	total, earlier puzzle.Amount // now, and before this step
}

// A cell is where a mention stands beside its crossing. Those that stand alike make a column.
type cell struct {
	what         what
	place, index int
	leads        bool // it comes before the crossing
}

// The moments that a bank may describe, by the crossing beside it.
const after, before, afloat, moments = 0, 1, 2, 3

// audit finds the first mention that is false. A list may be a load, or any bank at
// any moment, so long as those in its column are all true in one and the same sense.
func (r *reading) audit() error {
	a := auditor{reading: r, now: r.p.Start(), last: puzzle.Crossing{Load: r.count(nil)}}
	refuted, sizes, seen := map[cell]uint64{}, map[cell]int{}, map[cell]int{}
	var columns []cell
	var firsts []*mention
	for i := range r.mentions {
		m := &r.mentions[i]
		leads := !m.followed && m.turn < len(r.plan) && r.sources[m.turn].line == m.line && (m.turn == 0 || r.sources[m.turn-1].line < m.line)
		for a.made < m.turn+oneIf(leads) {
			a.advance()
			clear(seen)
		}
		if m.isIdle() && m.what == crossing && m.to >= 0 && !m.followed && r.drawn > 2 {
			m.what = boatSide
		}
		if m.followed && m.fields == nil || m.what == remark || m.what == crossing && m.nameless() && !m.has(nobody) {
			continue
		}
		c := cell{m.what, ifElse(m.what == bank, m.to, unsaid), 0, leads}
		seen[c]++
		c.index = ifElse(m.whole || m.amount != 0, -i, seen[c]) // the other bank's cell may be blank, and a number may be a time
		if refuted[c] |= ^a.senses(m); ^refuted[c] == 0 {
			return a.objection(m)
		}
		if sizes[c]++; sizes[c] == 1 && m.isList() && m.load != nil && c.index > 0 && !m.followed {
			columns, firsts = append(columns, c), append(firsts, m)
		}
	}
	for i, c := range columns { // a column of few cells shows too little about its sense
		if 3*sizes[c] <= r.drawn {
			return firsts[i].because("the banks do not hold everyone, as they do elsewhere", "")
		} else if 4*sizes[c] < len(r.plan) && c.what == crossing && !r.ofStates && r.sources[0].bare() {
			return firsts[i].because("it is not clear what this column holds", hintRemarks)
		}
	}
	return nil
}

func (a *auditor) advance() {
	if a.made == 0 || a.sources[a.made].step != a.sources[a.made-1].step {
		a.earlier = a.total
	}
	a.last = a.plan[a.made]
	a.made, a.total = a.made+1, a.total+a.last.Cost
	a.now.Make(a.last)
}

func (a *auditor) objection(m *mention) error {
	why := fmt.Sprintf("the state is [%s]", a.n.State(a.now))
	switch {
	case m.what == aside:
		return m.because("this may change the plan, since the crossing does not have them aboard", hintRemarks)
	case a.misfits > 0 && a.made > a.legal:
		why = "which can't be made"
	case m.what == figure:
		why = "the total is " + a.n.Quantity(a.total)
	}
	return m.because(fmt.Sprintf("it disagrees with the crossings: after number %d, %s", a.made, why), hintRemarks)
}

// senses has a bit for each sense in which m is true.
func (a *auditor) senses(m *mention) (bits uint64) {
	sense := 0
	add := func(holds bool) { bits, sense = bits|uint64(oneIf(holds))<<(sense%64), sense+1 }
	load, place := a.count(m.load), a.place(m.to)
	switch {
	case m.has(written) && m.fields != nil && !strings.Contains(" "+a.n.Memory(a.now)+" ", " "+strings.Join(m.fields, " ")+" "):
	case m.followed, m.what == remembered:
		add(true)
	case m.what == present && place == unsaid: // left behind, or set down
		add(a.made == 0 || holds(a.now.At[a.last.From], load) || holds(a.last.Load, load) && !strings.Contains(m.text, "behind"))
	case m.what == present:
		add(place == opposite || holds(a.now.At[place], load))
	case m.what == aside:
		add(!slices.ContainsFunc(m.load, func(s share) bool { return a.last.Load[s.group] < s.count && a.now.At[a.last.From][s.group] > 0 }))
	case m.what == figure:
		add(a.isTrue(m))
	default:
		add(m.what == crossing && a.isLoad(m, a.made-1))
		add(m.what == crossing && a.ofStates && a.isLoad(m, a.made))
		add(m.amount != 0 && a.isTrue(m))
		for moment := range moments {
			for at := range a.now.At {
				add(a.shows(m, at, moment))
			}
		}
	}
	return bits
}

// isTrue checks a number of crossings, or a time: the crossing's, the step's, or the total at either end of it.
func (a *auditor) isTrue(m *mention) bool {
	made := puzzle.Amount(a.made) * puzzle.One
	if m.has(trips) { // a program may call its states steps
		return m.amount == made || a.ofStates && strings.Contains(m.text, "step") && m.amount == made+puzzle.One
	}
	if !a.p.Timed { // unless it is the step's number, it may count the load
		m.guessed = m.has(number) && m.amount > puzzle.One && m.amount != made && a.last.Load.Size() == 1 && !a.ofStates
		return true
	}
	return a.misfits > 0 || m.amount == a.total ||
		!m.has(total) && slices.Contains([]puzzle.Amount{a.last.Cost, a.total - a.earlier, a.earlier}, m.amount)
}

func (a *auditor) isLoad(m *mention, i int) bool {
	if i < 0 || i >= len(a.plan) {
		return i < 0 && m.load == nil
	}
	wrongWay := len(a.p.Places) == 2 && m.fields == nil && a.saidToReach(a.plan[i].From, m)
	return slices.Equal(a.cargo(m.load), a.cargo(tallyOf(a.plan[i].Load))) && !wrongWay
}

// shows reports whether m is true at a moment, as a whole state or as the bank at a place.
func (a *auditor) shows(m *mention, at, moment int) bool {
	boat := []int{after: a.now.Boat, before: ifElse(a.made == 0, a.now.Boat, a.last.From), afloat: unsaid}[moment]
	isAt := func(place int, load tally) bool {
		for group, n := range a.count(load) {
			moved := oneIf(moment == before && place == a.last.From) - oneIf(moment != after && place == a.last.To)
			if n != a.now.At[place][group]+moved*a.last.Load[group] && (group != a.rower || n > 0 || m.has(written)) {
				return false
			}
		}
		return true
	}
	switch place := a.place(m.to); m.what {
	case boatSide:
		return place == boat
	case state:
		isSo := m.to == unsaid || m.to == boat
		for place, there := range m.banks {
			isSo = isSo && isAt(place, there)
		}
		return isSo
	case bank:
		return (place == at || place == opposite) && (!m.has(vessel) || at == boat) && isAt(at, m.load)
	default:
		return m.isList() && (place == unsaid || place == boat) && (place != unsaid || !m.has(vessel) || at == boat) && isAt(at, m.load)
	}
}
