package puzzle

import (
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

// Fault is why a state or a crossing is not allowed. Package notation words it.
type Fault struct {
	Kind  FaultKind
	Place int   // index in Places, or InBoat
	Party Party // those at Place; after the crossing, for a BrokenRule
	Rule  int   // index in Rules for a BrokenRule, else -1
	Index int   // the rule's i, or 0 if it has none
	Group int   // who is Absent, or is miscounted in a Malformed state; else -1

	// For BoatElsewhere and NoRoute: where the boat lies, and was to go.
	Boat, To int
}

func newFault(kind FaultKind, place int, party Party) *Fault {
	return &Fault{Kind: kind, Place: place, Rule: -1, Group: -1, Party: slices.Clone(party)}
}

func (f *Fault) ofGroup(group int) *Fault {
	f.Group = group
	return f
}

func (f *Fault) onTheWay(boat, to int) *Fault {
	f.Boat, f.To = boat, to
	return f
}

// JudgeState returns nil if s is a state of the puzzle: everyone is somewhere,
// every place is safe, and the boat lies with a rower if it needs one.
func (p *Puzzle) JudgeState(s State) *Fault {
	if !p.fits(s) {
		return newFault(Malformed, 0, nil)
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
			return newFault(Malformed, 0, nil).ofGroup(group)
		}
	}
	for place, party := range s.At {
		if fault := p.judgeParty(party, place, true); fault != nil {
			return fault
		}
	}
	if !p.canRow(s.At[s.Boat]) {
		return newFault(NoRower, s.Boat, s.At[s.Boat])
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
		return newFault(Malformed, InBoat, nil)
	case c.From != s.Boat:
		return newFault(BoatElsewhere, c.From, s.At[c.From]).onTheWay(s.Boat, c.To)
	case !slices.Contains(p.Routes, Route{c.From, c.To}) && !slices.Contains(p.Routes, Route{c.To, c.From}):
		return newFault(NoRoute, InBoat, c.Load).onTheWay(s.Boat, c.To)
	}
	for group, n := range c.Load {
		if n > s.At[c.From][group] {
			return newFault(Absent, c.From, s.At[c.From]).ofGroup(group)
		}
	}
	return nil
}

func (p *Puzzle) judgeLoad(load Party) *Fault {
	b, size := &p.Boat, load.Size()
	switch {
	case b.Seats != Unlimited && size > b.Seats:
		return newFault(TooMany, InBoat, load)
	case size < b.Min:
		return newFault(TooFew, InBoat, load)
	case b.Weight != Unlimited && p.Weight(load) > b.Weight:
		return newFault(TooHeavy, InBoat, load)
	case !p.canRow(load):
		return newFault(NoRower, InBoat, load)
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
				fault := newFault(BrokenRule, place, party)
				fault.Rule, fault.Index = i, index
				return fault
			}
		}
	}
	return nil
}
