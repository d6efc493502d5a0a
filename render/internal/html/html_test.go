package html

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
)

func selection(t testing.TB, p *puzzle.Puzzle, opts diagram.Options) *diagram.Selection {
	g := testpuzzle.Build(t, p, graph.Options{})
	return testtool.Must(diagram.Select(t.Context(), g, opts))
}

func TestPastTheLimit(t *testing.T) {
	p, depth := testpuzzle.Load(t, "missionaries", "M=400", "C=200", "boat=4"), 2
	var out bytes.Buffer
	err := Write(t.Context(), &out, selection(t, p, diagram.Options{}), figure.Options{}, "")
	if _, isLimit := errors.AsType[*puzzle.LimitError](err); !isLimit || !errors.Is(err, diagram.ErrTooLarge) || !strings.Contains(err.Error(), "states; draw less") || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
	if err := Write(t.Context(), &out, selection(t, p, diagram.Options{Depth: &depth}), figure.Options{}, ""); err != nil {
		t.Errorf("the way out fails: %v", err)
	}
}

func TestThePageIsSelfContainedAndRepeatable(t *testing.T) {
	var first, second strings.Builder
	for _, w := range []io.Writer{&first, &second} {
		if err := Write(t.Context(), w, selection(t, testpuzzle.Load(t, "bridge"), diagram.Options{}), figure.Options{}, ""); err != nil {
			t.Fatal(err)
		}
	}
	if first.String() != second.String() {
		t.Error("two runs differ")
	}
	for _, link := range regexp.MustCompile(`(?:src="|href="|url\()(.{5})`).FindAllStringSubmatch(first.String(), -1) {
		if link[1] != "data:" && link[1][0] != '#' {
			t.Errorf("the page refers to something outside it: %s", link[0])
		}
	}
}

func TestNoBuiltinShowsATemplate(t *testing.T) {
	template := regexp.MustCompile(`[{}]|\bi\b|margin`)
	for _, name := range examples.Names() {
		for _, rule := range notation.New(testpuzzle.Load(t, name), notation.Options{Short: true}).Rules() {
			if template.MatchString(rule) {
				t.Errorf("%s has the rule %q", name, rule)
			}
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, name := range []string{"missionaries", "couples-island"} {
		b.Run(name, func(b *testing.B) {
			p := testpuzzle.Load(b, name)
			for b.Loop() {
				if err := Write(b.Context(), io.Discard, selection(b, p, diagram.Options{}), figure.Options{}, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
