package puzzle

import (
	"slices"
)

// StartsAt is how many of the group start at a place.
func (g *Group) StartsAt(place int) int { return g.countAt(g.Start, g.starts, place) }

// EndsAt is the fewest of the group that a goal has at a place.
func (g *Group) EndsAt(place int) int { return g.countAt(g.Goal, g.goals, place) }

func (g *Group) countAt(where int, counts []int, place int) int {
	switch where {
	case place:
		return g.Count
	case Several:
		return counts[place]
	}
	return 0
}

// spread turns a count for each place into a Start or a Goal, with the counts if that is
// Several. They may add up to less than the group's, and if they say nothing, it is otherwise.
func (g *Group) spread(counts []int, otherwise int) (where int, kept []int) {
	switch all := slices.Index(counts, g.Count); {
	case g.Count == 0 || counts == nil:
		return otherwise, nil
	case all >= 0:
		return all, nil
	case Party(counts).Size() == 0:
		return Anywhere, nil
	}
	return Several, counts
}

// Start returns the starting state, which may be unsafe.
func (p *Puzzle) Start() State {
	s := p.EmptyState()
	s.Boat = p.Boat.Start
	for place, party := range s.At {
		for group := range party {
			party[group] = p.Groups[group].StartsAt(place)
		}
	}
	for _, m := range p.Memories {
		copy(s.Memory[m.first:], m.Start)
	}
	return s
}

// IsGoal reports whether everyone, and the boat, is where the puzzle wants them.
// The memory may be any.
func (p *Puzzle) IsGoal(s State) bool {
	for group := range p.Groups {
		if p.astray(s, group) > 0 {
			return false
		}
	}
	return p.Boat.Goal == Anywhere || p.Boat.Goal == s.Boat
}

// Astray is those who have a goal and are not at it. Of a group that must end
// in several places, it has the fewest who must yet move.
func (p *Puzzle) Astray(s State) Party {
	party := make(Party, len(p.Groups))
	for group := range party {
		party[group] = p.astray(s, group)
	}
	return party
}

func (p *Puzzle) astray(s State, group int) (missing int) {
	g := &p.Groups[group]
	if g.Goal >= 0 {
		return g.Count - s.At[g.Goal][group]
	}
	for place, wanted := range g.goals {
		missing += max(0, wanted-s.At[place][group])
	}
	return missing
}
