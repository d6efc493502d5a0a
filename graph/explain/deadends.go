package explain

import (
	"context"

	"rivercross/graph"
	"rivercross/graph/internal/missing"
	"rivercross/internal/bfs"
	"rivercross/internal/progress"
)

// DeadEnds are the reachable states of a solvable puzzle from which no goal can
// be reached. Only a directed graph has any.
type DeadEnds struct {
	Count int
	Traps []Trap // the first few, nearest to the start
}

// Trap is a crossing into a dead end, from a state that is neither one nor a goal.
type Trap struct {
	graph.Edge
	// Beyond counts the states that can be reached from To, itself included, as far
	// as MostBeyond. None of them is a goal.
	Beyond int
	// Closest is the one of those with the fewest still to arrive, and Refusal the
	// first refused crossing from it; nil if there is none.
	Closest graph.ID
	Refusal *Refusal
}

// MostBeyond is where the count of the states beyond a trap stops.
const MostBeyond = 10_000

const mostTraps = 3

// FindDeadEnds costs a search from the goal, if g is directed and solvable.
func FindDeadEnds(ctx context.Context, g *graph.Graph) (DeadEnds, error) {
	var found DeadEnds
	if g == nil {
		return found, missing.ErrGraph
	}
	if _, solvable := g.Optimum(); !solvable || !g.Directed() {
		return found, nil
	}
	toGoal, err := g.ToGoal(ctx)
	if err != nil {
		return found, err
	}
	alive := func(id graph.ID) bool { _, ok := toGoal.Of(id); return ok }
	for id := range reachable(g) {
		if alive(id) {
			continue
		}
		if found.Count++; len(found.Traps) == mostTraps {
			continue
		}
		for edge := range g.CheapestIn(id) {
			if alive(edge.From) && !g.IsGoal(edge.From) {
				found.Traps = append(found.Traps, explore(g, edge))
				break
			}
		}
		if err := progress.Report(ctx, "looking at dead ends", found.Count, 0); err != nil {
			return found, err
		}
	}
	return found, nil
}

// explore looks at what lies beyond a crossing into a dead end.
func explore(g *graph.Graph, into graph.Edge) Trap {
	p, trap := g.Puzzle(), Trap{Edge: into, Closest: into.To}
	fewest := p.Astray(g.State(into.To)).Size()
	for id := range bfs.From(g.Next, into.To) {
		if away := p.Astray(g.State(id)).Size(); away < fewest {
			trap.Closest, fewest = id, away
		}
		if trap.Beyond++; trap.Beyond == MostBeyond {
			break
		}
	}
	for refusal := range Refusals(p, g.State(trap.Closest)) {
		trap.Refusal = &refusal
		break
	}
	return trap
}
