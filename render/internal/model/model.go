// Package model is what a figure shows, as plain data. Package diagram fills it
// in from the engine, and the views read it. It knows nothing of geometry.
package model

import (
	"cmp"
	"iter"
	"math/big"
	"slices"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
)

// Role says how a state or a crossing takes part in solving the puzzle.
type Role uint8

// The roles, from the least prominent to the most.
const (
	Unreachable Role = iota
	Reachable
	Optimal // on an optimal plan other than the highlighted one
	Path    // on the highlighted plan
)

// String returns the name that exports use.
func (r Role) String() string {
	return [...]string{"unreachable", "reachable", "optimal", "path"}[r]
}

// Summary is what is known of the whole graph, whatever part of it is shown.
type Summary struct {
	Puzzle *puzzle.Puzzle
	Names  *notation.Notation // writes every party, load and state in a figure
	Words  words.Catalogue    // all other text
	Merged bool               // states are classes, and every count is of classes

	Safe, Reached int // all safe states, and the reachable ones

	// NoPlan says that the answer is withheld. The puzzle is then neither Solvable nor Impossible.
	NoPlan   bool
	Solvable bool
	Optimum  puzzle.Amount
	Plans    *big.Int // optimal plans; nil unless counted
	// Least is the least cost of reaching a goal, if the deadline is all that makes the puzzle impossible.
	Least *puzzle.Amount

	Highlights []Highlight

	Given *Given // nil unless the user gave a plan

	Trace *Trace // nil unless a search is shown; Given is then its plan

	// Omitted says in a sentence what the options left out; it may be empty.
	Omitted string

	CustomTitle string // unless empty, in place of the puzzle's title and answer
}

// Given is the verdict on a plan that the user gave.
type Given struct {
	Legal    int           // crossings before the first illegal one
	Complete bool          // it is legal and ends at a goal
	Cost     puzzle.Amount // of its legal part
	Fault    *Refusal      // its first illegal crossing, or nil
}

// Diagram is all that a view is given. Nothing changes it once it is made. Of a
// graph that is too large to list, it has just the Summary and any extras.
type Diagram struct {
	Summary

	// States are ordered by part, then column, distance and ID; so the start,
	// if it is safe, comes first.
	States    []State
	Crossings []Crossing
	// Inbound counts the crossings from unreachable states to reachable ones, which are not listed.
	Inbound int

	// Path lists the states that the highlighted plan visits, by index in States,
	// as far as they are shown. A user's plan may visit one twice.
	Path []int
	// Plan is the legal part of the user's plan, or else the crossings along Path.
	Plan puzzle.Plan
	// WholePlan is the highlighted plan, shown or not; nil if it is very long.
	WholePlan puzzle.Plan

	// Reason explains why the puzzle is impossible, most important sentence first.
	Reason []string
	// Gist is Reason without the later sentences that quote a state.
	Gist []string
	// Closest is the reachable state that Reason is about, by index, or -1.
	Closest int
	// TooManyRefusals says that refusals were wanted, and are not listed.
	TooManyRefusals bool

	// The extras are nil unless they were asked for.
	Lattice  *Lattice
	Story    *Story
	Overview *Overview
	Search   *Search
}

// NoID is the ID of where a refused crossing would lead.
const NoID = -1

// State is a safe state as it is shown.
type State struct {
	puzzle.State
	ID          int // in the graph; unique
	Role        Role
	Distance    puzzle.Amount // from the start, unless Role is Unreachable
	Start, Goal bool
	Highlighted bool // by the author
	DeadEnd     bool // in a directed graph: reachable, and with no way to a goal
	Late        bool // reachable, but not by the deadline

	// The remaining fields are set only in a Diagram.

	// Part is 0 for reachable states. The other connected parts count from 1:
	// those that hold a goal, then the rest, largest first.
	Part     int
	GoalPart bool // unreachable, and connected to a goal
	// Column counts the crossings on a fastest route from the start; in another
	// part, from that part's goal or else from its first state.
	Column  int
	Refused []Refusal // only from reachable states, and only if asked for
}

// Crossing is an edge, directed from the state nearer the start to the farther,
// or as the highlighted plan first takes it. In a directed graph it leads the way
// that it is made; a Diagram then lists a crossing and its undoing as one.
type Crossing struct {
	Source, Target int // the states' IDs
	Load           puzzle.Party
	Cost           puzzle.Amount
	Role           Role
	Fastest        bool // it ends a fastest route to its target

	// The remaining fields are set only in a Diagram.

	From, To int  // the states' indexes in Diagram.States
	OneWay   bool // its load can't go straight back, to the same state at the same cost
}

// Refusal is a crossing that may not be made.
type Refusal struct {
	puzzle.Crossing
	Rule    int          // the one that it breaks, by index in the puzzle's; -1 for any other fault
	Party   puzzle.Party // those who break the rule; nil if the fault is not a rule
	Place   int          // where they are, unless InBoat
	Where   string       // "on the left bank", "in the boat"; may be empty
	Because string       // "the missionaries are outnumbered"
	InBoat  bool         // the load itself is at fault, not the state that it leads to
	Blocks  bool         // it is one that Diagram.Reason is about

	Also []Refusal // for each other rule that it breaks
}

// Incident lists, for each state, the indexes of the crossings that touch it.
func (d *Diagram) Incident() [][]int {
	incident := make([][]int, len(d.States))
	for i, c := range d.Crossings {
		incident[c.From] = append(incident[c.From], i)
		incident[c.To] = append(incident[c.To], i)
	}
	return incident
}

// Other returns the index of the state at the far end from the given one.
func (c *Crossing) Other(state int) int { return c.From + c.To - state }

// Renames reports whether a crossing's load leads to another member of its
// target's class than the one that is shown.
func (d *Diagram) Renames(c Crossing) bool {
	from, to := d.States[c.From].State, d.States[c.To].State
	return d.Merged && !from.After(puzzle.Crossing{From: from.Boat, To: to.Boat, Load: c.Load}).Equal(to)
}

// Neighbours returns the function that yields the states one line from a state,
// whichever way the line runs.
func (d *Diagram) Neighbours() func(state int) iter.Seq[int] {
	incident := d.Incident()
	return func(state int) iter.Seq[int] {
		return func(yield func(int) bool) {
			for _, c := range incident[state] {
				if !yield(d.Crossings[c].Other(state)) {
					return
				}
			}
		}
	}
}

// LastOnPlan returns the state where the highlighted plan ends, or -1 if it is not shown.
func (d *Diagram) LastOnPlan() int {
	if len(d.Path) != len(d.Plan)+1 {
		return -1
	}
	return d.Path[len(d.Plan)]
}

// Link points the crossings at their states and sorts them, after the states
// have been put in order. It returns the states' indexes by ID.
func (d *Diagram) Link() map[int]int {
	index := d.byID()
	for i := range d.Crossings {
		c := &d.Crossings[i]
		c.From, c.To = index[c.Source], index[c.Target]
	}
	slices.SortFunc(d.Crossings, ByEnds)
	return index
}

// ByEnds is the order of a diagram's crossings.
func ByEnds(a, b Crossing) int { return cmp.Or(a.From-b.From, a.To-b.To) }

// Indexes finds the states of a path of IDs, up to the first that d does not show.
func Indexes[ID ~int | ~int32 | ~uint32](d *Diagram, path []ID) []int {
	index := d.byID()
	var indexes []int
	for _, id := range path {
		i, shown := index[int(id)]
		if !shown {
			break
		}
		indexes = append(indexes, i)
	}
	return indexes
}

func (d *Diagram) byID() map[int]int {
	index := make(map[int]int, len(d.States))
	for i := range d.States {
		index[d.States[i].ID] = i
	}
	return index
}
