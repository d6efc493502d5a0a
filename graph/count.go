package graph

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"rivercross/graph/internal/space"
)

// Count is the exact number of optimal plans, without listing them. Members of
// a counted group are interchangeable; in a merged graph it counts paths of classes.
func (o *Optimal) Count(ctx context.Context) (*big.Int, error) {
	g := o.graph
	total := new(big.Int)
	if g.nearest == none {
		return total, nil
	}
	costs, tiles := g.space.Costs(), len(g.space.Safe())
	c := counter{
		graph: g, meter: g.newMeter(ctx, "counting plans", int64(o.size)),
		among: make([]uint64, tiles), first: make([]int32, tiles),
	}
	for level, ids := range g.labels.byLevel(o.Has) {
		t, err := c.count(level, ids)
		if err != nil {
			return nil, err
		}
		total.Set(&t.sums[len(ids)])
		c.recent = append(c.recent, t)
		for len(costs) > 0 && g.labels.amount(c.recent[0].level)+costs[len(costs)-1] <= g.labels.amount(level) {
			c.spare, c.recent[0], c.recent = c.recent[0], nil, c.recent[1:]
		}
	}
	return total, nil // the last layer is the nearest goals
}

// tally counts the cheapest ways into the optimal states of one layer. It
// keeps running sums, so that a run of neighbours costs two additions.
type tally struct {
	level   uint32
	patches []space.Patch
	sums    []big.Int // sums[i] is the ways into the states before the ith
}

type counter struct {
	graph  *Graph
	meter  *meter
	recent []*tally // those that a crossing can still reach back to
	spare  *tally

	// The tally being read, by tile: its cells, and the index of their first state.
	among    []uint64
	first    []int32
	expander space.Expander
}

// count tallies a layer from the layers one crossing nearer.
func (c *counter) count(level uint32, ids []ID) (*tally, error) {
	g := c.graph
	t := c.newTally(level, ids)
	if level == 1 {
		t.sums[1].SetInt64(1)
	}
	back := g.space.Backward()
	for k := range back {
		i, found := slices.BinarySearchFunc(c.recent, g.labels.step(level, -back[k].Cost), func(t *tally, level uint32) int {
			return int(t.level) - int(level)
		})
		if !found {
			continue
		}
		if err := c.pull(t, c.recent[i], &back[k]); err != nil {
			return nil, err
		}
	}
	for i := range ids {
		t.sums[i+1].Add(&t.sums[i+1], &t.sums[i])
	}
	return t, c.meter.spend(int64(len(ids)), int64(len(ids)))
}

func (c *counter) newTally(level uint32, ids []ID) *tally {
	t := c.spare
	if c.spare = nil; t == nil {
		t = new(tally)
	}
	t.level, t.patches = level, t.patches[:0]
	for _, id := range ids {
		t.patches = append(t.patches, c.graph.space.Locate(int(id)))
	}
	t.patches = space.Tidy(t.patches)
	t.sums = slices.Grow(t.sums[:0], len(ids)+1)[:len(ids)+1]
	for i := range t.sums {
		t.sums[i].SetInt64(0)
	}
	return t
}

// pull adds to each state of t the ways into those of nearer that lead to it.
func (c *counter) pull(t, nearer *tally, back *space.Moves) error {
	index := 0
	for _, p := range nearer.patches {
		c.among[p.Tile], c.first[p.Tile] = p.Cells, int32(index)
		index += p.Size()
	}
	stepsPerRun := 2 + len(nearer.sums[index].Bits())/4
	ways := t.sums[1:]
	for _, patch := range t.patches {
		for state := range patch.States() {
			c.expander.Neighbours(back, state, c.among)
			runs := c.addFound(&ways[0], nearer)
			if err := c.meter.spend(c.expander.TakeSteps()+int64(runs*stepsPerRun), 0); err != nil {
				return err
			}
			ways = ways[1:]
		}
	}
	for _, p := range nearer.patches {
		c.among[p.Tile] = 0
	}
	return nil
}

// addFound adds the ways into the found states to sum, and returns how many runs they made.
func (c *counter) addFound(sum *big.Int, nearer *tally) (runs int) {
	for _, p := range c.expander.Found {
		for ; p.Cells != 0; runs++ {
			first, end, rest := space.FirstRun(p.Cells)
			i := int(c.first[p.Tile]) + bits.OnesCount64(c.among[p.Tile]&(1<<first-1))
			sum.Sub(sum.Add(sum, &nearer.sums[i+end-first]), &nearer.sums[i])
			p.Cells = rest
		}
	}
	return runs
}
