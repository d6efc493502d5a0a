package render_test

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render"
	"rivercross/render/internal/diagram"
)

var sweepSeeds = flag.Uint64("seeds", 60, "how many random puzzles to draw")

// A figure may be declined only for a cause that is true of the request.
func TestRandomPuzzlesAreDrawnOrDeclined(t *testing.T) {
	for seed := range *sweepSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			p, err := puzzle.Parse("random", randpuzzle.Any(seed))
			if err != nil {
				t.Fatal(err)
			}
			g, err := graph.Build(t.Context(), p, graph.Options{Symmetry: r.IntN(3) == 0})
			if err != nil {
				t.Fatal(err)
			}
			format, opts := randomRequest(r, g)
			var out strings.Builder
			err = render.Draw(t.Context(), &out, g, format, opts)
			if err == nil && out.Len() == 0 || err != nil && !isTrue(t, err, g, opts) {
				t.Errorf("%s with %+v: %d bytes, %v", format, opts, out.Len(), err)
			}
		})
	}
}

// isTrue reports whether a refusal names a cause that holds.
func isTrue(t *testing.T, refusal error, g *graph.Graph, opts render.Options) bool {
	t.Helper()
	const alwaysFit = 12 // states
	shown, err := diagram.Select(t.Context(), g, diagram.Options{Only: opts.Only, Depth: opts.Depth, Plan: opts.Plan})
	if err != nil {
		t.Fatal(err)
	}
	p, many := g.Puzzle(), shown.Pictured().Len() > alwaysFit
	twoCounts := len(p.Places) == 2 && len(p.Cast) == 2 && !p.Cast[0].Family && !p.Cast[1].Family && len(p.Memories) == 0
	for cause, holds := range map[string]bool{
		"--view lattice needs two counted groups":    opts.View == "lattice" && !twoCounts,
		"--blank leaves nothing to fill in":          opts.Blank != "" && shown.Pictured().Len() == 0,
		"there is no search to show":                 g.Reachable() == 0,
		"a search needs a box for each":              many || opts.View == "tree" && opts.Page != "",
		"a worksheet needs a box for each":           opts.Blank != "" && (many || opts.View == "tree" && opts.Page != ""),
		"--labels " + opts.Labels + " needs a box":   many,
		"--layout " + opts.Layout + " needs a box":   many,
		"--layout " + opts.Layout + " needs a place": many,
		"for the " + opts.Layout + " layout":         many,
	} {
		if strings.Contains(refusal.Error(), cause) {
			return holds
		}
	}
	return false
}

// randomRequest returns a format and options that go together.
func randomRequest(r *rand.Rand, g *graph.Graph) (string, render.Options) {
	choices := render.Choices()
	sometimes := func(words []string) string {
		if r.IntN(4) > 0 {
			return ""
		}
		return words[r.IntN(len(words))]
	}
	for {
		opts := render.Options{
			Page: sometimes(append(choices["page"], "9x6cm")), View: sometimes(choices["view"]),
			Labels: sometimes(choices["labels"]), Only: sometimes(choices["only"]),
			Frames: sometimes(choices["frames"]), Blank: sometimes(choices["blank"]),
			Layout: sometimes([]string{"", "dot", "twopi"}),
		}
		opts.Key = opts.Blank != "" && r.IntN(2) == 0
		if r.IntN(6) == 0 {
			opts.Depth = new(r.IntN(4))
		}
		if plan := slices.Clone(g.Plan()); len(plan) > 1 && r.IntN(6) == 0 { // a plan that may go wrong
			plan[len(plan)-1] = plan[r.IntN(len(plan))]
			opts.Plan = plan
		}
		format := cmp.Or(sometimes([]string{"tikz", "html", "pdf", "dot"}), "svg")
		if opts.Validate(format) == nil && !opts.Numbered(format) {
			return format, opts
		}
	}
}

func TestWorksheetWithoutStatesIsAnError(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries missionaries=2") // the start breaks a rule
	for _, blank := range render.Choices()["blank"] {
		err := render.Draw(t.Context(), io.Discard, g, "svg", render.Options{Blank: blank, Only: "reachable"})
		if err == nil || !strings.Contains(err.Error(), "nothing to fill in") {
			t.Errorf("--blank %s: got %v, want an error that there is nothing to fill in", blank, err)
		}
	}
}

func TestTikZHasLessDetailWhereTeXCouldNotHoldMore(t *testing.T) {
	var out strings.Builder
	err := render.Draw(t.Context(), &out, testpuzzle.Graph(t, "couples-island"), "tikz", render.Options{})
	if err != nil || !strings.Contains(out.String(), "An overview") {
		t.Errorf("got %d bytes and %v, want an overview", out.Len(), err)
	}
}
