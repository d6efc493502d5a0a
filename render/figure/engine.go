package figure

import (
	"maps"
	"math"
	"slices"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/room"
	"rivercross/render/graphviz"
	"rivercross/render/scene"
)

// maxRefitted is the most states that are moved from where an engine put them.
const maxRefitted = 64

// byEngine has one of Graphviz's engines place and route the reachable states,
// or all of them on a neutral sheet. Its result depends on the size of the boxes,
// so it runs once for each size until one fits.
func (b *boxer) byEngine(details []*detail) (*drawing, error) {
	results := map[scene.Point]*graphviz.Result{}
	for _, d := range details {
		if results[d.size] == nil {
			result, err := b.runEngine(d)
			if err != nil {
				return nil, err
			}
			results[d.size] = result
		}
		for _, fit := range []func(*detail, *graphviz.Result) *drawing{b.refit, b.withLoads} {
			if dr := fit(d, results[d.size]); dr != nil {
				return dr, nil
			}
		}
	}
	return nil, errNoRoom
}

// runEngine returns the engine's layout, turned if it lies against the grain of the page.
func (b *boxer) runEngine(d *detail) (*graphviz.Result, error) {
	g := b.engineGraph(d)
	result, err := graphviz.Layout(b.ctx, g)
	if err != nil {
		return nil, err
	}
	if tall := result.Height / result.Width; g.Engine == "dot" || g.Down && tall > 0.8 || !g.Down && tall < 1.1 {
		return result, nil
	}
	for i, node := range g.Nodes {
		g.Nodes[i].Width, g.Nodes[i].Height = node.Height, node.Width
	}
	if result, err = graphviz.Layout(b.ctx, g); err != nil {
		return nil, err
	}
	turn := func(points []scene.Point) []scene.Point {
		turned := make([]scene.Point, len(points))
		for i, p := range points {
			turned[i] = scene.Pt(p.Y, p.X)
		}
		return turned
	}
	turned := &graphviz.Result{Nodes: turn(result.Nodes)}
	for _, edge := range result.Edges {
		turned.Edges = append(turned.Edges, graphviz.Route{Spline: turn(edge.Spline)})
	}
	return turned, nil
}

// refit stretches an engine's layout to the shape of the page, with straight
// crossings. It returns nil if the boxes cannot be kept clear of those.
func (b *boxer) refit(d *detail, result *graphviz.Result) *drawing {
	around := b.around(d, noLoads)
	if b.page.natural() || b.opts.Layout == "dot" || b.main.end > maxRefitted || around == nil {
		return nil
	}
	var panelArea float64
	for _, p := range around.panels {
		if len(p) > 0 {
			panelArea += 1.5 * (p[0].size.X + panelGap) * (p[0].size.Y + panelGap)
		}
	}
	spreader := room.Spreader{Size: d.size.Add(scene.Pt(2*goalRing, 2*goalRing)), Gap: scene.Pt(2.4*em, 1.9*em)}
	for _, i := range b.main.crossings {
		spreader.Lines = append(spreader.Lines, [2]int{b.d.Crossings[i].From, b.d.Crossings[i].To})
	}
	narrowest, widest := b.widths()
	for _, width := range []float64{math.Sqrt(narrowest * widest), 0.88 * widest, widest} {
		space := b.space(width)
		free := space.Sub(spreader.Size).Sub(scene.Pt(2*em, 2*em+panelArea/space.X))
		if free.X <= 0 || free.Y <= 0 {
			continue
		}
		spreader.Within = scene.Rect{Max: free}
		if centres := room.Stretch(result.Nodes, spreader.Within); spreader.Spread(centres) {
			if dr := b.withLoads(d, d.straight(centres, spreader.Lines)); dr != nil {
				return dr
			}
		}
	}
	return nil
}

// straight joins boxes by straight lines, as an engine would give them.
func (d *detail) straight(centres []scene.Point, lines [][2]int) *graphviz.Result {
	end := func(state, other int) scene.Point {
		size := d.cell(state, false).Size
		return room.Exit(scene.Around(centres[state], size.X, size.Y), centres[other])
	}
	result := &graphviz.Result{Nodes: centres}
	for _, line := range lines {
		from, to := end(line[0], line[1]), end(line[1], line[0])
		result.Edges = append(result.Edges, graphviz.Route{Spline: []scene.Point{from, from.Lerp(to, 1.0/3), from.Lerp(to, 2.0/3), to}})
	}
	return result
}

// withLoads arranges an engine's layout with as many loads as find room, or returns nil.
func (b *boxer) withLoads(d *detail, result *graphviz.Result) *drawing {
	levels := b.loadLevels()
	for _, least := range slices.Sorted(maps.Keys(levels)) {
		if l, taken, ok := b.adopt(d, result, least); ok {
			if dr := b.fixed(d, least, l, taken); dr != nil {
				return dr
			}
		}
	}
	return nil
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
			index := b.main.crossings[i]
			d.connect(l, index, slices.Clone(line), taken[b.d.Crossings[index].To], &crowd)
			taken = append(taken, cover(line)...)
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

// cover returns a few rectangles that hold a line, with little room to spare.
func cover(line []scene.Point) outline {
	const reach = 8 * em
	var rects outline
	for i, to := range line[1:] {
		pieces := math.Ceil(to.Sub(line[i]).Len() / reach)
		for piece := range int(pieces) {
			r := scene.Line(scene.Style{}, line[i].Lerp(to, float64(piece)/pieces), line[i].Lerp(to, float64(piece+1)/pieces)).Bounds().Grow(2)
			if last := len(rects) - 1; last >= 0 && rects[last].Union(r).Width()+rects[last].Union(r).Height() < 1.5*reach {
				rects[last] = rects[last].Union(r)
			} else {
				rects = append(rects, r)
			}
		}
	}
	return rects
}
