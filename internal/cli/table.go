package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"rivercross/graph/sweep"
	"rivercross/internal/flags"
	"rivercross/render/table"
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
			var out flags.Output
			var options sweep.Options
			fs.Output(&out, tableFormats())
			fs.BoolVar(&options.Count, "count", false, "count the optimal plans too")
			fs.Graph(&options.Graph)
			return func(ctx context.Context, c *call) error { return runTable(ctx, c, out, options) }
		},
	}
}

func tableFormats() []flags.Format {
	var formats []flags.Format
	for _, f := range table.Formats() {
		formats = append(formats, flags.Format{Name: f.Name, Extensions: f.Extensions})
	}
	return formats
}

func runTable(ctx context.Context, c *call, out flags.Output, options sweep.Options) error {
	format, err := out.Resolve()
	if err != nil {
		return err
	}
	p, err := c.load()
	if err != nil {
		return err
	}
	dest, err := c.destination(out.Path, format)
	if err != nil {
		return err
	}
	if name := filepath.Base(cmp.Or(c.puzzleName, defaultPuzzle)); name != "-" {
		options.Name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	t, err := sweep.Run(ctx, p, c.settings, options)
	if err != nil {
		return err
	}
	if format.Name == "csv" { // the one format with no room for a key
		for _, gap := range table.Gaps(t) {
			c.note("%s", gap)
		}
		if t.Merged {
			c.note("counts are of classes: states that differ only by renaming members are one")
		}
	}
	return dest.write(func(w io.Writer) error { return table.Write(w, t, format.Name) })
}
