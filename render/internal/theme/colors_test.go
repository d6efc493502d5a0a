package theme

import (
	"math/rand/v2"
	"testing"

	"rivercross/render/internal/scene"
)

func TestTextKeepsItsContrastWithAnyAccent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	accents := []string{"white", "black", "yellow", "#777", "8c1515"}
	for range 200 {
		accents = append(accents, Hex(scene.RGB(random.Uint32())))
	}
	for _, name := range Names() {
		for _, accent := range accents {
			th := New(Options{Name: name, Accent: accent})
			for _, role := range []Role{Unreachable, Reachable, Optimal, Path, Explored} {
				state := th.State(role)
				for what, pair := range map[string][2]scene.Color{
					"label": {state.Text.Fill, state.Box.Fill}, "distance": {state.Distance.Fill, state.Badge.Fill},
					"load": {th.Crossing(role).Load.Fill, th.Paper}, "river": {th.Ink, state.River.Fill},
				} {
					if got := contrast(pair[0], pair[1]); got < leastContrast {
						t.Fatalf("%s with %s: the %s of role %d has a contrast of %.2f", name, accent, what, role, got)
					}
				}
			}
		}
	}
}

func TestParseColor(t *testing.T) {
	for text, want := range map[string]string{"#8C1515": "#8c1515", "#c00": "#cc0000", "Teal": "#008080", "": "", "#12345": "", "#+12345": "", "rgb(1,2,3)": ""} {
		if c, err := ParseColor(text); (err != nil) != (want == "") || err == nil && Hex(c) != want {
			t.Errorf("%q gives %v, %v", text, c, err)
		}
	}
}
