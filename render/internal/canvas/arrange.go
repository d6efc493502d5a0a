package canvas

import (
	"cmp"
	"math"
	"slices"

	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
)

// PanelGap parts a panel from all else.
const PanelGap = 1.2 * em

const (
	naturalMargin = 1.2 * em
	maxAspect     = 2.5 // of a natural page's longer side to its shorter
	// A natural page is fitted like a slide, on a canvas of any width in this range.
	minNaturalWidth = 68 * em
	maxNaturalWidth = 20_000 * em
	naturalHeight   = 0.6 // of the width
)

// Outline is the space that the body of a figure takes, as rectangles in the
// body's own coordinates. Panels may go in the holes between them.
type Outline []scene.Rect

// Bounds encloses the rectangles.
func (o Outline) Bounds() scene.Rect {
	var all scene.Rect
	for _, r := range o {
		all = all.Union(r)
	}
	return all
}

// An Arrangement says where the heading, the body and the panels go on a page.
// It holds no body, so several pages can share it.
type Arrangement struct {
	Width  float64     // of the canvas; the page's scale follows from it
	Used   scene.Rect  // by the body and the panels, on the canvas
	BodyAt scene.Point // takes the body's coordinates to the canvas
	Spots  []room.Spot // for each panel
	Panels []Panel
}

// Widths returns the range of canvas widths, from the largest text to the floor.
func (c *Canvas) Widths() (narrowest, widest float64) {
	if c.Page.Natural() {
		return minNaturalWidth, maxNaturalWidth
	}
	inner := c.Page.Width - 2*c.Page.margin
	return inner * em / c.Page.ceiling, inner * em / c.Page.Floor
}

// Inner returns the size inside the page's margins, at a given width.
func (c *Canvas) Inner(width float64) scene.Point {
	if c.Page.Natural() {
		return scene.Pt(width, width*naturalHeight)
	}
	return scene.Pt(width, width*(c.Page.Height-2*c.Page.margin)/(c.Page.Width-2*c.Page.margin))
}

// Space returns the size that a canvas of the given width has under its heading.
func (c *Canvas) Space(width float64) scene.Point {
	return c.Inner(width).Sub(scene.Pt(0, c.Heading(width).Size.Y))
}

// Arrange fits a body and its panels to the page with the largest text that it
// can. It reports false if they do not fit with text at the floor.
func (c *Canvas) Arrange(body Outline, panels ...Panel) (Arrangement, bool) {
	low, high := c.Widths()
	return c.ArrangeWithin(low, high, func(scene.Point) Outline { return body }, panels)
}

// ArrangeWithin finds the narrowest canvas, from low to high, that will do. The body
// may adapt to the space that it is offered; its last call is the one that counts.
func (c *Canvas) ArrangeWithin(low, high float64, body func(space scene.Point) Outline, panels []Panel) (Arrangement, bool) {
	fits := func(width float64) bool {
		_, ok := c.Pack(width, body(c.Space(width)), panels)
		return ok
	}
	const stride, precision = 1.25, 1.015
	if !fits(high) {
		return Arrangement{}, false
	}
	width := min(low, high)
	for width < high && !fits(width) {
		low, width = width, min(high, width*stride)
	}
	for width > low*precision {
		if middle := math.Sqrt(low * width); fits(middle) {
			width = middle
		} else {
			low = middle
		}
	}
	return c.Pack(width, body(c.Space(width)), panels)
}

// Pack places the body and the panels on a canvas of the given width. The body
// is centred, unless it is small or the panels need it to move aside.
func (c *Canvas) Pack(width float64, body Outline, panels []Panel) (Arrangement, bool) {
	space, bounds := c.Space(width), body.Bounds()
	spare := space.X - bounds.Width()
	if spare < -1e-6 || bounds.Height() > space.Y+1e-6 {
		return Arrangement{}, false
	}
	a := Arrangement{Width: width, Panels: slices.DeleteFunc(slices.Clone(panels), func(p Panel) bool { return len(p) == 0 })}
	best, found, middle := a, false, math.Floor(max(spare, 0)/2)
	if 2*bounds.Width() < space.X && 2*bounds.Height() < space.Y {
		middle = 0
	}
	for _, left := range slices.Compact([]float64{middle, 0}) {
		a.BodyAt = scene.Pt(left, 0).Sub(bounds.Min)
		before := func(spot room.Spot) bool { return spot.Rect.Center().X <= left } // reading starts with the body
		if !c.place(&a, body, space) || slices.ContainsFunc(a.Spots, before) {
			continue
		}
		if !found || c.Page.Trimmed && a.Used.Height() < best.Used.Height()-Leading {
			best, found = a, true
		}
		if !c.Page.Trimmed {
			break
		}
	}
	return best, found
}

// place gives the panels their spots around the body, and reports whether all fit in the space.
func (c *Canvas) place(a *Arrangement, body Outline, space scene.Point) (fit bool) {
	packer := room.Packer{Canvas: scene.Rect{Max: space}, Gap: PanelGap, Tall: c.Page.Trimmed}
	for _, r := range body {
		packer.Solid = append(packer.Solid, r.Add(a.BodyAt))
	}
	sizes := make([][]scene.Point, len(a.Panels))
	for i, shapes := range a.Panels {
		for _, shape := range shapes {
			sizes[i] = append(sizes[i], shape.Size.Mul(c.panelScale(&shape, a.Width)))
		}
	}
	a.Spots, fit = packer.Pack(sizes)
	a.Used = body.Bounds().Add(a.BodyAt)
	for _, spot := range a.Spots {
		a.Used = a.Used.Union(spot.Rect)
	}
	return fit
}

// panelScale returns the scale of a panel's shape on a canvas: what keeps a legend
// within its share of the page, as far as the floor allows.
func (c *Canvas) panelScale(shape *Block, width float64) float64 {
	if !shape.shrinks || c.Page.Natural() {
		return 1
	}
	_, widest := c.Widths()
	inner := c.Inner(width)
	return min(1, max(width/widest, math.Sqrt(legendShare*inner.X*inner.Y/shape.area())))
}

// Filled returns the share of a page that is not padding. A natural page is
// padded to keep its sides within maxAspect. Both allow for gaps that will yet open.
func (c *Canvas) Filled(a Arrangement) float64 {
	const opening, widerOpening = 1.15, 1.5
	if c.Page.Trimmed {
		return 1
	} else if !c.Page.Natural() {
		space := c.Space(a.Width)
		return min(1, widerOpening*a.Used.Height()/space.Y, opening*a.Used.Width()/space.X)
	}
	height := c.Heading(a.Width).Size.Y + a.Used.Height() + 2*naturalMargin
	return min(1, opening*height*maxAspect/(a.Used.Width()+2*naturalMargin))
}

// Scene puts the heading, a body and the arrangement's panels on the page.
// It copies the items, so they can be used again.
func (c *Canvas) Scene(a Arrangement, body ...scene.Item) *scene.Scene {
	heading := c.Heading(a.Width)
	content := scene.Pt(max(heading.Size.X, a.Used.Width()), heading.Size.Y+a.Used.Height())
	size, scale := c.pageFor(content, a.Width)
	spare := size.Y/scale - content.Y
	top := spare / 2
	if !c.Page.Natural() && heading.Size.Y > 0 {
		top = min(top, c.Page.margin/scale+spare/8) // a title stays near the top
	}
	middle, drop := size.X/scale/2, min(max(0, spare/2-top)*0.8, 8*em) // and the rest nearer the middle
	origin := scene.Pt(middle-a.Used.Center().X, top+heading.Size.Y+drop-a.Used.Min.Y)

	page := &scene.Scene{Width: size.X, Height: size.Y, Title: c.Title, Description: c.Description, Background: c.Theme.Paper, Serif: c.Fonts.Serif()}
	put := func(items []scene.Item, at scene.Point) { page.Add(Transformed(items, at.Mul(scale), scale)...) }
	put(heading.Items, scene.Pt(middle-heading.Size.X/2, top))
	put(body, origin.Add(a.BodyAt))
	for i, spot := range a.Spots {
		shape := &a.Panels[i][spot.Shape]
		put(shape.Scaled(c.panelScale(shape, a.Width)).Items, origin.Add(spot.Rect.Min))
	}
	return page
}

// pageFor returns the size of the page for some content, and the content's scale.
func (c *Canvas) pageFor(content scene.Point, canvasWidth float64) (size scene.Point, scale float64) {
	if c.Page.Natural() {
		scale = 1 / cmp.Or(c.Shrinkage, 1)
		size = content.Add(scene.Pt(2*naturalMargin, 2*naturalMargin)).Mul(scale)
		size = scene.Pt(math.Ceil(size.X), math.Ceil(size.Y))
		return scene.Pt(math.Ceil(max(size.X, size.Y/maxAspect)), math.Ceil(max(size.Y, size.X/maxAspect))), scale
	}
	size, scale = scene.Pt(c.Page.Width, c.Page.Height), (c.Page.Width-2*c.Page.margin)/canvasWidth
	if c.Page.Trimmed {
		size.Y = min(size.Y, content.Y*scale+2*c.Page.margin)
	}
	return size, scale
}

// ArrangeElastic arranges a body that can take any size, and gives it as large a share
// of the page as the panels leave. The canvas is about as wide as wanted, and
// wider if the panels would crowd the body. The body's last call is the one that
// counts; it returns nil if it cannot be so small.
func (c *Canvas) ArrangeElastic(wanted float64, body func(space scene.Point) Outline, panels ...Panel) (Arrangement, bool) {
	const (
		widening, tallest     = 1.15, 1.25
		fairShare, lastResort = 0.66, 0.3 // of the height
	)
	low, high := c.Widths()
	width := max(low, min(wanted, high/widening))
	if c.Page.Natural() {
		high = 3 * width
	}
	for least := fairShare; least > lastResort; width = min(high, width*widening) {
		if width >= high {
			least = lastResort
		}
		space := c.Space(width)
		for share := 1.0; share >= least; share -= 0.03 {
			if shape := body(scene.Pt(space.X, share*min(space.Y, tallest*space.X))); shape != nil {
				if a, ok := c.Pack(width, shape, panels); ok {
					return a, true
				}
			}
		}
	}
	return Arrangement{}, false
}
