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
	numbers, err := numberDocks(p)
	if err != nil {
		return nil, err
	}
	c, err := densestOrder(&cast{puzzle: p, symmetry: opts.Symmetry, numbers: numbers}, blocks, opts)
	if err != nil {
		return nil, err
	}
	merged := slices.ContainsFunc(blocks, func(b block) bool { return b.merged() })
	s := &Space{cast: c, layout: newLayout(c), merged: merged, loads: map[string][][]boarding{}}
	if err := s.findStates(opts); err != nil {
		return nil, err
	}
	return s, s.findMoves(opts.Tick)
}

// densestOrder picks which large block comes last, by sampling the tiles that
// each choice gives: safe states may lie in long runs along one count and be
// scattered along another.
func densestOrder(empty *cast, blocks []block, opts Options) (*cast, error) {
	const candidates, sampleTiles, clearGain = 3, 256, 1.25
	best, last := empty.withBlocks(blocks), len(blocks)-1
	if last < 1 || blocks[last-1].size < tileSize {
		return best, nil
	}
	bestDensity := 0.0
	for i := last; i >= 0 && i > last-candidates && blocks[i].size >= tileSize; i-- {
		c := empty.withBlocks(slices.Concat(blocks[:i], blocks[i+1:], blocks[i:i+1]))
		safe, err := c.safe(0, opts.Tick)
		if err != nil {
			return nil, err
		}
		sample, err := newLayout(c).fill(safe, c.pools(), opts.Tick, func(l *tileList) bool { return l.tiles >= sampleTiles })
		if err != nil && !errors.Is(err, errFull) {
			return nil, err
		}
		if density := float64(sample.size) / float64(sample.tiles+1); density > clearGain*bestDensity {
			best, bestDensity = c, density
		}
	}
	return best, nil
}

// findStates lists the safe states and the goals of every dock. Docks at which
// the same arrangements are safe share the tables of the first of them.
func (s *Space) findStates(opts Options) error {
	irrelevant, sharers := s.irrelevantFigures(), 1
	for _, f := range irrelevant {
		sharers *= f.base
	}
	room, goals := opts.MaxStates/sharers, make([]*tileTable, s.numbers.count)
	s.docks = make([]dock, s.numbers.count)
	for i := range s.docks {
		first := i
		for _, f := range irrelevant {
			first = f.set(first, 0)
		}
		if first == i {
			var err error
			if s.docks[i].tileTable, goals[i], err = s.findTables(i, room, opts); err != nil {
				return err
			}
			room -= s.docks[i].size
		}
		s.docks[i] = dock{s.docks[first].tileTable, s.tiles, s.size}
		s.tiles, s.size = s.tiles+len(s.docks[i].cells), s.size+s.docks[i].size
		s.addGoals(i, goals[first])
	}
	s.goals = Tidy(s.goals)
	return nil
}

// findTables lists the arrangements that are safe at a dock, unless there are
// more than room, and those of them that have everyone at their goal.
func (s *Space) findTables(dock, room int, opts Options) (states, goals *tileTable, err error) {
	safe, err := s.safe(dock, opts.Tick)
	if err != nil {
		return nil, nil, err
	}
	if states, err = s.findTable(safe, room, opts); err != nil {
		return nil, nil, err
	}
	atGoal, err := s.fill(rule.All(s.atGoal(), safe), s.pools(), opts.Tick, func(*tileList) bool { return false })
	return states, atGoal.table(), err
}

func (s *Space) addGoals(dock int, goals *tileTable) {
	if boat := s.puzzle.Boat.Goal; boat == puzzle.Anywhere || boat == s.numbers.boat.in(dock) {
		for tile, cells := range goals.cells {
			s.goals = append(s.goals, s.within(dock, goals.key(tile), cells))
		}
	}
}

// maxKeyWords bounds the memory for keys, which are long only for a huge cast.
const maxKeyWords = 12_000_000

func (s *Space) findTable(safe cond, room int, opts Options) (*tileTable, error) {
	full := func(states *tileList) bool {
		return states.size > room || states.tiles*(s.keyWords-1) > maxKeyWords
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
	table := states.table()
	return table, table.index(s.layout, cachedTiles/(s.numbers.count/len(s.puzzle.Places)))
}
