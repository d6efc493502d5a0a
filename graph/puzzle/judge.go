package puzzle

import (
	"fmt"
	"slices"

	"rivercross/graph/internal/rule"
)

// FaultKind says which condition a state or a crossing fails.
type FaultKind int

// The kinds of Fault, in the order in which the judge looks for them.
const (
	Malformed     FaultKind = iota + 1 // it doesn't fit the puzzle's cast and places
	BoatElsewhere                      // the boat is not where the crossing starts
	NoRoute                            // no route joins the two places
	Absent                             // someone aboard is not there to board
	TooMany                            // more aboard than there are seats
	TooFew                             // fewer aboard than the boat's min
	TooHeavy                           // more weight than the boat bears
	NoRower                            // nobody aboard, or with the boat, can row
	BrokenRule                         // a party is forbidden
)

// InBoat is the Place of a Fault that lies with the boat's load.
const InBoat = -1

// Fault is why a state or a crossing is not allowed.
type Fault struct {
	Kind    FaultKind
	Place   int    // index in Places, or InBoat
	Rule    int    // index in Rules for a BrokenRule, else -1
	Index   int    // the rule's i, or 0 if it has none
	Party   Party  // those at Place; after the crossing, for a BrokenRule
	Because string // a clause that doesn't name the place: "the wolf eats the goat"
}

func newFault(kind FaultKind, place int, party Party, because string) *Fault {
	return &Fault{Kind: kind, Place: place, Rule: -1, Party: slices.Clone(party), Because: because}
}

// JudgeState returns nil if s is a state of the puzzle: everyone is somewhere,
// every place is safe, and the boat lies with a rower if it needs one.
func (p *Puzzle) JudgeState(s State) *Fault {
	if !p.fits(s) {
		return newFault(Malformed, 0, nil, "the state doesn't fit the puzzle's cast and places")
	}
	for group, g := range p.Groups {
		missing := g.Count
		for _, party := range s.At {
			if party[group] < 0 || party[group] > missing {
				missing = -1
				break
			}
			missing -= party[group]
		}
		if missing != 0 {
			return newFault(Malformed, 0, nil, fmt.Sprintf("the count of %s doesn't add up to %d", g.Name, g.Count))
		}
	}
	for place, party := range s.At {
		if fault := p.judgeParty(party, place, true); fault != nil {
			return fault
		}
	}
	if !p.canRow(s.At[s.Boat]) {
		return newFault(NoRower, s.Boat, s.At[s.Boat], "nobody with the "+p.Boat.Name+" can row")
	}
	return nil
}

// JudgeCrossing returns nil if c is legal from s. Rules are tried in the boat,
// then at the place left, then at the place reached. It ignores c.Cost, and
// does not judge s itself.
func (p *Puzzle) JudgeCrossing(s State, c Crossing) *Fault { return p.judgeCrossing(s, c, true) }

// Allows reports whether JudgeCrossing would return nil, without the cost of
// describing a broken rule.
func (p *Puzzle) Allows(s State, c Crossing) bool { return p.judgeCrossing(s, c, false) == nil }

// undescribed stands for any broken rule. It never leaves the package.
var undescribed Fault

func (p *Puzzle) judgeCrossing(s State, c Crossing, describe bool) *Fault {
	if fault := p.judgeDeparture(s, c); fault != nil {
		return fault
	}
	if fault := p.judgeLoad(c.Load); fault != nil {
		return fault
	}
	if len(p.Rules) == 0 {
		return nil
	}
	if fault := p.judgeParty(c.Load, InBoat, describe); fault != nil {
		return fault
	}
	var room [smallCast]int
	after := append(Party(room[:0]), s.At[c.From]...)
	for group, n := range c.Load {
		after[group] -= n
	}
	if fault := p.judgeParty(after, c.From, describe); fault != nil {
		return fault
	}
	for group, n := range c.Load {
		after[group] = s.At[c.To][group] + n
	}
	return p.judgeParty(after, c.To, describe)
}

// smallCast is the size up to which the judge's sums need no allocation.
const smallCast = 32

func (p *Puzzle) fits(s State) bool {
	return len(s.At) == len(p.Places) && p.hasPlace(s.Boat) &&
		!slices.ContainsFunc(s.At, func(party Party) bool { return len(party) != len(p.Groups) })
}

func (p *Puzzle) hasPlace(place int) bool { return place >= 0 && place < len(p.Places) }

func (p *Puzzle) judgeDeparture(s State, c Crossing) *Fault {
	switch {
	case !p.fits(s) || !p.hasPlace(c.From) || !p.hasPlace(c.To) || len(c.Load) != len(p.Groups) ||
		slices.ContainsFunc(c.Load, func(n int) bool { return n < 0 }):
		return newFault(Malformed, InBoat, nil, "the crossing doesn't fit the puzzle's cast and places")
	case c.From != s.Boat:
		return newFault(BoatElsewhere, c.From, s.At[c.From], "the "+p.Boat.Name+" is "+p.Where(s.Boat))
	case !slices.Contains(p.Routes, Route{c.From, c.To}) && !slices.Contains(p.Routes, Route{c.To, c.From}):
		return newFault(NoRoute, InBoat, c.Load, "no route joins "+p.Places[c.From]+" to "+p.Places[c.To])
	}
	for group, n := range c.Load {
		if present := s.At[c.From][group]; n > present {
			return newFault(Absent, c.From, s.At[c.From], p.shortage(group, present))
		}
	}
	return nil
}

func (p *Puzzle) shortage(group, present int) string {
	e := p.Cast[p.Groups[group].Entry]
	switch {
	case p.Groups[group].Count == 1 && present == 0:
		return string(p.appendGroupWords(nil, group, 1)) + " is not there"
	case present == 0:
		return "there are no " + e.Plural
	case present == 1:
		return "there is only 1 " + e.Singular
	}
	return fmt.Sprintf("there are only %d %s", present, e.Plural)
}

func (p *Puzzle) judgeLoad(load Party) *Fault {
	b, size := &p.Boat, load.Size()
	switch {
	case b.Seats != Unlimited && size > b.Seats:
		return newFault(TooMany, InBoat, load, fmt.Sprintf("the %s takes at most %d, not %d", b.Name, b.Seats, size))
	case size == 0 && b.Min > 0:
		return newFault(TooFew, InBoat, load, "the "+b.Name+" can't cross with nobody")
	case size < b.Min:
		return newFault(TooFew, InBoat, load, fmt.Sprintf("the %s needs at least %d, not %d", b.Name, b.Min, size))
	case b.Weight != Unlimited && p.Weight(load) > b.Weight:
		return newFault(TooHeavy, InBoat, load, fmt.Sprintf("the %s bears at most %v, not %v", b.Name, b.Weight, p.Weight(load)))
	case !p.canRow(load):
		return newFault(NoRower, InBoat, load, "nobody aboard can row")
	}
	return nil
}

// Weight is what a party weighs.
func (p *Puzzle) Weight(party Party) Amount {
	var weight Amount
	for group, n := range party {
		weight += Amount(n) * p.Groups[group].Weight
	}
	return weight
}

func (p *Puzzle) canRow(party Party) bool {
	if !p.Boat.NeedsRower {
		return true
	}
	for group, n := range party {
		if n > 0 && p.Groups[group].Rows {
			return true
		}
	}
	return false
}

// judgeParty tries each rule that holds at place on party.
func (p *Puzzle) judgeParty(party Party, place int, describe bool) *Fault {
	var room [smallCast]int
	wholes := slices.Grow(room[:0], len(p.Cast))[:len(p.Cast)]
	var weight Amount
	for group, n := range party {
		g := &p.Groups[group]
		wholes[g.Entry] += n
		weight += Amount(n) * g.Weight
	}
	index := 0
	count := func(c rule.Count) int64 {
		switch {
		case c.Entry == rule.Weight:
			return int64(weight)
		case c.Member == rule.Whole:
			return int64(wholes[c.Entry])
		case c.Member == rule.Self:
			c.Member = index
		}
		return int64(party[p.Cast[c.Entry].First+c.Member-1])
	}
	for i := range p.Rules {
		r := &p.Rules[i]
		if place == InBoat && !r.InBoat || place != InBoat && !r.OnLand {
			continue
		}
		for k := range r.Cases {
			if index = r.Cases[k].Index; r.Cases[k].Forbid.Holds(count) {
				if !describe {
					return &undescribed
				}
				return p.brokenRule(i, k, place, party)
			}
		}
	}
	return nil
}

func (p *Puzzle) brokenRule(i, k, place int, party Party) *Fault {
	r := &p.Rules[i]
	fault := &Fault{Kind: BrokenRule, Place: place, Rule: i, Index: r.Cases[k].Index, Party: make(Party, len(party)), Because: r.Because}
	copy(fault.Party, party)
	if k < len(r.reasons) {
		fault.Because = r.reasons[k]
	}
	return fault
}
