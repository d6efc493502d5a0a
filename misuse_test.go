package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/testpuzzle"
	"rivercross/render"
	"rivercross/render/diagram"
)

func second[T any](_ T, err error) error { return err }

// A caller who ignores an error goes on with nil.
func TestMissingArgumentsAreErrors(t *testing.T) {
	ctx, none := t.Context(), graph.Options{}
	const noPuzzle, noGraph, noTable = "puzzle.Parse", "graph.Build", "sweep.Run"
	for _, c := range []struct {
		call   string
		err    error
		source string // of what is missing
	}{
		{"Draw", render.Draw(ctx, io.Discard, nil, "svg", render.Options{}), noGraph},
		{"Draw as DOT", render.Draw(ctx, io.Discard, nil, "dot", render.Options{}), noGraph},
		{"DrawTable", render.DrawTable(ctx, io.Discard, nil, "svg", render.Options{}), noTable},
		{"Select", second(diagram.Select(ctx, nil, diagram.Options{})), noGraph},
		{"Build", second(graph.Build(ctx, &puzzle.Puzzle{}, none)), noPuzzle},
		{"AllRefusals", second(explain.AllRefusals(ctx, nil, nil)), noGraph},
		{"FindBottleneck", second(explain.FindBottleneck(ctx, nil)), noGraph},
		{"FindFixes", second(explain.FindFixes(ctx, nil, none)), noGraph},
		{"GradePlan", second(explain.GradePlan(ctx, nil, nil, none)), noPuzzle},
		{"WriteProof", explain.WriteProof(ctx, io.Discard, nil), noGraph},
		{"ReadPlan", second(proof.ReadPlan(nil, "plan", strings.NewReader("MC"))), noPuzzle},
		{"Check", second(proof.Check(ctx, nil, "proof", strings.NewReader("{}"))), noPuzzle},
		{"sweep.Run", second(sweep.Run(ctx, nil, []string{"n=1..2"}, sweep.Options{})), noPuzzle},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.source) {
			t.Errorf("%s: got %v, want to be sent to %s", c.call, c.err, c.source)
		}
	}
}

func TestMalformedPlansAreIllegal(t *testing.T) {
	g := testpuzzle.Graph(t, "jealous-husbands")
	p := g.Puzzle()
	for _, c := range []puzzle.Crossing{
		{To: 1}, {To: 9, Load: make(puzzle.Party, 6)}, {From: -1, To: 1, Load: make(puzzle.Party, 6)},
		{To: 1, Load: puzzle.Party{2, 0, 0, -1, 0, 0}}, {To: 1, Load: make(puzzle.Party, 7)},
	} {
		if p.JudgeCrossing(p.Start(), c) == nil || p.JudgeState(puzzle.State{}) == nil {
			t.Errorf("the judge allows %v", c)
		}
		if grade, err := explain.GradePlan(t.Context(), p, puzzle.Plan{c}, graph.Options{}); err != nil || grade.Fault == nil || grade.Fault.Kind != puzzle.Malformed {
			t.Errorf("%v is graded %+v, %v", c, grade, err)
		}
		var svg strings.Builder
		if err := render.Draw(t.Context(), &svg, g, "svg", render.Options{Plan: puzzle.Plan{c}}); err != nil || !strings.Contains(svg.String(), "fails at crossing 1") {
			t.Errorf("%v is not drawn as illegal: %v", c, err)
		}
	}
}

func TestUnknownIDsNameNoState(t *testing.T) {
	g := testpuzzle.Graph(t, "jealous-husbands --symmetry")
	optimal, err := g.Optimal(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []graph.ID{-1, graph.ID(g.States())} {
		_, reached := g.Distance(id)
		if reached || g.IsGoal(id) || optimal.Has(id) || g.State(id).At != nil || slices.Collect(g.Out(id)) != nil ||
			g.Crossing(0, id).Load != nil || len(g.Replay([]graph.ID{0, id})) > 0 {
			t.Errorf("ID %d names something", id)
		}
	}
}
