package picture

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// DotLegends returns the legends that a figure in dots may have, the fullest
// first. They own up to what is missing, besides the loads.
func DotLegends(f *view.Figure, more []canvas.Key, missing ...words.Phrase) []canvas.Panel {
	note := dotNote(f, missing, words.OmittedLoads)
	legends := []canvas.Panel{f.Legend(dotKeys(f, more), note, f.Diagram.Omitted), f.Legend(nil, note)}
	if plan := f.PlanNote(); plan != "" && !f.Request.HideAnswer {
		return slices.Insert(legends, 0, f.Legend(dotKeys(f, more), plan, dotNote(f, missing, words.OmittedOtherLoads), f.Diagram.Omitted))
	}
	return legends
}

func dotNote(f *view.Figure, missing []words.Phrase, loads words.Phrase) string {
	var omitted []string
	for _, phrase := range slices.Concat(missing, []words.Phrase{loads}) {
		omitted = append(omitted, f.Say(phrase))
	}
	if f.Diagram.TooManyRefusals || slices.ContainsFunc(f.Diagram.States, func(state model.State) bool { return state.Refused != nil }) {
		omitted = append(omitted, f.Say(words.OmittedRefusals))
	}
	return f.Say(f.Diagram.OfClasses(words.NoteDotStates, words.NoteDotClasses), f.Words.And(omitted...))
}

// LineKeys explains the lines with their dots, and their signs, among so many of the first
// states, whose dots have a radius. Thin grey lines look alike, and share a key.
func LineKeys(f *view.Figure, states int, radius float64) []canvas.Key {
	return lineKeys(f, states, radius, true)
}

func lineKeys(f *view.Figure, states int, radius float64, carded bool) []canvas.Key {
	others := slices.ContainsFunc(f.Diagram.Crossings, func(c model.Crossing) bool { return c.Role == model.Optimal })
	t, grey := thinnedTheme(f, LargestDot, 1), false
	keys := f.KeysOfLines(func(r theme.Role, meaning words.Phrase) canvas.Key {
		k := canvas.LineKey(t.Crossing(r), f.Say(meaning))
		if r == theme.Unreachable && states < len(f.Diagram.States) {
			return canvas.Key{} // their inset has a caption
		}
		if pictured := meaning == words.LegendShortest || meaning == words.LegendFastest; pictured && carded && others {
			return canvas.Key{} // its cards and the key to the other plans speak for it
		}
		if meaning == words.LegendOther || meaning == f.Diagram.Timed(words.LegendOther, words.LegendFastestWay) {
			if grey {
				return canvas.Key{}
			}
			r, k.Text, grey = theme.Reachable, f.Say(words.LegendOtherDot), true
		}
		mark := scene.Circle(scene.Point{}, LargestDot, t.State(r).Box)
		if radius < LargestSpeck && r != theme.Path {
			specks := DotTheme(f, radius)
			mark = scene.Circle(scene.Point{}, LargestDot/2, specks.State(r).Box)
		}
		k.Mark = append(k.Mark, mark)
		return k
	})
	dotted := *f
	dotted.Theme = t
	return append(keys, dotted.SignKeys(scene.Pt(2*LargestDot, 2*LargestDot), LargestDot)...)
}

// dotKeys explains the lines, and the dots' shapes.
func dotKeys(f *view.Figure, more []canvas.Key) []canvas.Key {
	p, t, keys := f.Diagram.Puzzle, thinnedTheme(f, LargestDot, 1), lineKeys(f, len(f.Diagram.States), LargestDot, false)
	style, box := t.State(theme.Reachable).Box, scene.Around(scene.Point{}, 2*LargestDot, 2*LargestDot)
	for place := range p.Places {
		text := f.Say(words.LegendBoatAt, p.Boat.Name, f.Diagram.Names.Where(place))
		if len(p.Places) > 3 && place == 1 {
			text = f.Say(words.LegendBoatElsewhere, p.Boat.Name)
		}
		if place < 2 || place == len(p.Places)-1 {
			keys = append(keys, canvas.Key{Mark: []scene.Item{dot(dotShape(f, place), box, style)}, Text: text})
		}
	}
	if slices.ContainsFunc(f.Diagram.States, func(state model.State) bool { return state.Goal }) {
		goal := &model.State{Goal: true, State: p.EmptyState()}
		goal.Boat = max(p.Boat.Goal, 0)
		keys = append(keys, canvas.Key{Mark: drawDot(dotShape(f, goal.Boat), goal, box.Grow(-1), view.NodeLook{Style: theme.StateStyle{Box: style}}), Text: f.Say(words.LegendGoalDot)})
	}
	return f.WithRequested(append(keys, more...))
}

// UnreachableDotKeys explains the dots that cannot be reached, if there are any.
func UnreachableDotKeys(f *view.Figure) []canvas.Key {
	if !slices.ContainsFunc(f.Diagram.States, func(state model.State) bool { return state.Role == model.Unreachable }) {
		return nil
	}
	t := DotTheme(f, LargestDot)
	return []canvas.Key{{Mark: []scene.Item{scene.Circle(scene.Point{}, LargestDot, t.State(theme.Unreachable).Box)}, Text: f.Say(words.LegendUnreachable)}}
}
