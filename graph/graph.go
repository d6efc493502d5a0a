// Package graph builds the full state graph of a river-crossing puzzle, every
// safe state and legal crossing, and labels it with distances from the start.
//
//	p, err := puzzle.Parse("goat.yaml", []byte(`
//	cast: {farmer: 1, wolf: 1, goat: 1, cabbage: 1}
//	boat: {seats: 2, rowers: [farmer]}
//	rules:
//	  - forbid: goat and (wolf or cabbage) and not farmer`))
//	...
//	g, err := graph.Build(ctx, p, graph.Options{})
//	...
//	for _, crossing := range g.Plan() {
//		fmt.Println(crossing.Load)
//	}
//
// A Graph is safe for concurrent use. An ID that it did not give out names no
// state: it has no distance and no edges.
package graph

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"rivercross/graph/internal/missing"
	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// Default limits.
const (
	DefaultMaxStates = 20_000_000
	DefaultMaxWork   = 10_000_000_000
)

// Options says how to build a graph. The zero value gives the defaults.
type Options struct {
	// Symmetry makes one state of all that differ only by renaming
	// interchangeable members of families.
	Symmetry bool
	// MaxStates is the most safe states that the puzzle may have.
	MaxStates int
	// MaxWork is the most steps that a search or a count may take. A step tries
	// one kind of load on up to 64 states, and takes a few nanoseconds. Work
	// that is heading past it is refused early.
	MaxWork int64
}

// ID numbers a state of a graph, from 0 up to but without its States.
type ID int

// Graph is a puzzle's safe states, its legal crossings, and the distance of
// each state from the start. Edges are computed on request, never stored.
type Graph struct {
	puzzle  *puzzle.Puzzle
	opts    Options
	space   *space.Space
	start   ID // or none
	labels  *Distances
	work    int64
	least   ID // the first goal at the least distance, or none
	nearest ID // the same, unless that is past the deadline

	path    func() []ID
	mu      sync.Mutex
	optimal *Optimal // once found
}

const none ID = -1

// Build enumerates the safe states of p and labels all that can be reached,
// past the goal too. A puzzle that is too large gives a *puzzle.LimitError, and
// one whose cost or memory has no proper value for some load gives puzzle.Errors.
func Build(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Graph, error) {
	switch {
	case p == nil || len(p.Places) == 0:
		return nil, missing.ErrPuzzle
	case opts.MaxStates < 0 || opts.MaxStates > math.MaxInt32:
		return nil, fmt.Errorf("the limit on states must be between 1 and %d, not %d", math.MaxInt32, opts.MaxStates)
	case opts.MaxWork < 0:
		return nil, fmt.Errorf("the limit on work must be positive, not %d", opts.MaxWork)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}
	opts.MaxStates = cmp.Or(opts.MaxStates, DefaultMaxStates)
	opts.MaxWork = cmp.Or(opts.MaxWork, DefaultMaxWork*max(1, int64(opts.MaxStates/DefaultMaxStates)))
	g := &Graph{puzzle: p, opts: opts, start: none, least: none, nearest: none}
	g.path = sync.OnceValue(g.findPath)

	listing := g.newMeter(ctx, "listing safe states", 0)
	var err error
	g.space, err = space.New(p, space.Options{Symmetry: opts.Symmetry, MaxStates: opts.MaxStates, Tick: listing.spendBlind})
	if err != nil {
		return nil, err
	}
	var from []space.Patch
	if start, safe := g.space.Find(p.Start()); safe {
		g.start, from = g.id(start), []space.Patch{start}
	}
	if g.labels, err = g.search(ctx, "searching", g.space.Forward(), from); err != nil {
		return nil, err
	}
	g.work = listing.spent/blindShare + g.labels.work + int64(g.States())
	return g, g.findNearestGoal(ctx)
}

func (g *Graph) id(state space.Patch) ID { return ID(g.space.ID(state)) }

func (g *Graph) has(id ID) bool { return uint(id) < uint(g.States()) }

// Puzzle is the puzzle that the graph was built from.
func (g *Graph) Puzzle() *puzzle.Puzzle { return g.puzzle }

// States is the number of safe states, reachable or not.
func (g *Graph) States() int { return g.space.Size() }

// Configurations is the number of safe states if the boat's place is ignored.
func (g *Graph) Configurations() int { return g.space.Configurations() }

// Reachable is the number of states that crossings from the start lead to.
func (g *Graph) Reachable() int { return g.labels.reached }

// Work is roughly how many steps Build took, as Options.MaxWork counts them.
// It is the same on every machine, so a budget for many graphs can rest on it.
func (g *Graph) Work() int64 { return g.work }

// Merged reports whether states are classes under Options.Symmetry. It is
// false if there was nothing to merge.
func (g *Graph) Merged() bool { return g.space.Merged() }

// Directed reports whether some crossings can't be undone. If not, every edge
// has a twin that leads back at the same cost, and the two count as one.
func (g *Graph) Directed() bool { return g.puzzle.Directed() }

// State returns a state, or one member of a class.
func (g *Graph) State(id ID) puzzle.State {
	var s puzzle.State
	g.StateInto(id, &s)
	return s
}

// StateInto is State, but reuses s if it came from this graph's puzzle.
func (g *Graph) StateInto(id ID, s *puzzle.State) {
	if !g.has(id) {
		*s = puzzle.State{}
		return
	}
	if id == g.start { // of its class, show the real one
		*s = g.puzzle.Start()
		return
	}
	if len(s.At) != len(g.puzzle.Places) || len(s.At[0]) != len(g.puzzle.Groups) || (s.Memory == nil) != (len(g.puzzle.Memories) == 0) {
		*s = g.puzzle.EmptyState()
	}
	g.space.Fill(s, g.space.Locate(int(id)))
}

// Find returns the ID of a state, or of its class. It fails if s is not safe.
func (g *Graph) Find(s puzzle.State) (ID, bool) {
	state, safe := g.space.Find(s)
	if !safe {
		return none, false
	}
	return g.id(state), true
}

// Start returns the starting state. It fails if that is not safe.
func (g *Graph) Start() (ID, bool) { return g.start, g.start != none }

// Goals lists the safe goal states, reachable or not, in order.
func (g *Graph) Goals() []ID {
	var goals []ID
	for _, patch := range g.space.Goals() {
		for goal := range patch.States() {
			goals = append(goals, g.id(goal))
		}
	}
	return goals
}

// IsGoal reports whether a state is a goal.
func (g *Graph) IsGoal(id ID) bool {
	if !g.has(id) {
		return false
	}
	state, goals := g.space.Locate(int(id)), g.space.Goals()
	i, found := slices.BinarySearchFunc(goals, state.Tile, func(p space.Patch, tile int32) int { return int(p.Tile - tile) })
	return found && goals[i].Cells&state.Cells != 0
}

// Distance is the least cost of getting from the start to a state: crossings,
// or their costs if the puzzle is timed. It fails if the state cannot be
// reached. A deadline makes no difference to it.
func (g *Graph) Distance(id ID) (puzzle.Amount, bool) { return g.labels.Of(id) }

// Optimum is the least cost of a plan. It fails if the puzzle is impossible,
// which it also is if no plan keeps its deadline.
func (g *Graph) Optimum() (puzzle.Amount, bool) { return g.Distance(g.nearest) }

// Late is the least cost of reaching a goal, if the deadline is all that makes
// the puzzle impossible. Otherwise it fails.
func (g *Graph) Late() (puzzle.Amount, bool) {
	if g.nearest != none {
		return 0, false
	}
	return g.Distance(g.least)
}

// ToGoal labels every state with its distance to the nearest goal. It costs
// one more search. A reachable state that gets no label is a dead end.
func (g *Graph) ToGoal(ctx context.Context) (*Distances, error) {
	return g.search(ctx, "searching from the goal", g.space.Backward(), g.space.Goals())
}
