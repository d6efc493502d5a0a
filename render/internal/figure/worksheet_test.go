package figure_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

func blank(what string) figure.Options { return figure.Options{Blank: strings.Split(what, ",")} }

func TestWorksheetSharesItsLayoutWithItsKey(t *testing.T) {
	for _, typed := range []string{"missionaries", "missionaries n=4", "wolf-goat-cabbage", "bridge times=1,2,5"} {
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			sel := whole(t, typed)
			for _, what := range []string{"distances", "states", "loads", "states,loads"} {
				for i, page := range canvas.PageNames() {
					opts := blank(what)
					opts.Page, opts.Theme = page, theme.Names()[i%3]
					sheet := checked(t, sel, opts)
					opts.Key = true
					key := checked(t, sel, opts)
					if !maps.Equal(centres(sheet), centres(key)) || len(centres(key)) != sel.Len() ||
						len(texts(key.Items...)) <= len(texts(sheet.Items...)) {
						t.Errorf("%s on %s: the key is not the sheet filled in", what, page)
					}
					if told := sheet.Title + sheet.Description + strings.Join(texts(sheet.Items...), " "); strings.Contains(told, sel.Answer()) {
						t.Errorf("%s on %s: the sheet gives the answer: %s", what, page, told)
					}
				}
			}
		})
	}
}

// appearance describes a group's shapes, apart from its text and its position.
func appearance(g *scene.Group) string {
	var shapes []string
	for item := range scene.Leaves(g) {
		switch item := item.(type) {
		case *scene.Box:
			shapes = append(shapes, fmt.Sprintf("%.2f %.2f %v", item.Rect.Width(), item.Rect.Height(), item.Style))
		case *scene.Path:
			shapes = append(shapes, fmt.Sprint(item.Style))
		}
	}
	return strings.Join(shapes, "; ")
}

func number(t *testing.T, g *scene.Group, key string) int {
	t.Helper()
	n, err := strconv.Atoi(g.Attr(key))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestBlankDistancesLeaveNoTraceOfTheSearch(t *testing.T) {
	for _, view := range []string{"layers", "lattice"} {
		for _, typed := range []string{"missionaries", "missionaries n=4"} {
			opts := blank("distances")
			opts.View = view
			sheet := checked(t, whole(t, typed), opts)
			wantNeutral(t, sheet)
		}
	}
}

func wantNeutral(t *testing.T, sheet *scene.Scene) {
	t.Helper()
	wantText(t, sheet, false, "reach", "shortest", "solution", "closest", "refused", "×")
	looks := map[string]bool{}
	for i, state := range groups(sheet.Items, "state") {
		if len(state.Data) != 1 || number(t, state, "id") != i {
			t.Errorf("%s: state %d has the attributes %v", sheet.Title, i, state.Data)
		}
		if !hasStyle(state, "ring") {
			looks[appearance(state)] = true
		}
	}
	var ends [][]int
	for _, c := range groups(sheet.Items, "crossing") {
		ends = append(ends, []int{number(t, c, "source"), number(t, c, "target")})
		if looks[appearance(c)] = true; len(c.Data) != 2 || !slices.IsSorted(ends[len(ends)-1]) {
			t.Errorf("%s: a crossing has the attributes %v", sheet.Title, c.Data)
		}
	}
	if len(looks) != 2 || !slices.IsSortedFunc(ends, slices.Compare) {
		t.Errorf("%s: crossings come as %v, and the looks are %v", sheet.Title, ends, looks)
	}
}

func TestKeyHasEveryDistance(t *testing.T) {
	opts := blank("distances")
	opts.Key = true
	var distances []string
	for _, state := range groups(checked(t, whole(t, "missionaries"), opts).Items, "state") {
		distance := state.Attr("distance")
		if distance == "" {
			distance = "∞"
		}
		if distances = append(distances, distance); !slices.Contains(texts(state), distance) {
			t.Errorf("state %v shows %q", state.Data, texts(state))
		}
	}
	slices.Sort(distances)
	if got, want := strings.Join(distances, " "), "0 1 1 1 10 10 11 12 2 3 4 5 6 7 8 9 ∞ ∞ ∞ ∞"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBlankStatesAreAlike(t *testing.T) {
	for _, page := range canvas.PageNames() {
		opts := blank("states")
		opts.Page = page
		sheet := checked(t, whole(t, "missionaries n=4"), opts)
		wantText(t, sheet, false, "MMM", "3M", "×", ",L", ",R", "closest")
		sizes := map[string]bool{}
		for _, state := range groups(sheet.Items, "state") {
			box, distance := state.Items[0].Bounds(), state.Attr("distance")
			sizes[fmt.Sprintf("%.2f %.2f", box.Width(), box.Height())] = true
			if text := slices.DeleteFunc(texts(state), func(s string) bool { return s == distance || s == "start" || s == "goal" }); len(text) > 0 {
				t.Errorf("state %v shows %q", state.Data, text)
			}
			if slices.ContainsFunc(state.Items, func(item scene.Item) bool { _, boat := item.(*scene.Path); return boat }) {
				t.Errorf("state %v shows where the boat is", state.Data)
			}
			// The graph's own ids are ranks among the safe states, which tell who is where.
			if distance == "0" && state.Attr("id") != "0" {
				t.Errorf("the start has the id %s", state.Attr("id"))
			}
		}
		if len(sizes) != 1 {
			t.Errorf("the boxes' sizes differ: %v", sizes)
		}
	}
}

func TestBlankLoadsAreAlike(t *testing.T) {
	sheet := checked(t, whole(t, "missionaries"), blank("loads"))
	for _, c := range groups(sheet.Items, "crossing") {
		if texts(c) != nil {
			t.Errorf("crossing %v shows %q", c.Data, texts(c))
		}
	}
	sizes := map[string]int{}
	for _, item := range sheet.Items {
		if box, ok := item.(*scene.Box); ok && box.Style.Name == "blank" {
			sizes[fmt.Sprintf("%.2f", box.Rect.Width())]++
		}
	}
	wantText(t, &scene.Scene{Items: groups(sheet.Items, "legend")[0].Items}, false, "CC", "MC")
	if counts := slices.Sorted(maps.Values(sizes)); !slices.Equal(counts, []int{17}) {
		t.Errorf("the blanks' widths are %v, want 17 of one width", sizes)
	}
}

func TestWorksheetOfALargeGraphIsRefused(t *testing.T) {
	if _, err := figure.Draw(t.Context(), whole(t, "bridge times=1..8"), blank("distances")); err == nil || !strings.Contains(err.Error(), "--depth") {
		t.Errorf("got %v, want advice", err)
	}
}

func TestWorksheetsCanBeHandedOutAlone(t *testing.T) {
	for typed, facts := range map[string][]string{
		"heavy-family":      {"who weigh a cartload", "Start: man, woman, 2 children and the boat on the left bank", "weight up to 2"},
		"jealous-husbands":  {"Married couples", "3 husbands, 3 wives", "Reason to refuse a crossing: wife 1 is with another man"},
		"bridge":            {"one torch", "Times: 1 min, 2 min, 5 min, 10 min", "at most 2; the pace of the slowest"},
		"wolf-goat-cabbage": {"A farmer", "at least one farmer must row", "Goal: everyone on the right bank"},
	} {
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			opts := blank("states")
			opts.Page = "a4"
			sheet := checked(t, whole(t, typed), opts)
			problem := strings.Join(strings.Fields(strings.Join(texts(groups(sheet.Items, "problem")[0]), " ")), " ")
			for _, fact := range facts {
				if !strings.Contains(problem, fact) {
					t.Errorf("%q is not in %q", fact, problem)
				}
			}
			follows := map[string]bool{"0": true}
			for _, c := range groups(sheet.Items, "crossing") {
				if role := c.Attr("role"); texts(c) == nil || role == "path" || role == "optimal" {
					t.Errorf("the crossing %v shows %q", c.Data, texts(c))
				}
				follows[c.Attr("target")] = true
			}
			for _, state := range groups(sheet.Items, "state") {
				if state.Attr("role") != "unreachable" && !follows[state.Attr("id")] {
					t.Errorf("no clue leads to the state %v", state.Data)
				}
			}
		})
	}
}

func TestCluesThatDoNotFitAreRefused(t *testing.T) {
	opts := blank("states")
	opts.Page = "12x6cm"
	if _, err := figure.Draw(t.Context(), whole(t, "heavy-family"), opts); err == nil || !strings.Contains(err.Error(), "with its clues") {
		t.Errorf("got %v", err)
	}
}

func TestBranchesKeepALoadWhenStatesAreAskedToo(t *testing.T) {
	given := 0
	for _, c := range groups(checked(t, whole(t, "missionaries"), blank("states,loads")).Items, "crossing") {
		given += len(texts(c))
	}
	if given != 3 { // the start has three branches, and the ninth crossing's state has two
		t.Errorf("%d loads are given, want 3", given)
	}
}
