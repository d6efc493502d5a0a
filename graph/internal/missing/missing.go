// Package missing holds the errors for a nil argument, which is what a caller
// goes on with after ignoring an earlier error.
package missing

import "errors"

// Each says where to get what is missing.
var (
	ErrPuzzle = errors.New("no puzzle: get one from puzzle.Parse")
	ErrGraph  = errors.New("no graph: get one from graph.Build")
)
