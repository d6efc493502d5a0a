package graph

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"rivercross/graph/internal/space"
)

// wave is the step of a search: from some states it finds their neighbours that
// are still open, and closes them. Its result does not depend on how many cores
// share the work.
type wave struct {
	space   *space.Space
	meter   *meter
	open    []uint64     // for each tile, the states not yet closed
	walker  space.Walker // for a thin wave
	workers []*worker    // for a wide one, made when it first comes
	round   []front      // waiting for the workers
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

// thinPatches is the most patches to a front that are quicker to take one by one.
const thinPatches = 8

// Sizes of work, in the most steps that it can take.
const (
	frontSteps    = 1 << 15 // what a worker takes on at once
	parallelSteps = 1 << 18 // what is worth waking other cores for
	roundSteps    = 1 << 25 // what is done between looks at the meter
	maxWorkers    = 4
)

func (g *Graph) newWave(m *meter) *wave {
	return &wave{space: g.space, meter: m, open: g.space.SafeCells()}
}

func (w *wave) addWorker() {
	w.workers = append(w.workers, &worker{open: slices.Clone(w.open), met: newTileSet(len(w.open))})
}

func (w *wave) isOpen(state space.Patch) bool { return w.open[state.Tile]&state.Cells != 0 }

// close keeps the wave from meeting some states.
func (w *wave) close(p space.Patch) { w.setOpen(p.Tile, w.open[p.Tile]&^p.Cells) }

// reopen undoes close.
func (w *wave) reopen(p space.Patch) { w.setOpen(p.Tile, w.open[p.Tile]|p.Cells) }

func (w *wave) setOpen(tile int32, cells uint64) {
	w.open[tile] = cells
	for _, s := range w.workers {
		s.open[tile] = cells
	}
}

// advance closes the open states next to the fronts, and lists them in order, a
// patch a tile. It reuses the memory of next.
func (w *wave) advance(next []space.Patch, fronts ...front) ([]space.Patch, error) {
	patches := 0
	for _, f := range fronts {
		patches += len(f.patches)
	}
	if patches > thinPatches*len(fronts) {
		return w.advanceWide(next[:0], fronts)
	}
	next, states := next[:0], 0
	for _, f := range fronts {
		for _, p := range f.patches {
			states += p.Size()
			for _, arrival := range w.walker.Leave(f.moves, p, w.open) {
				w.close(arrival.Patch)
				next = append(next, arrival.Patch)
			}
		}
	}
	return space.Tidy(next), w.meter.spend(w.walker.TakeSteps(), int64(states))
}

func (w *wave) advanceWide(next []space.Patch, fronts []front) ([]space.Patch, error) {
	if w.workers == nil {
		w.addWorker()
	}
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

// collect closes and appends what the workers have met.
func (w *wave) collect(next []space.Patch) []space.Patch {
	met := &w.workers[0].met
	for _, s := range w.workers[1:] {
		met.absorb(&s.met)
	}
	for tile := range met.drain() {
		var cells uint64
		for _, s := range w.workers {
			cells |= w.open[tile] &^ s.open[tile]
		}
		w.setOpen(tile, w.open[tile]&^cells)
		next = append(next, w.space.Patch(tile, cells))
	}
	return next
}
