package paint

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"strings"

	"rivercross/render/internal/scene"
)

// SVG writes the scene at its physical size. Text that the embedded font sets
// stays text; other text is drawn as outlines, so it needs no font in the viewer.
// Styles are attributes, not CSS: several figures can share one HTML page.
// A shape whose style is named "path state" has the class rc-path-state.
func SVG(w io.Writer, s *scene.Scene) error {
	if err := s.Err(); err != nil {
		return err
	}
	p := &svgPainter{printer: newPrinter(w), width: s.Width, looks: map[look]string{}, images: map[*image.NRGBA]string{}}
	p.begin(s)
	p.items(s.Items)
	p.write("</svg>\n")
	return p.Flush()
}

type svgPainter struct {
	printer
	width  float64                 // of the page
	looks  map[look]string         // as attributes
	images map[*image.NRGBA]string // as ids
}

func (p *svgPainter) begin(s *scene.Scene) {
	width, height := number(s.Width), number(s.Height)
	family := "Liberation Sans,Arial,Helvetica,Arimo,FreeSans,sans-serif"
	if s.Serif {
		family = "Liberation Serif,Times New Roman,Times,Tinos,FreeSerif,serif"
	}
	p.write(`<svg xmlns="http://www.w3.org/2000/svg" width="`, width, `pt" height="`, height,
		`pt" viewBox="0 0 `, width, " ", height, `" role="img" fill="none" stroke-linejoin="round"`,
		` font-family="`, family, `" text-rendering="geometricPrecision">`,
		"\n")
	p.element("title", s.Title)
	p.element("desc", s.Description)
	p.items([]scene.Item{background(s)})
}

func (p *svgPainter) element(name, content string) {
	if content != "" {
		p.write("<", name, ">")
		p.escaped(content)
		p.write("</", name, ">\n")
	}
}

func (p *svgPainter) escaped(s string) {
	needsEscape := func(r rune) bool { return r < ' ' || r > '~' || r == '<' || r == '>' || r == '&' || r == '"' }
	if strings.ContainsFunc(s, needsEscape) {
		_ = xml.EscapeText(p, []byte(s))
	} else {
		p.write(s)
	}
}

func (p *svgPainter) items(items []scene.Item) {
	for _, item := range items {
		mark(p, item)
		p.write("\n")
	}
}

func (p *svgPainter) group(g *scene.Group) {
	p.write("<g")
	if g.Class != "" {
		p.attribute("class", g.Class)
	}
	for _, attr := range g.Data {
		p.attribute("data-"+attr.Key, attr.Value)
	}
	p.write(">")
	if len(g.Items) == 1 {
		mark(p, g.Items[0])
	} else {
		p.write("\n")
		p.items(g.Items)
	}
	p.write("</g>")
}

func (p *svgPainter) attribute(key, value string) {
	p.write(" ", key, `="`)
	p.escaped(value)
	p.write(`"`)
}

func (p *svgPainter) box(b *scene.Box) {
	if b.Round {
		p.number(`<circle r="`, b.Rect.Width()/2)
		p.number(`" cx="`, b.Rect.Center().X)
		p.number(`" cy="`, b.Rect.Center().Y)
	} else {
		p.number(`<rect x="`, b.Rect.Min.X)
		p.number(`" y="`, b.Rect.Min.Y)
		p.number(`" width="`, b.Rect.Width())
		p.number(`" height="`, b.Rect.Height())
		if radius := b.Rounding(); radius > 0 {
			p.number(`" rx="`, radius)
		}
	}
	p.write(`"`, p.attributes(look{style: b.Style}), "/>")
}

func (p *svgPainter) path(path *scene.Path) {
	p.write(`<path d="`)
	for _, s := range path.Segments {
		switch s.Op {
		case scene.MoveTo:
			p.point("M", s.To)
		case scene.LineTo:
			p.point("L", s.To)
		case scene.CurveTo:
			p.point("C", s.C1)
			p.point(" ", s.C2)
			p.point(" ", s.To)
		case scene.Close:
			p.write("Z")
		}
	}
	p.write(`"`, p.attributes(look{style: path.Style}), "/>")
}

func (p *svgPainter) point(prefix string, at scene.Point) {
	p.number(prefix, at.X)
	p.number(" ", at.Y)
}

// link opens a reference in the older form, which is the only one that
// Inkscape reads before 1.3.
const link = ` xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="`

// image stores each picture once, under a name made from its pixels.
func (p *svgPainter) image(m *scene.Image) {
	id, stored := p.images[m.Pixels]
	if !stored {
		pixels := resize(m, sharpSize(m, sharpSide))
		id = fmt.Sprintf("rc-%08x", crc32.Update(uint32(pixels.Stride), crc32.IEEETable, pixels.Pix))
		p.images[m.Pixels] = id
		p.write(`<defs><image id="`, id, `" width="1" height="1" preserveAspectRatio="none"`)
		if !m.Smooth {
			p.write(` image-rendering="pixelated"`)
		}
		p.write(link, "data:image/png;base64,", base64.StdEncoding.EncodeToString(encodePNG(pixels)), `"/></defs>`)
	}
	p.write("<use", link, "#", id)
	p.point(`" transform="translate(`, m.Rect.Min)
	p.point(") scale(", m.Rect.Max.Sub(m.Rect.Min))
	p.write(`)"/>`)
}

func (p *svgPainter) attributes(l look) string {
	if known, ok := p.looks[l]; ok {
		return known
	}
	var attrs string
	if name := styleName(l.style.Name); name != "" {
		attrs = ` class="rc-` + strings.ReplaceAll(name, " ", "-") + `"`
	}
	if l.font.Size > 0 {
		attrs += ` font-size="` + number(l.font.Size) + `"`
	}
	if l.font.Bold {
		attrs += ` font-weight="bold"`
	}
	if l.style.Filled() {
		attrs += ` fill="#` + hex(l.style.Fill) + `"`
	}
	if l.style.Stroked() {
		attrs += ` stroke="#` + hex(l.style.Stroke) + `" stroke-width="` + number(l.style.Width) + `"`
		if l.style.Dashed() {
			attrs += ` stroke-dasharray="` + number(l.style.Dash[0]) + " " + number(l.style.Dash[1]) + `"`
		}
	}
	p.looks[l] = attrs
	return attrs
}
