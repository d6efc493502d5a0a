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
	return call + steps
}

func size(c rule.Cond[rule.Count]) int64 {
	n := int64(1 + len(c.Terms))
	for _, part := range c.Parts {
		n += size(part)
	}
	return n
}
