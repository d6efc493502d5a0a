package answer

import (
	"cmp"
	"maps"
	"slices"
)

// A series is the mentions of one form.
type series struct {
	what  what
	width int // of a tuple
}

func (m *mention) series() series { return series{m.what, len(m.fields) * oneIf(m.what == crossing)} }

// pickSeries marks the mentions that give the plan. They are usually the loads, if those are about as many as any others.
func (r *reading) pickSeries() {
	loads, counts := series{what: crossing}, map[series]int{}
	for i := range r.mentions {
		if m := &r.mentions[i]; m.what&(bank|state) != 0 || m.what == crossing && !m.whole && (m.load != nil || r.rower != unsaid && !m.isIdle()) {
			counts[m.series()] += ifElse(m.series() == loads, 3, 1)
		}
	}
	ranked := slices.SortedFunc(maps.Keys(counts), func(a, b series) int {
		return cmp.Or(counts[b]-counts[a], int(a.what-b.what), a.width-b.width)
	})
	picked := loads
	if ranked != nil {
		picked = ranked[r.way(source, min(len(ranked), 3))]
	}
	usuallyStates, ways := picked.what == bank || picked.width > len(r.everyone), ifElse(picked == loads && r.n.LoadTemplated(), 1, 2)
	r.ofStates = picked.what == state || usuallyStates == (r.way(listing, ways) == 0)
	for start, end := 0, 0; start < len(r.mentions); start = end {
		for end++; end < len(r.mentions) && r.mentions[end].link == tied; {
			end++
		}
		r.pickInRow(r.mentions[start:end], picked)
	}
}

// isIdle reports whether m is only an arrow or a place.
func (m *mention) isIdle() bool {
	return m.nameless() && m.bare() && !m.has(back|leftArrow|alone|nobody)
}

// pickInRow chooses among cells that are side by side. A verb or a direction marks a crossing's cell.
// Otherwise it is usual to take the first load, or every state.
func (r *reading) pickInRow(row []mention, picked series) {
	var moving, lists []*mention
	for i := range row {
		switch m := &row[i]; {
		case m.what == state, m.whole && m.isList() && len(r.mentions) > 1:
			m.followed = r.ofStates
		case m.series() != picked, m.isIdle() && m.what == crossing, r.steps[m.step].listed && m.nameless() && len(r.mentions) == 1:
		case m.isList() && (r.ofStates || !m.directed() || m.what == bank):
			lists = append(lists, m)
		case !r.ofStates:
			moving = append(moving, m)
		}
	}
	if moving == nil && len(lists) > 1 {
		first, second, last := lists[:1], lists[1:2], lists[len(lists)-1:]
		ways := [][]*mention{ifElse(r.ofStates, lists, first), ifElse(r.ofStates, first, lists), second, last}
		lists = ways[r.way(column, len(ways))]
	}
	for _, m := range ifElse(moving != nil, moving, lists) {
		m.followed = true
	}
}
