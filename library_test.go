package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/internal/testtool"
	"rivercross/render"
)

// TestOutsideModule runs the manual's program, in a module of its own.
func TestOutsideModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it links a program")
	}
	t.Parallel()
	clone, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	page := strings.Replace(readFile(t, "docs/library.md"), "../rivercross", strconv.Quote(clone), 1)
	for _, block := range regexp.MustCompile(fencePattern).FindAllStringSubmatch(page, -1) {
		if name := block[2]; name != "" {
			writeFile(t, filepath.Join(dir, name), block[3])
		}
	}
	writeFile(t, filepath.Join(dir, "go.sum"), readFile(t, "go.sum")) // saves asking the network

	var messages bytes.Buffer
	cmd := exec.Command(testtool.Need(t, "go"), "run", "-mod=mod", ".")
	cmd.Dir, cmd.Stderr = dir, &messages
	if output, err := cmd.Output(); err != nil || string(output) != "11 crossings\n" {
		t.Fatalf("got %q, %v\n%s", output, err, &messages)
	}
	if svg := readFile(t, filepath.Join(dir, "five.svg")); strings.Count(svg, `class="state"`) != 32 {
		t.Errorf("the figure lacks some of its 32 states:\n%s", svg)
	}
}

// TestConcurrentUse draws one fresh graph in every format at once, twice each,
// and compares with another that is drawn in turn.
func TestConcurrentUse(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"missionaries", "bridge"} {
		p, err := examples.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		var graphs [2]*graph.Graph
		var group sync.WaitGroup
		for i := range graphs {
			group.Go(func() {
				g, err := graph.Build(t.Context(), p, graph.Options{})
				if graphs[i] = g; err != nil {
					t.Error(err)
				}
			})
		}
		if group.Wait(); t.Failed() {
			return
		}
		formats := render.Formats()
		got := make([][]byte, 2*len(formats))
		for i := range got {
			group.Go(func() { got[i] = draw(t, graphs[0], formats[i/2].Name) })
		}
		group.Wait()
		for i, format := range formats {
			if want := draw(t, graphs[1], format.Name); !bytes.Equal(got[2*i], want) || !bytes.Equal(got[2*i+1], want) {
				t.Errorf("%s as %s differs when drawn concurrently", name, format.Name)
			}
		}
	}
}

func draw(t *testing.T, g *graph.Graph, format string) []byte {
	var output bytes.Buffer
	if err := render.Draw(t.Context(), &output, g, format, render.Options{}); err != nil {
		t.Errorf("%s: %v", format, err)
	}
	return output.Bytes()
}
