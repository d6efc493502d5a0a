package room

import (
	"math"

	"rivercross/render/internal/scene"
)

// A Crowd is the lines and rectangles among which labels must find room.
type Crowd struct {
	lines []line
	rects []scene.Rect
}

type line struct {
	from, to scene.Point
	clear    float64 // to be kept free on either side
	owner    int
	bounds   scene.Rect // of the line and that room
}

// Scenery owns lines that labels avoid, but cannot be taken to belong to.
const Scenery = -2

// AddRect takes a rectangle.
func (c *Crowd) AddRect(r scene.Rect) { c.rects = append(c.rects, r) }

// AddLine takes a polyline of some width. The owner is any number that names it.
func (c *Crowd) AddLine(owner int, points []scene.Point, width float64) {
	for i, to := range points[1:] {
		from := points[i]
		bounds := scene.Around(from.Lerp(to, 0.5), math.Abs(to.X-from.X)+width, math.Abs(to.Y-from.Y)+width)
		c.lines = append(c.lines, line{from, to, width / 2, owner, bounds})
	}
}

// Free reports whether r touches nothing, and stays the given distance from
// lines of other owners, which it might be thought to label.
func (c *Crowd) Free(r scene.Rect, owner int, distance float64) bool {
	for _, taken := range c.rects {
		if taken.Overlaps(r) {
			return false
		}
	}
	for _, l := range c.lines {
		margin := l.clear
		if l.owner != owner {
			margin += distance
		}
		if Crosses(l.from, l.to, r.Grow(margin)) {
			return false
		}
	}
	return true
}

// Beside finds room for a label of some size beside its owner's route, the given distance
// from it, and takes that room. It prefers the middle of the route's longest stretch and
// the side that is clear of other lines.
func (c *Crowd) Beside(owner int, route []scene.Point, size scene.Point, distance float64) (scene.Rect, bool) {
	return c.beside(owner, route, size, distance, plainly, barely)
}

// ClearlyBeside is Beside for a line that looks like the others, whose label must keep farther from them.
func (c *Crowd) ClearlyBeside(owner int, route []scene.Point, size scene.Point, distance float64) (scene.Rect, bool) {
	return c.beside(owner, route, size, distance, plainly, clearly)
}

// A standard says how surely a label must belong to its line.
type standard struct {
	nearer float64 // its centre is so many times nearer that line than any other
	clear  float64 // it keeps so many times its own distance from other lines
	bundle float64 // a line behind its own is no rival if it is so many times as far
}

var (
	plainly = standard{nearer: 2.2, clear: 1.3, bundle: 2}
	clearly = standard{nearer: 1.55, clear: 0.7, bundle: 1.9}
	barely  = standard{nearer: 1.4, clear: 0.5, bundle: 1}
)

// wordGap parts two labels in a line, in points, so that they are not read as one.
const wordGap = 4.5

// beside tries each standard in turn.
func (c *Crowd) beside(owner int, route []scene.Point, size scene.Point, distance float64, standards ...standard) (scene.Rect, bool) {
	if len(standards) == 0 {
		return scene.Rect{}, false
	}
	sure := standards[0]
	alongs := []float64{0.5, 0.42, 0.58, 0.33, 0.67, 0.24, 0.76, 0.15, 0.85}
	for _, i := range longestFirst(route) {
		near := c.around(route[i], route[i+1], scene.Pt(1, 1).Mul(max(size.X, size.Y)*1.25+7*distance))
		tiers := []float64{5, 2.5, 1.3, sure.clear}
		if route[i].X == route[i+1].X {
			tiers[0] = tiers[2] // so that the labels down a column keep to one side
		}
		for tier, clear := range tiers {
			for _, along := range alongs[:min(len(alongs), 1+2*tier*tier)] {
				for _, side := range []float64{1, -1} {
					r := aside(route[i], route[i+1], along, side, size, distance)
					if near.Free(r, owner, clear*distance) && near.belongs(r.Center(), owner, route[i], route[i+1], sure) {
						c.AddRect(r.Grow(distance / 2))
						c.AddRect(scene.Around(r.Center(), size.X+2*wordGap, size.Y))
						return r, true
					}
				}
			}
		}
	}
	return c.beside(owner, route, size, distance, standards[1:]...)
}

// belongs reports whether a label's centre is surely nearer its own segment than any other owner's line.
func (c *Crowd) belongs(centre scene.Point, owner int, from, to scene.Point, sure standard) bool {
	own := toward(centre, from, to)
	for _, l := range c.lines {
		if l.owner == owner || l.owner == Scenery {
			continue
		}
		other := toward(centre, l.from, l.to)
		behind := other.X*own.X+other.Y*own.Y > 0.9*own.Len()*own.Len() && other.Len() > sure.bundle*own.Len()
		if !behind && other.Len() < sure.nearer*own.Len() {
			return false
		}
	}
	return true
}

// toward returns the shortest step from p to the segment from a to b.
func toward(p, a, b scene.Point) scene.Point {
	d, m := b.Sub(a), p.Sub(a)
	return a.Lerp(b, clamp((d.X*m.X+d.Y*m.Y)/max(d.X*d.X+d.Y*d.Y, 1e-9), 0, 1)).Sub(p)
}

// around returns the part of the crowd that is within reach of a segment.
func (c *Crowd) around(from, to, reach scene.Point) *Crowd {
	window := scene.Around(from.Lerp(to, 0.5), math.Abs(to.X-from.X)+2*reach.X, math.Abs(to.Y-from.Y)+2*reach.Y)
	near := &Crowd{}
	for _, r := range c.rects {
		if r.Overlaps(window) {
			near.rects = append(near.rects, r)
		}
	}
	for i := range c.lines {
		if l := &c.lines[i]; l.bounds.Overlaps(window) && Crosses(l.from, l.to, window.Grow(l.clear)) {
			near.lines = append(near.lines, *l)
		}
	}
	return near
}

// longestFirst returns the route's longest stretch and then the others, by index.
func longestFirst(route []scene.Point) []int {
	order := make([]int, len(route)-1)
	length := func(i int) float64 { return route[i+1].Sub(route[i]).Len() }
	for i := range order {
		if order[i] = i; length(i) > length(order[0]) {
			order[0], order[i] = i, order[0]
		}
	}
	return order
}

// aside returns the rectangle that stands off a point of a segment. Side 1 is
// above the segment, or to the right of one that is upright.
func aside(from, to scene.Point, along, side float64, size scene.Point, distance float64) scene.Rect {
	direction := to.Sub(from).Unit()
	normal := scene.Pt(direction.Y, -direction.X)
	if normal.Y > 1e-6 || normal.Y > -1e-6 && normal.X < 0 {
		normal = normal.Mul(-1)
	}
	reach := (size.X/2+1.3*distance)*math.Abs(normal.X) + (size.Y/2+distance)*math.Abs(normal.Y)
	return scene.Around(from.Lerp(to, along).Add(normal.Mul(side*reach)), size.X, size.Y)
}

// Crosses reports whether any of the segment from a to b lies inside r.
func Crosses(a, b scene.Point, r scene.Rect) bool {
	if max(a.X, b.X) <= r.Min.X || min(a.X, b.X) >= r.Max.X || max(a.Y, b.Y) <= r.Min.Y || min(a.Y, b.Y) >= r.Max.Y {
		return false
	}
	// The bounds overlap, so it crosses unless r lies to one side of its line.
	d, m := b.Sub(a), r.Center().Sub(a)
	return math.Abs(d.X*m.Y-d.Y*m.X) <= (math.Abs(d.X)*r.Height()+math.Abs(d.Y)*r.Width())/2
}

// Near takes the free room of some size that is nearest to a box, at least a
// step away from it, and returns it with its distance.
func (c *Crowd) Near(box scene.Rect, size scene.Point, step float64) (scene.Rect, float64) {
	directions := []scene.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}
	for _, along := range []float64{0.4, 0.7, 1} {
		for _, corner := range []scene.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			directions = append(directions, scene.Pt(corner.X*along, corner.Y), scene.Pt(corner.X, corner.Y*along))
		}
	}
	for distance := step; ; distance *= 1.5 {
		reach := scene.Pt((box.Width()+size.X)/2+distance, (box.Height()+size.Y)/2+distance)
		for _, d := range directions {
			if r := scene.Around(box.Center().Add(scene.Pt(d.X*reach.X, d.Y*reach.Y)), size.X, size.Y); c.Free(r, -1, step/2) {
				c.AddRect(r.Grow(step / 2))
				return r, distance
			}
		}
	}
}
