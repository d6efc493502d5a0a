package focus

import (
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
)

// A footer is the legend and other panels, set as low as they can be.
type footer struct {
	panels []canvas.Panel
	spots  []room.Spot // from the foot of the body
	height float64     // infinite if they are too wide
	legend float64     // the legend's area
}

// newFooter sets the legend beside the other panels, or above them.
func (l *layout) newFooter() (ft footer) {
	const leastLegend, gap = 20 * em, 0.8 * em
	keys, others := l.keys(), l.Request.Room
	if l.inset {
		others = append([]canvas.Panel{l.graph.Inset}, others...)
	}
	var legend canvas.Panel
	if whole := l.KeyLines(keys, l.width); whole.Size.Y > 0 {
		legend = append(legend, whole)
		for _, shape := range slices.Concat(others...) {
			if beside := l.width - shape.Size.X - canvas.PanelGap - 0.01; beside >= leastLegend {
				legend = append(legend, l.KeyLines(keys, beside))
			}
		}
	}
	ft.panels = slices.DeleteFunc(append([]canvas.Panel{legend}, others...), func(p canvas.Panel) bool { return len(p) == 0 })
	if len(ft.panels) == 0 {
		return ft
	}
	sizes := make([][]scene.Point, len(ft.panels))
	for i, shapes := range ft.panels {
		for _, shape := range shapes {
			sizes[i] = append(sizes[i], shape.Size)
		}
	}
	var ok bool
	if ft.spots, ok = (room.Packer{Canvas: scene.XYWH(0, 0, l.width, 60*em), Gap: canvas.PanelGap, Tall: true}).Pack(sizes); !ok {
		return footer{height: math.Inf(1)}
	}
	var used scene.Rect
	for _, spot := range ft.spots {
		used = used.Union(spot.Rect)
	}
	for i := range ft.spots {
		ft.spots[i].Rect = ft.spots[i].Rect.Add(scene.Pt((l.width-used.Width())/2, gap).Sub(used.Min))
	}
	if ft.height = used.Height() + gap; legend != nil {
		ft.legend = ft.spots[0].Rect.Width() * ft.spots[0].Rect.Height()
	}
	return ft
}

// keys returns the legend in groups: the cast, the marks and the notes.
func (l *layout) keys() [][]canvas.Key {
	notes := slices.Concat(l.notes(l.cut, l.spelled), l.Notes, l.graph.Notes)
	if !l.inset {
		notes = append(notes, l.graph.Counted)
	}
	if !l.keyed || l.NoLegend {
		return [][]canvas.Key{canvas.TextKeys(notes...)}
	}
	return [][]canvas.Key{l.form.cast, l.WithRequested(slices.Concat(l.form.marks, l.graph.Keys)), canvas.TextKeys(append([]string{l.form.partsNote()}, notes...)...)}
}
