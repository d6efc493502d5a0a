package theme

import (
	"cmp"
	"fmt"
	"math"
	"math/cmplx"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"rivercross/render/internal/ink"
)

// Options choose a theme, and colours in place of its own. A colour that
// [ParseColor] refuses is passed over.
type Options struct {
	Name   string            // one of Names
	Accent string            // of the plans; the tints follow
	Colors map[string]string // by one of ColorRoles
}

// ColorRoles lists the keys of Options.Colors, each with what it colours.
func ColorRoles() [][2]string {
	return [][2]string{
		{"path", "the highlighted plan, in place of the accent"},
		{"optimal", "other optimal plans"},
		{"reachable", "other states and crossings"},
		{"unreachable", "what cannot be reached"},
		{"refused", "refusals, and the state that a frame is about"},
		{"highlight", "the marks and notes of --highlight"},
		{"text", "titles, labels and the legend"},
		{"background", "the page"},
		{"water", "the river"},
		{"land", "the banks"},
	}
}

// ParseColor reads "#8c1515", "#c00" or a name from CSS, such as "teal".
func ParseColor(text string) (ink.Color, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if c, known := colornames.Map[name]; known {
		return ink.Color(c), nil
	}
	digits := strings.TrimPrefix(name, "#")
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return ink.Color{}, fmt.Errorf("%.40q is not a colour; write one as \"#8c1515\", in quotes, or by a name such as teal", text)
	}
	return ink.RGB(uint32(value)), nil
}

// Hex writes a colour as CSS and Graphviz read it.
func Hex(c ink.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// color returns the colour that the options give a role, or else the usual one.
func (o Options) color(role string, usual ink.Color) ink.Color {
	text := o.Colors[role]
	if role == "path" {
		text = cmp.Or(text, o.Accent)
	}
	if c, err := ParseColor(text); err == nil {
		return c
	}
	return usual
}

// palette returns the named palette with the author's colours, and those that follow from them.
func (o Options) palette() Palette {
	p := paletteNamed(o.Name)
	if paper := o.color("background", p.Paper); paper != p.Paper {
		if isDark(paper) {
			p = paletteNamed("dark")
		} else if isDark(p.Paper) {
			p = paletteNamed("color")
		}
		p.Paper, p.Wash, p.Shade, p.Tint = paper, mix(paper, p.Ink, 0.04), mix(paper, p.Ink, 0.11), mix(paper, p.Accent, 0.12)
		p.Muted, p.Accent, p.Alert = p.Readable(p.Muted), p.Readable(p.Accent), p.Readable(p.Alert)
	}
	if accent := o.color("path", p.Accent); accent != p.Accent {
		p.Accent, p.Tint, p.Water = accent, mix(p.Paper, accent, 0.12), mix(p.Paper, accent, 0.33)
		if isDark(p.Paper) { // most colours are chosen for white paper, and would sink into this
			p.Accent = p.Readable(accent)
			p.Tint, p.Water = mix(p.Paper, p.Accent, 0.2), mix(p.Paper, p.Accent, 0.35)
		}
	}
	if p.Accent != paletteNamed(o.Name).Accent && alike(p.Accent, p.Alert) { // a refusal must not pass for the plan
		p.Alert = p.Readable(ink.RGB(0x00696e))
	}
	p.Ink, p.Alert, p.Mark = o.color("text", p.Ink), o.color("refused", p.Alert), o.color("highlight", p.Mark)
	p.Water, p.Land = o.color("water", p.Water), o.color("land", p.Land)
	return p
}

// leastContrast is what the web's accessibility guidelines ask of small text.
const leastContrast = 4.5

var black, white = ink.RGB(0x000000), ink.RGB(0xffffff)

// Readable returns a colour for text: c, moved away from the paper as far as
// it takes to stand out on the fill of any state.
func (p Palette) Readable(c ink.Color) ink.Color {
	return p.ReadableOn(p.ReadableOn(c, p.Wash), p.Tint)
}

// ReadableOn is Readable for text on another fill.
func (p Palette) ReadableOn(c, fill ink.Color) ink.Color {
	away, text := black, c
	if isDark(p.Paper) {
		away = white
	}
	for share := 0.02; contrast(text, fill) < leastContrast && share <= 1; share += 0.02 {
		text = mix(c, away, share)
	}
	return text
}

// InkOn returns a colour for text on a fill: the paper or the ink if either stands out on it.
func (p Palette) InkOn(fill ink.Color) ink.Color {
	switch {
	case contrast(p.Paper, fill) >= leastContrast:
		return p.Paper
	case contrast(p.Ink, fill) >= leastContrast:
		return p.Ink
	case isDark(fill):
		return white
	}
	return black
}

// InkOnAccent is InkOn for a fill that is light in the dark theme too, so that
// [Recolor] must leave dark text on it as it is.
func (p Palette) InkOnAccent(fill ink.Color) ink.Color {
	if text := p.InkOn(fill); text != p.Ink || isDark(p.Paper) {
		return text
	}
	return black
}

// contrast is the ratio of two colours' luminances, from 1 to 21.
func contrast(a, b ink.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func luminance(c ink.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// alike reports whether two colours are of much the same hue, as red and orange are.
func alike(a, b ink.Color) bool {
	chroma := func(c ink.Color) complex128 {
		return complex(float64(c.R)-(float64(c.G)+float64(c.B))/2, 0.866*(float64(c.G)-float64(c.B)))
	}
	return math.Abs(cmplx.Phase(chroma(a)/chroma(b))) < math.Pi/6 && cmplx.Abs(chroma(a)) > 20
}

func isDark(c ink.Color) bool { return contrast(c, white) > contrast(c, black) }

// mix returns the colour a share of the way from one to another.
func mix(from, to ink.Color, share float64) ink.Color {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + float64((float64(b)-float64(a))*share))) }
	return ink.Color{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: 0xff}
}

// Recolor maps the colours of one theme to their counterparts in another, so
// that a finished scene can change its theme.
func Recolor(from, to Theme) map[ink.Color]ink.Color {
	colors := func(t Theme) []ink.Color {
		var all []ink.Color
		for entry := range colorKinds {
			token, _ := t.Kind(entry)
			all = append(all, token.Fill)
		}
		return append(all, t.Readable(t.Accent), t.ReadableOn(t.Accent, t.Water),
			t.Paper, t.Ink, t.Muted, t.Faint, t.Wash, t.Shade, t.Accent, t.Tint, t.Water, t.Land, t.Alert, t.Mark)
	}
	mapping, counterparts := map[ink.Color]ink.Color{}, colors(to)
	for i, c := range colors(from) {
		mapping[c] = counterparts[i]
	}
	return mapping
}
