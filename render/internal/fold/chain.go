// Package fold lays out layered graphs for a page.
//
// Graphviz orders and places the nodes and splines the long edges, once, with
// boxes of a nominal size. That gives a [Chain], which is measured in lanes, not
// points. A chain can then be laid with boxes of any size, turned, and folded into
// rows, cheaply enough to try many ways.
package fold

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/scene"
)

// A Graph is connected, and its nodes stand in columns from 0.
type Graph struct {
	Columns []int // for each node
	Edges   []Edge
	Spine   []int // nodes that should stand in one line, at most one a column
}

// An Edge joins two nodes. Heavier edges are kept straighter.
type Edge struct{ From, To, Weight int }

// A Chain is a graph whose nodes have their order and their lanes.
type Chain struct {
	slots   []slot          // the nodes, then the waypoints of edges that pass a column
	nodes   int             // how many of the slots are nodes
	columns [][]int         // slots, by rising lane
	links   [][]int         // for each edge, its slots from From to To
	hops    [][]hop         // for each column, those that go on to the next
	arcs    []bool          // for each column, whether an edge stays inside it
	joins   map[[2]int]bool // the edges' From and To
}

type slot struct {
	column     int
	lane       float64 // 0 on the spine; neighbouring nodes are 1 apart
	spine      bool
	weight     int // of its heaviest edge
	neighbours []int
}

// The nominal sizes, in points. Graphviz rounds, so they are large.
const (
	nominalBox  = 60.0
	nominalLane = 80.0
)

// Order runs Graphviz once for all the graphs.
func Order(ctx context.Context, graphs []Graph) ([]*Chain, error) {
	if len(graphs) == 0 {
		return nil, nil
	}
	all := graphviz.Graph{Ranked: true, NodeGap: nominalLane - nominalBox, RankGap: nominalBox, Straight: true}
	for i, g := range graphs {
		first := len(all.Nodes)
		for _, column := range g.Columns {
			all.Nodes = append(all.Nodes, graphviz.Node{Width: nominalBox, Height: nominalBox, Rank: column})
		}
		for _, node := range g.Spine {
			all.Nodes[first+node].Group = i + 1
		}
		for _, e := range g.Edges {
			all.Edges = append(all.Edges, graphviz.Edge{From: first + e.From, To: first + e.To, Weight: e.Weight})
			all.Straight = all.Straight && max(g.Columns[e.From]-g.Columns[e.To], g.Columns[e.To]-g.Columns[e.From]) <= 1
		}
	}
	result, err := graphviz.Layout(ctx, all)
	if err != nil {
		return nil, err
	}
	chains, centres, splines := make([]*Chain, len(graphs)), result.Nodes, result.Splines
	for i, g := range graphs {
		chains[i] = newChain(g, centres[:len(g.Columns)], splines[:len(g.Edges)])
		centres, splines = centres[len(g.Columns):], splines[len(g.Edges):]
	}
	return chains, nil
}

func newChain(g Graph, centres []scene.Point, splines [][]scene.Point) *Chain {
	c := &Chain{nodes: len(g.Columns), joins: map[[2]int]bool{}, columns: make([][]int, slices.Max(g.Columns)+1)}
	c.hops, c.arcs = make([][]hop, len(c.columns)), make([]bool, len(c.columns))
	for node, column := range g.Columns {
		c.add(column, centres[node].Y)
	}
	for i, e := range g.Edges {
		from, to := g.Columns[e.From], g.Columns[e.To]
		link, step := []int{e.From}, cmp.Compare(to, from)
		for column := from + step; column != to; column += step {
			x := centres[e.From].Lerp(centres[e.To], float64(column-from)/float64(to-from)).X
			link = append(link, c.add(column, heightAt(splines[i], x)))
		}
		c.link(append(link, e.To), e.Weight)
		c.joins[[2]int{e.From, e.To}] = true
	}
	for _, column := range c.columns {
		slices.SortStableFunc(column, func(a, b int) int { return cmp.Compare(c.slots[a].lane, c.slots[b].lane) })
	}
	c.straighten(g.Spine)
	c.balance()
	for _, column := range c.columns {
		c.closeUp(column, anchor(column, c.slots))
	}
	return c
}

func (c *Chain) add(column int, y float64) int {
	c.columns[column] = append(c.columns[column], len(c.slots))
	c.slots = append(c.slots, slot{column: column, lane: y / nominalLane})
	return len(c.slots) - 1
}

func (c *Chain) link(slots []int, weight int) {
	c.links = append(c.links, slots)
	for i, s := range slots[1:] {
		h := c.hop(slots[i], s)
		from, to := &c.slots[h.from], &c.slots[h.to]
		from.weight, from.neighbours = max(from.weight, weight), append(from.neighbours, h.to)
		to.weight, to.neighbours = max(to.weight, weight), append(to.neighbours, h.from)
		if c.isArc(h) {
			c.arcs[from.column] = true
		} else {
			c.hops[from.column] = append(c.hops[from.column], h)
		}
	}
}

// heightAt returns the y at which a spline passes x.
func heightAt(spline []scene.Point, x float64) float64 {
	for line := range scene.Spline(scene.Style{}, spline...).Polylines(1) {
		for i, to := range line[1:] {
			if from := line[i]; (from.X < x) != (to.X < x) {
				return from.Lerp(to, (x-from.X)/(to.X-from.X)).Y
			}
		}
	}
	return 0
}

// straighten shifts each column so that the spine is in lane 0.
func (c *Chain) straighten(spine []int) {
	for _, node := range spine {
		c.slots[node].spine, c.slots[node].weight = true, math.MaxInt32
	}
	shift := c.slots[0].lane
	for _, column := range c.columns {
		if i := c.spineIn(column); i >= 0 {
			shift = c.slots[column[i]].lane
		}
		for _, s := range column {
			c.slots[s].lane -= shift
			if s < c.nodes {
				c.slots[s].lane = math.Round(2*c.slots[s].lane) / 2
			}
		}
	}
}

// anchor returns the position in a column of the slot that keeps its lane when
// the others must move: the spine's, or else the one nearest to lane 0.
func anchor(column []int, slots []slot) int {
	best := 0
	for i, s := range column {
		if slots[s].spine {
			return i
		}
		if math.Abs(slots[s].lane) < math.Abs(slots[column[best]].lane) {
			best = i
		}
	}
	return best
}

// girth is the share of a lane that a slot needs.
func (c *Chain) girth(s int) float64 {
	if s < c.nodes {
		return 1
	}
	return 0.2
}

// closeUp sets a column's slots side by side, leaving the one at a position in its lane.
func (c *Chain) closeUp(column []int, fixed int) {
	for i := fixed + 1; i < len(column); i++ {
		c.slots[column[i]].lane = c.slots[column[i-1]].lane + (c.girth(column[i-1])+c.girth(column[i]))/2
	}
	for i := fixed - 1; i >= 0; i-- {
		c.slots[column[i]].lane = c.slots[column[i+1]].lane - (c.girth(column[i+1])+c.girth(column[i]))/2
	}
}

// Hung returns the chain with the spine moved to the edge, which leaves one side
// of it clear for labels. The rest hang from it, those with heavier edges first
// and dead ends last, where their one edge is in nobody's way.
func (c *Chain) Hung() *Chain {
	hung := c.clone()
	passable := func(s int) int { return min(2, len(c.slots[s].neighbours)) }
	for _, column := range hung.columns {
		slices.SortStableFunc(column, func(a, b int) int { return cmp.Or(c.slots[b].weight-c.slots[a].weight, passable(b)-passable(a)) })
		if len(column) > 0 {
			hung.slots[column[0]].lane = 0
		}
		hung.closeUp(column, 0)
	}
	return hung
}

// Flipped returns the chain's mirror image about its spine.
func (c *Chain) Flipped() *Chain {
	flipped := c.clone()
	for _, column := range flipped.columns {
		slices.Reverse(column)
		for _, s := range column {
			flipped.slots[s].lane *= -1
		}
	}
	return flipped
}

func (c *Chain) clone() *Chain {
	clone := *c
	clone.slots, clone.columns = slices.Clone(c.slots), slices.Clone(c.columns)
	for i, column := range c.columns {
		clone.columns[i] = slices.Clone(column)
	}
	return &clone
}

// Len returns the number of columns.
func (c *Chain) Len() int { return len(c.columns) }

// A Folding breaks a chain into rows that run alternately forward and back.
type Folding struct {
	PerRow  int // columns; the first row is full
	Cut     int // the most edges that pass any one bend
	Nested  int // the edges that pass a bend beside another
	Detours int // the bends at which the spine must go round other slots
}

// Bends returns how often the first so many columns bend.
func (f Folding) Bends(columns int) int { return (columns - 1) / f.PerRow }

// Foldings lists the sensible ways to fold the chain, from none to the given number
// of rows, with at most so many edges round a bend.
func (c *Chain) Foldings(maxRows, maxCut int) []Folding {
	const slack = 3 // columns that a row may have beyond an even share
	n := c.Len()
	all := []Folding{{PerRow: n}}
	for perRow := n - 1; perRow >= 2; perRow-- {
		f, rows := Folding{PerRow: perRow}, (n+perRow-1)/perRow
		for row := range rows - 1 {
			last := (row+1)*perRow - 1
			f.Cut, f.Nested = max(f.Cut, len(c.hops[last])), f.Nested+max(0, len(c.hops[last])-1)
			hemmedIn := func(column []int) bool { // the inner side is the last slot's in a forward row
				return len(column) > 0 && !c.slots[column[(len(column)-1)*(1-row%2)]].spine
			}
			if slices.ContainsFunc(c.columns[last:last+2], hemmedIn) {
				f.Detours++
			}
		}
		if even := (n + rows - 1) / rows; rows <= maxRows && perRow <= even+slack && f.Cut <= maxCut {
			all = append(all, f)
		}
	}
	return all
}
