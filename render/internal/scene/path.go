package scene

import (
	"iter"
	"math"
)

// An Op is the kind of a Segment.
type Op uint8

// The kinds of segment.
const (
	MoveTo  Op = iota // starts a subpath at To
	LineTo            // a straight line to To
	CurveTo           // a cubic Bézier curve to To, pulled by C1 and C2
	Close             // a straight line back to the subpath's start
)

// A Segment is one step of a Path.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// A Path is made of lines and curves, and is filled by the nonzero rule.
// Its first segment is a MoveTo.
type Path struct {
	Segments []Segment
	Style    Style
}

// Line returns the open path through the points.
func Line(style Style, points ...Point) *Path {
	path := &Path{Style: style, Segments: make([]Segment, len(points))}
	for i, point := range points {
		path.Segments[i] = Segment{Op: LineTo, To: point}
	}
	if len(points) > 0 {
		path.Segments[0].Op = MoveTo
	}
	return path
}

// Polygon returns the closed path through the points.
func Polygon(style Style, points ...Point) *Path { return Line(style, points...).Close() }

// Spline returns the chain of cubic curves given as Graphviz gives it: the
// start, then two control points and an end for each curve.
func Spline(style Style, points ...Point) *Path {
	path := Line(style, points[:min(1, len(points))]...)
	for i := 1; i+2 < len(points); i += 3 {
		path.CurveTo(points[i], points[i+1], points[i+2])
	}
	return path
}

// MoveTo starts a subpath, and returns p.
func (p *Path) MoveTo(to Point) *Path { return p.add(Segment{Op: MoveTo, To: to}) }

// LineTo adds a straight line, and returns p.
func (p *Path) LineTo(to Point) *Path { return p.add(Segment{Op: LineTo, To: to}) }

// CurveTo adds a cubic curve, and returns p.
func (p *Path) CurveTo(c1, c2, to Point) *Path { return p.add(Segment{CurveTo, c1, c2, to}) }

// Close joins the subpath's end to its start, and returns p.
func (p *Path) Close() *Path { return p.add(Segment{Op: Close}) }

func (p *Path) add(s Segment) *Path {
	p.Segments = append(p.Segments, s)
	return p
}

// Transform replaces each of the path's points by its image under f.
func (p *Path) Transform(f func(Point) Point) {
	for i := range p.Segments {
		s := &p.Segments[i]
		if s.Op == CurveTo {
			s.C1, s.C2 = f(s.C1), f(s.C2)
		}
		if s.Op != Close {
			s.To = f(s.To)
		}
	}
}

// Move translates the path.
func (p *Path) Move(by Point) { p.Transform(by.Add) }

// Bounds encloses the path itself, not its control points.
func (p *Path) Bounds() Rect {
	if len(p.Segments) == 0 {
		return Rect{}
	}
	bounds := Rect{p.Segments[0].To, p.Segments[0].To}
	for line := range p.Polylines(0.02) {
		for _, point := range line {
			bounds = bounds.including(point)
		}
	}
	return bounds
}

// Polylines yields each subpath as straight pieces that stray from it by at
// most tolerance. A closed one ends on its first point. The slice is reused.
func (p *Path) Polylines(tolerance float64) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		line := make([]Point, 0, len(p.Segments))
		for _, s := range p.Segments {
			switch s.Op {
			case MoveTo:
				if len(line) > 1 && !yield(line) {
					return
				}
				line = append(line[:0], s.To)
			case LineTo:
				line = append(line, s.To)
			case CurveTo:
				line = appendCurve(line, s, tolerance)
			case Close:
				line = append(line, line[0])
			}
		}
		if len(line) > 1 {
			yield(line)
		}
	}
}

// appendCurve splits a curve evenly, into as many pieces as Wang's formula asks.
func appendCurve(line []Point, s Segment, tolerance float64) []Point {
	from := line[len(line)-1]
	bend := max(from.Add(s.C2).Sub(s.C1.Mul(2)).Len(), s.C1.Add(s.To).Sub(s.C2.Mul(2)).Len())
	pieces := math.Ceil(math.Sqrt(0.75 * bend / tolerance))
	for i := 1.0; i < pieces; i++ {
		t := i / pieces
		a, b, c := from.Lerp(s.C1, t), s.C1.Lerp(s.C2, t), s.C2.Lerp(s.To, t)
		line = append(line, a.Lerp(b, t).Lerp(b.Lerp(c, t), t))
	}
	return append(line, s.To)
}
