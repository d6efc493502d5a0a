package figure

import (
	"slices"

	"rivercross/render/internal/scene"
)

// A key explains one mark. Without a mark it is a sentence about the figure.
type key struct {
	mark []scene.Item // centred on the origin, within markWidth by leading
	text string
}

const (
	markWidth  = 2.2 * em
	markIndent = markWidth + 0.6*em
	keyGap     = 0.15 * em
	columnGap  = 1.8 * em
)

// lineKey explains a style of crossing.
func lineKey(style crossingStyle, text string) key {
	return key{arrow([]scene.Point{{X: -markWidth / 2}, {X: markWidth / 2}}, style), text}
}

// boxKey explains a style of box.
func boxKey(style scene.Style, text string) key {
	box := &scene.Box{Rect: scene.Around(scene.Point{}, markWidth-2, em), Radius: 3, Style: style}
	return key{[]scene.Item{box}, text}
}

// legend returns the keys and then the notes as a panel. Options.NoLegend drops
// the keys but not the notes, which say what the figure left out.
func (s *sheet) legend(keys []key, notes ...string) panel {
	keys = slices.Clone(keys)
	if s.opts.NoLegend {
		keys = nil
	}
	for _, note := range notes {
		if note != "" {
			keys = append(keys, key{text: note})
		}
	}
	if len(keys) == 0 {
		return nil
	}
	most := 4 // columns
	if s.banksAsWords() {
		most = 2 // a row of flat boxes leaves height to spare
	}
	var shapes panel
	for _, width := range []float64{23 * em, 32 * em, 18 * em, 44 * em, 14 * em, 11 * em} {
		entries, height := make([]block, len(keys)), 0.0
		for i, k := range keys {
			entries[i] = s.entry(k, width)
			height += entries[i].size.Y
		}
		if _, widest := s.widths(); width < 15*em && height > 1.6*leading*float64(len(keys)) && widest > 30*em && !s.page.trimmed {
			continue // too ragged, unless the page leaves no choice
		}
		for columns := 1; columns <= min(len(keys), most) && (columns == 1 || width > 11*em); columns++ {
			shapes = append(shapes, flow(entries, columns))
		}
	}
	return shapes
}

func (s *sheet) entry(k key, width float64) block {
	if k.mark == nil {
		return s.paragraph(k.text, plain, s.theme.text, width)
	}
	entry := block{items: transformed(k.mark, scene.Pt(markWidth/2, leading/2), 1)}
	entry.add(s.paragraph(k.text, plain, s.theme.text, width-markIndent), scene.Pt(markIndent, 0))
	return entry
}

// flow sets entries in at most so many columns, as even in height as they can be.
func flow(entries []block, columns int) block {
	for height := leading; ; height += leading / 2 {
		var tops []scene.Point
		var at scene.Point
		used, right := 1, 0.0
		for _, entry := range entries {
			if at.Y > 0 && at.Y+entry.size.Y > height {
				at, used = scene.Pt(right+columnGap, 0), used+1
			}
			tops = append(tops, at)
			at.Y, right = at.Y+entry.size.Y+keyGap, max(right, at.X+entry.size.X)
		}
		if used <= columns {
			var all block
			for i, entry := range entries {
				all.add(entry, tops[i])
			}
			return all
		}
	}
}
