package room

import (
	"math"

	"rivercross/render/internal/scene"
)

// Stretch turns points so that their longest axis follows that of a rectangle,
// with the first point toward the top left, and stretches them to fill it.
func Stretch(points []scene.Point, into scene.Rect) []scene.Point {
	var mean scene.Point
	for _, p := range points {
		mean = mean.Add(p.Mul(1 / float64(len(points))))
	}
	var xx, xy, yy float64
	for _, p := range points {
		d := p.Sub(mean)
		xx, xy, yy = xx+d.X*d.X, xy+d.X*d.Y, yy+d.Y*d.Y
	}
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	if first := points[0].Sub(mean); first.X*cos+first.Y*sin > 0 {
		sin, cos = -sin, -cos
	}
	if into.Height() > into.Width() {
		sin, cos = -cos, sin
	}
	turned := make([]scene.Point, len(points))
	for i, p := range points {
		turned[i] = scene.Pt(p.X*cos+p.Y*sin, p.Y*cos-p.X*sin)
	}
	bounds := scene.Enclosing(turned...).Grow(1)
	for i, p := range turned {
		p = p.Sub(bounds.Min)
		turned[i] = into.Min.Add(scene.Pt(p.X/bounds.Width()*into.Width(), p.Y/bounds.Height()*into.Height()))
	}
	return turned
}

// A Spreader nudges boxes of one size, joined by straight lines, until they are
// apart and, if it can be done, no line passes through a box that is not its own.
type Spreader struct {
	Size   scene.Point
	Gap    scene.Point // between two boxes, across or else down
	Within scene.Rect  // where their centres may be
	Lines  [][2]int
}

const maxNudges = 240

// Spread moves the centres in place, and reports whether the boxes are apart.
func (s Spreader) Spread(centres []scene.Point) bool {
	for nudge := range maxNudges {
		parted, cleared := s.part(centres), nudge < maxNudges/2 && s.clear(centres)
		if !parted && !cleared {
			return true
		}
		for i, c := range centres {
			centres[i] = s.Within.Nearest(c)
		}
	}
	return false
}

// part pushes boxes that are too close apart, and reports whether any were.
func (s Spreader) part(centres []scene.Point) (moved bool) {
	room := s.Size.Add(s.Gap)
	for i := range centres {
		for j := range i {
			d := centres[i].Sub(centres[j])
			if shortfall := 1 - max(math.Abs(d.X)/room.X, math.Abs(d.Y)/room.Y); shortfall > 0 {
				way := scene.Pt(d.X/room.X, d.Y/room.Y+0.05).Unit().Mul(0.5*shortfall + 0.01)
				push := scene.Pt(way.X*room.X, way.Y*room.Y)
				centres[i], centres[j], moved = centres[i].Add(push), centres[j].Sub(push), true
			}
		}
	}
	return moved
}

// clear pushes boxes off the lines that pass through them, and reports whether any did.
func (s Spreader) clear(centres []scene.Point) (moved bool) {
	for _, line := range s.Lines {
		from, to := &centres[line[0]], &centres[line[1]]
		for i, c := range centres {
			if i == line[0] || i == line[1] || !Crosses(*from, *to, scene.Around(c, s.Size.X, s.Size.Y).Grow(s.Gap.Y/5)) {
				continue
			}
			along, off := to.Sub(*from).Unit(), c.Sub(*from)
			push := scene.Pt(-along.Y, along.X).Mul(math.Copysign(s.Gap.Y/6, along.X*off.Y-along.Y*off.X))
			centres[i], *from, *to, moved = c.Add(push), from.Sub(push.Mul(0.5)), to.Sub(push.Mul(0.5)), true
		}
	}
	return moved
}

// Exit returns where the line from a box's centre to a point outside it leaves the box.
func Exit(box scene.Rect, toward scene.Point) scene.Point {
	d := toward.Sub(box.Center())
	return box.Center().Add(d.Mul(1 / max(2*math.Abs(d.X)/box.Width(), 2*math.Abs(d.Y)/box.Height())))
}

// Outward returns the direction in which the side of a box nearest to a point faces.
func Outward(box scene.Rect, p scene.Point) scene.Point {
	d := p.Sub(box.Center())
	if math.Abs(d.X)-box.Width()/2 > math.Abs(d.Y)-box.Height()/2 {
		return scene.Pt(math.Copysign(1, d.X), 0)
	}
	return scene.Pt(0, math.Copysign(1, d.Y))
}

// Crossings counts the pairs of lines that cross if they run straight between the centres.
func (s Spreader) Crossings(centres []scene.Point) (count int) {
	parts := func(line, ends [2]int) bool {
		from, ahead := centres[line[0]], centres[line[1]].Sub(centres[line[0]])
		side := func(end int) float64 { return ahead.X*(centres[end].Y-from.Y) - ahead.Y*(centres[end].X-from.X) }
		return min(side(ends[0]), side(ends[1])) < -1 && max(side(ends[0]), side(ends[1])) > 1
	}
	for i, a := range s.Lines {
		for _, b := range s.Lines[:i] {
			if parts(a, b) && parts(b, a) {
				count++
			}
		}
	}
	return count
}
