package graph_test

import (
	"fmt"
	"testing"

	"rivercross/graph"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

var withSymmetry = graph.Options{Symmetry: true}

func TestThreeCouplesMergeIntoTheClassic(t *testing.T) {
	g := testpuzzle.Build(t, testpuzzle.Load(t, "jealous-husbands"), withSymmetry)
	got := fmt.Sprint(g.States(), g.Reachable(), testtool.Must(g.CountEdges(t.Context(), 100)))
	same(t, "states, reachable, edges", got, "20 16 17")
	same(t, "optimum", optimum(t, g), "11")
	same(t, "plans", countPlans(t, g), "4")
}

func TestAHundredCouplesCrossInRealNames(t *testing.T) {
	same(t, "optimum", optimum(t, testpuzzle.Build(t, testpuzzle.Load(t, "jealous-husbands couples=100 boat=4"), withSymmetry)), "197")
}

// With no rule in force, a block of n has n+1 arrangements, and the boat two places.
func TestWhoIsMerged(t *testing.T) {
	for _, c := range []struct {
		name, source string
		states       int
	}{
		{"all alike", "cast: {a: {each: 4}}\nboat: 2", 2 * 5},
		{"times differ", "cast: {a: {time: [1, 2, 2, 2]}}\nboat: 2", 2 * 2 * 4},
		{"weights differ", "cast: {a: {weight: [1, 1, 2, 2]}}\nboat: {weight: 2}", 2 * 3 * 3},
		{"goals differ", "cast: {a: {goal: [left, right, right, any]}}\nboat: 2", 2 * 2 * 3 * 2},
		{"only starts differ", "cast: {a: {start: [left, right, left, left]}}\nboat: 2", 2 * 5},
		{"named by a rule", "cast: {a: {each: 4}}\nboat: 2\nrules: [{forbid: 'a[2] and a == 1', where: boat}]", 2 * 2 * 4},
		{"named as a rower", "cast: {a: {each: 4}}\nboat: {seats: 2, rowers: ['a[1]']}", 2 * 4},
		{"untied families", "cast: {a: {each: 2}, b: {each: 2}}\nboat: 2", 2 * 3 * 3},
		{"tied families", "cast: {a: {each: 2}, b: {each: 2}}\nboat: 2\nrules: [{forbid: 'a[i] and b[i]', where: boat}]", 2 * 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			same(t, "states", checkAgainstNaive(t, c.source).States(), c.states)
		})
	}
}

func TestNothingToMerge(t *testing.T) {
	for _, name := range []string{"missionaries", "bridge"} {
		same(t, name+" is merged", testpuzzle.Build(t, testpuzzle.Load(t, name), withSymmetry).Merged(), false)
	}
}

// Seventy couples are enough for a count of them to spill out of a tile.
func TestMergedCouplesHaveTheMissionariesGraph(t *testing.T) {
	shape := func(g *graph.Graph) string {
		return fmt.Sprint(optimum(t, g), g.States(), g.Reachable(), testtool.Must(g.CountEdges(t.Context(), 1<<40)), " ", countPlans(t, g))
	}
	for _, boat := range []string{" boat=3", " boat=4", " boat=9"} {
		couples := testpuzzle.Build(t, testpuzzle.Load(t, "jealous-husbands couples=70"+boat), withSymmetry)
		same(t, boat, shape(couples), shape(testpuzzle.Graph(t, "missionaries n=70"+boat)))
	}
}
