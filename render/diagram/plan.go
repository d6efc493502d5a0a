package diagram

import (
	"cmp"
	"iter"
	"slices"

	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// Moves yields the crossings of the highlighted plan: an optimal one, or the legal
// part of the user's.
func (s *Selection) Moves() iter.Seq[puzzle.Crossing] {
	if s.Given != nil {
		return slices.Values(s.opts.Plan[:s.Given.Legal])
	}
	return s.Graph.Crossings(s.path)
}

// highlight chooses the plan that stands out: the user's, or an optimal one.
func (s *Selection) highlight() {
	if s.opts.Plan != nil {
		s.follow()
	} else {
		s.path = s.Graph.Path()
	}
	s.onPath = make([]bool, s.Safe)
	for _, id := range s.path {
		s.onPath[id] = true
	}
	if s.Merged && len(s.path) > 0 {
		s.nameMembers()
	}
}

// takes reports whether the highlighted plan first joins two states in this direction.
func (s *Selection) takes(from, to graph.ID) bool {
	if !s.onPath[from] || !s.onPath[to] {
		return false
	}
	if s.Given != nil {
		return s.steps[[2]graph.ID{from, to}]
	}
	step, _ := slices.BinarySearchFunc(s.path, to, func(a, b graph.ID) int { // distances rise along an optimal plan
		near, _ := s.Graph.Distance(a)
		far, _ := s.Graph.Distance(b)
		return cmp.Compare(near, far)
	})
	return step > 0 && s.path[step-1] == from
}

// nameMembers shows each class on the plan by the member that the plan first visits,
// so that each state follows from the load before it.
func (s *Selection) nameMembers() {
	state := s.Puzzle.Start()
	s.members, s.loads = map[graph.ID]puzzle.State{s.path[0]: state}, map[[2]graph.ID]puzzle.Party{}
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

// stateInto is Graph.StateInto, with the plan's real names.
func (s *Selection) stateInto(id graph.ID, state *puzzle.State) {
	member, named := s.members[id]
	if !named {
		s.Graph.StateInto(id, state)
		return
	}
	state.Boat = member.Boat
	for place, party := range member.At {
		copy(state.At[place], party)
	}
}

// follow traces the user's plan up to its first fault.
func (s *Selection) follow() {
	run := proof.Replay(s.Puzzle, s.opts.Plan)
	s.Given = &Given{Legal: run.Legal, Complete: run.Complete, Cost: run.Cost}
	if run.UnsafeStart {
		return
	}
	s.steps = map[[2]graph.ID]bool{}
	for state := range run.States() {
		id, _ := s.Graph.Find(state)
		if last := len(s.path) - 1; last >= 0 && !s.steps[[2]graph.ID{id, s.path[last]}] {
			s.steps[[2]graph.ID{s.path[last], id}] = true
		}
		s.path = append(s.path, id)
	}
	if run.Fault != nil {
		fault := s.refusal(s.opts.Plan[run.Legal], run.Fault)
		s.Given.Fault = &fault
	}
}
