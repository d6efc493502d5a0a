package names

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/internal/template"
	"rivercross/graph/puzzle"
)

// maxMatchSteps bounds the search for what one text means.
const maxMatchSteps = 200_000

// A matcher finds the state that a template most likely wrote as some text.
// Fields may touch, as in 331, so it tries every way to split the text; and a
// template may leave things unsaid, so it tries every way to complete them.
type matcher struct {
	*Notation
	template *template.Template
	text     string
	merits   func(puzzle.State) []bool // of a reading, the weightiest first; nil rules it out
	steps    int

	// What the fields so far have said:
	facts    []fact
	recalled map[int]bool // the slots of state.Memory that they have filled
	boat     int          // or -1

	state puzzle.State // the reading that is being completed
	best  puzzle.State
	rank  int
	tied  bool // another reading is as good as the best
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

// match reads text as the fields from i on, and weighs each reading.
func (m *matcher) match(i int, text string) {
	if i == len(m.template.Fields) {
		if rest, ok := cutLoosely(text, m.template.End); ok && rest == "" {
			m.complete(0)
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
	case template.Count:
		for count, rest := range numbers(text) {
			next(rest, fact{max(f.Place, 0), f.First, f.End, count})
		}
	case template.Memory:
		m.matchMemory(f.First, text, next)
	case template.Party:
		m.matchParty(f, text, next)
	case template.Member, template.Boat:
		m.matchWord(f, text, next)
	}
}

func (m *matcher) matchMemory(slot int, text string, next func(string, ...fact)) {
	for value, rest := range numbers(text) {
		if !m.recalled[slot] {
			m.recalled[slot], m.state.Memory[slot] = true, value
			next(rest)
			m.recalled[slot] = false
		} else if m.state.Memory[slot] == value {
			next(rest)
		}
	}
}

func (m *matcher) matchParty(f *template.Field, text string, next func(string, ...fact)) {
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

func (m *matcher) matchWord(f *template.Field, text string, next func(string, ...fact)) {
	boat := m.boat
	for place, word := range m.wordsOf(f) {
		switch rest, ok := cutLoosely(text, word); {
		case !ok:
		case f.Kind == template.Member:
			next(rest, fact{place, f.First, f.End, 1})
		case boat < 0 || boat == place:
			m.boat = place
			next(rest)
			m.boat = boat
		}
	}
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

// complete puts the groups from this one on into the state, in every way that fits the facts.
func (m *matcher) complete(group int) {
	s := m.state
	if group == len(m.p.Groups) {
		holds := !slices.ContainsFunc(m.facts, func(f fact) bool { return s.At[f.place][f.first:f.end].Size() != f.count })
		for s.Boat = range s.At {
			if holds && (m.boat < 0 || m.boat == s.Boat) {
				m.weigh(s)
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
	if m.template == m.load || left == 0 || left > 0 && open != nil { // a load may name more than there are
		m.share(group, open, left)
	}
}

// share divides those left of a group among the open places, in every way, and completes each.
func (m *matcher) share(group int, open []int, left int) {
	switch len(open) {
	case 0:
		m.complete(group + 1)
	case 1:
		m.state.At[open[0]][group] = left
		m.complete(group + 1)
	default:
		for count := 0; count <= left && m.spend(); count++ {
			m.state.At[open[0]][group] = count
			m.share(group, open[1:], left-count)
		}
	}
}

// weigh ranks a reading: first by whether it is written exactly so, then by its merits.
func (m *matcher) weigh(s puzzle.State) {
	merits := m.merits(s)
	if merits == nil {
		return
	}
	rank := 1
	for _, merit := range slices.Insert(merits, 0, strings.TrimSpace(string(m.fill(nil, m.template, s))) == m.text) {
		if rank *= 2; merit {
			rank++
		}
	}
	if rank > m.rank {
		m.best, m.rank, m.tied = s.Clone(), rank, false
	} else if rank == m.rank && !s.Equal(m.best) {
		m.tied = true
	}
}

// read returns the best reading, if the search ended and found just one.
func (m *matcher) read() (puzzle.State, bool) {
	m.match(0, m.text)
	return m.best, m.rank > 0 && !m.tied && m.spend()
}

// readFilledState reads a state's template. Of several readings, a safe state wins,
// and failing that one whose boat lies with a rower.
func (n *Notation) readFilledState(text string) (puzzle.State, bool) {
	m := &matcher{Notation: n, template: n.state, text: text, state: n.p.Start(), recalled: map[int]bool{}, boat: -1}
	m.merits = func(s puzzle.State) []bool {
		if m.steps += len(n.p.Groups); !n.p.Fits(s) {
			return nil
		}
		return []bool{n.p.JudgeState(s) == nil, n.p.CanRow(s.At[s.Boat])}
	}
	return m.read()
}

// readFilledLoad reads a load's template as a state with two places: aboard and ashore. Of
// several readings, one that the boat can take wins; so a rower whom the template leaves out is aboard.
func (n *Notation) readFilledLoad(text string) (puzzle.State, bool) {
	if n.load == nil {
		return puzzle.State{}, false
	}
	boat, groups := &n.p.Boat, len(n.p.Groups)
	m := &matcher{Notation: n, template: n.load, text: text, state: puzzle.State{At: []puzzle.Party{make(puzzle.Party, groups), make(puzzle.Party, groups)}}}
	m.merits = func(s puzzle.State) []bool {
		load, size := s.At[0], s.At[0].Size()
		inCast := !slices.ContainsFunc(s.At[1], func(ashore int) bool { return ashore < 0 })
		fits := size >= boat.Min && (boat.Seats == puzzle.Unlimited || size <= boat.Seats) && (boat.Weight == puzzle.Unlimited || n.p.Weight(load) <= boat.Weight)
		return []bool{inCast, n.p.CanRow(load), fits}
	}
	return m.read()
}
