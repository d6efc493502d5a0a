package boxes

import (
	"strconv"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/fold"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// mayHaveAxis reports whether the columns may be numbered. Frames and worksheets
// reveal distances a state at a time, and an engine's layout has no columns.
func mayHaveAxis(f *view.Figure) bool {
	r := &f.Request
	return f.Diagram.Reached > 1 && r.Badges == nil && r.Layout == "" && !r.Stepwise && !r.Blank.Any()
}

// numberColumns heads each column of the reachable states, if they are not folded,
// with its number of crossings. It returns the room taken, with the headings'.
func (d *detail) numberColumns(l *view.Layout, taken canvas.Outline, spec fold.Spec) canvas.Outline {
	columns := d.Diagram.States[l.Nodes[len(l.Nodes)-1].State].Column + 1
	if timed := d.Diagram.Puzzle.Timed && mayHaveAxis(d.Figure) && !spec.Down && spec.PerRow >= columns; !d.Axis && !timed {
		return taken
	}
	corner, next := taken.Bounds().Min, 0
	var band scene.Rect
	write := func(text string, at scene.Point) {
		heading := d.Centered(text, canvas.Plain, d.Theme.Note, at)
		l.Backdrop, band = append(l.Backdrop, heading), band.Union(heading.Bounds())
	}
	for _, state := range l.Nodes {
		if d.Diagram.States[state.State].Column != next {
			continue
		}
		text, at := d.Say(words.DistanceSymbol)+" = "+strconv.Itoa(next), scene.Pt(state.Box.Center().X, corner.Y-em)
		if d.Diagram.Puzzle.Timed {
			text = d.Say(words.CountCrossings, next)
		} else if spec.Down {
			text, at = strconv.Itoa(next), scene.Pt(corner.X-1.4*em, state.Box.Center().Y)
		}
		if spec.Down && next == 0 {
			write(d.Say(words.DistanceSymbol), at.Sub(scene.Pt(0, 1.4*em)))
		}
		write(text, at)
		taken = append(taken, state.Box.Union(scene.Around(at, 1, 1))) // no panel comes between a number and its states
		next++
	}
	return append(taken, band)
}
