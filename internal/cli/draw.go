package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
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
			{"Limits", "max-states max-work max-nodes max-edges"},
		},
		setup: func(fs *flags.Set) action {
			var d drawer
			fs.Output(&d.output, flags.DrawFormats())
			fs.File(&d.planPath, "plan", "", "highlight this plan, up to its first illegal crossing")
			fs.Font(&d.fontPath, &d.Render)
			fs.Draw(&d.Draw)
			fs.Try, fs.Reword, d.typed = d.try, d.reword, fs.Typed
			return d.run
		},
	}
}

// drawer holds the flags of draw.
type drawer struct {
	flags.Draw
	output             flags.Output
	planPath, fontPath string
	typed              func(flag string) bool // as against set by a style
}

func (d *drawer) run(ctx context.Context, c *call) error {
	format, err := d.output.Resolve()
	if err != nil {
		return err
	}
	d.Format, d.Render = format.Name, d.options()
	p, err := d.readInputs(c)
	if err != nil {
		return err
	}
	if err := d.Render.Validate(d.Format); err != nil {
		return err
	}
	to, err := c.destination(d.output.Path, format)
	if err != nil {
		return err
	}
	d.noteUnused(c, d.Format)
	g, err := c.build(ctx, p, d.Graph)
	if err != nil {
		return err
	}
	if err := progress.Report(ctx, "drawing", 0, 0); err != nil {
		return err
	}
	if d.Render.Numbered(d.Format) && to.isFile() {
		return d.writeFrames(ctx, c, g)
	}
	return to.write(func(w io.Writer) error { return render.Draw(ctx, w, g, d.Format, d.Render) })
}

func (d *drawer) reword(colors, words map[string]string) {
	d.Render.Colors, d.Render.Words = colors, words
}

// options returns the options in force. A style's rules for a search do not ask for one.
func (d *drawer) options() render.Options {
	bare := d.Render
	for flag, rule := range map[string]*string{"heuristic": &bare.Heuristic, "order": &bare.Order, "repeats": &bare.Repeats, "goal-test": &bare.GoalTest} {
		if !d.typed(flag) {
			*rule = ""
		}
	}
	if bare.Searches() {
		return d.Render
	}
	return bare
}

// try lets a style's change stand unless it clashes with the format or with the flags so far.
func (d *drawer) try(change func()) bool {
	before := *d
	change()
	was, wasValid := before.clashes()
	if now, valid := d.clashes(); now > was || wasValid && !valid {
		*d = before
		return false
	}
	return true
}

// clashes counts the typed flags that make no difference, and says whether all go together.
func (d *drawer) clashes() (unused int, valid bool) {
	opts := d.options()
	if d.planPath != "" {
		opts.Plan = puzzle.Plan{}
	}
	if d.fontPath != "" {
		opts.Font = []byte{}
	}
	format, err := d.output.Resolve()
	name := cmp.Or(d.Format, format.Name)
	return len(d.unused(opts, name)), err == nil && opts.Validate(name) == nil
}

func (d *drawer) unused(opts render.Options, format string) []render.Unused {
	return slices.DeleteFunc(opts.Unused(format), func(u render.Unused) bool { return !d.typed(u.Flag) })
}

func (d *drawer) noteUnused(c *call, format string) {
	for _, unused := range d.unused(d.Render, format) {
		c.note("%s", unused)
	}
}

// readInputs loads the puzzle, and fills in the options that come from files.
func (d *drawer) readInputs(c *call) (*puzzle.Puzzle, error) {
	c.ends = c.ends.In(d.Render)
	p, err := templates{d.Render.Notation, d.Render.LoadNotation}.puzzle(c)
	if err == nil && d.planPath != "" {
		err = c.read(d.planPath, func(name string, r io.Reader) error {
			plan, err := proof.ReadPlan(p, name, r)
			d.Render.Plan = append(puzzle.Plan{}, plan...) // never nil, which means no plan
			return err
		})
	}
	if err == nil && d.fontPath != "" {
		err = c.read(d.fontPath, d.readFont)
	}
	return p, err
}

func (d *drawer) readFont(name string, r io.Reader) (err error) {
	switch d.Render.Font, err = io.ReadAll(io.LimitReader(r, maxFontBytes+1)); {
	case err != nil:
		return err
	case len(d.Render.Font) == 0:
		return fmt.Errorf("--font: %s is empty; name a TrueType or OpenType file", name)
	case len(d.Render.Font) > maxFontBytes:
		return &puzzle.LimitError{What: "bytes in a font", Limit: maxFontBytes, WayOut: "give --font a smaller file"}
	}
	return nil
}
