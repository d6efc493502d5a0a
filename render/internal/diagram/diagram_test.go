package diagram_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/bfs"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

func diagramOf(t *testing.T, g *graph.Graph, opts diagram.Options) (*model.Diagram, error) {
	return testtool.Must(diagram.Select(t.Context(), g, opts)).Diagram(t.Context())
}

func planOf(g *graph.Graph, text string) puzzle.Plan {
	return testtool.Must(proof.ReadPlan(g.Puzzle(), "plan", strings.NewReader(text)))
}

// census counts states and crossings by role, from unreachable to path.
func census(d *model.Diagram) string {
	var states, crossings [4]int
	for _, s := range d.States {
		states[s.Role]++
	}
	for _, c := range d.Crossings {
		crossings[c.Role]++
	}
	return fmt.Sprint(states, crossings)
}

func TestWhatIsShown(t *testing.T) {
	classic := testpuzzle.Graph(t, "missionaries")
	for _, test := range []struct {
		g                       *graph.Graph
		opts                    diagram.Options
		census, answer, omitted string
	}{
		{classic, diagram.Options{}, "[4 2 2 12] [0 2 4 11]", "11 crossings, 4 shortest plans", ""},
		{classic, diagram.Options{Only: "reachable"}, "[0 2 2 12] [0 2 4 11]", "11 crossings", "16 of 20 states"},
		{classic, diagram.Options{Only: "optimal"}, "[0 0 2 12] [0 0 4 11]", "11 crossings", "on a shortest plan"},
		{classic, diagram.Options{Depth: new(0)}, "[0 0 0 1] [0 0 0 0]", "11 crossings", "within 0 crossings"},
		{classic, diagram.Options{Depth: new(2)}, "[0 1 1 3] [0 1 2 2]", "11 crossings", "5 of 20 states"},
		{classic, diagram.Options{Plan: planOf(classic, "MC, M, MM")}, "[4 2 11 3] [0 2 13 2]", "fails at crossing 3", ""},
		{classic, diagram.Options{Plan: planOf(classic, "C, C")}, "[4 1 13 2] [0 1 15 1]", "unfinished after 2 crossings", ""},
		{testpuzzle.Graph(t, "missionaries n=4"), diagram.Options{}, "[15 11 0 0] [11 11 0 0]", "no solution", ""},
		{testpuzzle.Graph(t, "missionaries n=4"), diagram.Options{Only: "optimal"}, "[0 1 0 0] [0 0 0 0]", "no solution", "there is no plan"},
		{testpuzzle.Graph(t, "bridge"), diagram.Options{Depth: new(1)}, "[0 9 0 2] [0 9 0 1]", "17 minutes, 2 fastest plans", "11 of 32"},
	} {
		d := testtool.Must(diagramOf(t, test.g, test.opts))
		if census(d) != test.census || !strings.Contains(d.Answer(), test.answer) ||
			!strings.Contains(d.Omitted, test.omitted) || (d.Omitted == "") != (test.omitted == "") {
			t.Errorf("%s, %+v: got %s, %q, %q", d.Puzzle.Title, test.opts, census(d), d.Answer(), d.Omitted)
		}
	}
}

func TestImpossiblePuzzleHasPartsAndRefusals(t *testing.T) {
	d := testtool.Must(diagramOf(t, testpuzzle.Graph(t, "missionaries n=4"), diagram.Options{}))
	var goalPart, refused int
	var blocks []string
	for _, s := range d.States {
		if s.GoalPart {
			goalPart++
		}
		refused += len(s.Refused)
		for _, r := range s.Refused {
			if r.Blocks {
				blocks = append(blocks, d.Names.Load(r.Load)+" from "+d.Names.Tuple(s.State))
			}
		}
	}
	got := fmt.Sprintf("%d %d %v %s", goalPart, refused, blocks, d.Names.Tuple(d.States[d.Closest].State))
	if want := "11 17 [MM from 3,3,L] 2,2,R"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRandomDiagramsAgreeWithTheJudge(t *testing.T) {
	for seed := range uint64(200) {
		p := testtool.Must(puzzle.Parse("random", randpuzzle.Any(seed)))
		g := testpuzzle.Build(t, p, graph.Options{Symmetry: seed%2 == 0})
		d := testtool.Must(diagramOf(t, g, diagram.Options{}))
		checkCensus(t, g, d)
		for _, c := range d.Crossings {
			from, to := d.States[c.From], d.States[c.To]
			crossing := puzzle.Crossing{From: from.Boat, To: to.Boat, Load: c.Load}
			if id, _ := g.Find(from.After(crossing)); p.JudgeCrossing(from.State, crossing) != nil || int(id) != c.Target ||
				!g.Directed() && from.Distance > to.Distance || from.Part != to.Part {
				t.Fatalf("seed %d: crossing %+v does not lead from %+v to %+v", seed, c, from, to)
			}
		}
		state := p.Start()
		for column, i := range d.Path {
			if column > 0 {
				state = state.After(d.Plan[column-1])
			}
			if d.States[i].Column != column || !d.States[i].Equal(state) {
				t.Fatalf("seed %d: after %d crossings the plan is at %+v", seed, column, d.States[i])
			}
		}
		checkSearch(t, testtool.Must(testtool.Must(diagram.Select(t.Context(), g, diagram.Options{})).Extend(t.Context(), d, model.WithSearch)))
	}
}

// checkCensus checks that d accounts for every state and edge, and knows the dead ends and the late states.
func checkCensus(t *testing.T, g *graph.Graph, d *model.Diagram) {
	t.Helper()
	listed := d.Inbound
	for _, c := range d.Crossings {
		if listed++; g.Directed() && !c.OneWay {
			listed++
		}
	}
	if edges := testtool.Must(g.CountEdges(t.Context(), 1<<40)); len(d.States) != g.States() || listed != int(edges) {
		t.Fatalf("%s: %d states and %d edges, want %d and %d", d.Puzzle.Title, len(d.States), listed, g.States(), edges)
	}
	for _, s := range d.States[:min(len(d.States), 50)] {
		reached, stuck := s.Role != model.Unreachable, true
		for id := range bfs.From(g.Next, graph.ID(s.ID)) {
			stuck = stuck && !g.IsGoal(id)
		}
		late := d.Puzzle.Deadline != nil && s.Distance > *d.Puzzle.Deadline
		if s.DeadEnd != (reached && stuck && g.Directed()) || s.Late != (reached && late) {
			t.Fatalf("%s: %+v is marked wrongly", d.Puzzle.Title, s)
		}
	}
}

// checkSearch checks that the search expands each reachable state once, at its distance.
func checkSearch(t *testing.T, d *model.Diagram) {
	t.Helper()
	expanded := 0
	for _, step := range d.Search.Steps {
		for _, i := range step.Expanded {
			if d.States[i].Distance != step.Distance {
				t.Fatalf("%s: took %v from the queue at %v", d.Puzzle.Title, d.States[i], step.Distance)
			}
		}
		expanded += len(step.Expanded)
	}
	if expanded != d.Reached {
		t.Fatalf("%s: expanded %d states of %d", d.Puzzle.Title, expanded, d.Reached)
	}
}

func TestLargeGraphIsSelectedButNotListed(t *testing.T) {
	g := testpuzzle.Graph(t, "missionaries M=300 C=150 boat=20")
	if _, err := diagramOf(t, g, diagram.Options{}); !errors.Is(err, diagram.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
	if d := testtool.Must(diagramOf(t, g, diagram.Options{Depth: new(1)})); len(d.Crossings) != len(d.States)-1 {
		t.Errorf("depth 1 has %d states and %d crossings", len(d.States), len(d.Crossings))
	}
}

func TestTheReachablePartOfALargeDirectedGraphIsListed(t *testing.T) {
	g := testpuzzle.Graph(t, "tired-walkers times=1..5")
	d := testtool.Must(testtool.Must(diagram.Select(t.Context(), g, diagram.Options{})).Pictured().Diagram(t.Context()))
	if len(d.States) != g.Reachable() {
		t.Errorf("got %d states, want %d", len(d.States), g.Reachable())
	}
}

func BenchmarkStreamCrossings(b *testing.B) {
	s := testtool.Must(diagram.Select(b.Context(), testpuzzle.Graph(b, "missionaries M=300 C=150 boat=8"), diagram.Options{}))
	_, crossings, err := s.Stream(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		count := 0
		for range crossings {
			count++
		}
		b.ReportMetric(float64(count), "crossings")
	}
}

func TestMergedStatesFollowFromTheirLoads(t *testing.T) {
	g := testpuzzle.Build(t, testpuzzle.Load(t, "jealous-husbands"), graph.Options{Symmetry: true})
	d := testtool.Must(diagramOf(t, g, diagram.Options{}))
	for _, c := range d.Crossings {
		if d.Renames(c) {
			t.Errorf("%v does not lead from %v to %v", c.Load, d.States[c.From].State, d.States[c.To].State)
		}
	}
}

func TestNoGraphIsAnError(t *testing.T) {
	if _, err := diagram.Select(t.Context(), nil, diagram.Options{}); err == nil || !strings.Contains(err.Error(), "no graph") {
		t.Errorf("with no graph: got %v", err)
	}
}

func TestExceedsAgreesWithTheCount(t *testing.T) {
	for seed := range uint64(200) {
		p := testtool.Must(puzzle.Parse("random.yaml", randpuzzle.Any(seed)))
		opts := diagram.Options{Only: []string{"", diagram.OnlyReachable, diagram.OnlyOptimal}[seed%3]}
		sel := testtool.Must(diagram.Select(t.Context(), testpuzzle.Build(t, p, graph.Options{}), opts))
		_, crossings, err := sel.Stream(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		count := int64(len(slices.Collect(crossings)))
		for limit, want := range map[int64]bool{max(count-1, 0): count > 0, count: false, 1 << 40: false} {
			if got, err := sel.Exceeds(t.Context(), limit); got != want || err != nil {
				t.Errorf("seed %d: %d crossings exceed %d: %t, %v", seed, count, limit, got, err)
			}
		}
	}
}
