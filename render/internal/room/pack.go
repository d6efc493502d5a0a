// Package room finds free space: for panels around the body of a figure, and for
// labels among its lines and boxes. It knows only geometry.
package room

import (
	"cmp"
	"math"
	"slices"

	"rivercross/render/internal/scene"
)

// A Spot is where a panel went, and in which of its shapes.
type Spot struct {
	Shape int
	Rect  scene.Rect
}

// A Packer places panels on a canvas, around what is already there.
type Packer struct {
	Canvas scene.Rect
	Solid  []scene.Rect // already there
	Gap    float64      // kept between a panel and anything else
	// Tall says that width is free and height is not, as in a paper's column.
	Tall bool
}

// branches is how many places are tried for a panel before giving up on the rest.
const branches = 4

// Pack gives each panel, which is a list of the sizes that it can take, the best
// first, a spot that keeps the whole compact. It reports whether all of them fit.
func (p Packer) Pack(panels [][]scene.Point) ([]Spot, bool) {
	free, used := []scene.Rect{p.Canvas}, scene.Rect{}
	for _, solid := range p.Solid {
		free, used = subtract(free, solid.Grow(p.Gap)), used.Union(solid)
	}
	spots, cost := p.search(free, used, panels)
	if math.IsInf(cost, 1) {
		return nil, false
	}
	p.settle(spots, free, used)
	return spots, true
}

func (p Packer) search(free []scene.Rect, used scene.Rect, panels [][]scene.Point) (best []Spot, cost float64) {
	if len(panels) == 0 {
		return nil, p.cost(used)
	}
	cost = math.Inf(1)
	for _, spot := range p.options(free, used, panels[0]) {
		rest, total := p.search(subtract(slices.Clone(free), spot.Rect.Grow(p.Gap)), used.Union(spot.Rect), panels[1:])
		if total += reluctance(spot.Shape, panels[0]); total < cost {
			best, cost = append([]Spot{spot}, rest...), total
		}
	}
	return best, cost
}

// cost measures the extent of everything placed.
func (p Packer) cost(used scene.Rect) float64 {
	width, height := used.Width()/p.Canvas.Width(), used.Height()/p.Canvas.Height()
	if p.Tall {
		return 4 * height // outweighs any reluctance
	}
	return 0.5*max(width, height) + width*height
}

// reluctance is the cost of taking one of a panel's later shapes.
func reluctance(shape int, sizes []scene.Point) float64 {
	const forTheLast = 0.12
	return forTheLast * float64(shape) / float64(len(sizes))
}

// options lists the best few spots for one panel: in the corners of free
// rectangles, as far as possible inside what is used already, and there in the largest hole.
func (p Packer) options(free []scene.Rect, used scene.Rect, sizes []scene.Point) []Spot {
	type option struct {
		Spot
		cost, room float64
	}
	all := make([]option, 0, 64)
	for shape, size := range sizes {
		for _, hole := range free {
			if size.X > hole.Width() || size.Y > hole.Height() {
				continue
			}
			x := clamp(used.Max.X-size.X, hole.Min.X, hole.Max.X-size.X)
			y := clamp(used.Max.Y-size.Y, hole.Min.Y, hole.Max.Y-size.Y)
			rect := scene.XYWH(x, y, size.X, size.Y)
			all = append(all, option{Spot{shape, rect}, p.cost(used.Union(rect)) + reluctance(shape, sizes), area(overlap(hole, used))})
		}
	}
	slices.SortStableFunc(all, func(a, b option) int { return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(b.room, a.room)) })
	var spots []Spot
	for _, o := range all {
		alike := func(s Spot) bool { return s.Shape == o.Shape && s.Rect.Overlaps(o.Rect) }
		if len(spots) < branches && !slices.ContainsFunc(spots, alike) {
			spots = append(spots, o.Spot)
		}
	}
	return spots
}

// settle moves each panel from its corner toward the middle of its hole.
func (p Packer) settle(spots []Spot, free []scene.Rect, used scene.Rect) {
	for _, spot := range spots {
		used = used.Union(spot.Rect)
	}
	used.Min.X, used.Max.X = used.Min.X-2*p.Gap, used.Max.X+2*p.Gap
	if !p.Tall {
		used.Max.Y += p.Gap
	}
	for range 2 {
		for i := len(spots) - 1; i >= 0; i-- {
			holes := slices.Clone(free)
			for j, other := range spots {
				if j != i {
					holes = subtract(holes, other.Rect.Grow(p.Gap))
				}
			}
			spots[i].Rect = centered(spots[i].Rect, holes, used)
		}
	}
}

// centered returns rect in the middle of the largest hole around it, within bounds.
func centered(rect scene.Rect, holes []scene.Rect, bounds scene.Rect) scene.Rect {
	best := rect
	for _, hole := range holes {
		if hole = overlap(hole, bounds); hole.Contains(rect.Grow(-1e-6)) && area(hole) > area(best) {
			best = hole
		}
	}
	return scene.Around(best.Center(), rect.Width(), rect.Height())
}

// subtract returns the largest rectangles that are left of free without taken.
// It overwrites free.
func subtract(free []scene.Rect, taken scene.Rect) []scene.Rect {
	kept, parts := free[:0], make([]scene.Rect, 0, 64)
	var bordering []scene.Rect // a part borders on taken, and so must whatever holds it
	for _, r := range free {
		if r.Min.X > taken.Max.X || r.Max.X < taken.Min.X || r.Min.Y > taken.Max.Y || r.Max.Y < taken.Min.Y {
			kept = append(kept, r)
			continue
		}
		if !r.Overlaps(taken) {
			kept, bordering = append(kept, r), append(bordering, r)
			continue
		}
		left, right, above, below := r, r, r, r
		left.Max.X, right.Min.X, above.Max.Y, below.Min.Y = taken.Min.X, taken.Max.X, taken.Min.Y, taken.Max.Y
		parts = append(parts, left, right, above, below)
	}
	slices.SortStableFunc(parts, func(a, b scene.Rect) int { return cmp.Compare(area(b), area(a)) })
	for _, part := range parts {
		within := func(r scene.Rect) bool { return r.Contains(part) }
		if part.Width() > 0 && part.Height() > 0 && !slices.ContainsFunc(bordering, within) {
			kept, bordering = append(kept, part), append(bordering, part)
		}
	}
	return kept
}

func overlap(a, b scene.Rect) scene.Rect {
	return scene.Rect{Min: scene.Pt(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)), Max: scene.Pt(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y))}
}

func area(r scene.Rect) float64 { return max(0, r.Width()) * max(0, r.Height()) }

func clamp(x, low, high float64) float64 { return max(low, min(x, high)) }
