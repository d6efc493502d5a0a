package report

import (
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/internal/bfs"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
)

func TestDeadEndsAreExplained(t *testing.T) {
	for spec, want := range map[string]string{
		"{cast: {ant: 1}, boat: 1, places: [left, rock, right], routes: [[left, right], {from: left, to: rock}]}":      "Of the 3 reachable states, 1 is a dead end",
		"{cast: {ant: 2}, boat: 2, places: [left, rock, right], routes: [[left, right], {from: left, to: rock}]}":      "sending A to rock leads to [A | A * | -]. No crossing leads on from there.",
		"{cast: {ant: {each: 2}}, boat: 2, memory: {trips: {of: ant, max: 1, next: trips + 1, because: it is tired}}}": "sending A1 is refused: it is tired.",
	} {
		if r := explained(t, testpuzzle.Graph(t, spec)); !strings.Contains(r.text, want) {
			t.Errorf("%s: got %s\nwant %s", spec, r.text, want)
		}
	}
}

func TestDeadEndsAreThoseThatReachNoGoal(t *testing.T) {
	total := 0
	for seed := range uint64(150) {
		g := testpuzzle.Build(t, testpuzzle.Load(t, string(randpuzzle.Extended(seed))), graph.Options{})
		start, _ := g.Start()
		if _, solvable := g.Optimum(); !solvable || g.Reachable() > 200 {
			continue
		}
		want := 0
		for id := range bfs.From(g.Next, start) {
			want++
			for later := range bfs.From(g.Next, id) {
				if g.IsGoal(later) {
					want--
					break
				}
			}
		}
		if got := explained(t, g).deadEnds.Count; got != want {
			t.Errorf("seed %d: %d dead ends, want %d", seed, got, want)
		}
		total += want
	}
	if total == 0 {
		t.Error("no puzzle had a dead end")
	}
}
