package diagram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// The most that a Diagram holds.
const (
	MaxStates    = 20_000
	MaxCrossings = 100_000
)

// ErrTooLarge says that a selection is past MaxStates or MaxCrossings.
var ErrTooLarge = errors.New("too many states or crossings to show one by one")

func tooLarge(what string, limit int64) error {
	return fmt.Errorf("%w: %w", ErrTooLarge, &puzzle.LimitError{What: what, Limit: limit, WayOut: "show less"})
}

// Diagram returns the selection as plain data, or ErrTooLarge with the
// *puzzle.LimitError that it is past.
func (s *Selection) Diagram(ctx context.Context) (*Diagram, error) {
	if s.size > MaxStates {
		return nil, tooLarge("states", MaxStates)
	}
	crossings, err := s.CountCrossings(ctx, MaxCrossings)
	if err != nil {
		return nil, err
	}
	if crossings > MaxCrossings {
		return nil, tooLarge("crossings", MaxCrossings)
	}
	d := &Diagram{Summary: s.Summary, Closest: -1}
	d.States, d.Crossings = make([]State, 0, s.size), make([]Crossing, 0, crossings)
	for state := range s.States() {
		d.States = append(d.States, *state)
		d.States[len(d.States)-1].State = state.Clone()
	}
	for crossing := range s.Crossings() {
		d.Crossings = append(d.Crossings, *crossing)
		d.Crossings[len(d.Crossings)-1].Load = slices.Clone(crossing.Load)
	}
	d.link()
	s.setColumns(d)
	d.setParts()
	index := d.sort()
	d.Path = d.Indexes(s.path)
	if s.Given != nil {
		d.Plan = slices.Collect(s.Moves())
	} else {
		d.Plan = s.Graph.Replay(s.path[:len(d.Path)])
	}
	if err := s.explain(ctx, d, index); err != nil {
		return nil, err
	}
	return d, ctx.Err()
}

func (d *Diagram) byID() map[int]int {
	index := make(map[int]int, len(d.States))
	for i := range d.States {
		index[d.States[i].ID] = i
	}
	return index
}

// link points the crossings at their states, and returns the states' indexes by ID.
func (d *Diagram) link() map[int]int {
	index := d.byID()
	for i := range d.Crossings {
		c := &d.Crossings[i]
		c.From, c.To = index[c.Source], index[c.Target]
	}
	return index
}

func (d *Diagram) sort() map[int]int {
	slices.SortFunc(d.States, func(a, b State) int {
		return cmp.Or(a.Part-b.Part, a.Column-b.Column, cmp.Compare(a.Distance, b.Distance), a.ID-b.ID)
	})
	index := d.link()
	d.sortCrossings()
	return index
}

func (d *Diagram) sortCrossings() {
	slices.SortFunc(d.Crossings, func(a, b Crossing) int { return cmp.Or(a.From-b.From, a.To-b.To) })
}

// Indexes finds the states of a path, up to the first that is not shown.
func (d *Diagram) Indexes(path []graph.ID) []int {
	index := d.byID()
	var indexes []int
	for _, id := range path {
		i, shown := index[int(id)]
		if !shown {
			break
		}
		indexes = append(indexes, i)
	}
	return indexes
}

// Incident lists, for each state, the indexes of the crossings that touch it.
func (d *Diagram) Incident() [][]int {
	incident := make([][]int, len(d.States))
	for i, c := range d.Crossings {
		incident[c.From] = append(incident[c.From], i)
		incident[c.To] = append(incident[c.To], i)
	}
	return incident
}

// Other returns the index of the state at the far end from the given one.
func (c *Crossing) Other(state int) int { return c.From + c.To - state }
