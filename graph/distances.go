package graph

import (
	"iter"
	"slices"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// Distances labels each state of a graph with the least cost of reaching it.
type Distances struct {
	space *space.Space
	// Each state's level: the rank of its distance among those that occur, from
	// 1, or 0 if it was not reached. A rank needs half the memory of a distance.
	levels  []uint32
	top     uint32          // the highest level
	amounts []puzzle.Amount // for each level; not kept if all crossings cost the same
	reached int
	work    int64 // steps that the search took
}

func newDistances(s *space.Space) *Distances {
	return &Distances{space: s, levels: newLevels(s.Size())}
}

// add labels a layer that lies beyond all before it, unless it is empty.
func (d *Distances) add(l layer) {
	if len(l.patches) == 0 {
		return
	}
	d.top++
	if len(d.space.Costs()) != 1 {
		d.amounts = append(d.amounts, l.distance)
	}
	for _, p := range l.patches {
		d.reached += p.Size()
		for p.Cells != 0 {
			first, end, rest := space.FirstRun(p.Cells)
			run := d.levels[d.space.ID(p):][:end-first]
			for i := range run {
				run[i] = d.top
			}
			p.Cells = rest
		}
	}
}

// Of returns a state's distance. It fails if the state was not reached.
func (d *Distances) Of(id ID) (puzzle.Amount, bool) {
	if uint(id) >= uint(len(d.levels)) || d.levels[id] == 0 {
		return 0, false
	}
	return d.amount(d.levels[id]), true
}

func (d *Distances) amount(level uint32) puzzle.Amount {
	if d.amounts == nil {
		return puzzle.Amount(level-1) * d.space.Costs()[0]
	}
	return d.amounts[level-1]
}

// before returns the level from which a crossing of some cost reaches another,
// or 0 if no state lies there.
func (d *Distances) before(level uint32, cost puzzle.Amount) uint32 {
	if d.amounts == nil {
		return level - 1
	}
	if i, found := slices.BinarySearch(d.amounts, d.amount(level)-cost); found {
		return uint32(i + 1)
	}
	return 0
}

// byLevel yields, for each level that has any, the states that keep accepts,
// in order. The slices share one array.
func (d *Distances) byLevel(keep func(ID) bool) iter.Seq2[uint32, []ID] {
	return func(yield func(uint32, []ID) bool) {
		next := make([]int32, d.top+2)
		for id, level := range d.levels {
			if level > 0 && keep(ID(id)) {
				next[level+1]++
			}
		}
		for level := range d.top + 1 {
			next[level+1] += next[level]
		}
		sorted := make([]ID, next[d.top+1])
		for id, level := range d.levels {
			if level > 0 && keep(ID(id)) {
				sorted[next[level]] = ID(id)
				next[level]++
			}
		}
		for level := uint32(1); level <= d.top; level++ {
			if ids := sorted[next[level-1]:next[level]:next[level]]; len(ids) > 0 && !yield(level, ids) {
				return
			}
		}
	}
}

// Layers yields each distance that occurs, in rising order, with its states.
func (g *Graph) Layers() iter.Seq2[puzzle.Amount, []ID] {
	return func(yield func(puzzle.Amount, []ID) bool) {
		for level, ids := range g.labels.byLevel(func(ID) bool { return true }) {
			if !yield(g.labels.amount(level), ids) {
				return
			}
		}
	}
}
