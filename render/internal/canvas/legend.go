package canvas

import (
	"cmp"
	"slices"

	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// A Key explains one mark. Without a mark it is a sentence about the figure.
type Key struct {
	Mark []scene.Item // centred on the origin, within MarkWidth by Leading
	Text string
	// Continues keeps the key under the one before it.
	Continues bool
}

// The measures of a legend.
const (
	MarkWidth  = 2.2 * em
	markIndent = MarkWidth + 0.4*em
	keyGap     = 0.15 * em
	columnGap  = 1.4 * em

	mostColumns, mostLines = 4, 4
	longestKey             = 44 * em       // on one line; anything longer is a sentence, which wraps
	loosest                = 1.6           // of a shape's area to the smallest shape's
	raggedGain             = 0.8           // of the area in columns, which are tidier than lines
	shortLegend            = 2.5 * Leading // a shape this low may be looser
	legendShare            = 1.0 / 8       // of a page
)

// sentenceWidths are those that a sentence is wrapped to.
var sentenceWidths = []float64{32 * em, 23 * em, 44 * em, 16 * em}

// LineKey explains a style of crossing.
func LineKey(style theme.CrossingStyle, text string) Key {
	return Key{Mark: Arrow([]scene.Point{{X: -MarkWidth / 2}, {X: MarkWidth / 2}}, style), Text: text}
}

// BoxKey explains a style of box.
func BoxKey(style scene.Style, text string) Key {
	box := &scene.Box{Rect: scene.Around(scene.Point{}, MarkWidth-2, em), Radius: 3, Style: style}
	return Key{Mark: []scene.Item{box}, Text: text}
}

// Legend returns the keys and then the notes as a panel, without those whose text
// is empty. NoLegend drops the keys but not the notes, which say what was left out.
func (c *Canvas) Legend(keys []Key, notes ...string) Panel {
	if c.NoLegend {
		keys = nil
	}
	keys = slices.Clone(keys)
	for _, note := range slices.Concat(c.Notes, notes) {
		keys = append(keys, Key{Text: note})
	}
	keys = slices.DeleteFunc(keys, func(k Key) bool { return k.Text == "" })
	if len(keys) == 0 {
		return nil
	}
	_, widest := c.Widths()
	var shapes Panel
	for _, width := range sentenceWidths {
		var entries []Block
		for _, k := range keys {
			entry := c.entry(k, min(widest, longestKey))
			if wraps := entry.Size.Y > 1.9*Leading; wraps {
				entry = c.entry(k, min(widest, width))
			}
			if last := len(entries) - 1; k.Continues && last >= 0 {
				entries[last].Below(entry, keyGap)
			} else {
				entries = append(entries, entry)
			}
		}
		for _, shape := range arrangements(entries) {
			if !slices.ContainsFunc(shapes, func(other Block) bool { return other.Size == shape.Size }) {
				shape.Items, shape.Shrinks = []scene.Item{&scene.Group{Class: "legend", Items: shape.Items}}, true
				shapes = append(shapes, shape)
			}
		}
	}
	return tightest(shapes, widest)
}

// tightest returns the shapes that fit a width and waste little room, the smallest
// first. The narrowest is always among them, since no other may find a place.
func tightest(shapes Panel, width float64) Panel {
	narrowest := slices.MinFunc(shapes, func(a, b Block) int { return cmp.Compare(a.Size.X, b.Size.X) }).Size
	shapes = slices.DeleteFunc(shapes, func(b Block) bool { return b.Size.X > max(width, narrowest.X) })
	slices.SortStableFunc(shapes, byArea)
	smallest := shapes[0].area()
	return slices.DeleteFunc(shapes, func(b Block) bool {
		return b.area() > loosest*smallest && b.Size.Y > shortLegend && b.Size != narrowest
	})
}

func byArea(a, b Block) int { return cmp.Compare(a.area(), b.area()) }

// arrangements sets entries in each number of columns, and in lines of several lengths.
func arrangements(entries []Block) (shapes []Block) {
	var longest, total float64
	for columns, entry := range entries {
		if columns < mostColumns {
			shapes = append(shapes, flow(entries, columns+1))
		}
		longest, total = max(longest, entry.Size.X), total+entry.Size.X+columnGap
	}
	tidiest := slices.MinFunc(shapes, byArea).area()
	for lines := 1.0; lines <= mostLines; lines++ {
		var all Block
		var at scene.Point
		for _, entry := range entries {
			if at.X > 0 && at.X+entry.Size.X > max(longest, total/lines+3*em) {
				at = scene.Pt(0, all.Size.Y+keyGap)
			}
			all.Add(entry, at)
			at.X += entry.Size.X + columnGap
		}
		if all.Size.Y <= Leading || all.area() < raggedGain*tidiest {
			shapes = append(shapes, all)
		}
	}
	return shapes
}

func (c *Canvas) entry(k Key, width float64) Block {
	var entry Block
	indent := 0.0
	if k.Mark != nil {
		entry.Items, indent = Transformed(k.Mark, scene.Pt(MarkWidth/2, Leading/2), 1), markIndent
	}
	entry.Add(c.Paragraph(k.Text, Plain, c.Theme.Text, width-indent), scene.Pt(indent, 0))
	entry.Items = []scene.Item{&scene.Group{Class: "key", Items: entry.Items}}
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

// RampKey explains the theme's ramp of colours.
func (c *Canvas) RampKey(text string) Key {
	const steps = 5
	k := Key{Text: text}
	for i := range steps {
		cell := scene.XYWH(MarkWidth*(float64(i)/steps-0.5), -em/2, MarkWidth/steps, em)
		k.Mark = append(k.Mark, &scene.Box{Rect: cell, Style: theme.Fill("ramp", c.Theme.Ramp(float64(i)/(steps-1)))})
	}
	return k
}
