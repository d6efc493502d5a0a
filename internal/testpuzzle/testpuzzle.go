// Package testpuzzle gives tests a puzzle or its graph from one line of text.
package testpuzzle

import (
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// Load reads a built-in with its settings, as in "missionaries n=4", or, if
// there is a colon in it, the text of a puzzle file.
func Load(t testing.TB, spec string, settings ...string) *puzzle.Puzzle {
	t.Helper()
	p, err := load(spec, settings)
	if err != nil {
		t.Fatalf("%v in\n%s", err, spec)
	}
	return p
}

func load(spec string, settings []string) (*puzzle.Puzzle, error) {
	if strings.Contains(spec, ":") {
		return puzzle.Parse("test.yaml", []byte(spec), settings...)
	}
	words := strings.Fields(spec)
	return examples.Load(words[0], append(words[1:], settings...)...)
}

// Build builds a puzzle's graph.
func Build(t testing.TB, p *puzzle.Puzzle, opts graph.Options) *graph.Graph {
	t.Helper()
	g, err := graph.Build(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Graph builds the graph of what Load reads. A last word "--symmetry" merges it.
func Graph(t testing.TB, spec string) *graph.Graph {
	t.Helper()
	spec, merged := strings.CutSuffix(spec, " --symmetry")
	return Build(t, Load(t, spec), graph.Options{Symmetry: merged})
}
