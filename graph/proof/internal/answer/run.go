package answer

import "slices"

// A run is a stretch of passages that may be the plan, and the habits that show in them.
type run struct {
	steps       []passage // a numbered item with the lines under it, or else one passage
	end         int       // the index of the passage that follows
	numbered    bool
	starts      []int // the steps at which the plan may begin
	pastGoal    int   // the first passage after some reading has reached the goal
	tail        int   // the first of the odd steps at its end
	mentioned   int   // how many mentions its steps have
	unread      int   // mentions that are not understood
	oneList     bool  // it is one list, whose commas usually part crossings
	escorts     bool  // some step says that the only rower takes a passenger
	namesRower  bool  // some list has the only rower with a passenger, so he is never implied in one
	arrowsPoint bool  // → may just mean "crosses", unless the plan has ← too
}

func (p *passage) any(is func(mention) bool) bool { return slices.ContainsFunc(p.mentions, is) }

// mayStep reports whether p says anything that could be part of a plan.
func (p passage) mayStep() bool {
	return p.listed || p.any(func(m mention) bool {
		moves := m.what == crossing && (!m.has(reason) || m.directed()) && (m.load != nil || !m.loose && m.has(motion|back|alone|nobody|leftArrow))
		misworded := m.what == unread && !m.loose && (m.has(party|flawed) || p.strangers < 2)
		return moves || misworded || m.what&(inTuple|bank|state|boatSide) != 0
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
		last = ifElse(ps[i].style != "", i, last)
	}
	return last
}

// runFrom gathers a run, and says where the next starts. A label has the lines under it; the last has those that are indented.
func runFrom(ps []passage, start int) (r *run, next int) {
	r, last := &run{steps: []passage{ps[start]}, numbered: ps[start].style != ""}, lastLabel(ps, start)
	for next = start + 1; next < len(ps); next++ {
		p, step, inList := ps[next], &r.steps[len(r.steps)-1], next <= last
		underLast := step.index == last && (p.indented && !p.gap || step.mentions == nil)
		isUnder := r.numbered && p.style == "" && (inList || underLast)
		if !inList && (p.style != "" || p.listed || ps[start].listed || !isUnder && (p.announced || p.gap && r.numbered)) {
			break
		}
		if isUnder {
			step.mentions = append(slices.Clip(step.mentions), p.mentions...)
		} else {
			r.steps = append(r.steps, p)
		}
	}
	for r.end = next; len(r.steps) > 0 && !r.steps[len(r.steps)-1].mayStep(); {
		r.end, r.steps = r.steps[len(r.steps)-1].index, r.steps[:len(r.steps)-1]
	}
	if first := slices.IndexFunc(r.steps, passage.mayStep); first > 0 && (r.steps[first].number < 2 || first+1 == len(r.steps)) {
		r.steps = r.steps[first:]
	}
	return r, next
}

var titleCase = lazy(`^\W*[A-Z0-9]\w*(?:\s[a-z]{1,3}|\s[A-Z]\w+)*\s[A-Z][a-z]{2,}\W*$|:$`)

// findOdd marks the steps that are unlike the one in the middle. The plan may begin after any at the start.
func (r *run) findOdd() {
	const nearby = 16
	middle, isTuple := r.steps[len(r.steps)/2], func(m mention) bool { return m.has(ordered | tuple) }
	r.starts = []int{0}
	for i := range r.steps {
		p := &r.steps[i]
		apart := p.paragraph != middle.paragraph && (!middle.gap || len(r.steps) < 4) || p.indented != middle.indented
		inOtherForm := p.worded != middle.worded && (len(r.steps) > 2 || len(middle.mentions) > 2) || p.any(isTuple) != middle.any(isTuple)
		unlike := p.strangers > 0 && (p.strangers != middle.strangers || len(p.mentions) != len(middle.mentions))
		isHeading := i < nearby && (titleCase().MatchString(clipped(p.text, reach)) || i == 0 && len(p.mentions) > len(middle.mentions))
		unsure := (p.strangers > 0 || p.worded) && p.any(func(m mention) bool { return m.what == unread || m.loose })
		p.odd = p.style == "" && !p.listed && (apart || inOtherForm || unlike || isHeading || unsure) || !p.mayStep()
		r.tail = ifElse(p.odd, r.tail, i+1)
		if r.tail == 0 && i+1 < min(nearby, len(r.steps)) && r.steps[i+1].mayStep() {
			r.starts = append(r.starts, i+1)
		}
	}
}

// noteHabits looks at how the run's plainest crossings are written.
func (r *run) noteHabits(l *lexicon) {
	var crossings []*mention
	for _, step := range r.steps {
		r.mentioned += len(step.mentions)
		for i, m := range step.mentions {
			if m.what == crossing && (!step.odd || len(r.steps) < 3) {
				crossings = append(crossings, &step.mentions[i])
			}
			r.arrowsPoint = r.arrowsPoint || m.what == crossing && m.has(leftArrow) && (m.named || !step.odd)
			r.unread += oneIf(m.what == unread && (l.sense&relabelled != 0 || !l.byNumber)) // it may only be the wrong sense of a walker's number
		}
	}
	r.oneList = len(crossings) == 1 && (!crossings[0].has(and) || l.repeatsGroup(crossings[0].load))
	r.escorts = slices.ContainsFunc(crossings, func(m *mention) bool { return m.named && (m.rowed || m.load.has(l.rower)) })
	r.namesRower = slices.ContainsFunc(crossings, func(m *mention) bool {
		return m.named && m.load.has(l.rower) && !r.oneList && len(m.parts) < 3 && (m.bare() || m.has(and|comma)) && !m.has(carries|with)
	})
}
