// Package lattice is the view that puts the states of two counted groups on a grid.
package lattice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// Past these sizes no page has room for a box for each state.
const (
	maxBoxedSide      = 13
	maxBoxedCrossings = 700
)

const minDotCell = 0.25 * em

// A grid is the lattice: a cell for each bank configuration.
type grid struct {
	*view.Figure
	*model.Lattice
	rows, columns int
}

func newGrid(f *view.Figure) *grid {
	l := f.Diagram.Lattice
	return &grid{f, l, len(l.Unsafe), len(l.Unsafe[0])}
}

// DrawLabelled draws the lattice with a small box for each state, which gives its distance.
func DrawLabelled(f view.Figure) (*view.Drawing, error) {
	if l := f.Diagram.Lattice; l == nil || max(len(l.Unsafe), len(l.Unsafe[0])) > maxBoxedSide || len(f.Diagram.Crossings) > maxBoxedCrossings {
		return nil, view.TooLargeError(fmt.Sprintf("on no page does the lattice have boxes past %d in a group or %d crossings", maxBoxedSide-1, maxBoxedCrossings))
	}
	f.Theme = f.Theme.WithCrossing(theme.Explored, func(c *theme.CrossingStyle) { c.Line.Width = 1.5 })
	g := newGrid(&f)
	if dr, err := g.withBoxes(false); !errors.Is(err, canvas.ErrNoRoom) {
		return dr, err
	}
	return g.withBoxes(true)
}

// DrawDotted draws the lattice with a dot for each state.
func DrawDotted(f view.Figure) (*view.Drawing, error) {
	if f.Diagram.Lattice == nil {
		return nil, view.TooLargeError(fmt.Sprintf("on no page does the lattice show states past %d in a group", model.MaxLatticeSide-1))
	}
	f.ExplainOutcome(false)
	return newGrid(&f).withDots()
}

func (g *grid) unsafeStyle() scene.Style { return theme.Fill("unsafe cell", g.Theme.Shade) }

func (g *grid) unsafeKeys() []canvas.Key {
	if len(g.Because) == 0 {
		return nil
	}
	return []canvas.Key{canvas.BoxKey(g.unsafeStyle(), g.Say(words.LegendUnsafeBecause, strings.Join(g.Because[:min(len(g.Because), 3)], g.Say(words.OrElse))))}
}

// chartOf returns the plot for cells of a size.
func (g *grid) chartOf(cell scene.Point) canvas.Plot {
	x, y := picture.LatticeAxes(g.Diagram)
	return g.PlotAround(scene.Pt(cell.X*float64(g.columns), cell.Y*float64(g.rows)), x, y)
}

// cells returns the rectangle of a row's cells from first up to end.
func cells(chart canvas.Plot, row, first, end int) scene.Rect {
	return scene.Rect{Min: chart.At(float64(first)-0.5, float64(row)+0.5), Max: chart.At(float64(end)-0.5, float64(row)-0.5)}
}

// cellOf returns the cell of a party at the first place.
func cellOf(chart canvas.Plot, party puzzle.Party) scene.Rect {
	return cells(chart, party[0], party[1], party[1]+1)
}

// halfOf returns the half of a cell where its state with the boat at a place stands.
func halfOf(cell scene.Rect, boat int) scene.Rect {
	return scene.XYWH(cell.Min.X, cell.Min.Y+float64(boat)*cell.Height()/2, cell.Width(), cell.Height()/2)
}

// ground draws the unsafe cells, the lines between cells, and the axes.
func (g *grid) ground(chart canvas.Plot) []scene.Item {
	shaded := &scene.Path{Style: g.unsafeStyle()}
	for row, unsafe := range g.Unsafe {
		for first := 0; first < g.columns; first++ {
			end := first
			for end < g.columns && unsafe[end] {
				end++
			}
			if end > first {
				shaded.Segments = append(shaded.Segments, (&scene.Box{Rect: cells(chart, row, first, end)}).Outline().Segments...)
			}
			first = end
		}
	}
	for _, half := range g.Halves {
		cell := halfOf(cellOf(chart, puzzle.Party{half.Row, half.Column}), half.Boat)
		shaded.Segments = append(shaded.Segments, (&scene.Box{Rect: cell}).Outline().Segments...)
	}
	lines := (&scene.Box{Rect: chart.Area, Style: theme.Stroke("grid", g.Theme.Faint, 0.35)}).Outline()
	if cell := cells(chart, 0, 0, 1); min(cell.Width(), cell.Height()) > 0.7*em {
		for row := 1; row < g.rows; row++ {
			y := chart.At(0, float64(row)-0.5).Y
			lines.MoveTo(scene.Pt(chart.Area.Min.X, y)).LineTo(scene.Pt(chart.Area.Max.X, y))
		}
		for column := 1; column < g.columns; column++ {
			x := chart.At(float64(column)-0.5, 0).X
			lines.MoveTo(scene.Pt(x, chart.Area.Min.Y)).LineTo(scene.Pt(x, chart.Area.Max.Y))
		}
	}
	items := append([]scene.Item{lines}, g.Axes(chart)...)
	if len(shaded.Segments) > 0 {
		items = slices.Insert(items, 0, scene.Item(shaded))
	}
	return items
}

// centres puts a cell's two states on either side of its middle, across the
// diagonal along which most crossings run.
func (g *grid) centres(chart canvas.Plot, offset scene.Point) []scene.Point {
	centres := make([]scene.Point, len(g.Diagram.States))
	for i := range g.Diagram.States {
		state := &g.Diagram.States[i]
		centres[i] = cellOf(chart, state.At[0]).Center().Add(offset.Mul(float64(2*state.Boat - 1)))
	}
	return centres
}

func (g *grid) withDots() (*view.Drawing, error) {
	const stretchiest = 1.5 // of a cell's width to its height, or the reverse
	for _, legend := range picture.DotLegends(g.Figure, g.unsafeKeys()) {
		if wide := slices.DeleteFunc(slices.Clone(legend), func(b canvas.Block) bool { return b.Size.X < 16*em }); len(wide) > 0 && g.Page.Width > 6*scene.Centimetre {
			legend = wide
		}
		var chart canvas.Plot
		var cell scene.Point
		a, ok := g.ArrangeElastic(min(max(64*em, 1.2*em*float64(g.rows)), 90*em), func(space scene.Point) canvas.Outline {
			if space.X > 1.4*space.Y && len(legend) > 0 && g.columns < 2*g.rows {
				space.X = min(space.X-21*em, 1.5*space.Y) // leaves the legend a side
			}
			x, y := picture.LatticeAxes(g.Diagram)
			area := g.PlotIn(scene.Rect{Max: space}, x, y).Area
			cell = scene.Pt(min(area.Width()/float64(g.columns), 5*em), min(area.Height()/float64(g.rows), 5*em))
			cell = scene.Pt(min(cell.X, stretchiest*cell.Y), min(cell.Y, stretchiest*cell.X))
			if min(cell.X, cell.Y) < minDotCell {
				return nil
			}
			chart = g.chartOf(cell)
			return canvas.Outline{chart.Bounds}
		}, append([]canvas.Panel{legend}, g.Request.Room...)...)
		if ok {
			radius := min(0.17*min(cell.X, cell.Y), picture.LargestDot)
			l := picture.DotLayout(g.Figure, g.centres(chart, cell.Mul(0.21)), radius)
			l.Ground, l.NamedByPlace = g.ground(chart), true
			g.TagDots(l, false, func(int) scene.Rect { return chart.Bounds })
			dr := g.Drawn(l, a)
			dr.Theme = picture.DotTheme(g.Figure, radius)
			return dr, nil
		}
	}
	return nil, canvas.ErrNoRoom
}
