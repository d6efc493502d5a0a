package paint_test

import (
	"bytes"
	"strings"
	"testing"

	"rivercross/internal/testtool"
	"rivercross/render/internal/paint"
)

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func TestPDFPagesAreSearchable(t *testing.T) {
	var file bytes.Buffer
	testtool.OK(t, paint.PDF(&file, withScripts(t, sample("first 🐺 狼")), sample(awkward+" (")))
	f := newFolder(t)
	f.write("figure.pdf", file.Bytes())
	f.run("qpdf", "--check", "figure.pdf")
	contains(t, f.run("pdfinfo", "figure.pdf"), "first 🐺 狼", "453.54 x 255.12 pts")
	pages := strings.Split(f.run("pdftotext", "figure.pdf", "-"), "\f")
	if len(pages) != 3 {
		t.Fatalf("got pages %q", pages)
	}
	contains(t, pages[0], "first 🐺 狼", "Жук", "turned text")
	contains(t, pages[1], awkward+" (")
	if fonts := f.run("pdffonts", "figure.pdf"); strings.Count(fonts, "Identity-H       yes") != 2 {
		t.Errorf("want two embedded fonts:\n%s", fonts)
	}
}

func TestPDFTextStandsWhereThePNGHasIt(t *testing.T) {
	s := sample(awkward)
	f := newFolder(t)
	f.write("figure.pdf", painted(t, "pdf", s))
	viewers["poppler"].show(f)
	if worst, at := worstBlock(decode(t, painted(t, "png", s)), f.picture("seen.png")); worst > 0.25 {
		t.Errorf("it differs by %.2f at pixel %v", worst, at)
	}
}
