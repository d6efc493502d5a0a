package scene

import (
	"image"

	"golang.org/x/image/draw"
)

// A Box is a rectangle whose corners may be rounded, or a circle.
type Box struct {
	Rect   Rect
	Radius float64
	Round  bool // it is the circle in Rect, which is square
	Style  Style
}

// Circle returns a round Box.
func Circle(center Point, radius float64, style Style) *Box {
	return &Box{Rect: Around(center, 2*radius, 2*radius), Round: true, Style: style}
}

// Bounds returns the box's rectangle.
func (b *Box) Bounds() Rect { return b.Rect }

// Rounding returns the radius that the corners have: no more than the box has room for.
func (b *Box) Rounding() float64 {
	most := min(b.Rect.Width(), b.Rect.Height()) / 2
	if b.Round {
		return most
	}
	return max(0, min(b.Radius, most))
}

// Outline returns the box as a path that runs clockwise.
func (b *Box) Outline() *Path {
	r, radius := b.Rect, b.Rounding()
	corners := [4]Point{{r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
	if radius <= 0 {
		return Polygon(b.Style, r.Min, corners[0], corners[1], corners[2])
	}
	const pull = 0.5522847498 // makes a cubic curve nearly a quarter circle
	sides := [4]Point{{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}
	path := &Path{Style: b.Style, Segments: make([]Segment, 0, 10)}
	at := r.Min.Add(sides[0])
	path.MoveTo(at)
	for i, corner := range corners {
		from, to := corner.Sub(sides[i]), corner.Add(sides[(i+1)%4])
		if from.Sub(at).Len() > 1e-6 {
			path.LineTo(from)
		}
		path.CurveTo(from.Lerp(corner, pull), to.Lerp(corner, pull), to)
		at = to
	}
	return path.Close()
}

// An Image is a grid of coloured cells stretched over a rectangle: a colour emoji,
// or a figure with too many cells to draw one by one.
type Image struct {
	Rect   Rect
	Pixels *image.NRGBA
	Smooth bool // blend the cells, as in a picture; otherwise their edges stay sharp
}

// Bounds returns the image's rectangle.
func (m *Image) Bounds() Rect { return m.Rect }

// Resampled returns what lies within clip of the image, stretched over some pixels.
func (m *Image) Resampled(over, clip image.Rectangle) *image.RGBA {
	scaler, part := draw.NearestNeighbor, image.NewRGBA(over.Intersect(clip))
	if m.Smooth {
		scaler = draw.CatmullRom
	}
	scaler.Scale(part, over, m.Pixels, m.Pixels.Rect, draw.Src, nil)
	return part
}
