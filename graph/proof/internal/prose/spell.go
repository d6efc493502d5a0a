package prose

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	maxWordBytes = 200
	maxDigits    = 12 // so that no load can overflow
)

// A tally counts passengers by group.
type tally map[int]int

func (t tally) size() int {
	size := 0
	for _, n := range t {
		size += n
	}
	return size
}

// A piece is some members of one group, and the length of their spelling.
type piece struct{ group, count, length int }

// spell reads symbols run together, such as "MMC", "2M1C" or "H1W_2". It
// returns no reading, the only one, or two of several.
func (l *lexicon) spell(word string, anyCase bool) []tally {
	if len(word) > maxWordBytes {
		return nil
	}
	readings := map[int][]tally{len(word): {{}}}
	var from func(at int) []tally
	from = func(at int) []tally {
		found, known := readings[at]
		if known {
			return found
		}
		for _, first := range l.pieces(word[at:], anyCase) {
			for _, rest := range from(at + first.length) {
				all := maps.Clone(rest)
				all[first.group] += first.count
				if len(found) < 2 && !slices.ContainsFunc(found, func(t tally) bool { return maps.Equal(t, all) }) {
					found = append(found, all)
				}
			}
		}
		readings[at] = found
		return found
	}
	return from(0)
}

// pieces lists the ways in which text can start with someone.
func (l *lexicon) pieces(text string, anyCase bool) []piece {
	var found []piece
	digits := leadingDigits(text)
	count, counted := number(text[:digits])
	if digits > 0 && !counted {
		return nil
	}
	for end := digits + 1; end <= min(len(text), digits+max(l.symbols.bytes, l.names.bytes)); end++ {
		spelling := text[digits:end]
		for _, e := range slices.Concat(l.symbols.find(spelling, anyCase), l.names.find(spelling, anyCase)) {
			entry := l.p.Cast[e]
			switch {
			case entry.Family && !counted:
				found = append(found, l.members(e, text, end)...)
			case entry.Family:
			case counted:
				found = append(found, piece{entry.First, count, end})
			default:
				found = append(found, piece{entry.First, 1, end})
				for n, length := range numbersAt(text, end) { // M2 for 2M
					found = append(found, piece{entry.First, n, length})
				}
			}
		}
	}
	return found
}

// members lists the members of a family that the index at text[at:] may pick.
func (l *lexicon) members(e int, text string, at int) []piece {
	var found []piece
	entry := l.p.Cast[e]
	if entry.Size == 1 {
		found = append(found, piece{entry.First, 1, at})
	}
	if strings.HasPrefix(text[at:], "_") {
		at++
	}
	for n, length := range numbersAt(text, at) {
		if n >= 1 && n <= entry.Size {
			found = append(found, piece{entry.First + n - 1, 1, length})
		}
	}
	return found
}

// numbersAt yields each number that text[at:] starts with, and where it ends.
func numbersAt(text string, at int) func(yield func(n, end int) bool) {
	return func(yield func(n, end int) bool) {
		for digits := range min(leadingDigits(text[at:]), maxDigits) {
			n, _ := number(text[at : at+digits+1])
			if !yield(n, at+digits+1) {
				return
			}
		}
	}
}

func leadingDigits(text string) int {
	return len(text) - len(strings.TrimLeft(text, "0123456789"))
}

// number reads digits, or a number spelt out.
func number(word string) (int, bool) {
	if !isDigits(word) {
		n := numberWord(word)
		return n, n > 0
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && len(word) <= maxDigits
}
