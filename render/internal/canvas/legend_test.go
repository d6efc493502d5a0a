package canvas

import (
	"slices"
	"strings"
	"testing"

	"rivercross/render/internal/scene"
)

func TestALegendHasAShapeThatFitsThePage(t *testing.T) {
	fonts, err := scene.NewFonts(nil, false)
	if err != nil {
		t.Fatal(err)
	}
	page, _ := ParsePage("column")
	c := Canvas{Page: page, Fonts: fonts}
	_, widest := c.Widths()
	for length := range 40 {
		keys := append(slices.Repeat([]Key{{Text: "a short key"}}, 6), Key{Text: strings.Repeat("long ", length) + "key"})
		if !slices.ContainsFunc(c.Legend(keys), func(b Block) bool { return b.Size.X <= widest }) {
			t.Errorf("with a key of %d words, every shape is wider than the page", length+1)
		}
	}
}
