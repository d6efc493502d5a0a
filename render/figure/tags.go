package figure

import (
	"slices"

	"rivercross/render/figure/internal/room"
	"rivercross/render/internal/scene"
)

const (
	maxTags = 4
	tagGap  = 0.22 * em // from a state to its tag
)

// tagged lists the states of a layout that have a tag. The lattice has none for the closest.
func (s *sheet) tagged(l *layout) []*placedState {
	var states []*placedState
	for i := range l.states {
		state := &s.d.States[l.states[i].index]
		if len(states) < maxTags && s.tag(l.states[i].index) != nil && (state.Start || state.Goal || s.opts.View != viewLattice) {
			states = append(states, &l.states[i])
		}
	}
	return states
}

// tagPills writes "start" and "goal" near their pills, where there is room.
func (s *sheet) tagPills(l *layout, within scene.Rect) {
	const reach = 1.6 * em
	for _, state := range s.tagged(l) {
		tag, box := s.tag(state.index), state.box.Grow(goalRing)
		size := s.labelSize(tag, bold)
		if spot, distance := s.crowdOf(l, box.Grow(size.X+2*reach)).Near(box, size, tagGap); distance <= reach && within.Contains(spot) {
			state.tag = label{tag, spot.Center()}
		}
	}
}

// tagDots writes "start" and "goal" beside their dots if no other dot is near, and
// else in the nearest clear space, with a pointer to the dot. Each stays within its bounds.
func (s *sheet) tagDots(l *layout, bounds func(state int) scene.Rect) {
	for _, state := range s.tagged(l) {
		within := bounds(state.index)
		tag, box := s.tag(state.index), state.box.Grow(goalRing)
		size := s.labelSize(tag, bold)
		near := s.crowdOf(l, box.Grow(size.X+2*em))
		for i := range l.states {
			if other := &l.states[i]; other != state && other.box.Overlaps(box.Grow(size.X+em)) {
				near.AddRect(other.box.Grow(0.5 * em))
			}
		}
		if spot, distance := fenced(near, within).Near(box, size, tagGap); distance <= tagGap && within.Contains(spot) {
			state.tag = label{tag, spot.Center()}
			continue
		}
		spot, _ := fenced(s.crowdOf(l, within), within).Near(box, size, 0.9*em)
		from := room.Exit(spot.Grow(0.2*em), box.Center())
		to := box.Center().Add(from.Sub(box.Center()).Unit().Mul(box.Width() / 2))
		if within.Contains(spot) && !s.strikesText(l, from, to) {
			state.tag, state.leader = label{tag, spot.Center()}, []scene.Item{s.pointer(from, to)}
		}
	}
}

// pointer draws a wedge, which cannot be taken for a crossing as a line would be.
func (s *sheet) pointer(from, to scene.Point) scene.Item {
	ahead := to.Sub(from).Unit()
	aside := scene.Pt(-ahead.Y, ahead.X).Mul(0.22 * em)
	return scene.Polygon(fill("leader", s.theme.ink), from.Add(aside), to, from.Sub(aside))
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

func (s *sheet) strikesText(l *layout, from, to scene.Point) bool {
	for item := range scene.Leaves(s.writing(l)...) {
		if text, ok := item.(*scene.Text); ok && room.Crosses(from, to, text.Bounds().Grow(1)) {
			return true
		}
	}
	return false
}

// writing returns all that a layout has besides its states and crossings.
func (s *sheet) writing(l *layout) []scene.Item {
	items := slices.Concat(l.ground, l.backdrop)
	for _, state := range l.states {
		items = append(append(items, state.refusals...), state.leader...)
		items = append(items, s.paintLabel(state.tag, bold, s.theme.text)...)
	}
	return items
}

// crowdOf returns what a layout has in some part of the plane.
func (s *sheet) crowdOf(l *layout, near scene.Rect) *room.Crowd {
	crowd := &room.Crowd{}
	addLine := func(points []scene.Point, width float64) {
		for i := range points[1:] {
			if room.Crosses(points[i], points[i+1], near) {
				crowd.AddLine(room.Scenery, points[i:i+2], width)
			}
		}
	}
	for _, state := range l.states {
		if box := state.box.Grow(goalRing); box.Overlaps(near) {
			if !s.d.States[state.index].Goal {
				box = state.box
			}
			crowd.AddRect(box.Grow(1))
		}
	}
	for _, c := range l.crossings {
		addLine(c.route, 2.4)
	}
	for item := range scene.Leaves(s.writing(l)...) {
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
