package answer

import (
	"regexp"
	"strings"
	"sync"
)

func ifElse[T any](condition bool, ifSo, otherwise T) T {
	if condition {
		return ifSo
	}
	return otherwise
}

func oneIf(condition bool) int              { return ifElse(condition, 1, 0) }
func isDigit(r rune) bool                   { return r >= '0' && r <= '9' }
func isNumeral(text string) bool            { return strings.Trim(text, "0123456789") == "" }
func isLetter(text string) bool             { return len(text) == 1 && text >= "A" && text <= "Z" }
func clipped(text string, bytes int) string { return text[:min(len(text), bytes)] }

// among reports whether word is in a list that is parted by spaces.
func among(word, list string) bool {
	return word != "" && strings.Contains(list, word) && strings.Contains(" "+list+" ", " "+word+" ")
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
