package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// A reading is a run, followed in one way.
type reading struct {
	*scanner
	*run
	choices
	first, stop int // the passages that it has read
	mentions    []mention
	plan        puzzle.Plan
	sources     []*mention // one for each crossing
	history     []moment   // from the start on
	state       puzzle.State
	spent       puzzle.Amount
	fault       *puzzle.Fault
	legal       int  // crossings before the fault
	solvedAt    int  // crossings up to the first goal, or 0
	misfits     int  // crossings that don't suit the boat, or whose load is elsewhere
	ofStates    bool // states give the crossings, and not loads
	started     bool // they have listed the start
	chained     bool // and repeated a later one, as lines of "state -> successor" do
	escorts     bool // some step says that the only rower takes a passenger
	namesRower  bool // some list has him with a passenger, so he is never implied in one
	arrowsPoint bool // → may just mean "crosses", unless the plan has ← too
	err         error
}

// A moment is how things stand after a crossing, or at the start.
type moment struct {
	puzzle.Crossing
	puzzle.State
	total puzzle.Amount
}

// follow stops at the first thing that is not understood, or that contradicts the rest.
func (r *reading) follow() (err error) {
	r.first, r.stop, r.state = r.start+r.way(opener, 1+r.oddOpening()), r.end, r.p.Start()
	r.mentions, r.history = r.mentionsFrom(r.first), []moment{{puzzle.Crossing{Load: r.count(nil)}, r.state, 0}}
	if r.effort += int64(len(r.mentions) * (min(r.unusual, 1)*mentionEffort + len(r.everyone)*groupEffort)); r.effort > maxEffort {
		return errTooMuchWork
	}
	r.arrange()
	for i := 0; i < len(r.mentions) && err == nil; i++ {
		m := &r.mentions[i]
		mayEnd := r.plan != nil && m.step != r.mentions[i-1].step && (r.p.IsGoal(r.state) || r.fault != nil && m.step >= r.end-3)
		switch goesOn := m.what == state && m.followed && r.passages[m.step].paragraph == r.passages[m.step-oneIf(mayEnd)].paragraph; {
		case mayEnd && !goesOn && (r.isOdd(m.step) || r.passages[m.step].says == nobody) && (r.passages[m.step].mayStep() || m.what&(unread|figure) != 0): // a closing line
			r.stop, r.mentions = m.step, r.mentions[:i]
		case m.what == unread:
			err = m.err
		case m.followed && r.ofStates:
			err = r.see(m, i == 0 || m.line > r.mentions[i-1].line)
		case m.followed:
			err = r.cross(m)
		}
		m.turn, err = len(r.plan), cmp.Or(err, wire.CheckSize(r.p, len(r.plan)))
	}
	return err
}

// arrange reads the tuples, and marks the mentions that give the plan. They are usually the loads, if those are about as many as the states.
func (r *reading) arrange() {
	loads, states, shows := 0, 0, func(m mention) bool { return m.what&(list|state) != 0 }
	for i := range r.mentions {
		m := &r.mentions[i]
		if m.fields != nil && m.what != unread {
			r.untuple(m)
		}
		standsAlone := m.link&(stop|comma|then) != 0 || i > 0 && r.mentions[i-1].what == remark
		if m.what == list && m.says&(labelled|keyed|party) == labelled|party && standsAlone && r.way(tupleLoads, 2) == 1 { // right(M, C)
			m.says &^= labelled
		}
		if m.what == move && m.loose && r.isLooseRemark(i) {
			m.what, m.guessed = ifElse(len(m.load) > 1 && !m.has(and|with), remark, aside), true
		}
	}
	for start, end := 0, 1; start < len(r.mentions); start, end = end, end+1 {
		ends := stop | then | and | comma | ifElse(r.mentions[start].link&opening != 0 && r.mentions[start].what == list, opening, 0) // (MC) (M)
		for end < len(r.mentions) && r.mentions[end].link&tied != 0 && r.mentions[end].link&ends == 0 {
			end++
		}
		n := r.pickInRow(r.mentions[start:end])
		loads, states = loads+n, states+oneIf(n == 0 && slices.ContainsFunc(r.mentions[start:end], shows))
	}
	if r.ofStates = (5*loads < states || loads == 0) == (r.way(leader, 2) == 0); r.ofStates {
		r.gatherStates()
	} else {
		r.noteHabits()
	}
}

// isLooseRemark reports whether a clause with an unknown verb is no crossing. That is usual if its step has one.
func (r *reading) isLooseRemark(i int) bool {
	hasMove := func(m mention) bool { return m.step == r.mentions[i].step && m.what&(move|list|state) != 0 && !m.loose }
	isMeant := r.mentions[i].has(modal) && r.way(supposed, 2) == 1
	return !isMeant && slices.ContainsFunc(r.mentions[max(0, i-nearby):min(i+4, len(r.mentions))], hasMove) == (r.way(looseWords, 2) == 0)
}

// pickInRow marks the loads among cells that are side by side, and counts them. If none has a verb or a direction, it is usually the first list.
func (r *reading) pickInRow(row []mention) (loads int) {
	var lists []*mention
	var sum tally
	for i := range row {
		m := &row[i]
		if m.what == list && !m.has(labelled) {
			lists, sum = append(lists, m), append(sum, m.load...)
		}
		m.followed, loads = m.what == move, loads+oneIf(m.what == move)
	}
	lists = slices.DeleteFunc(lists, func(m *mention) bool { return len(r.mentions) > 1 && r.isWhole(m.load) })
	isStart := r.passages[row[0].step].number == 0 && (len(lists) > 1 || len(row) > 1 && sum == nil)
	if loads == 0 && len(lists) > 0 && !isStart && (!r.isWhole(sum) || len(r.mentions) == 1 || len(lists) > 1 && r.way(twoLists, 2) == 1) {
		lists[min(len(lists)-1, r.way(column, min(3, len(lists))))].followed, loads = true, 1
	}
	return loads
}

// noteHabits looks at how the loads are written, and joins "picks up the goat" to the crossing that follows.
func (r *reading) noteHabits() {
	last := &mention{}
	for i := range r.mentions {
		m := &r.mentions[i]
		if !m.followed {
			continue
		}
		if cargo := r.cargo(m.load); last.onlyBoards() && !m.has(alone|nobody) && (cargo == nil || slices.Equal(cargo, r.cargo(last.load))) {
			m.load, m.rowed, m.ofLast, m.says = ifElse(cargo == nil, tallyOf(r.count(last.load)), m.load), m.rowed || last.rowed, 0, m.says|with
			last.what, last.followed, last.says, last.guessed = remark, false, reason, r.rower == unsaid || strings.Contains(last.text, " down")
		}
		hasCargo := r.cargo(m.load) != nil
		r.escorts = r.escorts || hasCargo && (m.rowed || m.load.has(r.rower))
		r.namesRower = r.namesRower || hasCargo && m.load.has(r.rower) && !m.has(carries|with) && (!m.has(motion) || m.has(and|comma))
		r.arrowsPoint, last = r.arrowsPoint || m.has(leftArrow), m
	}
}

// onlyBoards reports whether m is like "picks up the goat", with no word of crossing.
func (m *mention) onlyBoards() bool { return m.says&(boards|motion|heading) == boards }

// place reads one of a mention's places. Only the start of a plan can show that the writer's left is the puzzle's right.
func (r *reading) place(n int) int {
	if n >= 0 && len(r.p.Places) == 2 {
		return n ^ r.way(mirrored, 1+oneIf(len(r.plan) < 2))
	}
	return ifElse(n == near, r.p.Boat.Start, ifElse(n == far, 1-r.p.Boat.Start, n))
}

// cross makes the crossing that a load tells of. It keeps a direction that is stated, so that the judge can object to it.
func (r *reading) cross(m *mention) error {
	if r.restates(m) {
		m.followed, m.guessed, m.what = false, true, ifElse(r.cargo(m.load) == nil, remark, move)
		return nil
	}
	c := puzzle.Crossing{From: ifElse(m.from == unsaid, r.state.Boat, r.place(m.from)), To: r.place(m.to), Load: r.aboard(m)}
	if len(r.p.Places) == 2 {
		c.To = oneIf(r.saidToReach(1, m) || !r.saidToReach(0, m) && r.state.Boat == 0)
		c.From = 1 - c.To
	} else if ends := r.p.Neighbours(c.From); c.To < 0 && len(ends) == 1 {
		c.To = ends[0]
	}
	switch {
	case c.Load == nil:
		return m.because("it does not say who crosses", hintRemarks)
	case c.To < 0:
		return m.because(fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name), `end it with "-> " and a place`)
	case len(r.p.Places) == 2 && r.saidToReach(c.From, m):
		return m.because("it gives both directions", "")
	}
	mayBeFarewell := r.cargo(m.load) == nil && !m.has(back|alone|nobody|arrow) && m.from == unsaid && (m.load == nil || r.p.IsGoal(r.state))
	skipsReturn := m.says&(back|across) == across && m.to == unsaid && c.To == r.p.Boat.Start // the text may leave out empty trips
	m.guessed = m.guessed || mayBeFarewell || skipsReturn || m.onlyBoards()
	r.make(c, m)
	return nil
}

// restates reports whether m tells of the last crossing in other words, as in "Goat over: he rows the goat across".
func (r *reading) restates(m *mention) bool {
	if r.plan == nil {
		return false
	}
	last, made, cargo := r.sources[len(r.plan)-1], r.plan[len(r.plan)-1], r.cargo(m.load)
	turns := r.saidToReach(made.From, m) || last.has(back) && m.says&(back|across) == across || m.ofLast > 0
	isNear := m.step == last.step && (r.numbered || m.link&tied != 0) || last.says&(carries|heading|to) == carries && cargo == nil && r.rower != unsaid
	return isNear && !last.loose && m.has(motion) && !turns && m.what == move &&
		(slices.Equal(cargo, r.cargo(tallyOf(made.Load))) || cargo == nil && !m.has(alone|nobody))
}

// saidToReach reports whether a place, an arrow or "back" sends a crossing to one of two ends.
func (r *reading) saidToReach(end int, m *mention) bool {
	points := r.arrowsPoint && m.has(arrow) && m.says&arrow != arrow && end == r.place(oneIf(m.has(rightArrow)))
	returns := m.says&(back|across) == back && m.to == unsaid && end == r.p.Boat.Start
	return r.place(m.to) == end && !m.onlyBoards() || r.place(m.from) == 1-end || points || returns
}

// aboard works out a crossing's load, or gives nil if it has someone whom it does not name.
func (r *reading) aboard(m *mention) puzzle.Party {
	load, hasCargo := r.count(m.load), r.cargo(m.load) != nil
	if n := len(r.plan) - 1; m.ofLast > 0 && n >= 0 && r.sources[n].load != nil {
		if last, went := r.sources[n], tallyOf(r.plan[n].Load); len(went) == 1 || !m.has(number) && last.has(carries|with) {
			load[ifElse(len(went) == 1, went, last.load)[0].group] += m.ofLast // one of them returns, or A takes B over and returns
			return load
		}
	}
	hidesRower := m.load == nil && ifElse(r.rower == unsaid, !m.has(nobody) && (r.p.Boat.Min > 0 || !m.has(alone)), m.has(nobody) && !m.rowed)
	if m.ofLast != 0 || hidesRower || !hasCargo && m.has(pronoun|carries|with) && !m.has(alone|nobody|vessel) {
		return nil
	}
	isBareCargo := !m.has(alone|unknown) && len(r.mentions) > 1 && (!m.has(motion) || hasCargo && !r.escorts)
	if r.rower != unsaid && (m.rowed && (!hasCargo || m.has(carries|with|boards|back)) || !r.namesRower && (m.rowed || isBareCargo)) {
		load[r.rower] = max(1, load[r.rower])
	}
	return load
}

// make adds a crossing to the plan, legal or not.
func (r *reading) make(c puzzle.Crossing, source *mention) {
	const ceiling = 1 << 62 // so that a total never overflows
	c.Cost = r.p.Cost(c.Load, r.state.Memory)
	fault := r.p.JudgeCrossing(r.state, c)
	r.fault = cmp.Or(r.fault, fault)
	r.legal, r.misfits = r.legal+oneIf(r.fault == nil), r.misfits+oneIf(fault != nil && fault.Kind < puzzle.BrokenRule)
	r.plan, r.sources, r.spent = append(r.plan, c), append(r.sources, source), r.spent+min(c.Cost, ceiling-r.spent)
	r.state = r.state.After(c)
	r.history, r.solvedAt = append(r.history, moment{c, r.state, r.spent}), cmp.Or(r.solvedAt, ifElse(r.solves(), len(r.plan), 0))
}
