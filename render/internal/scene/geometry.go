package scene

import "math"

// A Point is a position or a displacement.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Max returns the greater X and the greater Y: the least size that holds two others.
func (p Point) Max(q Point) Point { return Point{max(p.X, q.X), max(p.Y, q.Y)} }

// Len returns p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns p scaled to length 1, or p itself if it has no length.
func (p Point) Unit() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return p
}

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// A Rect is an upright rectangle from its top left corner to its bottom right.
type Rect struct{ Min, Max Point }

// XYWH returns the rectangle with the given top left corner and size.
func XYWH(x, y, width, height float64) Rect {
	return Rect{Point{x, y}, Point{x + width, y + height}}
}

// Around returns the rectangle with the given centre and size.
func Around(center Point, width, height float64) Rect {
	return XYWH(center.X-width/2, center.Y-height/2, width, height)
}

// Enclosing returns the smallest rectangle that holds some points, of which there must be one.
func Enclosing(points ...Point) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = r.including(p)
	}
	return r
}

// Width returns r's horizontal size.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height returns r's vertical size.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Center returns r's middle.
func (r Rect) Center() Point { return r.Min.Lerp(r.Max, 0.5) }

// Add returns r translated by p.
func (r Rect) Add(p Point) Rect { return Rect{r.Min.Add(p), r.Max.Add(p)} }

// Grow returns r with a margin on every side; a negative one shrinks it.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Point{margin, margin}), r.Max.Add(Point{margin, margin})}
}

// Union encloses r and s. The zero Rect counts as nothing.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r == Rect{}:
		return s
	case s == Rect{}:
		return r
	}
	return r.including(s.Min).including(s.Max)
}

func (r Rect) including(p Point) Rect {
	return Rect{Point{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, r.Max.Max(p)}
}

// Nearest returns the point of r that is nearest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Overlaps reports whether r and s share more than a border.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Contains reports whether s lies within r, borders included.
func (r Rect) Contains(s Rect) bool {
	return r.Min.X <= s.Min.X && s.Max.X <= r.Max.X && r.Min.Y <= s.Min.Y && s.Max.Y <= r.Max.Y
}
