package lesson

import (
	"cmp"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// exercise returns the diagram without its refusals, reason, plan and dead ends, and in
// an order that tells nothing of what is asked. If that is states, nor do the IDs.
func exercise(d *model.Diagram, blank view.Blanks) *model.Diagram {
	bare := &model.Diagram{Summary: d.Summary, Closest: -1, States: slices.Clone(d.States), Crossings: slices.Clone(d.Crossings)}
	bare.NoPlan, bare.Solvable, bare.Plans = true, false, nil
	if d.Lattice != nil {
		bare.Lattice = new(*d.Lattice)
		bare.Lattice.Reason = nil
	}
	slices.SortFunc(bare.States, func(a, b model.State) int {
		byID := a.ID - b.ID
		if blank.States {
			byID = cmp.Compare(scramble(a.ID), scramble(b.ID))
		}
		if blank.Distances {
			return byID
		}
		return cmp.Or(a.Part-b.Part, a.Column-b.Column, cmp.Compare(a.Distance, b.Distance), byID)
	})
	index := bare.Link()
	for i := range bare.States {
		s := &bare.States[i]
		s.Role, s.Refused, s.DeadEnd, s.Late, s.GoalPart = min(s.Role, model.Reachable), nil, false, false, false
		if blank.States {
			s.ID = i
		}
	}
	bare.Highlights = slices.Clone(d.Highlights)
	for i, h := range d.Highlights {
		bare.Highlights[i].State.ID = bare.States[index[h.State.ID]].ID
	}
	for i := range bare.Crossings {
		c := &bare.Crossings[i]
		if blank.Distances && !c.OneWay {
			c.From, c.To = min(c.From, c.To), max(c.From, c.To)
		}
		c.Role, c.Source, c.Target = min(c.Role, model.Reachable), bare.States[c.From].ID, bare.States[c.To].ID
	}
	slices.SortFunc(bare.Crossings, model.ByEnds)
	return bare
}

// scramble mixes the bits of an ID, one to one.
func scramble(id int) int {
	x := uint32(id+1) * 0x9e3779b1
	x ^= x >> 15
	return int(int32(x * 0x85ebca6b))
}

// unsearched returns the diagram as it is known before any search, with all at the same
// indexes: no roles or columns, and one made-up distance that is as wide as any.
func unsearched(d *model.Diagram) *model.Diagram {
	bare := &model.Diagram{
		Summary: model.Summary{Puzzle: d.Puzzle, Names: d.Names, Words: d.Words, Merged: d.Merged, Safe: d.Safe, Reached: len(d.States), NoPlan: true,
			Omitted: d.Omitted, Highlights: d.Highlights},
		Closest: -1, Lattice: d.Lattice,
	}
	wide := 88 * puzzle.One
	for _, s := range d.States {
		if len(s.Distance.String()) > len(wide.String()) {
			wide = s.Distance
		}
	}
	for _, s := range d.States {
		bare.States = append(bare.States, model.State{State: s.State, ID: s.ID, Role: model.Reachable, Distance: wide, Start: s.Start, Goal: s.Goal, Highlighted: s.Highlighted})
	}
	for _, c := range d.Crossings {
		c.Role, c.Fastest = model.Reachable, true
		bare.Crossings = append(bare.Crossings, c)
	}
	return bare
}
