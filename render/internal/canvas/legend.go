package canvas

import (
	"slices"

	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// A Key explains one mark. Without a mark it is a sentence about the figure.
type Key struct {
	Mark []scene.Item // centred on the origin, within markWidth by leading
	Text string
}

// The measures of a legend.
const (
	MarkWidth  = 2.2 * em
	markIndent = MarkWidth + 0.6*em
	keyGap     = 0.15 * em
	columnGap  = 1.8 * em
)

// LineKey explains a style of crossing.
func LineKey(style theme.CrossingStyle, text string) Key {
	return Key{Arrow([]scene.Point{{X: -MarkWidth / 2}, {X: MarkWidth / 2}}, style), text}
}

// BoxKey explains a style of box.
func BoxKey(style scene.Style, text string) Key {
	box := &scene.Box{Rect: scene.Around(scene.Point{}, MarkWidth-2, em), Radius: 3, Style: style}
	return Key{[]scene.Item{box}, text}
}

// Legend returns the keys and then the notes as a panel, without those whose text
// is empty. NoLegend drops the keys but not the notes, which say what was left out.
func (c *Canvas) Legend(keys []Key, notes ...string) Panel {
	const mostColumns = 4
	keys = slices.DeleteFunc(slices.Clone(keys), func(k Key) bool { return k.Text == "" })
	if c.NoLegend {
		keys = nil
	}
	for _, note := range notes {
		if note != "" {
			keys = append(keys, Key{Text: note})
		}
	}
	if len(keys) == 0 {
		return nil
	}
	var shapes Panel
	for _, width := range []float64{23 * em, 32 * em, 18 * em, 44 * em, 14 * em, 11 * em} {
		entries, height := make([]Block, len(keys)), 0.0
		for i, k := range keys {
			entries[i] = c.entry(k, width)
			height += entries[i].Size.Y
		}
		if _, widest := c.Widths(); width < 15*em && height > 1.6*Leading*float64(len(keys)) && widest > 30*em && !c.Page.Trimmed {
			continue // too ragged, unless the page leaves no choice
		}
		for columns := 1; columns <= min(len(keys), mostColumns) && (columns == 1 || width > 11*em); columns++ {
			shapes = append(shapes, flow(entries, columns))
		}
	}
	return shapes
}

func (c *Canvas) entry(k Key, width float64) Block {
	if k.Mark == nil {
		return c.Paragraph(k.Text, Plain, c.Theme.Text, width)
	}
	entry := Block{Items: Transformed(k.Mark, scene.Pt(MarkWidth/2, Leading/2), 1)}
	entry.Add(c.Paragraph(k.Text, Plain, c.Theme.Text, width-markIndent), scene.Pt(markIndent, 0))
	return entry
}

// flow sets entries in at most so many columns, as even in height as they can be.
func flow(entries []Block, columns int) Block {
	for height := Leading; ; height += Leading / 2 {
		var tops []scene.Point
		var at scene.Point
		used, right := 1, 0.0
		for _, entry := range entries {
			if at.Y > 0 && at.Y+entry.Size.Y > height {
				at, used = scene.Pt(right+columnGap, 0), used+1
			}
			tops = append(tops, at)
			at.Y, right = at.Y+entry.Size.Y+keyGap, max(right, at.X+entry.Size.X)
		}
		if used <= columns {
			var all Block
			for i, entry := range entries {
				all.Add(entry, tops[i])
			}
			return all
		}
	}
}

// RampKey explains the ramp.
func (c *Canvas) RampKey(text string) Key {
	const steps = 5
	k := Key{Text: text}
	for i := range steps {
		cell := scene.XYWH(MarkWidth*(float64(i)/steps-0.5), -em/2, MarkWidth/steps, em)
		k.Mark = append(k.Mark, &scene.Box{Rect: cell, Style: theme.Fill("ramp", c.Theme.Ramp(float64(i)/(steps-1)))})
	}
	return k
}
