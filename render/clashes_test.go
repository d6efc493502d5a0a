package render_test

import (
	"bytes"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/internal/flags"
	"rivercross/internal/testpuzzle"
	"rivercross/render"
)

// output returns all that draw would write with these options, or its error.
func output(t *testing.T, g *graph.Graph, format string, opts render.Options) string {
	t.Helper()
	var out bytes.Buffer
	var err error
	if opts.Numbered(format) {
		err = render.DrawFrames(t.Context(), g, format, opts, func(_, _ int, write func(io.Writer) error) error { return write(&out) })
	} else {
		err = render.Draw(t.Context(), &out, g, format, opts)
	}
	if err != nil {
		return err.Error()
	}
	return out.String()
}

// flagSamples sets each flag to a value that matters for the puzzle below.
func flagSamples(t *testing.T, g *graph.Graph) map[string]func(*render.Options) {
	t.Helper()
	type o = render.Options
	return map[string]func(*o){
		"--only":              func(o *o) { o.Only = "optimal" },
		"--depth":             func(o *o) { o.Depth = new(2) },
		"--plan":              func(o *o) { o.Plan = g.Plan()[:2] },
		"--refused":           func(o *o) { o.Refused = true },
		"--page":              func(o *o) { o.Page = "20x14cm" },
		"--view":              func(o *o) { o.View = "lattice" },
		"--layout":            func(o *o) { o.Layout = "twopi" },
		"--theme":             func(o *o) { o.Theme = "dark" },
		"--labels":            func(o *o) { o.Labels = "tuple" },
		"--labels dots":       func(o *o) { o.Labels = "dots" },
		"--notation":          func(o *o) { o.Notation = "<{M}{C}{boat:1/0}>" },
		"--load-notation":     func(o *o) { o.LoadNotation = "<{M}{C}>" },
		"--no-plan":           func(o *o) { o.NoPlan = true },
		"--highlight":         func(o *o) { o.Highlight = []string{"2,2,L # here"} },
		"--accent":            func(o *o) { o.Accent = "#8c1515" },
		"--accent, as a role": func(o *o) { o.Colors = map[string]string{"path": "teal"} },
		"--lang":              func(o *o) { o.Lang = "de" },
		"--lang, by key":      func(o *o) { o.Words = map[string]string{"start": "go"} },
		"--font serif":        func(o *o) { o.Serif = true },
		"--algorithm":         func(o *o) { o.Algorithm = "dfs" },
		"--heuristic":         func(o *o) { o.Heuristic = "total" },
		"--order":             func(o *o) { o.Order = "CC, MC" },
		"--repeats":           func(o *o) { o.Repeats = "path" },
		"--goal-test":         func(o *o) { o.GoalTest = "generate" },
		"--frames":            func(o *o) { o.Frames = "plan" },
		"--blank":             func(o *o) { o.Blank = "distances" },
		"--key":               func(o *o) { o.Key = true },
		"--title":             func(o *o) { o.Title = "Another" },
		"--no-title":          func(o *o) { o.NoTitle = true },
		"--no-legend":         func(o *o) { o.NoLegend = true },
		"--dpi":               func(o *o) { o.DPI = 50 },
		"--font":              func(o *o) { o.Font = []byte("no font, so whatever reads it fails") },
		"--max-edges":         func(o *o) { o.MaxEdges = 1 },
	}
}

func TestEveryOptionHasASample(t *testing.T) {
	var all render.Options
	for _, set := range flagSamples(t, testpuzzle.Graph(t, "missionaries")) {
		set(&all)
	}
	for field, value := range reflect.ValueOf(all).Fields() {
		if value.IsZero() {
			t.Errorf("flagSamples does not set %s", field.Name)
		}
	}
}

func TestEveryFlagWorksOrSaysWhyNot(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries n=2")
	for _, kind := range kindsOfOutput() {
		base, err := flags.ParseDraw(strings.Fields(kind))
		if err != nil {
			continue
		}
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			without := output(t, g, base.Format, base.Render)
			for sample, set := range flagSamples(t, g) {
				flag, opts := strings.Fields(sample)[0], base.Render
				if set(&opts); strings.Contains(kind, flag) || mayNotShow(flag, base.Render) || opts.Validate(base.Format) != nil {
					continue
				}
				warned := slices.ContainsFunc(opts.Unused(base.Format), func(u render.Unused) bool { return u.Flag == flag })
				if works := output(t, g, base.Format, opts) != without; works == warned {
					t.Errorf("%s: changes the output: %t; said to be ignored: %t", sample, works, warned)
				}
			}
		})
	}
}

// mayNotShow reports whether a sample is heeded, and yet may leave this puzzle's output as it was.
func mayNotShow(flag string, base render.Options) bool {
	switch flag {
	case "--load-notation": // it has loads only if some crossing is shown as refused
		return base.View == "lattice" && base.Frames == "bfs"
	case "--no-plan", "--accent": // they matter to a worksheet's key
		return base.Blank != ""
	}
	return strings.HasSuffix(flag, ",") // only a style file sets it
}

// kindsOfOutput lists every view in every format and, in one format, as frames and as worksheets.
func kindsOfOutput() []string {
	var kinds []string
	choices := render.Choices()
	for _, view := range choices["view"] {
		for _, f := range render.Formats() {
			if !testing.Short() || !f.Binary {
				kinds = append(kinds, "--view "+view+" -T "+f.Name)
			}
		}
		for _, flag := range []string{"frames", "blank"} {
			for _, word := range choices[flag] {
				kinds = append(kinds, "--view "+view+" -T svg --"+flag+" "+word)
			}
		}
	}
	return kinds
}

func TestThePageTakesEveryViewOfTheGraph(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries")
	for _, view := range []string{"layers", "lattice", "plan"} {
		if page := drawn(t, g, "html", render.Options{View: view}); !bytes.Contains(page, []byte("<svg")) {
			t.Errorf("--view %s: the page has no figure", view)
		}
	}
}
