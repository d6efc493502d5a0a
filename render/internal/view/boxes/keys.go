package boxes

import (
	"cmp"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// legendStates is the size of graph from which the legend of an auto page grows.
const legendStates = 40

// legendFor returns the legend of a figure whose loads are written from a role up.
func (d *detail) legendFor(least model.Role) canvas.Panel {
	keys := slices.Concat(d.castKeys(least), d.KeysOfLines(d.lineKey), d.BoxSignKeys(), d.loadKeys(least), d.refusals.keys())
	if d.Request.Blank.Distances && slices.ContainsFunc(d.Diagram.States, func(s model.State) bool { return s.Role == model.Unreachable }) {
		keys = append(keys, canvas.BoxKey(d.Theme.State(theme.Unreachable).Box, d.Say(words.LegendUnreachable)))
	}
	if d.ManyGoals() {
		style, box := d.Theme.State(theme.Reachable).Box, scene.Around(scene.Point{}, 1.5*em, 0.55*em)
		keys = append(keys, canvas.Key{Mark: []scene.Item{&scene.Box{Rect: box, Radius: 1.5, Style: style}, picture.Ring(box, 1.5, style)}, Text: d.Say(words.LegendGoal)})
	}
	keys = slices.Concat(keys, d.StateKeys(), picture.MemoryKeys(d.Figure))
	if d.Diagram.Merged {
		keys = append(keys, canvas.Key{Text: d.Say(words.LegendClass)})
	}
	if slices.ContainsFunc(d.Diagram.Crossings, func(c model.Crossing) bool { return c.Role >= least && d.Diagram.Renames(c) }) {
		keys = append(keys, canvas.Key{Text: d.Say(words.LegendRenaming, renamingMark)})
	}
	dots := ""
	if d.cutOff.isDots() {
		dots = d.Say(words.NoteCutOffDots)
	}
	slices.SortStableFunc(keys, func(a, b canvas.Key) int { return min(len(b.Mark), 1) - min(len(a.Mark), 1) }) // so that marks line up
	legend := d.Legend(d.WithRequested(keys), d.loadNote(least), dots, d.refusals.note(), d.Diagram.Omitted)
	return d.Enlarged(legend, len(d.Diagram.States), legendStates)
}

// castKeys says who the members are, unless a template and the loads name them all in full.
func (d *detail) castKeys(least model.Role) []canvas.Key {
	inSymbols := func(c model.Crossing) bool { return d.Names.Ferryman() < 0 || c.Load.Size() > 2 }
	if d.Form == picture.Tuple && d.Names.SpellsOut() && d.refusals.written == 0 && d.Diagram.Given == nil && !slices.ContainsFunc(d.Diagram.Crossings, inSymbols) {
		return d.NoteKeys()
	}
	return d.MemberKeys(d.writesSymbols(least))
}

// writesSymbols reports whether parties may be written in symbols, whatever the boxes show.
func (d *detail) writesSymbols(least model.Role) bool {
	if d.Tokens == nil {
		return d.refusals.example != nil
	}
	return d.refusals.written > 0 || d.Diagram.Given != nil || d.Request.Stepwise || d.Request.Blank.Any() || least == noLoads && len(d.Diagram.Plan) > 0
}

// loadKeys explains those labels of crossings that cannot be guessed.
func (d *detail) loadKeys(least model.Role) []canvas.Key {
	unit, meaning := cmp.Or(d.Diagram.Puzzle.Unit, d.Say(d.Diagram.Costed(words.TheTime))), ""
	switch ferryman := d.Names.Ferryman(); {
	case slices.ContainsFunc(d.Diagram.Crossings, func(c model.Crossing) bool { return c.Role >= least && d.costOnly(c) }):
		meaning = d.Say(d.Diagram.Costed(words.LegendCost), unit)
	case ferryman >= 0 && d.Tokens == nil:
		meaning = d.Say(words.LegendCargo, d.Diagram.Puzzle.Groups[ferryman].Name)
	}
	if d.Request.Blank.Loads { // an example would be an answer
		return []canvas.Key{canvas.BoxKey(d.Theme.Blank, cmp.Or(meaning, d.Say(words.LegendLoad)))}
	}
	if mark := d.exampleLoad(least); mark != nil {
		return []canvas.Key{{Mark: mark, Text: meaning}}
	}
	return nil
}

// exampleLoad returns the longest of the crossings' labels that suits a legend.
func (d *detail) exampleLoad(least model.Role) []scene.Item {
	example, style := "", scene.Style{}
	for i, c := range d.Diagram.Crossings {
		if takesNothing := d.Names.Ferryman() >= 0 && c.Load.Size() == 1; takesNothing || c.Role < max(least, model.Reachable) {
			continue
		}
		if text := d.Names.Crossing(c.Load, c.Cost)[0]; len(text) > len(example) && d.Fonts.Width(text, canvas.Plain) <= canvas.MarkWidth+0.3*em {
			example, style = text, d.LookOfCrossing(i).Style.Load
		}
	}
	if example == "" {
		return nil
	}
	return []scene.Item{d.Centered(example, canvas.Plain, style, scene.Point{})}
}

// lineKey explains a style of line. In boxes, a user's plan has its crossings numbered.
func (d *detail) lineKey(r theme.Role, meaning words.Phrase) canvas.Key {
	switch meaning {
	case words.LegendLegal, words.LegendOther, words.LegendOutOfReach:
		if r != theme.Slower { // which is one of two greys
			return canvas.Key{} // a line is a crossing
		}
	case words.LegendGiven:
		meaning = words.LegendGivenNumbered
	}
	return canvas.LineKey(d.SampleLine(r), d.Say(meaning))
}

// loadNote says which loads were left off the lines, if any.
func (d *detail) loadNote(least model.Role) string {
	if !slices.ContainsFunc(d.Diagram.Crossings, func(c model.Crossing) bool { return c.Role < least }) {
		return ""
	}
	switch least {
	case model.Reachable:
		return d.Say(words.NoteLoadsOffDashed)
	case model.Optimal, model.Path:
		if least == model.Optimal && !d.costOnly(model.Crossing{Role: least}) {
			return d.Say(words.NoteLoadsOnPlans)
		}
		return d.Say(words.NoteLoadsOnPath)
	}
	if d.Request.HideAnswer {
		return d.Say(words.NoteNoLoads)
	}
	return canvas.Sentences(d.Say(words.NoteNoLoads), d.SpelledPlan())
}
