package graph

import (
	"slices"

	"rivercross/graph/internal/cores"
	"rivercross/graph/internal/space"
)

// wave is the step of a search: from some states it finds their neighbours that
// are still open, and closes them. Its result does not depend on how many cores
// share the work.
type wave struct {
	space *space.Space
	meter *meter
	// For each state, not 0 once it is settled. The wave's owner keeps this.
	marks []uint32
	// For each tile, the states not yet closed. Where tiles are nearly empty this
	// is large and of little help, so a thin wave leaves it nil and goes by marks.
	open    []uint64
	walker  space.Walker // for a thin wave
	workers []*worker    // for a wide one, made when it first comes
	round   []front      // waiting for the workers
	team    cores.Team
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

func (g *Graph) newWave(m *meter, marks []uint32) *wave {
	const nearlyEmpty = 8 // states to a tile
	w := &wave{space: g.space, meter: m, marks: marks}
	if g.States()/nearlyEmpty > g.space.TileCount() {
		w.open = g.space.SafeCells()
	}
	return w
}

// needOpen makes sure that open is not nil.
func (w *wave) needOpen() {
	if w.open == nil {
		w.open = make([]uint64, w.space.TileCount())
		for p := range w.space.Tiles() {
			w.open[p.Tile] = w.unmarked(p)
		}
	}
}

// unmarked returns those of a patch's cells that have no mark.
func (w *wave) unmarked(p space.Patch) uint64 {
	for state := range p.States() {
		if w.marks[w.space.ID(state)] != 0 {
			p.Cells &^= state.Cells
		}
	}
	return p.Cells
}

// close keeps the wave from meeting some states.
func (w *wave) close(p space.Patch) {
	if w.open != nil {
		w.setOpen(p.Tile, w.open[p.Tile]&^p.Cells)
	}
}

// reopen undoes close.
func (w *wave) reopen(p space.Patch) {
	if w.open != nil {
		w.setOpen(p.Tile, w.open[p.Tile]|p.Cells)
	}
}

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
	return w.advanceThin(next[:0], fronts)
}

func (w *wave) advanceThin(next []space.Patch, fronts []front) ([]space.Patch, error) {
	states := 0
	for _, f := range fronts {
		for _, p := range f.patches {
			states += p.Size()
			for _, arrival := range w.walker.Leave(f.moves, p, w.open) {
				if w.open != nil {
					w.close(arrival.Patch)
				} else if arrival.Cells = w.unmarked(arrival.Patch); arrival.Cells == 0 {
					continue
				}
				next = append(next, arrival.Patch)
			}
		}
	}
	return space.Tidy(next), w.meter.spend(w.walker.TakeSteps(), int64(states))
}

func (w *wave) advanceWide(next []space.Patch, fronts []front) ([]space.Patch, error) {
	w.needOpen()
	steps := 0
	for _, f := range fronts {
		moves := f.moves.Steps
		for rest := f.patches; len(rest) > 0; {
			n := len(rest)
			if n*moves > jobSteps {
				n = min(n, max(space.Lanes, jobSteps/moves))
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
	sharers := coresFor(steps)
	for len(w.workers) < sharers {
		w.workers = append(w.workers, &worker{open: slices.Clone(w.open), met: newTileSet(len(w.open))})
	}
	w.team.Share(len(w.round), sharers, func(core, job int) { w.explore(w.workers[core], w.round[job]) })
	w.round = w.round[:0]
	var spent, states int64
	for _, s := range w.workers {
		spent, states = spent+s.TakeSteps(), states+s.states
		s.states = 0
	}
	return w.meter.spend(spent, states)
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
