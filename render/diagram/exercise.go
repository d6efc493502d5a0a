package diagram

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
)

// Exercise returns the diagram twice, with the same states and crossings at the
// same indexes: as a question and as its answer. Neither has refusals or a reason.
//
// If distances are asked, the question holds nothing that the search found: no
// roles, columns, plan or directions, and one made-up distance as wide as any.
// If states are asked, IDs and order say nothing about who is where.
func (d *Diagram) Exercise(distances, states bool) (question, answer *Diagram) {
	answer = &Diagram{Summary: d.Summary, Plan: d.Plan, Closest: -1, States: slices.Clone(d.States), Crossings: slices.Clone(d.Crossings)}
	order := func(s State) int { return s.ID }
	if states {
		order = func(s State) int { return scramble(s.ID) }
	}
	slices.SortFunc(answer.States, func(a, b State) int {
		if distances {
			return cmp.Compare(order(a), order(b))
		}
		return cmp.Or(a.Part-b.Part, a.Column-b.Column, cmp.Compare(a.Distance, b.Distance), cmp.Compare(order(a), order(b)))
	})
	index := answer.link()
	for i := range answer.States {
		answer.States[i].Refused = nil
		if states {
			answer.States[i].ID = i
		}
	}
	for i := range answer.Crossings {
		c := &answer.Crossings[i]
		if distances {
			c.From, c.To = min(c.From, c.To), max(c.From, c.To)
		}
		c.Source, c.Target = answer.States[c.From].ID, answer.States[c.To].ID
	}
	answer.sortCrossings()
	for _, state := range d.Path {
		answer.Path = append(answer.Path, index[d.States[state].ID])
	}
	if distances {
		return answer.unsearched(), answer
	}
	return answer, answer
}

// scramble mixes the bits of an ID, one to one.
func scramble(id int) int {
	x := uint32(id+1) * 0x9e3779b1
	x ^= x >> 15
	return int(int32(x * 0x85ebca6b))
}

// unsearched returns the diagram as it is known before any search.
func (d *Diagram) unsearched() *Diagram {
	count := len(d.States)
	bare := &Diagram{
		Summary: Summary{Puzzle: d.Puzzle, Merged: d.Merged, Safe: d.Safe, Reached: count, Solvable: true, Omitted: d.Omitted},
		Closest: -1,
	}
	wide := d.wideDistance()
	for _, s := range d.States {
		bare.States = append(bare.States, State{State: s.State, ID: s.ID, Role: Reachable, Distance: wide, Start: s.Start, Goal: s.Goal})
	}
	for _, c := range d.Crossings {
		c.Role, c.Fastest = Reachable, true
		bare.Crossings = append(bare.Crossings, c)
	}
	return bare
}

// wideDistance returns a number that takes at least as much room as any distance, and two digits.
func (d *Diagram) wideDistance() puzzle.Amount {
	wide := 88 * puzzle.One
	for _, s := range d.States {
		if len(s.Distance.String()) > len(wide.String()) {
			wide = s.Distance
		}
	}
	return wide
}
