package paint

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"rivercross/render/internal/scene"
)

// PDF writes a page for each scene, at its physical size, with the font embedded.
// Text in other fonts is drawn as outlines, and can still be searched.
func PDF(w io.Writer, pages ...*scene.Scene) error {
	if err := check(pages); err != nil {
		return err
	}
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: pageSize(pages[0])})
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetProducer("rivercross", false)
	doc.SetTitle(utf16Text(pages[0].Title), false)
	doc.SetSubject(utf16Text(pages[0].Description), false)
	p := &pdfPainter{doc: doc, embedded: map[string]bool{}, images: map[*image.NRGBA]string{}, widths: map[int]bool{}}
	for _, page := range pages {
		p.page(page)
	}
	return doc.Output(w)
}

func pageSize(s *scene.Scene) fpdf.SizeType { return fpdf.SizeType{Wd: s.Width, Ht: s.Height} }

// utf16Text encodes a string as PDF wants it; fpdf's own encoder fails above U+FFFF.
func utf16Text(s string) string {
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(s)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return string(encoded)
}

// A pdfPainter leaves fonts, images and the file's structure to fpdf, and writes
// paths itself, since fpdf formats each number through fmt.
type pdfPainter struct {
	doc      *fpdf.Fpdf
	embedded map[string]bool
	images   map[*image.NRGBA]string
	widths   map[int]bool // of the images stored, which must differ

	height float64
	serif  bool
	ops    []byte // not yet passed to doc
	pen    pdfPen
}

// A pdfPen is the page's current state, so that only changes are written.
type pdfPen struct {
	fill   scene.Color
	stroke scene.Style
	font   scene.Font
}

func (p *pdfPainter) page(s *scene.Scene) {
	p.doc.AddPageFormat("P", pageSize(s))
	p.height, p.serif, p.pen = s.Height, s.Serif, pdfPen{}
	p.op("1 j 0 J")
	p.path(background(s).Outline())
	for item := range scene.Leaves(s.Items...) {
		if text, isText := item.(*scene.Text); isText {
			p.text(text)
		} else {
			shapes(item, p.path, p.image)
		}
	}
	p.flush()
}

// op writes an operator after its operands.
func (p *pdfPainter) op(operator string, operands ...float64) {
	for _, x := range operands {
		p.ops = append(appendNumber(p.ops, x), ' ')
	}
	p.ops = append(append(p.ops, operator...), '\n')
}

// flush must precede any call of doc that writes to the page.
func (p *pdfPainter) flush() {
	if len(p.ops) > 0 {
		p.doc.RawWriteBuf(bytes.NewReader(p.ops))
		p.ops = p.ops[:0]
	}
}

func (p *pdfPainter) path(path *scene.Path) {
	var paint string
	switch style := path.Style; {
	case style.Filled() && style.Stroked():
		paint = "B"
	case style.Filled():
		paint = "f"
	case style.Stroked():
		paint = "S"
	default:
		return
	}
	p.useFill(path.Style)
	p.useStroke(path.Style)
	for _, s := range path.Segments {
		switch s.Op {
		case scene.MoveTo:
			p.op("m", s.To.X, p.height-s.To.Y)
		case scene.LineTo:
			p.op("l", s.To.X, p.height-s.To.Y)
		case scene.CurveTo:
			p.op("c", s.C1.X, p.height-s.C1.Y, s.C2.X, p.height-s.C2.Y, s.To.X, p.height-s.To.Y)
		case scene.Close:
			p.op("h")
		}
	}
	p.op(paint)
}

func (p *pdfPainter) useFill(style scene.Style) {
	if style.Filled() && style.Fill != p.pen.fill {
		p.pen.fill = style.Fill
		p.color(style.Fill, "rg")
	}
}

func (p *pdfPainter) useStroke(style scene.Style) {
	style.Name, style.Fill = "", scene.Color{}
	if !style.Stroked() || style == p.pen.stroke {
		return
	}
	p.pen.stroke = style
	p.color(style.Stroke, "RG")
	p.op("w", style.Width)
	if style.Dashed() {
		p.op("[" + number(style.Dash[0]) + " " + number(style.Dash[1]) + "] 0 d")
	} else {
		p.op("[] 0 d")
	}
}

func (p *pdfPainter) color(c scene.Color, operator string) {
	p.ops = fmt.Appendf(p.ops, "%.3f %.3f %.3f %s\n", float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff, operator)
}

func (p *pdfPainter) useFont(font scene.Font) {
	if font == p.pen.font {
		return
	}
	p.pen.font = font
	family, file := scene.Embedded{Serif: p.serif, Bold: font.Bold}.File()
	if !p.embedded[family] {
		p.embedded[family] = true
		p.doc.AddUTF8FontFromBytes(family, "", bytes.Clone(file)) // fpdf writes into the bytes that it is given
	}
	p.flush()
	p.doc.SetFont(family, "", font.Size)
}

func (p *pdfPainter) text(t *scene.Text) {
	p.useFont(t.Font)
	if t.Plain() {
		p.useFill(t.Style)
		p.show(t, t.String)
		return
	}
	shapes(t, p.path, p.image)
	// Invisible text of the same width lies over the outlines.
	standIn := strings.Map(func(r rune) rune { return min(r, 0xfffd) }, t.String)
	p.op(fmt.Sprintf("q 3 Tr /Span <</ActualText <%x>>> BDC", utf16Text(t.String)))
	p.op("Tz", 100*t.Width()/max(p.doc.GetStringWidth(standIn), 1))
	p.show(t, standIn)
	p.op("EMC Q")
}

// show sets a string where the text's baseline starts.
func (p *pdfPainter) show(t *scene.Text, s string) {
	at := t.Place(scene.Point{})
	if t.Turned {
		p.op("q 0 1 -1 0")
		p.op("cm", at.X, p.height-at.Y)
		at = scene.Pt(0, p.height)
		defer p.op("Q")
	}
	p.flush()
	p.doc.Text(at.X, at.Y, s)
}

func (p *pdfPainter) image(m *scene.Image) {
	options := fpdf.ImageOptions{ImageType: "PNG", AllowNegativePosition: true}
	name, stored := p.images[m.Pixels]
	if !stored {
		name = strconv.Itoa(len(p.images))
		p.images[m.Pixels] = name
		// fpdf stores images of equal width in a random order.
		size := sharpSize(m, sharpSide)
		for p.widths[size.X] {
			size.X++
		}
		p.widths[size.X] = true
		p.doc.RegisterImageOptionsReader(name, options, bytes.NewReader(encodePNG(resize(m, size))))
	}
	p.flush()
	p.doc.ImageOptions(name, m.Rect.Min.X, m.Rect.Min.Y, m.Rect.Width(), m.Rect.Height(), false, options, 0, "")
}
