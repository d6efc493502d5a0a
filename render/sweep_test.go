package render_test

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render"
)

var sweepSeeds = flag.Uint64("seeds", 60, "how many random puzzles to draw")

// A figure may be declined, as a lattice of three groups is, if the error names a flag to change.
func TestRandomPuzzlesAreDrawnOrDeclined(t *testing.T) {
	namesFlag, declined := regexp.MustCompile(`--[a-z]+`), uint64(0)
	for seed := range *sweepSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			p, err := puzzle.Parse("random", randpuzzle.Source(seed))
			if err != nil {
				t.Fatal(err)
			}
			g, err := graph.Build(t.Context(), p, graph.Options{Symmetry: r.IntN(3) == 0})
			if err != nil {
				t.Fatal(err)
			}
			format, opts := randomRequest(r, g)
			if err := render.Draw(t.Context(), io.Discard, g, format, opts); err != nil {
				if declined++; !namesFlag.MatchString(err.Error()) {
					t.Errorf("%s with %+v: %v", format, opts, err)
				}
			}
		})
	}
	if declined > *sweepSeeds/4 {
		t.Errorf("%d of %d figures were declined", declined, *sweepSeeds)
	}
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
