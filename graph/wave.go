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
}

// front is states to leave by crossings of one cost.
type front struct {
	moves   *space.Moves
	patches []space.Patch
}

// scout is one core's share of a wave.
type scout struct {
	space.Expander
	open   []uint64 // the wave's, less what this scout has just met
	met    tileSet  // wherever the two differ
	states int64
	_      [64]byte // keeps scouts off each other's cache lines
}

// Sizes of work, in the most steps that it can take.
const (
	frontSteps    = 1 << 15 // what a scout takes on at once
	parallelSteps = 1 << 18 // what is worth waking other cores for
	roundSteps    = 1 << 25 // what is done between looks at the meter
	maxScouts     = 4
)

func (g *Graph) newWave(m *meter) *wave {
	w := &wave{space: g.space, meter: m, open: slices.Clone(g.space.Safe())}
	w.addScout()
	return w
}

func (w *wave) addScout() {
	w.scouts = append(w.scouts, &scout{open: slices.Clone(w.open), met: newTileSet(len(w.open))})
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
		moves := f.moves.Steps
		for rest := f.patches; len(rest) > 0; {
			n := len(rest)
			if n*moves > frontSteps {
				n = min(n, max(space.Lanes, frontSteps/moves))
			}
			w.round, rest = append(w.round, front{f.moves, rest[:n]}), rest[n:]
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
		spent, states = spent+s.TakeSteps(), states+s.states
		s.states = 0
	}
	return w.meter.spend(spent, states)
}

func (w *wave) share() {
	for len(w.scouts) < min(runtime.GOMAXPROCS(0), maxScouts) {
		w.addScout()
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
	s.Claim(f.moves, f.patches, s.open)
	for _, p := range s.Found {
		s.met.add(p.Tile)
	}
	for _, p := range f.patches {
		s.states += int64(p.Size())
	}
}

// collect appends what the scouts have met, and resets them.
func (w *wave) collect(next []space.Patch) []space.Patch {
	met := &w.scouts[0].met
	for _, s := range w.scouts[1:] {
		met.absorb(&s.met)
	}
	for tile := range met.drain() {
		var cells uint64
		for _, s := range w.scouts {
			cells |= w.open[tile] &^ s.open[tile]
			s.open[tile] = w.open[tile]
		}
		next = append(next, w.space.Patch(tile, cells))
	}
	return next
}
