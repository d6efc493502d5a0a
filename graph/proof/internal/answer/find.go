package answer

import (
	"cmp"
	"fmt"
	"math"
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

func span(first, end int) (r run) {
	for i := first; i <= end; i++ {
		r.starts = append(r.starts, i)
	}
	return r
}

func (p *passage) any(is func(event) bool) bool { return slices.ContainsFunc(p.events, is) }

func (p *passage) has(w what) bool { return p.any(func(e event) bool { return e.what&w != 0 }) }

// mayStep reports whether p says anything that could be part of a plan.
func mayStep(p passage) bool {
	return p.has(crossing|boarding|inTuple|onBank) || p.any(func(e event) bool { return e.what == unread && e.sure })
}

// isStep reports whether p is surely part of one. What names the whole cast at
// once is a title, or sums the puzzle up.
func (p *passage) isStep() bool {
	return mayStep(*p) && (p.titled || p.listed || !p.any(func(e event) bool { return e.whole && e.what != remark }) &&
		p.any(func(e event) bool {
			return e.what == crossing && e.sure && (e.named || !p.wordy) || !p.wordy && (e.what&(inTuple|onBank) != 0 || e.sure && e.what&(unread|boarding) != 0)
		}))
}

// runs lists the numbered lists and tables, and then the runs among the other passages.
func (s *scanner) runs() (runs []run) {
	taken := make([]bool, len(s.passages)+1)
	for _, labels := range s.numberedLists() {
		if r := s.gather(labels); r.starts != nil {
			for i := r.first(); i < r.end(); i++ {
				taken[i] = true
			}
			runs = append(runs, r)
		}
	}
	first, last := -1, -1
	for i, p := range append(s.passages, passage{announced: true}) {
		if (taken[i] || p.announced) && first >= 0 {
			runs, first = append(runs, span(first, last+1)), -1
		}
		if !taken[i] && p.isStep() && (first < 0 || !p.gap || !p.has(unread)) {
			first, last = pick(first < 0, i, first), i
		}
	}
	return runs
}

// numberedLists groups the labels. A list ends where its numbers start again,
// unless they are all 1.
func (s *scanner) numberedLists() (lists [][]int) {
	open := map[string]int{}
	for i, p := range s.passages {
		at, ok := open[p.style]
		if ok && p.number != unsaid {
			ok = p.number > min(1, s.passages[lists[at][len(lists[at])-1]].number) || p.number == 1 && s.passages[lists[at][len(lists[at])-1]].number == 1
		}
		if !ok && p.style != "" {
			at, open[p.style], lists = len(lists), len(lists), append(lists, nil)
		}
		if p.style != "" {
			lists[at] = append(lists[at], i)
		}
	}
	return lists
}

// gather gives each label the lines under it, and drops the items at either
// end that are no steps. The last item is no longer than the one before.
func (s *scanner) gather(labels []int) run {
	ps, n := s.passages, len(labels)
	end, room := labels[n-1]+1, pick(n > 1, labels[n-1]-labels[max(n-2, 0)], 1)
	for end < len(ps) && ps[end].style == "" && !ps[end].listed && (ps[end].indented && !ps[end].gap || end == labels[n-1]+1 && ps[end-1].events == nil ||
		end-labels[n-1] < room && ps[end].gap == ps[end-room].gap) {
		end++
	}
	starts := slices.Concat(labels, []int{end})
	isStep := func(i int) bool {
		own := ps[starts[i]:starts[i+1]]
		return slices.ContainsFunc(own, mayStep) && !slices.ContainsFunc(own[1:], func(p passage) bool { return p.style != "" && !p.indented && !mayStep(own[0]) })
	}
	for len(starts) > 1 && !isStep(0) {
		starts = starts[1:]
	}
	for len(starts) > 1 && !isStep(len(starts)-2) {
		starts = starts[:len(starts)-1]
	}
	return run{pick(len(starts) > 1, starts, nil), true}
}

// checkNumbers finds a step that is missing, or numbered twice.
func (s *scanner) checkNumbers(r run) *mistake {
	last := unsaid
	for i, start := range r.starts[:(len(r.starts)-1)*one(r.numbered)] {
		p := &s.passages[start]
		switch {
		case p.number == unsaid || p.style == "":
			continue
		case last == unsaid && p.number > 1 && (start == 0 || s.passages[start-1].style != p.style):
			return p.because(fmt.Sprintf("the steps start at number %d", p.number), "number them from 1")
		case last != unsaid && p.number != last+1 && (p.number != 1 || last != 1):
			return p.because(fmt.Sprintf("step %d follows step %d", p.number, last), "supply what is missing, or number the steps in order")
		case !slices.ContainsFunc(s.passages[start:r.starts[i+1]], func(p passage) bool { return p.has(^(remark | intention | timing | counting)) }):
			return p.because(fmt.Sprintf("step %d has no crossing", p.number), hintRemarks)
		}
		last = p.number
	}
	return nil
}

func (p *passage) because(message, hint string) *mistake {
	return &mistake{p.line, p.text, message, hint}
}

// plan reads each run of a file, and picks the one that is its plan: a list of
// moves, or else the longest, with numbered steps counting double.
func (s *scanner) plan(runs []run, effort *int64) *reading {
	if runs == nil {
		first := slices.IndexFunc(s.passages, func(p passage) bool { return mayStep(p) || p.has(unread) || p.listed })
		if first < 0 || s.passages[first].wordy {
			return &reading{lexicon: s.lexicon, err: &mistake{line: 1, message: "there is no plan here", hint: "write a crossing a line; what follows a # is a comment"}}
		}
		runs = []run{span(first, len(s.passages))}
	}
	var readings []*reading
	for _, r := range runs {
		readings = append(readings, s.readWidely(r, effort))
	}
	weight := func(r *reading) int {
		return r.size()*pick(r.numbered, 4, 2) + one(r.err == nil) + one(s.passages[r.first()].listed)<<30
	}
	main := slices.MaxFunc(readings, func(a, b *reading) int { return weight(a) - weight(b) })
	for _, other := range readings[:len(readings)*one(*effort >= 0)] {
		if main.err == nil && (other.first() < main.first() || other.end() > main.end()) && s.isRival(main, other) {
			line := s.passages[other.first()].line
			main.err = pick(other.plan == nil && other.err != nil, other.err, twoWays(line, "the file", fmt.Sprintf("the plan at line %d: %s", s.passages[main.first()].line, main.outline(other)),
				fmt.Sprintf("the plan at line %d: %s", line, other.outline(main)), "keep just one plan in the file; start a remark with #"))
		}
	}
	if main.err == nil && *effort >= 0 {
		main.err = cmp.Or(s.checkClosing(main), main.doubt, s.doubtBeside(main.run))
	}
	if s.depth > 0 {
		main.err = s.passages[main.first()].because("the list is not closed", "end it with ]")
	}
	main.complete = main.complete && main.err == nil
	for i, p := range s.passages {
		main.outside += one((i == 0 || p.line > s.passages[i-1].line) && (p.line < s.passages[main.first()].line || i >= main.end()))
	}
	return main
}

// readWidely reads a run. If that is no solution, one may lie in the same with
// a sentence more at either end, or without the talk there.
func (s *scanner) readWidely(r run, effort *int64) *reading {
	usual, ps := s.read(r, effort), s.passages
	if r.numbered && !usual.complete && usual.err == nil && usual.fault == nil { // the numbers may have petered out
		for r.starts = slices.Clone(r.starts); r.end() < len(ps) && ps[r.end()].style == "" && ps[r.end()].isStep() && !ps[r.end()].gap && !ps[r.end()].wordy; {
			r.starts = append(r.starts, r.end()+1)
		}
		return s.read(r, effort)
	}
	if usual.complete || r.numbered {
		return usual
	}
	joins := func(i int) bool { return i >= 0 && i < len(ps) && ps[i].style == "" && mayStep(ps[i]) }
	firsts, ends := []int{r.first(), r.first() - one(joins(r.first()-1))}, []int{r.end(), r.end() + one(joins(r.end()))}
	for i := r.first(); i < r.end()-2 && len(firsts) < 12 && (ps[i].isTalk() || ps[i].wordy && s.endsParagraph(i)); i++ {
		firsts = append(firsts, i+1)
	}
	for i := r.end() - 1; i > r.first()+1 && len(ends) < 8 && ps[i].isTalk() && !ps[i].any(func(e event) bool { return e.has(changesPlan|back) && !e.isMusing() }); i-- {
		ends = append(ends, i)
	}
	for _, first := range slices.Compact(firsts) {
		for _, end := range slices.Compact(slices.Clone(ends))[one(first == r.first()):] {
			if other := s.read(span(first, max(end, first+1)), effort); other.complete {
				return other
			}
		}
	}
	return usual
}

// isTalk reports whether p has no crossing but for words that are not understood.
func (p *passage) isTalk() bool {
	return !p.any(func(e event) bool {
		return e.what&(crossing|boarding) != 0 && (e.stranger == "" || e.sure && e.has(party)) && !e.whole && e.text != "NIL" || e.what == unread && e.has(party) && !p.wordy || e.what&(inTuple|onBank) != 0 && !p.wordy
	})
}

// endsParagraph reports whether the line of passage i is set apart from the next.
func (s *scanner) endsParagraph(i int) bool {
	rest := s.passages[i:min(i+12, len(s.passages))]
	next := slices.IndexFunc(rest, func(p passage) bool { return p.line > rest[0].line })
	return next > 0 && (rest[next].gap || rest[next].indented && !rest[0].indented)
}

// isRival reports whether another run is a plan, and not the same one.
func (s *scanner) isRival(main, other *reading) bool {
	ps, shared, before := s.passages, sharedStart(main.plan, other.plan), other.first() < main.first()
	plain := func(ps []passage) bool {
		return !slices.ContainsFunc(ps, func(p passage) bool { return p.wordy && mayStep(p) })
	}
	own := ps[other.first():other.end()]
	adjacent := other.first() == main.end() && !own[0].gap || other.end() == main.first() && !ps[main.first()].gap && !ps[main.first()].announced
	switch {
	case other.err == nil && shared == len(other.plan) && (before || shared == len(main.plan)), other.byStates && other.size() < 3:
		return false // it is the same, or shows the start or the goal
	case main.complete && other.complete && main.spent == other.spent:
		return false // either gets the same mark
	case !before && main.complete && own[0].gap && len(other.plan) == 1 && !slices.ContainsFunc(other.sources, func(e *event) bool { return e.named || e.directed() || e.has(alone|nobody|carries) }):
		return false // "and the farmer goes on his way"
	case before && main.complete && !other.numbered && !own[0].listed && other.extent() < math.MaxInt:
		return false // it is not even a sequence of moves
	case ps[main.first()].listed && before && !own[0].listed: // reasoning, unless all of it is a plan
		return other.err == nil && len(other.plan) > 1 && plain(ps[:main.first()]) && main.first()-len(own) < 3
	case other.complete, own[0].listed, !before && other.numbered && ps[other.first()-1].announced, other.numbered && other.size() > 1 && 2*other.size() > main.size():
		return true
	}
	return plain(own) && (other.err == nil && (!before || adjacent) || other.size() > 1 && !other.numbered || !before && adjacent)
}

// checkClosing holds what follows a plan to it: no step is taken back, and a total is true.
func (s *scanner) checkClosing(r *reading) *mistake {
	var falsehood *mistake
	confirmed := r.fault != nil
	for i, p := range s.passages[r.end():] {
		for _, e := range p.events {
			if e.what == unread && e.has(retracts) && !e.isMusing() {
				return p.doubt()
			}
			if i < 3 && !mayStep(p) && !e.has(party|direction) && (e.what == timing && s.p.Timed || e.what == counting) {
				e.says |= total
				err := r.verify(&e, false)
				falsehood, confirmed = pick(falsehood == nil, err, falsehood), confirmed || err == nil && (e.what == timing) == s.p.Timed
			}
		}
	}
	return pick(confirmed, nil, falsehood)
}
