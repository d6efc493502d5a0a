package search

import (
	"rivercross/graph"
	"rivercross/graph/puzzle"
)

// repeats remembers just enough of a round to judge each child by a rule for repeats.
type repeats struct {
	rule string
	// Under DropSeen, a child replaces any node not yet expanded, or any that cost more.
	replaceUnexpanded, replaceDearer bool

	// closed marks the states whose children are dropped whatever they cost, or if
	// replaceDearer, unless they cost less than least.
	closed  []bool
	least   []puzzle.Amount
	waiting map[graph.ID]*Node // the frontier by state, if nodes can be replaced
	tip     *Node              // under DropOnPath, the node whose path is closed
}

func newRepeats(g *graph.Graph, algorithm, rule string) repeats {
	r := repeats{rule: rule, closed: make([]bool, g.States())}
	if rule == DropSeen {
		r.replaceUnexpanded, r.replaceDearer = depthFirst(algorithm), algorithm == UCS || algorithm == AStar
	}
	if r.replaceDearer {
		r.least = make([]puzzle.Amount, g.States())
	}
	if r.replaceDearer || r.replaceUnexpanded {
		r.waiting = map[graph.ID]*Node{}
	}
	return r
}

// reset starts a round. The one before has emptied the frontier.
func (r *repeats) reset() {
	if r.rule == DropSeen {
		clear(r.closed)
	}
}

// judge gives the fate of the child of n along e, without its Node.
func (r *repeats) judge(n *Node, e graph.Edge) Child {
	switch {
	case r.rule == DropParent && n.Parent != nil && n.Parent.State == e.To,
		r.closed[e.To] && (!r.replaceDearer || r.least[e.To] <= n.G+e.Cost):
		return Child{Fate: Dropped}
	case r.waiting != nil && r.waiting[e.To] != nil:
		old := r.waiting[e.To]
		return Child{Fate: Replaces, Old: old, OldG: old.G}
	case r.closed[e.To]:
		return Child{Fate: Reopens, OldG: r.least[e.To]}
	}
	return Child{Fate: Added}
}

func (r *repeats) added(n *Node) {
	if r.rule == DropSeen && !r.replaceUnexpanded {
		r.closed[n.State] = true
	}
	if r.replaceDearer {
		r.least[n.State] = n.G
	}
	if r.waiting != nil {
		r.waiting[n.State] = n
	}
}

func (r *repeats) taken(n *Node) { delete(r.waiting, n.State) }

func (r *repeats) expanding(n *Node) {
	switch r.rule {
	case DropSeen:
		r.closed[n.State] = true
	case DropOnPath:
		r.moveTip(n)
	}
}

// moveTip closes n's path in place of the tip's. It visits only the nodes in
// which they differ, so a deep search does not pay for its depth at each step.
func (r *repeats) moveTip(n *Node) {
	old, shared := r.tip, n
	for old != shared {
		if shared == nil || old != nil && old.Depth >= shared.Depth {
			r.closed[old.State], old = false, old.Parent
		} else {
			shared = shared.Parent
		}
	}
	for r.tip = n; n != shared; n = n.Parent {
		r.closed[n.State] = true
	}
}
