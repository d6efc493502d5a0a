package diagram

import (
	"context"

	"rivercross/graph"
	"rivercross/graph/search"
	"rivercross/render/internal/model"
)

const (
	maxSearched = 1_000_000 // states that a search meets on its way to those shown
	queueHead   = 20        // states that are listed of each queue
)

// A layerer gathers the expansions of uniform-cost search into a step for each distance.
// That runs on the whole graph, so what it says is true however little is shown.
type layerer struct {
	*Selection
	model.Search
	index map[graph.ID]int // of the reachable states shown
	left  int              // of those, not yet expanded
	step  model.SearchStep // under way
	taken int              // in all steps
	found bool             // a goal's distance is known
}

// search ends once it has expanded all the reachable states of d.
func (s *Selection) search(ctx context.Context, d *model.Diagram) (*model.Search, error) {
	l := &layerer{Selection: s, index: map[graph.ID]int{}}
	start, safe := s.Graph.Start()
	if !safe {
		return &l.Search, nil
	}
	for i, state := range d.States {
		if state.Role != model.Unreachable {
			l.index[graph.ID(state.ID)] = i
		}
	}
	l.left = len(l.index)
	root := &search.Node{State: start}
	l.joins(root)
	l.finish(1, []*search.Node{root})
	searcher, err := search.New(ctx, s.Graph, search.Options{Exhaustive: true})
	if err == nil {
		_, err = searcher.Watch(ctx, search.UCS, l.watch)
	}
	return &l.Search, err
}

func (l *layerer) watch(step *search.Step, _ int, frontier search.Frontier) bool {
	n := step.Node
	l.step.Distance, l.step.Taken, l.taken = n.G, l.step.Taken+1, l.taken+1
	if i, shown := l.index[n.State]; shown {
		l.step.Expanded = append(l.step.Expanded, i)
	}
	l.knows(n.State)
	for _, c := range step.Children {
		if c.Fate != search.Dropped {
			l.joins(c.Node)
		}
	}
	l.Cut = l.taken+frontier.Len() > maxSearched
	if next := frontier.First(1); len(next) > 0 && next[0].G == n.G { // the step goes on
		return !l.Cut
	}
	l.left -= len(l.step.Expanded)
	l.finish(frontier.Len(), frontier.First(queueHead))
	l.Cut = l.Cut && l.left > 0
	return l.left > 0 && !l.Cut
}

// joins notes a node that enters the queue. Without costs, its distance is then known.
func (l *layerer) joins(n *search.Node) {
	if i, shown := l.index[n.State]; shown {
		l.step.Joined = append(l.step.Joined, model.Queued{Index: i, Distance: n.G})
	}
	if !l.Puzzle.Timed {
		l.knows(n.State)
	}
}

func (l *layerer) knows(id graph.ID) {
	if !l.found && l.Graph.IsGoal(id) {
		l.found, l.step.Goal = true, true
	}
}

func (l *layerer) finish(waiting int, head []*search.Node) {
	l.step.Waiting = waiting
	for _, n := range head {
		l.step.Queue = append(l.step.Queue, model.Queued{State: l.state(n.State).State, Distance: n.G})
	}
	l.Steps, l.step = append(l.Steps, l.step), model.SearchStep{}
}
