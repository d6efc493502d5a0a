package report

import (
	"fmt"

	"rivercross/graph/explain"
)

// deadEnds says how many there are, and why the nearest few are dead ends.
func (pg page) deadEnds(found explain.DeadEnds) {
	if found.Count == 0 {
		return
	}
	pg.paragraph(fmt.Sprintf("Not every crossing can be undone. Of the %d reachable %s, %s: no goal can be reached from there.",
		pg.g.Reachable(), choose(pg.g.Merged(), "classes", "states"), Count(found.Count, "is a dead end", "are dead ends")),
		choose(found.Traps == nil, "", "For the whole argument about one, give it to --from. The nearest:"))
	for _, trap := range found.Traps {
		pg.paragraph(pg.trap(trap)...)
	}
}

func (pg page) trap(trap explain.Trap) []string {
	from, closest := pg.g.State(trap.From), pg.g.State(trap.Closest)
	c := pg.g.Crossing(trap.From, trap.To)
	beyond := "No crossing leads on from there."
	if trap.Beyond > 1 {
		beyond = fmt.Sprintf("From there %s%s can be reached, and the closest is %s, with %d still to arrive.",
			choose(trap.Beyond == explain.MostBeyond, "at least ", "only "), Count(trap.Beyond-1, "other state", "other states"),
			choose(trap.Closest == trap.To, "that one itself", pg.n.Inline(closest)), explain.Away(pg.p, closest))
	}
	sentences := []string{
		fmt.Sprintf("From %s, sending %s leads to %s.", pg.n.Inline(from), sent(pg.n, c), pg.n.Inline(from.After(c))),
		beyond,
	}
	if r := trap.Refusal; r != nil {
		sentences = append(sentences, fmt.Sprintf("There, sending %s is refused: %s.", sent(pg.n, r.Crossing), pg.n.Reason(r.Fault)))
	}
	return sentences
}
