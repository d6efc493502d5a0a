package words

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rivercross/internal/suggest"
)

// Each translation has a line for each phrase: its key, a space and its text, in
// which ~ is a space that no line breaks at, and _ a space at either end.
//
//go:embed lang/*.txt
var translations embed.FS

// Languages lists the languages, the default first.
func Languages() []string { return []string{"en", "de", "fr", "es"} }

// Catalogue words phrases. The zero value speaks English. It never changes.
type Catalogue struct{ own *wording }

type wording struct {
	language string
	texts    map[string]string // by key
}

// New returns the catalogue of a language, with some phrases reworded by key.
// A phrase that is given in its English words is left to the language.
func New(language string, reworded map[string]string) (Catalogue, error) {
	w := &wording{cmp.Or(language, "en"), map[string]string{}}
	if !slices.Contains(Languages(), w.language) {
		return Catalogue{}, suggest.Unknown("language", language, Languages())
	}
	file, _ := translations.ReadFile("lang/" + w.language + ".txt") // English has none
	for line := range strings.Lines(strings.NewReplacer("~", "\u00a0", "_", " ").Replace(string(file))) {
		key, text, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		w.texts[key] = text
	}
	for _, key := range slices.Sorted(maps.Keys(reworded)) {
		i := slices.IndexFunc(phrases, func(p Phrase) bool { return p.Key == key })
		if i < 0 {
			return Catalogue{}, unknownKey(key)
		}
		if err := phrases[i].check(reworded[key]); err != nil {
			return Catalogue{}, err
		}
		if reworded[key] != phrases[i].English {
			w.texts[key] = strings.Map(spaceForControl, reworded[key])
		}
	}
	if w.language == "en" && len(w.texts) == 0 {
		return English, nil
	}
	return Catalogue{w}, nil
}

func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

func unknownKey(key string) error {
	var keys []string
	for _, p := range phrases {
		keys = append(keys, p.Key)
	}
	if len(suggest.Nearest(key, keys)) > 0 {
		return suggest.Unknown("word", key, keys)
	}
	return fmt.Errorf("unknown word %.60q; \"rivercross show style\" lists the keys", key)
}

// maxPhrase is in characters.
const maxPhrase = 500

// check returns why a text cannot take the phrase's place, or nil.
func (p Phrase) check(text string) error {
	if utf8.RuneCountInString(text) > maxPhrase {
		return fmt.Errorf("%s has more than %d characters; shorten it", p.Key, maxPhrase)
	}
	if strings.TrimSpace(text) == "" && slices.Contains([]Phrase{LeftPlace, RightPlace, Boat}, p) {
		return fmt.Errorf("%s is a name, so it cannot be empty; give one, or leave the key out", p.Key)
	}
	known := p.arguments()
	for _, name := range placeholder.FindAllString(text, -1) {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown placeholder %s in %s; it has %s, as in %q", name, p.Key, cmp.Or(English.And(known...), "none"), p.English)
		}
	}
	return nil
}

// Language returns the code of the catalogue's language, such as "de".
func (c Catalogue) Language() string {
	if c.own == nil {
		return "en"
	}
	return c.own.language
}

// text returns a phrase with its placeholders unfilled.
func (c Catalogue) text(p Phrase) string {
	if c.own != nil {
		if text, found := c.own.texts[p.Key]; found {
			return text
		}
	}
	return p.English
}
