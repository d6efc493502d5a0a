package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rivercross/internal/suggest"
	"rivercross/internal/words"
)

// With returns the same puzzle under further settings.
func (p *Puzzle) With(settings ...string) (*Puzzle, error) {
	o := p.origin
	if o.file == nil {
		return nil, errors.New("only a puzzle that was read from a file has settings")
	}
	o.settings = slices.Concat(o.settings, settings)
	return o.build()
}

// InLanguage returns the puzzle with all that its file leaves to us in a language such as "de": the
// default names of the places and the boat, plurals, what settings add to the title, and what package
// notation says. Reworded replaces phrases by their keys, as the words of a style do. Give any
// templates first, since they name the places and the boat in English.
func (p *Puzzle) InLanguage(language string, reworded map[string]string) (*Puzzle, error) {
	o := p.origin
	var err error
	if o.words, err = words.New(language, reworded); err != nil {
		return nil, err
	}
	if o.file == nil || o.words == p.Words {
		return p, nil
	}
	if left := o.words.Say(words.LeftPlace); strings.EqualFold(left, o.words.Say(words.RightPlace)) {
		return nil, fmt.Errorf("the words %s and %s are both %q; give each place its own name", words.LeftPlace.Key, words.RightPlace.Key, left)
	}
	return o.build()
}

// edit applies change to a shallow copy of p, and remembers it for With.
// The change must leave alone whatever the copy shares with p.
func (p *Puzzle) edit(change func(*Puzzle) error) (*Puzzle, error) {
	q := *p
	q.origin.edits = append(slices.Clip(q.origin.edits), change)
	if err := change(&q); err != nil {
		return nil, err
	}
	return &q, nil
}

// WithoutRule returns the puzzle without Rules[i].
func (p *Puzzle) WithoutRule(i int) *Puzzle {
	q, _ := p.edit(func(q *Puzzle) error {
		if i >= 0 && i < len(q.Rules) {
			q.Rules = slices.Delete(slices.Clone(q.Rules), i, i+1)
			q.noteInTitle(q.Words.Say(words.TitleWithoutRule, i+1))
		}
		return nil
	})
	return q
}

// WithIsland returns the puzzle with one more place, next to last, that has a
// route to every other.
func (p *Puzzle) WithIsland() (*Puzzle, error) { return p.edit((*Puzzle).addIsland) }

func (p *Puzzle) addIsland() error {
	if len(p.Places) >= maxPlaces {
		return &LimitError{What: "places", Limit: maxPlaces, WayOut: "use fewer"}
	}
	p.noteInTitle(p.Words.Say(words.TitleWithIsland))
	p.Notation = nil // it has no word for the island
	name, island := "island", len(p.Places)-1
	for n := 2; len(suggest.Match(name, p.Places)) > 0; n++ {
		name = "island " + strconv.Itoa(n)
	}
	p.Places = slices.Insert(slices.Clone(p.Places), island, name)
	moved := func(place int) int {
		if place == island {
			return place + 1
		}
		return place
	}
	widened := func(counts []int) []int {
		if counts == nil {
			return nil
		}
		return slices.Insert(slices.Clone(counts), island, 0)
	}
	movedRoute := func(r Route) Route { return Route{moved(r[0]), moved(r[1])} }
	p.Boat.Start, p.Boat.Goal = moved(p.Boat.Start), moved(p.Boat.Goal)
	p.Routes, p.OneWay = mapped(p.Routes, movedRoute), mapped(p.OneWay, movedRoute)
	p.Groups = mapped(p.Groups, func(g Group) Group {
		g.Start, g.Goal, g.starts, g.goals = moved(g.Start), moved(g.Goal), widened(g.starts), widened(g.goals)
		return g
	})
	p.Rules = mapped(p.Rules, func(r Rule) Rule {
		r.Places = mapped(r.Places, moved)
		return r
	})
	for place := range island {
		p.Routes = append(p.Routes, Route{place, island})
	}
	p.Routes = append(p.Routes, Route{island, island + 1})
	return nil
}

// WithStart returns the puzzle that starts from s, memory and all. The note
// joins the title, to say so.
func (p *Puzzle) WithStart(s State, note string) (*Puzzle, error) {
	return p.withEnd(s, note, func(q *Puzzle, s State) {
		q.Boat.Start = s.Boat
		for i := range q.Groups {
			g := &q.Groups[i]
			g.Start, g.starts = g.spread(s.counts(i), g.Start)
		}
		q.Memories = mapped(q.Memories, func(m Memory) Memory {
			m.Start = m.values(s.Memory)
			return m
		})
	})
}

// WithGoal returns the puzzle whose goal has everyone and the boat where s has
// them, with any memory. The note joins the title, to say so.
func (p *Puzzle) WithGoal(s State, note string) (*Puzzle, error) {
	return p.withEnd(s, note, func(q *Puzzle, s State) {
		q.Boat.Goal = s.Boat
		for i := range q.Groups {
			g := &q.Groups[i]
			g.Goal, g.goals = g.spread(s.counts(i), g.Goal)
		}
	})
}

func (p *Puzzle) withEnd(s State, note string, set func(*Puzzle, State)) (*Puzzle, error) {
	s = s.Clone()
	return p.edit(func(q *Puzzle) error {
		if !q.Fits(s) {
			return errors.New("the state to start from or to end at doesn't fit the puzzle's cast, places and memories")
		}
		q.Groups = slices.Clone(q.Groups)
		set(q, s)
		q.noteInTitle(note)
		return nil
	})
}

// counts lists how many of a group are at each place.
func (s State) counts(group int) []int {
	return mapped(s.At, func(party Party) int { return party[group] })
}
