package answer

import (
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

var memoryValue = lazy(`\w+=\d+(?:,\d+)*`)

// written finds what only the notation can read: a line that is a state, memories, and states and loads that follow a template.
func (l *lexicon) written(text string) pass {
	if strings.Count(text, "|") == len(l.p.Places)-1 && !strings.Contains(text, "=") {
		if s, ok := l.n.ReadState(text); ok {
			return pass{^kind(0), func(ts tokens, _ int) (token, int) { return token{kind: written, state: &s}, len(ts) }}
		}
	}
	if len(l.p.Memories) == 0 && !l.n.Templated() && !l.n.LoadTemplated() {
		return pass{}
	}
	start := l.p.Start()
	longest, memories := min(reach, 2*len(split(nil, l.n.State(start)+l.n.Load(start.At[0])))), " "+l.n.Memory(start)
	return pass{^kind(0), func(ts tokens, i int) (token, int) {
		inWord := func(at int) bool { return ts.is(at-1, number|unknown, number|unknown) && ts[at].glued() }
		for end := min(len(ts), i+longest); end > i && !inWord(i); end-- {
			if inWord(end) {
				continue
			}
			if t, ok := l.readPiece(text[ts[i].start:ts[end-1].end], end-i, memories); ok {
				return t, end
			}
		}
		return token{}, 0
	}}
}

// readPiece reads a text of so many tokens as one of the memories, as a state or as a load.
func (l *lexicon) readPiece(piece string, length int, memories string) (token, bool) {
	key, _, hasMemory := strings.Cut(piece, "=")
	if strings.Contains(memories, " "+key+"=") && memoryValue().FindString(piece) == piece {
		return token{kind: written, fields: []string{piece}}, true
	}
	if s, ok := l.n.ReadState(piece); ok && l.n.Templated() {
		return token{kind: written, state: &s}, true
	} else if ok && hasMemory {
		return token{kind: written, state: &s, fields: memoryValue().FindAllString(piece, -1)}, true
	}
	load, ok := l.n.ReadLoad(piece)
	return token{kind: party | enclosed, load: tallyOf(load)}, ok && l.n.LoadTemplated() && len(split(nil, l.n.Load(load))) == length
}

// readSolved is a short cut for the table that solve prints, which may be very long. It takes
// the crossings from the banks, and gives up unless every cell is what solve would write for them.
func readSolved(n *notation.Notation, text string) (plan puzzle.Plan, outside int, ok bool) {
	const headLines = 3
	p := n.Puzzle()
	head, table, _ := strings.Cut(text, "\n\n")
	rows := strings.Split(strings.TrimSpace(table), "\n")
	if !strings.HasPrefix(head, p.Title+"\nSolved in ") || strings.Count(head, "\n") != headLines-1 ||
		len(rows) < 3 || !strings.HasPrefix(rows[0], "#") {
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
	return plan, headLines, true
}
