package answer

import (
	"fmt"
	"math"
	"slices"

	"rivercross/graph/puzzle"
)

// A convention settles what the text of a plan leaves open.
type convention struct {
	layout
	moment      int  // that the banks beside a crossing describe
	cut         int  // where a bare list is parted into crossings
	mirrored    bool // the writer's left is the puzzle's right
	cargo       bool // the only rower is never named with a passenger
	mayBeCargo  bool // the text allows that
	listing     bool // a bare "MMC" is those at the start, not a crossing
	carrying    bool // some sentence has the rower take someone, so "the goat rows" is not short for that
	pointing    bool // "right: MC" is a crossing, not a bank
	arrowsPoint bool // → may just mean "crosses", unless the plan has ← too
}

func (c *convention) isListing(e *event) bool {
	return c.listing && e.bare() && e.to == unsaid && !e.has(back|leftArrow)
}

// Moments, and cuts.
const (
	asWritten, nowhere = iota, iota // before the crossing if they come first, else after
	afterwards, atCommas
	beforehand, atSpaces
	underway, _ // without those aboard
)

// read follows a run under each convention that its text allows, until one gives a solution.
func (s *scanner) read(r run, effort *int64) *reading {
	var steps [][]event
	var events []*event
	for i, start := range r.starts[:len(r.starts)-1] {
		var own []event
		for _, p := range s.passages[start:r.starts[i+1]] {
			own = append(own, p.events...)
		}
		steps = append(steps, s.merge(own, r.numbered || s.passages[start].titled))
		for k := range steps[i] {
			events = append(events, &steps[i][k])
		}
	}
	var readings []*reading
	for _, c := range s.conventions(events) {
		next := &reading{lexicon: s.lexicon, run: r, convention: c}
		next.byStates = !c.loads && !c.pointing && !slices.ContainsFunc(events, func(e *event) bool {
			return e.what == crossing && !c.isListing(e) || e.what == inTuple && e.fields != nil && len(e.fields) == len(c.order) && c.width > len(c.order)
		})
		next.err = next.follow(steps)
		if *effort -= int64(len(events)) + int64(len(next.plan))*s.judging; *effort < 0 {
			return &reading{lexicon: s.lexicon, run: r, err: &mistake{}}
		}
		if readings = append(readings, next); next.judge() {
			break
		}
	}
	best := choose(readings)
	if err := s.checkNumbers(r); err != nil && (best.err == nil || best.err.line > err.line) {
		best.err, best.complete = err, false
	}
	if best.err == nil && !best.complete {
		best.doubt = s.doubt(best, events)
	}
	return best
}

// usualConvention is how some events are read unless that fails.
func (s *scanner) usualConvention(crossings []*event) (c convention) {
	some := func(is func(*event) bool) bool { return slices.ContainsFunc(crossings, is) }
	if len(crossings) == 1 && some(func(e *event) bool { // a whole plan on one line, unless it is "a, b and c"
		return !e.whole && slices.ContainsFunc(e.parts, func(p part) bool { return p.afterComma }) && (!e.has(and) || len(tallyOf(s.count(e.load))) < len(e.load))
	}) {
		c.cut = atCommas
	}
	c.arrowsPoint = some(func(e *event) bool { return e.has(leftArrow) })
	c.carrying = some(func(e *event) bool { return e.named && !e.bare() && (e.rowed || e.load.has(s.rower)) })
	c.mayBeCargo = s.rower != unsaid && !some(func(e *event) bool {
		oneLoad := c.cut == nowhere && len(e.parts) < 3 || slices.ContainsFunc(e.parts, func(p part) bool { return len(p.load) > 1 })
		return oneLoad && e.named && e.load.has(s.rower) && (e.bare() || e.has(and)) && !e.has(carries|with)
	})
	return c
}

// conventions lists those that could apply to some events, the usual one first.
func (s *scanner) conventions(events []*event) []convention {
	some := func(is func(*event) bool) bool { return slices.ContainsFunc(events, is) }
	crossings := slices.DeleteFunc(slices.Clone(events), func(e *event) bool { return e.what != crossing })
	usual := s.usualConvention(crossings)
	all, first := []convention{usual}, []string(nil)
	for _, e := range events {
		first = pick(len(first) <= len(s.everyone) && len(e.fields) > len(first), e.fields, first)
	}
	if first != nil {
		all = nil
		for _, usual.layout = range s.layouts(first, s.orders()) {
			all = append(all, usual)
		}
	}
	vary := func(ways int, change func(c *convention, way int)) {
		for i, n := 0, len(all); i < ways*n; i++ {
			all = append(all, all[i%n])
			change(&all[n+i], 1+i/n)
		}
	}
	banks := some(func(e *event) bool { return e.what&(onBank|inTuple|present|timing) != 0 })
	vary(2*one(usual.cut == nowhere && some(func(e *event) bool { return len(e.parts) > 1 })), func(c *convention, way int) { c.cut = way })
	vary(one(len(crossings) > 1 && crossings[0].whole), func(c *convention, _ int) { c.listing = true })
	vary(3*one(banks && len(crossings) > 0), func(c *convention, way int) { c.moment = way })
	vary(one(banks && len(crossings) == 0 && first == nil), func(c *convention, _ int) { c.pointing = true })
	vary(one(usual.mayBeCargo && (first == nil || len(crossings) > 0)), func(c *convention, _ int) { c.cargo = true })
	vary(one(len(s.p.Places) == 2 && (first == nil || len(crossings) > 0)), func(c *convention, _ int) { c.mirrored = true })
	return all
}

// orders lists the orders in which a tuple may have the groups.
func (s *scanner) orders() [][]int {
	order := s.fieldOrder
	for i := len(order); i < len(s.everyone); i++ {
		order = append(order, i)
	}
	return pick(s.settled, [][]int{order}, permutations(order))
}

// judge reports whether the reading is a legal and complete plan.
func (r *reading) judge() bool {
	s := r.p.Start()
	for _, c := range r.plan[:len(r.plan)*one(r.err == nil)] {
		if r.fault = r.p.JudgeCrossing(s, c); r.fault != nil {
			break
		}
		s.Make(c)
		if r.legal++; r.solved == 0 && r.p.IsGoal(s) {
			r.solved = r.legal
		}
	}
	r.complete = r.err == nil && r.fault == nil && r.p.IsGoal(s)
	return r.complete
}

// extent is how far the reading is a sequence of moves, legal or not.
func (r *reading) extent() int { return pick(r.err == nil && !r.broken, math.MaxInt, r.made) }

// size is roughly how many crossings the run has.
func (r *reading) size() int {
	return pick(r.err == nil, len(r.plan), max(len(r.plan), len(r.starts)-1))
}

// choose picks among readings, of which the first is the usual one. Another is
// taken only if the usual one is not even a sequence of moves.
func choose(readings []*reading) *reading {
	best := readings[0]
	for _, r := range readings[1:] {
		switch {
		case best.complete:
		case r.complete && best.extent() == math.MaxInt && !r.listing && r.plan != nil:
			hint := "put each crossing on a line of its own, and name all who are aboard"
			if r.width > 0 {
				hint = "if the second is meant, give " + r.template()
			}
			best.err = twoWays(r.sources[0].line, "the plan", "as usual, where "+best.outline(r), "as a solution, where "+r.outline(best), hint)
			return best
		case r.complete, r.extent() > best.extent() && !r.pointing && !r.listing && (best.err != nil || best.made < 2 && r.cut == best.cut && (len(r.plan) > 1 || !r.mirrored)):
			best = r
		}
	}
	return best
}

// outline shows the plan where it parts from another.
func (r *reading) outline(other *reading) string {
	i := sharedStart(r.plan, other.plan)
	if i == len(r.plan) {
		return fmt.Sprintf("there is no crossing %d", i+1)
	}
	return fmt.Sprintf("crossing %d takes %s to %s", i+1, r.n.Words(r.plan[i].Load), r.n.PlaceName(r.plan[i].To))
}

func sharedStart(a, b puzzle.Plan) (n int) {
	for n < min(len(a), len(b)) && a[n].From == b[n].From && a[n].To == b[n].To && slices.Equal(a[n].Load, b[n].Load) {
		n++
	}
	return n
}
