package space

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
)

// Limits on the shape of a state.
const (
	maxBlocks = 1000 // people and groups that are told apart
	maxKinds  = 1024 // of one unit, in a block that is merged or has memories
)

// block is a number of interchangeable units. A unit is one person or, when
// families are merged, the members who share an index: a couple. A unit's kind
// says where each of its members is and what each remembers, and a state counts
// the units of each kind.
type block struct {
	size  int
	units [][]int // each unit's groups; a counted group stands here once

	// A kind is a number in mixed radix, with these as its figures.
	places   []figure // for each member
	memories []memberMemory

	kinds int // kind 0 has every member at place 0, and every memory at 0
	first int // the digit that counts kind 1; kind 0 is the remainder
}

// figure is one position of a number in mixed radix.
type figure struct{ step, base int }

func (f figure) in(number int) int { return number / f.step % f.base }

// set returns the number with this figure changed to value.
func (f figure) set(number, value int) int { return number + (value-f.in(number))*f.step }

// memberMemory is a memory that one member of each unit has.
type memberMemory struct {
	figure
	member int
	memory int   // index in Puzzle.Memories
	slots  []int // for each unit, an index in State.Memory
}

func (b *block) merged() bool { return len(b.units) > 1 }

// plain reports whether the block is one group, whose kinds are just places.
func (b *block) plain() bool { return !b.merged() && len(b.memories) == 0 }

// members is the groups of one unit, who stand for those of every unit.
func (b *block) members() []int { return b.units[0] }

// present is the set of a unit's members that its kind puts at place.
func (b *block) present(kind, place int) (members uint) {
	for member, f := range b.places {
		if f.in(kind) == place {
			members |= 1 << member
		}
	}
	return members
}

// moved is a unit's kind after some of its members go from one place to another.
func (b *block) moved(kind int, members uint, from, to int) int {
	for member, f := range b.places {
		kind += int(members>>member&1) * (to - from) * f.step
	}
	return kind
}

// kindOf is the kind of a unit in s. The block must not be plain.
func (b *block) kindOf(unit int, s puzzle.State) (kind int) {
	for member, group := range b.units[unit] {
		kind += b.places[member].step * slices.IndexFunc(s.At, func(party puzzle.Party) bool { return party[group] > 0 })
	}
	return b.remembering(kind, unit, s.Memory)
}

// put is the inverse of kindOf.
func (b *block) put(unit, kind int, s *puzzle.State) {
	for member, group := range b.units[unit] {
		s.At[b.places[member].in(kind)][group] = 1
	}
	b.recall(unit, kind, s.Memory)
}

// remembering returns kind with the values that a unit has in memory.
func (b *block) remembering(kind, unit int, memory []int) int {
	for _, m := range b.memories {
		kind = m.set(kind, memory[m.slots[unit]])
	}
	return kind
}

// recall writes to memory the values that a unit of some kind has.
func (b *block) recall(unit, kind int, memory []int) {
	for _, m := range b.memories {
		memory[m.slots[unit]] = m.in(kind)
	}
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
		switch b := &blocks[i]; {
		case b.numberKinds(p):
		case b.merged() && len(b.members()) > 1:
			return nil, &puzzle.LimitError{What: "ways to place the members who share an index", Limit: maxKinds, WayOut: "leave out --symmetry"}
		default:
			return nil, &puzzle.LimitError{What: "combinations of one member's place and memories", Limit: maxKinds, WayOut: "lower the max of a memory"}
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int {
		x, y := &p.Groups[a.members()[0]], &p.Groups[b.members()[0]]
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(y.Time, x.Time), cmp.Compare(x.Member, y.Member))
	})
	return blocks, nil
}

// numberKinds lays out the figures of a kind. It fails if there are too many kinds.
func (b *block) numberKinds(p *puzzle.Puzzle) bool {
	b.kinds = 1
	add := func(base int) figure {
		f := figure{b.kinds, base}
		b.kinds = min(b.kinds*base, maxKinds+1)
		return f
	}
	for member, group := range b.members() {
		b.places = append(b.places, add(len(p.Places)))
		for i, memory := range p.Memories {
			if memory.Of != p.Groups[group].Entry {
				continue
			}
			m := memberMemory{figure: add(memory.Max + 1), member: member, memory: i}
			for _, unit := range b.units {
				m.slots = append(m.slots, memory.Slot(p.Groups[unit[member]].Member))
			}
			b.memories = append(b.memories, m)
		}
	}
	return b.kinds <= maxKinds
}

// WayOut says how to make a puzzle smaller, for a LimitError.
func WayOut(p *puzzle.Puzzle, symmetry bool) string {
	smaller := "a smaller cast"
	if len(p.Memories) > 0 {
		smaller = "a lower max for a memory, or " + smaller
	}
	if !symmetry && len(interchangeable(p)) > 0 {
		return "try --symmetry, which merges interchangeable members, or " + smaller
	}
	return "try " + smaller
}
