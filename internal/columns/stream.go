package columns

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

// Stream aligns more rows than could be held. A column keeps its width from
// one flush to the next, and only ever widens.
type Stream struct {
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

// NewStream returns a Stream that writes to w.
func NewStream(w *bufio.Writer) *Stream { return &Stream{w: w} }

// Add adds cells to the current row.
func (s *Stream) Add(texts ...string) {
	for _, text := range texts {
		if s.column == len(s.widths) {
			s.widths = append(s.widths, 0)
		}
		width := displayWidth(text)
		s.widths[s.column] = min(max(s.widths[s.column], width), len(spaces)-gutter)
		s.cells = append(s.cells, cell{text: text, width: width})
		s.column++
	}
}

// EndRow ends a row of one or more cells, and flushes if many are held.
func (s *Stream) EndRow() error {
	s.cells[len(s.cells)-1].last, s.column = true, 0
	if len(s.cells) < heldCells {
		return nil
	}
	return s.Flush()
}

// Flush writes the rows that have ended.
func (s *Stream) Flush() (err error) {
	column := 0
	for _, cell := range s.cells {
		s.w.WriteString(cell.text)
		if cell.last {
			column, err = 0, s.w.WriteByte('\n')
			continue
		}
		s.w.WriteString(spaces[:max(s.widths[column]-cell.width, 0)+gutter])
		column++
	}
	s.cells = s.cells[:0]
	return err
}

// displayWidth spares the common characters the cost of Unicode's tables.
func displayWidth(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf && r != '→' && r != '←' }) {
		return uniseg.StringWidth(text)
	}
	return utf8.RuneCountInString(text)
}
