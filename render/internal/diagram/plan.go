package diagram

import (
	"iter"
	"slices"

	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

// Moves yields the crossings of the highlighted plan: an optimal one, or the legal
// part of the user's.
func (s *Selection) Moves() iter.Seq[puzzle.Crossing] {
	if s.Given != nil {
		return slices.Values(s.Options.Plan[:s.Given.Legal])
	}
	return s.Graph.Crossings(s.path)
}

// choosePlan chooses the plan that stands out: the user's, or an optimal one.
func (s *Selection) choosePlan() {
	if s.Options.Plan != nil {
		s.follow()
	} else if !s.NoPlan {
		s.path = s.Graph.Path()
	}
	s.lastVisit = make([]int32, s.Safe)
	for i, id := range s.path {
		s.lastVisit[id] = int32(i + 1)
	}
	if s.Merged {
		s.nameMembers()
	}
}

// takes reports whether the highlighted plan joins two states in this direction; if
// the graph is undirected, whether it does so first.
func (s *Selection) takes(from, to graph.ID) bool {
	switch {
	case s.lastVisit[from] == 0:
		return false
	case s.Given != nil: // it may visit a state twice
		return s.steps[[2]graph.ID{from, to}]
	}
	return s.lastVisit[to] == s.lastVisit[from]+1
}

// follow traces the user's plan up to its first fault.
func (s *Selection) follow() {
	run := proof.Replay(s.Puzzle, s.Options.Plan)
	s.Given = &model.Given{Legal: run.Legal, Complete: run.Complete, Cost: run.Cost}
	if run.UnsafeStart {
		return
	}
	s.steps = map[[2]graph.ID]bool{}
	for state := range run.States() {
		id, _ := s.Graph.Find(state)
		if last := len(s.path) - 1; last >= 0 && (s.Graph.Directed() || !s.steps[[2]graph.ID{id, s.path[last]}]) {
			s.steps[[2]graph.ID{s.path[last], id}] = true
		}
		s.path = append(s.path, id)
	}
	if run.Fault != nil {
		fault := s.refusal(s.Options.Plan[run.Legal], run.Fault)
		s.Given.Fault = &fault
	}
}
