package explain_test

import (
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// load takes a built-in's name and settings, or a puzzle's text.
func load(t testing.TB, spec string) *puzzle.Puzzle {
	t.Helper()
	words := strings.Fields(spec)
	p, err := examples.Load(words[0], words[1:]...)
	if strings.Contains(spec, ":") {
		p, err = puzzle.Parse("test.yaml", []byte(spec))
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, spec)
	}
	return p
}

func build(t testing.TB, p *puzzle.Puzzle, options graph.Options) *graph.Graph {
	t.Helper()
	g, err := graph.Build(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func grade(t *testing.T, spec, text string, options graph.Options) *explain.Grade {
	t.Helper()
	p := load(t, spec)
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	g, err := explain.GradePlan(t.Context(), p, plan, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
