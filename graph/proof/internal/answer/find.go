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

// findPlan reads each run of a file, and picks the one that is its plan.
func findPlan(l *lexicon, text string) *reading {
	s, readings := &scanner{lexicon: l, lines: strings.Split(text, "\n")}, []*reading{}
	s.scan(l.clean(s.lines))
	for start := 0; start < len(s.passages); {
		var r *run
		if r, start = runFrom(s.passages, start); len(r.steps) > 0 {
			r.findOdd()
			r.noteHabits(l)
			readings = append(readings, s.read(r))
		}
		if s.effort > maxEffort {
			const wayOut = "write it in symbols, a crossing a line, or check a smaller case"
			return &reading{lexicon: l, err: &puzzle.LimitError{What: "steps of work to read a plan", Limit: maxEffort, WayOut: wayOut}}
		}
	}
	if len(readings) == 0 {
		none := &puzzle.Error{Message: "there is no plan here", Hint: "write a crossing a line; what follows a # is a comment"}
		return &reading{lexicon: l, err: ifElse[error](l.everyone.Size() > 0, none, nil)}
	}
	r := slices.MaxFunc(readings, byLikelihood)
	if r.err == nil {
		r.err = s.checkAmong(r, readings)
	}
	r.complete = r.complete && r.err == nil
	for i, p := range s.passages {
		startsLine := i == 0 || p.line > s.passages[i-1].line
		r.outside += oneIf(startsLine && (p.line < s.passages[r.first].line || i >= r.stop))
	}
	return r
}

// checkAmong holds the likeliest reading to the rest of the file: first the other runs, and then the text around it.
func (s *scanner) checkAmong(r *reading, readings []*reading) error {
	if i := slices.IndexFunc(readings, r.isRivalledBy); i >= 0 {
		at := func(r *reading) string { return fmt.Sprint("the plan at line ", r.steps[0].line) }
		return r.twoWays(readings[i], "the file", at(r), at(readings[i]), "keep just one plan in the file; start a remark with #")
	}
	return cmp.Or(s.doubt(r), s.checkClosing(r), s.doubtKey(r))
}

// byLikelihood puts a list of moves above any other run, and then the longer, with numbered steps counting double.
func byLikelihood(a, b *reading) int {
	weight := func(r *reading) int { return r.size() * ifElse(r.numbered, 2, 1) }
	return cmp.Or(oneIf(a.steps[0].listed)-oneIf(b.steps[0].listed), weight(a)-weight(b), oneIf(a.err == nil)-oneIf(b.err == nil))
}

// size is roughly how many crossings the run has.
func (r *reading) size() int {
	return ifElse(r.err != nil && r.numbered, max(len(r.plan), len(r.steps)), len(r.plan))
}

// isRivalledBy reports whether another run is a plan, and not the same one.
func (r *reading) isRivalledBy(other *reading) bool {
	shared, before, listed := sharedStart(r.plan, other.plan), other.first < r.first, other.steps[0].listed
	plain := other.isSequence() && other.doubtWords() == nil
	switch {
	case other == r, other.err == nil && shared == len(other.plan) && (before || shared == len(r.plan)): // it repeats all, or how it begins
		return false
	case r.complete && other.complete:
		return r.spent != other.spent
	case r.steps[0].listed && before && !listed: // reasoning, unless it is all a plan
		return plain && len(other.plan) > 1 && r.first-len(other.steps) < 3
	case len(other.plan) < 2 && !listed && (other.ofStates || r.complete): // the start or the goal, or a remark
		return false
	}
	isWhole := other.complete || listed || other.numbered && 2*other.size() > r.size()
	adjoins := other.end == r.first && !r.steps[0].gap && !r.steps[0].announced
	return isWhole || !r.complete && !before && (r.fault == nil || len(other.plan) > r.legal+1) || plain && (adjoins || !before || !r.complete)
}
