package prose

import (
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// A dictionary finds what a spelling stands for: an exact match, or else the
// matches in another letter case.
type dictionary struct {
	exact, folded map[string][]int
	words, bytes  int // in the longest spelling
}

func newDictionary() *dictionary {
	return &dictionary{exact: map[string][]int{}, folded: map[string][]int{}}
}

func (d *dictionary) add(spelling string, index int) {
	parts := words(spelling)
	key := strings.Join(parts, " ")
	d.words, d.bytes = max(d.words, len(parts)), max(d.bytes, len(key))
	addOnce(d.exact, key, index)
	addOnce(d.folded, strings.ToLower(key), index)
}

func addOnce(table map[string][]int, key string, index int) {
	if key != "" && !slices.Contains(table[key], index) {
		table[key] = append(table[key], index)
	}
}

func (d *dictionary) find(key string, anyCase bool) []int {
	if found := d.exact[key]; found != nil || !anyCase {
		return found
	}
	return d.folded[strings.ToLower(key)]
}

// match finds the longest spelling that list starts with, and its length in words.
func (d *dictionary) match(list []string) (found []int, length int) {
	for n := min(d.words, len(list)); n > 0; n-- {
		if found := d.find(strings.Join(list[:n], " "), true); found != nil {
			return found, n
		}
	}
	return nil, 0
}

// A lexicon holds the ways to write one puzzle's cast and places.
type lexicon struct {
	p        *puzzle.Puzzle
	names    *dictionary // of cast entries, singular and plural
	symbols  *dictionary // of cast entries
	places   *dictionary
	initials *dictionary // of places

	parsed int // bytes that have been read word by word
}

func newLexicon(p *puzzle.Puzzle) *lexicon {
	l := &lexicon{p, newDictionary(), newDictionary(), newDictionary(), newDictionary(), 0}
	for i, entry := range p.Cast {
		l.names.add(entry.Name, i)
		l.symbols.add(entry.Symbol, i)
	}
	for i, entry := range p.Cast {
		for _, form := range []string{entry.Singular, entry.Plural, entry.Name + "s", strings.ReplaceAll(entry.Name, "_", " ")} {
			if named := l.names.exact[form]; named == nil || p.Cast[named[0]].Name != form {
				l.names.add(form, i)
			}
		}
	}
	for i, place := range p.Places {
		l.places.add(place, i)
		l.initials.add(p.PlaceSymbol(i), i)
		if _, phrase, _ := strings.Cut(p.Where(i), " "); isDigits(place) { // floor 2
			l.places.add(phrase, i)
		}
	}
	return l
}

// entry finds the cast entries that list starts by naming, in full or by
// symbol. An English word is not taken for a symbol in another letter case.
func (l *lexicon) entry(list []string) (found []int, length int, bySymbol bool) {
	if len(list) == 0 {
		return nil, 0, false
	}
	named, n := l.names.match(list)
	if found := l.symbols.find(list[0], false); found != nil && n <= 1 {
		return found, 1, true
	}
	return named, n, false
}

// place finds the place that list starts with. An initial will do where only a
// place can be meant.
func (l *lexicon) place(list []string, initial bool) (place, length int) {
	found, length := l.places.match(list)
	if found == nil && initial && len(list) > 0 {
		found, length = l.initials.find(list[0], true), 1
	}
	if len(found) != 1 {
		return unstated, 0
	}
	return found[0], length
}

// mentionsCast reports whether any word of list names someone.
func (l *lexicon) mentionsCast(list []string) bool {
	for i, word := range list {
		if found, _ := l.names.match(list[i:]); found != nil {
			return true
		}
		word = strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
		if roleOf(word) == unknown && len(l.spell(word, true)) > 0 {
			return true
		}
	}
	return false
}

// placeAt reads "the left bank". Unless a place is expected, the cast's
// symbols come before the initials of places.
func (l *lexicon) placeAt(list []string, expected bool) (place, length int) {
	skip := 0
	if _, n := l.place(list, false); n == 0 && len(list) > 0 && strings.EqualFold(list[0], "the") {
		skip = 1
	}
	named, _, _ := l.entry(list[skip:])
	place, n := l.place(list[skip:], expected || named == nil)
	if n == 0 {
		return unstated, 0
	}
	if length = skip + n; length < len(list) && isAmong(list[length], "bank", "side", "shore") {
		length++
	}
	return place, length
}

// placeHeading returns the length of a leading "left bank:", or 0.
func (l *lexicon) placeHeading(list []string) int {
	_, n := l.place(list, true)
	for ; n > 0 && n < len(list) && roleOf(list[n]) == filler; n++ {
		if list[n] == ":" || list[n] == "=" {
			return n + 1
		}
	}
	return 0
}

// soleRower returns the group of the one individual who can row, if there is
// just one.
func (l *lexicon) soleRower() (group int, ok bool) {
	rowers := 0
	for i, g := range l.p.Groups {
		if g.Rows && g.Count > 0 {
			group, rowers = i, rowers+min(g.Count, 2)
		}
	}
	return group, l.p.Boat.NeedsRower && rowers == 1
}
