// Package diagram chooses what a drawing or an export shows: which states and
// crossings, in which role and which column. It knows nothing of geometry.
//
// A [Selection] streams its states and crossings and holds none of them, so it
// suits a graph of any size. A [Diagram] is a small selection as plain data.
package diagram

import "rivercross/render/internal/model"

type (
	// Diagram is a selection as plain data: all that a view needs.
	Diagram = model.Diagram
	// State is a safe state as it is shown.
	State = model.State
	// Crossing is an edge as it is shown.
	Crossing = model.Crossing
	// Role says how a state or a crossing takes part in solving the puzzle.
	Role = model.Role
)

// The roles, from the least prominent to the most.
const (
	Unreachable = model.Unreachable
	Reachable   = model.Reachable
	Optimal     = model.Optimal // on an optimal plan other than the highlighted one
	Path        = model.Path    // on the highlighted plan
)
