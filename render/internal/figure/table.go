package figure

import (
	"context"

	"rivercross/graph/sweep"
	"rivercross/internal/table"
	"rivercross/internal/words"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
	"rivercross/render/internal/view/heatmap"
)

// HeatMap draws a table with each cell coloured by its optimum. It uses the
// options' page, theme, title, legend, font and words.
func HeatMap(ctx context.Context, t *sweep.Table, opts Options) (*scene.Scene, error) {
	catalogue, err := words.New(opts.Lang, opts.Words)
	if err != nil {
		return nil, err
	}
	d, caption := &model.Diagram{Summary: model.Summary{Words: catalogue}, Table: plainTable(t, catalogue)}, table.Caption(t, catalogue)
	f, err := opts.figure(ctx, d, caption, d.Words.Say(words.HeatMapDescription, caption))
	if err != nil {
		return nil, err
	}
	dr, err := heatmap.Draw(f)
	if err != nil {
		return nil, tooSmall(f.Page)
	}
	return dr.Painted(view.Look{}), nil
}

func plainTable(t *sweep.Table, catalogue words.Catalogue) *model.Table {
	outcomes := map[sweep.Outcome]model.Outcome{
		sweep.Solved: model.Solved, sweep.Impossible: model.Impossible, sweep.PastLimit: model.PastLimit, sweep.Invalid: model.Invalid,
	}
	grid := table.NewGrid(t)
	plain := &model.Table{RowAxes: grid.RowAxes, Rows: grid.Rows, ColumnAxis: grid.ColumnAxis, Columns: grid.Columns, Unit: table.Unit(t, catalogue)}
	for _, cell := range t.Cells {
		plain.Cells = append(plain.Cells, model.Cell{Outcome: outcomes[cell.Outcome], Cost: cell.Cost, Text: table.Mark(cell, catalogue)})
	}
	return plain
}
