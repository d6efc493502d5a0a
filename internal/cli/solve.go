package cli

import (
	"bufio"
	"context"
	"errors"

	"rivercross/graph/explain"
	"rivercross/internal/blame"
	"rivercross/internal/flags"
	"rivercross/internal/report"
)

func solveCommand() command {
	var s report.SolveOptions
	return command{
		name:    "solve",
		summary: "Find an optimal plan, or count or list them all",
		about: `Prints an optimal plan, with everyone's place after each crossing, and counts
the states. Exits with status 1 if the puzzle is impossible.`,
		operands: puzzleOperands,
		examples: []example{
			{"solve bridge times=1,3,6,8,12", "the fastest way over a bridge at night"},
			{"solve missionaries n=20 boat=4 --summary --count", "how long the best plans are, and how many"},
			{"solve wolf-goat-cabbage --all", "every optimal plan"},
			{"solve jealous-husbands couples=30 boat=4 --symmetry --summary", "a puzzle that is too large unless couples are interchangeable"},
			{"solve missionaries n=4 --proof proof.json", "a proof that there is no plan, for \"check\""},
		},
		flags: func(fs *flags.Set) {
			fs.AddJSON()
			fs.BoolVar(&s.Summary, "summary", false, "leave out the plan")
			fs.BoolVar(&s.Count, "count", false, "count the optimal plans")
			fs.BoolVar(&s.All, "all", false, "list every optimal plan, in a fixed order")
			fs.Var(flags.Positive(&s.Limit), "limit", "list only the first N plans")
			fs.BoolVar(&s.Loopless, "loopless", false, "count or list every plan that never revisits a state, optimal or not")
			fs.Var(flags.File(&fs.OutputPath), "proof", `write the plan and every distance to this file, for "check --proof"`)
			fs.AddNotation()
			fs.AddGraph()
		},
		run: func(ctx context.Context, c *call) error { return solve(ctx, c, s) },
	}
}

func solve(ctx context.Context, c *call, s report.SolveOptions) error {
	proves := c.flags.OutputPath != ""
	s.All = s.All || s.Limit > 0
	s.Count = s.Count || s.Loopless && !s.All
	switch {
	case s.Summary && s.All:
		return blame.Errorf("--summary", " leaves plans out, but --all and --limit list them; for their number use --count")
	case proves && c.flags.Graph.Symmetry:
		return errors.New("a proof lists the states of the unreduced puzzle; drop --symmetry or --proof")
	}
	g, err := c.graph(ctx)
	if err != nil {
		return err
	}
	answer, err := report.Solve(ctx, g, s)
	if err == nil && proves {
		err = c.write(func(w *bufio.Writer) error { return explain.WriteProof(ctx, w, g) })
	}
	if proofTakesStdout := proves && c.flags.OutputPath == ""; err == nil && !proofTakesStdout {
		err = c.print(ctx, g.Puzzle(), answer)
	}
	_, solvable := g.Optimum()
	return exitBy(solvable, err)
}
