package figure

import (
	"strconv"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/fold"
	"rivercross/render/internal/scene"
)

// mayHaveAxis reports whether the columns may be numbered. Frames and worksheets
// reveal distances a state at a time, and an engine's layout has no columns.
func (s *sheet) mayHaveAxis() bool {
	return s.d.Reached > 1 && s.opts.Layout == "" && s.opts.Frames == "" && len(s.opts.Blank) == 0
}

// numberColumns heads each column of the reachable states, if they are not folded,
// with its number of crossings. It returns the room taken, with the headings'.
func (d *detail) numberColumns(l *layout, taken outline, spec fold.Spec) outline {
	columns := d.d.States[l.states[len(l.states)-1].index].Column + 1
	if timed := d.p.Timed && d.mayHaveAxis() && !spec.Down && spec.PerRow >= columns; !d.axis && !timed {
		return taken
	}
	corner, next := taken.bounds().Min, 0
	var band scene.Rect
	write := func(text string, at scene.Point) {
		heading := d.centered(text, plain, d.theme.note, at)
		l.backdrop, band = append(l.backdrop, heading), band.Union(heading.Bounds())
	}
	for _, state := range l.states {
		if d.d.States[state.index].Column != next {
			continue
		}
		text, at := "d = "+strconv.Itoa(next), scene.Pt(state.box.Center().X, corner.Y-em)
		if d.p.Timed {
			text = diagram.Count(next, "crossing", "crossings")
		} else if spec.Down {
			text, at = strconv.Itoa(next), scene.Pt(corner.X-1.4*em, state.box.Center().Y)
		}
		if spec.Down && next == 0 {
			write("d", at.Sub(scene.Pt(0, 1.4*em)))
		}
		write(text, at)
		next++
	}
	return append(taken, band)
}
