package diagram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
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
func (s *Selection) Diagram(ctx context.Context) (*model.Diagram, error) {
	if s.size > MaxStates {
		return nil, tooLarge("states", MaxStates)
	}
	if tooMany, err := s.Exceeds(ctx, MaxCrossings); err != nil {
		return nil, err
	} else if tooMany {
		return nil, tooLarge("crossings", MaxCrossings)
	}
	if err := s.markOptimal(ctx); err != nil {
		return nil, err
	}
	d := s.unlisted()
	for state := range s.states() {
		d.States = append(d.States, *state)
		d.States[len(d.States)-1].State = state.Clone()
	}
	for crossing := range s.crossings() {
		d.Crossings = append(d.Crossings, *crossing)
		d.Crossings[len(d.Crossings)-1].Load = slices.Clone(crossing.Load)
	}
	if d.Link(); s.Graph.Directed() {
		s.drawLines(d)
	}
	s.setColumns(d)
	setParts(d)
	slices.SortFunc(d.States, func(a, b model.State) int {
		return cmp.Or(a.Part-b.Part, a.Column-b.Column, cmp.Compare(a.Distance, b.Distance), a.ID-b.ID)
	})
	index := d.Link()
	d.Path = model.Indexes(d, s.path)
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

// maxWholePlan is the longest plan that a diagram holds beyond the states shown.
const maxWholePlan = 20_000

// unlisted returns the diagram without its states and crossings.
func (s *Selection) unlisted() *model.Diagram {
	d := &model.Diagram{Summary: s.Summary, Closest: -1}
	if len(s.path)-1 <= maxWholePlan {
		d.WholePlan = slices.Collect(s.Moves())
	}
	return d
}

// Extend returns a copy of d with some extras. If d is nil, as for a selection
// that is too large, the result lists no states.
func (s *Selection) Extend(ctx context.Context, d *model.Diagram, extras model.Extras) (_ *model.Diagram, err error) {
	if d == nil {
		d = s.unlisted()
	}
	more := *d
	if extras&model.WithLattice != 0 {
		more.Lattice, err = s.lattice(ctx)
	}
	if extras&model.WithStory != 0 && err == nil {
		more.Story, err = s.story(ctx)
	}
	if extras&model.WithOverview != 0 && err == nil {
		more.Overview, err = s.overview(ctx)
	}
	if extras&model.WithSearch != 0 && err == nil {
		more.Search, err = s.search(ctx, d)
	}
	return &more, err
}
