package paint

import (
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/paint/internal/raster"
	"rivercross/render/internal/scene"
)

// Limits on the size of a PNG.
const (
	maxPixels = 250_000_000
	maxSide   = 100_000
)

// The default resolution fills a projector's width and is sharp in print, but
// gives way before the file gets too large for viewers.
const (
	defaultDPI    = 200
	defaultWidth  = 1920
	defaultPixels = 24_000_000
	defaultSide   = 16_000
)

// A PNGSeries writes scenes as PNG. It paints only the bands of rows in which a
// scene differs from the one before, so no scene may change once written.
// It is safe for concurrent use.
type PNGSeries struct{ last atomic.Pointer[picture] }

// A picture is a scene cut into bands.
type picture struct {
	size   image.Point
	scale  float64
	items  [][]scene.Item // that may touch each band
	pieces []*raster.Piece
}

// Write writes a scene at dpi pixels to the inch, and records that in the file.
// At 0 it picks a resolution that is sharp on a slide.
func (series *PNGSeries) Write(w io.Writer, s *scene.Scene, dpi float64) error {
	if err := s.Err(); err != nil {
		return err
	}
	size, scale, err := pixelSize(s, dpi)
	if err != nil {
		return err
	}
	p := cutIntoBands(s, size, scale)
	if last := series.last.Load(); last != nil && last.size == size && last.scale == scale {
		for i := range p.pieces {
			if slices.EqualFunc(last.items[i], p.items[i], looksSame) {
				p.pieces[i] = last.pieces[i]
			}
		}
	}
	raster.Paint(size, p.pieces, func(i int, band *raster.Band) {
		for _, item := range p.items[i] {
			shapes(item, func(path *scene.Path) { band.Path(path, scale) }, func(m *scene.Image) { band.Image(m, scale) })
		}
	})
	series.last.Store(p)
	return raster.WritePNG(w, size, scale*scene.Inch, p.pieces)
}

func cutIntoBands(s *scene.Scene, size image.Point, scale float64) *picture {
	bands := (size.Y + raster.BandRows - 1) / raster.BandRows
	p := &picture{size, scale, make([][]scene.Item, bands), make([]*raster.Piece, bands)}
	items := s.Items
	if page := background(s); s.Background != white {
		page.Rect = page.Rect.Grow(1 / scale) // the size was rounded to whole pixels
		items = append([]scene.Item{page}, items...)
	}
	for item := range scene.Leaves(items...) {
		bounds := item.Bounds().Grow(strokeWidth(item)/2 + 1/scale)
		top, bottom := max(0, bounds.Min.Y*scale), min(float64(size.Y), bounds.Max.Y*scale)
		for i := int(top) / raster.BandRows; top < bottom && float64(i*raster.BandRows) < bottom; i++ {
			p.items[i] = append(p.items[i], item)
		}
	}
	return p
}

func strokeWidth(item scene.Item) float64 {
	switch item := item.(type) {
	case *scene.Box:
		return item.Style.Width
	case *scene.Path:
		return item.Style.Width
	}
	return 0
}

// looksSame reports whether two items are sure to give the same pixels.
func looksSame(a, b scene.Item) bool {
	switch a := a.(type) {
	case *scene.Box:
		return hasValue(b, *a)
	case *scene.Text:
		return hasValue(b, *a)
	case *scene.Path:
		b, ok := b.(*scene.Path)
		return ok && a.Style == b.Style && slices.Equal(a.Segments, b.Segments)
	}
	return a == b
}

func hasValue[T comparable](item any, value T) bool {
	pointer, ok := item.(*T)
	return ok && *pointer == value
}

// pixelSize returns the picture's size, and its pixels to the point.
func pixelSize(s *scene.Scene, dpi float64) (image.Point, float64, error) {
	scale := dpi / scene.Inch
	if dpi == 0 {
		scale = min(max(defaultDPI/scene.Inch, defaultWidth/s.Width),
			math.Sqrt(defaultPixels/(s.Width*s.Height)), defaultSide/max(s.Width, s.Height))
	}
	width, height := max(1, math.Round(s.Width*scale)), max(1, math.Round(s.Height*scale))
	if width*height <= maxPixels && max(width, height) <= maxSide {
		return image.Pt(int(width), int(height)), scale, nil
	}
	highest := scene.Inch * min(math.Sqrt(maxPixels/(s.Width*s.Height)), maxSide/max(s.Width, s.Height))
	wayOut := fmt.Sprintf("use --dpi %d or less, or write SVG or PDF", int(highest*0.999))
	if width*height > maxPixels {
		return image.Point{}, 0, &puzzle.LimitError{What: "pixels", Limit: maxPixels, WayOut: wayOut}
	}
	return image.Point{}, 0, &puzzle.LimitError{What: "pixels on a side", Limit: maxSide, WayOut: wayOut}
}
