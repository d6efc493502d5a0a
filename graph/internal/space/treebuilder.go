package space

import (
	"slices"

	"rivercross/graph/puzzle"
)

// treeBuilder turns the loads from one dock to another into moves. Loads that
// do the same to the key come one after another, and it joins them in one draft.
type treeBuilder struct {
	*moveFinder
	from, to int
	trees    map[puzzle.Amount]*moveTree

	// The path and the change of key that the drafts share.
	path   []branch
	key    []uint64
	drafts []draftMove

	// The load in hand.
	newPath []branch
	delta   address
}

// draftMove is a move that may still get more loads. Cells that carry into the
// spill, or borrow from it, need a move apart from those that do not.
type draftMove struct {
	cost         puzzle.Amount
	carry, least int64 // the spill's change, and the least it may be
	rows         rows
}

func (b *treeBuilder) add(change []shift, cost puzzle.Amount) {
	cells, need := b.pack(change)
	if !slices.Equal(b.path, b.newPath) || !slices.Equal(b.key, b.delta.key) {
		b.flush()
		b.path, b.key = append(b.path[:0], b.newPath...), append(b.key[:0], b.delta.key...)
	}
	var d *draftMove
	for cell := range int64(tileSize) {
		if cells>>cell&1 == 0 {
			continue
		}
		to := cell + b.delta.cell
		carry, least := to>>cellBits, max(0, -((cell-need)>>cellBits))
		if d == nil || d.carry != carry || d.least != least {
			d = b.draft(cost, carry, least)
		}
		d.rows[cell] |= 1 << (to & (tileSize - 1))
	}
}

// pack works out b.delta and b.newPath for the load in hand. It returns the
// cells from which the load can leave, and the least that a spilling field must be.
func (b *treeBuilder) pack(change []shift) (cells uint64, need int64) {
	clear(b.delta.key)
	b.delta.cell, b.newPath, cells = 0, b.newPath[:0], ^uint64(0)
	for i, s := range change {
		b.addToDigit(&b.delta, s.digit, s.delta)
		f := &b.fields[b.fieldOf[s.digit]]
		least, most := s.need, f.most-max(s.delta, 0)
		if f.isKind {
			least = b.kindBefore(change[:i+1])
			most = least
		}
		switch {
		case i+1 < len(change) && b.fieldOf[change[i+1].digit] == b.fieldOf[s.digit]: // the field is not done
		case least > most:
			cells = 0
		case f.word != inCell:
			b.newPath = append(b.newPath, branch{f.between(least, most), settles{b.prefixTo(f), b.delta.key[0]}})
		case f.most < tileSize:
			cells &= f.cellsBetween(least, most)
		default:
			need = least // of a count: a kind never spills
		}
	}
	return cells, need
}

// kindBefore is the kind that a lone unit must have for the shifts, which end
// with its own.
func (b *treeBuilder) kindBefore(change []shift) (kind int64) {
	for _, s := range change[max(0, len(change)-2):] {
		if b.fieldOf[s.digit] == b.fieldOf[change[len(change)-1].digit] {
			kind += s.need * b.scale[s.digit]
		}
	}
	return kind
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
		if d := &b.drafts[i]; d.cost == cost && d.carry == carry && d.least == least {
			return d
		}
	}
	b.drafts = append(b.drafts, draftMove{cost: cost, carry: carry, least: least})
	return &b.drafts[len(b.drafts)-1]
}

// flush makes a move of each draft.
func (b *treeBuilder) flush() {
	for i := range b.drafts {
		d := &b.drafts[i]
		path, delta := b.path, slices.Clone(b.key)
		most := b.spill.most - max(d.carry, 0)
		if d.least > most {
			continue
		}
		if d.least > 0 || d.carry > 0 {
			path = append(path, branch{test: b.spill.between(d.least, most)})
		}
		b.spill.addTo(delta, d.carry)
		if b.cellMaps[d.rows] == nil {
			b.cellMaps[d.rows] = newCellMap(&d.rows)
		}
		cells := b.cellMaps[d.rows]
		does := action{cells.from, cells, delta[0], d.cost}
		b.tree(d.cost).add(path, delta, does)
		if b.puzzle.Timed {
			b.tree(anyCost).add(path, delta, does)
		}
	}
	b.drafts = b.drafts[:0]
}

// tree returns the tree for a cost, which it starts and files if need be.
func (b *treeBuilder) tree(cost puzzle.Amount) *moveTree {
	if b.trees[cost] == nil {
		from, to, moves := b.from, b.to, b.movesAt(cost)
		if b.undo {
			from, to = to, from
		}
		b.trees[cost] = &moveTree{to: to, testAt: map[test]int32{}}
		moves.trees[from] = append(moves.trees[from], b.trees[cost])
	}
	return b.trees[cost]
}
