package lesson

import (
	"iter"
	"slices"

	"rivercross/internal/bfs"
	"rivercross/render/internal/model"
)

// clues say how each state of a worksheet follows from an earlier one. All are by index.
type clues struct {
	needed map[int]bool // one crossing into each state
	// These are filled in even if their kind is asked, since nothing else tells them from others.
	loads, states map[int]bool
}

// findClues picks a crossing into each state, from the column before if there are
// columns. If loads are asked too, the last of those that leave a state follows by
// elimination. Where two have the same load, one of their states is given.
func findClues(d *model.Diagram) clues {
	found, incident, known := clues{map[int]bool{}, map[int]bool{}, map[int]bool{}}, d.Incident(), map[int]bool{}
	columns := slices.ContainsFunc(d.States, func(s model.State) bool { return s.Column > 0 })
	next := func(from int) iter.Seq[int] {
		open := slices.DeleteFunc(slices.Clone(incident[from]), func(i int) bool {
			c := &d.Crossings[i]
			return known[c.Other(from)] || c.OneWay && c.From != from
		})
		var states []int
		for _, i := range slices.Clone(open) {
			c := &d.Crossings[i]
			to := c.Other(from)
			if known[to] || columns && (d.States[to].Column != d.States[from].Column+1 || c.Role > model.Unreachable && !c.Fastest) {
				continue
			}
			states, known[to], found.needed[i] = append(states, to), true, true
			open = slices.DeleteFunc(open, func(other int) bool { return other == i })
			found.loads[i] = len(open) > 0 || d.Omitted != "" // a filter hides what could be eliminated
			found.states[to] = slices.ContainsFunc(open, func(other int) bool { return slices.Equal(d.Crossings[other].Load, c.Load) })
		}
		return slices.Values(states)
	}
	start := max(0, slices.IndexFunc(d.States, func(s model.State) bool { return s.Start }))
	for i := range d.States { // where there are columns, each part begins with its start or its goal
		if root := (start + i) % len(d.States); !known[root] {
			for state := range bfs.From(next, root) {
				known[state] = true
			}
		}
	}
	return found
}

// onlyNeeded returns d with just the needed crossings.
func (c clues) onlyNeeded(d *model.Diagram) *model.Diagram {
	thin := *d
	thin.Crossings = nil
	for i, crossing := range d.Crossings {
		if c.needed[i] {
			thin.Crossings = append(thin.Crossings, crossing)
		}
	}
	return &thin
}
