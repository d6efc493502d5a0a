package explain

import (
	"cmp"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// beyondTheBoat finds the smallest load, whatever the boat can take, that would bring
// m below its least. It returns nil if there is none.
func (f *finder) beyondTheBoat(m *gauge) *Blocked {
	p := f.p
	var s puzzle.State
	var from graph.ID
	var best puzzle.Crossing
	for id := range reachable(f.g) {
		f.g.StateInto(id, &s)
		needed := m.of(s) - m.least + 1
		if best.Load != nil && needed >= best.Load.Size() {
			continue
		}
		for _, to := range p.Neighbours(s.Boat) {
			wanted := make(puzzle.Party, len(p.Groups)) // those who can be spared here, and are missed there
			for i := m.first; i < m.end; i++ {
				wanted[i] = min(s.At[s.Boat][i]-p.Groups[i].EndsAt(s.Boat), p.Groups[i].EndsAt(to)-s.At[to][i])
			}
			c := puzzle.Crossing{From: s.Boat, To: to, Load: make(puzzle.Party, len(p.Groups))}
			if board(p, wanted, c.Load, needed, anyone) {
				from, best = id, c
			}
		}
	}
	if best.Load == nil {
		return nil
	}
	return f.needed(from, best)
}

// needed adds to a load the rower and the company that the boat needs, and judges it.
func (f *finder) needed(from graph.ID, c puzzle.Crossing) *Blocked {
	p, s := f.p, f.g.State(from)
	rows := func(group int) bool { return p.Groups[group].Rows }
	if p.Boat.NeedsRower && !slices.ContainsFunc(groupsIn(c.Load), rows) {
		board(p, s.At[s.Boat], c.Load, 1, rows)
	}
	board(p, s.At[s.Boat], c.Load, p.Boat.Min-c.Load.Size(), anyone)
	return &Blocked{from, Refusal{c, p.JudgeCrossing(s, c)}}
}

func anyone(int) bool { return true }

// board adds to load the n lightest of those waiting whom may accepts.
// It reports whether there were so many.
func board(p *puzzle.Puzzle, waiting, load puzzle.Party, n int, may func(group int) bool) bool {
	present := groupsIn(waiting)
	slices.SortStableFunc(present, func(a, b int) int { return cmp.Compare(p.Groups[a].Weight, p.Groups[b].Weight) })
	for _, i := range present {
		if taken := min(n, waiting[i]-load[i]); taken > 0 && may(i) {
			load[i], n = load[i]+taken, n-taken
		}
	}
	return n <= 0
}

// groupsIn lists the groups that party has members of.
func groupsIn(party puzzle.Party) []int {
	var groups []int
	for i, n := range party {
		if n > 0 {
			groups = append(groups, i)
		}
	}
	return groups
}
