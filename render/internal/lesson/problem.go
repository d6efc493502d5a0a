package lesson

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// WithProblem draws a worksheet with the problem under its title, so that it can be
// handed out alone. On a small page the story gives way, and then, with a note, the facts.
func WithProblem(f view.Figure, sheet func(view.Figure) ([]*scene.Scene, error)) ([]*scene.Scene, error) {
	if f.NoTitle {
		return sheet(f)
	}
	f.Preamble = []string{strings.Join(f.Diagram.Names.Problem(), ". ") + "."}
	if story := strings.Join(strings.Fields(f.Diagram.Puzzle.About), " "); story != "" {
		f.Preamble = slices.Insert(f.Preamble, 0, story)
	}
	for ; len(f.Preamble) > 0; f.Preamble = f.Preamble[1:] {
		if scenes, err := sheet(f); !view.Declined(err) || f.Page.Natural() {
			return scenes, err
		}
	}
	f.Notes = append(slices.Clone(f.Notes), f.Say(words.SheetNoProblem))
	return sheet(f)
}
