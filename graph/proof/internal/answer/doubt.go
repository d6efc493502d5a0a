package answer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
)

// A misreading hardly ever gives a solution, but nearly always gives a plan that
// is illegal or unfinished. So those two verdicts have to pass the tests here.

const notClear = "it is not clear whether this is a crossing"

// doubt finds why a reading that is no solution might be a misreading.
func (s *scanner) doubt(r *reading, events []*event) *mistake {
	lastLine := s.passages[r.end()-1].line
	if r.fault != nil && !s.passages[r.first()].listed && s.faultIsSuspect(r, events) {
		return r.sources[r.legal].because("this may be misread, since "+s.n.Reason(r.fault), hintRemarks)
	}
	if r.fault != nil && r.fault.Kind == puzzle.BrokenRule {
		lastLine = r.sources[r.legal].line
	}
	if at := r.solved; at > 0 && at < len(r.plan) && (r.sources[at].loose || !r.numbered && r.sources[at].line > r.sources[at-1].line+1) {
		return r.sources[at].because(notClear+", since the goal has been reached", hintRemarks)
	}
	for _, e := range events {
		if e.line <= lastLine && s.isOneOrSeveral(e, r.cut) {
			return s.oneOrSeveral(e)
		}
	}
	return cmp.Or(s.doubtWithin(r, lastLine), s.doubtBefore(r), pick(r.fault == nil, s.doubtAfter(r.run), nil))
}

// doubtWithin finds words that were passed over and may hide a crossing or a
// passenger. Where each number has its one crossing, a remark hides none.
func (s *scanner) doubtWithin(r *reading, lastLine int) *mistake {
	steady := r.numbered && !r.broken && len(r.plan) >= len(r.starts)-2 && len(r.plan) < len(r.starts)
	for _, p := range s.passages[r.first():r.end()] {
		for _, e := range p.events {
			switch {
			case e.line > lastLine, e.what&(timing|counting) != 0:
			case e.what == intention && !r.fulfils(&e), e.doubtful && (e.what&(crossing|boarding) != 0 || !steady):
				return e.because(notClear, hintRemarks)
			case e.what == remark && !steady && e.has(party) && !e.has(harmless|stays|leaves|negation):
				return e.because(notClear, hintRemarks)
			case e.stranger != "" && !strings.HasPrefix(p.text, e.text+" =") && (e.what&(crossing|onBank) != 0 || e.load != nil || !steady):
				return e.because(quoted(e.stranger)+" is not understood, and without it the plan is no solution", hintRemarks)
			}
		}
	}
	return nil
}

// fulfils reports whether "for the goat" is followed by a crossing that takes it.
func (r *reading) fulfils(e *event) bool {
	next, _ := slices.BinarySearchFunc(r.sources, e.serial, func(source *event, serial int) int { return source.serial - serial })
	return next < len(r.plan) && holds(r.plan[next].Load, r.count(e.load))
}

// faultIsSuspect reports whether a fault is more likely to come from misreading
// than from bad planning.
func (s *scanner) faultIsSuspect(r *reading, events []*event) bool {
	e, size := r.sources[r.legal], r.plan[r.legal].Load.Size()
	oneAStep := !r.byStates && (len(events) == len(r.plan) && len(r.plan) == len(r.starts)-1 || len(events) == 1)
	unstated := len(r.plan) > 1 && !e.has(alone|nobody)
	switch {
	case len(s.passages) == 1 && len(r.plan) == 1 && !e.loose:
		return false
	case r.misfits() > 1 && (r.broken && !oneAStep || r.first() > 0 && mayStep(s.passages[r.first()-1])): // states, taken for loads
		return true
	case r.fault.Kind == puzzle.BrokenRule:
		return false
	case e.loose, e.whole && len(e.load) > 1, r.broken && r.sources[max(0, r.legal-1)].loose:
		return true
	case r.broken && r.legal == 0 && (r.byStates || r.first() > 0 || e.serial != events[0].serial), r.byStates && !r.started && r.legal < 2: // the start was missed
		return true
	case r.fault.Kind == puzzle.TooFew:
		return unstated && size == 0 && !r.byStates
	case r.fault.Kind == puzzle.NoRower:
		return unstated && r.rower != unsaid && (e.has(goes) || r.mayBeCargo)
	}
	return size > 10*r.everyone.Size()
}

// misfits counts the crossings that do not suit the boat, whoever is where.
func (r *reading) misfits() (n int) {
	for i, c := range r.plan {
		size, boat := c.Load.Size(), r.p.Boat
		n += one(size < boat.Min || boat.Seats != puzzle.Unlimited && size > boat.Seats || r.rower != unsaid && c.Load[r.rower] == 0 || i > 0 && c.From != r.plan[i-1].To)
	}
	return n
}

// isOneOrSeveral reports whether a list is as likely to be cut the other way:
// "farmer, goat" as two crossings, or "MC M CC" as one.
func (s *scanner) isOneOrSeveral(e *event, cut int) bool {
	load := s.count(e.load)
	if len(e.parts) < 2 || load.Size() > s.p.Boat.Seats == (cut != nowhere) {
		return false
	}
	distinct := len(tallyOf(load)) == len(e.load)
	return pick(cut == nowhere, !distinct && slices.ContainsFunc(e.parts, func(p part) bool { return s.count(p.load).Size() > 1 }), distinct && len(e.load) == len(e.parts) && len(e.text) > 4*len(e.parts))
}

func (s *scanner) oneOrSeveral(e *event) *mistake {
	var several []string
	for _, p := range e.parts[:min(len(e.parts), 8)] {
		several = append(several, s.n.Party(s.count(p.load)))
	}
	return e.because(twoWays(0, "this", "one crossing, of "+s.n.Words(s.count(e.load)), "several crossings: "+strings.Join(several, "; "), "").message,
		`put each crossing on a line of its own; join one load with "and", naming each group once`)
}

// doubtBefore finds a passage just before a run that may be its first step.
func (s *scanner) doubtBefore(r *reading) *mistake {
	if r.first() == 0 {
		return nil
	}
	first, p := &s.passages[r.first()], &s.passages[r.first()-1]
	unsure := mayStep(*p) && !p.any(func(e event) bool { return e.whole && (!e.counted || e.has(motion)) }) || p.any(func(e event) bool { return e.has(repeats) && len(p.text) < 20 })
	alike := p.resembles(first) && !r.started && (p.style != "" && (p.number > 0 || first.number == 1) || r.broken && !first.gap && first.indented == p.indented && !strings.HasSuffix(p.text, ":"))
	// A plan that starts from the other side may only have lost its first step.
	alike = alike || r.mirrored && !first.gap && p.any(func(e event) bool { return e.stranger != "" }) && !strings.HasSuffix(p.text, ":")
	return pick(alike || unsure && !r.numbered && !first.gap && !first.announced, p.doubt(), nil)
}

// doubtAfter finds text after a run that may be more steps.
func (s *scanner) doubtAfter(r run) *mistake {
	last := &s.passages[r.starts[len(r.starts)-2]]
	for i, p := range s.passages[r.end():] {
		if p.listed || p.announced && p.isStep() == mayStep(p) || p.isStep() && p.style != "" && p.number <= 1 { // another run
			break
		}
		if mayStep(p) || p.has(unread|intention) || (p.style != "" || i < 2 && (!p.gap || last.gap || last.line == s.passages[r.first()].line)) && p.resembles(last) ||
			p.any(func(e event) bool {
				return !p.gap && e.stranger == p.text || r.numbered && i < 2 && e.stranger != "" && strings.Contains(p.text, strconv.Itoa(last.number+1))
			}) {
			return p.doubt()
		}
	}
	return nil
}

// doubtBeside finds a sentence next to any plan, even a solution, that may be
// a crossing in unknown words: "he punts the goat home".
func (s *scanner) doubtBeside(r run) *mistake {
	moves := func(p passage, way kind) bool {
		return !strings.HasSuffix(p.text, ":") && p.any(func(e event) bool {
			return e.stranger != "" && !e.whole && !e.has(stays|reason|all|modal|harmless|changesPlan) && (e.has(way) && e.has(party|rower) || e.what&(crossing|unread) != 0 && e.has(way&(back|across)))
		})
	}
	if i := r.first() - 1; i >= 0 && !r.numbered && !s.passages[i+1].gap && !s.passages[i+1].announced && moves(s.passages[i], back|across|place|vessel|at) {
		return s.passages[i].doubt()
	}
	if i := r.end(); i < len(s.passages) && !s.passages[i].gap && moves(s.passages[i], back|place) {
		return s.passages[i].doubt()
	}
	return nil
}

// resembles reports whether p is laid out as a step is, and is not understood.
func (p *passage) resembles(step *passage) bool {
	marks := func(text string) (set uint) {
		for i, group := range []string{"([{", "|~", "<>→←", "="} {
			set |= uint(one(strings.ContainsAny(text, group))) << i
		}
		return set
	}
	return p.style == step.style && p.any(func(e event) bool { return e.stranger != "" || e.doubtful || p.style != "" && e.what == remark }) && (p.style != "" || p.line == step.line || marks(p.text)&marks(step.text) != 0 || marks(step.text) == 0)
}

func (p *passage) doubt() *mistake {
	if i := slices.IndexFunc(p.events, func(e event) bool { return e.what == unread }); i >= 0 {
		return p.events[i].because(p.events[i].err.message, p.events[i].err.hint)
	}
	return p.because("it is not clear whether this is a step of the plan", hintRemarks)
}
