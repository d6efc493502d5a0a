package focus

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	em = canvas.Em

	mostUncounted = 14 // in a cast whose members all have a slot
	mostInRun     = 3  // in a group of a larger cast that is not counted
	leastCell     = 1.24 * em
	tokenCell     = 1.0 * em
	emojiCell     = 1.5 * em // with room for a frame
	longestName   = 1.7 * em // that is worth no abbreviation
)

// Members writes the cast on cards, a cell a member. A large group has two cells
// with counts: for those who were there, and for those who have just come.
type members struct {
	*view.Figure
	names   []string        // by group
	tokens  *picture.Tokens // in place of the names, unless nil
	counted []bool          // by group
	first   []int           // each group's first slot, and then the number of slots
	cell    scene.Point
	keys    []canvas.Key

	abbreviated bool
}

// A cell is one member, or a count of them.
type cell struct {
	group, slot, count int
	arrived            bool
}

// newMembers writes the cast in tokens, or by its names or abbreviations of them.
func newMembers(f *view.Figure, abbreviate bool, stops []Stop) *members {
	p, n := f.Diagram.Puzzle, f.Diagram.Names
	m := &members{Figure: f, first: []int{0}, cell: scene.Pt(leastCell, leastCell)}
	for _, text := range slices.Concat(n.Meanings(false), n.KeyNotes()) {
		m.keys = append(m.keys, canvas.Key{Text: f.Say(words.LegendCast, text)})
	}
	size := 0
	for i, group := range p.Groups {
		m.names, size = append(m.names, n.Member(i)), size+group.Count
	}
	if abbreviate {
		m.abbreviate()
	} else if size <= mostUncounted && picture.TokensAreQuicker(f) && picture.NewTokens(f).Bare() {
		m.tokens, m.cell = picture.NewTokens(f), scene.Pt(tokenCell, tokenCell)
		m.keys = m.tokens.Keys(false)
	}
	for i, group := range p.Groups {
		m.counted = append(m.counted, size > mostUncounted && group.Count > mostInRun)
		slots := group.Count
		if m.counted[i] {
			slots = 2
		}
		m.first = append(m.first, m.first[i]+slots)
	}
	for i := 0; i < len(stops) && m.tokens == nil; i++ {
		for place := range p.Places {
			for _, c := range m.at(&stops[i], place) {
				m.makeRoom(m.text(c))
			}
		}
	}
	return m
}

// makeRoom enlarges the cells to hold a text.
func (m *members) makeRoom(text string) {
	least := max(leastCell, oneIf(hasEmoji(text))*emojiCell)
	m.cell.X = max(m.cell.X, least, m.Fonts.Width(text, canvas.Bold)+0.3*em)
	m.cell.Y = max(m.cell.Y, least, leastCell+m.Headroom(canvas.Bold, text))
}

func hasEmoji(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.So, r) })
}

// abbreviate gives each entry of the cast a letter of its own: from its name, if one is free.
func (m *members) abbreviate() {
	p, taken := m.Diagram.Puzzle, map[string]bool{}
	m.keys, m.abbreviated = nil, true
	for i, entry := range p.Cast {
		letter := "#" + strconv.Itoa(i+1)
		for _, r := range strings.ToUpper(entry.Symbol+entry.Name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
			if unicode.IsLetter(r) && !taken[string(r)] {
				letter = string(r)
				break
			}
		}
		taken[letter] = true
		for group := range p.Groups {
			if g := &p.Groups[group]; g.Entry == i && entry.Family {
				m.names[group] = letter + strconv.Itoa(g.Member)
			} else if g.Entry == i {
				m.names[group] = letter
			}
		}
		if entry.Size > 0 {
			m.keys = append(m.keys, canvas.Key{Text: m.Say(words.LegendAbbreviation, letter, entry.Name)})
		}
	}
}

func (m *members) slots() int { return m.first[len(m.names)] }

func (m *members) text(c cell) string {
	name, count := m.names[c.group], strconv.Itoa(c.count)
	if c.arrived {
		count = "+" + count
	}
	switch {
	case !m.counted[c.group]:
		return name
	case strings.IndexFunc(name, unicode.IsDigit) == 0:
		return count + "×" + name
	}
	return count + name
}

// at returns the cells of one place. Members leave from the last slot, and fill the first that is free.
func (m *members) at(stop *Stop, place int) []cell {
	var cells []cell
	arrived := make(puzzle.Party, len(m.names))
	if place == stop.State.Boat {
		copy(arrived, stop.Arrived)
	}
	for group, count := range stop.State.At[place] {
		stayed := count - arrived[group]
		if !m.counted[group] {
			for k := range count {
				cells = append(cells, cell{group, m.first[group] + k, 1, k >= stayed})
			}
			continue
		}
		for k, part := range []int{stayed, arrived[group]} {
			if part > 0 {
				cells = append(cells, cell{group, m.first[group] + k, part, k == 1})
			}
		}
	}
	return cells
}

// draw sets a cell around a point. One who has arrived is on a disc of a colour,
// or in a ring if it has colours of its own.
func (m *members) draw(c cell, at scene.Point, mark scene.Style) []scene.Item {
	text := m.text(c)
	items := []scene.Item{m.Centered(text, canvas.Plain, m.Theme.Text, at)}
	if m.tokens != nil { // smaller in a frame, which must keep to its cell
		items = canvas.Transformed(m.tokens.Token(c.group, scene.Point{}, false), at, 1-0.25*oneIf(c.arrived))
	}
	disc := scene.Around(at, m.cell.X, m.cell.Y).Grow(-0.03 * em)
	switch {
	case !c.arrived:
		return items
	case m.tokens == nil && !hasEmoji(text):
		return m.reversed(text, disc, mark)
	}
	const rim = 0.09 * em
	return append([]scene.Item{
		&scene.Box{Rect: disc, Radius: 0.3 * em, Style: mark},
		&scene.Box{Rect: disc.Grow(-rim), Radius: 0.3*em - rim, Style: theme.Fill("arrived ground", m.Theme.Paper)},
	}, items...)
}

// reversed sets text on a disc, or on a pill if it is long.
func (m *members) reversed(text string, r scene.Rect, mark scene.Style) []scene.Item {
	radius := em
	if m.Fonts.Width(text, canvas.Bold) > em {
		radius = 0.35 * em
	}
	label := m.Centered(text, canvas.Bold, theme.Fill("arrived label", m.Theme.InkOn(mark.Fill)), r.Center())
	return []scene.Item{&scene.Box{Rect: r, Radius: radius, Style: mark}, label}
}

func sentences(texts ...string) (keys []canvas.Key) {
	for _, text := range texts {
		keys = append(keys, canvas.Key{Text: text})
	}
	return keys
}
