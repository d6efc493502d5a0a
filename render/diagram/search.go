package diagram

import (
	"cmp"
	"iter"
	"slices"

	"rivercross/graph/puzzle"
)

// Step is one moment of the search: breadth first, or Dijkstra's with times.
type Step struct {
	// Expanded lists the states that this step took from the queue, by index:
	// all those at the least distance. It is empty in the first step.
	Expanded []int
	// Queue is what waits afterwards, in the order in which it will be taken.
	Queue []Waiting
}

// Waiting is a state in the queue, with the least distance found for it so far.
type Waiting struct {
	State    int // index in Diagram.States
	Distance puzzle.Amount
}

// Search replays the search over the states shown: first the start alone in the
// queue, then a step for each distance, until the queue is empty. It yields
// nothing if the start is unsafe. A step is valid until the next one.
func (d *Diagram) Search() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if len(d.States) == 0 || !d.States[0].Start {
			return
		}
		incident := d.Incident()
		best := map[int]puzzle.Amount{0: 0}
		step := Step{Queue: []Waiting{{State: 0}}}
		for yield(step) && len(step.Queue) > 0 {
			least := step.Queue[0].Distance
			step.Expanded = step.Expanded[:0]
			for len(step.Queue) > 0 && step.Queue[0].Distance == least {
				step.Expanded, step.Queue = append(step.Expanded, step.Queue[0].State), step.Queue[1:]
			}
			for _, from := range step.Expanded {
				for _, i := range incident[from] {
					to, distance := d.Crossings[i].Other(from), least+d.Crossings[i].Cost
					if known, found := best[to]; !found || distance < known {
						best[to] = distance
						step.Queue = append(step.Queue, Waiting{to, distance})
					}
				}
			}
			step.Queue = slices.DeleteFunc(step.Queue, func(w Waiting) bool { return w.Distance > best[w.State] })
			slices.SortStableFunc(step.Queue, func(a, b Waiting) int { return cmp.Compare(a.Distance, b.Distance) })
		}
	}
}
