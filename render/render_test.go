package render_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render"
)

func drawn(t testing.TB, g *graph.Graph, format string, opts render.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := render.Draw(t.Context(), &out, g, format, opts); err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return out.Bytes()
}

func TestEveryFormatGivesTheSameBytesConcurrently(t *testing.T) {
	g := testpuzzle.Graph(t, "wolf-goat-cabbage")
	for _, f := range render.Formats() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			if first := drawn(t, g, f.Name, render.Options{}); len(first) < 500 || !bytes.Equal(first, drawn(t, g, f.Name, render.Options{})) {
				t.Errorf("two runs differ, or are too short at %d bytes", len(first))
			}
		})
	}
}

func TestBadOptionsNameTheCure(t *testing.T) {
	type o = render.Options
	g := testpuzzle.Graph(t, "missionaries")
	for _, test := range []struct {
		format string
		opts   o
		want   string
	}{
		{"svgg", o{}, "did you mean svg?"},
		{"svg", o{View: "latice"}, "did you mean lattice?"},
		{"svg", o{Theme: "zzzzzzz"}, "color, print, dark"},
		{"svg", o{Blank: "states,load"}, "did you mean loads?"},
		{"svg", o{Page: "huge"}, "12x8cm"},
		{"svg", o{Depth: new(-1)}, "--depth -1"},
		{"png", o{DPI: -3}, "--dpi -3"},
		{"svg", o{Key: true}, "add the same --blank"},
		{"svg", o{Title: "x", NoTitle: true}, "drop one"},
		{"dot", o{Frames: "bfs"}, "needs a picture format"},
		{"html", o{Blank: "states"}, "needs a picture format"},
		{"json", o{View: "plan"}, "needs a picture format"},
		{"svg", o{Frames: "bfs"}, "a file a frame"},
		{"pdf", o{Frames: "bfs", View: "plan"}, "--frames plan"},
		{"pdf", o{Frames: "bfs", Plan: puzzle.Plan{}}, "--frames plan"},
		{"pdf", o{Frames: "plan", Blank: "loads"}, "one page"},
		{"svg", o{Blank: "states", View: "lattice"}, "--blank distances"},
		{"svg", o{Blank: "loads", Refused: true}, "give away"},
		{"svg", o{Blank: "distances", Only: "optimal"}, "give away"},
		{"svg", o{Labels: "dots", Refused: true}, "which --labels dots leaves out"},
		{"svg", o{Labels: "dots", Layout: "dot"}, "which --labels dots leaves out"},
		{"dot", o{MaxEdges: 16}, "--max-edges"},
	} {
		var out bytes.Buffer
		err := render.Draw(t.Context(), &out, g, test.format, test.opts)
		if err == nil || !strings.Contains(err.Error(), test.want) || out.Len() > 0 {
			t.Errorf("%s, %+v: got %v after %d bytes, want an error with %q", test.format, test.opts, err, out.Len(), test.want)
		}
	}
}

func TestCancelledDrawingStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, typed := range []string{"missionaries", "missionaries M=300 C=150 boat=20"} {
		if err := render.Draw(ctx, io.Discard, testpuzzle.Graph(t, typed), "svg", render.Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", typed, err)
		}
	}
}

func TestFramesAsNumberedFiles(t *testing.T) {
	var names []string
	err := render.DrawFrames(t.Context(), testpuzzle.Graph(t, "bridge"), "svg", render.Options{Frames: "plan"},
		func(index, total int, write func(io.Writer) error) error {
			var out strings.Builder
			err := write(&out)
			if strings.Contains(out.String(), fmt.Sprintf("Frame %d of %d.", index+1, total)) {
				names = append(names, render.FrameName("a.b/c.svg", index, total))
			}
			return err
		})
	if err != nil || len(names) != 6 || names[5] != "a.b/c-06.svg" || !slices.IsSorted(names) {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestFramesAsPagesAndAsBeamerOverlays(t *testing.T) {
	pdflatex, pdftotext := testtool.Need(t, "pdflatex"), testtool.Need(t, "pdftotext")
	g, opts, dir := testpuzzle.Graph(t, "wolf-goat-cabbage"), render.Options{Frames: "bfs", Page: "slide"}, t.TempDir()
	for name, content := range map[string][]byte{
		"pages.pdf":  drawn(t, g, "pdf", opts),
		"search.tex": drawn(t, g, "tikz", opts),
		"talk.tex": []byte(`\documentclass[aspectratio=169]{beamer}\usepackage{tikz}\begin{document}
\begin{frame}[plain]\makebox[\textwidth]{\input{search}}\end{frame}\end{document}`),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	run := func(program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
		return string(output)
	}
	run(pdflatex, "-interaction=nonstopmode", "-halt-on-error", "talk.tex")
	for _, file := range []string{"pages.pdf", "talk.pdf"} {
		pages := strings.Split(strings.TrimSuffix(run(pdftotext, file, "-"), "\f"), "\f")
		if len(pages) != 9 || !strings.Contains(pages[3], "Step 3") || strings.Contains(pages[3], "Result") || !strings.Contains(pages[8], "Result") {
			t.Errorf("%s has these %d pages: %q", file, len(pages), pages)
		}
	}
}

func BenchmarkDrawSVG(b *testing.B) {
	for _, typed := range []string{"missionaries", "missionaries n=700 boat=4", "bridge times=1..9", "missionaries M=3000 C=1500 boat=50"} {
		b.Run(typed, func(b *testing.B) {
			g := testpuzzle.Graph(b, typed)
			b.ReportAllocs()
			for b.Loop() {
				drawn(b, g, "svg", render.Options{})
			}
		})
	}
}
