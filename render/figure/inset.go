package figure

import (
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

const (
	insetPitch   = 1.1 * em // between dots, at most
	insetStretch = 1.5      // of the step between a part's columns to that between its rows
	tagRoom      = 3.4 * em // beside a dot, for "start" or "goal"
)

// An inset is the unreachable states as dots in a captioned frame: each connected
// part by itself, and then the states that have no crossing.
type inset struct {
	block   // the frame and the caption
	centres []scene.Point
	radius  float64
}

// lostParts returns a cloud for each connected part of the states from first on.
func lostParts(d *diagram.Diagram, first int, incident [][]int) []cloud {
	var parts []cloud
	for end := first; first < len(d.States); first = end {
		for end < len(d.States) && d.States[end].Part == d.States[first].Part {
			end++
		}
		parts = append(parts, stacked(d, first, end, incident))
	}
	return parts
}

// inset sets the parts within a size, as loosely as they fit.
func (w *swarm) inset(within scene.Point) inset {
	count := len(w.d.States) - len(w.reached.places)
	text := w.d.Nodes(count) + " that cannot be reached"
	if w.d.Reached == 0 {
		text = "The start breaks a rule, so none of the " + w.d.Nodes(count) + " can be reached"
	} else if w.reached.plotted { // it may lie between the axes
		text = "Inset: " + text
	}
	caption := w.paragraph(text, plain, w.theme.note, within.X)
	corner := scene.Pt(areaPadding, areaPadding/2+caption.size.Y+0.3*em)
	if w.d.States[len(w.reached.places)].Goal {
		corner, within.X = corner.Add(scene.Pt(tagRoom, 0.3*em)), within.X-tagRoom
	}
	pitch := insetPitch
	centres, size := packParts(w.lost, within, pitch)
	for size.Y > within.Y {
		pitch *= 0.9
		centres, size = packParts(w.lost, within, pitch)
	}
	in := inset{centres: centres, radius: min(max(0.3*pitch, smallestDot), 0.8*largestDot)}
	for i := range centres {
		centres[i] = centres[i].Add(corner)
	}
	in.add(caption, scene.Pt(areaPadding, areaPadding/2))
	in.size = scene.Pt(max(in.size.X, corner.X+size.X)+areaPadding, corner.Y+max(size.Y, 0.8*em)+0.7*areaPadding)
	in.items = append(in.items, &scene.Box{Rect: scene.Rect{Max: in.size}, Radius: boxRadius, Style: w.theme.rule})
	return in
}

// packParts sets parts side by side in rows, squeezing any that is too large by
// itself. It returns the states' centres and the size that they take.
func packParts(parts []cloud, within scene.Point, pitch float64) (centres []scene.Point, size scene.Point) {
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
