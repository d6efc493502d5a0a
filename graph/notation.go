package graph

import (
	"context"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// CheckNotation refuses a template of n that does not fit g's puzzle, or that
// gives two of g's states, or two loads, the same text.
func (g *Graph) CheckNotation(ctx context.Context, n *notation.Notation) error {
	return n.Check(ctx, g.States(), func(i int, s *puzzle.State) { g.StateInto(ID(i), s) })
}
