package dots

import (
	"math"
	"slices"

	"rivercross/render/internal/focus"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// scattered puts the first states where the engine of the request does.
func scattered(f *view.Figure, states int) (*chart, error) {
	const size = 2 * picture.LargestDot
	g := graphviz.Graph{Engine: f.Request.Layout, Straight: true, NodeGap: size, Nodes: slices.Repeat([]graphviz.Node{{Width: size, Height: size}}, states)}
	for _, c := range f.Diagram.Crossings {
		if c.From < states {
			g.Edges = append(g.Edges, graphviz.Edge{From: c.From, To: c.To})
		}
	}
	result, err := graphviz.Layout(f.Context, g)
	return &chart{Graph: focus.Graph{Least: 8 * em, Wanted: 36 * em}, spread: func(fr *focus.Frame) ([]scene.Point, []float64, float64) {
		centres := room.Stretch(result.Nodes, fr.Area.Grow(-1.8*em))
		least := max(1.0/3, min(1, math.Sqrt(50/float64(states)))) // a few dots stay large, however they huddle
		radius := max(least*picture.LargestDot, min(picture.LargestDot, 0.45*usualSpacing(centres)))
		return centres, slices.Repeat([]float64{radius}, states), radius
	}}, err
}

// usualSpacing returns the median distance from a point to its nearest neighbour.
func usualSpacing(points []scene.Point) float64 {
	nearest := slices.Repeat([]float64{math.Inf(1)}, len(points))
	for i, p := range points {
		for j, q := range points[:i] {
			distance := p.Sub(q).Len()
			nearest[i], nearest[j] = min(nearest[i], distance), min(nearest[j], distance)
		}
	}
	slices.Sort(nearest)
	return nearest[len(nearest)/2]
}
