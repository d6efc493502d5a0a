package graph

import (
	"context"
	"iter"
	"slices"

	"rivercross/graph/puzzle"
)

// findNearestGoal settles the optimum. Where costs differ, choosing the plan
// with the fewest crossings takes a search, which is done now, under ctx.
func (g *Graph) findNearestGoal(ctx context.Context) error {
	for _, id := range g.Goals() {
		if level := g.labels.levels[id]; level > 0 && (g.least == none || level < g.labels.levels[g.least]) {
			g.least = id
		}
	}
	if cost, _ := g.Distance(g.least); g.puzzle.InTime(cost) {
		g.nearest = g.least
	}
	if len(g.space.Costs()) < 2 {
		return nil
	}
	_, err := g.Optimal(ctx)
	return err
}

// Path lists the states of the chosen optimal plan, from the start to a goal,
// or none if the puzzle is impossible. Of the fastest plans it is one with the
// fewest crossings, and always the same one. The slice must not be changed.
func (g *Graph) Path() []ID { return g.path() }

func (g *Graph) findPath() []ID {
	if g.nearest == none || len(g.space.Costs()) < 2 {
		return g.PathTo(g.nearest)
	}
	o := g.optimal
	return g.lowestPath(g.start, (*edgeFinder).out, func(e Edge) bool { return o.hops[e.To] == o.hops[e.From]-1 && o.Takes(e) })
}

// PathTo lists the states of a cheapest path from the start to a state, or none
// if it can't be reached. Walking back, it takes the lowest ID at each choice.
func (g *Graph) PathTo(id ID) []ID {
	if _, reached := g.Distance(id); !reached {
		return nil
	}
	path := g.lowestPath(id, (*edgeFinder).in, g.isCheapest)
	slices.Reverse(path)
	return path
}

// lowestPath walks from a state while it can, each time to the lowest ID along an edge that it may take.
func (g *Graph) lowestPath(here ID, edges func(*edgeFinder, *Graph, ID) []Edge, mayTake func(Edge) bool) (path []ID) {
	var finder edgeFinder
	for beyond := ID(g.States()); here != beyond; {
		next := beyond
		for _, e := range edges(&finder, g, here) {
			if otherEnd := e.From + e.To - here; otherEnd < next && mayTake(e) {
				next = otherEnd
			}
		}
		path, here = append(path, here), next
	}
	return path
}

// Plan is the crossings along Path: nil if the puzzle is impossible, and empty
// if the start is a goal.
func (g *Graph) Plan() puzzle.Plan { return g.Replay(g.Path()) }

// Replay collects Crossings into a plan; it is nil for an empty path.
func (g *Graph) Replay(path []ID) puzzle.Plan {
	if len(path) == 0 {
		return nil
	}
	return slices.AppendSeq(make(puzzle.Plan, 0, len(path)-1), g.Crossings(path))
}

// Crossings yields the crossings along a path. Even in a merged graph they name
// real members, so those of a path from the start can be made in the puzzle.
func (g *Graph) Crossings(path []ID) iter.Seq[puzzle.Crossing] {
	return func(yield func(puzzle.Crossing) bool) {
		if len(path) == 0 {
			return
		}
		here := g.State(path[0])
		var next puzzle.State
		for _, id := range path[1:] {
			g.StateInto(id, &next)
			c := g.Between(here, next)
			if c.Load == nil {
				return
			}
			here.Make(c)
			if !yield(c) {
				return
			}
		}
	}
}
