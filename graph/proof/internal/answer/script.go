package answer

import (
	"regexp"
	"slices"
	"strings"
)

// A script is a run's steps, and the habits that show in them.
type script struct {
	run
	steps    []passage
	furthest int // legal crossings, in any reading so far

	talkBefore, talkAfter int      // steps at either end that may be no part of the plan
	title                 *passage // among the first, and yet it reads as a step

	moves       bool // some crossing names someone, and not everyone
	oneLine     bool // it is one list, whose commas usually part crossings
	onlyLists   bool // no verb or direction shows that its lists are loads
	listsBanks  bool // and it starts by listing everyone
	mayBeCargo  bool // no bare load names the only rower with a passenger
	namesCargo  bool // and there are several bare loads, so he is usually implied
	carrying    bool // some sentence has him take someone, so "the goat rows" is not short for that
	arrowsPoint bool // → may just mean "crosses", unless the plan has ← too
}

func (s *scanner) scriptOf(r run) *script {
	t := &script{run: r}
	var crossings []event
	for i, start := range r.starts[:len(r.starts)-1] {
		step := s.passages[start]
		for _, p := range s.passages[start+1 : r.starts[i+1]] {
			step.events = append(slices.Clip(step.events), p.events...)
		}
		t.steps = append(t.steps, step)
		crossings = append(crossings, slices.DeleteFunc(slices.Clone(step.events), func(e event) bool { return !isCrossing(e) })...)
	}
	const mostTalk = 12
	n := len(t.steps)
	room := min(mostTalk, n-1) * one(!r.numbered)
	for ; t.talkBefore < room; t.talkBefore++ {
		if p := &t.steps[t.talkBefore]; !p.wordy && !p.isTalk() {
			if t.title != nil || !p.heads(t.steps[t.talkBefore+1:]) {
				break
			}
			t.title = p
		}
	}
	for i := 1; i <= room; i++ { // a paragraph that opens with talk is all talk
		if p := &t.steps[n-i]; (p.isTalk() || isNumber(p.text) && !isNumber(t.steps[n-i-1].text)) && (p.gap || t.talkAfter == i-1) {
			t.talkAfter = i
		} else if p.gap || t.steps[n-i-1].line != p.line {
			break
		}
	}
	t.noteHabits(s.lexicon, crossings)
	return t
}

func (t *script) noteHabits(l *lexicon, crossings []event) {
	some := func(is func(e event) bool) bool { return slices.ContainsFunc(crossings, is) }
	t.oneLine = len(crossings) == 1 && some(func(e event) bool { // but not "a, b and c"
		commas := slices.ContainsFunc(e.parts, func(p part) bool { return p.afterComma })
		return commas && !e.whole && (!e.has(and) || l.repeatsGroup(e.load))
	})
	t.arrowsPoint = some(func(e event) bool { return e.has(leftArrow) })
	t.onlyLists = !some(func(e event) bool {
		return e.sure && (e.has(back|leftArrow) || e.from != unsaid || e.named && !e.isList(true))
	})

	crossings = slices.DeleteFunc(crossings, func(e event) bool { return !e.named || !e.sure })
	t.moves = some(func(e event) bool { return !e.whole })
	t.listsBanks = t.onlyLists && len(crossings) > 1 && crossings[0].whole
	t.carrying = some(func(e event) bool { return !e.bare() && (e.rowed || e.load.has(l.rower)) })
	t.namesCargo = (t.oneLine || len(crossings) > 1) && !some(func(e event) bool { return !e.bare() })
	t.mayBeCargo = l.rower != unsaid && !some(func(e event) bool {
		oneLoad := !t.oneLine && len(e.parts) < 3 || slices.ContainsFunc(e.parts, func(p part) bool { return len(p.load) > 1 })
		return oneLoad && e.load.has(l.rower) && (e.bare() || e.has(and)) && !e.has(carries|with)
	})
}

// isTalk reports whether p is no step, but for words that are not understood.
func (p *passage) isTalk() bool {
	known := !p.any(func(e event) bool { return e.stranger != "" })
	return p.wordy && p.gap || !p.any(func(e event) bool {
		switch e.what {
		case crossing, boarding:
			return e.sure && !e.whole && (e.named || known && e.has(motion|back|alone))
		case inTuple:
			return known && !p.wordy
		case unread:
			return e.has(party|retracts) && !p.wordy
		}
		return e.what == sight && e.load != nil && !p.wordy
	})
}

// heads reports whether p stands over the rest as a title does: apart from them as they are not
// from each other, or in words where they have none, or with capitals where they have few.
func (p *passage) heads(rest []passage) bool {
	some := func(is func(passage) bool) bool { return slices.ContainsFunc(rest, is) }
	alone := func(has *regexp.Regexp) bool {
		return len(rest) > 1 && has.MatchString(p.text) && !some(func(q passage) bool { return has.MatchString(q.text) })
	}
	const oneStep = 3 // events, or items of a list
	dense := some(func(q passage) bool {
		return !q.gap || len(q.events) > oneStep || q.any(func(e event) bool { return len(e.parts) > oneStep })
	})
	return p.unstopped && (rest[0].gap && dense || alone(longWord()) || alone(titleCase()))
}

var (
	longWord  = lazy(`(?:^|\s)[A-Za-z][a-z]{2}`)
	titleCase = lazy(`^\W*[A-Z0-9]\w*(?: [a-z]{1,3}| [A-Z]\w+)* [A-Z][a-z]{2,}`)
)

func isNumber(text string) bool { return strings.TrimFunc(text, isDigit) == "" }
