package figure_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rivercross/graph/search"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/audit"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

// searchPages draws a search, and fails the test for each fault on any page.
func searchPages(t *testing.T, sel *diagram.Selection, opts figure.Options) []*scene.Scene {
	t.Helper()
	opts.Algorithm = sel.Trace.Algorithm
	scenes, err := figure.Draw(t.Context(), sel, opts)
	if err != nil {
		t.Fatalf("%s, %+v: %v", sel.Title(), opts, err)
	}
	page, _ := canvas.ParsePage(opts.Page)
	for i, s := range scenes {
		if faults := audit.Check(s, page.Floor); faults != nil {
			t.Fatalf("%s, %+v, page %d: %s", sel.Title(), opts, i+1, faults[0])
		}
	}
	return scenes
}

// nodeData lists a datum of each state's group that has it, sorted.
func nodeData(s *scene.Scene, key string) (values []string) {
	for _, g := range groups(s.Items, "state") {
		if i := slices.IndexFunc(g.Data, func(a scene.Attr) bool { return a.Key == key }); i >= 0 {
			values = append(values, g.Data[i].Value)
		}
	}
	return slices.Sorted(slices.Values(values))
}

func TestTheTreeOfTheClassic(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "missionaries"), false,
		diagram.Options{Algorithm: "bfs", Search: search.Options{Depth: new(3)}, Refused: true, Notation: "({M},{C},{boat:1/0})"})
	for _, page := range []string{"slide", "a4", "auto"} {
		s := searchPages(t, sel, figure.Options{View: "tree", Page: page, Refused: true})[0]
		const want = "expanded expanded expanded expanded expanded limit repeat repeat repeat repeat repeat repeat"
		if got := strings.Join(nodeData(s, "fate"), " "); got != want || len(groups(s.Items, "refused")) != 5 {
			t.Errorf("%s: the fates are %s, with %d refused", page, got, len(groups(s.Items, "refused")))
		}
	}
	var children []string
	s := searchPages(t, sel, figure.Options{View: "tree", Page: "slide"})[0]
	nodes := slices.Concat(groups(s.Items, "state")[1:4], groups(s.Items, "refused")[:2])
	slices.SortFunc(nodes, func(a, b *scene.Group) int { return int(a.Bounds().Min.X - b.Bounds().Min.X) })
	for _, node := range nodes {
		for item := range scene.Leaves(node) {
			if text, ok := item.(*scene.Text); ok && strings.HasPrefix(text.String, "(") {
				children = append(children, text.String)
			}
		}
	}
	if got := strings.Join(children, " "); got != "(2,3,0) (3,2,0) (1,3,0) (2,2,0) (3,1,0)" {
		t.Errorf("from the left, the start's children are %s", got)
	}
}

func TestFramesKeepCostsAtBeamersSize(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "bridge"), false, diagram.Options{Algorithm: "ucs", OnlyMet: true})
	frames := searchPages(t, sel, figure.Options{Frames: "search", Page: "14x7cm"})
	if len(frames) != 25+2 {
		t.Fatalf("%d frames for 25 expansions", len(frames))
	}
	for time, step := range sel.Trace.Steps {
		s := frames[time+1]
		waiting := slices.DeleteFunc(nodeData(s, "fate"), func(fate string) bool { return fate != "frontier" })
		if listed := strings.Count(s.Description[strings.LastIndex(s.Description, "Frontier"):], "["); len(waiting) != len(step.Frontier) || listed != len(waiting) {
			t.Errorf("step %d: %d states are marked and %d listed, of %d", time+1, len(waiting), listed, len(step.Frontier))
		}
	}
	// The goal is first reached at 19, and only then at 17.
	var costs []string
	for _, s := range frames {
		for _, g := range groups(s.Items, "state") {
			for item := range scene.Leaves(g) {
				if text, ok := item.(*scene.Text); ok && text.Style.Name == "distance" && g.Data[0].Value == fmt.Sprint(sel.Graph.Goals()[0]) {
					costs = append(costs, text.String)
				}
			}
		}
	}
	if got := strings.Join(slices.Compact(costs), " "); got != "19 17" {
		t.Errorf("the goal's costs are %s", got)
	}
	wantText(t, checked(t, whole(t, "bridge"), figure.Options{Frames: "bfs", Page: "14x7cm"}), true, "minutes from the start")
}

func TestTheOrderIsAskedAndAnswered(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "wolf-goat-cabbage"), false, diagram.Options{Algorithm: "dfs", HidePlan: true})
	for _, view := range []string{"layers", "tree"} {
		opts := figure.Options{View: view, Blank: []string{"order"}, Page: "a4"}
		sheet := searchPages(t, sel, opts)[0]
		opts.Key = true
		key := searchPages(t, sel, opts)[0]
		if asked, given := nodeData(sheet, "order"), strings.Join(nodeData(key, "order"), ""); asked != nil || given != "1234567" {
			t.Errorf("%s: the sheet has the orders %v, and the key %s", view, asked, given)
		}
		if a, b := groups(sheet.Items, "state")[3].Items[0].Bounds(), groups(key.Items, "state")[3].Items[0].Bounds(); a != b {
			t.Errorf("%s: a state moves from %v to %v", view, a, b)
		}
	}
}

func TestAnExerciseOnACrowdedGraphDoesWithoutLoads(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "bridge"), false, diagram.Options{Algorithm: "ucs", HidePlan: true})
	if key := searchPages(t, sel, figure.Options{Blank: []string{"order"}, Key: true})[0]; len(nodeData(key, "order")) != 25 {
		t.Errorf("the key has the orders %v", nodeData(key, "order"))
	}
}

func TestRandomSearchesAreFaultless(t *testing.T) {
	for seed := range uint64(36) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			opts := diagram.Options{Algorithm: search.Algorithms()[seed%6], Search: search.Options{Heuristic: "total / 3", Depth: new(2)}, Refused: seed%4 == 0}
			sel := selection(t, testpuzzle.Load(t, string(randpuzzle.Any(seed))), seed%5 == 0, opts)
			if nodes := len(sel.Trace.Nodes); nodes == 0 || nodes > 80 {
				return
			}
			s := searchPages(t, sel, figure.Options{View: "tree"})[0]
			if got, want := len(groups(s.Items, "state")), sel.Trace.Generated+max(len(sel.Trace.Limits), 1); got != want {
				t.Errorf("the tree has %d nodes, want %d", got, want)
			}
			searchPages(t, sel, figure.Options{View: "tree", Page: "20x60cm", Frames: "search"})
			searchPages(t, sel, figure.Options{Frames: []string{"", "search"}[seed/6%2]})
		})
	}
}

// graphViews lists the views that need no search.
func graphViews() []string {
	return slices.DeleteFunc(figure.Views(), func(view string) bool { return view == "tree" })
}

func TestEverySearchTreeOfTheClassicsFitsASlideWithItsRepeats(t *testing.T) {
	for name, templates := range map[string][2]string{
		"missionaries":      {"({M},{C},{boat:1/0})", "({M},{C})"},
		"wolf-goat-cabbage": {"({farmer:W/E},{wolf:W/E},{goat:W/E},{cabbage:W/E})", ""},
	} {
		for _, algorithm := range search.Algorithms() {
			for _, written := range [][2]string{{}, templates} {
				opts := diagram.Options{Algorithm: algorithm, Notation: written[0], LoadNotation: written[1]}
				if search.Informed(algorithm) {
					opts.Search.Heuristic = "total / 2"
				}
				s := searchPages(t, selection(t, testpuzzle.Load(t, name), false, opts), figure.Options{View: "tree", Page: "slide"})[0]
				if !slices.Contains(nodeData(s, "fate"), "repeat") {
					t.Errorf("%s, %s, %q: the repeats are left out", name, algorithm, written)
				}
			}
		}
	}
}

func TestTheDepthLimitIsMarkedOnlyWhereItStopsTheSearch(t *testing.T) {
	rounds := selection(t, testpuzzle.Load(t, "missionaries"), false, diagram.Options{Algorithm: "ids"})
	lastRound := searchPages(t, rounds, figure.Options{View: "tree", Page: "slide"})[0]
	wantText(t, lastRound, true, "Only the last round")
	wantText(t, lastRound, false, "depth limit")
	again := selection(t, testpuzzle.Load(t, "wolf-goat-cabbage"), false,
		diagram.Options{Algorithm: "bfs", Search: search.Options{Depth: new(2), Repeats: "none"}})
	if start := groups(searchPages(t, again, figure.Options{})[0].Items, "state")[0]; start.Attr("fate") != "expanded" {
		t.Errorf("the start, which is met again at the limit, has the fate %q", start.Attr("fate"))
	}
}

func TestAStarOnTheBridgeFitsASlide(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "bridge"), false, diagram.Options{Algorithm: "astar", Search: search.Options{Heuristic: "time"}})
	for _, labels := range []string{"", "banks"} {
		tree := searchPages(t, sel, figure.Options{View: "tree", Page: "slide", Labels: labels})[0]
		wantText(t, tree, true, "15+2=17")
		wantText(t, tree, false, "1,1,1,1")
	}
	graph := searchPages(t, sel, figure.Options{Page: "slide"})[0]
	wantText(t, graph, true, "optimal. h = time")
	wantText(t, graph, false, "other crossing h = time")
}
