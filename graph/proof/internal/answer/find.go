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

// findPlan reads each run of a file, picks the one that is its plan, and holds that to the rest.
func findPlan(l *lexicon, text string) *reading {
	s, readings := &scanner{lexicon: l, lines: strings.Split(text, "\n")}, []*reading{}
	s.scan(l.clean(s.lines))
	for start := 0; start < len(s.passages) && s.effort <= maxEffort; {
		r, next := s.readFrom(start)
		if r.pastGoal > start { // what follows a solution may be another
			if rest, _ := s.readFrom(r.pastGoal); rest.solves() || rest.pastGoal > 0 {
				s.passages[r.pastGoal].announced = true
				r, next = s.readFrom(start)
			}
		}
		if start = next; len(r.steps) > 0 {
			readings = append(readings, r)
		}
	}
	if s.effort > maxEffort {
		const wayOut = "write it in symbols, a crossing a line, or check a smaller case"
		return &reading{lexicon: l, err: &puzzle.LimitError{What: "steps of work to read a plan", Limit: maxEffort, WayOut: wayOut}}
	} else if len(readings) == 0 {
		return &reading{lexicon: l, err: ifElse(l.everyone.Size() > 0, errNoPlan(), nil)}
	}
	r := slices.MaxFunc(readings, func(a, b *reading) int { return slices.Compare(a.likelihood(), b.likelihood()) })
	if r.err == nil {
		r.err = s.checkAmong(r, readings)
	}
	for i, p := range s.passages {
		r.outside += oneIf((i == 0 || p.line > s.passages[i-1].line) && (p.line < s.passages[r.first].line || i >= r.stop))
	}
	return r
}

// checkAmong holds the likeliest reading to the rest of the file: first the other runs, and then the text around it.
func (s *scanner) checkAmong(r *reading, readings []*reading) error {
	if i := slices.IndexFunc(readings, r.isRivalledBy); i >= 0 {
		at := func(r *reading) string { return fmt.Sprint("the plan at line ", r.steps[0].line) }
		return r.twoWays(readings[i], "the file", at(r), at(readings[i]), hintOnePlan+"; start a remark with #")
	}
	return cmp.Or(r.checkStart(&s.passages[max(0, r.first-1)]), s.doubt(r), r.checkClosing(s.passages[r.stop:]), s.doubtKey(r))
}

// readFrom reads the run that starts at a passage, and says where the next starts.
func (s *scanner) readFrom(start int) (*reading, int) {
	r, next := runFrom(s.passages, start)
	if len(r.steps) == 0 {
		return &reading{run: r, err: errNoPlan()}, next
	}
	r.findOdd()
	r.noteHabits(s.lexicon)
	return s.read(r), next
}

func errNoPlan() error {
	return &puzzle.Error{Message: "there is no plan here", Hint: "write a crossing a line; what follows a # is a comment"}
}

// likelihood puts a list of moves above any other run, and then the longer, with numbered steps counting double.
func (r *reading) likelihood() []int {
	return []int{oneIf(r.steps[0].listed), ifElse(r.numbered, 2*max(len(r.plan), len(r.steps)), len(r.plan)), oneIf(r.err == nil)}
}

// isRivalledBy reports whether another run is a plan, and not the same one.
func (r *reading) isRivalledBy(other *reading) bool {
	if other == r || other.err == nil && sharedStart(r.plan, other.plan) == len(other.plan) { // it repeats all, or how it begins
		return false
	}
	before, listed, plain := other.first < r.first, other.steps[0].listed, other.isSequence() && other.doubtWords() == nil
	switch {
	case !r.solves() && !before && other.steps[0].announced && other.steps[0].strangers == 0:
		return true
	case r.solves() && other.solves():
		return r.spent != other.spent
	case r.steps[0].listed && before && !listed: // reasoning, unless it is all a plan
		return plain && len(other.plan) > 1 && r.first-len(other.steps) < 3
	case len(other.plan) < 2 && !listed && (other.ofStates || r.solves()): // the start or the goal, or a remark
		return false
	}
	isWhole := other.solves() || listed || other.numbered && 2*other.likelihood()[1] > r.likelihood()[1]
	adjoins := other.end == r.first && !r.steps[0].gap && !r.steps[0].announced && len(other.plan) > 1
	mayBeMeant := adjoins || plain || !before && (r.fault == nil || r.misfits > 0 || len(other.plan) > r.legal+1)
	return isWhole || ifElse(r.solves(), plain && !before, mayBeMeant)
}
