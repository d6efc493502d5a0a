package table

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"rivercross/internal/columns"
)

// Document writes paragraphs and tables as "text", "markdown" or "latex". The
// LaTeX is a fragment that needs no package.
type Document struct {
	W      *bufio.Writer
	Format string
	begun  bool
}

// Row is a row of a table. Its last column may be a list, which is wrapped
// between its items, with notes beneath it.
type Row struct {
	Cells       []string
	List, Notes []string
}

func (d *Document) gap() {
	switch {
	case d.begun && d.Format == "latex":
		d.W.WriteString("\n\\medskip\n")
	case d.begun:
		d.W.WriteByte('\n')
	}
	d.begun = true
}

// Lines writes a paragraph in which each of lines starts a line.
func (d *Document) Lines(lines ...string) {
	d.gap()
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	for _, line := range lines {
		switch line = oneLine(line); {
		case d.Format == "latex":
			d.W.WriteString("{\\raggedright\\noindent " + escapeLaTeX(line) + "\\par}\n")
		case d.Format == "markdown" && len(lines) > 1:
			d.W.WriteString("- " + escapeMarkdown(line) + "\n")
		case d.Format == "markdown":
			d.W.WriteString(escapeMarkdown(line) + "\n")
		default:
			columns.Wrap(d.W, line)
		}
	}
}

// Table writes rows, the headings first. Align has an l or an r for each of their Cells.
func (d *Document) Table(align string, rows []Row) {
	d.gap()
	cells := make([][]string, len(rows))
	for i, row := range rows {
		cells[i] = slices.Clone(row.Cells)
	}
	escapeAll(cells, oneLine)
	switch d.Format {
	case "latex":
		d.latexTable(align, cells, rows)
	case "markdown":
		d.markdownTable(align, cells, rows)
	default:
		d.textTable(align, cells, rows)
	}
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// wrap fills lines of about the given width with a row's list, and adds its notes.
func (row Row) wrap(width int) (lines []string) {
	used := width
	for _, item := range row.List {
		size := uniseg.StringWidth(item)
		if used += len(itemGap) + size; used > width {
			lines, used = append(lines, item), size
		} else {
			lines[len(lines)-1] += itemGap + item
		}
	}
	return append(lines, row.Notes...)
}

const itemGap = "   "

func (d *Document) textTable(align string, cells [][]string, rows []Row) {
	const pageWidth, leastList = 110, 50
	widths := columns.Widths(cells)
	indent := sum(widths) + 2*len(widths)
	for i, row := range rows {
		var head string
		for c, cell := range cells[i] {
			head += columns.Pad(cell, widths[c], align[c] == 'r') + "  "
		}
		lines := escapeAll([][]string{row.wrap(max(pageWidth-indent, leastList))}, oneLine)[0]
		d.W.WriteString(strings.TrimRight(head+strings.Join(lines, "\n"+strings.Repeat(" ", indent)), " ") + "\n")
	}
}

func (d *Document) markdownTable(align string, cells [][]string, rows []Row) {
	for i, row := range rows {
		if rows[0].List != nil {
			cells[i] = append(cells[i], oneLine(strings.Join(append([]string{strings.Join(row.List, "; ")}, row.Notes...), ". ")))
		}
		fmt.Fprintf(d.W, "| %s |\n", strings.Join(escapeAll(cells[i:i+1], escapeMarkdown)[0], " | "))
		if i == 0 {
			rule := strings.NewReplacer("l", "| --- ", "r", "| --: ").Replace((align + "l")[:len(cells[0])])
			d.W.WriteString(rule + "|\n")
		}
	}
}

// latexTable writes TeX's own alignment, which unlike a tabular breaks where the page ends.
func (d *Document) latexTable(align string, cells [][]string, rows []Row) {
	const mostUsed, emEach = 60, 0.53
	var templates []string
	for _, side := range align {
		templates = append(templates, map[rune]string{'l': `#\hfil`, 'r': `\hfil#`}[side])
	}
	if widths := columns.Widths(cells); rows[0].List != nil {
		templates = append(templates, fmt.Sprintf(`\parbox[t]{\dimexpr\linewidth-%.1fem-%dpt\relax}{\raggedright\strut#\strut}`,
			emEach*float64(min(sum(widths)+len(widths), mostUsed)), 6*len(widths)))
	}
	rule := fmt.Sprintf("\\multispan{%d}\\hrulefill\\cr\n", len(templates))
	const keep = `\noalign{\nobreak}`
	d.W.WriteString("{\\footnotesize\\offinterlineskip\\tabskip=\\csname @totalleftmargin\\endcsname\n" +
		`\halign{\tabskip=6pt\strut` + strings.Join(templates, "&") + "\\tabskip=0pt\\cr\n" + rule + keep)
	for i, row := range rows {
		parts := escapeAll(cells[i:i+1], escapeLaTeX)[0]
		if rows[0].List != nil {
			parts = append(parts, row.latexList())
		}
		if d.W.WriteString(strings.Join(parts, " & ") + "\\cr\n"); i == 0 {
			d.W.WriteString(keep + rule + keep)
		}
	}
	d.W.WriteString(keep + rule + "}}\n")
}

func (row Row) latexList() string {
	var list []string
	for _, item := range row.List {
		list = append(list, `\mbox{`+escapeLaTeX(oneLine(item))+`}`)
	}
	text := strings.Join(list, `; `)
	for _, note := range row.Notes {
		text += `\par\emph{` + escapeLaTeX(oneLine(note)) + `}`
	}
	return text
}
