package notation

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
)

// maxMatchSteps bounds the search for what one text means.
const maxMatchSteps = 200_000

// A matcher finds the states that a template could have written as some text.
// Fields may touch, as in 331, so it tries every way to split the text; and a
// template may leave things unsaid, so it tries every way to complete them.
type matcher struct {
	*Notation
	template *puzzle.Template
	facts    []fact
	memory   []int // each is -1 while unknown
	boat     int   // or -1 while unknown
	steps    int
	found    func()
}

// A fact is that so many of some groups are at a place.
type fact struct{ place, first, end, count int }

// cutLoosely removes a prefix from text, whatever the spacing of either.
func cutLoosely(text, prefix string) (rest string, ok bool) {
	for word := range strings.FieldsSeq(prefix) {
		if text, ok = strings.CutPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), word); !ok {
			return "", false
		}
	}
	return strings.TrimLeftFunc(text, unicode.IsSpace), true
}

// numbers yields each number that text may start with, and the rest of it.
func numbers(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for length := 1; length <= len(text) && (length == 1 || text[0] != '0'); length++ {
			number, err := strconv.ParseUint(text[:length], 10, 31)
			if err != nil || !yield(int(number), text[length:]) {
				return
			}
		}
	}
}

func (m *matcher) spend() bool {
	m.steps++
	return m.steps <= maxMatchSteps
}

// match reads text as the fields from i on, and calls found for each way.
func (m *matcher) match(i int, text string) {
	if i == len(m.template.Fields) {
		if rest, ok := cutLoosely(text, m.template.End); ok && rest == "" {
			m.found()
		}
		return
	}
	f := &m.template.Fields[i]
	text, ok := cutLoosely(text, f.Before)
	if !ok || !m.spend() {
		return
	}
	known := len(m.facts)
	next := func(rest string, facts ...fact) {
		m.facts = append(m.facts[:known], facts...)
		m.match(i+1, rest)
	}
	switch f.Kind {
	case puzzle.CountField:
		for count, rest := range numbers(text) {
			next(rest, fact{max(f.Place, 0), f.First, f.End, count})
		}
	case puzzle.MemoryField:
		before := m.memory[f.First]
		for value, rest := range numbers(text) {
			if m.memory[f.First] = value; before < 0 || before == value {
				next(rest)
			}
		}
		m.memory[f.First] = before
	case puzzle.PartyField:
		m.matchParty(f, text, next)
	case puzzle.MemberField, puzzle.BoatField:
		m.matchWord(f, text, next)
	}
}

func (m *matcher) matchParty(f *puzzle.Field, text string, next func(string, ...fact)) {
	for end := range text + " " {
		if m.steps += end; !m.spend() {
			return
		}
		if party, ok := m.readPlace(text[:end]); ok {
			var facts []fact
			for group, count := range party {
				facts = append(facts, fact{f.Place, group, group + 1, count})
			}
			next(text[end:], facts...)
		}
	}
}

func (m *matcher) matchWord(f *puzzle.Field, text string, next func(string, ...fact)) {
	boat := m.boat
	for place, word := range m.wordsOf(f) {
		switch rest, ok := cutLoosely(text, word); {
		case !ok:
		case f.Kind == puzzle.MemberField:
			next(rest, fact{place, f.First, f.End, 1})
		case boat < 0 || boat == place:
			m.boat = place
			next(rest)
			m.boat = boat
		}
	}
}

func (m *matcher) holds(s puzzle.State) bool {
	return !slices.ContainsFunc(m.facts, func(f fact) bool { return s.At[f.place][f.first:f.end].Size() != f.count })
}

// told returns how many of a group the facts put at a place, or -1.
func (m *matcher) told(place, group int) int {
	for _, f := range m.facts {
		if f.place == place && f.first == group && f.end == group+1 {
			return f.count
		}
	}
	return -1
}

// complete puts the groups from this one on into s in every way that fits the facts.
func (m *matcher) complete(s puzzle.State, group int, visit func(puzzle.State)) {
	if group == len(m.p.Groups) {
		for s.Boat = range s.At {
			if (m.boat < 0 || m.boat == s.Boat) && m.holds(s) {
				visit(s)
			}
		}
		return
	}
	var open []int
	left := m.p.Groups[group].Count
	for place := range s.At {
		if s.At[place][group] = m.told(place, group); s.At[place][group] < 0 {
			open = append(open, place)
		} else {
			left -= s.At[place][group]
		}
	}
	m.share(s, group, open, left, func() { m.complete(s, group+1, visit) })
}

// share divides those left of a group among the open places, in every way.
func (m *matcher) share(s puzzle.State, group int, open []int, left int, then func()) {
	if len(open) == 0 || left < 0 {
		if left == 0 {
			then()
		}
		return
	}
	least := 0
	if len(open) == 1 {
		least = left
	}
	for count := least; count <= left && m.spend(); count++ {
		s.At[open[0]][group] = count
		m.share(s, group, open[1:], left-count, then)
	}
}

// A contest keeps the best of some readings, and knows whether another is as good.
type contest struct {
	best puzzle.State
	rank int
	tied bool
}

// enter ranks a reading by its merits, the weightiest first.
func (c *contest) enter(s puzzle.State, merits ...bool) {
	rank := 1
	for _, merit := range merits {
		if rank *= 2; merit {
			rank++
		}
	}
	if rank > c.rank {
		*c = contest{best: s.Clone(), rank: rank}
	} else if rank == c.rank && !s.Equal(c.best) {
		c.tied = true
	}
}

func (c *contest) winner(m *matcher) (puzzle.State, bool) {
	return c.best, c.rank > 0 && !c.tied && m.spend()
}

// readFilled reads a state's template. Of several readings, a safe state wins,
// and failing that one whose boat lies with a rower.
func (n *Notation) readFilled(text string) (puzzle.State, bool) {
	var readings contest
	m := &matcher{Notation: n, template: n.state, boat: -1}
	start := n.p.Start()
	m.memory = slices.Repeat([]int{-1}, len(start.Memory))
	m.found = func() {
		s := start.Clone()
		for slot, value := range m.memory {
			if value >= 0 {
				s.Memory[slot] = value
			}
		}
		m.complete(s, 0, func(s puzzle.State) {
			if m.steps += len(n.p.Groups); n.p.Fits(s) {
				readings.enter(s, n.writes(n.state, s, text), n.p.JudgeState(s) == nil, n.hasRower(s.At[s.Boat]))
			}
		})
	}
	m.match(0, text)
	return readings.winner(m)
}

func (n *Notation) writes(t *puzzle.Template, s puzzle.State, text string) bool {
	return strings.TrimSpace(string(n.fill(nil, t, s))) == text
}

func (n *Notation) hasRower(party puzzle.Party) bool {
	for group, count := range party {
		if count > 0 && n.p.Groups[group].Rows {
			return true
		}
	}
	return !n.p.Boat.NeedsRower
}

// readFilledLoad reads a load's template. Of several readings, one that the
// boat can take wins; so a rower whom the template leaves out is aboard.
func (n *Notation) readFilledLoad(text string) (puzzle.Party, bool) {
	if n.load == nil {
		return nil, false
	}
	var readings contest
	m := &matcher{Notation: n, template: n.load, boat: -1}
	s := puzzle.State{At: []puzzle.Party{make(puzzle.Party, len(n.p.Groups))}}
	load, boat := s.At[0], n.p.Boat
	var board func(group int)
	board = func(group int) {
		if group < len(load) {
			least, most := 0, n.p.Groups[group].Count
			if told := m.told(0, group); told >= 0 {
				least, most = told, told
			}
			for load[group] = least; load[group] <= most && m.spend(); load[group]++ {
				board(group + 1)
			}
		} else if size := load.Size(); m.holds(s) {
			fits := size >= boat.Min && (boat.Seats == puzzle.Unlimited || size <= boat.Seats) && (boat.Weight == puzzle.Unlimited || n.p.Weight(load) <= boat.Weight)
			readings.enter(s, n.writes(n.load, s, text), n.castHas(load), n.hasRower(load), fits)
		}
	}
	m.found = func() { board(0) }
	m.match(0, text)
	if s, ok := readings.winner(m); ok {
		return s.At[0], true
	}
	return nil, false
}

func (n *Notation) castHas(party puzzle.Party) bool {
	for group, count := range party {
		if count > n.p.Groups[group].Count {
			return false
		}
	}
	return true
}
