package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/render"
	"rivercross/render/diagram"
)

func second[T any](_ T, err error) error { return err }

func couples(t *testing.T, opts graph.Options) (*puzzle.Puzzle, *graph.Graph) {
	t.Helper()
	p, err := examples.Load("jealous-husbands")
	if err != nil {
		t.Fatal(err)
	}
	g, err := graph.Build(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	return p, g
}

// A caller who ignores an error goes on with nil.
func TestMissingArgumentsAreErrors(t *testing.T) {
	ctx, none := t.Context(), graph.Options{}
	for name, call := range map[string]func() error{
		"Draw":           func() error { return render.Draw(ctx, io.Discard, nil, "svg", render.Options{}) },
		"Draw as DOT":    func() error { return render.Draw(ctx, io.Discard, nil, "dot", render.Options{}) },
		"DrawTable":      func() error { return render.DrawTable(ctx, io.Discard, nil, "svg", render.Options{}) },
		"Select":         func() error { return second(diagram.Select(ctx, nil, diagram.Options{})) },
		"Build":          func() error { return second(graph.Build(ctx, &puzzle.Puzzle{}, none)) },
		"AllRefusals":    func() error { return second(explain.AllRefusals(ctx, nil, nil)) },
		"FindBottleneck": func() error { return second(explain.FindBottleneck(ctx, nil)) },
		"FindFixes":      func() error { return second(explain.FindFixes(ctx, nil, none)) },
		"GradePlan":      func() error { return second(explain.GradePlan(ctx, nil, nil, none)) },
		"WriteProof":     func() error { return explain.WriteProof(ctx, io.Discard, nil) },
		"ReadPlan":       func() error { return second(proof.ReadPlan(nil, "plan", strings.NewReader("MC"))) },
		"Check":          func() error { return second(proof.Check(ctx, nil, "proof", strings.NewReader("{}"))) },
		"sweep.Run":      func() error { return second(sweep.Run(ctx, nil, []string{"n=1..2"}, sweep.Options{})) },
	} {
		t.Run(name, func(t *testing.T) {
			if call() == nil {
				t.Error("no error")
			}
		})
	}
}

func TestMalformedPlansAreIllegal(t *testing.T) {
	p, g := couples(t, graph.Options{})
	for _, c := range []puzzle.Crossing{
		{To: 1}, {To: 9, Load: make(puzzle.Party, 6)}, {From: -1, To: 1, Load: make(puzzle.Party, 6)},
		{To: 1, Load: puzzle.Party{2, 0, 0, -1, 0, 0}}, {To: 1, Load: make(puzzle.Party, 7)},
	} {
		if p.JudgeCrossing(p.Start(), c) == nil || p.JudgeState(puzzle.State{}) == nil {
			t.Errorf("the judge allows %v", c)
		}
		if grade, err := explain.GradePlan(t.Context(), p, puzzle.Plan{c}, graph.Options{}); err == nil && grade.Fault == nil {
			t.Errorf("%v is graded legal", c)
		}
		var svg strings.Builder
		if err := render.Draw(t.Context(), &svg, g, "svg", render.Options{Plan: puzzle.Plan{c}}); err == nil && !strings.Contains(svg.String(), "illegal") {
			t.Errorf("%v is drawn as legal", c)
		}
	}
}

func TestUnknownIDsNameNoState(t *testing.T) {
	_, g := couples(t, graph.Options{Symmetry: true})
	optimal, err := g.Optimal(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []graph.ID{-1, graph.ID(g.States())} {
		_, reached := g.Distance(id)
		if reached || g.IsGoal(id) || optimal.Has(id) || g.State(id).At != nil || slices.Collect(g.Edges(id)) != nil ||
			g.Crossing(0, id).Load != nil || len(g.Replay([]graph.ID{0, id})) > 0 {
			t.Errorf("ID %d names something", id)
		}
	}
}
