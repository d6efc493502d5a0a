package figure

import (
	"context"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// Figures are laid out with text of size em, and none smaller, and then scaled
// to the page as a whole. So the scale alone decides whether text meets the floor.
const (
	em      = 10.0
	leading = 1.25 * em // from one baseline of running text to the next
)

var (
	plain = scene.Font{Size: em}
	bold  = scene.Font{Size: em, Bold: true}
)

// A sheet is one figure in the making: what every view needs to draw on a page.
type sheet struct {
	ctx   context.Context
	opts  Options
	page  Page
	theme *theme
	fonts *scene.Fonts

	title        string
	subtitle     string      // may be empty
	leastHeading scene.Point // the room that the heading takes, however short it is
	description  string      // for screen readers

	// These are nil in a figure that shows no state graph.
	sel *diagram.Selection
	d   *diagram.Diagram // nil too if the selection is too large

	// A figure in boxes can be set up for other looks than the full one.
	extra   []panel           // more to find room for; they come last in the arrangement
	keys    func([]key) []key // unless nil, revises the legend
	neutral bool              // with Options.Layout: no area sets the unreachable states apart
}

// newSheet starts a figure with the given title, unless the options have their own.
func newSheet(ctx context.Context, opts Options, title string) (*sheet, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	page, _ := ParsePage(opts.Page)
	fonts, err := scene.NewFonts(opts.Font)
	if opts.Title != "" {
		title = opts.Title
	}
	return &sheet{ctx: ctx, opts: opts, page: page, theme: newTheme(opts.Theme), fonts: fonts, title: title}, err
}

// text returns one line of body text with its baseline at the given point.
func (s *sheet) text(text string, style scene.Style, at scene.Point, anchor scene.Anchor) *scene.Text {
	return s.fonts.Text(text, plain, style, at, anchor)
}

// centered returns one line of text with its middle at the given point.
func (s *sheet) centered(text string, font scene.Font, style scene.Style, at scene.Point) *scene.Text {
	return s.fonts.Text(text, font, style, at, scene.Middle).CenterOn(at)
}

// widest returns the width of the longest of the lines.
func (s *sheet) widest(font scene.Font, lines ...string) float64 {
	var width float64
	for _, line := range lines {
		width = max(width, s.fonts.Width(line, font))
	}
	return width
}

// headroom returns how much more height than Latin text the tallest of the lines
// needs about its middle, as those with stacked marks do.
func (s *sheet) headroom(font scene.Font, lines ...string) float64 {
	var more float64
	for _, line := range lines {
		ink := s.centered(line, font, scene.Style{}, scene.Point{}).Ink()
		more = max(more, 2*max(-ink.Min.Y, ink.Max.Y)-1.12*font.Size)
	}
	return more
}
