// Package columns aligns text for a terminal, by the width of what is shown.
package columns

import (
	"bufio"
	"strings"

	"github.com/rivo/uniseg"
)

// Widths measures each column of rows.
func Widths(rows [][]string) []int {
	var widths []int
	for _, row := range rows {
		for c, cell := range row {
			if c == len(widths) {
				widths = append(widths, 0)
			}
			widths[c] = max(widths[c], uniseg.StringWidth(cell))
		}
	}
	return widths
}

// Pad fills cell out to width, on its left if it is to be flush right.
func Pad(cell string, width int, right bool) string {
	space := strings.Repeat(" ", max(0, width-uniseg.StringWidth(cell)))
	if right {
		return space + cell
	}
	return cell + space
}

// Write writes rows two spaces apart, each after indent. The first right
// columns are flush right.
func Write(w *bufio.Writer, indent string, right int, rows [][]string) {
	widths := Widths(rows)
	for _, row := range rows {
		padded := make([]string, len(row))
		for c, cell := range row {
			padded[c] = Pad(cell, widths[c], c < right)
		}
		w.WriteString(strings.TrimRight(indent+strings.Join(padded, "  "), " "))
		w.WriteByte('\n')
	}
}

// Wrap writes text as a paragraph that fits 80 columns, where its words allow.
// It keeps a state in square brackets on one line.
func Wrap(w *bufio.Writer, text string) {
	const width = 80
	used := 0
	for text != "" {
		word := firstWord(text, width)
		size := uniseg.StringWidth(word)
		switch {
		case used > 0 && used+1+size > width:
			w.WriteByte('\n')
			used = 0
		case used > 0:
			w.WriteByte(' ')
			used++
		}
		w.WriteString(word)
		used, text = used+size, strings.TrimLeft(text[len(word):], " ")
	}
	w.WriteByte('\n')
}

func firstWord(text string, width int) string {
	from := 0
	if text[0] == '[' {
		from = max(0, strings.IndexByte(text[:min(len(text), width)], ']'))
	}
	rest, _, _ := strings.Cut(text[from:], " ")
	return text[:from+len(rest)]
}
