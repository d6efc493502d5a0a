package figure

import (
	"slices"

	"rivercross/render/internal/scene"
)

// bendRadius is the most by which a route's corners are rounded.
const bendRadius = 1.1 * em

// arrow draws a route with rounded corners. If the style has an arrowhead, its
// tip is the route's last point and the line stops under it.
func arrow(route []scene.Point, style crossingStyle) []scene.Item {
	if !style.head.Filled() {
		return []scene.Item{smooth(route, style.line)}
	}
	length := headLength(style)
	shaft, tip := shorten(route, 0.8*length), route[len(route)-1]
	back := shaft[len(shaft)-1].Sub(tip).Unit()
	base, wing := tip.Add(back.Mul(length)), scene.Pt(-back.Y, back.X).Mul(headWing(style))
	return []scene.Item{smooth(shaft, style.line), scene.Polygon(style.head, tip, base.Add(wing), base.Sub(wing))}
}

func headLength(style crossingStyle) float64 { return 4.2 + 1.5*style.line.Width }

// headWing is how far an arrowhead stands out on each side of its line.
func headWing(style crossingStyle) float64 { return 0.38 * headLength(style) }

// shorten returns the route without the given length at its end.
func shorten(route []scene.Point, by float64) []scene.Point {
	for last := len(route) - 1; last > 0; last-- {
		step := route[last-1].Sub(route[last])
		if step.Len() > by || last == 1 {
			return append(slices.Clone(route[:last]), route[last].Add(step.Unit().Mul(min(by, 0.9*step.Len()))))
		}
		by -= step.Len()
	}
	return route
}

// smooth returns the path through the points, with its corners rounded.
func smooth(points []scene.Point, style scene.Style) *scene.Path {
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
