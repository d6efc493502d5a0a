package report

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/notation"
	"rivercross/graph/proof"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

type written struct {
	explanation
	text string // on one line
	json struct {
		Solvable  bool
		Reachable int
		Fixes     []struct {
			Change string
			Cost   puzzle.Amount
		}
		Refused, Steps []json.RawMessage
		Complete       bool `json:"refused_complete"`
	}
}

func output(t *testing.T, write func(context.Context, *bufio.Writer) error) []byte {
	t.Helper()
	var out bytes.Buffer
	w := bufio.NewWriter(&out)
	testtool.OK(t, errors.Join(write(t.Context(), w), w.Flush()))
	return out.Bytes()
}

func explained(t *testing.T, g *graph.Graph) written {
	t.Helper()
	e, err := Explain(t.Context(), g, graph.Options{})
	testtool.OK(t, err)
	r := written{explanation: e.(explanation)}
	testtool.OK(t, json.Unmarshal(output(t, e.WriteJSON), &r.json))
	r.text = strings.Join(strings.Fields(string(output(t, e.WriteText))), " ")
	return r
}

func TestFourAndFour(t *testing.T) {
	g := testpuzzle.Build(t, testpuzzle.Load(t, "missionaries n=4"), graph.Options{})
	r := explained(t, g)
	if r.json.Solvable || r.json.Reachable != 11 || len(r.json.Refused) != 17 || !r.json.Complete {
		t.Errorf("got %d reachable and %d refused; want 11 and 17", r.json.Reachable, len(r.json.Refused))
	}
	n, b := notation.New(g.Puzzle(), notation.Options{}), r.bottleneck
	if len(b.Blocked) != 1 || n.Tuple(g.State(b.Blocked[0].State)) != "3,3,L" || n.Tuple(g.State(b.Closest)) != "2,2,R" {
		t.Errorf("got %+v", b)
	}
	var fixes []string
	for _, fix := range r.json.Fixes {
		fixes = append(fixes, fix.Change+": "+fix.Cost.String())
	}
	want := []string{"boat=3: 9", "n=3: 11", "missionaries=5: 15", "cannibals=3: 11", "drop rule 1: 13", "add an island: 15"}
	if !slices.Equal(fixes, want) {
		t.Errorf("got %q; want %q", fixes, want)
	}
}

func TestCauses(t *testing.T) {
	for _, test := range []struct {
		spec  string
		cause explain.Cause
		want  string
	}{
		{"missionaries M=2", explain.UnsafeStart, "missionaries = 2, cannibals = 3."},
		{"missionaries margin=1", explain.UnsafeStart, `cannibals + margin", and here missionaries = 3, cannibals = 3, margin = 1.`},
		{"{cast: {a: 4}, boat: 2, rules: [{forbid: total < 2}]}", explain.UnsafeStart, "where: boat"},
		{"{cast: {pilot: 0, dogs: 2}, boat: {seats: 2, rowers: [pilot]}}", explain.NoRower, "Nobody in the cast can row"},
		{"{cast: {pilot: {start: right}, dogs: 2}, boat: {seats: 2, rowers: [pilot]}}", explain.NoRower, "Nobody who can row starts on the left bank"},
		{"{cast: {cat: 1, dog: {start: right}}, boat: 2, rules: [{forbid: cat and dog, because: they fight}]}", explain.UnsafeGoal, "on the right bank, they fight"},
		{"wolf-goat-cabbage boat=1", explain.NoFirstMove, "sending the farmer would leave the wolf, the goat and the cabbage"},
		{"{cast: {ox: {weight: 9}}, boat: {weight: 5}}", explain.NoFirstMove, "bears at most 5, not 9"},
		{"{cast: {ox: 1}, boat: {seats: 1, start: right}}", explain.NoFirstMove, "Nobody starts on the right bank"},
		{"family-and-dog limit=149", explain.CutOff, "No reachable state has any adults on the right bank"},
		{"{cast: {ox: 1}, boat: {seats: 1, goal: left}}", explain.CutOff, "never with the boat on the left bank"},
		{"{cast: {keeper: 1, cat: 1, mouse: 1, parrot: 1}, boat: {seats: 2, rowers: keeper}, rules: [{forbid: cat > 1}, " +
			"{forbid: not keeper and (cat and mouse or cat and parrot or mouse and parrot)}]}", explain.NoFirstMove, "left bank, so that rule 2 is broken."},
		{"bridge boat=1", explain.CutOff, "boat=2 17 minutes"},
		{"jealous-husbands couples=4", explain.CutOff, "allow that wife 1 is with another man while her husband is away (likewise for each wife)"},
		{"jealous-husbands couples=4", explain.CutOff, "fewer than 2 husbands on the left bank"},
		{"missionaries n=500 boat=2", explain.CutOff, "boat=4 997 crossings 2 more seats"},
	} {
		r := explained(t, testpuzzle.Build(t, testpuzzle.Load(t, test.spec), graph.Options{}))
		if r.bottleneck.Cause != test.cause || !strings.Contains(r.text, test.want) {
			t.Errorf("%s: got %s: %s\nwant %s: %s", test.spec, r.bottleneck.Cause, r.text, test.cause, test.want)
		}
	}
}

func TestCountingArgumentOnlyWhereItIsTight(t *testing.T) {
	for spec, want := range map[string]bool{"missionaries": false, "missionaries M=5 C=2": true, "never-alone": true, "bridge": false} {
		if r := explained(t, testpuzzle.Build(t, testpuzzle.Load(t, spec), graph.Options{})); strings.Contains(r.text, "Counting shows") != want {
			t.Errorf("%s: %s", spec, r.text)
		}
	}
}

// applied makes a change as a user would, from what the Change says alone.
func applied(t *testing.T, source string, c explain.Change) *puzzle.Puzzle {
	t.Helper()
	p, err := testpuzzle.Load(t, source), error(nil)
	switch c.Kind {
	case explain.BearMore:
		p.Boat.Weight = c.To
	case explain.NeedFewer:
		p.Boat.Min = int(c.To / puzzle.One)
	case explain.AllowLonger:
		p.Deadline = &c.To
	case explain.AllRow:
		p.Boat.NeedsRower = false
		for i := range p.Groups {
			p.Groups[i].Rows = true
		}
	case explain.DropRule:
		p = p.WithoutRule(c.Index)
	case explain.AddIsland:
		p, err = p.WithIsland()
	default:
		p, err = p.With(c.Setting + "=" + c.To.String())
	}
	testtool.OK(t, err)
	return p
}

func TestRandomExplanations(t *testing.T) {
	fixes := 0
	for seed := range uint64(400) {
		p := testpuzzle.Load(t, string(randpuzzle.Any(seed)))
		g := testpuzzle.Build(t, p, graph.Options{Symmetry: seed%4 > 1})
		r, refused := explained(t, g), 0
		for _, layer := range g.Layers() {
			for _, id := range layer {
				refused += len(slices.Collect(explain.Refusals(p, g.State(id))))
			}
		}
		if len(r.json.Refused) != refused || len(r.json.Steps) != len(g.Plan()) || r.json.Solvable != (r.bottleneck == nil) || strings.Contains(r.text, "%!") {
			t.Fatalf("seed %d: %d refused of %d, %d steps: %s", seed, len(r.json.Refused), refused, len(r.json.Steps), r.text)
		}
		for _, fix := range r.fixes.Found {
			fixes++
			changed := applied(t, string(randpuzzle.Any(seed)), fix.Change)
			solved := testpuzzle.Build(t, changed, graph.Options{})
			if run := proof.Replay(changed, solved.Plan()); !run.Complete || run.Cost != fix.Cost {
				t.Fatalf("seed %d: %+v costs %v, not %v", seed, fix.Change, run.Cost, fix.Cost)
			}
		}
	}
	if fixes < 50 {
		t.Errorf("only %d fixes were tried", fixes)
	}
}

func BenchmarkExplain(b *testing.B) {
	for _, spec := range []string{"missionaries n=4", "missionaries n=1000 boat=3", "missionaries n=10000 boat=4", "actors-agents n=6 boat=3"} {
		g := testpuzzle.Build(b, testpuzzle.Load(b, spec), graph.Options{})
		b.Run(spec, func(b *testing.B) {
			for b.Loop() {
				e, err := Explain(b.Context(), g, graph.Options{})
				if err != nil || e.WriteText(b.Context(), bufio.NewWriter(io.Discard)) != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
