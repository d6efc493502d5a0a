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
	if r.complete || r.steps[0].listed {
		return nil
	}
	ps, first, last := s.passages, r.steps[0], r.steps[len(r.steps)-1]
	if i := r.first() - 1; i >= 0 && (!r.started && ((r.fault != nil && r.legal < 2 || r.settled[mirrored] > 1) && !first.gap || ps[i].style != "" || ps[i].line == first.line) && ps[i].resembles(first) ||
		!first.gap && ps[i].any(func(e event) bool { return e.has(repeats) && len(ps[i].text) < headBytes/2 })) {
		return ps[i].doubt()
	}
	for i, p := range ps[r.end():] {
		if r.fault != nil || p.listed || p.announced && mayStep(p) && !p.wordy {
			break
		}
		if mayStep(p) || p.any(func(e event) bool {
			return e.what == unread || e.guessed && e.has(someone) || e.what == crossing && !p.gap
		}) || i < 2 && (!p.gap || last.gap) && (p.resembles(last) || p.any(func(e event) bool { return e.has(number) && e.stranger != "" })) {
			return p.doubt()
		}
	}
	return cmp.Or(r.doubtFault(), r.doubtWords(), s.doubtRest(r))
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

// resembles reports whether p is laid out as a step is, and is not understood.
func (p *passage) resembles(step passage) bool {
	marks := func(text string) bool { return strings.ContainsAny(text, "([{|~<>→←=") }
	unknown := p.any(func(e event) bool { return e.stranger != "" || e.guessed || e.what == unread || p.style != "" })
	return unknown && !strings.HasSuffix(p.text, ":") && (p.style == step.style && (p.style != "" || marks(p.text) == marks(step.text)) || !p.gap && len(p.text) < len("MMCC."))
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
		case r.fault != nil && r.fault.Kind == puzzle.BrokenRule && e.line > r.sources[r.legal].line, e.what == figure, e.what == remark && steady:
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
	e, load, kind := r.sources[r.legal], r.plan[r.legal].Load, r.fault.Kind
	unstated := !e.has(alone|nobody) && !r.implied
	switch {
	case kind == puzzle.TooMany && len(e.parts) > 2 && len(tallyOf(load)) < len(e.load) && len(e.parts) < len(e.load), r.oneLine && r.broken && len(r.plan) <= r.p.Boat.Seats && len(e.text) > 4*len(r.plan):
		return e.because("this can be read in two ways: as one crossing, or as several", `put each crossing on a line of its own; join one load with "and"`)
	case r.furthest > r.legal+1, r.implied && !r.started, r.misfits > 1 && len(r.plan) != len(r.steps) && !r.implied && (len(r.steps) > 1 || e.has(motion|arrow)): // the start was missed, or banks were taken for loads
	case r.legal == 0 && e.load == nil && !e.has(alone|nobody|written|keyed|ordered): // "Move", in a heading
	case kind == puzzle.BrokenRule, len(r.plan) == 1 && len(r.events) == 1 && r.first() == 0:
		return nil
	case e.filled || r.broken && (r.made == 0 || r.sources[max(0, r.legal-1)].filled), e.whole, load.Size() >= r.everyone.Size() && kind == puzzle.TooMany:
	case unstated && (load.Size() == 0 || kind == puzzle.NoRower && r.rower != unsaid && (e.has(goes) || r.mayBeCargo)):
	default:
		return nil
	}
	return e.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
}

// checkClosing holds what follows a plan to it: no step is taken back, and a total is true.
func (s *scanner) checkClosing(r *reading) (falsehood *mistake) {
	const nearby = 3 // passages
	confirmed := r.fault != nil
	for i, p := range s.passages[r.end():] {
		for _, e := range p.events {
			if e.what == unread && e.has(retracts) && (e.has(party|number|stepWord|direction) || strings.Count(e.text, " ") < 4) {
				return e.err
			}
			if e.says |= total; e.what != figure || i >= nearby || p.wordy || mayStep(p) || e.has(party|direction) || !s.p.Timed && !e.has(trips) {
				continue
			}
			if confirmed = confirmed || r.agrees(&e, false) && e.has(trips) != s.p.Timed; !r.agrees(&e, false) {
				falsehood = cmp.Or(falsehood, r.disagreement(&e))
			}
		}
	}
	if confirmed {
		return nil
	}
	return falsehood
}
