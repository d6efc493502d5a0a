package figure_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rivercross/graph/proof"
	"rivercross/graph/sweep"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/audit"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

// following selects a whole built-in with a user's plan on it.
func following(t *testing.T, typed, plan string) *diagram.Selection {
	t.Helper()
	p := testpuzzle.Load(t, typed)
	crossings, err := proof.ReadPlan(p, "plan", strings.NewReader(plan))
	if err != nil {
		t.Fatal(err)
	}
	return selection(t, p, false, diagram.Options{Plan: crossings})
}

func wantMarks(t *testing.T, s *scene.Scene, states, crossings int) {
	t.Helper()
	if got := [2]int{len(groups(s.Items, "state")), len(groups(s.Items, "crossing"))}; got != [2]int{states, crossings} {
		t.Errorf("%s: got %v states and crossings, want %d and %d", s.Title, got, states, crossings)
	}
}

func TestLatticeShowsWhyFourFail(t *testing.T) {
	sel := whole(t, "missionaries n=4")
	for _, page := range canvas.PageNames() {
		s := checked(t, sel, figure.Options{View: "lattice", Page: page})
		wantMarks(t, s, 26, 22)
		wantText(t, s, true, "fewer than 2 missionaries", "from 3,3,L", "(1,3)", "connected only to the goal (11)", "both hold 2,2", "cut off from both (4)")
		if refused := len(regexp.MustCompile(`\(\d,\d\)`).FindAllString(strings.Join(texts(s.Items...), " "), -1)); refused != 17 {
			t.Errorf("on %s the table lists %d refusals, want 17", page, refused)
		}
	}
}

func TestLatticePutsStatesInTheirCells(t *testing.T) {
	sel := whole(t, "missionaries M=4 C=2 boat=3")
	d, err := sel.Diagram(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	at := centres(checked(t, sel, figure.Options{View: "lattice"}))
	for _, a := range d.States {
		for _, b := range d.States {
			from, to := at[strconv.Itoa(a.ID)], at[strconv.Itoa(b.ID)]
			if a.At[0][0] < b.At[0][0] && from.Y <= to.Y || a.At[0][1] < b.At[0][1] && from.X >= to.X {
				t.Fatalf("%v is at %v, and %v at %v", a.At, from, b.At, to)
			}
		}
	}
}

func TestLatticeSaysWhatItNeeds(t *testing.T) {
	for typed, want := range map[string]string{"bridge": "a family", "wolf-goat-cabbage": "4 groups", "missionaries-island": "3 places"} {
		if _, err := figure.Draw(t.Context(), whole(t, typed), figure.Options{View: "lattice"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", typed, err, want)
		}
	}
}

func TestStoryboardHasAPanelACrossing(t *testing.T) {
	for typed, crossings := range map[string]int{"missionaries": 11, "bridge": 5, "missionaries-island": 26, "missionaries n=0": 0} {
		for _, page := range []string{"auto", "slide", "a4"} {
			wantMarks(t, checked(t, whole(t, typed), figure.Options{View: "plan", Page: page}), crossings+1, crossings)
		}
	}
	wantText(t, checked(t, whole(t, "missionaries n=500 boat=4"), figure.Options{View: "plan", Page: "slide"}), true, "left out", "997")
	crowd := selection(t, testpuzzle.Load(t, "jealous-husbands couples=100 boat=4"), true, diagram.Options{})
	wantText(t, checked(t, crowd, figure.Options{View: "plan", Page: "slide"}), true, "100 100", "left out")
}

func TestStoryboardOfAnImpossiblePuzzleEndsAtTheRefusal(t *testing.T) {
	for _, page := range canvas.PageNames() {
		opts := figure.Options{View: "plan", Page: page}
		wantText(t, checked(t, whole(t, "missionaries n=4"), opts), true, "Crossing 7, MM over, is refused")
		wantText(t, checked(t, whole(t, "missionaries M=2 C=3"), opts), true, "outnumbered")
	}
}

func TestEveryViewNamesTheFaultOfAPlan(t *testing.T) {
	for _, plan := range []string{"MC, M, MM", "CC, C, 9M", "CC, CC, MC, M, MMM"} {
		sel := following(t, "missionaries", plan)
		for _, opts := range []figure.Options{{View: "lattice"}, {View: "plan"}, {Labels: "dots"}} {
			wantText(t, checked(t, sel, opts), true, "Crossing "+strconv.Itoa(sel.Given.Legal+1), sel.Given.Fault.Because)
		}
	}
}

func TestDotsKeepEveryStateAndCrossing(t *testing.T) {
	for _, typed := range []string{"missionaries n=20 boat=4", "missionaries n=60 boat=3", "bridge times=1..7", "missionaries M=30 C=40"} {
		sel := whole(t, typed)
		d, err := sel.Diagram(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range canvas.PageNames() {
			s := checked(t, sel, figure.Options{Page: page, Labels: "dots"})
			undrawn := sel.Len() - len(groups(s.Items, "state"))
			crossings, _ := sel.Graph.CountEdges(t.Context(), diagram.MaxCrossings)
			for _, c := range d.Crossings {
				if undrawn != 0 && c.From >= sel.Graph.Reachable() {
					crossings--
				}
			}
			if wantMarks(t, s, sel.Len()-undrawn, int(crossings)); undrawn != 0 {
				wantText(t, s, true, "Not drawn: "+strconv.Itoa(undrawn)+" states that cannot be reached")
			}
		}
	}
	wantText(t, checked(t, whole(t, "missionaries n=20 boat=4"), figure.Options{Page: "slide"}), true, "start", "goal", "16 × (")
}

func TestOverviewTakesOverPastTheLimit(t *testing.T) {
	for _, typed := range []string{"missionaries M=300 C=150 boat=20", "missionaries n=5000 boat=3", "bridge times=1..14"} {
		sel := whole(t, typed)
		for _, page := range canvas.PageNames() {
			s := checked(t, sel, figure.Options{Page: page})
			wantMarks(t, s, 0, 0)
			wantText(t, s, true, "An overview: "+sel.Nodes(sel.Safe))
			hasLattice := slices.ContainsFunc(s.Items, func(item scene.Item) bool { _, ok := item.(*scene.Image); return ok })
			if hasLattice != strings.HasPrefix(typed, "missionaries") {
				t.Errorf("%s has a lattice: %v", typed, hasLattice)
			}
		}
	}
}

func TestHeatMap(t *testing.T) {
	for settings, want := range map[string]string{
		"n=1..4 boat=2..3":                "1 1 5 3 11 5 × 9",
		"n=3..4":                          "11 ×",
		"n=3":                             "11",
		"M=2..3 C=2..3 boat=2..3":         "5 3 × × 7 3 11 5",
		"M=1..60 C=1..45 margin=100..100": "",
	} {
		table, err := sweep.Run(t.Context(), testpuzzle.Load(t, "missionaries"), strings.Fields(settings), sweep.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range canvas.PageNames() {
			s, err := figure.HeatMap(table, figure.Options{Page: name})
			if err != nil {
				t.Fatal(err)
			}
			var cells []string
			for _, cell := range groups(s.Items, "cell") {
				cells = append(cells, texts(cell)...)
			}
			page, _ := canvas.ParsePage(name)
			if got, faults := strings.Join(cells, " "), audit.Check(s, page.Floor); got != want || faults != nil {
				t.Errorf("%s on %s: cells %q, want %q; faults: %q", settings, name, got, want, faults)
			}
		}
	}
}

// centres returns where each state is drawn, by its id.
func centres(s *scene.Scene) map[string]scene.Point {
	at := map[string]scene.Point{}
	for _, state := range groups(s.Items, "state") {
		at[state.Attr("id")] = state.Items[0].Bounds().Center()
	}
	return at
}

func TestDotsKeepBranchesOffThePlan(t *testing.T) {
	for _, typed := range []string{"robbers", "family-and-thief", "lift", "missionaries-island"} {
		sel := whole(t, typed)
		s := checked(t, sel, figure.Options{Page: "slide", Labels: "dots"})
		at := centres(s)
		spine := at[strconv.Itoa(int(sel.PathIDs()[0]))].Y
		for _, c := range groups(s.Items, "crossing") {
			from, to := at[c.Attr("source")].Y-spine, at[c.Attr("target")].Y-spine
			if from*to < -1e-3 {
				t.Errorf("%s: %s-%s crosses the plan", typed, c.Attr("source"), c.Attr("target"))
			}
		}
		tags := slices.DeleteFunc(texts(s.Items...), func(text string) bool { return text != "start" && text != "goal" })
		if slices.Sort(tags); !slices.Equal(tags, []string{"goal", "start"}) {
			t.Errorf("%s: the tags are %q", typed, tags)
		}
	}
}

func TestDotsDoNotSpeakOfRefusalsInBold(t *testing.T) {
	wantText(t, checked(t, whole(t, "missionaries n=4"), figure.Options{Labels: "dots"}), false, "in bold")
}

func TestAFilteredLatticeDoesNotClaimToListAllLegalLoads(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "missionaries"), false, diagram.Options{Depth: new(3), Refused: true})
	s := checked(t, sel, figure.Options{View: "lattice", Refused: true})
	wantText(t, s, true, "loads shown")
	wantText(t, s, false, "legal loads")
}

func TestAStoryInAColumnHasTwoPanelsARowIfTheFloorAllows(t *testing.T) {
	states := groups(checked(t, whole(t, "carpenters"), figure.Options{View: "plan", Page: "column"}).Items, "state")
	if first, second := states[0].Items[0].Bounds(), states[1].Items[0].Bounds(); first.Min.Y != second.Min.Y {
		t.Errorf("the first panels are at %v and %v", first, second)
	}
}
