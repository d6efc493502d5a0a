package export_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render/diagram"
	"rivercross/render/export"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var formats = map[string]func(context.Context, io.Writer, *diagram.Selection) error{
	"dot": export.DOT, "json": export.JSON, "graphml": export.GraphML,
}

func selectAll(t testing.TB, p *puzzle.Puzzle) *diagram.Selection {
	t.Helper()
	sel, err := diagram.Select(t.Context(), testpuzzle.Build(t, p, graph.Options{}), diagram.Options{})
	testtool.OK(t, err)
	return sel
}

func missionaries(t testing.TB, settings ...string) *diagram.Selection {
	t.Helper()
	return selectAll(t, testpuzzle.Load(t, "missionaries", settings...))
}

func exported(t testing.TB, format string, sel *diagram.Selection) []byte {
	t.Helper()
	var file bytes.Buffer
	testtool.OK(t, formats[format](t.Context(), &file, sel))
	return file.Bytes()
}

func TestGolden(t *testing.T) {
	for format := range formats {
		got, path := exported(t, format, missionaries(t)), filepath.Join("testdata", "classic."+format)
		if *update {
			testtool.OK(t, os.WriteFile(path, got, 0o600))
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs (%v); look at it after go test -update", path, err)
		}
	}
}

// A meter counts writes, and fails them once it is broken.
type meter struct {
	writes, largest, total int
	broken                 bool
}

func (m *meter) Write(data []byte) (int, error) {
	m.writes, m.largest, m.total = m.writes+1, max(m.largest, len(data)), m.total+len(data)
	if m.broken {
		return 0, io.ErrClosedPipe
	}
	return len(data), nil
}

func TestExportsStreamAndStop(t *testing.T) {
	sel := missionaries(t, "M=100", "C=50", "boat=5")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, write := range formats {
		var sink meter
		testtool.OK(t, write(t.Context(), &sink, sel))
		if sink.total < 1<<20 || sink.largest > 1<<17 {
			t.Errorf("%s wrote %d bytes, %d of them at once", name, sink.total, sink.largest)
		}
		closed := meter{broken: true}
		if err := write(t.Context(), &closed, sel); !errors.Is(err, io.ErrClosedPipe) || closed.writes != 1 {
			t.Errorf("%s wrote %d times to a closed pipe; error %v", name, closed.writes, err)
		}
		if err := write(cancelled, io.Discard, sel); !errors.Is(err, context.Canceled) {
			t.Errorf("%s was not cancelled: %v", name, err)
		}
	}
}

func TestLongTitleIsReadByDot(t *testing.T) {
	p, err := puzzle.Parse("long.yaml", []byte("title: "+strings.Repeat("狼", 9000)+"\ncast: {hen: 1}\nboat: 1"))
	testtool.OK(t, err)
	if got := pipe(t, exported(t, "dot", selectAll(t, p)), "gvpr", `BEG_G{print($G.label)}`); !strings.HasPrefix(got, p.Title) {
		t.Errorf("got %d bytes of the title", len(got))
	}
}

func BenchmarkDenseGraph(b *testing.B) { benchmark(b, missionaries(b, "M=600", "C=300", "boat=6")) }

func BenchmarkThinGraph(b *testing.B) { benchmark(b, missionaries(b, "n=100000", "boat=4")) }

func benchmark(b *testing.B, sel *diagram.Selection) {
	b.Helper()
	for name, write := range formats {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var sink meter
				testtool.OK(b, write(b.Context(), &sink, sel))
				b.SetBytes(int64(sink.total))
			}
		})
	}
}
