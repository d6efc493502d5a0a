// Package theme holds the colours and the styles of figures, by role. It knows nothing of puzzles.
package theme

import "rivercross/render/internal/ink"

// A Palette is a theme's colours. Meaning never rests on hue alone: weight,
// fill and dashes carry it too.
type Palette struct {
	Paper, Ink  ink.Color
	Muted       ink.Color // secondary text and ordinary crossings
	Faint       ink.Color // lines that should recede
	Wash        ink.Color // the fill of what is unreachable or unsafe
	Shade       ink.Color // a step from wash toward faint
	Accent      ink.Color // optimal plans
	Tint        ink.Color // the fill of the highlighted states
	Water, Land ink.Color
	Alert       ink.Color // refusals
	Mark        ink.Color // what the author highlights
	Lost        ink.Color // a pixel that is safe but has no distance; it is not on the ramp

	stops []uint32 // of the ramp
	kinds []uint32 // of tokens
}

func paletteNamed(name string) Palette {
	rgb := ink.RGB
	switch name {
	case "print":
		return Palette{
			Paper: rgb(0xffffff), Ink: rgb(0x000000), Muted: rgb(0x5e5e5e), Faint: rgb(0xb0b0b0), Wash: rgb(0xf6f6f6),
			Shade: rgb(0xe4e4e4), Accent: rgb(0x000000), Tint: rgb(0xe4e4e4), Water: rgb(0xc4c4c4), Land: rgb(0xf1f1f1), Alert: rgb(0x000000),
			Mark: rgb(0xbdbdbd), Lost: rgb(0xe4e4e4), stops: []uint32{0xd4d4d4, 0x303030}, kinds: printKinds,
		}
	case "dark":
		return Palette{
			Paper: rgb(0x14181e), Ink: rgb(0xf0f3f6), Muted: rgb(0xa0a9b4), Faint: rgb(0x56606c), Wash: rgb(0x1c2128),
			Shade: rgb(0x2b323b), Accent: rgb(0x70b8ff), Tint: rgb(0x173552), Water: rgb(0x285886), Land: rgb(0x33322b), Alert: rgb(0xffa657),
			Mark: rgb(0xe6c34a), Lost: rgb(0x56606c), stops: []uint32{0x33448f, 0x2a7ab0, 0x4fb3b5, 0xa5d8a2, 0xf3efa6}, kinds: darkKinds,
		}
	}
	return Palette{
		Paper: rgb(0xffffff), Ink: rgb(0x15191e), Muted: rgb(0x5f6770), Faint: rgb(0xb4bac1), Wash: rgb(0xf5f6f7),
		Shade: rgb(0xe3e5e8), Accent: rgb(0x005ea8), Tint: rgb(0xe1eefa), Water: rgb(0xa9d0f0), Land: rgb(0xf4eedc), Alert: rgb(0xb84300),
		Mark: rgb(0xffd84d), Lost: rgb(0xb4bac1), stops: []uint32{0xf3efa6, 0xa5d8a2, 0x4fb3b5, 0x2a7ab0, 0x26357f}, kinds: colorKinds,
	}
}

// A StateStyle paints one kind of state.
type StateStyle struct {
	Box, Text, River, Badge, Distance ink.Style

	DeadEnd, Late bool // it bears that sign
}

// A CrossingStyle paints one kind of crossing. It has an arrowhead if head is filled.
type CrossingStyle struct {
	Line, Head, Load ink.Style
	Bold             bool    // its load
	HeadShrink       float64 // the share of its size that an arrowhead loses
}

// A Role is what a state or a crossing is to the reader. It decides the style.
type Role uint8

// The roles.
const (
	Unreachable Role = iota
	Reachable
	Optimal  // on an optimal plan other than the highlighted one
	Path     // on the highlighted plan
	Explored // reachable, where there is no plan to highlight
	Slower   // a timed crossing that is on no fastest route to any state
	Refused  // a crossing that may not be made
	DeadEnd  // a state with no way to a goal
	Late     // a state beyond the deadline
	Frontier // a state that a frame is about
	roles
)

// A Theme has a style for each role, under the name that TikZ users restyle. It
// is a value, so nothing that is done with one changes another.
type Theme struct {
	Palette
	Title, Text, Note, Warning, Rule ink.Style
	Blank                            ink.Style // room to write in

	states    [roles]StateStyle
	crossings [roles]CrossingStyle
}

// State returns the style of a state in a role.
func (t *Theme) State(r Role) StateStyle { return t.states[r] }

// Crossing returns the style of a crossing in a role.
func (t *Theme) Crossing(r Role) CrossingStyle { return t.crossings[r] }

// WithState returns a theme in which one role's states are restyled.
func (t Theme) WithState(r Role, restyle func(*StateStyle)) Theme {
	restyle(&t.states[r])
	return t
}

// WithCrossing returns a theme in which one role's crossings are restyled.
func (t Theme) WithCrossing(r Role, restyle func(*CrossingStyle)) Theme {
	restyle(&t.crossings[r])
	return t
}

// Names lists the themes, the default first.
func Names() []string { return []string{"color", "print", "dark"} }

// New returns the theme that the options describe. An unknown name means the default.
func New(o Options) Theme {
	p := o.palette()
	lost, plain, optimal := o.color("unreachable", p.Muted), o.color("reachable", p.Muted), o.color("optimal", p.Accent)
	t := Theme{
		Palette: p,
		Title:   Fill("title", p.Ink), Text: Fill("body text", p.Ink), Note: Fill("note", p.Muted),
		Warning: Fill("refusal", p.Readable(p.Alert)), Rule: Stroke("rule", p.Faint, 0.6),
	}
	t.Blank = ink.Style{Name: "blank", Fill: p.Paper, Stroke: p.Muted, Width: 0.5}
	t.states = [roles]StateStyle{
		Unreachable: p.state("unreachable", p.Wash, lost, 0.7),
		Reachable:   p.state("reachable", p.Paper, plain, 0.7),
		Optimal:     p.state("optimal", p.Paper, optimal, 1.1),
		Path:        p.state("path", p.Tint, p.Accent, 1.9),
	}
	grey := &t.states[Unreachable]
	grey.Box.Dash, grey.Text.Fill, grey.River.Fill = [2]float64{2.6, 1.8}, p.Readable(lost), p.Shade
	t.states[Frontier] = p.state("frontier", p.Paper, p.Alert, 1.3*t.states[Path].Box.Width)
	t.states[Explored] = p.state("reached", p.Tint, p.Accent, 1.1)
	t.states[DeadEnd], t.states[Late] = p.state("dead end", p.Shade, p.Alert, 0.7), p.state("late", p.Paper, p.Muted, 0.9)
	late := &t.states[Late]
	late.Box.Dash, late.Text.Fill, late.River.Fill = [2]float64{0.9, 1.5}, p.Muted, p.Shade

	t.crossings = [roles]CrossingStyle{
		Unreachable: Line("unreachable", lost, 0.7, false),
		Reachable:   Line("reachable", plain, 0.65, false),
		Optimal:     Line("optimal", optimal, 1.25, true),
		Path:        Line("path", p.Accent, 2.4, true),
	}
	t.crossings[Unreachable].Line.Dash = grey.Box.Dash
	t.crossings[Path].Bold = true
	t.crossings[Explored] = Line("reached", p.Accent, 1.1, false)
	t.crossings[Slower] = Line("slower", p.Faint, 0.75, false)
	t.crossings[Slower].Load.Fill = p.Muted
	t.crossings[Refused] = Line("refused", p.Alert, 1.2, true)
	t.crossings[Refused].Line.Dash = [2]float64{3.5, 2}
	for r := range t.crossings {
		t.crossings[r].Load.Fill = p.Readable(t.crossings[r].Load.Fill)
	}
	return t
}

func (p Palette) state(role string, inside, outline ink.Color, width float64) StateStyle {
	return StateStyle{
		Box:      ink.Style{Name: role + " state", Fill: inside, Stroke: outline, Width: width},
		Text:     Fill(role+" label", p.Ink),
		River:    Fill(role+" river", p.Water),
		Badge:    Fill(role+" badge", outline),
		Distance: Fill("distance", p.InkOnAccent(outline)),
	}
}

// Line returns the style of a line, with or without an arrowhead.
func Line(role string, color ink.Color, width float64, arrow bool) CrossingStyle {
	style := CrossingStyle{Line: Stroke(role+" crossing", color, width), Load: Fill(role+" load", color)}
	if arrow {
		style.Head = Fill(role+" arrowhead", color)
	}
	return style
}

// Fill returns a named style that paints the inside.
func Fill(name string, color ink.Color) ink.Style { return ink.Style{Name: name, Fill: color} }

// Stroke returns a named style that paints the outline.
func Stroke(name string, color ink.Color, width float64) ink.Style {
	return ink.Style{Name: name, Stroke: color, Width: width}
}

// Ramp returns the colour of a fraction from 0 to 1. It darkens steadily (lightens
// in the dark theme), so it reads the same in greys.
func (p Palette) Ramp(fraction float64) ink.Color {
	stops := p.stops
	along := min(max(fraction, 0), 1) * float64(len(stops)-1)
	i := min(int(along), len(stops)-2)
	return mix(ink.RGB(stops[i]), ink.RGB(stops[i+1]), along-float64(i))
}
