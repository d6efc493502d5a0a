package flags

import (
	"fmt"

	"rivercross/graph"
)

// Graph declares the flags of every command that builds a graph.
func (s *Set) Graph(to *graph.Options) {
	s.BoolVar(&to.Symmetry, "symmetry", false, "merge states that differ only by renaming a family's members")
	s.Number(&to.MaxStates, "max-states", 1, fmt.Sprintf("refuse a puzzle with more safe states (default %d)", graph.DefaultMaxStates))
	s.numberFunc("max-work", 1, fmt.Sprintf("give up after this many steps of search (default %d)", int64(graph.DefaultMaxWork)),
		func(n int) { to.MaxWork = int64(n) })
}

// Notation declares the flags of every command that writes or reads a state.
func (s *Set) Notation(state, load *string) {
	s.StringVar(state, "notation", "", "write and read a state by this `template`, such as '({M},{C},{boat:1/0})'")
	s.StringVar(load, "load-notation", "", "write and read a load by this `template`, such as '({M},{C})'")
}
