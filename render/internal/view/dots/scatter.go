package dots

import (
	"math"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// scatter draws every state as a dot, where the engine of the request puts it.
func scatter(f *view.Figure) (*view.Drawing, error) {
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
	for _, legend := range picture.DotLegends(f, picture.UnreachableDotKeys(f), words.OmittedContents, words.OmittedTheDistances) {
		var bounds scene.Rect
		a, ok := f.ArrangeElastic(64*em, func(space scene.Point) canvas.Outline {
			if bounds = (scene.Rect{Max: space}); min(space.X, space.Y) < 8*em {
				return nil
			}
			return canvas.Outline{bounds}
		}, append([]canvas.Panel{legend}, f.Request.Room...)...)
		if !ok {
			continue
		}
		centres := room.Stretch(result.Nodes, bounds.Grow(-1.8*em))
		radius := max(picture.LargestDot/3, min(picture.LargestDot, 0.45*usualSpacing(centres)))
		l := picture.DotLayout(f, centres, radius)
		f.TagDots(l, true, func(int) scene.Rect { return bounds })
		dr := f.Drawn(l, a)
		dr.Theme = picture.DotTheme(f, radius)
		return dr, nil
	}
	return nil, canvas.ErrNoRoom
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
