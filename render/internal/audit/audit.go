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
func Check(s *scene.Scene, floor float64) []string {
	var a auditor
	a.collect(s.Items)
	page := scene.XYWH(0, 0, s.Width, s.Height).Grow(slack)
	for item := range scene.Leaves(s.Items...) {
		if !page.Contains(item.Bounds()) {
			a.report("%T at %.1f is outside the page", item, item.Bounds())
		}
	}
	for i, text := range a.texts {
		if text.Font.Size < floor-slack {
			a.report("%q is %.2f pt, under the floor of %g", text.String, text.Font.Size, floor)
		}
		a.checkText(text, a.texts[:i])
	}
	for _, crossing := range a.crossings {
		a.checkCrossing(crossing)
	}
	return a.faults
}

type auditor struct {
	texts     []*scene.Text
	inks      []scene.Rect // of the texts
	strokes   []stroke
	boxes     []stateBox
	crossings []*scene.Group
	faults    []string
}

type stateBox struct {
	id   string
	rect scene.Rect
}

// A stroke is a line, an outline, or the border of a filled path such as an arrowhead.
type stroke struct {
	points []scene.Point
	width  float64
	bounds scene.Rect
	name   string
}

func (a *auditor) report(format string, args ...any) {
	a.faults = append(a.faults, fmt.Sprintf(format, args...))
}

func (a *auditor) collect(items []scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Group:
			a.collectGroup(item)
		case *scene.Text:
			a.texts, a.inks = append(a.texts, item), append(a.inks, item.Ink().Grow(-slack))
		case *scene.Path:
			a.strokes = append(a.strokes, strokes(item)...)
		case *scene.Box:
			if item.Style.Stroked() {
				a.strokes = append(a.strokes, strokes(item.Outline())...)
			}
		case *scene.Ellipse:
			if item.Style.Stroked() {
				a.strokes = append(a.strokes, strokes(item.Outline())...)
			}
		}
	}
}

func (a *auditor) collectGroup(g *scene.Group) {
	a.collect(g.Items)
	if g.Class == "crossing" {
		a.crossings = append(a.crossings, g)
	}
	if g.Class != "state" || len(g.Items) == 0 {
		return
	}
	// A dot may be square, but it is too small to hold text.
	if box, ok := g.Items[0].(*scene.Box); ok && box.Rect.Width() > 1.2*box.Rect.Height() {
		a.boxes = append(a.boxes, stateBox{g.Attr("id"), box.Rect.Grow(-slack)})
	}
}

func strokes(path *scene.Path) []stroke {
	var all []stroke
	for line := range path.Polylines(0.05) {
		bounds := scene.Line(scene.Style{}, line...).Bounds().Grow(path.Style.Width/2 + slack)
		all = append(all, stroke{slices.Clone(line), path.Style.Width, bounds, path.Style.Name})
	}
	return all
}

func (s stroke) touches(r scene.Rect) bool {
	if !s.bounds.Overlaps(r) {
		return false
	}
	for i, to := range s.points[1:] {
		if room.Crosses(s.points[i], to, r.Grow(s.width/2)) {
			return true
		}
	}
	return false
}

func (a *auditor) checkText(text *scene.Text, earlier []*scene.Text) {
	ink := a.inks[len(earlier)]
	for i, other := range earlier {
		if ink.Overlaps(a.inks[i]) {
			a.report("%q overlaps %q at %.1f", text.String, other.String, ink.Min)
		}
	}
	for _, s := range a.strokes {
		if s.touches(ink) {
			a.report("%q overlaps a line of style %q at %.1f", text.String, s.name, ink.Min)
		}
	}
}

func (a *auditor) checkCrossing(g *scene.Group) {
	source, target := g.Attr("source"), g.Attr("target")
	for item := range scene.Leaves(g) {
		path, ok := item.(*scene.Path)
		if !ok {
			continue
		}
		for _, s := range strokes(path) {
			s.width = 0
			for _, box := range a.boxes {
				if box.id != source && box.id != target && s.touches(box.rect) {
					a.report("crossing %s-%s passes through state %s", source, target, box.id)
				}
			}
		}
	}
}
