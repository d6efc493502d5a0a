package paint_test

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rivercross/internal/testtool"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const (
	awkward = `& % _ $ # \ ~ ^ < > { } | " ' -- ]]> é`
	dpi     = 144 // two pixels to the point
)

var painters = map[string]func(io.Writer, *scene.Scene) error{
	"svg": paint.SVG,
	"png": func(w io.Writer, s *scene.Scene) error { return new(paint.PNGSeries).Write(w, s, dpi) },
	"pdf": func(w io.Writer, s *scene.Scene) error { return paint.PDF(w, s) },
	"tex": func(w io.Writer, s *scene.Scene) error { return paint.TikZ(w, s) },
}

func painted(t testing.TB, format string, s *scene.Scene) []byte {
	t.Helper()
	var file bytes.Buffer
	testtool.OK(t, painters[format](&file, s))
	return file.Bytes()
}

// A folder is where a test runs other programs.
type folder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) write(name string, content []byte) {
	f.t.Helper()
	testtool.OK(f.t, os.WriteFile(filepath.Join(f.path, name), content, 0o600))
}

func (f folder) run(program string, args ...string) string {
	f.t.Helper()
	cmd := exec.Command(testtool.Need(f.t, program), args...)
	cmd.Dir = f.path
	out, err := cmd.CombinedOutput()
	if err != nil {
		f.t.Fatalf("%s: %v\n%s", program, err, out[max(0, len(out)-2000):])
	}
	return string(out)
}

func (f folder) picture(name string) image.Image {
	f.t.Helper()
	file, err := os.ReadFile(filepath.Join(f.path, name))
	testtool.OK(f.t, err)
	return decode(f.t, file)
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	testtool.OK(t, err)
	return picture
}

// viewers turn the file "figure.FORMAT" into "seen.png", at dpi.
var viewers = map[string]struct {
	format string
	show   func(folder)
}{
	"rsvg-convert": {"svg", func(f folder) {
		f.run("rsvg-convert", "-d", "144", "-p", "144", "-o", "seen.png", "figure.svg")
	}},
	"chromium": {"svg", func(f folder) {
		f.run("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
			"--user-data-dir=profile", "--hide-scrollbars", "--force-device-scale-factor=1.5", "--window-size=800,700",
			"--screenshot=seen.png", "figure.svg")
	}},
	"poppler": {"pdf", func(f folder) { f.run("pdftoppm", "-r", "144", "-png", "-singlefile", "figure.pdf", "seen") }},
	"pdflatex": {"tex", func(f folder) {
		f.latex("article", `\setbox2\hbox{\input{figure.tex}\unskip}\pdfpagewidth\wd2 \pdfpageheight\ht2
			\hoffset-1in \voffset-1in \shipout\box2`)
		f.run("pdftoppm", "-r", "144", "-png", "-singlefile", "document.pdf", "seen")
	}},
}

// worstBlock compares two pictures in blocks of 8 by 8 pixels, which forgives
// differences in smoothing. It returns the largest mean difference, from 0 to 1.
func worstBlock(a, b image.Image) (worst float64, at image.Point) {
	const side = 8
	mean := func(m image.Image, corner image.Point) (sum [3]float64) {
		for i := range side * side {
			r, g, b, _ := m.At(corner.X+i%side, corner.Y+i/side).RGBA()
			for channel, value := range []uint32{r, g, b} {
				sum[channel] += float64(value) / 0xffff / (side * side)
			}
		}
		return sum
	}
	for y := 0; y+side < a.Bounds().Dy(); y += side {
		for x := 0; x+side < a.Bounds().Dx(); x += side {
			ours, theirs := mean(a, image.Pt(x, y)), mean(b, image.Pt(x, y))
			for i := range ours {
				if difference := max(ours[i]-theirs[i], theirs[i]-ours[i]); difference > worst {
					worst, at = difference, image.Pt(x, y)
				}
			}
		}
	}
	return worst, at
}

// withScripts adds text that every painter draws as outlines or pictures.
func withScripts(t *testing.T, s *scene.Scene) *scene.Scene {
	t.Helper()
	s.Add(new(scene.Fonts).Text("狼الذئبभेड़िया𝒜🐺🐐🐺", scene.Font{Size: 16}, ink, scene.Pt(250, 240), scene.Start))
	if s.Err() != nil {
		testtool.Missing(t, "a Noto font")
	}
	return s
}

func TestViewersSeeWhatThePNGShows(t *testing.T) {
	s := sample("")
	for leaf := range scene.Leaves(s.Items...) {
		if text, ok := leaf.(*scene.Text); ok {
			text.At.Y = -100 // viewers set these in fonts of their own
		}
	}
	s = withScripts(t, s)
	want := decode(t, painted(t, "png", s))
	for name, viewer := range viewers {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			f.write("figure."+viewer.format, painted(t, viewer.format, s))
			viewer.show(f)
			if worst, at := worstBlock(want, f.picture("seen.png")); worst > 0.25 {
				t.Errorf("it differs by %.2f at pixel %v", worst, at)
			}
		})
	}
}

func TestGolden(t *testing.T) {
	for _, format := range []string{"svg", "tex"} {
		s := sample(awkward)
		s.Items = s.Items[:len(s.Items)-1] // an image's bytes depend on Go's compressor
		got, path := painted(t, format, s), filepath.Join("testdata", "sample."+format)
		if *update {
			testtool.OK(t, os.WriteFile(path, got, 0o600))
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs (%v); look at it after go test -update", path, err)
		}
	}
}

func TestSameSceneSameBytes(t *testing.T) {
	for format := range painters {
		first := painted(t, format, withScripts(t, sample(awkward)))
		for range 3 {
			if !bytes.Equal(first, painted(t, format, withScripts(t, sample(awkward)))) {
				t.Errorf("%s differs from run to run", format)
			}
		}
	}
}

func TestMissingCharacterIsRefusedBeforeWriting(t *testing.T) {
	for format, painter := range painters {
		var file bytes.Buffer
		err := painter(&file, sample("\U0010fffd"))
		if err == nil || !strings.Contains(err.Error(), "U+10FFFD") || file.Len() > 0 {
			t.Errorf("%s wrote %d bytes; error %v", format, file.Len(), err)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestWriteErrorIsReturned(t *testing.T) {
	for format, painter := range painters {
		if err := painter(fullDisk{}, sample("title")); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

// hairball returns a page of thin edges between random points.
func hairball(edges int) *scene.Scene {
	r := rand.New(rand.NewPCG(1, 2))
	s := &scene.Scene{Width: 900, Height: 600}
	style := scene.Style{Name: "crossing", Stroke: blue, Width: 0.3}
	for range edges {
		from := scene.Pt(800*r.Float64(), 600*r.Float64())
		s.Add(scene.Line(style, from, scene.Pt(from.X+100, 600*r.Float64())))
	}
	return s
}

func BenchmarkPaint(b *testing.B) {
	for name, s := range map[string]*scene.Scene{"sample": sample("title"), "100000 edges": hairball(100_000)} {
		for format, painter := range painters {
			b.Run(name+"/"+format, func(b *testing.B) {
				if err := painter(io.Discard, s); err != nil {
					b.Skip(err)
				}
				for b.Loop() {
					testtool.OK(b, painter(io.Discard, s))
				}
			})
		}
	}
}
