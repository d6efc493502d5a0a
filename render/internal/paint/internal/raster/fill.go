package raster

import (
	"math"

	"rivercross/render/internal/scene"
)

func (b *Band) polygon(points []scene.Point) {
	from := points[len(points)-1]
	for _, to := range points {
		b.edge(from, to)
		from = to
	}
}

// edge adds one side of the current shape.
func (b *Band) edge(from, to scene.Point) {
	sign := 1.0
	if from.Y > to.Y {
		from, to, sign = to, from, -1
	}
	y, end := max(from.Y, 0), min(to.Y, float64(b.bounds.Dy()))
	slope := (to.X - from.X) / (to.Y - from.Y)
	if !(y < end) || math.IsNaN(slope) || math.IsInf(slope, 0) {
		return
	}
	width := b.bounds.Dx()
	x := from.X + (y-from.Y)*slope
	row := int(y)
	b.top = min(b.top, row)
	for ; y < end; row++ {
		rise := end - y
		if full := float64(row+1) - y; full < rise {
			rise = full
		}
		next := x + rise*slope
		left, right := clamp(x, float64(width)), clamp(next, float64(width))
		if left > right {
			left, right = right, left
		}
		spread(b.area[row*(width+2):], left, right, sign*rise)
		used := &b.spans[row]
		used.from, used.to = min(used.from, int(left)), max(used.to, int(right)+2)
		x, y = next, float64(row+1)
	}
	b.bottom = max(b.bottom, row)
}

// clamp is min(max(x, 0), limit) without the builtins' care for signed zeros,
// which is slow in the innermost loop.
func clamp(x, limit float64) float64 {
	switch {
	case x > limit:
		return limit
	case x > 0:
		return x
	}
	return 0
}

// spread records a piece of an edge that rises by so much between left and
// right: each pixel gets the area to the right of the piece, and its neighbour the rest.
func spread(area []float32, left, right, rise float64) {
	first, last := int(left), int(right)
	if first == last {
		beyond := rise * ((left+right)/2 - float64(first))
		area[first] += float32(rise - beyond)
		area[first+1] += float32(beyond)
		return
	}
	slope := rise / (right - left)
	head, tail := float64(first+1)-left, right-float64(last)
	area[first] += float32(slope * head * head / 2)
	carried := float32(slope * head * (1 - head/2))
	half := float32(slope / 2)
	for x := first + 1; x < last; x++ {
		area[x] += carried + half
		carried = half
	}
	area[last] += carried + float32(slope*tail*(1-tail/2))
	area[last+1] += float32(slope * tail * tail / 2)
}

// paint colours the current shape and forgets it.
func (b *Band) paint(c scene.Color) {
	width := b.bounds.Dx()
	for y := b.top; y < b.bottom; y++ {
		used := b.spans[y]
		if used.from >= used.to {
			continue
		}
		area := b.area[y*(width+2):]
		end := min(used.to, width)
		blend(b.row(y)[used.from*channels:], area[used.from:end], c)
		area[end], area[end+1] = 0, 0
		b.spans[y] = span{from: math.MaxInt}
	}
	b.top, b.bottom = math.MaxInt, 0
}

// blend lays a colour over the pixels as far as area covers them, and clears area.
func blend(pixels []byte, area []float32, c scene.Color) {
	const whole = 1 << 16
	red, green, blue := int32(c.R), int32(c.G), int32(c.B)
	var winding float32
	for x, change := range area {
		area[x] = 0
		winding += change
		cover := int32(winding * whole)
		alpha := min(max(cover, -cover), whole)
		if alpha < whole/1024 {
			continue
		}
		p := pixels[x*channels : x*channels+channels]
		p[0] += byte(((red-int32(p[0]))*alpha + whole/2) >> 16)
		p[1] += byte(((green-int32(p[1]))*alpha + whole/2) >> 16)
		p[2] += byte(((blue-int32(p[2]))*alpha + whole/2) >> 16)
	}
}
