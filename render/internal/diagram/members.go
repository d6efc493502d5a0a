package diagram

import (
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/bfs"
)

const (
	maxNamed   = 1000 // classes; in a larger graph, only the plan's are named
	maxConsult = 6    // neighbours that have a say in which member is shown
)

// nameMembers chooses the member that stands for each class, so that a state
// follows from its neighbour and the load between them wherever that can be had.
func (s *Selection) nameMembers() {
	s.members = map[graph.ID]puzzle.State{}
	s.namePlan()
	if s.Safe > maxNamed {
		return
	}
	s.nameAround(s.path...)
	for id := range graph.ID(s.Safe) {
		if _, named := s.members[id]; !named {
			s.members[id] = s.Graph.State(id)
			s.nameAround(id)
		}
	}
}

// namePlan shows each class on the plan by the member that the plan first visits.
func (s *Selection) namePlan() {
	if len(s.path) == 0 {
		return
	}
	state := s.Puzzle.Start()
	s.members[s.path[0]], s.loads = state, map[[2]graph.ID]puzzle.Party{}
	for i, crossing := range slices.Collect(s.Moves()) {
		from, to := s.path[i], s.path[i+1]
		if state.Equal(s.members[from]) {
			s.loads[[2]graph.ID{from, to}] = crossing.Load
		}
		state = state.After(crossing)
		if _, visited := s.members[to]; !visited {
			s.members[to] = state
		}
	}
}

// nameAround names all that can be reached from some named classes, the nearest first.
func (s *Selection) nameAround(roots ...graph.ID) {
	for id := range bfs.From(s.Graph.Next, roots...) {
		if _, named := s.members[id]; !named {
			s.members[id] = s.bestMember(id)
		}
	}
}

// bestMember returns a member of a class that is one crossing from many of its named neighbours.
func (s *Selection) bestMember(id graph.ID) (best puzzle.State) {
	var neighbours []puzzle.State
	for edge := range s.Graph.In(id) {
		if member, named := s.members[edge.From]; named && len(neighbours) < maxConsult {
			neighbours = append(neighbours, member)
		}
	}
	class, most := s.Graph.State(id), -1
	for _, from := range neighbours {
		member, agreeing := from.After(s.Graph.Between(from, class)), 0
		for _, other := range neighbours {
			if _, ok := s.directLoad(other, member); ok {
				agreeing++
			}
		}
		if agreeing > most {
			best, most = member, agreeing
		}
	}
	return best
}

// directLoad returns the load that turns one state into the other with no renaming, if any does.
func (s *Selection) directLoad(from, to puzzle.State) (puzzle.Party, bool) {
	c := puzzle.Crossing{From: from.Boat, To: to.Boat, Load: slices.Clone(from.At[from.Boat])}
	for group, n := range to.At[from.Boat] {
		if c.Load[group] -= n; c.Load[group] < 0 {
			return nil, false
		}
	}
	return c.Load, from.After(c).Equal(to) && s.Puzzle.JudgeCrossing(from, c) == nil
}

// classLoad returns the load from a class, as it is shown, to a neighbouring one.
func (s *Selection) classLoad(from, to graph.ID, source, target puzzle.State) puzzle.Party {
	if load, planned := s.loads[[2]graph.ID{from, to}]; planned {
		return load
	}
	if member, named := s.members[to]; named {
		if load, ok := s.directLoad(source, member); ok {
			return load
		}
	}
	return s.Graph.Between(source, target).Load
}

// stateInto is Graph.StateInto, with the chosen members.
func (s *Selection) stateInto(id graph.ID, state *puzzle.State) {
	member, named := s.members[id]
	if !named {
		s.Graph.StateInto(id, state)
		return
	}
	state.Boat = member.Boat
	copy(state.Memory, member.Memory)
	for place, party := range member.At {
		copy(state.At[place], party)
	}
}
