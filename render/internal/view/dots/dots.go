// Package dots is the view with a dot for each state and a line for each crossing.
package dots

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// A dotChart is a diagram's states as dots, before they are fitted to a page.
type dotChart struct {
	*view.Figure
	reached   dotColumns
	lost      []dotColumns // the other connected parts
	planLoads [][]string   // the plan's crossings, to write between the columns; may be nil
	refrain   view.Stretch // of the plan, to bracket; may be empty
}

// Draw draws every state as a dot and every crossing as a line: in columns
// by distance, or where the requested engine puts them.
func Draw(figure view.Figure) (*view.Drawing, error) {
	f := &figure
	f.ExplainOutcome(false)
	if f.Request.Layout != "" && len(f.Diagram.States) > 0 {
		return scatter(f)
	}
	w := &dotChart{Figure: f}
	split := slices.IndexFunc(f.Diagram.States, func(state model.State) bool { return state.Role == model.Unreachable })
	if split < 0 {
		split = len(f.Diagram.States)
	}
	incident := f.Diagram.Incident()
	if w.reached = plotted(f.Diagram, split); w.reached.places == nil {
		w.reached = stacked(f.Diagram, 0, split, incident)
		w.planLoads = planLoads(f)
	} else {
		w.refrain = refrain(f)
	}
	w.lost = lostParts(f.Diagram, split, incident)

	wanted := min(max(64*em, 1.3*em*float64(w.reached.columns), 0.5*em*float64(w.reached.tallest)), 100*em)
	_, widest := f.Widths()
	if needed := w.planLoadStep()*float64(w.reached.columns) + 2*tagRoom; w.planLoads != nil && needed < min(widest, 110*em) {
		if dr := w.fit(max(wanted, needed), picture.DotLegendWithPlan(f, planLoadKeys(f), "", words.OmittedContents)); dr != nil {
			return dr, nil
		}
	}
	w.planLoads = nil
	for _, legend := range picture.DotLegends(f, nil, words.OmittedContents) {
		if dr := w.fit(wanted, legend); dr != nil {
			return dr, nil
		}
	}
	return nil, canvas.ErrNoRoom
}

// fit arranges the chart, the inset and a legend on a canvas about as wide as wanted, or returns nil.
func (w *dotChart) fit(wanted float64, legend canvas.Panel) *view.Drawing {
	insets := w.insets()
	var shapes canvas.Panel
	for _, in := range insets {
		shapes = append(shapes, canvas.Block{Size: in.Size})
	}
	panels := append([]canvas.Panel{shapes, legend}, w.Request.Room...)
	if len(w.reached.places) == 0 && len(insets) > 0 { // the inset is all there is
		a, ok := w.Arrange(func(scene.Point) canvas.Outline { return canvas.Outline{{Max: insets[0].Size}} }, panels[1:]...)
		if !ok {
			return nil
		}
		return w.lay(a, canvas.Plot{}, insets[0], scene.Point{})
	}
	var chart canvas.Plot
	a, ok := w.ArrangeElastic(wanted, func(space scene.Point) canvas.Outline {
		chart = w.chartIn(space)
		if min(chart.Area.Width(), chart.Area.Height()) < 4*em || w.planLoads != nil && chart.At(1, 0).X-chart.At(0, 0).X < w.planLoadStep() {
			return nil
		}
		return w.taken(chart)
	}, panels...)
	switch {
	case !ok:
		return nil
	case insets == nil:
		return w.lay(a, chart, inset{}, scene.Point{})
	}
	return w.lay(a, chart, insets[a.Spots[0].Shape], a.Spots[0].Rect.Min.Sub(a.BodyAt))
}

// insets returns the shapes that the inset may take. It is small if the puzzle can
// be solved, since the unreachable states are then beside the point.
func (w *dotChart) insets() []inset {
	if len(w.lost) == 0 {
		return nil
	}
	sizes := []scene.Point{{X: 17, Y: 5}, {X: 24, Y: 3}}
	if len(w.reached.places) == 0 {
		sizes = []scene.Point{{X: 60, Y: 20}}
	} else if w.Diagram.Impossible() {
		sizes = []scene.Point{{X: 28, Y: 7}, {X: 18, Y: 6}}
	}
	_, widest := w.Widths()
	most := w.Space(widest)
	var insets []inset
	for _, size := range sizes {
		insets = append(insets, w.newInset(scene.Pt(max(min(size.X*em, most.X-3*canvas.AreaPadding), 2*tagRoom), max(min(size.Y*em, most.Y/2), em))))
	}
	return insets
}

// chartIn returns the plot of the reachable states, with margins for the tags and the plan's loads.
func (w *dotChart) chartIn(space scene.Point) canvas.Plot {
	last := float64(w.reached.columns - 1)
	x := canvas.Axis{Title: w.Say(words.AxisCrossings), Grain: 1}
	if w.Diagram.Puzzle.Timed {
		x.Title = w.Say(w.Diagram.Costed(words.AxisTimedCrossings))
	}
	margin := last * (tagRoom + 0.4*em) / max(space.X-2*tagRoom, em)
	x.Low, x.High = -max(margin, 0.5), last+max(margin/2, 0.5)
	y := canvas.Axis{Low: w.reached.low, High: w.reached.high}
	if w.reached.plotted {
		y.Title, y.Grain = w.Say(words.AxisAway), 1
		if p := w.Diagram.Puzzle; allCross(p) {
			y.Title = w.Say(words.AxisAt, w.Diagram.Names.Where(0))
		}
	}
	above, below := 0.8*em, 1.2*em
	if w.planLoads != nil {
		below += 2 * canvas.Leading
	} else if w.reached.plotted {
		below += 1.2 * em // for the goal's tag
	}
	if w.refrain.Text != "" {
		below += 0.7 * em
	}
	height := w.PlotIn(scene.Rect{Max: space}, x, y).Area.Height()
	unit := max(y.High-y.Low, 1) / max(height-above-below, em)
	if rows := float64(w.reached.tallest); !w.reached.plotted { // a few rows need not fill the page
		unit = max(unit, (y.High-y.Low)/(3*em*rows))
		space.Y -= max(0, height-above-below-max(3*em*rows, 4*em))
	}
	y.Low, y.High = y.Low-below*unit, y.High+above*unit
	return w.PlotIn(scene.Rect{Max: space}, x, y)
}

// taken returns the space that a chart needs. States that are plotted by their
// progress leave corners free, where panels may go.
func (w *dotChart) taken(chart canvas.Plot) canvas.Outline {
	if !w.reached.plotted {
		return canvas.Outline{chart.Bounds}
	}
	const bands = 12
	left, bottom, title := chart.Bounds, chart.Bounds, chart.Bounds
	left.Max.X, bottom.Min.Y, title.Max.Y = chart.Area.Min.X, chart.Area.Max.Y-canvas.Leading, chart.Area.Min.Y-canvas.PanelGap
	taken := make(canvas.Outline, bands)
	for i, p := range w.reached.places {
		size := scene.Pt(0.6*em, 0.6*em)
		if state := &w.Diagram.States[i]; state.Start || state.Goal || i == w.Diagram.Closest {
			size = scene.Pt(3*tagRoom, 2*tagRoom)
		}
		r := scene.Around(chart.At(float64(p.column), p.height), size.X, size.Y)
		r.Min = scene.Pt(max(r.Min.X, chart.Area.Min.X), max(r.Min.Y, chart.Area.Min.Y))
		r.Max = scene.Pt(min(r.Max.X, chart.Area.Max.X), min(r.Max.Y, chart.Area.Max.Y))
		band := &taken[p.column*bands/w.reached.columns]
		*band = band.Union(r)
	}
	return slices.Concat(taken, canvas.Outline{left, bottom, title})
}

// lay places the dots of a chart, and those of an inset whose corner is given.
func (w *dotChart) lay(a canvas.Arrangement, chart canvas.Plot, in inset, corner scene.Point) *view.Drawing {
	centres, radius := w.reached.spread(chart)
	if len(centres) == 0 {
		radius = in.radius
	}
	for _, centre := range in.centres {
		centres = append(centres, centre.Add(corner))
	}
	l := picture.DotLayout(w.Figure, centres, radius)
	for i := len(w.reached.places); i < len(centres); i++ {
		if !w.Diagram.States[i].Goal {
			l.Nodes[i].Box = scene.Around(centres[i], 2*in.radius, 2*in.radius)
		}
	}
	for _, i := range w.Diagram.Path[:len(w.planLoads)] { // so that they show on the thick line
		size := max(l.Nodes[i].Box.Width(), 1.5*picture.LargestDot)
		l.Nodes[i].Box = scene.Around(centres[i], size, size)
	}
	if len(w.reached.places) > 0 {
		l.Ground = slices.Concat(w.Axes(chart), []scene.Item{w.Rulers(chart)}, w.drawPlanLoads(chart), w.drawRefrain(chart))
	}
	l.Backdrop = canvas.Transformed(in.Items, corner, 1)
	w.TagDots(l, true, func(state int) scene.Rect {
		if state < len(w.reached.places) {
			return chart.Area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.Size)}
	})
	dr := w.Drawn(l, a)
	if dr.Theme = picture.DotTheme(w.Figure, radius); in.radius < 0.5*picture.LargestDot { // too small for dashes
		dr.Theme = dr.Theme.WithState(theme.Unreachable, func(s *theme.StateStyle) { s.Box.Fill, s.Box.Stroke = w.Theme.Faint, scene.Color{} })
	}
	return dr
}
