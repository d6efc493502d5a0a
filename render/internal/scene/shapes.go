package scene

import (
	"image"

	"golang.org/x/image/draw"
)

// A Box is a rectangle whose corners may be rounded.
type Box struct {
	Rect   Rect
	Radius float64
	Style  Style
}

// Bounds returns the box's rectangle.
func (b *Box) Bounds() Rect { return b.Rect }

// Move translates the box.
func (b *Box) Move(by Point) { b.Rect = b.Rect.Add(by) }

// Rounding returns Radius, reduced if the box is too small for it.
func (b *Box) Rounding() float64 {
	return max(0, min(b.Radius, b.Rect.Width()/2, b.Rect.Height()/2))
}

// Outline returns the box as a path.
func (b *Box) Outline() *Path { return rounded(b.Rect, b.Rounding(), b.Rounding(), b.Style) }

// An Ellipse fills its rectangle.
type Ellipse struct {
	Rect  Rect
	Style Style
}

// Circle returns a round Ellipse.
func Circle(center Point, radius float64, style Style) *Ellipse {
	return &Ellipse{Around(center, 2*radius, 2*radius), style}
}

// Bounds returns the ellipse's rectangle.
func (e *Ellipse) Bounds() Rect { return e.Rect }

// Move translates the ellipse.
func (e *Ellipse) Move(by Point) { e.Rect = e.Rect.Add(by) }

// Outline returns the ellipse as a path.
func (e *Ellipse) Outline() *Path {
	return rounded(e.Rect, e.Rect.Width()/2, e.Rect.Height()/2, e.Style)
}

// rounded traces r clockwise, with quarter ellipses for corners.
func rounded(r Rect, rx, ry float64, style Style) *Path {
	corners := [4]Point{{r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
	if rx <= 0 || ry <= 0 {
		return Polygon(style, r.Min, corners[0], corners[1], corners[2])
	}
	const pull = 0.5522847498 // makes a cubic curve nearly a quarter circle
	sides := [4]Point{{rx, 0}, {0, ry}, {-rx, 0}, {0, -ry}}
	path := &Path{Style: style, Segments: make([]Segment, 0, 10)}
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

// An Image is a grid of coloured cells stretched over a rectangle, for figures
// with too many cells to draw one by one.
type Image struct {
	Rect   Rect
	Pixels image.Image
	Smooth bool // blend the cells, as in a picture; otherwise their edges stay sharp
}

// Bounds returns the image's rectangle.
func (m *Image) Bounds() Rect { return m.Rect }

// Move translates the image.
func (m *Image) Move(by Point) { m.Rect = m.Rect.Add(by) }

// Scaler returns the way to resample the image.
func (m *Image) Scaler() draw.Scaler {
	if m.Smooth {
		return draw.CatmullRom
	}
	return draw.NearestNeighbor
}
