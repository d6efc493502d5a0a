package fold

import (
	"cmp"
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// A hop is the part of an edge between two slots, in the same column or in
// neighbouring ones. It runs with the chain: from is not in the later column.
type hop struct {
	from, to int
	twin     bool // it leads back along another hop, and is kept apart from that
}

// hop returns the hop of an edge that goes from one slot to the other.
func (c *Chain) hop(a, b int) hop {
	if c.slots[a].column > c.slots[b].column {
		return hop{b, a, c.joins[[2]int{b, a}]}
	}
	return hop{a, b, false}
}

func (c *Chain) isArc(h hop) bool { return c.slots[h.from].column == c.slots[h.to].column }

// drops reports whether a hop goes straight down to the next row, at a bend.
// Of three or more, none does, so that they are seen to be alike.
func (l *layout) drops(h hop) bool {
	column := l.slots[h.from].column
	top := l.box(h.to).Min.Y
	if cell := l.Cells[h.to]; !l.Down && cell.Before.X+l.Track < cell.Size.X/2 {
		top -= cell.Before.Y // what stands above the box can step aside
	}
	return l.bends(column) && len(l.hops[column]) <= 2 && !l.isArc(h) && h.from < l.nodes && h.to < l.nodes &&
		l.box(h.from).Max.Y > l.spans[column].high-1e-6 && top < l.spans[column+1].low+1e-6
}

// turns lists the hops that go round the bend after a column, the innermost first.
func (l *layout) turns(column int) []hop {
	hops := slices.DeleteFunc(slices.Clone(l.hops[column]), l.drops)
	length := func(h hop) float64 { return l.centres[h.to].Y - l.centres[h.from].Y }
	slices.SortStableFunc(hops, func(a, b hop) int { return cmp.Compare(length(a), length(b)) })
	return hops
}

// track returns how far from its columns the nth turn of the bend after a column runs.
func (l *layout) track(column, n int) float64 {
	return max(l.Turn, l.stubs[column]) + l.Track*float64(n)
}

func (l *layout) bendWidth(column int) float64 {
	var width float64
	if turns := len(l.turns(column)); turns > 0 {
		width = l.track(column, turns)
	}
	if l.arcs[column] {
		width = max(width, l.Gap/2)
	}
	return width
}

// A port is where a hop meets one of its two slots.
type port struct {
	hop
	slot int
}

// ports spreads the hops that meet on one side of a box along that side, in the
// order of where they lead. It returns each port's offset from the box's middle.
func (l *layout) ports() map[port]float64 {
	sides := make([][]port, 2*l.nodes) // front and back of each node
	for _, link := range l.links {
		last := len(link) - 1
		for _, end := range []port{{l.hop(link[0], link[1]), link[0]}, {l.hop(link[last-1], link[last]), link[last]}} {
			h, side := end.hop, 2*end.slot
			switch {
			case l.isArc(h):
			case l.drops(h):
				continue
			case h.to == end.slot:
				side++
			}
			sides[side] = append(sides[side], end)
		}
	}
	offsets := map[port]float64{}
	for _, side := range sides {
		slices.SortStableFunc(side, func(a, b port) int { return cmp.Compare(l.lean(a), l.lean(b)) })
		before := len(slices.DeleteFunc(slices.Clone(side), func(p port) bool { return l.lean(p) >= 0 }))
		after := len(slices.DeleteFunc(slices.Clone(side), func(p port) bool { return l.lean(p) <= 0 }))
		for i, p := range side {
			reach := 0.36 * l.Cells[p.slot].Size.Y
			if len(side) == 1 {
				reach *= 0.5
			}
			if i < before {
				offsets[p] = -reach * fan(before-i, before)
			} else if nth := i + 1 - (len(side) - after); nth > 0 {
				offsets[p] = reach * fan(nth, after)
			}
		}
	}
	return offsets
}

// fan places the nth of some ports between a box's middle, 0, and its corner, 1.
func fan(nth, of int) float64 { return (float64(nth) + 0.5) / (float64(of) + 0.5) }

// lean orders the ports of one side: below zero toward the top, zero if level.
func (l *layout) lean(p port) float64 {
	other := p.from + p.to - p.slot
	lean := l.centres[other].Y - l.centres[p.slot].Y
	switch {
	case l.isArc(p.hop):
		return 1e9 / lean // outside all others, and the shortest outermost
	case l.bends(l.slots[p.from].column):
		lean = (l.slots[other].lane - l.slots[p.slot].lane) * l.heading(l.slots[p.slot].column)
	}
	if math.Abs(lean) < 0.1 {
		lean = 0
	}
	if p.twin {
		return lean + 0.05
	}
	return lean
}

func (l *layout) routes() [][]scene.Point {
	offsets := l.ports()
	routes := make([][]scene.Point, len(l.links))
	for i, link := range l.links {
		for j, s := range link[1:] {
			h := l.hop(link[j], s)
			points := l.route(h, offsets)
			if h.from != link[j] {
				slices.Reverse(points)
			}
			routes[i] = append(routes[i], points...)
		}
	}
	return routes
}

// route returns the points of one hop.
func (l *layout) route(h hop, offsets map[port]float64) []scene.Point {
	column := l.slots[h.from].column
	heading := l.heading(column)
	if l.drops(h) {
		x := l.centres[h.from].X
		if h.twin {
			x += 0.3 * l.Cells[h.from].Size.X
		}
		return []scene.Point{{X: x, Y: l.box(h.from).Max.Y}, {X: x, Y: l.box(h.to).Min.Y}}
	}
	side := -heading
	if l.isArc(h) || l.bends(column) {
		side = heading
	}
	out := l.leave(h.from, heading, offsets[port{h, h.from}])
	in := l.leave(h.to, side, offsets[port{h, h.to}])
	from, to := out[len(out)-1], in[len(in)-1]
	edge := l.border(column, heading)
	switch {
	case l.isArc(h):
		length := math.Abs(to.Y - from.Y)
		bulge := min(l.Gap/2, 0.7*l.Turn+length/12)
		slope := math.Copysign(min(bulge*0.6, length/4), to.Y-from.Y)
		out = append(out, scene.Pt(edge+heading*bulge, from.Y+slope), scene.Pt(edge+heading*bulge, to.Y-slope))
	case l.bends(column):
		x := edge + heading*l.track(column, slices.Index(l.turns(column), h))
		out = append(out, scene.Pt(x, from.Y), scene.Pt(x, to.Y))
	}
	slices.Reverse(in)
	return append(out, in...)
}

// leave returns the points from a slot's side to the border of its column.
func (l *layout) leave(s int, side, offset float64) []scene.Point {
	centre, half := l.centres[s].Add(scene.Pt(0, offset)), l.Cells[s].Size.X/2
	border := scene.Pt(l.border(l.slots[s].column, side), centre.Y)
	if s >= l.nodes {
		return []scene.Point{border.Add(scene.Pt(side*l.Track, 0))} // so that a rounded bend clears the boxes
	}
	points := []scene.Point{centre.Add(scene.Pt(side*half, 0))}
	if math.Abs(border.X-centre.X)-half > 0.5 {
		points = append(points, border)
	}
	return points
}
