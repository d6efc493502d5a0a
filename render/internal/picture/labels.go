package picture

import (
	"rivercross/graph/puzzle"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// SpellLoad writes those in the boat for a label, in letters or tokens as the boxes show them.
func (t *Boxes) SpellLoad(load puzzle.Party) string {
	if t.Tokens == nil || t.Names.LoadTemplated() {
		return t.Names.Load(load)
	}
	return t.Tokens.Spell(load)
}

// SizeOfLabel returns the room that a label takes, in which parties are spelled.
func (t *Boxes) SizeOfLabel(lines []string, font scene.Font) scene.Point {
	if t.Tokens == nil {
		return t.LabelSize(lines, font)
	}
	return t.Tokens.Lines(lines, font, scene.Style{}, false).Size
}

// DrawLoad draws a crossing's label, in which parties are spelled.
func (t *Boxes) DrawLoad(link *view.Link, font scene.Font, look view.LinkLook) []scene.Item {
	if t.Tokens == nil {
		return t.PaintLabel(link.Load, font, look.Style.Load)
	}
	b := t.Tokens.Lines(link.Load.Lines, font, look.Style.Load, look.Style == t.Theme.Crossing(theme.Unreachable))
	return b.Around(link.Load.At)
}

// Layout returns an empty layout whose states and loads these boxes draw.
func (t *Boxes) Layout() *view.Layout {
	return &view.Layout{Shape: t.Draw, Cargo: t.DrawLoad, Tuples: t.Form == Tuple}
}
