package figure

import (
	"context"
	"image"
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/table"
	"rivercross/render/internal/scene"
)

const (
	maxWrittenCells = 2500 // a larger heat map has colours only
	heatRowHeight   = 2 * em
)

// A heatMap is a table of answers, coloured by cost.
type heatMap struct {
	*sheet
	table.Grid
	least, most puzzle.Amount
	outcomes    map[sweep.Outcome]bool // those that occur
	rowNames    []string
}

// HeatMap draws a table with each cell coloured by its optimum. It uses the
// options' page, theme, title, legend and font.
func HeatMap(ctx context.Context, t *sweep.Table, opts Options) (*scene.Scene, error) {
	s, err := newSheet(ctx, opts, table.Caption(t))
	if err != nil {
		return nil, err
	}
	s.description = "A heat map with a cell for each combination of settings. " + table.Caption(t)
	h := &heatMap{sheet: s, Grid: table.NewGrid(t), least: math.MaxInt64, outcomes: map[sweep.Outcome]bool{}}
	for _, cell := range t.Cells {
		if h.outcomes[cell.Outcome] = true; cell.Outcome == sweep.Solved {
			h.least, h.most = min(h.least, cell.Cost), max(h.most, cell.Cost)
		}
	}
	for _, values := range h.Rows {
		h.rowNames = append(h.rowNames, strings.Join(values, ", "))
	}
	keys := h.keys(t.Unit)
	if len(t.Cells) <= maxWrittenCells {
		body := h.written(t)
		if a, ok := s.arrange(func(scene.Point) outline { return outline{{Max: body.size}} }, s.legend(keys)); ok {
			return s.scene(a, body.items...), nil
		}
	}
	for i := range keys {
		keys[i].mark = slices.DeleteFunc(keys[i].mark, func(item scene.Item) bool { _, sign := item.(*scene.Text); return sign })
	}
	var area scene.Rect
	a, ok := s.stretch(64*em, func(space scene.Point) outline {
		area = scene.Rect{Min: h.corner(), Max: space.Sub(scene.Pt(s.widest(plain, h.Columns...)/2, leading/2))}
		if min(area.Width(), area.Height()) < 3*em {
			return nil
		}
		return outline{{Max: space}}
	}, s.legend(keys, "The cells are too many for their numbers, which are left out."))
	if !ok {
		return nil, s.tooSmall()
	}
	return s.scene(a, append(h.headers(area), h.painted(area))...), nil
}

// corner returns where the cells begin, past the headers.
func (h *heatMap) corner() scene.Point {
	width := max(h.widest(plain, h.rowNames...), h.widest(bold, strings.Join(h.RowAxes, ", ")))
	if h.ColumnAxis == "" {
		return scene.Pt(width+0.7*em, leading+0.3*em)
	}
	return scene.Pt(width+0.7*em, 2*leading+0.3*em)
}

// headers names the axes, and as many rows and columns as have room.
func (h *heatMap) headers(area scene.Rect) []scene.Item {
	width, height := area.Width()/float64(len(h.Columns)), area.Height()/float64(len(h.Rows))
	right, baseline := area.Min.X-0.7*em, area.Min.Y-0.55*em
	items := []scene.Item{h.fonts.Text(strings.Join(h.RowAxes, ", "), bold, h.theme.text, scene.Pt(right, baseline), scene.End)}
	if h.ColumnAxis != "" {
		items = append(items, h.centered(h.ColumnAxis, bold, h.theme.text, scene.Pt(area.Center().X, leading/2)))
	}
	every := int(math.Ceil((h.widest(plain, h.Columns...) + 0.9*em) / width))
	for column := 0; column < len(h.Columns); column += every {
		x := area.Min.X + width*(float64(column)+0.5)
		if left := x - h.fonts.Width(h.Columns[column], plain)/2; left > right+0.3*em {
			items = append(items, h.text(h.Columns[column], h.theme.text, scene.Pt(x, baseline), scene.Middle))
		}
	}
	for row := 0; row < len(h.Rows); row += int(math.Ceil(1.5 * em / height)) {
		y := area.Min.Y + height*(float64(row)+0.5) + plain.CapHeight()/2
		items = append(items, h.text(h.rowNames[row], h.theme.text, scene.Pt(right, max(y, baseline+leading)), scene.End))
	}
	return items
}

// written draws the cells with their numbers.
func (h *heatMap) written(t *sweep.Table) block {
	width := max(2.4*em, h.widest(plain, h.Columns...), h.widest(bold, h.ColumnAxis)/float64(len(h.Columns)))
	for _, cell := range t.Cells {
		width = max(width, h.fonts.Width(table.Mark(cell), bold))
	}
	width = max(width+em, min(6*em, 30*em/float64(len(h.Columns))))
	area := scene.Rect{Max: scene.Pt(width*float64(len(h.Columns)), heatRowHeight*float64(len(h.Rows)))}.Add(h.corner())
	b := block{size: area.Max, items: h.headers(area)}
	for row := range h.Rows {
		for column := range h.Columns {
			box := scene.XYWH(width*float64(column), heatRowHeight*float64(row), width, heatRowHeight).Add(area.Min)
			b.items = append(b.items, &scene.Group{Class: "cell", Items: h.cell(h.At(row, column), box.Grow(-0.8))})
		}
	}
	return b
}

func (h *heatMap) cell(cell sweep.Cell, box scene.Rect) []scene.Item {
	style, text := fill("cell", h.color(cell)), fill("cell label", h.inkOn(h.color(cell)))
	mark := table.Mark(cell)
	if cell.Outcome == sweep.Impossible {
		style.Name, text, mark = "impossible cell", h.theme.note, "×"
	}
	return []scene.Item{&scene.Box{Rect: box, Radius: 0.2 * em, Style: style}, h.centered(mark, bold, text, box.Center())}
}

// painted draws the cells as an image.
func (h *heatMap) painted(area scene.Rect) scene.Item {
	pixels := image.NewNRGBA(image.Rect(0, 0, len(h.Columns), len(h.Rows)))
	for row := range h.Rows {
		for column := range h.Columns {
			pixels.SetNRGBA(column, row, h.color(h.At(row, column)))
		}
	}
	return &scene.Image{Rect: area, Pixels: pixels}
}

func (h *heatMap) color(cell sweep.Cell) scene.Color {
	switch cell.Outcome {
	case sweep.Solved:
		return h.ramp(float64(cell.Cost-h.least) / float64(max(h.most-h.least, 1)))
	case sweep.Impossible:
		return h.theme.wash
	}
	return h.theme.alert
}

// inkOn returns the theme's ink or its paper, whichever stands out more on a colour.
func (s *sheet) inkOn(c scene.Color) scene.Color {
	light := func(c scene.Color) float64 { return 0.3*float64(c.R) + 0.59*float64(c.G) + 0.11*float64(c.B) }
	if math.Abs(light(c)-light(s.theme.ink)) > math.Abs(light(c)-light(s.theme.paper)) {
		return s.theme.ink
	}
	return s.theme.paper
}

func (h *heatMap) keys(unit string) []key {
	var keys []key
	if h.outcomes[sweep.Solved] {
		keys = append(keys, h.rampKey(strings.TrimSpace(h.least.String()+" to "+h.most.String()+" "+unit)))
	}
	meanings := map[sweep.Outcome]string{
		sweep.Impossible: "impossible", sweep.PastLimit: "past a limit, so unknown", sweep.Invalid: "not a valid puzzle",
	}
	for _, outcome := range []sweep.Outcome{sweep.Impossible, sweep.PastLimit, sweep.Invalid} {
		if h.outcomes[outcome] {
			mark := h.cell(sweep.Cell{Outcome: outcome}, scene.Around(scene.Point{}, markWidth, leading))
			keys = append(keys, key{mark, meanings[outcome]})
		}
	}
	return keys
}
