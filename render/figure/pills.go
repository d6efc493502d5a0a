package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/figure/internal/room"
	"rivercross/render/internal/scene"
)

const (
	pillHeight    = 1.45 * em
	pillRadius    = 0.55 * em
	pillClearance = 0.2 * em // between a pill and the lines that pass it

	// Air multiplies the gaps within a cell.
	maxAir  = 1.6
	airStep = 0.08
)

// A pillGrid is a lattice whose states are pills: the boat's side and the distance.
type pillGrid struct {
	*grid
	size    scene.Point // of a pill
	narrow  bool        // a pill holds only the distance, and its shape tells the boat's side
	chart   plot
	layout  *layout
	detours []detour
}

// A detour bends a line at two points: how far along each is, and how far aside.
type detour [2]scene.Point

// withPills lays the lattice out with as much beside it as the page has room for.
func (g *grid) withPills(narrow bool) (*drawing, error) {
	pg := &pillGrid{grid: g, narrow: narrow, size: scene.Pt(pillHeight, pillHeight), detours: detours()}
	for i := range g.d.States {
		state := &g.d.States[i]
		pg.size.X = max(pg.size.X, g.fonts.Width(pg.side(state)+state.Distance.String(), bold)+0.6*em)
	}
	if !narrow {
		pg.size.X += 0.2 * em
	}
	if g.opts.Blank != nil {
		pg.size.X += 0.4 * em
	}
	g.theme.explored.line.Width = 1.5
	air := 1.0
	for ; !pg.lay(air); air += 2 * airStep {
		if air > 1.3 || g.ctx.Err() != nil {
			return nil, cmp.Or(g.ctx.Err(), errNoRoom)
		}
	}
	taken := outline{pg.chart.bounds}
	for _, panels := range pg.panelChoices() {
		panels = append(panels, g.extra...)
		if a, ok := g.arrange(func(scene.Point) outline { return taken }, panels...); ok {
			return pg.loosen(air, a, panels), nil
		}
	}
	return nil, errNoRoom
}

// loosen widens the cells into the room that an arrangement leaves, or that
// somewhat smaller text would.
func (g *pillGrid) loosen(air float64, a arrangement, panels []panel) *drawing {
	_, widest := g.widths()
	width, tight := min(widest, 1.12*a.width), g.layout
	for more := maxAir; more > air; more -= airStep {
		if looser, ok := g.pack(width, outline{g.chartWith(more).bounds}, panels); ok && g.lay(more) {
			return &drawing{layout: g.layout, arrangement: looser}
		}
	}
	return &drawing{layout: tight, arrangement: a}
}

// offset is from a cell's middle to its second pill.
func (g *pillGrid) offset(air float64) scene.Point {
	if g.narrow {
		return scene.Pt(g.size.X/2+0.15*em, 0.95*em).Mul(air)
	}
	return scene.Pt(g.size.X/2+0.1*em, 1.12*em).Mul(air)
}

func (g *pillGrid) chartWith(air float64) plot {
	margin := scene.Pt(1.1*em, 0.95*em)
	if g.narrow {
		margin = scene.Pt(0.7*em, 0.6*em)
	}
	return g.grid.chart(g.offset(air).Mul(2).Add(g.size).Add(margin.Mul(air)))
}

// side returns what a pill says before its distance.
func (g *pillGrid) side(state *diagram.State) string {
	if g.narrow {
		return ""
	}
	return g.p.PlaceSymbol(state.Boat) + " "
}

// lay places the pills, and reports whether every crossing finds a way round them.
func (g *pillGrid) lay(air float64) bool {
	g.chart = g.chartWith(air)
	g.layout = &layout{shape: g.drawPill, ground: g.ground(g.chart)}
	for i, centre := range g.centres(g.chart, g.offset(air)) {
		g.layout.states = append(g.layout.states, placedState{index: i, box: scene.Around(centre, g.size.X, g.size.Y)})
	}
	for i, c := range g.d.Crossings {
		route := g.route(c.From, g.outer(c.To), c.To)
		if route == nil {
			return false
		}
		g.layout.crossings = append(g.layout.crossings, placedCrossing{index: i, route: route})
	}
	g.markRefusals()
	g.tagPills(g.layout, g.chart.bounds)
	return true
}

// outer returns a state's pill, with its ring if it is a goal.
func (g *pillGrid) outer(state int) scene.Rect {
	if g.d.States[state].Goal {
		return g.layout.states[state].box.Grow(goalRing)
	}
	return g.layout.states[state].box
}

// detours lists the ways to bend a line, the slightest first.
func detours() []detour {
	var all []detour
	for _, along := range []float64{0.5, 0.3, 0.16} {
		for first := -5.0; first <= 5; first++ {
			for second := -5.0; second <= 5; second++ {
				if along < 0.5 || first == second {
					all = append(all, detour{{X: along, Y: 0.4 * em * first}, {X: 1 - along, Y: 0.4 * em * second}})
				}
			}
		}
	}
	bend := func(d detour) float64 {
		return (math.Abs(d[0].Y) + math.Abs(d[1].Y) + 2*math.Abs(d[0].Y-d[1].Y)) / math.Sqrt(d[0].X)
	}
	slices.SortStableFunc(all, func(a, b detour) int { return cmp.Compare(bend(a), bend(b)) })
	return all
}

// route returns the straightest way from a state to a box that passes every pill
// but theirs, from outline to outline; or nil. The box is that of state to, if any.
func (g *pillGrid) route(from int, target scene.Rect, to int) []scene.Point {
	source := g.outer(from)
	start, end := source.Center(), target.Center()
	var obstacles []scene.Rect
	span := source.Union(target).Grow(2.5 * em)
	for i := range g.layout.states {
		if box := g.outer(i); i != from && i != to && box.Overlaps(span) {
			obstacles = append(obstacles, box.Grow(pillClearance))
		}
	}
	ahead := end.Sub(start).Unit()
	aside := scene.Pt(-ahead.Y, ahead.X)
	for _, d := range g.detours {
		route := []scene.Point{start}
		for _, bend := range slices.Compact(d[:]) {
			if d[0].Y != 0 || d[1].Y != 0 {
				route = append(route, start.Lerp(end, bend.X).Add(aside.Mul(bend.Y)))
			}
		}
		route = append(route, end)
		last := len(route) - 1
		if last > 1 && (source.Grow(em/2).Contains(scene.Around(route[1], 0, 0)) || target.Grow(em).Contains(scene.Around(route[last-1], 0, 0))) {
			continue
		}
		route[0], route[last] = rim(source, route[1]), rim(target.Grow(0.08*em), route[last-1])
		if passes(route, obstacles) {
			return route
		}
	}
	return nil
}

func passes(route []scene.Point, obstacles []scene.Rect) bool {
	for line := range smooth(route, scene.Style{}).Polylines(0.3) {
		for i := range line[1:] {
			if slices.ContainsFunc(obstacles, func(r scene.Rect) bool { return room.Crosses(line[i], line[i+1], r) }) {
				return false
			}
		}
	}
	return true
}

// rim returns where the line from a pill's centre to a point outside leaves the pill.
func rim(pill scene.Rect, toward scene.Point) scene.Point {
	core := pill.Grow(-min(pillRadius, pill.Height()/2))
	inside, outside := pill.Center(), toward
	for range 16 {
		p := inside.Lerp(outside, 0.5)
		nearest := scene.Pt(min(max(p.X, core.Min.X), core.Max.X), min(max(p.Y, core.Min.Y), core.Max.Y))
		if p.Sub(nearest).Len() < core.Min.X-pill.Min.X {
			inside = p
		} else {
			outside = p
		}
	}
	return outside
}

func (g *pillGrid) drawPill(state *diagram.State, box scene.Rect, look stateLook) []scene.Item {
	style, font, text, radius := g.pillStyle(state, look), plain, g.side(state), pillRadius
	if g.narrow {
		radius = [...]float64{pillHeight / 2, 0.1 * em}[state.Boat]
	}
	items := []scene.Item{&scene.Box{Rect: box, Radius: radius, Style: style.box}}
	if state.Goal && !look.noMarks {
		items = append(items, ring(box, radius, style.box))
	}
	at := box.Center()
	if look.noDistance {
		at.X = box.Min.X + 0.4*em + g.fonts.Width(strings.TrimSpace(text), plain)/2
	} else if look.badged(state) {
		font, text = bold, text+look.distanceOf(state)
	}
	if text == "" {
		return items
	}
	return append(items, g.centered(strings.TrimSpace(text), font, style.text, at))
}

// pillStyle fills the highlighted states solid, since pills are small, and tells
// the goal's part from the other unreachable states.
func (g *pillGrid) pillStyle(state *diagram.State, look stateLook) stateStyle {
	style := look.style
	style.box.Width = min(style.box.Width, 1.7)
	switch {
	case look.style == g.theme.states[diagram.Path], look.style == g.theme.reached:
		style.box.Fill, style.box.Width, style.text.Fill = g.theme.accent, 1, g.theme.paper
	case look.style == g.theme.states[diagram.Unreachable] && state.GoalPart && g.opts.Blank == nil:
		style.box = scene.Style{Name: "goal part state", Fill: g.theme.faint, Stroke: g.theme.muted, Width: 0.8}
		style.text = fill("goal part label", g.theme.ink)
	}
	return style
}

// keysFor explains the pills and the lines.
func (g *pillGrid) keysFor() []key {
	look := g.fullLook()
	var reached, goalPart, lost []int
	for i, state := range g.d.States {
		switch {
		case state.Role != diagram.Unreachable:
			reached = append(reached, i)
		case state.GoalPart:
			goalPart = append(goalPart, i)
		default:
			lost = append(lost, i)
		}
	}
	var keys []key
	sample := func(states []int, text string) {
		if len(states) > 0 {
			state := g.d.States[states[0]]
			state.Goal, state.Boat = false, 0
			pill := g.drawPill(&state, scene.Around(scene.Point{}, min(g.size.X, markWidth+0.5*em), 1.2*em), look.state(states[0]))
			keys = append(keys, key{pill, text})
		}
	}
	if g.opts.Blank == nil {
		sample(reached, fmt.Sprintf("reachable (%d), with its distance", len(reached)))
		sample(goalPart, fmt.Sprintf("connected only to the goal (%d)", len(goalPart)))
		rest := "safe, but cannot be reached (%d)"
		if len(goalPart) > 0 {
			rest = "safe, but cut off from both (%d)"
		}
		sample(lost, fmt.Sprintf(rest, len(lost)))
	}
	sides := [2]string{g.p.PlaceSymbol(0), g.p.PlaceSymbol(1)}
	if g.narrow {
		sides = [2]string{"Round", "square"}
	}
	reading := fmt.Sprintf("%s: the %s is %s; %s: %s.", sides[0], g.p.Boat.Name, g.p.Where(0), sides[1], g.p.Places[1])
	return g.revised(slices.Concat(keys, g.unsafeKeys(), g.crossingKeys(), g.refusalKeys(), []key{{text: reading}}))
}
