// Package graphviz places boxes and routes edges with Graphviz, in process.
// It deals in sizes and positions only: text is measured and painted elsewhere.
//
// Importing it costs some milliseconds at start-up, when go-graphviz loads.
package graphviz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/render/internal/scene"
)

// A Graph is what to lay out. Lengths are in points.
type Graph struct {
	Engine   string  // one of Engines; "" is dot. twopi centres on the first node.
	Down     bool    // dot's ranks run top to bottom, not left to right
	Ranked   bool    // dot keeps each node in its Rank
	Straight bool    // dot does not route edges round nodes; the other engines never do
	InOrder  bool    // dot keeps the edges from each node in their order, as a tree needs
	NodeGap  float64 // the least room between neighbours; 0 is Graphviz's default
	RankGap  float64 // the least room between dot's ranks; 0 is Graphviz's default
	Nodes    []Node
	Edges    []Edge
}

// A Node is a box of a fixed size.
type Node struct {
	Width, Height float64
	Rank          int // if the graph is Ranked
	Group         int // dot tries to keep the nodes of a group above 0 in line
}

// An Edge joins two nodes, given by their indexes.
type Edge struct {
	From, To int
	Weight   int // dot keeps heavier edges shorter and straighter; 0 is 1
}

// A Result is a layout, from a top left corner at the origin.
type Result struct {
	Width, Height float64
	Nodes         []scene.Point // centres, in the order of Graph.Nodes
	// Splines has the points of a scene.Spline for each of Graph.Edges, from the outline of From to that of To.
	Splines [][]scene.Point
}

// Engines returns the names of the layout engines.
func Engines() []string { return []string{"dot", "neato", "sfdp", "circo", "twopi"} }

// Layout lays out g. The same graph always gets the same layout.
// Calls take turns, and one that has begun cannot be cancelled, so a graph that
// would take long is refused with a *puzzle.LimitError; see [Fits].
func Layout(ctx context.Context, g Graph) (*Result, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	if len(g.Nodes) == 0 {
		return &Result{}, nil
	}
	if g.Engine == "sfdp" && g.Straight && len(g.Nodes) > thoroughNodes {
		return g.place(ctx, byScaling)
	}
	result, err := g.place(ctx, byVoronoi)
	if errors.Is(err, errNotANumber) {
		return g.place(ctx, byScaling)
	}
	return result, err
}

// The ways in which an engine other than dot moves boxes apart. The first is the more compact,
// but is slow for many that sfdp has huddled, and divides by zero if all stand in one line.
const (
	byVoronoi = "voronoi"
	byScaling = "scale"
)

func (g Graph) place(ctx context.Context, separation string) (result *Result, err error) {
	plain, err := runOrRecall(ctx, g.engine(), g.source(separation))
	if err == nil {
		result, err = readPlain(plain, g)
	}
	if err != nil && ctx.Err() == nil {
		return nil, fmt.Errorf("the %s layout failed (%w); try another --layout", g.engine(), err)
	}
	return result, err
}

func (g Graph) engine() string { return cmp.Or(g.Engine, "dot") }

func (g Graph) check() error {
	if !slices.Contains(Engines(), g.engine()) {
		return fmt.Errorf("unknown layout %q; choose from %s", g.Engine, strings.Join(Engines(), ", "))
	}
	const largest = 60_000 // Graphviz keeps some lengths in 16 bits
	sane := func(width, height float64) bool { return width >= 0 && height >= 0 && width+height < largest }
	if !sane(g.NodeGap, g.RankGap) {
		return fmt.Errorf("graphviz: cannot keep gaps of %g and %g points", g.NodeGap, g.RankGap)
	}
	for _, n := range g.Nodes {
		if !sane(n.Width, n.Height) {
			return fmt.Errorf("graphviz: cannot place a box of %g by %g points", n.Width, n.Height)
		}
	}
	for _, e := range g.Edges {
		if min(e.From, e.To) < 0 || max(e.From, e.To) >= len(g.Nodes) {
			return fmt.Errorf("graphviz: edge from %d to %d, among %d nodes", e.From, e.To, len(g.Nodes))
		}
	}
	return g.checkSize()
}
