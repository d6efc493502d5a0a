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

// scatter draws every state as a dot, where the engine of the request puts it.
func scatter(f *view.Figure, stops []*focus.Stop) (*view.Drawing, error) {
	g := graphviz.Graph{Engine: f.Request.Layout, Straight: true, NodeGap: 2 * picture.LargestDot}
	for range f.Diagram.States {
		g.Nodes = append(g.Nodes, graphviz.Node{Width: 2 * picture.LargestDot, Height: 2 * picture.LargestDot, Round: true})
	}
	for _, c := range f.Diagram.Crossings {
		g.Edges = append(g.Edges, graphviz.Edge{From: c.From, To: c.To})
	}
	result, err := graphviz.Layout(f.Context, g)
	if err != nil {
		return nil, err
	}
	fr, err := focus.Fit(f, stops, focus.Graph{
		Least: 8 * em, Wanted: 36 * em, Notes: notes(f),
		Keys: append(picture.LineKeys(f, len(f.Diagram.States), picture.LargestDot), picture.UnreachableDotKeys(f)...),
	})
	if err != nil {
		return nil, err
	}
	centres := room.Stretch(result.Nodes, fr.Area.Grow(-1.8*em))
	least := max(1.0/3, min(1, math.Sqrt(50/float64(len(centres))))) // a few dots stay large, however they huddle
	radius := max(least*picture.LargestDot, min(picture.LargestDot, 0.45*usualSpacing(centres)))
	l := picture.RoundDots(f, centres, slices.Repeat([]float64{radius}, len(centres)), false)
	dr := fr.Furnish(l)
	f.TagDots(l, true, func(int) scene.Rect { return fr.Area })
	dr.Theme = picture.DotTheme(f, radius)
	return dr, nil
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
