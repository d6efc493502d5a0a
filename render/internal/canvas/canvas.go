// Package canvas is the page that views draw on: text, legends, axes and fitting.
//
// A view lays its body out with text of one size. The body, the heading and the
// panels (the legend, the unreachable states) are then arranged on the page with
// the largest text that fits. It knows nothing of puzzles.
package canvas

import (
	"errors"
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const em = Em

// Figures are laid out with text of size em, and none smaller, and then scaled
// to the page as a whole. So the scale alone decides whether text meets the floor.
const (
	Em      = 10.0
	Leading = 1.25 * em // from one baseline of running text to the next

	RowHeight   = 1.15 * em // from one line of a label to the next
	BoxRadius   = 0.5 * em
	GoalRing    = 0.3 * em // from a goal's box to its second outline
	AreaPadding = 0.6 * em // inside a captioned frame
)

// The fonts of body text.
var (
	Plain = scene.Font{Size: em}
	Bold  = scene.Font{Size: em, Bold: true}
)

// A Canvas is the page that a figure is drawn on, with its heading. It is a value:
// a view changes its own copy, and hands that back in its drawing.
type Canvas struct {
	Page  Page
	Theme theme.Theme
	Fonts *scene.Fonts
	Words words.Catalogue

	Title, Subtitle string      // either may be empty
	Preamble        []string    // paragraphs between them
	Description     string      // for screen readers
	Notes           []string    // end any legend, even with NoLegend
	NoTitle         bool        // the title is not drawn
	NoLegend        bool        // the legend has its notes only
	LeastHeading    scene.Point // the room that the heading takes, however short it is
	Shrinkage       float64     // of the smallest text, unless 0; a natural page grows to make up for it
}

// ErrNoRoom says that a figure does not fit the page, so less detail should be tried.
var ErrNoRoom = errors.New("the figure does not fit the page")

// Say words a phrase in the figure's language.
func (c *Canvas) Say(phrase words.Phrase, args ...any) string { return c.Words.Say(phrase, args...) }

// Sentences joins those texts that are not empty.
func Sentences(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), " ")
}

// Text returns one line of body text with its baseline at the given point.
func (c *Canvas) Text(text string, style scene.Style, at scene.Point, anchor scene.Anchor) *scene.Text {
	return c.Fonts.Text(text, Plain, style, at, anchor)
}

// Centered returns one line of text with its middle at the given point.
func (c *Canvas) Centered(text string, font scene.Font, style scene.Style, at scene.Point) *scene.Text {
	return c.Fonts.Text(text, font, style, at, scene.Middle).CenterOn(at)
}

// Widest returns the width of the longest of the lines.
func (c *Canvas) Widest(font scene.Font, lines ...string) float64 {
	var width float64
	for _, line := range lines {
		width = max(width, c.Fonts.Width(line, font))
	}
	return width
}

// Headroom returns how much more height than Latin text the tallest of the lines
// needs about its middle, as those with stacked marks do.
func (c *Canvas) Headroom(font scene.Font, lines ...string) float64 {
	const latinHeight = 1.12
	var more float64
	for _, line := range lines {
		ink := c.Centered(line, font, scene.Style{}, scene.Point{}).Ink()
		more = max(more, 2*max(-ink.Min.Y, ink.Max.Y)-latinHeight*font.Size)
	}
	return more
}
