package cli

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/blame"
	"rivercross/internal/flags"
	"rivercross/internal/progress"
	"rivercross/render"
)

// maxFontBytes is several times the size of a font that covers all of CJK.
const maxFontBytes = 100_000_000

func drawCommand() command {
	return command{
		name:    "draw",
		summary: "Draw the state graph, or export it",
		about: `Draws every safe state and legal crossing, with an optimal plan highlighted.
With no flags it writes DOT to standard output.`,
		operands: puzzleOperands,
		examples: []example{
			{"draw -o classic.svg", "the classic puzzle's graph"},
			{"draw bridge times=1,3,6,8,12 --page slide -o bridge.pdf", "a figure that fills a slide"},
			{"draw missionaries n=4 --view lattice -o why.png", "why four and four cannot cross"},
			{"draw wolf-goat-cabbage --frames bfs -o search.pdf", "the search, a page a step"},
			{"draw --blank distances --page a4 --theme print -o sheet.pdf", "a worksheet; add --key for its answers"},
			{"draw jealous-husbands -o play.html", "a page to explore and play"},
			{"draw missionaries M=5 C=4 boat=3 | dot -Tpdf -o mine.pdf", "the graph, for another tool"},
		},
		sections: []section{
			{"Flags", "output format page view style"},
			{"What is shown", "only depth symmetry from to plan no-plan highlight refused"},
			{"For teaching", "frames blank key algorithm heuristic order repeats goal-test"},
			{"Your notation and look", "notation load-notation labels lang accent theme font title no-title no-legend layout dpi"},
			{"Limits", "max-states max-work max-edges"},
		},
		flags: (*flags.Set).AddDraw,
		run:   draw,
	}
}

func draw(ctx context.Context, c *call) error {
	o := &c.flags.Options
	p, err := c.puzzle()
	if err == nil && o.PlanPath != "" {
		o.Render.Plan, err = read(c, o.PlanPath, func(name string, r io.Reader) (puzzle.Plan, error) { return proof.ReadPlan(p, name, r) })
		o.Render.Plan = append(puzzle.Plan{}, o.Render.Plan...) // never nil, which means no plan
	}
	if err == nil {
		err = c.prepareFigure()
	}
	if err != nil {
		return err
	}
	g, err := c.build(ctx, p)
	if err := cmp.Or(err, progress.Report(ctx, "drawing", 0, 0)); err != nil {
		return err
	}
	if o.Render.Numbered(o.Format) && c.writesFile() {
		return c.writeFrames(ctx, g)
	}
	return c.write(func(w *bufio.Writer) error { return render.Draw(ctx, w, g, o.Format, o.Render) })
}

// prepareFigure reads any font, and checks the flags of a figure before any work is done.
func (c *call) prepareFigure() error {
	o := &c.flags.Options
	if o.FontPath != "" {
		font, name, err := c.readUpTo(o.FontPath, maxFontBytes+1)
		switch {
		case err != nil:
			return err
		case len(font) == 0:
			return blame.Errorf("--font", ": %s is empty; name a TrueType or OpenType file", name)
		case len(font) > maxFontBytes:
			return &puzzle.LimitError{What: "bytes in a font", Limit: maxFontBytes, WayOut: "give --font a smaller file"}
		}
		o.Render.Font = font
	}
	if err := o.Render.Validate(o.Format); err != nil {
		return err
	}
	for _, unused := range c.flags.Unused(o.Render, o.Format) {
		c.note("%s", unused)
	}
	return nil
}
