// Package suggest matches what a user typed against the valid words, and makes it fit to repeat in a message.
package suggest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	mostSuggestions = 3
	shortestPart    = 3   // of a word, for it to suggest the whole
	longestWord     = 100 // in characters; nothing longer is a slip of the hand
)

// Match returns the index of word in valid or, failing that, the indexes of
// the words that differ from it only in letter case. More than one index means
// that word is ambiguous.
func Match(word string, valid []string) []int {
	if i := slices.Index(valid, word); i >= 0 {
		return []int{i}
	}
	var matches []int
	for i, v := range valid {
		if strings.EqualFold(v, word) {
			matches = append(matches, i)
		}
	}
	return matches
}

// Nearest returns the few valid words that word is most likely a slip for, in
// their given order, or none if nothing is close.
func Nearest(word string, valid []string) []string {
	if word == "" || utf8.RuneCountInString(word) > longestWord {
		return nil
	}
	var nearest []string
	least := longestWord
	for _, v := range valid {
		d, ok := distance(strings.ToLower(word), strings.ToLower(v))
		switch {
		case !ok || d > least:
		case d < least:
			nearest, least = []string{v}, d
		case len(nearest) < mostSuggestions && !slices.Contains(nearest, v):
			nearest = append(nearest, v)
		}
	}
	return nearest
}

// distance says how far typed is from valid, and whether that is close.
func distance(typed, valid string) (int, bool) {
	length := utf8.RuneCountInString(typed)
	allowed := (max(length, utf8.RuneCountInString(valid)) + 1) / 3
	d := levenshtein.ComputeDistance(typed, valid)
	switch {
	case d == 2 && sameLetters(typed, valid):
		return 1, true
	case length >= shortestPart && strings.HasPrefix(valid, typed):
		return min(d, 2), true
	case d <= allowed:
		return d, true
	}
	isPart := length >= shortestPart && strings.Contains(valid, typed) || len(valid) >= shortestPart && strings.HasPrefix(typed, valid)
	return allowed + 1, isPart
}

func sameLetters(a, b string) bool {
	x, y := []rune(a), []rune(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}

// Question asks whether one of the nearest words was meant.
func Question(nearest ...string) string { return "did you mean " + strings.Join(nearest, " or ") + "?" }

// Unknown is the error for a word that is not among the valid ones. It names
// the nearest of them, or else all.
func Unknown(kind, word string, valid []string) error {
	if near := Nearest(word, valid); len(near) > 0 {
		return fmt.Errorf("unknown %s %q; %s", kind, word, Question(near...))
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, word, strings.Join(valid, ", "))
}

// Shorten makes a user's text Printable, and cuts it to a length that suits a message.
func Shorten(text string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, text); len(short) < len(text) {
		text = short + "..."
	}
	return Printable(text)
}

// Printable puts a space for each control character, so that a file can't steer the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || ForcesDirection(r) {
			return ' '
		}
		return r
	}, text)
}

// ForcesDirection reports whether r is invisible, and would turn round whatever is printed after it.
func ForcesDirection(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}
