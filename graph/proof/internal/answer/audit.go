package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// An auditor holds the mentions that did not give the plan to it.
type auditor struct {
	*reading
	now, before    puzzle.State // after and before the last crossing
	last           puzzle.Crossing
	leads          bool // the mention comes before its crossing
	made           int
	total, earlier puzzle.Amount // now, and before this step
}

// A cell is where a mention stands beside its crossing. Those that stand alike make a column.
type cell struct {
	what         what
	place, index int
	leads, total bool
}

// audit finds the first mention that is false. A list may be a load, or any bank before,
// during or after its crossing, so long as all in its column are true in the same sense.
func (r *reading) audit() error {
	a := auditor{reading: r, now: r.p.Start(), before: r.p.Start(), last: puzzle.Crossing{Load: r.count(nil)}}
	refuted, seen, lists := map[cell]uint64{}, map[cell]int{}, []*mention{}
	for i := range r.mentions {
		m := &r.mentions[i]
		a.leads = !m.followed && m.turn < len(r.plan) && r.sources[m.turn].line == m.line && (m.turn == 0 || r.sources[m.turn-1].line < m.line)
		for ; a.made < m.turn+oneIf(a.leads); clear(seen) {
			a.advance()
		}
		if m.isList() && !m.has(arrow) && m.load != nil && m.amount == 0 && !m.whole && (!m.followed || r.ofStates) {
			lists = append(lists, m)
		}
		if m.followed && m.fields == nil || m.what == remark || m.what == crossing && m.nameless() && !m.has(nobody) && m.to < 0 {
			continue
		}
		isBareNumber := m.what == figure && m.has(number)
		if isBareNumber && !r.p.Timed { // unless it is the step's number, it may count the load
			m.guessed = m.amount > puzzle.One && m.amount != puzzle.Amount(a.made)*puzzle.One && a.last.Load.Size() == 1 && !r.ofStates
		}
		c := cell{ifElse(isBareNumber, crossing, m.what), ifElse(m.what == bank, m.to, unsaid), 0, a.leads, m.has(total)}
		seen[c]++
		c.index = ifElse(m.whole, -i, seen[c]) // the other bank's cell may be blank
		if refuted[c] |= ^a.senses(m); ^refuted[c] == 0 {
			return a.objection(m)
		}
	}
	if len(lists) > 0 && 3*len(lists) <= 2*min(r.drawn, len(r.plan)) && lists[0].fields == nil {
		return lists[0].because("the banks do not hold everyone, as they do elsewhere", "")
	} else if len(lists) > 0 && 4*len(lists) < len(r.plan) && lists[0].what == crossing && !r.ofStates && r.sources[0].bare() {
		return lists[0].because("it is not clear what this column holds", hintRemarks) // so few cells show too little about their sense
	}
	return nil
}

func (a *auditor) advance() {
	a.earlier = ifElse(a.made == 0 || a.sources[a.made].step != a.sources[a.made-1].step, a.total, a.earlier)
	a.last, a.made, a.before = a.plan[a.made], a.made+1, a.now
	a.now, a.total = a.now.After(a.last), a.total+a.last.Cost
}

func (a *auditor) objection(m *mention) error {
	why := ifElse(m.what == figure, "the total is "+a.n.Quantity(a.total), "the state is ["+a.n.State(a.now)+"]")
	why = fmt.Sprintf("it disagrees with the crossings: after number %d, %s", a.made, ifElse(a.misfits > 0 && a.made > a.legal, "which can't be made", why))
	return m.because(ifElse(m.what == aside, "this may change the plan, since the crossing does not have them aboard", why), hintRemarks)
}

// senses has a bit for each sense in which m is true.
func (a *auditor) senses(m *mention) uint64 {
	load, place, isTrue := a.count(m.load), a.place(m.to), true
	switch {
	case m.has(written) && m.fields != nil && !strings.Contains(" "+a.n.Memory(a.now)+" ", " "+strings.Join(m.fields, " ")+" "):
		isTrue = false
	case m.what == present && place == unsaid: // left behind, or set down
		isTrue = a.made == 0 || holds(a.now.At[a.last.From], load) || holds(a.last.Load, load) && !strings.Contains(m.text, "behind")
	case m.what == present, m.what == bank && m.has(keyed) && m.load.has(a.rower) && len(m.load) == 1:
		isTrue = place == opposite || holds(a.now.At[place], load)
	case m.what == aside:
		isTrue = !slices.ContainsFunc(m.load, func(s share) bool { return a.last.Load[s.group] < s.count && a.now.At[a.last.From][s.group] > 0 })
	case m.what == figure:
		return a.measures(m)
	case !m.followed && m.what != remembered:
		return a.sensesOfCell(m)
	}
	return uint64(oneIf(isTrue))
}

// sensesOfCell tries m as a load, as a time, and as each bank at each moment.
func (a *auditor) sensesOfCell(m *mention) uint64 {
	const timeSenses = 4
	afloat := puzzle.State{At: slices.Clone(a.now.At), Boat: unsaid}
	afloat.At[a.last.To] = a.before.At[a.last.To]
	truths := []bool{a.isLoad(m, a.made-1), a.ofStates && a.isLoad(m, a.made)}
	mayShow := m.what != crossing || m.isIdle() || m.isList()
	for at := range afloat.At {
		banks, boat := a.picture(m, at)
		for _, moment := range []puzzle.State{a.now, a.before, afloat} {
			truths = append(truths, mayShow && a.agrees(banks, boat, moment))
		}
	}
	return bitsOf(truths...)<<timeSenses | ifElse(m.amount != 0, a.measures(m), 0)
}

// measures has a bit for each sense in which a number of crossings or a time is true: the total, the crossing's, the step's, or the total before it.
func (a *auditor) measures(m *mention) uint64 {
	made := puzzle.Amount(a.made) * puzzle.One
	if m.has(trips) { // a program may call its states steps
		return bitsOf(m.amount == made, a.ofStates && strings.Contains(m.text, "step") && m.amount == made+puzzle.One)
	}
	isTotal, mayBePart := !a.p.Timed || m.amount == a.total || m == &a.mentions[0] && m.amount == a.spent, !m.has(total) // a program may print the whole cost first
	return bitsOf(isTotal, mayBePart && m.amount == a.last.Cost, mayBePart && m.amount == a.total-a.earlier, mayBePart && a.leads && m.amount == a.earlier)
}

func bitsOf(truths ...bool) (bits uint64) {
	for i, isTrue := range truths {
		bits |= uint64(oneIf(isTrue)) << (i % 64)
	}
	return bits
}

func (a *auditor) isLoad(m *mention, i int) bool {
	if m.what != crossing || i < 0 || i >= len(a.plan) {
		return m.what == crossing && i < 0 && m.load == nil
	}
	if m.load == nil && m.ofLast > 0 { // one returns
		return m.guessed || m.ofLast == a.plan[i].Load.Size()
	}
	wrongWay := m.fields == nil && ifElse(len(a.p.Places) == 2, a.saidToReach(a.plan[i].From, m), m.to >= 0 && m.to != a.plan[i].To)
	return slices.Equal(a.cargo(m.load), a.cargo(tallyOf(a.plan[i].Load))) && !wrongWay
}

// agrees reports whether a picture is true of a state. It may leave out the only rower.
func (a *auditor) agrees(banks []puzzle.Party, boat int, s puzzle.State) bool {
	for place, there := range banks {
		for group, n := range there {
			if n != s.At[place][group] && (group != a.rower || n > 0) {
				return false
			}
		}
	}
	return boat == unsaid || boat == s.Boat
}

var startRow = lazy(`^\W*(?i:start|initial(?: state)?)\W*(?:\s\s|\|)`)

// checkStart holds the passage above a plan to the puzzle, if it is a table's row that lists the banks at the start.
func (r *reading) checkStart(row *passage) error {
	banks := slices.DeleteFunc(r.p.Start().At, func(there puzzle.Party) bool { return there.Size() == 0 })
	lists := slices.DeleteFunc(slices.Clone(row.mentions), func(m mention) bool {
		return !m.isList() || r.count(m.load).Size() == 0 || m.amount != 0 || m.fields != nil
	})
	agrees := slices.EqualFunc(lists, banks, func(m mention, there puzzle.Party) bool {
		return slices.Equal(r.cargo(m.load), r.cargo(tallyOf(there)))
	})
	if len(lists) > 0 && !agrees && row.strangers == 0 && startRow().MatchString(row.text) {
		return row.because("it is not the start", "the start is "+r.n.Inline(r.p.Start()))
	}
	return nil
}

// checkClosing holds what follows a plan to it: no step is taken back or added, and a total is true.
// One true total excuses the others, which may be of other plans.
func (r *reading) checkClosing(sequel []passage) (falsehood error) {
	const nearby, terse = 3, 3 // passages, and words
	a := auditor{reading: r, now: r.state, made: len(r.plan), total: r.spent}
	confirmed := r.fault != nil
	for i, p := range sequel {
		for _, m := range p.mentions {
			isLoad := m.what&(crossing|unread) != 0 && !m.whole && m.directed() && (!p.gap && (m.named || m.says&(party|back) == party|back) || m.has(motion) && p.strangers == 0 && len(p.mentions) < 3)
			takesBack := m.what == unread && m.has(retracts) && !m.has(stays) && (m.has(party|stepWord|direction) || strings.Count(m.text, " ") < terse)
			switch m.says |= total; {
			case takesBack, i == 0 && r.solves() && isLoad:
				return p.doubt()
			case m.what != figure, i >= nearby, p.strangers > 1, p.mayStep(), m.has(party | back | place), m.amount < puzzle.One, !r.p.Timed && !m.has(trips):
				// no total of this plan
			case a.measures(&m) != 0:
				confirmed = confirmed || m.has(trips) != r.p.Timed
			default:
				falsehood = cmp.Or(falsehood, a.objection(&m))
			}
		}
	}
	return ifElse(confirmed, nil, falsehood)
}
