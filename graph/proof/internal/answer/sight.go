package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// check holds what an event says to the crossings so far.
func (r *reading) check(e *event) error {
	if r.agrees(e) {
		return nil
	}
	why := fmt.Sprintf("after number %d, the state is [%s]", len(r.plan), r.n.State(r.state))
	switch {
	case e.what == aside:
		return e.because("this may change the plan, since the crossing does not have them aboard", hintRemarks)
	case r.broken:
		why = fmt.Sprintf("number %d can't be made", r.made+1)
	case e.what == figure:
		why = fmt.Sprintf("after number %d, the total is %s", len(r.plan), r.n.Quantity(r.spent))
	}
	return e.because("it disagrees with the crossings: "+why, hintRemarks)
}

func (r *reading) agrees(e *event) bool {
	last, load, place, made := r.last, r.count(e.load), r.place(e.to, e), puzzle.Amount(len(r.plan))*puzzle.One
	switch {
	case e.what == crossing: // after the states that imply it
		return slices.Equal(r.cargo(e.load), r.cargo(tallyOf(last.Load))) && e.line == r.seenLine && e.to == unsaid
	case e.what == sight:
		return r.shows(e, r.crossed && r.way(moment, moments) == underway)
	case e.what == present && place == unsaid: // left behind, or set down
		return !r.crossed || holds(r.state.At[last.From], load) || holds(last.Load, load) && !strings.Contains(e.text, "behind")
	case e.what == present:
		return place == opposite || holds(r.state.At[place], load)
	case e.what == aside:
		return !slices.ContainsFunc(e.load, func(s share) bool { return last.Load[s.group] < s.count && r.state.At[last.From][s.group] > 0 })
	case e.what == remembered:
		return strings.Contains(" "+r.n.Memory(r.state)+" ", " "+strings.Join(e.fields, " ")+" ")
	case e.has(trips): // a program may call its states steps
		return e.amount == made || r.implied && strings.Contains(e.text, "step") && e.amount == made+puzzle.One
	case !r.p.Timed: // unless it is the step's number, it may be a count
		e.guessed = e.has(number) && e.amount > puzzle.One && e.amount != made && last.Load.Size() == 1 && !r.implied
		return true
	}
	return e.amount == r.spent || !e.has(total) && (e.amount == last.Cost || e.amount == r.spent-r.earlier)
}

// mentions reports whether a sight says how many of a group there are.
func (e *event) mentions(group int) bool { return !e.has(keyed) || e.load.has(group) }

// shows reports whether a sight is true now. If the boat is afloat, its load is on neither bank.
func (r *reading) shows(e *event, afloat bool) bool {
	place, last, said := r.place(e.to, e), r.last, r.count(e.load)
	for at, there := range r.state.At {
		agrees := (at == place || place == opposite) && (!e.has(vessel) || at == r.state.Boat && !afloat || r.broken)
		for group, n := range there {
			unnamed := !e.mentions(group) || group == r.rower && said[group] == 0 && !e.has(written|ordered|keyed) && !r.implied
			agrees = agrees && (unnamed || said[group] == n-last.Load[group]*oneIf(afloat && at == last.To))
		}
		if agrees {
			return true
		}
	}
	return false
}

// see adds a sight to the state that is being described. One that says something over again begins the next.
func (r *reading) see(e *event) (err error) {
	again := func(earlier *event) bool {
		shared := !e.has(keyed) && (earlier.load != nil || !earlier.has(keyed)) ||
			slices.ContainsFunc(e.load, func(s share) bool { return earlier.mentions(s.group) })
		return shared && (e.to == earlier.to || r.singles && e.has(keyed)) || e.has(vessel) && earlier.has(vessel) && e.to != earlier.to
	}
	if e.to == opposite || len(r.seen) > reach+len(r.everyone) || slices.ContainsFunc(r.seen, again) {
		err = r.settle()
	}
	if r.seen = append(r.seen, e); e.to == opposite { // everyone is at the start, or else these are the ones across
		e.to = ifElse(r.plan == nil && !r.started && slices.Equal(r.count(e.load), r.everyone), near, far)
		err = cmp.Or(err, r.settle())
	}
	return err
}

// settle makes the crossing that leads to the state just described.
func (r *reading) settle() error {
	seen := r.seen
	if r.seen = nil; seen == nil || r.broken {
		return nil
	}
	c, source, newLine := r.crossingTo(seen), seen[0], r.plan != nil && seen[0].line > r.seenLine
	switch r.seenLine = source.line; {
	case c.Load.Size() == 0 && c.To == c.From: // the same state again
		r.started, r.chained = r.started || r.plan == nil, r.chained || r.plan != nil && !r.p.IsGoal(r.state)
		return nil
	case r.plan == nil && c.Load.Size() == 0 && !r.started,
		r.plan == nil && slices.Equal(c.Load, r.everyone) && c.Load.Size() > r.seats+oneIf(r.started):
		return source.because("it is not the start, nor one crossing from it", "the start is "+r.n.Inline(r.p.Start()))
	case newLine:
		r.leap = cmp.Or(r.leap, source)
	}
	r.implied = true
	if r.make(c, source); c.To == c.From || !slices.ContainsFunc(seen, func(e *event) bool { return !r.shows(e, false) }) {
		return nil
	}
	return source.because("it is not a state that one crossing leads to from the one before", "")
}

// crossingTo finds the crossing that some sights imply. If some leave without the boat, theirs is the one to object to.
func (r *reading) crossingTo(seen []*event) puzzle.Crossing {
	c, boat := puzzle.Crossing{From: r.state.Boat, To: r.state.Boat, Load: r.count(nil)}, unsaid
	for _, e := range seen {
		place, two := r.place(e.to, e), len(r.p.Places) == 2
		for group, n := range r.count(e.load) {
			if gain := n - r.state.At[place][group]; gain != 0 && e.mentions(group) {
				c.Load[group], c.To = max(gain, -gain), ifElse(gain > 0, place, ifElse(two, 1-place, c.To))
				c.From = ifElse(two, 1-c.To, c.From)
			}
		}
		boat = ifElse(e.has(vessel), place, boat)
	}
	c.To = ifElse(boat != unsaid && c.From == r.state.Boat, boat, c.To)
	return c
}
