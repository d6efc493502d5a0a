package picture

import (
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// MemoryHeight is the height of the line that shows what a state remembers.
const MemoryHeight = 1.45 * em

// MemoryWidth is the width of that line, for any of the states.
func MemoryWidth(f *view.Figure, states []model.State) (width float64) {
	for i := range states {
		width = max(width, f.Fonts.Width(f.Diagram.Names.Memory(states[i].State), canvas.Plain)+2*boxPadding)
	}
	return width
}

// MemoryLine rules off a strip under the places, and writes the state's memory there.
func MemoryLine(f *view.Figure, state puzzle.State, strip scene.Rect, look view.NodeLook) []scene.Item {
	rule := scene.Line(theme.Stroke("memory rule", f.Theme.Faint, 0.4), strip.Min, scene.Pt(strip.Max.X, strip.Min.Y))
	if look.NoContents {
		return []scene.Item{rule}
	}
	return []scene.Item{rule, f.Centered(f.Diagram.Names.Memory(state), canvas.Plain, look.Style.Text, strip.Center().Sub(scene.Pt(0, 0.09*em)))}
}

// MemoryKeys says whose values a list of them are.
func MemoryKeys(f *view.Figure) (keys []canvas.Key) {
	p := f.Diagram.Puzzle
	for _, m := range p.Memories {
		if m.Of >= 0 {
			keys = append(keys, canvas.Key{Text: f.Say(words.LegendMemory, m.Name, p.Cast[m.Of].Singular)})
		}
	}
	return keys
}
