package picture

import (
	"rivercross/graph/puzzle"
	"rivercross/render/internal/canvas"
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
	return t.Tokens.Size(lines, font)
}

// Layout returns an empty layout whose states and loads these boxes draw.
func (t *Boxes) Layout() *view.Layout {
	l := &view.Layout{Shape: t.Draw, Tuples: t.Form == Tuple}
	if t.Tokens != nil {
		l.Cargo = func(load canvas.Label, font scene.Font, look view.LinkLook) []scene.Item {
			b := t.Tokens.Lines(load.Lines, font, look.Style.Load, look.Style == t.Theme.Crossing(theme.Unreachable))
			return canvas.Transformed(b.Items, load.At.Sub(b.Size.Mul(0.5)), 1)
		}
	}
	return l
}
