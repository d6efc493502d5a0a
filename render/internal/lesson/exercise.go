package lesson

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

// exercise returns the diagram twice, with the same states and crossings at the
// same indexes: as a question and as its answer. Neither has refusals, a reason,
// a plan or dead ends.
//
// If distances are asked, the question holds nothing that the search found: no
// roles, columns or directions, and one made-up distance as wide as any.
// If states are asked, IDs and order say nothing about who is where.
func exercise(d *model.Diagram, distances, states bool) (question, answer *model.Diagram) {
	answer = &model.Diagram{Summary: d.Summary, Closest: -1, Lattice: bareLattice(d), States: slices.Clone(d.States), Crossings: slices.Clone(d.Crossings)}
	answer.NoPlan, answer.Solvable, answer.Plans = true, false, nil
	order := func(s model.State) int { return s.ID }
	if states {
		order = func(s model.State) int { return scramble(s.ID) }
	}
	slices.SortFunc(answer.States, func(a, b model.State) int {
		if distances {
			return cmp.Compare(order(a), order(b))
		}
		return cmp.Or(a.Part-b.Part, a.Column-b.Column, cmp.Compare(a.Distance, b.Distance), cmp.Compare(order(a), order(b)))
	})
	answer.Link()
	for i := range answer.States {
		s := &answer.States[i]
		s.Role, s.Refused, s.DeadEnd, s.Late, s.GoalPart = min(s.Role, model.Reachable), nil, false, false, false
		if states {
			s.ID = i
		}
	}
	for i := range answer.Crossings {
		c := &answer.Crossings[i]
		c.Role = min(c.Role, model.Reachable)
		if distances && !c.OneWay {
			c.From, c.To = min(c.From, c.To), max(c.From, c.To)
		}
		c.Source, c.Target = answer.States[c.From].ID, answer.States[c.To].ID
	}
	slices.SortFunc(answer.Crossings, model.ByEnds)
	if distances {
		return unsearched(answer), answer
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
func unsearched(d *model.Diagram) *model.Diagram {
	count := len(d.States)
	bare := &model.Diagram{
		Summary: model.Summary{Puzzle: d.Puzzle, Names: d.Names, Words: d.Words, Merged: d.Merged, Safe: d.Safe, Reached: count, NoPlan: true,
			Omitted: d.Omitted, Highlights: d.Highlights},
		Closest: -1, Lattice: d.Lattice,
	}
	wide := wideDistance(d)
	for _, s := range d.States {
		bare.States = append(bare.States, model.State{State: s.State, ID: s.ID, Role: model.Reachable, Distance: wide, Start: s.Start, Goal: s.Goal, Highlighted: s.Highlighted})
	}
	for _, c := range d.Crossings {
		c.Role, c.Fastest = model.Reachable, true
		bare.Crossings = append(bare.Crossings, c)
	}
	return bare
}

// wideDistance returns a number that takes at least as much room as any distance, and two digits.
func wideDistance(d *model.Diagram) puzzle.Amount {
	wide := 88 * puzzle.One
	for _, s := range d.States {
		if len(s.Distance.String()) > len(wide.String()) {
			wide = s.Distance
		}
	}
	return wide
}

// bareLattice returns d's lattice, if any, without the reason.
func bareLattice(d *model.Diagram) *model.Lattice {
	if d.Lattice == nil {
		return nil
	}
	return &model.Lattice{Unsafe: d.Lattice.Unsafe, Halves: d.Lattice.Halves, Because: d.Lattice.Because}
}
