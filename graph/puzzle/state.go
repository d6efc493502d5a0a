package puzzle

import (
	"cmp"
	"slices"
)

// Party is those at one place or in the boat: a count for each of Puzzle.Groups.
type Party []int

// Size is how many the party holds.
func (p Party) Size() int {
	size := 0
	for _, n := range p {
		size += n
	}
	return size
}

// State is where everyone is and where the boat is.
type State struct {
	Boat int     // index in Puzzle.Places
	At   []Party // for each place
}

// Crossing is one trip of the boat, between places by index.
type Crossing struct {
	From, To int
	Load     Party
	Cost     Amount
}

// Plan is a sequence of crossings from the start.
type Plan []Crossing

// Clone returns a copy that shares nothing with s.
func (s State) Clone() State {
	at := make([]Party, len(s.At))
	for place, party := range s.At {
		at[place] = slices.Clone(party)
	}
	return State{Boat: s.Boat, At: at}
}

// After returns the state that c leads to. It does not judge c.
func (s State) After(c Crossing) State {
	next := s.Clone()
	next.Make(c)
	return next
}

// Make changes s to the state that c leads to. It does not judge c.
func (s *State) Make(c Crossing) {
	s.Boat = c.To
	for group, n := range c.Load {
		s.At[c.From][group] -= n
		s.At[c.To][group] += n
	}
}

// Equal reports whether everyone and the boat are at the same places.
func (s State) Equal(other State) bool {
	return s.Boat == other.Boat && slices.EqualFunc(s.At, other.At, slices.Equal)
}

// EmptyState returns a state of the right shape with nobody in it.
func (p *Puzzle) EmptyState() State {
	groups := len(p.Groups)
	counts := make([]int, len(p.Places)*groups)
	s := State{At: make([]Party, len(p.Places))}
	for place := range s.At {
		s.At[place] = counts[place*groups : (place+1)*groups : (place+1)*groups]
	}
	return s
}

// Start returns the starting state, which may be unsafe.
func (p *Puzzle) Start() State {
	s := p.EmptyState()
	s.Boat = p.Boat.Start
	for i, group := range p.Groups {
		s.At[group.Start][i] = group.Count
	}
	return s
}

// IsGoal reports whether everyone, and the boat, is where the puzzle wants them.
func (p *Puzzle) IsGoal(s State) bool {
	for i, group := range p.Groups {
		if group.Goal != Anywhere && s.At[group.Goal][i] != group.Count {
			return false
		}
	}
	return p.Boat.Goal == Anywhere || p.Boat.Goal == s.Boat
}

// Directed reports whether the puzzle may have crossings that can't be undone.
// If not, the same load can always go straight back, at the same cost.
func (p *Puzzle) Directed() bool { return false }

// Neighbours lists, in order, the places that a route leads to from place.
func (p *Puzzle) Neighbours(place int) []int {
	var places []int
	for _, route := range p.Routes {
		switch place {
		case route[0]:
			places = append(places, route[1])
		case route[1]:
			places = append(places, route[0])
		}
	}
	slices.Sort(places)
	return places
}

// Cost is what a crossing with this load costs: the largest time aboard, or
// One for an empty boat.
func (p *Puzzle) Cost(load Party) Amount {
	return cmp.Or(p.slowest(load), One)
}
