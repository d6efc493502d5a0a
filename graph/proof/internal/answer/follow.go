package answer

import (
	"cmp"
	"fmt"
	"slices"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// A reading is a run, followed in one way.
type reading struct {
	*lexicon
	*run
	choices
	first, stop int // the passages that it has read
	outside     int // lines of the file that are not in it
	mentions    []mention
	record      int // where the latest record of keys and values starts among them
	boatAt      int // the boat's field in a tuple
	drawn       int // states that were made of lists
	plan        puzzle.Plan
	sources     []*mention // one for each crossing
	state       puzzle.State
	spent       puzzle.Amount
	fault       *puzzle.Fault
	legal       int      // crossings before the fault
	solvedAt    int      // crossings up to the first goal, or 0
	misfits     int      // crossings that don't suit the boat, or whose load is elsewhere
	fitting     int      // crossings before the first of those
	ofStates    bool     // the series is one of states, not of loads
	started     bool     // and has listed the start
	seen        int      // the step of the last state
	chained     bool     // a state has been repeated, as lines of "state -> successor" do
	leap        *mention // the first line that does not start so
	err         error
}

// follow stops at the first thing that is not understood, or that contradicts the rest.
func (r *reading) follow() (err error) {
	skipped := r.starts[r.choose(len(r.starts))]
	r.first, r.stop, r.state, r.mentions = r.steps[skipped].index, r.end, r.p.Start(), r.arrange(skipped)
	r.pickSeries()
	for i := 0; i < len(r.mentions) && err == nil; i++ {
		m := &r.mentions[i]
		if r.step = m.step; r.misfits == 0 {
			r.reached = m.step
		}
		endsPlan := r.plan != nil && m.step != r.mentions[i-1].step && (r.fault != nil && m.step >= r.tail || r.p.IsGoal(r.state))
		if endsPlan && r.fault == nil && !r.numbered && len(r.plan) > 2 {
			r.pastGoal = cmp.Or(r.pastGoal, r.steps[m.step].index)
		}
		switch {
		case endsPlan && r.isClosing(m):
			r.stop, r.mentions = r.steps[m.step].index, r.mentions[:i]
		case m.what == unread:
			err = m.err
		case m.followed && r.ofStates:
			err, r.seen = r.see(m), m.step
		case m.followed:
			err = r.cross(m)
		}
		m.turn, err = len(r.plan), cmp.Or(err, wire.CheckSize(r.p, len(r.plan)))
	}
	if err == nil && r.chained && r.leap != nil {
		return r.leap.because("it disagrees with the line before, which ends in another state", "supply what is missing")
	} else if err == nil && r.goesOnApart() {
		return r.sources[r.solvedAt].because("the goal has been reached, so this may be another plan", hintOnePlan)
	}
	return err
}

// goesOnApart reports whether what follows the goal is long enough to be another plan, or is worded as no crossing before it was.
func (r *reading) goesOnApart() bool {
	extra := r.sources[r.solvedAt:]
	isAlike := func(m *mention) bool { return (m.says^extra[0].says)&(motion|unknown) == 0 }
	return r.solvedAt > 2 && len(extra) > 0 && (!r.numbered && len(extra) >= min(r.solvedAt, 5) || !slices.ContainsFunc(r.sources[:r.solvedAt], isAlike))
}

// isClosing reports whether m starts a closing line, which is unlike the steps and is neither the next state nor the next item of their list.
func (r *reading) isClosing(m *mention) bool {
	step, last := &r.steps[m.step], &r.steps[r.sources[len(r.plan)-1].step]
	isState := r.ofStates && (m.what == state || m.fields != nil || m.isList()) && step.strangers < 2
	isItem := step.mayStep() && step.indented && last.indented && step.strangers == last.strangers && len(step.mentions) == len(last.mentions)
	return step.odd && (step.mayStep() || m.what&(unread|figure) != 0) && (step.gap || !isState && !isItem)
}

// cross keeps a direction that is stated, so that the judge can object to it.
func (r *reading) cross(m *mention) (err error) {
	c := puzzle.Crossing{From: r.place(m.from), To: r.place(ifElse(m.onlyBoards(), unsaid, m.to))}
	if c.Load, err = r.aboard(m); err != nil {
		return err
	}
	if len(r.p.Places) == 2 {
		toFirst, toSecond := r.saidToReach(0, m), r.saidToReach(1, m)
		if toFirst && toSecond {
			return m.because("it gives both directions", "")
		}
		c.To = oneIf(toSecond || !toFirst && r.state.Boat == 0)
		c.From = 1 - c.To
	} else if c.From == unsaid {
		c.From = r.state.Boat
	}
	if ends := r.p.Neighbours(c.From); c.To < 0 && len(ends) == 1 {
		c.To = ends[0]
	} else if c.To < 0 {
		return m.because(fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name), `end it with "-> " and a place`)
	}
	if n := len(r.plan); n > 0 && r.sources[n-1].line == m.line { // He takes the goat. He crosses.
		last := r.sources[n-1]
		m.guessed = m.guessed || last.onlyTakes() && !m.has(back|alone) || m.onlyTakes() && !last.has(alone)
	}
	mayBeFarewell := !m.named && !m.has(back|alone|nobody) && (m.load == nil && !m.has(arrow) && m.from == unsaid || r.p.IsGoal(r.state))
	skipsReturn := m.says&(back|across) == across && m.to == unsaid && c.To == r.p.Boat.Start // the text may leave out empty trips
	mayBeTime := m.amount != 0 && r.p.IsGoal(r.state)
	m.guessed = m.guessed || mayBeFarewell || mayBeTime || m.onlyBoards() || skipsReturn
	r.make(c, m)
	return nil
}

// saidToReach reports whether a place, an arrow or "back" sends a crossing to one of two ends.
func (r *reading) saidToReach(end int, m *mention) bool {
	points := r.arrowsPoint && m.has(arrow) && m.says&arrow != arrow && end == r.place(oneIf(m.has(rightArrow)))
	returns := m.says&(back|across) == back && m.to == unsaid && end == r.p.Boat.Start
	return r.place(m.to) == end || r.place(m.from) == 1-end || points || returns
}

// aboard works out a crossing's load.
func (r *reading) aboard(m *mention) (puzzle.Party, error) {
	load, last, teller := r.count(m.load), tally(nil), &mention{} // of the crossing before
	if r.plan != nil {
		last, teller = tallyOf(r.plan[len(r.plan)-1].Load), r.sources[len(r.plan)-1]
	}
	switch {
	case m.ofLast > 0 && len(last) == 1:
		load[last[0].group] += m.ofLast
	case m.ofLast == 1 && !m.has(number) && teller.has(carries|with) && teller.load != nil: // A takes B over, and returns
		load[teller.load[0].group]++
	case m.ofLast > 1 && m.ofLast == len(last) && m.load == nil: // both come back
		load = r.count(last)
	case r.hidesLoad(m):
		return nil, m.because("it does not say who crosses", hintRemarks)
	}
	isBareCargo := !m.has(alone|nobody|unknown) && len(r.mentions) > 1 && (!m.has(motion) || r.rower != unsaid && !r.escorts && r.way(rowerUnsaid, 2) == 1)
	takesCargo := m.rowed && (!m.named || m.has(carries|with|boards)) || !r.namesRower && (m.rowed || isBareCargo)
	if r.rower != unsaid && load[r.rower] == 0 && takesCargo { // the only rower is aboard, though he is not named
		load[r.rower] = 1
	}
	return load, nil
}

// hidesLoad reports whether m has someone aboard whom it does not name.
func (r *reading) hidesLoad(m *mention) bool {
	switch {
	case m.ofLast != 0, !m.named && m.has(pronoun|carries|with) && !m.has(alone|nobody|vessel):
		return true
	case m.load != nil:
		return false
	case r.rower != unsaid: // is he in "nobody", if he is named elsewhere?
		return m.has(nobody) && m.bare() && r.namesRower
	}
	return !m.has(alone|nobody) || m.has(alone) && !m.has(vessel) && r.p.Boat.Min > 0
}

// make adds a crossing to the plan, legal or not.
func (r *reading) make(c puzzle.Crossing, source *mention) {
	const ceiling = 1 << 62 // so that a total never overflows
	c.Cost = r.p.Cost(c.Load, r.state.Memory)
	fault := r.p.JudgeCrossing(r.state, c)
	r.fault = cmp.Or(r.fault, fault)
	r.misfits += oneIf(fault != nil && fault.Kind < puzzle.BrokenRule)
	r.legal, r.fitting = r.legal+oneIf(r.fault == nil), r.fitting+oneIf(r.misfits == 0)
	r.plan, r.sources, r.spent = append(r.plan, c), append(r.sources, source), r.spent+min(c.Cost, ceiling-r.spent)
	r.state.Make(c)
	if r.solvedAt == 0 && r.fault == nil && r.p.IsGoal(r.state) {
		r.solvedAt = len(r.plan)
	}
}
