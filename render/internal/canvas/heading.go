package canvas

import (
	"strings"

	"rivercross/render/internal/scene"
)

const (
	subtitleShare, preambleShare = 0.58, 0.5 // of the title's size
	partGap                      = 0.2 * em
)

// Heading sets the title and the subtitle for a canvas, with the gap below them.
func (c *Canvas) Heading(width float64) Block {
	var parts []Block
	if !c.NoTitle {
		lines, size := c.titleLines(width)
		parts = append(parts, c.Lines(lines, scene.Font{Size: size, Bold: true}, c.Theme.Title, scene.Middle).grouped("title"))
	}
	if len(c.Preamble) > 0 {
		parts = append(parts, c.preamble(width))
	}
	if c.Subtitle != "" {
		font := scene.Font{Size: max(em, subtitleShare*c.titleSize(width))}
		parts = append(parts, c.Lines(c.Balanced(c.Subtitle, font, width), font, c.Theme.Text, scene.Middle))
	}
	all := Block{Size: scene.Pt(c.LeastHeading.X, 0)}
	for _, part := range parts {
		all.Size.X = max(all.Size.X, part.Size.X)
	}
	for _, part := range parts {
		all.Add(part, scene.Pt((all.Size.X-part.Size.X)/2, all.Size.Y))
		all.Size.Y += partGap
	}
	if len(parts) > 0 {
		all.Size.Y = max(all.Size.Y+max(0.6*em, width/80), c.LeastHeading.Y)
	}
	return all
}

// preamble sets the paragraphs flush left. Like the title, they grow with the canvas.
func (c *Canvas) preamble(width float64) Block {
	const longestLine = 70 // times the size of its text
	font := scene.Font{Size: max(em, preambleShare*c.titleSize(width))}
	var all Block
	for _, text := range c.Preamble {
		all.Below(c.Paragraph(text, font, c.Theme.Text, min(width, longestLine*font.Size)), 0.25*em)
	}
	all.Size.Y += partGap
	return all.grouped("problem")
}

// titleSize grows with the canvas, since a large figure is first seen shrunk.
func (c *Canvas) titleSize(width float64) float64 {
	return max(1.35*em, 0.55*em+min(width, 2*c.Inner(width).Y)/62)
}

// titleLines keeps the title on one line if a somewhat smaller size allows that,
// and otherwise breaks it before its answer.
func (c *Canvas) titleLines(width float64) (lines []string, size float64) {
	title, wanted := strings.Join(strings.Fields(c.Title), " "), c.titleSize(width)
	smallest := max(1.2*em, 0.72*wanted)
	fitting := func(lines []string) float64 { return min(wanted, 0.99*em*width/c.Widest(Bold, lines...)) }
	if lines = []string{title}; fitting(lines) >= smallest {
		return lines, fitting(lines)
	}
	if colon := strings.LastIndex(title, ": "); colon > 0 {
		if lines = []string{title[:colon+1], title[colon+2:]}; fitting(lines) >= 0.92*smallest {
			return lines, fitting(lines)
		}
	}
	return c.Balanced(title, scene.Font{Size: smallest, Bold: true}, width), smallest
}
