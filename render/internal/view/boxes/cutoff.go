package boxes

import (
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// Where there is no solution, the start's part and the goal's are the argument. The
// states that are cut off from both give way, so as not to take more room than it.
const (
	cutOffShare   = 0.7  // of the argument's room, since a frame adds to theirs
	leastScale    = 0.55 // below which they are dots
	leastUnscaled = 0.7  // the same where no text can be smaller than the argument's
)

func isCutOff(state model.State) bool { return state.Role == model.Unreachable && !state.GoalPart }

// roomOf estimates the area that the cut-off states take, or else the others.
func (d *detail) roomOf(cutOff bool) (area float64) {
	const besideCell, belowCell = 3 * em, em
	for i, state := range d.Diagram.States {
		if cell := d.cell(i, false); isCutOff(state) == cutOff {
			area += (max(cell.Size.X, cell.After.X) + besideCell) * (cell.Before.Y + cell.Size.Y + cell.After.Y + belowCell)
		}
	}
	return area
}

// outweighedBy reports whether a frame takes more room than the argument, in states and in words.
func (d *detail) outweighedBy(frame piece) bool {
	subtitle := 2 * canvas.Leading * d.Fonts.Width(d.Subtitle, canvas.Plain) // with the space around it
	return frame.size.X*frame.size.Y > d.roomOf(false)+subtitle
}

// withCutOffs returns the detail with each way to draw its cut-off states: as they are if
// they leave the page to the argument, and else on one line and smaller, or as dots.
func (d *detail) withCutOffs() []*detail {
	room := cutOffShare * d.roomOf(false)
	if !d.Diagram.Impossible() || insisted(d.Figure) || len(d.Diagram.Highlights) > 0 || d.roomOf(true) <= room {
		return []*detail{d}
	}
	form, small := d.Form, *d
	if form == picture.Banks {
		form = picture.OneLine
	}
	small.Boxes = picture.NewBoxes(d.Figure, form, d.Names, d.Diagram.States[slices.IndexFunc(d.Diagram.States, isCutOff):])
	with := func(scale float64, size scene.Point, worth float64) *detail {
		both, cutOff, boxes := *d, small, *small.Boxes
		boxes.Size, cutOff.Boxes, cutOff.scale = size, &boxes, scale
		both.cutOff, both.worth = &cutOff, d.worth*worth
		return &both
	}
	dots := with(1, dotSize, worthCutOffDots)
	narrowest, widest := d.Widths()
	wanted, allowed := min(1, math.Sqrt(room/small.roomOf(true))), airyWidth*narrowest/widest // by the page's floor
	switch canShrink := allowed <= leastUnscaled && d.Request.Layout == "" && d.Diagram.Reached > 0; {
	case canShrink && wanted >= leastScale:
		scale := max(wanted, allowed)
		return []*detail{with(scale, small.Size.Mul(scale), 1), dots}
	case wanted >= leastUnscaled:
		return []*detail{with(1, small.Size, 1), dots}
	}
	return []*detail{dots}
}

var dotSize = scene.Pt(2*picture.LargestDot, 2*picture.LargestDot)

func (d *detail) isDots() bool { return d.Size == dotSize }

// widest returns the canvas on which the detail's smallest text is at the floor.
func (d *detail) widest() float64 {
	_, widest := d.Widths()
	return widest * d.cutOff.scale
}

// layout returns an empty layout that draws the cut-off states and their loads in their own detail.
func (d *detail) layout() *view.Layout {
	l, small := d.Layout(), d.cutOff
	if small.Boxes == d.Boxes {
		return l
	}
	l.Shape = func(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
		switch {
		case !isCutOff(*state):
			return d.Draw(state, box, look)
		case small.isDots():
			look.Style.Box.Dash = [2]float64{}
			return []scene.Item{&scene.Box{Rect: box, Round: true, Style: look.Style.Box}}
		}
		return canvas.Transformed(small.Draw(state, scene.Rect{Max: small.Size.Mul(1 / small.scale)}, look), box.Min, small.scale)
	}
	l.Cargo = func(link *view.Link, font scene.Font, look view.LinkLook) []scene.Item {
		items := d.DrawLoad(link, font, look)
		if isCutOff(d.Diagram.States[d.Diagram.Crossings[link.Crossing].From]) {
			return canvas.Transformed(items, link.Load.At.Mul(1-small.scale), small.scale)
		}
		return items
	}
	return l
}
