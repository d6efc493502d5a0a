package story

import (
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

// A shot is one panel of the storyboard.
type shot struct {
	number   int              // of crossings made by its end
	state    puzzle.State     // before the crossing
	crossing *puzzle.Crossing // nil if the boat lies still
	id       int              // of the state that comes of it
	elapsed  puzzle.Amount    // by its end
	from, to *model.State     // in the graph; nil if it shows no crossing or state of that
	refused  bool
	goal     bool // the boat lies still, at a goal
	skipped  int  // if above 0, it stands for so many crossings that are left out
}

// outcome returns the state after the shot, without a distance.
func (s shot) outcome() *model.State {
	if s.crossing == nil || s.refused {
		return &model.State{State: s.state, ID: s.id}
	}
	return &model.State{State: s.state.After(*s.crossing), ID: s.id}
}

// planShots returns the start, the crossings that a story lists, and the end.
func planShots(story *model.Story) []shot {
	steps := story.Steps
	shots := []shot{{state: steps[0].Before, id: model.NoID}}
	if start := &steps[0].After; start.Role != model.Unreachable {
		shots[0].to, shots[0].id = start, start.ID
	}
	for i, step := range steps[1:] {
		shots = append(shots, shot{
			number: step.Number, state: step.Before, crossing: step.Crossing, elapsed: step.Elapsed, from: &steps[i].After, to: &step.After, id: step.After.ID,
		})
	}
	last := steps[len(steps)-1]
	if story.Fault != nil {
		return append(shots, shot{number: story.Length + 1, state: last.After.State, id: last.After.ID, crossing: &story.Fault.Crossing, refused: true})
	} else if story.Length > 0 {
		return append(shots, shot{number: story.Length, state: last.After.State, id: last.After.ID, elapsed: last.Elapsed, goal: last.After.Goal})
	}
	return shots
}

// shortened puts one shot in place of the middle ones, if it must to leave so many.
func shortened(shots []shot, count int) []shot {
	if len(shots) <= count {
		return shots
	}
	head, tail := count/2, len(shots)-(count-1)/2
	last := shots[tail-1].number
	return slices.Concat(shots[:head], []shot{{number: last, skipped: last - shots[head-1].number}}, shots[tail:])
}

// problemShots returns the start, and the goal if that says where everyone ends. A boat
// that may end anywhere lies where most are.
func problemShots(p *puzzle.Puzzle) []shot {
	start, goal := shot{state: p.Start(), id: model.NoID}, p.EmptyState()
	for i, g := range p.Groups {
		placed := 0
		for place, party := range goal.At {
			party[i] = g.EndsAt(place)
			placed += party[i]
		}
		if placed != g.Count {
			return []shot{start}
		}
	}
	if goal.Boat = p.Boat.Goal; goal.Boat < 0 {
		most := slices.MaxFunc(goal.At, func(a, b puzzle.Party) int { return a.Size() - b.Size() })
		goal.Boat = slices.IndexFunc(goal.At, func(party puzzle.Party) bool { return party.Size() == most.Size() })
	}
	return []shot{start, {state: goal, id: model.NoID, goal: true}}
}
