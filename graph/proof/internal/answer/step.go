package answer

import (
	"cmp"
	"slices"
	"strings"
)

// resolve settles what each event of a step is, and joins those that tell of one crossing.
func (r *reading) resolve(step []event) (done []event) {
	mayBeBank := func(e event) bool { return e.isList(true) && (r.listsBanks || r.onlyLists && e.has(counted)) }
	banks := slices.ContainsFunc(step, mayBeBank) && r.listsBanks == (r.way(listing, 2) == 0)
	step = r.withPictures(slices.Clone(step), banks)
	states := banks || slices.ContainsFunc(step, func(e event) bool { return e.what&(inTuple|sight) != 0 })
	done = make([]event, 0, len(step))
	last := unsaid // the crossing that the next event may add to
	for i, e := range step {
		switch {
		case e.what == inTuple:
			done, last = append(done, e), unsaid
		case e.what != crossing:
			done = append(done, r.pointed(e))
		case banks && e.isList(true):
			done = append(done, r.asBank(e, len(step) == 1)...)
		case e.whole && e.isList(false) && (r.moves || len(r.steps) > 1): // the start or the goal
			done = append(done, e.sight(opposite, e.load, e.says&vessel))
		case !e.sure && r.either(last >= 0 && r.numbered): // "Wolves hate greens."
			e.what, e.guessed = aside, true
			done = append(done, e)
		case last >= 0 && r.continues(&done[last], &e):
			done[last].join(&e)
		case r.isIdle(&e, states):
			if e.from == unsaid && !e.has(to|arrow|motion) {
				done = append(done, e.sight(e.to, nil, vessel|keyed))
			}
		case e.isList(false) && (e.link == tied && last >= 0 || leadsToLoad(step[i+1:])): // a bank in a row of a table
			e.guessed = last >= 0 && done[last].isList(false)
			done = append(done, e.sight(opposite, e.load, e.says&(ordered|vessel)))
		default:
			done = append(done, r.parted(e)...)
			last = len(done) - 1
		}
	}
	return done
}

// isList reports whether e only lists some of the cast. Among banks it may have the boat's side, or an arrow to the next.
func (e *event) isList(amongBanks bool) bool {
	undirected := !e.directed() || amongBanks && !e.has(back|leftArrow|across|to)
	return e.what == crossing && e.bare() && (e.load != nil || e.has(nobody)) && undirected
}

func leadsToLoad(rest []event) bool {
	return len(rest) > 0 && rest[0].link == tied && isCrossing(rest[0]) && rest[0].load != nil && (rest[0].has(motion) || rest[0].directed())
}

// isIdle reports whether e is only "Move", an arrow or the boat's side, beside a state or in a heading.
func (r *reading) isIdle(e *event, besideState bool) bool {
	inHeading := r.plan == nil && e.bare() && !e.has(back|across|arrow|to)
	rowerGoes := r.rower != unsaid && e.has(back|motion|leftArrow) && e.says&^enclosed != goes
	return (besideState || inHeading) && e.nameless() && !e.has(alone|nobody) && !rowerGoes
}

// pointed takes "right: MC" for a crossing, on an unusual reading of a plan that has no other.
func (r *reading) pointed(e event) event {
	if e.what == sight && e.to >= 0 && !e.has(keyed|written) && !r.moves && r.way(pointing, 2) == 1 {
		e.what, e.rowed, r.speculative = crossing, e.load == nil, true
	}
	return e
}

// withPictures finds lists side by side that hold everyone between them: "MMC | MCC *".
func (r *reading) withPictures(step []event, banks bool) []event {
	for end := len(step); end >= len(r.p.Places); end-- {
		lists, everyone, sideBySide := step[end-len(r.p.Places):end], tally(nil), true
		for i, e := range lists {
			everyone, sideBySide = append(everyone, e.load...), sideBySide && e.isList(banks) && (i == 0 || e.link == tied || banks)
		}
		if sideBySide && slices.Equal(r.count(everyone), r.everyone) {
			for place, e := range lists {
				lists[place] = e.sight(place, e.load, e.says&(vessel|ordered))
			}
		}
	}
	return step
}

// asBank takes a list for those at one place, or the parts of "(WC, FG)" for those at each.
func (r *reading) asBank(e event, alone bool) (sights []event) {
	switch {
	case e.whole && len(e.parts) == len(r.p.Places) && e.has(enclosed) && !e.has(counted):
		for place, p := range e.parts {
			sights = append(sights, e.sight(place, p.load, 0))
		}
		return sights
	case e.whole && !e.has(counted) && e.to == unsaid:
		return []event{e.sight(opposite, e.load, 0)}
	}
	e.guessed = !alone && !e.has(counted)
	return []event{e.sight(r.way(farCounted, 2), e.load, e.says&(keyed|ordered)), e.sight(e.to, nil, vessel|keyed)}
}

// continues reports whether e says more of the crossing before it. If the two clash, it makes e a fault.
func (r *reading) continues(last, e *event) bool {
	verb, _, _ := strings.Cut(e.text, " ")
	modifies, turning := e.nameless() && e.bare(), last.directed() && turns(last, e)
	var clash bool
	switch {
	case e.link == afterThen || e.link == afterStop && !r.numbered:
		return modifies && e.has(arrow) && !last.directed()
	case e.load != nil && (e.has(with) && !e.has(motion) || !last.named && among(verb, "taking bringing carrying")):
		clash = last.empty() || r.rower == unsaid && slices.ContainsFunc(e.load, func(s share) bool { return last.load.has(s.group) })
	case !modifies:
		return !turning && r.restates(last, e)
	case turning && e.link != tied && e.link != afterAnd, e.has(nobody) && last.named:
		return false
	default: // a direction, or "alone"
		clash = turning || e.link == afterAnd || e.has(alone) && last.named && (last.rowed || len(last.load) > 1)
	}
	if clash {
		*e = e.refused("it can be read in two ways: as more of "+quoted(last.text)+", or as another crossing", hintRemarks)
	}
	return !clash
}

// restates decides for a clause with a verb or a load of its own.
func (r *reading) restates(last, e *event) bool {
	adjoins, open := e.link == tied || r.numbered, !last.named && !last.empty() && last.ofLast == 0
	sameLoad := !e.named && !e.empty() || r.sameCargo(r.count(last.load), r.count(e.load))
	switch {
	case last.bare() && e.bare() && !last.nameless(): // "two cannibals (CC)"
		return e.link == tied && !last.directed() && !e.directed() && slices.Equal(r.count(last.load), r.count(e.load))
	case open && last.nameless() && (last.bare() || e.link == tied): // "L->R: MC"
		return true
	case open && e.link == tied: // "Farmer crosses | goat"
	case !last.named && !e.named && r.numbered: // "Back. He rows home."
	case last.named && sameLoad && (adjoins || e.has(pronoun) || !e.named && !last.directed()): // "takes the goat and returns"
	default:
		return false
	}
	e.filled = true
	return r.either(e.link == tied || !turns(last, e) && (e.named || !last.named || !last.directed()))
}

// turns reports whether e plainly goes the other way from last.
func turns(last, e *event) bool {
	switch {
	case e.has(back) && !last.has(back|leftArrow) && last.to == unsaid, last.says&(back|across) == back && e.says&(back|across) == across:
		return true
	case e.has(to) && e.to >= 0 && last.to >= 0 && e.to != last.to:
		return true
	}
	return (e.says|last.says)&arrow == arrow
}

func (e *event) join(other *event) {
	e.load = slices.Concat(e.load, slices.DeleteFunc(slices.Clone(other.load), func(s share) bool { return e.load.has(s.group) }))
	if other.from != unsaid {
		e.from = other.from
	} else if other.to != unsaid && other.to != e.to { // goat, left, right
		e.from = e.to
	}
	if other.to != unsaid {
		e.to = other.to
	}
	if !e.named && other.named {
		e.rowed, e.parts = other.rowed || !e.bare(), other.parts
	}
	e.rowed, e.ofLast = e.rowed || other.rowed && !other.bare(), (e.ofLast+other.ofLast)*one(e.load == nil)
	e.says, e.named, e.filled, e.stranger = e.says|other.says, e.named || other.named, e.filled || other.filled, cmp.Or(e.stranger, other.stranger)
}

// parted cuts a bare list into crossings. Its ways are nowhere and at its commas, in the usual order, and then at its spaces too.
func (r *reading) parted(e event) (events []event) {
	const atSpaces, ways = 2, 3
	if len(e.parts) < 2 || e.has(enclosed) || r.way(cut, ways) == one(r.oneLine) {
		return []event{e}
	}
	for i, p := range e.parts {
		if i == 0 || p.afterComma || r.way(cut, ways) == atSpaces {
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
