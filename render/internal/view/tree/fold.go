package tree

import (
	"cmp"
	"math"
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
)

// A deep tree is folded like text: its levels run in bands, and the lines from the
// last level of one band lead back, each in a lane, to the start of the next.
const (
	laneGap    = 0.6 * em
	mostLanes  = 3
	mostBands  = 3
	leastDepth = 3 // of a band
)

// A band is where the levels between two folds lie across the tree.
type band struct {
	shift, end float64
	parents    []int // of its first level, in order across the tree
}

// parentsAt lists the nodes of a round that have children at a depth.
func (p *placing) parentsAt(round []int, depth int) (parents []int) {
	for _, i := range round {
		if n := &p.spots[i]; n.Depth == depth && n.Parent >= 0 && !slices.Contains(parents, n.Parent) {
			parents = append(parents, n.Parent)
		}
	}
	slices.SortFunc(parents, func(a, b int) int { return cmp.Compare(p.spots[a].placed, p.spots[b].placed) })
	return parents
}

// foldings returns the tree as it is, and then in ever more bands of about equal
// length, as long as few lines cross each fold.
func (p *placing) foldings() []*placing {
	all, levels := []*placing{p}, 0
	if p.Page.Natural() || len(p.rounds) > 1 && !p.Request.Stepwise {
		return all
	}
	for _, i := range slices.Concat(p.rounds...) {
		levels = max(levels, p.spots[i].Depth+1)
	}
	for count := 2; count <= min(mostBands, levels/leastDepth); count++ {
		folded := *p
		for k := 1; k < count; k++ {
			depth := (k*levels + count - 1) / count
			if !slices.ContainsFunc(p.rounds, func(round []int) bool { return len(p.parentsAt(round, depth)) > mostLanes }) {
				folded.cuts = append(folded.cuts, depth)
			}
		}
		if len(folded.cuts) == count-1 {
			all = append(all, &folded)
		}
	}
	return all
}

// bands sets those of a round beside one another.
func (p *placing) bands(round []int, levels []level, a air) []band {
	bands := make([]band, len(p.cuts)+1)
	if p.cuts == nil {
		return bands
	}
	start := 0.0
	for k := range bands {
		b, low, high := &bands[k], math.Inf(1), math.Inf(-1)
		if k > 0 {
			b.parents = p.parentsAt(round, p.cuts[k-1])
			start = bands[k-1].end + float64(len(b.parents)+1)*laneGap + a.along/2
		}
		for _, i := range b.parents {
			low, high = min(low, p.spots[i].across-laneGap), max(high, p.spots[i].across)
		}
		for _, i := range round {
			if n := &p.spots[i]; levels[n.Depth].band == k {
				low, high = min(low, n.across-n.before), max(high, n.across+n.after)
			}
		}
		b.shift, b.end = start-low, start-low+high
	}
	return bands
}

// wayBack returns the corners of the line from a parent, whose band has a length, to
// where the lines to its children fan out. The lanes nest, so that none cross.
func (p *placing) wayBack(parent int, length float64, from, to band) []scene.Point {
	inner := float64(slices.Index(to.parents, parent)+1) * laneGap
	outer := float64(len(to.parents)+1)*laneGap - inner
	leaves, lane, arrives := p.spots[parent].across+from.shift, from.end+outer, p.spots[parent].across+to.shift
	far := length + canvas.GoalRing + outer
	return []scene.Point{
		p.point(length, leaves), p.point(far, leaves), p.point(far, lane), p.point(-inner, lane), p.point(-inner, arrives), p.point(0, arrives),
	}
}

// outline is the room of a line with square corners.
func outline(corners []scene.Point) (taken canvas.Outline) {
	for i, corner := range corners[1:] {
		taken = append(taken, scene.Around(corners[i], 2, 2).Union(scene.Around(corner, 2, 2)))
	}
	return taken
}
