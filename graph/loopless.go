package graph

import (
	"context"
	"iter"

	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

// Loopless yields the states of every plan, optimal or not, that keeps any
// deadline, visits no state twice and ends at the first goal it meets, in
// lexicographic order. A slice is valid until the next is yielded. Their number
// can explode, so the last thing yielded may be a *puzzle.LimitError.
func (g *Graph) Loopless(ctx context.Context) iter.Seq2[[]ID, error] {
	return func(yield func([]ID, error) bool) {
		if g.nearest == none {
			return
		}
		w := walk{graph: g, vertices: map[ID]*vertex{}}
		if g.puzzle.Deadline != nil {
			var err error
			if w.toGoal, err = g.ToGoal(ctx); err != nil {
				yield(nil, err)
				return
			}
		}
		limit := g.opts.MaxWork / looplessShare
		w.enter(w.vertex(g.start), 0)
		for turn := 0; len(w.trail) > 0; turn++ {
			if w.trail[len(w.trail)-1].goal && !yield(w.path, nil) {
				return
			}
			w.step()
			if w.steps > limit {
				yield(nil, &puzzle.LimitError{Kind: puzzle.WorkLimit, What: "steps of work for listing loopless plans", Limit: limit,
					WayOut: "there are too many: take the first few with --all --limit, or only the optimal ones, or raise --max-work"})
				return
			}
			if turn%lookEvery != 0 {
				continue
			}
			if err := progress.Report(ctx, "listing loopless plans", 0, 0); err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

const (
	looplessShare = 50  // the walk gets 1/looplessShare of the limit on work
	vertexSteps   = 200 // what remembering a state counts for, which bounds memory
	edgeSteps     = 50  // and an edge
)

// vertex is a state that the walk has seen. As in Johnson's algorithm for
// cycles, one that led nowhere stays blocked until a neighbour that stood in
// its way is released, so the time between two plans is linear in the graph.
type vertex struct {
	id      ID
	goal    bool
	next    []*vertex       // nil until first entered
	costs   []puzzle.Amount // for each of next
	waiting []bool          // for each of next: whether this vertex is on its list
	waiters []waiter
	blocked bool

	// While on the trail:
	spent    puzzle.Amount // on the way here
	tried    int           // how many of next
	fruitful bool          // whether one led to a goal, or might have but for the deadline
}

type waiter struct {
	vertex *vertex
	edge   int
}

type walk struct {
	graph    *Graph
	vertices map[ID]*vertex
	trail    []*vertex
	path     []ID
	released []*vertex
	toGoal   *Distances // only if there is a deadline
	finder   edgeFinder
	steps    int64
}

func (w *walk) vertex(id ID) *vertex {
	if w.vertices[id] == nil {
		w.vertices[id] = &vertex{id: id, goal: w.graph.IsGoal(id)}
		w.steps += vertexSteps
	}
	return w.vertices[id]
}

func (w *walk) enter(s *vertex, spent puzzle.Amount) {
	if s.next == nil && !s.goal {
		for _, e := range sortEdges(w.finder.out(w.graph, s.id)) {
			s.next, s.costs = append(s.next, w.vertex(e.To)), append(s.costs, e.Cost)
		}
		s.waiting = make([]bool, len(s.next))
		w.steps += w.finder.TakeSteps() + edgeSteps*int64(len(s.next))
	}
	s.blocked, s.spent, s.tried, s.fruitful = true, spent, 0, s.goal
	w.trail, w.path = append(w.trail, s), append(w.path, s.id)
}

// step enters the next free neighbour, or backs out if there is none.
func (w *walk) step() {
	last := len(w.trail) - 1
	s := w.trail[last]
	w.steps += 2
	for s.tried < len(s.next) {
		next := s.next[s.tried]
		s.tried++
		w.steps++
		if next.blocked {
			continue
		}
		if spent := s.spent + s.costs[s.tried-1]; w.inTime(next, spent) {
			w.enter(next, spent)
			return
		}
		s.fruitful = true
	}
	w.trail, w.path = w.trail[:last], w.path[:last]
	if !s.fruitful {
		s.wait()
		return
	}
	w.release(s)
	if last > 0 {
		w.trail[last-1].fruitful = true
	}
}

// inTime reports whether a plan that has spent so much on its way to a state can keep the deadline.
func (w *walk) inTime(s *vertex, spent puzzle.Amount) bool {
	if w.toGoal == nil {
		return true
	}
	rest, ok := w.toGoal.Of(s.id)
	return ok && w.graph.puzzle.InTime(spent+rest)
}

func (s *vertex) wait() {
	for edge, next := range s.next {
		if !s.waiting[edge] {
			s.waiting[edge], next.waiters = true, append(next.waiters, waiter{s, edge})
		}
	}
}

func (w *walk) release(s *vertex) {
	s.blocked = false
	for w.released = append(w.released, s); len(w.released) > 0; {
		s, w.released = w.released[len(w.released)-1], w.released[:len(w.released)-1]
		for _, other := range s.waiters {
			other.vertex.waiting[other.edge] = false
			if other.vertex.blocked {
				other.vertex.blocked, w.released = false, append(w.released, other.vertex)
			}
		}
		w.steps += int64(len(s.waiters))
		s.waiters = s.waiters[:0]
	}
}
