package figure_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/render/internal/audit"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/scene"
)

// checkedFrames draws frames, and fails the test if one has a fault or a state moves.
func checkedFrames(t *testing.T, sel *diagram.Selection, opts figure.Options) []*scene.Scene {
	t.Helper()
	frames, err := figure.Draw(t.Context(), sel, opts)
	if err != nil {
		t.Fatalf("%s, %+v: %v", sel.Puzzle.Title, opts, err)
	}
	page, _ := canvas.ParsePage(opts.Page)
	last := frames[len(frames)-1]
	final := centres(last)
	for i, frame := range frames {
		faults := audit.Check(frame, page.Floor)
		if frame.Width != last.Width || frame.Height != last.Height {
			faults = append(faults, "its size differs")
		}
		for id, at := range centres(frame) {
			if opts.View != "plan" && at.Sub(final[id]).Len() > 1e-6 {
				faults = append(faults, "state "+id+" moves")
			}
		}
		if faults != nil {
			t.Errorf("%s, %+v, frame %d: %s", sel.Puzzle.Title, opts, i+1, faults[0])
			break
		}
	}
	return frames
}

func withRole(s *scene.Scene, class, role string) int {
	return len(slices.DeleteFunc(groups(s.Items, class), func(g *scene.Group) bool { return g.Attr("role") != role }))
}

func TestSearchUnfoldsALayerAFrame(t *testing.T) {
	frames := checkedFrames(t, whole(t, "missionaries"), figure.Options{Frames: "bfs", Page: "slide"})
	var shown, frontier []int
	for _, frame := range frames {
		states := groups(frame.Items, "state")
		shown = append(shown, len(states))
		frontier = append(frontier, len(slices.DeleteFunc(states, func(g *scene.Group) bool { return !hasStyle(g, "frontier state") })))
	}
	if got, want := fmt.Sprint(shown, frontier), "[1 4 5 6 7 8 9 10 11 12 14 15 16 20] [1 3 1 1 1 1 1 1 1 1 2 1 1 0]"; got != want {
		t.Errorf("states and frontiers by frame: got %s, want %s", got, want)
	}
	wantText(t, frames[3], true, "Queue (• is the boat): [MMM | CCC •]")
	wantText(t, frames[12], false, "Result", "4 shortest plans")
	wantText(t, frames[13], true, "11 crossings")
	if before, last := withRole(frames[12], "crossing", "path"), withRole(frames[13], "crossing", "path"); before != 0 || last != 11 {
		t.Errorf("the last two frames highlight %d and %d crossings, want 0 and 11", before, last)
	}
}

func TestTimedSearchGoesInDijkstrasOrder(t *testing.T) {
	frames := checkedFrames(t, whole(t, "bridge"), figure.Options{Frames: "bfs"})
	for i, time := range []string{"0 minutes", "1 minute", "2 minutes", "3 minutes", "4 minutes", "5 minutes", "6 minutes", "8 minutes"} {
		wantText(t, frames[i+1], true, "Dijkstra", " at "+time+".")
	}
}

func TestPlanAdvancesACrossingAFrame(t *testing.T) {
	for _, view := range graphViews() {
		frames := checkedFrames(t, whole(t, "missionaries"), figure.Options{Frames: "plan", View: view})
		if len(frames) != 12 {
			t.Fatalf("%s has %d frames, want 12", view, len(frames))
		}
		for i, frame := range frames {
			if got := withRole(frame, "crossing", "path"); got != i && (view != "plan" || got != 1) {
				t.Errorf("%s: frame %d highlights %d crossings", view, i+1, got)
			}
		}
	}
	frames := checkedFrames(t, following(t, "missionaries", "MC, M, MM"), figure.Options{Frames: "plan"})
	wantText(t, frames[2], false, "is refused")
	wantText(t, frames[3], true, "Crossing 3, MM over, is refused")
}

func TestFramesAreFaultless(t *testing.T) {
	for _, typed := range []string{"missionaries n=4", "missionaries M=2 C=3", "wolf-goat-cabbage", "bridge", "missionaries n=12 boat=4"} {
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			sel := whole(t, typed)
			for _, page := range canvas.PageNames() {
				checkedFrames(t, sel, figure.Options{Frames: "bfs", Page: page})
				checkedFrames(t, sel, figure.Options{Frames: "plan", Page: page})
				checkedFrames(t, sel, figure.Options{Frames: "plan", Page: page, View: "plan"})
				if len(sel.Puzzle.Cast) == 2 {
					checkedFrames(t, sel, figure.Options{Frames: "bfs", Page: page, View: "lattice"})
				}
			}
		})
	}
}

func TestRandomFramesAreFaultless(t *testing.T) {
	for seed := range uint64(8) {
		sel := selection(t, testpuzzle.Load(t, string(randpuzzle.Any(seed))), seed%3 == 0, diagram.Options{})
		checkedFrames(t, sel, figure.Options{Frames: figure.FrameKinds()[seed%2], Page: canvas.PageNames()[seed/2%4]})
	}
}

func TestFramesHaveLimits(t *testing.T) {
	for typed, opts := range map[string]figure.Options{
		"missionaries n=300 boat=4":        {Frames: "bfs"},
		"missionaries n=301 boat=4":        {Frames: "plan", View: "plan"},
		"missionaries M=100 C=50 boat=4":   {Frames: "plan"},
		"missionaries M=300 C=150 boat=20": {Frames: "bfs"},
	} {
		if _, err := figure.Draw(t.Context(), whole(t, typed), opts); !errors.As(err, new(*puzzle.LimitError)) {
			t.Errorf("%s: got %v, want a limit", typed, err)
		}
	}
}

func TestCaptionsOverAFilteredGraphAreTrueOfTheSearch(t *testing.T) {
	p, bfs := testpuzzle.Load(t, "missionaries"), figure.Options{Frames: "bfs"}
	full := checkedFrames(t, selection(t, p, false, diagram.Options{}), bfs)
	for _, opts := range []diagram.Options{{Depth: new(3)}, {Only: "optimal"}} {
		frames := checkedFrames(t, selection(t, p, false, opts), bfs)
		last := len(frames) - 1
		for i, frame := range frames[:last] {
			_, got, _ := strings.Cut(frame.Description, ". ")
			if _, want, _ := strings.Cut(full[i].Description, ". "); got != want {
				t.Errorf("%+v, frame %d: got %q, want %q", opts, i+1, got, want)
			}
		}
		wantText(t, frames[last], true, "The search goes on beyond the states shown.")
		wantText(t, frames[last], false, "queue is empty")
	}
	wantText(t, full[len(full)-1], true, "The queue is empty.")
}

func TestPlanFramesDoNotEndWhereTheFilterDoes(t *testing.T) {
	sel := selection(t, testpuzzle.Load(t, "missionaries n=4"), false, diagram.Options{Depth: new(2)})
	frames := checkedFrames(t, sel, figure.Options{Frames: "plan"})
	wantText(t, frames[len(frames)-1], true, "Crossing 2 of 6")
}

func TestPlanFramesExplainOnlyTheLinesThatTheyHave(t *testing.T) {
	for _, typed := range []string{"jealous-husbands", "bridge"} {
		frames := checkedFrames(t, whole(t, typed), figure.Options{Frames: "plan"})
		wantText(t, frames[1], false, "on another", "way into")
	}
}
