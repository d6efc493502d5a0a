// Package answer finds the plan in a text and reads it, as people and programs
// write one. One series of the things that a text mentions gives the crossings,
// and all the others must be true of them. A text goes through these stages:
//
//	markup.go, line.go     lines become passages
//	token.go, context.go   words become tokens, with cast.go, party.go, key.go and tuple.go
//	clause.go, mention.go  clauses become mentions, with crossing.go
//	run.go, find.go        passages are gathered into runs, of which one is the plan
//	arrange.go             a run's mentions are parted and joined
//	follow.go, audit.go    one series of them (series.go, state.go) is followed, and the rest are held to it
//	choose.go              the last two are done for each way to read the run, the usual ones first
//	doubt.go, key.go       a plan that is no solution must have been wholly understood
//	sense.go               all that is done again if the text may be meant in another sense
//
// So "2. M returns (3,2,L)" is a passage, whose tokens are a party, a verb and a
// tuple. They make two mentions. The first is one of a series of loads, and the
// second must then be the same bank, before or after its crossing, on every line.
package answer

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rivercross/graph/notation"
	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

const maxLines, maxLineBytes = 2 * wire.MaxCrossings, 2 << 20

var (
	jsonPlan = lazy("^([`#\\s]*(?:json\\s*)?)" + // a fence, and then what solve --json or a proof starts with
		`(?:\[\s*\{[^{}]*"load"\s*:\s*\{|\{\s*"(?:plan"|(?:title|version|solvable)"(?s:.*?)"plan"))`)
	newlines   = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "’", "'", "\v", " ", "\f", " ")
	quoteMarks = lazy(`(?m)^>(?: |$)`)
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
	switch text = norm.NFKC.String(newlines.Replace(text)); {
	case strings.Count(text, "\n") >= maxLines:
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	case slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return len(line) > maxLineBytes }):
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	}
	if lines := "\n" + text; strings.Count(lines, "\n> ") > 2 && !strings.Contains(lines, "\n<") { // a quotation, not arrows
		text = quoteMarks().ReplaceAllString(text, "")
	}
	r := readAgainIfNeeded(n, text)
	return r.plan, r.outside, r.err
}
