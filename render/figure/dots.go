package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/room"
	"rivercross/render/scene"
)

const (
	largestDot   = 0.34 * em // radius
	smallestDot  = 0.04 * em
	thinnest     = 0.25 // of a line, as a share of its usual width
	maxDarkLines = 500
	maxDotTags   = 4
)

// A swarm is a diagram's states as dots, before they are fitted to a page.
type swarm struct {
	*sheet
	reached, lost cloud
}

// dots draws every state as a dot and every crossing as a line, with no labels.
func (s *sheet) dots() (*drawing, error) {
	w := &swarm{sheet: s}
	split := slices.IndexFunc(s.d.States, func(state diagram.State) bool { return state.Role == diagram.Unreachable })
	if split < 0 {
		split = len(s.d.States)
	}
	incident := s.d.Incident()
	if w.reached = plotted(s.d, split); w.reached.places == nil {
		w.reached = stacked(s.d, 0, split, incident)
	}
	w.lost = stacked(s.d, split, len(s.d.States), incident)

	wanted := min(max(64*em, 1.3*em*float64(w.reached.columns), 0.5*em*float64(w.reached.tallest)), 100*em)
	for _, legend := range s.dotLegends(nil, "who is where") {
		var chart plot
		var frame scene.Rect
		a, ok := s.stretch(wanted, func(space scene.Point) outline {
			chart, frame = w.divide(space)
			if split > 0 && min(chart.area.Width(), chart.area.Height()) < 3*em {
				return nil
			}
			return outline{chart.bounds, frame}
		}, append([]panel{legend}, s.extra...)...)
		if ok {
			return &drawing{layout: w.lay(chart, frame), arrangement: a}, nil
		}
	}
	return nil, errNoRoom
}

// divide shares the space between the chart and the frame of the unreachable states.
func (w *swarm) divide(space scene.Point) (chart plot, frame scene.Rect) {
	bounds := scene.Rect{Max: space}
	if lost := len(w.lost.places); lost > 0 {
		height := w.lostCaption(space.X).size.Y + 2*areaPadding + 0.5*em
		if w.lost.columns > 1 || lost > 40 {
			share := 0.35 * math.Sqrt(float64(lost)/float64(len(w.d.States)))
			if w.d.Solvable { // then they are beside the point
				share /= 2
			}
			height += share * space.Y
		}
		if len(w.reached.places) == 0 {
			return plot{}, bounds
		}
		frame = scene.XYWH(0, space.Y-height, space.X, height)
		if w.lost.columns == 1 && lost <= 40 { // a row beside its caption
			caption := w.lostCaption(space.X).size
			if width := caption.X + 1.3*em*float64(lost) + 3*areaPadding; width <= space.X {
				frame = scene.XYWH((space.X-width)/2, space.Y-leading-areaPadding, width, leading+areaPadding)
			}
		}
		bounds.Max.Y = frame.Min.Y - 0.6*em
	}
	x := axis{title: "crossings from the start", low: -0.5, high: float64(w.reached.columns) - 0.5, grain: 1}
	if w.d.Puzzle.Timed {
		x.title = "crossings on a fastest route from the start"
	}
	margin := (x.high - x.low) * 3.2 * em / space.X // for the tags at either end
	x.low, x.high = min(x.low, -margin), max(x.high, x.high-0.5+margin)
	y := axis{low: w.reached.low, high: w.reached.high}
	if w.reached.plotted {
		y.title, y.grain = "how many are still to reach their goal", 1
		if p := w.d.Puzzle; allCross(p) {
			y.title = "how many are " + p.Where(0)
		}
	}
	margin = max(y.high-y.low, 1) * 1.8 * em / max(bounds.Height()-8*em, 4*em)
	y.low, y.high = y.low-margin/2, y.high+margin
	return w.plotIn(bounds, x, y), frame
}

func (w *swarm) lostCaption(width float64) block {
	text := w.d.Nodes(len(w.lost.places)) + " that cannot be reached"
	if w.d.Reached == 0 {
		text = "The start breaks a rule, so none of the " + w.d.Nodes(len(w.lost.places)) + " can be reached"
	}
	return w.paragraph(text, plain, w.theme.note, width-2*areaPadding)
}

func (w *swarm) lay(chart plot, frame scene.Rect) *layout {
	centres := make([]scene.Point, 0, len(w.d.States))
	var ground, backdrop []scene.Item
	radius, lostRadius := largestDot, largestDot
	if len(w.reached.places) > 0 {
		ground = append(w.axes(chart), w.rulers(chart))
		centres, radius = w.reached.spread(centres, chart)
	}
	if len(w.lost.places) > 0 {
		caption, inside := w.lostCaption(frame.Width()), frame.Grow(-areaPadding)
		backdrop = append(transformed(caption.items, frame.Min.Add(scene.Pt(areaPadding, areaPadding/2)), 1),
			&scene.Box{Rect: frame, Radius: boxRadius, Style: w.theme.rule})
		if frame.Height() < 2*leading {
			inside.Min.X += caption.size.X + areaPadding
		} else {
			inside.Min.Y += caption.size.Y + 0.2*em
		}
		area := plot{area: inside, x: axis{low: -0.5, high: float64(w.lost.columns) - 0.5}, y: axis{low: w.lost.low, high: w.lost.high}}
		centres, lostRadius = w.lost.spread(centres, area)
		lostRadius = min(lostRadius, max(radius, 0.6*largestDot))
	}
	if len(w.reached.places) == 0 {
		radius = lostRadius
	}
	l := w.dotLayout(centres, radius)
	for i := len(w.reached.places); i < len(centres); i++ {
		if !w.d.States[i].Goal {
			l.states[i].box = scene.Around(centres[i], 2*lostRadius, 2*lostRadius)
		}
	}
	l.ground, l.backdrop = ground, backdrop
	w.tagStates(l, chart.bounds.Union(frame), 1.2*em)
	w.theme = w.theme.dotted(radius, w.d, thinnest)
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

// tagStates writes "start" and "goal" near their states, where there is room.
func (s *sheet) tagStates(l *layout, within scene.Rect, reach float64) {
	tagged := 0
	for i := range l.states {
		state := &l.states[i]
		tag := s.tag(state.index)
		if tag == nil || state.index == s.d.Closest && s.opts.View == viewLattice && !s.d.States[state.index].Start || tagged == maxDotTags {
			continue
		}
		tagged++
		size, box := s.labelSize(tag, bold), state.box.Grow(goalRing)
		near := box.Grow(size.X + 2*reach)
		if spot, distance := s.crowdOf(l, near).Near(box, size, 0.22*em); distance <= reach && within.Contains(spot) {
			state.tag = label{tag, spot.Center()}
		}
	}
}

// crowdOf returns what a layout has in some part of the plane.
func (s *sheet) crowdOf(l *layout, near scene.Rect) *room.Crowd {
	crowd := &room.Crowd{}
	addLine := func(points []scene.Point, width float64) {
		for i := range points[1:] {
			if room.Crosses(points[i], points[i+1], near) {
				crowd.AddLine(0, points[i:i+2], width)
			}
		}
	}
	items := slices.Concat(l.ground, l.backdrop)
	for _, state := range l.states {
		if box := state.box.Grow(goalRing); box.Overlaps(near) {
			if !s.d.States[state.index].Goal {
				box = state.box
			}
			crowd.AddRect(box.Grow(1))
		}
		items = append(append(items, state.refusals...), s.paintLabel(state.tag, bold, s.theme.text)...)
	}
	for _, c := range l.crossings {
		addLine(c.route, 2.4)
	}
	for item := range scene.Leaves(items...) {
		if box, ok := item.(*scene.Box); ok && box.Style.Stroked() {
			item = box.Outline()
		}
		switch item := item.(type) {
		case *scene.Text:
			crowd.AddRect(item.Bounds().Grow(1))
		case *scene.Path:
			for line := range item.Polylines(0.2) {
				addLine(line, item.Style.Width)
			}
		}
	}
	return crowd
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
		style.box.Width = min(style.box.Width, 1) * scale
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
	thin(&d.crossings[diagram.Optimal], 3*byRole[diagram.Optimal])
	d.crossings[diagram.Path].head, d.crossings[diagram.Path].line.Width = scene.Style{}, 0.9+1.2*scale
	if all > maxDarkLines {
		d.crossings[diagram.Reachable].line.Stroke, d.crossings[diagram.Unreachable].line.Stroke = t.faint, t.faint
		d.detour.line.Stroke, d.explored.line.Stroke = t.shade, t.water
	}
	if byRole[diagram.Optimal] > maxDarkLines {
		d.crossings[diagram.Optimal].line.Stroke = t.water
	}
	return &d
}

// dotLegends returns the legend of a figure in dots, in full and then in brief.
// It owns up to what is missing, beside the loads.
func (s *sheet) dotLegends(more []key, missing string) []panel {
	p, full := s.d.Puzzle, s.theme
	s.theme = full.dotted(largestDot, s.d, 1)
	keys := s.crossingKeys()
	style, box := s.theme.states[diagram.Reachable].box, scene.Around(scene.Point{}, 2*largestDot, 2*largestDot)
	s.theme = full
	for place := range p.Places {
		text := fmt.Sprintf("the %s %s", p.Boat.Name, p.Where(place))
		if len(p.Places) > 3 && place == 1 {
			text = fmt.Sprintf("the %s elsewhere", p.Boat.Name)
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
	if s.keys != nil {
		return []panel{s.legend(s.revised(keys), left, s.d.Omitted), s.legend(nil, left)}
	}
	keys = s.revised(keys)
	return []panel{
		s.legend(keys, s.planNote(longPlanNote), left, s.d.Omitted), s.legend(keys, s.planNote(shortPlanNote), left, s.d.Omitted), s.legend(nil, left),
	}
}
