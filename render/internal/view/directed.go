package view

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// signRadius is the size of the sign on a corner of a box.
const signRadius = 0.42 * em

// Headed returns a line's style as it is painted. In a directed figure an
// arrowhead means one way only, so a plan's line has none if it can be undone.
func (f *Figure) Headed(style theme.CrossingStyle, oneWay bool) theme.CrossingStyle {
	if oneWay {
		style.Head = theme.Fill(strings.TrimSuffix(style.Line.Name, " crossing")+" arrowhead", style.Line.Stroke)
	} else if f.Diagram.Puzzle.Directed() {
		style.Head = scene.Style{}
	}
	return style
}

// SampleLine is the style of a role's line in a legend. It is one-way if all such lines are.
func (f *Figure) SampleLine(r theme.Role) theme.CrossingStyle {
	undoable := func(c model.Crossing) bool { return !c.OneWay && f.crossingRole(&c) == r }
	return f.Headed(f.Theme.Crossing(r), f.Diagram.Puzzle.Directed() && !slices.ContainsFunc(f.Diagram.Crossings, undoable))
}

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

// wayKeys explains arrowheads, where they mean one way only.
func (f *Figure) wayKeys() []canvas.Key {
	if !slices.ContainsFunc(f.Diagram.Crossings, func(c model.Crossing) bool { return c.OneWay }) {
		return nil
	}
	head := scene.Polygon(f.Headed(f.Theme.Crossing(theme.Reachable), true).Head, scene.Pt(0.35*em, 0), scene.Pt(-0.35*em, 0.27*em), scene.Pt(-0.35*em, -0.27*em))
	return []canvas.Key{{Mark: []scene.Item{head}, Text: f.Say(words.LegendOneWay)}}
}

// SignKeys explains the signs that some states bear, on a sample box or dot.
func (f *Figure) SignKeys(states []model.State, sample scene.Point, radius float64) []canvas.Key {
	if f.Request.NoLineKeys {
		return nil
	}
	var keys []canvas.Key
	explain := func(state model.State, text string) {
		box, style := scene.Around(scene.Point{}, sample.X, sample.Y), f.StyleOfState(&state, theme.Reachable)
		mark := []scene.Item{&scene.Box{Rect: box, Radius: radius, Style: style.Box}}
		keys = append(keys, canvas.Key{Mark: append(mark, f.signs(box, style)...), Text: text})
	}
	deadEnd, late := f.signsAmong(states)
	if deadEnd {
		explain(model.State{DeadEnd: true}, f.Say(words.LegendDeadEnd))
	}
	if late {
		explain(model.State{Late: true}, f.Say(words.LegendLate, f.Diagram.Names.Quantity(*f.Diagram.Puzzle.Deadline)))
	}
	return keys
}

// SignNote explains the signs in words, for a figure whose legend does not.
func (f *Figure) SignNote() string {
	var notes []string
	deadEnd, late := f.signsAmong(f.Diagram.States)
	if deadEnd {
		notes = append(notes, f.Say(words.NoteDeadEnds))
	}
	if late {
		notes = append(notes, f.Say(words.NoteLate))
	}
	return canvas.Sentences(notes...)
}

func (f *Figure) signsAmong(states []model.State) (deadEnd, late bool) {
	for i := range states {
		deadEnd, late = deadEnd || f.MarksDeadEnd(&states[i]), late || states[i].Late
	}
	return deadEnd, late
}

// BoxSignKeys is SignKeys for a diagram in boxes.
func (f *Figure) BoxSignKeys() []canvas.Key {
	return f.SignKeys(f.Diagram.States, scene.Pt(canvas.MarkWidth-0.4*em, em), 3)
}
