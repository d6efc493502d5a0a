package cli

import (
	"bufio"
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/graph/sweep"
	"rivercross/internal/flags"
	"rivercross/internal/report"
	"rivercross/internal/table"
	"rivercross/render"
)

func tableCommand() command {
	var t tabulator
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
		flags: func(fs *flags.Set) {
			fs.AddOutput(append([]string{"text", "csv", "markdown", "latex", "json"}, heatMapFormats...)...)
			fs.BoolVar(&t.count, "count", false, "count the optimal plans too")
			fs.AddGraph()
			t.heatMapFlags = fs.AddHeatMap()
		},
		run: t.run,
	}
}

var heatMapFormats = []string{"svg", "png", "pdf"}

// tabulator holds the flags that only table has.
type tabulator struct {
	count        bool
	heatMapFlags []string
}

func (tb *tabulator) run(ctx context.Context, c *call) error {
	o := &c.flags.Options
	isHeatMap := slices.Contains(heatMapFormats, o.Format)
	if !isHeatMap {
		o.Render = render.Options{} // so that a style's language does not reach the title
		if slices.ContainsFunc(tb.heatMapFlags, c.flags.Typed) {
			c.note("the flags for a heat map make no difference to %s; for one, use -o map.svg", o.Format)
		}
	} else if err := c.prepareFigure(); err != nil {
		return err
	}
	p, err := c.load()
	if err == nil {
		err = c.checkOutput()
	}
	if err != nil {
		return err
	}
	options := sweep.Options{Count: tb.count, Graph: o.Graph, Edit: o.WithEnds}
	if name := filepath.Base(cmp.Or(c.puzzleName, defaultPuzzle)); name != "-" {
		options.Name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	t, err := sweep.Run(ctx, p, c.settings, options)
	if err != nil {
		return err
	}
	t.Title += o.EndsNote()
	for _, gap := range t.LimitsMet() {
		c.note("%s of %d: %v", report.Count(gap.Cells, "cell", "cells"), len(t.Cells), gap.Limit)
	}
	if o.Format == "csv" { // the one format with no room for a key
		for _, gap := range table.Gaps(t) {
			c.note("%s", gap)
		}
		if t.Merged {
			c.note("counts are of classes: states that differ only by renaming members are one")
		}
	}
	return c.write(func(w *bufio.Writer) error {
		if isHeatMap {
			return render.DrawTable(ctx, w, t, o.Format, o.Render)
		}
		return table.Write(w, t, o.Format)
	})
}
