package model

import (
	"fmt"
	"math"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/words"
)

// Extras is a set of the parts of a Diagram that only some figures need.
type Extras uint8

// The extras, each named for its field in Diagram.
const (
	WithLattice Extras = 1 << iota
	WithStory
	WithOverview
	WithSearch
)

// MaxSteps is the most steps of a plan that are listed in a row.
const MaxSteps = 500

// MaxLatticeSide is the most cells along a side of a Lattice.
const MaxLatticeSide = 160

// Lattice has a cell for each party that two counted groups can leave at the
// first place: a row for each count of the first, a column for the second.
type Lattice struct {
	Unsafe  [][]bool   // by row and column
	Halves  []HalfCell // unsafe with the boat on one side only
	Because []string   // why cells are unsafe
	Reason  []string   // Diagram.Reason, with states as tuples
}

// HalfCell is a cell of a lattice, with the boat at a place.
type HalfCell struct{ Row, Column, Boat int }

// CheckLattice explains why a puzzle has no lattice, if it has none.
func CheckLattice(p *puzzle.Puzzle) error {
	var fault string
	family := slices.IndexFunc(p.Cast, func(e puzzle.Entry) bool { return e.Family })
	switch {
	case len(p.Places) != 2:
		fault = fmt.Sprintf("this puzzle has %d places", len(p.Places))
	case family >= 0:
		fault = fmt.Sprintf("%s is a family of distinct members", p.Cast[family].Name)
	case len(p.Memories) > 0:
		fault = "this puzzle's memory would put many states in a cell"
	case len(p.Cast) != 2:
		fault = "this puzzle has " + words.English.Count(len(p.Cast), "group", "groups")
	default:
		return nil
	}
	return blame.Errorf("--view lattice", " needs two counted groups on two banks, as missionaries has, but %s; use --view layers or --view plan", fault)
}

// Story is a plan to be told crossing by crossing. An impossible puzzle has no
// plan, so its story is a shortest way to the bottleneck, or a cheapest plan up to its deadline.
type Story struct {
	Length int // in crossings
	// Steps holds the start and then the crossings; of a very long plan, just
	// the first and the last MaxSteps.
	Steps   []StoryStep
	Fault   *Refusal // the crossing that ends it, if one is refused
	Reason  []string // why the puzzle is impossible, unless the plan is the user's
	Closest *State   // the reachable state that Reason is about, if any
}

// StoryStep is a crossing with the state that it leads to.
type StoryStep struct {
	Number   int              // of the crossing; 0 for the start
	Crossing *puzzle.Crossing // nil for the start
	Before   puzzle.State
	After    State // an unsafe start is Unreachable, and has no ID
	Elapsed  puzzle.Amount
}

// Overview sums up the states shown, however many they are.
type Overview struct {
	Farthest puzzle.Amount // the greatest distance
	BarWidth puzzle.Amount
	Bars     []int // how many states lie in each range of distances

	// If the puzzle has a lattice, Nearest covers it with pixels, by row and
	// column. Each has the least distance in it, or else Lost or Unsafe.
	Nearest [][]puzzle.Amount
	Trace   []puzzle.Party // along the highlighted plan, those at the first place
}

// What a pixel of Overview.Nearest holds if it has no distance.
const (
	Unsafe puzzle.Amount = math.MaxInt64 - iota
	Lost                 // safe, but unreachable or not shown
)

// Search is the search of the whole graph, breadth first or Dijkstra's with times,
// for as long as it has to do with the states shown.
type Search struct {
	// Steps begins with the start alone in the queue; then there is one for each
	// distance. It is empty if the start is unsafe.
	Steps []SearchStep
	Cut   bool // it was given up, as it met too many states that are not shown
}

// SearchStep takes all the states at the least distance from the queue.
type SearchStep struct {
	Distance puzzle.Amount
	Taken    int   // how many
	Expanded []int // those of them that are shown, by index
	Goal     bool  // a goal's distance is now known for the first time

	Waiting int      // how many are in the queue afterwards
	Queue   []Queued // the first few of them
	Joined  []Queued // the states shown that it put in the queue, or found a faster way to
}

// Queued is a state in the queue, with the least distance found for it so far.
type Queued struct {
	puzzle.State     // only in a Queue
	Index        int // in Diagram.States; only in Joined
	Distance     puzzle.Amount
}
