package search

import (
	"cmp"
	"context"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
)

const reportEvery = 1 << 12 // expansions or states

// run is one search under way.
type run struct {
	*Searcher
	*Result
	frontier Frontier
	repeats  repeats
	edges    orderedEdges
	spare    []*Node // that are done with and that nobody has seen, to use again

	watch   Watcher
	tracing bool
	ended   bool  // by the watcher
	entries int   // of frontiers in the trace
	step    *Step // the last one traced, or nil
}

func (s *Searcher) run(ctx context.Context, algorithm string, trace bool, watch Watcher) (*Result, error) {
	if err := s.opts.Validate(algorithm); err != nil {
		return nil, err
	}
	result := &Result{Algorithm: algorithm, Repeats: cmp.Or(s.opts.Repeats, DropSeen), MaxFrontier: 1}
	last := NoLimit
	if s.opts.Depth != nil {
		last = *s.opts.Depth
	}
	limit := last
	if algorithm == IDDFS {
		result.Repeats, limit = cmp.Or(s.opts.Repeats, DropOnPath), 0
	}
	start, safe := s.g.Start()
	if !safe {
		return result, nil
	}
	r := &run{
		Searcher: s, Result: result, tracing: trace, watch: watch,
		frontier: newFrontier(), repeats: newRepeats(s.g, algorithm, result.Repeats), edges: orderedEdges{s: s},
	}
	for ; ; limit++ {
		if err := r.round(ctx, &Node{State: start}, limit); err != nil {
			return nil, err
		}
		if r.over() || !r.CutOff || limit == last {
			break
		}
	}
	optimum, _ := s.g.Optimum()
	r.Optimal = r.Goal != nil && r.Goal.G == optimum
	return result, nil
}

// round is the frontier loop.
func (r *run) round(ctx context.Context, root *Node, limit int) error {
	r.CutOff, r.step = false, nil
	r.repeats.reset()
	if r.tracing {
		r.Rounds = append(r.Rounds, &Round{Limit: limit, Root: root})
	}
	unseen := !r.seen() // by anyone, in the whole round
	var path []*Node    // to the node expanded last, in an unseen round that goes depth first
	r.add(root)
	for r.frontier.size > 0 && !r.over() {
		n := r.frontier.heads[0]
		r.frontier.remove(n)
		r.repeats.taken(n)
		switch {
		case r.endsAt[n.State]:
			r.Goal = n
		case n.Depth == limit && unseen:
			r.CutOff, r.spare = true, append(r.spare, n)
		case n.Depth == limit:
			if r.CutOff = true; r.step != nil {
				r.step.CutOff = append(r.step.CutOff, n)
			}
		default:
			if r.Expanded%reportEvery == 0 {
				if err := progress.Report(ctx, "searching", r.Expanded, 0); err != nil {
					return err
				}
			}
			r.record(n, limit, r.expand(n))
			r.checkLimits(n)
			if unseen && depthFirst(r.Algorithm) && r.mayRevisit() { // it never returns to the part of the path that n replaces
				r.spare = append(r.spare, path[n.Depth:]...)
				path = append(path[:n.Depth], n)
			}
		}
	}
	return nil
}

func (r *run) over() bool { return r.Goal != nil || r.Stopped != nil || r.ended }

func (r *run) inTime(cost puzzle.Amount) bool { return r.opts.Exhaustive || r.g.Puzzle().InTime(cost) }

// seen reports whether anyone looks at the steps.
func (r *run) seen() bool { return r.tracing || r.watch != nil }

// expand generates n's children, and returns them if they are seen.
func (r *run) expand(n *Node) (children []Child) {
	r.Expanded++
	r.repeats.expanding(n)
	for _, e := range r.edgesToTry(n) {
		if !r.inTime(n.G + e.Cost) {
			continue
		}
		r.Generated++
		c := r.repeats.judge(n, e)
		if c.Fate == Dropped && !r.seen() {
			continue
		}
		c.Node = r.newChild(n, e)
		if r.opts.GoalTest == OnGenerate && r.endsAt[e.To] {
			r.Goal, c.Fate = c.Node, Found
		}
		if r.seen() {
			children = append(children, c)
		}
		switch c.Fate {
		case Found:
			return children
		case Replaces:
			r.frontier.remove(c.Old)
			r.add(c.Node)
		case Added, Reopens:
			r.add(c.Node)
		case Dropped:
		}
	}
	return children
}

func (r *run) newChild(n *Node, e graph.Edge) (child *Node) {
	if last := len(r.spare) - 1; last >= 0 {
		child, r.spare = r.spare[last], r.spare[:last]
	} else {
		child = new(Node)
	}
	child.State, child.Parent, child.Depth, child.G = e.To, n, n.Depth+1, n.G+e.Cost
	return child
}

// mayRevisit reports whether the search can expand far more nodes than there are states.
func (r *run) mayRevisit() bool { return r.Algorithm == IDDFS || r.Repeats != DropSeen }

// edgesToTry lists n's edges in order. Ordering is most of the work, so where
// nobody can tell, it counts the children that will be dropped and leaves them out.
func (r *run) edgesToTry(n *Node) []graph.Edge {
	if r.mayRevisit() {
		return r.edges.remembered(n.State)
	}
	edges := r.edges.unordered(n.State)
	endsHere := r.opts.GoalTest == OnGenerate && slices.ContainsFunc(edges, func(e graph.Edge) bool { return r.endsAt[e.To] })
	if !r.seen() && !endsHere {
		edges = slices.DeleteFunc(edges, func(e graph.Edge) bool {
			dropped := r.repeats.judge(n, e).Fate == Dropped
			if dropped && r.inTime(n.G+e.Cost) {
				r.Generated++
			}
			return dropped
		})
	}
	return r.edges.order(edges)
}

// Priority is the number of which an algorithm takes the least, and its name: "g",
// "h" or "f". It has no name if only the shape of the tree decides.
func (s *Searcher) Priority(algorithm string, n *Node) (name string, value Value) {
	switch algorithm {
	case DFS, IDDFS:
		return "", Value{floor: puzzle.Amount(-n.Depth)}
	case UCS:
		return "g", Value{floor: n.G}
	case Greedy:
		return "h", s.H(n.State)
	case AStar:
		return "f", s.H(n.State).Plus(n.G)
	}
	return "", Value{}
}

func (r *run) add(n *Node) {
	n.age = r.Generated
	_, n.priority = r.Priority(r.Algorithm, n)
	r.frontier.add(n)
	r.repeats.added(n)
}

func (r *run) record(n *Node, limit int, children []Child) {
	r.MaxFrontier = max(r.MaxFrontier, r.frontier.size)
	if r.watch != nil {
		r.step = &Step{Node: n, Children: children}
		r.ended = !r.watch(r.step, limit, r.frontier)
		r.Truncated = r.ended
	}
	if !r.tracing {
		return
	}
	if r.entries += r.frontier.size; r.entries > MaxTraceEntries {
		r.Truncated, r.tracing, r.step = true, false, nil
		return
	}
	r.step = &Step{Node: n, Children: children, Frontier: r.frontier.First(r.frontier.size)}
	round := r.Rounds[len(r.Rounds)-1]
	round.Steps = append(round.Steps, r.step)
}
