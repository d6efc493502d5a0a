package puzzle

import "slices"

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

// Everyone returns the whole cast as one party.
func (p *Puzzle) Everyone() Party { return mapped(p.Groups, func(g Group) int { return g.Count }) }

// State is where everyone is, where the boat is, and what is remembered. Make
// one with Puzzle.Start or Puzzle.EmptyState.
type State struct {
	Boat   int     // index in Puzzle.Places
	At     []Party // for each place
	Memory []int   // by Memory.Slot; nil if the puzzle has no memory

	puzzle *Puzzle // nil unless there is a memory, whose formulas Make needs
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
	return State{Boat: s.Boat, At: at, Memory: slices.Clone(s.Memory), puzzle: s.puzzle}
}

// After returns the state that c leads to. It does not judge c.
func (s State) After(c Crossing) State {
	next := s.Clone()
	next.Make(c)
	return next
}

// Make changes s to the state that c leads to. It does not judge c, but leaves
// the memory as it is if that refuses c.
func (s *State) Make(c Crossing) {
	if s.puzzle != nil && c.Load != nil {
		if after, fault := s.puzzle.remember(c.Load, s.Memory); fault == nil {
			s.Memory = after
		}
	}
	s.Boat = c.To
	for group, n := range c.Load {
		s.At[c.From][group] -= n
		s.At[c.To][group] += n
	}
}

// Equal reports whether everyone and the boat are at the same places, and
// the memory is the same.
func (s State) Equal(other State) bool {
	return s.Boat == other.Boat && slices.EqualFunc(s.At, other.At, slices.Equal) && slices.Equal(s.Memory, other.Memory)
}

// EmptyState returns a state of the right shape with nobody in it.
func (p *Puzzle) EmptyState() State {
	groups := len(p.Groups)
	counts := make([]int, len(p.Places)*groups)
	s := State{At: make([]Party, len(p.Places))}
	for place := range s.At {
		s.At[place] = counts[place*groups : (place+1)*groups : (place+1)*groups]
	}
	if len(p.Memories) > 0 {
		s.Memory, s.puzzle = make([]int, len(p.memoryNames)), p
	}
	return s
}

// Fits reports whether s has the puzzle's shape, each member exactly once, and
// each memory in range. It may be unsafe.
func (p *Puzzle) Fits(s State) bool { return p.hasShape(&s) && p.miscounted(s) < 0 }

func (p *Puzzle) hasShape(s *State) bool {
	if len(s.At) != len(p.Places) || !p.hasPlace(s.Boat) || len(s.Memory) != len(p.memoryNames) {
		return false
	}
	for i := range p.Memories {
		m := &p.Memories[i]
		if slices.ContainsFunc(m.values(s.Memory), func(value int) bool { return value < 0 || value > m.Max }) {
			return false
		}
	}
	return !slices.ContainsFunc(s.At, func(party Party) bool { return len(party) != len(p.Groups) })
}

func (p *Puzzle) hasPlace(place int) bool { return place >= 0 && place < len(p.Places) }

// miscounted returns a group of which s has too many or too few, or -1.
func (p *Puzzle) miscounted(s State) int {
	for group := range p.Groups {
		missing := p.Groups[group].Count
		for _, party := range s.At {
			if party[group] < 0 || party[group] > missing {
				return group
			}
			missing -= party[group]
		}
		if missing != 0 {
			return group
		}
	}
	return -1
}

// Directed reports whether the puzzle may have crossings that can't be undone.
// If not, the same load can always go straight back, at the same cost.
func (p *Puzzle) Directed() bool { return len(p.OneWay) > 0 || len(p.Memories) > 0 }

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
	for _, route := range p.OneWay {
		if route[0] == place {
			places = append(places, route[1])
		}
	}
	slices.Sort(places)
	return places
}
