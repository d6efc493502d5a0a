package space

import (
	"slices"

	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// maxDocks bounds the places times the values of the puzzle's own memories.
const maxDocks = 100_000

// dock is the safe states that have the boat at one place, and the same value
// of each memory that belongs to the puzzle as a whole.
type dock struct {
	*tileTable
	firstTile, firstID int // in the numbering of all docks' tiles and states
}

// dockNumbers numbers the docks, in mixed radix. The boat's place is the lowest figure.
type dockNumbers struct {
	count    int
	boat     figure
	memories []puzzleMemory
	slots    int // the length of State.Memory
}

type puzzleMemory struct {
	figure
	slot int // in State.Memory
}

func numberDocks(p *puzzle.Puzzle) (dockNumbers, error) {
	n := dockNumbers{count: len(p.Places), boat: figure{1, len(p.Places)}, slots: len(p.EmptyState().Memory)}
	for _, m := range p.Memories {
		if m.Of != puzzle.Nobody {
			continue
		}
		n.memories = append(n.memories, puzzleMemory{figure{n.count, m.Max + 1}, m.Slot(0)})
		if n.count *= m.Max + 1; n.count > maxDocks {
			return n, &puzzle.LimitError{What: "combinations of the boat's place and the puzzle's memories", Limit: maxDocks, WayOut: "lower the max of a memory"}
		}
	}
	return n, nil
}

// of is the dock of the states with this place for the boat and this memory.
func (n *dockNumbers) of(boat int, memory []int) int {
	for _, m := range n.memories {
		boat += memory[m.slot] * m.step
	}
	return boat
}

// recall writes a dock's values to memory, and returns it.
func (n *dockNumbers) recall(dock int, memory []int) []int {
	for _, m := range n.memories {
		memory[m.slot] = m.in(dock)
	}
	return memory
}

// memoryAt returns a dock's values. Those of members are 0.
func (n *dockNumbers) memoryAt(dock int) []int { return n.recall(dock, make([]int, n.slots)) }

// irrelevantFigures lists the figures of a dock's number that the safety of a
// state does not depend on. Docks that differ only in those share a table.
func (c *cast) irrelevantFigures() (figures []figure) {
	p := c.puzzle
	if !p.Boat.NeedsRower && !slices.ContainsFunc(p.Rules, func(r puzzle.Rule) bool { return r.WithBoat || r.WithoutBoat }) {
		figures = append(figures, c.numbers.boat)
	}
	seen := map[int]bool{}
	for _, r := range p.Rules {
		for i := 0; len(c.numbers.memories) > 0 && r.HoldsAshore() && i < len(r.Cases); i++ {
			eachCount(r.Cases[i].Forbid, func(count rule.Count) {
				if count.Entry == rule.Puzzle {
					seen[p.Memories[count.Memory-1].Slot(0)] = true
				}
			})
		}
	}
	for _, m := range c.numbers.memories {
		if !seen[m.slot] {
			figures = append(figures, m.figure)
		}
	}
	return figures
}

// lastDock finds the last dock that starts at or before a tile or a state.
func (s *Space) lastDock(startsBy func(*dock) bool) int {
	low, high := 0, len(s.docks)
	for high-low > 1 {
		if middle := (low + high) / 2; startsBy(&s.docks[middle]) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
