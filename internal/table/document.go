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
			d.W.WriteString("\\noindent " + escapeLaTeX(line) + "\\par\n")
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

// latexTable starts a new tabular every so many lines, since none can break across pages.
func (d *Document) latexTable(align string, cells [][]string, rows []Row) {
	const linesEach, lineWidth, leastList, emEach = 14, 85, 25, 0.53
	widths := columns.Widths(cells)
	used := sum(widths) + 2*len(widths)
	if rows[0].List != nil {
		align += fmt.Sprintf(`p{\dimexpr\linewidth-%.1fem-%d\tabcolsep\relax}`, emEach*float64(min(sum(widths)+len(widths), lineWidth-leastList)), 2*len(widths)+2)
	}
	line := func(i int) string {
		parts := escapeAll(cells[i:i+1], escapeLaTeX)[0]
		if rows[0].List != nil {
			var list []string
			for _, item := range rows[i].List {
				list = append(list, `\mbox{`+escapeLaTeX(oneLine(item))+`}`)
			}
			text := `\raggedright ` + strings.Join(list, `; `)
			for _, note := range rows[i].Notes {
				text += `\par\emph{` + escapeLaTeX(oneLine(note)) + `}`
			}
			parts = append(parts, text)
		}
		return strings.Join(parts, " & ") + " \\tabularnewline\n"
	}
	const end = "\\hline\n\\end{tabular}\\par}\n"
	begin, lines := "{\\footnotesize\\setlength{\\tabcolsep}{3pt}\\noindent\\begin{tabular}{"+align+"}\n\\hline\n"+line(0)+"\\hline\n", 0
	d.W.WriteString(begin)
	for i := 1; i < len(rows); i++ {
		if lines >= linesEach {
			d.W.WriteString(end + "\\smallskip\n" + begin)
			lines = 0
		}
		d.W.WriteString(line(i))
		lines += max(1, len(rows[i].wrap(max(lineWidth-used, leastList))))
	}
	d.W.WriteString(end)
}
