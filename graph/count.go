package graph

import (
	"context"
	"math/big"
	"math/bits"

	"rivercross/graph/internal/space"
	"rivercross/graph/internal/sums"
	"rivercross/graph/puzzle"
)

// Count is the exact number of optimal plans, without listing them. Members of
// a counted group are interchangeable; in a merged graph it counts paths of classes.
func (o *Optimal) Count(ctx context.Context) (*big.Int, error) {
	g := o.graph
	if g.nearest == none {
		return new(big.Int), nil
	}
	back, tiles := g.space.Backward().ByCost, g.space.TileCount()
	c := counter{
		graph: g, meter: g.newMeter(ctx, "counting plans", int64(o.size)), back: back,
		cursors: make([]int, len(back)), among: make([]uint64, tiles), first: make([]int32, tiles),
	}
	for level, ids := range g.labels.byLevel(o.Has) {
		if err := c.count(g.labels.amount(level), ids); err != nil {
			return nil, err
		}
	}
	return c.recent[len(c.recent)-1].ways.Total(), nil // the last layer is the nearest goals
}

// tally counts the cheapest ways into the optimal states of one layer.
type tally struct {
	layer
	ways sums.List // for each state, in order
}

type counter struct {
	graph   *Graph
	meter   *meter
	back    []space.Moves // for each cost
	recent  []*tally      // those that a crossing can still reach back to
	dropped int           // tallies before those
	cursors []int         // for each cost, how many tallies lie too far back
	spare   *tally

	// The tally being read, by tile: its cells, and the index of their first state.
	among  []uint64
	first  []int32
	walker space.Walker
	runs   []sums.Stretch
}

// count tallies a layer from the layers one crossing nearer.
func (c *counter) count(distance puzzle.Amount, ids []ID) error {
	t := c.spare
	if c.spare = nil; t == nil {
		t = new(tally)
	}
	t.layer = layer{distance, space.AppendPatches(t.patches[:0], c.graph.space, ids)}
	t.ways.Reset(len(ids), c.graph.space.MostEdges())
	if len(c.recent) == 0 {
		t.ways.SetOnes()
	}
	c.recent = append(c.recent, t)
	for i := range c.back {
		wanted := distance - c.back[i].Cost
		for c.recent[c.cursors[i]-c.dropped].distance < wanted {
			c.cursors[i]++
		}
		if nearer := c.recent[c.cursors[i]-c.dropped]; nearer.distance == wanted {
			if err := c.pull(t, nearer, &c.back[i]); err != nil {
				return err
			}
		}
	}
	t.ways.Seal()
	for ; len(c.back) > 0 && c.dropped < c.cursors[len(c.back)-1]; c.dropped++ {
		c.spare, c.recent[0], c.recent = c.recent[0], nil, c.recent[1:]
	}
	return c.meter.spend(int64(len(ids)+len(c.back)), int64(len(ids)))
}

// pull adds to each state of t the ways into those of nearer that lead to it.
func (c *counter) pull(t, nearer *tally, back *space.Moves) error {
	index := 0
	for _, p := range nearer.patches {
		c.among[p.Tile], c.first[p.Tile] = p.Cells, int32(index)
		index += p.Size()
	}
	stepsPerRun, index := 2+nearer.ways.Words()/4, 0
	for _, patch := range t.patches {
		for state := range patch.States() {
			runs := c.runsBefore(state, back)
			t.ways.Add(index, &nearer.ways, runs)
			if err := c.meter.spend(c.walker.TakeSteps()+int64(len(runs)*stepsPerRun), 0); err != nil {
				return err
			}
			index++
		}
	}
	for _, p := range nearer.patches {
		c.among[p.Tile] = 0
	}
	return nil
}

// runsBefore lists the states of the tally being read that lead to a state.
func (c *counter) runsBefore(state space.Patch, back *space.Moves) []sums.Stretch {
	runs := c.runs[:0]
	for _, arrival := range c.walker.Leave(back, state, c.among) {
		for cells := arrival.Cells; cells != 0; {
			first, end, rest := space.FirstRun(cells)
			index := int(c.first[arrival.Tile]) + bits.OnesCount64(c.among[arrival.Tile]&(1<<first-1))
			runs, cells = append(runs, sums.Stretch{First: index, End: index + end - first}), rest
		}
	}
	c.runs = runs
	return runs
}
