package canvas

import (
	"strings"

	"rivercross/render/internal/scene"
)

// Heading sets the title and the subtitle for a canvas, with the gap below them.
func (c *Canvas) Heading(width float64) Block {
	var parts []Block
	if !c.NoTitle {
		title := c.titleBlock(width)
		title.Items = []scene.Item{&scene.Group{Class: "title", Items: title.Items}}
		parts = append(parts, title)
	}
	if len(c.Preamble) > 0 {
		parts = append(parts, c.preamble(width))
	}
	if c.Subtitle != "" {
		font := scene.Font{Size: max(em, 0.58*c.titleSize(width))}
		parts = append(parts, c.Lines(c.Balanced(c.Subtitle, font, width), font, c.Theme.Text, scene.Middle))
	}
	all := Block{Size: scene.Pt(c.LeastHeading.X, 0)}
	for _, part := range parts {
		all.Size.X = max(all.Size.X, part.Size.X)
	}
	for _, part := range parts {
		all.Add(part, scene.Pt((all.Size.X-part.Size.X)/2, all.Size.Y))
		all.Size.Y += 0.2 * em
	}
	if len(parts) > 0 {
		all.Size.Y = max(all.Size.Y+max(0.6*em, width/80), c.LeastHeading.Y)
	}
	return all
}

// preamble sets the paragraphs flush left. Like the title, they grow with the canvas.
func (c *Canvas) preamble(width float64) Block {
	const longestLine = 70 // times the size of its text
	font := scene.Font{Size: max(em, 0.5*c.titleSize(width))}
	var all Block
	for _, text := range c.Preamble {
		all.Below(c.Paragraph(text, font, c.Theme.Text, min(width, longestLine*font.Size)), 0.25*em)
	}
	all.Items = []scene.Item{&scene.Group{Class: "problem", Items: all.Items}}
	all.Size.Y += 0.2 * em
	return all
}

// titleSize grows with the canvas, since a large figure is first seen shrunk.
func (c *Canvas) titleSize(width float64) float64 {
	return max(1.35*em, 0.55*em+min(width, 2*c.Inner(width).Y)/62)
}

// titleBlock keeps the title on one line if a somewhat smaller size allows that,
// and otherwise breaks it before its answer.
func (c *Canvas) titleBlock(width float64) Block {
	title := strings.Join(strings.Fields(c.Title), " ")
	wanted := c.titleSize(width)
	smallest := max(1.2*em, 0.72*wanted)
	fitting := func(lines ...string) scene.Font {
		return scene.Font{Size: min(wanted, 0.99*em*width/c.Widest(Bold, lines...)), Bold: true}
	}
	if font := fitting(title); font.Size >= smallest {
		return c.Lines([]string{title}, font, c.Theme.Title, scene.Middle)
	}
	if colon := strings.LastIndex(title, ": "); colon > 0 {
		lines := []string{title[:colon+1], title[colon+2:]}
		if font := fitting(lines...); font.Size >= 0.92*smallest {
			return c.Lines(lines, font, c.Theme.Title, scene.Middle)
		}
	}
	font := scene.Font{Size: smallest, Bold: true}
	return c.Lines(c.Balanced(title, font, width), font, c.Theme.Title, scene.Middle)
}
