package diagram

import (
	"cmp"
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/render/internal/model"
)

const (
	maxSearched = 1_000_000 // states that a search meets on its way to those shown
	queueHead   = 20        // states that are listed of each queue
)

type queued struct {
	id       graph.ID
	distance puzzle.Amount
}

// A searcher runs on the whole graph, so that what it says is true however little
// of that is shown.
type searcher struct {
	*Selection
	index map[graph.ID]int // of the reachable states shown
	best  map[graph.ID]puzzle.Amount
	queue []queued
	found bool // a goal's distance is known
}

// search ends once it has expanded all the reachable states of d.
func (s *Selection) search(ctx context.Context, d *Diagram) (*model.Search, error) {
	start, safe := s.Graph.Start()
	if !safe {
		return &model.Search{}, nil
	}
	r := &searcher{Selection: s, index: map[graph.ID]int{}, best: map[graph.ID]puzzle.Amount{start: 0}, queue: []queued{{id: start}}}
	for i, state := range d.States {
		if state.Role != Unreachable {
			r.index[graph.ID(state.ID)] = i
		}
	}
	steps := []model.SearchStep{r.record(nil, r.queue)}
	for left := len(r.index); left > 0; left -= len(steps[len(steps)-1].Expanded) {
		if len(r.best) > maxSearched || ctx.Err() != nil {
			return &model.Search{Steps: steps, Cut: true}, ctx.Err()
		}
		steps = append(steps, r.record(r.step()))
	}
	return &model.Search{Steps: steps}, nil
}

// step expands all the states at the least distance.
func (r *searcher) step() (taken, joined []queued) {
	count := 1
	for count < len(r.queue) && r.queue[count].distance == r.queue[0].distance {
		count++
	}
	taken = r.queue[:count]
	for _, from := range taken {
		for edge := range r.Graph.Out(from.id) {
			distance := from.distance + edge.Cost
			if known, met := r.best[edge.To]; !met || distance < known {
				r.best[edge.To], joined = distance, append(joined, queued{edge.To, distance})
			}
		}
	}
	r.queue = slices.DeleteFunc(append(r.queue[count:], joined...), func(q queued) bool { return q.distance > r.best[q.id] })
	slices.SortStableFunc(r.queue, func(a, b queued) int { return cmp.Compare(a.distance, b.distance) })
	return taken, joined
}

// record describes a step. A goal's distance is known once it is in the queue
// or, with times, once it has left it.
func (r *searcher) record(taken, joined []queued) model.SearchStep {
	step, known := model.SearchStep{Taken: len(taken), Waiting: len(r.queue)}, joined
	if r.Puzzle.Timed {
		known = taken
	}
	step.Goal = !r.found && slices.ContainsFunc(known, func(q queued) bool { return r.Graph.IsGoal(q.id) })
	r.found = r.found || step.Goal
	for _, q := range taken {
		step.Distance = q.distance
		if i, shown := r.index[q.id]; shown {
			step.Expanded = append(step.Expanded, i)
		}
	}
	for _, q := range joined {
		if i, shown := r.index[q.id]; shown {
			step.Joined = append(step.Joined, model.Queued{Index: i, Distance: q.distance})
		}
	}
	for _, q := range r.queue[:min(len(r.queue), queueHead)] {
		entry := model.Queued{State: r.Puzzle.EmptyState(), Index: -1, Distance: q.distance}
		if i, shown := r.index[q.id]; shown {
			entry.Index = i
		}
		r.stateInto(q.id, &entry.State)
		step.Queue = append(step.Queue, entry)
	}
	return step
}
