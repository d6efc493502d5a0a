package figure

import (
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// A palette is a theme's colours. Meaning never rests on hue alone: weight,
// fill and dashes carry it too.
type palette struct {
	paper, ink  scene.Color
	muted       scene.Color // secondary text and ordinary crossings
	faint       scene.Color // lines that should recede
	wash        scene.Color // the fill of what is unreachable or unsafe
	shade       scene.Color // a step from wash toward faint
	accent      scene.Color // optimal plans
	tint        scene.Color // the fill of the highlighted states
	water, land scene.Color
	alert       scene.Color // refusals
}

func paletteNamed(name string) palette {
	rgb := scene.RGB
	switch name {
	case "print":
		return palette{
			paper: rgb(0xffffff), ink: rgb(0x000000), muted: rgb(0x5e5e5e), faint: rgb(0xb0b0b0), wash: rgb(0xf6f6f6),
			shade: rgb(0xe4e4e4), accent: rgb(0x000000), tint: rgb(0xe4e4e4), water: rgb(0xc4c4c4), land: rgb(0xf1f1f1), alert: rgb(0x000000),
		}
	case "dark":
		return palette{
			paper: rgb(0x14181e), ink: rgb(0xf0f3f6), muted: rgb(0xa0a9b4), faint: rgb(0x56606c), wash: rgb(0x1c2128),
			shade: rgb(0x2b323b), accent: rgb(0x70b8ff), tint: rgb(0x173552), water: rgb(0x285886), land: rgb(0x33322b), alert: rgb(0xffa657),
		}
	}
	return palette{
		paper: rgb(0xffffff), ink: rgb(0x15191e), muted: rgb(0x5f6770), faint: rgb(0xb4bac1), wash: rgb(0xf5f6f7),
		shade: rgb(0xe3e5e8), accent: rgb(0x005ea8), tint: rgb(0xe1eefa), water: rgb(0xa9d0f0), land: rgb(0xf4eedc), alert: rgb(0xb84300),
	}
}

// A stateStyle paints one kind of state.
type stateStyle struct {
	box, text, river, badge, distance scene.Style
}

// A crossingStyle paints one kind of crossing. It has an arrowhead if head is filled.
type crossingStyle struct {
	line, head, load scene.Style
	bold             bool // its load
}

// A theme names a style for each role, which is the name that TikZ users restyle.
type theme struct {
	palette

	states    [diagram.Path + 1]stateStyle    // by role
	crossings [diagram.Path + 1]crossingStyle // by role

	reached  stateStyle    // reachable, where there is no plan to highlight
	explored crossingStyle // between such states
	detour   crossingStyle // with times: on no fastest route to any state
	refused  crossingStyle

	title, text, note, warning, rule scene.Style
	blank                            scene.Style // room to write in

	solidDots bool // states are dots, so fill stands out where an outline would not
}

func newTheme(name string) *theme {
	p := paletteNamed(name)
	t := &theme{
		palette: p,
		title:   fill("title", p.ink), text: fill("body text", p.ink), note: fill("note", p.muted),
		warning: fill("refusal", p.alert), rule: stroke("rule", p.faint, 0.6),
	}
	t.blank = scene.Style{Name: "blank", Fill: p.paper, Stroke: p.muted, Width: 0.5}
	t.states = [...]stateStyle{
		diagram.Unreachable: p.state("unreachable", p.wash, p.muted, 0.7),
		diagram.Reachable:   p.state("reachable", p.paper, p.muted, 0.7),
		diagram.Optimal:     p.state("optimal", p.paper, p.accent, 1.1),
		diagram.Path:        p.state("path", p.tint, p.accent, 1.9),
	}
	grey := &t.states[diagram.Unreachable]
	grey.box.Dash, grey.text.Fill, grey.river.Fill = [2]float64{2.6, 1.8}, p.muted, p.shade
	t.reached = p.state("reached", p.tint, p.accent, 1.1)

	t.crossings = [...]crossingStyle{
		diagram.Unreachable: crossing("unreachable", p.muted, 0.7, false),
		diagram.Reachable:   crossing("reachable", p.muted, 0.65, false),
		diagram.Optimal:     crossing("optimal", p.accent, 1.25, true),
		diagram.Path:        crossing("path", p.accent, 2.4, true),
	}
	t.crossings[diagram.Unreachable].line.Dash = grey.box.Dash
	t.crossings[diagram.Path].bold = true
	t.explored = crossing("reached", p.accent, 1.1, false)
	t.detour = crossing("slower", p.faint, 0.75, false)
	t.detour.load.Fill = p.muted
	t.refused = crossing("refused", p.alert, 1.2, true)
	t.refused.line.Dash = [2]float64{3.5, 2}
	return t
}

func (p palette) state(role string, inside, outline scene.Color, width float64) stateStyle {
	return stateStyle{
		box:      scene.Style{Name: role + " state", Fill: inside, Stroke: outline, Width: width},
		text:     fill(role+" label", p.ink),
		river:    fill(role+" river", p.water),
		badge:    fill(role+" badge", outline),
		distance: fill("distance", p.paper),
	}
}

func crossing(role string, color scene.Color, width float64, arrow bool) crossingStyle {
	style := crossingStyle{line: stroke(role+" crossing", color, width), load: fill(role+" load", color)}
	if arrow {
		style.head = fill(role+" arrowhead", color)
	}
	return style
}

func fill(name string, color scene.Color) scene.Style { return scene.Style{Name: name, Fill: color} }

func stroke(name string, color scene.Color, width float64) scene.Style {
	return scene.Style{Name: name, Stroke: color, Width: width}
}

// Recolor maps each colour of the default theme to its counterpart in another.
// Themes differ in nothing else, so a finished scene can change its theme.
func Recolor(theme string) map[scene.Color]scene.Color {
	colors := func(p palette) []scene.Color {
		return []scene.Color{p.paper, p.ink, p.muted, p.faint, p.wash, p.shade, p.accent, p.tint, p.water, p.land, p.alert}
	}
	mapping, to := map[scene.Color]scene.Color{}, colors(paletteNamed(theme))
	for i, from := range colors(paletteNamed("")) {
		mapping[from] = to[i]
	}
	return mapping
}
