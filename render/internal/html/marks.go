package html

import (
	"fmt"
	"strings"

	"rivercross/graph/notation"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// A mark is a token as the figures draw it, in CSS. An emoji has just its label.
type mark struct {
	Label   string `json:"label"`
	Outline string `json:"outline,omitempty"` // a clip path with room for the overhang
	Fill    string `json:"fill,omitempty"`
	Ink     string `json:"ink,omitempty"`
}

// overhang is the share of a token's box that its shape may pass on each side.
const overhang = 0.1

// marks returns each group's mark.
func marks(n *notation.Notation) []mark {
	light, dark := theme.New(theme.Options{}), theme.New(theme.Options{Name: "dark"})
	either := func(a, b scene.Style) string {
		return fmt.Sprintf("light-dark(%s,%s)", theme.Hex(a.Fill), theme.Hex(b.Fill))
	}
	var all []mark
	for group, m := range picture.Marks(n) {
		token := mark{Label: m.Label}
		if entry := n.Puzzle().Groups[group].Entry; m.Shape != nil {
			lightFill, lightInk := light.Kind(entry)
			darkFill, darkInk := dark.Kind(entry)
			token.Outline, token.Fill, token.Ink = clipPath(m.Shape), either(lightFill, darkFill), either(lightInk, darkInk)
		}
		all = append(all, token)
	}
	return all
}

func clipPath(shape *picture.Shape) string {
	percent := func(x float64) float64 { return 100 * (x + overhang) / (1 + 2*overhang) }
	if shape.Corners == nil {
		return fmt.Sprintf("inset(%.0f%% round 9em)", percent(0))
	}
	var corners []string
	for _, p := range shape.Corners {
		corners = append(corners, fmt.Sprintf("%.0f%% %.0f%%", percent(p.X), percent(p.Y)))
	}
	return "polygon(" + strings.Join(corners, ",") + ")"
}
