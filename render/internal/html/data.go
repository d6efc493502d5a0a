package html

import "rivercross/graph/puzzle"

// data is all that the script knows; data.js declares the same shapes. Its
// tables refer to each other by index.
type data struct {
	About  string    `json:"about"`
	Best   string    `json:"best"`
	Unit   [2]string `json:"unit"`
	Node   [2]string `json:"node"`
	Boat   string    `json:"boat"`
	Vessel bool      `json:"vessel"` // the boat is something to ride in, unlike a torch
	Rules  []string  `json:"rules"`
	Reason string    `json:"reason"`
	Places []place   `json:"places"`
	Cast   []entry   `json:"cast"`
	Groups []group   `json:"groups"`

	Parties   []party    `json:"parties"`
	Loads     []load     `json:"loads"`
	Faults    []fault    `json:"faults"`
	Positions []position `json:"positions"`
	Abridged  string     `json:"abridged"`

	Plan   plan         `json:"plan"`
	Search []searchStep `json:"search"`
}

type place struct {
	Name       string `json:"name"`
	Neighbours []int  `json:"neighbours,omitempty"`
}

type entry struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
}

type group struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	Entry  int    `json:"entry"`
	Count  int    `json:"count"`
	Note   string `json:"note"`  // its time and weight, where they matter
	Rower  bool   `json:"rower"` // it rows, and not everyone does
}

type party struct {
	Counts puzzle.Party `json:"counts"`
	Words  string       `json:"words"`
}

type load struct {
	party
	Cost  puzzle.Amount `json:"cost"`
	Unfit string        `json:"unfit,omitempty"` // why the boat can take it from nowhere
	Full  string        `json:"full,omitempty"`  // why nobody else may board
}

type fault struct {
	Place   int    `json:"place"`
	Where   string `json:"where"`
	Because string `json:"because"`
}

// A position is a state in real names. With symmetry, several share an ID.
type position struct {
	ID       int            `json:"id"`
	Boat     int            `json:"boat"`
	At       []int          `json:"at"`
	Label    string         `json:"label,omitempty"` // only if the search lists it
	Distance *puzzle.Amount `json:"distance,omitempty"`
	ToGoal   *puzzle.Amount `json:"toGoal,omitempty"`
	Goal     bool           `json:"goal,omitempty"`
	Optimal  bool           `json:"optimal,omitempty"`
	Legal    []move         `json:"legal,omitempty"`
	Refused  []refusal      `json:"refused,omitempty"`
	Hint     *move          `json:"hint,omitempty"`
}

// unsafeID is the ID of a start that is no state of the graph.
const unsafeID = -1

// Moves and refusals are the bulk of a page, so they are bare arrays.
type (
	move    [2]int // load, position
	refusal [4]int // load, destination, fault, the party at fault
)

type plan struct {
	Name  string `json:"name"`
	Moves []move `json:"moves"`
	End   string `json:"end"` // what to say after the last move
}

type searchStep struct {
	Taken  []int     `json:"taken"`  // positions that left the queue
	Joined []int     `json:"joined"` // positions that entered it
	Queue  []waiting `json:"queue"`  // its head
}

type waiting struct {
	Position int           `json:"position"`
	Distance puzzle.Amount `json:"distance"`
}
