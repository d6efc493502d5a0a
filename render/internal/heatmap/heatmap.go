// Package heatmap draws a table of answers, with each cell coloured by its optimum.
package heatmap

import (
	"image"
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/table"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const em = canvas.Em

const (
	maxWrittenCells = 2500 // a larger heat map has colours only
	rowHeight       = 2 * em
)

type heatMap struct {
	*canvas.Canvas
	table.Grid
	cells       []sweep.Cell // row by row
	least, most puzzle.Amount
	rowNames    []string
}

// Draw returns the page, or nil if the table does not fit it even without its numbers.
func Draw(c *canvas.Canvas, t *sweep.Table) *scene.Scene {
	h := &heatMap{Canvas: c, Grid: table.NewGrid(t), cells: t.Cells, least: math.MaxInt64}
	for _, cell := range t.Cells {
		if cell.Outcome == sweep.Solved {
			h.least, h.most = min(h.least, cell.Cost), max(h.most, cell.Cost)
		}
	}
	for _, values := range h.Rows {
		h.rowNames = append(h.rowNames, strings.Join(values, ", "))
	}
	keys := h.keys(t)
	if len(t.Cells) <= maxWrittenCells {
		body := h.written()
		if a, ok := c.Arrange(canvas.Outline{{Max: body.Size}}, c.Legend(keys)); ok {
			return c.Scene(a, body.Items...)
		}
	}
	for i := range keys {
		keys[i].Mark = slices.DeleteFunc(keys[i].Mark, func(item scene.Item) bool { _, sign := item.(*scene.Text); return sign })
	}
	var area scene.Rect
	a, ok := c.ArrangeElastic(64*em, func(space scene.Point) canvas.Outline {
		area = scene.Rect{Min: h.corner(), Max: space.Sub(scene.Pt(c.Widest(canvas.Plain, h.Columns...)/2, canvas.Leading/2))}
		if min(area.Width(), area.Height()) < 3*em {
			return nil
		}
		return canvas.Outline{{Max: space}}
	}, c.Legend(keys, c.Say(words.NoteNoNumbers)))
	if !ok {
		return nil
	}
	return c.Scene(a, append(h.headers(area), h.painted(area))...)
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
	for _, cell := range h.cells {
		width = max(width, h.Fonts.Width(table.Mark(cell, h.Words), canvas.Bold))
	}
	width = max(width+em, min(6*em, 30*em/float64(len(h.Columns))))
	area := scene.Rect{Max: scene.Pt(width*float64(len(h.Columns)), rowHeight*float64(len(h.Rows)))}.Add(h.corner())
	b := canvas.Block{Size: area.Max, Items: h.headers(area)}
	for i, cell := range h.cells {
		box := scene.XYWH(width*float64(i%len(h.Columns)), rowHeight*float64(i/len(h.Columns)), width, rowHeight).Add(area.Min)
		b.Items = append(b.Items, &scene.Group{Class: "cell", Items: h.cell(cell, box.Grow(-0.8))})
	}
	return b
}

func (h *heatMap) cell(cell sweep.Cell, box scene.Rect) []scene.Item {
	style, text := theme.Fill("cell", h.color(cell)), theme.Fill("cell label", h.Theme.InkOn(h.color(cell)))
	mark := table.Mark(cell, h.Words)
	if cell.Outcome == sweep.Impossible {
		style.Name, text, mark = "impossible cell", h.Theme.Note, "×"
	}
	return []scene.Item{&scene.Box{Rect: box, Radius: 0.2 * em, Style: style}, h.Centered(mark, canvas.Bold, text, box.Center())}
}

// painted draws the cells as an image.
func (h *heatMap) painted(area scene.Rect) scene.Item {
	pixels := image.NewNRGBA(image.Rect(0, 0, len(h.Columns), len(h.Rows)))
	for i, cell := range h.cells {
		pixels.SetNRGBA(i%len(h.Columns), i/len(h.Columns), h.color(cell))
	}
	return &scene.Image{Rect: area, Pixels: pixels}
}

func (h *heatMap) color(cell sweep.Cell) scene.Color {
	switch cell.Outcome {
	case sweep.Solved:
		return h.Theme.Ramp(float64(cell.Cost-h.least) / float64(max(h.most-h.least, 1)))
	case sweep.Impossible:
		return h.Theme.Wash
	}
	return h.Theme.Alert
}

func (h *heatMap) keys(t *sweep.Table) []canvas.Key {
	var keys []canvas.Key
	if h.least <= h.most {
		keys = append(keys, h.RampKey(strings.TrimSpace(h.Say(words.LegendRange, h.least, h.most, table.Unit(t, h.Words)))))
	}
	for _, kind := range []struct {
		outcome sweep.Outcome
		meaning words.Phrase
	}{
		{sweep.Impossible, words.LegendImpossible}, {sweep.PastLimit, words.LegendPastLimit}, {sweep.Invalid, words.LegendInvalid},
	} {
		if i := slices.IndexFunc(t.Cells, func(c sweep.Cell) bool { return c.Outcome == kind.outcome }); i >= 0 {
			keys = append(keys, canvas.Key{Mark: h.cell(t.Cells[i], scene.Around(scene.Point{}, canvas.MarkWidth, canvas.Leading)), Text: h.Say(kind.meaning)})
		}
	}
	return keys
}
