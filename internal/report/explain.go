// Package report writes answers for the terminal, as English text or as JSON.
package report

import (
	"bufio"
	"context"
	"io"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
)

// Explanation is the reasons for a graph's answer, ready to be written.
type Explanation struct {
	Bottleneck *explain.Bottleneck // nil if the puzzle can be solved
	Fixes      explain.Fixes       // empty if it can
	DeadEnds   explain.DeadEnds    // empty if it can't

	g *graph.Graph
	n *notation.Notation
}

// Explain finds the reasons for g's answer. The search for fixes keeps within limits.
func Explain(ctx context.Context, g *graph.Graph, n *notation.Notation, limits graph.Options) (*Explanation, error) {
	if err := g.CheckNotation(ctx, n); err != nil {
		return nil, err
	}
	b, err := explain.FindBottleneck(ctx, g)
	e := &Explanation{Bottleneck: b, g: g, n: n}
	if b != nil && err == nil {
		e.Fixes, err = explain.FindFixes(ctx, g, limits)
	} else if err == nil {
		e.DeadEnds, err = explain.FindDeadEnds(ctx, g)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Headline is the answer in one sentence.
func (e *Explanation) Headline() string {
	optimum, solvable := e.g.Optimum()
	switch {
	case !solvable:
		return "There is no solution."
	case optimum == 0:
		return "The start already meets the goal, so no crossing is needed."
	}
	return "It takes " + e.n.Quantity(optimum) + ", and no plan is " + Better(e.g.Puzzle()) + "."
}

// WriteText writes the reasons that follow the Headline. Large cases are
// summarised, and say so.
func (e *Explanation) WriteText(ctx context.Context, w io.Writer) error {
	pg := page{bufio.NewWriter(w), e.g, e.g.Puzzle(), e.n}
	if e.Bottleneck == nil {
		pg.solvable(e.DeadEnds)
	} else if err := pg.impossible(ctx, e); err != nil {
		return err
	}
	return pg.w.Flush()
}
