package suggest_test

import (
	"slices"
	"strings"
	"testing"

	"rivercross/internal/suggest"
)

func TestNearest(t *testing.T) {
	valid := []string{"svg", "png", "pdf", "missionaries", "missionaries-island", "wolf-goat-cabbage", "n", "коза"}
	for word, want := range map[string]string{
		"SVG": "svg", "sgv": "svg", "pnf": "png pdf", "misionaries": "missionaries", "mission": "missionaries missionaries-island",
		"goat": "wolf-goat-cabbage", "козa": "коза", "x": "", "": "", "zebra": "", strings.Repeat("svg", 1000): "",
	} {
		if got := strings.Join(suggest.Nearest(word, valid), " "); got != want {
			t.Errorf("Nearest(%.20q) = %q, want %q", word, got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	valid := []string{"ape", "APE", "Волк"}
	for word, want := range map[string][]int{"ape": {0}, "APE": {1}, "Ape": {0, 1}, "волк": {2}, "apes": nil} {
		if got := suggest.Match(word, valid); !slices.Equal(got, want) {
			t.Errorf("Match(%q) = %v, want %v", word, got, want)
		}
	}
}
