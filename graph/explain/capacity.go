package explain

import (
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// beyondTheBoat finds the smallest load that would lower m, or nil.
func (f *finder) beyondTheBoat(m *gauge) *Blocked {
	p := f.p
	var s puzzle.State
	var from graph.ID
	var best puzzle.Crossing
	for id := range reachable(f.g) {
		f.g.StateInto(id, &s)
		needed := m.of(p, s) - m.least + 1
		if best.Load != nil && needed >= best.Load.Size() {
			continue
		}
		for _, to := range p.Neighbours(s.Boat) {
			bound := func(i int) bool { return i >= m.first && i < m.end && p.Groups[i].Goal == to }
			c := puzzle.Crossing{From: s.Boat, To: to, Load: make(puzzle.Party, len(p.Groups))}
			if board(p, s, c.Load, needed, bound) {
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
	if p.Boat.NeedsRower && !slices.ContainsFunc(indexes(c.Load), func(i int) bool { return p.Groups[i].Rows }) {
		board(p, s, c.Load, 1, func(i int) bool { return p.Groups[i].Rows })
	}
	board(p, s, c.Load, p.Boat.Min-c.Load.Size(), func(int) bool { return true })
	return &Blocked{from, Refusal{c, p.JudgeCrossing(s, c)}}
}

// board adds to load the n lightest of those with the boat whom may accepts.
// It reports whether there were so many.
func board(p *puzzle.Puzzle, s puzzle.State, load puzzle.Party, n int, may func(group int) bool) bool {
	present := indexes(s.At[s.Boat])
	slices.SortStableFunc(present, func(a, b int) int { return int(p.Groups[a].Weight - p.Groups[b].Weight) })
	for _, i := range present {
		if taken := min(n, s.At[s.Boat][i]-load[i]); taken > 0 && may(i) {
			load[i], n = load[i]+taken, n-taken
		}
	}
	return n <= 0
}

// indexes lists the groups that party has members of.
func indexes(party puzzle.Party) []int {
	var groups []int
	for i, n := range party {
		if n > 0 {
			groups = append(groups, i)
		}
	}
	return groups
}
