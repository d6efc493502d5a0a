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
	if err := s.findStates(opts); err != nil {
		return nil, err
	}
	if err := s.findGoals(opts.Tick); err != nil {
		return nil, err
	}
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
		safe, err := c.safe()
		if err != nil {
			return nil, err
		}
		sample, err := newLayout(c).fill(safe, c.partyAt(0).pools(), opts.Tick, func(s *tileTable) bool { return len(s.cells) >= sampleTiles })
		if err != nil && !errors.Is(err, errFull) {
			return nil, err
		}
		if density := float64(sample.size) / float64(len(sample.cells)+1); density > 1.25*bestDensity {
			best, bestDensity = c, density
		}
	}
	return best, nil
}

// findStates fills the docks. Without rowers, one tileTable serves them all.
func (s *Space) findStates(opts Options) error {
	safe, err := s.cast.safe()
	if err != nil {
		return err
	}
	places, tiles := len(s.puzzle.Places), 0
	var states *tileTable
	for place := range places {
		if s.puzzle.Boat.NeedsRower {
			states, err = s.findTable(safe, place, opts.MaxStates-s.size, opts)
		} else if place == 0 {
			states, err = s.findTable(safe, place, opts.MaxStates/places, opts)
		}
		if err != nil {
			return err
		}
		s.docks = append(s.docks, dock{tileTable: states, firstTile: tiles, firstID: s.size})
		tiles, s.size = tiles+len(states.cells), s.size+states.size
	}
	s.safe = make([]uint64, tiles)
	for _, b := range s.docks {
		here := s.safe[b.firstTile:][:len(b.cells)]
		copy(here, b.cells)
		b.cells = here
	}
	return nil
}

// maxKeyWords bounds the memory for keys, which are long only for a huge cast.
const maxKeyWords = 12_000_000

func (s *Space) findTable(safe cond, boat, room int, opts Options) (*tileTable, error) {
	here := s.partyAt(boat)
	full := func(states *tileTable) bool {
		return states.size > room || len(states.keys)-len(states.cells) > maxKeyWords
	}
	states, err := s.fill(rule.All(here.hasRower(), safe), here.pools(), opts.Tick, full)
	switch {
	case errors.Is(err, errFull) && states.size > room:
		return nil, &puzzle.LimitError{What: "safe states", Limit: int64(opts.MaxStates), WayOut: s.wayOut() + ", or raise --max-states"}
	case errors.Is(err, errFull):
		return nil, &puzzle.LimitError{What: "words of memory for states", Limit: maxKeyWords, WayOut: s.wayOut()}
	case err != nil:
		return nil, err
	}
	return states, states.index(s.layout)
}

func (s *Space) findGoals(tick func(int64) error) error {
	safe, err := s.cast.safe()
	if err != nil {
		return err
	}
	for place := range s.docks {
		if goal := s.puzzle.Boat.Goal; goal != puzzle.Anywhere && goal != place {
			continue
		}
		here := s.partyAt(place)
		goals, err := s.fill(rule.All(s.arrived(), here.hasRower(), safe), here.pools(), tick, func(*tileTable) bool { return false })
		if err != nil {
			return err
		}
		for tile, cells := range goals.cells {
			s.goals = append(s.goals, s.within(place, goals.key(tile), cells))
		}
	}
	s.goals = Tidy(s.goals)
	return nil
}
