package dots

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"rivercross/internal/bfs"
	"rivercross/render/internal/focus"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
)

// A dotColumns places a run of the diagram's states in columns, in units of its own.
// The search has given each state its column, so this takes no more than sorting.
type dotColumns struct {
	places    []dotPlace
	columns   int
	tallest   int // states in one column
	low, high float64
}

type dotPlace struct {
	column int
	height float64
	rank   int // among the states on its side of a column
	among  int // how many share that side; 0 on the spine
}

// stacked places the states from first up to end in a stack for each column, on
// either side of a spine of states. Sweeps to and fro order each stack by the
// heights of its neighbours. Without a spine, a stack is centred, a unit a state.
func stacked(d *model.Diagram, first, end int, incident [][]int, path []int) dotColumns {
	c := dotColumns{places: make([]dotPlace, end-first)}
	for i := range c.places {
		c.places[i].column = d.States[first+i].Column
		c.columns = max(c.columns, c.places[i].column+1)
	}
	side := sides(d, end-first, incident, path)
	stacks := make([][2][]int, c.columns) // below and above
	var tallest [2]int
	for i, p := range c.places {
		if side[i] != 0 {
			k := (side[i] + 1) / 2
			stacks[p.column][k] = append(stacks[p.column][k], i)
			tallest[k] = max(tallest[k], len(stacks[p.column][k]))
		}
	}
	spine := slices.Contains(side, 0)
	if c.tallest = tallest[0] + tallest[1]; spine {
		c.tallest++
	}
	pull := make([]float64, end-first)
	for sweep := range 5 {
		for step := range c.columns {
			column, from := step, -1
			if sweep%2 == 1 {
				column, from = c.columns-1-step, 1
			}
			for k, stack := range stacks[column] {
				for _, i := range stack {
					pull[i] = c.pull(d, first, i, incident[first+i], column+from)
				}
				sign := float64(2*k - 1)
				slices.SortStableFunc(stack, func(a, b int) int {
					return cmp.Or(cmp.Compare(sign*pull[a], sign*pull[b]), int(d.States[first+b].Role)-int(d.States[first+a].Role))
				})
				c.stack(stack, sign, tallest[k], spine)
			}
		}
	}
	for _, p := range c.places {
		c.low, c.high = min(c.low, p.height), max(c.high, p.height)
	}
	return c
}

// pull returns the mean height of a state's neighbours in a column, or else its own.
func (c *dotColumns) pull(d *model.Diagram, first, i int, crossings []int, column int) float64 {
	sum, count := 0.0, 0.0
	for _, crossing := range crossings {
		if other := c.places[d.Crossings[crossing].Other(first+i)-first]; other.column == column {
			sum, count = sum+other.height, count+1
		}
	}
	if count == 0 {
		return c.places[i].height
	}
	return sum / count
}

// sides gives each state a side of the plan: 1 above, -1 below, 0 on it. A branch
// stays on one side, so that no line crosses the plan; it takes the side that
// has fewer states in its columns, the largest branches first.
func sides(d *model.Diagram, end int, incident [][]int, path []int) []int {
	side := slices.Repeat([]int{1}, end)
	if len(path) == 0 {
		return side
	}
	seen, spanned := make([]bool, end), map[int]bool{}
	for _, i := range path {
		if column := d.States[i].Column; !spanned[column] {
			side[i], seen[i], spanned[column] = 0, true, true
		}
	}
	branches := branchesOf(d, incident, seen)
	slices.SortStableFunc(branches, func(a, b []int) int { return len(b) - len(a) })
	excess := map[int]int{} // by column, of states above over those below
	for _, branch := range branches {
		lean, to := 0, 1
		for _, i := range branch {
			lean += excess[d.States[i].Column]
		}
		if lean > 0 {
			to = -1
		}
		for _, i := range branch {
			side[i] = to
			excess[d.States[i].Column] += to
		}
	}
	return side
}

// stack sets one side of a column, outward from the spine if there is one. Short
// stacks of a tall chart are spread wider, and all keep clear of the spine.
func (c *dotColumns) stack(stack []int, sign float64, tallest int, spine bool) {
	size := float64(len(stack))
	step := math.Sqrt(max(1, float64(tallest)/max(size, 3)/1.5))
	for rank, i := range stack {
		p := &c.places[i]
		p.rank, p.among, p.height = rank, len(stack), (float64(rank)-(size-1)/2)*step
		if spine {
			p.height = sign * (max(1, 0.09*float64(c.tallest)) + float64(rank)*step)
		}
	}
}

// spread returns the states' centres in a frame, and for each the largest radius
// that keeps them mostly apart; then the largest of those. A crowded column is staggered into lanes.
func (c *dotColumns) spread(fr *focus.Frame) (centres []scene.Point, radii []float64, usual float64) {
	const widestRow, margin, tag = 2.2 * em, 0.6 * em, 1.9 * em
	// There is room for a tag on the side of the spine that is away from the cards.
	depth := fr.Turn(fr.Area.Max).Y
	unit := min(widestRow, (depth-2*margin)/max(c.high-c.low, 1), (depth-margin-tag)/max(-c.low, 0.01))
	above := max(c.high*unit+margin, tag)
	spine := above + (depth-above+c.low*unit-margin)/2
	for _, p := range c.places {
		step, wide := 6*em, 0.0 // to the nearer of the next columns, and to the farther
		for _, next := range []int{p.column - 1, p.column + 1} {
			if next >= 0 && next < c.columns {
				apart := math.Abs(fr.Columns[next] - fr.Columns[p.column])
				step, wide = min(step, apart), max(wide, apart)
			}
		}
		width := 0.45 * step
		pitch := max(unit, 0.8*math.Sqrt(unit*width))
		radius := min(max(0.36*min(pitch, step), picture.SmallestDot), picture.LargestDot)
		at := scene.Pt(fr.Columns[p.column], spine-p.height*unit)
		if lanes := int(math.Ceil(math.Sqrt(float64(p.among)/float64(c.tallest)) * 2.3 * radius / unit)); lanes > 1 {
			at.X += (float64(p.rank%lanes) - float64(lanes-1)/2) * min(2.3*radius, width/float64(lanes))
		}
		if usual = max(usual, radius); p.among == 0 { // on the spine, where it must show on a thick line
			radius = min(max(0.3*wide, radius), picture.LargestDot)
		}
		centres, radii = append(centres, fr.Turn(at)), append(radii, radius)
	}
	return centres, radii, usual
}

// branchesOf returns the connected pieces that the states not yet seen fall into.
func branchesOf(d *model.Diagram, incident [][]int, seen []bool) [][]int {
	offPlan := func(state int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for _, c := range incident[state] {
				if other := d.Crossings[c].Other(state); !seen[other] && !yield(other) {
					return
				}
			}
		}
	}
	var branches [][]int
	for root := range seen {
		if seen[root] {
			continue
		}
		var branch []int
		for i := range bfs.From(offPlan, root) {
			branch, seen[i] = append(branch, i), true
		}
		branches = append(branches, branch)
	}
	return branches
}
