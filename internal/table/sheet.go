// Package table writes sweeps and other tables as text: aligned, CSV, Markdown, LaTeX or JSON.
// An error in writing stays in the bufio.Writer, for its Flush to report.
package table

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"rivercross/internal/columns"
)

// A Sheet is a table that stands alone.
type Sheet struct {
	Caption string
	Rows    [][]string // the headings first
	Right   bool       // the cells are flush right
	Key     []string   // paragraphs that follow
}

// Write writes "text", "markdown", "latex", or "csv", which has room only for the rows.
func (s Sheet) Write(w *bufio.Writer, format string) {
	align := strings.Repeat("l", len(s.Rows[0]))
	if s.Right {
		align = strings.Repeat("r", len(align))
	}
	switch format {
	case "csv":
		_ = csv.NewWriter(w).WriteAll(escapeRows(s.Rows, escapeFormula))
	case "latex":
		s.writeLaTeX(w, align)
	case "markdown":
		rows := escapeRows(s.Rows, escapeMarkdown)
		widths, _ := columns.Widths(append(rows, slices.Repeat([]string{markdownRule}, len(align))))
		w.WriteString(escapeMarkdown(s.Caption) + "\n\n")
		writeMarkdown(w, align, widths, rows)
		for _, line := range s.Key {
			fmt.Fprintf(w, "\n%s\n", escapeMarkdown(line))
		}
	default:
		w.WriteString(s.Caption + "\n\n")
		columns.Write(w, 0, align, escapeRows(s.Rows, oneLine))
		if s.Key != nil {
			w.WriteByte('\n')
		}
		for _, line := range s.Key {
			columns.Wrap(w, line)
		}
	}
}

// writeLaTeX writes a tabular that needs no package. Its caption and key are
// comments, for the author to use or not.
func (s Sheet) writeLaTeX(w *bufio.Writer, align string) {
	for _, line := range append([]string{s.Caption}, s.Key...) {
		fmt.Fprintf(w, "%% %s\n", escapeLaTeX(strings.Join(strings.Fields(line), " ")))
	}
	fmt.Fprintf(w, "\\begin{tabular}{%s}\n\\hline\n", align)
	for r, row := range escapeRows(s.Rows, escapeLaTeX) {
		for c, cell := range row {
			if cell == "-" {
				row[c] = "--"
			}
		}
		w.WriteString(strings.Join(row, " & ") + " \\\\\n")
		if r == 0 || r == len(s.Rows)-1 {
			w.WriteString("\\hline\n")
		}
	}
	w.WriteString("\\end{tabular}\n")
}

// markdownRule is the least that may underline a heading.
const markdownRule = "---"

// writeMarkdown writes escaped rows as a pipe table, with each cell padded to its column's width.
func writeMarkdown(w *bufio.Writer, align string, widths []int, rows [][]string) {
	var rule string
	for c, width := range widths {
		rule += "| " + strings.Repeat("-", max(width, len(markdownRule))-1) + map[byte]string{'l': "- ", 'r': ": "}[align[c]]
	}
	for r, row := range rows {
		for c, cell := range row {
			before, after := "", strings.Repeat(" ", max(0, widths[c]-columns.Width(cell)))
			if align[c] == 'r' {
				before, after = after, before
			}
			w.WriteString("| " + before + cell + after + " ")
		}
		if w.WriteString("|\n"); r == 0 {
			w.WriteString(rule + "|\n")
		}
	}
}

var (
	oneLine        = replacing()
	escapeMarkdown = replacing(`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `<`, `\<`, `>`, `\>`,
		`|`, `\|`, `&`, `\&`, `#`, `\#`, `~`, `\~`, `$`, `\$`, `!`, `\!`)
	escapeLaTeX = replacing(`\`, `\textbackslash{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`, `<`, `\textless{}`, `>`, `\textgreater{}`,
		`|`, `\textbar{}`, `&`, `\&`, `%`, `\%`, `$`, `\$`, `#`, `\#`, `_`, `\_`, `{`, `\{`, `}`, `\}`, `[`, `{[}`, `*`, `{*}`)
)

// replacing returns an escape that also keeps text on one line.
func replacing(pairs ...string) func(string) string {
	return strings.NewReplacer(append(pairs, "\n", " ", "\r", " ", "\t", " ")...).Replace
}

// escapeFormula keeps a spreadsheet from running text as a formula.
func escapeFormula(text string) string {
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

func escapeEach(texts []string, escape func(string) string) (escaped []string) {
	for _, text := range texts {
		escaped = append(escaped, escape(text))
	}
	return escaped
}

func escapeRows(rows [][]string, escape func(string) string) (escaped [][]string) {
	for _, row := range rows {
		escaped = append(escaped, escapeEach(row, escape))
	}
	return escaped
}
