package scene

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// A face is a font that is ready for shaping.
type face struct {
	*font.Face
	shapes map[font.GID]*shape
	bold   bool
}

func newFace(parsed *font.Face) *face {
	return &face{parsed, map[font.GID]*shape{}, parsed.Describe().Aspect.Weight > font.WeightMedium}
}

// surviveDamage calls use, and makes an error of the panic that a damaged font
// causes in the font library.
func surviveDamage(use func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the font is damaged (%v)", cause)
		}
	}()
	return use()
}

// thickening is the width, at a size of 1, of the stroke that makes a glyph bold.
const thickening = 0.036

// unshaped returns a character as a figure's own font sets it. A face that is not
// bold is thickened where bold is wanted.
func (f *face) unshaped(r rune, bold bool) *shape {
	id, _ := f.NominalGlyph(r)
	found := *f.shape(id)
	found.advance, found.fromFile = float64(f.HorizontalAdvance(id))/float64(f.Upem()), true
	if found.thickened = bold && !f.bold; found.thickened {
		found.advance += thickening
	}
	return &found
}

// hasAll reports whether the face has the characters, in a form that we can draw.
func (f *face) hasAll(runes []rune) bool {
	for i, r := range runes {
		id, ok := f.NominalGlyph(r)
		if !ok || id == 0 || i == 0 && !unicode.IsSpace(r) && f.shape(id).ink == (Rect{}) {
			return false
		}
	}
	return true
}

func (f *face) shape(id font.GID) *shape {
	if known := f.shapes[id]; known != nil {
		return known
	}
	loaded := f.picture(id)
	if loaded == nil {
		loaded = &shape{}
		outline, _ := f.GlyphDataOutline(id)
		for _, segment := range outline.Segments {
			loaded.trace(int(segment.Op), func(i int) Point { return f.point(segment.Args[i].X, segment.Args[i].Y) })
		}
		loaded.ink = loaded.outline.Bounds()
	}
	f.shapes[id] = loaded
	return loaded
}

func (f *face) point(x, y float32) Point {
	return Point{float64(x), -float64(y)}.Mul(1 / float64(f.Upem()))
}

// picture returns a colour emoji's largest bitmap, or nil for any other glyph.
func (f *face) picture(id font.GID) *shape {
	f.SetPpem(math.MaxUint16, math.MaxUint16)
	defer f.SetPpem(0, 0)
	bitmap, ok := f.GlyphDataBitmap(id)
	if !ok || bitmap.Format != font.PNG {
		return nil
	}
	decoded, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return nil
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	extents, _ := f.GlyphExtents(id)
	corner := f.point(extents.XBearing, extents.YBearing)
	return &shape{picture: pixels, ink: Rect{corner, corner.Add(f.point(extents.Width, extents.Height))}}
}
