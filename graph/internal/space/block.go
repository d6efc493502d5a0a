package space

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
)

// Limits on the shape of a state.
const (
	maxBlocks = 1000 // people and groups that are told apart
	maxKinds  = 1024 // ways to place one unit of a merged block
)

// block is a number of interchangeable units. A unit is one person or, when
// families are merged, the members who share an index: a couple. A unit's kind
// says where each of its members is, and a state counts the units of each kind.
type block struct {
	size  int
	units [][]int // each unit's groups; a counted group stands here once

	places int
	kinds  int // kind 0 has every member at place 0
	first  int // the digit that counts kind 1; kind 0 is the remainder
}

func (b *block) merged() bool { return len(b.units) > 1 }

// members is the groups of one unit, who stand for those of every unit.
func (b *block) members() []int { return b.units[0] }

// present is the set of a unit's members that its kind puts at place.
func (b *block) present(kind, place int) (members uint) {
	for member := range b.members() {
		if kind%b.places == place {
			members |= 1 << member
		}
		kind /= b.places
	}
	return members
}

// moved is a unit's kind after some of its members go from one place to another.
func (b *block) moved(kind int, members uint, from, to int) int {
	for step := to - from; members != 0; members, step = members>>1, step*b.places {
		kind += int(members&1) * step
	}
	return kind
}

// kindOf is the kind of a merged unit in s.
func (b *block) kindOf(unit []int, s puzzle.State) (kind int) {
	for _, group := range slices.Backward(unit) {
		kind = kind*b.places + slices.IndexFunc(s.At, func(party puzzle.Party) bool { return party[group] > 0 })
	}
	return kind
}

// findBlocks divides the cast into blocks, in a good order for the search:
// those who share an index are adjacent, so that rules about them are decided
// early, and the largest and fastest come last, where tiles are densest.
func findBlocks(p *puzzle.Puzzle, symmetry bool) ([]block, error) {
	var blocks []block
	taken := make([]bool, len(p.Groups))
	if symmetry {
		for _, units := range interchangeable(p) {
			blocks = append(blocks, block{size: len(units), units: units})
			for _, group := range slices.Concat(units...) {
				taken[group] = true
			}
		}
	}
	for i, group := range p.Groups {
		if !taken[i] && group.Count > 0 {
			blocks = append(blocks, block{size: group.Count, units: [][]int{{i}}})
		}
	}
	if len(blocks) > maxBlocks {
		return nil, &puzzle.LimitError{What: "people and groups that are told apart", Limit: maxBlocks, WayOut: WayOut(p, symmetry)}
	}
	for i := range blocks {
		b := &blocks[i]
		b.places, b.kinds = len(p.Places), 1
		for range b.members() {
			if b.kinds *= b.places; b.merged() && b.kinds > maxKinds {
				return nil, &puzzle.LimitError{What: "ways to place the members who share an index", Limit: maxKinds, WayOut: "leave out --symmetry"}
			}
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int {
		x, y := p.Groups[a.members()[0]], p.Groups[b.members()[0]]
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(y.Time, x.Time), cmp.Compare(x.Member, y.Member))
	})
	return blocks, nil
}

// WayOut says how to make a puzzle smaller, for a LimitError.
func WayOut(p *puzzle.Puzzle, symmetry bool) string {
	if !symmetry && len(interchangeable(p)) > 0 {
		return "try --symmetry, which merges interchangeable members, or a smaller cast"
	}
	return "try a smaller cast"
}
