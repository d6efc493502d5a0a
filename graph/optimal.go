package graph

import (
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
	wave := g.newWave(g.newMeter(ctx, "marking optimal plans", 0))
	goals := ring{g.labels.levels[g.nearest], slices.Clone(g.space.Goals())}
	rings := []ring{o.claim(wave, goals, 1)}
	var next []ring
	back := g.space.Backward()
	for hops := uint32(2); len(rings) > 0; hops++ {
		for _, r := range rings {
			for i := range back {
				level := g.labels.step(r.level, -back[i].Cost)
				if level == 0 {
					continue
				}
				met, err := wave.advance(nil, front{&back[i], r.patches})
				if err != nil {
					return err
				}
				if nearer := o.claim(wave, ring{level, met}, hops); len(nearer.patches) > 0 {
					next = append(next, nearer)
				}
			}
		}
		rings, next = joinRings(next), rings[:0]
	}
	return nil
}

// claim narrows a ring to the states that really have its level, and marks them.
func (o *Optimal) claim(wave *wave, r ring, hops uint32) ring {
	g := o.graph
	kept := r.patches[:0]
	for _, patch := range r.patches {
		for state := range patch.States() {
			if id := g.id(state); g.labels.levels[id] == r.level {
				o.hops[id] = hops
				o.size++
			} else {
				patch.Cells &^= state.Cells
			}
		}
		if patch.Cells != 0 {
			kept = append(kept, patch)
		}
	}
	wave.close(kept)
	return ring{r.level, kept}
}

// joinRings makes one ring of those with the same level.
func joinRings(rings []ring) []ring {
	slices.SortFunc(rings, func(a, b ring) int { return int(a.level) - int(b.level) })
	joined := rings[:0]
	for _, r := range rings {
		if n := len(joined); n > 0 && joined[n-1].level == r.level {
			joined[n-1].patches = append(joined[n-1].patches, r.patches...)
		} else {
			joined = append(joined, r)
		}
	}
	return joined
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
