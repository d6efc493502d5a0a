package figure

import (
	"math"
	"slices"
	"strings"

	"rivercross/render/figure/internal/room"
	"rivercross/render/internal/scene"
)

const (
	panelGap      = 1.2 * em
	naturalMargin = 1.2 * em
	maxAspect     = 2.5 // of a natural page's longer side to its shorter
	// A natural page is fitted like a slide, on a canvas of any width in this range.
	minNaturalWidth = 68 * em
	maxNaturalWidth = 20_000 * em
)

// An outline is the space that the body of a figure takes, as rectangles in the
// body's own coordinates. Panels may go in the holes between them.
type outline []scene.Rect

func (o outline) bounds() scene.Rect {
	var all scene.Rect
	for _, r := range o {
		all = all.Union(r)
	}
	return all
}

// An arrangement says where the heading, the body and the panels go on a page.
// It holds no body, so several pages can share it.
type arrangement struct {
	width  float64     // of the canvas; the page's scale follows from it
	used   scene.Rect  // by the body and the panels, on the canvas
	bodyAt scene.Point // takes the body's coordinates to the canvas
	spots  []room.Spot // for each panel
	panels []panel
}

// chosen returns the panels, each with only the shape that it was given.
func (a arrangement) chosen() []panel {
	panels := make([]panel, len(a.spots))
	for i, spot := range a.spots {
		panels[i] = panel{a.panels[i][spot.Shape]}
	}
	return panels
}

// widths returns the range of canvas widths, from the largest text to the floor.
func (s *sheet) widths() (narrowest, widest float64) {
	if s.page.natural() {
		return minNaturalWidth, maxNaturalWidth
	}
	inner := s.page.Width - 2*s.page.margin
	return inner * em / s.page.ceiling, inner * em / s.page.Floor
}

// canvas returns the size inside the page's margins, at a given width.
func (s *sheet) canvas(width float64) scene.Point {
	if s.page.natural() {
		return scene.Pt(width, width*0.6)
	}
	return scene.Pt(width, width*(s.page.Height-2*s.page.margin)/(s.page.Width-2*s.page.margin))
}

// space returns the size that a canvas of the given width has under its heading.
func (s *sheet) space(width float64) scene.Point {
	return s.canvas(width).Sub(scene.Pt(0, s.heading(width).size.Y))
}

// arrange fits a body and its panels to the page with the largest text that it
// can. The body may adapt to the space that it is offered; its last call is the
// one that counts. It reports false if they do not fit with text at the floor.
func (s *sheet) arrange(body func(space scene.Point) outline, panels ...panel) (arrangement, bool) {
	low, high := s.widths()
	return s.arrangeWithin(low, high, body, panels)
}

// arrangeWithin finds the narrowest canvas, from low to high, that will do.
func (s *sheet) arrangeWithin(low, high float64, body func(scene.Point) outline, panels []panel) (arrangement, bool) {
	fits := func(width float64) bool {
		_, ok := s.pack(width, body(s.space(width)), panels)
		return ok
	}
	if !fits(high) {
		return arrangement{}, false
	}
	width := min(low, high)
	for width < high && !fits(width) {
		low, width = width, min(high, width*1.25)
	}
	for width > low*1.015 {
		if middle := math.Sqrt(low * width); fits(middle) {
			width = middle
		} else {
			low = middle
		}
	}
	return s.pack(width, body(s.space(width)), panels)
}

// pack places the body and the panels on a canvas of the given width. The body
// is centred, unless the panels need it to move aside.
func (s *sheet) pack(width float64, body outline, panels []panel) (arrangement, bool) {
	space, bounds := s.space(width), body.bounds()
	spare := space.X - bounds.Width()
	if spare < -1e-6 || bounds.Height() > space.Y+1e-6 {
		return arrangement{}, false
	}
	a := arrangement{width: width, panels: slices.DeleteFunc(slices.Clone(panels), func(p panel) bool { return len(p) == 0 })}
	sizes := make([][]scene.Point, len(a.panels))
	for i, shapes := range a.panels {
		for _, shape := range shapes {
			sizes[i] = append(sizes[i], shape.size)
		}
	}
	best, found := a, false
	for _, left := range slices.Compact([]float64{math.Floor(max(spare, 0) / 2), 0}) {
		a.bodyAt = scene.Pt(left, 0).Sub(bounds.Min)
		packer := room.Packer{Canvas: scene.Rect{Max: space}, Gap: panelGap, Tall: s.page.trimmed}
		for _, r := range body {
			packer.Solid = append(packer.Solid, r.Add(a.bodyAt))
		}
		var ok bool
		if a.spots, ok = packer.Pack(sizes); !ok {
			continue
		}
		a.used = bounds.Add(a.bodyAt)
		for _, spot := range a.spots {
			a.used = a.used.Union(spot.Rect)
		}
		if !found || s.page.trimmed && a.used.Height() < best.used.Height()-leading {
			best, found = a, true
		}
		if !s.page.trimmed {
			break
		}
	}
	return best, found
}

// filled returns the share of a natural page's height that is not padding, added
// to keep its sides within maxAspect. It is 1 for other pages.
func (s *sheet) filled(a arrangement) float64 {
	if !s.page.natural() {
		return 1
	}
	height := s.heading(a.width).size.Y + a.used.Height() + 2*naturalMargin
	return min(1, 1.15*height*maxAspect/(a.used.Width()+2*naturalMargin)) // gaps will open somewhat
}

// heading sets the title and the subtitle for a canvas, with the gap below them.
func (s *sheet) heading(width float64) block {
	var parts []block
	if !s.opts.NoTitle {
		title := s.titleBlock(width)
		title.items = []scene.Item{&scene.Group{Class: "title", Items: title.items}}
		parts = append(parts, title)
	}
	if s.subtitle != "" {
		font := scene.Font{Size: max(em, 0.58*s.titleSize(width))}
		parts = append(parts, s.lines(s.balanced(s.subtitle, font, width), font, s.theme.text, scene.Middle))
	}
	all := block{size: scene.Pt(s.leastHeading.X, 0)}
	for _, part := range parts {
		all.size.X = max(all.size.X, part.size.X)
	}
	for _, part := range parts {
		all.add(part, scene.Pt((all.size.X-part.size.X)/2, all.size.Y))
		all.size.Y += 0.2 * em
	}
	if len(parts) > 0 {
		all.size.Y = max(all.size.Y+max(0.6*em, width/80), s.leastHeading.Y)
	}
	return all
}

// titleSize grows with the canvas, since a large figure is first seen shrunk.
func (s *sheet) titleSize(width float64) float64 {
	return max(1.35*em, 0.55*em+min(width, 2*s.canvas(width).Y)/62)
}

// titleBlock keeps the title on one line if a somewhat smaller size allows that,
// and otherwise breaks it before its answer.
func (s *sheet) titleBlock(width float64) block {
	title := strings.Join(strings.Fields(s.title), " ")
	wanted := s.titleSize(width)
	smallest := max(1.2*em, 0.72*wanted)
	fitting := func(lines ...string) scene.Font {
		return scene.Font{Size: min(wanted, 0.99*em*width/s.widest(bold, lines...)), Bold: true}
	}
	if font := fitting(title); font.Size >= smallest {
		return s.lines([]string{title}, font, s.theme.title, scene.Middle)
	}
	if colon := strings.LastIndex(title, ": "); colon > 0 {
		lines := []string{title[:colon+1], title[colon+2:]}
		if font := fitting(lines...); font.Size >= 0.92*smallest {
			return s.lines(lines, font, s.theme.title, scene.Middle)
		}
	}
	font := scene.Font{Size: smallest, Bold: true}
	return s.lines(s.balanced(title, font, width), font, s.theme.title, scene.Middle)
}

// balanced wraps text into as few lines as the width allows, of even length.
func (s *sheet) balanced(text string, font scene.Font, width float64) []string {
	lines := s.fonts.Wrap(text, font, width)
	if len(lines) > 1 {
		even := s.fonts.Width(text, font)/float64(len(lines)) + 3*font.Size
		if shorter := s.fonts.Wrap(text, font, min(even, width)); len(shorter) == len(lines) {
			return shorter
		}
	}
	return lines
}

// scene puts the heading, a body and the arrangement's panels on the page.
// It copies the items, so they can be used again.
func (s *sheet) scene(a arrangement, body ...scene.Item) *scene.Scene {
	heading := s.heading(a.width)
	content := scene.Pt(max(heading.size.X, a.used.Width()), heading.size.Y+a.used.Height())
	size, scale := s.pageFor(content, a.width)
	spare := size.Y/scale - content.Y
	top := spare / 2
	if !s.page.natural() && heading.size.Y > 0 {
		top = min(top, s.page.margin/scale+spare/8) // a title stays near the top
	}
	middle := size.X / scale / 2
	origin := scene.Pt(middle-a.used.Center().X, top+heading.size.Y+min(max(0, spare/2-top)*0.8, 8*em)-a.used.Min.Y)

	page := &scene.Scene{Width: size.X, Height: size.Y, Title: s.title, Description: s.description, Background: s.theme.paper}
	put := func(items []scene.Item, at scene.Point) { page.Add(transformed(items, at.Mul(scale), scale)...) }
	put(heading.items, scene.Pt(middle-heading.size.X/2, top))
	put(body, origin.Add(a.bodyAt))
	for i, spot := range a.spots {
		put(a.panels[i][spot.Shape].items, origin.Add(spot.Rect.Min))
	}
	return page
}

// pageFor returns the size of the page for some content, and the content's scale.
func (s *sheet) pageFor(content scene.Point, canvasWidth float64) (size scene.Point, scale float64) {
	if s.page.natural() {
		size = content.Add(scene.Pt(2*naturalMargin, 2*naturalMargin))
		size = scene.Pt(math.Ceil(size.X), math.Ceil(size.Y))
		return scene.Pt(math.Ceil(max(size.X, size.Y/maxAspect)), math.Ceil(max(size.Y, size.X/maxAspect))), 1
	}
	size, scale = scene.Pt(s.page.Width, s.page.Height), (s.page.Width-2*s.page.margin)/canvasWidth
	if s.page.trimmed {
		size.Y = min(size.Y, content.Y*scale+2*s.page.margin)
	}
	return size, scale
}
