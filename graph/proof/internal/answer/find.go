package answer

import (
	"cmp"
	"fmt"
	"slices"
)

// A run is a stretch of passages that may be the plan. A step is a numbered
// item with the lines under it, or else one passage.
type run struct {
	starts   []int // each step's first passage, and then the end of the last
	numbered bool
}

func (r run) first() int { return r.starts[0] }
func (r run) end() int   { return r.starts[len(r.starts)-1] }

func (p *passage) any(is func(event) bool) bool { return slices.ContainsFunc(p.events, is) }

func (p *passage) because(message, hint string) *mistake {
	return &mistake{line: p.line, text: p.text, message: message, hint: hint}
}

// mayStep reports whether p says anything that could be part of a plan. A sentence that
// names the whole cast is a title, or sums the puzzle up.
func mayStep(p passage) bool {
	return p.listed || p.any(func(e event) bool {
		title := e.whole && p.style == "" && e.has(motion|unknown|and|stays|padding)
		return !title && (e.what&(crossing|boarding|sight) != 0 && (e.load != nil || e.has(motion|back|alone|nobody|leftArrow)) || e.what == inTuple || e.what == unread && e.sure && (e.has(someone) || !p.wordy))
	})
}

// runs cuts the passages into numbered lists, and the stretches between those. Steps that say nothing are dropped from either end.
func (s *scanner) runs() (runs []run) {
	ps := s.passages
	for start := 0; start < len(ps); {
		r := run{[]int{start, start + 1}, false}
		for ps[start].style == "" && r.end() < len(ps) && ps[r.end()].style == "" && !ps[r.end()].announced && !partsList(ps[r.end()-1], ps[r.end()]) {
			r.starts = append(r.starts, r.end()+1)
		}
		if ps[start].style != "" {
			r = s.numberedFrom(start)
		}
		for start = r.end(); len(r.starts) > 1 && !slices.ContainsFunc(ps[r.starts[0]:r.starts[1]], mayStep); {
			r.starts = r.starts[1:]
		}
		for n := len(r.starts); n > 1 && !slices.ContainsFunc(ps[r.starts[n-2]:r.starts[n-1]], mayStep); n-- {
			r.starts = r.starts[:n-1]
		}
		if len(r.starts) > 1 {
			runs = append(runs, r)
		}
	}
	return runs
}

// partsList reports whether a blank line stands between a bullet and other text.
func partsList(a, b passage) bool { return b.gap && a.indented != b.indented }

// numberedFrom gives each label the lines under it, until the numbers start again. The last item is no longer than the one before.
func (s *scanner) numberedFrom(start int) run {
	ps, starts, last, room := s.passages, []int{start}, start, 1
	for i := start + 1; i < len(ps) && !ps[i].listed; i++ {
		if n, before := ps[i].number, ps[last].number; ps[i].style == "" {
			continue
		} else if ps[i].style != ps[last].style && n != before+1 || n != unsaid && n <= min(1, before) && (n != 1 || before != 1) {
			break
		}
		starts, room, last = append(starts, i), i-last, i
	}
	end := last + 1
	for end < len(ps) && ps[end].style == "" && !ps[end].listed &&
		(ps[end].indented && !ps[end].gap || end == last+1 && ps[last].events == nil || end-last < room && ps[end].gap == ps[end-room].gap) {
		end++
	}
	for starts = append(starts, end); room == 1 && end < len(ps) && ps[end].style == "" && !ps[end].gap && !ps[end].wordy && ps[end].any(isBareLoad); end++ {
		starts = append(starts, end+1) // the numbers have petered out
	}
	return run{starts, true}
}

func isBareLoad(e event) bool { return e.what == crossing && e.named && !e.whole && e.stranger == "" }

// checkNumbers finds a step that is missing, or numbered twice.
func (s *scanner) checkNumbers(r run) *mistake {
	last := unsaid
	for i, start := range r.starts[:len(r.starts)-1] {
		switch p := &s.passages[start]; {
		case p.number == unsaid || p.style == "":
			continue
		case last == unsaid && p.number > 1 && (start == 0 || s.passages[start-1].style != p.style):
			return p.because(fmt.Sprintf("the steps start at number %d", p.number), "number them from 1")
		case last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(fmt.Sprintf("step %d follows step %d", p.number, last), "supply what is missing, or number the steps in order")
		case !slices.ContainsFunc(s.passages[start:r.starts[i+1]], func(p passage) bool { return p.any(func(e event) bool { return e.what&(remark|figure) == 0 }) }):
			return p.because(fmt.Sprintf("step %d has no crossing", p.number), hintRemarks)
		}
		last = s.passages[start].number
	}
	return nil
}

// plan reads each run of a file, and picks the one that is its plan: a list of moves, or
// else the longest, with numbered steps counting double. It gives nil past the limit on effort.
func (s *scanner) plan(runs []run) *reading {
	if runs == nil {
		return &reading{lexicon: s.lexicon, err: s.whyNoPlan()}
	}
	var readings []*reading
	for _, r := range runs {
		if readings = append(readings, s.read(r)); s.source.effort < 0 {
			return nil
		}
	}
	weight := func(r *reading) int { return r.size()<<(1+one(r.numbered)) + one(r.err == nil) }
	main := slices.MaxFunc(readings, func(a, b *reading) int {
		return cmp.Or(one(a.steps[0].listed)-one(b.steps[0].listed), weight(a)-weight(b))
	})
	if s.depth > 0 {
		main.err = main.steps[0].because("the list is not closed", "end it with ]")
	}
	if main.err == nil {
		main.err = cmp.Or(main.rivalAmong(readings), s.checkClosing(main), s.doubt(main))
	}
	main.complete = main.complete && main.err == nil
	for i, p := range s.passages {
		main.outside += one((i == 0 || p.line > s.passages[i-1].line) && (p.line < main.steps[0].line || i >= main.end()))
	}
	return main
}

func (s *scanner) whyNoPlan() *mistake {
	if i := slices.IndexFunc(s.passages, func(p passage) bool { return !p.wordy && p.any(isUnread) }); i >= 0 {
		return s.passages[i].doubt()
	} else if s.everyone.Size() == 0 {
		return nil
	}
	return &mistake{line: 1, message: "there is no plan here", hint: "write a crossing a line; what follows a # is a comment"}
}

// size is roughly how many crossings the run has.
func (r *reading) size() int { return max(len(r.plan), len(r.steps)*one(r.err != nil && r.numbered)) }

// rivalAmong objects to the first of the other runs that is a plan, and not the same one.
func (r *reading) rivalAmong(all []*reading) *mistake {
	i := slices.IndexFunc(all, r.isRivalledBy)
	if i < 0 {
		return nil
	} else if all[i].plan == nil && all[i].err != nil {
		return all[i].err
	}
	outline := func(a, b *reading) string {
		return fmt.Sprintf("the plan at line %d: %s", a.steps[0].line, a.outline(b))
	}
	return twoWays(all[i].steps[0].line, "the file", outline(r, all[i]), outline(all[i], r), "keep just one plan in the file; start a remark with #")
}

func (r *reading) isRivalledBy(other *reading) bool {
	shared, before, start, listed := sharedStart(r.plan, other.plan), other.first() < r.first(), r.steps[0], other.steps[0].listed
	plain := !slices.ContainsFunc(other.steps, func(p passage) bool { return p.wordy && mayStep(p) })
	adjacent := other.first() == r.end() && !other.steps[0].gap || other.end() == r.first() && !start.gap && !start.announced
	switch {
	case other.err == nil && shared == len(other.plan) && (before || shared == len(r.plan)), // it is the same, or how it begins
		other.err != nil && other.err.text == "..." && r.complete && shared >= len(other.plan):
		return false
	case !listed && !other.moves && (!other.implied || len(other.plan) < 2): // it shows the start or the goal
		return false
	case r.complete && other.complete:
		return r.spent != other.spent
	case start.listed && before && !listed: // reasoning, unless it is all a plan
		return other.err == nil && len(other.plan) > 1 && plain && r.first()-len(other.steps) < 3
	case other.complete, listed, other.numbered && 2*other.size() > r.size():
		return true
	case before && r.numbered && !adjacent && other.broken: // it lists the cast
		return false
	}
	return plain && (adjacent && (other.err == nil || !before) || other.size() > 1 && (!before || !r.complete))
}
