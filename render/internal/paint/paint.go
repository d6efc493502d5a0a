// Package paint writes a scene as SVG, PNG, PDF or TikZ. It knows nothing of
// puzzles. The same scene always gives the same bytes, and a scene that cannot
// be painted is refused before anything is written.
package paint

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"rivercross/render/internal/scene"
)

// A printer buffers text output. Its first error is kept for Flush.
type printer struct{ *bufio.Writer }

func newPrinter(w io.Writer) printer { return printer{bufio.NewWriterSize(w, 64<<10)} }

func (p printer) write(parts ...string) {
	for _, part := range parts {
		_, _ = p.WriteString(part)
	}
}

// number writes the prefix and then x.
func (p printer) number(prefix string, x float64) {
	_, _ = p.Write(appendNumber(append(p.AvailableBuffer(), prefix...), x))
}

// appendNumber appends x to two decimals, with no trailing zeros. A hundredth
// of a point is finer than any printer, and integers are much faster to write.
func appendNumber(buf []byte, x float64) []byte {
	hundredths := int64(math.Round(x * 100))
	if hundredths < 0 {
		buf, hundredths = append(buf, '-'), -hundredths
	}
	buf = strconv.AppendInt(buf, hundredths/100, 10)
	if rest := byte(hundredths % 100); rest > 0 {
		buf = append(buf, '.', '0'+rest/10)
		if rest%10 > 0 {
			buf = append(buf, '0'+rest%10)
		}
	}
	return buf
}

func number(x float64) string { return string(appendNumber(nil, x)) }

func hex(c scene.Color) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

// A look is all that a painter's named style says about an item.
type look struct {
	style scene.Style
	font  scene.Font // zero, except for text
}

func background(s *scene.Scene) *scene.Box {
	return &scene.Box{Rect: scene.XYWH(0, 0, s.Width, s.Height), Style: scene.Style{Name: "background", Fill: s.Background}}
}

// textLook leaves out what does not apply to text.
func textLook(t *scene.Text) look {
	return look{scene.Style{Name: t.Style.Name, Fill: t.Style.Fill}, t.Font}
}

// styleName keeps the characters of a name that are safe in CSS and TeX.
func styleName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	}), " ")
}

// check returns why some pages cannot be painted, or nil.
func check(pages []*scene.Scene) (err error) {
	for _, page := range pages {
		err = cmp.Or(err, page.Err())
	}
	return err
}

// white is the paper that needs no painting.
var white = scene.RGB(0xffffff)

// A markup is a format that has words for each kind of item.
type markup interface {
	group(*scene.Group)
	box(*scene.Box)
	path(*scene.Path)
	text(*scene.Text)
	image(*scene.Image)
}

// mark writes items in a markup.
func mark(m markup, items ...scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Group:
			m.group(item)
		case *scene.Box:
			m.box(item)
		case *scene.Path:
			m.path(item)
		case *scene.Text:
			m.text(item)
		case *scene.Image:
			m.image(item)
		}
	}
}

// shapes calls path or picture for each part of a leaf, with a text as its glyphs.
func shapes(item scene.Item, path func(*scene.Path), picture func(*scene.Image)) {
	switch item := item.(type) {
	case *scene.Box:
		path(item.Outline())
	case *scene.Path:
		path(item)
	case *scene.Image:
		picture(item)
	case *scene.Text:
		for _, part := range item.Drawn() {
			shapes(part, path, picture)
		}
	}
}

// sharpSide is the size in pixels up to which a grid of cells is enlarged:
// some viewers blur every image, whatever the file asks.
const sharpSide = 1200

// sharpSize returns the size at which to store an image. A grid is enlarged by a whole factor, up to a side.
func sharpSize(m *scene.Image, side int) image.Point {
	size := m.Pixels.Rect.Size()
	if m.Smooth {
		return size
	}
	return image.Pt(size.X*max(1, side/size.X), size.Y*max(1, side/size.Y))
}

func resize(m *scene.Image, size image.Point) *image.RGBA {
	return m.Resampled(image.Rectangle{Max: size}, image.Rectangle{Max: size})
}

func encodePNG(pixels *image.RGBA) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, pixels) // fails only on an empty image
	return file.Bytes()
}
