package cli

import (
	"context"
	"fmt"

	"rivercross/graph"
	"rivercross/graph/notation"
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
		setup: func(fs *flags.Set) action {
			asJSON := fs.Bool("json", false, "write JSON")
			var options graph.Options
			var t templates
			t.declare(fs)
			fs.Graph(&options)
			return func(ctx context.Context, c *call) error { return runExplain(ctx, c, t, options, *asJSON) }
		},
	}
}

func runExplain(ctx context.Context, c *call, t templates, options graph.Options, asJSON bool) error {
	p, err := t.puzzle(c)
	if err != nil {
		return err
	}
	g, err := c.build(ctx, p, options)
	if err != nil {
		return err
	}
	e, err := report.Explain(ctx, g, notation.New(p, notation.Options{}), options)
	if err != nil {
		return err
	}
	if asJSON {
		return e.WriteJSON(ctx, c.out)
	}
	fmt.Fprintln(c.out, p.Title)
	c.headline(e.Bottleneck == nil, e.Headline())
	return e.WriteText(ctx, c.out)
}
