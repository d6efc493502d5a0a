package scene

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Embedded is one of the fonts that are built in: Liberation Sans, which has the
// metrics of Arial and Helvetica, or Liberation Serif, which has those of Times.
type Embedded struct{ Serif, Bold bool }

// File returns the font's file. The caller must not change it.
func (e Embedded) File() []byte {
	switch {
	case e.Serif && e.Bold:
		return liberationserifbold.TTF
	case e.Serif:
		return liberationserifregular.TTF
	case e.Bold:
		return liberationsansbold.TTF
	}
	return liberationsansregular.TTF
}

// An embeddedFace loads glyphs one at a time, which takes microseconds where
// preparing the font for shaping takes milliseconds.
type embeddedFace struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	shapes map[rune]*shape
}

var embedded = struct {
	sync.Mutex
	faces map[Embedded]*embeddedFace
}{faces: map[Embedded]*embeddedFace{}}

// shape returns r in the font, or nil if the font lacks it.
func (e Embedded) shape(r rune) *shape {
	embedded.Lock()
	defer embedded.Unlock()
	face := embedded.faces[e]
	if face == nil {
		face = &embeddedFace{shapes: map[rune]*shape{}}
		face.font, _ = sfnt.Parse(e.File()) // a test parses each file
		embedded.faces[e] = face
	}
	found := face.shapes[r]
	if found == nil {
		if found = face.load(r); found != nil {
			face.shapes[r] = found
		}
	}
	return found
}

func (f *embeddedFace) load(r rune) *shape {
	index, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return nil
	}
	em := fixed.Int26_6(f.font.UnitsPerEm()) // at this size coordinates are font units
	advance, err := f.font.GlyphAdvance(&f.buffer, index, em, font.HintingNone)
	if err != nil {
		return nil
	}
	segments, err := f.font.LoadGlyph(&f.buffer, index, em, nil)
	if err != nil {
		return nil
	}
	loaded := &shape{advance: float64(advance) / float64(em)}
	for _, segment := range segments {
		var points [3]Point
		for i, p := range segment.Args {
			points[i] = Point{float64(p.X), float64(p.Y)}.Mul(1 / float64(em))
		}
		loaded.trace(int(segment.Op), points)
	}
	loaded.ink = loaded.outline.Bounds()
	return loaded
}
