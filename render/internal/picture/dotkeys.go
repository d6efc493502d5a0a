package picture

import (
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// DotLegends returns the legends that a DotLayout may have, the fullest first. They own up to what is missing.
func DotLegends(f *view.Figure, more []canvas.Key) []canvas.Panel {
	note := func(loads words.Phrase) string {
		omitted := []string{f.Say(words.OmittedDistances), f.Say(loads)}
		if f.Diagram.TooManyRefusals || slices.ContainsFunc(f.Diagram.States, func(s model.State) bool { return s.Refused != nil }) {
			omitted = append(omitted, f.Say(words.OmittedRefusals))
		}
		return f.Say(f.Diagram.OfClasses(words.NoteDotStates, words.NoteDotClasses), f.Words.And(omitted...))
	}
	keys := f.WithRequested(slices.Concat(lineKeys(f, LargestDot), shapeKeys(f), more))
	legends := []canvas.Panel{f.Legend(keys, note(words.OmittedLoads), f.Diagram.Omitted), f.Legend(nil, note(words.OmittedLoads))}
	if plan := f.PlanNote(); plan != "" && !f.Request.HideAnswer {
		return slices.Insert(legends, 0, f.Legend(keys, plan, note(words.OmittedOtherLoads), f.Diagram.Omitted))
	}
	return legends
}

// LineKeys explains the lines, with their dots of some radius and their signs, in a figure whose
// plan has cards. The first so many states are reachable. The rest need no key: their inset has a caption.
func LineKeys(f *view.Figure, reached int, radius float64) []canvas.Key {
	var plain []words.Phrase
	if reached < len(f.Diagram.States) {
		plain = append(plain, words.LegendOutOfReach)
	}
	if slices.ContainsFunc(f.Diagram.Crossings, func(c model.Crossing) bool { return c.Role == model.Optimal }) {
		plain = append(plain, words.LegendShortest, words.LegendFastest) // the key to the other plans implies it
	}
	return lineKeys(f, radius, plain...)
}

// lineKeys explains the lines, but for those whose meanings are plain without a key.
// Thin grey lines look alike, and share a key.
func lineKeys(f *view.Figure, radius float64, plain ...words.Phrase) []canvas.Key {
	dotted, greys := *f, []words.Phrase{words.LegendOther, words.LegendFastestWay}
	dotted.Theme = thinnedTheme(f, LargestDot, 1)
	keys := f.KeysOfLines(func(r theme.Role, meaning words.Phrase) canvas.Key {
		if slices.Contains(plain, meaning) {
			return canvas.Key{}
		}
		key := canvas.LineKey(dotted.Theme.Crossing(r), f.Say(meaning))
		if slices.Contains(greys, meaning) {
			r, key.Text, plain = theme.Reachable, f.Say(words.LegendOtherDot), append(plain, greys...)
		}
		mark := scene.Circle(scene.Point{}, LargestDot, dotted.Theme.State(r).Box)
		if radius < LargestSpeck && r != theme.Path {
			specks := DotTheme(f, radius)
			mark = scene.Circle(scene.Point{}, LargestDot/2, specks.State(r).Box)
		}
		key.Mark = append(key.Mark, mark)
		return key
	})
	return append(keys, dotted.SignKeys(scene.Pt(2*LargestDot, 2*LargestDot), LargestDot)...)
}

// shapeKeys explains the dots of a DotLayout.
func shapeKeys(f *view.Figure) (keys []canvas.Key) {
	p, t := f.Diagram.Puzzle, DotTheme(f, LargestDot)
	add := func(r theme.Role, radius float64, state model.State, text string) {
		box := scene.Around(scene.Point{}, 2*radius, 2*radius)
		keys = append(keys, canvas.Key{Mark: bankDot(&state, box, view.NodeLook{Style: t.State(r)}), Text: text})
	}
	for place := range p.Places {
		add(theme.Reachable, LargestDot, model.State{State: puzzle.State{Boat: place}}, f.Say(words.LegendBoatAt, p.Boat.Name, f.Diagram.Names.Where(place)))
	}
	if slices.ContainsFunc(f.Diagram.States, func(s model.State) bool { return s.Goal }) {
		add(theme.Reachable, LargestDot-1, model.State{State: puzzle.State{Boat: p.Boat.Goal}, Goal: true}, f.Say(words.LegendGoalDot))
	}
	if slices.ContainsFunc(f.Diagram.States, func(s model.State) bool { return s.Role == model.Unreachable }) {
		add(theme.Unreachable, LargestDot, model.State{}, f.Say(words.LegendUnreachable))
	}
	return keys
}
