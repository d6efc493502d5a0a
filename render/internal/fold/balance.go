package fold

import (
	"iter"
	"math"
	"slices"
)

// balance moves side branches across the spine, where that evens the two sides
// and crosses no more edges. Graphviz does not care which side they are on.
func (c *Chain) balance() {
	for _, branch := range c.branches() {
		for _, outermost := range []bool{false, true} {
			if moved := c.across(branch, outermost); c.imbalance(moved) < c.imbalance(c.columns) &&
				c.crossings(moved) <= c.crossings(c.columns) {
				c.columns = moved
				break
			}
		}
	}
}

// branches returns the sets of slots that hang together without the spine,
// the smallest first.
func (c *Chain) branches() [][]int {
	var branches [][]int
	seen := make([]bool, len(c.slots))
	for root := range c.slots {
		var branch []int
		for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
			if s := queue[0]; !seen[s] && !c.slots[s].spine {
				seen[s], branch, queue = true, append(branch, s), append(queue, c.slots[s].neighbours...)
			}
		}
		if branch != nil {
			branches = append(branches, branch)
		}
	}
	slices.SortStableFunc(branches, func(a, b []int) int { return len(a) - len(b) })
	return branches
}

// across returns the columns with a branch mirrored to the other side of the
// spine, next to it or outside all that is there.
func (c *Chain) across(branch []int, outermost bool) [][]int {
	columns := slices.Clone(c.columns)
	for i, column := range columns {
		spine := c.spineIn(column)
		if spine < 0 {
			continue
		}
		split := func(side []int) (staying, moving []int) {
			for _, s := range side {
				if slices.Contains(branch, s) {
					moving = slices.Insert(moving, 0, s)
				} else {
					staying = append(staying, s)
				}
			}
			return staying, moving
		}
		above, sinking := split(column[:spine])
		below, rising := split(column[spine+1:])
		if outermost {
			above, rising, sinking, below = rising, above, below, sinking
		}
		columns[i] = slices.Concat(above, rising, column[spine:spine+1], sinking, below)
	}
	return columns
}

// spineIn returns the position of the spine in a column, or -1.
func (c *Chain) spineIn(column []int) int {
	return slices.IndexFunc(column, func(s int) bool { return c.slots[s].spine })
}

// sides yields how many slots stand before and after the spine, in each column that has it.
func (c *Chain) sides(columns [][]int) iter.Seq2[int, int] {
	return func(yield func(before, after int) bool) {
		for _, column := range columns {
			if at := c.spineIn(column); at >= 0 && !yield(at, len(column)-1-at) {
				return
			}
		}
	}
}

// imbalance grows with the chain's breadth, and with each column's lean to one side.
func (c *Chain) imbalance(columns [][]int) int {
	var above, below, lean int
	for up, down := range c.sides(columns) {
		above, below, lean = max(above, up), max(below, down), lean+up*up+down*down
	}
	return 2*(above+below) + lean
}

// Lean returns two shares of the slots beside the spine: those that have no counterpart
// on its other side, and the excess of those before it over those after it.
func (c *Chain) Lean() (unmatched, before float64) {
	uneven, excess, all := 0, 0, 1
	for up, down := range c.sides(c.columns) {
		uneven, excess, all = uneven+max(up-down, down-up)-(up+down)%2, excess+up-down, all+up+down
	}
	return float64(uneven) / float64(all), float64(max(0, excess)) / float64(all)
}

// Climb returns how many lanes beyond the next an edge between heavy slots climbs, on average.
func (c *Chain) Climb() float64 {
	lanes, count := 0.0, 1.0
	for _, h := range slices.Concat(c.hops...) {
		if from, to := c.slots[h.from], c.slots[h.to]; min(from.weight, to.weight) > 1 {
			lanes, count = lanes+max(0, math.Abs(to.lane-from.lane)-1), count+1
		}
	}
	return lanes / count
}

// Crossings counts the pairs of edges that cross.
func (c *Chain) Crossings() int { return c.crossings(c.columns) }

// crossings counts the pairs of edges that cross between neighbouring columns.
func (c *Chain) crossings(columns [][]int) (count int) {
	position := make([]int, len(c.slots))
	for _, column := range columns {
		for i, s := range column {
			position[s] = i
		}
	}
	for _, hops := range c.hops {
		for i, a := range hops {
			for _, b := range hops[:i] {
				if (position[a.from]-position[b.from])*(position[a.to]-position[b.to]) < 0 {
					count++
				}
			}
		}
	}
	return count
}
