package table

import (
	"bufio"
	"fmt"
	"strings"

	"rivercross/internal/columns"
)

// Document writes paragraphs and tables as "text", "markdown" or "latex". The
// LaTeX is a fragment that needs no package.
type Document struct {
	W      *bufio.Writer
	Format string
	begun  bool
}

// Row is a row of a table. If the first row has a List, the table has a last
// column of lists, which are wrapped between their items, with notes beneath them.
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
	for _, line := range lines {
		switch {
		case d.Format == "latex":
			d.W.WriteString("{\\raggedright\\noindent " + escapeLaTeX(line) + "\\par}\n")
		case d.Format == "markdown" && len(lines) > 1:
			d.W.WriteString("- " + escapeMarkdown(line) + "\n")
		case d.Format == "markdown":
			d.W.WriteString(escapeMarkdown(line) + "\n")
		default:
			columns.Wrap(d.W, oneLine(line))
		}
	}
}

// Table writes rows, the headings first. Align has an l or an r for each of their Cells.
func (d *Document) Table(align string, rows []Row) {
	const pageWidth, leastList, listGap = 110, 50, "   "
	d.gap()
	var cells, lines [][]string
	for _, row := range rows {
		cells = append(cells, escapeEach(row.Cells, oneLine))
	}
	_, used := columns.Widths(cells)
	switch d.Format {
	case "latex":
		d.latexTable(align, used, rows)
	case "markdown":
		for i, row := range rows {
			if rows[0].List != nil {
				cells[i] = append(cells[i], strings.Join(append([]string{strings.Join(row.List, "; ")}, row.Notes...), ". "))
			}
		}
		writeMarkdown(d.W, align+"l", make([]int, len(cells[0])), escapeRows(cells, escapeMarkdown))
	default:
		for i, row := range rows {
			list := append(columns.Fill(row.List, listGap, max(pageWidth-used, leastList)), row.Notes...)
			lines = append(lines, columns.Hang(cells[i], escapeEach(list, oneLine))...)
		}
		columns.Write(d.W, 0, align, lines)
	}
}

// latexTable writes TeX's own alignment, which unlike a tabular breaks where the
// page ends. The lists get what the cells leave of a line, of which they use so many characters.
func (d *Document) latexTable(align string, used int, rows []Row) {
	const mostUsed, emEach, gutterPoints = 60, 0.53, 6
	var templates []string
	for _, side := range align {
		templates = append(templates, map[rune]string{'l': `#\hfil`, 'r': `\hfil#`}[side])
	}
	if rows[0].List != nil {
		templates = append(templates, fmt.Sprintf(`\parbox[t]{\dimexpr\linewidth-%.1fem-%dpt\relax}{\raggedright\strut#\strut}`,
			emEach*float64(min(used-len(align), mostUsed)), gutterPoints*len(align)))
	}
	const keep = `\noalign{\nobreak}`
	rule := fmt.Sprintf("\\multispan{%d}\\hrulefill\\cr\n", len(templates))
	d.W.WriteString("{\\footnotesize\\offinterlineskip\\tabskip=\\csname @totalleftmargin\\endcsname\n")
	fmt.Fprintf(d.W, "\\halign{\\tabskip=%dpt\\strut%s\\tabskip=0pt\\cr\n%s", gutterPoints, strings.Join(templates, "&"), rule+keep)
	for i, row := range rows {
		cells := escapeEach(row.Cells, escapeLaTeX)
		if rows[0].List != nil {
			cells = append(cells, latexEach(`\mbox`, row.List, "; ")+latexEach(`\par\emph`, row.Notes, ""))
		}
		if d.W.WriteString(strings.Join(cells, " & ") + "\\cr\n"); i == 0 {
			d.W.WriteString(keep + rule + keep)
		}
	}
	d.W.WriteString(keep + rule + "}}\n")
}

// latexEach applies a command to each of texts.
func latexEach(command string, texts []string, separator string) string {
	return strings.Join(escapeEach(texts, func(text string) string { return command + "{" + escapeLaTeX(text) + "}" }), separator)
}
