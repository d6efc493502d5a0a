package scene

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// EmbeddedFont returns the file of Liberation Sans, in which text is measured.
// It has the metrics of Arial and Helvetica. The caller must not change it.
func EmbeddedFont(bold bool) []byte {
	if bold {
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

var embedded struct {
	sync.Mutex
	regular, bold embeddedFace
}

// embeddedShape returns r in the embedded font, or nil if the font lacks it.
func embeddedShape(r rune, bold bool) *shape {
	embedded.Lock()
	defer embedded.Unlock()
	face := &embedded.regular
	if bold {
		face = &embedded.bold
	}
	if face.font == nil {
		face.font, _ = sfnt.Parse(EmbeddedFont(bold)) // a test parses both files
		face.shapes = map[rune]*shape{}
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
