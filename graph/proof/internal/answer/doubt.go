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

const hintRemarks = "write out each crossing, with all who are aboard; start a remark with #"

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
	if i := slices.IndexFunc(p.events, func(e event) bool { return e.what == unread }); i >= 0 {
		return p.events[i].err
	}
	return p.because("it is not clear whether this is a step of the plan", hintRemarks)
}

// doubt finds why a reading might be a misreading. That hardly ever gives a solution, but nearly
// always gives a plan that is illegal or unfinished, so those verdicts must be beyond doubt.
func (s *scanner) doubt(r *reading) error {
	switch {
	case r.complete, r.steps[0].listed:
		return nil
	case r.oddStep != nil, r.isScant():
		return cmp.Or(r.oddStep, &r.steps[0]).doubt()
	case s.header != "" && !loadColumn().MatchString(s.header) && !r.implied && r.plan != nil && !r.sources[0].has(ordered):
		return excerpt{r.steps[0].line, s.header}.because("it is not clear what the columns hold", hintRemarks)
	}
	return cmp.Or(s.doubtOpening(r), s.doubtClosing(r), r.doubtFault(), r.doubtWords())
}

// isScant reports whether too little was read to be sure that it is a plan. The start alone is an empty one.
func (r *reading) isScant() bool {
	if r.plan == nil && (!r.started || len(r.steps) > 1 || len(r.events) > len(r.everyone)+len(r.p.Places)) {
		return true
	}
	return len(r.plan) == 1 && r.sources[0].has(ordered) && !r.implied || r.overruled != nil && r.legal < 3
}

// doubtOpening finds text just before a plan that starts badly, which may be its first step,
// or may show that it is a list of something else.
func (s *scanner) doubtOpening(r *reading) error {
	before, first := &s.passages[max(0, r.first-1)], &s.passages[r.first]
	startsBadly := !r.started && (first.style == "" && (r.fault != nil && r.legal < 2 || r.settled[mirrored] > 1) || before.style != "")
	mayLead := !first.gap && !first.announced && (before.any(mayRepeat) || startsBadly && before.resembles(first))
	if r.first > 0 && (mayLead || otherList().MatchString(before.text)) {
		return before.doubt()
	}
	return nil
}

// doubtClosing finds text after an unfinished plan that may be more steps.
func (s *scanner) doubtClosing(r *reading) error {
	last := &r.steps[len(r.steps)-1]
	for i, p := range s.passages[r.stop:] {
		if p.listed || p.announced || p.number == 1 && !p.tellsOfMore() { // another run
			break
		}
		adjoins := i < 2 && (!p.gap || last.gap && len(r.steps) > 1)
		mayAmend := p.any(mayRepeat) || adjoins && !p.wordy && some(p.events, unread)
		mayGoOn := p.mayStep() || adjoins && p.resembles(last) || i < 2 && p.tellsOfMore()
		if r.fault == nil && mayGoOn || mayAmend && (r.fault == nil || r.broken || p.line == r.sources[r.legal].line) {
			return p.doubt()
		}
	}
	return nil
}

// mayRepeat reports whether e may stand for more crossings, as "and so on" does.
func mayRepeat(e event) bool {
	return (e.what == unread && e.has(alters) || e.guessed && e.has(motion)) && !e.has(unknown|modal)
}

var (
	noStep     = lazy(`[:?]$|stuck|[Ll]et me know`)
	refersBack = lazy(`same as|mirror|ymmetr|palindrom|in reverse|(?:^|\d )again`)
	otherList  = lazy(`(?i)(?:operators|possible|successors|unsafe|forbidden|allowed|after that|last first)[^.]*:$`)
)

// tellsOfMore reports whether p is like "then they both cross" or "the rest is the mirror image".
func (p *passage) tellsOfMore() bool {
	moves := p.any(func(e event) bool { return e.what&(figure|crossing) == 0 && e.has(motion|aboard) && !e.has(negation) })
	return moves && !noStep().MatchString(p.text) || refersBack().MatchString(p.text)
}

// resembles reports whether p is not understood, and is laid out as a step is.
func (p *passage) resembles(step *passage) bool {
	unknown := p.any(func(e event) bool { return e.stranger != "" || e.guessed || e.what&(unread|crossing) != 0 })
	alike := !p.wordy || p.worded == step.worded || strings.ContainsAny(p.text, "([=|")
	return p.style != "" || unknown && alike && !noStep().MatchString(p.text)
}

// doubtWords finds words that may hide a crossing or a passenger. Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() error {
	steady := r.numbered && !r.broken && len(r.plan) >= len(r.steps)-1 && len(r.plan) <= len(r.steps)
	for _, e := range r.events {
		switch {
		case r.fault != nil && r.fault.Kind == puzzle.BrokenRule && e.line > r.sources[r.legal].line: // too late to matter
		case e.what == remark && steady && strings.Contains(e.text, " ") && (!e.guessed || r.fault != nil || e.line < r.steps[len(r.steps)-1].line):
		case e.guessed, e.what == remark && e.has(party) && !e.has(stays|leaves|negation|modal):
			return e.because("it is not clear whether this is a crossing", hintRemarks)
		case e.stranger != "" && (e.what != remark || !e.has(reason|negation)):
			return e.because(quoted(e.stranger)+" is not understood, and without it the plan is no solution", hintRemarks)
		}
	}
	return nil
}

// doubtFault finds a fault that is more likely to come from misreading than from bad planning.
func (r *reading) doubtFault() error {
	if r.fault == nil {
		return nil
	}
	e, load, kind := r.sources[r.legal], r.plan[r.legal].Load, r.fault.Kind
	manyInOne := kind == puzzle.TooMany && len(e.parts) > 2 && len(e.parts) < len(e.load) && r.repeatsGroup(e.load) // MC M CC
	oneInMany := r.oneLine && r.broken && len(r.plan) <= r.seats && len(e.text) > len("MC, ")*len(r.plan)           // farmer, goat
	if manyInOne || oneInMany {
		const hint = `put each crossing on a line of its own; join one load with "and"`
		return e.because("this can be read in two ways: as one crossing, or as several", hint)
	}
	// The list may not begin where it was taken to.
	missedStart := r.implied && (!r.started || r.broken && !e.has(ordered|written|located)) ||
		r.broken && r.made == 0 && !r.started && e.line+r.first > 1
	// The load, or its rower, may have gone without saying.
	rowerUnsaid := kind == puzzle.NoRower && r.rower != unsaid && (e.has(goes) || !r.namesRower)
	unstated := !e.has(alone|nobody) && !r.implied && (load.Size() == 0 || rowerUnsaid)
	// A bank, or a row of loads, may have been taken for one load.
	bankForLoad := (kind == puzzle.TooMany || r.repeatsGroup(e.load)) && load.Size() >= r.everyone.Size() || r.singles && !holds(r.everyone, load)
	// "Go back with the cabbage" may only mean the other way.
	turnsRound := kind == puzzle.BoatElsewhere && strings.Contains(e.text, "back with")
	// A list of cargo may leave out the empty crossings.
	neverEmpty := r.broken && r.namesCargo && r.settled[cargo] == 1 && !slices.ContainsFunc(r.sources, (*event).nameless)
	if r.furthest > r.legal+1 || missedStart || turnsRound || neverEmpty || r.isMiscut(e) || (unstated || bankForLoad) && len(r.events)+r.first > 1 {
		return e.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
	}
	return nil
}

// isMiscut reports whether a remark may have been taken for the faulty crossing, or one step for two.
func (r *reading) isMiscut(faulty *event) bool {
	uneven := len(r.plan)+oneIf(r.implied) != len(r.steps) || r.numbered && r.stop < r.end
	return r.broken && faulty.bare() && !r.sources[0].bare() ||
		r.misfits > oneIf(!r.numbered) && uneven && (len(r.steps) > 1 || faulty.has(arrow))
}

// checkNumbers finds a step that is missing, or numbered twice. Markdown may number every item 1.
func (s *scanner) checkNumbers(r *run) error {
	const hint = "supply what is missing, or number the steps in order"
	last := unsaid
	for _, p := range r.steps {
		switch {
		case p.listed && strings.Count(p.text, "[") > strings.Count(p.text, "]"):
			return p.because("the list is not closed", "end it with ]")
		case p.number == unsaid:
			continue
		case last == unsaid && p.number > 1 && (p.index == 0 || s.passages[p.index-1].style != p.style):
			return p.because(fmt.Sprint("the steps start at number ", p.number), hint)
		case last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(fmt.Sprintf("step %d follows step %d", p.number, last), hint)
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
	const nearby = 3 // passages
	confirmed := r.fault != nil
	for i, p := range s.passages[r.stop:] {
		pastGoal := i == 0 && r.complete
		for _, e := range p.events {
			switch e.says |= total; {
			case e.takesBack(), pastGoal && p.adds(&e):
				return p.doubt()
			case pastGoal && e.what == sight && e.to != unsaid && !e.has(ordered) && r.check(&e) != nil:
				return r.check(&e)
			case e.what != figure, i >= nearby, p.wordy, p.mayStep(), e.has(party | back | place), !s.p.Timed && !e.has(trips):
				// no total of this plan
			case r.check(&e) == nil:
				confirmed = confirmed || e.has(trips) != s.p.Timed
			default:
				falsehood = cmp.Or(falsehood, r.check(&e))
			}
		}
	}
	return ifElse(confirmed, nil, falsehood)
}

// takesBack reports whether e is like "step 3 should be M" or "oops".
func (e *event) takesBack() bool {
	const terse = 4 // words
	return e.what == unread && e.has(retracts) && !e.has(stays) && (e.has(party|stepWord|direction) || strings.Count(e.text, " ") < terse)
}

// adds reports whether an event of p is plainly one more crossing.
func (p *passage) adds(e *event) bool {
	return e.what == crossing && !e.whole && e.directed() && (!p.gap && e.named || e.has(motion) && !e.has(unknown) && !p.wordy)
}
