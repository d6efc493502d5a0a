// Package raster turns paths into a PNG. It works on bands of rows, on all
// cores, so memory does not grow with the picture's height; and a path costs
// the pixels that it covers, not its bounding box, which matters for a hundred
// thousand long thin edges.
package raster

import (
	"image"
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

const (
	channels = 3    // red, green, blue
	flatness = 0.05 // how far, in pixels, a polygon may stray from its curve
)

// A Band is some rows of an opaque picture, white at first.
type Band struct {
	bounds image.Rectangle
	pixels []byte
	// Summing a row of area from the left gives the winding number of the
	// current shape at each pixel. All is zero between shapes.
	area        []float32
	spans       []span // for each row, the cells of area in use
	top, bottom int    // the rows in use
	line, dash  []scene.Point
}

type span struct{ from, to int }

func newBand(width int) *Band {
	return &Band{
		pixels: make([]byte, width*BandRows*channels),
		area:   make([]float32, (width+2)*BandRows),
		spans:  slices.Repeat([]span{{from: math.MaxInt}}, BandRows),
		top:    math.MaxInt,
	}
}

// reset moves the band and makes it white, by doubling: that is faster than a byte at a time.
func (b *Band) reset(bounds image.Rectangle) {
	b.bounds = bounds
	b.pixels[0] = 0xff
	for n := 1; n < len(b.pixels); n *= 2 {
		copy(b.pixels[n:], b.pixels[:n])
	}
}

func (b *Band) row(y int) []byte {
	stride := b.bounds.Dx() * channels
	return b.pixels[y*stride : (y+1)*stride]
}

// Path fills and then strokes a path, at scale pixels to the point.
func (b *Band) Path(path *scene.Path, scale float64) {
	style := path.Style
	if style.Filled() {
		for line := range path.Polylines(flatness / scale) {
			b.polygon(b.toPixels(line, scale))
		}
		b.paint(style.Fill)
	}
	if style.Stroked() {
		for line := range path.Polylines(flatness / scale) {
			line = b.toPixels(line, scale)
			if style.Dashed() {
				b.strokeDashed(line, style.Width*scale/2, [2]float64{style.Dash[0] * scale, style.Dash[1] * scale})
			} else {
				b.stroke(line, style.Width*scale/2)
			}
		}
		b.paint(style.Stroke)
	}
}

// toPixels gives a line in the band's coordinates, with no point repeated.
func (b *Band) toPixels(line []scene.Point, scale float64) []scene.Point {
	b.line = b.line[:0]
	for _, p := range line {
		b.line = append(b.line, scene.Pt(p.X*scale, p.Y*scale-float64(b.bounds.Min.Y)))
	}
	return slices.CompactFunc(b.line, coincide)
}

func coincide(p, q scene.Point) bool { return math.Abs(p.X-q.X)+math.Abs(p.Y-q.Y) < 1e-6 }

// Image paints an image, at scale pixels to the point.
func (b *Band) Image(m *scene.Image, scale float64) {
	round := func(x float64) int { return int(math.Round(x * scale)) }
	target := image.Rect(round(m.Rect.Min.X), round(m.Rect.Min.Y), round(m.Rect.Max.X), round(m.Rect.Max.Y))
	scaled := m.Resampled(target, b.bounds)
	for y := scaled.Rect.Min.Y; y < scaled.Rect.Max.Y; y++ {
		row := b.row(y - b.bounds.Min.Y)
		for x := scaled.Rect.Min.X; x < scaled.Rect.Max.X; x++ {
			over := scaled.Pix[scaled.PixOffset(x, y):]
			for i := range channels {
				under := &row[x*channels+i]
				*under = over[i] + byte(int(*under)*int(0xff-over[3])/0xff)
			}
		}
	}
}
