// Package paint writes a scene as SVG, PNG, PDF or TikZ. It knows nothing of
// puzzles. The same scene always gives the same bytes, and a scene that cannot
// be painted is refused before anything is written.
package paint

import (
	"bufio"
	"errors"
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

func opacity(c scene.Color) float64 { return float64(c.A) / 0xff }

// A look is all that a painter's named style says about an item.
type look struct {
	style scene.Style
	font  scene.Font // zero, except for text
}

func background(s *scene.Scene) *scene.Box {
	return &scene.Box{Rect: scene.XYWH(0, 0, s.Width, s.Height), Style: scene.Style{Name: "background", Fill: s.Background}}
}

// check returns why some pages cannot be painted, or nil.
func check(pages []*scene.Scene) error {
	if len(pages) == 0 {
		return errors.New("there is no page to paint")
	}
	for _, page := range pages {
		if err := page.Err(); err != nil {
			return err
		}
	}
	return nil
}

// textStyle leaves out what does not apply to text.
func textStyle(t *scene.Text) scene.Style { return scene.Style{Name: t.Style.Name, Fill: t.Style.Fill} }

// styleName keeps the characters of a name that are safe in CSS and TeX.
func styleName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	}), " ")
}

// outline returns a Box, an Ellipse or a Path as a path, and nil for other items.
func outline(item scene.Item) *scene.Path {
	switch item := item.(type) {
	case *scene.Box:
		return item.Outline()
	case *scene.Ellipse:
		return item.Outline()
	case *scene.Path:
		return item
	}
	return nil
}
