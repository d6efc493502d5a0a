package html

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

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
func cast(n *notation.Notation) []entry {
	key, marks := []entry{}, marks(n)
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

func groups(n *notation.Notation) []group {
	p, list, marks := n.Puzzle(), []group{}, marks(n)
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

// rules tells a player the goal, what the boat can take, what is remembered, and what is forbidden.
func rules(n *notation.Notation) []string {
	p, say := n.Puzzle(), n.Catalogue().Say
	lines := []string{say(words.PageGoal, aims(n))}
	if limits := boatLimits(n); len(limits) > 0 {
		lines = append(lines, say(words.PageLimits, p.Boat.Name, strings.Join(limits, "; ")))
	}
	if p.Deadline != nil {
		lines = append(lines, say(words.PageDeadline, n.Quantity(*p.Deadline)))
	}
	for _, route := range p.OneWay {
		lines = append(lines, say(words.PageOneWay, n.PlaceName(route[0]), n.PlaceName(route[1])))
	}
	for _, m := range p.Memories {
		if m.Of == puzzle.Nobody {
			lines = append(lines, say(words.PageMemory, m.Name, m.Max, m.Next.Text))
		} else {
			lines = append(lines, say(words.PageOwnMemory, m.Name, p.Cast[m.Of].Singular, m.Max, m.Next.Text))
		}
	}
	for i := range p.Rules {
		rule := n.Rule(i)
		line := say(words.PageBanned, rule.Text)
		if rule.Scope != "" {
			line = say(words.PageBannedAt, rule.Scope, rule.Text)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func aims(n *notation.Notation) string {
	p, say := n.Puzzle(), n.Catalogue().Say
	goal, everyone := p.EmptyState(), 0
	for i, g := range p.Groups {
		everyone += g.Count
		for place, party := range goal.At {
			party[i] = g.EndsAt(place)
		}
	}
	var list []string
	for place, party := range goal.At {
		switch party.Size() {
		case 0:
		case everyone:
			list = append(list, say(words.PageAim, say(words.PageEveryone), n.Where(place)))
		default:
			list = append(list, say(words.PageAim, partyName(n, party), n.Where(place)))
		}
	}
	if place := p.Boat.Goal; place != puzzle.Anywhere && goal.At[place].Size() < everyone {
		list = append(list, say(words.PageAim, say(words.TheMember, p.Boat.Name), n.Where(place)))
	}
	if len(list) == 0 {
		return say(words.PageAnyEnd)
	}
	return strings.Join(list, "; ")
}

func boatLimits(n *notation.Notation) []string {
	p, say := n.Puzzle(), n.Catalogue().Say
	var limits []string
	if p.Boat.Min > 1 {
		limits = append(limits, say(words.PageFewest, p.Boat.Min))
	}
	if p.Boat.Seats != puzzle.Unlimited {
		limits = append(limits, say(words.PageSeats, p.Boat.Seats))
	}
	if p.Boat.Weight != puzzle.Unlimited {
		limits = append(limits, say(words.PageWeightLimit, p.Boat.Weight))
	}
	if p.Boat.NeedsRower {
		limits = append(limits, say(words.PageNeedsRower))
	}
	if p.Boat.Cost != nil {
		limits = append(limits, say(words.CostOf, p.Boat.Cost.Text))
	} else if p.Timed {
		limits = append(limits, say(words.PagePace))
	}
	return limits
}
