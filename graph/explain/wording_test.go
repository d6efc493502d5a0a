package explain_test

import (
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
)

func TestLongRuleIsNamedByNumber(t *testing.T) {
	p, err := puzzle.Parse("pets.yaml", []byte(`
cast: {keeper: 1, cat: 1, mouse: 1, parrot: 1}
boat: {seats: 2, rowers: keeper}
rules:
  - forbid: cat > 1
  - forbid: not keeper and (cat and mouse or cat and parrot or mouse and parrot)`))
	if err != nil {
		t.Fatal(err)
	}
	g, err := graph.Build(t.Context(), p, graph.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b, err := explain.FindBottleneck(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	const want = "the cat, the mouse and the parrot on the left bank, so that rule 2 is broken."
	if got := strings.Join(b.Sentences, " "); !strings.Contains(got, want) {
		t.Errorf("got %q; want %q in it", got, want)
	}
}
