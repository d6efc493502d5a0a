package figure

import (
	"math"
	"strconv"

	"rivercross/render/internal/scene"
)

const (
	tickLength = 0.3 * em
	tickGap    = 0.5 * em // from an axis to its numbers
)

// An axis is a range of values along one side of a plot.
type axis struct {
	title     string
	low, high float64
	grain     float64 // the least step between ticks; 0 for none
}

// A plot maps values to an area, with y growing upward.
type plot struct {
	bounds scene.Rect // with the axes' text
	area   scene.Rect
	x, y   axis
}

func (p plot) at(x, y float64) scene.Point {
	return scene.Pt(
		p.area.Min.X+p.area.Width()*(x-p.x.low)/(p.x.high-p.x.low),
		p.area.Max.Y-p.area.Height()*(y-p.y.low)/(p.y.high-p.y.low))
}

// plotIn fits a plot and its axes' text into bounds.
func (s *sheet) plotIn(bounds scene.Rect, x, y axis) plot {
	p := plot{bounds: bounds, area: bounds, x: x, y: y}
	if y.grain > 0 {
		p.area.Min.X += s.tickWidth(y) + tickGap
		p.area.Min.Y += s.paragraph(y.title, plain, s.theme.text, bounds.Width()).size.Y + 0.6*em
	}
	p.area.Max.X -= s.tickWidth(x) / 2
	p.area.Max.Y -= tickGap + leading + s.paragraph(x.title, plain, s.theme.text, bounds.Width()).size.Y
	return p
}

// plotAround returns a plot whose area has the given size, and that is wide
// enough for its titles to take few lines.
func (s *sheet) plotAround(size scene.Point, x, y axis) plot {
	width := size.X + s.tickWidth(y) + tickGap + s.tickWidth(x)/2
	p := s.plotIn(scene.XYWH(0, 0, max(width, min(16*em, s.widest(plain, x.title, y.title)+1)), 0), x, y)
	p.bounds.Max.Y = size.Y - p.area.Height()
	p.area.Max = p.area.Min.Add(size)
	return p
}

func (s *sheet) tickWidth(a axis) float64 {
	width := s.fonts.Width(tickLabel(math.Floor(a.high)), plain)
	if a.grain < 1 {
		width += 2 * em
	}
	return width
}

// axes writes a plot's numbers and titles.
func (s *sheet) axes(p plot) []scene.Item {
	var items []scene.Item
	for _, x := range p.x.ticks(p.area.Width() / (s.tickWidth(p.x) + 1.4*em)) {
		at := scene.Pt(p.at(x, 0).X, p.area.Max.Y+tickGap+leading/2)
		items = append(items, s.centered(tickLabel(x), plain, s.theme.note, at))
	}
	title := s.lines(s.fonts.Wrap(p.x.title, plain, p.bounds.Width()), plain, s.theme.text, scene.Middle)
	left := min(max(p.area.Center().X-title.size.X/2, p.bounds.Min.X), p.bounds.Max.X-title.size.X)
	items = append(items, transformed(title.items, scene.Pt(left, p.bounds.Max.Y-title.size.Y), 1)...)
	if p.y.grain == 0 {
		return items
	}
	for _, y := range p.y.ticks(p.area.Height() / (1.8 * em)) {
		at := scene.Pt(p.area.Min.X-tickGap, p.at(0, y).Y+plain.CapHeight()/2)
		items = append(items, s.text(tickLabel(y), s.theme.note, at, scene.End))
	}
	return append(items, transformed(s.paragraph(p.y.title, plain, s.theme.text, p.bounds.Width()).items, p.bounds.Min, 1)...)
}

// rulers draws a plot's axes as lines with ticks.
func (s *sheet) rulers(p plot) *scene.Path {
	path := scene.Line(s.theme.rule, scene.Pt(p.area.Min.X, p.area.Max.Y), p.area.Max)
	for _, x := range p.x.ticks(p.area.Width() / (s.tickWidth(p.x) + 1.4*em)) {
		at := p.at(x, p.y.low)
		path.MoveTo(at).LineTo(at.Add(scene.Pt(0, tickLength)))
	}
	if p.y.grain == 0 {
		return path
	}
	for _, y := range p.y.ticks(p.area.Height() / (1.8 * em)) {
		at := p.at(p.x.low, y)
		path.MoveTo(at).LineTo(at.Sub(scene.Pt(tickLength, 0)))
	}
	return path.MoveTo(p.area.Min).LineTo(p.at(p.x.low, p.y.low))
}

// ticks returns round values in the axis's range, at most about so many.
func (a axis) ticks(most float64) []float64 {
	step := a.grain
	for i := 0; (a.high-a.low)/step > min(max(most, 1), 14); i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	var values []float64
	for k := math.Ceil(max(a.low, 0) / step); k*step <= a.high; k++ {
		values = append(values, k*step)
	}
	return values
}

func tickLabel(value float64) string {
	return strconv.FormatFloat(math.Abs(math.Round(value*1e6))/1e6, 'f', -1, 64)
}

// stretch arranges a body that can take any size, and gives it as large a share
// of the page as the panels leave. The canvas is about as wide as wanted, and
// wider if the panels would crowd the body. The body's last call is the one that
// counts; it returns nil if it cannot be so small.
func (s *sheet) stretch(wanted float64, body func(space scene.Point) outline, panels ...panel) (arrangement, bool) {
	low, high := s.widths()
	width := max(low, min(wanted, high/1.15))
	if s.page.natural() {
		high = 3 * width
	}
	for ; ; width = min(high, width*1.15) {
		space := s.space(width)
		shrunk := func(share float64) (arrangement, bool) {
			if shape := body(scene.Pt(space.X, share*min(space.Y, 1.25*space.X))); shape != nil {
				return s.pack(width, shape, panels)
			}
			return arrangement{}, false
		}
		least := 0.66
		if width >= high {
			least = 0.3
		}
		for share := 1.0; share >= least; share -= 0.03 {
			if a, ok := shrunk(share); ok {
				return a, true
			}
		}
		if width >= high {
			return arrangement{}, false
		}
	}
}

// ramp returns the colour of a fraction from 0 to 1. It darkens steadily (lightens
// in the dark theme), so it reads the same in greys.
func (s *sheet) ramp(fraction float64) scene.Color {
	stops := []uint32{0xf3efa6, 0xa5d8a2, 0x4fb3b5, 0x2a7ab0, 0x26357f}
	switch s.opts.Theme {
	case "print":
		stops = []uint32{0xd4d4d4, 0x303030}
	case "dark":
		stops = []uint32{0x33448f, 0x2a7ab0, 0x4fb3b5, 0xa5d8a2, 0xf3efa6}
	}
	along := min(max(fraction, 0), 1) * float64(len(stops)-1)
	i := min(int(along), len(stops)-2)
	from, to := scene.RGB(stops[i]), scene.RGB(stops[i+1])
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + float64((float64(b)-float64(a))*(along-float64(i)))))
	}
	return scene.Color{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// rampKey explains the ramp.
func (s *sheet) rampKey(text string) key {
	const steps = 5
	k := key{text: text}
	for i := range steps {
		cell := scene.XYWH(markWidth*(float64(i)/steps-0.5), -em/2, markWidth/steps, em)
		k.mark = append(k.mark, &scene.Box{Rect: cell, Style: fill("ramp", s.ramp(float64(i)/(steps-1)))})
	}
	return k
}

// cross draws the mark of a refusal.
func cross(at scene.Point, reach float64, style scene.Style) *scene.Path {
	style.Name, style.Dash = "refusal mark", [2]float64{}
	a, b := scene.Pt(reach, reach), scene.Pt(reach, -reach)
	return scene.Line(style, at.Sub(a), at.Add(a)).MoveTo(at.Sub(b)).LineTo(at.Add(b))
}
