package picture

import (
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// The radii of dots.
const (
	LargestDot   = 0.34 * em
	LargestSpeck = 0.3 * LargestDot // below this a dot is solid
	SmallestDot  = 0.04 * em
)

// maxThickPlan is the most states of a plan whose line stays thick among small dots.
const maxThickPlan = 60

// DotTheme returns the figure's theme for dots of a radius.
func DotTheme(f *view.Figure, radius float64) theme.Theme {
	const thinnest = 0.25
	return thinnedTheme(f, radius, thinnest)
}

// thinnedTheme is DotTheme with the least share of its width that a line keeps.
func thinnedTheme(f *view.Figure, radius, thinnest float64) theme.Theme {
	dots := theme.Dots{Scale: radius / LargestDot, Thinnest: thinnest, Lines: len(f.Diagram.Crossings), LongPlan: len(f.Diagram.Path) > maxThickPlan}
	for _, c := range f.Diagram.Crossings {
		if c.Role == model.Optimal {
			dots.Optimal++
		}
	}
	return f.Theme.ForDots(dots)
}

// DotLayout puts a dot at each centre, whose shape tells on which of two banks the boat is, and joins them.
func DotLayout(f *view.Figure, centres []scene.Point, radius float64) *view.Layout {
	l := RoundDots(f, centres, slices.Repeat([]float64{radius}, len(centres)), false)
	l.Shape = bankDot
	return l
}

// RoundDots puts a dot at each centre for the first states, and joins them. A crossing within
// a column, which is a row if the plan runs down, bends aside, clear of the column's other dots.
func RoundDots(f *view.Figure, centres []scene.Point, radii []float64, down bool) *view.Layout {
	l := &view.Layout{Shape: roundDot}
	for i, centre := range centres {
		size := 2 * radii[i]
		if state := &f.Diagram.States[i]; state.Start || state.Goal && state.Role != model.Reachable {
			size = max(size, 1.4*LargestDot)
		} else if state.Role == model.Path && len(f.Diagram.Path) < maxThickPlan {
			size = max(size, LargestDot)
		}
		l.Nodes = append(l.Nodes, view.Node{State: i, Box: scene.Around(centre, size, size)})
	}
	for i, c := range f.Diagram.Crossings {
		if max(c.From, c.To) >= len(centres) {
			continue
		}
		from, to := centres[c.From], centres[c.To]
		route, apart, aside := []scene.Point{from, to}, math.Abs(from.X-to.X), scene.Pt(1, 0)
		if down {
			apart, aside = math.Abs(from.Y-to.Y), scene.Pt(0, 1)
		}
		if f.Diagram.States[c.From].Column == f.Diagram.States[c.To].Column && apart < radii[c.From] {
			route = []scene.Point{from, from.Lerp(to, 0.5).Add(aside.Mul(min(0.2*to.Sub(from).Len(), canvas.AreaPadding))), to}
		}
		if c.OneWay { // the dot would hide its head
			route = canvas.Shorten(route, 0.6*l.Nodes[c.To].Box.Width())
		}
		l.Links = append(l.Links, view.Link{Crossing: i, Route: route})
	}
	return l
}

func roundDot(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	items := []scene.Item{&scene.Box{Rect: box, Round: true, Style: look.Style.Box}}
	if state.Goal && !look.NoMarks {
		style := Ring(box, 0, look.Style.Box).Style
		style.Width, style.Dash = 0.9, [2]float64{}
		items = append(items, scene.Circle(box.Center(), box.Width()/2+canvas.GoalRing, style))
	}
	return items
}

// bankDot is round if the boat is on the first bank, and else square.
func bankDot(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	items := roundDot(state, box, look)
	if state.Boat > 0 {
		items[0] = &scene.Box{Rect: box.Grow(-0.06 * box.Width()), Style: look.Style.Box}
	}
	return items
}
