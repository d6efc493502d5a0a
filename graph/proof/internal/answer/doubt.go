package answer

import (
	"cmp"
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
	scant := r.plan == nil && (!r.started || len(r.steps) > 1 || len(r.events) > len(r.everyone)+len(r.p.Places)) || len(r.plan) == 1 && r.sources[0].has(ordered) && !r.implied || r.overruled != nil && r.legal < 3
	switch {
	case r.complete, r.steps[0].listed:
		return nil
	case r.oddStep != nil, scant:
		return cmp.Or(r.oddStep, &r.steps[0]).doubt()
	case s.header != "" && !loadColumn().MatchString(s.header) && !r.implied && r.plan != nil && !r.sources[0].has(ordered):
		return excerpt{r.steps[0].line, s.header}.because("it is not clear what the columns hold", hintRemarks)
	}
	return cmp.Or(s.doubtNeighbours(r), r.doubtFault(), r.doubtWords())
}

// doubtNeighbours finds text just before a plan that starts badly, or after an unfinished one, that may be more steps.
func (s *scanner) doubtNeighbours(r *reading) error {
	before, first, last := &s.passages[max(0, r.first-1)], &s.passages[r.first], &r.steps[len(r.steps)-1]
	startsBadly := !r.started && (first.style == "" && (r.fault != nil && r.legal < 2 || r.settled[mirrored] > 1) || before.style != "")
	if r.first > 0 && !first.gap && !first.announced && (before.any(mayRepeat) || startsBadly && before.resembles(first)) {
		return before.doubt()
	}
	for i, p := range s.passages[r.stop:] {
		if adjoins := i < 2 && (!p.gap || last.gap && len(r.steps) > 1); p.listed || p.announced || p.number == 1 { // another run
			break
		} else if (p.any(mayRepeat) || adjoins && !p.wordy && some(p.events, unread)) && (r.fault == nil || r.broken) || r.fault == nil && (p.mayStep() || adjoins && p.resembles(last)) {
			return p.doubt()
		}
	}
	return nil
}

func mayRepeat(e event) bool {
	return (e.what == unread && e.has(alters) || e.guessed && e.has(motion)) && !e.has(unknown|modal)
}

// resembles reports whether p is not understood, and is laid out as a step is. "I got stuck" is no step.
func (p *passage) resembles(step *passage) bool {
	unknown := p.any(func(e event) bool { return e.stranger != "" || e.guessed || e.what&(unread|crossing) != 0 })
	return p.style != "" || unknown && !strings.HasSuffix(p.text, ":") && !strings.Contains(p.text, "stuck") && (!p.wordy || p.worded == step.worded || strings.ContainsAny(p.text, "([=|"))
}

// doubtWords finds words that may hide a crossing or a passenger. Where each number has its one crossing, a remark hides none.
func (r *reading) doubtWords() error {
	steady := r.numbered && !r.broken && len(r.plan) >= len(r.steps)-1 && len(r.plan) <= len(r.steps)
	for _, e := range r.events {
		switch {
		case r.fault != nil && r.fault.Kind == puzzle.BrokenRule && e.line > r.sources[r.legal].line, e.what == remark && steady && strings.Contains(e.text, " "):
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
	e, size, kind := r.sources[r.legal], r.plan[r.legal].Load.Size(), r.fault.Kind
	manyInOne := kind == puzzle.TooMany && len(e.parts) > 2 && len(e.parts) < len(e.load) && r.repeatsGroup(e.load) // MC M CC
	oneInMany := r.oneLine && r.broken && len(r.plan) <= r.seats && len(e.text) > len("MC, ")*len(r.plan)           // farmer, goat
	missedStart := r.implied && (!r.started || r.broken && !e.has(ordered|written|located)) || r.broken && r.made == 0 && !r.started && e.line+r.first > 1
	miscut := r.broken && e.bare() && !r.sources[0].bare() || r.misfits > 1 && len(r.plan)+one(r.implied) != len(r.steps) && (len(r.steps) > 1 || e.has(arrow))
	unstated := !e.has(alone|nobody) && !r.implied && (size == 0 || kind == puzzle.NoRower && r.rower != unsaid && (e.has(goes) || !r.namesRower))
	bankForLoad := kind == puzzle.TooMany && size >= r.everyone.Size() || r.singles && !holds(r.everyone, r.plan[r.legal].Load)
	if manyInOne || oneInMany {
		return e.because("this can be read in two ways: as one crossing, or as several", `put each crossing on a line of its own; join one load with "and"`)
	} else if r.furthest > r.legal+1 || missedStart || miscut || (unstated || bankForLoad) && len(r.events)+r.first > 1 {
		return e.because("this may be misread, since "+r.n.Reason(r.fault), hintRemarks)
	}
	return nil
}
