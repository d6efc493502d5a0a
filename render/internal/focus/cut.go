package focus

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/scene"
)

const (
	mostEvenColumns = 130      // that are legible when they share a page's length evenly
	thinColumn      = 0.6 * em // what a column without a card takes, unless there are many
	widestGap       = 10 * em  // that such columns claim between two cards
	ellipsisRoom    = 1.6 * em
)

// cycleRoom holds the crossings that repeat.
var cycleRoom = scene.Pt(11*em, 7*em)

// A cut is those of the stops that get a card.
type cut struct {
	cards  []card
	room   float64 // that the gaps between them need
	skips  float64 // how many of those leave out a part of the story
	beyond int     // the graph's columns after the last that has a card by it
	slants bool    // some card has a dot, and does not stand by it
}

// A card is a stop in a cut.
type card struct {
	*Stop
	skipped int     // the first of the story's steps that are left out just before it, or 0
	column  int     // that it stands by, or -1
	bare    int     // the columns without a card just before that
	gap     float64 // the least room before it
}

// cutTo leaves out the middle of the stops, to keep so many; more if more must stay.
func (s *setup) cutTo(count int) *cut {
	if s.cuts[count] != nil {
		return s.cuts[count]
	}
	c, next := &cut{}, 0
	for _, stop := range fewer(s.stops, count) {
		k := card{Stop: stop, column: -1}
		if stop.Step > next {
			k.skipped, k.gap = next, ellipsisRoom
			if c.skips++; s.cycle.Times > 0 {
				k.gap = s.Turn(cycleRoom).X
			}
		}
		c.cards, next = append(c.cards, k), max(next, stop.Step+1)
	}
	s.anchor(c)
	s.cuts[count] = c
	return c
}

// anchor stands the cards by their states' columns, as long as those rise from the first.
// A graph with a long stretch that has no cards keeps its columns even instead, if they are few enough.
func (s *setup) anchor(c *cut) {
	squeezed := thinColumn*float64(len(s.stops)-len(c.cards)) > widestGap
	even, last := squeezed && s.graph.Columns <= mostEvenColumns, -1
	for i := range c.cards {
		k := &c.cards[i]
		if k.Node >= 0 && s.graph.Columns > 0 {
			if column := s.Diagram.States[k.Node].Column; !even && column > last && (last >= 0 || column == 0) {
				k.column, k.bare, last = column, column-last-1, column
			}
			c.slants = c.slants || k.column < 0
		}
		k.gap = max(k.gap, min(thinColumn*float64(k.bare), widestGap))
		c.room += k.gap
	}
	if last >= 0 {
		c.beyond = s.graph.Columns - 1 - last
	}
}

// fewer keeps the stops that must stay, and then others from both ends until there are so many.
func fewer(stops []*Stop, count int) []*Stop {
	for _, stop := range stops {
		if stop.Must {
			count--
		}
	}
	from, to := 0, len(stops) // those between are left out
	for ; count > 0 && from < to; count-- {
		next := to - 1
		if from <= len(stops)-to {
			next, from = from, from+1
		} else {
			to--
		}
		if stops[next].Must {
			count++
		}
	}
	return slices.Concat(stops[:from], slices.DeleteFunc(slices.Clone(stops[from:to]), func(s *Stop) bool { return !s.Must }), stops[to:])
}

// notes returns the cards' notes, and says which of the story's states have no card.
// With spell, it lists the crossings that lead to them, where those are few enough.
func (s *setup) notes(c *cut, spell bool) (notes []string) {
	var gaps []string
	for _, k := range c.cards {
		if notes = append(notes, k.Note); k.skipped == 0 {
			continue
		}
		gap, moves := s.Words.Number(k.skipped), ""
		if k.Step > k.skipped+1 {
			gap += "–" + s.Words.Number(k.Step-1)
		}
		if plan := s.Diagram.WholePlan; spell && k.Step-1 <= len(plan) {
			moves = s.Spelled(plan[k.skipped-1 : k.Step-1])
		}
		if moves != "" {
			notes = append(notes, s.Say(words.NoteLeftOut, gap, moves))
		} else {
			gaps = append(gaps, gap)
		}
	}
	if gaps != nil {
		notes = append(notes, s.Say(words.NoteNotPictured, s.Words.And(gaps...)))
	}
	if c.cards == nil && s.stops != nil {
		if notes = append(notes, s.Say(words.NoteNoPictures)); spell {
			notes = append(notes, s.SpelledPlan())
		}
	}
	return notes
}

// worthSpelling reports whether a cut leaves out crossings that may be told, and that no cycle stands for.
func (s *setup) worthSpelling(c *cut) bool {
	untold := len(s.Diagram.WholePlan) - s.cycle.Times*s.cycle.Period - len(c.cards)
	return len(c.cards) < len(s.stops) && untold >= 0 && !s.Request.HideAnswer && !s.Request.Stepwise
}
