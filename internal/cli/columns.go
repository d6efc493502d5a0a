package cli

import (
	"bufio"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	// spaces is the most padding that a cell gets; past that, alignment no longer helps.
	spaces = "                                                                "
	gutter = 2
	// heldCells bounds the memory of a table of any length.
	heldCells = 4096
)

// columns aligns rows of text as they stream. Unlike text/tabwriter it knows
// wide characters, and a column keeps its width from one flush to the next.
type columns struct {
	w      *bufio.Writer
	cells  []cell
	widths []int
	column int
}

type cell struct {
	text  string
	width int
	last  bool // of its row
}

func (c *columns) add(texts ...string) {
	for _, text := range texts {
		if c.column == len(c.widths) {
			c.widths = append(c.widths, 0)
		}
		width := displayWidth(text)
		c.widths[c.column] = min(max(c.widths[c.column], width), len(spaces)-gutter)
		c.cells = append(c.cells, cell{text: text, width: width})
		c.column++
	}
}

func (c *columns) endRow() { c.cells[len(c.cells)-1].last, c.column = true, 0 }

func (c *columns) flushIfFull() error {
	if len(c.cells) < heldCells {
		return nil
	}
	return c.flush()
}

// flush writes the rows that have ended.
func (c *columns) flush() (err error) {
	column := 0
	for _, cell := range c.cells {
		c.w.WriteString(cell.text)
		if cell.last {
			column, err = 0, c.w.WriteByte('\n')
			continue
		}
		c.w.WriteString(spaces[:max(c.widths[column]-cell.width, 0)+gutter])
		column++
	}
	c.cells = c.cells[:0]
	return err
}

// displayWidth spares the common characters the cost of Unicode's tables.
func displayWidth(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf && r != '→' && r != '←' }) {
		return uniseg.StringWidth(text)
	}
	return utf8.RuneCountInString(text)
}
