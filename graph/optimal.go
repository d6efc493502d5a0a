package graph

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"rivercross/graph/internal/space"
)

// Optimal is the part of a graph that lies on some optimal plan. It is empty
// if the puzzle is impossible.
type Optimal struct {
	graph *Graph
	// For each state, the fewest crossings in which an optimal plan finishes
	// from it, plus 1; or 0 if none passes through it.
	hops []uint32
	size int
}

// Optimal finds the states and crossings on optimal plans. The first call
// costs up to one more search.
func (g *Graph) Optimal(ctx context.Context) (*Optimal, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.optimal == nil {
		o := &Optimal{graph: g, hops: make([]uint32, g.States())}
		if err := o.mark(ctx); err != nil {
			return nil, err
		}
		g.optimal = o
	}
	return g.optimal, nil
}

// ring is states that are equally far from the start, and equally many
// crossings from the goal.
type ring struct {
	level   uint32
	patches []space.Patch
}

// mark walks back from the nearest goals, a crossing at a time, along the
// edges that cost exactly the difference of their ends' distances.
func (o *Optimal) mark(ctx context.Context) error {
	g := o.graph
	if g.nearest == none {
		return nil
	}
	m := marker{Optimal: o, wave: g.newWave(g.newMeter(ctx, "marking optimal plans", 0), o.hops), back: g.space.Backward(), now: 1}
	m.keep(g.labels.levels[g.nearest], slices.Clone(g.space.Goals()))
	for rings := []ring(nil); len(m.next) > 0; {
		rings, m.next = joinRings(m.next), rings[:0]
		m.now++
		for _, r := range rings {
			leave := m.leaveByCost
			if g.outnumberedByCosts(r.patches) {
				leave = m.leaveByState
			}
			if err := leave(r); err != nil {
				return err
			}
		}
	}
	return nil
}

type marker struct {
	*Optimal
	wave *wave // marked states are closed
	back space.Direction
	now  uint32 // the hops of the states being marked
	next []ring // those states
}

// leaveByCost marks the states one crossing before a ring, a cost at a time.
func (m *marker) leaveByCost(r ring) error {
	for i := range m.back.ByCost {
		moves := &m.back.ByCost[i]
		level := m.graph.labels.before(r.level, moves.Cost)
		if level == 0 {
			continue
		}
		met, err := m.wave.advance(nil, front{moves, r.patches})
		if err != nil {
			return err
		}
		m.keep(level, met)
	}
	return nil
}

// leaveByState does the same, a patch at a time.
func (m *marker) leaveByState(r ring) error {
	g, w := m.graph, m.wave
	distance := g.labels.amount(r.level)
	for _, p := range r.patches {
		for _, arrival := range w.walker.Leave(m.back.All, p, w.open) {
			for state := range arrival.States() {
				id := g.id(state)
				level := g.labels.levels[id]
				if level > 0 && g.labels.amount(level)+arrival.Cost == distance && m.hops[id] == 0 {
					m.keep(level, []space.Patch{state})
				}
			}
		}
	}
	return w.meter.spend(w.walker.TakeSteps(), 0)
}

// keep marks those of the states that have a level, and leaves the others open.
func (m *marker) keep(level uint32, patches []space.Patch) {
	g := m.graph
	kept := patches[:0]
	for _, patch := range patches {
		m.wave.reopen(patch)
		for state := range patch.States() {
			if id := g.id(state); g.labels.levels[id] == level {
				m.hops[id] = m.now
			} else {
				patch.Cells &^= state.Cells
			}
		}
		if patch.Cells != 0 {
			m.wave.close(patch)
			m.size += patch.Size()
			kept = append(kept, patch)
		}
	}
	if len(kept) > 0 {
		m.next = append(m.next, ring{level, kept})
	}
}

// joinRings makes one ring of those with the same level.
func joinRings(rings []ring) []ring {
	byLevel := func(a, b ring) int { return cmp.Compare(a.level, b.level) }
	return space.SortAndJoin(rings, byLevel, func(a, b *ring) { a.patches = append(a.patches, b.patches...) })
}

// Has reports whether some optimal plan passes through a state.
func (o *Optimal) Has(id ID) bool { return uint(id) < uint(len(o.hops)) && o.hops[id] > 0 }

// Takes reports whether some optimal plan takes an edge.
func (o *Optimal) Takes(e Edge) bool { return o.Has(e.From) && o.Has(e.To) && o.graph.isCheapest(e) }

// Paths yields the states of every optimal plan, in lexicographic order. A
// slice is valid until the next is yielded.
func (o *Optimal) Paths() iter.Seq[[]ID] {
	return func(yield func([]ID) bool) {
		g := o.graph
		if g.nearest == none {
			return
		}
		type turn struct {
			to    ID
			depth int
		}
		var path []ID
		var finder edgeFinder
		for untried := []turn{{g.start, 0}}; len(untried) > 0; {
			t := untried[len(untried)-1]
			untried, path = untried[:len(untried)-1], append(path[:t.depth], t.to)
			if o.hops[t.to] == 1 {
				if !yield(path) {
					return
				}
				continue
			}
			edges := slices.DeleteFunc(finder.out(g, t.to), func(e Edge) bool { return !o.Takes(e) })
			for _, e := range slices.Backward(sortEdges(edges)) {
				untried = append(untried, turn{e.To, len(path)})
			}
		}
	}
}
