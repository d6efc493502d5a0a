package answer

import (
	"cmp"
	"slices"
	"strings"
)

// resolve settles what each event of a step is, and joins those that tell of one crossing.
func (r *reading) resolve(step []event) (done []event) {
	step = r.withBanks(step)
	last := unsaid    // the crossing that the next event may add to
	var unnamed []int // the banks beside it whose place is not said
	besideState := some(step, inTuple|sight)
	for i, e := range step {
		switch {
		case e.what == inTuple:
			done, last = append(done, r.untuple(e)...), unsaid
		case e.what != crossing:
			done = append(done, e)
		case e.loose && r.either(last >= 0 && r.numbered): // "Wolves hate greens."
			e.what, e.guessed = aside, true
			done = append(done, e)
		case last >= 0 && r.continues(&done[last], &e):
			done[last].join(&e)
		case r.isIdle(&e, besideState):
			done = append(done, e.sight(ifElse(e.has(to|arrow|motion) || e.from != unsaid, unsaid, e.to), nil, vessel|keyed))
		case e.isList(false) && (e.link == tied && last >= 0 || i+1 < len(step) && step[i+1].isTiedLoad()): // a bank in a row of a table
			e.guessed = last >= 0 && done[last].isList(false)
			done, unnamed = append(done, e.sight(opposite, e.load, e.says&(ordered|vessel))), append(unnamed, len(done))
		default:
			done = append(done, r.parted(e)...)
			last = len(done) - 1
		}
	}
	r.placeBanks(done, unnamed)
	return done
}

// placeBanks says which place each of a row's unnamed banks is, if that can be told.
func (r *reading) placeBanks(row []event, unnamed []int) {
	isHeading := func(place string) bool { return strings.Contains(r.header, place) }
	if len(unnamed) == 1 && r.header != "" && !bankColumn().MatchString(r.header) && !slices.ContainsFunc(r.p.Places, isHeading) {
		row[unnamed[0]] = row[unnamed[0]].refused("it is not clear what this column holds", hintRemarks)
	} else if len(unnamed) == 2 && len(r.p.Places) == 2 {
		row[unnamed[0]].to, row[unnamed[1]].to = 0, 1
	}
}

func (e *event) isTiedLoad() bool {
	return e.link == tied && e.what == crossing && (e.load != nil || e.has(nobody)) && (e.has(motion) || e.directed())
}

// isIdle reports whether e is only "Move", an arrow or the boat's side, beside a state or in a heading.
func (r *reading) isIdle(e *event, besideState bool) bool {
	rowerGoes := e.has(alone|nobody) && r.plan != nil || r.rower != unsaid && e.has(back|carries|leftArrow)
	return e.nameless() && !rowerGoes && (besideState || r.plan == nil && e.bare() && !e.directed() && !e.has(alone|nobody))
}

// withBanks settles which of a step's lists are banks, and whether "right: MC" is one.
func (r *reading) withBanks(step []event) (done []event) {
	mayBeBank := func(e event) bool {
		return e.isList(true) && (r.startsWhole || !r.singles && strings.ContainsAny(e.text, "0123456789"))
	}
	banks := r.onlyLists && slices.ContainsFunc(step, mayBeBank) && r.way(listing, 2) == oneIf(!r.startsWhole)
	for _, e := range r.withPictures(slices.Clone(step), banks) {
		atAnEnd := ifElse(banks, r.plan != nil && !e.has(ordered|keyed), r.moves || len(r.steps) > 1)
		switch {
		case e.what == sight && e.to >= 0 && !e.has(keyed|written) && !r.moves && r.way(pointing, 2) == 1:
			e.what, e.rowed, e.link = crossing, e.load == nil, then
		case banks && e.what == crossing && e.whole && len(e.parts) == 2 && e.has(enclosed) && r.singles: // (WC, FG)
			done, e = append(done, e.sight(0, e.parts[0].load, 0)), e.sight(1, e.parts[1].load, 0)
		case e.whole && e.isList(banks) && e.to == unsaid && atAnEnd: // the start or the goal
			e = e.sight(opposite, e.load, e.says&vessel)
		case banks && e.isList(true):
			done = append(done, e.sight(r.way(farCounted, 2), e.load, e.says&(keyed|ordered)))
			e = e.sight(e.to, nil, vessel|keyed)
		}
		done = append(done, e)
	}
	return done
}

// isList reports whether e only lists some of the cast. Among banks it may have the boat's side, or an arrow to the next.
func (e *event) isList(amongBanks bool) bool {
	goesNowhere := !e.directed() || amongBanks && !e.has(back|leftArrow|across|to)
	return e.what == crossing && e.bare() && (e.load != nil || e.has(nobody)) && goesNowhere
}

// withPictures finds lists side by side that hold everyone between them: "MMC | MCC *".
func (r *reading) withPictures(step []event, banks bool) []event {
	for end := len(step); end >= len(r.p.Places); end-- {
		lists, everyone, sideBySide := step[end-len(r.p.Places):end], tally(nil), true
		for i, e := range lists {
			everyone, sideBySide = append(everyone, e.load...), sideBySide && e.isList(banks) && (i == 0 || e.link == tied || banks)
		}
		if sideBySide && slices.Equal(r.count(everyone), r.everyone) && r.way(pictures, 2) == 0 {
			for place, e := range lists {
				lists[place] = e.sight(place, e.load, e.says&(vessel|ordered))
			}
		}
	}
	return step
}

// continues reports whether e says more of the crossing before it.
func (r *reading) continues(last, e *event) bool {
	verb, _, _ := strings.Cut(e.text, " ")
	lacksLoad := !last.named && !last.has(alone|nobody) && last.ofLast == 0
	givesLoad := among(verb, "taking bringing carrying") || e.has(keyed) || ifElse(last.bare(), last.nameless(), e.link == tied)
	switch {
	case e.turn != "" && e.turn == last.turn: // move(farmer, 1) move(goat, 1)
		return true
	case e.link == then, e.link == stop && !r.numbered, turns(last, e),
		last.loose && e.link == and, last.named && (e.has(nobody) || e.has(alone) && e.link != tied):
		return false
	case e.nameless() && e.bare(): // a direction, or "alone"
		return e.link != and
	case e.has(with) && !e.has(motion):
		e.guessed = e.guessed || !lacksLoad
		return !last.has(alone | nobody)
	case lacksLoad && givesLoad: // "crosses, taking the goat", or "L->R: MC"
		e.guessed = e.guessed || r.rower != unsaid && len(e.load) > 1 && !e.load.has(r.rower) // it may be a bank
		return true
	case !r.mayRestate(last, e):
		return false
	}
	e.guessed = e.guessed || e.link != tied && (r.rower == unsaid || !e.has(back)) // "takes the goat and returns"
	return r.either(e.link == tied || e.named || !last.named || !last.directed())
}

// mayRestate reports whether e may be last in other words, as in "FG: the farmer takes the goat".
func (r *reading) mayRestate(last, e *event) bool {
	otherLoad := e.ofLast > 0 || e.named && !slices.Equal(r.cargo(last.load), r.cargo(e.load))
	nextItem := last.bare() && e.bare() && (e.link != tied || last.directed() || r.header != "" || e.text == last.text)
	nextClause := e.link != tied && !r.numbered && (e.named || !e.has(pronoun) && last.directed())
	return !otherLoad && !nextItem && !nextClause
}

// turns reports whether e plainly goes the other way from last.
func turns(last, e *event) bool {
	comesBack := e.has(back) && last.directed() && !last.has(back|leftArrow) && last.to == unsaid
	goesAgain := last.says&(back|across) == back && e.says&(back|across) == across
	elsewhere := (e.has(to) || e.from != unsaid) && e.to >= 0 && last.to >= 0 && e.to != last.to
	return comesBack || goesAgain || elsewhere || (e.says|last.says)&arrow == arrow
}

// join adds what other says of the same crossing.
func (e *event) join(other *event) {
	e.load = slices.Concat(e.load, slices.DeleteFunc(slices.Clone(other.load), func(s share) bool { return e.load.has(s.group) }))
	e.ofLast = ifElse(e.load == nil, e.ofLast+other.ofLast, 0)
	if other.from != unsaid || other.to != unsaid && other.to != e.to { // goat, left, right
		e.from, e.to = ifElse(other.from == unsaid, e.to, other.from), other.to
	}
	if !e.named && other.named {
		e.named, e.rowed, e.parts = true, other.rowed || !e.bare(), other.parts
	}
	e.says, e.guessed, e.stranger = e.says|other.says, e.guessed || other.guessed, cmp.Or(e.stranger, other.stranger)
}

// parted cuts a bare list into crossings. Its ways are nowhere and at its commas, in the usual order, and then at its spaces too.
func (r *reading) parted(e event) (events []event) {
	const atSpaces, ways = 2, 3
	if len(e.parts) < 2 || e.has(enclosed) || r.way(cut, ways) == oneIf(r.oneLine) {
		return []event{e}
	}
	for i, p := range e.parts {
		if i == 0 || p.is(comma) || r.way(cut, ways) == atSpaces {
			events = append(events, event{
				excerpt: e.excerpt, what: crossing, from: unsaid, to: unsaid, says: e.says & (number | anyone), stranger: e.stranger,
			})
		}
		last := &events[len(events)-1]
		last.load, last.rowed, last.says = append(last.load, p.load...), p.load == nil, last.says|ifElse(p.load == nil, nobody, 0)
	}
	last := &events[len(events)-1]
	last.from, last.to, last.says = e.from, e.to, last.says|e.says&(back|arrow)
	return events
}
