package figure_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

func smallestText(s *scene.Scene) float64 {
	smallest := math.Inf(1)
	for item := range scene.Leaves(s.Items...) {
		if text, ok := item.(*scene.Text); ok {
			smallest = min(smallest, text.Font.Size)
		}
	}
	return smallest
}

func areaOf(r scene.Rect) float64 { return r.Width() * r.Height() }

// boundsOf encloses the groups of states that a test chooses.
func boundsOf(s *scene.Scene, chosen func(*scene.Group) bool) (bounds scene.Rect) {
	for _, state := range groups(s.Items, "state") {
		if chosen(state) {
			bounds = bounds.Union(state.Bounds())
		}
	}
	return bounds
}

func anyState(*scene.Group) bool { return true }

// inBoxes reports whether the first state is drawn as a box, and not as a dot.
func inBoxes(s *scene.Scene) bool {
	states := groups(s.Items, "state")
	return len(states) > 0 && states[0].Items[0].Bounds().Width() > 1.2*states[0].Items[0].Bounds().Height()
}

// tokensOf returns the places of the tokens among some items, by kind. Faded ones have no kind.
func tokensOf(items ...scene.Item) map[string][]scene.Point {
	tokens := map[string][]scene.Point{}
	for item := range scene.Leaves(items...) {
		var style scene.Style
		switch item := item.(type) {
		case *scene.Box:
			style = item.Style
		case *scene.Path:
			style = item.Style
		}
		if kind, ok := strings.CutPrefix(style.Name, "token "); ok {
			tokens[kind] = append(tokens[kind], item.Bounds().Center())
		}
	}
	return tokens
}

func TestTokensAreTheDefaultForAFewSmallGroups(t *testing.T) {
	for _, test := range []struct {
		typed string
		opts  figure.Options
		want  bool
	}{
		{"missionaries", figure.Options{}, true},
		{"humans-monkeys", figure.Options{Page: "slide"}, true},
		{"missionaries", figure.Options{View: "plan", Page: "a4"}, true},
		{"jealous-husbands", figure.Options{Labels: "tokens", Theme: "print"}, true},
		{"heavy-family", figure.Options{Labels: "tokens", Theme: "dark"}, true},
		{"soldiers soldiers=14", figure.Options{Labels: "tokens"}, true},
		{"missionaries", figure.Options{Labels: "banks"}, false},
		{"missionaries", figure.Options{Page: "a4"}, true},
		{"missionaries", figure.Options{Page: "column"}, false},
		{"missionaries n=4", figure.Options{}, false},
		{"missionaries", figure.Options{Blank: []string{"states"}}, false},
		{"jealous-husbands", figure.Options{}, false},
		{"soldiers soldiers=7", figure.Options{}, false},
	} {
		s := checked(t, whole(t, test.typed), test.opts)
		for _, class := range []string{"state", "crossing", "legend"} {
			drawn := slices.ContainsFunc(groups(s.Items, class), func(g *scene.Group) bool { return len(tokensOf(g)) > 0 })
			if drawn != test.want {
				t.Errorf("%s, %+v: tokens in a %s: %v, want %v", test.typed, test.opts, class, drawn, test.want)
			}
		}
	}
	templated := selection(t, testpuzzle.Load(t, "{cast: {M: 3, C: 3}, boat: 2, notation: '{M}{C}{boat:1/0}'}"), false, diagram.Options{})
	wantText(t, checked(t, templated, figure.Options{}), true, "331")
}

func TestTokensShowWhoIsWhere(t *testing.T) {
	for _, typed := range []string{"humans-monkeys", "jealous-husbands", "family-and-thief"} {
		sel := whole(t, typed)
		d, err := sel.Diagram(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		slots, states := map[string]bool{}, groups(checked(t, sel, figure.Options{Labels: "tokens"}).Items, "state")
		for _, state := range d.States[:d.Reached] {
			drawn := states[slices.IndexFunc(states, func(g *scene.Group) bool { return g.Attr("id") == fmt.Sprint(state.ID) })]
			contents, middle := groups(drawn.Items, "contents")[0], drawn.Items[0].Bounds().Center()
			var got, want [2][9]int // by bank and kind
			for kind, centres := range tokensOf(contents) {
				for _, centre := range centres {
					got[max(0, int(math.Copysign(1, centre.X-middle.X)))][kind[0]-'1']++
					slots[fmt.Sprintf("%.1f", centre.Sub(middle).Add(scene.Pt(1000.013, 1000.013)))] = true
				}
			}
			for group, member := range d.Puzzle.Groups {
				want[0][member.Entry] += state.At[0][group]
				want[1][member.Entry] += state.At[1][group]
			}
			if got != want || contents.Attr("id") != drawn.Attr("id") {
				t.Errorf("%s: state %d has the contents %v, with tokens %v; want %v", typed, state.ID, contents.Data, got, want)
			}
		}
		if want := 2 * d.Puzzle.Start().At[0].Size(); len(slots) != want {
			t.Errorf("%s: tokens stand in %d slots, want %d", typed, len(slots), want)
		}
	}
}

func TestTokensOfAnyCastAreFaultless(t *testing.T) {
	for seed := range uint64(40) {
		sel := selection(t, testpuzzle.Load(t, string(randpuzzle.Any(seed))), false, diagram.Options{})
		if sel.Len() <= 40 {
			checked(t, sel, figure.Options{Labels: "tokens", Theme: theme.Names()[seed%3]})
		}
	}
}

func TestClassicsFillASlideWithLargeText(t *testing.T) {
	for _, typed := range []string{"missionaries", "wolf-goat-cabbage"} {
		s := checked(t, whole(t, typed), figure.Options{Page: "slide"})
		if size, share := smallestText(s), areaOf(boundsOf(s, anyState))/(s.Width*s.Height); size < 7.5 || share < 0.5 {
			t.Errorf("%s has text of %.2f pt, and its graph has %.2f of the slide", typed, size, share)
		}
	}
}

func TestBoxesGetThePage(t *testing.T) {
	var selections []*diagram.Selection
	for _, name := range examples.Names() {
		selections = append(selections, whole(t, name))
	}
	for seed := range uint64(30) {
		selections = append(selections, selection(t, testpuzzle.Load(t, string(randpuzzle.Source(100+seed))), false, diagram.Options{}))
	}
	for _, sel := range selections {
		for _, page := range []string{"slide", "a4", "auto"} {
			if sel.Len() > 64 || sel.Reached == 0 {
				continue
			}
			if s := checked(t, sel, figure.Options{Page: page}); inBoxes(s) {
				for _, fault := range append(legendFaults(s, sel.Solvable), startFaults(s)...) {
					t.Errorf("%s on %s: %s", sel.Puzzle.Title, page, fault)
				}
			}
		}
	}
}

// legendFaults reports a legend that is too large. A reason for a refusal may be any length.
func legendFaults(s *scene.Scene, solvable bool) (faults []string) {
	for _, legend := range groups(s.Items, "legend") {
		if share := areaOf(legend.Bounds()) / (s.Width * s.Height); share > 1.0/8 {
			faults = append(faults, fmt.Sprintf("the legend has %.3f of the page", share))
		}
		for _, key := range groups(legend.Items, "key") {
			if solvable && key.Bounds().Height() > 2*smallestText(&scene.Scene{Items: key.Items}) {
				faults = append(faults, fmt.Sprintf("%q takes several lines", texts(key)))
			}
		}
	}
	return faults
}

// startFaults reports a start that is on neither the top nor the left of the graph, or comes after something else.
func startFaults(s *scene.Scene) (faults []string) {
	start := groups(s.Items, "state")[0].Items[0].Bounds()
	reached := boundsOf(s, func(g *scene.Group) bool { return g.Attr("role") != "unreachable" })
	if offset := start.Min.Sub(reached.Min); offset.X > start.Width() && offset.Y > 2*start.Height() {
		faults = append(faults, fmt.Sprintf("the start is at %.0f in the graph", offset))
	}
	for _, g := range append(groups(s.Items, "legend"), groups(s.Items, "state")...) {
		if r := g.Bounds(); (g.Class == "legend" || g.Attr("role") == "unreachable") && r.Max.X < start.Min.X && r.Min.Y < start.Max.Y {
			faults = append(faults, fmt.Sprintf("a %s comes before the start", g.Class))
		}
	}
	return faults
}

func TestLegendDoesNotSayTheObvious(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "{cast: {p0: {symbol: P0}, p1: {symbol: P1}, pilot: {symbol: X}}, boat: 2}"), false, diagram.Options{})
	s := checked(t, sel, figure.Options{})
	wantText(t, s, true, "X = pilot")
	wantText(t, s, false, "P0 =", "left bank", "who crosses", "other crossing")
}

func TestLegendAndTagsDoNotMislead(t *testing.T) {
	wantText(t, checked(t, whole(t, "bridge"), figure.Options{Page: "slide"}), true, "a fastest way into a state", "other crossing")
	orcs := selection(t, testpuzzle.Load(t, "{cast: {hobbits: 5, orcs: 5}, boat: 3}"), false, diagram.Options{})
	wantText(t, checked(t, orcs, figure.Options{Labels: "banks"}), true, "5 H", "5 O")
	for _, state := range groups(checked(t, whole(t, "swap-banks"), figure.Options{}).Items, "state") {
		if state.Attr("role") == "unreachable" && slices.Contains(texts(state), "goal") {
			t.Error("a solved puzzle has a goal tagged among its unreachable states")
		}
	}
}

func TestAPlanDownAPageRunsFromTheTopLeftToTheFoot(t *testing.T) {
	for typed, page := range map[string]string{"swap-banks": "a4", "missionaries": "column"} {
		s := checked(t, whole(t, typed), figure.Options{Page: page})
		plan := boundsOf(s, func(g *scene.Group) bool { return g.Attr("role") == "path" })
		if start := groups(s.Items, "state")[0].Bounds(); plan.Center().X > s.Width/2 || plan.Width() > 1.5*start.Width() {
			t.Errorf("%s on %s: the plan takes %.0f", typed, page, plan)
		}
	}
}

func TestPagesAreNoLargerThanNeeded(t *testing.T) {
	if s := checked(t, whole(t, "missionaries"), figure.Options{Page: "column"}); !inBoxes(s) || s.Height > 12.5*scene.Centimetre {
		t.Errorf("the classic is %.1f cm tall in a column", s.Height/scene.Centimetre)
	}
	s := checked(t, whole(t, "jealous-husbands"), figure.Options{})
	if share := groups(s.Items, "state")[0].Items[0].Bounds().Width() / s.Width; share < 0.06 {
		t.Errorf("a state of three couples has %.3f of the page's width", share)
	}
	for typed, engine := range map[string]string{"soldiers soldiers=4": "circo", "werewolf": "circo", "soldiers": "twopi"} {
		if s := checked(t, whole(t, typed), figure.Options{Layout: engine}); s.Width > 2000 {
			t.Errorf("%s by %s is %.0f pt wide", typed, engine, s.Width)
		}
	}
}

func TestATangleIsDrawnOnlyOnRequest(t *testing.T) {
	for labels, want := range map[string]bool{"": false, "banks": true} {
		if got := inBoxes(checked(t, whole(t, "bridge"), figure.Options{Page: "column", Labels: labels})); got != want {
			t.Errorf("with labels %q, the bridge is in boxes: %v, want %v", labels, got, want)
		}
	}
}

func TestTheArgumentOutweighsWhatIsCutOff(t *testing.T) {
	for _, page := range []string{"slide", "column", "a4", "auto"} {
		s := checked(t, whole(t, "wolf-goat-cabbage goat=2"), figure.Options{Page: page})
		states, cutOff := groups(s.Items, "state"), 0.0
		for _, state := range states[2:] {
			cutOff += areaOf(state.Bounds())
		}
		if argument := areaOf(states[0].Bounds()) + areaOf(states[1].Bounds()); len(states) != 12 || cutOff > argument {
			t.Errorf("%s: of %d states, those cut off take %.0f square points, and the argument %.0f", page, len(states), cutOff, argument)
		}
		if texts(states[11]) == nil || slices.ContainsFunc(groups(s.Items, "crossing"), func(g *scene.Group) bool { return texts(g) == nil }) {
			t.Errorf("%s has room to picture the cut-off states with their loads, but does not", page)
		}
		wantText(t, s, true, "×¹×² F: ", "×² FW: ", "×¹×² FG: ", "×¹ FC: ", "“F: WGGC on L”: this load would leave WGGC on the left bank")
	}
}

func TestTheGoalsPartKeepsItsLoads(t *testing.T) {
	for _, page := range []string{"slide", "a4"} {
		s := checked(t, whole(t, "missionaries n=4"), figure.Options{Page: page})
		wantText(t, s, true, "× MM: 1M 3C on L")
		wantText(t, s, false, "Loads are")
		var part scene.Rect
		for _, state := range groups(s.Items, "state")[11:22] {
			part = part.Union(state.Bounds())
		}
		if down := part.Height() > part.Width(); down != (page == "a4") {
			t.Errorf("%s: the goal's part runs down: %v, unlike the start's", page, down)
		}
	}
}

func TestALongPlanIsPicturedBesideDots(t *testing.T) {
	for _, page := range []string{"auto", "a4"} {
		wantText(t, checked(t, whole(t, "soldiers"), figure.Options{Page: page}), true, "has just crossed", "in all:")
	}
}

func TestABarMarksTheBoatsBank(t *testing.T) {
	sel := whole(t, "bridge")
	d, err := sel.Diagram(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := checked(t, sel, figure.Options{Page: "slide"})
	wantText(t, s, true, "below: minutes from the start")
	isRiver := func(item scene.Item) bool { return hasStyle(&scene.Group{Items: []scene.Item{item}}, "river") }
	for i, state := range groups(s.Items, "state")[:d.Reached] {
		marks := groups(state.Items, "contents")[0].Items
		river, bar := state.Items[slices.IndexFunc(state.Items, isRiver)].Bounds(), marks[len(marks)-1].Bounds()
		offshore := []float64{bar.Min.X - river.Min.X, river.Max.X - bar.Max.X}[d.States[i].Boat]
		if math.Abs(offshore) > 1e-6 || math.Abs(bar.Height()-river.Height()) > 1e-6 {
			t.Errorf("state %d has its boat at place %d, and a bar at %.1f in a river at %.1f", i, d.States[i].Boat, bar, river)
		}
	}
}

func TestTheCastIsKeyedOnlyWhereItsSymbolsAreDrawn(t *testing.T) {
	for template, want := range map[string]bool{"({farmer:W/E},{wolf:W/E},{goat:W/E},{cabbage:W/E})": false, "{left}|{right}": true} {
		p, err := testpuzzle.Load(t, "wolf-goat-cabbage").WithNotation(template, "")
		if err != nil {
			t.Fatal(err)
		}
		s := checked(t, selection(t, p, false, diagram.Options{}), figure.Options{Page: "slide"})
		wantText(t, s, want, "W = wolf")
		if share := areaOf(boundsOf(s, anyState)) / (s.Width * s.Height); share < 0.4 {
			t.Errorf("with %s the graph has %.2f of the slide", template, share)
		}
	}
}

func TestLabelsStayWhereThePageHasRoom(t *testing.T) {
	const climbers = "{cast: {Ana: {time: 2}, Ben: {time: 4}, Cleo: {time: 9}}, boat: 2, unit: minutes}"
	const geese = "{cast: {farmer: 1, fox: 1, geese: 2, corn: 1}, boat: {seats: 3, rowers: [farmer]}, " +
		"rules: [forbid: fox and geese and not farmer, forbid: geese and corn and not farmer]}"
	timed := checked(t, whole(t, climbers), figure.Options{Page: "a4"})
	wantText(t, timed, true, "+9", "+2", "minutes taken", "AC +9")
	wantText(t, checked(t, whole(t, geese), figure.Options{Page: "a4"}), true, "on the plans only")
}
