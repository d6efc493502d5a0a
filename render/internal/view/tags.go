package view

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	maxTags     = 4
	maxGoalTags = 3
	tagGap      = 0.22 * em // from a state to its tag
)

// tagged lists the states of a layout that have a tag.
func (f *Figure) tagged(l *Layout, closest bool) []*Node {
	var states []*Node
	for i := range l.Nodes {
		state := &f.Diagram.States[l.Nodes[i].State]
		if len(states) < maxTags && l.Nodes[i].Tag.Lines == nil && f.Tag(l.Nodes[i].State) != nil && (state.Start || state.Goal || closest) {
			states = append(states, &l.Nodes[i])
		}
	}
	return states
}

// TagBoxes writes "start" and "goal" near their boxes, where there is room.
func (f *Figure) TagBoxes(l *Layout, within scene.Rect) {
	const reach = 1.6 * em
	for _, state := range f.tagged(l, false) {
		tag, box := f.Tag(state.State), state.Box.Grow(canvas.GoalRing)
		size := f.LabelSize(tag, canvas.Bold)
		if spot, distance := f.CrowdOf(l, box.Grow(size.X+2*reach)).Near(box, size, tagGap); distance <= reach && within.Contains(spot) {
			state.Tag = canvas.Label{Lines: tag, At: spot.Center()}
		}
	}
}

// TagDots writes "start" and "goal" beside their dots if no other dot is near, and
// else in the nearest clear space, with a pointer to the dot. Each stays within its bounds.
// The state that is closest to the goal is tagged too, if that is asked for. A tag that is there stays.
func (f *Figure) TagDots(l *Layout, closest bool, bounds func(state int) scene.Rect) {
	for _, state := range f.tagged(l, closest) {
		within := bounds(state.State)
		tag, box := f.Tag(state.State), state.Box.Grow(canvas.GoalRing)
		size := f.LabelSize(tag, canvas.Bold)
		near := f.CrowdOf(l, box.Grow(size.X+2*em))
		for i := range l.Nodes {
			if other := &l.Nodes[i]; other != state && other.Box.Overlaps(box.Grow(size.X+em)) {
				near.AddRect(other.Box.Grow(0.5 * em))
			}
		}
		if spot, distance := fenced(near, within).Near(box, size, tagGap); distance <= tagGap && within.Contains(spot) {
			state.Tag = canvas.Label{Lines: tag, At: spot.Center()}
			continue
		}
		spot, _ := fenced(f.CrowdOf(l, within), within).Near(box, size, 0.9*em)
		from := room.Exit(spot.Grow(0.2*em), box.Center())
		to := box.Center().Add(from.Sub(box.Center()).Unit().Mul(box.Width() / 2))
		if within.Contains(spot) && !f.strikesText(l, from, to) {
			state.Tag, state.leader = canvas.Label{Lines: tag, At: spot.Center()}, []scene.Item{wedge(from, to, theme.Fill("leader", f.Theme.Ink))}
		}
	}
}

// wedge joins a label to its state, and cannot be taken for a crossing as a line would be.
func wedge(from, to scene.Point, style scene.Style) scene.Item {
	ahead := to.Sub(from).Unit()
	base, tip := scene.Pt(-ahead.Y, ahead.X).Mul(0.2*em), scene.Pt(-ahead.Y, ahead.X).Mul(0.08*em)
	return scene.Polygon(style, from.Add(base), to.Add(tip), to.Sub(tip), from.Sub(base))
}

// fenced takes the room around a rectangle, so that a label stays inside if it can.
func fenced(crowd *room.Crowd, inside scene.Rect) *room.Crowd {
	outer := inside.Grow(inside.Width() + inside.Height())
	left, right, above, below := outer, outer, outer, outer
	left.Max.X, right.Min.X, above.Max.Y, below.Min.Y = inside.Min.X, inside.Max.X, inside.Min.Y, inside.Max.Y
	for _, side := range []scene.Rect{left, right, above, below} {
		crowd.AddRect(side)
	}
	return crowd
}

func (f *Figure) strikesText(l *Layout, from, to scene.Point) bool {
	for item := range scene.Leaves(f.writing(l)...) {
		if text, ok := item.(*scene.Text); ok && room.Crosses(from, to, text.Bounds().Grow(1)) {
			return true
		}
	}
	return false
}

// writing returns all that a layout has besides its states and crossings.
func (f *Figure) writing(l *Layout) []scene.Item {
	items := slices.Concat(l.Ground, l.Backdrop)
	for _, state := range l.Nodes {
		items = append(append(items, state.Refusals...), state.leader...)
		items = append(items, f.PaintLabel(state.Tag, canvas.Bold, f.Theme.Text)...)
	}
	return items
}

// CrowdOf returns what a layout has in some part of the plane.
func (f *Figure) CrowdOf(l *Layout, near scene.Rect) *room.Crowd {
	crowd := &room.Crowd{}
	addLine := func(points []scene.Point, width float64) {
		for i := range points[1:] {
			if room.Crosses(points[i], points[i+1], near) {
				crowd.AddLine(room.Scenery, points[i:i+2], width)
			}
		}
	}
	for _, state := range l.Nodes {
		if box := state.Box.Grow(canvas.GoalRing); box.Overlaps(near) {
			if !f.Diagram.States[state.State].Goal {
				box = state.Box
			}
			crowd.AddRect(box.Grow(1))
		}
	}
	for _, c := range l.Links {
		addLine(c.Route, 2.4)
	}
	for item := range scene.Leaves(f.writing(l)...) {
		if box, ok := item.(*scene.Box); ok && box.Style.Stroked() {
			item = box.Outline()
		}
		switch item := item.(type) {
		case *scene.Text:
			crowd.AddRect(item.Bounds().Grow(1))
		case *scene.Path:
			for line := range item.Polylines(0.2) {
				addLine(line, item.Style.Width)
			}
		}
	}
	return crowd
}

// Tag returns the word that marks a state, if any.
func (f *Figure) Tag(index int) []string {
	switch state := &f.Diagram.States[index]; {
	case state.Start && state.Goal:
		return []string{f.Say(words.StartAndGoal)}
	case state.Start:
		return []string{f.Say(words.Start)}
	case state.Goal && (state.Role == model.Path || !f.ManyGoals() && f.NamesGoal(state)):
		return []string{f.Say(words.Goal)}
	case index == f.Diagram.Closest:
		return []string{f.Say(words.Closest)}
	}
	return nil
}

// NamesGoal reports whether a tag or the legend calls a state a goal. Beside a plan,
// one that cannot be reached gets no tag.
func (f *Figure) NamesGoal(state *model.State) bool {
	return state.Goal && (state.Role != model.Unreachable || len(f.Diagram.Plan) == 0 || f.ManyGoals())
}

// ManyGoals reports whether the goals are left to the legend, but for the plan's.
func (f *Figure) ManyGoals() bool {
	goals := 0
	for i := 0; i < len(f.Diagram.States) && goals <= maxGoalTags; i++ {
		if f.Diagram.States[i].Goal {
			goals++
		}
	}
	return goals > maxGoalTags
}
