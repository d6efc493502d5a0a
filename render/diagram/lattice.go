package diagram

import (
	"context"
	"slices"

	"rivercross/graph/explain"
	"rivercross/graph/puzzle"
	"rivercross/internal/why"
	"rivercross/render/internal/model"
)

// lattice judges each cell. It returns nil if they are too many.
func (s *Selection) lattice(ctx context.Context) (*model.Lattice, error) {
	p := s.Puzzle
	if err := model.CheckLattice(p); err != nil {
		return nil, err
	}
	rows, columns := p.Cast[0].Size+1, p.Cast[1].Size+1
	if max(rows, columns) > model.MaxLatticeSide {
		return nil, nil
	}
	l, state := &model.Lattice{Unsafe: make([][]bool, rows)}, p.EmptyState()
	for row := range rows {
		l.Unsafe[row] = make([]bool, columns)
		for column := range columns {
			copy(state.At[0], puzzle.Party{row, column})
			copy(state.At[1], puzzle.Party{rows - 1 - row, columns - 1 - column})
			if fault := breach(p, state); fault != nil {
				l.Unsafe[row][column] = true
				if because := s.Names.Because(fault); !slices.Contains(l.Because, because) {
					l.Because = append(l.Because, because)
				}
			}
		}
	}
	bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
	if bottleneck != nil && err == nil {
		l.Reason = why.Impossible(s.Names.Tuples(), s.Graph, bottleneck)
	}
	return l, err
}

// breach returns a rule that a cell breaks, unless it keeps them all with the boat on one side.
func breach(p *puzzle.Puzzle, cell puzzle.State) (fault *puzzle.Fault) {
	for _, cell.Boat = range []int{1, 0} {
		if fault = p.JudgeState(cell); fault == nil || fault.Kind != puzzle.BrokenRule {
			return nil
		}
	}
	return fault
}
