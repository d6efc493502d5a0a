package graph

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"rivercross/graph/internal/space"
)

// wave spreads over the graph, meeting each state once. Its result does not
// depend on how many cores share the work.
type wave struct {
	space  *space.Space
	meter  *meter
	open   []uint64 // for each tile, the states not yet closed
	scouts []*scout
	round  []front
	tiles  []uint64
}

// front is states to leave by crossings of one class.
type front struct {
	class   int
	patches []space.Patch
}

// scout is one core's share of a wave.
type scout struct {
	open          []uint64 // the wave's, less what this scout has just met
	met           []uint64 // place<<32 | tile, wherever the two differ
	found         []space.Patch
	steps, states int64
	_             [64]byte // keeps scouts off each other's cache lines
}

// Sizes of work, in the most steps that it can take.
const (
	frontSteps    = 1 << 15 // what a scout takes on at once
	parallelSteps = 1 << 17 // what is worth waking other cores for
	roundSteps    = 1 << 25 // what is done between looks at the meter
	maxScouts     = 4
)

func (g *Graph) newWave(m *meter) *wave {
	safe := g.space.Safe()
	return &wave{space: g.space, meter: m, open: slices.Clone(safe), scouts: []*scout{{open: slices.Clone(safe)}}}
}

// close keeps the wave from meeting these states again.
func (w *wave) close(patches []space.Patch) {
	for _, p := range patches {
		w.open[p.Tile] &^= p.Cells
		for _, s := range w.scouts {
			s.open[p.Tile] &^= p.Cells
		}
	}
}

// advance appends the open states next to the fronts, in order, a patch a tile.
// They stay open.
func (w *wave) advance(next []space.Patch, fronts ...front) ([]space.Patch, error) {
	steps := 0
	for _, f := range fronts {
		moves := w.space.Moves(f.class)
		for rest := f.patches; len(rest) > 0; {
			n := len(rest)
			if n*moves > frontSteps {
				n = max(1, frontSteps/moves)
			}
			w.round, rest = append(w.round, front{f.class, rest[:n]}), rest[n:]
			if steps += n * moves; steps < roundSteps {
				continue
			}
			if err := w.run(steps); err != nil {
				return nil, err
			}
			steps = 0
		}
	}
	if err := w.run(steps); err != nil {
		return nil, err
	}
	return w.collect(next), nil
}

// run explores the round's fronts.
func (w *wave) run(steps int) error {
	if steps < parallelSteps {
		for _, f := range w.round {
			w.explore(w.scouts[0], f)
		}
	} else {
		w.share()
	}
	w.round = w.round[:0]
	var spent, states int64
	for _, s := range w.scouts {
		spent, states = spent+s.steps, states+s.states
		s.steps, s.states = 0, 0
	}
	return w.meter.spend(spent, states)
}

func (w *wave) share() {
	for len(w.scouts) < min(runtime.GOMAXPROCS(0), maxScouts) {
		w.scouts = append(w.scouts, &scout{open: slices.Clone(w.open)})
	}
	var taken atomic.Int64
	work := func(s *scout) {
		for i := taken.Add(1) - 1; i < int64(len(w.round)); i = taken.Add(1) - 1 {
			w.explore(s, w.round[i])
		}
	}
	var others sync.WaitGroup
	for _, s := range w.scouts[1:] {
		others.Go(func() { work(s) })
	}
	work(w.scouts[0])
	others.Wait()
}

func (w *wave) explore(s *scout, f front) {
	for _, from := range f.patches {
		var steps int
		s.found, steps = w.space.Cross(s.found[:0], from, f.class, s.open)
		s.steps += int64(steps)
		s.states += int64(from.Size())
		for _, p := range s.found {
			if s.open[p.Tile] == w.open[p.Tile] {
				s.met = append(s.met, uint64(p.Place)<<32|uint64(p.Tile))
			}
			s.open[p.Tile] &^= p.Cells
		}
	}
}

// collect appends what the scouts have met, and resets them.
func (w *wave) collect(next []space.Patch) []space.Patch {
	w.tiles = w.tiles[:0]
	for _, s := range w.scouts {
		w.tiles, s.met = append(w.tiles, s.met...), s.met[:0]
	}
	slices.Sort(w.tiles)
	for _, at := range slices.Compact(w.tiles) {
		p := space.Patch{Tile: int32(at), Place: int32(at >> 32)}
		for _, s := range w.scouts {
			p.Cells |= w.open[p.Tile] &^ s.open[p.Tile]
			s.open[p.Tile] = w.open[p.Tile]
		}
		next = append(next, p)
	}
	return next
}
