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
	hintOnePlan = "keep just one plan in the file; start a remark with #"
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
	return p.because("it is not clear whether this is a step of the plan", hintRemarks)
}

var (
	noStep    = lazy(`[:?]\s*$|(?i:stuck|let me know|error|exception)`)
	firstTry  = lazy(`(?i)obvious|na[iï]ve|greedy|most people|first (?:try|attempt)`)
	secondTry = lazy(`(?i)(?:this|that|which|it) is (?:too slow|not the best)|(?:my|real|right|better) (?:solution|answer) is`)
	finishes  = lazy(`\bfinish(?:es)? (?:the|together|off|by|in)\b|more (?:minute|trip)|[Aa]ll that|[Aa]nd finally|(?i:goal(?: state| reached)?|everyone|> done|(?:is|are) (?:last|next))\W*$`)
)

// doubt finds why a reading might be a misreading. That hardly ever gives a solution, but nearly always gives a plan
// that is illegal or unfinished. So those verdicts need a plain beginning, a plain end, a plain fault and plain words.
func (r *reading) doubt() error {
	first, ending := &r.passages[r.first], r.passages[r.stop-1:min(len(r.passages), r.stop+nearby)]
	isFirstTry := firstTry().MatchString(r.passages[max(0, r.first-1)].text)
	betters := slices.IndexFunc(ending, func(p passage) bool {
		return secondTry().MatchString(p.text) || isFirstTry && p.says&(motion|party) != 0 && p.line > ending[0].line
	})
	switch {
	case betters >= 0 && len(ending) > 1:
		return ending[betters].because("it seems that the text goes on to better the plan", hintOnePlan)
	case r.ofStates && r.answers[mirrored]+r.answers[farCounted] > 0 && r.p.IsGoal(r.state) && (r.fault != nil || !r.started):
		return first.because("the states may be listed from the goal to the start", "begin with "+r.n.Inline(r.p.Start()))
	case r.solvedAt > 2 && !r.solves() && !r.goesOnAlike():
		return r.sources[r.solvedAt].because("the goal has been reached, so this may be another plan", hintOnePlan)
	case first.listed && strings.Count(first.text, "[") > strings.Count(first.text, "]"):
		return first.because("the list is not closed", "end it with ]")
	case r.solves() && r.endsAboard():
		return ending[0].because("the last load only boards", hintRemarks)
	case r.solves():
		return nil
	}
	switch skipsToEnd := slices.IndexFunc(ending, func(p passage) bool { return finishes().MatchString(p.text) }); {
	case r.fault == nil && skipsToEnd >= 0:
		return ending[skipsToEnd].because("the end of the plan is not written out", hintRemarks)
	case first.listed && r.fault == nil:
		return r.doubtWords()
	case r.plan == nil && (!r.started || len(r.mentions) > 2), len(r.plan) == 1 && !r.ofStates && !r.numbered && len(r.passages)+len(r.mentions) > 3:
		return first.doubt() // too little was read
	}
	return cmp.Or(r.doubtOpening(), r.doubtSequel(), r.doubtFault(), r.doubtWords())
}

// endsAboard reports whether the last sentence is only like "Load the goat", in a plan whose other loads are said to cross.
func (r *reading) endsAboard() bool {
	n := len(r.sources) - 1
	return n > 0 && r.sources[n] == &r.mentions[len(r.mentions)-1] && r.sources[n].link == stop && r.sources[n].onlyBoards() && !r.sources[0].onlyBoards()
}

// goesOnAlike reports whether the crossings past the goal are numbered, or else few and written as those before it.
func (r *reading) goesOnAlike() bool {
	extra, earlier := r.passages[r.sources[r.solvedAt].step], r.passages[r.sources[r.solvedAt-2].step]
	isAlike := extra.says&^earlier.says&ifElse(extra.worded, unknown|reason|stepWord|total|place, ^named) == 0
	isEcho := isNumeral(extra.text) || r.sources[r.solvedAt].says == nobody // a program's count of the steps, or its None
	return r.isEven() && (r.numbered || len(r.plan) <= r.solvedAt+2 && isAlike && !isEcho)
}

// doubtOpening finds text before a plan that may be its first step, or may repeat it.
func (r *reading) doubtOpening() error {
	first, isShaky := &r.passages[r.first], r.misfits > 0 || len(r.plan) < 4
	isAnchored := r.started || first.announced || first.number != unsaid
	for i := max(0, min(r.start, r.first-1)); i < r.first; i++ {
		p := &r.passages[i]
		mayOpen := p.mayStep() && (isShaky || p.says&heading != 0) || isShaky && i == r.first-1 && p.resembles(first)
		isOutOfOrder := r.numbered && p.number > first.number && p.mayStep()
		if mayOpen && !isAnchored || p.paragraph == first.paragraph && (isOutOfOrder || p.strangers == 0 && p.says&(repeats|carries) != 0) {
			return p.doubt()
		}
	}
	rest, way := *r.run, choices{answers: r.answers}
	rest.start, rest.numbered, way.answers[opener] = r.first+1, false, 0
	if r.fault != nil && first.number == unsaid && rest.start < rest.end && r.try(&rest, way).solves() {
		return first.because("this may be a heading, since the rest is a solution", hintRemarks)
	}
	return nil
}

// doubtSequel finds text after a plan that may be more steps, or may add someone to one.
func (r *reading) doubtSequel() error {
	tellsOfMore := func(m mention) bool {
		return !m.has(negation|trips) && m.has(motion|aboard|alters|stepWord|boards|ifElse(m.has(stays|modal), 0, all|party))
	}
	amends := func(m mention) bool { return m.load != nil && m.has(aboard|with) && !m.has(stays|leaves|modal) }
	mayGoOn := r.fault == nil || r.misfits > 0 && r.legal < 2
	for i := r.stop; i < len(r.passages) && !r.passages[i].announced; i++ {
		p := &r.passages[i]
		hints := i < r.stop+2 && (p.any(tellsOfMore) && !noStep().MatchString(p.text) || p.resembles(&r.passages[r.stop-1]))
		if mayGoOn && (p.mayStep() || p.number > 1 && i == r.stop || hints) || p.any(amends) {
			return p.doubt()
		}
	}
	return nil
}

// resembles reports whether p is not understood, and is laid out as a step in its paragraph is.
func (p *passage) resembles(step *passage) bool {
	isAlike := p.paragraph == step.paragraph && (p.strangers < 2 || p.worded == step.worded && p.style == step.style || strings.ContainsAny(p.text, "[=|"))
	return (p.strangers > 0 || !p.worded && p.says&(trips|elapsed) == 0) && isAlike && !noStep().MatchString(p.text)
}

// doubtWords finds words that may hide a crossing or a passenger. Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() error {
	steady := r.numbered && r.plan != nil && r.isEven()
	for _, m := range r.mentions {
		isExcused := m.what == remark && (m.has(reason) || steady && strings.Count(m.text, " ") > 1) // a word or two may be a load
		mayHideStep := m.what == remark && !steady && m.has(named) && !m.has(reason|negation|leaves|modal)
		switch {
		case r.fault != nil && r.misfits == 0 && m.step > r.sources[r.legal].step: // too late to matter
		case m.guessed, mayHideStep, m.followed && (m.has(modal) || m.has(keyed) && !r.singles && len(m.load) < len(r.everyone)):
			return m.because("it is not clear whether this is a crossing", hintRemarks)
		case m.stranger != "" && !isExcused:
			return m.because(quoted(m.stranger)+" is not understood, and without it the plan is no solution", hintRemarks)
		}
	}
	return nil
}

// isEven reports whether each step has one crossing, or one bare list has them all.
func (r *reading) isEven() bool {
	steps := slices.CompactFunc(slices.Clone(r.sources), func(a, b *mention) bool { return a.step == b.step })
	first, last := r.passages[steps[0].step].number, r.passages[steps[len(steps)-1].step].number
	isList := len(steps) == 1 && (!steps[0].has(arrow|motion) || strings.Count(r.passages[steps[0].step].text, ";") == len(r.plan)-1)
	return isList || len(steps) == len(r.plan) && (first == unsaid || first < 2 && last-first+1 == len(steps))
}

// doubtFault finds a fault that may come from misreading. Any that spoils the sequence of moves may, unless the plan is even and in one form.
func (r *reading) doubtFault() error {
	isAsPrinted := strings.Contains(r.mentions[0].text, r.n.Tuple(r.p.Start())) && !r.p.IsGoal(r.state) // so no order solves it
	isMisordered := r.ofStates && (!r.started || len(r.everyone) > mostOrdered && r.says&tuple != 0 && !isAsPrinted)
	if r.fault == nil || r.misfits == 0 && !isMisordered || r.passages[r.first].listed {
		return nil
	}
	m, size := r.sources[r.legal], r.plan[r.legal].Load.Size()
	mayBeBank := size >= r.everyone.Size() && len(m.load) != 1 && len(r.mentions) > 1
	mayBeMore := size > r.seats+1 && (mayBeBank || len(m.load) > len(r.everyone))
	missedStart := r.legal == 0 && (r.first > 0 || m.what == list && m.has(place)) && r.fault.Kind < puzzle.TooMany
	isTerser := func(m *mention) bool { return m.what == list && r.sources[0].has(motion) }
	isAlike := func(earlier *mention) bool { return m.says&(motion|with)&^earlier.says == 0 }
	isUneven := !r.isEven() || m.link&colon != 0 && !r.numbered ||
		slices.ContainsFunc(r.sources[:r.legal+1], isTerser) || !slices.ContainsFunc(r.sources[:max(1, r.legal)], isAlike)
	hasLone := slices.ContainsFunc(r.plan, func(c puzzle.Crossing) bool { return (c.Load.Size() == 1) == (r.rower != unsaid) })
	isAbridged := len(r.plan) > 2 && !hasLone // it leaves out empty trips, or gives each passenger a step
	if isUneven || mayBeMore || missedStart || isAbridged || isMisordered || r.isNonsense() || r.isToldLoosely() {
		gap := ifElse(r.numbered && r.passages[m.step].number > r.legal+1 && !r.isEven(), "an earlier step has no crossing, and ", "")
		return m.because("this may be misread, since "+gap+r.n.Reason(r.fault), hintRemarks)
	}
	return nil
}

// isToldLoosely reports whether the faulty crossing may be half of a load, the last one in other words, or one whose rower goes unsaid.
func (r *reading) isToldLoosely() bool {
	m, c, before := r.sources[r.legal], r.plan[r.legal], max(0, r.legal-1)
	isSplit := r.legal+1 < len(r.plan) && r.plan[r.legal+1].To == c.To && c.Load.Size() == 1
	isEcho := slices.Equal(c.Load, r.plan[before].Load) && (m.says^r.sources[before].says)&(motion|with|place) != 0
	impliesRower := r.fault.Kind == puzzle.NoRower && r.rower != unsaid && m.has(motion) && !m.has(alone) && !r.namesRower
	return isSplit || isEcho || impliesRower && len(r.plan) > 1
}

// isNonsense reports whether a plan is further from sense than a slip would take it: a load has someone twice,
// the boat is overloaded again and again, or all goes wrong from the start. The last two do not count against loads that get everyone across.
func (r *reading) isNonsense() bool {
	overloads, twice := 0, false
	for _, c := range r.plan {
		overloads, twice = overloads+oneIf(c.Load.Size() > r.seats), twice || r.singles && slices.Max(c.Load) > 1
	}
	startsWrong := r.legal == 0 && r.misfits > 2
	return twice || ifElse(r.p.IsGoal(r.state), r.ofStates && startsWrong, overloads > 1 || startsWrong)
}

// checkNumbers finds a step that is missing, or numbered twice. Markdown may number every item 1.
func (r *reading) checkNumbers() error {
	last := unsaid
	for _, p := range r.passages[r.start:r.end] {
		if p.number != unsaid && p.number != last+1 && (p.number > 1 || last > 1) && r.end-r.start > 1 {
			why := ifElse(last == unsaid, fmt.Sprint("the steps start at number ", p.number), fmt.Sprintf("step %d follows step %d", p.number, last))
			return p.because(why, "supply what is missing, or number the steps in order")
		}
		last = max(last, p.number)
	}
	return nil
}
