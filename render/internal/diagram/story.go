package diagram

import (
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
	"rivercross/render/internal/model"
)

func (s *Selection) story(ctx context.Context) (*model.Story, error) {
	if s.Given != nil && s.Graph.Directed() { // it may walk into a dead end
		if err := s.markOptimal(ctx); err != nil {
			return nil, err
		}
	}
	story, path, moves := &model.Story{}, s.path, s.Moves()
	if s.Given != nil {
		story.Fault = s.Given.Fault
	} else if s.Impossible() {
		bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
		if err != nil {
			return nil, err
		}
		story.Reason = why.Impossible(s.Names, s.Graph, bottleneck)
		if s.Reached > 0 {
			path, story.Fault = s.wayInto(bottleneck)
			moves = s.Graph.Crossings(path)
			story.Closest = new(s.state(bottleneck.Closest))
		}
	}
	story.Length = max(len(path)-1, 0)
	state := s.Puzzle.Start()
	story.Steps = []model.StoryStep{{Before: state.Clone(), After: model.State{State: state.Clone()}}}
	if len(path) == 0 {
		return story, nil
	}
	visit := func(id graph.ID, state puzzle.State) model.State {
		visited := model.State{State: state, ID: int(id), Role: model.Path, Distance: s.distance(id), Goal: s.Graph.IsGoal(id)}
		s.setFlags(&visited)
		return visited
	}
	story.Steps[0].After = visit(path[0], state.Clone())
	number, elapsed := 0, puzzle.Amount(0)
	for c := range moves {
		c.Cost = s.Puzzle.Cost(c.Load, state.Memory)
		number, elapsed = number+1, elapsed+c.Cost
		if number <= model.MaxSteps || number > story.Length-model.MaxSteps {
			story.Steps = append(story.Steps, model.StoryStep{
				Number: number, Crossing: &c, Before: state.Clone(), After: visit(path[number], state.After(c)), Elapsed: elapsed,
			})
		}
		state.Make(c)
	}
	return story, nil
}

// wayInto returns a shortest path to a bottleneck, and any crossing that is refused there.
func (s *Selection) wayInto(b *explain.Bottleneck) ([]graph.ID, *model.Refusal) {
	if b.Cause == explain.TooLate {
		return s.wayToDeadline()
	}
	if len(b.Blocked) == 0 {
		return s.Graph.PathTo(b.Closest), nil
	}
	path, refused := s.Graph.PathTo(b.Blocked[0].State), b.Blocked[0].Refusal
	if !s.Merged {
		return path, new(s.refusal(refused.Crossing, refused.Fault))
	}
	state := s.Puzzle.Start() // the plan's member of the class has other names than the refusal's
	for c := range s.Graph.Crossings(path) {
		state.Make(c)
	}
	for r := range explain.Refusals(s.Puzzle, state) {
		if r.Crossing.To == refused.Crossing.To && slices.Equal(s.byEntry(r.Crossing.Load), s.byEntry(refused.Crossing.Load)) {
			return path, new(s.refusal(r.Crossing, r.Fault))
		}
	}
	return path, nil
}

// byEntry counts a party's members for each entry of the cast, which no renaming changes.
func (s *Selection) byEntry(party puzzle.Party) []int {
	counts := make([]int, len(s.Puzzle.Cast))
	for group, count := range party {
		counts[s.Puzzle.Groups[group].Entry] += count
	}
	return counts
}

// wayToDeadline returns a cheapest plan as far as it keeps the deadline, and the crossing that passes that.
func (s *Selection) wayToDeadline() ([]graph.ID, *model.Refusal) {
	goals := s.Graph.Goals()
	path := s.Graph.PathTo(goals[slices.IndexFunc(goals, func(id graph.ID) bool {
		distance, reached := s.Graph.Distance(id)
		return reached && distance == *s.Least
	})])
	plan := s.Graph.Replay(path)
	run := proof.Replay(s.Puzzle, plan)
	return path[:run.Legal+1], new(s.refusal(plan[run.Legal], run.Fault))
}
