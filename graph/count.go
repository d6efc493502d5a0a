package graph

import (
	"context"
	"math/big"
	"math/bits"

	"rivercross/graph/internal/cores"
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
	c.work = c.add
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
	among []uint64
	first []int32

	states []space.Patch // of the tally being made, one by one
	adders [maxCores]adder
	team   cores.Team
	job    job
	work   func(core, part int) // is add, bound once
}

// job is to add the ways from one tally to some states of another.
type job struct {
	to, from   *sums.List
	back       *space.Moves
	first, end int
}

const statesPerPart = 32

// adder is one core's share of a count.
type adder struct {
	space.Walker
	runs  []sums.Stretch
	added int64    // runs, since the last look at the meter
	_     [64]byte // keeps adders off each other's cache lines
}

// count tallies a layer from the layers one crossing nearer.
func (c *counter) count(distance puzzle.Amount, ids []ID) error {
	t := c.spare
	if c.spare = nil; t == nil {
		t = new(tally)
	}
	t.layer, c.states = layer{distance, space.AppendPatches(t.patches[:0], c.graph.space, ids)}, c.states[:0]
	for _, p := range t.patches {
		for state := range p.States() {
			c.states = append(c.states, state)
		}
	}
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
	t.ways.MakeRoomFor(&nearer.ways)
	stepsPerRun := 2 + nearer.ways.Words()/4
	const walkSteps = 8 // a move for one state takes as long as this many steps of a wide wave
	stepsPerState := back.Steps * (walkSteps + stepsPerRun)
	c.job = job{to: &t.ways, from: &nearer.ways, back: back}
	for c.job.end < len(c.states) {
		c.job.first, c.job.end = c.job.end, min(len(c.states), c.job.end+1+roundSteps/stepsPerState)
		states := c.job.end - c.job.first
		c.team.Share((states+statesPerPart-1)/statesPerPart, coresFor(states*stepsPerState), c.work)
		var steps int64
		for i := range c.adders {
			a := &c.adders[i]
			steps, a.added = steps+a.TakeSteps()+a.added*int64(stepsPerRun), 0
		}
		if err := c.meter.spend(steps, 0); err != nil {
			return err
		}
	}
	for _, p := range nearer.patches {
		c.among[p.Tile] = 0
	}
	return nil
}

// add does one part of the job.
func (c *counter) add(core, part int) {
	j := &c.job
	first := j.first + part*statesPerPart
	for i := first; i < min(j.end, first+statesPerPart); i++ {
		j.to.Add(i, j.from, c.runsBefore(&c.adders[core], c.states[i], j.back))
	}
}

// runsBefore lists the states of the tally being read that lead to a state.
func (c *counter) runsBefore(a *adder, state space.Patch, back *space.Moves) []sums.Stretch {
	runs := a.runs[:0]
	for _, arrival := range a.Leave(back, state, c.among) {
		for cells := arrival.Cells; cells != 0; {
			first, end, rest := space.FirstRun(cells)
			index := int(c.first[arrival.Tile]) + bits.OnesCount64(c.among[arrival.Tile]&(1<<first-1))
			runs, cells = append(runs, sums.Stretch{First: index, End: index + end - first}), rest
		}
	}
	a.runs, a.added = runs, a.added+int64(len(runs))
	return runs
}
