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
	hintOnePlan = "keep just one plan in the file"
	mayBeStep   = "it is not clear whether this is a step of the plan"
)

// An excerpt is a piece of the text, for messages.
type excerpt struct {
	line int
	text string
}

func (x excerpt) because(message, hint string) error {
	return &puzzle.Error{Line: x.line, Message: "in " + quoted(x.text) + ", " + message, Hint: hint}
}

func quoted(text string) string {
	return strconv.Quote(suggest.Shorten(strings.Join(strings.Fields(text), " ")))
}

func (p *passage) doubt() error {
	if i := slices.IndexFunc(p.mentions, func(m mention) bool { return m.what == unread }); i >= 0 {
		return p.mentions[i].err
	}
	return p.because(mayBeStep, hintRemarks)
}

// doubt finds why a reading might be a misreading. That hardly ever gives a solution, but nearly
// always gives a plan that is illegal or unfinished, so those verdicts must be beyond doubt.
func (s *scanner) doubt(r *reading) error {
	before, first := &s.passages[max(0, r.first-1)], &s.passages[r.first]
	isAnchored := r.started || first.number == 1 || first.announced
	isBorneOut := isAnchored || r.fitting > 3
	skipped := slices.IndexFunc(r.steps, func(p passage) bool { return p.index < r.first && p.any(mayOpen) })
	mayRepeat := func(m mention) bool { return m.has(alters) && !m.has(unknown|modal|party) } // twice:
	moves := func(p passage) bool { return p.any(func(m mention) bool { return m.has(motion) }) }
	switch {
	case r.first > 0 && firstTry().MatchString(before.text) && slices.ContainsFunc(s.passages[r.stop:], moves):
		return before.because("this may be a plan that the text goes on to better", hintOnePlan)
	case (r.fault != nil || !r.started) && r.mayBeReversed():
		return first.because("the states may be listed from the goal to the start", "begin with "+r.n.Inline(r.p.Start()))
	case r.solves() && r.solvedAt == len(r.plan), first.listed && r.fault == nil:
		return nil
	case skipped >= 0 && !isAnchored:
		return r.steps[skipped].doubt()
	case r.first > 0 && (!isBorneOut && (before.mayStep() || !first.gap && before.resembles(first)) || !first.gap && before.any(mayRepeat)):
		return before.doubt()
	case s.lastDropped.line > first.line:
		return s.lastDropped.because(mayBeStep, hintRemarks)
	case r.plan == nil && (!r.started || len(r.mentions) > 2), len(r.plan) == 1 && !r.ofStates && len(r.mentions) > 2 && r.mentions[2].load != nil:
		return first.doubt() // too little was read
	}
	return cmp.Or(r.doubtSequel(s.passages[r.stop:]), r.doubtFault(), r.doubtWords())
}

// mayOpen reports whether m, though passed over, may tell of one of the plan's first crossings.
func mayOpen(m mention) bool {
	return m.what == unread && m.has(party) || m.what == crossing && (m.has(back) || m.directed() && m.load != nil && !m.loose)
}

// mayBeReversed reports whether a list of states ends as the usual reading would begin. Either digit may mean the start.
func (r *reading) mayBeReversed() bool {
	inDigits := r.singles && r.started && r.plan != nil && slices.Contains(r.sources[0].fields, "0")
	return r.ofStates && r.p.IsGoal(r.state) && r.settled[mirrored]+r.settled[farCounted] > 0 && !inDigits
}

// doubtSequel finds text after a plan that may be more steps, or may add someone to one.
func (r *reading) doubtSequel(sequel []passage) error {
	last := &r.steps[len(r.steps)-1]
	if r.fault == nil && finishes().MatchString(last.text) {
		return last.because("the end of the plan is not written out", hintRemarks)
	}
	amends := func(m mention) bool { return m.load != nil && m.has(aboard|with) && !m.has(stays|leaves|modal) }
	for i, p := range sequel {
		adjoins := !p.gap || last.gap && len(r.steps) > 1
		goesOn := p.mayStep() || finishes().MatchString(p.text) || i < 2 && (p.any(tellsOfMore) && !noStep().MatchString(p.text) || adjoins && p.resembles(last))
		if p.listed || p.announced { // another run
			break
		} else if r.fault == nil && goesOn || p.any(amends) || r.misfits > 0 && r.legal < 2 && p.mayStep() {
			return p.doubt()
		}
	}
	return nil
}

var (
	noStep   = lazy(`[:?]$|(?i:stuck|let me know|error|exception|fault\b|cutoff|limit\b)`)
	firstTry = lazy(`(?i)obvious|na[iï]ve|greedy|most people|first (?:try|attempt)`)
	finishes = lazy(`\bfinish(?:es)? (?:the|together|off|by|in)\b|more (?:minute|trip)|(?i:goal(?: state| reached)?|everyone)\W*$`)
)

// tellsOfMore reports whether m may stand for further crossings.
func tellsOfMore(m mention) bool {
	return m.what != figure && !m.has(negation) && m.has(motion|arrives|aboard|alters|stepWord|boards|ifElse(m.has(stays|modal), 0, all))
}

// resembles reports whether p is not understood, and is laid out as a step is.
func (p *passage) resembles(step *passage) bool {
	isOpen := p.strangers > 0 || p.mentions == nil && !p.worded || p.any(func(m mention) bool { return m.what&(unread|crossing) != 0 })
	isAlike := p.worded == step.worded && p.indented == step.indented && p.style == step.style
	return isOpen && (p.strangers < 2 || isAlike || p.style != "" || strings.ContainsAny(p.text, "([=|")) && !noStep().MatchString(p.text)
}

// doubtWords finds words that may hide a crossing or a passenger. Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() error {
	steady := r.numbered && len(r.plan) == len(r.steps)
	for _, m := range r.mentions {
		step := &r.steps[m.step]
		lacksKey := m.has(keyed) && !r.singles && m.what != state && len(m.load) < len(r.everyone)
		isExcused := m.what == remark && (m.has(reason|negation) || steady && strings.Count(m.text, " ") > 1)     // a word or two may be a misspelt load
		mayHideStep := m.what == remark && !steady && m.has(party|flawed) && !m.has(reason|negation|leaves|modal) // two cannibals make it to safety
		switch {
		case r.fault != nil && r.misfits == 0 && m.step > r.sources[r.legal].step: // too late to matter
		case m.guessed, mayHideStep, m.followed && (m.has(modal) || lacksKey), !r.p.Timed && !step.worded && step.style == "" && !step.mayStep():
			return m.because("it is not clear whether this is a crossing", hintRemarks)
		case m.stranger != "" && !isExcused:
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
	lacksRower := r.rower != unsaid && (r.fault.Kind == puzzle.BoatElsewhere || r.fault.Kind == puzzle.NoRower)
	leadsToMisfit := r.fault.Kind == puzzle.BrokenRule && r.fitting == r.legal+1 && (!r.numbered || len(r.mentions) != len(r.plan))
	missedStart := r.ofStates && !r.started || r.legal == 0 && (r.first > 0 && size <= r.seats || r.misfits > 3)
	if (len(r.mentions) > 1 || size > r.everyone.Size()) && (!r.isPlain(m, size) || lacksRower || r.isAbridged() || leadsToMisfit) || missedStart {
		return m.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
	}
	return nil
}

// isAbridged reports whether the text may give each passenger a step, or leave out the only rower's empty trips.
func (r *reading) isAbridged() bool {
	carriesOne := func(c puzzle.Crossing) bool { return c.Load.Size() == 1 }
	if r.rower == unsaid {
		return r.fault.Kind == puzzle.BoatElsewhere && !slices.ContainsFunc(r.plan, func(c puzzle.Crossing) bool { return !carriesOne(c) })
	}
	return !slices.ContainsFunc(r.plan, carriesOne)
}

// isPlain reports whether each step is one crossing, in one form. The faulty one is m, with so many aboard.
func (r *reading) isPlain(m *mention, size int) bool {
	first, last := r.sources[0], r.sources[len(r.plan)-1]
	uneven := (len(r.steps) > 1 || m.has(arrow)) && last.step-first.step != len(r.plan)-1 || m.bare() && !first.bare()
	mayBeTime := slices.ContainsFunc(r.sources[:r.legal+1], func(m *mention) bool { return m.amount != 0 && (m == first || !first.bare()) })
	mayBeBank := size > r.seats && size >= r.everyone.Size() && len(m.load) != 1
	mayBeSeveral := r.repeatsGroup(m.load) && (r.singles || len(m.parts) > 1)
	return !uneven && !mayBeTime && !mayBeBank && !mayBeSeveral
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
		case last == unsaid && p.number > 1 && len(r.steps) > 1:
			return p.because(fmt.Sprint("the steps start at number ", p.number), hint)
		case last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(fmt.Sprintf("step %d follows step %d", p.number, last), hint)
		case p.number > 0 && (last != unsaid || p.strangers > 0) && !p.any(func(m mention) bool { return m.what&(remark|figure) == 0 }):
			return p.because(fmt.Sprintf("step %d has no crossing", p.number), hintRemarks)
		}
		last = p.number
	}
	return nil
}
