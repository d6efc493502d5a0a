package figure

import (
	"slices"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/room"
	"rivercross/render/graphviz"
	"rivercross/render/scene"
)

// byEngine has one of Graphviz's engines place and route the reachable states,
// or all of them on a neutral sheet. Its result depends on the size of the boxes,
// so it runs once for each size until one fits.
func (b *boxer) byEngine(details []*detail) (*drawing, error) {
	results, levels := map[scene.Point]*graphviz.Result{}, b.loadLevels()
	for _, d := range details {
		if results[d.size] == nil {
			result, err := graphviz.Layout(b.ctx, b.engineGraph(d))
			if err != nil {
				return nil, err
			}
			results[d.size] = result
		}
		for least := range noLoads + 1 {
			if _, ok := levels[least]; !ok {
				continue
			}
			if l, taken, ok := b.adopt(d, results[d.size], least); ok {
				if dr := b.fixed(d, least, l, taken); dr != nil {
					return dr, nil
				}
			}
		}
	}
	return nil, errNoRoom
}

func (b *boxer) engineGraph(d *detail) graphviz.Graph {
	space := b.canvas(1)
	g := graphviz.Graph{Engine: b.opts.Layout, Down: space.Y > space.X, NodeGap: 1.6 * em}
	g.RankGap = slices.Max(append(d.needs(b.main, diagram.Reachable, g.Down), 2.4*em))
	for i := range b.main.end {
		size := d.cell(i, false).Size
		g.Nodes = append(g.Nodes, graphviz.Node{Width: size.X, Height: size.Y})
	}
	for _, i := range b.main.crossings {
		c := &b.d.Crossings[i]
		edge := graphviz.Edge{From: c.From, To: c.To, Weight: 1}
		if c.Role == diagram.Path && b.opts.Layout == "dot" && !b.neutral {
			edge.Weight = 50
		}
		g.Edges = append(g.Edges, edge)
	}
	return g
}

// adopt turns an engine's result into a layout, and finds room for what is
// written around the boxes. It reports false if there is none.
func (b *boxer) adopt(d *detail, result *graphviz.Result, least diagram.Role) (*layout, outline, bool) {
	l := &layout{shape: d.draw}
	var crowd room.Crowd
	var taken outline
	for i, centre := range result.Nodes {
		size := d.cell(i, false).Size
		taken = append(taken, scene.Around(centre, size.X, size.Y))
		crowd.AddRect(taken[i].Grow(0.2 * em))
		l.states = append(l.states, placedState{index: i, box: scene.Around(centre, d.size.X, d.size.Y)})
	}
	for i, edge := range result.Edges {
		for line := range scene.Spline(scene.Style{}, edge.Spline...).Polylines(0.4) {
			d.connect(l, b.main.crossings[i], slices.Clone(line), &crowd)
			taken = append(taken, scene.Line(scene.Style{}, line...).Bounds().Grow(1))
		}
	}
	for i := range l.states {
		state := &l.states[i]
		if tag := d.tag(i); tag != nil {
			spot, _ := crowd.Near(taken[i], d.labelSize(tag, bold), annexGap)
			state.tag, taken = label{tag, spot.Center()}, append(taken, spot)
		}
		if aside := d.asides[i]; aside.items != nil {
			spot, distance := crowd.Near(taken[i], aside.size, annexGap)
			if distance > 1.5*em && d.refusals.detail != decisiveRefusals {
				return nil, nil, false
			}
			state.refusals, taken = transformed(aside.items, spot.Min, 1), append(taken, spot)
		}
	}
	labels, ok := d.label(l, least, &crowd)
	return l, append(taken, labels...), ok
}
