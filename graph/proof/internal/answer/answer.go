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
//
// So "2. M returns (3,2,L)" is a passage, whose tokens are a party, a verb and a
// tuple. They make two mentions. The first is one of a series of loads, and the
// second must then be the same bank, before or after its crossing, on every line.
package answer

import (
	"cmp"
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
	newlines     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "’", "'", "\v", " ", "\f", " ")
	commentMarks = lazy(`(?m)^[ \t]*(?:#+\.?|//+|%+|;;+)`)
	theOther     = lazy(`whichever (?:one |item )?(?:wasn't|was not) taken(?: in step \d)?|the other (?:one|item)\b`)
	alternatives = lazy(`(?i)(?:either )?the (\w+) \(?or (?:the )?(\w+)\)?`)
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
	r := inEitherSense(n, text)
	if r.err != nil && len(r.plan) < 2 && commentMarks().MatchString(text) { // a solution in a program's comments
		uncommented := inEitherSense(n, commentMarks().ReplaceAllString(text, ""))
		r = ifElse(uncommented.solves(), uncommented, r)
	}
	if r.err != nil && alternatives().MatchString(text) { // "the wolf or the cabbage", if each gives as good a solution
		both := alternatives().FindStringSubmatch(text)
		first := inEitherSense(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(text, "the $1"), "the "+both[2]))
		second := inEitherSense(n, theOther().ReplaceAllString(alternatives().ReplaceAllString(text, "the $2"), "the "+both[1]))
		r = ifElse(first.solves() && second.solves() && first.spent == second.spent, first, r)
	}
	return r.plan, r.outside, r.err
}

// inEitherSense picks between two readings that differ in what a number after a name means:
// "walker 5" may be the fifth or the one who takes 5 minutes, and "C2" two cannibals or the second.
func inEitherSense(n *notation.Notation, text string) *reading {
	usual := findPlan(newLexicon(n, false), text)
	if usual.solves() && usual.unusual == 0 || !usual.metNumber {
		return usual
	}
	other := findPlan(newLexicon(n, true), text)
	if other.solves() && !usual.isSequence() || usual.err != nil && len(other.plan)+oneIf(usual.metStray && !other.metStray) > len(usual.plan) {
		return other
	}
	isBare := func(m *mention) bool { return m.has(number) || other.repeatsGroup(m.load) && other.legal > usual.legal }
	differs := sharedStart(usual.plan, other.plan) < len(usual.plan)
	if differs && other.isSequence() && other.score() >= usual.score() && slices.ContainsFunc(other.sources, isBare) {
		usual.err = cmp.Or(usual.err, usual.twoWays(other, "the numbers", "as usual", "or else", "write passengers by name or symbol"))
	}
	return usual
}
