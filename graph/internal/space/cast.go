package space

import (
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// cast is a puzzle's blocks in one order. It turns states into digits, a count
// for each kind of each block, and back.
type cast struct {
	puzzle   *puzzle.Puzzle
	symmetry bool
	blocks   []block
	blockOf  []int // for each group that has members
	digits   int
}

func newCast(p *puzzle.Puzzle, symmetry bool, blocks []block) *cast {
	c := &cast{puzzle: p, symmetry: symmetry, blocks: slices.Clone(blocks), blockOf: make([]int, len(p.Groups))}
	for i := range c.blocks {
		b := &c.blocks[i]
		b.first = c.digits
		c.digits += b.kinds - 1
		for _, group := range slices.Concat(b.units...) {
			c.blockOf[group] = i
		}
	}
	return c
}

func (c *cast) wayOut() string { return WayOut(c.puzzle, c.symmetry) }

// Merged reports whether some states stand for classes of several.
func (c *cast) Merged() bool {
	return slices.ContainsFunc(c.blocks, func(b block) bool { return b.merged() })
}

// pools is the range of a state's digits.
func (c *cast) pools() []rule.Pool {
	pools := make([]rule.Pool, len(c.blocks))
	for i, b := range c.blocks {
		pools[i] = rule.Pool{Digits: b.kinds - 1, Size: int64(b.size)}
	}
	return pools
}

// safe holds for the digits of the safe states with the boat at a place: a
// rower is with it, and no place breaks a rule.
func (c *cast) safe(boat int) (cond, error) {
	parts := []cond{c.partyAt(boat).hasRower()}
	for place := range c.puzzle.Places {
		kept, err := c.partyAt(place).keepsRules(func(r puzzle.Rule) bool { return r.OnLand })
		if err != nil {
			return cond{}, err
		}
		parts = append(parts, kept)
	}
	return rule.All(parts...), nil
}

// atGoal holds when everyone is at their goal.
func (c *cast) atGoal() cond {
	parts := make([]cond, len(c.puzzle.Places))
	for place := range parts {
		astray := func(g *puzzle.Group) bool { return g.Goal != puzzle.Anywhere && g.Goal != place }
		parts[place] = c.partyAt(place).headcount(astray).atMost(0)
	}
	return rule.All(parts...)
}

// digitsOf returns the digits of s, which must hold the whole cast.
func (c *cast) digitsOf(s puzzle.State) []int64 {
	point := make([]int64, c.digits)
	for i := range c.blocks {
		b := &c.blocks[i]
		if !b.merged() {
			for place := 1; place < b.places; place++ {
				point[b.first+place-1] = int64(s.At[place][b.members()[0]])
			}
			continue
		}
		for _, unit := range b.units {
			if kind := b.kindOf(unit, s); kind > 0 {
				point[b.first+kind-1]++
			}
		}
	}
	return point
}

// populate fills s from its digits. In a merged block the first units get the
// highest kinds, so that member 1 is the first to leave.
func (c *cast) populate(s *puzzle.State, digit func(d int) int) {
	for _, party := range s.At {
		clear(party)
	}
	for i := range c.blocks {
		b := &c.blocks[i]
		placed := 0
		for kind := b.kinds - 1; kind >= 0; kind-- {
			count := b.size - placed
			if kind > 0 {
				count = digit(b.first + kind - 1)
			}
			if b.merged() {
				b.place(b.units[placed:placed+count], kind, s)
			} else {
				s.At[kind][b.members()[0]] = count
			}
			placed += count
		}
	}
}

func (b *block) place(units [][]int, kind int, s *puzzle.State) {
	for _, unit := range units {
		rest := kind
		for _, group := range unit {
			s.At[rest%b.places][group] = 1
			rest /= b.places
		}
	}
}

// Whole reports whether s has the puzzle's shape and each member exactly once.
func (c *cast) Whole(s puzzle.State) bool {
	p := c.puzzle
	if len(s.At) != len(p.Places) || s.Boat < 0 || s.Boat >= len(p.Places) ||
		slices.ContainsFunc(s.At, func(party puzzle.Party) bool { return len(party) != len(p.Groups) }) {
		return false
	}
	for i, group := range p.Groups {
		left := group.Count
		for _, party := range s.At {
			if party[i] < 0 || party[i] > left {
				return false
			}
			left -= party[i]
		}
		if left > 0 {
			return false
		}
	}
	return true
}
