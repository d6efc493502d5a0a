package boxes

import (
	"slices"

	"rivercross/render/internal/fold"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// How hard Graphviz tries to keep an edge straight, against an ordinary one.
const spineWeight, optimalWeight = 50, 3

// A part is a connected piece of the diagram. Its states are consecutive there.
type part struct {
	first, end int   // its states, by index
	crossings  []int // by index
	chain      *fold.Chain
}

func (p *part) len() int { return p.end - p.first }

// splitParts returns the diagram's parts: any reachable one first.
func splitParts(d *model.Diagram) []*part {
	var parts []*part
	owner := make([]*part, len(d.States))
	for i := range d.States {
		if i == 0 || d.States[i].Part != d.States[i-1].Part {
			parts = append(parts, &part{first: i})
		}
		owner[i] = parts[len(parts)-1]
		owner[i].end = i + 1
	}
	for i, c := range d.Crossings {
		owner[c.From].crossings = append(owner[c.From].crossings, i)
	}
	return parts
}

// joined returns all the parts as one.
func joined(parts []*part) *part {
	all := &part{end: parts[len(parts)-1].end}
	for _, p := range parts {
		all.crossings = append(all.crossings, p.crossings...)
	}
	return all
}

// order has Graphviz order and place the parts, in one call.
func order(f *view.Figure, parts []*part) error {
	graphs, incident := make([]fold.Graph, len(parts)), f.Diagram.Incident()
	for i, p := range parts {
		graphs[i] = graphOf(f, p, incident)
	}
	chains, err := fold.Order(f.Context, graphs)
	for i, chain := range chains {
		parts[i].chain = chain
	}
	return err
}

// graphOf describes a part for layout. A goal's part is mirrored, so that it
// ends at the goal as the reachable part begins at the start.
func graphOf(f *view.Figure, p *part, incident [][]int) fold.Graph {
	var g fold.Graph
	states := f.Diagram.States[p.first:p.end]
	for _, state := range states {
		if state.GoalPart {
			state.Column = states[len(states)-1].Column - state.Column
		}
		g.Columns = append(g.Columns, state.Column)
	}
	onSpine := make([]bool, len(states))
	for _, state := range spine(f, p, incident) {
		g.Spine, onSpine[state-p.first] = append(g.Spine, state-p.first), true
	}
	for _, i := range p.crossings {
		c := &f.Diagram.Crossings[i]
		edge := fold.Edge{From: c.From - p.first, To: c.To - p.first, Weight: 1}
		if span := g.Columns[edge.From] - g.Columns[edge.To]; onSpine[edge.From] && onSpine[edge.To] && span*span == 1 {
			edge.Weight = spineWeight
		} else if c.Role >= model.Optimal {
			edge.Weight = optimalWeight
		}
		g.Edges = append(g.Edges, edge)
	}
	return g
}

// spine chooses the states that stand in a straight line, one a column: the
// highlighted plan as far as it advances, or else a way to the farthest state.
func spine(f *view.Figure, p *part, incident [][]int) []int {
	states := f.Diagram.States
	neighbour := func(state, step int) int {
		best := -1
		for _, c := range incident[state] {
			other := f.Diagram.Crossings[c].Other(state)
			if states[other].Column == states[state].Column+step && (best < 0 || states[other].Role > states[best].Role) {
				best = other
			}
		}
		return best
	}
	var spine []int
	if states[p.first].Start && len(f.Diagram.Path) > 0 {
		for _, state := range f.Diagram.Path {
			if states[state].Column == len(spine) {
				spine = append(spine, state)
			}
		}
	} else {
		last := p.end - 1
		if p.first <= f.Diagram.Closest && f.Diagram.Closest < p.end {
			last = f.Diagram.Closest
		}
		for ; last >= 0; last = neighbour(last, -1) {
			spine = append(spine, last)
		}
		slices.Reverse(spine)
	}
	for next := neighbour(spine[len(spine)-1], 1); next >= 0; next = neighbour(next, 1) {
		spine = append(spine, next)
	}
	return spine
}
