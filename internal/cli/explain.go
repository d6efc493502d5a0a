package cli

import (
	"context"

	"rivercross/internal/flags"
	"rivercross/internal/report"
)

func explainCommand() command {
	return command{
		name:    "explain",
		summary: "Say why it is impossible, or why no plan is shorter",
		about: `For an impossible puzzle, shows the bottleneck, the states that can be reached,
the crossings that the rules refuse, and the smallest changes that would make
it solvable. Otherwise, shows that each crossing of an optimal plan is legal,
and why no plan is shorter.`,
		operands: puzzleOperands,
		examples: []example{
			{"explain missionaries n=4", "why four and four cannot cross"},
			{"explain bridge", "why 17 minutes cannot be beaten"},
			{"explain jealous-husbands couples=4 --symmetry", "a shorter argument, with couples interchangeable"},
		},
		flags: func(fs *flags.Set) {
			fs.AddJSON()
			fs.AddNotation()
			fs.AddGraph()
		},
		run: runExplain,
	}
}

func runExplain(ctx context.Context, c *call) error {
	g, err := c.graph(ctx)
	if err != nil {
		return err
	}
	answer, err := report.Explain(ctx, g, c.flags.Graph)
	if err != nil {
		return err
	}
	return c.print(ctx, g.Puzzle(), answer)
}
