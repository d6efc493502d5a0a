// Package heatmap is the view of a table of answers.
package heatmap

import (
	"image"
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

const (
	maxWrittenCells = 2500 // a larger heat map has colours only
	heatRowHeight   = 2 * em
)

// A heatMap is a table of answers, coloured by cost.
type heatMap struct {
	*canvas.Canvas
	*model.Table
	least, most puzzle.Amount
	rowNames    []string
}

// Draw draws the diagram's table with each cell coloured by its optimum.
func Draw(f view.Figure) (*view.Drawing, error) {
	t := f.Diagram.Table
	h := &heatMap{Canvas: &f.Canvas, Table: t, least: math.MaxInt64}
	for _, cell := range t.Cells {
		if cell.Outcome == model.Solved {
			h.least, h.most = min(h.least, cell.Cost), max(h.most, cell.Cost)
		}
	}
	for _, values := range h.Rows {
		h.rowNames = append(h.rowNames, strings.Join(values, ", "))
	}
	keys := h.keys(t.Unit)
	if len(t.Cells) <= maxWrittenCells {
		body := h.written()
		if a, ok := f.Arrange(func(scene.Point) canvas.Outline { return canvas.Outline{{Max: body.Size}} }, f.Legend(keys)); ok {
			return f.Drawn(&view.Layout{Ground: body.Items}, a), nil
		}
	}
	for i := range keys {
		keys[i].Mark = slices.DeleteFunc(keys[i].Mark, func(item scene.Item) bool { _, sign := item.(*scene.Text); return sign })
	}
	var area scene.Rect
	a, ok := f.ArrangeElastic(64*em, func(space scene.Point) canvas.Outline {
		area = scene.Rect{Min: h.corner(), Max: space.Sub(scene.Pt(f.Widest(canvas.Plain, h.Columns...)/2, canvas.Leading/2))}
		if min(area.Width(), area.Height()) < 3*em {
			return nil
		}
		return canvas.Outline{{Max: space}}
	}, f.Legend(keys, f.Say(words.NoteNoNumbers)))
	if !ok {
		return nil, canvas.ErrNoRoom
	}
	return f.Drawn(&view.Layout{Ground: append(h.headers(area), h.painted(area))}, a), nil
}

// corner returns where the cells begin, past the headers.
func (h *heatMap) corner() scene.Point {
	width := max(h.Widest(canvas.Plain, h.rowNames...), h.Widest(canvas.Bold, strings.Join(h.RowAxes, ", ")))
	if h.ColumnAxis == "" {
		return scene.Pt(width+0.7*em, canvas.Leading+0.3*em)
	}
	return scene.Pt(width+0.7*em, 2*canvas.Leading+0.3*em)
}

// headers names the axes, and as many rows and columns as have room.
func (h *heatMap) headers(area scene.Rect) []scene.Item {
	width, height := area.Width()/float64(len(h.Columns)), area.Height()/float64(len(h.Rows))
	right, baseline := area.Min.X-0.7*em, area.Min.Y-0.55*em
	items := []scene.Item{h.Fonts.Text(strings.Join(h.RowAxes, ", "), canvas.Bold, h.Theme.Text, scene.Pt(right, baseline), scene.End)}
	if h.ColumnAxis != "" {
		items = append(items, h.Centered(h.ColumnAxis, canvas.Bold, h.Theme.Text, scene.Pt(area.Center().X, canvas.Leading/2)))
	}
	every := int(math.Ceil((h.Widest(canvas.Plain, h.Columns...) + 0.9*em) / width))
	for column := 0; column < len(h.Columns); column += every {
		x := area.Min.X + width*(float64(column)+0.5)
		if left := x - h.Fonts.Width(h.Columns[column], canvas.Plain)/2; left > right+0.3*em {
			items = append(items, h.Text(h.Columns[column], h.Theme.Text, scene.Pt(x, baseline), scene.Middle))
		}
	}
	for row := 0; row < len(h.Rows); row += int(math.Ceil(1.5 * em / height)) {
		y := area.Min.Y + height*(float64(row)+0.5) + canvas.Plain.CapHeight()/2
		items = append(items, h.Text(h.rowNames[row], h.Theme.Text, scene.Pt(right, max(y, baseline+canvas.Leading)), scene.End))
	}
	return items
}

// written draws the cells with their numbers.
func (h *heatMap) written() canvas.Block {
	width := max(2.4*em, h.Widest(canvas.Plain, h.Columns...), h.Widest(canvas.Bold, h.ColumnAxis)/float64(len(h.Columns)))
	for _, cell := range h.Cells {
		width = max(width, h.Fonts.Width(cell.Text, canvas.Bold))
	}
	width = max(width+em, min(6*em, 30*em/float64(len(h.Columns))))
	area := scene.Rect{Max: scene.Pt(width*float64(len(h.Columns)), heatRowHeight*float64(len(h.Rows)))}.Add(h.corner())
	b := canvas.Block{Size: area.Max, Items: h.headers(area)}
	for row := range h.Rows {
		for column := range h.Columns {
			box := scene.XYWH(width*float64(column), heatRowHeight*float64(row), width, heatRowHeight).Add(area.Min)
			b.Items = append(b.Items, &scene.Group{Class: "cell", Items: h.cell(h.At(row, column), box.Grow(-0.8))})
		}
	}
	return b
}

func (h *heatMap) cell(cell model.Cell, box scene.Rect) []scene.Item {
	style, text := theme.Fill("cell", h.color(cell)), theme.Fill("cell label", h.Theme.InkOn(h.color(cell)))
	mark := cell.Text
	if cell.Outcome == model.Impossible {
		style.Name, text, mark = "impossible cell", h.Theme.Note, "×"
	}
	return []scene.Item{&scene.Box{Rect: box, Radius: 0.2 * em, Style: style}, h.Centered(mark, canvas.Bold, text, box.Center())}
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

func (h *heatMap) color(cell model.Cell) scene.Color {
	switch cell.Outcome {
	case model.Solved:
		return h.Theme.Ramp(float64(cell.Cost-h.least) / float64(max(h.most-h.least, 1)))
	case model.Impossible:
		return h.Theme.Wash
	}
	return h.Theme.Alert
}

func (h *heatMap) keys(unit string) []canvas.Key {
	var keys []canvas.Key
	if h.least <= h.most {
		keys = append(keys, h.RampKey(strings.TrimSpace(h.Say(words.LegendRange, h.least, h.most, unit))))
	}
	for _, kind := range []struct {
		outcome model.Outcome
		meaning words.Phrase
	}{
		{model.Impossible, words.LegendImpossible}, {model.PastLimit, words.LegendPastLimit}, {model.Invalid, words.LegendInvalid},
	} {
		if i := slices.IndexFunc(h.Cells, func(c model.Cell) bool { return c.Outcome == kind.outcome }); i >= 0 {
			keys = append(keys, canvas.Key{Mark: h.cell(h.Cells[i], scene.Around(scene.Point{}, canvas.MarkWidth, canvas.Leading)), Text: h.Say(kind.meaning)})
		}
	}
	return keys
}
