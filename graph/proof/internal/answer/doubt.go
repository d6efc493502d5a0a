package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/suggest"
)

const (
	hintRemarks = "write out each crossing, with all who are aboard; start a remark with #"
	hintLines   = `put each crossing on a line of its own; join one load with "and"`
)

// An excerpt is a piece of the text, for messages.
type excerpt struct {
	line int
	text string
}

func (x excerpt) because(message, hint string) error {
	return &puzzle.Error{Line: x.line, Message: "in " + quoted(x.text) + ", " + message, Hint: hint}
}

func (x excerpt) doubtAsStep() error {
	return x.because("it is not clear whether this is a step of the plan", hintRemarks)
}

func quoted(text string) string {
	return strconv.Quote(suggest.Shorten(strings.Join(strings.Fields(text), " ")))
}

func (p *passage) doubt() error {
	if i := slices.IndexFunc(p.mentions, func(m mention) bool { return m.what == unread }); i >= 0 {
		return p.mentions[i].err
	}
	return p.doubtAsStep()
}

// doubt finds why a reading might be a misreading. That hardly ever gives a solution, but nearly
// always gives a plan that is illegal or unfinished, so those verdicts must be beyond doubt.
func (s *scanner) doubt(r *reading) error {
	if r.complete || r.steps[0].listed && r.fault == nil {
		return nil
	}
	before, first := &s.passages[max(0, r.first-1)], &s.passages[r.first]
	isBorneOut := r.started || first.number == 1 || r.fitting > 3 || first.announced
	mayLead := !isBorneOut && (before.mayStep() || !first.gap && before.resembles(first)) || !first.gap && before.any(mayRepeat)
	lists := len(slices.DeleteFunc(slices.Clone(first.mentions), func(m mention) bool { return !m.isList() || m.what == bank }))
	switch {
	case r.first > 0 && (mayLead || otherList().MatchString(before.text)):
		return before.doubt()
	case (r.fault == nil || r.misfits > 0) && s.lastDropped.line > first.line:
		return s.lastDropped.doubtAsStep()
	case r.plan == nil && (!r.started || len(r.mentions) > 2), len(r.plan) == 1 && !r.ofStates && (r.sources[0].has(ordered) || lists > 2):
		return first.doubt() // too little was read
	}
	return cmp.Or(r.doubtSequel(s.passages[r.stop:]), r.doubtFault(), r.doubtWords())
}

// doubtSequel finds text after a plan that may be more steps, or may change one.
func (r *reading) doubtSequel(sequel []passage) error {
	last := &r.steps[len(r.steps)-1]
	for i, p := range sequel {
		if p.listed || p.announced { // another run
			break
		}
		adjoins := !p.gap || last.gap && len(r.steps) > 1
		goesOn := p.mayStep() || i < 2 && (p.any(tellsOfMore) && !noStep().MatchString(p.text) || adjoins && p.resembles(last))
		if r.fault == nil && goesOn || p.any(amends) || r.misfits > 0 && r.legal < 2 && p.mayStep() {
			return p.doubt()
		}
	}
	return nil
}

var (
	noStep    = lazy(`[:?]$|stuck|[Ll]et me know`)
	otherList = lazy(`(?i)(?:operators|possible|successors|unsafe|forbidden|allowed|wrong)[^.]*:$`)
)

// mayRepeat reports whether m is like "twice:", which may apply to the steps after it.
func mayRepeat(m mention) bool {
	return m.what == unread && m.has(alters) && !m.has(unknown|modal|party)
}

// tellsOfMore reports whether m, after an unfinished plan, may stand for further crossings.
func tellsOfMore(m mention) bool {
	return m.what != figure && !m.has(negation) && (m.has(motion|aboard|alters|stepWord|boards) || m.has(all) && !m.has(stays|modal))
}

// amends reports whether m may add someone to a crossing that has been told.
func amends(m mention) bool {
	return m.load != nil && !m.whole && m.has(aboard|with) && !m.has(stays|leaves|modal)
}

// resembles reports whether p is not understood, and is laid out as a step is.
func (p *passage) resembles(step *passage) bool {
	alike := p.strangers < 2 || p.worded == step.worded || strings.ContainsAny(p.text, "([=|")
	isOpen := p.strangers > 0 || p.mentions == nil && !p.worded || p.any(func(m mention) bool { return m.guessed || m.what&(unread|crossing) != 0 })
	return p.style != "" || isOpen && alike && !noStep().MatchString(p.text)
}

// doubtWords finds words that may hide a crossing or a passenger. One that is in most of the steps is only layout.
// Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() error {
	steady, uses := r.numbered && r.misfits == 0 && len(r.plan) == len(r.steps), map[string]int{}
	for _, m := range r.mentions {
		uses[m.stranger]++
	}
	for _, m := range r.mentions {
		switch {
		case r.fault != nil && r.misfits == 0 && m.step > r.sources[r.legal].step: // too late to matter
		case m.guessed:
			return m.because("it is not clear whether this is a crossing", hintRemarks)
		case m.stranger != "" && uses[m.stranger] <= max(2, len(r.plan)/2) && (m.what != remark || !steady && !m.has(reason|negation)):
			return m.because(quoted(m.stranger)+" is not understood, and without it the plan is no solution", hintRemarks)
		}
	}
	return nil
}

// doubtFault finds a fault that may come from misreading. Any that spoils the sequence of moves may, unless the plan is plain.
func (r *reading) doubtFault() error {
	if r.fault == nil || r.misfits == 0 && (r.started || !r.ofStates) {
		return nil
	}
	m, size := r.sources[r.legal], r.plan[r.legal].Load.Size()
	rowerUnsaid := r.rower != unsaid && !r.ofStates && (r.fault.Kind == puzzle.BoatElsewhere || r.fault.Kind == puzzle.NoRower && !m.has(alone|nobody))
	leadsToMisfit := r.fault.Kind == puzzle.BrokenRule && r.fitting == r.legal+1
	missedStart := r.ofStates && !r.started || r.legal == 0 && r.first > 0 && size <= r.seats
	if len(r.mentions) > 1 && (!r.isPlain(m, size) || rowerUnsaid || leadsToMisfit) || missedStart {
		return m.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
	}
	return nil
}

// isPlain reports whether each step is one crossing, in one form. The faulty one is m, with so many aboard.
func (r *reading) isPlain(m *mention, size int) bool {
	first, last := r.sources[0], r.sources[len(r.plan)-1]
	uneven := (len(r.steps) > 1 || m.has(arrow)) && last.step-first.step != len(r.plan)-1 || r.unusual > oneIf(first.step > 0)
	mayBeTime := func(m *mention) bool { return m.amount != 0 && (m == first || !first.bare()) }
	unlike := m.bare() && !first.bare() || slices.ContainsFunc(r.sources[:r.legal+1], mayBeTime)
	mayBeBank := size > r.seats && size >= r.everyone.Size() && len(m.load) > 1
	mayBeSeveral := r.repeatsGroup(m.load) && (r.singles || size > r.seats && len(m.parts) > 1)
	return !uneven && !unlike && !mayBeBank && !mayBeSeveral
}

// checkNumbers finds a step that is missing, or numbered twice. Markdown may number every item 1.
func (r *run) checkNumbers() error {
	const hint = "supply what is missing, or number the steps in order"
	last := unsaid
	for _, p := range r.steps {
		switch {
		case p.listed && strings.Count(p.text, "[") > strings.Count(p.text, "]"):
			return p.because("the list is not closed", "end it with ]")
		case p.number == unsaid:
			continue
		case last == unsaid && p.number > 1 && len(r.steps) > 1 && p.index == 0:
			return p.because(fmt.Sprint("the steps start at number ", p.number), hint)
		case last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(fmt.Sprintf("step %d follows step %d", p.number, last), hint)
		case p.number > 0 && !p.any(func(m mention) bool { return m.what&(remark|figure) == 0 }):
			return p.because(fmt.Sprintf("step %d has no crossing", p.number), hintRemarks)
		}
		last = p.number
	}
	return nil
}

// checkClosing holds what follows a plan to it: no step is taken back or added, and a total is true.
// One true total excuses the others, which may be of other plans.
func (s *scanner) checkClosing(r *reading) (falsehood error) {
	const nearby, terse = 3, 3 // passages, and words
	a := auditor{reading: r, now: r.state, last: puzzle.Crossing{From: r.state.Boat, Load: r.count(nil)}, made: len(r.plan), total: r.spent}
	confirmed := r.fault != nil
	for i, p := range s.passages[r.stop:] {
		for _, m := range p.mentions {
			takesBack := m.what == unread && m.has(retracts) && !m.has(stays) && (m.has(party|stepWord|direction) || strings.Count(m.text, " ") < terse)
			switch m.says |= total; {
			case takesBack, i == 0 && r.complete && a.goesOnIn(&p, m):
				return p.doubt()
			case m.what != figure, i >= nearby, p.strangers > 1, p.mayStep(), m.has(party | back | place), !s.p.Timed && !m.has(trips):
				// no total of this plan
			case a.isTrue(&m):
				confirmed = confirmed || m.has(trips) != s.p.Timed
			default:
				falsehood = cmp.Or(falsehood, a.objection(&m))
			}
		}
	}
	return ifElse(confirmed, nil, falsehood)
}

// goesOnIn reports whether m, in the passage after a solution, is plainly one more crossing or another state.
func (a *auditor) goesOnIn(p *passage, m mention) bool {
	if m.what == inTuple {
		a.untuple(&m)
	}
	isLoad := m.what == crossing && !m.whole && m.directed() && (!p.gap && m.named || m.has(motion) && p.strangers == 0 && len(p.mentions) < 3)
	isState := m.what == state || m.isList() && a.count(m.load).Size() < a.everyone.Size()
	return isLoad || isState && a.ofStates && !p.gap && !p.announced && p.strangers <= a.steps[len(a.steps)/2].strangers && a.senses(&m) == 0
}
