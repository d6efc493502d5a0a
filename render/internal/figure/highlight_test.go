package figure_test

import (
	"testing"

	"rivercross/graph"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
)

func TestANoteTouchesNothing(t *testing.T) {
	for _, name := range []string{"missionaries", "missionaries n=4", "bridge", "missionaries n=12 boat=4"} {
		plain := whole(t, name)
		for i, opts := range []figure.Options{{}, {Page: "slide"}, {Page: "column"}, {Page: "12cm", Labels: "dots"}, {View: "plan"}} {
			var notes []string
			for id := i; id < plain.Safe; id += plain.Safe/3 + 1 {
				notes = append(notes, plain.Names.State(plain.Graph.State(graph.ID(id)))+" # a note of a few words")
			}
			checked(t, selection(t, testpuzzle.Load(t, name), false, diagram.Options{Highlight: notes}), opts)
		}
	}
}

func TestAWorksheetAndItsKeyHighlightTheSameState(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "missionaries"), false, diagram.Options{Highlight: []string{"2,2,L # the trap"}})
	for _, key := range []bool{false, true} {
		s := checked(t, sel, figure.Options{Blank: []string{"states"}, Key: key})
		wantText(t, s, true, "the trap")
		halo, distances := groups(s.Items, "highlights")[0].Items[0].Bounds(), ""
		for _, state := range groups(s.Items, "state") {
			if halo.Contains(state.Items[0].Bounds()) {
				distances += state.Attr("distance")
			}
		}
		if distances != "6" {
			t.Errorf("key %v: the highlighted state's distance is %q, want 6", key, distances)
		}
	}
}
