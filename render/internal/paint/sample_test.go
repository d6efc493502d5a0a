package paint_test

import (
	"image"

	"rivercross/render/internal/scene"
)

var (
	blue  = scene.RGB(0x0060a8)
	ink   = scene.Style{Name: "words", Fill: scene.RGB(0x000000)}
	edge  = scene.Style{Name: "path crossing", Stroke: blue, Width: 2}
	state = scene.Style{Name: "path state", Fill: scene.RGB(0xdcebf8), Stroke: blue, Width: 1}
	ghost = scene.Style{Name: "unreachable state", Stroke: scene.RGB(0x777777), Width: 0.7, Dash: [2]float64{3, 2}}
)

// sample returns a scene with every kind of item and style.
func sample(title string) *scene.Scene {
	var fonts scene.Fonts
	small := scene.Font{Size: 9}
	s := &scene.Scene{Width: 16 * scene.Centimetre, Height: 9 * scene.Centimetre,
		Title: title, Description: "Two states & a <crossing>", Background: scene.RGB(0xffffff)}
	axis := fonts.Text("turned text", small, ink, scene.Pt(20, 150), scene.Middle)
	axis.Turned = true
	cells := image.NewNRGBA(image.Rect(0, 0, 4, 3))
	for i := range 11 {
		cells.SetNRGBA(i%4, i/4, scene.Color{R: uint8(20 * i), G: 120, B: uint8(250 - 20*i), A: 0xff})
	}
	s.Add(
		fonts.Text(title, scene.Font{Size: 13, Bold: true}, scene.Style{Name: "title", Fill: ink.Fill}, scene.Pt(s.Width/2, 24), scene.Middle),
		&scene.Group{Class: "crossing", Data: []scene.Attr{{Key: "source", Value: `"0"`}}, Items: []scene.Item{
			scene.Line(edge, scene.Pt(110, 70), scene.Pt(192, 70)),
			scene.Polygon(scene.Style{Name: "arrowhead", Fill: blue}, scene.Pt(200, 70), scene.Pt(190, 66), scene.Pt(190, 74)),
		}},
		&scene.Group{Class: "state", Name: "s0", Items: []scene.Item{
			&scene.Box{Rect: scene.XYWH(40, 55, 70, 30), Radius: 6, Style: state},
			fonts.Text("MMM | CCC", small, ink, scene.Point{}, scene.Start).CenterOn(scene.Pt(75, 70)),
		}},
		&scene.Group{Class: "state", Name: "s1", Items: []scene.Item{
			scene.Circle(scene.Pt(235, 70), 25, ghost),
			fonts.Text("∞ → Жук", small, ink, scene.Point{}, scene.Start).CenterOn(scene.Pt(235, 70)),
		}},
		&scene.Group{Name: "legend", Items: []scene.Item{
			fonts.Text("ends here", small, ink, scene.Pt(430, 70), scene.End),
			scene.Circle(scene.Pt(436, 67), 3, state),
		}},
		scene.Spline(edge, scene.Pt(40, 200), scene.Pt(80, 80), scene.Pt(140, 260), scene.Pt(180, 120)),
		scene.Line(scene.Style{Stroke: blue, Width: 8}, scene.Pt(200, 200), scene.Pt(220, 120), scene.Pt(240, 200), scene.Pt(260, 190)),
		&scene.Box{Rect: scene.XYWH(190, 150, 60, 25), Style: scene.Style{Fill: scene.RGB(0xffc080)}},
		&scene.Box{Rect: scene.XYWH(40, 215, 140, 25), Radius: 8, Style: ghost},
		axis,
		&scene.Image{Rect: scene.XYWH(300, 120, 120, 90), Pixels: cells},
	)
	return s
}
