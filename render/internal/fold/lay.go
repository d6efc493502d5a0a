package fold

import (
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// fanSlope is the least gap beside a column, as a share of the column's length.
// It keeps the edges that fan out to a long column apart.
const fanSlope = 0.11

// A Cell is the room that one node takes.
type Cell struct {
	Size scene.Point // of its box
	// Before and After are the sizes of what stands beside the box: above and
	// below it, or in a chain that runs down, to its left and right.
	Before, After scene.Point
}

// A Spec says how to lay a chain.
type Spec struct {
	Folding
	Down  bool   // the chain runs down the page, and its rows are columns
	Cells []Cell // for each node

	Gap     float64   // between columns, at least
	Fan     float64   // between columns, times the root of the lanes that edges rise and fall there
	Needs   []float64 // for each edge, the gap that its label needs
	LaneGap float64   // between the cells of a column
	RowGap  float64   // between rows
	Turn    float64   // from a row's end to the first edge round its bend
	Track   float64   // between edges that run side by side round a bend
}

// Laid is a chain with its place on the page.
type Laid struct {
	Boxes  []scene.Rect    // for each node
	Routes [][]scene.Point // for each edge, from its From to its To
	// Solid covers the cells and the edges, leaving out the holes among them.
	Solid []scene.Rect
}

// A layout is a chain while it is being laid. It works with the chain along x, and turns at the end.
type layout struct {
	*Chain
	Spec
	places  []span          // for each place in a row, its extent along the row
	centres []scene.Point   // for each slot
	spans   []span          // for each column
	stubs   map[int]float64 // at a bend that several labelled edges go round, the room for labels before it
}

// A span is an extent along one axis.
type span struct{ low, high float64 }

func (s span) union(t span) span { return span{min(s.low, t.low), max(s.high, t.high)} }

// Lay gives the chain's nodes and edges their places. No edge enters a cell.
func (c *Chain) Lay(spec Spec) Laid {
	l := newLayout(c, spec)
	laid := Laid{Routes: l.routes()}
	for node := range c.nodes {
		laid.Boxes = append(laid.Boxes, l.box(node))
	}
	laid.Boxes, laid.Solid = spec.upright(laid.Boxes), spec.upright(l.solid())
	if spec.Down {
		for _, route := range laid.Routes {
			for i, p := range route {
				route[i] = turn(p)
			}
		}
	}
	return laid
}

// Solid returns what Lay would give for Laid.Solid, without routing any edge.
func (c *Chain) Solid(spec Spec) []scene.Rect { return spec.upright(newLayout(c, spec).solid()) }

// Size returns the size of all that Solid covers.
func (c *Chain) Size(spec Spec) scene.Point {
	var all scene.Rect
	for _, r := range c.Solid(spec) {
		all = all.Union(r)
	}
	return all.Max.Sub(all.Min)
}

// AtLeast guesses Size from below, at almost no cost, by taking every cell for the first.
func (c *Chain) AtLeast(spec Spec) scene.Point {
	box, rows := spec.Cells[0].Size, float64(spec.Bends(c.Len())+1)
	if spec.Down {
		box = turn(box)
	}
	size := scene.Pt(float64(spec.PerRow)*(box.X+spec.Gap)-spec.Gap, rows*(box.Y+spec.RowGap)-spec.RowGap)
	if spec.Down {
		return turn(size)
	}
	return size
}

// upright turns rectangles from the layout's axes to the page's, in place.
func (s Spec) upright(rects []scene.Rect) []scene.Rect {
	for i := 0; s.Down && i < len(rects); i++ {
		rects[i] = scene.Rect{Min: turn(rects[i].Min), Max: turn(rects[i].Max)}
	}
	return rects
}

func turn(p scene.Point) scene.Point { return scene.Pt(p.Y, p.X) }

func newLayout(c *Chain, spec Spec) *layout {
	l := &layout{Chain: c, Spec: spec, stubs: map[int]float64{}, centres: make([]scene.Point, len(c.slots)), spans: make([]span, c.Len())}
	l.Cells = append(make([]Cell, 0, len(c.slots)), spec.Cells...)[:len(c.slots)]
	pitch := math.Inf(1)
	for i, cell := range spec.Cells {
		if spec.Down {
			cell = Cell{turn(cell.Size), turn(cell.Before), turn(cell.After)}
			l.Cells[i] = cell
		}
		pitch = min(pitch, cell.Size.Y+spec.LaneGap)
	}
	l.measure()
	for column := range c.columns {
		l.spread(column, pitch)
	}
	l.level()
	l.stack()
	return l
}

// measure makes each place in a row as thick as its cells, in any row, and the
// gap after it as wide as labels and fans of edges need.
func (l *layout) measure() {
	thickness, gaps := make([]float64, l.PerRow), slices.Repeat([]float64{l.Gap}, l.PerRow)
	widen := func(column int, gap float64) {
		_, here := l.row(column)
		if _, next := l.row(column + 1); next != here {
			gaps[min(here, next)] = max(gaps[min(here, next)], gap)
		}
	}
	for column, slots := range l.columns {
		_, place := l.row(column)
		var length float64
		for _, s := range slots {
			cell := l.Cells[s]
			thickness[place], length = max(thickness[place], cell.Size.X, cell.Before.X, cell.After.X), length+cell.Size.Y
		}
		widen(max(column-1, 0), length*fanSlope)
		widen(column, length*fanSlope)
		var slant float64
		for _, h := range l.hops[column] {
			slant += math.Abs(l.slots[h.to].lane - l.slots[h.from].lane)
		}
		widen(column, l.Fan*math.Sqrt(slant))
	}
	labelled := map[int]int{}
	for edge, need := range l.Needs {
		column := l.slots[l.hop(l.links[edge][0], l.links[edge][1]).from].column
		if widen(column, need); need > 0 && l.bends(column) {
			if labelled[column]++; labelled[column] > 2 {
				l.stubs[column] = max(l.stubs[column], need)
			}
		}
	}
	var x float64
	for place := range l.PerRow {
		l.places = append(l.places, span{x, x + thickness[place]})
		x += thickness[place] + gaps[place]
	}
}

// border returns the x of one side of a column: the right for 1, the left for -1.
func (l *layout) border(column int, side float64) float64 {
	_, place := l.row(column)
	extent := l.places[place]
	return (extent.low + extent.high + side*(extent.high-extent.low)) / 2
}

// row returns the row of a column, and its place in that row from the left.
func (l *layout) row(column int) (row, place int) {
	row, place = column/l.PerRow, column%l.PerRow
	if row%2 == 1 {
		place = l.PerRow - 1 - place
	}
	return row, place
}

// heading is 1 in a column of a row that runs forward, and -1 in one that runs back.
// Lanes run the same way, so that edges nest round a bend without crossing.
func (l *layout) heading(column int) float64 {
	row, _ := l.row(column)
	return float64(1 - 2*(row%2))
}

// reach returns how far a slot's cell extends from its centre.
func (l *layout) reach(s int) span {
	cell := l.Cells[s]
	return span{-cell.Size.Y/2 - cell.Before.Y, cell.Size.Y/2 + cell.After.Y}
}

// spread puts a column's slots in their lanes, or farther out if their cells need it.
func (l *layout) spread(column int, pitch float64) {
	slots, heading := l.columns[column], l.heading(column)
	if len(slots) == 0 {
		return
	}
	if heading < 0 {
		slots = slices.Clone(slots)
		slices.Reverse(slots)
	}
	for _, s := range slots {
		l.centres[s] = scene.Pt(l.border(column, 0), heading*l.slots[s].lane*pitch)
	}
	apart := func(upper, lower int) float64 {
		gap := l.LaneGap
		if upper >= l.nodes && lower >= l.nodes {
			gap = l.Track
		}
		return l.reach(upper).high + gap - l.reach(lower).low
	}
	a := anchor(slots, l.slots)
	for i := a + 1; i < len(slots); i++ {
		l.centres[slots[i]].Y = max(l.centres[slots[i]].Y, l.centres[slots[i-1]].Y+apart(slots[i-1], slots[i]))
	}
	for i := a - 1; i >= 0; i-- {
		l.centres[slots[i]].Y = min(l.centres[slots[i]].Y, l.centres[slots[i+1]].Y-apart(slots[i], slots[i+1]))
	}
	first, last := slots[0], slots[len(slots)-1]
	l.spans[column] = span{l.centres[first].Y + l.reach(first).low, l.centres[last].Y + l.reach(last).high}
}

// level makes edges that spread has tilted level again, where the end that is
// nearer the spine has nothing outside it.
func (l *layout) level() {
	for column, hops := range l.hops {
		for _, h := range hops {
			lane := l.slots[h.from].lane
			if lane == 0 || lane != l.slots[h.to].lane || l.bends(column) {
				continue
			}
			inner, outer := h.from, h.to
			if math.Abs(l.centres[inner].Y) > math.Abs(l.centres[outer].Y) {
				inner, outer = outer, inner
			}
			home := l.slots[inner].column
			if slots := l.columns[home]; lane < 0 && inner == slots[0] || lane > 0 && inner == slots[len(slots)-1] {
				y, reach := l.centres[outer].Y, l.reach(inner)
				l.centres[inner].Y, l.spans[home] = y, l.spans[home].union(span{y + reach.low, y + reach.high})
			}
		}
	}
}

// stack moves each row down until it clears the rows above it.
func (l *layout) stack() {
	floor := slices.Repeat([]float64{math.Inf(-1)}, l.PerRow) // by place
	for first, end := 0, l.PerRow; first < l.Len(); first, end = end, end+l.PerRow {
		end = min(end, l.Len())
		drop := math.Inf(-1)
		for column := first; column < end; column++ {
			for _, near := range []int{max(column-1, first), column, min(column+1, end-1)} {
				_, place := l.row(near) // edges to the neighbours must clear the row above too
				drop = max(drop, floor[place]+l.RowGap-l.spans[column].low)
			}
		}
		if first == 0 {
			drop = 0
		}
		for column := first; column < end; column++ {
			for _, s := range l.columns[column] {
				l.centres[s].Y += drop
			}
			_, place := l.row(column)
			l.spans[column] = span{l.spans[column].low + drop, l.spans[column].high + drop}
			floor[place] = l.spans[column].high
		}
	}
}

func (l *layout) box(node int) scene.Rect {
	return scene.Around(l.centres[node], l.Cells[node].Size.X, l.Cells[node].Size.Y)
}

// bends reports whether the row ends after a column, with more to come.
func (l *layout) bends(column int) bool {
	return column+1 < l.Len() && (column+1)%l.PerRow == 0
}

// solid covers each column, and the edges in the gap after it.
func (l *layout) solid() []scene.Rect {
	var rects []scene.Rect
	cover := func(x1, x2 float64, s span) {
		rects = append(rects, scene.Rect{Min: scene.Pt(min(x1, x2), s.low), Max: scene.Pt(max(x1, x2), s.high)})
	}
	for column, s := range l.spans {
		heading := l.heading(column)
		back, front := l.border(column, -heading), l.border(column, heading)
		cover(back, front, s)
		switch {
		case l.bends(column):
			cover(back, front+heading*l.bendWidth(column), s.union(l.spans[column+1]))
		case column+1 < l.Len():
			cover(front, l.border(column+1, -heading), s.union(l.spans[column+1]))
		case l.arcs[column]:
			cover(front, front+heading*l.Gap/2, s)
		}
	}
	return rects
}
