// Package explain says why a puzzle has the answer that it has: what stops an
// impossible one and what would mend it, why a plan is legal and none is
// shorter, and where someone else's plan goes wrong. Every sentence is derived
// from the puzzle and its graph.
package explain

import (
	"context"

	"rivercross/graph"
)

// Explanation is the reasons for a graph's answer, ready to be written.
type Explanation struct {
	Bottleneck *Bottleneck // nil if the puzzle can be solved
	Fixes      Fixes       // empty if it can

	g *graph.Graph
}

// New explains g. The search for fixes keeps within limits.
func New(ctx context.Context, g *graph.Graph, limits graph.Options) (*Explanation, error) {
	b, err := FindBottleneck(ctx, g)
	e := &Explanation{Bottleneck: b, g: g}
	if b != nil && err == nil {
		e.Fixes, err = FindFixes(ctx, g, limits)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Headline is the answer in one sentence.
func (e *Explanation) Headline() string {
	p := e.g.Puzzle()
	optimum, solvable := e.g.Optimum()
	switch {
	case !solvable:
		return "There is no solution."
	case optimum == 0:
		return "The start already meets the goal, so no crossing is needed."
	}
	return "It takes " + p.Quantity(optimum) + ", and no plan is " + choose(p.Timed, "faster.", "shorter.")
}
