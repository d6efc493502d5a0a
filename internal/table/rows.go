package table

import (
	"bufio"
	"encoding/csv"
	"strings"

	"rivercross/internal/columns"
)

// WriteRows writes rows of text, the headings first, as "text", "csv" or
// "markdown". It changes the rows. CSV has no room for the caption.
func WriteRows(w *bufio.Writer, format, caption string, rows [][]string) error {
	if format == "csv" {
		return csv.NewWriter(w).WriteAll(escapeAll(rows, asText))
	}
	rows = escapeAll(rows, oneLine)
	if format == "markdown" {
		writeMarkdownRows(w, caption, rows, false)
		return nil
	}
	w.WriteString(caption + "\n\n")
	columns.Write(w, "", 0, rows)
	return nil
}

var oneLine = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ").Replace

var escapeMarkdown = func() func(string) string {
	var pairs []string
	for _, special := range "\\`*_[]<>|&#~$!" {
		pairs = append(pairs, string(special), `\`+string(special))
	}
	return strings.NewReplacer(pairs...).Replace
}()

func writeMarkdownRows(w *bufio.Writer, caption string, rows [][]string, right bool) {
	widths := columns.Widths(escapeAll(rows, escapeMarkdown))
	rule := "- "
	if right {
		rule = ": "
	}
	w.WriteString(escapeMarkdown(caption) + "\n\n")
	for r, row := range rows {
		for c, cell := range row {
			w.WriteString("| " + columns.Pad(cell, max(widths[c], 3), right) + " ")
		}
		w.WriteString("|\n")
		if r == 0 {
			for _, width := range widths {
				w.WriteString("| " + strings.Repeat("-", max(width, 3)-1) + rule)
			}
			w.WriteString("|\n")
		}
	}
}
