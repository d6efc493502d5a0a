package answer

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

const notClear = "it is not clear whether this is a crossing"

// doubt finds why a reading might be a misreading. That hardly ever gives a solution, but nearly
// always gives a plan that is illegal or unfinished, so those verdicts must be beyond doubt.
func (s *scanner) doubt(r *reading) *mistake {
	switch {
	case r.complete, r.steps[0].listed:
		return nil
	case r.plan == nil && !r.started:
		return r.steps[0].doubt()
	case r.title != nil:
		return r.title.doubt()
	case r.pastGoal != nil && !r.numbered && s.overrunsInOtherStyle(r):
		return r.pastGoal.because(notClear, hintRemarks)
	}
	return cmp.Or(s.doubtBefore(r), s.doubtAfter(r), r.doubtFault(), r.doubtWords(), s.doubtRest(r))
}

// overrunsInOtherStyle reports whether the first crossing past the goal is worded unlike
// the rest, or may be a closing line: the last, and set off by a gap or among other words.
func (s *scanner) overrunsInOtherStyle(r *reading) bool {
	e, usual := r.pastGoal, r.steps[len(r.steps)/2]
	closes := e == r.sources[len(r.sources)-1] && slices.ContainsFunc(s.passages, func(p passage) bool {
		return p.line == e.line && (p.gap && !usual.gap || p.isTalk())
	})
	return closes || (e.says^r.sources[0].says)&(motion|ordered) != 0
}

// doubtBefore finds a passage just before a plan that may be its first step, or may repeat it.
func (s *scanner) doubtBefore(r *reading) *mistake {
	if r.first() == 0 {
		return nil
	}
	p, first := s.passages[r.first()-1], r.steps[0]
	startsBadly := r.fault != nil && r.legal < 2 || r.settled[mirrored] > 1
	adjoins := p.style != "" || p.line == first.line || startsBadly && !first.gap
	loops := !first.gap && p.any(func(e event) bool { return e.has(repeats) && !e.has(unknown) })
	if loops || !r.started && adjoins && p.resembles(first) {
		return p.doubt()
	}
	return nil
}

// doubtAfter finds text after an unfinished plan that may be more steps.
func (s *scanner) doubtAfter(r *reading) *mistake {
	const nearby = 2 // passages
	last := r.steps[len(r.steps)-1]
	for i, p := range s.passages[r.end():] {
		if r.fault != nil || p.listed || p.announced || p.style != "" && p.number == 1 { // another run
			break
		}
		adjoins := i < nearby && (!p.gap || last.gap)
		if mayStep(p) || adjoins && p.resembles(last) || p.any(func(e event) bool {
			return e.what == unread || e.guessed && e.has(someone) || adjoins && (e.what == crossing || e.has(number) && e.stranger != "")
		}) {
			return p.doubt()
		}
	}
	return nil
}

// doubtRest objects if more of the file speaks of the cast than the plan does.
func (s *scanner) doubtRest(r *reading) *mistake {
	const introduction = 3 // passages
	rest := slices.DeleteFunc(slices.Concat(s.passages[:r.first()], s.passages[r.end():]), func(p passage) bool { return !mayStep(p) })
	for _, text := range s.source.comments {
		if s.words(text).kinds()&(name|party) != 0 {
			rest = append(rest, passage{line: r.steps[0].line, text: text})
		}
	}
	if len(rest) > max(introduction, len(r.steps)) {
		return rest[introduction].doubt()
	}
	return nil
}

// resembles reports whether p is not understood, and is laid out as a step is or as short as a load.
func (p *passage) resembles(step passage) bool {
	marks := func(text string) bool { return strings.ContainsAny(text, "([{|~<>→←=") }
	unknown := p.style != "" || p.any(func(e event) bool { return e.stranger != "" || e.guessed || e.what == unread })
	alike := p.style == step.style && (p.style != "" || marks(p.text) == marks(step.text))
	return unknown && !strings.HasSuffix(p.text, ":") && (alike || !p.gap && len(p.text) <= len("MMCC"))
}

func (p *passage) doubt() *mistake {
	if i := slices.IndexFunc(p.events, isUnread); i >= 0 {
		return p.events[i].err
	}
	return p.because("it is not clear whether this is a step of the plan", hintRemarks)
}

// doubtWords finds words that may hide a crossing or a passenger. Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() *mistake {
	steady := r.numbered && !r.broken && len(r.plan) >= len(r.steps)-1 && len(r.plan) <= len(r.steps)
	for _, e := range r.events {
		switch {
		case r.fault != nil && r.fault.Kind == puzzle.BrokenRule && e.line > r.sources[r.legal].line:
			return nil
		case e.what == remark && steady:
		case e.guessed, e.what == remark && e.has(party) && !e.has(harmless|stays|leaves|negation|modal):
			return e.because(notClear, hintRemarks)
		case e.stranger != "" && (e.what != remark || !e.has(reason|harmless|negation)):
			return e.because(quoted(e.stranger)+" is not understood, and without it the plan is no solution", hintRemarks)
		}
	}
	return nil
}

// doubtFault finds a fault that is more likely to come from misreading than from bad planning.
func (r *reading) doubtFault() *mistake {
	if r.fault == nil {
		return nil
	}
	e, size, kind := r.sources[r.legal], r.plan[r.legal].Load.Size(), r.fault.Kind
	manyInOne := kind == puzzle.TooMany && len(e.parts) > 2 && len(e.parts) < len(e.load) && r.repeatsGroup(e.load) // MC M CC
	oneInMany := r.oneLine && r.broken && len(r.plan) <= r.p.Boat.Seats && len(e.text) > len("MC, ")*len(r.plan)    // farmer, goat
	sharesLine := slices.ContainsFunc(r.sources, func(other *event) bool { return other != e && other.line == e.line })
	unstated := !e.has(alone|nobody) && !r.implied
	switch {
	case manyInOne, oneInMany:
		return e.because("this can be read in two ways: as one crossing, or as several", `put each crossing on a line of its own; join one load with "and"`)
	case r.furthest > r.legal+1: // another reading gets further
	case r.implied && !r.started, r.legal == 0 && e.load == nil && unstated: // the start was missed, or a heading taken for a step
	case r.misfits > 1 && !r.implied && len(r.plan) != len(r.steps) && (len(r.steps) > 1 || e.has(motion|arrow)): // the steps were cut wrongly
	case r.broken && sharesLine && r.steps[0].line != r.steps[len(r.steps)-1].line && 2*len(r.plan) < 3*len(r.steps): // as few others do
	case kind == puzzle.BrokenRule, len(r.events) == 1+one(r.started) && len(r.plan) == 1 && r.first() == 0:
		return nil
	case e.filled, r.broken && (r.made == 0 || r.sources[max(0, r.legal-1)].filled):
	case e.whole, kind == puzzle.TooMany && size >= r.everyone.Size(): // a bank was taken for a load
	case unstated && (size == 0 || kind == puzzle.NoRower && r.rower != unsaid && (e.has(goes) || r.mayBeCargo)):
	default:
		return nil
	}
	return e.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
}

// checkClosing holds what follows a plan to it: no step is taken back, and a total is true.
// One true total excuses the others, which may be of other plans.
func (s *scanner) checkClosing(r *reading) (falsehood *mistake) {
	const nearby, terse = 3, 4 // passages, words
	confirmed := r.fault != nil
	for i, p := range s.passages[r.end():] {
		for _, e := range p.events {
			e.says |= total
			switch {
			case e.what == unread && e.has(retracts) && (e.has(party|number|stepWord|direction) || strings.Count(e.text, " ") < terse):
				return e.err
			case e.what != figure, i >= nearby, p.wordy, mayStep(p), e.has(party | direction), !s.p.Timed && !e.has(trips):
			case r.agrees(&e, false):
				confirmed = confirmed || e.has(trips) != s.p.Timed
			default:
				falsehood = cmp.Or(falsehood, r.disagreement(&e))
			}
		}
	}
	if confirmed {
		return nil
	}
	return falsehood
}
