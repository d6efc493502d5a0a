package diagram

import (
	"context"
	"iter"
	"slices"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
)

// Story is a plan to be told crossing by crossing.
type Story struct {
	Moves  iter.Seq[puzzle.Crossing]
	Path   []graph.ID // the states that it visits; none if the start is unsafe
	Fault  *Refusal   // the crossing that ends it, if one is refused
	Reason []string   // why the puzzle is impossible, unless the plan is the user's
}

// Len is the number of crossings.
func (s Story) Len() int { return max(len(s.Path)-1, 0) }

// Story returns the highlighted plan. An impossible puzzle has none, so its
// story is a shortest way to the bottleneck.
func (s *Selection) Story(ctx context.Context) (Story, error) {
	if s.Given != nil {
		return Story{Moves: s.Moves(), Path: s.path, Fault: s.Given.Fault}, nil
	}
	if s.Solvable {
		return Story{Moves: s.Moves(), Path: s.path}, nil
	}
	bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
	if err != nil {
		return Story{}, err
	}
	story := Story{Moves: s.Moves(), Reason: why.Impossible(notation.New(s.Puzzle, notation.Options{}), s.Graph, bottleneck)}
	if s.Reached == 0 {
		return story, nil
	}
	end := bottleneck.Closest
	if len(bottleneck.Blocked) > 0 && !s.Merged { // a class's refusals have other names than the plan's
		blocked := bottleneck.Blocked[0]
		fault := s.refusal(blocked.Crossing, blocked.Fault)
		end, story.Fault = blocked.State, &fault
	}
	story.Path = s.wayTo(end)
	story.Moves = s.Graph.Crossings(story.Path)
	return story, nil
}

// wayTo returns a shortest path from the start to a reachable state.
func (s *Selection) wayTo(id graph.ID) []graph.ID {
	path := []graph.ID{id}
	for left, _ := s.Graph.Distance(id); left > 0; path = append(path, id) {
		for edge := range s.Graph.Edges(id) {
			if there, _ := s.Graph.Distance(edge.To); there+edge.Cost == left {
				id, left = edge.To, there
				break
			}
		}
	}
	slices.Reverse(path)
	return path
}
