package theme

import (
	"math"

	"rivercross/render/internal/ink"
)

const (
	maxDarkLines = 500 // more lines than this are paled
	maxHeads     = 100 // with more lines than this, arrowheads shrink
	maxWideLines = 400 // more than this are thinned
)

// Dots describes a graph that is drawn in dots.
type Dots struct {
	Scale    float64 // of a dot, as a share of the largest
	Thinnest float64 // the least share of its width that a line keeps
	Lines    int     // all the crossings
	Optimal  int     // those in the role Optimal
	LongPlan bool    // the highlighted plan is too long for a thick line
}

// ForDots returns the theme for dots. They are told apart by their fill, and
// only one-way lines have heads. Lines grow paler and thinner as they multiply.
func (t Theme) ForDots(d Dots) Theme {
	const leastOutlined = 0.3
	for r := range Frontier {
		box := &t.states[r].Box
		box.Width = min(box.Width, 0.8) * d.Scale
		box.Dash = [2]float64{box.Dash[0] * d.Scale / 2, box.Dash[1] * d.Scale / 2}
	}
	t.states[Frontier].Box.Width, t.states[Frontier].Box.Fill = 1.3*t.states[Path].Box.Width, t.Alert
	t.states[Path].Box.Fill, t.states[Explored].Box.Fill = t.Accent, t.Accent
	t.states[Optimal].Box.Fill, t.states[Unreachable].Box.Fill = t.Water, t.Shade
	t.states[Late].Box.Fill, t.states[Late].Box.Stroke = t.Faint, ink.Color{}
	for r := range t.crossings {
		t.crossings[r].HeadShrink = 0.6 - 0.35*min(d.Scale, math.Sqrt(maxHeads/float64(d.Lines+1)))
	}
	if d.Scale < leastOutlined {
		t.states[DeadEnd].Box.Fill = t.Alert
		t.states[Reachable].Box.Fill, t.states[Unreachable].Box.Fill = t.Faint, t.Faint
		t.states[Reachable].Box.Stroke, t.states[Optimal].Box.Fill = ink.Color{}, t.Accent
	}
	thin := func(r Role, among int) {
		t.crossings[r].Line.Width *= 0.75 * min(1, max(d.Thinnest, math.Sqrt(maxWideLines/float64(among+1))))
		t.crossings[r].Head = ink.Style{}
	}
	for _, r := range []Role{Unreachable, Reachable, Explored, Slower} {
		thin(r, d.Lines)
	}
	t.crossings[Optimal].Line.Width *= 0.8
	thin(Optimal, 3*d.Optimal)
	t.crossings[Path].Head, t.crossings[Path].Line.Width = ink.Style{}, 2.2
	if d.LongPlan {
		t.crossings[Path].Line.Width = 0.9 + 1.2*d.Scale
	}
	if d.Lines > maxDarkLines/2 {
		t.crossings[Reachable].Line.Stroke, t.crossings[Unreachable].Line.Stroke = t.Faint, t.Faint
	}
	if d.Lines > maxDarkLines {
		t.crossings[Explored].Line.Stroke = t.Water
	}
	slower, other := &t.crossings[Slower].Line, t.crossings[Reachable].Line // they share a key
	slower.Stroke, slower.Width = other.Stroke, other.Width
	if d.Optimal > maxDarkLines {
		t.crossings[Optimal].Line.Stroke = t.Water
	}
	return t
}
