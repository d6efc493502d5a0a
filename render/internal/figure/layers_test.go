package figure_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/paint"
	"rivercross/render/internal/scene"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// texts returns all the text among some items, line by line.
func texts(items ...scene.Item) []string {
	var lines []string
	for item := range scene.Leaves(items...) {
		if text, ok := item.(*scene.Text); ok {
			lines = append(lines, strings.ReplaceAll(text.String, "\u00a0", " "))
		}
	}
	return lines
}

func wantText(t *testing.T, s *scene.Scene, wanted bool, phrases ...string) {
	t.Helper()
	all := strings.Join(texts(s.Items...), " ")
	for _, phrase := range phrases {
		if strings.Contains(all, phrase) != wanted {
			t.Errorf("has %q: %v, want %v; the text is: %s", phrase, !wanted, wanted, all)
		}
	}
}

func hasStyle(g *scene.Group, suffix string) bool {
	return slices.ContainsFunc(g.Items, func(item scene.Item) bool {
		box, ok := item.(*scene.Box)
		return ok && strings.HasSuffix(box.Style.Name, suffix)
	})
}

// onAxis reports whether a box is in line with the axis's label for a distance.
func onAxis(s *scene.Scene, box scene.Rect, distance string) bool {
	return slices.ContainsFunc(s.Items, func(item scene.Item) bool {
		text, ok := item.(*scene.Text)
		if !ok {
			return false
		}
		off := text.Bounds().Center().Sub(box.Center())
		return text.String == "d = "+distance && math.Abs(off.X) < 1 || text.String == distance && math.Abs(off.Y) < 2
	})
}

func TestShortOrBusyChainsAreNotFolded(t *testing.T) {
	wantText(t, checked(t, whole(t, "wolf-goat-cabbage"), figure.Options{}), true, "d = 7", "cabbage", "alone")
	wantText(t, checked(t, whole(t, "bridge"), figure.Options{}), true, "6 crossings")
}

func TestCountsSayWhatTheyCount(t *testing.T) {
	wantText(t, checked(t, whole(t, "jealous-husbands"), figure.Options{}), true, "40 of 44 states can be reached")
}

func TestNotationCannotBeMisread(t *testing.T) {
	wantText(t, checked(t, whole(t, "missionaries n=4"), figure.Options{Labels: "banks"}), true, "MM: 1M 3C on L", "CC: 1M 3C on R")
	wantText(t, checked(t, whole(t, "werewolf"), figure.Options{Labels: "banks"}), false, "VV")
	wantText(t, checked(t, whole(t, "heavy-family"), figure.Options{}), false, "C12")
	wantText(t, checked(t, whole(t, "robbers"), figure.Options{}), true, "c: 8, 5, 3")
	wantText(t, checked(t, whole(t, "robbers"), figure.Options{}), false, "weigh")
	wantText(t, checked(t, whole(t, "family-and-dog"), figure.Options{}), true, "adults 150", "boys 75", "dog 10", "limit 150")
}

func TestLatticeLabelsTheDecisiveRefusal(t *testing.T) {
	s := checked(t, whole(t, "missionaries n=4"), figure.Options{View: "lattice", Page: "slide"})
	if !slices.Contains(texts(s.Items...), "MM") {
		t.Error("the refused arrow has no load")
	}
}

func TestGoldenSVG(t *testing.T) {
	const name = "testdata/classic.svg"
	var got bytes.Buffer
	if err := paint.SVG(&got, checked(t, whole(t, "missionaries"), figure.Options{})); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(name, got.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(name); err != nil || !bytes.Equal(got.Bytes(), want) {
		t.Errorf("the classic differs from %s (%v); look at it, then run with -update", name, err)
	}
}

func TestClassicsArePicturedWithDistances(t *testing.T) {
	for _, typed := range []string{"missionaries", "wolf-goat-cabbage", "jealous-husbands", "bridge"} {
		for _, page := range canvas.PageNames() {
			sel := whole(t, typed)
			if page == "column" && sel.Len() > 30 {
				continue // a tangle
			}
			s := checked(t, sel, figure.Options{Page: page})
			wantText(t, s, true, sel.Answer(), "start", "goal")
			for _, state := range groups(s.Items, "state") {
				distance, box := state.Attr("distance"), state.Items[0].(*scene.Box)
				unreachable := state.Attr("role") == "unreachable"
				told := slices.Contains(texts(state), distance) || slices.Contains(texts(state), distance+" min") ||
					!unreachable && onAxis(s, box.Rect, distance)
				if !hasStyle(state, "river") || box.Style.Dashed() != unreachable || told == unreachable {
					t.Errorf("%s on %s: state %v shows %q in style %q", typed, page, state.Data, texts(state), box.Style.Name)
				}
			}
		}
	}
}

func TestPlanRunsStraightWithItsLoads(t *testing.T) {
	for _, typed := range []string{"missionaries", "missionaries n=5 boat=3", "bridge", "jealous-husbands"} {
		sel := whole(t, typed)
		s := checked(t, sel, figure.Options{Page: "slide"})
		centres := map[string]scene.Point{}
		for _, state := range groups(s.Items, "state") {
			centres[state.Attr("id")] = state.Items[0].Bounds().Center()
		}
		steps := 0
		for _, c := range groups(s.Items, "crossing") {
			if c.Attr("role") != "path" {
				continue
			}
			steps++
			step := centres[c.Attr("target")].Sub(centres[c.Attr("source")])
			if min(math.Abs(step.X), math.Abs(step.Y)) > 1e-6 || len(c.Items) < 3 {
				t.Errorf("%s: crossing %v goes by %v with the label %q", typed, c.Data, step, texts(c))
			}
		}
		if want := len(sel.Graph.Plan()); steps != want {
			t.Errorf("%s: %d crossings are highlighted, want %d", typed, steps, want)
		}
	}
}

func TestClassicFoldsOnASlideAndRunsDownATallPage(t *testing.T) {
	lines := func(page string, along func(scene.Point) float64) int {
		seen := map[float64]bool{}
		for _, state := range groups(checked(t, whole(t, "missionaries"), figure.Options{Page: page}).Items, "state") {
			if state.Attr("role") == "path" {
				seen[math.Round(along(state.Items[0].Bounds().Center()))] = true
			}
		}
		return len(seen)
	}
	if rows := lines("slide", func(p scene.Point) float64 { return p.Y }); rows < 2 || rows > 3 {
		t.Errorf("the plan takes %d rows of a slide, want 2 or 3", rows)
	}
	if columns := lines("a4", func(p scene.Point) float64 { return p.X }); columns != 1 {
		t.Errorf("the plan takes %d columns, want 1", columns)
	}
}

func TestLegendHasOnlyTheMarksUsed(t *testing.T) {
	s := checked(t, whole(t, "wolf-goat-cabbage"), figure.Options{})
	wantText(t, s, true, "a shortest plan", "on another shortest plan", "what the farmer takes", "G = goat")
	wantText(t, s, false, "other crossing", "cannot be reached", "refused", "Loads are")

	s = checked(t, whole(t, "bridge"), figure.Options{NoLegend: true})
	wantText(t, s, true, "Loads are shown on", "5  10", "10 min", "14 min")
	wantText(t, s, false, "a fastest plan")
}

func TestImpossibleFigureShowsWhy(t *testing.T) {
	for _, page := range canvas.PageNames() {
		s := checked(t, whole(t, "missionaries n=4"), figure.Options{Page: page})
		wantText(t, s, true, "no solution", "fewer than 2 missionaries", "The goal's part: 11 states", "the missionaries are outnumbered")
		refused := 0
		for _, state := range groups(s.Items, "state") {
			for _, line := range texts(state) {
				if strings.HasPrefix(line, "×") {
					refused += 1 + strings.Count(line, ",")
				}
			}
		}
		if refused != 17 {
			t.Errorf("%s shows %d refused crossings, want 17", page, refused)
		}
	}
}

func TestUsersPlanEndsAtItsFault(t *testing.T) {
	p := testpuzzle.Load(t, "missionaries")
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader("MC, M, MM, C"))
	if err != nil {
		t.Fatal(err)
	}
	s := checked(t, selection(t, p, false, diagram.Options{Plan: plan}), figure.Options{Labels: "banks"})
	wantText(t, s, true, "1: MC", "2: M", "× 3: MM", "Crossing 3 (2 missionaries) is illegal: the missionaries are outnumbered")
	wantText(t, s, false, "4: C")
}

func TestLoadThatNeedsARenamingIsMarked(t *testing.T) {
	p := testpuzzle.Load(t, "jealous-husbands")
	plan, err := proof.ReadPlan(p, "plan", strings.NewReader("H1 W1, H1 W1, W2 W3, W2"))
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, checked(t, selection(t, p, true, diagram.Options{Plan: plan}), figure.Options{}), true, "A*", "leads to a renaming")
	wantText(t, checked(t, selection(t, p, true, diagram.Options{}), figure.Options{}), false, "*")
}

func TestParsePage(t *testing.T) {
	for text, width := range map[string]float64{"slide": 453.54, "12x8cm": 340.16, "120 × 80 MM": 340.16, "5inx4in": 360, "300x200pt": 300} {
		if page, err := canvas.ParsePage(text); err != nil || math.Abs(page.Width-width) > 0.01 {
			t.Errorf("%q is %.2f pt wide (%v), want %.2f", text, page.Width, err, width)
		}
	}
	for _, text := range []string{"slides", "12x8", "12", "1cm", "12xcm", "0x8cm", "-3x8cm", "nanx8cm", "8xinfcm", "9000x8cm"} {
		if _, err := canvas.ParsePage(text); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("page %q", text)) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func BenchmarkLayers(b *testing.B) {
	for _, typed := range []string{"missionaries", "missionaries n=4", "bridge", "jealous-husbands", "robbers", "soldiers", "missionaries n=20 boat=4"} {
		sel := whole(b, typed)
		for _, page := range canvas.PageNames() {
			b.Run(typed+"/"+page, func(b *testing.B) {
				for b.Loop() {
					if _, err := figure.Draw(b.Context(), sel, figure.Options{Page: page}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
