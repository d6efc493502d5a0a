package puzzle_test

import (
	"fmt"
	"log"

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
	start := p.Start()
	for c := range p.Candidates(start) {
		if fault := p.JudgeCrossing(start, c); fault != nil {
			fmt.Printf("%s: %s %s\n", p.Words(c.Load), fault.Because, p.Where(fault.Place))
		} else {
			fmt.Printf("%s: %s\n", p.Words(c.Load), p.Label(start.After(c)))
		}
	}
	// Output:
	// 1 sheep: the sheep are outnumbered on the left bank
	// 1 sheep and 1 wolf: SSS WWW | S W *
	// 2 sheep: the sheep are outnumbered on the left bank
	// 1 wolf: SSSS WWW | W *
	// 2 wolves: SSSS WW | WW *
}
