package graphviz

import (
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// A router leads edges round boxes. Graphviz can do that too, but for every
// engine but dot it looks at all the boxes together, at a cost of the cube of
// their number. Most edges meet no box, and the others only a few.
type router struct {
	boxes     []scene.Rect
	clearance float64 // between a box and the corner of a route
}

// detour replaces each straight route that runs through a box.
func (r *Result) detour(g Graph) {
	rt := router{clearance: g.gap() / 3}
	for i, n := range g.Nodes {
		rt.boxes = append(rt.boxes, scene.Around(r.Nodes[i], n.Width, n.Height))
	}
	for i, e := range g.Edges {
		if line := rt.route(e); len(line) > 2 {
			r.Edges[i].Spline = rt.smooth(line)
		}
	}
}

// route returns the shortest line between the outlines of an edge's boxes that
// keeps off the others, or nil. It takes a box into account once it has met it.
func (rt router) route(e Edge) []scene.Point {
	from, to := rt.boxes[e.From], rt.boxes[e.To]
	line := []scene.Point{from.Center(), to.Center()}
	var met []scene.Rect
	for known := -1; known < len(met) && line != nil; {
		known = len(met)
		for i, box := range rt.boxes {
			if i != e.From && i != e.To && rt.blocks(box, line...) && !slices.Contains(met, box) {
				met = append(met, box)
			}
		}
		if known < len(met) {
			line = rt.shortest(from.Center(), to.Center(), met)
		}
	}
	if last := len(line) - 1; last > 0 {
		_, leaves := overlap(from, line[0], line[1])
		enters, _ := overlap(to, line[last-1], line[last])
		line[0], line[last] = line[0].Lerp(line[1], leaves), line[last-1].Lerp(line[last], enters)
	}
	return line
}

// shortest is Dijkstra's algorithm over the corners of some boxes.
func (rt router) shortest(from, to scene.Point, boxes []scene.Rect) []scene.Point {
	const start, end = 0, 1
	points := []scene.Point{from, to}
	for _, box := range boxes {
		box = box.Grow(rt.clearance)
		points = append(points, box.Min, box.Max, scene.Pt(box.Min.X, box.Max.Y), scene.Pt(box.Max.X, box.Min.Y))
	}
	length := slices.Repeat([]float64{math.Inf(1)}, len(points))
	previous, done := make([]int, len(points)), make([]bool, len(points))
	length[start] = 0
	for at := start; at != end; {
		done[at] = true
		next := -1
		for i, p := range points {
			isInWay := func(box scene.Rect) bool { return rt.blocks(box, points[at], p) }
			if via := length[at] + p.Sub(points[at]).Len(); !done[i] && via < length[i] && !slices.ContainsFunc(boxes, isInWay) {
				length[i], previous[i] = via, at
			}
			if !done[i] && (next < 0 || length[i] < length[next]) {
				next = i
			}
		}
		if at = next; math.IsInf(length[at], 1) {
			return nil
		}
	}
	line := []scene.Point{to}
	for at := end; at != start; at = previous[at] {
		line = append(line, points[previous[at]])
	}
	slices.Reverse(line)
	return line
}

// blocks reports whether a line comes within half the clearance of a box.
func (rt router) blocks(box scene.Rect, line ...scene.Point) bool {
	box = box.Grow(rt.clearance / 2)
	for i, to := range line[1:] {
		if enters, leaves := overlap(box, line[i], to); enters < leaves {
			return true
		}
	}
	return false
}

// overlap returns the part of a segment, from 0 to 1, that lies in a box.
func overlap(box scene.Rect, from, to scene.Point) (enters, leaves float64) {
	enters, leaves = 0, 1
	for _, axis := range [2][4]float64{{from.X, to.X, box.Min.X, box.Max.X}, {from.Y, to.Y, box.Min.Y, box.Max.Y}} {
		at, run, low, high := axis[0], axis[1]-axis[0], axis[2], axis[3]
		switch {
		case run != 0:
			a, b := (low-at)/run, (high-at)/run
			enters, leaves = max(enters, min(a, b)), min(leaves, max(a, b))
		case at <= low || at >= high:
			return 0, 0
		}
	}
	return enters, leaves
}

// smooth returns a line as a spline, with each corner rounded as widely as it
// can be without cutting off more than half the clearance.
func (rt router) smooth(line []scene.Point) []scene.Point {
	spline := []scene.Point{line[0]}
	straightTo := func(to scene.Point) {
		from := spline[len(spline)-1]
		spline = append(spline, from.Lerp(to, 1.0/3), from.Lerp(to, 2.0/3), to)
	}
	for i := 1; i < len(line)-1; i++ {
		corner := line[i]
		back, ahead := line[i-1].Sub(corner), line[i+1].Sub(corner)
		// A parabola that starts at reach from the corner passes it at reach × bend / 4.
		bend := back.Unit().Add(ahead.Unit()).Len()
		reach := min(0.45*back.Len(), 0.45*ahead.Len(), 2*rt.clearance/bend)
		from, to := corner.Add(back.Unit().Mul(reach)), corner.Add(ahead.Unit().Mul(reach))
		straightTo(from)
		spline = append(spline, from.Lerp(corner, 2.0/3), to.Lerp(corner, 2.0/3), to)
	}
	straightTo(line[len(line)-1])
	return spline
}
