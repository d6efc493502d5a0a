package view

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// CrossingKeys explains each style of line that the finished figure uses.
func (f *Figure) CrossingKeys() []canvas.Key {
	return f.KeysOfLines(func(r theme.Role, phrase words.Phrase) canvas.Key {
		return canvas.LineKey(f.SampleLine(r), f.Say(phrase))
	})
}

// KeysOfLines is CrossingKeys for a view that makes the keys itself.
func (f *Figure) KeysOfLines(explain func(theme.Role, words.Phrase) canvas.Key) []canvas.Key {
	d := f.Diagram
	switch {
	case f.Request.NoLineKeys:
		return f.wayKeys()
	case f.Request.Blank.Distances:
		return append([]canvas.Key{explain(theme.Reachable, words.LegendCrossing)}, f.wayKeys()...)
	}
	used := map[theme.Role]bool{}
	for i := range d.Crossings {
		if c := &d.Crossings[i]; f.Request.Stepwise && c.Role != model.Path { // frames set only the plan apart
			used[ThemeRole(min(c.Role, model.Reachable))] = true
		} else {
			used[f.crossingRole(c)] = true
		}
	}
	plan := d.Timed(words.LegendShortest, words.LegendFastest)
	optimal := d.Timed(words.LegendOtherShortest, words.LegendOtherFastest)
	if d.Given != nil {
		plan, optimal = words.LegendGiven, d.Timed(words.LegendOnShortest, words.LegendOnFastest)
	} else if d.Plans != nil && d.Plans.IsInt64() && d.Plans.Int64() == 1 && !d.Merged {
		plan = d.Timed(words.LegendOnlyShortest, words.LegendOnlyFastest)
	}
	other := d.Timed(words.LegendOther, words.LegendFastestWay)
	if d.NoPlan || f.Request.Stepwise && !used[theme.Path] {
		other = words.LegendLegal
	} else if f.Request.Stepwise {
		other = words.LegendOther
	}
	var keys []canvas.Key
	for _, line := range []struct {
		role    theme.Role
		meaning words.Phrase
	}{
		{theme.Path, plan},
		{theme.Optimal, optimal},
		{theme.Explored, words.LegendLegal},
		{theme.Reachable, other},
		{theme.Slower, words.LegendOther},
		{theme.Unreachable, words.LegendOutOfReach},
	} {
		if used[line.role] {
			keys = append(keys, explain(line.role, line.meaning))
		}
	}
	return append(keys, f.wayKeys()...)
}

// WithRequested puts the request's keys before the view's own.
func (f *Figure) WithRequested(keys []canvas.Key) []canvas.Key {
	return slices.Concat(f.Request.Keys, keys)
}

// ShortKeys sets a text as keys of one short line each, which stay together.
func (f *Figure) ShortKeys(text string) (keys []canvas.Key) {
	const longest = 28 * em
	if text == "" {
		return nil
	}
	for i, line := range f.Balanced(text, canvas.Plain, longest) {
		keys = append(keys, canvas.Key{Text: line, Continues: i > 0})
	}
	return keys
}

// CastKeys says in short lines what the members' names stand for. If parties are
// shown, and not just loads or tuples, it explains how those are written too.
func (f *Figure) CastKeys(parties bool) []canvas.Key {
	return append(f.AboutCast(f.ShortKeys(strings.Join(f.Diagram.Names.Meanings(parties), ", "))), f.NoteKeys()...)
}

// NoteKeys says what neither a name nor a token does, such as the weights.
func (f *Figure) NoteKeys() []canvas.Key {
	return f.AboutCast(canvas.TextKeys(f.Diagram.Names.KeyNotes()...))
}

// AboutCast rewords keys, in place, as the legend's lines about the cast.
func (f *Figure) AboutCast(keys []canvas.Key) []canvas.Key {
	for i := range keys {
		keys[i].Text = f.Say(words.LegendCast, keys[i].Text)
	}
	return keys
}

// Headed returns a line's style as it is painted. In a directed figure an
// arrowhead means one way only, so a plan's line has none if it can be undone.
func (f *Figure) Headed(style theme.CrossingStyle, oneWay bool) theme.CrossingStyle {
	if oneWay {
		style.Head = theme.Fill(strings.TrimSuffix(style.Line.Name, " crossing")+" arrowhead", style.Line.Stroke)
	} else if f.Diagram.Puzzle.Directed() {
		style.Head = scene.Style{}
	}
	return style
}

// SampleLine is the style of a role's line in a legend. It is one-way if all such lines are.
func (f *Figure) SampleLine(r theme.Role) theme.CrossingStyle {
	undoable := func(c model.Crossing) bool { return !c.OneWay && f.crossingRole(&c) == r }
	return f.Headed(f.Theme.Crossing(r), f.Diagram.Puzzle.Directed() && !slices.ContainsFunc(f.Diagram.Crossings, undoable))
}

// wayKeys explains arrowheads, where they mean one way only.
func (f *Figure) wayKeys() []canvas.Key {
	if !slices.ContainsFunc(f.Diagram.Crossings, func(c model.Crossing) bool { return c.OneWay }) {
		return nil
	}
	head := scene.Polygon(f.Headed(f.Theme.Crossing(theme.Reachable), true).Head, scene.Pt(0.35*em, 0), scene.Pt(-0.35*em, 0.27*em), scene.Pt(-0.35*em, -0.27*em))
	return []canvas.Key{{Mark: []scene.Item{head}, Text: f.Say(words.LegendOneWay)}}
}
