// Package answer finds the plan in a text and reads it, as people and programs
// write one. What could change the plan is understood or is an error, and
// whatever is said twice must agree. A text goes through these stages:
//
//	line.go, table.go            lines and rows become passages
//	token.go, cast.go, tuple.go  a passage's words become tokens
//	clause.go, crossing.go       its clauses become events
//	find.go                      passages are gathered into runs, of which one is the plan
//	follow.go                    a run's events become crossings, under one convention
//	choose.go                    the conventions are tried, and one is chosen
//	doubt.go                     a plan that is no solution must have been wholly understood
//	frame.go                     failing all that, the text is read by what varies in it
package answer

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rivercross/graph/internal/effort"
	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

// Limits on the text of a plan.
const (
	maxLines     = 2 * wire.MaxCrossings
	maxLineBytes = 2 << 20
	maxRuns      = 1000
	maxEffort    = 4 * effort.Second // for all the ways of reading it
)

var jsonPlan = lazy(`^\s*(?:\[\s*\{[^{}]*"load"\s*:\s*\{|\{\s*"(?:plan|title|version|solvable)")`)

// Read returns the plan in text, and how many lines stand outside it. A fault in
// the text is a *puzzle.Error, which lacks only the file's name.
func Read(n *notation.Notation, text string) (plan puzzle.Plan, outside int, err error) {
	if end := strings.LastIndex(text, "</think>"); end >= 0 { // a language model's notes to itself
		text = strings.Repeat("#\n", strings.Count(text[:end], "\n")) + text[end+len("</think>"):]
	}
	if inner := strings.TrimPrefix(strings.Trim(text, "`# \n\r"), "json"); jsonPlan().MatchString(inner[:min(len(inner), 1000)]) && strings.Contains(inner, pick(inner[0] == '[', `"load"`, `"plan"`)) {
		before, _, _ := strings.Cut(text, inner)
		plan, err = wire.ReadPlan(n.Puzzle(), inner, 1+strings.Count(before, "\n"))
		return plan, 0, err
	}
	if plan, outside, ok := readSolved(n, text); ok {
		return plan, outside, wire.CheckSize(n.Puzzle(), len(plan))
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "’", "'", "\v", " ").Replace(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	}
	lines, comments := sourceLines(norm.NFKC.String(text))
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > maxLineBytes }) {
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	}
	if strings.TrimSpace(text) == "" {
		return nil, 0, nil
	}
	return readEveryWay(n, lines, comments)
}

// readEveryWay reads the lines as they stand. If that gives no solution, it tries
// them without their frame, and with each side of a choice. Those readings are
// freer, so only a solution counts.
func readEveryWay(n *notation.Notation, lines, comments []string) (puzzle.Plan, int, error) {
	left := int64(maxEffort)
	best, err := readNumbers(n, lines, comments, &left)
	if err != nil {
		return nil, 0, err
	}
	solution := func(lines []string, heading string) *reading {
		r, err := readNumbers(n, lines, append(comments, heading), &left)
		return pick(err == nil && r.complete && r.plan != nil, r, nil)
	}
	if !best.complete && len(strings.Join(lines, "\n")) <= maxFramed && !n.Templated() {
		other := solution(best.asTuples(lines))
		if other == nil || !other.byStates {
			other = solution(best.withoutFrame(lines), "")
		}
		if first := solution(best.withChoice(lines, 0), ""); first != nil {
			second := solution(best.withChoice(lines, 1), "")
			other = pick(second != nil && second.spent == first.spent, first, other)
		}
		if other != nil {
			best = pick(best.err != nil, other, choose([]*reading{best, other}))
		}
	}
	if m := best.err; m != nil {
		return nil, 0, &puzzle.Error{Line: m.line, Message: pick(m.text == "", "", "in "+quoted(m.text)+", ") + m.message, Hint: m.hint}
	}
	return best.plan, best.outside, wire.CheckSize(n.Puzzle(), len(best.plan))
}

// readNumbers tries what a number may mean: at the start of a line the line's
// own, and after a name either of two things.
func readNumbers(n *notation.Notation, lines, comments []string, left *int64) (*reading, error) {
	var readings []*reading
	var s *scanner
	judging := effort.OfJudging(n.Puzzle())
	for way := 2 * one(!countsLines(lines)); way < 4 && (readings == nil || !readings[len(readings)-1].complete); way += 2 - one(s.inDoubt || s.otherwise) {
		s = &scanner{lexicon: newLexicon(n, way%2 == 1), bare: way < 2, judging: judging}
		s.scan(lines, comments)
		runs := s.runs()
		if len(runs) > maxRuns {
			return nil, &puzzle.LimitError{What: "plans in a file", Limit: maxRuns, WayOut: "keep just one"}
		}
		if readings = append(readings, s.plan(runs, left)); *left < 0 {
			return nil, &puzzle.LimitError{What: "crossings in all the readings of a plan for this puzzle", Limit: maxEffort / judging, WayOut: "write it in symbols, a crossing a line, or check a smaller case"}
		}
	}
	best := choose(readings)
	for _, r := range readings {
		if best.err == nil && !best.complete && r.isAsLikely(best) {
			best.err = twoWays(best.sources[0].line, "the numbers", best.outline(r), r.outline(best), `number lines as "1.", and write passengers by name or symbol`)
		}
	}
	return best, nil
}

// isAsLikely reports whether r takes numbers in another way than best does, with as good a right.
func (r *reading) isAsLikely(best *reading) bool {
	open := r.numbered != best.numbered || slices.ContainsFunc(r.sources, func(e *event) bool {
		return e.has(number) || len(tallyOf(r.count(e.load))) < len(e.load) && r.legal > best.legal // C1 C2
	})
	return open && r.extent() == math.MaxInt && r.legal >= best.legal && sharedStart(r.plan, best.plan) < min(len(best.plan), r.legal+1)
}

// countsLines reports whether lines start with the bare numbers 1, 2, 3 and so on.
func countsLines(lines []string) bool {
	count, last := 0, unsaid
	for _, line := range lines {
		first, rest, _ := strings.Cut(strings.TrimSpace(strings.Replace(line, "\t", " ", 1)), " ")
		if n, err := strconv.Atoi(first); err == nil && rest != "" && (n == last+1 || count == 0 && n == 1) {
			count, last = count+1, n
		} else if err == nil && count > 0 {
			return count > 3
		}
	}
	return count > 1
}

// A mistake is why some words cannot be read.
type mistake struct {
	line                int
	text, message, hint string
}

func twoWays(line int, what, first, second, hint string) *mistake {
	return &mistake{line: line, message: fmt.Sprintf("%s can be read in two ways:\n    %s\n    %s", what, first, second), hint: hint}
}

func quoted(text string) string {
	short := fmt.Sprintf("%.60s", text)
	return strconv.Quote(strings.Join(strings.Fields(short), " ") + pick(len(short) < len(text), "...", ""))
}
