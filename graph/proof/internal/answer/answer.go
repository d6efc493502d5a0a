// Package answer finds the plan in a text and reads it, as people and programs
// write one. What could change the plan is understood or is an error, and
// whatever is said twice must agree. A text goes through these stages:
//
//	markup.go, line.go    lines become passages
//	token.go, context.go  a passage's words become tokens, with cast.go, party.go, heading.go and written.go
//	clause.go, event.go   its clauses become events, with crossing.go
//	run.go, find.go       passages are gathered into runs, of which one is the plan
//	step.go, tuple.go     a step's events become crossings, and sights of the banks
//	follow.go, sight.go   those are followed from the start, and held to each other
//	choose.go             that is done once for each choice that the text leaves open
//	doubt.go, key.go      a plan that is no solution must have been wholly understood
//
// So in "2. M returns (3,2,L)" the label makes a passage, whose tokens are a party,
// a verb and a tuple. They give a crossing and a tuple. On the usual choices the
// tuple is the left bank afterwards, with the missionaries first, and it must be true.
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
	if plan, outside, ok := readSolved(n, text); ok || strings.TrimSpace(text) == "" {
		return plan, outside, wire.CheckSize(n.Puzzle(), len(plan))
	}
	lines := strings.Split(norm.NFKC.String(newlines.Replace(text)), "\n")
	if len(lines) > maxLines {
		return nil, 0, &puzzle.LimitError{What: "lines in a plan", Limit: maxLines, WayOut: "give one plan, without blank lines"}
	}
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > maxLineBytes }) {
		return nil, 0, &puzzle.LimitError{What: "bytes in a line of a plan", Limit: maxLineBytes, WayOut: "write a crossing a line"}
	}
	r := findPlan(newLexicon(n, false), lines)
	if !r.complete && r.metNumber {
		r = eitherSense(r, findPlan(newLexicon(n, true), lines))
	} else if !r.complete {
		r = eitherChoice(r, lines)
	}
	return r.plan, r.outside, r.err
}

// eitherChoice reads "the wolf or the cabbage" as the first, if each gives as good a solution.
func eitherChoice(usual *reading, lines []string) *reading {
	chosen := usual.choosing(lines, 0)
	if slices.Equal(chosen, lines) {
		return usual
	}
	first, second := findPlan(newLexicon(usual.n, false), chosen), findPlan(newLexicon(usual.n, false), usual.choosing(lines, 1))
	return ifElse(first.complete && second.complete && first.spent == second.spent, first, usual)
}

var alternatives = lazy(`(?i)(?:either )?(?:the )?(\w+) \(?or (?:the )?(\w+)\)?|` +
	`whichever(?: \w+)? (?:wasn't|was not|you didn't|is left|remains)(?: taken?)?(?: in step \d+)?`)

// choosing takes the first or the second of every "wolf or cabbage". Then "whichever wasn't taken" is the other.
func (l *lexicon) choosing(lines []string, which int) []string {
	other := ""
	choose := func(found string) string {
		m := alternatives().FindStringSubmatch(found)
		if m[1] == "" {
			return cmp.Or(other, found)
		}
		if l.tokenize(m[1]+" "+m[2], false).count(party) != 2 {
			return found
		}
		other = m[2-which]
		return m[1+which]
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		if other != "" || strings.Contains(line, "or ") {
			lines[i] = alternatives().ReplaceAllStringFunc(line, choose)
		}
	}
	return lines
}

// eitherSense picks between two readings that differ in what a number after a name means:
// "walker 5" may be the fifth or the one who takes 5 minutes, and "C2" two cannibals or the second.
func eitherSense(usual, other *reading) *reading {
	if usual.rekeyed && sharedStart(other.plan, usual.plan) == len(usual.plan) {
		return usual
	}
	asLegal := other.legal >= usual.legal
	if other.complete && !usual.isSequence() || usual.err != nil && asLegal && len(other.plan) > len(usual.plan) {
		return other
	}
	plausible := slices.ContainsFunc(other.sources, func(e *event) bool {
		return e.has(number) || other.repeatsGroup(e.load) && other.legal > usual.legal
	})
	differs := sharedStart(other.plan, usual.plan) < min(len(usual.plan), other.legal+1)
	if usual.err == nil && plausible && differs && asLegal && len(other.plan) >= len(usual.plan) {
		usual.err = usual.twoWays(other, "the numbers", "as usual", "or else", "write passengers by name or symbol")
	}
	return usual
}
