package fold

import "slices"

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
	neighbours := make([][]int, len(c.slots))
	for _, link := range c.links {
		for i, s := range link[1:] {
			neighbours[s], neighbours[link[i]] = append(neighbours[s], link[i]), append(neighbours[link[i]], s)
		}
	}
	var branches [][]int
	seen := make([]bool, len(c.slots))
	for root := range c.slots {
		var branch []int
		for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
			if s := queue[0]; !seen[s] && !c.slots[s].spine {
				seen[s], branch, queue = true, append(branch, s), append(queue, neighbours[s]...)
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

// imbalance grows with the chain's breadth, and with each column's lean to one side.
func (c *Chain) imbalance(columns [][]int) int {
	var above, below, lean int
	for _, column := range columns {
		if up := c.spineIn(column); up >= 0 {
			down := len(column) - 1 - up
			above, below, lean = max(above, up), max(below, down), lean+up*up+down*down
		}
	}
	return 2*(above+below) + lean
}

// Lean returns the share of the slots beside the spine that have no counterpart on its other side.
func (c *Chain) Lean() float64 {
	uneven, all := 0, 1
	for _, column := range c.columns {
		if up := c.spineIn(column); up >= 0 {
			down := len(column) - 1 - up
			uneven, all = uneven+max(up-down, down-up)-(up+down)%2, all+up+down
		}
	}
	return float64(uneven) / float64(all)
}

// Before returns by what share the slots before the spine outnumber those after it, if they do.
func (c *Chain) Before() float64 {
	excess, all := 0, 1
	for _, column := range c.columns {
		if up := c.spineIn(column); up >= 0 {
			excess, all = excess+2*up+1-len(column), all+len(column)-1
		}
	}
	return float64(max(0, excess)) / float64(all)
}

// Centred returns the chain with the spine in the middle of each column, and the rest
// exchanged until no exchange uncrosses any edges.
func (c *Chain) Centred() *Chain {
	const mostRounds = 4
	centred := c.clone()
	for i, column := range centred.columns {
		if at := c.spineIn(column); at >= 0 {
			spine := column[at]
			centred.columns[i] = slices.Insert(slices.Delete(column, at, at+1), (len(column)-1)/2, spine)
		}
	}
	position := c.positions(centred.columns)
	for range mostRounds {
		for column := range centred.columns {
			centred.untangle(column, position)
		}
	}
	centred.narrow()
	return centred
}

// untangle makes each exchange of two of a column's slots that uncrosses some edges.
func (c *Chain) untangle(column int, position []int) {
	slots := c.columns[column]
	crossed := func() int { return c.crossed(column, position) + c.crossed(max(column-1, 0), position) }
	exchange := func(i, j int) {
		slots[i], slots[j] = slots[j], slots[i]
		position[slots[i]], position[slots[j]] = i, j
	}
	fewest := crossed()
	for i := range slots {
		for j := 0; j < i && fewest > 0; j++ {
			if c.slots[slots[i]].spine || c.slots[slots[j]].spine {
				continue
			}
			exchange(i, j)
			if now := crossed(); now < fewest {
				fewest = now
			} else {
				exchange(i, j)
			}
		}
	}
}

// Crossings counts the pairs of edges that cross between neighbouring columns.
func (c *Chain) Crossings() int { return c.crossings(c.columns) }

func (c *Chain) crossings(columns [][]int) (count int) {
	position := c.positions(columns)
	for column := range columns {
		count += c.crossed(column, position)
	}
	return count
}

// positions returns each slot's position in its column.
func (c *Chain) positions(columns [][]int) []int {
	position := make([]int, len(c.slots))
	for _, column := range columns {
		for i, s := range column {
			position[s] = i
		}
	}
	return position
}

// crossed counts the pairs of edges that cross after a column.
func (c *Chain) crossed(column int, position []int) (count int) {
	for i, a := range c.hops[column] {
		for _, b := range c.hops[column][:i] {
			if (position[a.from]-position[b.from])*(position[a.to]-position[b.to]) < 0 {
				count++
			}
		}
	}
	return count
}
