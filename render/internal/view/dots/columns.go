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
	tagged    bool // the spine ends in a goal
}

type dotPlace struct {
	column int
	height float64 // 0 on a spine, and at least 1 beside it
	rank   int     // among the states on its side of a column
	step   float64 // between those
}

// inColumns puts the first states in columns, along a spine of those that the story visits.
func inColumns(d *model.Diagram, states int, stops []*focus.Stop) *chart {
	var spine []int
	for _, stop := range stops {
		if stop.Step >= 0 && stop.Node >= 0 {
			spine = append(spine, stop.Node)
		}
	}
	spine = append(spine, d.Path...)
	c := stacked(d, 0, states, d.Neighbours(), spine)
	ch := &chart{Graph: focus.Graph{Columns: c.columns, Least: 4 * em, Wanted: min(3.5*em+1.15*em*float64(c.tallest), 24*em)}, spread: c.spread}
	if last := len(spine) - 1; last > 0 && d.States[spine[last]].Goal && c.places[spine[last]].height == 0 {
		ch.goal, c.tagged = spine[last], true
	}
	return ch
}

// stacked places the states from first up to end in a stack for each column, on
// either side of a spine of states. Sweeps to and fro order each stack by the
// heights of its neighbours. Without a spine, a stack is centred, a unit a state.
func stacked(d *model.Diagram, first, end int, neighbours func(int) iter.Seq[int], path []int) dotColumns {
	c := dotColumns{places: make([]dotPlace, end-first)}
	for i := range c.places {
		c.places[i].column = d.States[first+i].Column
		c.columns = max(c.columns, c.places[i].column+1)
	}
	side := sides(d, end-first, neighbours, path)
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
					pull[i] = c.pull(first, i, neighbours(first+i), column+from)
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
func (c *dotColumns) pull(first, i int, neighbours iter.Seq[int], column int) float64 {
	sum, count := 0.0, 0.0
	for neighbour := range neighbours {
		if other := c.places[neighbour-first]; other.column == column {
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
// has fewer states in its columns, the largest branches first. One that goes as far
// as the goal stays above, which leaves room for the goal's tag.
func sides(d *model.Diagram, end int, neighbours func(int) iter.Seq[int], path []int) []int {
	side := slices.Repeat([]int{1}, end)
	if len(path) == 0 {
		return side
	}
	spanned := map[int]bool{}
	for _, i := range path {
		if column := d.States[i].Column; !spanned[column] {
			side[i], spanned[column] = 0, true
		}
	}
	var others []int
	for i := range side {
		if side[i] != 0 {
			others = append(others, i)
		}
	}
	branches := bfs.Parts(neighbours, others)
	slices.SortStableFunc(branches, func(a, b []int) int { return len(b) - len(a) })
	excess := map[int]int{} // by column, of states above over those below
	for _, branch := range branches {
		lean, farthest, to := 0, 0, 1
		for _, i := range branch {
			lean, farthest = lean+excess[d.States[i].Column], max(farthest, d.States[i].Column)
		}
		if last := &d.States[path[len(path)-1]]; lean > 0 && (!last.Goal || farthest < last.Column) {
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
// stacks of a tall chart are spread wider.
func (c *dotColumns) stack(stack []int, sign float64, tallest int, spine bool) {
	size := float64(len(stack))
	step := math.Sqrt(max(1, float64(tallest)/max(size, 3)/1.5))
	for rank, i := range stack {
		p := &c.places[i]
		p.rank, p.step, p.height = rank, step, (float64(rank)-(size-1)/2)*step
		if spine {
			p.height = sign * (1 + float64(rank)*step)
		}
	}
}

// spread returns the states' centres in a frame, and for each a radius that keeps them
// apart; then the largest of those. A crowded column is staggered into lanes.
func (c *dotColumns) spread(fr *focus.Frame) (centres []scene.Point, radii []float64, usual float64) {
	const (
		widestRow, thinnestRow = 2.2 * em, 0.5 * em
		steepest               = 2.5      // of a row to the step between columns, or a thin graph would be a comb
		spineGap               = 0.9 * em // from the spine to the nearest dots
		margin, tag            = 0.6 * em, 1.9 * em
	)
	depth, under := fr.Turn(fr.Area.Max).Y, margin
	if c.tagged {
		under = max(margin, fr.GoalRoom())
	}
	// extent is the room that a side takes with rows of some size.
	extent := func(rows, row, least float64) float64 {
		return max(least, margin+min(rows, 1)*(max(row, spineGap)+(rows-1)*row))
	}
	row := widestRow
	for row > picture.SmallestDot/10 && extent(c.high, row, tag)+extent(-c.low, row, under) > depth {
		row *= 0.98
	}
	spine := (depth + extent(c.high, row, tag) - extent(-c.low, row, under)) / 2
	for _, p := range c.places {
		step := stepAt(fr.Columns, p.column)
		row := min(row, max(steepest*step, thinnestRow))
		radius, at := radiusFor(row, step), scene.Pt(fr.Columns[p.column], spine)
		if usual = max(usual, radius); p.step == 0 { // on the spine, where it must show on a thick line
			radius = min(max(0.36*step, radius), picture.LargestDot)
		} else {
			at.Y -= p.height*row + math.Copysign(max(0, spineGap-row), p.height)
			lanes := math.Ceil(dotPitch*radius/(p.step*row) - 0.01)
			at.X += (math.Mod(float64(p.rank), lanes) - (lanes-1)/2) * min(dotPitch*radius, laneShare*step/max(lanes-1, 1))
		}
		centres, radii = append(centres, fr.Turn(at)), append(radii, radius)
	}
	return centres, radii, usual
}

const (
	dotPitch  = 2.5 // the least from one dot to the next, in radii
	laneShare = 0.3 // of the step to the next column, for all the lanes of one
)

// radiusFor returns one at which a full column keeps its dots apart. Lanes look untidy, so they only save dots from being tiny.
func radiusFor(row, step float64) float64 {
	const small = 0.6 * picture.LargestDot
	lanes := math.Floor(0.5 + math.Sqrt(0.25+laneShare*step/row)) // the most that are a dot's pitch apart
	pitch := max(min(row, 0.7*step), min(lanes*row, small*dotPitch))
	return min(max(min(pitch, step)/dotPitch, picture.SmallestDot), picture.LargestDot)
}

// stepAt returns the distance from a column to the farther of its neighbours.
func stepAt(columns []float64, i int) float64 {
	return cmp.Or(max(columns[i]-columns[max(i-1, 0)], columns[min(i+1, len(columns)-1)]-columns[i]), 6*em)
}
