package picture

import (
	"rivercross/graph/puzzle"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// SpellLoad writes those in the boat for a label, in letters or tokens as the boxes show them.
func (b *Boxes) SpellLoad(load puzzle.Party) string {
	if b.Tokens == nil || b.Names.LoadTemplated() {
		return b.Names.Load(load)
	}
	return b.Tokens.Spell(load)
}

// SizeOfLabel returns the room that a label takes, in which parties are spelled.
func (b *Boxes) SizeOfLabel(lines []string, font scene.Font) scene.Point {
	if b.Tokens == nil {
		return b.LabelSize(lines, font)
	}
	return b.Tokens.Lines(lines, font, scene.Style{}, false).Size
}

// DrawLoad draws a crossing's label, in which parties are spelled.
func (b *Boxes) DrawLoad(link *view.Link, font scene.Font, look view.LinkLook) []scene.Item {
	if b.Tokens == nil {
		return b.PaintLabel(link.Load, font, look.Style.Load)
	}
	label := b.Tokens.Lines(link.Load.Lines, font, look.Style.Load, look.Style == b.Theme.Crossing(theme.Unreachable))
	return label.Around(link.Load.At)
}

// Layout returns an empty layout whose states and loads these boxes draw.
func (b *Boxes) Layout() *view.Layout {
	return &view.Layout{Shape: b.Draw, Cargo: b.DrawLoad, Tuples: b.Form == Tuple}
}
