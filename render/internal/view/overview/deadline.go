package overview

import (
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// showsDeadline reports whether some states lie beyond a deadline.
func (o *overview) showsDeadline() bool { return !o.Diagram.Puzzle.InTime(o.Farthest) }

func (o *overview) deadlineStyle() theme.CrossingStyle {
	return theme.Line("deadline", o.Theme.Ink, 1.8, false)
}

func (o *overview) deadlineKeys() []canvas.Key {
	if !o.showsDeadline() {
		return nil
	}
	return []canvas.Key{canvas.LineKey(o.deadlineStyle(), o.Say(words.LegendDeadline, o.Diagram.Names.Quantity(*o.Diagram.Puzzle.Deadline)))}
}

// drawDeadline rules it across the bars.
func (o *overview) drawDeadline(p canvas.Plot) []scene.Item {
	if !o.showsDeadline() {
		return nil
	}
	x := units(*o.Diagram.Puzzle.Deadline)
	return []scene.Item{scene.Line(o.deadlineStyle().Line, p.At(x, 0), p.At(x, p.Y.High))}
}
