package table

import (
	"fmt"
	"slices"
	"strings"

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

	cells []sweep.Cell
}

// NewGrid lays t out.
func NewGrid(t *sweep.Table) Grid {
	g := Grid{Columns: []string{t.Unit}, cells: t.Cells}
	down := t.Axes
	if last := len(down) - 1; last > 0 {
		g.ColumnAxis, g.Columns, down = down[last].Name, down[last].Values, down[:last]
	}
	for _, axis := range down {
		g.RowAxes = append(g.RowAxes, axis.Name)
	}
	for first := 0; first < len(t.Cells); first += len(g.Columns) {
		g.Rows = append(g.Rows, t.Values(first)[:len(down)])
	}
	return g
}

// At returns a cell, by its row and column from 0.
func (g Grid) At(row, column int) sweep.Cell { return g.cells[row*len(g.Columns)+column] }

// Mark is a cell's text: its optimum, with its plans in brackets if they were
// counted, or else a sign that Key explains.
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

// Caption is the title of t, and its Measure.
func Caption(t *sweep.Table, w words.Catalogue) string {
	return w.Say(words.FigureTitle, t.Title, Measure(t, w))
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

// Measure says what the numbers of t are.
func Measure(t *sweep.Table, w words.Catalogue) string {
	_, phrase := phrases(t)
	measure := w.Say(phrase, Unit(t, w))
	switch {
	case t.Counted && t.Merged:
		return w.Say(words.MeasureWithClasses, measure)
	case t.Counted:
		return w.Say(words.MeasureWithPlans, measure)
	}
	return measure
}

// Key explains each sign that t uses, a line each.
func Key(t *sweep.Table) []string {
	var key []string
	if slices.ContainsFunc(t.Cells, func(c sweep.Cell) bool { return c.Outcome == sweep.Impossible }) {
		key = append(key, `"-" means that there is no solution.`)
	}
	return append(key, Gaps(t)...)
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
		gaps = append(gaps, meaning+": "+reason(t.Cells[first])+".")
	}
	return gaps
}

// reason is the first line of a cell's error.
func reason(c sweep.Cell) string {
	if c.Err == nil {
		return ""
	}
	first, _, _ := strings.Cut(c.Err.Error(), "\n")
	return first
}

// rows is the grid as text, headings first.
func rows(t *sweep.Table) (all [][]string) {
	g := NewGrid(t)
	headings := slices.Clone(g.RowAxes)
	for _, value := range g.Columns {
		if g.ColumnAxis != "" {
			value = g.ColumnAxis + "=" + value
		}
		headings = append(headings, value)
	}
	all = append(all, headings)
	for r, values := range g.Rows {
		row := slices.Clone(values)
		for c := range g.Columns {
			row = append(row, Mark(g.At(r, c), words.English))
		}
		all = append(all, row)
	}
	return all
}
