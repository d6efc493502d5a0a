package paint

import (
	"fmt"
	"image"
	"io"
	"math"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/paint/internal/raster"
	"rivercross/render/internal/scene"
)

// Limits on the size of a PNG.
const (
	MaxPixels = 250_000_000
	MaxSide   = 100_000
)

// The default resolution fills a projector's width and is sharp in print, but
// gives way before the file gets too large for viewers.
const (
	defaultDPI    = 200
	defaultWidth  = 1920
	defaultPixels = 24_000_000
	defaultSide   = 16_000
)

// PNG writes the scene at dpi pixels to the inch, and records that in the file.
// At 0 it picks a resolution that is sharp on a slide.
func PNG(w io.Writer, s *scene.Scene, dpi float64) error {
	if err := s.Err(); err != nil {
		return err
	}
	size, scale, err := pixelSize(s, dpi)
	if err != nil {
		return err
	}
	leaves := placeLeaves(s, scale)
	page := background(s)
	page.Rect = page.Rect.Grow(1 / scale) // the size was rounded to whole pixels
	return raster.Encode(w, size, scale*scene.Inch, func(band *raster.Band) {
		if s.Background != scene.RGB(0xffffff) {
			paintPixels(band, page, scale)
		}
		top, bottom := float64(band.Bounds().Min.Y), float64(band.Bounds().Max.Y)
		for _, leaf := range leaves {
			if leaf.bottom > top && leaf.top < bottom {
				paintPixels(band, leaf.item, scale)
			}
		}
	})
}

// pixelSize returns the picture's size, and its pixels to the point.
func pixelSize(s *scene.Scene, dpi float64) (image.Point, float64, error) {
	if !(dpi >= 0) {
		return image.Point{}, 0, fmt.Errorf("--dpi must be above zero, not %g", dpi)
	}
	scale := dpi / scene.Inch
	if dpi == 0 {
		scale = min(max(defaultDPI/scene.Inch, defaultWidth/s.Width),
			math.Sqrt(defaultPixels/(s.Width*s.Height)), defaultSide/max(s.Width, s.Height))
	}
	width, height := max(1, math.Round(s.Width*scale)), max(1, math.Round(s.Height*scale))
	if width*height <= MaxPixels && max(width, height) <= MaxSide {
		return image.Pt(int(width), int(height)), scale, nil
	}
	highest := scene.Inch * min(math.Sqrt(MaxPixels/(s.Width*s.Height)), MaxSide/max(s.Width, s.Height))
	wayOut := fmt.Sprintf("use --dpi %d or less, or write SVG or PDF", int(highest*0.999))
	if width*height > MaxPixels {
		return image.Point{}, 0, &puzzle.LimitError{What: "pixels", Limit: MaxPixels, WayOut: wayOut}
	}
	return image.Point{}, 0, &puzzle.LimitError{What: "pixels on a side", Limit: MaxSide, WayOut: wayOut}
}

// A leaf is an item with the rows of pixels that it may touch.
type leaf struct {
	item        scene.Item
	top, bottom float64
}

func placeLeaves(s *scene.Scene, scale float64) []leaf {
	var leaves []leaf
	for item := range scene.Leaves(s.Items...) {
		bounds := item.Bounds().Grow(styleOf(item).Width / 2)
		leaves = append(leaves, leaf{item, bounds.Min.Y*scale - 1, bounds.Max.Y*scale + 1})
	}
	return leaves
}

func styleOf(item scene.Item) scene.Style {
	switch item := item.(type) {
	case *scene.Box:
		return item.Style
	case *scene.Ellipse:
		return item.Style
	case *scene.Path:
		return item.Style
	case *scene.Text:
		return item.Style
	}
	return scene.Style{}
}

func paintPixels(band *raster.Band, item scene.Item, scale float64) {
	switch item := item.(type) {
	case *scene.Text:
		for _, shape := range item.Drawn() {
			paintPixels(band, shape, scale)
		}
	case *scene.Image:
		band.Image(item, scale)
	default:
		band.Path(outline(item), scale)
	}
}
