package explain

import (
	"fmt"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// A gauge counts those of some groups who are not at their goal. Where it never
// falls to zero, it is a bottleneck.
type gauge struct {
	first, end   int // its groups
	size         int
	one, several string // what it counts

	least int      // in any reachable state
	best  graph.ID // the nearest state with so few
	ties  int      // other states that show as little as best
}

func newGauge(p *puzzle.Puzzle, first, end int) *gauge {
	m := &gauge{first: first, end: end}
	for _, group := range p.Groups[first:end] {
		if group.Goal != puzzle.Anywhere {
			m.size += group.Count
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
	add := func(first, end int, one, several string) {
		m := newGauge(p, first, end)
		m.one, m.several = one, several
		list = append(list, m)
	}
	for _, e := range p.Cast {
		end := e.First + 1
		if e.Family {
			end = e.First + e.Size
		}
		add(e.First, end, e.Singular, e.Plural)
	}
	for i, group := range p.Groups {
		if group.Member > 0 && !g.Merged() {
			add(i, i+1, "", "")
		}
	}
	add(0, len(p.Groups), "", "")
	return list
}

func (m *gauge) of(p *puzzle.Puzzle, s puzzle.State) int {
	away := m.size
	for i := m.first; i < m.end; i++ {
		if goal := p.Groups[i].Goal; goal != puzzle.Anywhere {
			away -= s.At[goal][i]
		}
	}
	return away
}

// after is the gauge once c has been made from s.
func (m *gauge) after(p *puzzle.Puzzle, s puzzle.State, c puzzle.Crossing) int {
	away := m.of(p, s)
	for i := m.first; i < m.end; i++ {
		switch p.Groups[i].Goal {
		case c.To:
			away -= c.Load[i]
		case c.From:
			away += c.Load[i]
		}
	}
	return away
}

func (m *gauge) individual(p *puzzle.Puzzle) string {
	party := make(puzzle.Party, len(p.Groups))
	for i := m.first; i < m.end; i++ {
		party[i] = p.Groups[i].Count
	}
	return who(p, party)
}

func (m *gauge) amount() string {
	if m.one == "" {
		return fmt.Sprintf("%d of %s", m.least, m.whole())
	}
	return counted(m.least, m.one, m.several)
}

func (m *gauge) whole() string {
	if m.one == "" {
		return fmt.Sprintf("the cast of %d", m.size)
	}
	return fmt.Sprintf("the %d %s", m.size, m.several)
}
