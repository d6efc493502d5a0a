package model

import "rivercross/graph/puzzle"

// Table is a grid of answers, one for each combination of some settings.
type Table struct {
	RowAxes    []string   // the settings that vary downward
	Rows       [][]string // for each row, their values
	ColumnAxis string     // the setting that varies across; may be empty
	Columns    []string
	Cells      []Cell // row by row
	Unit       string // of a cost, in the plural
}

// At returns a cell, by its row and column from 0.
func (t *Table) At(row, column int) Cell { return t.Cells[row*len(t.Columns)+column] }

// Cell is one answer.
type Cell struct {
	Outcome Outcome
	Cost    puzzle.Amount // if Solved
	Text    string
}

// Outcome is what is known about a cell.
type Outcome int

// The outcomes.
const (
	Solved Outcome = iota
	Impossible
	PastLimit
	Invalid
)
