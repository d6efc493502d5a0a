package scene

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	class "golang.org/x/text/unicode/bidi"
)

func classOf(r rune) class.Class {
	properties, _ := class.LookupRune(r)
	return properties.Class()
}

func leftToRight(r rune) bool { return classOf(r) == class.L }

func rightToLeft(r rune) bool { return classOf(r) == class.R || classOf(r) == class.AL }

// levels gives each character its level in Unicode's bidirectional algorithm;
// odd ones run right to left. A figure's own words run from the left, so a line runs
// from the right only if none of its letters run from the left.
func levels(text []rune) []bidi.Level {
	found := make([]bidi.Level, len(text))
	if !slices.ContainsFunc(text, rightToLeft) {
		return found
	}
	direction := bidi.RightToLeft
	if slices.ContainsFunc(text, leftToRight) {
		direction = bidi.LeftToRight
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(bindNumbers(text), direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for j := run.Start; j < run.End; j++ {
			found[j] = run.Level
		}
	}
	return found
}

// bindNumbers returns text with a letter in place of each number that counts a
// left-to-right word, so that "11 crossings" stays whole after a Hebrew title.
func bindNumbers(text []rune) []rune {
	bound := slices.Clone(text)
	beforeWord := false
	for i, r := range slices.Backward(text) {
		switch {
		case beforeWord && unicode.IsDigit(r):
			bound[i] = 'x'
		case unicode.IsLetter(r):
			beforeWord = leftToRight(r)
		case r == ':':
			beforeWord = false
		}
	}
	return bound
}

// reorder puts runs, given in reading order, in their order from left to right.
func reorder(runs []run) {
	var highest bidi.Level
	for _, r := range runs {
		highest = max(highest, r.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
