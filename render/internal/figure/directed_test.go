package figure_test

import (
	"slices"
	"strings"
	"testing"

	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

const (
	fares = `
cast: {farmer: 1, wolf: 1, goat: 1, cabbage: 1}
boat: {seats: 2, rowers: [farmer]}
memory:
  fares: {max: 3, next: fares + goat, because: the goat has no fare left}
rules:
  - forbid: goat and (wolf or cabbage) and not farmer`
	// Each crossing can be undone, but at another cost.
	tide = `
cast: {monks: 3}
boat: {seats: 2, cost: 1 + 2 * tide}
memory: {tide: {max: 1, next: 1 - tide}}`
	lateBridge = "cast: {walker: {time: [1, 3, 5, 10]}}\nboat: 2\nunit: minutes\nwithin: 17"
)

// marked counts the groups of a class that have an item whose style's name ends so.
func marked(s *scene.Scene, class, style string) (count int) {
	for _, g := range groups(s.Items, class) {
		if slices.ContainsFunc(slices.Collect(scene.Leaves(g)), func(item scene.Item) bool {
			path, isPath := item.(*scene.Path)
			return isPath && strings.HasSuffix(path.Style.Name, style)
		}) {
			count++
		}
	}
	return count
}

func TestOnlyWhatCannotBeUndoneHasAnArrowhead(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, fares), false, diagram.Options{})
	for _, opts := range []figure.Options{{}, {Labels: "dots"}, {Layout: "neato"}, {Blank: []string{"distances"}}} {
		s := checked(t, sel, opts)
		wantMarks(t, s, 15, 17)
		wantText(t, s, true, "one way only", "25 states that cannot be reached")
		if heads := marked(s, "crossing", "arrowhead"); heads != 8 { // the goat's crossings
			t.Errorf("%+v: %d arrowheads, want 8", opts, heads)
		}
		wantText(t, s, opts.Blank == nil, "dead end")
	}
	if crossed := marked(checked(t, sel, figure.Options{Labels: "dots"}), "state", "dead end cross"); crossed != 5 {
		t.Errorf("%d dots are crossed out, want 5", crossed)
	}
}

func TestOppositeCrossingsThatDifferHaveALineEach(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, tide), false, diagram.Options{Only: diagram.OnlyReachable})
	for _, opts := range []figure.Options{{}, {Page: "column"}, {Page: "slide"}, {Layout: "neato"}} {
		s := checked(t, sel, opts)
		wantText(t, s, true, "cheapest plan", "tide=1")
		wantText(t, s, false, "fastest", "time")
		var middles []scene.Point
		for _, g := range groups(s.Items, "crossing") {
			middle := g.Items[0].Bounds().Union(g.Items[1].Bounds()).Center()
			if slices.ContainsFunc(middles, func(other scene.Point) bool { return other.Sub(middle).Len() < 1 }) {
				t.Errorf("%+v: two lines lie on each other at %v", opts, middle)
			}
			middles = append(middles, middle)
		}
	}
}

func TestAMissedDeadlineIsToldTruly(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, lateBridge), false, diagram.Options{})
	s := checked(t, sel, figure.Options{})
	wantText(t, s, true, "no solution within 17 minutes", "the least is 20", "beyond the deadline of 17 minutes")
	wantText(t, s, false, "closest", "refused", "cannot be reached from")
	if late := marked(s, "state", "late hands"); late != 5 {
		t.Errorf("%d states have a clock, want the goal and the 4 after it", late)
	}
	wantText(t, checked(t, sel, figure.Options{View: "plan"}), true, "Crossing 5", "the total comes to 20 minutes")
}

func TestAPlanIntoADeadEndIsToldInEveryView(t *testing.T) {
	p := testpuzzle.Load(t, fares)
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader("FG, FG, FG, FG"))
	if err != nil {
		t.Fatal(err)
	}
	for _, view := range []string{"layers", "plan"} {
		s := checked(t, selection(t, p, false, diagram.Options{Plan: plan}), figure.Options{View: view})
		wantText(t, s, true, "fails at crossing 4", "the goat has no fare left", "dead end", "fares=3")
	}
}

func TestAnOverviewShowsTheDeadline(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "cast: {m: 300, c: 150}\nboat: 8\nwithin: 100"), false, diagram.Options{})
	wantText(t, checked(t, sel, figure.Options{Page: "slide"}), true, "An overview", "the deadline: 100 crossings")
}

func TestALatticeKnowsCellsThatAreUnsafeWithTheBoatOnOneSide(t *testing.T) {
	s := checked(t, whole(t, "carpenters carpenters=1"), figure.Options{View: "lattice"})
	wantText(t, s, true, "unsafe: the boat sinks", "(1,1)")
	wantText(t, s, false, "aboard")
}
