package answer

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A reading is a run, followed under one convention.
type reading struct {
	*lexicon
	run
	convention
	byStates bool // no crossing is written out

	plan    puzzle.Plan
	sources []*event // for each crossing
	state   puzzle.State
	spent   puzzle.Amount
	earlier puzzle.Amount // spent before this step
	made    int           // crossings that could be made, legally or not
	broken  bool          // the next could not, so no more can be checked

	boarded    tally
	boarder    *event
	seen       []*event // the banks of the state that is being described, and last its boat
	started    bool     // the start has been listed
	placeWords []string
	byPlaces   bool // a tuple has a place for each member

	err      *mistake
	doubt    *mistake // why a plan that is no solution may have been misread
	fault    *puzzle.Fault
	legal    int // crossings before the fault
	solved   int // crossings after which the goal is first reached, or 0
	complete bool
	outside  int // lines of the file that are not in the run
}

// follow stops at the first thing that is not understood, or that contradicts the rest.
func (r *reading) follow(steps [][]event) *mistake {
	r.state, r.placeWords = r.p.Start(), make([]string, len(r.p.Places))
	for _, step := range steps {
		var events []event
		for _, e := range step {
			events = append(events, r.resolve(e, len(step) < reach && slices.ContainsFunc(step, func(e event) bool { return e.what == crossing }))...)
		}
		if rank := func(e event) int {
			return pick(e.what == crossing, 0, pick(r.moment == beforehand && (e.what == onBank || e.boat), -1, 1))
		}; r.moment != asWritten {
			slices.SortStableFunc(events, func(a, b event) int { return rank(a) - rank(b) })
		}
		made := len(r.plan)
		r.earlier = r.spent
		for i := range events {
			if err := r.event(&events[i], len(r.plan) > made); err != nil {
				return err
			}
		}
	}
	if e := r.boarder; r.boarded != nil {
		r.carryBoarded(e)
		if !r.p.IsGoal(r.state) || r.rower == unsaid || !split(e.text).says("fetch fetches get gets collect collects retrieve retrieves") {
			return e.because(notClear, hintRemarks)
		}
	}
	return r.settle()
}

// resolve turns a tuple or a bare list into what the convention takes it for.
func (r *reading) resolve(e event, besideCrossing bool) []event {
	switch {
	case e.what == inTuple:
		return r.tuple(e, besideCrossing)
	case e.what == crossing && r.isListing(&e):
		e.what, e.to = onBank, near
	case e.what == onBank && r.pointing && e.to != opposite:
		e.what, e.from, e.rowed = crossing, unsaid, e.load == nil
	case e.what == crossing && r.cut != nowhere && len(e.parts) > 1:
		var events []event
		for i, p := range e.parts {
			if i == 0 || p.afterComma || r.cut == atSpaces {
				events = append(events, event{what: crossing, line: e.line, serial: e.serial, text: e.text, from: unsaid, to: unsaid, loose: e.loose})
			}
			last := &events[len(events)-1]
			last.load = append(last.load, p.load...)
			last.rowed, last.says = last.load == nil, pick(last.load == nil, nobody, 0)
		}
		last := &events[len(events)-1]
		last.from, last.to, last.says = e.from, e.to, last.says|e.says&(back|arrow)
		return events
	}
	return []event{e}
}

func (r *reading) tuple(e event, besideCrossing bool) (events []event) {
	isLoad := !e.has(written) && (r.loads || len(e.fields) == len(r.order) && r.width > len(r.order))
	boat, at, err := unsaid, []tally{nil}, (*mistake)(nil)
	switch {
	case e.has(written):
		boat, at = e.state.Boat, nil
		for _, there := range e.state.At {
			at = append(at, tallyOf(there))
		}
	case r.n.Templated() && !isLoad:
		err = &mistake{message: "it is no state in the notation, in which the start is " + r.n.State(r.p.Start())}
	case isLoad && !r.loads:
		at[0], err = counts(e.fields, r.order)
	default:
		boat, at, err = r.readTuple(e.fields)
	}
	switch e.says |= tuple; {
	case err != nil:
		e.what, e.err = unread, &mistake{message: err.message, hint: "write a state as " + r.n.Tuple(r.p.Start()) + ", or give --notation"}
		return []event{e}
	case isLoad:
		e.what, e.load, e.from, e.to = pick(besideCrossing, carried, crossing), at[0], unsaid, boat
		return []event{e}
	}
	for place, there := range at {
		if e.what, e.to, e.load = onBank, place, there; there != nil || r.byPlaces || e.has(written) {
			events = append(events, e)
		}
	}
	e.what, e.to, e.load, e.boat = present, pick(boat == unsaid, opposite, boat), nil, boat != unsaid
	if events = append(events, e); e.has(written) && len(r.p.Memories) > 0 && !r.n.Templated() && strings.Contains(e.text, "=") {
		events = append(events, event{what: remembered, text: r.n.Memory(*e.state), line: e.line})
	}
	return events
}

// place reads one of an event's places. A tuple's layout has a mirror of its own.
func (r *reading) place(n int, e *event) int {
	if n == near || n == far {
		return pick(n == near, r.p.Boat.Start, 1-r.p.Boat.Start)
	}
	return pick(n >= 0 && r.mirrored && !e.has(tuple), 1-n, n)
}

func (r *reading) event(e *event, crossed bool) *mistake {
	switch {
	case e.what == unread:
		return e.because(e.err.message, e.err.hint)
	case e.mayBeAside() && r.rower != unsaid && !e.load.has(r.rower) && !r.cargo && r.plan != nil:
		e.what = aside
		return r.verify(e, crossed)
	case e.what == crossing && e.stranger != "" && !e.has(party|number|alone) && (r.rower == unsaid || e.has(back) && r.state.Boat == r.p.Boat.Start):
		// "It feels like going back" cannot be made, so it is talk.
	case e.what == crossing:
		return r.cross(e)
	case (e.what == leftBehind || e.what == present && e.has(leaves)) && r.boarded != nil && len(r.p.Places) == 2 && r.sameCargo(r.count(r.boarded), r.count(e.load)) && !e.sure: // fetched, then set down
		r.carryBoarded(e)
	case e.what == boarding:
		r.boarded, r.boarder = append(r.boarded, e.load...), e
	case e.what&(remark|intention) != 0 || r.broken:
	case r.byStates && (e.what == onBank || e.what == present && e.load == nil && r.seen != nil):
		return r.see(e)
	default:
		if err := r.settle(); err != nil || r.broken {
			return err
		}
		return r.verify(e, crossed)
	}
	return nil
}

// carryBoarded makes the crossing that is implied by fetching someone.
func (r *reading) carryBoarded(source *event) {
	load := r.count(r.boarded)
	if r.boarded, source.loose = nil, true; r.rower != unsaid {
		load[r.rower] = 1
	}
	r.make(puzzle.Crossing{From: r.state.Boat, To: one(r.state.Boat == 0), Load: load}, source)
}

func (r *reading) last() puzzle.Crossing {
	if len(r.plan) == 0 {
		return puzzle.Crossing{From: r.state.Boat, To: r.state.Boat, Load: r.count()}
	}
	return r.plan[len(r.plan)-1]
}

func (r *reading) cross(e *event) (err *mistake) {
	if e.echo && r.state.Boat == r.p.Boat.Start {
		return nil
	}
	c := puzzle.Crossing{From: r.place(e.from, e), To: r.place(e.to, e)}
	if c.Load, err = r.aboard(e); err == nil && len(r.p.Places) == 2 {
		err = r.betweenBanks(&c, e)
	}
	if c.From = pick(c.From == unsaid, r.state.Boat, c.From); c.To == unsaid && err == nil {
		ends := r.p.Neighbours(c.From)
		if len(ends) != 1 {
			return e.because(fmt.Sprintf("crossing %d does not say where the %s goes", len(r.plan)+1, r.p.Boat.Name),
				fmt.Sprintf(`end it with a place, as in "-> %s"`, r.p.Places[(c.From+1)%len(r.p.Places)]))
		}
		c.To = ends[0]
	}
	if err == nil {
		r.make(c, e)
	}
	return err
}

// aboard works out a crossing's load.
func (r *reading) aboard(e *event) (puzzle.Party, *mistake) {
	load, boarded, last := r.count(e.load), r.boarded, tallyOf(r.last().Load)
	r.boarded, e.loose = nil, e.loose || boarded != nil || e.ofLast != 0
	switch empty := e.has(alone | nobody); {
	case boarded != nil && !e.named && !empty:
		load = r.count(boarded)
	case slices.ContainsFunc(boarded, func(s share) bool { return s.group != r.rower && load[s.group] < s.count }):
		return nil, e.because("it does not take those who have just got in", hintRemarks)
	case e.ofLast > 0 && last != nil && (len(last) == 1 || r.alike(last[0].group, last[len(last)-1].group)):
		load[last[0].group] = e.ofLast
	case e.ofLast == everyMember && e.has(all) && r.state.At[r.state.Boat].Size() == 2:
		load = slices.Clone(r.state.At[r.state.Boat])
	case e.ofLast == everyMember && e.has(all) && r.last().Load.Size() == 2:
		load = r.count(last)
	case e.ofLast != 0, e.load == nil && e.says&^filler == nobody && r.rower != unsaid && !r.mayBeCargo, e.load == nil && r.rower == unsaid && (!empty || e.has(alone) && !e.has(vessel) && r.p.Boat.Min > 0):
		return nil, e.because("it does not say who crosses", r.castHint(""))
	}
	if e.has(anyone) || e.ofLast > 0 || r.otherwise && r.byNumber {
		r.standIn(load)
	}
	if r.rower != unsaid && (e.rowed || r.cargo && !e.has(alone|nobody) && (!r.carrying || !e.has(motion|unknown))) {
		load[r.rower] = max(load[r.rower], 1)
	}
	return load, nil
}

// standIn passes the seat of one who is not there to the next who is alike.
func (r *reading) standIn(load puzzle.Party) {
	for group := range len(load) - 1 {
		if absent := load[group] - r.state.At[r.state.Boat][group]; absent > 0 && r.alike(group, group+1) {
			load[group], load[group+1] = load[group]-absent, load[group+1]+absent
		}
	}
}

// betweenBanks keeps a direction that is stated, so that the judge can object to it.
func (r *reading) betweenBanks(c *puzzle.Crossing, e *event) *mistake {
	var ends []int
	for _, end := range []int{c.To, pick(c.From == unsaid, unsaid, 1-c.From),
		pick(r.arrowsPoint && e.has(arrow) && e.says&arrow != arrow, r.place(one(e.has(rightArrow)), e), unsaid),
		pick(e.says&(back|across) == back && c.To == unsaid, r.p.Boat.Start, unsaid)} {
		if end != unsaid {
			ends = append(ends, end)
		}
	}
	c.To = append(ends, 1-r.state.Boat)[0]
	c.From = 1 - c.To
	return pick(len(slices.Compact(ends)) > 1, e.because("it gives both directions", ""), nil)
}

func (r *reading) make(c puzzle.Crossing, source *event) {
	c.Cost = r.p.Cost(c.Load, r.state.Memory)
	r.plan, r.sources = append(r.plan, c), append(r.sources, source)
	if r.broken = r.broken || c.From != r.state.Boat || c.From == c.To || !holds(r.state.At[c.From], c.Load); !r.broken {
		r.made, r.spent = r.made+1, r.spent+min(c.Cost, 1<<62-r.spent)
	}
	r.state.Make(c)
}

func holds(whole, part puzzle.Party) bool {
	for group, n := range part {
		if n > whole[group] {
			return false
		}
	}
	return true
}

// verifyAboard checks that a remark does not add to the last crossing's load.
func (r *reading) verifyAboard(e *event) *mistake {
	last := r.last()
	agrees := holds(last.Load, r.count(e.load))
	if e.what == aside {
		agrees = r.plan == nil || !slices.ContainsFunc(e.load, func(s share) bool { return last.Load[s.group] < s.count && r.state.At[last.From][s.group] > 0 })
	}
	return pick(agrees, nil, e.because("this may change the plan, since the crossing does not have them aboard", hintRemarks))
}

// verify checks what an event says against the crossings so far.
func (r *reading) verify(e *event, crossed bool) *mistake {
	last, load, place := r.last(), r.count(e.load), r.place(e.to, e)
	afloat, agrees := crossed && r.moment == underway, false
	switch e.what {
	case onBank:
		for at, there := range r.state.At {
			ashore := r.count(e.load, pick(afloat && at == last.To, tallyOf(last.Load), nil))
			agrees = agrees || (at == place || place == opposite) && (slices.Equal(there, ashore) || !e.load.has(r.rower) && !e.has(tuple) && r.sameCargo(there, ashore))
		}
	case present:
		agrees = place == opposite || holds(r.state.At[place], load)
	case leftBehind: // or set down
		moved := slices.ContainsFunc(e.load, func(s share) bool { return last.Load[s.group] > 0 })
		agrees = holds(r.state.At[last.From], load) || holds(r.state.At[last.To], load) && (!crossed || !e.sure || moved && !strings.Contains(e.text, "behind"))
	case carried, aside:
		return r.verifyAboard(e)
	case remembered:
		agrees = e.text == r.n.Memory(r.state)
	case timing:
		agrees = e.amount == r.spent || !e.has(total) && (e.amount == last.Cost || e.amount == r.spent-r.earlier) || !r.p.Timed && (e.has(unit) || r.byStates)
	case counting:
		agrees = e.amount == puzzle.Amount(len(r.plan)+one(r.byStates && e.amount > r.spent))*puzzle.One
	}
	if agrees && (!e.boat || afloat || place == opposite || place == r.state.Boat) {
		return nil
	}
	return e.because(fmt.Sprintf("it disagrees with the crossings: after number %d, %s", len(r.plan),
		pick(e.what&(timing|counting) != 0, "the total is "+r.n.Quantity(r.spent), "the state is ["+r.n.State(r.state)+"]")), "mend one or the other; start a remark with #")
}

// see adds a bank or the boat to the state that is being described.
func (r *reading) see(e *event) (err *mistake) {
	boat := len(r.p.Places)
	if e.to = r.place(pick(e.to == opposite && e.what == onBank, far, e.to), e); e.what == onBank && r.seen != nil && r.seen[e.to] != nil {
		err = r.settle()
	}
	if r.seen == nil {
		r.seen = make([]*event, boat+1)
	}
	if e.what == onBank {
		r.seen[e.to] = e
	}
	if e.boat {
		r.seen[boat] = e
	}
	if e.what == present && e.has(tuple) {
		return r.settle()
	}
	return err
}

// settle makes the crossing that leads to the state just described.
func (r *reading) settle() *mistake {
	if r.seen == nil {
		return nil
	}
	next, e, ok := r.described()
	if !ok {
		return e.because("it is not a state: it does not have each of the cast once", "")
	}
	c := puzzle.Crossing{From: r.state.Boat, To: next.Boat, Load: r.count()}
	for place, there := range next.At { // those who left without the boat are the crossing to object to
		c.From = pick(c.From == r.state.Boat && !holds(there, r.state.At[place]), place, c.From)
	}
	for place, there := range next.At {
		c.To = pick(place != c.From && !holds(r.state.At[place], there) && c.To != c.From, place, c.To)
	}
	for group, n := range r.state.At[c.From] {
		c.Load[group] = max(0, n-next.At[c.From][group])
	}
	switch still := c.Load.Size() == 0; {
	case still && (c.To == unsaid || c.To == c.From):
		r.started = true
		return nil
	case still && !r.started && r.plan == nil:
		return e.because("the "+r.p.Boat.Name+" does not start there", "")
	}
	c.To = pick(c.To == c.From && c.From != r.state.Boat, r.state.Boat, c.To)
	r.make(c, e)
	reached := slices.EqualFunc(next.At, r.state.At, slices.Equal) && (next.Boat == unsaid || next.Boat == c.To)
	return pick(reached || r.broken, nil, e.because("no one crossing leads to this state from the one before", ""))
}

// described takes the state that has been seen. One bank may be left to hold the rest.
func (r *reading) described() (s puzzle.State, source *event, ok bool) {
	s, rest, missing := r.p.EmptyState(), slices.Clone(r.everyone), 0
	for place, e := range r.seen[:len(s.At)] {
		if e == nil {
			s.At[place], missing = rest, missing+1
			continue
		}
		s.At[place], source = r.count(e.load), e
		for _, some := range e.load {
			rest[some.group] -= some.count
		}
	}
	if s.Boat = unsaid; r.seen[len(s.At)] != nil {
		s.Boat = r.seen[len(s.At)].to
	}
	r.seen = nil
	return s, source, holds(rest, r.count()) && (missing == 1 || missing == 0 && rest.Size() == 0)
}
