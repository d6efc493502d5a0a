// Package overview is the view of a graph that is too large to draw state by state.
package overview

import (
	"image"
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/focus"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	em          = canvas.Em
	enoughCards = 20 // more are not worth a shorter note
)

// An overview sums up a graph that is too large to draw: how many states lie at
// each distance and, for two counted groups, where they lie on the lattice.
type overview struct {
	*view.Figure
	*model.Overview
	pixels  *image.NRGBA // the lattice; nil if the puzzle has none
	hasLost bool         // some pixel is unreachable
}

// A rule is a line across the bars.
type rule struct {
	at      puzzle.Amount
	style   theme.CrossingStyle
	meaning string
}

// Draw sums up the diagram, which need not list its states.
func Draw(f view.Figure) (*view.Drawing, error) { return draw(&f, nil, f.PlanNote()) }

// DrawWithPlan is Draw with pictures of the states that matter.
func DrawWithPlan(f view.Figure) (*view.Drawing, error) { return draw(&f, focus.Stops(&f), "") }

func draw(f *view.Figure, stops []*focus.Stop, plan string) (*view.Drawing, error) {
	o := &overview{Figure: f, Overview: f.Diagram.Overview}
	g := focus.Graph{Least: 7.5 * em, Wanted: 16 * em}
	if o.Nearest != nil {
		o.colorLattice()
		g.Wanted = 30 * em
	}
	if f.Page.Portrait() {
		g.Least, g.Wanted = 12*em, 1.2*g.Wanted
	}
	g.Keys = o.keys()
	left := f.Say(words.NoteOverview, f.Diagram.Nodes(f.Diagram.Safe), f.Diagram.Reached)
	var best *view.Drawing
	cards := 0
	for _, g.Notes = range [][]string{ // each says more, and is taken unless it costs pictures
		{f.Say(words.NoteOverviewBrief)},
		{f.FaultNote(), left, f.Diagram.Omitted},
		{plan, f.FaultNote(), strings.Join(f.Diagram.Story.Reason, " "), left, f.Diagram.Omitted},
	} {
		fr, err := focus.Fit(f, stops, g)
		if err != nil || fr.Cards() < min(cards, enoughCards) {
			continue
		}
		if grid, bars := o.plots(fr.Area.Max.Sub(scene.Pt(0.5*em, 0.5*em))); min(bars.Area.Width(), bars.Area.Height()) >= 2*em {
			l := &view.Layout{Ground: slices.Concat(o.drawLattice(grid), o.drawBars(bars))}
			best, cards = fr.Furnish(l), fr.Cards()
		}
	}
	if best == nil {
		return nil, canvas.ErrNoRoom
	}
	return best, nil
}

// colorLattice gives each pixel the colour of its distance.
func (o *overview) colorLattice() {
	o.pixels = image.NewNRGBA(image.Rect(0, 0, len(o.Nearest[0]), len(o.Nearest)))
	for row, distances := range o.Nearest {
		for column, distance := range distances {
			color := o.colorOf(distance)
			switch distance {
			case model.Unsafe:
				color = o.Theme.Wash
			case model.Lost:
				color, o.hasLost = o.Theme.Lost, true
			}
			o.pixels.SetNRGBA(column, len(o.Nearest)-1-row, color)
		}
	}
}

func (o *overview) colorOf(distance puzzle.Amount) scene.Color {
	return o.Theme.Ramp(float64(distance) / float64(max(o.Farthest, 1)))
}

func units(a puzzle.Amount) float64 { return float64(a) / float64(puzzle.One) }

// plots shares the space: side by side if it is wide, else one above the other.
func (o *overview) plots(space scene.Point) (grid, bars canvas.Plot) {
	p := o.Diagram.Puzzle
	rest := scene.Rect{Max: space}
	if o.pixels != nil {
		first := rest
		if space.X > space.Y {
			first.Max.X = 0.52 * space.X
			rest.Min.X = first.Max.X + 2*em
		} else {
			first.Max.Y = 0.6 * space.Y
			rest.Min.Y = first.Max.Y + em
		}
		x, y := picture.LatticeAxes(o.Diagram)
		grid = o.PlotIn(first, x, y)
	}
	width := units(o.BarWidth)
	x := canvas.Axis{Title: o.Say(words.AxisDistance, o.Diagram.Names.Unit(2*puzzle.One)), Low: -width / 2, High: width * (float64(len(o.Bars)) + 0.5), Grain: 1}
	if o.Farthest < 2*puzzle.One && p.Timed {
		x.Grain = math.Pow(10, math.Floor(math.Log10(width)))
	}
	y := canvas.Axis{Title: o.Say(o.Diagram.OfClasses(words.AxisStates, words.AxisClasses)), High: 1.04 * float64(max(1, slices.Max(o.Bars))), Grain: 1}
	if o.BarWidth > puzzle.One || p.Timed && o.BarWidth != puzzle.One {
		y.Title = o.Say(o.Diagram.OfClasses(words.AxisStatesPer, words.AxisClassesPer), o.Diagram.Names.Quantity(o.BarWidth))
	}
	return grid, o.PlotIn(rest, x, y)
}

// rules marks the goal's distance and the deadline, if the bars reach them.
func (o *overview) rules() (rules []rule) {
	d := o.Diagram
	if d.Solvable && d.Optimum <= o.Farthest {
		style := theme.Line("goal", o.Theme.Ink, 0.9, false)
		style.Line.Dash = [2]float64{3, 2}
		rules = append(rules, rule{d.Optimum, style, o.Say(words.LegendGoalDistance)})
	}
	if limit := d.Puzzle.Deadline; !d.Puzzle.InTime(o.Farthest) {
		rules = append(rules, rule{*limit, theme.Line("deadline", o.Theme.Ink, 1.8, false), o.Say(words.LegendDeadline, d.Names.Quantity(*limit))})
	}
	return rules
}

func (o *overview) traceStyle() theme.CrossingStyle {
	return theme.Line("plan", o.Theme.Alert, 1.3, false)
}

func (o *overview) keys() []canvas.Key {
	keys := []canvas.Key{o.RampKey(o.Say(words.LegendRamp, o.Diagram.Names.Quantity(o.Farthest)))}
	for _, r := range o.rules() {
		keys = append(keys, canvas.LineKey(r.style, r.meaning))
	}
	if o.pixels == nil {
		return keys
	}
	if len(o.Trace) > 1 {
		meaning := o.Diagram.Timed(words.LegendTraceShortest, words.LegendTraceFastest)
		if o.Diagram.Given != nil {
			meaning = words.LegendTraceGiven
		}
		keys = append(keys, canvas.LineKey(o.traceStyle(), o.Say(meaning)))
		plan := &keys[len(keys)-1]
		plan.Mark = append(plan.Mark, o.planEnd(scene.Pt(-0.4*canvas.MarkWidth, 0), false), o.planEnd(scene.Pt(0.4*canvas.MarkWidth, 0), true))
	}
	if o.hasLost {
		text := words.LegendLostPixel
		if o.Diagram.Omitted != "" {
			text = words.LegendOmittedPixel
		}
		keys = append(keys, canvas.BoxKey(theme.Fill("unreachable cell", o.Theme.Lost), o.Say(text)))
	}
	return append(keys, canvas.BoxKey(scene.Style{Name: "unsafe key", Fill: o.Theme.Wash, Stroke: o.Theme.Faint, Width: 0.6}, o.Say(words.LegendUnsafe)))
}

func (o *overview) drawBars(p canvas.Plot) []scene.Item {
	var items []scene.Item
	width := units(o.BarWidth)
	for i, count := range o.Bars {
		if count == 0 {
			continue
		}
		middle := width * float64(i)
		if o.BarWidth > puzzle.One {
			middle += (width - 1) / 2
		}
		bar := scene.Rect{Min: p.At(middle-width/2, float64(count)), Max: p.At(middle+width/2, 0)}
		bar.Min.Y = min(bar.Min.Y, bar.Max.Y-0.8) // the smallest still shows
		if bar.Width() > 4 {
			bar.Max.X -= 0.8
		} else {
			bar.Max.X += 0.2 // no seams
		}
		items = append(items, &scene.Box{Rect: bar, Style: theme.Fill("bar", o.colorOf(o.BarWidth*puzzle.Amount(i)))})
	}
	for _, r := range o.rules() {
		items = append(items, scene.Line(r.style.Line, p.At(units(r.at), 0), p.At(units(r.at), p.Y.High)))
	}
	return append(append(items, o.Rulers(p)), o.Axes(p)...)
}

func (o *overview) drawLattice(p canvas.Plot) []scene.Item {
	if o.pixels == nil {
		return nil
	}
	items := []scene.Item{&scene.Image{Rect: p.Area, Pixels: o.pixels}, &scene.Box{Rect: p.Area, Style: o.Theme.Rule}, o.Rulers(p)}
	var trace []scene.Point
	for _, left := range o.Trace {
		trace = append(trace, p.At(float64(left[1]), float64(left[0])))
	}
	if len(trace) > 1 {
		casing := theme.Stroke("plan casing", o.Theme.Paper, 2.6)
		items = append(items, scene.Line(casing, trace...), scene.Line(o.traceStyle().Line, trace...))
		items = append(items, o.planEnd(trace[0], false), o.planEnd(trace[len(trace)-1], true))
	}
	return append(items, o.Axes(p)...)
}

func (o *overview) planEnd(at scene.Point, last bool) scene.Item {
	style := scene.Style{Name: "plan start", Fill: o.Theme.Paper, Stroke: o.Theme.Alert, Width: 1.2}
	if last {
		style.Name, style.Fill = "plan end", o.Theme.Alert
	}
	return scene.Circle(at, 0.24*em, style)
}
