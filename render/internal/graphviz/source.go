package graphviz

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"

	"rivercross/internal/bfs"
	"rivercross/render/internal/scene"
)

// source writes the graph as DOT. A node's name is its index and an edge's
// colour is its index. Whatever else it holds is named with a leading letter, or white.
func (g Graph) source(separation string) []byte {
	var b bytes.Buffer
	// An empty label would be replaced by the node's name.
	fmt.Fprintf(&b, "digraph{%s\nnode[shape=box fixedsize=true label=\" \"]\nedge[dir=none]\n", g.settings(separation))
	for i, n := range g.Nodes {
		fmt.Fprintf(&b, "%d[width=%.4f height=%.4f", i, n.Width/scene.Inch, n.Height/scene.Inch)
		if n.Group > 0 {
			fmt.Fprintf(&b, " group=%d", n.Group)
		}
		b.WriteString("]\n")
	}
	for i, e := range g.Edges {
		if g.flipped(e) {
			e.From, e.To = e.To, e.From
		}
		fmt.Fprintf(&b, `%d->%d[color="#%06x"`, e.From, e.To, i)
		if e.Weight > 1 && g.engine() == "dot" {
			fmt.Fprintf(&b, " weight=%d", e.Weight)
		}
		if span := g.Nodes[e.To].Rank - g.Nodes[e.From].Rank; g.ranked() && span != 1 {
			fmt.Fprintf(&b, " minlen=%d", span)
		}
		b.WriteString("]\n")
	}
	// Hidden ties hold the connected parts. Dot would start each at the first rank, and circo lets them overlap.
	heads := g.heads()
	for _, i := range heads[1:] {
		if late := g.Nodes[i].Rank - g.Nodes[heads[0]].Rank; g.ranked() && late > 0 {
			fmt.Fprintf(&b, "t%d[width=0 height=0]t%[1]d->%[1]d[color=white minlen=%d]\n", i, late)
		} else if g.Engine == "circo" {
			fmt.Fprintf(&b, "%d->%d[color=white]\n", heads[0], i)
		}
	}
	b.WriteString("}\n")
	return b.Bytes()
}

func (g Graph) settings(separation string) (all string) {
	dot, gap := g.engine() == "dot", cmp.Or(g.NodeGap, 18)
	for _, setting := range []struct {
		applies bool
		text    string
	}{
		{g.Straight || !dot, "splines=line"}, // the other engines' routing costs the cube of the nodes
		{g.NodeGap > 0, fmt.Sprintf("nodesep=%.4f", g.NodeGap/scene.Inch)},
		{!dot, fmt.Sprintf(`overlap=%s sep="+%.2f" mindist=%.4f start=1`, separation, gap/2, gap/scene.Inch)},
		{g.Engine == "neato" && len(g.Nodes) > thoroughNodes, "mode=sgd"},
		{g.Engine == "twopi", "root=0"},
		{dot && !g.Down, "rankdir=LR"},
		{dot && g.InOrder, "ordering=out"},
		{dot && g.RankGap > 0, fmt.Sprintf("ranksep=%.4f", g.RankGap/scene.Inch)},
		{dot && g.dotWork() > thoroughWork, "nslimit=2 mclimit=0.3"},
	} {
		if setting.applies {
			all += setting.text + " "
		}
	}
	return all
}

func (g Graph) ranked() bool { return g.Ranked && g.engine() == "dot" }

// flipped reports whether an edge is handed to dot backward, to follow the ranks.
func (g Graph) flipped(e Edge) bool { return g.ranked() && g.Nodes[e.From].Rank > g.Nodes[e.To].Rank }

// heads returns the first node of the lowest rank in each connected part, the lowest first.
func (g Graph) heads() (heads []int) {
	byRank, neighbours := make([]int, len(g.Nodes)), make([][]int, len(g.Nodes))
	for i := range byRank {
		byRank[i] = i
	}
	slices.SortStableFunc(byRank, func(i, j int) int { return cmp.Compare(g.Nodes[i].Rank, g.Nodes[j].Rank) })
	for _, e := range g.Edges {
		neighbours[e.From], neighbours[e.To] = append(neighbours[e.From], e.To), append(neighbours[e.To], e.From)
	}
	for _, part := range bfs.Parts(func(i int) iter.Seq[int] { return slices.Values(neighbours[i]) }, byRank) {
		heads = append(heads, part[0])
	}
	return heads
}
