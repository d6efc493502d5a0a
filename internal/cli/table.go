package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"rivercross/graph/sweep"
	"rivercross/internal/flags"
	"rivercross/internal/report"
	"rivercross/internal/table"
	"rivercross/render"
)

func tableCommand() command {
	return command{
		name:    "table",
		summary: "Tabulate the optimum over ranges of settings",
		about: `Solves the puzzle for every combination of settings, on all cores. A range
(n=1..10) or a list (boat=2,4,8) in place of one number makes an axis; the last
axis runs across the page. SVG, PNG and PDF give a heat map.`,
		operands: puzzleOperands,
		examples: []example{
			{"table missionaries n=1..10 boat=2..6", "which boats are large enough"},
			{"table jealous-husbands couples=1..6 boat=2..4 --count -T latex", "with the numbers of plans, for a paper"},
			{"table missionaries boat=3 M=1..20 C=1..20 -o map.svg", "a heat map"},
		},
		setup: func(fs *flags.Set) action {
			var t tabulator
			fs.Output(&t.out, tableFormats())
			fs.BoolVar(&t.sweep.Count, "count", false, "count the optimal plans too")
			fs.Graph(&t.sweep.Graph)
			look := &t.heatMap.Render
			fs.StringVar(&look.Page, "page", "", "fit the heat map to slide, column, a4 or a `size` such as 12x8cm")
			fs.Choice(&look.Theme, "theme", "", "the heat map's colours", render.Choices()["theme"])
			fs.Choice(&look.Lang, "lang", "", "the heat map's language", render.Choices()["lang"])
			fs.StringVar(&look.Title, "title", "", "use this `text` as the heat map's title")
			fs.BoolVar(&look.NoTitle, "no-title", false, "leave out the heat map's title")
			fs.BoolVar(&look.NoLegend, "no-legend", false, "leave out the heat map's legend")
			fs.Number(&look.DPI, "dpi", 1, "the pixels an inch of a PNG")
			fs.Font(&t.heatMap.fontPath, look)
			fs.Try, fs.Reword, t.heatMap.typed = t.try, t.reword, fs.Typed
			return t.run
		},
	}
}

// tabulator holds the flags of table.
type tabulator struct {
	out     flags.Output
	sweep   sweep.Options
	heatMap drawer
}

func isHeatMap(format flags.Format) bool {
	return slices.Contains([]string{"svg", "png", "pdf"}, format.Name)
}

func tableFormats() []flags.Format {
	var formats []flags.Format
	for _, f := range table.Formats() {
		formats = append(formats, flags.Format{Name: f.Name, Extensions: f.Extensions})
	}
	return append(formats, slices.DeleteFunc(flags.DrawFormats(), func(f flags.Format) bool { return !isHeatMap(f) })...)
}

func (tb *tabulator) run(ctx context.Context, c *call) error {
	format, err := tb.out.Resolve()
	if err == nil {
		err = tb.prepareHeatMap(c, format)
	}
	if err != nil {
		return err
	}
	p, err := c.load()
	if err != nil {
		return err
	}
	dest, err := c.destination(tb.out.Path, format)
	if err != nil {
		return err
	}
	if name := filepath.Base(cmp.Or(c.puzzleName, defaultPuzzle)); name != "-" {
		tb.sweep.Name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	c.ends = c.ends.In(tb.heatMap.Render)
	tb.sweep.Edit = c.ends.Apply
	t, err := sweep.Run(ctx, p, c.settings, tb.sweep)
	if err != nil {
		return err
	}
	t.Title += c.ends.String()
	for _, gap := range t.LimitsMet() {
		c.note("%s of %d: %v", report.Count(gap.Cells, "cell", "cells"), len(t.Cells), gap.Limit)
	}
	if format.Name == "csv" { // the one format with no room for a key
		for _, gap := range table.Gaps(t) {
			c.note("%s", gap)
		}
		if t.Merged {
			c.note("counts are of classes: states that differ only by renaming members are one")
		}
	}
	return dest.write(func(w io.Writer) error {
		if isHeatMap(format) {
			return render.DrawTable(ctx, w, t, format.Name, tb.heatMap.Render)
		}
		return table.Write(w, t, format.Name)
	})
}

// try lets a style's change to the heat map stand only if one is drawn.
func (tb *tabulator) try(change func()) bool {
	d := &tb.heatMap
	format, _ := tb.out.Resolve()
	if !isHeatMap(format) {
		before := *d
		change()
		*d = before
		return true
	}
	d.Format, d.output = format.Name, tb.out
	return d.try(change)
}

func (tb *tabulator) reword(colors, words map[string]string) {
	tb.try(func() { tb.heatMap.reword(colors, words) })
}

// prepareHeatMap checks the flags for a heat map before any work is done.
func (tb *tabulator) prepareHeatMap(c *call, format flags.Format) error {
	d := &tb.heatMap
	if !isHeatMap(format) {
		if d.fontPath != "" || !reflect.ValueOf(d.Render).IsZero() {
			c.note("the flags for a heat map make no difference to %s; for one, use -o map.svg", format.Name)
		}
		return nil
	}
	if d.fontPath != "" {
		if err := c.read(d.fontPath, d.readFont); err != nil {
			return err
		}
	}
	d.noteUnused(c, format.Name)
	return d.Render.Validate(format.Name)
}
