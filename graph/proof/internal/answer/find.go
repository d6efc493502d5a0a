package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

const maxEffort = 2 * effort.Second // for all the ways of reading a file, in one sense

// findPlan reads each run of a file, and picks the one that is its plan: a list
// of moves, or else the longest, with numbered steps counting double.
func findPlan(l *lexicon, lines []string) *reading {
	s, readings := &scanner{lexicon: l}, []*reading{}
	s.scan(l.clean(lines))
	for start := 0; start < len(s.passages); {
		var r *run
		if r, start = runFrom(s.passages, start); len(r.steps) > 0 {
			readings = append(readings, s.read(r))
		}
		if s.effort > maxEffort {
			return &reading{lexicon: l, err: &puzzle.LimitError{What: "steps of work to read a plan", Limit: maxEffort, WayOut: "write it in symbols, a crossing a line, or check a smaller case"}}
		}
	}
	if len(readings) == 0 {
		return &reading{lexicon: l, err: pick[error](l.everyone.Size() == 0, nil, &puzzle.Error{Message: "there is no plan here", Hint: "write a crossing a line; what follows a # is a comment"})}
	}
	main := slices.MaxFunc(readings, func(a, b *reading) int {
		return cmp.Or(one(a.steps[0].listed)-one(b.steps[0].listed), a.size()<<one(a.numbered)-b.size()<<one(b.numbered), one(a.err == nil)-one(b.err == nil))
	})
	if i := slices.IndexFunc(readings, main.isRivalledBy); main.err == nil && i >= 0 {
		at := func(r *reading) string { return fmt.Sprint("the plan at line ", r.steps[0].line) }
		main.err = main.twoWays(readings[i], "the file", at(main), at(readings[i]), "keep just one plan in the file; start a remark with #")
	} else if main.err == nil {
		main.err = cmp.Or(s.doubt(main), s.checkClosing(main))
		main.err = pick(main.err != nil, cmp.Or(main.overruled, main.err), nil)
	}
	main.complete = main.complete && main.err == nil
	for i, p := range s.passages {
		main.outside += one((i == 0 || p.line > s.passages[i-1].line) && (p.line < s.passages[main.first].line || i >= main.stop))
	}
	return main
}

// size is roughly how many crossings the run has.
func (r *reading) size() int { return max(len(r.plan), len(r.steps)*one(r.err != nil && r.numbered)) }

// isRivalledBy reports whether another run is a plan, and not the same one.
func (r *reading) isRivalledBy(other *reading) bool {
	shared, before, start, listed := sharedStart(r.plan, other.plan), other.first < r.first, r.steps[0], other.steps[0].listed
	plain := other.err == nil && !slices.ContainsFunc(other.steps, func(p passage) bool { return p.wordy && p.mayStep() })
	adjacent := other.first == r.end && !other.steps[0].gap || other.end == r.first && !start.gap && !start.announced
	switch {
	case other == r, other.err == nil && shared == len(other.plan) && (before || shared == len(r.plan)), // it is the same, or how it begins
		!listed && len(other.plan) < 2 && (!other.moves || r.complete && len(other.steps) < 3): // it shows the start or the goal
		return false
	case r.complete && other.complete:
		return r.spent != other.spent
	case start.listed && before && !listed: // reasoning, unless it is all a plan
		return plain && len(other.plan) > 1 && r.first-len(other.steps) < 3
	}
	return other.complete || listed || other.numbered && 2*other.size() > r.size() || plain && (adjacent || len(other.plan) > 1 && (!before || !r.complete && !other.broken))
}

// checkNumbers finds a step that is missing, or numbered twice.
func (s *scanner) checkNumbers(r *run) error {
	last := unsaid
	for _, p := range r.steps {
		switch {
		case p.listed && strings.Count(p.text, "[") > strings.Count(p.text, "]"):
			return p.because("the list is not closed", "end it with ]")
		case p.number == unsaid:
			continue
		case last == unsaid && p.number > 1 && (p.index == 0 || s.passages[p.index-1].style != p.style), last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(pick(last == unsaid, fmt.Sprint("the steps start at number ", p.number), fmt.Sprintf("step %d follows step %d", p.number, last)), "supply what is missing, or number the steps in order")
		case !some(p.events, ^(remark | figure)):
			return p.because(fmt.Sprintf("step %d has no crossing", p.number), hintRemarks)
		}
		last = p.number
	}
	return nil
}

// checkClosing holds what follows a plan to it: no step is taken back or added, and a total is true.
// One true total excuses the others, which may be of other plans.
func (s *scanner) checkClosing(r *reading) (falsehood error) {
	const nearby, terse = 3, 4 // passages, words
	confirmed := r.fault != nil
	for i, p := range s.passages[r.stop:] {
		for _, e := range p.events {
			switch e.says |= total; {
			case e.what == unread && e.has(retracts) && !e.has(stays) && (e.has(party|stepWord|direction) || strings.Count(e.text, " ") < terse),
				e.what == crossing && i == 0 && r.complete && !e.whole && e.directed() && (!p.gap && e.named || e.has(motion) && !e.has(unknown) && !p.wordy):
				return p.doubt()
			case e.what == sight && i == 0 && r.complete && e.to != unsaid && !e.has(ordered) && r.check(&e) != nil:
				return r.check(&e)
			case e.what != figure, i >= nearby, p.wordy, p.mayStep(), e.has(party | back | place), !s.p.Timed && !e.has(trips):
			case r.check(&e) == nil:
				confirmed = confirmed || e.has(trips) != s.p.Timed
			default:
				falsehood = cmp.Or(falsehood, r.check(&e))
			}
		}
	}
	return pick(confirmed, nil, falsehood)
}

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

// mayStep reports whether p says anything that could be part of a plan. A sentence that names the whole cast is a title, or sums the puzzle up.
func (p passage) mayStep() bool {
	return p.listed || p.any(func(e event) bool {
		moves := e.what&(crossing|boarding|sight) != 0 && (e.load != nil || !e.loose && e.has(motion|back|alone|nobody|leftArrow|located))
		isTitle := e.whole && e.what != sight && p.style == "" && e.has(motion|unknown|and|stays|filler)
		return !isTitle && (moves || e.what == inTuple || e.what == unread && !e.loose && (e.has(party|flawed) || !p.wordy))
	})
}

// lastLabel finds where a numbered list ends.
func lastLabel(ps []passage, start int) int {
	last := start
	for i := start + 1; ps[start].style != "" && i < len(ps) && !ps[i].listed; i++ {
		if n, before := ps[i].number, ps[last].number; n != unsaid && (ps[i].style != ps[last].style && n != before+1 || n <= min(1, before) && (n+before != 2 || ps[i-1].announced)) {
			break
		}
		last = pick(ps[i].style != "", i, last)
	}
	return last
}

// runFrom gathers a run, and says where the next starts. A label has the lines under it; the last has those that are indented.
func runFrom(ps []passage, start int) (r *run, next int) {
	r, last := &run{steps: []passage{ps[start]}, numbered: ps[start].style != ""}, lastLabel(ps, start)
	for next = start + 1; next < len(ps) && (next <= last || ps[next].style == "" && !ps[next].listed && !ps[start].listed); next++ {
		p, step := ps[next], &r.steps[len(r.steps)-1]
		if r.numbered && p.style == "" && (next < last || step.index == last && (p.indented && !p.gap || step.events == nil)) {
			step.events = append(slices.Clip(step.events), p.events...)
		} else if r.steps = append(r.steps, p); next > last && (p.announced || p.gap && (r.numbered || p.indented != step.indented)) {
			r.steps = r.steps[:len(r.steps)-1]
			break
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
	p := &r.steps[i]
	still := !p.any(func(e event) bool { return e.what&(crossing|boarding) != 0 && !e.loose && !e.whole && !e.isList(false) })
	return []bool{
		p.paragraph != r.steps[len(r.steps)/2].paragraph && len(r.steps) > 2, p.indented && len(r.steps) > 3, i < len(r.steps)-1 && titleCase().MatchString(p.text[:min(len(p.text), reach)]),
		p.any(func(e event) bool { return e.has(ordered) }), still && p.wordy, still && p.worded, still && some(p.events, inTuple|sight), still && p.any(func(e event) bool { return e.stranger != "" }),
	}
}

// findOdd marks the steps near either end that are not understood, or that have a trait which few have.
func (r *run) findOdd() {
	const nearby = 16
	n, sample, sharing := len(r.steps), 0, map[int]int{}
	for i := range min(n, reach) {
		sample += one(r.steps[i].mayStep())
		for trait, has := range r.traits(i) {
			sharing[trait] += one(has && r.steps[i].mayStep())
		}
	}
	for i := 0; i < n && n > 1; i = max(i+1, pick(i >= nearby, n-nearby, 0)) {
		p := &r.steps[i]
		for trait, has := range r.traits(i) {
			p.odd = p.odd || p.style == "" && p.events != nil && (has && sharing[trait] <= max(1, sample/4) || some(p.events, unread))
		}
		r.head = pick((p.odd && (i == r.head || 3*i < n) || i == r.head && !p.mayStep()) && i < min(nearby, n-1), i+1, r.head)
	}
}

func (r *run) noteHabits(l *lexicon) {
	var crossings []event
	for _, step := range r.steps[r.head:] {
		crossings = append(crossings, slices.DeleteFunc(slices.Clone(step.events), func(e event) bool { return e.what != crossing || e.loose || step.odd })...)
	}
	some := func(is func(e event) bool) bool { return slices.ContainsFunc(crossings, is) }
	r.oneLine = len(crossings) == 1 && some(func(e event) bool { return e.has(comma) && !e.whole && (!e.has(and) || l.repeatsGroup(e.load)) }) // but not "a, b and c"
	r.arrowsPoint = some(func(e event) bool { return e.has(leftArrow) })
	r.onlyLists = !some(func(e event) bool { return e.has(back|leftArrow) || e.from != unsaid || e.named && !e.isList(true) })
	crossings = slices.DeleteFunc(crossings, func(e event) bool { return !e.named })
	r.moves, r.startsWhole = some(func(e event) bool { return !e.whole }), len(crossings) > 1 && crossings[0].whole
	r.namesCargo = (r.oneLine || len(crossings) > 1) && !some(func(e event) bool { return !e.bare() })
	r.namesRower = some(func(e event) bool {
		oneLoad := !r.oneLine && len(e.parts) < 3 || slices.ContainsFunc(e.parts, func(p token) bool { return len(p.load) > 1 })
		return oneLoad && e.load.has(l.rower) && (e.bare() || e.has(and) || e.has(enclosed) && e.rowed) && !e.has(carries|with)
	})
}
