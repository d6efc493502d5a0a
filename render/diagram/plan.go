package diagram

import (
	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// Plan returns the highlighted plan: an optimal one, or the legal part of the user's.
func (s *Selection) Plan() puzzle.Plan {
	if s.Given != nil {
		return s.opts.Plan[:s.Given.Legal]
	}
	return s.Graph.Plan()
}

// highlight chooses the plan that stands out: the user's, or an optimal one.
func (s *Selection) highlight() {
	if s.opts.Plan != nil {
		s.follow()
	} else {
		s.path = s.Graph.Path()
	}
	s.onPath = make(map[graph.ID]bool, len(s.path))
	s.steps = make(map[[2]graph.ID]bool, len(s.path))
	for i, id := range s.path {
		s.onPath[id] = true
		if i > 0 && !s.steps[[2]graph.ID{id, s.path[i-1]}] {
			s.steps[[2]graph.ID{s.path[i-1], id}] = true
		}
	}
	if s.Merged && len(s.path) > 0 {
		s.nameMembers()
	}
}

// nameMembers shows each class on the plan by the member that the plan first visits,
// so that each state follows from the load before it.
func (s *Selection) nameMembers() {
	state := s.Puzzle.Start()
	s.members, s.loads = map[graph.ID]puzzle.State{s.path[0]: state}, map[[2]graph.ID]puzzle.Party{}
	for i, crossing := range s.Plan() {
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
	for state := range run.States() {
		id, _ := s.Graph.Find(state)
		s.path = append(s.path, id)
	}
	if run.Fault != nil {
		fault := s.refusal(s.opts.Plan[run.Legal], run.Fault)
		s.Given.Fault = &fault
	}
}
