package diagram

import (
	"cmp"
	"math"
	"slices"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/bfs"
	"rivercross/render/internal/model"
)

// setColumns gives each reachable state the number of crossings on a fastest
// route to it. Of equally fast routes the optimal plan's counts, so that the plan
// advances a column a crossing; elsewhere the one with the fewest crossings.
func (s *Selection) setColumns(d *model.Diagram) {
	known := map[graph.ID]int{}
	if s.Puzzle.Timed {
		for column, id := range s.Graph.Path() {
			known[id] = column
		}
	}
	for i := range d.States {
		if state := &d.States[i]; state.Role != model.Unreachable {
			state.Column = s.column(graph.ID(state.ID), known)
		}
	}
}

func (s *Selection) column(id graph.ID, known map[graph.ID]int) int {
	here := s.distance(id)
	if !s.Puzzle.Timed || here == 0 {
		return int(here / puzzle.One)
	}
	if column, ok := known[id]; ok {
		return column
	}
	fewest := math.MaxInt
	for edge := range s.Graph.CheapestIn(id) {
		fewest = min(fewest, s.column(edge.From, known)+1)
	}
	known[id] = fewest
	return fewest
}

// setParts numbers the connected parts of the unreachable states, and gives each
// part columns of its own.
func setParts(d *model.Diagram) {
	neighbours := d.Neighbours()
	seen := make([]bool, len(d.States))
	var parts [][]int
	for _, goal := range []bool{true, false} {
		first := len(parts)
		for root := range d.States {
			if state := &d.States[root]; state.Role == model.Unreachable && state.Goal == goal && !seen[root] {
				var part []int
				for i, column := range bfs.From(neighbours, root) {
					part, seen[i], d.States[i].Column = append(part, i), true, column
				}
				parts = append(parts, part)
			}
		}
		slices.SortStableFunc(parts[first:], func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	}
	for number, part := range parts {
		for _, i := range part {
			// A part that is set off as the goal's would give away that there is no plan.
			d.States[i].Part, d.States[i].GoalPart = number+1, d.States[part[0]].Goal && !d.NoPlan
		}
	}
}
