package puzzle

import (
	"math/big"
	"slices"

	"rivercross/graph/internal/rule"
)

// FaultKind says which condition a state or a crossing fails.
type FaultKind int

// The kinds of Fault.
const (
	Malformed     FaultKind = iota + 1 // it doesn't fit the puzzle's cast and places
	BoatElsewhere                      // the boat is not where the crossing starts
	NoRoute                            // no route leads from the one place to the other
	Absent                             // someone aboard is not there to board
	TooMany                            // more aboard than there are seats
	TooFew                             // fewer aboard than the boat's min
	TooHeavy                           // more weight than the boat bears
	NoRower                            // nobody aboard, or with the boat, can row
	BrokenRule                         // a party is forbidden
	OutOfRange                         // a memory would leave its range
	BadFormula                         // the cost or a memory has no proper value: the file is at fault
	PastDeadline                       // the plan has cost too much
)

// InBoat is the Place of a Fault that lies with the boat's load.
const InBoat = -1

// Fault is why a state or a crossing is not allowed. Package notation words it.
type Fault struct {
	Kind  FaultKind
	Place int   // index in Places, or InBoat
	Party Party // those at Place; after the crossing, for a BrokenRule
	Rule  int   // index in Rules for a BrokenRule, else -1
	Index int   // the rule's i or the memory's member, or 0 if there is none
	Group int   // who is Absent, or is miscounted in a Malformed state; else -1

	// For BoatElsewhere and NoRoute: where the boat lies, and was to go.
	Boat, To int

	Values []int    // for a BrokenRule or OutOfRange: the State.Memory that was looked at
	Memory int      // for OutOfRange: index in Memories
	Next   *big.Int // and the value that it would take
	Total  Amount   // for PastDeadline: the plan's cost so far
	Err    *Error   // for a BadFormula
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
	if !p.hasShape(&s) {
		return newFault(Malformed, 0, nil)
	}
	if group := p.miscounted(s); group >= 0 {
		return newFault(Malformed, 0, nil).ofGroup(group)
	}
	for place, party := range s.At {
		if fault := p.judgeParty(party, place, s.Boat, s.Memory, true); fault != nil {
			return fault
		}
	}
	if !p.CanRow(s.At[s.Boat]) {
		return newFault(NoRower, s.Boat, s.At[s.Boat])
	}
	return nil
}

// JudgeCrossing returns nil if c is legal from s. It tries the rules in the
// boat, the memories, and then the rules at the place left, the place reached
// and the others. It ignores c.Cost and any deadline, and does not judge s itself.
func (p *Puzzle) JudgeCrossing(s State, c Crossing) *Fault { return p.judgeCrossing(&s, &c, true) }

// Allows reports whether JudgeCrossing would return nil, without the cost of
// describing a broken rule.
func (p *Puzzle) Allows(s State, c Crossing) bool { return p.judgeCrossing(&s, &c, false) == nil }

// undescribed stands for any broken rule. It never leaves the package.
var undescribed Fault

func (p *Puzzle) judgeCrossing(s *State, c *Crossing, describe bool) *Fault {
	if fault := p.judgeDeparture(s, c); fault != nil {
		return fault
	}
	if fault := p.judgeLoad(c.Load); fault != nil {
		return fault
	}
	if fault := p.judgeParty(c.Load, InBoat, InBoat, s.Memory, describe); fault != nil {
		return fault
	}
	var memory []int
	if p.Boat.Cost != nil || len(p.Memories) > 0 {
		var fault *Fault
		if _, memory, fault = p.Outcome(c.Load, s.Memory); fault != nil {
			return fault
		}
	}
	return p.judgeArrival(s, c, memory, describe)
}

// judgeArrival tries the rules on the state that c leads to, whose memory is given.
func (p *Puzzle) judgeArrival(s *State, c *Crossing, memory []int, describe bool) *Fault {
	if len(p.Rules) == 0 {
		return nil
	}
	var room [smallCast]int
	after := append(Party(room[:0]), s.At[c.From]...)
	for group, n := range c.Load {
		after[group] -= n
	}
	if fault := p.judgeParty(after, c.From, c.To, memory, describe); fault != nil {
		return fault
	}
	for group, n := range c.Load {
		after[group] = s.At[c.To][group] + n
	}
	fault := p.judgeParty(after, c.To, c.To, memory, describe)
	for place := 0; fault == nil && memory != nil && place < len(s.At); place++ { // only a memory changes for the others
		if place != c.From && place != c.To {
			fault = p.judgeParty(s.At[place], place, c.To, memory, describe)
		}
	}
	return fault
}

// smallCast is the size up to which the judge's sums need no allocation.
const smallCast = 32

func (p *Puzzle) judgeDeparture(s *State, c *Crossing) *Fault {
	switch {
	case !p.hasShape(s) || !p.hasPlace(c.From) || !p.hasPlace(c.To) || len(c.Load) != len(p.Groups) ||
		slices.ContainsFunc(c.Load, func(n int) bool { return n < 0 }):
		return newFault(Malformed, InBoat, nil)
	case c.From != s.Boat:
		return newFault(BoatElsewhere, c.From, s.At[c.From]).onTheWay(s.Boat, c.To)
	case !p.hasRoute(c.From, c.To):
		return newFault(NoRoute, InBoat, c.Load).onTheWay(s.Boat, c.To)
	}
	for group, n := range c.Load {
		if n > s.At[c.From][group] {
			return newFault(Absent, c.From, s.At[c.From]).ofGroup(group)
		}
	}
	return nil
}

func (p *Puzzle) hasRoute(from, to int) bool {
	for _, route := range p.Routes {
		if route == (Route{from, to}) || route == (Route{to, from}) {
			return true
		}
	}
	return slices.Contains(p.OneWay, Route{from, to})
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
	case !p.CanRow(load):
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

// CanRow reports whether a party has a rower, or the boat needs none.
func (p *Puzzle) CanRow(party Party) bool {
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

// judgeParty tries on a party each rule that holds at its place while the boat lies at boat.
func (p *Puzzle) judgeParty(party Party, place, boat int, memory []int, describe bool) *Fault {
	if len(p.Rules) == 0 {
		return nil
	}
	var room [smallCast]int
	wholes := room[:]
	if len(p.Cast) > smallCast {
		wholes = make([]int, len(p.Cast))
	}
	for group, n := range party {
		wholes[p.Groups[group].Entry] += n
	}
	index, weight := 0, Amount(-1) // worked out if a rule asks
	count := func(c rule.Count) int64 {
		if c.Member == rule.Self {
			c.Member = index
		}
		switch {
		case c.Memory > 0:
			return int64(p.remembered(&p.Memories[c.Memory-1], c.Member, party, memory))
		case c.Entry == rule.Weight:
			if weight < 0 {
				weight = p.Weight(party)
			}
			return int64(weight)
		case c.Member == rule.Whole:
			return int64(wholes[c.Entry])
		}
		return int64(party[p.Cast[c.Entry].First+c.Member-1])
	}
	for i := range p.Rules {
		r := &p.Rules[i]
		if !r.HoldsAt(place, boat) {
			continue
		}
		for k := range r.Cases {
			if index = r.Cases[k].Index; r.Cases[k].Forbid.Holds(count) {
				if !describe {
					return &undescribed
				}
				fault := newFault(BrokenRule, place, party)
				fault.Rule, fault.Index, fault.Values = i, index, slices.Clone(memory)
				return fault
			}
		}
	}
	return nil
}
