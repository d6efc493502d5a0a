package prose

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The two arrows, as words.
const (
	rightArrow = "→"
	leftArrow  = "←"
)

// words splits text into words, arrows and marks of punctuation. Emphasis,
// quotes and dashes only part words. Names are split in the same way, so a
// name may hold any of these.
func words(text string) []string {
	runes := []rune(norm.NFKC.String(text))
	var list []string
	for i := 0; i < len(runes); i++ {
		if !inWord(runes, i) {
			if mark := markOf(runes[i]); mark != "" && !repeatsArrow(list, mark) {
				list = append(list, mark)
			}
			continue
		}
		start := i
		for i+1 < len(runes) && inWord(runes, i+1) {
			i++
		}
		list = append(list, string(runes[start:i+1]))
	}
	return list
}

func inWord(runes []rune, i int) bool {
	between := func(is func(rune) bool) bool {
		return i > 0 && i+1 < len(runes) && is(runes[i-1]) && is(runes[i+1])
	}
	switch r := runes[i]; r {
	case '.':
		return between(unicode.IsDigit)
	case '_':
		return i+1 == len(runes) || runes[i+1] != '{' // TeX's W_{2}
	case '\'', '’':
		return between(unicode.IsLetter)
	default:
		return !unicode.IsSpace(r) && !strings.ContainsRune("*`\"“”‘$!-–—−\u200b\ufe0f", r) && markOf(r) == ""
	}
}

func markOf(r rune) string {
	switch r {
	case '>', '→', '⟶', '⇒', '➡', '➔', '⇨':
		return rightArrow
	case '<', '←', '⟵', '⇐', '⬅', '⇦':
		return leftArrow
	case '、':
		return ","
	case '。':
		return "."
	case '[', '{':
		return "["
	case ']', '}':
		return "]"
	case '(', ')', ',', ';', ':', '.', '+', '&', '|', '=', '/', '×':
		return string(r)
	}
	return ""
}

func isArrow(word string) bool { return word == rightArrow || word == leftArrow }

func repeatsArrow(list []string, mark string) bool {
	return isArrow(mark) && len(list) > 0 && list[len(list)-1] == mark
}

// isAmong ignores the letter case of word.
func isAmong(word string, list ...string) bool { return slices.Contains(list, strings.ToLower(word)) }

func isDigits(word string) bool {
	return word != "" && strings.Trim(word, "0123456789") == ""
}

// A role is what an English word does in a crossing.
type role int

const (
	unknown role = iota
	filler
	joiner  // and
	with    // with the goat
	article // a goat
	toward  // to the island
	origin  // from the island
	travels // crosses
	carries // takes
	returns // both a verb and a direction
	back
	across
	pronoun // the one who can row
	whole   // both cannibals
	nobody
	remark // what follows describes the result
)

func roleOf(word string) role {
	switch strings.ToLower(word) {
	case "the", "then", "next", "first", "finally", "lastly", "now", "again", "together", "alone", "only", "just",
		"himself", "herself", "itself", "by", "in", "bank", "side", "shore", "river", "bridge", "boat", "raft",
		"handed", "empty", "his", "her", "their", "its", "remaining", "last", "of", ":", "=", "/":
		return filler
	case "and", ",", "+", "&", "plus":
		return joiner
	case "with", "taking", "bringing", "carrying":
		return with
	case "a", "an":
		return article
	case "to", "toward", "towards", "onto":
		return toward
	case "from":
		return origin
	case "cross", "crosses", "go", "goes", "row", "rows", "come", "comes", "travel", "travels", "sail", "sails",
		"walk", "walks", "move", "moves", "send", "sends", "ride", "rides":
		return travels
	case "take", "takes", "bring", "brings", "carry", "carries", "ferry", "ferries", "transport", "transports":
		return carries
	case "return", "returns":
		return returns
	case "back", "starting", "original", "near":
		return back
	case "across", "over", "other", "opposite", "far", "forward":
		return across
	case "he", "she", "you", "i":
		return pronoun
	case "both", "all":
		return whole
	case "nobody", "none", "nothing", "∅":
		return nobody
	case "leaving", "state", "result":
		return remark
	}
	return unknown
}

func isVerb(word string) bool {
	r := roleOf(word)
	return r == travels || r == carries || r == returns
}

// numberWord reads "two", or returns 0.
func numberWord(word string) int {
	spelt := []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	return 1 + slices.Index(spelt, strings.ToLower(word))
}
