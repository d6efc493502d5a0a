// Package words is the catalogue of all that rivercross says in a figure, an
// export or the page, and the one way to count a noun or join a list.
//
// A phrase is declared once, in the file of its subject, with its key and its
// English text:
//
//	var CountStates = define("count-states", "{n} state|{n} states")
//
// Where it can be, a phrase is a label and not a sentence, so that no language needs
// cases or genders.
package words

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Phrase is one entry of the catalogue.
type Phrase struct {
	Key string
	// English has a {name} for each argument. A bar parts the singular from the
	// plural, between which the first argument chooses.
	English string
}

var phrases []Phrase

func define(key, english string) Phrase {
	phrases = append(phrases, Phrase{key, english})
	return Phrase{key, english}
}

// Phrases lists the whole catalogue.
func Phrases() []Phrase { return slices.Clone(phrases) }

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// Say fills a phrase in. The arguments come in the order in which the English
// text first names them, and an int is written as by Number.
func (c Catalogue) Say(p Phrase, args ...any) string {
	text := c.text(p)
	if len(args) == 0 {
		return text
	}
	if one, many, counts := strings.Cut(text, "|"); counts && p.counts() {
		text = c.Noun(args[0], one, many)
	}
	names := p.arguments()
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		i := slices.Index(names, name)
		if i < 0 || i >= len(args) {
			return name
		}
		arg := args[i]
		if n, isCount := arg.(int); isCount {
			return c.Number(n)
		}
		return fmt.Sprint(arg)
	})
}

// counts reports whether a phrase has a singular and a plural.
func (p Phrase) counts() bool { return strings.Contains(p.English, "|") }

// arguments lists the placeholders, once each. A plural names them all.
func (p Phrase) arguments() []string {
	var names []string
	for _, name := range placeholder.FindAllString(p.English[strings.Index(p.English, "|")+1:], -1) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Number writes a count in groups of three digits.
func (c Catalogue) Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s%s%03d", c.Number(n/1000), c.text(thousands), n%1000)
}

// Count writes n with the noun that agrees with it, for nouns that are not ours.
func (c Catalogue) Count(n int, one, many string) string {
	return c.Number(n) + " " + c.Noun(n, one, many)
}

// Noun chooses the form that agrees with a number of any type.
func (c Catalogue) Noun(number any, one, many string) string {
	text := fmt.Sprint(number)
	if whole, _, _ := strings.Cut(text, "."); text == "1" || c.Language() == "fr" && (whole == "0" || whole == "1") {
		return one
	}
	return many
}

// And joins items as "a, b and c".
func (c Catalogue) And(items ...string) string { return c.join(and, items) }

// Or joins items as "a, b or c".
func (c Catalogue) Or(items ...string) string { return c.join(or, items) }

// Clauses joins items as "a; b; c".
func (c Catalogue) Clauses(items ...string) string {
	return strings.Join(items, c.Say(clauses, "", ""))
}

// Labelled writes "label: text".
func (c Catalogue) Labelled(label, text string) string { return c.Say(labelled, label, text) }

func (c Catalogue) join(conjunction Phrase, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return c.Say(conjunction, strings.Join(items[:last], ", "), items[last])
}

var (
	thousands = define("thousands", ",")
	clauses   = define("clauses", "{first}; {last}")
	labelled  = define("labelled", "{label}: {text}")
	and       = define("and", "{first} and {last}")
	or        = define("or", "{first} or {last}")
)

// English is the catalogue for text that is never translated: errors and the terminal.
var English Catalogue

// Unbroken joins words so that no line breaks between or within them.
func Unbroken(words ...string) string {
	return strings.ReplaceAll(strings.Join(words, " "), " ", "\u00a0")
}
