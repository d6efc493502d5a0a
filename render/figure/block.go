package figure

import (
	"rivercross/render/internal/scene"
)

// A block is a finished piece of a figure, with its top left corner at the origin.
type block struct {
	size  scene.Point
	items []scene.Item
}

// A panel is something that goes wherever the page has room, such as the legend,
// in each of the shapes that it can take, the best first.
type panel []block

// add puts a copy of another block into b, and grows b to hold it.
func (b *block) add(other block, at scene.Point) {
	b.items = append(b.items, transformed(other.items, at, 1)...)
	b.size = scene.Pt(max(b.size.X, at.X+other.size.X), max(b.size.Y, at.Y+other.size.Y))
}

// below adds another block under b, after a gap if b holds anything.
func (b *block) below(other block, gap float64) {
	if b.size.Y == 0 {
		gap = 0
	}
	b.add(other, scene.Pt(0, b.size.Y+gap))
}

// paragraph wraps text to a width.
func (s *sheet) paragraph(text string, font scene.Font, style scene.Style, width float64) block {
	return s.lines(s.fonts.Wrap(text, font, width), font, style, scene.Start)
}

// lines sets lines of text under one another.
func (s *sheet) lines(lines []string, font scene.Font, style scene.Style, anchor scene.Anchor) block {
	step := max(leading*font.Size/em, 1.2*font.Size+s.headroom(font, lines...))
	b := block{size: scene.Pt(s.widest(font, lines...), step*float64(len(lines)))}
	for i, line := range lines {
		at := scene.Pt(b.size.X*float64(anchor)/2, step*(float64(i)+0.5)+font.CapHeight()/2)
		b.items = append(b.items, s.fonts.Text(line, font, style, at, anchor))
	}
	return b
}

// transformed returns copies of the items, scaled about the origin and then moved.
func transformed(items []scene.Item, by scene.Point, scale float64) []scene.Item {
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
			group.Items = transformed(item.Items, by, scale)
			copies[i] = &group
		case *scene.Box:
			copies[i] = &scene.Box{Rect: rect(item.Rect), Radius: item.Radius * scale, Style: style(item.Style)}
		case *scene.Ellipse:
			copies[i] = &scene.Ellipse{Rect: rect(item.Rect), Style: style(item.Style)}
		case *scene.Image:
			copies[i] = &scene.Image{Rect: rect(item.Rect), Pixels: item.Pixels}
		case *scene.Path:
			path := &scene.Path{Segments: append([]scene.Segment(nil), item.Segments...), Style: style(item.Style)}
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
