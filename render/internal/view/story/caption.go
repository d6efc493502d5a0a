package story

import (
	"slices"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// captionOf says what happens in a shot, and what the picture does not show of
// the state that comes of it: the author's notation, the memory, or a dead end.
func (b *storyboard) captionOf(shot shot) canvas.Block {
	caption, names := b.event(shot), b.Diagram.Names
	add := func(text string, font scene.Font, style scene.Style) {
		caption.Add(b.Paragraph(text, font, style, b.size.X), scene.Pt(0, caption.Size.Y+0.1*em))
	}
	var text string
	switch {
	case shot.skipped > 0, shot.goal && b.Diagram.NoPlan && len(shot.state.Memory) > 0: // a goal may have any memory
	case names.Templated():
		text = names.State(shot.outcome().State)
	case !b.compact:
		text = names.Memory(shot.outcome().State)
	}
	if text != "" {
		if shot.crossing != nil && !shot.refused {
			text = "→\u00a0" + text
		}
		add(text, canvas.Plain, b.Theme.Text)
	}
	if shot.from != nil && shot.to.DeadEnd && !shot.from.DeadEnd {
		add(b.Say(words.LegendDeadEnd), canvas.Bold, b.Theme.Warning)
	}
	return caption
}

// event numbers a crossing and says it in the longest wording that fits.
func (b *storyboard) event(shot shot) canvas.Block {
	names, width := b.Diagram.Names, b.size.X
	switch {
	case shot.skipped > 0:
		return canvas.Block{}
	case shot.crossing == nil && shot.number == 0 && !shot.goal:
		return b.Paragraph(b.Say(words.Start), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil && shot.goal && (b.compact || b.Diagram.NoPlan):
		return b.Paragraph(b.Say(words.Goal), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil && shot.goal:
		return b.Paragraph(b.Say(words.StoryGoal, names.Quantity(shot.elapsed)), canvas.Bold, b.Theme.Text, width)
	case shot.crossing == nil:
		return b.Paragraph(b.Say(words.StoryNoGoal), canvas.Bold, b.Theme.Warning, width)
	}
	style, number := b.Theme.State(theme.Path), strconv.Itoa(shot.number)
	if shot.refused {
		style.Badge = theme.Fill("refused badge", b.Theme.Alert)
	}
	indent := picture.BadgeWidth(b.Figure, number)
	caption := canvas.Block{Items: picture.DistanceBadge(b.Figure, number, scene.Pt(indent/2, canvas.Leading/2), style)}
	indent += 0.4 * em
	lines := b.wording(*shot.crossing, width-indent)
	if b.Diagram.Puzzle.Timed && !shot.refused {
		lines = append(lines, b.Fonts.Wrap(b.Say(words.StoryElapsed, names.Quantity(shot.crossing.Cost), shot.elapsed), canvas.Plain, width-indent)...)
	}
	caption.Add(b.Lines(lines, canvas.Plain, b.Theme.Text, scene.Start), scene.Pt(indent, 0))
	return caption
}

// wording says who crosses and where to, in two lines at most: in words, in symbols, or as a count.
func (b *storyboard) wording(c puzzle.Crossing, width float64) []string {
	names, places, direction := b.Diagram.Names, b.Diagram.Puzzle.Places, " "+b.Direction(c)
	wordings := []string{names.Words(c.Load) + direction, names.Load(c.Load) + direction}
	if !names.BySymbol() || b.compact || names.LoadTemplated() {
		wordings = wordings[1:]
	}
	if names.ByTime() && !b.compact && !names.LoadTemplated() && c.Load.Size() > 1 {
		var members []string
		for group, count := range c.Load {
			if count > 0 {
				members = append(members, names.Member(group))
			}
		}
		wordings = slices.Insert(wordings, 0, b.Words.And(members...)+direction)
	}
	if b.compact && len(places) > 2 {
		wordings[0] = b.Say(words.LoadToPlace, names.Load(c.Load), places[c.To])
	}
	for _, wording := range wordings {
		if lines := b.Fonts.Wrap(wording, canvas.Plain, width); len(lines) <= 2 {
			b.symbols = b.symbols || wording == names.Load(c.Load)+direction
			return lines
		}
	}
	return b.Fonts.Wrap(strconv.Itoa(c.Load.Size())+direction, canvas.Plain, width)
}
