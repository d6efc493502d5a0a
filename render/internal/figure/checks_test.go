package figure_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/audit"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
)

func selection(t testing.TB, p *puzzle.Puzzle, symmetry bool, opts diagram.Options) *diagram.Selection {
	t.Helper()
	sel, err := diagram.Select(t.Context(), testpuzzle.Build(t, p, graph.Options{Symmetry: symmetry}), opts)
	if err != nil {
		t.Fatal(err)
	}
	return sel
}

func whole(t testing.TB, typed string) *diagram.Selection {
	t.Helper()
	return selection(t, testpuzzle.Load(t, typed), false, diagram.Options{})
}

// checked draws a figure, and fails the test for each fault that it has.
func checked(t *testing.T, sel *diagram.Selection, opts figure.Options) *scene.Scene {
	t.Helper()
	scenes, err := figure.Draw(t.Context(), sel, opts)
	if err != nil {
		t.Fatalf("%s, %+v: %v", sel.Puzzle.Title, opts, err)
	}
	s := scenes[0]
	page, _ := canvas.ParsePage(opts.Page)
	faults := audit.Check(s, page.Floor)
	if aspect := s.Width / s.Height; page.Width == 0 && max(aspect, 1/aspect) > 2.5 {
		faults = append(faults, fmt.Sprintf("its sides are as %.2f to 1", aspect))
	} else if page.Width > 0 && (math.Abs(s.Width-page.Width) > 1e-9 || s.Height > page.Height+1e-9) {
		faults = append(faults, fmt.Sprintf("it is %.2f by %.2f pt", s.Width, s.Height))
	}
	for _, fault := range faults[:min(len(faults), 3)] {
		t.Errorf("%s, %+v: %s", sel.Puzzle.Title, opts, fault)
	}
	return s
}

// checkEveryView checks a puzzle on each page, in each view that suits it.
func checkEveryView(t *testing.T, sel *diagram.Selection) {
	t.Helper()
	p := sel.Puzzle
	for _, view := range graphViews() {
		if view == "lattice" && model.CheckLattice(p) != nil || view == "plan" && !sel.Solvable {
			continue
		}
		for _, page := range canvas.PageNames() {
			s := checked(t, sel, figure.Options{View: view, Page: page})
			if states := len(groups(s.Items, "state")); view == "layers" && page == "auto" && states != sel.Len() {
				t.Errorf("%s: %d states are drawn, want %d", p.Title, states, sel.Len())
			}
		}
	}
}

func TestBuiltinsAreFaultless(t *testing.T) {
	more := []string{
		"missionaries n=4", "missionaries n=5 boat=3", "missionaries n=20 boat=4", "missionaries n=0",
		"missionaries M=2 C=3", "missionaries boat=1", "missionaries-island n=2", "bridge times=1,1,2.5,5",
	}
	for _, typed := range append(examples.Names(), more...) {
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			checkEveryView(t, whole(t, typed).Pictured())
		})
	}
}

func TestRandomPuzzlesAreFaultless(t *testing.T) {
	seeds := uint64(24)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			for _, source := range [][]byte{randpuzzle.Source(seed), randpuzzle.Extended(seed)} {
				checkEveryView(t, selection(t, testpuzzle.Load(t, string(source)), seed%3 == 0, diagram.Options{}).Pictured())
			}
		})
	}
}

func TestSteepEdgesThatPassAColumnClearItsBoxes(t *testing.T) {
	checked(t, selection(t, testpuzzle.Load(t, string(randpuzzle.Source(247))), true, diagram.Options{}), figure.Options{Page: "slide"})
}

func TestLongNamesAndOtherScriptsAreFaultless(t *testing.T) {
	checkEveryView(t, selection(t, testpuzzle.Load(t, `
title: Волк, коза и капуста у очень широкой реки с очень длинным названием, которое не помещается в строку
cast:
  крестьянин: 1
  λύκος: {symbol: λύκος}
  коза: 1
  an exceedingly large cabbage: 1
boat: {seats: 2, rowers: [крестьянин], name: лодка}
places: [ближний берег, дальний берег]
rules:
  - {forbid: λύκος and коза and not крестьянин, because: "волк съест козу, если за ним никто не присматривает"}
`), false, diagram.Options{}))
}

func TestOddPagesAndOptionsAreFaultless(t *testing.T) {
	for _, typed := range []string{"missionaries", "missionaries n=4", "wolf-goat-cabbage", "bridge"} {
		sel := whole(t, typed)
		for _, opts := range []figure.Options{
			{Page: "12x8cm"}, {Page: "30x6cm"}, {Page: "6x25cm"}, {Page: "80x60cm"}, {Page: "5x5in", NoTitle: true, NoLegend: true},
			{Labels: "tuple", Theme: "print"}, {Labels: "banks", Page: "slide", Theme: "dark"}, {Labels: "dots"},
		} {
			checked(t, sel, opts)
		}
	}
}

func TestEveryEngineIsFaultless(t *testing.T) {
	classic, bridge := whole(t, "missionaries"), whole(t, "bridge")
	seen := map[scene.Rect]string{}
	for _, engine := range figure.Layouts() {
		checked(t, classic, figure.Options{Layout: engine, Page: "slide"})
		checked(t, classic, figure.Options{Layout: engine, Page: "column"})
		if engine != "dot" {
			wantMarks(t, checked(t, bridge, figure.Options{Layout: engine, Labels: "dots", Page: "slide"}), 32, 56)
		}
		s := checked(t, bridge, figure.Options{Layout: engine})
		start := groups(s.Items, "state")[0].Items[0].Bounds()
		if other, same := seen[start]; same {
			t.Errorf("%s and %s give the same layout", engine, other)
		}
		seen[start] = engine
	}
}

func TestFlagThatCannotBeHonouredIsAnError(t *testing.T) {
	crowded := selection(t, testpuzzle.Load(t, "jealous-husbands couples=4 boat=3"), false, diagram.Options{Refused: true})
	for flag, opts := range map[string]figure.Options{
		"--labels banks": {Labels: "banks", Page: "slide"},
		"--refused":      {Refused: true, Page: "slide"},
	} {
		if _, err := figure.Draw(t.Context(), crowded, opts); err == nil || !strings.Contains(err.Error(), flag) {
			t.Errorf("got %v, want an error that names %s", err, flag)
		}
	}
}

func groups(items []scene.Item, class string) []*scene.Group {
	return slices.Collect(scene.Groups(items, class))
}

func TestAnEmptyFamilyMayComeLast(t *testing.T) {
	checkEveryView(t, selection(t, testpuzzle.Load(t, "cast: {adults: 3, child: {each: 0}}\nboat: 2"), false, diagram.Options{}))
}

func TestThePageIsBlamedOnlyIfALargerOneWouldDo(t *testing.T) {
	for _, test := range []struct {
		typed string
		opts  figure.Options
		want  string
	}{
		{"lift", figure.Options{Layout: "dot", Page: "400x400cm"}, "no page takes more than 200 states"},
		{"lift", figure.Options{Blank: []string{"loads"}, Page: "slide"}, "no page takes more than 200 states"},
		{"missionaries n=20 boat=4", figure.Options{View: "lattice", Refused: true}, "on no page does the lattice have boxes"},
		{"missionaries M=300 C=150 boat=20", figure.Options{Labels: "banks"}, "no page shows more than 20000 states"},
		{"bridge", figure.Options{Labels: "banks", Page: "4x3cm"}, "use a larger --page"},
	} {
		_, err := figure.Draw(t.Context(), whole(t, test.typed), test.opts)
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "--page") != strings.Contains(test.want, "--page") {
			t.Errorf("%s, %+v: got %v, want %q", test.typed, test.opts, err, test.want)
		}
	}
}

func TestAFigureOverItsBudgetHasLessDetail(t *testing.T) {
	sel, tooMuch := whole(t, "missionaries"), errors.New("too much")
	noStates := func(pages ...*scene.Scene) error {
		if len(groups(pages[0].Items, "state")) > 0 {
			return tooMuch
		}
		return nil
	}
	wantText(t, checked(t, sel, figure.Options{Budget: noStates}), true, "An overview")
	if _, err := figure.Draw(t.Context(), sel, figure.Options{Budget: noStates, Labels: "banks"}); !errors.Is(err, tooMuch) {
		t.Errorf("got %v, want the budget's error", err)
	}
}
