package diagram

import (
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/bfs"
	"rivercross/internal/words"
	"rivercross/render/internal/model"
)

const (
	// maxUnmet is the most states in a graph of which a search's figure shows all.
	maxUnmet = 200
	// maxUnreachable is the most unreachable states that the figure of a directed puzzle draws.
	maxUnreachable = 12
)

// narrow shows only the highlighted states, and the reachable ones that pass a test.
func (s *Selection) narrow(wanted func(graph.ID) bool) {
	s.shown, s.size = make([]bool, s.Safe), 0
	for id := range graph.ID(s.Safe) {
		if _, reached := s.Graph.Distance(id); reached && wanted(id) || s.isHighlighted(id) {
			s.shown[id] = true
			s.size++
		}
	}
}

func anyState(graph.ID) bool { return true }

// Pictured returns the selection for a figure. That is s, unless the puzzle is
// directed and has a mass of unreachable states, which are then only counted.
func (s *Selection) Pictured() *Selection {
	if !s.Graph.Directed() || s.shown != nil || s.Safe-s.Reached <= maxUnreachable {
		return s
	}
	narrowed := *s
	narrowed.narrow(anyState)
	narrowed.Omitted = s.Words.Say(words.ShownNoUnreachable, s.Nodes(s.Safe-narrowed.size))
	return &narrowed
}

// filter applies Only and Depth, and keeps to a search if need be.
func (s *Selection) filter(ctx context.Context) error {
	near := anyState
	switch {
	case s.followsSearch():
		near = s.nearSearch()
	case s.Options.Depth != nil:
		near = s.withinDepth(ctx, *s.Options.Depth)
	case s.Options.Only == "":
		return nil
	}
	if err := s.markOptimal(ctx); err != nil {
		return err
	}
	start, _ := s.Graph.Start()
	s.narrow(func(id graph.ID) bool {
		return near(id) && (s.Options.Only != OnlyOptimal || s.role(id) >= model.Optimal || id == start)
	})
	s.Omitted = s.omission()
	return ctx.Err()
}

// withinDepth returns the test for the reachable states within some crossings of the start.
func (s *Selection) withinDepth(ctx context.Context, depth int) func(graph.ID) bool {
	start, safe := s.Graph.Start()
	if !s.Puzzle.Timed || !safe {
		return func(id graph.ID) bool { return int(s.distance(id)/puzzle.One) <= depth }
	}
	near := make([]bool, s.Safe)
	for id, crossings := range bfs.From(s.Graph.Next, start) {
		if crossings > depth || ctx.Err() != nil {
			break
		}
		near[id] = true
	}
	return func(id graph.ID) bool { return near[id] }
}

// followsSearch reports whether only the states near a search are shown: that was
// asked for, or it has a depth limit, or the graph is large.
func (s *Selection) followsSearch() bool {
	return s.Trace != nil && (s.Options.OnlyMet || s.Safe > maxUnmet || s.Options.Search.Depth != nil)
}

// nearSearch returns the test for the states that the search met, and the cheapest ways to them.
func (s *Selection) nearSearch() func(graph.ID) bool {
	near := make([]bool, s.Safe)
	for _, n := range s.Trace.Nodes {
		for id := graph.ID(n.ID); n.ID != model.NoID && !near[id]; {
			near[id] = true
			ways := slices.Collect(s.Graph.CheapestIn(id))
			if len(ways) > 0 && !slices.ContainsFunc(ways, func(e graph.Edge) bool { return near[e.From] }) {
				id = ways[0].From
			}
		}
	}
	return func(id graph.ID) bool { return near[id] }
}

// omission says what the filter left out.
func (s *Selection) omission() string {
	which := words.ShownReachable
	switch optimalOnly := s.Options.Only == OnlyOptimal; {
	case optimalOnly && s.Given != nil:
		which = s.Timed(words.ShownGivenOrShortest, words.ShownGivenOrFastest)
	case optimalOnly && s.Solvable:
		which = s.Timed(words.ShownShortest, words.ShownFastest)
	case optimalOnly:
		which = words.ShownStart
	case s.size == s.Safe || s.Options.OnlyMet:
		return ""
	case s.followsSearch():
		which = words.ShownNearSearch
	}
	those := s.Words.Say(which)
	if s.Options.Depth != nil {
		those += " " + s.Words.Say(words.ShownWithin, *s.Options.Depth)
	}
	return s.Words.Say(words.ShownPart, s.size, s.Nodes(s.Safe), those)
}
