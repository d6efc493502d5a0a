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
