package diagram

import (
	"cmp"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// mostUnreachable is how many unreachable states the figure of a directed puzzle draws.
const mostUnreachable = 12

// Pictured returns the selection for a figure. That is s, unless the puzzle is
// directed and has a mass of unreachable states, which are then only counted.
func (s *Selection) Pictured() *Selection {
	lost := s.Safe - s.Reached
	if !s.Graph.Directed() || s.shown != nil || lost <= mostUnreachable {
		return s
	}
	narrowed := *s
	narrowed.shown, narrowed.size = make([]bool, s.Safe), s.Reached
	for id := range graph.ID(s.Safe) {
		_, narrowed.shown[id] = s.Graph.Distance(id)
	}
	for _, h := range s.Highlights {
		if !narrowed.shown[h.State.ID] {
			narrowed.shown[h.State.ID], narrowed.size, lost = true, narrowed.size+1, lost-1
		}
	}
	narrowed.Omitted = s.Words.Say(words.ShownNoUnreachable, s.Nodes(lost))
	return &narrowed
}

// foresee fills in what a reachable state's prospects are, and whether any state is highlighted.
func (s *Selection) foresee(state *State) {
	state.DeadEnd, state.Late, state.Highlighted = false, false, s.isHighlighted(graph.ID(state.ID))
	if state.Role == Unreachable {
		return
	}
	state.Late = !s.Puzzle.InTime(state.Distance)
	if s.toGoal != nil {
		_, leadsOn := s.toGoal.Of(graph.ID(state.ID))
		state.DeadEnd = !leadsOn
	}
}

// drawLines turns the edges of a directed diagram into the lines of a figure. A
// crossing and its undoing become one line, and all others are one-way. Those from
// an unreachable state to a reachable one are only counted, so that parts stay apart.
func (s *Selection) drawLines(d *Diagram) {
	edges, index := d.Crossings, make(map[[2]int]int, len(d.Crossings))
	for i := range edges {
		c := &edges[i]
		c.OneWay, index[[2]int{c.From, c.To}] = !s.canUndo(d.States[c.From].State, d.States[c.To].Boat, c), i
	}
	d.Crossings = make([]Crossing, 0, len(edges))
	for _, c := range edges {
		if back, paired := index[[2]int{c.To, c.From}]; paired && edges[back].OneWay {
			c.OneWay = true
		} else if paired && !c.OneWay && prominence(d, &edges[back], &c) > 0 {
			continue
		}
		if d.States[c.From].Role == Unreachable && d.States[c.To].Role != Unreachable {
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
func (s *Selection) canUndo(from puzzle.State, place int, c *Crossing) bool {
	there := from.After(puzzle.Crossing{From: from.Boat, To: place, Load: c.Load})
	back := puzzle.Crossing{From: place, To: from.Boat, Load: c.Load}
	return there.After(back).Equal(from) && s.Puzzle.Allows(there, back) && s.Puzzle.Cost(c.Load, there.Memory) == c.Cost
}

// prominence is positive if a, and not its opposite b, gives their line its direction.
func prominence(d *Diagram, a, b *Crossing) int {
	return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(d.States[b.From].Distance, d.States[a.From].Distance), b.Source-a.Source)
}
