package diagram

import (
	"context"
	"iter"
	"math"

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
			state.Start, state.Goal = hasStart && id == start, s.Puzzle.IsGoal(state.State)
			s.foresee(&state)
			if !yield(&state) {
				return
			}
		}
	}
}

func (s *Selection) crossings() iter.Seq[*Crossing] {
	return func(yield func(*Crossing) bool) {
		source, target := s.Puzzle.EmptyState(), s.recentStates()
		var leaving []Crossing
		load := make(puzzle.Party, len(s.Puzzle.Groups))
		for id := range s.ids() {
			if leaving = s.appendLeaving(leaving[:0], id); len(leaving) > 0 {
				s.stateInto(id, &source)
			}
			for i := range leaving {
				c := &leaving[i]
				c.Load = load
				if s.fillLoad(c, &source, target(graph.ID(c.Target))); !yield(c) {
					return
				}
			}
		}
	}
}

// recentStates returns Graph.State with a short memory, since states whose IDs are
// close share neighbours. A result is valid until the next is asked for.
func (s *Selection) recentStates() func(graph.ID) *puzzle.State {
	const size = 64
	var ids [size]graph.ID
	var states [size]puzzle.State
	return func(id graph.ID) *puzzle.State {
		slot := id % size
		if ids[slot] != id || states[slot].At == nil {
			ids[slot] = id
			s.Graph.StateInto(id, &states[slot])
		}
		return &states[slot]
	}
}

func (s *Selection) fillLoad(c *Crossing, source, target *puzzle.State) {
	if s.Merged {
		copy(c.Load, s.classLoad(graph.ID(c.Source), graph.ID(c.Target), *source, *target))
		return
	}
	for group, n := range source.At[source.Boat] {
		c.Load[group] = n - target.At[source.Boat][group]
	}
}

// CountCrossings counts the crossings shown, and stops once past limit.
func (s *Selection) CountCrossings(ctx context.Context, limit int64) (int64, error) {
	if s.shown == nil {
		return s.Graph.CountEdges(ctx, limit)
	}
	if err := s.markOptimal(ctx); err != nil {
		return 0, err
	}
	var count int64
	var leaving []Crossing
	for id := range s.ids() {
		leaving = s.appendLeaving(leaving[:0], id)
		if count += int64(len(leaving)); count > limit {
			break
		}
		if err := progress.Report(ctx, "counting crossings", int(id), s.Safe); err != nil {
			return 0, err
		}
	}
	return count, nil
}

// Exceeds reports whether more than limit crossings are shown. It counts them only if
// so many states could have that many.
func (s *Selection) Exceeds(ctx context.Context, limit int64) (bool, error) {
	p := s.Puzzle
	loads, seated := 1.0, 1.0 // the parties of any size, and those that the seats could hold
	for i := range p.Groups {
		loads *= float64(p.Groups[i].Count) + 1
		seated *= float64(p.Boat.Seats)/float64(i+1) + 1
	}
	if p.Boat.Seats != puzzle.Unlimited {
		loads = min(loads, math.Ceil(seated))
	}
	if float64(s.size)*float64(len(p.Places)-1)*loads <= float64(limit) {
		return false, nil
	}
	count, err := s.CountCrossings(ctx, limit)
	return count > limit, err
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

// appendLeaving appends the shown crossings whose source is id, without their loads.
func (s *Selection) appendLeaving(crossings []Crossing, id graph.ID) []Crossing {
	here, _ := s.Graph.Distance(id)
	from := s.role(id)
	for edge := range s.Graph.Out(id) {
		if !s.Shows(edge.To) {
			continue
		}
		there, _ := s.Graph.Distance(edge.To)
		role := min(from, Reachable)
		switch {
		case s.takes(id, edge.To):
			role = Path
		case !s.Graph.Directed() && (there < here || there == here && edge.To < id || s.takes(edge.To, id)):
			continue // it is listed from its other end
		case from >= Optimal && s.Solvable && s.optimal.Takes(edge):
			role = Optimal
		case s.opts.Only == OnlyOptimal:
			continue
		}
		crossings = append(crossings, Crossing{
			Source: int(id), Target: int(edge.To), Cost: edge.Cost, Role: role, Fastest: from != Unreachable && here+edge.Cost == there,
		})
	}
	return crossings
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
