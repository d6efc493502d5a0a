// Package diagram chooses what a drawing or an export shows: which states and
// crossings, in which role and which column. It knows nothing of geometry.
//
// A [Selection] streams its states and crossings and holds none of them, so it suits
// a graph of any size. [Selection.Diagram] lists a small one as plain data, for the views.
package diagram

import (
	"context"
	"errors"
	"sync"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/render/internal/model"
)

// The values of Options.Only.
const (
	OnlyReachable = "reachable"
	OnlyOptimal   = "optimal"
)

// Optimal plans are counted for the title in graphs up to this size.
const (
	maxCountedStates    = 50_000
	maxCountedCrossings = 500_000
)

// Options are those of the public package diagram, which documents them, and two more.
type Options struct {
	Only      string
	Depth     *int
	Plan      puzzle.Plan
	NoPlan    bool
	Highlight []string
	Refused   bool // list refused crossings even if the puzzle is solvable

	Algorithm string
	Search    search.Options
	HidePlan  bool // the search's plan would give an exercise away
	OnlyMet   bool // leave out, without a word, the states that the search does not come near

	Title, Notation, LoadNotation, Lang, Theme, Accent string
	Words, Colors                                      map[string]string
	NoTitle, NoLegend                                  bool
}

// Selection is the part of a graph that is shown. It is safe for concurrent use.
type Selection struct {
	model.Summary
	Graph   *graph.Graph
	Options Options

	*marks
	path      []graph.ID           // the states of the highlighted plan
	lastVisit []int32              // by ID, a state's last position in path, from 1; or else 0
	steps     map[[2]graph.ID]bool // the crossings of a user's plan, as first taken
	// In a merged graph, the member shown for a class, and the highlighted plan's own loads.
	members map[graph.ID]puzzle.State
	loads   map[[2]graph.ID]puzzle.Party

	shown []bool // by ID; nil if all are
	size  int
}

// marks are what takes a further search to know. They are nil until markOptimal.
type marks struct {
	marking sync.Mutex
	optimal *graph.Optimal   // nil if there is no solution
	toGoal  *graph.Distances // nil unless the graph is directed
}

// Select applies opts to g. Its cost does not grow with the number of crossings,
// except for a depth in a timed puzzle.
func Select(ctx context.Context, g *graph.Graph, opts Options) (*Selection, error) {
	if g == nil {
		return nil, errors.New("there is no graph to show; make one with graph.Build")
	}
	templated, err := g.Puzzle().WithNotation(opts.Notation, opts.LoadNotation)
	if err != nil {
		return nil, err
	}
	p, err := templated.InLanguage(opts.Lang, opts.Words)
	if err != nil {
		return nil, err
	}
	s := &Selection{Graph: g, Options: opts, marks: &marks{}, size: g.States()}
	s.Summary = model.Summary{Puzzle: p, Words: p.Words, Merged: g.Merged(), Safe: g.States(), Reached: g.Reachable(), CustomTitle: opts.Title}
	s.Names = notation.New(s.Puzzle, notation.Options{Short: true})
	if err := g.CheckNotation(ctx, s.Names); err != nil {
		return nil, err
	}
	if s.NoPlan = opts.NoPlan; !s.NoPlan {
		s.Optimum, s.Solvable = g.Optimum()
	}
	if least, late := g.Late(); late && !s.NoPlan {
		s.Least = &least
	}
	if err := s.countPlans(ctx); err != nil {
		return nil, err
	}
	if opts.Algorithm == "" {
		s.choosePlan()
	} else if err := s.traceSearch(ctx); err != nil {
		return nil, err
	}
	if err := s.readHighlights(templated); err != nil {
		return nil, err
	}
	if err := s.filter(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Len is the number of states shown.
func (s *Selection) Len() int { return s.size }

// Shows reports whether a state is shown.
func (s *Selection) Shows(id graph.ID) bool { return s.shown == nil || s.shown[id] }

// PathIDs lists the states that the highlighted plan visits, shown or not. Tests check figures against it.
func (s *Selection) PathIDs() []graph.ID { return s.path }

// state returns a state that is Reachable or Unreachable, whatever plans it is on.
func (s *Selection) state(id graph.ID) model.State {
	state := model.State{State: s.Puzzle.EmptyState(), ID: int(id), Goal: s.Graph.IsGoal(id)}
	s.stateInto(id, &state.State)
	if distance, reached := s.Graph.Distance(id); reached {
		state.Role, state.Distance = model.Reachable, distance
	}
	return state
}

// distance is that of a reachable state.
func (s *Selection) distance(id graph.ID) puzzle.Amount {
	distance, _ := s.Graph.Distance(id)
	return distance
}

// markOptimal finds the states on optimal plans and the dead ends, once. An overview does without them.
func (s *Selection) markOptimal(ctx context.Context) (err error) {
	s.marking.Lock()
	defer s.marking.Unlock()
	if s.Solvable && s.optimal == nil {
		s.optimal, err = s.Graph.Optimal(ctx)
	}
	if err == nil && s.Graph.Directed() && s.toGoal == nil && !s.NoPlan {
		s.toGoal, err = s.Graph.ToGoal(ctx)
	}
	return err
}

func (s *Selection) countPlans(ctx context.Context) error {
	if !s.Solvable || s.Safe > maxCountedStates {
		return nil
	}
	if err := s.markOptimal(ctx); err != nil {
		return err
	}
	crossings, err := s.Graph.CountEdges(ctx, maxCountedCrossings)
	if err == nil && crossings <= maxCountedCrossings {
		s.Plans, err = s.optimal.Count(ctx)
	}
	return err
}
