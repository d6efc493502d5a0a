package graphviz

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rivercross/render/internal/scene"
)

// source writes the graph as DOT. A node's name is its index and an edge's
// colour is its index. Whatever else it holds is named with a leading letter, or white.
func (g Graph) source(separation string) []byte {
	var b bytes.Buffer
	b.WriteString("digraph{")
	g.writeSettings(&b, separation)
	// An empty label would be replaced by the node's name.
	b.WriteString("node[shape=box fixedsize=true label=\" \"]\nedge[dir=none]\n")
	for i, n := range g.Nodes {
		fmt.Fprintf(&b, "%d[width=%.4f height=%.4f", i, n.Width/scene.Inch, n.Height/scene.Inch)
		if n.Round {
			b.WriteString(" shape=ellipse")
		}
		if n.Group > 0 {
			fmt.Fprintf(&b, " group=%d", n.Group)
		}
		b.WriteString("]\n")
	}
	for i, e := range g.Edges {
		g.writeEdge(&b, i, e)
	}
	if g.ranked() {
		g.writeRanks(&b)
	}
	if g.engine() == "circo" {
		g.writeTies(&b)
	}
	b.WriteString("}\n")
	return b.Bytes()
}

func (g Graph) ranked() bool { return g.Ranked && g.engine() == "dot" }

// lowest returns the first node of the lowest rank.
func (g Graph) lowest() Node {
	return slices.MinFunc(g.Nodes, func(m, n Node) int { return cmp.Compare(m.Rank, n.Rank) })
}

func (g Graph) writeSettings(b *bytes.Buffer, separation string) {
	if g.Straight || g.engine() != "dot" { // whose routing costs the cube of the nodes
		b.WriteString("splines=line ")
	} else {
		b.WriteString("splines=true ")
	}
	if g.NodeGap > 0 {
		fmt.Fprintf(b, "nodesep=%.4f ", g.NodeGap/scene.Inch)
	}
	if g.engine() != "dot" {
		fmt.Fprintf(b, "overlap=%s sep=\"+%.2f\" mindist=%.4f start=1\n", separation, g.gap()/2, g.gap()/scene.Inch)
		if g.engine() == "neato" && len(g.Nodes) > thoroughNodes {
			b.WriteString("mode=sgd ")
		}
		if g.engine() == "twopi" {
			fmt.Fprintf(b, "root=%d ", slices.Index(g.Nodes, g.lowest()))
		}
		return
	}
	if !g.Down {
		b.WriteString("rankdir=LR ")
	}
	if g.InOrder {
		b.WriteString("ordering=out ")
	}
	if g.RankGap > 0 {
		fmt.Fprintf(b, "ranksep=%.4f ", g.RankGap/scene.Inch)
	}
	if g.dotWork() > thoroughWork {
		b.WriteString("nslimit=2 mclimit=0.3 ")
	}
}

// flipped reports whether an edge is handed to dot backward, to follow the ranks.
func (g Graph) flipped(e Edge) bool { return g.ranked() && g.Nodes[e.From].Rank > g.Nodes[e.To].Rank }

func (g Graph) span(e Edge) int {
	rise := g.Nodes[e.To].Rank - g.Nodes[e.From].Rank
	return max(rise, -rise)
}

func (g Graph) writeEdge(b *bytes.Buffer, index int, e Edge) {
	if g.flipped(e) {
		e.From, e.To = e.To, e.From
	}
	fmt.Fprintf(b, `%d->%d[color="#%06x"`, e.From, e.To, index)
	if e.Weight > 1 && g.engine() == "dot" {
		fmt.Fprintf(b, " weight=%d", e.Weight)
	}
	if g.ranked() && g.span(e) != 1 {
		fmt.Fprintf(b, " minlen=%d", g.span(e))
	}
	b.WriteString("]\n")
}

// writeRanks pins the nodes to their ranks. Since every edge is at least as
// long as its span, dot puts each connected part right by itself, and starts it
// at the first rank. So only a part that starts later needs a hidden tie.
func (g Graph) writeRanks(b *bytes.Buffer) {
	first := g.lowest().Rank
	for _, i := range g.heads() {
		if late := g.Nodes[i].Rank - first; late > 0 {
			fmt.Fprintf(b, "t%d[width=0 height=0]t%[1]d->%[1]d[color=white minlen=%d]\n", i, late)
		}
	}
}

// writeTies joins the parts by hidden edges, as circo lets separate parts overlap.
func (g Graph) writeTies(b *bytes.Buffer) {
	heads := g.heads()
	for _, i := range heads[1:] {
		fmt.Fprintf(b, "%d->%d[color=white]\n", heads[0], i)
	}
}

// heads returns, for each connected part, the first node of its lowest rank.
func (g Graph) heads() []int {
	head := map[int]int{}
	for i, part := range g.parts() {
		if j, ok := head[part]; !ok || g.Nodes[i].Rank < g.Nodes[j].Rank {
			head[part] = i
		}
	}
	return slices.Sorted(maps.Values(head))
}

// parts gives each node a number that it shares with those it is connected to.
func (g Graph) parts() []int {
	parent := make([]int, len(g.Nodes))
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for ; parent[i] != i; i = parent[i] {
			parent[i] = parent[parent[i]]
		}
		return i
	}
	for _, e := range g.Edges {
		parent[root(e.From)] = root(e.To)
	}
	for i := range parent {
		parent[i] = root(i)
	}
	return parent
}
