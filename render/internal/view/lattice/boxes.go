package lattice

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	boxHeight    = 1.45 * em
	cornerRadius = 0.55 * em
	boxClearance = 0.3 * em // between a box and the lines that pass it
	mostBends    = 2        // in a line that the eye can still follow

	// Air multiplies the gaps within a cell.
	maxAir  = 1.6
	airStep = 0.08
)

// A boxGrid is a lattice whose states are boxes: the boat's side and the distance.
type boxGrid struct {
	*grid
	argument
	size   scene.Point // of a box
	narrow bool        // a box holds only the distance, and its shape tells the boat's side
	chart  canvas.Plot
	layout *view.Layout
}

// withBoxes lays the lattice out with as much beside it as the page has room for.
func (g *grid) withBoxes(narrow bool) (*view.Drawing, error) {
	boxed := &boxGrid{grid: g, argument: g.argue(), narrow: narrow, size: scene.Pt(boxHeight, boxHeight)}
	for i := range g.Diagram.States {
		state := &g.Diagram.States[i]
		boxed.size.X = max(boxed.size.X, g.Fonts.Width(boxed.side(state)+state.Distance.String(), canvas.Bold)+0.6*em)
	}
	if !narrow {
		boxed.size.X += 0.2 * em
	}
	if g.Request.Blank.Any() {
		boxed.size.X += 0.4 * em
	}
	tightest := canvas.Outline{boxed.chartWith(1).Bounds}
	for _, panels := range boxed.panelChoices() {
		panels = append(panels, g.Request.Room...)
		if a, ok := g.Arrange(tightest, panels...); ok {
			return boxed.loosen(a, panels)
		}
	}
	return nil, canvas.ErrNoRoom
}

// loosen widens the cells into the room that an arrangement leaves, or that
// somewhat smaller text would.
func (g *boxGrid) loosen(a canvas.Arrangement, panels []canvas.Panel) (*view.Drawing, error) {
	_, widest := g.Widths()
	for air := maxAir; air > 1; air -= airStep {
		if looser, ok := g.Pack(min(widest, 1.12*a.Width), canvas.Outline{g.chartWith(air).Bounds}, panels); ok {
			return g.lay(air, looser)
		}
	}
	return g.lay(1, a)
}

// offset is from a cell's middle to its second box.
func (g *boxGrid) offset(air float64) scene.Point {
	if g.narrow {
		return scene.Pt(g.size.X/2+0.15*em, 0.95*em).Mul(air)
	}
	return scene.Pt(g.size.X/2+0.1*em, 1.12*em).Mul(air)
}

func (g *boxGrid) chartWith(air float64) canvas.Plot {
	margin := scene.Pt(1.1*em, 0.95*em)
	if g.narrow {
		margin = scene.Pt(0.7*em, 0.6*em)
	}
	return g.chartOf(g.offset(air).Mul(2).Add(g.size).Add(margin.Mul(air)))
}

// side returns what a box says before its distance.
func (g *boxGrid) side(state *model.State) string {
	names := g.Diagram.Names
	switch {
	case g.narrow, names.Templated() && state.At == nil: // a sample in the legend
		return ""
	case !names.Templated():
		return names.PlaceSymbol(state.Boat) + " "
	}
	return names.State(state.State) + "\u2002"
}

// lay places the boxes, and leads the crossings round them.
func (g *boxGrid) lay(air float64, a canvas.Arrangement) (*view.Drawing, error) {
	g.chart = g.chartWith(air)
	g.layout = &view.Layout{Shape: g.drawBox, Ground: g.ground(g.chart), NamedByPlace: true}
	for i, centre := range g.centres(g.chart, g.offset(air)) {
		g.layout.Nodes = append(g.layout.Nodes, view.Node{State: i, Box: scene.Around(centre, g.size.X, g.size.Y)})
	}
	for i, c := range g.Diagram.Crossings {
		route := g.route(g.outer(c.From), g.outer(c.To))
		if route == nil {
			return nil, canvas.ErrNoRoom
		}
		g.layout.Links = append(g.layout.Links, view.Link{Crossing: i, Route: route})
	}
	g.markRefusals()
	g.TagBoxes(g.layout, g.chart.Bounds)
	return g.Drawn(g.layout, a), nil
}

// outer returns a state's box, with its ring if it is a goal.
func (g *boxGrid) outer(state int) scene.Rect {
	if g.Diagram.States[state].Goal {
		return g.layout.Nodes[state].Box.Grow(canvas.GoalRing)
	}
	return g.layout.Nodes[state].Box
}

// route returns the shortest way between two boxes that passes all others, from outline to outline; or nil.
func (g *boxGrid) route(source, target scene.Rect) []scene.Point {
	var others []scene.Rect
	for i := range g.layout.Nodes {
		if box := g.outer(i); box != source && box != target {
			others = append(others, box)
		}
	}
	route, found := room.Detour(source.Center(), target.Center(), others, boxClearance)
	last := len(route) - 1
	if !found || last-1 > mostBends {
		return nil
	}
	route[0], route[last] = rim(source, route[1]), rim(target.Grow(0.08*em), route[last-1])
	return route
}

// rim returns where the line from a body's centre to a point outside leaves the box.
func rim(body scene.Rect, toward scene.Point) scene.Point {
	core := body.Grow(-min(cornerRadius, body.Height()/2))
	inside, outside := body.Center(), toward
	for range 16 {
		p := inside.Lerp(outside, 0.5)
		if p.Sub(core.Nearest(p)).Len() < core.Min.X-body.Min.X {
			inside = p
		} else {
			outside = p
		}
	}
	return outside
}

func (g *boxGrid) drawBox(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	style, font, text, radius := g.boxStyle(state, look), canvas.Plain, g.side(state), cornerRadius
	if g.narrow {
		radius = [...]float64{boxHeight / 2, 0.1 * em}[state.Boat]
	}
	items := []scene.Item{&scene.Box{Rect: box, Radius: radius, Style: style.Box}}
	if state.Goal && !look.NoMarks {
		items = append(items, picture.Ring(box, radius, style.Box))
	}
	at := box.Center()
	if look.NoDistance {
		at.X = box.Min.X + 0.4*em + g.Fonts.Width(strings.TrimSpace(text), canvas.Plain)/2
	} else if look.Badged(state) {
		font, text = canvas.Bold, text+look.DistanceOf(state)
	}
	if text == "" {
		return items
	}
	return append(items, g.Centered(strings.TrimSpace(text), font, style.Text, at))
}

// boxStyle fills the highlighted states solid, since boxes are small, and tells
// the goal's part from the other unreachable states.
func (g *boxGrid) boxStyle(state *model.State, look view.NodeLook) theme.StateStyle {
	style := look.Style
	style.Box.Width = min(style.Box.Width, 1.7)
	switch {
	case look.Style == g.Theme.State(theme.Path), look.Style == g.Theme.State(theme.Explored):
		style.Box.Fill, style.Box.Width, style.Text.Fill = g.Theme.Accent, 1, g.Theme.InkOnAccent(g.Theme.Accent)
	case look.Style == g.Theme.State(theme.Unreachable) && state.GoalPart && !g.Request.Blank.Any():
		style.Box = scene.Style{Name: "goal part state", Fill: g.Theme.Faint, Stroke: g.Theme.Muted, Width: 0.8}
		style.Text = theme.Fill("goal part label", g.Theme.Ink)
	}
	return style
}

// keysFor explains the boxes and the lines.
func (g *boxGrid) keysFor() []canvas.Key {
	var reached, goalPart, lost []int
	for i, state := range g.Diagram.States {
		switch {
		case state.Role != model.Unreachable:
			reached = append(reached, i)
		case state.GoalPart:
			goalPart = append(goalPart, i)
		default:
			lost = append(lost, i)
		}
	}
	var keys []canvas.Key
	sample := func(states []int, meaning words.Phrase) {
		if len(states) > 0 {
			state := g.Diagram.States[states[0]]
			state.Goal, state.Boat, state.At = false, 0, nil
			body := g.drawBox(&state, scene.Around(scene.Point{}, min(g.size.X, canvas.MarkWidth+0.2*em), 1.2*em), g.LookOfState(states[0]))
			keys = append(keys, canvas.Key{Mark: body, Text: g.Say(meaning, len(states))})
		}
	}
	if !g.Request.Blank.Any() {
		sample(reached, words.LegendReachable)
		withGoal, others := words.LegendWithGoal, words.LegendLost
		if len(goalPart) > 0 && g.Diagram.Inbound == 0 { // no line joins the parts
			withGoal, others = words.LegendGoalPart, words.LegendCutOff
		}
		sample(goalPart, withGoal)
		sample(lost, others)
	}
	sides := [2]string{g.Diagram.Names.PlaceSymbol(0), g.Diagram.Names.PlaceSymbol(1)}
	if g.narrow {
		sides = [2]string{g.Say(words.Round), g.Say(words.Square)}
	}
	reading := g.Say(words.LegendSides, sides[0], g.Diagram.Puzzle.Boat.Name, g.Diagram.Names.Where(0), sides[1], g.Diagram.Puzzle.Places[1])
	names, readings := g.Diagram.Names, []canvas.Key{{Text: reading}}
	hasTable := len(g.attempts) > 0
	if names.Templated() && !g.narrow {
		readings = g.ShortKeys(names.StateKey())
	} else if hasTable {
		readings = append(readings, g.ShortKeys(names.StateKey())...)
	}
	if hasTable { // otherwise loads show only in the plan's note, which has this key
		readings = append(readings, canvas.Key{Text: names.LoadKey()})
	}
	return g.WithRequested(slices.Concat(keys, g.unsafeKeys(), g.CrossingKeys(), g.BoxSignKeys(), g.refusalKeys(), readings))
}
