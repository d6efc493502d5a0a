package lesson

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// WithProblem draws a sheet with the problem under its title, so that it can be handed
// out alone. Each fact has a line, unless a worksheet is wider than high. On a small
// page the facts run on, then the story gives way, and then, with a note, the facts.
func WithProblem(f view.Figure, sheet func(view.Figure) ([]*scene.Scene, error)) ([]*scene.Scene, error) {
	if f.NoTitle {
		return sheet(f)
	}
	var story []string
	if about := strings.Join(strings.Fields(f.Diagram.Puzzle.About), " "); about != "" {
		story = []string{about}
	}
	facts := f.Diagram.Names.Problem()
	for i, fact := range facts {
		facts[i] = strings.TrimSuffix(fact, ".") + "."
	}
	runOn := []string{strings.Join(facts, " ")}
	preambles := [][]string{slices.Concat(story, facts), slices.Concat(story, runOn), runOn}
	if f.Page.Width > f.Page.Height && f.Request.Blank.Any() {
		preambles = preambles[1:]
	}
	for _, f.Preamble = range slices.CompactFunc(preambles, slices.Equal) {
		if scenes, err := sheet(f); !view.Declined(err) || f.Page.Natural() {
			return scenes, err
		}
	}
	f.Preamble, f.Notes = nil, append(slices.Clone(f.Notes), f.Say(words.SheetNoProblem))
	return sheet(f)
}
