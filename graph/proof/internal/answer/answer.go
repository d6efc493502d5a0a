// Package answer finds the plan in a text and reads it, as people and programs
// write one. What could change the plan is understood or is an error, and
// whatever is said twice must agree. A text goes through these stages:
//
//	line.go                        lines become passages
//	token.go, context.go, cast.go  a passage's words become tokens
//	clause.go, event.go            its clauses become events
//	find.go                        passages are gathered into runs, of which one is the plan
//	step.go, tuple.go              a step's events become crossings, and sights of the banks
//	follow.go, choose.go           those are followed from the start, once for each choice that the text leaves open
//	doubt.go                       a plan that is no solution must have been wholly understood
//
// So in "2. M returns (3,2,L)" the label makes a passage, whose tokens are a party,
// a verb and a tuple. They give a crossing and a tuple. On the usual choices the
// tuple is the left bank afterwards, with the missionaries first, and it must be true.
package answer

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

const maxLines, maxLineBytes = 2 * wire.MaxCrossings, 2 << 20

var (
	jsonPlan = lazy("^([`#\\s]*(?:json\\s*)?)" + `(?:\[\s*\{[^{}]*"load"\s*:\s*\{|\{\s*"(?:plan"|(?:title|version|solvable)"(?s:.*?)"plan"))`)
	newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "’", "'", "\v", " ", "\f", " ")
)

// Read returns the plan in text, and how many lines stand outside it. A fault in
// the text is a *puzzle.Error, which lacks only the file's name.
func Read(n *notation.Notation, text string) (plan puzzle.Plan, outside int, err error) {
	if end := strings.LastIndex(text, "</think>"); end >= 0 { // a language model's notes to itself
		text = strings.Repeat("#\n", strings.Count(text[:end], "\n")) + text[end+len("</think>"):]
	}
	if m := jsonPlan().FindStringSubmatch(text); m != nil {
		plan, err = wire.ReadPlan(n.Puzzle(), strings.TrimRight(text[len(m[1]):], "` \r\n"), 1+strings.Count(m[1], "\n"))
		return plan, 0, err
	} else if plan, outside, ok := readSolved(n, text); ok || strings.TrimSpace(text) == "" {
		return plan, outside, wire.CheckSize(n.Puzzle(), len(plan))
	}
	lines := strings.Split(norm.NFKC.String(newlines.Replace(text)), "\n")
	if len(lines) > maxLines {
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	} else if slices.ContainsFunc(lines, func(line string) bool { return len(line) > maxLineBytes }) {
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	}
	r := findPlan(newLexicon(n, false), lines)
	if !r.complete && r.metNumber {
		r = eitherSense(r, findPlan(newLexicon(n, true), lines))
	}
	return r.plan, r.outside, r.err
}

// eitherSense picks between two readings that differ in what a number after a name means.
func eitherSense(usual, other *reading) *reading {
	inDoubt := slices.ContainsFunc(other.sources, func(e *event) bool { return e.has(number) || other.repeatsGroup(e.load) && other.legal > usual.legal })
	if other.complete && !usual.isSequence() || usual.err != nil && other.legal >= usual.legal && len(other.plan) > len(usual.plan) { // there is no walker 5
		return other
	} else if usual.err == nil && len(other.plan) >= len(usual.plan) && inDoubt && other.legal >= usual.legal && sharedStart(other.plan, usual.plan) < min(len(usual.plan), other.legal+1) {
		usual.err = usual.twoWays(other, "the numbers", "as usual", "or else", "write passengers by name or symbol")
	}
	return usual
}

// readSolved is a short cut for the table that solve prints, which may be very long. It takes
// the crossings from the banks, and gives up unless every cell is what solve would write for them.
func readSolved(n *notation.Notation, text string) (plan puzzle.Plan, outside int, ok bool) {
	p := n.Puzzle()
	head, table, _ := strings.Cut(text, "\n\n")
	rows := strings.Split(strings.TrimSpace(table), "\n")
	if !strings.HasPrefix(head, p.Title+"\nSolved in ") || strings.Count(head, "\n") != 2 || len(rows) < 3 || !strings.HasPrefix(rows[0], "#") {
		return nil, 0, false
	}
	state, total := p.Start(), puzzle.Amount(0)
	for i, row := range rows[2:] {
		got := slices.DeleteFunc(strings.Split(row, "  "), func(cell string) bool { return cell == "" || cell == " " })
		banks, memory := 2+2*one(p.Timed), 2+2*one(p.Timed)+len(p.Places)
		next, isState := n.ReadState(strings.Join(got[min(banks, len(got)):min(memory, len(got))], "|"))
		if !isState || len(got) < memory || next.Boat == state.Boat || !holds(state.At[state.Boat], next.At[state.Boat]) {
			return nil, 0, false
		}
		c := puzzle.Crossing{From: state.Boat, To: next.Boat, Load: slices.Clone(state.At[state.Boat])}
		for group, stay := range next.At[c.From] {
			c.Load[group] -= stay
		}
		c.Cost = p.Cost(c.Load, state.Memory)
		want := []string{strconv.Itoa(i+1) + ".", pick(c.To > c.From, "→ ", "← ") + n.Words(c.Load), c.Cost.String(), (total + c.Cost).String()}
		if state.Make(c); !slices.EqualFunc(got[:banks], want[:banks], func(cell, text string) bool { return strings.TrimSpace(cell) == text }) ||
			strings.TrimSpace(strings.Join(got[memory:], " ")) != n.Memory(state) || !slices.EqualFunc(next.At, state.At, slices.Equal) {
			return nil, 0, false
		}
		plan, total = append(plan, c), total+c.Cost
	}
	return plan, strings.Count(head, "\n") + 1, true
}
