package space

import (
	"errors"
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// Options says how to build a Space.
type Options struct {
	Symmetry  bool
	MaxStates int
	// Tick hears now and then of further steps of work. Its error ends the build.
	Tick func(steps int64) error
}

// New enumerates the safe states, goals and legal loads of p.
func New(p *puzzle.Puzzle, opts Options) (*Space, error) {
	blocks, err := findBlocks(p, opts.Symmetry)
	if err != nil {
		return nil, err
	}
	c, err := densestOrder(p, blocks, opts)
	if err != nil {
		return nil, err
	}
	s := &Space{cast: c, layout: newLayout(c), merged: c.Merged(), loads: map[string][][]boarding{}}
	for place := range p.Places {
		safe, err := c.safe(place)
		if err != nil {
			return nil, err
		}
		if err := s.addDock(safe, opts); err != nil {
			return nil, err
		}
		if err := s.addGoals(safe, opts.Tick); err != nil {
			return nil, err
		}
	}
	s.joinDocks()
	return s, s.findMoves(opts.Tick)
}

// densestOrder picks which large block comes last, by sampling the tiles that
// each choice gives: safe states may lie in long runs along one count and be
// scattered along another.
func densestOrder(p *puzzle.Puzzle, blocks []block, opts Options) (*cast, error) {
	const candidates, sampleTiles = 3, 256
	best, last := newCast(p, opts.Symmetry, blocks), len(blocks)-1
	if last < 1 || blocks[last-1].size < tileSize {
		return best, nil
	}
	bestDensity := 0.0
	for i := last; i >= 0 && i > last-candidates && blocks[i].size >= tileSize; i-- {
		c := newCast(p, opts.Symmetry, slices.Concat(blocks[:i], blocks[i+1:], blocks[i:i+1]))
		safe, err := c.safe(0)
		if err != nil {
			return nil, err
		}
		sample, err := newLayout(c).fill(safe, c.pools(), opts.Tick, func(s *tileTable) bool { return len(s.cells) >= sampleTiles })
		if err != nil && !errors.Is(err, errFull) {
			return nil, err
		}
		if density := float64(sample.size) / float64(len(sample.cells)+1); density > 1.25*bestDensity {
			best, bestDensity = c, density
		}
	}
	return best, nil
}

// addDock lists the safe states of the next dock. Docks at which the same
// arrangements are safe share one table.
func (s *Space) addDock(safe cond, opts Options) (err error) {
	d := dock{firstTile: s.tiles, firstID: s.size}
	switch {
	case s.puzzle.Boat.NeedsRower:
		d.tileTable, err = s.findTable(safe, opts.MaxStates-s.size, opts)
	case len(s.docks) == 0:
		d.tileTable, err = s.findTable(safe, opts.MaxStates/len(s.puzzle.Places), opts)
	default:
		d.tileTable = s.docks[0].tileTable
	}
	if err == nil {
		s.docks, s.tiles, s.size = append(s.docks, d), s.tiles+len(d.cells), s.size+d.size
	}
	return err
}

// joinDocks puts the cells of all docks in one array.
func (s *Space) joinDocks() {
	s.safe, s.goals = make([]uint64, s.tiles), Tidy(s.goals)
	for _, d := range s.docks {
		here := s.safe[d.firstTile:][:len(d.cells)]
		copy(here, d.cells)
		d.cells = here
	}
}

// maxKeyWords bounds the memory for keys, which are long only for a huge cast.
const maxKeyWords = 12_000_000

// findTable lists the arrangements that are safe, unless there are more than room.
func (s *Space) findTable(safe cond, room int, opts Options) (*tileTable, error) {
	full := func(states *tileTable) bool {
		return states.size > room || len(states.keys)-len(states.cells) > maxKeyWords
	}
	states, err := s.fill(safe, s.pools(), opts.Tick, full)
	switch {
	case errors.Is(err, errFull) && states.size > room:
		return nil, &puzzle.LimitError{Kind: puzzle.StatesLimit, What: "safe states", Limit: int64(opts.MaxStates), WayOut: s.wayOut() + ", or raise --max-states"}
	case errors.Is(err, errFull):
		return nil, &puzzle.LimitError{What: "words of memory for states", Limit: maxKeyWords, WayOut: s.wayOut()}
	case err != nil:
		return nil, err
	}
	return states, states.index(s.layout)
}

// addGoals lists the goals among the safe states of the last dock.
func (s *Space) addGoals(safe cond, tick func(int64) error) error {
	last := len(s.docks) - 1
	if goal := s.puzzle.Boat.Goal; goal != puzzle.Anywhere && goal != last {
		return nil
	}
	goals, err := s.fill(rule.All(s.atGoal(), safe), s.pools(), tick, func(*tileTable) bool { return false })
	if err != nil {
		return err
	}
	for tile, cells := range goals.cells {
		s.goals = append(s.goals, s.within(last, goals.key(tile), cells))
	}
	return nil
}
