package diagram

import (
	"rivercross/graph"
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
	s.path = s.Graph.Path()
	s.onPath = make(map[graph.ID]bool, len(s.path))
	s.steps = make(map[[2]graph.ID]bool, len(s.path))
	for i, id := range s.path {
		s.onPath[id] = true
		if i > 0 && !s.steps[[2]graph.ID{id, s.path[i-1]}] {
			s.steps[[2]graph.ID{s.path[i-1], id}] = true
		}
	}
}

