package story

import (
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/view"
)

// pose draws the problem alone: the start, and the goal if that says where everyone ends.
func (b *storyboard) pose() (*view.Drawing, error) {
	const scale = 1.5
	b.story = &model.Story{}
	shots := []shot{{state: b.Diagram.Puzzle.Start(), id: picture.NoID}}
	if goal, settled := goalOf(b.Diagram.Puzzle); settled {
		shots = append(shots, shot{state: goal, id: picture.NoID, goal: true})
	}
	river := newRiver(b.Figure, shots)
	for _, stage := range append([]stage{zoomed{river, scale}, river}, b.boxStages(shots)...) {
		if page := b.fit(stage, shots); page != nil {
			return page, nil
		}
	}
	return nil, canvas.ErrNoRoom
}

// goalOf returns the goal as a state. A boat that may end anywhere lies where most are.
func goalOf(p *puzzle.Puzzle) (goal puzzle.State, settled bool) {
	goal = p.EmptyState()
	for i, g := range p.Groups {
		placed := 0
		for place, party := range goal.At {
			party[i] = g.EndsAt(place)
			placed += party[i]
		}
		if placed != g.Count {
			return goal, false
		}
	}
	if goal.Boat = p.Boat.Goal; goal.Boat < 0 {
		most := slices.MaxFunc(goal.At, func(a, b puzzle.Party) int { return a.Size() - b.Size() })
		goal.Boat = slices.IndexFunc(goal.At, func(party puzzle.Party) bool { return party.Size() == most.Size() })
	}
	return goal, true
}
