package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/words"
)

// Grid lays a table out in two dimensions: of several axes, the last runs
// across and the others run down.
type Grid struct {
	RowAxes    []string   // names
	Rows       [][]string // for each row, the values of RowAxes
	ColumnAxis string     // empty if there are fewer than two axes
	Columns    []string   // the values of ColumnAxis, or else the unit
}

// NewGrid lays t out.
func NewGrid(t *sweep.Table) Grid {
	g := Grid{Columns: []string{t.Unit}}
	down := t.Axes
	if last := len(down) - 1; last > 0 {
		g.ColumnAxis, g.Columns, down = down[last].Name, down[last].Values, down[:last]
	}
	g.RowAxes = axisNames(down)
	for first := 0; first < len(t.Cells); first += len(g.Columns) {
		g.Rows = append(g.Rows, t.Values(first)[:len(down)])
	}
	return g
}

// Mark is a cell's text: its optimum, with its plans in brackets if they were
// counted, or else a sign.
func Mark(c sweep.Cell, w words.Catalogue) string {
	switch {
	case c.Outcome == sweep.Impossible:
		return "-"
	case c.Outcome == sweep.PastLimit:
		return w.Say(words.CellPastLimit)
	case c.Outcome == sweep.Invalid:
		return w.Say(words.CellInvalid)
	case c.Plans != nil:
		return fmt.Sprintf("%v (%v)", c.Cost, c.Plans)
	case c.Err != nil:
		return fmt.Sprintf("%v (%s)", c.Cost, w.Say(words.CellPastLimit))
	}
	return c.Cost.String()
}

// Caption is the title of t, and what its numbers are.
func Caption(t *sweep.Table, w words.Catalogue) string {
	_, phrase := phrases(t)
	measure := w.Say(phrase, Unit(t, w))
	switch {
	case t.Counted && t.Merged:
		measure = w.Say(words.MeasureWithClasses, measure)
	case t.Counted:
		measure = w.Say(words.MeasureWithPlans, measure)
	}
	return w.Say(words.FigureTitle, t.Title, measure)
}

// Unit is that of t's costs: the file's own, or else in the catalogue's words.
func Unit(t *sweep.Table, w words.Catalogue) string {
	if t.OwnUnit {
		return t.Unit
	}
	unit, _ := phrases(t)
	return w.Say(unit, 2)
}

func phrases(t *sweep.Table) (unit, measure words.Phrase) {
	switch {
	case t.HasTimes:
		return words.TimeUnit, words.MeasureTime
	case t.Timed:
		return words.CostUnit, words.MeasureCost
	}
	return words.CrossingUnit, words.MeasureCrossings
}

// Gaps explains the cells of t that have no answer, by the first of each kind.
func Gaps(t *sweep.Table) []string {
	var gaps []string
	for _, invalid := range []bool{false, true} {
		first := slices.IndexFunc(t.Cells, func(c sweep.Cell) bool { return c.Err != nil && (c.Outcome == sweep.Invalid) == invalid })
		if first < 0 {
			continue
		}
		meaning := `"limit" means not known`
		if invalid {
			meaning = `"n/a" means that the settings make no puzzle`
		}
		if len(t.Axes) > 0 {
			meaning += ", as at " + strings.Join(t.Settings(first), " ")
		}
		gaps = append(gaps, meaning+": "+reason(t.Cells[first].Err)+".")
	}
	return gaps
}

// reason is a cell's error, if any, without the source line and the hint of a fault.
func reason(err error) string {
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		err = &puzzle.Error{File: fault.File, Line: fault.Line, Column: fault.Column, Message: fault.Message}
	}
	if err == nil {
		return ""
	}
	return err.Error()
}
