package figure

import (
	"math"
	"slices"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/room"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/scene"
)

// scatter draws every state as a dot, where the engine of Options.Layout puts it.
func (s *sheet) scatter() (*drawing, error) {
	g := graphviz.Graph{Engine: s.opts.Layout, Straight: true, NodeGap: 2 * largestDot}
	for range s.d.States {
		g.Nodes = append(g.Nodes, graphviz.Node{Width: 2 * largestDot, Height: 2 * largestDot, Round: true})
	}
	for _, c := range s.d.Crossings {
		g.Edges = append(g.Edges, graphviz.Edge{From: c.From, To: c.To})
	}
	result, err := graphviz.Layout(s.ctx, g)
	if err != nil {
		return nil, err
	}
	var more []key
	if s.d.States[len(s.d.States)-1].Role == diagram.Unreachable {
		style := s.theme.dotted(largestDot, s.d, 1).states[diagram.Unreachable].box
		more = append(more, key{[]scene.Item{scene.Circle(scene.Point{}, largestDot, style)}, "cannot be reached"})
	}
	for _, legend := range s.dotLegends(more, "who is where, the distances", false) {
		var bounds scene.Rect
		a, ok := s.stretch(64*em, func(space scene.Point) outline {
			if bounds = (scene.Rect{Max: space}); min(space.X, space.Y) < 8*em {
				return nil
			}
			return outline{bounds}
		}, append([]panel{legend}, s.extra...)...)
		if !ok {
			continue
		}
		centres := room.Stretch(result.Nodes, bounds.Grow(-1.8*em))
		radius := max(largestDot/3, min(largestDot, 0.45*usualSpacing(centres)))
		l := s.dotLayout(centres, radius)
		s.tagDots(l, func(int) scene.Rect { return bounds })
		s.theme = s.theme.dotted(radius, s.d, thinnest)
		return &drawing{layout: l, arrangement: a}, nil
	}
	return nil, errNoRoom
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

// scatters reports whether an engine other than dot, which needs boxes, can place dots.
func (s *sheet) scatters() bool {
	return s.opts.Layout != "" && s.opts.Layout != "dot" && s.d != nil && len(s.d.States) > 0
}
