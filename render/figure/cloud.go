package figure

import (
	"cmp"
	"math"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/scene"
)

// States are plotted by their progress if few enough share a spot, and the chart is long.
const (
	maxAtOneSpot      = 6
	minPlottedColumns = 14
)

// A cloud places a run of the diagram's states in columns, in units of its own.
// The search has given each state its column, so this takes no more than sorting.
type cloud struct {
	places        []place
	columns       int
	tallest       int // states in one column
	tallestLinked int // the same, without the column of states that have no crossing
	low, high     float64
	plotted       bool // heights count those who are still to reach their goal
}

type place struct {
	column int
	height float64
	// Of the states that share this spot (if plotted) or column, which one it is.
	rank, among int
	onSpine     bool
}

// allCross reports whether everyone goes from the first place to the only other.
func allCross(p *puzzle.Puzzle) bool {
	return len(p.Places) == 2 && !slices.ContainsFunc(p.Groups, func(g puzzle.Group) bool { return g.Goal != 1 })
}

// plotted places the first states by how many are still to reach their goal.
// It returns the zero cloud if too many would share a spot.
func plotted(d *diagram.Diagram, end int) cloud {
	c := cloud{plotted: true, places: make([]place, end), low: math.Inf(1)}
	sharing := map[place]int{}
	for _, onPath := range []bool{true, false} {
		for i := range end {
			state := &d.States[i]
			if (state.Role == diagram.Path) != onPath {
				continue
			}
			spot := place{column: state.Column}
			for g, group := range d.Puzzle.Groups {
				if group.Goal != puzzle.Anywhere {
					spot.height += float64(group.Count - state.At[group.Goal][g])
				}
			}
			c.places[i] = place{column: spot.column, height: spot.height, rank: sharing[spot]}
			sharing[spot]++
			c.columns, c.tallest = max(c.columns, spot.column+1), max(c.tallest, sharing[spot])
			c.low, c.high = min(c.low, spot.height), max(c.high, spot.height)
		}
	}
	if c.tallest > maxAtOneSpot || c.columns < minPlottedColumns || c.high-c.low < 4*float64(c.tallest) {
		return cloud{}
	}
	return c
}

// stacked places the states from first up to end in a stack for each column, around
// the highlighted plan. Sweeps order each stack by the heights of its neighbours.
func stacked(d *diagram.Diagram, first, end int, incident [][]int) cloud {
	stacks := stacksOf(d, first, end, incident)
	c := cloud{places: make([]place, end-first), columns: len(stacks), low: -1, high: 1}
	for _, stack := range stacks {
		c.tallest = max(c.tallest, len(stack))
		if len(stack) > 0 && len(incident[stack[0]]) > 0 {
			c.tallestLinked = max(c.tallestLinked, len(stack))
		}
	}
	pull := make([]float64, end-first)
	for sweep := range 3 {
		for column, stack := range stacks {
			for _, i := range stack {
				sum, count := 0.0, 0.0
				for _, crossing := range incident[i] {
					if other := c.places[d.Crossings[crossing].Other(i)-first]; other.among > 0 && (sweep > 0 || other.column < column) {
						sum, count = sum+other.height, count+1
					}
				}
				pull[i-first] = sum / max(count, 1)
			}
			slices.SortStableFunc(stack, func(a, b int) int {
				return cmp.Or(d.States[a].Part-d.States[b].Part, cmp.Compare(pull[a-first], pull[b-first]))
			})
			c.stack(d, stack, column, first)
		}
	}
	return c
}

// stacksOf lists the states of each column. A goal's part is mirrored, so that it
// ends at the goal; states without a crossing share a last column of their own.
func stacksOf(d *diagram.Diagram, first, end int, incident [][]int) [][]int {
	last := 0
	for i := first; i < end; i++ {
		last = max(last, d.States[i].Column)
	}
	stacks := make([][]int, last+2)
	for i := first; i < end; i++ {
		state := &d.States[i]
		column := state.Column
		if state.Role == diagram.Unreachable && len(incident[i]) == 0 {
			column = last + 1
		} else if state.GoalPart {
			column = last - column
		}
		stacks[column] = append(stacks[column], i)
	}
	if first < end && d.States[first].Role != diagram.Unreachable {
		return stacks[:last+1]
	}
	return slices.DeleteFunc(stacks, func(stack []int) bool { return len(stack) == 0 })
}

// stack spreads one column evenly, with the optimal states nearest the middle.
func (c *cloud) stack(d *diagram.Diagram, stack []int, column, first int) {
	var byRole [diagram.Path + 1][]int
	for _, i := range stack {
		byRole[d.States[i].Role] = append(byRole[d.States[i].Role], i)
	}
	var order []int
	for role := diagram.Path + 1; role > 0; role-- {
		outer := byRole[role-1]
		order = slices.Concat(outer[:len(outer)/2], order, outer[len(outer)/2:])
	}
	middle := float64(len(order)-1) / 2
	if path := byRole[diagram.Path]; len(path) > 0 {
		middle = float64(slices.Index(order, path[0]))
	}
	// Short columns are spread wider than tall ones, but not to the full height.
	reach := max(middle, float64(len(order)-1)-middle, 0.5)
	step := min(1, math.Sqrt(2*reach/float64(max(c.tallestLinked, 8)))) / reach
	for rank, i := range order {
		c.places[i-first] = place{
			column: column, height: (middle - float64(rank)) * step, rank: rank, among: len(order),
			onSpine: d.States[i].Role == diagram.Path,
		}
	}
}

// spread appends the states' centres in a chart, and returns the largest radius
// that keeps them mostly apart. A crowded column is staggered into lanes.
func (c *cloud) spread(centres []scene.Point, chart plot) ([]scene.Point, float64) {
	unit := chart.at(1, 0).Sub(chart.at(0, 1))
	if c.plotted {
		radius := min(max(0.34*min(unit.X, 2*unit.Y), smallestDot), largestDot)
		step := min(2.1*radius, 0.7*unit.X/float64(c.tallest))
		for _, p := range c.places {
			aside := float64((p.rank+1)/2*(p.rank%2*2-1)) * step
			centres = append(centres, chart.at(float64(p.column), p.height).Add(scene.Pt(aside, 0)))
		}
		return centres, radius
	}
	height, width := 2*unit.Y, 0.45*unit.X
	if c.columns == 1 {
		width = unit.X
	}
	pitch := max(height/float64(c.tallest), math.Sqrt(height*width/float64(c.tallest)))
	radius := min(max(0.36*min(pitch, unit.X), smallestDot), largestDot)
	for _, p := range c.places {
		at := chart.at(float64(p.column), p.height)
		lanes := int(math.Ceil(float64(p.among) * 2.5 * radius / height))
		if c.columns == 1 && float64(p.among)*2.5*radius <= width { // one row
			at = scene.Pt(chart.area.Min.X+width*(float64(p.rank)+0.5)/float64(p.among), chart.area.Center().Y)
		} else if lanes > 1 && !p.onSpine {
			at.X += (float64(p.rank%lanes) - float64(lanes-1)/2) * min(2.5*radius, width/float64(lanes))
		}
		centres = append(centres, at)
	}
	return centres, radius
}
