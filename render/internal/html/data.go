package html

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/game"
	"rivercross/render/internal/model"
)

// data is all that the script knows: a game, and the puzzle in words. data.js
// declares the same shapes.
type data struct {
	*game.Game
	Words map[string]string `json:"words"`

	NoPlan   bool           `json:"noPlan"` // Solvable then means nothing
	About    string         `json:"about"`
	Timed    bool           `json:"timed"`
	Solvable bool           `json:"solvable"`
	Deadline *puzzle.Amount `json:"deadline,omitempty"`
	Memories []memory       `json:"memories"`
	Merged   bool           `json:"merged"`
	Unit     [2]string      `json:"unit"` // one and many
	Boat     string         `json:"boat"`
	Carried  bool           `json:"carried"` // like a torch; anything else is drawn as a boat
	Rules    []string       `json:"rules"`
	Reason   string         `json:"reason"`
	Places   []place        `json:"places"`
	Cast     []entry        `json:"cast"`
	Groups   []group        `json:"groups"`

	Algorithm string `json:"algorithm"` // the one that the Search tab opens with
}

type place struct {
	Name       string `json:"name"`
	Neighbours []int  `json:"neighbours,omitempty"`
}

func newData(d *model.Diagram, g *game.Game) *data {
	n, p, marks := d.Names, d.Puzzle, marks(d.Names)
	page := &data{
		Game: g, Words: d.Words.Page(), About: p.About, Timed: p.Timed, Merged: d.Merged,
		Unit: [2]string{n.Unit(puzzle.One), n.Unit(2 * puzzle.One)}, Boat: p.Boat.Name, Carried: n.Carried(),
		Rules: n.Rules(), Reason: strings.Join(d.Reason, " "), Cast: cast(n, marks), Groups: groups(n, marks),
		NoPlan: d.NoPlan, Solvable: d.Solvable, Deadline: p.Deadline, Memories: memories(p),
	}
	for i := range p.Places {
		page.Places = append(page.Places, place{n.PlaceName(i), p.Neighbours(i)})
	}
	return page
}

// An entry is one item of the key to the cast.
type entry struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	Mark   mark   `json:"mark"`
}

// A group is what its members' tokens show.
type group struct {
	entry
	Entry int    `json:"entry"`
	Count int    `json:"count"`
	Note  string `json:"note"`  // its time and weight, where they matter
	Brief string `json:"brief"` // the note's numbers alone
	Rower bool   `json:"rower"` // it rows, and not everyone does
}

// A memory is one value of a position's memory.
type memory struct {
	Name  string `json:"name"`
	Max   int    `json:"max"`
	Group int    `json:"group"` // whose it is, or -1 for the puzzle's
}

func memories(p *puzzle.Puzzle) []memory {
	list := make([]memory, len(p.MemoryNames()))
	for _, m := range p.Memories {
		for i := range m.Start {
			slot := &list[m.Slot(i+1)]
			if *slot = (memory{m.Name, m.Max, -1}); m.Of != puzzle.Nobody {
				slot.Group = p.Cast[m.Of].First + i
			}
		}
	}
	return list
}

// cast explains the symbols. A family is shown by its first member.
func cast(n *notation.Notation, marks []mark) []entry {
	key := []entry{}
	for _, e := range n.Puzzle().Cast {
		if e.Size == 0 {
			continue
		}
		item := entry{e.Name, e.Symbol, marks[e.First]}
		if e.Family {
			item = member(n, e.First, marks)
		}
		if e.Family && e.Size > 1 {
			item.Name += ", …"
		}
		key = append(key, item)
	}
	return key
}

func member(n *notation.Notation, group int, marks []mark) entry {
	g := n.Puzzle().Groups[group]
	name := n.Puzzle().Cast[g.Entry].Singular
	if g.Member > 0 {
		name += " " + strconv.Itoa(g.Member)
	}
	return entry{name, n.Member(group), marks[group]}
}

func groups(n *notation.Notation, marks []mark) []group {
	p, list := n.Puzzle(), []group{}
	weighed := slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Weight != puzzle.One })
	for i, g := range p.Groups {
		var notes, numbers []string
		if p.HasTimes {
			notes, numbers = append(notes, n.Duration(g.Time.String())), append(numbers, g.Time.String())
		}
		if weighed {
			notes, numbers = append(notes, n.Catalogue().Say(words.PageWeight, g.Weight)), append(numbers, g.Weight.String())
		}
		list = append(list, group{
			member(n, i, marks), g.Entry, g.Count, strings.Join(notes, ", "), strings.Join(numbers, " · "), g.Rows && p.Boat.NeedsRower,
		})
	}
	return list
}
