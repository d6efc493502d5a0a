package export

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

// maxArranged is the most states that get rows. Nobody could read a picture of more.
const maxArranged = 5000

// A region is one of the sets of states that dot keeps apart.
type region int

const (
	reached  region = iota
	goalSide        // unreachable, and connected to a goal
	cutOff
	regions
)

func regionOf(state *model.State) region {
	switch {
	case state.Role != model.Unreachable:
		return reached
	case state.GoalPart:
		return goalSide
	}
	return cutOff
}

// An arrangement says where dot is to put the states of a small graph. The regions
// stand side by side and share their rows, since that is the one way to stack
// lone states without adding edges.
type arrangement struct {
	rows    [][]*model.State
	regions [regions][]*model.State
	seats   map[int]seat // by ID
	atFoot  bool         // the parts that are cut off end in the last row, and not at the top

	bands  map[seat]band   // the lines that enter a row from above
	linked []bool          // by row: an edge points to it from the row above
	edges  map[[2]int]bool // by tail and head
	turns  bool            // an unreachable crossing may be written either way
}

type seat struct {
	region region
	row    int
}

// A band counts the lines between two rows, and the states in both.
type band struct{ states, lines, optimal int }

// arrange returns nil if the selection is too large to draw.
func arrange(ctx context.Context, sel *selection, crossings iter.Seq[*model.Crossing]) (*arrangement, error) {
	if sel.Len() == 0 || sel.Len() > maxArranged {
		return nil, nil
	}
	d, err := sel.Diagram(ctx)
	if errors.Is(err, diagram.ErrTooLarge) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	a := &arrangement{turns: !sel.Graph.Directed(), seats: map[int]seat{}, bands: map[seat]band{}, edges: map[[2]int]bool{}}
	if sel.Solvable || sel.Least != nil || sel.Reached == 0 { // there are no two halves to compare
		for i := range d.States {
			d.States[i].GoalPart = false
		}
	}
	a.seatStates(d.States)
	for _, state := range slices.Concat(a.rows...) {
		a.regions[regionOf(state)] = append(a.regions[regionOf(state)], state)
	}
	for c := range crossings {
		a.edges[[2]int{c.Source, c.Target}] = true
	}
	for c := range a.downward(crossings) {
		a.count(c)
	}
	return a, nil
}

// seatStates puts the start at the top, and the goal's part over its goal.
func (a *arrangement) seatStates(states []model.State) {
	var depth [regions]int
	var strays [][]model.State // the parts that are cut off
	for i := range states {
		state := &states[i]
		where := regionOf(state)
		depth[where] = max(depth[where], state.Column)
		if where != cutOff {
			continue
		}
		if state.Column == 0 {
			strays = append(strays, nil)
		}
		strays[len(strays)-1] = append(strays[len(strays)-1], *state)
	}
	height := slices.Max(depth[:]) + 1
	a.rows, a.linked = make([][]*model.State, height), make([]bool, height)
	for i := range states {
		switch state := &states[i]; regionOf(state) {
		case reached:
			a.seat(state, state.Column)
		case goalSide:
			a.seat(state, depth[goalSide]-state.Column)
		default:
		}
	}
	a.stack(strays)
}

// stack puts parts one below another, at the top or the foot, whichever is narrower.
func (a *arrangement) stack(parts [][]model.State) {
	height := func(part []model.State) int { return part[len(part)-1].Column + 1 }
	needed := 0
	for _, part := range parts {
		needed = min(needed+height(part), len(a.rows))
	}
	widest := func(rows [][]*model.State) (most int) {
		for _, row := range rows {
			most = max(most, len(row))
		}
		return most
	}
	top, filled := len(a.rows)-needed, make([]int, needed)
	if a.atFoot = top > 0 && widest(a.rows[top:]) <= widest(a.rows[:needed]); !a.atFoot {
		top = 0
	}
	for _, part := range parts {
		first := narrowest(filled, height(part))
		for i := range part {
			filled[first+part[i].Column]++
			a.seat(&part[i], top+first+part[i].Column)
		}
	}
}

// narrowest returns the start of the first run of n widths whose greatest is least.
func narrowest(widths []int, n int) (start int) {
	least := math.MaxInt
	for i := 0; i+n <= len(widths); i++ {
		if widest := slices.Max(widths[i : i+n]); widest < least {
			start, least = i, widest
		}
	}
	return start
}

func (a *arrangement) seat(state *model.State, row int) {
	where := regionOf(state)
	a.seats[state.ID], a.rows[row] = seat{where, row}, append(a.rows[row], state)
	for _, at := range []seat{{where, row}, {where, row + 1}} {
		b := a.bands[at]
		b.states++
		a.bands[at] = b
	}
}

// downward turns those crossings that may be written either way to point down the rows.
func (a *arrangement) downward(crossings iter.Seq[*model.Crossing]) iter.Seq[*model.Crossing] {
	return func(yield func(*model.Crossing) bool) {
		for c := range crossings {
			if a.turns && c.Role == model.Unreachable && a.rises(c) {
				c.Source, c.Target = c.Target, c.Source
			}
			if !yield(c) {
				return
			}
		}
	}
}

func (a *arrangement) rises(c *model.Crossing) bool {
	return a.seats[c.Source].row > a.seats[c.Target].row
}

// span returns the seat of a crossing's lower end, and how many rows up the other is.
func (a *arrangement) span(c *model.Crossing) (lower seat, rows int) {
	upper, lower := a.seats[c.Source], a.seats[c.Target]
	if a.rises(c) {
		upper, lower = lower, upper
	}
	return lower, lower.row - upper.row
}

func (a *arrangement) count(c *model.Crossing) {
	lower, rows := a.span(c)
	if rows == 1 && !a.rises(c) {
		a.linked[lower.row] = true
	}
	for row := lower.row; row > lower.row-rows && !a.returns(c); row-- {
		b := a.bands[seat{lower.region, row}]
		if b.lines++; c.Role >= model.Optimal {
			b.optimal++
		}
		a.bands[seat{lower.region, row}] = b
	}
}

// returns reports whether a crossing goes back up beside one that comes down.
func (a *arrangement) returns(c *model.Crossing) bool {
	return a.rises(c) && a.edges[[2]int{c.Target, c.Source}]
}

// free reports whether dot must not rank by a crossing. It then ignores the line's
// tangles too, so one that goes up a single row is not free: between two rows dot
// heeds the first edge, and the upper row's come first.
func (a *arrangement) free(c *model.Crossing) bool {
	lower, rows := a.span(c)
	if a.linked[lower.row] {
		return rows > 1
	}
	return a.seats[c.Source].row == lower.row
}

// labels reports whether there is room for a label off the plan: the band has few lines,
// or about as few as a tree. Failing that, the optimal plans' lines are judged alone.
func (a *arrangement) labels(c *model.Crossing) bool {
	const few, most, mostFramed = 6, 10, 4
	lower, rows := a.span(c)
	b := a.bands[lower]
	room := max(few, min(b.states, most))
	if lower.region != reached { // dot packs a frame tightly
		room = mostFramed
	}
	return rows <= 1 && !a.returns(c) && b.lines <= room || c.Role == model.Optimal && b.optimal <= few
}

// rowGap returns the inches between rows that keep a broad graph from being a strip.
func (a *arrangement) rowGap(boxWidth func(*model.State) float64) float64 {
	const (
		between, boxHeight = 0.25, 0.5
		widest             = 2.0
		broadest           = 2.2 // width over height
	)
	var widths [regions]float64
	for _, row := range a.rows {
		var sums [regions]float64
		for _, state := range row {
			where := regionOf(state)
			sums[where] += boxWidth(state) + between
			widths[where] = max(widths[where], sums[where])
		}
	}
	width := widths[reached] + widths[goalSide] + widths[cutOff]
	return min(max(width/broadest/float64(len(a.rows))-boxHeight, between), widest)
}
