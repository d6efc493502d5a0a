package puzzle

import (
	"strconv"
	"strings"
	"unicode"

	"rivercross/internal/words"
)

// AppendCount writes so many of an entry: "2 cannibals", "1 cannibal", or
// "farmer" where there is only one.
func (e *Entry) AppendCount(text []byte, count int) []byte {
	if count == 1 && e.Size == 1 && e.Singular == e.Name {
		return append(text, e.Name...)
	}
	text = append(strconv.AppendInt(text, int64(count), 10), ' ')
	if count == 1 {
		return append(text, e.Singular...)
	}
	return append(text, e.Plural...)
}

// Quantity writes a distance with its unit: "11 crossings", "17 minutes".
func (p *Puzzle) Quantity(a Amount) string { return a.String() + " " + p.UnitOf(a) }

// UnitOf is the noun that follows a distance: the file's own, or else such as "crossings".
func (p *Puzzle) UnitOf(a Amount) string {
	c := p.Words
	switch {
	case !p.Timed:
		return c.Say(words.CrossingUnit, a)
	case p.Unit != "":
		return c.Noun(a, p.singular(p.Unit), p.Unit)
	case p.HasTimes:
		return c.Say(words.TimeUnit, a)
	}
	return c.Say(words.CostUnit, a)
}

// irregular pairs English singulars with plurals that no ending explains.
var irregular = [][2]string{
	{"man", "men"}, {"woman", "women"}, {"policeman", "policemen"}, {"boatman", "boatmen"}, {"fisherman", "fishermen"},
	{"child", "children"}, {"person", "people"}, {"goose", "geese"}, {"mouse", "mice"}, {"ox", "oxen"},
	{"wife", "wives"}, {"knife", "knives"}, {"thief", "thieves"}, {"loaf", "loaves"}, {"dwarf", "dwarves"},
	{"zombie", "zombies"}, {"cookie", "cookies"}, {"hero", "heroes"}, {"potato", "potatoes"}, {"bus", "buses"},
	{"sheep", "sheep"}, {"fish", "fish"}, {"deer", "deer"}, {"police", "police"}, {"cattle", "cattle"},
}

// Endings of nouns by language, singular then plural; the first that fits is used.
// Those of German cannot be guessed.
var endings = map[string][][2]string{
	"fr": {{"eau", "eaux"}, {"al", "aux"}, {"x", "x"}, {"", "s"}},
	"es": {{"a", "as"}, {"o", "os"}, {"l", "les"}, {"or", "ores"}, {"er", "eres"}, {"ón", "ones"}, {"e", "es"}},
	"en": {
		{"ss", "sses"}, {"sh", "shes"}, {"ch", "ches"}, {"x", "xes"}, {"lf", "lves"},
		{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"uy", "uys"}, {"y", "ies"}, {"", "s"},
	},
}

// singular leaves alone a word that doesn't look like a plural.
func (p *Puzzle) singular(word string) string {
	if strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") || strings.HasSuffix(word, "is") {
		return word
	}
	// The built-ins are English in any language, and a word that is not is seldom harmed.
	if own := inflect(word, p.Words.Language(), 1, 0); own != word && !strings.HasSuffix(word, "ries") {
		return own
	}
	return inflect(word, "en", 1, 0)
}

// plural leaves alone a word that may be plural already.
func (p *Puzzle) plural(word string) string {
	if p.singular(word) != word || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") {
		return word
	}
	return inflect(word, p.Words.Language(), 0, 1)
}

// inflect changes the last word of a name between two columns of the tables.
func inflect(name, language string, from, to int) string {
	const shortestNoun = 3
	if language == "en" && strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return name
	}
	word := name[len(strings.TrimRightFunc(name, unicode.IsLetter)):]
	for _, forms := range irregular {
		if language == "en" && strings.EqualFold(word, forms[from]) {
			return name[:len(name)-len(word)+1] + forms[to][1:]
		}
	}
	for _, forms := range endings[language] {
		if stem, ok := strings.CutSuffix(name, forms[from]); ok && len(word) >= shortestNoun {
			return stem + forms[to]
		}
	}
	return name
}
