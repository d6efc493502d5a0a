package figure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	names "rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// Past these sizes the lattice has dots for pills, and then becomes an overview.
const (
	maxPillSide      = 13
	maxPillCrossings = 700
	maxDotSide       = 160
	minDotCell       = 0.25 * em
)

// checkLattice explains why a puzzle has no lattice, if it has none.
func checkLattice(p *puzzle.Puzzle) error {
	var fault string
	family := slices.IndexFunc(p.Cast, func(e puzzle.Entry) bool { return e.Family })
	switch {
	case len(p.Places) != 2:
		fault = fmt.Sprintf("this puzzle has %d places", len(p.Places))
	case family >= 0:
		fault = fmt.Sprintf("%s is a family of distinct members", p.Cast[family].Name)
	case len(p.Cast) != 2:
		fault = "this puzzle has " + diagram.Count(len(p.Cast), "group", "groups")
	default:
		return nil
	}
	return fmt.Errorf("--view lattice needs two counted groups on two banks, as missionaries has, but %s; use --view layers or --view plan", fault)
}

// latticeAxes counts the second group across and the first upward, at the first place.
func latticeAxes(p *puzzle.Puzzle) (x, y axis) {
	of := func(entry puzzle.Entry) axis {
		return axis{title: entry.Plural + " " + p.Where(0), low: -0.5, high: float64(entry.Size) + 0.5, grain: 1}
	}
	return of(p.Cast[1]), of(p.Cast[0])
}

// A grid is the lattice: a cell for each bank configuration.
type grid struct {
	*sheet
	p             *puzzle.Puzzle
	rows, columns int
	unsafe        [][]bool // by row and column
	reasons       []string // why cells are unsafe
}

// lattice lays the diagram out on its grid, or returns errNoRoom.
func (s *sheet) lattice() (*drawing, error) {
	p := s.sel.Puzzle
	g := &grid{sheet: s, p: p, rows: p.Cast[0].Size + 1, columns: p.Cast[1].Size + 1}
	side := max(g.rows, g.columns)
	if s.d == nil || side > maxDotSide {
		return nil, errNoRoom
	}
	g.judgeCells()
	for _, narrow := range []bool{false, true} {
		if side > maxPillSide || len(s.d.Crossings) > maxPillCrossings || s.opts.Labels == labelsDots {
			break
		}
		if dr, err := g.withPills(narrow); !errors.Is(err, errNoRoom) {
			return dr, err
		}
	}
	if s.opts.Blank != nil || s.opts.Refused {
		return nil, cmp.Or(s.checkInsistence(), errNoRoom)
	}
	s.explainOutcome(false)
	return g.withDots()
}

func (g *grid) judgeCells() {
	state, names := g.p.EmptyState(), names.New(g.p, names.Options{})
	g.unsafe = make([][]bool, g.rows)
	for row := range g.rows {
		g.unsafe[row] = make([]bool, g.columns)
		for column := range g.columns {
			copy(state.At[0], puzzle.Party{row, column})
			copy(state.At[1], puzzle.Party{g.rows - 1 - row, g.columns - 1 - column})
			if fault := g.p.JudgeState(state); fault != nil && fault.Kind == puzzle.BrokenRule {
				g.unsafe[row][column] = true
				if because := names.Because(fault); !slices.Contains(g.reasons, because) {
					g.reasons = append(g.reasons, because)
				}
			}
		}
	}
}

func (g *grid) unsafeStyle() scene.Style { return fill("unsafe cell", g.theme.shade) }

func (g *grid) unsafeKeys() []key {
	if len(g.reasons) == 0 {
		return nil
	}
	return []key{boxKey(g.unsafeStyle(), "unsafe: "+strings.Join(g.reasons[:min(len(g.reasons), 3)], ", or "))}
}

// chart returns the plot for cells of a size.
func (g *grid) chart(cell scene.Point) plot {
	x, y := latticeAxes(g.p)
	return g.plotAround(scene.Pt(cell.X*float64(g.columns), cell.Y*float64(g.rows)), x, y)
}

// cells returns the rectangle of a row's cells from first up to end.
func cells(chart plot, row, first, end int) scene.Rect {
	return scene.Rect{Min: chart.at(float64(first)-0.5, float64(row)+0.5), Max: chart.at(float64(end)-0.5, float64(row)-0.5)}
}

// cellOf returns the cell of a party at the first place.
func cellOf(chart plot, party puzzle.Party) scene.Rect {
	return cells(chart, party[0], party[1], party[1]+1)
}

// ground draws the unsafe cells, the lines between cells, and the axes.
func (g *grid) ground(chart plot) []scene.Item {
	shaded := &scene.Path{Style: g.unsafeStyle()}
	for row, unsafe := range g.unsafe {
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
	lines := (&scene.Box{Rect: chart.area, Style: stroke("grid", g.theme.faint, 0.35)}).Outline()
	if cell := cells(chart, 0, 0, 1); min(cell.Width(), cell.Height()) > 0.7*em {
		for row := 1; row < g.rows; row++ {
			y := chart.at(0, float64(row)-0.5).Y
			lines.MoveTo(scene.Pt(chart.area.Min.X, y)).LineTo(scene.Pt(chart.area.Max.X, y))
		}
		for column := 1; column < g.columns; column++ {
			x := chart.at(float64(column)-0.5, 0).X
			lines.MoveTo(scene.Pt(x, chart.area.Min.Y)).LineTo(scene.Pt(x, chart.area.Max.Y))
		}
	}
	items := append([]scene.Item{lines}, g.axes(chart)...)
	if len(shaded.Segments) > 0 {
		items = slices.Insert(items, 0, scene.Item(shaded))
	}
	return items
}

// centres puts a cell's two states on either side of its middle, across the
// diagonal along which most crossings run.
func (g *grid) centres(chart plot, offset scene.Point) []scene.Point {
	centres := make([]scene.Point, len(g.d.States))
	for i := range g.d.States {
		state := &g.d.States[i]
		centres[i] = cellOf(chart, state.At[0]).Center().Add(offset.Mul(float64(2*state.Boat - 1)))
	}
	return centres
}

func (g *grid) withDots() (*drawing, error) {
	const stretchiest = 1.5 // of a cell's width to its height, or the reverse
	keys := g.unsafeKeys()
	if g.d.Reached < len(g.d.States) {
		style := g.theme.dotted(largestDot, g.d, 1).states[diagram.Unreachable].box
		keys = append(keys, key{[]scene.Item{scene.Circle(scene.Point{}, largestDot, style)}, "cannot be reached"})
	}
	for _, legend := range g.dotLegends(keys, "distances", false) {
		if wide := slices.DeleteFunc(slices.Clone(legend), func(b block) bool { return b.size.X < 16*em }); len(wide) > 0 && g.page.Width > 6*cm {
			legend = wide
		}
		var chart plot
		var cell scene.Point
		a, ok := g.stretch(min(max(64*em, 1.2*em*float64(g.rows)), 90*em), func(space scene.Point) outline {
			if space.X > 1.4*space.Y && len(legend) > 0 && g.columns < 2*g.rows {
				space.X = min(space.X-21*em, 1.5*space.Y) // leaves the legend a side
			}
			x, y := latticeAxes(g.p)
			area := g.plotIn(scene.Rect{Max: space}, x, y).area
			cell = scene.Pt(min(area.Width()/float64(g.columns), 5*em), min(area.Height()/float64(g.rows), 5*em))
			cell = scene.Pt(min(cell.X, stretchiest*cell.Y), min(cell.Y, stretchiest*cell.X))
			if min(cell.X, cell.Y) < minDotCell {
				return nil
			}
			chart = g.chart(cell)
			return outline{chart.bounds}
		}, append([]panel{legend}, g.extra...)...)
		if ok {
			radius := min(0.17*min(cell.X, cell.Y), largestDot)
			l := g.dotLayout(g.centres(chart, cell.Mul(0.21)), radius)
			l.ground = g.ground(chart)
			g.tagDots(l, func(int) scene.Rect { return chart.bounds })
			g.theme = g.theme.dotted(radius, g.d, thinnest)
			return &drawing{layout: l, arrangement: a}, nil
		}
	}
	return nil, errNoRoom
}
