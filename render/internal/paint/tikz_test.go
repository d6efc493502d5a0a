package paint_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

// latex makes document.pdf with only tikz loaded, and returns TeX's messages.
func (f folder) latex(class, body string) string {
	f.t.Helper()
	f.write("document.tex", fmt.Appendf(nil, "\\documentclass{%s}\\usepackage{tikz}\\begin{document}\n%s\n\\end{document}\n", class, body))
	return f.run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "document.tex")
}

func TestTikZSetsAwkwardTextInTheDocumentsFont(t *testing.T) {
	f := newFolder(t)
	f.write("figure.tex", painted(t, "tex", sample(awkward+" `ß’ – ×·≤ ñíçåłœ ð")))
	log := f.latex("article", `\tracinglostchars=3 \setbox2\hbox{\input{figure.tex}\unskip}\typeout{width \the\wd2}\box2`)
	contains(t, log, "width 455.2") // 16 cm
	if strings.Contains(log, "Warning") {
		t.Error(log)
	}
	contains(t, f.run("pdftotext", "document.pdf", "-"), "& %", `$ # \`, `< > { } | "`, "--", "MMM | CCC")
	contains(t, f.run("pdffonts", "document.pdf"), "CMR10", "CMBX10")
}

func TestTikZTextIsNoWiderThanMeasured(t *testing.T) {
	var fonts scene.Fonts
	style := scene.Style{Name: "body text", Fill: blue}
	text := fonts.Text("MMMM illiterate", scene.Font{Size: 6, Bold: true}, style, scene.Pt(50, 20), scene.Middle)
	s := &scene.Scene{Width: 100, Height: 40}
	// Items that share a style's name do not take one another's size.
	s.Add(fonts.Text("i", scene.Font{Size: 3}, style, text.At, scene.Start), text, scene.Circle(text.At, 2, style))
	f := newFolder(t)
	f.write("figure.tex", painted(t, "tex", s))
	viewers["pdflatex"].show(f)
	var pixels float64
	_, err := fmt.Sscan(f.run("convert", "seen.png", "-trim", "-format", "%w", "info:"), &pixels)
	if err != nil || math.Abs(pixels/2-text.Width()) > 1 {
		t.Errorf("it is %g points wide, want %g (%v)", pixels/2, text.Width(), err)
	}
}

func TestTikZCanBeRestyledAndAnnotated(t *testing.T) {
	f := newFolder(t)
	f.write("figure.tex", painted(t, "tex", sample("title")))
	f.latex("article", `\tikzset{rivercross/.style={rc path state/.append style={fill=red},
		execute at end picture={\draw (s0.south) -- (s1.south) -- (legend.west) node[below] {my note};}}}
		\setbox2\hbox{\input{figure.tex}}\hoffset-1in \voffset-1in \shipout\box2`)
	contains(t, f.run("pdftotext", "document.pdf", "-"), "my note")
	f.run("pdftoppm", "-r", "72", "-png", "-singlefile", "document.pdf", "seen")
	if r, g, _, _ := f.picture("seen.png").At(75, 59).RGBA(); r != 0xffff || g != 0 {
		t.Errorf("the state is not red: %x %x", r, g)
	}
}

func TestFramesAreBeamerOverlays(t *testing.T) {
	var file bytes.Buffer
	testtool.OK(t, paint.TikZ(&file, sample("first # %"), sample("second"), sample("third")))
	if n := strings.Count(file.String(), `\begin{tikzpicture}`); n != 1 {
		t.Errorf("%d pictures", n)
	}
	f := newFolder(t)
	f.write("figure.tex", file.Bytes())
	f.latex("beamer", `\begin{frame}[plain]\makebox[\textwidth]{\scalebox{0.7}{\input{figure.tex}}}\end{frame}`)
	pages := strings.Split(f.run("pdftotext", "document.pdf", "-"), "\f")
	if len(pages) != 4 || strings.Contains(pages[1], "first") {
		t.Fatalf("got pages %q", pages)
	}
	for i, title := range []string{"first # %", "second", "third"} {
		contains(t, pages[i], title)
	}
}

func TestLargestTikZPageCompiles(t *testing.T) {
	const side = paint.MaxTikZSide
	s := &scene.Scene{Width: side, Height: side, Background: blue}
	s.Add(scene.Line(ghost, scene.Pt(0, 0), scene.Pt(side, side)),
		&scene.Group{Name: "all", Items: []scene.Item{&scene.Box{Rect: scene.XYWH(0, 0, side, side), Radius: 9, Style: state}}},
		new(scene.Fonts).Text(strings.Repeat("long ", 500), scene.Font{Size: 6}, ink, scene.Pt(0, side), scene.Start))
	f := newFolder(t)
	f.write("figure.tex", painted(t, "tex", s))
	contains(t, f.latex("article", `\input{figure.tex}`), "Output written")
}

func TestTikZRefusesWhatTeXCannotHold(t *testing.T) {
	for name, s := range map[string]*scene.Scene{"wide": {Width: 20_000, Height: 10}, "full": hairball(100_000)} {
		var limit *puzzle.LimitError
		if err := paint.TikZ(fullDisk{}, s); !errors.As(err, &limit) || !strings.Contains(err.Error(), "PDF") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
