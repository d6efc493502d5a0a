// Package diagram decides what a drawing or an export shows: which states and
// crossings, in which role and which column. It knows nothing of geometry.
//
// A [Selection] streams its states and crossings and holds none of them, so it
// suits a graph of any size. A [Diagram] is a small selection as plain data.
package diagram

import (
	"math/big"

	"rivercross/graph/puzzle"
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
	Merged bool // states are classes, and every count is of classes

	Safe, Reached int // all safe states, and the reachable ones

	Solvable bool
	Optimum  puzzle.Amount
	Plans    *big.Int // optimal plans; nil unless counted

	Given *Given // nil unless the user gave a plan

	// Omitted says in a sentence what the options left out; it may be empty.
	Omitted string

	title string
}

// Given is the verdict on a plan that the user gave.
type Given struct {
	Legal    int           // crossings before the first illegal one
	Complete bool          // it is legal and ends at a goal
	Cost     puzzle.Amount // of its legal part
	Fault    *Refusal      // its first illegal crossing, or nil
}

// Diagram is a part of the graph that is small enough to draw state by state.
type Diagram struct {
	Summary

	// States are ordered by part, then column, distance and ID; so the start,
	// if it is safe, comes first.
	States    []State
	Crossings []Crossing

	// Path lists the states that the highlighted plan visits, by index in States,
	// as far as they are shown. A user's plan may visit one twice.
	Path []int
	// Plan is the legal part of the user's plan, or else the crossings along Path.
	Plan puzzle.Plan

	// Reason explains why the puzzle is impossible, most important sentence first.
	Reason []string
	// Closest is the reachable state that Reason is about, by index, or -1.
	Closest int
	// TooManyRefusals says that refusals were wanted, and are not listed.
	TooManyRefusals bool
}

// State is a safe state as it is shown.
type State struct {
	puzzle.State
	ID          int // in the graph; unique
	Role        Role
	Distance    puzzle.Amount // from the start, unless Role is Unreachable
	Start, Goal bool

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
// or as the highlighted plan first takes it.
type Crossing struct {
	Source, Target int // the states' IDs
	Load           puzzle.Party
	Cost           puzzle.Amount
	Role           Role
	Fastest        bool // it ends a fastest route to its target

	From, To int // the states' indexes in Diagram.States; set only in a Diagram
}

// Refusal is a crossing that may not be made.
type Refusal struct {
	puzzle.Crossing
	Party   puzzle.Party // those who break the rule; nil if the fault is not a rule
	Place   int          // where they are, unless InBoat
	Where   string       // "on the left bank", "in the boat"; may be empty
	Because string       // "the missionaries are outnumbered"
	InBoat  bool         // the load itself is at fault, not the state that it leads to
	Blocks  bool         // it is one that Diagram.Reason is about
}
