package answer

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
)

// shows reports whether a sight is true now. If the boat is afloat, its load is on neither bank.
func (r *reading) shows(e *event, afloat bool) bool {
	place, last, said := r.place(e.to, e), r.last(), r.count(e.load)
	for at, there := range r.state.At {
		agrees := (at == place || place == opposite) && (!e.has(vessel) || at == r.state.Boat && !afloat)
		for group, n := range there {
			unnamed := e.has(keyed) && !slices.ContainsFunc(e.load, func(s share) bool { return s.group == group }) ||
				group == r.rower && said[group] == 0 && !e.has(written|ordered|keyed)
			agrees = agrees && (unnamed || said[group] == n-last.Load[group]*one(afloat && at == last.To))
		}
		if agrees {
			return true
		}
	}
	return place == unsaid
}

// A picture is a state as far as it has been described. Any count may be unsaid, and so may the boat.
type picture struct {
	puzzle.State
	source *event
}

// see adds a sight to the state that is being described. One that says something over again begins the next.
func (r *reading) see(e *event) (err *mistake) {
	place, said := r.place(e.to, e), r.count(e.load)
	switch place {
	case unsaid:
		return nil
	case opposite: // everyone is together, or else these are the ones across
		if err = r.settle(); err != nil {
			return err
		}
		if place = 1 - r.p.Boat.Start; slices.Equal(said, r.everyone) {
			place = r.state.Boat ^ one(!slices.Equal(r.state.At[r.state.Boat], said))
			e.guessed = e.guessed || r.started && place == r.p.Boat.Start
		}
	}
	var shares tally
	for group, n := range said {
		if !e.has(keyed) || slices.ContainsFunc(e.load, func(s share) bool { return s.group == group }) {
			shares = append(shares, share{group, n})
		}
	}
	again := func(s share) bool {
		return r.seen.At[place][s.group] != unsaid || e.has(keyed) && r.seen.holds(s.group) == r.everyone[s.group] && s.count > 0
	}
	if r.seen != nil && (slices.ContainsFunc(shares, again) || e.has(vessel) && r.seen.Boat != unsaid && r.seen.Boat != place) {
		err = r.settle()
	}
	if r.seen == nil {
		r.seen = &picture{puzzle.State{Boat: unsaid}, e}
		for range r.p.Places {
			r.seen.At = append(r.seen.At, slices.Repeat(puzzle.Party{unsaid}, len(said)))
		}
	}
	for _, s := range shares {
		r.seen.At[place][s.group] = s.count
	}
	if e.has(vessel) {
		r.seen.Boat = place
	}
	if e.to == opposite && err == nil {
		return r.settle()
	}
	return err
}

// holds counts those of a group who have been placed.
func (p *picture) holds(group int) (n int) {
	for _, there := range p.At {
		n += max(0, there[group])
	}
	return n
}

// fill puts the rest of each group at the one place that is unsaid. A group that is not mentioned stays where it was.
func (p *picture) fill(everyone puzzle.Party, before puzzle.State) bool {
	for group, all := range everyone {
		rest := all - p.holds(group)
		unmentioned := !slices.ContainsFunc(p.At, func(there puzzle.Party) bool { return there[group] != unsaid })
		for place, there := range p.At {
			if there[group] == unsaid && unmentioned {
				there[group] = before.At[place][group]
			} else if there[group] == unsaid {
				there[group] = max(0, rest)
			}
		}
		if p.holds(group) != all {
			return false
		}
	}
	return true
}

// settle makes the crossing that leads to the state just described.
func (r *reading) settle() *mistake {
	next := r.seen
	if r.seen = nil; next == nil || r.broken {
		return nil
	}
	if !next.fill(r.everyone, r.state) {
		return next.source.because("it is not a state: it does not have each of the cast once", "")
	}
	newLine := r.plan != nil && next.source.line > r.seenLine
	r.seenLine = next.source.line
	c := between(r.state, next.State)
	switch still := c.Load.Size() == 0; {
	case still && (c.To == unsaid || c.To == c.From):
		r.started, r.chained = r.started || r.plan == nil, r.chained || r.plan != nil && !r.p.IsGoal(r.state)
		return nil
	case (still || slices.Equal(c.Load, r.everyone) && c.Load.Size() > r.p.Boat.Seats) && !r.started && r.plan == nil:
		return next.source.because("it is not the start, nor one crossing from it", "the start is "+r.n.Inline(r.p.Start()))
	}
	if r.implied = true; newLine {
		r.leap = cmp.Or(r.leap, next.source)
	}
	if r.make(c, next.source); r.broken || slices.EqualFunc(next.At, r.state.At, slices.Equal) && (next.Boat == unsaid || next.Boat == c.To) {
		return nil
	}
	return next.source.because("no one crossing leads to this state from the one before", "")
}

// between gives the crossing that would lead from one state to the next.
func between(before, next puzzle.State) puzzle.Crossing {
	c := puzzle.Crossing{From: before.Boat, To: next.Boat, Load: make(puzzle.Party, len(before.At[0]))}
	for place, there := range next.At { // those who left without the boat are the crossing to object to
		if c.From == before.Boat && !holds(there, before.At[place]) {
			c.From = place
		}
	}
	for place, there := range next.At {
		if place != c.From && !holds(before.At[place], there) && (c.To != c.From || c.From != before.Boat) {
			c.To = place
		}
	}
	for group, n := range before.At[c.From] {
		c.Load[group] = max(0, n-next.At[c.From][group])
	}
	return c
}
