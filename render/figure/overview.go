package figure

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/internal/progress"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

const (
	maxBars   = 160
	maxPixels = 320 // along a side of the lattice
	// maxTrace is the most corners of the plan's line; a longer plan is sampled.
	maxTrace = 1500
)

// An overview sums up a graph that is too large to draw: how many states lie at
// each distance and, for two counted groups, where they lie on the lattice.
type overview struct {
	*sheet
	farthest puzzle.Amount
	barWidth puzzle.Amount
	bars     []int
	pixels   *image.NRGBA // the lattice; nil if the puzzle has none
	hasLost  bool         // some pixel is unreachable
}

func (s *sheet) overview() ([]*scene.Scene, error) {
	o := &overview{sheet: s}
	o.countStates()
	if checkLattice(s.sel.Puzzle) == nil {
		if err := o.colorLattice(); err != nil {
			return nil, err
		}
	}
	story, err := s.sel.Story(s.ctx)
	if err != nil {
		return nil, err
	}
	left := fmt.Sprintf("An overview: %s, of which %s can be reached, are too many to draw one by one with their crossings.",
		s.sel.Nodes(s.sel.Safe), diagram.Thousands(s.sel.Reached))
	for _, notes := range [][]string{
		{s.planNote(), s.faultNote(), strings.Join(story.Reason, " "), left, s.sel.Omitted},
		{s.faultNote(), left, s.sel.Omitted},
		{"An overview: single states are left out."},
	} {
		var lattice, bars plot
		a, ok := s.stretch(72*em, func(space scene.Point) outline {
			lattice, bars = o.plots(space)
			if min(bars.area.Width(), bars.area.Height()) < 3*em {
				return nil
			}
			return outline{lattice.bounds.Union(bars.bounds)}
		}, s.legend(o.keys(), notes...))
		if ok {
			return []*scene.Scene{s.scene(a, slices.Concat(o.drawLattice(lattice), o.drawBars(bars))...)}, nil
		}
	}
	return nil, s.tooSmall()
}

// countStates sorts the reachable states into bars of equal width.
func (o *overview) countStates() {
	g, grain := o.sel.Graph, puzzle.One
	distances := func(yield func(puzzle.Amount) bool) {
		for id := range graph.ID(g.States()) {
			if distance, reached := g.Distance(id); reached && o.sel.Shows(id) && !yield(distance) {
				return
			}
		}
	}
	for distance := range distances {
		o.farthest = max(o.farthest, distance)
		for distance%grain != 0 {
			grain /= 10
		}
	}
	o.barWidth = (o.farthest/grain/maxBars + 1) * grain
	o.bars = make([]int, o.farthest/o.barWidth+1)
	for distance := range distances {
		o.bars[distance/o.barWidth]++
	}
}

// colorLattice gives each pixel the colour of the nearest state that it covers.
func (o *overview) colorLattice() error {
	const unsafe, lost = math.MaxInt64, math.MaxInt64 - 1
	g, p := o.sel.Graph, o.sel.Puzzle
	rows, columns := p.Groups[0].Count+1, p.Groups[1].Count+1
	side := maxPixels
	if float64(g.States()) < 0.1*float64(rows)*float64(columns) {
		side /= 4 // thin lines of states would vanish
	}
	height, width := min(rows, side), min(columns, side)
	nearest := slices.Repeat([]puzzle.Amount{unsafe}, width*height)
	state := p.EmptyState()
	for id := range graph.ID(g.States()) {
		if id%(1<<16) == 0 {
			if err := progress.Report(o.ctx, "colouring states", int(id), g.States()); err != nil {
				return err
			}
		}
		distance, reached := g.Distance(id)
		if !reached || !o.sel.Shows(id) {
			distance = lost
		}
		g.StateInto(id, &state)
		pixel := &nearest[state.At[0][0]*height/rows*width+state.At[0][1]*width/columns]
		*pixel = min(*pixel, distance)
	}
	o.pixels = image.NewNRGBA(image.Rect(0, 0, width, height))
	for i, distance := range nearest {
		color := o.colorOf(distance)
		switch distance {
		case unsafe:
			color = o.theme.wash
		case lost:
			color, o.hasLost = o.lostColor(), true
		}
		o.pixels.SetNRGBA(i%width, height-1-i/width, color)
	}
	return nil
}

func (o *overview) colorOf(distance puzzle.Amount) scene.Color {
	return o.ramp(float64(distance) / float64(max(o.farthest, 1)))
}

// lostColor is that of a safe state without a distance. It is not on the ramp.
func (o *overview) lostColor() scene.Color {
	if o.opts.Theme == "print" {
		return o.theme.shade
	}
	return o.theme.faint
}

func units(a puzzle.Amount) float64 { return float64(a) / float64(puzzle.One) }

// plots shares the space: side by side if it is wide, else one above the other.
func (o *overview) plots(space scene.Point) (lattice, bars plot) {
	p := o.sel.Puzzle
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
		x, y := latticeAxes(p)
		lattice = o.plotIn(first, x, y)
	}
	width := units(o.barWidth)
	x := axis{title: distanceTitle(p), low: -width / 2, high: width * (float64(len(o.bars)) + 0.5), grain: 1}
	if o.farthest < 2*puzzle.One && p.Timed {
		x.grain = math.Pow(10, math.Floor(math.Log10(width)))
	}
	nodes := strings.TrimPrefix(o.sel.Nodes(2), "2 ")
	y := axis{title: nodes + " at each distance", high: 1.04 * float64(max(1, slices.Max(o.bars))), grain: 1}
	if o.barWidth > puzzle.One || p.Timed && o.barWidth != puzzle.One {
		y.title = nodes + " per " + p.Quantity(o.barWidth)
	}
	return lattice, o.plotIn(rest, x, y)
}

// distanceTitle names distances on an axis: "crossings from the start".
func distanceTitle(p *puzzle.Puzzle) string {
	_, unit, _ := strings.Cut(p.Quantity(2*puzzle.One), " ")
	return strings.TrimSpace(unit + " from the start")
}

func (o *overview) goalStyle() crossingStyle {
	style := crossing("goal", o.theme.ink, 0.9, false)
	style.line.Dash = [2]float64{3, 2}
	return style
}

func (o *overview) traceStyle() crossingStyle { return crossing("plan", o.theme.alert, 1.3, false) }

func (o *overview) showsGoal() bool { return o.sel.Solvable && o.sel.Optimum <= o.farthest }

func (o *overview) keys() []key {
	keys := []key{o.rampKey("distance, from 0 to " + o.sel.Puzzle.Quantity(o.farthest))}
	if o.showsGoal() {
		keys = append(keys, lineKey(o.goalStyle(), "the goal's distance"))
	}
	if o.pixels == nil {
		return keys
	}
	if len(o.sel.PathIDs()) > 1 {
		text := "a " + o.sel.Best() + " plan"
		if o.sel.Given != nil {
			text = "this plan"
		}
		keys = append(keys, lineKey(o.traceStyle(), text))
		plan := &keys[len(keys)-1]
		plan.mark = append(plan.mark, o.planEnd(scene.Pt(-0.4*markWidth, 0), false), o.planEnd(scene.Pt(0.4*markWidth, 0), true))
		plan.text += ", from the open dot"
	}
	if o.hasLost {
		text := "safe, but cannot be reached"
		if o.sel.Omitted != "" {
			text = "safe, but left out"
		}
		keys = append(keys, boxKey(fill("unreachable cell", o.lostColor()), text))
	}
	return append(keys, boxKey(scene.Style{Name: "unsafe key", Fill: o.theme.wash, Stroke: o.theme.faint, Width: 0.6}, "unsafe"))
}

func (o *overview) drawBars(p plot) []scene.Item {
	var items []scene.Item
	width := units(o.barWidth)
	for i, count := range o.bars {
		if count == 0 {
			continue
		}
		middle := width * float64(i)
		if o.barWidth > puzzle.One {
			middle += (width - 1) / 2
		}
		bar := scene.Rect{Min: p.at(middle-width/2, float64(count)), Max: p.at(middle+width/2, 0)}
		bar.Min.Y = min(bar.Min.Y, bar.Max.Y-0.8) // the smallest still shows
		if bar.Width() > 4 {
			bar.Max.X -= 0.8
		} else {
			bar.Max.X += 0.2 // no seams
		}
		items = append(items, &scene.Box{Rect: bar, Style: fill("bar", o.colorOf(o.barWidth*puzzle.Amount(i)))})
	}
	if goal := units(o.sel.Optimum); o.showsGoal() {
		items = append(items, scene.Line(o.goalStyle().line, p.at(goal, 0), p.at(goal, p.y.high)))
	}
	return slices.Concat(items, []scene.Item{o.rulers(p)}, o.axes(p))
}

func (o *overview) drawLattice(p plot) []scene.Item {
	if o.pixels == nil {
		return nil
	}
	items := []scene.Item{&scene.Image{Rect: p.area, Pixels: o.pixels}, &scene.Box{Rect: p.area, Style: o.theme.rule}, o.rulers(p)}
	if trace := o.trace(p); len(trace) > 1 {
		casing := stroke("plan casing", o.theme.paper, 2.6)
		items = append(items, scene.Line(casing, trace...), scene.Line(o.traceStyle().line, trace...))
		items = append(items, o.planEnd(trace[0], false), o.planEnd(trace[len(trace)-1], true))
	}
	return append(items, o.axes(p)...)
}

func (o *overview) planEnd(at scene.Point, last bool) scene.Item {
	style := scene.Style{Name: "plan start", Fill: o.theme.paper, Stroke: o.theme.alert, Width: 1.2}
	if last {
		style.Name, style.Fill = "plan end", o.theme.alert
	}
	return scene.Circle(at, 0.24*em, style)
}

// trace returns the corners of the highlighted plan on the lattice.
func (o *overview) trace(p plot) []scene.Point {
	path := o.sel.PathIDs()
	stride := len(path)/maxTrace + 1
	var points []scene.Point
	for i, id := range path {
		if i%stride == 0 || i == len(path)-1 {
			left := o.sel.Graph.State(id).At[0]
			points = append(points, p.at(float64(left[1]), float64(left[0])))
		}
	}
	return points
}
