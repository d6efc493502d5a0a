package canvas

import (
	"cmp"
	"math"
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
	MarkWidth = 2.2 * em
	markGap   = 0.4 * em
	keyGap    = 0.15 * em
	columnGap = 1.4 * em
	lineSlack = 3 * em // by which a line may be longer than its even share

	mostColumns, mostLines = 4, 4
	longestKey             = 44 * em       // on one line; anything longer is a sentence, which wraps
	loosest                = 1.6           // of a shape's area to the smallest shape's
	raggedGain             = 0.8           // of the area in columns, which are tidier than lines
	shortLegend            = 2.5 * Leading // a shape this low may be looser
	legendShare            = 1.0 / 8       // of a page
)

// sentenceWidths are those that a sentence is wrapped to.
var sentenceWidths = []float64{32 * em, 23 * em, 44 * em, 16 * em}

// TextKeys returns a key without a mark for each text.
func TextKeys(texts ...string) (keys []Key) {
	for _, text := range texts {
		keys = append(keys, Key{Text: text})
	}
	return keys
}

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
// Its shapes are columns, and then lines, which are less tidy.
func (c *Canvas) Legend(keys []Key, notes ...string) Panel {
	if c.NoLegend {
		keys = nil
	}
	keys = slices.Concat(keys, TextKeys(c.Notes...), TextKeys(notes...))
	keys = slices.DeleteFunc(keys, func(k Key) bool { return k.Text == "" })
	if len(keys) == 0 {
		return nil
	}
	_, widest := c.Widths()
	var shapes Panel
	add := func(shape Block) {
		if shape.shrinks = true; !slices.ContainsFunc(shapes, func(other Block) bool { return other.Size == shape.Size }) {
			shapes = append(shapes, shape)
		}
	}
	for _, width := range sentenceWidths {
		entries := c.columnEntries(keys, min(widest, longestKey), min(widest, width))
		for columns := range min(len(entries), mostColumns) {
			add(inColumns(entries, columns+1))
		}
	}
	shapes = tightest(shapes, widest)
	tidiest, each := shapes[0].area(), slices.Collect(slices.Chunk(keys, 1))
	total := c.KeyLines(each, math.Inf(1)).Size.X
	for lines := 1.0; lines <= mostLines; lines++ {
		if shape := c.KeyLines(each, min(widest, total/lines+lineSlack)); lines == 1 && total <= widest || shape.area() < raggedGain*tidiest {
			add(shape)
		}
	}
	return shapes
}

// Enlarged returns the legend for a figure of so many states. On a natural page it
// grows once they are more than usual, since a large figure is first seen shrunk.
func (c *Canvas) Enlarged(legend Panel, states, usual int) Panel {
	if !c.Page.Natural() || states <= usual {
		return legend
	}
	var enlarged Panel
	for _, shape := range legend {
		enlarged = append(enlarged, shape.Scaled(math.Sqrt(float64(states)/float64(usual))))
	}
	return enlarged
}

// tightest returns the shapes that fit a width and waste little room, the smallest
// first. The narrowest is always among them, since no other may find a place.
func tightest(shapes Panel, width float64) Panel {
	narrowest := slices.MinFunc(shapes, func(a, b Block) int { return cmp.Compare(a.Size.X, b.Size.X) }).Size
	shapes = slices.DeleteFunc(shapes, func(b Block) bool { return b.Size.X > max(width, narrowest.X) })
	slices.SortStableFunc(shapes, func(a, b Block) int { return cmp.Compare(a.area(), b.area()) })
	smallest := shapes[0].area()
	return slices.DeleteFunc(shapes, func(b Block) bool {
		return b.area() > loosest*smallest && b.Size.Y > shortLegend && b.Size != narrowest
	})
}

// entry sets a key within a width, with its mark in the given room around the origin.
func (c *Canvas) entry(k Key, mark scene.Rect, width float64) (entry Block) {
	if k.Mark != nil {
		entry.Add(Block{Items: k.Mark, Size: scene.Pt(mark.Max.X+markGap, 0)}, scene.Pt(-mark.Min.X, Leading/2))
	}
	entry.Add(c.Paragraph(k.Text, Plain, c.Theme.Text, max(width-entry.Size.X, 4*em)), scene.Pt(entry.Size.X, 0))
	return entry.grouped("key")
}

// KeyLines sets keys like words, in lines of a width, without those whose text is empty.
// A group of them starts a line, unless it fits in the rest of the last.
func (c *Canvas) KeyLines(groups [][]Key, width float64) (all Block) {
	const between, lineGap = 1.1 * em, 0.12 * em
	var at scene.Point
	for _, keys := range groups {
		var entries []Block
		ahead := 0.0 // what must fit with the next entry
		for _, k := range keys {
			if k.Text != "" {
				entries = append(entries, c.entry(k, (&scene.Group{Items: k.Mark}).Bounds(), width))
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
	return all.grouped("legend")
}

// columnEntries sets keys with their marks in one width. One that is longer than a line is wrapped as a sentence.
func (c *Canvas) columnEntries(keys []Key, line, sentence float64) (entries []Block) {
	mark := scene.Around(scene.Point{}, MarkWidth, Leading)
	for _, k := range keys {
		entry := c.entry(k, mark, line)
		if entry.Size.Y > 1.9*Leading {
			entry = c.entry(k, mark, sentence)
		}
		if last := len(entries) - 1; k.Continues && last >= 0 {
			entries[last].Below(entry, keyGap)
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}

// inColumns sets entries in at most so many columns, as even in height as they can be.
func inColumns(entries []Block, columns int) Block {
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
			return all.grouped("legend")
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
