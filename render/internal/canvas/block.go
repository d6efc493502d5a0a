package canvas

import (
	"slices"

	"rivercross/render/internal/scene"
)

// A Block is a finished piece of a figure, with its top left corner at the origin.
type Block struct {
	Size    scene.Point
	Items   []scene.Item
	shrinks bool // as a panel, it is set smaller than the body if it would take more than a legend's share
}

func (b Block) area() float64 { return b.Size.X * b.Size.Y }

// grouped returns the block with its items in one group of a class.
func (b Block) grouped(class string) Block {
	return Block{Size: b.Size, Items: []scene.Item{&scene.Group{Class: class, Items: b.Items}}}
}

// A Panel is something that goes wherever the page has room, such as the legend,
// in each of the shapes that it can take, the best first.
type Panel []Block

// Add puts a copy of another block into b, and grows b to hold it.
func (b *Block) Add(other Block, at scene.Point) {
	b.Items = append(b.Items, Transformed(other.Items, at, 1)...)
	b.Size = b.Size.Max(at.Add(other.Size))
}

// Below adds another block under b, after a gap if b holds anything.
func (b *Block) Below(other Block, gap float64) {
	if b.Size.Y == 0 {
		gap = 0
	}
	b.Add(other, scene.Pt(0, b.Size.Y+gap))
}

// Around returns a copy of the block's items, with its middle at a point.
func (b Block) Around(middle scene.Point) []scene.Item {
	return Transformed(b.Items, middle.Sub(b.Size.Mul(0.5)), 1)
}

// Scaled returns a copy of the block, so many times as large.
func (b Block) Scaled(scale float64) Block {
	return Block{Size: b.Size.Mul(scale), Items: Transformed(b.Items, scene.Point{}, scale)}
}

// Paragraph wraps text to a width.
func (c *Canvas) Paragraph(text string, font scene.Font, style scene.Style, width float64) Block {
	return c.Lines(c.Fonts.Wrap(text, font, width), font, style, scene.Start)
}

// Lines sets lines of text under one another.
func (c *Canvas) Lines(lines []string, font scene.Font, style scene.Style, anchor scene.Anchor) Block {
	step := max(Leading*font.Size/em, 1.2*font.Size+c.Headroom(font, lines...))
	b := Block{Size: scene.Pt(c.Widest(font, lines...), step*float64(len(lines)))}
	for i, line := range lines {
		at := scene.Pt(b.Size.X*float64(anchor)/2, step*(float64(i)+0.5)+font.CapHeight()/2)
		b.Items = append(b.Items, c.Fonts.Text(line, font, style, at, anchor))
	}
	return b
}

// Transformed returns copies of the items, scaled about the origin and then moved.
func Transformed(items []scene.Item, by scene.Point, scale float64) []scene.Item {
	point := func(p scene.Point) scene.Point { return p.Mul(scale).Add(by) }
	rect := func(r scene.Rect) scene.Rect { return scene.Rect{Min: point(r.Min), Max: point(r.Max)} }
	style := func(s scene.Style) scene.Style {
		s.Width, s.Dash = s.Width*scale, [2]float64{s.Dash[0] * scale, s.Dash[1] * scale}
		return s
	}
	copies := make([]scene.Item, len(items))
	for i, item := range items {
		switch item := item.(type) {
		case *scene.Group:
			group := *item
			group.Items = Transformed(item.Items, by, scale)
			copies[i] = &group
		case *scene.Box:
			copies[i] = &scene.Box{Rect: rect(item.Rect), Radius: item.Radius * scale, Round: item.Round, Style: style(item.Style)}
		case *scene.Image:
			copies[i] = &scene.Image{Rect: rect(item.Rect), Pixels: item.Pixels, Smooth: item.Smooth}
		case *scene.Path:
			path := &scene.Path{Segments: slices.Clone(item.Segments), Style: style(item.Style)}
			path.Transform(point)
			copies[i] = path
		case *scene.Text:
			text := *item
			text.At, text.Font.Size = point(item.At), item.Font.Size*scale
			copies[i] = &text
		}
	}
	return copies
}

// Balanced wraps text into as few lines as the width allows, of even length.
func (c *Canvas) Balanced(text string, font scene.Font, width float64) []string {
	lines := c.Fonts.Wrap(text, font, width)
	if len(lines) > 1 {
		even := c.Fonts.Width(text, font)/float64(len(lines)) + 3*font.Size
		if shorter := c.Fonts.Wrap(text, font, min(even, width)); len(shorter) == len(lines) {
			return shorter
		}
	}
	return lines
}

// A Label is lines of text around a point. It may have none.
type Label struct {
	Lines []string
	At    scene.Point
}

// PaintLabel sets a label's lines.
func (c *Canvas) PaintLabel(l Label, font scene.Font, style scene.Style) []scene.Item {
	items, step := make([]scene.Item, len(l.Lines)), RowHeight+c.Headroom(font, l.Lines...)
	for i, line := range l.Lines {
		items[i] = c.Centered(line, font, style, l.At.Add(scene.Pt(0, step*(float64(i)-float64(len(l.Lines)-1)/2))))
	}
	return items
}

// LabelSize returns the room that the lines of a label take.
func (c *Canvas) LabelSize(lines []string, font scene.Font) scene.Point {
	return scene.Pt(c.Widest(font, lines...), (RowHeight+c.Headroom(font, lines...))*float64(len(lines))-0.05*em)
}
