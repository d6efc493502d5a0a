package randpuzzle_test

import (
	"bytes"
	"regexp"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
)

const seeds = 1000

func TestPuzzlesAreValidSmallAndVaried(t *testing.T) {
	solvable, impossible, merged := 0, 0, 0
	for seed := range uint64(seeds) {
		src := randpuzzle.Source(seed)
		p, err := puzzle.Parse("random", src)
		if err != nil {
			t.Fatalf("%v\n%s", err, src)
		}
		g, err := graph.Build(t.Context(), p, graph.Options{Symmetry: true})
		if err != nil {
			t.Fatalf("%v\n%s", err, src)
		}
		if g.States() > randpuzzle.MaxStates {
			t.Errorf("seed %d has %d states", seed, g.States())
		}
		if cost, ok := g.Optimum(); ok && cost > puzzle.One {
			solvable++
		} else if !ok && g.Reachable() > 1 {
			impossible++
		}
		if g.Merged() {
			merged++
		}
	}
	t.Logf("of %d: %d need several crossings, %d get stuck, %d have symmetry", seeds, solvable, impossible, merged)
	if solvable < seeds/3 || impossible < seeds/10 || merged < seeds/4 {
		t.Error("too few of some sort")
	}
}

func TestEveryFeatureTurnsUpEarly(t *testing.T) {
	var all []byte
	for seed := range uint64(200) {
		all = append(all, randpuzzle.Source(seed)...)
	}
	for _, feature := range []string{
		`count: `, `each: `, `s: 0\n`, `weight: \[`, `time: \[`, `start: \[`, `goal: \[`, `goal: any`, `symbol: `, `min: 0`, `min: 2`,
		`rowers: .*\[\d\]`, `boat: .*weight`, `boat: .*start`, `boat: .*goal`, `routes: `, `island`, `\[1, 2, 3, 4\]`, `where: land`,
		`where: boat`, `wife\[i\].*husband\[i\]`, `p\d\[i\]`, `\[i\+1\]`, `forbid: .*\[\d\]`, `forbid: .*total`, `forbid: .*weight`, `0\.1`,
	} {
		if !regexp.MustCompile(feature).Match(all) {
			t.Errorf("no puzzle has %s", feature)
		}
	}
}

func TestSameSeedSameFile(t *testing.T) {
	if first, again := randpuzzle.Source(7), randpuzzle.Source(7); !bytes.Equal(first, again) {
		t.Errorf("got\n%s\nthen\n%s", first, again)
	}
}
