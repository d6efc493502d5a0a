package explain

import (
	"context"
	"errors"
	"io"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

// WriteProof streams a proof of g's optimum, or that there is no solution, for
// proof.Check to verify. A merged graph has none.
func WriteProof(ctx context.Context, w io.Writer, g *graph.Graph) error {
	if g == nil {
		return missing.ErrGraph
	}
	if g.Merged() {
		return errors.New("a proof lists the states of the unreduced puzzle; leave out --symmetry")
	}
	return proof.Write(ctx, w, g.Puzzle(), g.Crossings(g.Path()), func(yield func(puzzle.State, puzzle.Amount) bool) {
		var s puzzle.State
		for distance, layer := range g.Layers() {
			for _, id := range layer {
				if g.StateInto(id, &s); !yield(s, distance) {
					return
				}
			}
		}
	})
}
