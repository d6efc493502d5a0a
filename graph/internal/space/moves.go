package space

import (
	"maps"
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// Limits on what the boat can do. A load counts once for each direction of each route.
const (
	maxLoads       = 2_000_000
	maxMergedLoads = 500_000 // these are kept, to put plans into real names
	maxCellMaps    = 50_000
)

// stepsPerLoad is the work of turning a load into moves.
const stepsPerLoad = 50

// findLoads describes the loads from each place, and makes sure that they are
// few enough before any is stored.
func (s *Space) findLoads(tick func(int64) error) ([]loadSet, error) {
	limit, count := int64(maxLoads), int64(0)
	if s.merged {
		limit = maxMergedLoads
	}
	sets := make([]loadSet, len(s.docks))
	for from := range sets {
		routes := int64(len(s.puzzle.Neighbours(from)))
		if routes == 0 || s.docks[from].size == 0 {
			sets[from].legal = rule.Any[int]()
			continue
		}
		var err error
		if sets[from], err = s.loadsFrom(from); err != nil {
			return nil, err
		}
		err = rule.Enumerate(sets[from].legal, sets[from].pools, tick, func(run rule.Run) error {
			if count += run.Length * routes; count > limit {
				return &puzzle.LimitError{What: "boat loads", Limit: limit, WayOut: s.wayOut() + " or fewer seats"}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return sets, nil
}

// findMoves turns the legal loads into moves, filed by place and cost.
func (s *Space) findMoves(tick func(int64) error) error {
	sets, err := s.findLoads(tick)
	if err != nil {
		return err
	}
	cellMaps := map[rows]*cellMap{}
	var builders []*treeBuilder
	for from, loads := range sets {
		first := len(builders)
		for _, to := range s.puzzle.Neighbours(from) {
			builders = append(builders, &treeBuilder{Space: s, from: from, to: to, cellMaps: cellMaps,
				trees: map[puzzle.Amount]*moveTree{}, delta: s.newAddress()})
		}
		err := loads.each(tick, func(load []boarding) error {
			for _, b := range builders[first:] {
				b.add(load)
			}
			if len(cellMaps) > maxCellMaps {
				return &puzzle.LimitError{What: "patterns of boat loads", Limit: maxCellMaps, WayOut: s.wayOut() + " or fewer seats"}
			}
			return tick(stepsPerLoad * int64(len(builders)-first))
		})
		if err != nil {
			return err
		}
	}
	s.fileTrees(builders)
	return nil
}

func (s *Space) fileTrees(builders []*treeBuilder) {
	for _, b := range builders {
		b.flush()
		s.costs = slices.AppendSeq(s.costs, maps.Keys(b.trees))
	}
	slices.Sort(s.costs)
	s.costs = slices.Compact(s.costs)
	s.forward = make([]Moves, len(s.costs))
	for i, cost := range s.costs {
		moves := Moves{Cost: cost, Steps: 1, space: s, trees: make([][]moveTree, len(s.docks))}
		for _, b := range builders {
			if tree := b.trees[cost]; tree != nil {
				moves.trees[b.from] = append(moves.trees[b.from], *tree)
				moves.Steps += len(tree.moves)
			}
		}
		s.forward[i] = moves
	}
	s.backward = s.forward
}

// Moves is all the crossings of one cost, in one direction.
type Moves struct {
	Cost  puzzle.Amount
	Steps int // about the most work that leaving one patch takes

	space *Space
	trees [][]moveTree // for each dock: one for each dock that it leads to
}

// treeBuilder turns the loads from one dock to another into moves. Loads that
// do the same to the key come one after another, and it joins them in one draft.
type treeBuilder struct {
	*Space
	from, to int
	trees    map[puzzle.Amount]*moveTree
	cellMaps map[rows]*cellMap

	// The tests and the change of key that the drafts share.
	tests  []test
	key    []uint64
	drafts []draftMove

	// The load in hand.
	shifts   []shift
	newTests []test
	delta    address
}

// draftMove is a move that may still get more loads. Cells that carry into the
// spill, or borrow from it, need a move apart from those that do not.
type draftMove struct {
	cost         puzzle.Amount
	carry, least int64 // the spill's change, and the least it may be
	rows         rows
}

func (b *treeBuilder) add(load []boarding) {
	b.shifts = shifts(b.shifts[:0], load, b.from, b.to)
	if b.merged {
		key := loadKey(b.from, b.to, b.shifts)
		b.loads[key] = append(b.loads[key], slices.Clone(load))
	}
	cost := puzzle.One * puzzle.Amount(one(len(load) == 0))
	for _, way := range load {
		cost = max(cost, way.time)
	}
	cells, need := b.pack()
	if !slices.Equal(b.tests, b.newTests) || !slices.Equal(b.key, b.delta.key) {
		b.flush()
		b.tests, b.key = append(b.tests[:0], b.newTests...), append(b.key[:0], b.delta.key...)
	}
	var g *draftMove
	for cell := range int64(tileSize) {
		if cells>>cell&1 == 0 {
			continue
		}
		to := cell + b.delta.cell
		carry, least := to>>cellBits, max(0, -((cell-need)>>cellBits))
		if g == nil || g.carry != carry || g.least != least {
			g = b.draft(cost, carry, least)
		}
		g.rows[cell] |= 1 << (to & (tileSize - 1))
	}
}

// pack works out b.delta and b.newTests for the load in hand. It returns the
// cells from which the load can leave, and the least that a spilling field must be.
func (b *treeBuilder) pack() (cells uint64, need int64) {
	clear(b.delta.key)
	b.delta.cell, b.newTests, cells = 0, b.newTests[:0], ^uint64(0)
	for i, s := range b.shifts {
		b.addToDigit(&b.delta, s.digit, s.delta)
		f := &b.fields[b.fieldOf[s.digit]]
		least, most := s.need, f.most-max(s.delta, 0)
		if f.isKind {
			least, most = int64(b.from), int64(b.from)
		}
		switch {
		case i > 0 && b.fieldOf[b.shifts[i-1].digit] == b.fieldOf[s.digit]:
		case least > most:
			cells = 0
		case f.word != inCell:
			b.newTests = append(b.newTests, f.between(least, most))
		case f.most < tileSize:
			cells &= f.cellsBetween(least, most)
		default:
			need = least // a place spills only past 64 places, more than a puzzle may have
		}
	}
	return cells, need
}

func (f *field) cellsBetween(least, most int64) (cells uint64) {
	mask := int64(1)<<f.width() - 1
	for cell := range int64(tileSize) {
		if value := cell >> f.shift & mask; least <= value && value <= most {
			cells |= 1 << cell
		}
	}
	return cells
}

func (b *treeBuilder) draft(cost puzzle.Amount, carry, least int64) *draftMove {
	for i := len(b.drafts) - 1; i >= 0 && i >= len(b.drafts)-tileSize; i-- {
		if g := &b.drafts[i]; g.cost == cost && g.carry == carry && g.least == least {
			return g
		}
	}
	b.drafts = append(b.drafts, draftMove{cost: cost, carry: carry, least: least})
	return &b.drafts[len(b.drafts)-1]
}

// flush makes a move of each draft.
func (b *treeBuilder) flush() {
	for i := range b.drafts {
		g := &b.drafts[i]
		tests, delta := b.tests, slices.Clone(b.key)
		most := b.spill.most - max(g.carry, 0)
		if g.least > most {
			continue
		}
		if g.least > 0 || g.carry > 0 {
			tests = append(tests, b.spill.between(g.least, most))
		}
		b.spill.addTo(delta, g.carry)
		if b.cellMaps[g.rows] == nil {
			b.cellMaps[g.rows] = newCellMap(&g.rows)
		}
		if b.trees[g.cost] == nil {
			b.trees[g.cost] = &moveTree{to: b.to, testAt: map[test]int32{}}
		}
		b.trees[g.cost].add(tests, delta, b.cellMaps[g.rows])
	}
	b.drafts = b.drafts[:0]
}
