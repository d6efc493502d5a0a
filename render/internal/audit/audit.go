// Package audit finds the faults that a finished figure must not have. Tests use it.
package audit

import (
	"fmt"
	"slices"

	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
)

// slack forgives rounding, in points.
const slack = 0.01

// Check lists a scene's faults: text that is under the floor or overlaps text,
// a line or an outline; a crossing that passes through the box of a state that
// is not one of its ends; anything outside the page. Dots are not boxes.
func Check(s *scene.Scene, floor float64) (faults []string) {
	report := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	page, lines := scene.XYWH(0, 0, s.Width, s.Height).Grow(slack), strokes(s.Items...)
	var texts []*scene.Text
	for item := range scene.Leaves(s.Items...) {
		if !page.Contains(item.Bounds()) {
			report("%T at %.1f is outside the page", item, item.Bounds())
		}
		if text, isText := item.(*scene.Text); isText {
			texts = append(texts, text)
		}
	}
	inks := make([]scene.Rect, len(texts))
	for i, text := range texts {
		if text.Font.Size < floor-slack {
			report("%q is %.2f pt, under the floor of %g", text.String, text.Font.Size, floor)
		}
		inks[i] = text.Ink().Grow(-slack)
		if other := slices.IndexFunc(inks[:i], inks[i].Overlaps); other >= 0 {
			report("%q overlaps %q at %.1f", text.String, texts[other].String, inks[i].Min)
		}
		if other := slices.IndexFunc(lines, func(l stroke) bool { return l.crosses(inks[i].Grow(l.style.Width / 2)) }); other >= 0 {
			report("%q overlaps a line of style %q at %.1f", text.String, lines[other].style.Name, inks[i].Min)
		}
	}
	return append(faults, crossedBoxes(s)...)
}

func crossedBoxes(s *scene.Scene) (faults []string) {
	var boxes []*scene.Group
	for state := range scene.Groups(s.Items, "state") {
		// A dot may be square, but it is too small to hold text.
		if box, isBox := state.Items[0].(*scene.Box); isBox && box.Rect.Width() > 1.2*box.Rect.Height() {
			boxes = append(boxes, state)
		}
	}
	for crossing := range scene.Groups(s.Items, "crossing") {
		source, target, lines := crossing.Attr("source"), crossing.Attr("target"), strokes(crossing)
		for _, state := range boxes {
			id, box := state.Attr("id"), state.Items[0].Bounds().Grow(-slack)
			if id != source && id != target && slices.ContainsFunc(lines, func(l stroke) bool { return l.crosses(box) }) {
				faults = append(faults, fmt.Sprintf("crossing %s-%s passes through state %s", source, target, id))
			}
		}
	}
	return faults
}

// A stroke is a line, an outline, or the border of a filled path such as an arrowhead.
type stroke struct {
	points []scene.Point
	bounds scene.Rect
	style  scene.Style
}

func strokes(items ...scene.Item) (all []stroke) {
	for item := range scene.Leaves(items...) {
		if box, isBox := item.(*scene.Box); isBox && box.Style.Stroked() {
			item = box.Outline()
		}
		if path, isPath := item.(*scene.Path); isPath {
			for line := range path.Polylines(0.05) {
				all = append(all, stroke{slices.Clone(line), scene.Enclosing(line...).Grow(slack), path.Style})
			}
		}
	}
	return all
}

func (s stroke) crosses(r scene.Rect) bool {
	for i := 1; i < len(s.points) && s.bounds.Overlaps(r); i++ {
		if room.Crosses(s.points[i-1], s.points[i], r) {
			return true
		}
	}
	return false
}
