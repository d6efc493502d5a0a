package paint

import (
	"strings"
	"unicode/utf8"

	"rivercross/render/internal/scene"
)

// widerFont is how much wider, as a fraction, text comes out in the usual
// substitute when a viewer has no font with Arial's metrics.
const widerFont = 0.1

// text writes a text. One that is drawn as outlines also gets an invisible
// copy, for searching and copying.
func (p *svgPainter) text(t *scene.Text) {
	seen := textLook(t)
	if !t.Plain() {
		p.items(t.Drawn())
		seen.style = scene.Style{}
	}
	p.number(`<text x="`, t.At.X)
	p.number(`" y="`, t.At.Y)
	if n := utf8.RuneCountInString(t.String); n > 2 {
		// A browser fits whatever font it has to this length. rsvg-convert does
		// not, so a line that might then leave the page is set a little tighter.
		p.number(`" lengthAdjust="spacingAndGlyphs" textLength="`, t.Width())
		if excess := p.overrun(t); excess > 0 {
			p.number(`" letter-spacing="`, -excess/float64(n))
		}
	}
	if t.Turned {
		p.point(`" transform="rotate(-90 `, t.At)
		p.write(")")
	}
	p.write(`"`, [...]string{"", ` text-anchor="middle"`, ` text-anchor="end"`}[t.Anchor])
	if strings.Contains(t.String, "  ") || strings.Trim(t.String, " ") != t.String {
		p.write(` xml:space="preserve"`)
	}
	p.write(p.attributes(seen), ">")
	p.escaped(t.String)
	p.write("</text>")
}

// overrun returns how much of its width a text must lose to stay on the page in a wider font.
func (p *svgPainter) overrun(t *scene.Text) float64 {
	if t.Turned {
		return 0
	}
	toLeft, toRight := t.At.X, p.width-t.At.X
	room := [...]float64{toRight, 2 * min(toLeft, toRight), toLeft}[t.Anchor]
	return min(widerFont*t.Width(), (1+widerFont)*t.Width()-room)
}
