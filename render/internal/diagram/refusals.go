package diagram

import (
	"context"
	"slices"

	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
	"rivercross/render/internal/model"
)

// maxRefusals is more than any figure has room for.
const maxRefusals = 2000

// explain adds the refused crossings, and for an impossible puzzle the reason.
func (s *Selection) explain(ctx context.Context, d *model.Diagram, index map[int]int) error {
	if s.Options.Refused || s.Impossible() && s.Least == nil {
		s.listRefusals(d)
	}
	if !s.Impossible() {
		return nil
	}
	bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
	if err != nil {
		return err
	}
	d.Reason = why.Impossible(s.Names, s.Graph, bottleneck)
	for i, inTuples := range why.Impossible(s.Names.Tuples(), s.Graph, bottleneck) {
		if quotesState := inTuples != d.Reason[i]; i == 0 || !quotesState {
			d.Gist = append(d.Gist, d.Reason[i])
		}
	}
	if closest, shown := index[int(bottleneck.Closest)]; shown && s.Reached > 0 && s.Least == nil {
		d.Closest = closest
	}
	for _, blocked := range bottleneck.Blocked {
		if from, shown := index[int(blocked.State)]; shown {
			markBlocked(&d.States[from], blocked.Crossing)
		}
	}
	return nil
}

func markBlocked(s *model.State, c puzzle.Crossing) {
	for i := range s.Refused {
		if r := &s.Refused[i]; r.To == c.To && slices.Equal(r.Load, c.Load) {
			r.Blocks = true
		}
	}
}

// listRefusals gives the reachable states all their refusals, or none of them any.
func (s *Selection) listRefusals(d *model.Diagram) {
	lists, total := make([][]model.Refusal, len(d.States)), 0
	for i := range d.States {
		if d.States[i].Role == model.Unreachable {
			break
		}
		for refused := range explain.Refusals(s.Puzzle, d.States[i].State) {
			if total++; total > maxRefusals {
				d.TooManyRefusals = true
				return
			}
			r := s.refusal(refused.Crossing, refused.Fault)
			r.Also = s.otherRefusals(d.States[i].State, r)
			lists[i] = append(lists[i], r)
		}
	}
	for i, list := range lists {
		d.States[i].Refused = list
	}
}

// otherRefusals finds the other rules that a refused crossing breaks, by lifting
// each that is found. A load that cannot board leads nowhere, so only rules in the boat count for it.
func (s *Selection) otherRefusals(from puzzle.State, first model.Refusal) (others []model.Refusal) {
	if len(s.Puzzle.Rules) < 2 {
		return nil
	}
	lenient := *s.Puzzle
	lenient.Rules = slices.Clone(lenient.Rules)
	for rule := first.Rule; rule >= 0; rule = others[len(others)-1].Rule {
		lenient.Rules[rule].Cases = nil
		fault := lenient.JudgeCrossing(from, first.Crossing)
		if fault == nil || fault.Kind != puzzle.BrokenRule || first.InBoat && fault.Place != puzzle.InBoat {
			break
		}
		others = append(others, s.refusal(first.Crossing, fault))
	}
	return others
}

func (s *Selection) refusal(c puzzle.Crossing, fault *puzzle.Fault) model.Refusal {
	c.Load = slices.Clone(c.Load)
	r := model.Refusal{Crossing: c, Rule: -1, Because: s.Names.Because(fault), InBoat: true}
	if fault.Kind == puzzle.BrokenRule {
		r.Rule, r.Party, r.Place = fault.Rule, slices.Clone(fault.Party), fault.Place
		r.Where, r.InBoat = s.Names.Where(fault.Place), fault.Place == puzzle.InBoat
	}
	return r
}
