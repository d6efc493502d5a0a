package raster

import (
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// stroke adds the shape that lies within radius of a line, with flat ends and
// round joins. It walks along one side of the line and back along the other.
func (b *Band) stroke(line []scene.Point, radius float64) {
	if len(line) < 2 {
		return
	}
	last := len(line) - 1
	start, end := b.side(line, radius)
	slices.Reverse(line)
	backStart, backEnd := b.side(line, radius)
	if last > 1 && coincide(line[0], line[last]) {
		b.join(line[0], end, start, radius)
		b.join(line[0], backEnd, backStart, radius)
		return
	}
	b.edge(end, backStart)
	b.edge(backEnd, start)
}

// side adds the left border of a stroke, and returns its two ends.
func (b *Band) side(line []scene.Point, radius float64) (start, end scene.Point) {
	for i, to := range line[1:] {
		along := to.Sub(line[i]).Unit().Mul(radius)
		offset := scene.Pt(along.Y, -along.X)
		from := line[i].Add(offset)
		if i == 0 {
			start = from
		} else {
			b.join(line[i], end, from, radius)
		}
		end = to.Add(offset)
		b.edge(from, end)
	}
	return start, end
}

// join links two borders that meet at a corner: by an arc on the outside of the
// turn, and on the inside by a line, which the stroke itself covers.
func (b *Band) join(corner, from, to scene.Point, radius float64) {
	u, v := from.Sub(corner), to.Sub(corner)
	middle := u.Lerp(v, 0.5)
	if outside := u.X*v.Y-u.Y*v.X >= 0; !outside || radius-middle.Len() < flatness {
		b.edge(from, to)
		return
	}
	chord := v.Sub(u).Unit()
	apex := corner.Add(scene.Pt(chord.Y, -chord.X).Mul(radius))
	b.join(corner, from, apex, radius)
	b.join(corner, apex, to, radius)
}

// strokeDashed strokes every other piece of a line; pattern has their lengths.
func (b *Band) strokeDashed(line []scene.Point, radius float64, pattern [2]float64) {
	if math.Max(pattern[0], pattern[1]) < flatness {
		b.stroke(line, radius)
		return
	}
	phase, left := 0, pattern[0]
	b.dash = append(b.dash[:0], line[0])
	finish := func() {
		if phase == 0 {
			b.stroke(slices.CompactFunc(b.dash, coincide), radius)
		}
	}
	for i, to := range line[1:] {
		length := to.Sub(line[i]).Len()
		for ; left < length; left += pattern[phase] {
			cut := line[i].Lerp(to, left/length)
			b.dash = append(b.dash, cut)
			finish()
			b.dash, phase = append(b.dash[:0], cut), 1-phase
		}
		left -= length
		b.dash = append(b.dash, to)
	}
	finish()
}
