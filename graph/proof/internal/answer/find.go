package answer

import (
	"cmp"
	"fmt"
	"slices"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

const maxEffort = 2 * effort.Second // for all the ways of reading a file, in one sense

// findPlan reads each run of a file, and picks the one that is its plan.
func findPlan(l *lexicon, lines []string) *reading {
	s, readings := &scanner{lexicon: l}, []*reading{}
	s.scan(l.clean(lines))
	for start := 0; start < len(s.passages); {
		var r *run
		if r, start = runFrom(s.passages, start); len(r.steps) > 0 {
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
	main := slices.MaxFunc(readings, byLikelihood)
	if main.err == nil {
		main.err = s.objection(main, readings)
	}
	main.complete = main.complete && main.err == nil
	for i, p := range s.passages {
		startsLine := i == 0 || p.line > s.passages[i-1].line
		main.outside += oneIf(startsLine && (p.line < s.passages[main.first].line || i >= main.stop))
	}
	return main
}

// byLikelihood puts a list of moves above any other run, and then the longer, with numbered steps counting double.
func byLikelihood(a, b *reading) int {
	weight := func(r *reading) int { return r.size() * ifElse(r.numbered, 2, 1) }
	return cmp.Or(oneIf(a.steps[0].listed)-oneIf(b.steps[0].listed), weight(a)-weight(b), oneIf(a.err == nil)-oneIf(b.err == nil))
}

// objection finds why a run that was read to its end can't stand as the file's plan.
func (s *scanner) objection(r *reading, all []*reading) error {
	if i := slices.IndexFunc(all, r.isRivalledBy); i >= 0 {
		at := func(r *reading) string { return fmt.Sprint("the plan at line ", r.steps[0].line) }
		return r.twoWays(all[i], "the file", at(r), at(all[i]), "keep just one plan in the file; start a remark with #")
	}
	if err := cmp.Or(s.doubt(r), s.checkClosing(r), s.doubtKey(r)); err != nil {
		return cmp.Or(r.overruled, err)
	}
	return nil
}

// size is roughly how many crossings the run has.
func (r *reading) size() int {
	return ifElse(r.err != nil && r.numbered, max(len(r.plan), len(r.steps)), len(r.plan))
}

// isRivalledBy reports whether another run is a plan, and not the same one.
func (r *reading) isRivalledBy(other *reading) bool {
	shared, before, start, listed := sharedStart(r.plan, other.plan), other.first < r.first, r.steps[0], other.steps[0].listed
	repeats := other.err == nil && shared == len(other.plan) && (before || shared == len(r.plan))        // all of it, or how it begins
	showsAnEnd := !listed && len(other.plan) < 2 && (!other.moves || r.complete && len(other.steps) < 3) // the start or the goal
	plain := other.err == nil && !slices.ContainsFunc(other.steps, func(p passage) bool { return p.wordy && p.mayStep() })
	switch {
	case other == r, repeats, showsAnEnd:
		return false
	case r.complete && other.complete:
		return r.spent != other.spent
	case start.listed && before && !listed: // reasoning, unless it is all a plan
		return plain && len(other.plan) > 1 && r.first-len(other.steps) < 3
	case other.complete, listed, other.numbered && 2*other.size() > r.size():
		return true
	}
	adjacent := other.first == r.end && !other.steps[0].gap || other.end == r.first && !start.gap && !start.announced
	return plain && (adjacent || len(other.plan) > 1 && (!before || !r.complete && !other.broken))
}
