package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/internal/effort"
	"rivercross/graph/puzzle"
)

const (
	maxEffort = 2 * effort.Second // for judging a file, and for all but the usual way of reading it
	nearby    = 16                // passages or mentions

	byteEffort, mentionEffort, groupEffort = 50, 200, 4
)

var errTooMuchWork = &puzzle.LimitError{What: "steps of work to read a plan", Limit: maxEffort, WayOut: "write it in symbols, a crossing a line"}

// A run is a stretch of passages that may be the plan.
type run struct {
	start, middle, end    int  // among the file's passages
	numbered              bool // each label starts a step; otherwise each passage is one
	says                  kind
	mentioned, lastNumber int
}

func (p *passage) any(is func(mention) bool) bool { return slices.ContainsFunc(p.mentions, is) }

// mayStep reports whether p says anything that could be part of a plan.
func (p passage) mayStep() bool {
	return p.listed || p.any(func(m mention) bool {
		misworded := m.what == unread && (!m.loose && (m.has(named) || p.strangers < 2) || p.style != "" && m.has(stepWord))
		return misworded || m.what == move && (m.load != nil || m.fields != nil || !m.loose) || m.what&(list|state) != 0 && m.amount == 0
	})
}

// findPlan reads each run of a file, picks the one that is its plan, and holds that to the rest.
func (s *scanner) findPlan() (plan puzzle.Plan, outside int, err error) {
	var readings []*reading
	for next := 0; next < len(s.passages) && s.effort <= maxEffort; {
		var text *run
		if text, next = runFrom(s.passages, next); text.start < text.end {
			readings = append(readings, s.read(text))
		}
	}
	if s.effort > maxEffort {
		return nil, 0, errTooMuchWork
	} else if len(readings) == 0 {
		return nil, 0, &puzzle.Error{Message: "there is no plan here", Hint: "write a crossing a line; what follows a # is a comment"}
	}
	r := slices.MaxFunc(readings, func(a, b *reading) int { return slices.Compare(a.likelihood(), b.likelihood()) })
	if i := slices.IndexFunc(readings, r.isRivalledBy); i >= 0 && r.err == nil {
		at := func(r *reading) string { return fmt.Sprint("the plan at line ", s.passages[r.first].line) }
		r.err = r.twoWays(readings[i], "the file", at(r), at(readings[i]), hintOnePlan)
	}
	if r.err != nil {
		return nil, 0, r.err
	}
	for i, p := range s.passages {
		outside += oneIf((i == 0 || p.line > s.passages[i-1].line) && (p.line < s.passages[r.first].line || i >= r.stop))
	}
	return r.plan, outside, cmp.Or(r.doubt(), r.checkClosing(), r.doubtKey())
}

// likelihood puts a list of moves above any other run, and then the longer, with numbered steps counting double.
func (r *reading) likelihood() []int {
	numbers := oneIf(r.numbered) * min(r.end-r.start, r.lastNumber)
	return []int{oneIf(r.passages[r.start].listed), max(len(r.plan)<<oneIf(r.numbered), 2*numbers), oneIf(r.err == nil)}
}

// isRivalledBy reports whether another run is a plan that would get another mark. What leads up to a solution or a list may be only reasoning.
func (r *reading) isRivalledBy(other *reading) bool {
	if other == r || other.err == nil && sharedStart(r.plan, other.plan) == len(other.plan) {
		return false
	}
	first, before := &r.passages[other.start], other.start < r.start
	switch plain := other.isSequence() && other.doubtWords() == nil; {
	case r.solves() && other.solves():
		return r.spent != other.spent
	case r.passages[r.start].listed && before && !first.listed:
		return plain && len(other.plan) > 1 && other.start < 2 && other.end >= r.start-1
	case r.solves():
		return first.listed || len(other.plan) > 1 && (plain && !before || other.numbered && 2*other.likelihood()[1] > r.likelihood()[1])
	default:
		return first.listed || other.solves() || len(other.plan) > 1 && (plain || !before) || !before && first.announced
	}
}

// lastLabel finds where a numbered list ends: before a label of another style, or where the numbers start again.
func lastLabel(ps []passage, start int) int {
	last := start
	for i := start + 1; ps[start].style != "" && i < len(ps) && !ps[i].listed; i++ {
		n, before := ps[i].number, ps[last].number
		restyled := ps[i].style != ps[last].style && n != before+1
		restarts := n <= min(1, before) && (n != 1 || before != 1 || ps[i-1].announced)
		if n != unsaid && (restyled || restarts) {
			break
		}
		last = ifElse(ps[i].style != "", i, last)
	}
	return last
}

// runFrom gathers a run, and says where the next starts. A label has the lines under it; the last has those that are indented.
func runFrom(ps []passage, start int) (r *run, next int) {
	last := lastLabel(ps, start)
	r = &run{start: start, numbered: ps[start].style != "", lastNumber: ps[last].number}
	for next = last + 1; next < len(ps) && ps[next].style == "" && !ps[next].listed && !ps[start].listed; next++ {
		p, parted := &ps[next], ps[next].paragraph > ps[next-1].paragraph
		if isUnder := r.numbered && (p.indented && !parted || ps[next-1].mentions == nil); !isUnder && (p.announced || parted && r.numbered) {
			break
		}
	}
	first := slices.IndexFunc(ps[start:next], passage.mayStep)
	for r.end = next; r.end > start && !ps[r.end-1].mayStep() && (first < 0 || !r.numbered || !ps[r.end-1].indented); {
		r.end--
	}
	if first > 0 && (!r.numbered || ps[start+first].style != "" && ps[start+first].number < 2) {
		r.start += first
	}
	for i, p := range ps[start:r.end] {
		r.says, r.mentioned = r.says|p.says, r.mentioned+len(p.mentions)
		r.middle = ifElse(p.mayStep() && (r.middle == 0 || r.middle < (r.start+r.end)/2 || len(p.mentions) > max(4, 2*len(ps[r.middle].mentions)) && !p.worded), start+i, r.middle)
	}
	return r, next
}

var (
	titleCase = lazy(`^\W*[A-Z0-9]\w*(?:\s[a-z]{1,3}|\s[A-Z]\w+)*\s[A-Z][a-z]{2,}\W*$|:\s*$`)
	nested    = lazy(`[\])}].*[\[({]`)
)

// isOdd reports whether a passage near an end of the run is unlike the one in its middle, as a title or a signature is.
func (r *reading) isOdd(i int) bool {
	p, middle := &r.passages[i], &r.passages[r.middle]
	if r.numbered || p.listed || !p.mayStep() || i > r.start+nearby && i < r.end-nearby {
		return !p.mayStep() || r.numbered && p.style == ""
	}
	isSpaced := r.passages[r.end-1].paragraph-r.passages[r.start].paragraph >= max(3, (r.end-r.start)/4)
	isApart := p.paragraph != middle.paragraph && !isSpaced || p.indented != middle.indented
	inOtherForm := p.worded != middle.worded && (r.end-r.start > 2 || len(middle.mentions) > 2) || (p.says^middle.says)&(tuple|ordered) != 0
	isUnlike := p.strangers > 0 && (p.strangers != middle.strangers || len(p.mentions) != len(middle.mentions))
	isUnsure := (p.strangers > 0 || p.worded) && p.any(func(m mention) bool { return m.loose || m.what == unread && !m.has(labelled) })
	return isApart || inOtherForm || isUnlike || isUnsure || len(p.text) < reach && titleCase().MatchString(p.text)
}

// oddOpening counts the odd passages that the run starts with. The plan may begin after any of them.
func (r *reading) oddOpening() (n int) {
	for n < min(nearby, r.end-r.start-1) && !r.numbered && r.isOdd(r.start+n) {
		n++
	}
	return n
}

// isOneList reports whether the run is one bare list, whose commas usually part crossings.
func (r *reading) isOneList() bool {
	return r.end-r.start == 1 && r.says&(comma|verb|then|and|bar|closed) == comma && !nested().MatchString(clipped(r.passages[r.start].text, reach))
}

// isRelabelled gives this reading's sense. Walkers' numbers are usually times if one is no member's.
func (r *reading) isRelabelled() bool {
	return r.answers[labels] != oneIf(r.byNumber && r.says&flawed != 0)
}

// mentionsFrom gives a copy of the run's mentions from a passage on, in the sense that this reading takes.
func (r *reading) mentionsFrom(first int) []mention {
	mayPart := (r.says&comma != 0 || r.end-r.start == 1) && !strings.Contains(r.passages[r.middle].text, "[[")
	isParted := r.way(commas, 1+oneIf(mayPart)) != oneIf(mayPart && r.isOneList())
	r.way(labels, 1+oneIf(r.says&number != 0 || r.singles && r.rower == unsaid))
	r.relabelled, r.latter, r.parts = r.isRelabelled(), r.answers[offered] == 1, ifElse(isParted, cmp.Or(r.says&comma, party), 0)
	ms, step := make([]mention, 0, r.mentioned), first
	for i, p := range r.passages[first:r.end] {
		step = ifElse(r.numbered && p.style == "" && (p.indented || first+i < r.end-1), step, first+i)
		if r.relabelled || r.latter || isParted {
			p.mentions, r.effort = r.interpret(p.excerpt), r.effort+int64(min(r.unusual, 1)*len(p.text))*byteEffort
		}
		for _, m := range p.mentions {
			m.step = step
			ms = append(ms, m)
		}
	}
	return ms
}
