package boxes

import (
	"math"

	"rivercross/render/internal/fold"
)

// A shape is a way to order and fold the reachable states, with what it costs in clarity.
type shape struct {
	chain   *fold.Chain
	folding fold.Folding
	worth   float64
}

// shapes folds the reachable states in each way: with the plan where Graphviz put it
// or at the edge, and either way up.
func (b *fitter) shapes() []shape {
	const maxRows = 12
	placed, hung, maxCut := b.main.chain, b.main.chain.Hung(), maxNestedEdges
	if insisted(b.Figure) || len(b.Diagram.States) <= fewStates {
		maxCut = maxTangledEdges
	}
	var shapes []shape
	for _, s := range []shape{
		{chain: placed, worth: 1}, {chain: placed.Flipped(), worth: worthFlipped},
		{chain: hung, worth: worthAtEdge}, {chain: hung.Flipped(), worth: worthAtEdge * worthFlipped},
	} {
		unmatched, before := s.chain.Lean()
		if s.worth *= math.Pow(worthLopsided, unmatched) * math.Pow(worthSteep, s.chain.Climb()); len(b.Diagram.Plan) > 0 {
			s.worth *= math.Pow(worthMirrored, before)
		}
		for _, folding := range s.chain.Foldings(maxRows, maxCut) {
			shapes = append(shapes, shape{s.chain, folding, s.worth * b.clarity(folding)})
		}
	}
	return shapes
}

// clarity weighs what a folding costs the reader: bends, above all in the plan,
// and the edges that go round them.
func (b *fitter) clarity(folding fold.Folding) float64 {
	columns := b.main.chain.Len()
	bends, planned := folding.Bends(columns), columns
	if len(b.Diagram.Path) > 1 {
		planned = min(columns, len(b.Diagram.Path))
	}
	rows, cutEdge := 1+folding.Bends(planned), worthCutEdge
	if b.Page.Natural() {
		cutEdge = worthCutEdgeNatural
	}
	worth := math.Pow(float64(rows), bendsExponent) * math.Pow(worthLaterBend, float64(bends+1-rows)) *
		math.Pow(cutEdge, float64(folding.Nested)) * math.Pow(worthDetour, float64(folding.Detours))
	if lastRow := (planned-1)%folding.PerRow + 1; rows > 1 && 3*lastRow <= folding.PerRow {
		worth *= math.Pow(worthStub, 1+1/float64(lastRow*lastRow))
	}
	if rows > 2 {
		worth *= math.Pow(min(1, float64(folding.PerRow)/float64(snakeRow*rows)), snakeExponent)
	}
	if short := bends > 0 && columns <= shortChain; short && b.Page.Natural() {
		worth *= worthShortFoldedNatural
	} else if short {
		worth *= worthShortFolded
	}
	return worth
}
