package diagram

import (
	"context"
	"slices"

	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
)

// maxRefusals is more than any figure has room for.
const maxRefusals = 2000

// explain adds the refused crossings, and for an impossible puzzle the reason.
func (s *Selection) explain(ctx context.Context, d *Diagram, index map[int]int) error {
	if s.Solvable && !s.opts.Refused {
		return nil
	}
	s.listRefusals(d)
	if s.Solvable {
		return nil
	}
	bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
	if err != nil {
		return err
	}
	d.Reason = why.Impossible(notation.New(s.Puzzle, notation.Options{}), s.Graph, bottleneck)
	if closest, shown := index[int(bottleneck.Closest)]; shown && s.Reached > 0 {
		d.Closest = closest
	}
	for _, blocked := range bottleneck.Blocked {
		if from, shown := index[int(blocked.State)]; shown {
			d.States[from].markBlocked(blocked.Crossing)
		}
	}
	return nil
}

func (s *State) markBlocked(c puzzle.Crossing) {
	for i := range s.Refused {
		if r := &s.Refused[i]; r.To == c.To && slices.Equal(r.Load, c.Load) {
			r.Blocks = true
		}
	}
}

// listRefusals gives the reachable states all their refusals, or none of them any.
func (s *Selection) listRefusals(d *Diagram) {
	lists, total := make([][]Refusal, len(d.States)), 0
	for i := range d.States {
		if d.States[i].Role == Unreachable {
			break
		}
		for refused := range explain.Refusals(s.Puzzle, d.States[i].State) {
			if total++; total > maxRefusals {
				d.TooManyRefusals = true
				return
			}
			lists[i] = append(lists[i], s.refusal(refused.Crossing, refused.Fault))
		}
	}
	for i, list := range lists {
		d.States[i].Refused = list
	}
}

func (s *Selection) refusal(c puzzle.Crossing, fault *puzzle.Fault) Refusal {
	c.Load = slices.Clone(c.Load)
	r := Refusal{Crossing: c, Because: notation.New(s.Puzzle, notation.Options{}).Because(fault), InBoat: true}
	if fault.Kind == puzzle.BrokenRule {
		r.Party, r.Place = slices.Clone(fault.Party), fault.Place
		r.Where, r.InBoat = s.Puzzle.Where(fault.Place), fault.Place == puzzle.InBoat
	}
	return r
}
