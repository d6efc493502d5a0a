package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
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

// spread is the inverse of countAt. Counts may add up to less than the group's.
func (g *Group) spread(counts []int, otherwise int) (where int, kept []int) {
	switch all := slices.Index(counts, g.Count); {
	case g.Count == 0:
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

// WithStart returns the puzzle that starts from s, memory and all. The note
// joins the title, to say so.
func (p *Puzzle) WithStart(s State, note string) (*Puzzle, error) {
	return p.withEnd(s, note, func(q *Puzzle, s State) {
		q.Boat.Start, q.Memories = s.Boat, slices.Clone(q.Memories)
		for i := range q.Groups {
			g := &q.Groups[i]
			g.Start, g.starts = g.spread(s.counts(i), g.Start)
		}
		for i := range q.Memories {
			m := &q.Memories[i]
			m.Start = s.Memory[m.first:][:len(m.Start)]
		}
	})
}

// WithGoal returns the puzzle whose goal has everyone and the boat where s has
// them, with any memory. The note joins the title, to say so.
func (p *Puzzle) WithGoal(s State, note string) (*Puzzle, error) {
	return p.withEnd(s, note, func(q *Puzzle, s State) {
		q.Boat.Goal = s.Boat
		for i := range q.Groups {
			g := &q.Groups[i]
			g.Goal, g.goals = g.spread(s.counts(i), g.Goal)
		}
	})
}

func (p *Puzzle) withEnd(s State, note string, set func(*Puzzle, State)) (*Puzzle, error) {
	s = s.Clone()
	return p.edit(func(q *Puzzle) error {
		if !q.Fits(s) {
			return errors.New("the state to start from or to end at doesn't fit the puzzle's cast, places and memories")
		}
		q.Groups = slices.Clone(q.Groups)
		if set(q, s); note != "" {
			q.noteInTitle(note)
		}
		return nil
	})
}

// counts lists how many of a group are at each place.
func (s State) counts(group int) []int {
	counts := make([]int, len(s.At))
	for place, party := range s.At {
		counts[place] = party[group]
	}
	return counts
}

// split is a start or a goal that gives a count for each of several places.
type split struct {
	node   *yaml.Node
	key    string
	counts []int // by place
	total  int   // with those who may end anywhere
}

func (r *reader) readSplit(e *entry, key string) *split {
	s := &split{node: e.fields[key], key: key, counts: make([]int, len(r.puzzle.Places))}
	var seen []int
	for _, p := range r.pairs(s.node, "") {
		failed := r.failed
		place := r.place(p.key, p.name, key == "goal")
		if r.failed == failed && slices.Contains(seen, place) {
			r.fail(p.key, "duplicate place "+quote(p.name), "give each place one count")
		}
		if isEmpty(p.value) {
			r.fail(p.key, quote(p.name)+" has no count", "write "+key+": {left: 1, right: 2}, with a space after each colon")
			continue
		}
		count, _ := r.whole(p.value, nil, quantity{name: "the count at " + p.name, limit: MaxMembers, counted: "members in the cast"})
		if seen, s.total = append(seen, place), s.total+count; place != Anywhere {
			s.counts[place] = count
		}
	}
	return s
}

// fitSplits makes sure that an entry's splits add up to its count. If the file
// gives no count, the first of them does.
func (r *reader) fitSplits(e *entry, cast *Entry, splits ...*split) {
	counted := e.size() != nil || e.setting != nil
	for _, s := range splits {
		switch {
		case s == nil:
			continue
		case cast.Family:
			r.fail(s.node, quote(e.name)+" is a family, so its "+s.key+" can't be split by counts",
				"list a place for each member: "+s.key+": ["+strings.Join(r.puzzle.Places[:min(2, len(r.puzzle.Places))], ", ")+"]")
		case !counted:
			cast.Size = s.total
		case s.total != cast.Size:
			r.fail(s.node, fmt.Sprintf("the %s of %s adds up to %d, but there are %d", s.key, quote(e.name), s.total, cast.Size),
				`give everyone a place; in a goal, "any" takes those who may end anywhere`)
		}
		counted = true
	}
}
