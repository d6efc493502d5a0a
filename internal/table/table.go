// Package table writes sweeps and other tables as text: aligned, CSV, Markdown, LaTeX or JSON.
package table

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"rivercross/graph/sweep"
	"rivercross/internal/columns"
	"rivercross/internal/words"
)

// Format is one way to write a table.
type Format struct {
	Name       string
	Extensions []string
	write      func(*bufio.Writer, *sweep.Table) error
}

// Formats lists the formats, the default first.
func Formats() []Format {
	return []Format{
		{"text", []string{".txt"}, writeText},
		{"csv", []string{".csv"}, writeCSV},
		{"markdown", []string{".md", ".markdown"}, writeMarkdown},
		{"latex", []string{".tex"}, writeLaTeX},
		{"json", []string{".json"}, writeJSON},
	}
}

// Write writes t in the format of that name.
func Write(w io.Writer, t *sweep.Table, format string) error {
	var names []string
	for _, f := range Formats() {
		if names = append(names, f.Name); f.Name != format {
			continue
		}
		out := bufio.NewWriter(w)
		if err := f.write(out, t); err != nil {
			return err
		}
		return out.Flush()
	}
	return fmt.Errorf("unknown format %q; use one of %s", format, strings.Join(names, ", "))
}

func writeText(w *bufio.Writer, t *sweep.Table) error {
	all := rows(t)
	w.WriteString(Caption(t, words.English) + "\n\n")
	columns.Write(w, "", len(all[0]), all)
	for i, line := range Key(t) {
		if i == 0 {
			w.WriteByte('\n')
		}
		columns.Wrap(w, line)
	}
	return nil
}

func writeMarkdown(w *bufio.Writer, t *sweep.Table) error {
	writeMarkdownRows(w, Caption(t, words.English), rows(t), true)
	for _, line := range Key(t) {
		fmt.Fprintf(w, "\n%s\n", escapeMarkdown(line))
	}
	return nil
}

var escapeLaTeX = strings.NewReplacer(
	`\`, `\textbackslash{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`, `<`, `\textless{}`, `>`, `\textgreater{}`,
	`|`, `\textbar{}`, `&`, `\&`, `%`, `\%`, `$`, `\$`, `#`, `\#`, `_`, `\_`, `{`, `\{`, `}`, `\}`, `[`, `{[}`, `*`, `{*}`,
).Replace

// writeLaTeX writes a tabular that needs no package. Its caption and key are
// comments, for the author to use or not.
func writeLaTeX(w *bufio.Writer, t *sweep.Table) error {
	for _, line := range append([]string{Caption(t, words.English)}, Key(t)...) {
		fmt.Fprintf(w, "%% %s\n", escapeLaTeX(strings.Join(strings.Fields(line), " ")))
	}
	all := escapeAll(rows(t), func(cell string) string {
		if cell == "-" {
			return "--"
		}
		return escapeLaTeX(cell)
	})
	fmt.Fprintf(w, "\\begin{tabular}{%s}\n\\hline\n", strings.Repeat("r", len(all[0])))
	for r, row := range all {
		w.WriteString(strings.Join(row, " & ") + " \\\\\n")
		if r == 0 || r == len(all)-1 {
			w.WriteString("\\hline\n")
		}
	}
	w.WriteString("\\end{tabular}\n")
	return nil
}

func escapeAll(rows [][]string, escape func(string) string) [][]string {
	for _, row := range rows {
		for c := range row {
			row[c] = escape(row[c])
		}
	}
	return rows
}

// writeCSV writes a row for each cell. Only an impossible cell has an empty
// cost; one that is unknown has its mark in every column.
func writeCSV(w *bufio.Writer, t *sweep.Table) error {
	out := csv.NewWriter(w)
	results := []string{"cost", "states", "reachable"}
	if t.Counted {
		results = append(results, "plans")
	}
	var headings []string
	for _, axis := range t.Axes {
		headings = append(headings, asText(axis.Name))
	}
	err := out.Write(append(headings, results...))
	for i := 0; i < len(t.Cells) && err == nil; i++ {
		err = out.Write(append(t.Values(i), csvResults(t.Cells[i])[:len(results)]...))
	}
	out.Flush()
	return err
}

func csvResults(c sweep.Cell) []string {
	if c.Outcome == sweep.PastLimit || c.Outcome == sweep.Invalid {
		return slices.Repeat([]string{Mark(c, words.English)}, 4)
	}
	results := []string{"", strconv.Itoa(c.States), strconv.Itoa(c.Reachable), words.English.Say(words.CellPastLimit)}
	if c.Outcome == sweep.Solved {
		results[0] = c.Cost.String()
	}
	if c.Plans != nil {
		results[3] = c.Plans.String()
	}
	return results
}

// asText keeps a spreadsheet from running a name as a formula.
func asText(name string) string {
	if strings.IndexAny(name, "=+-@\t\r") == 0 {
		return "'" + name
	}
	return name
}

type jsonCell struct {
	Settings  map[string]json.Number `json:"settings"`
	Solvable  *bool                  `json:"solvable"` // null if unknown
	Cost      *json.Number           `json:"cost"`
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
		cell.Error = reason(c)
		return cell
	}
	if cell.Limit = reason(c); c.Outcome != sweep.PastLimit {
		cell.Solvable, cell.States, cell.Reachable = new(c.Outcome == sweep.Solved), &c.States, &c.Reachable
	}
	if c.Outcome == sweep.Solved {
		cell.Cost = new(json.Number(c.Cost.String()))
	}
	if c.Plans != nil {
		cell.Plans = c.Plans.String()
	}
	return cell
}

func writeJSON(w *bufio.Writer, t *sweep.Table) error {
	names := []string{}
	for _, axis := range t.Axes {
		names = append(names, axis.Name)
	}
	head, err := json.Marshal(struct {
		Title  string   `json:"title"`
		Unit   string   `json:"unit"`
		Merged bool     `json:"merged"`
		Axes   []string `json:"axes"`
	}{t.Title, t.Unit, t.Merged, names})
	if err != nil {
		return err
	}
	w.Write(head[:len(head)-1])
	separator := `,"cells":[`
	for i := range t.Cells {
		cell, err := json.Marshal(newJSONCell(t, i))
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\n%s", separator, cell)
		separator = ","
	}
	w.WriteString("\n]}\n")
	return nil
}
