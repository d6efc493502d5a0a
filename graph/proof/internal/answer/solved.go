package answer

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// readSolved is a short cut for the table that solve prints, which may be very long. It takes the crossings from
// the banks, and gives up unless every cell is what solve would write for them and any text around it is idle.
func readSolved(n *notation.Notation, text string) (plan puzzle.Plan, outside int, ok bool) {
	const headLines = 3
	matters := party | flawed | notated | motion | direction | number | elapsed | trips | alters | negation | aboard
	unspaced := strings.NewReplacer(" ", "", "|", "", ";", "")
	p := n.Puzzle()
	before, rest, _ := strings.Cut(strings.ReplaceAll(text, "\r\n", "\n"), p.Title+"\nSolved in ")
	head, rest, _ := strings.Cut(rest, "\n\n")
	table, after, _ := strings.Cut(rest, "\n\n")
	rows, around := strings.Split(strings.TrimSpace(table), "\n"), before+"\n"+after
	if strings.Count(head, "\n") != 1 || len(rows) < 3 || !strings.HasPrefix(rows[0], "#") || len(around) > reach*headBytes ||
		!strings.HasSuffix(unspaced.Replace(rows[1]), unspaced.Replace(n.State(p.Start()))) || newLexicon(n, 0).tokenize(around, false).has(matters) {
		return nil, 0, false
	}
	banksAt := ifElse(p.Timed, 4, 2) // after the number, the load, and any time and total
	memoryAt := banksAt + len(p.Places)
	state, total := p.Start(), puzzle.Amount(0)
	for i, row := range rows[2:] { // past the header and the start
		cells := slices.DeleteFunc(strings.Split(row, "  "), func(cell string) bool { return cell == "" || cell == " " })
		if len(cells) < memoryAt {
			return nil, 0, false
		}
		next, isState := n.ReadState(strings.Join(cells[banksAt:memoryAt], "|"))
		if !isState || next.Boat == state.Boat || !holds(state.At[state.Boat], next.At[state.Boat]) {
			return nil, 0, false
		}
		c := puzzle.Crossing{From: state.Boat, To: next.Boat, Load: slices.Clone(state.At[state.Boat])}
		for group, stay := range next.At[c.From] {
			c.Load[group] -= stay
		}
		c.Cost = p.Cost(c.Load, state.Memory)
		plan, total = append(plan, c), total+c.Cost
		state.Make(c)

		want := []string{strconv.Itoa(i+1) + ".", ifElse(c.To > c.From, "→ ", "← ") + n.Words(c.Load), c.Cost.String(), total.String()}
		sameStep := slices.EqualFunc(cells[:banksAt], want[:banksAt], func(cell, text string) bool { return strings.TrimSpace(cell) == text })
		sameMemory := strings.TrimSpace(strings.Join(cells[memoryAt:], " ")) == n.Memory(state)
		if !sameStep || !sameMemory || !slices.EqualFunc(next.At, state.At, slices.Equal) {
			return nil, 0, false
		}
	}
	outside = headLines + len(strings.FieldsFunc(around, func(r rune) bool { return r == '\n' }))
	return plan, outside, p.IsGoal(state) || strings.TrimSpace(after) == "" // what follows an unfinished plan may finish it
}
