// Package search runs the textbook searches on a puzzle's graph, and traces them.
//
//	s, err := search.New(ctx, g, search.Options{Heuristic: "total / 2"})
//	...
//	r, err := s.Trace(ctx, search.AStar)
//	...
//	for _, step := range r.Rounds[0].Steps {
//		fmt.Println(step.Node.State, step.Node.G, len(step.Frontier))
//	}
//
// All six are one loop, and differ in the order of the frontier and in what
// becomes of a repeated state. docs/search.md gives the rules in full.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/suggest"
)

// The algorithms. Each takes nodes from the frontier in its own order, and
// among equals the oldest.
const (
	BFS    = "bfs"    // the oldest
	DFS    = "dfs"    // the deepest
	IDDFS  = "ids"    // DFS with the depth limits 0, 1, 2, ...
	UCS    = "ucs"    // the least g
	Greedy = "greedy" // the least h
	AStar  = "astar"  // the least g + h
)

// The values of Options.Repeats, which say what children are dropped.
const (
	// DropSeen drops a state that has been on the frontier. But in DFS the child
	// replaces a node not yet expanded, and in UCS and AStar any with a greater g.
	DropSeen   = "graph"
	DropOnPath = "path"   // a state on the child's own path
	DropParent = "parent" // the state from which the expanded node was reached
	DropNone   = "none"
)

// The values of Options.GoalTest.
const (
	OnExpand   = "expand" // as a node leaves the frontier
	OnGenerate = "generate"
)

const (
	// DefaultMaxNodes is the default of Options.MaxNodes.
	DefaultMaxNodes = 20_000_000
	// MaxTraceEntries is the most frontier entries in all the steps of a trace.
	MaxTraceEntries = 100_000
)

// Algorithms lists the algorithms.
func Algorithms() []string { return []string{BFS, DFS, IDDFS, UCS, Greedy, AStar} }

// RepeatRules lists the values of Options.Repeats.
func RepeatRules() []string { return []string{DropSeen, DropOnPath, DropParent, DropNone} }

// GoalTests lists the values of Options.GoalTest.
func GoalTests() []string { return []string{OnExpand, OnGenerate} }

// Informed reports whether an algorithm needs a heuristic.
func Informed(algorithm string) bool { return algorithm == Greedy || algorithm == AStar }

func depthFirst(algorithm string) bool { return algorithm == DFS || algorithm == IDDFS }

// Options settles the details in which courses differ. The zero value gives the defaults.
type Options struct {
	// Heuristic is an expression over those who are not yet at their goal, in
	// which "boat" is 1 while the boat is where it started.
	Heuristic string
	// Order lists the loads to try first, with commas between them. The others
	// follow: fewer aboard first, then more of those earlier in the cast.
	Order    string
	Repeats  string // by default DropSeen, but DropOnPath for IDDFS
	GoalTest string // by default OnExpand
	// Depth, if set, is where nodes are tested but not expanded; for IDDFS, the last limit.
	Depth *int
	// MaxNodes is the most nodes that IDDFS, or any search without DropSeen, may
	// generate. Its frontier and its path together may hold a twentieth as many.
	MaxNodes int
	// Exhaustive goes on past every goal and the deadline, until the frontier is empty.
	Exhaustive bool
}

// Validate checks all that does not depend on the puzzle.
func (o Options) Validate(algorithms ...string) error {
	for _, algorithm := range algorithms {
		if !slices.Contains(Algorithms(), algorithm) {
			return suggest.Unknown("algorithm", algorithm, Algorithms())
		}
		if Informed(algorithm) && o.Heuristic == "" {
			return fmt.Errorf("%s needs a heuristic; add one, such as --heuristic 'total / 2'", algorithm)
		}
	}
	switch {
	case o.Repeats != "" && !slices.Contains(RepeatRules(), o.Repeats):
		return suggest.Unknown("rule for repeats", o.Repeats, RepeatRules())
	case o.GoalTest != "" && !slices.Contains(GoalTests(), o.GoalTest):
		return suggest.Unknown("goal test", o.GoalTest, GoalTests())
	case o.Depth != nil && *o.Depth < 0, o.MaxNodes < 0:
		return errors.New("neither --depth nor --max-nodes can be negative")
	}
	return nil
}

// Searcher runs searches on one graph. It is safe for concurrent use.
type Searcher struct {
	g         *graph.Graph
	opts      Options
	first     []puzzle.Party // the loads of Options.Order
	estimates *estimates     // nil without a heuristic
	endsAt    []bool         // for each state, whether it ends a search
}

// New reads the options for g's puzzle, and works out any heuristic for every
// reachable state.
func New(ctx context.Context, g *graph.Graph, opts Options) (s *Searcher, err error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	opts.GoalTest, opts.MaxNodes = cmp.Or(opts.GoalTest, OnExpand), cmp.Or(opts.MaxNodes, DefaultMaxNodes)
	s = &Searcher{g: g, opts: opts, endsAt: make([]bool, g.States())}
	for _, goal := range g.Goals() {
		s.endsAt[goal] = !opts.Exhaustive
	}
	if s.first, err = ReadOrder(g.Puzzle(), opts.Order); err != nil {
		return nil, blame.Errorf("--order", ": %w", err)
	}
	if opts.Heuristic != "" {
		if s.estimates, err = estimate(ctx, g, opts.Heuristic); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Options returns the options in force. Repeats may be empty, since its default
// depends on the algorithm.
func (s *Searcher) Options() Options { return s.opts }

// Run searches, and keeps only the frontier, the paths to it and a mark for each
// state. A search that passes a limit is no error: see Result.Stopped.
func (s *Searcher) Run(ctx context.Context, algorithm string) (*Result, error) {
	return s.run(ctx, algorithm, false, nil)
}

// Trace is Run, and records the steps too, up to MaxTraceEntries.
func (s *Searcher) Trace(ctx context.Context, algorithm string) (*Result, error) {
	return s.run(ctx, algorithm, true, nil)
}

// Watch is Run, and calls watch after each expansion until that returns false,
// which leaves the result Truncated and its counts incomplete.
func (s *Searcher) Watch(ctx context.Context, algorithm string, watch Watcher) (*Result, error) {
	return s.run(ctx, algorithm, false, watch)
}

// A Watcher is shown a step, whose own Frontier is not filled in, and the depth
// limit of its round. The frontier is valid during the call.
type Watcher func(step *Step, limit int, frontier Frontier) (goOn bool)

// Node is a path from the start. Many nodes may have one state.
type Node struct {
	State  graph.ID
	Parent *Node // nil at the start
	Depth  int
	G      puzzle.Amount // the path's cost
	place
}

// Path lists the states from the start to n. It is empty if n is nil.
func (n *Node) Path() []graph.ID {
	var path []graph.ID
	for ; n != nil; n = n.Parent {
		path = append(path, n.State)
	}
	slices.Reverse(path)
	return path
}

// Result is the outcome of one search.
type Result struct {
	Algorithm, Repeats string

	Goal    *Node // nil if no plan was found
	Optimal bool  // Goal's cost is the optimum
	CutOff  bool  // the last round left a node unexpanded at its depth limit

	Expanded    int
	Generated   int // with dropped children, and without the start
	MaxFrontier int

	// Stopped is the limit that ended the search, if one did. Loop is then the last
	// cycle on the path that it was following, if any, from a state back to it.
	Stopped *puzzle.LimitError
	Loop    []graph.ID

	Rounds    []*Round // from Trace; only IDDFS has more than one
	Truncated bool     // Rounds stops short, though the counts are exact; or see Watch
}

// Round is a search from the start, to one depth limit.
type Round struct {
	Limit int // or NoLimit
	Root  *Node
	Steps []*Step
}

// NoLimit is the Limit of a round that may go to any depth.
const NoLimit = -1

// Step is one expansion.
type Step struct {
	Node     *Node
	Children []Child // in the order of generation
	Frontier []*Node // afterwards, in the order of removal
	CutOff   []*Node // taken next, and not expanded because of the depth limit
}

// Child is a generated node.
type Child struct {
	*Node
	Fate Fate
	OldG puzzle.Amount // of the node that it Replaces or Reopens
	Old  *Node         // the node that it Replaces
}

// Fate is what became of a child when it was generated.
type Fate int

// The fates.
const (
	Added    Fate = iota // it joined the frontier
	Dropped              // it is a repeat
	Replaces             // it joined the frontier, which an older node of its state left
	Reopens              // it joined the frontier, though a node of its state had been taken
	Found                // it is a goal, and ended the search under OnGenerate
)
