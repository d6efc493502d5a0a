package examples_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// answers has each built-in with the numbers that independent solvers give. A
// row with no counts checks only the optimum.
var answers = []struct {
	puzzle, optimum, counts string
	symmetry                bool
}{
	{puzzle: "missionaries", optimum: "11", counts: "4 plans, 20 states, 16 reachable"},
	{puzzle: "wolf-goat-cabbage", optimum: "7", counts: "2 plans, 10 states, 10 reachable"},
	{puzzle: "jealous-husbands", optimum: "11", counts: "486 plans, 44 states, 40 reachable"},
	{puzzle: "bridge", optimum: "17", counts: "2 plans, 32 states, 30 reachable"},
	{puzzle: "actors-agents", optimum: "11", counts: "486 plans, 44 states, 40 reachable"},
	{puzzle: "actors-agents n=6 boat=3", optimum: "impossible", counts: "0 plans, 380 states, 188 reachable"},
	{puzzle: "family-and-thief", optimum: "17", counts: "2 plans, 64 states, 52 reachable"},
	{puzzle: "humans-monkeys", optimum: "13", counts: "4 plans, 26 states, 24 reachable"},
	{puzzle: "heavy-family", optimum: "9", counts: "8 plans, 32 states, 30 reachable"},
	{puzzle: "family-and-dog", optimum: "11", counts: "6 plans, 32 states, 32 reachable"},
	{puzzle: "robbers", optimum: "13", counts: "50 plans, 56 states, 48 reachable"},
	{puzzle: "soldiers", optimum: "100", counts: "1 plans, 156 states, 154 reachable"},
	{puzzle: "soldiers home=any", optimum: "97"},
	{puzzle: "swap-banks", optimum: "5", counts: "1 plans, 20 states, 16 reachable"},
	{puzzle: "werewolf", optimum: "13", counts: "1 plans, 24 states, 22 reachable"},
	{puzzle: "couples-island", optimum: "16", counts: "677376 plans, 2853 states, 2625 reachable"},
	{puzzle: "couples-via-island", optimum: "26", counts: "1259712 plans, 2853 states, 2107 reachable"},
	{puzzle: "couples-via-island couples=6", optimum: "42", symmetry: true},
	{puzzle: "missionaries-island", optimum: "26", counts: "19536 plans, 369 states, 284 reachable"},
	{puzzle: "lift", optimum: "11", counts: "22 plans, 688 states, 392 reachable"},
	{puzzle: "lift generators=1,2,2,2,2 chips=1,3,3,3,3", optimum: "33"},
	{puzzle: "lift generators=1,1,1,2,2,2,2 chips=1,1,1,3,3,3,3", optimum: "57", symmetry: true},
	{puzzle: "cows", optimum: "50", counts: "2 plans, 12 states, 12 reachable"},
	{puzzle: "carpenters", optimum: "9", counts: "3 plans, 18 states, 18 reachable"},
	{puzzle: "couples-unwatched", optimum: "9", counts: "1650 plans, 68 states, 66 reachable"},
	{puzzle: "tired-walkers", optimum: "83", counts: "2 plans, 8192 states, 379 reachable"},
	{puzzle: "one-way-ring", optimum: "16", counts: "124 plans, 201 states, 141 reachable"},
	{puzzle: "never-alone", optimum: "5", counts: "1 plans, 12 states, 8 reachable"},
}

func TestAnswers(t *testing.T) {
	for _, want := range answers {
		t.Run(want.puzzle, func(t *testing.T) {
			g := testpuzzle.Build(t, testpuzzle.Load(t, want.puzzle), graph.Options{Symmetry: want.symmetry})
			optimum := "impossible"
			if cost, ok := g.Optimum(); ok {
				optimum = cost.String()
			}
			if optimum != want.optimum {
				t.Errorf("optimum: got %s, want %s", optimum, want.optimum)
			}
			if want.counts != "" && counts(t, g) != want.counts {
				t.Errorf("got %s, want %s", counts(t, g), want.counts)
			}
		})
	}
}

func counts(t *testing.T, g *graph.Graph) string {
	t.Helper()
	optimal, err := g.Optimal(t.Context())
	testtool.OK(t, err)
	plans, err := optimal.Count(t.Context())
	testtool.OK(t, err)
	return fmt.Sprintf("%v plans, %d states, %d reachable", plans, g.States(), g.Reachable())
}

func TestEachIsAnsweredAndDocumented(t *testing.T) {
	var answered []string
	for _, a := range answers {
		answered = append(answered, a.puzzle)
	}
	for _, name := range examples.Names() {
		p := testpuzzle.Load(t, name)
		src, _ := examples.Source(name)
		switch {
		case !slices.Contains(answered, name):
			t.Errorf("%s has no row in answers", name)
		case p.About == "" || !strings.Contains(string(src), "# "):
			t.Errorf("%s needs an about and a comment", name)
		case strings.ContainsAny(p.Title+p.About, "{}"):
			t.Errorf("%s has a placeholder left in %q", name, p.Title)
		}
	}
}

func TestSettingsOfTheClassics(t *testing.T) {
	for name, want := range map[string]string{
		"missionaries":      "n=3 margin=0 missionaries=3 cannibals=3 boat=2",
		"wolf-goat-cabbage": "farmer=1 wolf=1 goat=1 cabbage=1 boat=2",
		"jealous-husbands":  "couples=3 boat=2",
		"bridge":            "times=1,2,5,10 boat=2",
		"actors-agents":     "n=3 boat=2",
	} {
		var got []string
		for _, s := range testpuzzle.Load(t, name).Settings() {
			got = append(got, s.Name+"="+s.Value)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", name, got, want)
		}
	}
}

func TestUnknownNameSuggestsTheNearest(t *testing.T) {
	for name, want := range map[string]string{
		"misionaries": "did you mean missionaries?",
		"wolf":        "did you mean wolf-goat-cabbage?",
		"../go.mod":   "the built-ins are actors-agents, bridge",
	} {
		if _, err := examples.Load(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestAStoryThatASettingDepartsFromSaysSo(t *testing.T) {
	for spec, departs := range map[string]bool{"werewolf werewolf=2": true, "missionaries margin=-1": true, "missionaries n=4": false} {
		p := testpuzzle.Load(t, spec)
		if strings.HasSuffix(p.About, "In this version: "+p.Title+".") != departs {
			t.Errorf("%s: %s", spec, p.About)
		}
	}
}
