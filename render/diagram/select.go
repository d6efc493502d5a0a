package diagram

import (
	"context"
	"errors"
	"sync"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/internal/bfs"
	"rivercross/internal/words"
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

// Options say which part of a graph is shown. The zero value shows all of it.
type Options struct {
	Only      string      // OnlyReachable, OnlyOptimal, or empty
	Depth     *int        // only states within this many crossings of the start
	Plan      puzzle.Plan // unless nil, highlighted in place of an optimal plan
	NoPlan    bool        // no plan is marked, and the answer is withheld
	Highlight []string    // each a state, and any note after a #
	Refused   bool        // list refused crossings even if the puzzle is solvable
	Title     string      // in place of the puzzle's title and answer
	NoTitle   bool        // DOT has no label
	NoLegend  bool        // nor a key

	Notation, LoadNotation string // templates in place of the puzzle's

	// Algorithm, unless empty, is a search to show. Its plan takes the place of Plan,
	// unless that would give an exercise away.
	Algorithm string
	Search    search.Options
	HidePlan  bool
	OnlyMet   bool // leave out, without a word, the states that it does not come near

	Lang   string            // the language of our words
	Words  map[string]string // some of them reworded, by key
	Theme  string            // of DOT
	Accent string            // the plan's colour there
	Colors map[string]string // other colours there, by role
}

// Selection is the part of a graph that is shown. It is safe for concurrent use.
type Selection struct {
	model.Summary
	Graph *graph.Graph

	opts Options
	*marks
	path   []graph.ID           // the states of the highlighted plan
	onPath []bool               // by ID
	steps  map[[2]graph.ID]bool // the crossings of a user's plan, as first taken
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
	catalogue, err := words.New(opts.Lang, opts.Words)
	if err != nil {
		return nil, err
	}
	templated, err := g.Puzzle().WithNotation(opts.Notation, opts.LoadNotation)
	if err != nil {
		return nil, err
	}
	p, err := templated.In(catalogue)
	if err != nil {
		return nil, err
	}
	s := &Selection{Graph: g, opts: opts, marks: &marks{}, size: g.States()}
	s.Summary = model.Summary{Puzzle: p, Words: catalogue, Merged: g.Merged(), Safe: g.States(), Reached: g.Reachable(), CustomTitle: opts.Title, NoTitle: opts.NoTitle}
	s.Names = notation.New(s.Puzzle, notation.Options{Short: true, Words: s.Words})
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
		s.highlight()
	} else if err := s.highlightSearch(ctx); err != nil {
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

// Theme returns the options' theme, accent and colours by role.
func (s *Selection) Theme() (name, accent string, byRole map[string]string) {
	return s.opts.Theme, s.opts.Accent, s.opts.Colors
}

// NoLegend reports whether DOT is to have no key.
func (s *Selection) NoLegend() bool { return s.opts.NoLegend }

// Len is the number of states shown.
func (s *Selection) Len() int { return s.size }

// Shows reports whether a state is shown.
func (s *Selection) Shows(id graph.ID) bool { return s.shown == nil || s.shown[id] }

// PathIDs lists the states that the highlighted plan visits, shown or not.
func (s *Selection) PathIDs() []graph.ID { return s.path }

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

// filter applies Only and Depth.
func (s *Selection) filter(ctx context.Context) error {
	if s.opts.Only == "" && s.opts.Depth == nil && !s.followsSearch() {
		return nil
	}
	if err := s.markOptimal(ctx); err != nil {
		return err
	}
	near, err := s.withinDepth(ctx)
	if err != nil {
		return err
	}
	start, _ := s.Graph.Start()
	s.shown, s.size = make([]bool, s.Safe), 0
	for id := range graph.ID(s.Safe) {
		role := s.role(id)
		wanted := s.opts.Only != OnlyOptimal || role >= Optimal || id == start
		if role != Unreachable && wanted && near(id) || s.isHighlighted(id) {
			s.shown[id] = true
			s.size++
		}
	}
	s.Omitted = s.omission()
	return nil
}

// withinDepth returns the test that Depth puts to a reachable state.
func (s *Selection) withinDepth(ctx context.Context) (func(graph.ID) bool, error) {
	if s.followsSearch() {
		return s.nearSearch(), nil
	}
	start, safe := s.Graph.Start()
	if s.opts.Depth == nil || !safe {
		return func(graph.ID) bool { return true }, nil
	}
	depth := *s.opts.Depth
	if !s.Puzzle.Timed {
		return func(id graph.ID) bool {
			distance, _ := s.Graph.Distance(id)
			return int(distance/puzzle.One) <= depth
		}, nil
	}
	near := make([]bool, s.Safe)
	for id, crossings := range bfs.From(s.Graph.Next, start) {
		if crossings > depth {
			break
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		near[id] = true
	}
	return func(id graph.ID) bool { return near[id] }, nil
}

func (s *Selection) omission() string {
	optimalOnly := s.opts.Only == OnlyOptimal
	if (s.size == s.Safe || s.opts.OnlyMet) && !optimalOnly {
		return ""
	}
	which := words.ShownReachable
	switch {
	case !optimalOnly && s.followsSearch():
		which = words.ShownNearSearch
	case optimalOnly && !s.Solvable && s.Given == nil:
		which = words.ShownStart
	case optimalOnly && s.Given != nil:
		which = s.Timed(words.ShownGivenOrShortest, words.ShownGivenOrFastest)
	case optimalOnly:
		which = s.Timed(words.ShownShortest, words.ShownFastest)
	}
	those := s.Words.Say(which)
	if s.opts.Depth != nil {
		those += " " + s.Words.Say(words.ShownWithin, *s.opts.Depth)
	}
	return s.Words.Say(words.ShownPart, s.size, s.Nodes(s.Safe), those)
}
