package scene

import (
	"image"
	"slices"
	"unicode"
)

// A shape is one glyph of a font, at a size of 1.
type shape struct {
	outline Path
	picture *image.NRGBA // in place of an outline, for a colour emoji; it fills ink
	ink     Rect
	advance float64

	fromFile  bool // of the user's font, which a viewer lacks
	thickened bool // stroked as well as filled, to look bold
}

// trace adds a step of a font's outline, whose degree is 0 for a move, 1 for a
// line, and 2 or 3 for a curve. Both font libraries number their steps so.
func (s *shape) trace(degree int, point func(int) Point) {
	switch degree {
	case 0:
		s.outline.MoveTo(point(0))
	case 1:
		s.outline.LineTo(point(0))
	case 2:
		from, pull, to := s.outline.Segments[len(s.outline.Segments)-1].To, point(0), point(1)
		s.outline.CurveTo(from.Lerp(pull, 2.0/3), to.Lerp(pull, 2.0/3), to)
	case 3:
		s.outline.CurveTo(point(0), point(1), point(2))
	}
}

// A glyph is a shape in its place on a line.
type glyph struct {
	*shape
	at    Point
	plain rune // the character, if it is set with no shaping; else 0
}

// A glyphLine is a measured text at a size of 1, from the left end of its baseline.
type glyphLine struct {
	glyphs []glyph // from left to right
	width  float64
	ink    Rect
	err    error
}

func (line *glyphLine) add(g glyph, advance float64) {
	g.at.X += line.width
	if g.ink != (Rect{}) {
		line.ink = line.ink.Union(g.ink.Add(g.at))
	}
	line.glyphs = append(line.glyphs, g)
	line.width += advance
}

// Plain reports whether the embedded font sets all of the text, one glyph for
// each character from left to right, so that any viewer will set it alike.
func (t *Text) Plain() bool {
	return !slices.ContainsFunc(t.line.glyphs, func(g glyph) bool { return g.plain == 0 || g.fromFile })
}

// Drawn returns the text as shapes on the page: a *Path of its glyphs' outlines,
// and an *Image for each colour emoji.
func (t *Text) Drawn() []Item { return t.draw(t.line.glyphs) }

// Split divides the text into a *Text for each stretch of plain characters that
// settable accepts, and the shapes of the rest. It does not divide a word.
func (t *Text) Split(settable func(rune) bool) (items []Item) {
	unsettable := func(g glyph) bool { return g.plain == 0 || !settable(g.plain) }
	rest := t.line.glyphs
	if !slices.ContainsFunc(rest, unsettable) {
		return []Item{t}
	}
	for start := slices.IndexFunc(rest, unsettable); start >= 0; start = slices.IndexFunc(rest, unsettable) {
		end := start
		for start > 0 && unicode.IsLetter(rest[start-1].plain) {
			start--
		}
		for end < len(rest) && (unsettable(rest[end]) || unicode.IsLetter(rest[end].plain)) {
			end++
		}
		items, rest = slices.Concat(items, t.part(rest[:start]), t.draw(rest[start:end])), rest[end:]
	}
	return append(items, t.part(rest)...)
}

// part returns some plain glyphs as a text, without the spaces around them.
func (t *Text) part(glyphs []glyph) []Item {
	first := slices.IndexFunc(glyphs, func(g glyph) bool { return g.plain != ' ' })
	if first < 0 {
		return nil
	}
	for glyphs[len(glyphs)-1].plain == ' ' {
		glyphs = glyphs[:len(glyphs)-1]
	}
	part := &Text{At: t.Place(glyphs[first].at.Mul(t.Font.Size)), Turned: t.Turned, Style: t.Style, Font: t.Font, line: &glyphLine{}}
	for _, g := range glyphs[first:] {
		part.String += string(g.plain)
		part.line.add(glyph{shape: g.shape, plain: g.plain}, g.advance)
	}
	return []Item{part}
}

func (t *Text) draw(glyphs []glyph) []Item {
	var items []Item
	outline := &Path{Style: Style{Name: t.Style.Name, Fill: t.Style.Fill}}
	for _, g := range glyphs {
		if g.picture != nil {
			items = append(items, &Image{Rect: t.placeRect(g.ink.Add(g.at)), Pixels: g.picture, Smooth: true})
			continue
		}
		if g.thickened {
			outline.Style.Stroke, outline.Style.Width = t.Style.Fill, thickening*t.Font.Size
		}
		start := len(outline.Segments)
		outline.Segments = append(outline.Segments, g.outline.Segments...)
		added := Path{Segments: outline.Segments[start:]}
		added.Transform(func(p Point) Point { return t.Place(p.Add(g.at).Mul(t.Font.Size)) })
	}
	if len(outline.Segments) > 0 {
		items = append(items, outline)
	}
	return items
}
