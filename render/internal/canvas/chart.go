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
	Grain     float64 // the least step between ticks; 0 for none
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
	p := Plot{Bounds: bounds, Area: bounds, x: x, Y: y}
	if y.Grain > 0 {
		p.Area.Min.X += c.tickWidth(y) + tickGap
		p.Area.Min.Y += c.Paragraph(y.Title, Plain, c.Theme.Text, bounds.Width()).Size.Y + 0.6*em
	}
	p.Area.Max.X -= c.tickWidth(x) / 2
	p.Area.Max.Y -= tickGap + Leading + c.Paragraph(x.Title, Plain, c.Theme.Text, bounds.Width()).Size.Y
	return p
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

// Axes writes a plot's numbers and titles.
func (c *Canvas) Axes(p Plot) []scene.Item {
	var items []scene.Item
	for _, x := range p.x.ticks(p.Area.Width() / (c.tickWidth(p.x) + 1.4*em)) {
		at := scene.Pt(p.At(x, 0).X, p.Area.Max.Y+tickGap+Leading/2)
		items = append(items, c.Centered(tickLabel(x), Plain, c.Theme.Note, at))
	}
	title := c.Lines(c.Fonts.Wrap(p.x.Title, Plain, p.Bounds.Width()), Plain, c.Theme.Text, scene.Middle)
	left := min(max(p.Area.Center().X-title.Size.X/2, p.Bounds.Min.X), p.Bounds.Max.X-title.Size.X)
	items = append(items, Transformed(title.Items, scene.Pt(left, p.Bounds.Max.Y-title.Size.Y), 1)...)
	if p.Y.Grain == 0 {
		return items
	}
	for _, y := range p.Y.ticks(p.Area.Height() / (1.8 * em)) {
		at := scene.Pt(p.Area.Min.X-tickGap, p.At(0, y).Y+Plain.CapHeight()/2)
		items = append(items, c.Text(tickLabel(y), c.Theme.Note, at, scene.End))
	}
	return append(items, Transformed(c.Paragraph(p.Y.Title, Plain, c.Theme.Text, p.Bounds.Width()).Items, p.Bounds.Min, 1)...)
}

// Rulers draws a plot's axes as lines with ticks.
func (c *Canvas) Rulers(p Plot) *scene.Path {
	path := scene.Line(c.Theme.Rule, scene.Pt(p.Area.Min.X, p.Area.Max.Y), p.Area.Max)
	for _, x := range p.x.ticks(p.Area.Width() / (c.tickWidth(p.x) + 1.4*em)) {
		at := p.At(x, p.Y.Low)
		path.MoveTo(at).LineTo(at.Add(scene.Pt(0, tickLength)))
	}
	if p.Y.Grain == 0 {
		return path
	}
	for _, y := range p.Y.ticks(p.Area.Height() / (1.8 * em)) {
		at := p.At(p.x.Low, y)
		path.MoveTo(at).LineTo(at.Sub(scene.Pt(tickLength, 0)))
	}
	return path.MoveTo(p.Area.Min).LineTo(p.At(p.x.Low, p.Y.Low))
}

// ticks returns round values in the axis's range, at most about so many.
func (a Axis) ticks(most float64) []float64 {
	step := a.Grain
	for i := 0; (a.High-a.Low)/step > min(max(most, 1), 14); i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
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
