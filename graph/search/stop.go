package search

import (
	"fmt"
	"strings"

	"rivercross/graph/notation"
)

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
