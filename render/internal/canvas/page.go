package canvas

import (
	"fmt"
	"strconv"
	"strings"

	"rivercross/render/internal/scene"
)

const (
	cm            = scene.Centimetre
	printedHeight = 23 * cm // of the text on a paper's page
)

// The sides of a page that is given as a size lie within these lengths.
const (
	minPageSide = 2 * cm
	maxPageSide = 500 * cm
)

// Page is the room that a figure must fit, in points. The zero Page is "auto":
// the figure takes its natural size.
type Page struct {
	Name          string
	Width, Height float64
	Floor         float64 // the smallest text allowed

	ceiling   float64 // the largest body text wanted
	margin    float64
	Trimmed   bool // Height is a limit: the page ends where the figure does
	WidthOnly bool // and the figure should be as low as it can
}

// PageNames lists the pages that have a name, the default first.
func PageNames() []string { return []string{"auto", "slide", "column", "a4"} }

// ParsePage reads a page's name or a size such as "12x8cm", or a width alone. Empty means auto.
func ParsePage(text string) (Page, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	switch name {
	case "", "auto":
		return Page{Name: "auto", Floor: em}, nil
	case "slide":
		return Page{Name: name, Width: 16 * cm, Height: 9 * cm, Floor: 6, ceiling: 11, margin: 5}, nil
	case "column":
		return Page{Name: name, Width: 8.4 * cm, Height: printedHeight, Floor: 7, ceiling: 7.5, margin: 2, Trimmed: true}, nil
	case "a4":
		return Page{Name: name, Width: 21 * cm, Height: 29.7 * cm, Floor: 7, ceiling: 13, margin: 1.2 * cm}, nil
	}
	width, height, ok := parseSize(name)
	if !ok {
		return Page{}, fmt.Errorf("unknown page %q: use %s, a size such as 12x8cm, or a width such as 12.2cm (also mm, in, pt)",
			text, strings.Join(PageNames(), ", "))
	}
	trimmed := !strings.ContainsAny(name, "x×")
	if trimmed { // as much as a printed page has, and more for a poster
		height = min(max(printedHeight, 1.4*width), maxPageSide)
	}
	short := min(width, height)
	if !(short >= minPageSide && max(width, height) <= maxPageSide) {
		return Page{}, fmt.Errorf("page %q: each side must be from %.0f cm to %.0f cm", text, minPageSide/cm, maxPageSide/cm)
	}
	if trimmed {
		return Page{Name: name, Width: width, Height: height, Floor: 7, ceiling: max(7.5, width/40), margin: 2, Trimmed: true, WidthOnly: true}, nil
	}
	return Page{Name: name, Width: width, Height: height, Floor: 6, ceiling: max(11, short/24), margin: short / 48}, nil
}

func parseSize(text string) (width, height float64, ok bool) {
	text = strings.NewReplacer(" ", "", "×", "x").Replace(text)
	for unit, points := range map[string]float64{"cm": cm, "mm": cm / 10, "in": scene.Inch, "pt": 1} {
		if sides, found := strings.CutSuffix(text, unit); found {
			w, h, both := strings.Cut(sides, "x")
			if !both {
				h = w
			}
			width, errW := strconv.ParseFloat(strings.TrimSuffix(w, unit), 64)
			height, errH := strconv.ParseFloat(h, 64)
			return width * points, height * points, errW == nil && errH == nil
		}
	}
	return 0, 0, false
}

// Natural reports whether the figure chooses its own size.
func (p Page) Natural() bool { return p.Width == 0 }

// Portrait reports whether the page is higher than it is wide. A natural one is not.
func (p Page) Portrait() bool { return p.Height > p.Width }

// Bleeding returns the page with a margin that holds marks which stand out of the body by some length.
func (p Page) Bleeding(by float64) Page {
	p.margin = max(p.margin, by*p.ceiling/em+0.5)
	return p
}
