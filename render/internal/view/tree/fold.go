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
func (p *plan) parentsAt(round []int, depth int) (parents []int) {
	for _, i := range round {
		if n := &p.trace.Nodes[i]; n.Depth == depth && n.Parent >= 0 && !slices.Contains(parents, n.Parent) {
			parents = append(parents, n.Parent)
		}
	}
	slices.SortFunc(parents, func(a, b int) int { return cmp.Compare(p.placed[a], p.placed[b]) })
	return parents
}

// foldings returns the plan as it is, and then in ever more bands of about equal
// length, as long as few lines cross each fold.
func (p *plan) foldings() []*plan {
	all, levels := []*plan{p}, 0
	if p.Page.Natural() || len(p.rounds) > 1 && !p.Request.Stepwise {
		return all
	}
	for _, i := range slices.Concat(p.rounds...) {
		levels = max(levels, p.trace.Nodes[i].Depth+1)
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
func (p *plan) bands(round []int, levels []level, a air) []band {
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
			low, high = min(low, p.across[i]-laneGap), max(high, p.across[i])
		}
		for _, i := range round {
			if before, after := p.reach(i); levels[p.trace.Nodes[i].Depth].band == k {
				low, high = min(low, p.across[i]-before), max(high, p.across[i]+after)
			}
		}
		b.shift, b.end = start-low, start-low+high
	}
	return bands
}

// wayBack returns the corners of the line from a parent, whose band has a length, to
// where the lines to its children fan out. The lanes nest, so that none cross.
func (p *plan) wayBack(parent int, length float64, from, to band) []scene.Point {
	inner := float64(slices.Index(to.parents, parent)+1) * laneGap
	outer := float64(len(to.parents)+1)*laneGap - inner
	leaves, lane, arrives := p.across[parent]+from.shift, from.end+outer, p.across[parent]+to.shift
	far := length + canvas.GoalRing + outer
	return []scene.Point{
		p.point(length, leaves), p.point(far, leaves), p.point(far, lane), p.point(-inner, lane), p.point(-inner, arrives), p.point(0, arrives),
	}
}

// rounded returns the cubic curves of a line with round corners.
func rounded(corners []scene.Point) []scene.Point {
	route := []scene.Point{corners[0]}
	straight := func(to scene.Point) {
		from := route[len(route)-1]
		third := to.Sub(from).Mul(1.0 / 3)
		route = append(route, from.Add(third), to.Sub(third), to)
	}
	for i, corner := range corners[1 : len(corners)-1] {
		toward := func(other scene.Point, by float64) scene.Point {
			way := other.Sub(corner)
			return corner.Add(way.Mul(by / math.Hypot(way.X, way.Y)))
		}
		const radius, handle = 0.75 * laneGap, 0.34 * laneGap
		straight(toward(corners[i], radius))
		route = append(route, toward(corners[i], handle), toward(corners[i+2], handle), toward(corners[i+2], radius))
	}
	straight(corners[len(corners)-1])
	return route
}

// outline is the room of a line with square corners.
func outline(corners []scene.Point) (taken canvas.Outline) {
	for i, corner := range corners[1:] {
		taken = append(taken, scene.Around(corners[i], 2, 2).Union(scene.Around(corner, 2, 2)))
	}
	return taken
}
