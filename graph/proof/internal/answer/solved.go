package answer

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// readSolved is a short cut for the table that solve prints, which may be very
// long. It takes the crossings from the banks, and gives up unless every cell is
// what solve would write for them.
func readSolved(n *notation.Notation, text string) (plan puzzle.Plan, outside int, ok bool) {
	p := n.Puzzle()
	head, table, _ := strings.Cut(text, "\n\n")
	rows := strings.Split(strings.TrimSpace(table), "\n")
	if !strings.HasPrefix(head, p.Title+"\nSolved in ") || strings.Count(head, "\n") != 2 || len(rows) < 3 || !strings.HasPrefix(rows[0], "#") {
		return nil, 0, false
	}
	state, total := p.Start(), puzzle.Amount(0)
	for i, row := range rows[2:] {
		var got []string
		for cell := range strings.SplitSeq(row, "  ") {
			if cell = strings.TrimSpace(cell); cell != "" {
				got = append(got, cell)
			}
		}
		banks := 2 + 2*one(p.Timed)
		if len(got) < banks+len(p.Places) {
			return nil, 0, false
		}
		next, isState := n.ReadState(strings.Join(got[banks:][:len(p.Places)], "|"))
		if !isState || next.Boat == state.Boat || !holds(state.At[state.Boat], next.At[state.Boat]) {
			return nil, 0, false
		}
		c := puzzle.Crossing{From: state.Boat, To: next.Boat, Load: slices.Clone(state.At[state.Boat])}
		for group, stay := range next.At[c.From] {
			c.Load[group] -= stay
		}
		cost := p.Cost(c.Load, state.Memory)
		state.Make(c)
		want := []string{strconv.Itoa(i+1) + ".", []string{"← ", "→ "}[one(c.To > c.From)] + n.Words(c.Load)}
		if total += cost; p.Timed {
			want = append(want, cost.String(), total.String())
		}
		if !slices.Equal(got[:banks], want) || strings.Join(got[banks+len(p.Places):], " ") != n.Memory(state) || !slices.EqualFunc(next.At, state.At, slices.Equal) {
			return nil, 0, false
		}
		plan = append(plan, c)
	}
	return plan, strings.Count(head, "\n") + 1, true
}
