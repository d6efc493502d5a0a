package proof_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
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
)

func prove(t testing.TB, p *puzzle.Puzzle) (*graph.Graph, []byte) {
	t.Helper()
	g, err := graph.Build(t.Context(), p, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	if err := explain.WriteProof(t.Context(), &text, g); err != nil {
		t.Fatal(err)
	}
	return g, text.Bytes()
}

// bareProof has only the fields that a proof must have.
type bareProof struct {
	Plan   []map[string]any `json:"plan"`
	States []map[string]any `json:"states"`
}

// checkEdited checks a proof after edit has been at it.
func checkEdited(t *testing.T, p *puzzle.Puzzle, text []byte, edit func(*bareProof)) proof.Verdict {
	t.Helper()
	var bare bareProof
	if err := json.Unmarshal(text, &bare); err != nil {
		t.Fatal(err)
	}
	edit(&bare)
	text, err := json.Marshal(bare)
	if err != nil {
		t.Fatal(err)
	}
	v, err := proof.Check(t.Context(), p, "proof", bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func shift(item map[string]any, key string, by float64) {
	item[key] = json.Number(fmt.Sprintf("%.6f", item[key].(float64)+by))
}

func TestRandomProofs(t *testing.T) {
	solved, impossible := 0, 0
	for seed := range uint64(400) {
		p, err := puzzle.Parse("random", randpuzzle.Any(seed))
		if err != nil {
			t.Fatal(err)
		}
		g, text := prove(t, p)
		random := rand.New(rand.NewPCG(seed, 1))
		optimum, solvable := g.Optimum()
		v := checkEdited(t, p, text, func(b *bareProof) {
			random.Shuffle(len(b.States), func(i, j int) { b.States[i], b.States[j] = b.States[j], b.States[i] })
		})
		least, late := g.Late()
		if !v.Holds || v.Solvable != solvable || v.Late != late || v.Optimum != max(optimum, least) || v.States != g.Reachable() {
			t.Fatalf("seed %d: got %+v; want optimum %v, %d states", seed, v, optimum, g.Reachable())
		}
		if g.Reachable() == 0 {
			continue
		}
		i := random.IntN(g.Reachable())
		edits := map[string]func(*bareProof){
			"state dropped":  func(b *bareProof) { b.States = slices.Delete(b.States, i, i+1) },
			"state repeated": func(b *bareProof) { b.States = append(b.States, b.States[i]) },
			"label raised":   func(b *bareProof) { shift(b.States[i], "distance", 1) },
			"label lowered":  func(b *bareProof) { shift(b.States[i], "distance", -0.000001) },
		}
		if impossible++; optimum > 0 {
			solved, impossible = solved+1, impossible-1
			edits["plan cut short"] = func(b *bareProof) { b.Plan = b.Plan[:len(b.Plan)-1] }
			edits["cost changed"] = func(b *bareProof) { shift(b.Plan[i%len(b.Plan)], "cost", 1) }
		}
		for name, edit := range edits {
			if v := checkEdited(t, p, text, edit); v.Holds || v.Because == "" {
				t.Fatalf("seed %d: %s, and got %+v", seed, name, v)
			}
		}
	}
	if solved < 50 || impossible < 20 {
		t.Errorf("only %d solved and %d impossible puzzles were tried", solved, impossible)
	}
}

func TestFlawsAreLocated(t *testing.T) {
	p := testpuzzle.Load(t, classic)
	_, text := prove(t, p)
	stray := func(left, right map[string]int) func(*bareProof) {
		return func(b *bareProof) {
			b.States = append(b.States, map[string]any{"boat": "right", "at": map[string]any{"left": left, "right": right}, "distance": 5})
		}
	}
	for want, edit := range map[string]func(*bareProof){
		"is the start, so its distance is 0":     func(b *bareProof) { shift(b.States[0], "distance", 1) },
		"is allowed, but is not listed":          func(b *bareProof) { b.States = nil },
		"leads to - | MMM CCC *, which is not":   func(b *bareProof) { b.States = b.States[:14] },
		"state 16 (C * | MMM CC) has distance":   func(b *bareProof) { shift(b.States[15], "distance", 2) },
		"no crossing from a listed state":        stray(map[string]int{"missionaries": 3, "cannibals": 3}, nil),
		"state 17 (M CCC | MM *) is not allowed": stray(map[string]int{"missionaries": 1, "cannibals": 3}, map[string]int{"missionaries": 2}),
		"crossing 2 of the plan is illegal":      func(b *bareProof) { b.Plan[1]["load"] = map[string]int{"missionaries": 2} },
		"the plan stops at":                      func(b *bareProof) { b.Plan = nil },
		"the plan costs 13, but a goal is labelled 11": func(b *bareProof) {
			b.Plan = append([]map[string]any{{"load": map[string]int{"cannibals": 1}}, {"load": map[string]int{"cannibals": 1}}}, b.Plan...)
		},
	} {
		if v := checkEdited(t, p, text, edit); v.Holds || !strings.Contains(v.Because, want) {
			t.Errorf("got %q; want %q", v.Because, want)
		}
	}
}

func TestProofForAnotherPuzzle(t *testing.T) {
	for _, pair := range [][2]string{
		{"missionaries n=4", "missionaries n=4 boat=3"}, {"missionaries n=4", classic}, {classic, goat}, {"missionaries M=1", classic},
		{classic, "missionaries M=1"}, {"bridge", "bridge times=1,2,5,11"}, {"missionaries n=4", "jealous-husbands couples=40 boat=40"},
	} {
		_, text := prove(t, testpuzzle.Load(t, pair[0]))
		if v, err := proof.Check(t.Context(), testpuzzle.Load(t, pair[1]), "proof", bytes.NewReader(text)); err != nil || v.Holds {
			t.Errorf("%q: got %+v, %v", pair, v, err)
		}
	}
}

func TestNotAProof(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "stops short",
		"MC, M":                           "not valid JSON",
		`{"plan": []}`:                    `no list of "states"`,
		`{"plan": [], "states": 20}`:      "at /states: a list is needed",
		`{"version": 2, "states": []}`:    "format 2",
		`{"states": [], "states": []}`:    "duplicate",
		`{"states": []} {}`:               "more follows",
		`{"states": [{"boat": "left"}]}`:  "a state needs",
		`{"states": [{"distance": 1e99}]`: "not a number that",
	} {
		if _, err := proof.Check(t.Context(), testpuzzle.Load(t, classic), "proof", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q", text, err, want)
		}
	}
}

func TestTinyProofOfHugePuzzleEnds(t *testing.T) {
	if testing.Short() {
		t.Skip("runs up to the limit on work")
	}
	p := testpuzzle.Load(t, "{cast: {a: {each: 60}}, boat: 60, rules: [{forbid: a, where: boat}]}")
	text := fmt.Sprintf(`{"states": [{%s, "distance": 0}]}`, p.AppendStateFields(nil, p.Start()))
	_, err := proof.Check(t.Context(), p, "proof", strings.NewReader(text))
	if _, ok := errors.AsType[*puzzle.LimitError](err); !ok {
		t.Errorf("got %v; want a limit", err)
	}
}

// No text may prove anything but the truth.
func FuzzCheck(f *testing.F) {
	var graphs []*graph.Graph
	for i, spec := range []string{"missionaries n=1", "missionaries boat=1", "missionaries M=1", "bridge times=1.5,2", goat} {
		g, text := prove(f, testpuzzle.Load(f, spec))
		graphs = append(graphs, g)
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		g := graphs[int(which)%len(graphs)]
		v, _ := proof.Check(t.Context(), g.Puzzle(), "proof", bytes.NewReader(text))
		if optimum, solvable := g.Optimum(); v.Holds && (v.Solvable != solvable || v.Optimum != optimum || v.States != g.Reachable()) {
			t.Fatalf("proved %+v", v)
		}
	})
}

func BenchmarkProof(b *testing.B) {
	for _, spec := range []string{"missionaries n=2000 boat=4", "missionaries n=20000 boat=4", "jealous-husbands couples=7 boat=4"} {
		p := testpuzzle.Load(b, spec)
		g, text := prove(b, p)
		for name, run := range map[string]func() error{
			"write": func() error { return explain.WriteProof(b.Context(), io.Discard, g) },
			"check": func() error { _, err := proof.Check(b.Context(), p, "proof", bytes.NewReader(text)); return err },
		} {
			b.Run(spec+"/"+name, func(b *testing.B) {
				for b.Loop() {
					if err := run(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// The notations that the program writes must read back, for any cast.
func TestRandomPlansReadBack(t *testing.T) {
	for seed := range uint64(200) {
		p, err := puzzle.Parse("random", randpuzzle.Source(seed))
		if err != nil {
			t.Fatal(err)
		}
		g, _ := prove(t, p)
		plan, n := g.Plan(), notation.New(p, notation.Options{})
		var words, symbols, tuples strings.Builder
		for i, c := range plan {
			fmt.Fprintf(&words, "%d. %s -> %s\n", i+1, n.Words(c.Load), p.Places[c.To])
			fmt.Fprintf(&symbols, "%s -> %s\n", cmp.Or(n.Load(c.Load), "nobody"), p.Places[c.To])
		}
		for s := range proof.Replay(p, plan).States() {
			fmt.Fprintf(&tuples, "(%s) ", n.Tuple(s))
		}
		for _, text := range []string{words.String(), symbols.String(), tuples.String()} {
			if read, err := readPlan(p, text); len(plan) > 1 && brief(p, read) != brief(p, plan) {
				t.Errorf("seed %d: %q gave %q, %v", seed, text, brief(p, read), err)
			}
		}
	}
}
