package diagram

import (
	"context"
	"iter"
	"math"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/internal/model"
)

// Stream returns the states shown, by rising ID, and each crossing shown once, by
// rising ID of its source and then of its target. In a directed graph each way of a
// crossing is one. Each sequence reuses its value between steps.
func (s *Selection) Stream(ctx context.Context) (iter.Seq[*model.State], iter.Seq[*model.Crossing], error) {
	if err := s.markOptimal(ctx); err != nil {
		return nil, nil, err
	}
	return s.states(), s.crossings(), nil
}

func (s *Selection) states() iter.Seq[*model.State] {
	return func(yield func(*model.State) bool) {
		start, hasStart := s.Graph.Start()
		state := model.State{State: s.Puzzle.EmptyState()}
		for id := range s.ids() {
			s.stateInto(id, &state.State)
			state.ID, state.Role, state.Distance = int(id), s.role(id), s.distance(id)
			state.Start, state.Goal = hasStart && id == start, s.Puzzle.IsGoal(state.State)
			s.setFlags(&state)
			if !yield(&state) {
				return
			}
		}
	}
}

// setFlags says whether a state is highlighted, late or a dead end.
func (s *Selection) setFlags(state *model.State) {
	id, reached := graph.ID(state.ID), state.Role != model.Unreachable
	state.Highlighted, state.Late = s.isHighlighted(id), reached && !s.Puzzle.InTime(state.Distance)
	if s.toGoal != nil {
		_, leadsOn := s.toGoal.Of(id)
		state.DeadEnd = reached && !leadsOn
	}
}

func (s *Selection) crossings() iter.Seq[*model.Crossing] {
	return func(yield func(*model.Crossing) bool) {
		source, target := s.Puzzle.EmptyState(), s.recentStates()
		var leaving []model.Crossing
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

func (s *Selection) fillLoad(c *model.Crossing, source, target *puzzle.State) {
	if s.Merged {
		copy(c.Load, s.classLoad(graph.ID(c.Source), graph.ID(c.Target), *source, *target))
		return
	}
	for group, n := range source.At[source.Boat] {
		c.Load[group] = n - target.At[source.Boat][group]
	}
}

// mostCrossings is a quick bound on the crossings shown.
func (s *Selection) mostCrossings() float64 {
	p := s.Puzzle
	loads, seated := 1.0, 1.0 // the parties of any size, and those that the seats could hold
	for i := range p.Groups {
		loads *= float64(p.Groups[i].Count) + 1
		seated *= float64(p.Boat.Seats)/float64(i+1) + 1
	}
	if p.Boat.Seats != puzzle.Unlimited {
		loads = min(loads, math.Ceil(seated))
	}
	return float64(s.size) * float64(len(p.Places)-1) * loads
}

// Exceeds reports whether more than limit crossings are shown.
func (s *Selection) Exceeds(ctx context.Context, limit int64) (bool, error) {
	if s.mostCrossings() <= float64(limit) {
		return false, nil
	}
	if s.shown == nil {
		count, err := s.Graph.CountEdges(ctx, limit)
		return count > limit, err
	}
	if err := s.markOptimal(ctx); err != nil {
		return false, err
	}
	var leaving []model.Crossing
	for id := range s.ids() {
		leaving = s.appendLeaving(leaving[:0], id)
		if limit -= int64(len(leaving)); limit < 0 {
			return true, nil
		}
		if err := progress.Report(ctx, "counting crossings", int(id), s.Safe); err != nil {
			return false, err
		}
	}
	return false, nil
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
func (s *Selection) appendLeaving(crossings []model.Crossing, id graph.ID) []model.Crossing {
	here, from := s.distance(id), s.role(id)
	for edge := range s.Graph.Out(id) {
		if !s.Shows(edge.To) {
			continue
		}
		there, role := s.distance(edge.To), min(from, model.Reachable)
		switch {
		case s.takes(id, edge.To):
			role = model.Path
		case !s.Graph.Directed() && (there < here || there == here && edge.To < id || s.takes(edge.To, id)):
			continue // it is listed from its other end
		case from >= model.Optimal && s.Solvable && s.optimal.Takes(edge):
			role = model.Optimal
		case s.Options.Only == OnlyOptimal:
			continue
		}
		crossings = append(crossings, model.Crossing{
			Source: int(id), Target: int(edge.To), Cost: edge.Cost, Role: role, Fastest: from != model.Unreachable && here+edge.Cost == there,
		})
	}
	return crossings
}

func (s *Selection) role(id graph.ID) model.Role {
	switch _, reached := s.Graph.Distance(id); {
	case !reached:
		return model.Unreachable
	case s.Given != nil && s.lastVisit[id] > 0:
		return model.Path
	case !s.Solvable || !s.optimal.Has(id):
		return model.Reachable
	case s.lastVisit[id] > 0:
		return model.Path
	}
	return model.Optimal
}
