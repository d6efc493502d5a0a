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
	numbers  dockNumbers
	blocks   []block
	blockOf  []int // for each group that has members
	digits   int
}

// withBlocks returns the cast with these blocks, in this order.
func (c *cast) withBlocks(blocks []block) *cast {
	c = &cast{puzzle: c.puzzle, symmetry: c.symmetry, numbers: c.numbers, blocks: slices.Clone(blocks), blockOf: make([]int, len(c.puzzle.Groups))}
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

// pools is the range of a state's digits.
func (c *cast) pools() []rule.Pool {
	pools := make([]rule.Pool, len(c.blocks))
	for i, b := range c.blocks {
		pools[i] = rule.Pool{Digits: b.kinds - 1, Size: int64(b.size)}
	}
	return pools
}

// safe holds for the digits of a dock's safe states: a rower is with the boat,
// and no place breaks a rule.
func (c *cast) safe(dock int, tick func(int64) error) (cond, error) {
	boat, memory := c.numbers.boat.in(dock), c.numbers.memoryAt(dock)
	parts := []cond{c.partyAt(boat).hasRower()}
	for place := range c.puzzle.Places {
		kept, err := c.partyAt(place).keepsRules(place, boat, memory, tick)
		if err != nil {
			return cond{}, err
		}
		parts = append(parts, kept)
	}
	return rule.All(parts...), nil
}

// atGoal holds when everyone is at their goal.
func (c *cast) atGoal() cond {
	var parts []cond
	for place := range c.puzzle.Places {
		here := c.partyAt(place)
		parts = append(parts, here.headcount(func(g *puzzle.Group) bool { return g.Goal >= 0 && g.Goal != place }).atMost(0))
		for i := range c.puzzle.Groups {
			if g := &c.puzzle.Groups[i]; g.Goal == puzzle.Several {
				parts = append(parts, here.total(rule.Count{Entry: g.Entry}).atLeast(int64(g.EndsAt(place))))
			}
		}
	}
	return rule.All(parts...)
}

// digitsOf returns the digits of s, which must hold the whole cast.
func (c *cast) digitsOf(s puzzle.State) []int64 {
	point := make([]int64, c.digits)
	for i := range c.blocks {
		b := &c.blocks[i]
		if b.plain() {
			for place := 1; place < b.kinds; place++ {
				point[b.first+place-1] = int64(s.At[place][b.members()[0]])
			}
			continue
		}
		for unit := range b.units {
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
			if b.plain() {
				s.At[kind][b.members()[0]] = count
			} else {
				for unit := range count {
					b.put(placed+unit, kind, s)
				}
			}
			placed += count
		}
	}
}
