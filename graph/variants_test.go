package graph_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func TestVariants(t *testing.T) {
	for _, file := range testtool.Must(txtar.ParseFile("testdata/variants.txt")).Files {
		t.Run(file.Name, func(t *testing.T) {
			p := testpuzzle.Load(t, string(file.Data))
			g := testpuzzle.Build(t, p, graph.Options{})
			got := fmt.Sprintf("%s; %s plans, %d states, %d reachable", optimum(t, g), countPlans(t, g), g.States(), g.Reachable())
			if least, late := g.Late(); late && strings.HasPrefix(got, "impossible; 0 plans") {
				got = "late, " + least.String()
			}
			same(t, "answer", got, file.Name)
			same(t, "optimum with symmetry", optimum(t, testpuzzle.Build(t, p, graph.Options{Symmetry: true})), optimum(t, g))
		})
	}
}

func TestAMirrorImageHasOneGoal(t *testing.T) {
	p := testpuzzle.Load(t, "{cast: {a: {count: 3, start: right, goal: left}}, boat: {seats: 2, start: right}}")
	same(t, "goals", len(testpuzzle.Build(t, p, graph.Options{}).Goals()), 1)
}

func TestAFormulaWithNoProperValueNamesTheLoad(t *testing.T) {
	const head = "params: {fare: [4, 5]}\ncast: {cows: 2, hand: {each: 2}}\n"
	for rest, want := range map[string]string{
		"boat: {seats: 2, cost: cows}":                       "3:24: for a crossing with hand[2] aboard, the cost is 0",
		"boat: {seats: 2, min: 0, cost: total}":              "with nobody aboard, the cost is 0",
		"boat: {seats: 1, cost: 1 - 2 * cows}":               "with 1 cow aboard, the cost is -1",
		"boat: {seats: 2, cost: total / 3}":                  "the cost 1/3 has more than six decimal places",
		"boat: {seats: 2, cost: 1e9 * total}":                "past the limit of 1000000000 for the cost of a crossing",
		"boat: {seats: 2, cost: 'fare[cows + 1]'}":           "with 2 cows aboard, the index of fare[3] is out of range",
		"boat: {seats: 2, cost: 1 / cows}":                   "a division by zero",
		"boat: 1\nmemory: {h: {max: 1, next: h / 2}}":        "and h = 1, the next value of h is 0.5",
		"boat: 1\nmemory: {h: {of: hand, max: 1, next: .5}}": "with hand[2] aboard and h[2] = 1, the next value of h is 0.5",
	} {
		_, err := graph.Build(t.Context(), testpuzzle.Load(t, head+rest), graph.Options{})
		if _, ok := errors.AsType[puzzle.Errors](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", rest, err, want)
		}
	}
	// A load that a rule or a memory refuses needs no cost.
	testpuzzle.Graph(t, head+"boat: {seats: 2, cost: cows}\nrules: {forbid: not cows, where: boat}")
	testpuzzle.Graph(t, head+"boat: {seats: 2, cost: fuel}\nmemory: {fuel: {max: 3, next: fuel - 1}}")
}

func TestNewWaysToBeHugeAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		"{cast: {a: 2}, boat: 2, memory: {x: {max: 999, next: x}, y: {max: 999, next: y}}}": "the boat's place and the puzzle's memories",
		"{cast: {a: {each: 2}}, boat: 2, memory: {x: {of: a, max: 999, next: x}}}":          "one member's place and memories",
		"{cast: {a: {each: 12}}, boat: 2, memory: {x: {of: a, max: 9, next: x}}}":           "safe states",
		"{cast: {a: 999}, boat: 2, memory: {x: {max: 40000, next: x}}}":                     "safe states",
		"{cast: {a: 99}, boat: 99, memory: {x: {max: 40000, next: x}}}":                     "boat loads",
		"{cast: {a: 3}, boat: {seats: 3, cost: 1 + x}, memory: {x: {max: 9999, next: x}}}":  "different costs",
	} {
		_, err := graph.Build(t.Context(), testpuzzle.Load(t, source), graph.Options{})
		if limit, ok := errors.AsType[*puzzle.LimitError](err); !ok || !strings.Contains(limit.What, want) {
			t.Errorf("%s: got %v, want the limit on %s", source, err, want)
		}
	}
}
