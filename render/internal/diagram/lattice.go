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
			s.judgeCell(l, state)
		}
	}
	if s.NoPlan {
		return l, nil
	}
	bottleneck, err := explain.FindBottleneck(ctx, s.Graph)
	if bottleneck != nil && err == nil {
		l.Reason = why.Impossible(s.Names.Tuples(), s.Graph, bottleneck)
	}
	return l, err
}

// judgeCell enters whether a cell breaks a rule, with the boat on either side.
func (s *Selection) judgeCell(l *model.Lattice, cell puzzle.State) {
	row, column := cell.At[0][0], cell.At[0][1]
	var halves []model.HalfCell
	for boat := range 2 {
		cell.Boat = boat
		if fault := s.Puzzle.JudgeState(cell); fault != nil && fault.Kind == puzzle.BrokenRule {
			halves = append(halves, model.HalfCell{Row: row, Column: column, Boat: cell.Boat})
			if because := s.Names.Because(fault); !slices.Contains(l.Because, because) {
				l.Because = append(l.Because, because)
			}
		}
	}
	if l.Unsafe[row][column] = len(halves) == 2; len(halves) == 1 {
		l.Halves = append(l.Halves, halves...)
	}
}
