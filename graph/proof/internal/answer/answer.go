// Package answer finds the plan in a text and reads it, as people and programs write one.
// Either its loads or its states give the crossings, and all else must be true of them.
//
//	line.go                 lines lose their markup and labels, and become passages
//	token.go, cast.go       words become tokens, with party.go, tuple.go and what key.go learns
//	clause.go, mention.go   tokens become clauses, and those mentions, with crossing.go
//	run.go                  passages are gathered into runs, of which one is the plan
//	follow.go, state.go     a run's loads, or its states, are followed
//	audit.go                its other mentions are held to them
//	choose.go               those two are done for each way to read it, the usual ones first
//	doubt.go                a plan that is no solution must have been wholly understood
//
// So "2. M returns (3,2,L)" is a passage with two mentions: a move, which is followed, and a state.
package answer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

const maxLines, maxLineBytes = 2 * wire.MaxCrossings, 2 << 20

var (
	jsonPlan = lazy("^([`#\\s]*(?:json\\s*)?)" + // a fence, and then what solve --json or a proof starts with
		`(?:\[\s*\{[^{}]*"load"\s*:\s*\{|\{\s*"(?:plan"|(?:title|version|solvable)"(?s:.*?)"plan"))`)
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
	}
	switch text = norm.NFKC.String(newlines.Replace(text)); {
	case strings.Count(text, "\n") >= maxLines:
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	case slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return len(line) > maxLineBytes }):
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	case strings.TrimSpace(text) == "" || len(n.Puzzle().Groups) == 0:
		return nil, 0, nil
	}
	l := newLexicon(n)
	if plan, outside, ok := l.readSolved(text); ok {
		return plan, outside, nil
	}
	return l.scan(text).findPlan()
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func ifElse[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}

func oneIf(condition bool) int { return ifElse(condition, 1, 0) }
