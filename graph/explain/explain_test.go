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

func TestGradePlan(t *testing.T) {
	const best = "CC, C, CC, C, MM, MC, MM, C, CC, C, CC"
	for _, test := range []struct{ spec, plan, want string }{
		{"missionaries", best, "Legal, complete and optimal: 11 crossings"},
		{"missionaries", "CC, C, C, C, " + best[7:], "2 more than the optimum of 11|astray at step 3|sends 2 cannibals there"},
		{"missionaries", best + ", C, C", "astray at step 12: it had already reached the goal"},
		{"missionaries", "CC, C, CC", "unfinished|The goal is 8 crossings away|keeps to an optimal plan"},
		{"missionaries", "(3,3,L) (3,1,L)", "the boat stays on the left bank"},
		{"missionaries n=4", "CC", "unfinished|has no solution"},
		{"missionaries M=1", "CC", "the start is not allowed"},
		{"bridge", "1 2; 1; 1 5; 1; 1 10", "19 minutes, which is 2 more|astray at step 3"},
		{"jealous-husbands", "W2 W3; W3; W1 W3", "The goal is 8 crossings away"},
		{"bridge times=1..60", "W1 W2; W3", "Illegal at step 2|optimum is unknown"},
	} {
		for _, symmetry := range []bool{false, true} {
			g := grade(t, test.spec, test.plan, graph.Options{Symmetry: symmetry})
			got := g.Headline() + " " + strings.Join(g.Details(), " ")
			for want := range strings.SplitSeq(test.want, "|") {
				if !strings.Contains(got, want) {
					t.Errorf("%s, %s: got %q; want %q", test.spec, test.plan, got, want)
				}
			}
		}
	}
}
