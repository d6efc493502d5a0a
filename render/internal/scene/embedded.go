package scene

import (
	"bytes"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Embedded is one of the fonts that are built in: Liberation Sans, which has the
// metrics of Arial and Helvetica, or Liberation Serif, which has those of Times.
type Embedded struct{ Serif, Bold bool }

// An embeddedFont loads glyphs one at a time, which takes microseconds. Preparing
// it for shaping takes milliseconds, and is put off until a text needs that.
type embeddedFont struct {
	name string
	file []byte

	glyphs *sfnt.Font
	shapes map[rune]*shape
	face   *face
}

var embedded = map[Embedded]*embeddedFont{
	{}:                        {name: "LiberationSans", file: liberationsansregular.TTF},
	{Bold: true}:              {name: "LiberationSans-Bold", file: liberationsansbold.TTF},
	{Serif: true}:             {name: "LiberationSerif", file: liberationserifregular.TTF},
	{Serif: true, Bold: true}: {name: "LiberationSerif-Bold", file: liberationserifbold.TTF},
}

// File returns the font's name and its file, which the caller must not change.
func (e Embedded) File() (name string, file []byte) { return embedded[e].name, embedded[e].file }

func (f *embeddedFont) forShaping() *face {
	if f.face == nil {
		parsed, _ := font.ParseTTF(bytes.NewReader(f.file)) // a test parses each file
		f.face = newFace(parsed)
	}
	return f.face
}

// shape returns r in the font, or nil if the font lacks it.
func (f *embeddedFont) shape(r rune) *shape {
	if f.glyphs == nil {
		f.glyphs, _ = sfnt.Parse(f.file)
		f.shapes = map[rune]*shape{}
	}
	if known := f.shapes[r]; known != nil {
		return known
	}
	index, _ := f.glyphs.GlyphIndex(nil, r) // these calls fail only on a damaged file
	if index == 0 {
		return nil
	}
	em := fixed.Int26_6(f.glyphs.UnitsPerEm()) // at this size coordinates are font units
	advance, _ := f.glyphs.GlyphAdvance(nil, index, em, 0)
	segments, _ := f.glyphs.LoadGlyph(nil, index, em, nil)
	loaded := &shape{advance: float64(advance) / float64(em)}
	for _, segment := range segments {
		loaded.trace(int(segment.Op), func(i int) Point {
			return Point{float64(segment.Args[i].X), float64(segment.Args[i].Y)}.Mul(1 / float64(em))
		})
	}
	loaded.ink, f.shapes[r] = loaded.outline.Bounds(), loaded
	return loaded
}
