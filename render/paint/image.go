package paint

import (
	"image"
	"image/png"
	"io"

	"golang.org/x/image/draw"

	"rivercross/render/scene"
)

// sharpSide is the size in pixels up to which a grid of cells is enlarged:
// some viewers blur every image, whatever the file asks.
const sharpSide = 1200

// encodeImage writes an image as a PNG with 8 bits to a channel.
func encodeImage(w io.Writer, m *scene.Image) error {
	source := m.Pixels.Bounds()
	size := source.Size()
	if !m.Smooth && !source.Empty() {
		size = image.Pt(size.X*max(1, sharpSide/size.X), size.Y*max(1, sharpSide/size.Y))
	}
	enlarged := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Scale(enlarged, enlarged.Rect, m.Pixels, source, draw.Src, nil)
	return png.Encode(w, enlarged)
}
