// Package game works out all that a player can do in a diagram: the positions,
// the judge's verdict on each load, the hints, and the plan with its grade. A
// Game is plain tables, for a script that only looks things up.
package game

import (
	"context"
	"errors"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

// Game is tables that refer to each other by index. The page's data.js declares
// the same shapes.
type Game struct {
	Parties   []Party         `json:"parties"`
	Costs     []puzzle.Amount `json:"costs"`
	Faults    []Fault         `json:"faults"`
	Positions []Position      `json:"positions"` // the start comes first

	// Abridged says that there were too many loads to judge. A position then has
	// only the diagram's crossings and its hint, and some of its refusals.
	Abridged bool `json:"abridged"`

	Plan        Plan                `json:"plan"`
	Searches    []*Search           `json:"searches"`
	SearchRules []string            `json:"searchRules"` // those that were set
	Labels      map[graph.ID]string `json:"labels"`      // of the states that the searches name
}

// Party is those at a place, or a load.
type Party struct {
	Counts puzzle.Party `json:"counts"`
	Name   string       `json:"name"`
	Unfit  *int         `json:"unfit,omitempty"` // a fault: why the boat can take it from nowhere
	Full   *int         `json:"full,omitempty"`  // a fault: why nobody else may board
}

// Fault is why a load or a crossing is refused.
type Fault struct {
	Place  int    `json:"place"` // of those at fault, or puzzle.InBoat
	Reason string `json:"reason"`
}

// Position is a state in real names. With symmetry, several share an ID.
type Position struct {
	State    puzzle.State   `json:"-"`
	ID       int            `json:"id"`
	Boat     int            `json:"boat"`
	At       []int          `json:"at"` // a party for each place
	Memory   []int          `json:"memory,omitempty"`
	Distance *puzzle.Amount `json:"distance,omitempty"`
	ToGoal   *puzzle.Amount `json:"toGoal,omitempty"`
	Goal     bool           `json:"goal,omitempty"`
	Optimal  bool           `json:"optimal,omitempty"`
	Legal    []Move         `json:"legal,omitempty"`
	Refused  []Refusal      `json:"refused,omitempty"`
	Hint     *Move          `json:"hint,omitempty"` // begins a best way to the goal
}

// unsafeID is the ID of a start that is no state of the graph.
const unsafeID = -1

// Moves and refusals are the bulk of a game, so they are bare arrays.
type (
	// Move is a load, the position that it leads to, and its cost.
	Move [3]int
	// Refusal is a load, its destination, the fault, and the party at fault.
	Refusal [4]int
)

func (m Move) to() int   { return m[1] }
func (m Move) cost() int { return m[2] }

// New works out the game on d, which is sel's diagram. Tables that would be too
// large give a *puzzle.LimitError.
func New(ctx context.Context, sel *diagram.Selection, d *model.Diagram) (*Game, error) {
	if len(d.States)*len(d.Puzzle.Groups) > maxCounts {
		return nil, errTooManyCounts()
	}
	var toGoal *graph.Distances
	var err error
	if !d.NoPlan {
		if toGoal, err = sel.Graph.ToGoal(ctx); err != nil {
			return nil, err
		}
	}
	t := newTables(sel, d, toGoal)
	if err = t.judgeAll(ctx); errors.Is(err, errTooManyVerdicts) {
		t = newTables(sel, d, toGoal)
		t.Abridged = true
	} else if err != nil {
		return nil, err
	}
	if err = t.addPlan(ctx); err == nil && t.Abridged {
		err = t.abridge(ctx)
	}
	if err != nil || d.NoPlan {
		return t.Game, err
	}
	if err = t.addSearches(ctx); err != nil {
		return nil, err
	}
	return t.Game, t.addHints(ctx)
}
