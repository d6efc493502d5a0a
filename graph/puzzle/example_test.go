package puzzle_test

import (
	"fmt"
	"log"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
)

// Judge each first move of a puzzle, with no search.
func Example() {
	p, err := puzzle.Parse("sheep.yaml", []byte(`
params: {n: 3}
cast: {sheep: n, wolves: n}
boat: 2
rules:
  - forbid: 0 < sheep < wolves
    because: the sheep are outnumbered`), "n=4")
	if err != nil {
		log.Fatal(err)
	}
	start, n := p.Start(), notation.New(p, notation.Options{})
	for c := range p.Candidates(start) {
		if fault := p.JudgeCrossing(start, c); fault != nil {
			fmt.Printf("%s: %s\n", n.Words(c.Load), n.Reason(fault))
		} else {
			fmt.Printf("%s: %s\n", n.Words(c.Load), n.State(start.After(c)))
		}
	}
	// Output:
	// 1 sheep: on the left bank, the sheep are outnumbered
	// 1 sheep and 1 wolf: SSS WWW | S W *
	// 2 sheep: on the left bank, the sheep are outnumbered
	// 1 wolf: SSSS WWW | W *
	// 2 wolves: SSSS WW | WW *
}
