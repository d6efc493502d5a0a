package diagram

import (
	"cmp"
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
		return slices.Values(s.opts.Plan[:s.Given.Legal])
	}
	return s.Graph.Crossings(s.path)
}

// highlight chooses the plan that stands out: the user's, or an optimal one.
func (s *Selection) highlight() {
	if s.opts.Plan != nil {
		s.follow()
	} else if !s.NoPlan {
		s.path = s.Graph.Path()
	}
	s.onPath = make([]bool, s.Safe)
	for _, id := range s.path {
		s.onPath[id] = true
	}
	if s.Merged {
		s.nameMembers()
	}
}

// takes reports whether the highlighted plan joins two states in this direction; if
// the graph is undirected, whether it does so first.
func (s *Selection) takes(from, to graph.ID) bool {
	if !s.onPath[from] || !s.onPath[to] {
		return false
	}
	if s.Given != nil {
		return s.steps[[2]graph.ID{from, to}]
	}
	if !s.Puzzle.Timed {
		near, _ := s.Graph.Distance(from)
		far, _ := s.Graph.Distance(to)
		return near < far
	}
	step, _ := slices.BinarySearchFunc(s.path, to, func(a, b graph.ID) int { // distances rise along an optimal plan
		near, _ := s.Graph.Distance(a)
		far, _ := s.Graph.Distance(b)
		return cmp.Compare(near, far)
	})
	return step > 0 && s.path[step-1] == from
}

// follow traces the user's plan up to its first fault.
func (s *Selection) follow() {
	run := proof.Replay(s.Puzzle, s.opts.Plan)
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
		fault := s.refusal(s.opts.Plan[run.Legal], run.Fault)
		s.Given.Fault = &fault
	}
}
