package diagram

import (
	"cmp"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/model"
)

// drawLines turns the edges of a directed diagram into the lines of a figure. A
// crossing and its undoing become one line, and all others are one-way. Those from
// an unreachable state to a reachable one are only counted, so that parts stay apart.
func (s *Selection) drawLines(d *model.Diagram) {
	edges, index := d.Crossings, make(map[[2]int]int, len(d.Crossings))
	for i := range edges {
		c := &edges[i]
		c.OneWay, index[[2]int{c.From, c.To}] = !s.canUndo(d.States[c.From].State, d.States[c.To].Boat, c), i
	}
	d.Crossings = make([]model.Crossing, 0, len(edges))
	for _, c := range edges {
		if back, paired := index[[2]int{c.To, c.From}]; paired && edges[back].OneWay {
			c.OneWay = true
		} else if paired && !c.OneWay && prominence(d, &edges[back], &c) > 0 {
			continue
		}
		if d.States[c.From].Role == model.Unreachable && d.States[c.To].Role != model.Unreachable {
			d.Inbound++
			continue
		}
		d.Crossings = append(d.Crossings, c)
	}
	if d.Inbound > 0 { // all states are shown, so nothing else is omitted
		d.Omitted = s.Words.Say(words.NoteInbound, d.Inbound)
	}
}

// canUndo reports whether a crossing's load can go straight back, to the same state at the same cost.
func (s *Selection) canUndo(from puzzle.State, place int, c *model.Crossing) bool {
	there := from.After(puzzle.Crossing{From: from.Boat, To: place, Load: c.Load})
	back := puzzle.Crossing{From: place, To: from.Boat, Load: c.Load}
	return there.After(back).Equal(from) && s.Puzzle.Allows(there, back) && s.Puzzle.Cost(c.Load, there.Memory) == c.Cost
}

// prominence is positive if a, and not its opposite b, gives their line its direction.
func prominence(d *model.Diagram, a, b *model.Crossing) int {
	return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(d.States[b.From].Distance, d.States[a.From].Distance), b.Source-a.Source)
}
