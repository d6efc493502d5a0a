// Package answer finds the plan in a text and reads it, as people and programs
// write one. What could change the plan is understood or is an error, and
// whatever is said twice must agree. A text goes through these stages:
//
//	markup.go, line.go, table.go      lines and rows become passages
//	token.go, context.go, party.go    a passage's words become tokens
//	clause.go, event.go, crossing.go  its clauses become events
//	find.go, script.go                passages are gathered into runs, of which one is the plan
//	step.go, tuple.go                 a step's events become crossings, and sights of the banks
//	follow.go, states.go              those are followed from the start
//	choose.go                         the last two stages are repeated for each choice that the text leaves open
//	doubt.go                          a plan that is no solution must have been wholly understood
//
// So in "2. M returns (3,2,L)" the label makes a passage, whose tokens are a party,
// a verb and a tuple. They give a crossing and a tuple. On the usual choices the
// tuple is the left bank afterwards, with the missionaries first, and it must be true.
package answer

import (
	"fmt"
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

var (
	jsonPlan    = lazy("^([`#\\s]*(?:json\\s*)?)" + `(?:\[\s*\{[^{}]*"load"\s*:\s*\{|\{\s*"(?:plan"|(?:title|version|solvable)"(?s:.*?)"plan"))`)
	afterPrompt = lazy(`(?m)(>>> .*\n)(?:\.\.\..*|\d+)$`) // Python's, and a count that it prints
	newlines    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "’", "'", "\v", " ")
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
	}
	if plan, outside, ok := readSolved(n, text); ok || strings.TrimSpace(text) == "" {
		return plan, outside, wire.CheckSize(n.Puzzle(), len(plan))
	}
	lines := strings.Split(afterPrompt().ReplaceAllString(norm.NFKC.String(newlines.Replace(text)), "$1#"), "\n")
	if len(lines) > maxLines {
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	}
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > maxLineBytes }) {
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	}
	src := &source{n: n, effort: maxEffort}
	r, err := src.readChoices(src.clean(lines))
	if err != nil {
		return nil, 0, err
	}
	if m := r.err; m != nil {
		if m.text != "" {
			m.message = "in " + quoted(m.text) + ", " + m.message
		}
		return nil, 0, &puzzle.Error{Line: m.line, Message: m.message, Readings: m.readings, Hint: m.hint}
	}
	return r.plan, r.outside, wire.CheckSize(n.Puzzle(), len(r.plan))
}

// A source is what all the readings of one text share.
type source struct {
	n        *notation.Notation
	comments []string // which may say how states are written
	effort   int64    // that is left
}

// readChoices takes "the wolf or the cabbage" only if each gives as good a solution.
func (src *source) readChoices(text string) (*reading, error) {
	plain, err := src.readNumbers(text)
	if err != nil || plain.complete || plain.choosing(text, 0) == text {
		return plain, err
	}
	first, firstErr := src.readNumbers(plain.choosing(text, 0))
	second, err := src.readNumbers(plain.choosing(text, 1))
	if firstErr == nil && err == nil && first.complete && second.complete && first.spent == second.spent {
		return first, nil
	}
	return plain, nil
}

// readNumbers tries both things that a number after a name may mean.
func (src *source) readNumbers(text string) (*reading, error) {
	var best *reading
	for _, otherwise := range []bool{false, true} {
		s := &scanner{source: src, lexicon: newLexicon(src.n, otherwise)}
		s.scan(strings.Split(text, "\n"))
		runs := s.runs()
		if len(runs) > maxRuns {
			return nil, &puzzle.LimitError{What: "plans in a file", Limit: maxRuns, WayOut: "keep just one"}
		}
		r := s.plan(runs)
		if r == nil {
			return nil, &puzzle.LimitError{What: "steps of work to read a plan", Limit: maxEffort, WayOut: "write it in symbols, a crossing a line, or check a smaller case"}
		} else if best != nil && !r.complete && r.outside > best.outside { // it has only failed to read the plan
			break
		}
		if best = better(best, r); best.err != nil && r.err == nil && len(r.plan) > len(best.plan) && r.legal >= best.legal {
			best = r // there is no walker 5
		} else if best.err == nil && !best.complete && r.isAsLikely(best) {
			best.err = twoWays(best.sources[0].line, "the numbers", best.outline(r), r.outline(best), "write passengers by name or symbol")
		}
		if r.complete || !s.inDoubt {
			break
		}
	}
	return best, nil
}

// isAsLikely reports whether r takes numbers in another way than best does, with as good a right.
func (r *reading) isAsLikely(best *reading) bool {
	open := slices.ContainsFunc(r.sources, func(e *event) bool {
		return e.has(number) || r.repeatsGroup(e.load) && r.legal > best.legal // C1 C2
	})
	return open && r.isSequence() && r.legal >= best.legal && sharedStart(r.plan, best.plan) < min(len(best.plan), r.legal+1)
}

// A mistake is why some words cannot be read.
type mistake struct {
	line                int
	text, message, hint string
	readings            []string
}

func twoWays(line int, what, first, second, hint string) *mistake {
	return &mistake{line: line, message: what + " can be read in two ways:", readings: []string{first, second}, hint: hint}
}

func quoted(text string) string {
	if short := fmt.Sprintf("%.60s", text); short != text {
		text = short + "..."
	}
	return strconv.Quote(strings.Join(strings.Fields(text), " "))
}
