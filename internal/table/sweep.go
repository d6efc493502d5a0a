package table

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/words"
)

// Write writes t as "json", or in a format of a [Sheet].
func Write(w *bufio.Writer, t *sweep.Table, format string) error {
	switch format {
	case "json":
		return writeJSON(w, t)
	case "csv":
		return writeCSV(w, t)
	}
	var key []string
	if slices.ContainsFunc(t.Cells, func(c sweep.Cell) bool { return c.Outcome == sweep.Impossible }) {
		key = append(key, `"-" means that there is no solution.`)
	}
	Sheet{Caption: Caption(t, words.English), Rows: gridRows(t), Right: true, Key: append(key, Gaps(t)...)}.Write(w, format)
	return nil
}

// gridRows is the grid as text, headings first.
func gridRows(t *sweep.Table) [][]string {
	g := NewGrid(t)
	rows := append([][]string{g.RowAxes}, g.Rows...)
	for _, value := range g.Columns {
		if g.ColumnAxis != "" {
			value = g.ColumnAxis + "=" + value
		}
		rows[0] = append(rows[0], value)
	}
	for i, cell := range t.Cells {
		r := 1 + i/len(g.Columns)
		rows[r] = append(rows[r], Mark(cell, words.English))
	}
	return rows
}

func axisNames(axes []sweep.Axis) []string {
	names := []string{}
	for _, axis := range axes {
		names = append(names, axis.Name)
	}
	return names
}

// writeCSV writes a row for each cell. Only an impossible cell has an empty
// cost; one that is unknown has its mark in every column.
func writeCSV(w *bufio.Writer, t *sweep.Table) error {
	results := []string{"cost", "states", "reachable"}
	if t.Counted {
		results = append(results, "plans")
	}
	rows := [][]string{append(escapeEach(axisNames(t.Axes), escapeFormula), results...)}
	for i, c := range t.Cells {
		values := []string{"", strconv.Itoa(c.States), strconv.Itoa(c.Reachable), words.English.Say(words.CellPastLimit)}
		switch c.Outcome {
		case sweep.Solved:
			values[0] = c.Cost.String()
		case sweep.PastLimit, sweep.Invalid:
			values = slices.Repeat([]string{Mark(c, words.English)}, len(values))
		}
		if c.Plans != nil {
			values[3] = c.Plans.String()
		}
		rows = append(rows, append(t.Values(i), values[:len(results)]...))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

type jsonCell struct {
	Settings  map[string]json.Number `json:"settings"`
	Solvable  *bool                  `json:"solvable"` // null if unknown
	Cost      *puzzle.Amount         `json:"cost"`
	States    *int                   `json:"states"`
	Reachable *int                   `json:"reachable"`
	Plans     string                 `json:"plans,omitempty"`
	Limit     string                 `json:"limit,omitempty"`
	Error     string                 `json:"error,omitempty"`
}

func newJSONCell(t *sweep.Table, i int) jsonCell {
	c := t.Cells[i]
	cell := jsonCell{Settings: map[string]json.Number{}}
	for axis, value := range t.Values(i) {
		cell.Settings[t.Axes[axis].Name] = json.Number(value)
	}
	if c.Outcome == sweep.Invalid {
		cell.Error = reason(c.Err)
		return cell
	}
	if cell.Limit = reason(c.Err); c.Outcome != sweep.PastLimit {
		cell.Solvable, cell.States, cell.Reachable = new(c.Outcome == sweep.Solved), &c.States, &c.Reachable
	}
	if c.Outcome == sweep.Solved {
		cell.Cost = &c.Cost
	}
	if c.Plans != nil {
		cell.Plans = c.Plans.String()
	}
	return cell
}

// writeJSON writes a line for each cell.
func writeJSON(w *bufio.Writer, t *sweep.Table) error {
	text := func(v any) []byte {
		text, _ := json.Marshal(v) // of strings, which can't fail
		return text
	}
	fmt.Fprintf(w, `{"title":%s,"unit":%s,"merged":%t,"axes":%s,"cells":`, text(t.Title), text(t.Unit), t.Merged, text(axisNames(t.Axes)))
	separator := "["
	for i := range t.Cells {
		cell, err := json.Marshal(newJSONCell(t, i))
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\n%s", separator, cell)
		separator = ","
	}
	_, err := w.WriteString("\n]}\n")
	return err
}
