package paint_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

func TestPNGHasItsEdgesAndNoBlobs(t *testing.T) {
	picture := decode(t, painted(t, "png", sample("title")))
	white := scene.RGB(0xffffff)
	for name, probe := range map[string]struct {
		at   scene.Point
		want scene.Color
	}{
		"straight edge":      {scene.Pt(150, 70), blue},
		"beside it":          {scene.Pt(150, 73), white},
		"arrowhead":          {scene.Pt(192, 72), blue},
		"curved edge":        {scene.Pt(110, 167.5), blue},
		"under the curve":    {scene.Pt(70, 175), white},
		"inside a state":     {scene.Pt(75, 59), state.Fill},
		"its rounded corner": {scene.Pt(40, 55), white},
		"an unfilled circle": {scene.Pt(235, 59), white},
		"a round join":       {scene.Pt(220, 117), blue},
		"an image's cell":    {scene.Pt(310, 130), scene.Color{G: 120, B: 250, A: 0xff}},
		"a transparent cell": {scene.Pt(410, 200), white},
	} {
		r, g, b, _ := picture.At(int(2*probe.at.X), int(2*probe.at.Y)).RGBA()
		if got := scene.RGB(r>>8<<16 | g>>8<<8 | b>>8); got != probe.want {
			t.Errorf("%s: got %v, want %v", name, got, probe.want)
		}
	}
}

// inkArea returns how many square points of a picture are black.
func inkArea(picture image.Image) (area float64) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			red, _, _, _ := picture.At(x, y).RGBA()
			area += (1 - float64(red)/0xffff) / 4
		}
	}
	return area
}

func TestInkEqualsArea(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	point := func() scene.Point { return scene.Pt(30+60*r.Float64(), 30+60*r.Float64()) }
	check := func(name string, item scene.Item, want float64) {
		got := inkArea(decode(t, painted(t, "png", &scene.Scene{Width: 120, Height: 120, Items: []scene.Item{item}})))
		if math.Abs(got-want) > 0.02*want+0.2 {
			t.Errorf("%s within %v: area %g, want %g", name, item.Bounds(), got, want)
		}
	}
	for range 25 {
		a, b, c := point(), point(), point()
		pen := scene.Style{Stroke: ink.Fill, Width: 0.2 + 3*r.Float64()}
		check("line", scene.Line(pen, a, b), a.Sub(b).Len()*pen.Width)
		check("ring", scene.Circle(a, 20, pen), 2*math.Pi*20*pen.Width)
		check("triangle", scene.Polygon(ink, a, b, c), math.Abs((b.X-a.X)*(c.Y-a.Y)-(b.Y-a.Y)*(c.X-a.X))/2)
		check("box off the page", &scene.Box{Rect: scene.Rect{Min: scene.Pt(-50, a.Y), Max: scene.Pt(500, 500)}, Style: ink}, 120*(120-a.Y))
		pen.Dash = [2]float64{3, 2}
		check("dashes", scene.Line(pen, a, a.Add(b.Sub(a).Unit().Mul(25))), 15*pen.Width)
	}
}

func TestDefaultResolution(t *testing.T) {
	for page, want := range map[scene.Point]image.Point{
		scene.Pt(16, 9).Mul(scene.Centimetre): {1920, 1080},
		scene.Pt(1440, 72):                    {4000, 200},
		scene.Pt(400_000, 100):                {16_000, 4},
	} {
		var file bytes.Buffer
		testtool.OK(t, new(paint.PNGSeries).Write(&file, &scene.Scene{Width: page.X, Height: page.Y}, 0))
		config, err := png.DecodeConfig(&file)
		if got := image.Pt(config.Width, config.Height); err != nil || got != want {
			t.Errorf("%v points: got %v, want %v (%v)", page, got, want, err)
		}
	}
}

func TestPNGRecordsItsResolution(t *testing.T) {
	f := newFolder(t)
	f.write("figure.png", painted(t, "png", sample("title")))
	if got := f.run("identify", "-units", "PixelsPerInch", "-format", "%[fx:round(resolution.x)]", "figure.png"); got != "144" {
		t.Errorf("got %s dpi", got)
	}
}

func TestPixelLimit(t *testing.T) {
	for _, dpi := range []float64{1e6, 1e300, math.Inf(1)} {
		var limit *puzzle.LimitError
		if err := new(paint.PNGSeries).Write(fullDisk{}, sample(""), dpi); !errors.As(err, &limit) || !strings.Contains(err.Error(), "--dpi 3343 or less") {
			t.Errorf("%g dpi: got %v", dpi, err)
		}
	}
}

func TestPNGIsTheSameOnOneCore(t *testing.T) {
	want := painted(t, "png", hairball(200))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if !bytes.Equal(painted(t, "png", hairball(200)), want) {
		t.Error("the bytes differ")
	}
}

func TestSeriesGivesTheBytesOfSinglePictures(t *testing.T) {
	var series paint.PNGSeries
	var fonts scene.Fonts
	ink := func(changed bool) scene.Style {
		if changed {
			return scene.Style{Fill: scene.RGB(0xcc0000)}
		}
		return scene.Style{Fill: scene.RGB(0)}
	}
	for change := range 9 {
		s := &scene.Scene{Width: 100, Height: 400, Background: ink(change == 6).Fill}
		s.Background.G = 0xff
		s.Add(&scene.Box{Rect: scene.XYWH(10, 10, 20, 90), Style: ink(change == 1)},
			scene.Circle(scene.Pt(50, 128), 9, ink(change == 2)),
			scene.Polygon(ink(false), scene.Pt(0, 200), scene.Pt(50, 200), scene.Pt(float64(change/3), 260)),
			fonts.Text(strconv.Itoa(change/4), scene.Font{Size: 12}, ink(false), scene.Pt(10, 350), scene.Start))
		var got, want bytes.Buffer
		if err := errors.Join(series.Write(&got, s, 72), new(paint.PNGSeries).Write(&want, s, 72)); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("picture %d differs (error %v)", change, err)
		}
	}
}
