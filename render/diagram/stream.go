package diagram

import (
	"context"
	"iter"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Stream returns the states shown, by rising ID, and each crossing shown once, by
// rising ID of its source and then of its target. In a directed graph each way of a
// crossing is one. Each sequence reuses its value between steps.
func (s *Selection) Stream(ctx context.Context) (iter.Seq[*State], iter.Seq[*Crossing], error) {
	if err := s.markOptimal(ctx); err != nil {
		return nil, nil, err
	}
	return s.states(), s.crossings(), nil
}

func (s *Selection) states() iter.Seq[*State] {
	return func(yield func(*State) bool) {
		start, hasStart := s.Graph.Start()
		state := State{State: s.Puzzle.EmptyState()}
		for id := range s.ids() {
			s.stateInto(id, &state.State)
			state.ID, state.Role = int(id), s.role(id)
			state.Distance, _ = s.Graph.Distance(id)
			state.Start, state.Goal = hasStart && id == start, s.Graph.IsGoal(id)
			s.foresee(&state)
			if !yield(&state) {
				return
			}
		}
	}
}

func (s *Selection) crossings() iter.Seq[*Crossing] {
	return func(yield func(*Crossing) bool) {
		source, target := s.Puzzle.EmptyState(), s.Puzzle.EmptyState()
		crossing := Crossing{Load: make(puzzle.Party, len(s.Puzzle.Groups))}
		for id := range s.ids() {
			s.stateInto(id, &source)
			for range s.leaving(id, &crossing) {
				s.Graph.StateInto(graph.ID(crossing.Target), &target)
				if s.Merged {
					copy(crossing.Load, s.classLoad(id, graph.ID(crossing.Target), source, target))
				} else {
					for group, n := range source.At[source.Boat] {
						crossing.Load[group] = n - target.At[source.Boat][group]
					}
				}
				if !yield(&crossing) {
					return
				}
			}
		}
	}
}

// CountCrossings counts the crossings shown, and stops once past limit.
func (s *Selection) CountCrossings(ctx context.Context, limit int64) (int64, error) {
	if s.shown == nil {
		return s.Graph.CountEdges(ctx, limit)
	}
	var count int64
	var crossing Crossing
	for id := range s.ids() {
		for range s.leaving(id, &crossing) {
			count++
		}
		if count > limit {
			break
		}
		if err := progress.Report(ctx, "counting crossings", int(id), s.Safe); err != nil {
			return 0, err
		}
	}
	return count, nil
}

func (s *Selection) ids() iter.Seq[graph.ID] {
	return func(yield func(graph.ID) bool) {
		for id := range graph.ID(s.Safe) {
			if s.Shows(id) && !yield(id) {
				return
			}
		}
	}
}

// leaving fills in c, but for its load, with each shown crossing whose source is id.
func (s *Selection) leaving(id graph.ID, c *Crossing) func(func() bool) {
	return func(yield func() bool) {
		here, _ := s.Graph.Distance(id)
		role := s.role(id)
		for edge := range s.Graph.Out(id) {
			if !s.Shows(edge.To) {
				continue
			}
			there, _ := s.Graph.Distance(edge.To)
			c.Role = min(role, Reachable)
			switch {
			case s.takes(id, edge.To):
				c.Role = Path
			case !s.Graph.Directed() && (s.takes(edge.To, id) || there < here || there == here && edge.To < id):
				continue // it is listed from its other end
			case role >= Optimal && s.Solvable && s.optimal.Takes(edge):
				c.Role = Optimal
			case s.opts.Only == OnlyOptimal:
				continue
			}
			c.Source, c.Target, c.Cost = int(id), int(edge.To), edge.Cost
			c.Fastest = role != Unreachable && here+edge.Cost == there
			if !yield() {
				return
			}
		}
	}
}

func (s *Selection) role(id graph.ID) Role {
	switch _, reached := s.Graph.Distance(id); {
	case !reached:
		return Unreachable
	case s.Given != nil && s.onPath[id]:
		return Path
	case !s.Solvable || !s.optimal.Has(id):
		return Reachable
	case s.onPath[id]:
		return Path
	}
	return Optimal
}
