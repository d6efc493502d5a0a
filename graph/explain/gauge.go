package explain

import (
	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// A gauge counts those of some groups who are not at their goal. Where it never
// falls to zero, it is a bottleneck.
type gauge struct {
	first, end int // its groups
	aims       []aim
	size       int
	entry      int // the name in the cast that it counts, or -1

	least int      // in any reachable state
	best  graph.ID // the nearest state with so few
	ties  int      // other states that show as little as best
}

// aim is how many of a group the goal wants at a place.
type aim struct{ group, place, count int }

func newGauge(p *puzzle.Puzzle, first, end, entry int) *gauge {
	m := &gauge{first: first, end: end, entry: entry}
	for i := first; i < end; i++ {
		for place := range p.Places {
			if count := p.Groups[i].EndsAt(place); count > 0 {
				m.size, m.aims = m.size+count, append(m.aims, aim{i, place, count})
			}
		}
	}
	m.least = m.size + 1
	return m
}

// gauges lists each cast entry, each member of a family unless members are
// merged, and lastly everyone.
func gauges(g *graph.Graph) []*gauge {
	p := g.Puzzle()
	var list []*gauge
	for i, e := range p.Cast {
		list = append(list, newGauge(p, e.First, e.End(), i))
	}
	for i, group := range p.Groups {
		if group.Member > 0 && !g.Merged() {
			list = append(list, newGauge(p, i, i+1, -1))
		}
	}
	return append(list, newGauge(p, 0, len(p.Groups), -1))
}

func (m *gauge) of(s puzzle.State) (away int) {
	for _, a := range m.aims {
		away += max(0, a.count-s.At[a.place][a.group])
	}
	return away
}

// after is the gauge once c has been made from s.
func (m *gauge) after(s puzzle.State, c puzzle.Crossing) (away int) {
	for _, a := range m.aims {
		there := s.At[a.place][a.group]
		switch a.place {
		case c.To:
			there += c.Load[a.group]
		case c.From:
			there -= c.Load[a.group]
		}
		away += max(0, a.count-there)
	}
	return away
}

func (m *gauge) shortfall(p *puzzle.Puzzle) Shortfall {
	s := Shortfall{Among: make(puzzle.Party, len(p.Groups)), Entry: m.entry, Goal: puzzle.Anywhere, Least: m.least, Ties: m.ties}
	goals := map[int]bool{}
	for i := m.first; i < m.end; i++ {
		group := p.Groups[i]
		if group.Count > 0 {
			s.Goal, goals[group.Goal] = group.Goal, true
		}
	}
	for _, a := range m.aims {
		s.Among[a.group] += a.count
	}
	if len(goals) > 1 || s.Goal == puzzle.Several {
		s.Goal = puzzle.Anywhere
	}
	return s
}
