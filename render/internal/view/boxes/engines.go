package boxes

import (
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/graphviz"
	"rivercross/render/internal/model"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// maxRefitted is the most states that are moved from where an engine put them.
const maxRefitted = 64

// A layout that is wider than this must have boxes on a share of the square around it.
const widestSparse, leastFilled = 200 * em, 0.05

// How a layout is refitted.
const (
	nearlyWidest         = 0.88 // of the canvas with the smallest text
	panelSlack           = 1.5  // of a panel's area, which the layout leaves for it
	refitGapX, refitGapY = 2.4 * em, 1.9 * em
	mostTangled          = 2 // times as many lines may cross as in the engine's layout
	refitMargin          = 2 * em
)

// A placement is where an engine put the states, and how it routed the crossings.
type placement struct {
	centres []scene.Point
	routes  [][]scene.Point
}

// byEngine has one of Graphviz's engines place the reachable states, or all of
// them on a worksheet for distances. On a given page its layout is stretched to fit;
// otherwise it is taken as it is.
func (b *fitter) byEngine(details []*detail) (*view.Drawing, error) {
	g, fit := b.engineGraph(details[0]), b.withLoads
	if !b.Page.Natural() && b.Request.Layout != "dot" && b.main.end <= maxRefitted {
		g.Straight, fit = true, b.refit
	}
	if !graphviz.Fits(g) {
		return nil, view.TooLargeError("the graph is too large for the " + g.Engine + " layout to route its crossings")
	}
	placed, err := b.runEngine(g)
	if err != nil {
		return nil, err
	}
	if !g.Straight {
		if placed = b.unstretched(g, details[0], placed); placed == nil {
			return nil, canvas.ErrNoRoom
		}
	}
	for _, d := range details {
		if err := b.Context.Err(); err != nil {
			return nil, err
		}
		if g.Straight || d.Size == details[0].Size {
			if dr := fit(d, placed); dr != nil {
				return dr, nil
			}
		}
	}
	return nil, canvas.ErrNoRoom
}

// unstretched returns an engine's layout with its crossings routed, or nil if no
// page holds it or its boxes would be specks: circo doubles a layout's width at each level of a tree.
func (b *fitter) unstretched(g graphviz.Graph, d *detail, placed *placement) *placement {
	_, widest := b.Widths()
	size, space := scene.Enclosing(placed.centres...), b.Inner(widest)
	if size.Width() > space.X || size.Height() > space.Y {
		return nil
	}
	if g.Engine == "dot" {
		return placed
	}
	side := max(size.Width(), size.Height())
	if filled := float64(len(placed.centres)) * d.Size.X * d.Size.Y / (side * side); side > widestSparse && filled < leastFilled && !insisted(b.Figure) {
		return nil
	}
	return d.route(placed.centres, b.lines())
}

// lines returns the ends of the crossings that an engine lays out.
func (b *fitter) lines() (lines [][2]int) {
	for _, i := range b.main.crossings {
		lines = append(lines, [2]int{b.Diagram.Crossings[i].From, b.Diagram.Crossings[i].To})
	}
	return lines
}

// runEngine returns the engine's layout, turned if it lies against the grain of the page.
// Only dot routes its edges.
func (b *fitter) runEngine(g graphviz.Graph) (*placement, error) {
	result, err := graphviz.Layout(b.Context, g)
	if err != nil {
		return nil, err
	}
	placed := &placement{centres: slices.Clone(result.Nodes)}
	if tall := result.Height / result.Width; g.Engine != "dot" && !g.Straight && (g.Down && tall < 0.8 || !g.Down && tall > 1.1) {
		for i, node := range g.Nodes {
			g.Nodes[i].Width, g.Nodes[i].Height = node.Height, node.Width
		}
		if result, err = graphviz.Layout(b.Context, g); err != nil {
			return nil, err
		}
		for i, centre := range result.Nodes {
			placed.centres[i] = scene.Pt(centre.Y, centre.X)
		}
	}
	for i := 0; g.Engine == "dot" && i < len(result.Splines); i++ {
		for line := range scene.Spline(scene.Style{}, result.Splines[i]...).Polylines(0.4) {
			placed.routes = append(placed.routes, slices.Clone(line))
		}
	}
	return placed, nil
}

// refit stretches an engine's layout to the shape of the page, and routes the
// crossings afresh. It returns nil if the boxes cannot be kept apart without a tangle.
func (b *fitter) refit(d *detail, placed *placement) *view.Drawing {
	around := b.around(d, noLoads, eitherWay)
	if around == nil {
		return nil
	}
	var panelArea float64
	for _, p := range around.panels() {
		if len(p) > 0 {
			panelArea += panelSlack * (p[0].Size.X + canvas.PanelGap) * (p[0].Size.Y + canvas.PanelGap)
		}
	}
	spreader := room.Spreader{Size: d.Size.Add(scene.Pt(2*canvas.GoalRing, 2*canvas.GoalRing)), Gap: scene.Pt(refitGapX, refitGapY), Lines: b.lines()}
	narrowest, widest := b.Widths()
	for _, width := range []float64{math.Sqrt(narrowest * widest), nearlyWidest * widest, widest} {
		space := b.Space(width)
		free := space.Sub(spreader.Size).Sub(scene.Pt(refitMargin, refitMargin+panelArea/space.X))
		if free.X <= 0 || free.Y <= 0 {
			continue
		}
		spreader.Within = scene.Rect{Max: free}
		centres := room.Stretch(placed.centres, spreader.Within)
		if !spreader.Spread(centres) || !insisted(b.Figure) && spreader.Crossings(centres) > mostTangled*(1+spreader.Crossings(placed.centres)) {
			continue
		}
		if rerouted := d.route(centres, spreader.Lines); rerouted != nil {
			if dr := b.withLoads(d, rerouted); dr != nil {
				return dr
			}
		}
	}
	return nil
}

// route joins boxes by lines that are straight or go round other boxes, or returns nil.
func (d *detail) route(centres []scene.Point, lines [][2]int) *placement {
	boxes := make([]scene.Rect, len(centres))
	for i, centre := range centres {
		size := d.cell(i, false).Size
		boxes[i] = scene.Around(centre, size.X, size.Y)
	}
	placed := &placement{centres: centres}
	for i, line := range lines {
		from, to := boxes[line[0]], boxes[line[1]]
		others := slices.DeleteFunc(slices.Clone(boxes), func(r scene.Rect) bool { return r == from || r == to })
		clearance := (0.5 + 0.15*float64(i%4)) * em // varied, so that lines do not merge at a corner
		way, ok := room.Detour(from.Center(), to.Center(), others, clearance)
		if !ok {
			return nil
		}
		if len(way) == 2 && d.Diagram.Puzzle.Directed() && slices.Contains(lines, [2]int{line[1], line[0]}) { // each keeps to its side
			ahead := way[1].Sub(way[0]).Unit()
			way = slices.Insert(way, 1, way[0].Lerp(way[1], 0.5).Add(scene.Pt(-ahead.Y, ahead.X).Mul(0.8*em)))
		}
		last := len(way) - 1
		way[0], way[last] = room.Exit(from, way[1]), room.Exit(to, way[last-1])
		placed.routes = append(placed.routes, way)
	}
	return placed
}

// withLoads arranges an engine's layout with as many loads as find room, or returns nil.
func (b *fitter) withLoads(d *detail, placed *placement) *view.Drawing {
	for _, level := range b.loadLevels() {
		if l, taken, ok := b.adopt(d, placed, level.least); ok {
			if dr := b.arrangeFixed(d, level.least, l, taken); dr != nil {
				return dr
			}
		}
	}
	return nil
}

func (b *fitter) engineGraph(d *detail) graphviz.Graph {
	space := b.Inner(1)
	g := graphviz.Graph{Engine: b.Request.Layout, Down: space.Y > space.X, NodeGap: 1.6 * em}
	g.RankGap = slices.Max(append(d.needs(b.main, model.Reachable, g.Down), rowGap))
	for i := range b.main.end {
		size := d.cell(i, false).Size
		g.Nodes = append(g.Nodes, graphviz.Node{Width: size.X, Height: size.Y})
	}
	for _, i := range b.main.crossings {
		c := &b.Diagram.Crossings[i]
		edge := graphviz.Edge{From: c.From, To: c.To, Weight: 1}
		if c.Role == model.Path && b.Request.Layout == "dot" && !b.Request.Blank.Distances {
			edge.Weight = spineWeight
		}
		g.Edges = append(g.Edges, edge)
	}
	return g
}

// adopt turns an engine's result into a layout, and finds room for what is
// written around the boxes. It reports false if there is none.
func (b *fitter) adopt(d *detail, placed *placement, least model.Role) (*view.Layout, canvas.Outline, bool) {
	l := d.layout()
	var crowd room.Crowd
	var taken canvas.Outline
	for i, centre := range placed.centres {
		size := d.cell(i, false).Size
		taken = append(taken, scene.Around(centre, size.X, size.Y))
		crowd.AddRect(taken[i].Grow(0.2 * em))
		l.Nodes = append(l.Nodes, view.Node{State: i, Box: scene.Around(centre, d.Size.X, d.Size.Y)})
	}
	for i, route := range placed.routes {
		index := b.main.crossings[i]
		d.connect(l, index, slices.Clone(route), taken[b.Diagram.Crossings[index].To], &crowd)
		taken = append(taken, scene.Enclosing(route...).Grow(2))
	}
	for i := range l.Nodes {
		state := &l.Nodes[i]
		if tag := d.Tag(i); tag != nil {
			spot, _ := crowd.Near(taken[i], d.LabelSize(tag, canvas.Bold), annexGap)
			state.Tag, taken = canvas.Label{Lines: tag, At: spot.Center()}, append(taken, spot)
		}
		if aside := d.asides[i]; aside.Items != nil {
			spot, distance := crowd.Near(taken[i], aside.Size, annexGap)
			if distance > 1.5*em && d.refusals.detail != decisiveRefusals {
				return nil, nil, false
			}
			state.Refusals, taken = canvas.Transformed(aside.Items, spot.Min, 1), append(taken, spot)
		}
	}
	labels, ok := d.label(l, least, &crowd)
	return l, append(taken, labels...), ok
}
