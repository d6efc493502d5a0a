package figure_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

// crowdedPuzzle writes a puzzle of 11 to 19 crossings, with a cast of up to a dozen under awkward names.
func crowdedPuzzle(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 1))
	var text strings.Builder
	fmt.Fprintf(&text, "title: %s\ncast:\n", strings.Repeat("A rather long title ", 1+r.IntN(7)))
	places := [][]string{{"left", "right"}, {"left", "island", "right"}, {"the near side of the gorge", "a sandbank", "the far side of the gorge"}}[r.IntN(3)]
	size, timed, symbols := 7+r.IntN(5), r.IntN(3) == 0, r.IntN(4)
	states := 2 * len(places)
	for kind := 0; size > 0; kind++ {
		count, letter := min(size, 1+r.IntN(4)), string(rune('A'+kind))
		family := r.IntN(3) == 0 && states < 40
		if states > 300 {
			count = size
		}
		fields := []string{"count: " + strconv.Itoa(count), "symbol: " + []string{letter, letter + "m", letter + "ndromeda", letter}[symbols]}
		if family {
			fields[0] = "each: " + strconv.Itoa(count)
			states <<= count * (len(places) - 1)
		} else {
			states *= (count + 1) * (len(places) - 1)
		}
		if timed {
			fields = append(fields, fmt.Sprintf("time: %d.5", r.IntN(300)))
		}
		fmt.Fprintf(&text, "  %s%s: {%s}\n", letter, strings.Repeat("_traveller", 1+r.IntN(2)), strings.Join(fields, ", "))
		size -= count
	}
	fmt.Fprintf(&text, "  Zeno: {start: %s%s}\nboat: 2\nplaces: [%s]\n", places[len(places)-1], map[bool]string{true: ", time: 900"}[timed], strings.Join(places, ", "))
	return text.String()
}

func pictured(s *scene.Scene) (ids []graph.ID) {
	for _, g := range groups(s.Items, "contents") {
		id, _ := strconv.Atoi(g.Attr("id"))
		ids = append(ids, graph.ID(id))
	}
	return ids
}

func TestASlidePicturesEveryStateOfAPlanOfUpTo19Crossings(t *testing.T) {
	for seed := range uint64(24) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source := crowdedPuzzle(seed)
			if seed%4 == 3 {
				source = string(randpuzzle.Any(seed))
			}
			sel := selection(t, testpuzzle.Load(t, source), seed%3 == 0, diagram.Options{})
			got, want := pictured(checked(t, sel, figure.Options{Page: "slide", Labels: "dots"})), sel.PathIDs()
			if sel.Solvable && len(want) <= 20 && !slices.Equal(got, want) {
				t.Errorf("pictured %v, want %v of\n%s", got, want, source)
			}
			checked(t, sel, figure.Options{Page: canvas.PageNames()[seed/4%4], Labels: "dots"})
		})
	}
}

func TestTheMostAwkwardCastIsPicturedOnASlide(t *testing.T) {
	var source strings.Builder
	source.WriteString("title: " + strings.Repeat("Twelve travellers with long names ", 4) + "\nplaces: [left, island, right]\nboat: {seats: 2, rowers: [Aardvark_the_elder]}\ncast:\n")
	for i := range 11 {
		name := string(rune('A'+i)) + "ardvark_the_elder"
		fmt.Fprintf(&source, "  %s: {symbol: %s, time: %d.25}\n", name, name[:9], 100+i)
	}
	sel := selection(t, testpuzzle.Load(t, source.String()), false, diagram.Options{})
	if got := pictured(checked(t, sel, figure.Options{Page: "slide"})); len(got) != 20 || !slices.Equal(got, sel.PathIDs()) {
		t.Errorf("pictured %v, want the 20 states %v", got, sel.PathIDs())
	}
}

func TestTheLegendOfDotsTakesAnEighthOfASlideAtMost(t *testing.T) {
	for _, typed := range []string{"family-and-thief", "robbers", "lift", "soldiers", "missionaries-island", "bridge times=1..6"} {
		s := checked(t, whole(t, typed), figure.Options{Page: "slide", Labels: "dots"})
		if legend := groups(s.Items, "legend")[0].Bounds(); legend.Width()*legend.Height() > s.Width*s.Height/8 {
			t.Errorf("%s: the legend is %.0f by %.0f pt", typed, legend.Width(), legend.Height())
		}
	}
}

// readCard returns the names on each bank, and those that are marked.
func readCard(card *scene.Group) (got [3][]string) {
	middle := 0.0
	for item := range scene.Leaves(card) {
		if box, ok := item.(*scene.Box); ok && strings.HasSuffix(box.Style.Name, "river") {
			middle = box.Rect.Center().Y
		} else if text, ok := item.(*scene.Text); ok {
			bank := 0
			if middle > 0 && text.At.Y > middle {
				bank = 1
			}
			if got[bank] = append(got[bank], text.String); text.Font.Bold {
				got[2] = append(got[2], text.String)
			}
		}
	}
	return got
}

func TestACardShowsWhoIsWhereAndWhoHasJustCrossed(t *testing.T) {
	sel := whole(t, "family-and-thief")
	plan := slices.Collect(sel.Moves())
	for step, card := range groups(checked(t, sel, figure.Options{Page: "slide"}).Items, "contents") {
		state, got := sel.Graph.State(sel.PathIDs()[step]), readCard(card)
		var want [3][]string
		for g, group := range sel.Puzzle.Groups {
			for bank := range 2 {
				want[bank] = append(want[bank], slices.Repeat([]string{group.Symbol}, state.At[bank][g])...)
			}
			if step > 0 {
				want[2] = append(want[2], slices.Repeat([]string{group.Symbol}, plan[step-1].Load[g])...)
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("after crossing %d: got %v, want %v", step, got, want)
		}
	}
}

func TestALongPlanKeepsItsEndsAndSaysWhatItLeftOut(t *testing.T) {
	for _, typed := range []string{"soldiers", "missionaries n=5000 boat=4", "missionaries M=300 C=150 boat=4"} {
		sel := whole(t, typed)
		for _, page := range canvas.PageNames() {
			s := checked(t, sel, figure.Options{Page: page, Labels: "dots"})
			got, path := pictured(s), sel.PathIDs()
			if len(got) < 10 || got[0] != path[0] || got[len(got)-1] != path[len(path)-1] {
				t.Errorf("%s on %s: pictured %v", typed, page, got)
			}
			wantText(t, s, true, "Not pictured")
		}
	}
}

func TestAnImpossiblePuzzlePicturesItsStartItsClosestStateAndARefusal(t *testing.T) {
	for _, typed := range []string{"missionaries n=4", "missionaries n=40 boat=3", "jealous-husbands couples=4", "jealous-husbands couples=6 boat=3"} {
		for _, merged := range []bool{false, true} {
			sel := selection(t, testpuzzle.Load(t, typed), merged, diagram.Options{})
			d, err := sel.Diagram(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			s := checked(t, sel, figure.Options{Page: "slide", Labels: "dots"})
			if got := pictured(s); got[0] != graph.ID(d.States[0].ID) || !slices.Contains(got, graph.ID(d.States[d.Closest].ID)) || len(groups(s.Items, "refused")) != 1 {
				t.Errorf("%s, merged %v: pictured %v and %d refusals", typed, merged, got, len(groups(s.Items, "refused")))
			}
		}
	}
}

func TestAnOverviewPicturesTheClosestStateToo(t *testing.T) {
	sel := whole(t, "missionaries n=12000 boat=3")
	closest, _ := explain.FindBottleneck(t.Context(), sel.Graph)
	s := checked(t, sel, figure.Options{Page: "slide"})
	wantText(t, s, true, "An overview", "is refused")
	if got := pictured(s); !slices.Contains(got, closest.Closest) {
		t.Errorf("pictured %v, want %d among them", got, closest.Closest)
	}
}

func TestAUsersPlanIsPicturedUpToItsFault(t *testing.T) {
	sel := following(t, "missionaries", "CC, CC, MC, M, MMM")
	s := checked(t, sel, figure.Options{Page: "slide", Labels: "dots"})
	if got := pictured(s); !slices.Equal(got, sel.PathIDs()) || len(groups(s.Items, "refused")) != 1 {
		t.Errorf("pictured %v, want %v and a refusal", got, sel.PathIDs())
	}
}

func TestEachFrameOfAPlanPicturesItsStateAndNoLaterOne(t *testing.T) {
	for _, typed := range []string{"robbers", "soldiers soldiers=10"} {
		sel := whole(t, typed)
		frames, err := figure.Draw(t.Context(), sel, figure.Options{Page: "slide", Labels: "dots", Frames: "plan"})
		if err != nil {
			t.Fatal(err)
		}
		for i, frame := range frames {
			if got := pictured(frame); got[len(got)-1] != sel.PathIDs()[i] {
				t.Errorf("%s: frame %d pictures %v, want it to end on %d", typed, i, got, sel.PathIDs()[i])
			}
		}
	}
}

func TestCardsFollowTheAuthorsNotation(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "missionaries n=5 boat=3"), false, diagram.Options{Notation: "({M},{C},{boat})"})
	for _, page := range canvas.PageNames() {
		for step, card := range groups(checked(t, sel, figure.Options{Page: page, Labels: "dots"}).Items, "contents") {
			if got, want := card.Items[1].(*scene.Text).String, sel.Names.State(sel.Graph.State(sel.PathIDs()[step])); got != want {
				t.Errorf("%s: got %q, want %q", page, got, want)
			}
		}
	}
}

func TestALongPlanThatRepeatsSaysHowOftenBetweenItsCards(t *testing.T) {
	for _, page := range []string{"slide", "column"} {
		s := checked(t, whole(t, "soldiers"), figure.Options{Page: page})
		wantText(t, s, true, "25 ×", "+1S", "Not drawn: 2 states")
		if got := pictured(s); len(got) > 14 {
			t.Errorf("%s: pictured %v, want about a round at each end", page, got)
		}
	}
}

func TestRiversKeepTheirPlaces(t *testing.T) {
	for _, typed := range []string{"couples-island", "couples-via-island", "missionaries-island"} {
		s := checked(t, whole(t, typed), figure.Options{Page: "column"})
		wantText(t, s, true, "start", "goal", "has just crossed")
		rivers := map[string]bool{}
		for item := range scene.Leaves(s.Items...) {
			if box, ok := item.(*scene.Box); ok && strings.HasSuffix(box.Style.Name, "river") {
				rivers[fmt.Sprintf("%.1f", box.Rect.Min.X)] = true
			}
		}
		if len(rivers) != 2 {
			t.Errorf("%s: got rivers at %v, want two", typed, rivers)
		}
	}
}

func TestAGapSaysWhatItsCrossingsAre(t *testing.T) {
	for typed, want := range map[string]string{"soldiers": "in all:", "couples-via-island": "Not pictured, 1"} {
		for _, page := range []string{"slide", "column"} {
			wantText(t, checked(t, whole(t, typed), figure.Options{Page: page, Labels: "dots"}), true, want)
		}
	}
}

// textPlaces returns where each of the texts among some items stands.
func textPlaces(items ...scene.Item) map[string][]scene.Point {
	places := map[string][]scene.Point{}
	for item := range scene.Leaves(items...) {
		if text, ok := item.(*scene.Text); ok {
			places[text.String] = append(places[text.String], text.Bounds().Center())
		}
	}
	return places
}

func TestTheEndsOfAPlanAreTaggedAtTheirDots(t *testing.T) {
	for _, typed := range []string{"lift", "couples-via-island", "tired-walkers", "soldiers", "bridge times=1..9"} {
		sel := whole(t, typed)
		path := sel.PathIDs()
		for _, page := range canvas.PageNames() {
			s := checked(t, sel, figure.Options{Page: page, Labels: "dots"})
			states := groups(s.Items, "state")
			for word, id := range map[string]graph.ID{"start": path[0], "goal": path[len(path)-1]} {
				dot := states[slices.IndexFunc(states, func(g *scene.Group) bool { return g.Attr("id") == fmt.Sprint(id) })]
				tags := textPlaces(dot)[word]
				if shape := dot.Items[0].Bounds(); len(tags) != 1 || tags[0].Sub(shape.Center()).Len() > 5*shape.Width() {
					t.Errorf("%s on %s: %q stands at %v, and its dot at %v", typed, page, word, tags, shape.Center())
				}
			}
		}
	}
}

func TestDotsDoNotOverlap(t *testing.T) {
	for _, typed := range []string{"soldiers", "lift", "jealous-husbands couples=5 boat=3", "bridge times=1..7"} {
		for _, page := range []string{"slide", "auto"} {
			var dots []scene.Rect
			for _, g := range groups(checked(t, whole(t, typed), figure.Options{Page: page, Labels: "dots"}).Items, "state") {
				dot := g.Items[0].Bounds()
				touches := func(other scene.Rect) bool {
					return dot.Center().Sub(other.Center()).Len() < 0.4*(dot.Width()+other.Width())
				}
				if g.Attr("role") != "unreachable" && slices.ContainsFunc(dots, touches) {
					t.Errorf("%s on %s: state %s overlaps another", typed, page, g.Attr("id"))
				}
				dots = append(dots, dot)
			}
		}
	}
}

func TestEachKindKeepsToALaneOfACard(t *testing.T) {
	at := textPlaces(groups(checked(t, whole(t, "family-and-thief"), figure.Options{Page: "slide"}).Items, "contents")[0])
	for parent, child := range map[string]string{"F": "S", "M": "D"} {
		if x := at[parent][0].X; math.Abs(at[child][0].X-x)+math.Abs(at[child][1].X-x) > 1 {
			t.Errorf("%s stands at %v, and %s at %v", parent, at[parent], child, at[child])
		}
	}
}

func TestALiftsFloorsRise(t *testing.T) {
	s := checked(t, whole(t, "lift"), figure.Options{Page: "slide"})
	cards, at := groups(s.Items, "contents"), textPlaces(s.Items...)
	if first, last := textPlaces(cards[0])["a"][0], textPlaces(cards[len(cards)-1])["a"][0]; last.Y >= first.Y || at["floor 4"][0].Y >= at["floor 1"][0].Y {
		t.Errorf("a chip goes from %v to %v, and the floors from %v to %v", first, last, at["floor 1"], at["floor 4"])
	}
}
