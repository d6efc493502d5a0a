package view

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// signRadius is the size of the sign on a corner of a box.
const signRadius = 0.42 * em

// StyleOfState is a role's style, changed to show a dead end or a state beyond the deadline.
func (f *Figure) StyleOfState(state *model.State, r theme.Role) theme.StateStyle {
	deadEnd := f.MarksDeadEnd(state)
	if deadEnd && r != theme.Path {
		r = theme.DeadEnd
	} else if state.Late {
		r = theme.Late
	}
	style := f.Theme.State(r)
	style.DeadEnd, style.Late = deadEnd, state.Late
	return style
}

// MarksDeadEnd reports whether a state is shown as a dead end. None is if all are, as the title says that.
func (f *Figure) MarksDeadEnd(state *model.State) bool {
	return state.DeadEnd && (f.Diagram.Solvable || f.Diagram.Least != nil)
}

// signs marks a state as its style asks. A box gets a no-entry sign or a clock on a
// corner. A dot has no room for those, so a dead end is crossed out.
func (f *Figure) signs(box scene.Rect, style theme.StateStyle) []scene.Item {
	const leastCrossed = 0.2 * em
	var items []scene.Item
	if box.Height() < em {
		if !style.DeadEnd || box.Height() < leastCrossed {
			return nil
		}
		cross := scene.Line(theme.Stroke("dead end cross", f.Theme.Alert, 0.2*box.Height()), box.Min, box.Max)
		return append(items, cross.MoveTo(scene.Pt(box.Min.X, box.Max.Y)).LineTo(scene.Pt(box.Max.X, box.Min.Y)))
	}
	radius := min(signRadius, 0.2*em+0.1*box.Height())
	if at := scene.Pt(box.Max.X, box.Min.Y).Add(scene.Pt(-0.2, 0.2).Mul(radius)); style.DeadEnd {
		items = append(items, scene.Circle(at, radius, theme.Fill("dead end sign", f.Theme.Alert)),
			&scene.Box{Rect: scene.Around(at, 1.35*radius, 0.45*radius), Style: theme.Fill("dead end bar", f.Theme.Paper)})
	}
	if at := box.Max.Sub(scene.Pt(0.2, 0.2).Mul(radius)); style.Late {
		items = append(items, scene.Circle(at, radius, theme.Fill("late sign", f.Theme.Ink)),
			scene.Line(theme.Stroke("late hands", f.Theme.Paper, 0.22*radius), at.Sub(scene.Pt(0, 0.7*radius)), at, at.Add(scene.Pt(0.55*radius, 0))))
	}
	return items
}

// RoomOfSigns returns the room that the signs on a layout's boxes take.
func (f *Figure) RoomOfSigns(l *Layout) (taken canvas.Outline) {
	for _, node := range l.Nodes {
		for _, item := range f.signs(node.Box, f.LookOfState(node.State).Style) {
			taken = append(taken, item.Bounds())
		}
	}
	return taken
}

// SignKeys explains the signs that some states bear, on a sample box or dot.
func (f *Figure) SignKeys(sample scene.Point, radius float64) (keys []canvas.Key) {
	explain := func(state model.State, text string) {
		box, style := scene.Around(scene.Point{}, sample.X, sample.Y), f.StyleOfState(&state, theme.Reachable)
		mark := []scene.Item{&scene.Box{Rect: box, Radius: radius, Style: style.Box}}
		keys = append(keys, canvas.Key{Mark: append(mark, f.signs(box, style)...), Text: text})
	}
	if f.hasDeadEnds() && !f.Request.NoLineKeys {
		explain(model.State{DeadEnd: true}, f.Say(words.LegendDeadEnd))
	}
	if f.hasLateStates() && !f.Request.NoLineKeys {
		explain(model.State{Late: true}, f.Say(words.LegendLate, f.Diagram.Names.Quantity(*f.Diagram.Puzzle.Deadline)))
	}
	return keys
}

// SignNote explains the signs in words, for a figure whose legend does not.
func (f *Figure) SignNote() (note string) {
	if f.hasDeadEnds() {
		note = f.Say(words.NoteDeadEnds)
	}
	if f.hasLateStates() {
		return canvas.Sentences(note, f.Say(words.NoteLate))
	}
	return note
}

func (f *Figure) hasDeadEnds() bool {
	return slices.ContainsFunc(f.Diagram.States, func(s model.State) bool { return f.MarksDeadEnd(&s) })
}

func (f *Figure) hasLateStates() bool {
	return slices.ContainsFunc(f.Diagram.States, func(s model.State) bool { return s.Late })
}

// BoxSignKeys is SignKeys for a diagram in boxes.
func (f *Figure) BoxSignKeys() []canvas.Key {
	return f.SignKeys(scene.Pt(canvas.MarkWidth-0.4*em, em), 3)
}
