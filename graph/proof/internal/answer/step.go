package answer

import (
	"cmp"
	"slices"
	"strings"
)

// A script is a run's steps, and the habits that show in them.
type script struct {
	run
	steps []passage

	furthest              int  // legal crossings, in any reading so far
	talkBefore, talkAfter int  // steps at either end that may be no part of the plan
	moves                 bool // some crossing names someone, and not everyone
	oneLine               bool // it is one list, whose commas usually part crossings
	onlyLists             bool // no verb or direction shows that they are loads
	listsBanks            bool // it starts by listing everyone
	mayBeCargo            bool // no bare load names the only rower with a passenger
	namesCargo            bool // several loads are bare, so that is likely
	carrying              bool // some sentence has him take someone, so "the goat rows" is not short for that
	arrowsPoint           bool // → may just mean "crosses", unless the plan has ← too
}

func (s *scanner) stepsOf(r run) *script {
	t := &script{run: r}
	var crossings []event
	for i, start := range r.starts[:len(r.starts)-1] {
		step := s.passages[start]
		for _, p := range s.passages[start+1 : r.starts[i+1]] {
			step.events = append(slices.Clip(step.events), p.events...)
		}
		t.steps, crossings = append(t.steps, step), append(crossings, slices.DeleteFunc(slices.Clone(step.events), func(e event) bool { return !isCrossing(e) })...)
	}
	const mostTalk = 12
	for !r.numbered && t.talkBefore < min(mostTalk, len(t.steps)-1) && (t.steps[t.talkBefore].wordy || t.steps[t.talkBefore].isTalk()) {
		t.talkBefore++
	}
	for i := len(t.steps) - 1; !r.numbered && i > 0 && t.talkAfter < mostTalk && (t.steps[i].wordy && t.steps[i].gap || t.steps[i].isTalk()); i-- {
		t.talkAfter++
	}
	some := func(is func(e event) bool) bool { return slices.ContainsFunc(crossings, is) }
	t.oneLine = len(crossings) == 1 && some(func(e event) bool { // but not "a, b and c"
		return !e.whole && slices.ContainsFunc(e.parts, func(p part) bool { return p.afterComma }) && (!e.has(and) || len(tallyOf(s.count(e.load))) < len(e.load))
	})
	t.arrowsPoint = some(func(e event) bool { return e.has(leftArrow) })
	t.onlyLists = !some(func(e event) bool {
		return e.sure && (e.has(back|leftArrow) || e.from != unsaid || e.named && !e.isList(true))
	})
	crossings = slices.DeleteFunc(crossings, func(e event) bool { return !e.named || !e.sure })
	t.moves = some(func(e event) bool { return !e.whole })
	t.listsBanks = t.onlyLists && t.moves && crossings[0].whole
	t.carrying = some(func(e event) bool { return e.named && !e.bare() && (e.rowed || e.load.has(s.rower)) })
	t.mayBeCargo = s.rower != unsaid && !some(func(e event) bool {
		oneLoad := !t.oneLine && len(e.parts) < 3 || slices.ContainsFunc(e.parts, func(p part) bool { return len(p.load) > 1 })
		return oneLoad && e.named && e.load.has(s.rower) && (e.bare() || e.has(and)) && !e.has(carries|with)
	})
	t.namesCargo = (t.oneLine || len(crossings) > 1) && !some(func(e event) bool { return !e.bare() })
	return t
}

// isTalk reports whether p is no step, but for words that are not understood.
func (p *passage) isTalk() bool {
	known := !p.any(func(e event) bool { return e.stranger != "" })
	return !p.any(func(e event) bool {
		moves := e.what&(crossing|boarding) != 0 && e.sure && !e.whole && (e.named || known && e.has(motion|back|alone))
		return moves || !p.wordy && (e.what == inTuple && known || e.what == sight && e.load != nil || e.what == unread && e.has(party|retracts))
	})
}

func isCrossing(e event) bool { return e.what == crossing }
func isUnread(e event) bool   { return e.what == unread }

// isList reports whether e only lists some of the cast. Among banks it may have the boat's side, or an arrow to the next.
func (e *event) isList(amongBanks bool) bool {
	return e.what == crossing && e.bare() && (e.load != nil || e.has(nobody)) && (!e.directed() || amongBanks && !e.has(back|leftArrow|across|to))
}

// resolve settles what each event of a step is, and joins those that tell of one crossing.
func (r *reading) resolve(step []event) (done []event) {
	banks := slices.ContainsFunc(step, func(e event) bool { return e.isList(true) && (r.listsBanks || r.onlyLists && e.has(counted)) }) && r.listsBanks == (r.way(listing, 2) == 0)
	step = r.withPictures(slices.Clone(step), banks)
	states := banks || slices.ContainsFunc(step, func(e event) bool { return e.what&(inTuple|sight) != 0 })
	last := &event{}
	for i, e := range step {
		switch {
		case e.what == inTuple:
			done, last = append(done, r.untuple(e)...), &event{}
		case e.what == sight && e.to >= 0 && !e.has(keyed|written) && !r.moves && r.way(pointing, 2) == 1:
			e.what, e.rowed, r.speculative = crossing, e.load == nil, true
			done = append(done, e)
		case e.what != crossing:
			done = append(done, e)
		case banks && e.isList(true):
			done = append(done, r.asBank(e, len(step) == 1)...)
		case e.whole && e.isList(false) && (r.moves || len(r.steps) > 1):
			done = append(done, e.sight(opposite, e.load, e.says&vessel))
		case !e.sure && r.either(last.what == crossing && r.numbered): // "Wolves hate greens."
			e.what, e.guessed = aside, true
			done = append(done, e)
		case last.what == crossing && r.continues(last, &e):
			last.join(&e)
		case (states || r.plan == nil && e.bare() && !e.has(back|across|arrow|to)) && e.nameless() && !e.has(alone|nobody) && (r.rower == unsaid || !e.has(back|motion|leftArrow) || e.says&^enclosed == goes): // only "Move", an arrow or the boat's side
			if e.from == unsaid && !e.has(to|arrow|motion) {
				done = append(done, e.sight(e.to, nil, vessel|keyed))
			}
		case e.isList(false) && (e.link == tied && last.what == crossing || i+1 < len(step) && step[i+1].link == tied && step[i+1].what == crossing && step[i+1].load != nil && (step[i+1].has(motion) || step[i+1].directed())):
			e.guessed = last.isList(false)
			done = append(done, e.sight(opposite, e.load, e.says&(ordered|vessel)))
		default:
			done = slices.Grow(append(done, r.parted(e)...), len(step)*len(r.everyone)) // so that last stays valid
			last = &done[len(done)-1]
		}
	}
	return done
}

// withPictures finds lists side by side that hold everyone between them: "MMC | MCC *".
func (r *reading) withPictures(step []event, banks bool) []event {
	for end := len(step); end >= len(r.p.Places); end-- {
		lists, everyone := step[end-len(r.p.Places):end], tally(nil)
		for i, e := range lists {
			if everyone = append(everyone, e.load...); !e.isList(banks) || i > 0 && e.link != tied && !banks {
				everyone = nil
				break
			}
		}
		for place := 0; place < len(lists) && everyone != nil && slices.Equal(r.count(everyone), r.everyone); place++ {
			lists[place] = lists[place].sight(place, lists[place].load, lists[place].says&(vessel|ordered))
		}
	}
	return step
}

// asBank takes a list for those at one place.
func (r *reading) asBank(e event, alone bool) []event {
	if e.whole && !e.has(counted) && e.to == unsaid {
		return []event{e.sight(opposite, e.load, 0)}
	}
	e.guessed = !alone && !e.has(counted)
	return []event{e.sight(r.way(farCounted, 2), e.load, e.says&(keyed|ordered)), e.sight(e.to, nil, vessel|keyed)}
}

// continues reports whether e says more of the crossing before it. If the two clash, it makes e a fault.
func (r *reading) continues(last, e *event) bool {
	verb, _, _ := strings.Cut(e.text, " ")
	modifies, open, clash := e.nameless() && e.bare(), !last.named && !last.empty() && last.ofLast == 0, false
	switch {
	case e.link == afterThen || e.link == afterStop && !r.numbered:
		return modifies && e.has(arrow) && !last.directed()
	case e.load != nil && (e.has(with) && !e.has(motion) || e.has(carries) && !last.named && among(verb, "taking bringing carrying")):
		clash = last.empty() || r.rower == unsaid && slices.ContainsFunc(e.load, func(s share) bool { return last.load.has(s.group) })
	case modifies && (e.link != tied && e.link != afterAnd && turns(last, e) && last.directed() || e.has(nobody) && last.named):
		return false
	case modifies: // a direction, or "alone"
		clash = last.directed() && turns(last, e) || e.link == afterAnd || e.has(alone) && last.named && (last.rowed || len(last.load) > 1)
	case last.directed() && turns(last, e), last.empty() && e.named:
		return false
	case last.bare() && e.bare() && !last.nameless():
		return e.link == tied && !last.directed() && !e.directed() && slices.Equal(r.count(last.load), r.count(e.load))
	case open && (last.nameless() && last.bare() || e.link == tied && last.load == nil): // "L->R: MC"
	case open && e.link == tied, last.named && (e.link == tied || r.numbered || e.has(pronoun) || !e.named && !last.directed()) &&
		(!e.named && !e.empty() || r.sameCargo(r.count(last.load), r.count(e.load))), !last.named && !e.named && r.numbered:
		e.filled = true // "takes the goat and returns" is one crossing or two
		return r.either(e.link == tied || !turns(last, e) && (e.named || !last.named || !last.directed()))
	default:
		return false
	}
	if clash {
		*e = e.refused("it can be read in two ways: as more of "+quoted(last.text)+", or as another crossing", hintRemarks)
	}
	return !clash
}

// turns reports whether e plainly goes the other way from last.
func turns(last, e *event) bool {
	return e.has(back) && !last.has(back|leftArrow) && last.to == unsaid || last.says&(back|across) == back && e.says&(back|across) == across ||
		(e.says|last.says)&arrow == arrow || e.to >= 0 && last.to >= 0 && e.to != last.to && e.has(to)
}

func (e *event) join(other *event) {
	e.load = slices.Concat(e.load, slices.DeleteFunc(slices.Clone(other.load), func(s share) bool { return e.load.has(s.group) }))
	if other.from != unsaid || other.to != unsaid && e.to != unsaid && other.to != e.to { // goat, left, right
		e.from = max(other.from, e.to)
	}
	if other.to != unsaid {
		e.to = other.to
	}
	if !e.named && other.named {
		e.rowed, e.parts = other.rowed || !e.bare() || e.load != nil, other.parts
	}
	e.rowed, e.ofLast = e.rowed || other.rowed && !other.bare(), (e.ofLast+other.ofLast)*one(e.load == nil)
	e.says, e.named, e.filled, e.stranger = e.says|other.says, e.named || other.named, e.filled || other.filled, cmp.Or(e.stranger, other.stranger)
}

// parted cuts a bare list into crossings: nowhere, at its commas, or at its spaces too.
func (r *reading) parted(e event) (events []event) {
	const atCommas, atSpaces = 1, 2
	if len(e.parts) < 2 || r.way(cut, 3) == one(r.oneLine) {
		return []event{e}
	}
	for i, p := range e.parts {
		if i == 0 || p.afterComma || r.way(cut, 3) == atSpaces {
			events = append(events, event{what: crossing, line: e.line, text: e.text, from: unsaid, to: unsaid, stranger: e.stranger})
		}
		last := &events[len(events)-1]
		if last.load = append(last.load, p.load...); last.load == nil {
			last.rowed, last.says = true, nobody
		}
	}
	last := &events[len(events)-1]
	last.from, last.to, last.says = e.from, e.to, last.says|e.says&(back|arrow)
	return events
}
