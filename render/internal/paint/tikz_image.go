package paint

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"slices"

	"rivercross/render/internal/scene"
)

// The largest sides of images in TikZ, where every byte takes a word of TeX's memory.
const (
	tikzGridSide    = 500
	tikzPictureSide = 48
)

// image writes an inline PDF image, as one .tex file can hold no other kind.
// It has no transparency, so it is clipped to its opaque pixels.
func (p *tikzPainter) image(m *scene.Image) {
	side := tikzGridSide
	if m.Smooth {
		side = tikzPictureSide
	}
	size := sharpSize(m, side)
	size = image.Pt(min(size.X, side), min(size.Y, side))
	pixels := resize(m, size)
	p.write(`\begin{pgfscope}\pgflowlevelsynccm\csname pgfsys@invoke\endcsname{q`, "\n")
	fmt.Fprintf(p, "%.5f 0 0 %.5f %.2f %.2f cm\n",
		m.Rect.Width()/float64(size.X), -m.Rect.Height()/float64(size.Y), m.Rect.Min.X, -m.Rect.Min.Y)
	for _, r := range opaqueRects(pixels) {
		fmt.Fprintf(p, "%d %d %d %d re\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	}
	fmt.Fprintf(p, "0 0 0 0 re W n %d 0 0 -%d 0 %[2]d cm BI /W %[1]d /H %[2]d /CS /RGB /BPC 8 /I %t /F [/AHx /Fl] ID\n",
		size.X, size.Y, m.Smooth)
	for line := range slices.Chunk(deflateRGB(pixels), 64) {
		fmt.Fprintf(p, "%x\n", line)
	}
	p.write("> EI Q}\\end{pgfscope}\n")
}

// opaqueRects covers the mostly opaque pixels, merging the rows that are alike.
func opaqueRects(pixels *image.RGBA) []image.Rectangle {
	var rects []image.Rectangle
	above := map[[2]int]int{} // from a run's ends to its latest rectangle
	opaque := func(x, y int) bool { return pixels.RGBAAt(x, y).A >= 0x80 }
	for y := range pixels.Rect.Dy() {
		for x := 0; x < pixels.Rect.Dx(); x++ {
			start := x
			for opaque(x, y) {
				x++
			}
			if i, ok := above[[2]int{start, x}]; ok && rects[i].Max.Y == y {
				rects[i].Max.Y++
			} else if x > start {
				above[[2]int{start, x}] = len(rects)
				rects = append(rects, image.Rect(start, y, x, y+1))
			}
		}
	}
	return rects
}

func deflateRGB(pixels *image.RGBA) []byte {
	rgb := make([]byte, 0, len(pixels.Pix))
	for p := range slices.Chunk(pixels.Pix, 4) {
		c := color.NRGBAModel.Convert(color.RGBA{R: p[0], G: p[1], B: p[2], A: p[3]}).(color.NRGBA)
		if c.A == 0 {
			c = white // viewers show a trace of what is clipped away
		}
		rgb = append(rgb, c.R, c.G, c.B)
	}
	var deflated bytes.Buffer
	compressor := zlib.NewWriter(&deflated)
	_, _ = compressor.Write(rgb) // into memory
	_ = compressor.Close()
	return deflated.Bytes()
}
