package graphviz

import "rivercross/graph/puzzle"

// Bounds on the size of a graph, which keep a layout within a few seconds.
const (
	// maxDotWork bounds dot's own graph: an edge counts once for each rank that
	// it spans.
	maxDotWork = 6000
	// thoroughWork is the size past which dot is told to polish less.
	thoroughWork = 600
	// thoroughNodes is the size past which neato descends by random steps, of
	// which it takes a fixed number.
	thoroughNodes = 200

	// The other engines are bounded by nodes and edges together.
	maxStraight = 1500
	maxRouted   = 450 // not Straight: the caller must lead each edge round the boxes
	maxCirco    = 230 // circo's ordering costs more than the cube of the size
)

// Fits reports whether g is small enough for [Layout]. Except in dot and circo,
// a larger graph fits if it is Straight.
func Fits(g Graph) bool { return g.check() == nil }

func (g Graph) checkSize() error {
	size, limit := len(g.Nodes)+len(g.Edges), maxRouted
	switch {
	case g.engine() == "dot":
		size, limit = g.dotWork(), maxDotWork
	case g.engine() == "circo":
		limit = maxCirco
	case g.Straight:
		limit = maxStraight
	}
	if size <= limit {
		return nil
	}
	return &puzzle.LimitError{
		What: "states and crossings for the " + g.engine() + " layout", Limit: int64(limit),
		WayOut: "leave out --layout, or draw less with --only or --depth",
	}
}

func (g Graph) dotWork() int {
	ranks := g.likelyRanks()
	lengths := 0
	for _, e := range g.Edges {
		rise := ranks[e.To] - ranks[e.From]
		lengths += min(max(rise, -rise, 1), maxDotWork)
	}
	if g.Ranked {
		heads := g.heads()
		for _, head := range heads {
			lengths += min(ranks[head]-ranks[heads[0]], maxDotWork) // its hidden tie
		}
	}
	return len(g.Nodes) + lengths
}

// likelyRanks returns the nodes' ranks or, where dot is to choose them, the
// length of the longest path to each node.
func (g Graph) likelyRanks() []int {
	ranks := make([]int, len(g.Nodes))
	if g.Ranked {
		for i, n := range g.Nodes {
			ranks[i] = n.Rank
		}
		return ranks
	}
	sources := make([][]int, len(g.Nodes))
	for _, e := range g.Edges {
		sources[e.To] = append(sources[e.To], e.From)
	}
	var rank func(int) int
	rank = func(i int) int {
		before := sources[i]
		sources[i] = nil // once only, which also breaks cycles
		for _, source := range before {
			ranks[i] = max(ranks[i], rank(source)+1)
		}
		return ranks[i]
	}
	for i := range ranks {
		rank(i)
	}
	return ranks
}
