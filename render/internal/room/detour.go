package room

import (
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// Detour returns the shortest way from one point to another that goes round the
// boxes at some clearance, or false if they fence a point in. Its cost follows
// the boxes that it meets, since it takes no other into account.
func Detour(from, to scene.Point, boxes []scene.Rect, clearance float64) ([]scene.Point, bool) {
	const closest = 0.7 // of the clearance, between two corners
	way, corners := []scene.Point{from, to}, []scene.Point{from, to}
	var met []scene.Rect
	for way != nil {
		known := len(met)
		for _, box := range boxes {
			if zone := box.Grow(closest * clearance); wayCrosses(way, zone) {
				r := box.Grow(clearance)
				met, corners = append(met, zone), append(corners, r.Min, scene.Pt(r.Max.X, r.Min.Y), r.Max, scene.Pt(r.Min.X, r.Max.Y))
			}
		}
		if len(met) == known {
			return way, true
		}
		way = shortestWay(corners, met)
	}
	return nil, false
}

func wayCrosses(way []scene.Point, box scene.Rect) bool {
	for i, to := range way[1:] {
		if Crosses(way[i], to, box) {
			return true
		}
	}
	return false
}

// shortestWay is Dijkstra's algorithm from the first of the points to the
// second, by lines between them that cross no box. It returns nil if there is no way.
func shortestWay(points []scene.Point, boxes []scene.Rect) []scene.Point {
	const start, end = 0, 1
	length := slices.Repeat([]float64{math.Inf(1)}, len(points))
	previous, done := make([]int, len(points)), make([]bool, len(points))
	length[start] = 0
	for at := start; at != end; {
		done[at] = true
		next := end
		for i, p := range points {
			isInWay := func(box scene.Rect) bool { return Crosses(points[at], p, box) }
			if via := length[at] + p.Sub(points[at]).Len(); !done[i] && via < length[i] && !slices.ContainsFunc(boxes, isInWay) {
				length[i], previous[i] = via, at
			}
			if !done[i] && length[i] < length[next] {
				next = i
			}
		}
		if at = next; math.IsInf(length[at], 1) {
			return nil
		}
	}
	way := []scene.Point{points[end]}
	for at := end; at != start; at = previous[at] {
		way = append(way, points[previous[at]])
	}
	slices.Reverse(way)
	return way
}
