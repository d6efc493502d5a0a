// Package effort measures work that is done with the plain judge, so that
// limits on it depend on the puzzle alone and never on the clock.
package effort

import (
	"rivercross/graph/internal/rule"
	"rivercross/graph/puzzle"
)

// Second is about how much effort a core spends in a second.
const Second = 100_000_000

// OfJudging is the effort of judging one crossing of p. It is never zero.
func OfJudging(p *puzzle.Puzzle) int64 {
	const call = 20
	steps := int64(len(p.Groups) * len(p.Places))
	for _, r := range p.Rules {
		if len(r.Cases) > 0 {
			steps += int64(len(r.Cases)) * size(r.Cases[0].Forbid)
		}
	}
	return call + steps + OfOutcome(p)
}

// OfOutcome is the effort of working out the formulas for one load's cost and
// memories. It is zero if there are none.
func OfOutcome(p *puzzle.Puzzle) int64 {
	const perPart = 15
	var parts int
	if p.Boat.Cost != nil {
		parts = p.Boat.Cost.Size
	}
	for _, m := range p.Memories {
		aboard := len(m.Start)
		if p.Boat.Seats != puzzle.Unlimited {
			aboard = min(aboard, p.Boat.Seats)
		}
		parts += m.Next.Size * aboard
	}
	if parts == 0 {
		return 0
	}
	return int64(parts) * int64(perPart+len(p.Groups)/4)
}

func size(c rule.Cond[rule.Count]) int64 {
	n := int64(1 + len(c.Terms))
	for _, part := range c.Parts {
		n += size(part)
	}
	return n
}
