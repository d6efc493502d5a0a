package words

import (
	"slices"
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	placeholders := func(text string) []string { // a translation may do without the boat, whose gender it cannot know
		return slices.Sorted(slices.Values(Phrase{English: strings.ReplaceAll(text, "{boat}", "")}.arguments()))
	}
	for _, language := range Languages()[1:] {
		c, err := New(language, nil)
		testtool.OK(t, err)
		for _, p := range Phrases() {
			text, found := c.own.texts[p.Key]
			if !found || text == "" {
				t.Errorf("lang/%s.txt lacks %s: %q", language, p.Key, p.English)
			} else if !slices.Equal(placeholders(text), placeholders(p.English)) || strings.Contains(text, "|") != p.counts() || p.check(text) != nil {
				t.Errorf("lang/%s.txt has %s as %q, whose placeholders or plural differ from those of %q", language, p.Key, text, p.English)
			}
			delete(c.own.texts, p.Key)
		}
		for key := range c.own.texts {
			t.Errorf("lang/%s.txt has %s, which is no phrase", language, key)
		}
	}
}

func TestNumbersAndListsFollowTheLanguage(t *testing.T) {
	french, _ := New("fr", nil)
	german, _ := New("de", map[string]string{"or": "{last}/{first}", "count-crossings": "{n} Fahrten"})
	for _, c := range [][2]string{
		{french.Say(CrossingUnit, 0), "traversée"},
		{french.Say(CrossingUnit, "1.5"), "traversée"},
		{french.Say(CrossingUnit, 2), "traversées"},
		{german.Say(CrossingUnit, 0), "Überfahrten"},
		{german.Number(1234567), "1\u00a0234\u00a0567"},
		{german.And("a", "b", "c"), "a, b und c"},
		{german.Or("a", "b"), "b/a"},
		{german.Say(CountCrossings, 1), "1 Fahrten"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
