package focus

import (
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
)

// keysOf explains the cards: their cast, their marks, and the parts that have no captions.
func (c *cards) keysOf(stops []Stop, captioned bool) (cast, keys, notes []canvas.Key) {
	n := c.Diagram.Names
	if i := slices.IndexFunc(stops, func(s Stop) bool { return s.Arrived.Size() > 0 && !s.Refused }); i >= 0 {
		group := slices.IndexFunc(stops[i].Arrived, func(count int) bool { return count > 0 })
		mark := c.members.draw(cell{group: group, count: stops[i].Arrived[group], arrived: true}, scene.Point{}, c.mark(false))
		if n.Templated() {
			mark = []scene.Item{&scene.Box{Rect: scene.Around(scene.Point{}, 1.6*em, em), Radius: 0.35 * em, Style: c.mark(false)}}
		}
		keys = append(keys, canvas.Key{Mark: mark, Text: c.Say(words.LegendArrived)})
	}
	if n.Templated() {
		cast = slices.Concat(sentences(n.StateKey()), c.CastKeys(false))
	} else {
		if !c.Diagram.Names.Floats() {
			keys = append(keys, canvas.Key{Mark: []scene.Item{picture.Boat(c.Figure, scene.Point{}, c.Theme.Text)}, Text: c.Diagram.Puzzle.Boat.Name})
		}
		cast, keys = c.keys, append(keys, picture.MemoryKeys(c.Figure)...)
	}
	if parts := c.parts(); !captioned && parts != nil {
		phrase := words.LegendFromTop
		if c.Down {
			phrase = words.LegendFromLeft
		}
		notes = sentences(c.Say(phrase, strings.Join(parts, " | ")))
	}
	return cast, keys, notes
}

// notesOf returns the stops' notes, and says which of the story's states have no card:
// if it is to spell, then by the crossings that lead to them, where those are few enough.
func (l *layout) notesOf(spell bool) (notes []string) {
	var gaps []string
	for i, stop := range l.stops {
		notes = append(notes, stop.Note)
		if skipped(l.stops, i) == 0 {
			continue
		}
		gap := l.Words.Number(skipped(l.stops, i))
		if stop.Step > skipped(l.stops, i)+1 {
			gap += "–" + l.Words.Number(stop.Step-1)
		}
		if moves := l.leftOut(i, spell); moves != "" {
			notes = append(notes, l.Say(words.NoteLeftOut, gap, moves))
		} else {
			gaps = append(gaps, gap)
		}
	}
	if gaps != nil {
		notes = append(notes, l.Say(words.NoteNotPictured, l.Words.And(gaps...)))
	}
	if l.cards == nil && l.worthPicturing > 0 {
		notes = append(notes, l.Say(words.NoteNoPictures))
	}
	return notes
}

// leftOut spells the crossings that have no card just before a stop, if it is to and can.
func (l *layout) leftOut(i int, spell bool) string {
	first := skipped(l.stops, i)
	if !spell || first == 0 {
		return ""
	}
	var plan puzzle.Plan
	for _, step := range l.Diagram.Story.Steps {
		if step.Crossing != nil && step.Number >= first && step.Number < l.stops[i].Step {
			plan = append(plan, *step.Crossing)
		}
	}
	if len(plan) != l.stops[i].Step-first {
		return ""
	}
	return l.Spelled(plan)
}

// spellsGaps reports whether the legend, if it spells, gives the crossings without a card and not the whole plan.
func (l *layout) spellsGaps() bool {
	if l.Request.HideAnswer || l.Request.Stepwise || l.cycle.Times > 0 {
		return false
	}
	for i := range l.stops {
		if l.leftOut(i, true) != "" {
			return true
		}
	}
	return false
}

// keyBlock sets a key within a width.
func keyBlock(c *canvas.Canvas, k canvas.Key, width float64) (entry canvas.Block) {
	if mark := (&scene.Group{Items: k.Mark}).Bounds(); k.Mark != nil {
		entry.Add(canvas.Block{Items: k.Mark, Size: scene.Pt(mark.Max.X+0.4*em, 0)}, scene.Pt(-mark.Min.X, canvas.Leading/2))
	}
	entry.Add(c.Paragraph(k.Text, canvas.Plain, c.Theme.Text, max(width-entry.Size.X, 4*em)), scene.Pt(entry.Size.X, 0))
	entry.Items = []scene.Item{&scene.Group{Class: "key", Items: entry.Items}}
	return entry
}

// band sets keys like words, in lines of a width. A group of them starts a
// line, unless it fits in the rest of the last.
func band(c *canvas.Canvas, groups [][]canvas.Key, width float64) canvas.Block {
	const between, lineGap = 1.1 * em, 0.12 * em
	var all canvas.Block
	var at scene.Point
	for _, keys := range groups {
		var entries []canvas.Block
		ahead := 0.0 // what must fit with the next entry
		for _, k := range keys {
			if k.Text != "" {
				entries = append(entries, keyBlock(c, k, width))
				ahead += entries[len(entries)-1].Size.X + between
			}
		}
		for _, entry := range entries {
			if at.X > 0 && at.X+max(entry.Size.X, ahead-between) > width {
				at = scene.Pt(0, all.Size.Y+lineGap)
			}
			all.Add(entry, at)
			at.X, ahead = at.X+entry.Size.X+between, 0
		}
	}
	all.Items = []scene.Item{&scene.Group{Class: "legend", Items: all.Items}}
	return all
}

// A footer is the legend and other panels, set as low as they can be.
type footer struct {
	panels []canvas.Panel
	spots  []room.Spot
	height float64 // infinite if they are too wide
	legend float64 // the legend's area
}

// newFooter sets the legend beside the other panels, or above them.
func newFooter(c *canvas.Canvas, width float64, keys [][]canvas.Key, others []canvas.Panel) footer {
	const leastLegend = 20 * em
	var legend canvas.Panel
	if whole := band(c, keys, width); whole.Size.Y > 0 {
		legend = append(legend, whole)
		for _, shape := range slices.Concat(others...) {
			if beside := width - shape.Size.X - canvas.PanelGap - 0.01; beside >= leastLegend {
				legend = append(legend, band(c, keys, beside))
			}
		}
	}
	ft := footer{panels: slices.DeleteFunc(append([]canvas.Panel{legend}, others...), func(p canvas.Panel) bool { return len(p) == 0 })}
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
	if ft.spots, ok = (room.Packer{Canvas: scene.XYWH(0, 0, width, 60*em), Gap: canvas.PanelGap, Tall: true}).Pack(sizes); !ok {
		return footer{height: math.Inf(1)}
	}
	var used scene.Rect
	for _, spot := range ft.spots {
		used = used.Union(spot.Rect)
	}
	for i := range ft.spots {
		ft.spots[i].Rect = ft.spots[i].Rect.Add(scene.Pt((width-used.Width())/2, footerGap).Sub(used.Min))
	}
	if ft.height = used.Height() + footerGap; legend != nil {
		ft.legend = ft.spots[0].Rect.Width() * ft.spots[0].Rect.Height()
	}
	return ft
}
