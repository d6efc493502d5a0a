package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

const (
	largestDot   = 0.34 * em // radius
	smallestDot  = 0.04 * em
	thinnest     = 0.25 // of a line, as a share of its usual width
	maxDarkLines = 500
)

// A swarm is a diagram's states as dots, before they are fitted to a page.
type swarm struct {
	*sheet
	reached cloud
	lost    []cloud    // the other connected parts
	strip   [][]string // the plan's crossings, to write between the columns; may be nil
	refrain phrase     // of the plan, to bracket; may be empty
}

// dots draws every state as a dot and every crossing as a line.
func (s *sheet) dots() (*drawing, error) {
	w := &swarm{sheet: s}
	split := slices.IndexFunc(s.d.States, func(state diagram.State) bool { return state.Role == diagram.Unreachable })
	if split < 0 {
		split = len(s.d.States)
	}
	incident := s.d.Incident()
	if w.reached = plotted(s.d, split); w.reached.places == nil {
		w.reached = stacked(s.d, 0, split, incident)
		w.strip = s.planStrip()
	} else {
		w.refrain = s.refrain()
	}
	w.lost = lostParts(s.d, split, incident)

	wanted := min(max(64*em, 1.3*em*float64(w.reached.columns), 0.5*em*float64(w.reached.tallest)), 100*em)
	_, widest := s.widths()
	if needed := w.stripStep()*float64(w.reached.columns) + 2*tagRoom; w.strip != nil && needed < min(widest, 110*em) {
		if dr := w.fit(max(wanted, needed), s.dotLegends(s.stripKeys(), "who is where", true)[0]); dr != nil {
			return dr, nil
		}
	}
	w.strip = nil
	for _, legend := range s.dotLegends(nil, "who is where", false) {
		if dr := w.fit(wanted, legend); dr != nil {
			return dr, nil
		}
	}
	return nil, errNoRoom
}

// fit arranges the chart, the inset and a legend on a canvas about as wide as wanted, or returns nil.
func (w *swarm) fit(wanted float64, legend panel) *drawing {
	insets := w.insets()
	var shapes panel
	for _, in := range insets {
		shapes = append(shapes, block{size: in.size})
	}
	panels := append([]panel{shapes, legend}, w.extra...)
	if len(w.reached.places) == 0 && len(insets) > 0 { // the inset is all there is
		a, ok := w.arrange(func(scene.Point) outline { return outline{{Max: insets[0].size}} }, panels[1:]...)
		if !ok {
			return nil
		}
		return &drawing{layout: w.lay(plot{}, insets[0], scene.Point{}), arrangement: a}
	}
	var chart plot
	a, ok := w.stretch(wanted, func(space scene.Point) outline {
		chart = w.chartIn(space)
		if min(chart.area.Width(), chart.area.Height()) < 4*em || w.strip != nil && chart.at(1, 0).X-chart.at(0, 0).X < w.stripStep() {
			return nil
		}
		return w.taken(chart)
	}, panels...)
	switch {
	case !ok:
		return nil
	case insets == nil:
		return &drawing{layout: w.lay(chart, inset{}, scene.Point{}), arrangement: a}
	}
	return &drawing{layout: w.lay(chart, insets[a.spots[0].Shape], a.spots[0].Rect.Min.Sub(a.bodyAt)), arrangement: a}
}

// insets returns the shapes that the inset may take. It is small if the puzzle can
// be solved, since the unreachable states are then beside the point.
func (w *swarm) insets() []inset {
	if len(w.lost) == 0 {
		return nil
	}
	sizes := []scene.Point{{X: 17, Y: 5}, {X: 24, Y: 3}}
	if len(w.reached.places) == 0 {
		sizes = []scene.Point{{X: 60, Y: 20}}
	} else if !w.d.Solvable {
		sizes = []scene.Point{{X: 28, Y: 7}, {X: 18, Y: 6}}
	}
	_, widest := w.widths()
	most := w.space(widest)
	var insets []inset
	for _, size := range sizes {
		insets = append(insets, w.inset(scene.Pt(max(min(size.X*em, most.X-3*areaPadding), 2*tagRoom), max(min(size.Y*em, most.Y/2), em))))
	}
	return insets
}

// chartIn returns the plot of the reachable states, with margins for the tags and the strip.
func (w *swarm) chartIn(space scene.Point) plot {
	last := float64(w.reached.columns - 1)
	x := axis{title: "crossings from the start", grain: 1}
	if w.d.Puzzle.Timed {
		x.title = "crossings on a fastest route from the start"
	}
	margin := last * (tagRoom + 0.4*em) / max(space.X-2*tagRoom, em)
	x.low, x.high = -max(margin, 0.5), last+max(margin/2, 0.5)
	y := axis{low: w.reached.low, high: w.reached.high}
	if w.reached.plotted {
		y.title, y.grain = "how many are still to reach their goal", 1
		if p := w.d.Puzzle; allCross(p) {
			y.title = "how many are " + p.Where(0)
		}
	}
	above, below := 0.8*em, 1.2*em
	if w.strip != nil {
		below += 2 * leading
	} else if w.reached.plotted {
		below += 1.2 * em // for the goal's tag
	}
	if w.refrain.text != "" {
		below += 0.7 * em
	}
	height := w.plotIn(scene.Rect{Max: space}, x, y).area.Height()
	unit := max(y.high-y.low, 1) / max(height-above-below, em)
	if rows := float64(w.reached.tallest); !w.reached.plotted { // a few rows need not fill the page
		unit = max(unit, (y.high-y.low)/(3*em*rows))
		space.Y -= max(0, height-above-below-max(3*em*rows, 4*em))
	}
	y.low, y.high = y.low-below*unit, y.high+above*unit
	return w.plotIn(scene.Rect{Max: space}, x, y)
}

// taken returns the space that a chart needs. States that are plotted by their
// progress leave corners free, where panels may go.
func (w *swarm) taken(chart plot) outline {
	if !w.reached.plotted {
		return outline{chart.bounds}
	}
	const bands = 12
	left, bottom, title := chart.bounds, chart.bounds, chart.bounds
	left.Max.X, bottom.Min.Y, title.Max.Y = chart.area.Min.X, chart.area.Max.Y-leading, chart.area.Min.Y-panelGap
	taken := make(outline, bands)
	for i, p := range w.reached.places {
		size := scene.Pt(0.6*em, 0.6*em)
		if state := &w.d.States[i]; state.Start || state.Goal || i == w.d.Closest {
			size = scene.Pt(3*tagRoom, 2*tagRoom)
		}
		r := scene.Around(chart.at(float64(p.column), p.height), size.X, size.Y)
		r.Min = scene.Pt(max(r.Min.X, chart.area.Min.X), max(r.Min.Y, chart.area.Min.Y))
		r.Max = scene.Pt(min(r.Max.X, chart.area.Max.X), min(r.Max.Y, chart.area.Max.Y))
		band := &taken[p.column*bands/w.reached.columns]
		*band = band.Union(r)
	}
	return slices.Concat(taken, outline{left, bottom, title})
}

// lay places the dots of a chart, and those of an inset whose corner is given.
func (w *swarm) lay(chart plot, in inset, corner scene.Point) *layout {
	centres, radius := w.reached.spread(chart)
	if len(centres) == 0 {
		radius = in.radius
	}
	for _, centre := range in.centres {
		centres = append(centres, centre.Add(corner))
	}
	l := w.dotLayout(centres, radius)
	for i := len(w.reached.places); i < len(centres); i++ {
		if !w.d.States[i].Goal {
			l.states[i].box = scene.Around(centres[i], 2*in.radius, 2*in.radius)
		}
	}
	for _, i := range w.d.Path[:len(w.strip)] { // so that they show on the thick line
		size := max(l.states[i].box.Width(), 1.5*largestDot)
		l.states[i].box = scene.Around(centres[i], size, size)
	}
	if len(w.reached.places) > 0 {
		l.ground = slices.Concat(w.axes(chart), []scene.Item{w.rulers(chart)}, w.drawStrip(chart), w.drawRefrain(chart))
	}
	l.backdrop = transformed(in.items, corner, 1)
	w.tagDots(l, func(state int) scene.Rect {
		if state < len(w.reached.places) {
			return chart.area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.size)}
	})
	w.theme = w.theme.dotted(radius, w.d, thinnest)
	if lost := &w.theme.states[diagram.Unreachable].box; in.radius < 0.5*largestDot { // too small for dashes
		lost.Fill, lost.Stroke = w.theme.faint, scene.Color{}
	}
	return l
}

// dotLayout puts a dot at each centre, and joins them. A crossing within a
// column bends aside, so that it does not run through the column's other dots.
func (s *sheet) dotLayout(centres []scene.Point, radius float64) *layout {
	l := &layout{shape: s.drawDot}
	for i, centre := range centres {
		size := 2 * radius
		if state := &s.d.States[i]; state.Start || state.Goal && state.Role != diagram.Reachable {
			size = max(size, 1.4*largestDot)
		} else if state.Role == diagram.Path && len(s.d.Path) < 100 {
			size = max(size, largestDot)
		}
		l.states = append(l.states, placedState{index: i, box: scene.Around(centre, size, size)})
	}
	for i, c := range s.d.Crossings {
		from, to := centres[c.From], centres[c.To]
		route := []scene.Point{from, to}
		if a, b := &s.d.States[c.From], &s.d.States[c.To]; a.Column == b.Column && math.Abs(from.X-to.X) < radius {
			route = []scene.Point{from, from.Lerp(to, 0.5).Add(scene.Pt(min(0.2*math.Abs(to.Y-from.Y), areaPadding), 0)), to}
		}
		l.crossings = append(l.crossings, placedCrossing{index: i, route: route})
	}
	return l
}

// drawDot draws a state as a dot whose shape tells where the boat is.
func (s *sheet) drawDot(state *diagram.State, box scene.Rect, look stateLook) []scene.Item {
	items := []scene.Item{dot(s.dotShape(state.Boat), box, look.style.box)}
	if state.Goal && !look.noMarks {
		style := ring(box, 0, look.style.box).Style
		style.Width, style.Dash = 0.9, [2]float64{}
		items = append(items, scene.Circle(box.Center(), box.Width()/2+goalRing, style))
	}
	return items
}

// dotShape numbers the shape for a place of the boat: the first, the last, any other.
func (s *sheet) dotShape(place int) int {
	switch place {
	case 0:
		return 0
	case len(s.d.Puzzle.Places) - 1:
		return 1
	}
	return 2
}

func dot(shape int, box scene.Rect, style scene.Style) scene.Item {
	centre, reach := box.Center(), 0.6*box.Width()
	switch shape {
	case 0:
		return &scene.Ellipse{Rect: box, Style: style}
	case 1:
		return &scene.Box{Rect: box.Grow(-0.06 * box.Width()), Style: style}
	}
	across, down := scene.Pt(reach, 0), scene.Pt(0, reach)
	return scene.Polygon(style, centre.Sub(across), centre.Sub(down), centre.Add(across), centre.Add(down))
}

// dotted returns the theme for dots of a radius. Lines pale as they multiply, and
// thin down to the least share of their width.
func (t *theme) dotted(radius float64, shown *diagram.Diagram, least float64) *theme {
	d, scale := *t, radius/largestDot
	d.solidDots = true
	for _, style := range []*stateStyle{&d.states[0], &d.states[1], &d.states[2], &d.states[3], &d.reached} {
		style.box.Width = min(style.box.Width, 0.8) * scale
		style.box.Dash = [2]float64{style.box.Dash[0] * scale / 2, style.box.Dash[1] * scale / 2}
	}
	d.states[diagram.Path].box.Fill, d.reached.box.Fill = t.accent, t.accent
	d.states[diagram.Optimal].box.Fill, d.states[diagram.Unreachable].box.Fill = t.water, t.shade
	if scale < 0.3 { // too small for an outline
		d.states[diagram.Reachable].box.Fill, d.states[diagram.Unreachable].box.Fill = t.muted, t.faint
	}
	var byRole [diagram.Path + 1]float64
	for _, c := range shown.Crossings {
		byRole[c.Role]++
	}
	all := float64(len(shown.Crossings))
	thin := func(style *crossingStyle, among float64) {
		style.line.Width *= 0.75 * min(1, max(least, math.Sqrt(400/(among+1))))
		style.head = scene.Style{}
	}
	for _, style := range []*crossingStyle{&d.crossings[diagram.Unreachable], &d.crossings[diagram.Reachable], &d.explored, &d.detour} {
		thin(style, all)
	}
	d.crossings[diagram.Optimal].line.Width *= 0.8
	thin(&d.crossings[diagram.Optimal], 3*byRole[diagram.Optimal])
	d.crossings[diagram.Path].head, d.crossings[diagram.Path].line.Width = scene.Style{}, 0.9+1.2*scale
	if len(shown.Path) <= maxStrip {
		d.crossings[diagram.Path].line.Width = 2.2
	}
	if all > maxDarkLines/2 {
		d.crossings[diagram.Reachable].line.Stroke, d.crossings[diagram.Unreachable].line.Stroke = t.faint, t.faint
	}
	if all > maxDarkLines {
		d.detour.line.Stroke, d.explored.line.Stroke = t.shade, t.water
	}
	if byRole[diagram.Optimal] > maxDarkLines {
		d.crossings[diagram.Optimal].line.Stroke = t.water
	}
	return &d
}

// dotLegends returns the legend of a figure in dots, in full and then in brief.
// It owns up to what is missing, and spells the plan out unless a strip has done so.
func (s *sheet) dotLegends(more []key, missing string, strip bool) []panel {
	p, full := s.d.Puzzle, s.theme
	s.theme = full.dotted(largestDot, s.d, 1)
	keys := s.crossingKeys()
	style, box := s.theme.states[diagram.Reachable].box, scene.Around(scene.Point{}, 2*largestDot, 2*largestDot)
	s.theme = full
	for place := range p.Places {
		text := fmt.Sprintf("%s %s", p.Boat.Name, p.Where(place))
		if len(p.Places) > 3 && place == 1 {
			text = fmt.Sprintf("%s elsewhere", p.Boat.Name)
		}
		if place < 2 || place == len(p.Places)-1 {
			keys = append(keys, key{[]scene.Item{dot(s.dotShape(place), box, style)}, text})
		}
	}
	if slices.ContainsFunc(s.d.States, func(state diagram.State) bool { return state.Goal }) {
		goal := &diagram.State{Goal: true, State: p.EmptyState()}
		goal.Boat = max(p.Boat.Goal, 0)
		keys = append(keys, key{s.drawDot(goal, box.Grow(-1), stateLook{style: stateStyle{box: style}}), "goal"})
	}
	keys = append(keys, more...)
	omitted := []string{missing, "the loads"}
	if s.d.TooManyRefusals || slices.ContainsFunc(s.d.States, func(state diagram.State) bool { return state.Refused != nil }) {
		omitted = append(omitted, "the refused crossings")
	}
	left := "A dot is a " + strings.TrimPrefix(s.d.Nodes(1), "1 ") + "; " + list(omitted) + " are left out."
	besidesPlan := strings.Replace(left, "the loads", "other loads", 1)
	if s.keys != nil {
		return []panel{s.legend(s.revised(keys), left, s.d.Omitted), s.legend(nil, left)}
	}
	keys = s.revised(keys)
	if strip {
		return []panel{s.legend(keys, besidesPlan, s.d.Omitted)}
	}
	legends := []panel{s.legend(keys, left, s.d.Omitted), s.legend(nil, left)}
	if plan := s.planNote(); plan != "" {
		return slices.Insert(legends, 0, s.legend(keys, plan, besidesPlan, s.d.Omitted))
	}
	return legends
}
