package paint

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"rivercross/render/internal/scene"
)

// sharpSide is the size in pixels up to which a grid of cells is enlarged:
// some viewers blur every image, whatever the file asks.
const sharpSide = 1200

// sharpSize returns the size at which to store an image.
func sharpSize(m *scene.Image) image.Point {
	size := m.Pixels.Bounds().Size()
	size = image.Pt(max(1, size.X), max(1, size.Y))
	if m.Smooth {
		return size
	}
	return image.Pt(size.X*max(1, sharpSide/size.X), size.Y*max(1, sharpSide/size.Y))
}

func resize(m *scene.Image, size image.Point) *image.RGBA {
	resized := image.NewRGBA(image.Rectangle{Max: size})
	m.Scaler().Scale(resized, resized.Rect, m.Pixels, m.Pixels.Bounds(), draw.Src, nil)
	return resized
}

func encodePNG(pixels *image.RGBA) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, pixels) // fails only on an empty image
	return file.Bytes()
}

// imageKey is the same for the many copies of one emoji, so that it is stored once.
func imageKey(m *scene.Image) any {
	if pixels, ok := m.Pixels.(*image.NRGBA); ok && m.Smooth {
		return pixels
	}
	return m
}
