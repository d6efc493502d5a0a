package paint

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/render/internal/scene"
)

// tikzStyles gathers a picture's colours and named styles. A name's first look
// defines its style; another look of that name spells out how it differs.
type tikzStyles struct {
	colors  []string // in hexadecimal
	names   []string
	defined map[string][]string // a named style's options
	known   map[look]string
}

// options returns what to write in the brackets of a path or a node.
func (s *tikzStyles) options(l look) string {
	if known, ok := s.known[l]; ok {
		return known
	}
	options := s.spell(l)
	if name := styleName(l.style.Name); name != "" {
		name = "rc " + name // or it might replace one of TikZ's keys
		if l.font.Size > 0 {
			name = strings.TrimSuffix(name, " text") + " text"
		} else if strings.HasSuffix(name, " text") {
			name += " shape"
		}
		if s.defined[name] == nil {
			s.names, s.defined[name] = append(s.names, name), options
		}
		options = append([]string{name}, differences(options, s.defined[name])...)
	}
	if l.font.Size > 0 { // scales multiply, so a style cannot hold one
		options = append(options, fmt.Sprintf("scale=%.3f", textScale(l.font)))
	}
	s.known[l] = strings.Join(options, ", ")
	return s.known[l]
}

// differences returns the options that turn base into wanted.
func differences(wanted, base []string) []string {
	undo := map[string]string{"dash pattern": "solid", "node font": "node font="}
	var options []string
	for _, option := range base {
		if key, _, _ := strings.Cut(option, "="); undo[key] != "" && !slices.Contains(wanted, option) {
			options = append(options, undo[key])
		}
	}
	for _, option := range wanted {
		if !slices.Contains(base, option) {
			options = append(options, option)
		}
	}
	return options
}

// textScale is how much a text set at 10 pt is scaled. Every font has that
// size, while TeX's own have few others, and the small ones are wider.
func textScale(font scene.Font) float64 { return font.Size / 10 * 72.27 / 72 }

func (s *tikzStyles) spell(l look) []string {
	style := l.style
	if l.font.Size > 0 {
		options := []string{"text=" + s.color(style.Fill), "inner sep=0pt", "outer sep=0pt"}
		if l.font.Bold {
			options = append(options, `node font=\bfseries`)
		}
		return options
	}
	options := []string{"fill=" + s.color(style.Fill)}
	if !style.Stroked() {
		return append(options, "draw=none")
	}
	options = append(options, "draw="+s.color(style.Stroke), "line width="+number(style.Width)+"bp")
	if style.Dashed() {
		options = append(options, "dash pattern=on "+number(style.Dash[0])+"bp off "+number(style.Dash[1])+"bp")
	}
	return options
}

// color returns the name of a colour, or "none".
func (s *tikzStyles) color(c scene.Color) string {
	if c == (scene.Color{}) {
		return "none"
	}
	code := strings.ToUpper(hex(c))
	if !slices.Contains(s.colors, code) {
		s.colors = append(s.colors, code)
	}
	return "rc" + code
}

// define writes the colours and opens the picture with the styles.
func (s *tikzStyles) define(out printer, serif bool) {
	for _, c := range s.colors {
		out.write(`\definecolor{rc`, c, "}{HTML}{", c, "}%\n")
	}
	font := `\fontsize{10}{12}\selectfont`
	if serif {
		font = `\rmfamily` + font
	}
	out.write(`\begin{tikzpicture}[x=1bp, y=-1bp, line join=round, font=`, font, ",\n")
	for _, name := range s.names {
		out.write("  ", name, "/.style={", strings.Join(s.defined[name], ", "), "},\n")
	}
	out.write("  rivercross/.try]\n")
}
