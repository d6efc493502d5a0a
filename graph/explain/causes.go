package explain

import (
	"context"
	"fmt"
	"slices"

	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
)

func badStart(p *puzzle.Puzzle, fault *puzzle.Fault) *Bottleneck {
	if fault.Kind != puzzle.NoRower {
		return &Bottleneck{Cause: UnsafeStart, Sentences: append(
			[]string{"The start already breaks a rule, so nothing can be reached: " + proof.Reason(p, fault) + "."},
			evidence(p, fault)...)}
	}
	sentence := "Nobody in the cast can row."
	if slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Rows && g.Count > 0 }) {
		sentence = fmt.Sprintf("Nobody who can row starts %s, where the %s is.", p.Where(p.Boat.Start), p.Boat.Name)
	}
	return &Bottleneck{Cause: NoRower, Sentences: []string{sentence, "So the " + p.Boat.Name + " can never move."}}
}

// badGoal shows what is wrong with a state that meets the goal.
func badGoal(p *puzzle.Puzzle) []string {
	s, free := p.EmptyState(), false
	s.Boat = max(p.Boat.Goal, 0)
	for i, group := range p.Groups {
		place := group.Goal
		if place == puzzle.Anywhere {
			place, free = group.Start, free || group.Count > 0
		}
		if s.At[place][i] = group.Count; p.Boat.Goal == puzzle.Anywhere && group.Rows && group.Count > 0 {
			s.Boat = place
		}
	}
	fault := p.JudgeState(s)
	reason := proof.Reason(p, fault)
	if fault.Kind == puzzle.NoRower {
		reason = fmt.Sprintf("the %s must end %s, with nobody who could have rowed it there", p.Boat.Name, p.Where(s.Boat))
	}
	sentence := "The goal itself is not allowed, so no plan can end there: " + reason + "."
	if free {
		sentence = fmt.Sprintf("No state that meets the goal is allowed. In %s, for example, %s.", label(p, s), reason)
	}
	return append([]string{sentence}, evidence(p, fault)...)
}

func (f *finder) noFirstMove(ctx context.Context, b *Bottleneck) error {
	p, start := f.p, f.p.Start()
	count := 0
	all, err := survey(ctx, f.g, slices.Values([]graph.ID{b.Closest}), nil, b.collect(&count))
	var why string
	switch {
	case len(p.Neighbours(start.Boat)) == 0:
		why = fmt.Sprintf("The %s starts %s, and no route leads from there.", p.Boat.Name, p.Where(start.Boat))
	case count == 1 && all:
		why = fmt.Sprintf("The %s can take only one load, and that is refused: %s.", p.Boat.Name, outcome(p, b.Blocked[0].Refusal))
	case count > 0:
		why = fmt.Sprintf("Every load that the %s can take is refused. For example, %s.", p.Boat.Name, outcome(p, b.Blocked[0].Refusal))
	case !all:
		why = fmt.Sprintf("Every load that the %s can take is refused.", p.Boat.Name)
	case start.At[start.Boat].Size() == 0:
		why = fmt.Sprintf("Nobody starts %s, where the %s is.", p.Where(start.Boat), p.Boat.Name)
	default:
		c := puzzle.Crossing{From: start.Boat, To: p.Neighbours(start.Boat)[0], Load: make(puzzle.Party, len(p.Groups))}
		why = fmt.Sprintf("There is no load that the %s can take: %s.", p.Boat.Name, tooMuch(p, start, c))
	}
	b.Sentences = []string{"No first crossing is possible.", why}
	return err
}
