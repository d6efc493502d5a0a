package graph

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"rivercross/graph/internal/space"
)

// wave is the step of a search: from some states it finds their neighbours that
// are still open, which is to say not yet settled. Its result does not depend
// on how many cores share the work.
type wave struct {
	space   *space.Space
	meter   *meter
	open    []uint64 // for each tile, the states not yet closed
	workers []*worker
	round   []front // waiting for the workers
}

// front is states to leave by crossings of one cost.
type front struct {
	moves   *space.Moves
	patches []space.Patch
}

// worker is one core's share of a wave.
type worker struct {
	space.Expander
	open   []uint64 // the wave's, less what this worker has just met
	met    tileSet  // wherever the two differ
	states int64
	_      [64]byte // keeps workers off each other's cache lines
}

// Sizes of work, in the most steps that it can take.
const (
	frontSteps    = 1 << 15 // what a worker takes on at once
	parallelSteps = 1 << 18 // what is worth waking other cores for
	roundSteps    = 1 << 25 // what is done between looks at the meter
	maxWorkers    = 4
)

func (g *Graph) newWave(m *meter) *wave {
	w := &wave{space: g.space, meter: m, open: slices.Clone(g.space.Safe())}
	w.addWorker()
	return w
}

func (w *wave) addWorker() {
	w.workers = append(w.workers, &worker{open: slices.Clone(w.open), met: newTileSet(len(w.open))})
}

// close keeps the wave from meeting these states again.
func (w *wave) close(patches []space.Patch) {
	for _, p := range patches {
		w.open[p.Tile] &^= p.Cells
		for _, s := range w.workers {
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
			w.explore(w.workers[0], f)
		}
	} else {
		w.share()
	}
	w.round = w.round[:0]
	var spent, states int64
	for _, s := range w.workers {
		spent, states = spent+s.TakeSteps(), states+s.states
		s.states = 0
	}
	return w.meter.spend(spent, states)
}

func (w *wave) share() {
	for len(w.workers) < min(runtime.GOMAXPROCS(0), maxWorkers) {
		w.addWorker()
	}
	var taken atomic.Int64
	work := func(s *worker) {
		for i := taken.Add(1) - 1; i < int64(len(w.round)); i = taken.Add(1) - 1 {
			w.explore(s, w.round[i])
		}
	}
	var others sync.WaitGroup
	for _, s := range w.workers[1:] {
		others.Go(func() { work(s) })
	}
	work(w.workers[0])
	others.Wait()
}

func (w *wave) explore(s *worker, f front) {
	s.Claim(f.moves, f.patches, s.open)
	for _, p := range s.Found {
		s.met.add(p.Tile)
	}
	for _, p := range f.patches {
		s.states += int64(p.Size())
	}
}

// collect appends what the workers have met, and resets them.
func (w *wave) collect(next []space.Patch) []space.Patch {
	met := &w.workers[0].met
	for _, s := range w.workers[1:] {
		met.absorb(&s.met)
	}
	for tile := range met.drain() {
		var cells uint64
		for _, s := range w.workers {
			cells |= w.open[tile] &^ s.open[tile]
			s.open[tile] = w.open[tile]
		}
		next = append(next, w.space.Patch(tile, cells))
	}
	return next
}
