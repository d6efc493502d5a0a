package focus

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	mostUncounted = 14 // in a cast whose members all have a slot
	mostInRun     = 3  // in a group of a larger cast that is not counted
	leastCell     = 1.24 * em
	tokenCell     = 1.0 * em
	emojiCell     = 1.5 * em // with room for a frame
)

// Members writes the cast on cards, a cell a member. A large group has two cells
// with counts: for those who were there, and for those who have just come.
type members struct {
	sheet
	groups      []group
	tokens      *picture.Tokens // in place of the groups' names, unless nil
	abbreviated bool
	cell        scene.Point
	cast, marks []canvas.Key

	slots   int
	entries []int           // how many slots each entry of the cast has
	counts  map[*Stop][]int // the cells at each place
	most    []int           // and the most that each ever has
}

type group struct {
	name    string
	counted bool
	slot    int // its first
}

// A cell is one member, or a count of them.
type cell struct {
	group, slot, count int
	arrived            bool
}

// newMembers writes the cast in tokens, or by its names or abbreviations of them.
func (s sheet) newMembers(stops []*Stop, abbreviate bool) *members {
	p, n := s.Diagram.Puzzle, s.Diagram.Names
	m := &members{sheet: s, abbreviated: abbreviate, cell: scene.Pt(leastCell, leastCell), entries: make([]int, len(p.Cast))}
	size := 0
	for _, g := range p.Groups {
		size += g.Count
	}
	for i, g := range p.Groups {
		slots, counted := g.Count, size > mostUncounted && g.Count > mostInRun
		if counted {
			slots = 2
		}
		m.groups = append(m.groups, group{n.Member(i), counted, m.slots})
		m.slots, m.entries[g.Entry] = m.slots+slots, m.entries[g.Entry]+slots
	}
	switch {
	case abbreviate:
		m.abbreviate()
	case size <= mostUncounted && picture.TokensAreQuicker(s.Figure) && picture.NewTokens(s.Figure).Bare():
		m.tokens, m.cell = picture.NewTokens(s.Figure), scene.Pt(tokenCell, tokenCell)
		m.cast = m.tokens.Keys(false)
	default:
		m.cast = append(s.AboutCast(canvas.TextKeys(n.Meanings(false)...)), s.NoteKeys()...)
	}
	m.measure(stops)
	m.marks = s.arrivalKeys(stops, func(stop *Stop) []scene.Item {
		cells := m.at(stop, stop.State.Boat)
		return m.drawCell(cells[max(0, slices.IndexFunc(cells, func(c cell) bool { return c.arrived }))], scene.Point{}, s.arrivalStyle(false))
	})
	if !n.Floats() {
		m.marks = append(m.marks, canvas.Key{Mark: []scene.Item{picture.Boat(s.Figure, scene.Point{}, s.Theme.Text)}, Text: p.Boat.Name})
	}
	m.marks = append(m.marks, picture.MemoryKeys(s.Figure)...)
	return m
}

// abbreviate gives each entry of the cast a letter of its own: from its name, if one is free.
func (m *members) abbreviate() {
	p := m.Diagram.Puzzle
	var letters []string
	for i, entry := range p.Cast {
		letter := "#" + strconv.Itoa(i+1)
		for _, r := range strings.ToUpper(entry.Symbol+entry.Name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
			if unicode.IsLetter(r) && !slices.Contains(letters, string(r)) {
				letter = string(r)
				break
			}
		}
		if letters = append(letters, letter); entry.Size > 0 {
			m.cast = append(m.cast, canvas.Key{Text: m.Say(words.LegendAbbreviation, letter, entry.Name)})
		}
	}
	for i, g := range p.Groups {
		if m.groups[i].name = letters[g.Entry]; p.Cast[g.Entry].Family {
			m.groups[i].name += strconv.Itoa(g.Member)
		}
	}
}

// measure counts the cells of some stops, and makes them large enough for their texts.
func (m *members) measure(stops []*Stop) {
	m.counts, m.most = map[*Stop][]int{}, make([]int, len(m.Diagram.Puzzle.Places))
	texts := map[string]bool{}
	for _, stop := range stops {
		for place := range m.most {
			cells := m.at(stop, place)
			m.counts[stop], m.most[place] = append(m.counts[stop], len(cells)), max(m.most[place], len(cells))
			for _, c := range cells {
				texts[m.text(c)] = true
			}
		}
	}
	for text := range texts {
		if m.tokens == nil {
			m.cell = m.cell.Max(m.cellFor(text))
		}
	}
}

// cellFor returns the size of a cell that holds a text, marked or not.
func (s sheet) cellFor(text string) scene.Point {
	least := max(leastCell, oneIf(picture.HasEmoji(text))*emojiCell)
	return scene.Pt(max(least, s.Fonts.Width(text, canvas.Bold)+0.3*em), max(least, leastCell+s.Headroom(canvas.Bold, text)))
}

func (m *members) text(c cell) string {
	g := m.groups[c.group]
	if !g.counted {
		return g.name
	}
	count := strconv.Itoa(c.count)
	if c.arrived {
		count = "+" + count
	}
	if strings.IndexFunc(g.name, unicode.IsDigit) == 0 {
		count += "×"
	}
	return count + g.name
}

// at returns the cells of one place. Members leave from the last slot, and fill the first that is free.
func (m *members) at(stop *Stop, place int) (cells []cell) {
	for i, count := range stop.State.At[place] {
		g, stayed := m.groups[i], count
		if place == stop.State.Boat && stop.Arrived != nil {
			stayed -= stop.Arrived[i]
		}
		if !g.counted {
			for k := range count {
				cells = append(cells, cell{i, g.slot + k, 1, k >= stayed})
			}
			continue
		}
		for k, some := range []int{stayed, count - stayed} {
			if some > 0 {
				cells = append(cells, cell{i, g.slot + k, some, k == 1})
			}
		}
	}
	return cells
}

// drawCell sets a cell around a point. One who has arrived is on a disc of a colour,
// or in a frame if it has colours of its own.
func (m *members) drawCell(c cell, at scene.Point, mark scene.Style) []scene.Item {
	const rim = 0.09 * em
	text, frame := m.text(c), scene.Around(at, m.cell.X, m.cell.Y).Grow(-0.03*em)
	items := []scene.Item{m.Centered(text, canvas.Plain, m.Theme.Text, at)}
	if m.tokens != nil { // smaller in a frame, which must keep to its cell
		items = canvas.Transformed(m.tokens.Token(c.group, scene.Point{}, false), at, 1-0.25*oneIf(c.arrived))
	}
	switch {
	case !c.arrived:
		return items
	case m.tokens == nil && !picture.HasEmoji(text):
		return m.reversed(text, at, frame.Height(), mark)
	}
	return append([]scene.Item{
		&scene.Box{Rect: frame, Radius: 0.3 * em, Style: mark},
		&scene.Box{Rect: frame.Grow(-rim), Radius: 0.3*em - rim, Style: theme.Fill("arrived ground", m.Theme.Paper)},
	}, items...)
}
