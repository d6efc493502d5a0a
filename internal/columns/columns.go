// Package columns aligns and wraps text for a terminal, by the width of what is shown.
package columns

import (
	"bufio"
	"bytes"
	"math"
	"strings"

	"github.com/rivo/uniseg"
)

const (
	// PageWidth is the width to which paragraphs are wrapped.
	PageWidth = 80
	// Gutter is the space between columns.
	Gutter = 2

	// A stream holds so many cells at once, and pads none beyond this width.
	heldCells, widestStreamed = 4096, 62
)

// Width measures text. It spares the common characters the cost of Unicode's tables.
func Width(text string) (width int) {
	for _, r := range text {
		if (r < ' ' || r > '~') && r != '→' && r != '←' {
			return uniseg.StringWidth(text)
		}
		width++
	}
	return width
}

// Widths measures each column of rows. The total has a gutter after each.
func Widths(rows [][]string) (widths []int, total int) {
	t := Table{widest: math.MaxInt}
	for _, row := range rows {
		t.hold(row)
	}
	for _, width := range t.widths {
		total += width + Gutter
	}
	return t.widths, total
}

// A Table writes rows with their columns aligned.
type Table struct {
	w              *bufio.Writer
	indent, widest int
	align          string
	widths         []int
	held           []cell
}

type cell struct {
	text  string
	width int
	last  bool // of its row
}

// Write writes rows, each after indent. Align has an r for each column that is flush right.
func Write(w *bufio.Writer, indent int, align string, rows [][]string) {
	t := Table{w: w, indent: indent, align: align, widest: math.MaxInt}
	for _, row := range rows {
		t.hold(row)
	}
	_ = t.Flush() // w keeps the error
}

// Stream returns a table for more rows than could be held. A column keeps its
// width from one flush to the next, and only ever widens.
func Stream(w *bufio.Writer) *Table { return &Table{w: w, widest: widestStreamed} }

// Add adds a row, and flushes if many are held.
func (t *Table) Add(row []string) error {
	if t.hold(row); len(t.held) < heldCells {
		return nil
	}
	return t.Flush()
}

func (t *Table) hold(row []string) {
	for column, text := range row {
		if column == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		width := Width(text)
		t.widths[column] = min(max(t.widths[column], width), t.widest)
		t.held = append(t.held, cell{text, width, column == len(row)-1})
	}
}

// Flush writes the rows that are held.
func (t *Table) Flush() (err error) {
	column, line := 0, pad(t.w.AvailableBuffer(), t.indent)
	for _, c := range t.held {
		if padding := max(t.widths[column]-c.width, 0); column < len(t.align) && t.align[column] == 'r' {
			line = pad(append(pad(line, padding), c.text...), Gutter)
		} else {
			line = pad(append(line, c.text...), padding+Gutter)
		}
		if column++; c.last {
			_, err = t.w.Write(append(bytes.TrimRight(line, " "), '\n'))
			column, line = 0, pad(t.w.AvailableBuffer(), t.indent)
		}
	}
	t.held = t.held[:0]
	return err
}

func pad(line []byte, spaces int) []byte {
	for range spaces {
		line = append(line, ' ')
	}
	return line
}

// Hang returns rows that have lines as a further column, the first of them beside cells.
func Hang(cells, lines []string) [][]string {
	rows := [][]string{cells}
	for i, line := range lines {
		if i > 0 {
			rows = append(rows, make([]string, len(cells)))
		}
		rows[i] = append(rows[i], line)
	}
	return rows
}

// Fill sets items, a gap apart, on as few lines of a width as will take them.
func Fill(items []string, gap string, width int) (lines []string) {
	used := width
	for _, item := range items {
		size := Width(item)
		if used += len(gap) + size; used > width {
			lines, used = append(lines, item), size
		} else {
			lines[len(lines)-1] += gap + item
		}
	}
	return lines
}

// Wrap writes text as a paragraph. It keeps a state in square brackets on one line.
func Wrap(w *bufio.Writer, text string) {
	var words []string
	for text = strings.TrimLeft(text, " "); text != ""; {
		kept := 0
		if text[0] == '[' {
			kept = max(0, strings.IndexByte(text[:min(len(text), PageWidth)], ']'))
		}
		end, rest, _ := strings.Cut(text[kept:], " ")
		words, text = append(words, text[:kept]+end), strings.TrimLeft(rest, " ")
	}
	w.WriteString(strings.Join(Fill(words, " ", PageWidth), "\n") + "\n")
}
