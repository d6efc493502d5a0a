package canvas

import (
	"slices"

	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// bendRadius is the most by which a route's corners are rounded.
const bendRadius = 1.1 * em

// Arrow draws a route with rounded corners. If the style has an arrowhead, its
// tip is the route's last point and the line stops under it.
func Arrow(route []scene.Point, style theme.CrossingStyle) []scene.Item {
	if !style.Head.Filled() {
		return []scene.Item{Smooth(route, style.Line)}
	}
	length := HeadLength(style)
	shaft, tip := Shorten(route, 0.8*length), route[len(route)-1]
	back := shaft[len(shaft)-1].Sub(tip).Unit()
	base, wing := tip.Add(back.Mul(length)), scene.Pt(-back.Y, back.X).Mul(HeadWing(style))
	return []scene.Item{Smooth(shaft, style.Line), scene.Polygon(style.Head, tip, base.Add(wing), base.Sub(wing))}
}

// HeadLength is how far an arrowhead reaches along its line.
func HeadLength(style theme.CrossingStyle) float64 {
	return 4.2*(1-style.HeadShrink) + 1.5*style.Line.Width
}

// HeadWing is how far an arrowhead stands out on each side of its line.
func HeadWing(style theme.CrossingStyle) float64 { return 0.38 * HeadLength(style) }

// Shorten returns the route without the given length at its end.
func Shorten(route []scene.Point, by float64) []scene.Point {
	for last := len(route) - 1; last > 0; last-- {
		step := route[last-1].Sub(route[last])
		if step.Len() > by || last == 1 {
			return append(slices.Clone(route[:last]), route[last].Add(step.Unit().Mul(min(by, 0.9*step.Len()))))
		}
		by -= step.Len()
	}
	return route
}

// Smooth returns the path through the points, with its corners rounded.
func Smooth(points []scene.Point, style scene.Style) *scene.Path {
	path := scene.Line(style, points[0])
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		in, out := points[i-1].Sub(corner), points[i+1].Sub(corner)
		radius := min(bendRadius, in.Len()/2, out.Len()/2)
		from, to := corner.Add(in.Unit().Mul(radius)), corner.Add(out.Unit().Mul(radius))
		path.LineTo(from).CurveTo(from.Lerp(corner, 0.6), to.Lerp(corner, 0.6), to)
	}
	return path.LineTo(points[len(points)-1])
}
