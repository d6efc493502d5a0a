package dots

import (
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

const (
	leastInInset, mostInInset = 5, 120 // states that are worth an inset which is not needed

	leastDashed = 0.5 * picture.LargestDot // the radius of a dot that has room for a dashed outline

	insetPitch   = 1.1 * em // between dots, at most
	insetStretch = 1.5      // of the step between a part's columns to that between its rows
	tagRoom      = 3.4 * em // beside a dot, for "start" or "goal"
)

// An inset is the unreachable states as dots in a captioned frame: each connected
// part by itself, and then the states that have no crossing.
type inset struct {
	canvas.Block // the frame and the caption
	centres      []scene.Point
	radius       float64
}

// newInsets returns the shapes that the inset of the states from first on may take. It
// is small if the puzzle can be solved, since they are then beside the point.
func newInsets(f *view.Figure, first int) (insets []inset) {
	d, neighbours, phrase := f.Diagram, f.Diagram.Neighbours(), words.AreaUnreachable
	sizes := []scene.Point{{X: 17, Y: 2.4}, {X: 24, Y: 1.6}}
	switch {
	case first == 0:
		sizes, phrase = []scene.Point{{X: 60, Y: 12}, {X: 28, Y: 8}}, words.AreaUnsafeStart
	case d.Impossible() && d.States[first].Goal || len(d.States)-first > mostInInset:
		sizes = []scene.Point{{X: 28, Y: 4}, {X: 20, Y: 5}}
	}
	var parts []dotColumns
	for from, end := first, first; from < len(d.States); from = end {
		for end < len(d.States) && d.States[end].Part == d.States[from].Part {
			end++
		}
		parts = append(parts, stacked(d, from, end, neighbours, nil))
	}
	for _, size := range sizes {
		caption := f.Paragraph(f.Say(phrase, d.Nodes(len(d.States)-first)), canvas.Plain, f.Theme.Note, size.X*em)
		insets = append(insets, newInset(f, caption, parts, first, size.Mul(em)))
	}
	return insets
}

// newInset sets the parts within a size, as loosely as they fit.
func newInset(f *view.Figure, caption canvas.Block, parts []dotColumns, first int, within scene.Point) inset {
	corner := scene.Pt(canvas.AreaPadding, canvas.AreaPadding/2+caption.Size.Y+0.3*em)
	if f.Diagram.States[first].Goal {
		corner, within.X = corner.Add(scene.Pt(tagRoom, 0.3*em)), within.X-tagRoom
	}
	pitch := insetPitch
	centres, size := packParts(parts, within, pitch)
	for size.Y > within.Y {
		pitch *= 0.9
		centres, size = packParts(parts, within, pitch)
	}
	in := inset{centres: centres, radius: min(max(0.3*pitch, picture.SmallestDot), 0.8*picture.LargestDot)}
	for i := range centres {
		centres[i] = centres[i].Add(corner)
	}
	in.Add(caption, scene.Pt(canvas.AreaPadding, canvas.AreaPadding/2))
	in.Size = scene.Pt(max(in.Size.X, corner.X+size.X)+canvas.AreaPadding, corner.Y+max(size.Y, 0.8*em)+0.7*canvas.AreaPadding)
	in.Items = append(in.Items, &scene.Box{Rect: scene.Rect{Max: in.Size}, Radius: canvas.BoxRadius, Style: f.Theme.Rule})
	return in
}

// packParts sets parts side by side in rows, squeezing any that is too large by
// itself. It returns the states' centres and the size that they take.
func packParts(parts []dotColumns, within scene.Point, pitch float64) (centres []scene.Point, size scene.Point) {
	var at scene.Point
	for i, part := range parts {
		extent := scene.Pt(insetStretch*float64(part.columns-1), float64(part.tallest-1)).Mul(pitch)
		extent = scene.Pt(min(extent.X, within.X-pitch), min(extent.Y, 0.7*within.Y))
		lone := len(part.places) == 1
		if at.X > 0 && (at.X+extent.X+pitch > within.X || lone && size.Y-at.Y > 1.5*pitch && len(parts)-i > 4) {
			at = scene.Pt(0, size.Y+pitch*min(0.4, float64(len(parts[i-1].places)-1)))
		}
		for _, p := range part.places {
			across, down := float64(p.column)/float64(max(part.columns-1, 1)), 0.5+p.height/float64(max(part.tallest-1, 1))
			centres = append(centres, at.Add(scene.Pt(pitch/2+across*extent.X, pitch/2+down*extent.Y)))
		}
		size = scene.Pt(max(size.X, at.X+extent.X+pitch), max(size.Y, at.Y+extent.Y+pitch))
		if at.X += extent.X + pitch; !lone {
			at.X += 0.6 * pitch
		}
	}
	return centres, size
}
