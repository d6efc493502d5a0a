package space

import (
	"maps"
	"slices"
	"sync"

	"rivercross/graph/internal/effort"
	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// Limits on what the boat can do. A load counts once for each direction of each
// route, and for each combination of the memories that it can meet.
const (
	maxLoads       = 2_000_000
	maxMergedLoads = 500_000 // these are kept, to put plans into real names
	maxCellMaps    = 50_000
	maxCosts       = 100_000
	maxCostDocks   = 2_000_000 // distinct costs, times the docks
)

// stepsPerLoad is the work of turning a load into moves.
const stepsPerLoad = 50

// Direction is all the crossings, taken forward or backward.
type Direction struct {
	ByCost []Moves // for each of Space.Costs
	All    *Moves
}

// anyCost is the Cost of moves that may differ in cost.
const anyCost = 0

// Moves is crossings in one direction.
type Moves struct {
	Cost  puzzle.Amount
	Steps int // about the most work that leaving one patch takes

	space *Space
	trees [][]*moveTree // for each dock: one for each dock that it leads to
}

// findMoves turns the legal loads into moves.
func (s *Space) findMoves(tick func(int64) error) error {
	if err := s.countLoads(tick); err != nil {
		return err
	}
	forward := s.newMoveFinder(tick)
	if err := forward.run(); err != nil {
		return err
	}
	s.costs = slices.DeleteFunc(slices.Sorted(maps.Keys(forward.byCost)), func(cost puzzle.Amount) bool { return cost == anyCost })
	s.forward = forward.direction()
	s.backward = sync.OnceValue(func() Direction {
		if !s.puzzle.Directed() {
			return s.forward
		}
		backward := s.newMoveFinder(func(int64) error { return nil })
		backward.undo = true
		_ = backward.run() // the same loads have passed every check
		return backward.direction()
	})
	return nil
}

// eachLoadSet visits the docks that the boat can leave, with the places that it can go to.
func (s *Space) eachLoadSet(tick func(int64) error, visit func(dock int, loads loadSet, ends []int) error) error {
	for dock := range s.docks {
		ends := s.puzzle.Neighbours(s.numbers.boat.in(dock))
		if len(ends) == 0 || s.docks[dock].size == 0 {
			continue
		}
		loads, err := s.loadsFrom(dock, tick)
		if err == nil {
			err = visit(dock, loads, ends)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// countLoads makes sure that the loads are few enough, before any is stored.
func (s *Space) countLoads(tick func(int64) error) error {
	limit := int64(maxLoads)
	if s.merged {
		limit = maxMergedLoads
	}
	return s.eachLoadSet(tick, func(_ int, loads loadSet, ends []int) error {
		return rule.Enumerate(loads.legal, loads.pools, tick, func(run rule.Run) error {
			if s.loadCount += run.Length * int64(len(ends)); s.loadCount > limit {
				return &puzzle.LimitError{What: "boat loads", Limit: limit, WayOut: s.wayOut() + " or fewer seats"}
			}
			return nil
		})
	})
}

// moveFinder builds the moves of one direction.
type moveFinder struct {
	*Space
	undo     bool // the moves lead backward
	tick     func(int64) error
	cellMaps map[rows]*cellMap
	byCost   map[puzzle.Amount]*Moves
}

func (s *Space) newMoveFinder(tick func(int64) error) *moveFinder {
	return &moveFinder{Space: s, tick: tick, cellMaps: map[rows]*cellMap{}, byCost: map[puzzle.Amount]*Moves{}}
}

func (f *moveFinder) run() error { return f.eachLoadSet(f.tick, f.leave) }

// leave makes the moves for the loads that leave one dock.
func (f *moveFinder) leave(dock int, loads loadSet, ends []int) error {
	var change []shift
	from, builders := f.numbers.boat.in(dock), map[int]*treeBuilder{}
	steps := stepsPerLoad*int64(len(ends)) + effort.OfOutcome(f.puzzle)
	err := loads.each(f.tick, func(load []boarding) error {
		cost, memory, err := f.outcome(load, dock)
		if err != nil {
			return err
		}
		for i := 0; cost > 0 && i < len(ends); i++ {
			arrival := f.numbers.of(ends[i], memory)
			b := builders[arrival]
			if b == nil {
				b = &treeBuilder{moveFinder: f, from: dock, to: arrival, trees: map[puzzle.Amount]*moveTree{}, delta: f.newAddress()}
				builders[arrival] = b
			}
			change = shifts(change[:0], load, from, ends[i], f.undo)
			if f.merged && !f.undo {
				key := loadKey(dock, arrival, change)
				f.loads[key] = append(f.loads[key], slices.Clone(load))
			}
			b.add(change, cost)
		}
		return f.spend(steps)
	})
	for _, arrival := range slices.Sorted(maps.Keys(builders)) {
		if err == nil {
			builders[arrival].flush()
			err = f.spend(0)
		}
	}
	return err
}

// spend records steps of work, and keeps what has been built within the limits.
func (f *moveFinder) spend(steps int64) error {
	switch most := min(maxCosts, maxCostDocks/len(f.docks)); {
	case f.undo:
		return nil
	case len(f.cellMaps) > maxCellMaps:
		return &puzzle.LimitError{What: "patterns of boat loads", Limit: maxCellMaps, WayOut: f.wayOut() + " or fewer seats"}
	case len(f.byCost)-1 > most: // one is anyCost
		return &puzzle.LimitError{What: "different costs of a crossing in this puzzle", Limit: int64(most), WayOut: "round the costs, or try fewer seats"}
	}
	return f.tick(steps)
}

func (f *moveFinder) direction() Direction {
	list := make([]Moves, len(f.costs))
	for i, cost := range f.costs {
		list[i] = *f.movesAt(cost)
		for _, trees := range list[i].trees {
			for _, tree := range trees {
				list[i].Steps += len(tree.moves)
			}
		}
	}
	if len(list) == 1 {
		return Direction{list, &list[0]}
	}
	return Direction{list, f.movesAt(anyCost)}
}

func (f *moveFinder) movesAt(cost puzzle.Amount) *Moves {
	if f.byCost[cost] == nil {
		f.byCost[cost] = &Moves{Cost: cost, Steps: 1, space: f.Space, trees: make([][]*moveTree, len(f.docks))}
	}
	return f.byCost[cost]
}
