package search

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

const (
	heldShare = 20 // of MaxNodes, that may be held at once
	// maxCost leaves room to add a crossing and a heuristic to g.
	maxCost = math.MaxInt64 - 2*maxEstimate*puzzle.One
)

// checkLimits stops the search if expanding n took it past a limit.
func (r *run) checkLimits(n *Node) {
	const wayOut = "try --repeats graph or --depth, or raise --max-nodes"
	switch most := r.opts.MaxNodes; {
	case r.Goal != nil:
		return
	case n.G > maxCost:
		r.Stopped = &puzzle.LimitError{What: "units of cost along one path", Limit: int64(maxCost / puzzle.One), WayOut: "use a larger unit"}
	case r.mayRevisit() && r.Generated > most:
		r.Stopped = &puzzle.LimitError{What: "nodes generated", Limit: int64(most), WayOut: wayOut}
	case r.mayRevisit() && r.frontier.size+n.Depth > most/heldShare:
		r.Stopped = &puzzle.LimitError{What: "nodes on the frontier and the path", Limit: int64(most / heldShare), WayOut: wayOut}
	default:
		return
	}
	r.Loop = lastLoop(n, r.Repeats == DropParent)
}

// lastLoop lists the states between the last two times that n's path was in the
// same position. If a node's children depend on its parent, so does its position.
func lastLoop(n *Node, withParent bool) []graph.ID {
	var back []graph.ID
	seen := map[[2]graph.ID]int{}
	for ; n != nil; n = n.Parent {
		position := [2]graph.ID{n.State, n.State}
		if withParent && n.Parent != nil {
			position[1] = n.Parent.State
		}
		back = append(back, n.State)
		if first, again := seen[position]; again {
			slices.Reverse(back[first:])
			return back[first:]
		}
		seen[position] = len(back) - 1
	}
	return nil
}

// Stop is the error of a search that was stopped: its limit, and any loop that it
// was in. It is nil for any other.
func (s *Searcher) Stop(r *Result, n *notation.Notation) error {
	const mostShown = 24
	if r.Stopped == nil {
		return nil
	}
	var states []string
	for i, id := range r.Loop {
		switch {
		case i < mostShown || i == len(r.Loop)-1:
			states = append(states, n.Item(s.g.State(id)))
		case i == mostShown:
			states = append(states, "...")
		}
	}
	if states == nil {
		return fmt.Errorf("%s stopped %w", r.Algorithm, r.Stopped)
	}
	return fmt.Errorf("%s was going round the loop %s, and stopped %w", r.Algorithm, strings.Join(states, " → "), r.Stopped)
}
