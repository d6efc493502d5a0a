package canvas

import (
	"math"
	"strconv"

	"rivercross/render/internal/scene"
)

const (
	tickLength = 0.3 * em
	tickGap    = 0.5 * em // from an axis to its numbers
)

// An Axis is a range of values along one side of a plot.
type Axis struct {
	Title     string
	Low, High float64
	Grain     float64 // the least step between ticks
}

// A Plot maps values to an area, with y growing upward.
type Plot struct {
	Bounds scene.Rect // with the axes' text
	Area   scene.Rect
	x, Y   Axis
}

// At returns the point for a pair of values.
func (p Plot) At(x, y float64) scene.Point {
	return scene.Pt(
		p.Area.Min.X+p.Area.Width()*(x-p.x.Low)/(p.x.High-p.x.Low),
		p.Area.Max.Y-p.Area.Height()*(y-p.Y.Low)/(p.Y.High-p.Y.Low))
}

// PlotIn fits a plot and its axes' text into bounds.
func (c *Canvas) PlotIn(bounds scene.Rect, x, y Axis) Plot {
	titleHeight := func(a Axis) float64 { return c.Paragraph(a.Title, Plain, c.Theme.Text, bounds.Width()).Size.Y }
	before := scene.Pt(c.tickWidth(y)+tickGap, titleHeight(y)+0.6*em)
	after := scene.Pt(c.tickWidth(x)/2, tickGap+Leading+titleHeight(x))
	return Plot{Bounds: bounds, Area: scene.Rect{Min: bounds.Min.Add(before), Max: bounds.Max.Sub(after)}, x: x, Y: y}
}

// PlotAround returns a plot whose area has the given size, and that is wide
// enough for its titles to take few lines.
func (c *Canvas) PlotAround(size scene.Point, x, y Axis) Plot {
	width := size.X + c.tickWidth(y) + tickGap + c.tickWidth(x)/2
	p := c.PlotIn(scene.XYWH(0, 0, max(width, min(16*em, c.Widest(Plain, x.Title, y.Title)+1)), 0), x, y)
	p.Bounds.Max.Y = size.Y - p.Area.Height()
	p.Area.Max = p.Area.Min.Add(size)
	return p
}

func (c *Canvas) tickWidth(a Axis) float64 {
	width := c.Fonts.Width(tickLabel(math.Floor(a.High)), Plain)
	if a.Grain < 1 {
		width += 2 * em
	}
	return width
}

// ticks returns as many round values along each axis as their numbers have room for.
func (c *Canvas) ticks(p Plot) (xs, ys []float64) {
	return p.x.ticks(p.Area.Width() / (c.tickWidth(p.x) + 1.4*em)), p.Y.ticks(p.Area.Height() / (1.8 * em))
}

// Axes writes a plot's numbers and titles.
func (c *Canvas) Axes(p Plot) []scene.Item {
	var b Block
	xs, ys := c.ticks(p)
	for _, x := range xs {
		at := scene.Pt(p.At(x, 0).X, p.Area.Max.Y+tickGap+Leading/2)
		b.Items = append(b.Items, c.Centered(tickLabel(x), Plain, c.Theme.Note, at))
	}
	title := c.Lines(c.Fonts.Wrap(p.x.Title, Plain, p.Bounds.Width()), Plain, c.Theme.Text, scene.Middle)
	left := min(max(p.Area.Center().X-title.Size.X/2, p.Bounds.Min.X), p.Bounds.Max.X-title.Size.X)
	b.Add(title, scene.Pt(left, p.Bounds.Max.Y-title.Size.Y))
	for _, y := range ys {
		at := scene.Pt(p.Area.Min.X-tickGap, p.At(0, y).Y+Plain.CapHeight()/2)
		b.Items = append(b.Items, c.Text(tickLabel(y), c.Theme.Note, at, scene.End))
	}
	b.Add(c.Paragraph(p.Y.Title, Plain, c.Theme.Text, p.Bounds.Width()), p.Bounds.Min)
	return b.Items
}

// Rulers draws a plot's axes as lines with ticks.
func (c *Canvas) Rulers(p Plot) *scene.Path {
	path := scene.Line(c.Theme.Rule, scene.Pt(p.Area.Min.X, p.Area.Max.Y), p.Area.Max)
	xs, ys := c.ticks(p)
	for _, x := range xs {
		at := p.At(x, p.Y.Low)
		path.MoveTo(at).LineTo(at.Add(scene.Pt(0, tickLength)))
	}
	for _, y := range ys {
		at := p.At(p.x.Low, y)
		path.MoveTo(at).LineTo(at.Sub(scene.Pt(tickLength, 0)))
	}
	return path.MoveTo(p.Area.Min).LineTo(p.At(p.x.Low, p.Y.Low))
}

// ticks returns round values in the axis's range, at most about so many.
func (a Axis) ticks(most float64) []float64 {
	const mostTicks = 14
	step := a.Grain
	for i := 0; (a.High-a.Low)/step > min(max(most, 1), mostTicks); i++ {
		step *= [...]float64{2, 2.5, 2}[i%3] // 1, 2, 5, 10
	}
	var values []float64
	for k := math.Ceil(max(a.Low, 0) / step); k*step <= a.High; k++ {
		values = append(values, k*step)
	}
	return values
}

func tickLabel(value float64) string {
	return strconv.FormatFloat(math.Abs(math.Round(value*1e6))/1e6, 'f', -1, 64)
}
