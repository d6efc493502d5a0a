package answer

import "slices"

// A run is a stretch of passages that may be the plan, and the habits that show in them.
type run struct {
	steps       []passage // a numbered item with the lines under it, or else one passage
	end         int       // the index of the passage that follows
	numbered    bool
	head        int  // steps at the start that may be no part of it
	furthest    int  // legal crossings, in any reading so far
	moves       bool // some crossing names someone, and not everyone
	oneLine     bool // it is one list, whose commas usually part crossings
	onlyLists   bool // no verb or direction shows that its lists are loads
	startsWhole bool // and it starts by listing everyone
	namesRower  bool // some list has the only rower with a passenger, so he is never implied in one
	namesCargo  bool // it is several bare loads, so he usually is
	arrowsPoint bool // → may just mean "crosses", unless the plan has ← too
}

func (p *passage) any(is func(event) bool) bool { return slices.ContainsFunc(p.events, is) }

// mayStep reports whether p says anything that could be part of a plan.
// A sentence that names the whole cast is a title, or sums the puzzle up.
func (p passage) mayStep() bool {
	return p.listed || p.any(func(e event) bool {
		moves := e.what&(crossing|boarding|sight) != 0 && (e.load != nil || !e.loose && e.has(motion|back|alone|nobody|leftArrow|located))
		isTitle := e.whole && e.what != sight && p.style == "" && e.has(motion|unknown|and|stays|filler)
		misworded := e.what == unread && !e.loose && (e.has(party|flawed) || !p.wordy)
		return !isTitle && (moves || misworded || e.what == inTuple)
	})
}

// lastLabel finds where a numbered list ends: before a label of another style, or where the numbers start again.
func lastLabel(ps []passage, start int) int {
	last := start
	for i := start + 1; ps[start].style != "" && i < len(ps) && !ps[i].listed; i++ {
		n, before := ps[i].number, ps[last].number
		restyled := ps[i].style != ps[last].style && n != before+1
		restarts := n <= min(1, before) && (n != 1 || before != 1 || ps[i-1].announced)
		if n != unsaid && (restyled || restarts) {
			break
		}
		if ps[i].style != "" {
			last = i
		}
	}
	return last
}

// runFrom gathers a run, and says where the next starts. A label has the lines under it; the last has those that are indented.
func runFrom(ps []passage, start int) (r *run, next int) {
	r, last := &run{steps: []passage{ps[start]}, numbered: ps[start].style != ""}, lastLabel(ps, start)
	indented := ps[start].indented // as the steps so far are
	for next = start + 1; next < len(ps); next++ {
		p, step, inList := ps[next], &r.steps[len(r.steps)-1], next <= last
		underLast := step.index == last && (p.indented && !p.gap || step.events == nil)
		standsApart := p.announced || p.gap && (r.numbered || p.mayStep() && p.indented != indented)
		indented = ifElse(p.mayStep(), p.indented, indented)
		isUnder := r.numbered && p.style == "" && (inList || underLast)
		if !inList && (p.style != "" || p.listed || ps[start].listed || standsApart && !isUnder) {
			break
		}
		if isUnder {
			step.events = append(slices.Clip(step.events), p.events...)
		} else {
			r.steps = append(r.steps, p)
		}
	}
	for r.end = next; len(r.steps) > 0 && !r.steps[len(r.steps)-1].mayStep(); {
		r.end, r.steps = r.steps[len(r.steps)-1].index, r.steps[:len(r.steps)-1]
	}
	r.steps = r.steps[max(0, slices.IndexFunc(r.steps, passage.mayStep)):]
	return r, next
}

// traits lists ways in which step i may differ from the others.
func (r *run) traits(i int) []bool {
	p, n := &r.steps[i], len(r.steps)
	still := !p.any(func(e event) bool { return e.what&(crossing|boarding) != 0 && !e.loose && !e.whole && !e.isList(false) })
	return []bool{
		n > 2 && p.paragraph != r.steps[n/2].paragraph,
		n > 3 && p.indented,
		i < n-1 && titleCase().MatchString(clipped(p.text, reach)),
		p.any(func(e event) bool { return e.has(ordered) }),
		still && p.wordy,
		still && p.worded,
		still && some(p.events, inTuple|sight),
		still && p.any(func(e event) bool { return e.stranger != "" }),
	}
}

// findOdd marks the steps near either end that are not understood, or that have a trait which few have.
func (r *run) findOdd() {
	const nearby = 16
	n, sample, sharing := len(r.steps), 0, map[int]int{}
	for i := range min(n, reach) {
		sample += oneIf(r.steps[i].mayStep())
		for trait, has := range r.traits(i) {
			sharing[trait] += oneIf(has && r.steps[i].mayStep())
		}
	}
	for i := 0; i < n && n > 1; i = max(i+1, ifElse(i >= nearby, n-nearby, 0)) {
		p := &r.steps[i]
		for trait, has := range r.traits(i) {
			rare := has && sharing[trait] <= max(1, sample/4)
			p.odd = p.odd || p.style == "" && p.events != nil && (rare || some(p.events, unread))
		}
		leads := p.odd && (i == r.head || 3*i < n) || i == r.head && (!p.mayStep() || p.wordy && p.paragraph < r.steps[n-1].paragraph)
		if leads && i < min(nearby, n-1) {
			r.head = i + 1
		}
	}
}

// noteHabits looks at how the run's plainest crossings are written.
func (r *run) noteHabits(l *lexicon) {
	var crossings []event
	for _, step := range r.steps[r.head:] {
		for _, e := range step.events {
			if e.what == crossing && !e.loose && !step.odd {
				crossings = append(crossings, e)
			}
		}
	}
	some := func(is func(e event) bool) bool { return slices.ContainsFunc(crossings, is) }
	r.oneLine = len(crossings) == 1 && some(func(e event) bool {
		return e.has(comma) && !e.whole && (!e.has(and) || l.repeatsGroup(e.load)) // but not "a, b and c"
	})
	r.arrowsPoint = some(func(e event) bool { return e.has(leftArrow) })
	r.onlyLists = !some(func(e event) bool { return e.has(back|leftArrow) || e.from != unsaid || e.named && !e.isList(true) })

	crossings = slices.DeleteFunc(crossings, func(e event) bool { return !e.named })
	r.moves = some(func(e event) bool { return !e.whole })
	r.startsWhole = len(crossings) > 1 && crossings[0].whole
	r.namesCargo = (r.oneLine || len(crossings) > 1) && !some(func(e event) bool { return !e.bare() })
	r.namesRower = some(func(e event) bool {
		oneLoad := !r.oneLine && len(e.parts) < 3 || slices.ContainsFunc(e.parts, func(p token) bool { return len(p.load) > 1 })
		return oneLoad && e.load.has(l.rower) && (e.bare() || e.has(and) || e.has(enclosed) && e.rowed) && !e.has(carries|with)
	})
}
