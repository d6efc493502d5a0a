package figure

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// maxStrip is the most states of a plan whose crossings are written above a chart's axis.
const maxStrip = 60

// planStrip returns the load and the direction of each of the plan's crossings, if
// it is short and each leads to the next column. Frames have none: it would tell the end.
func (s *sheet) planStrip() [][]string {
	if len(s.d.Path) > maxStrip || s.keys != nil {
		return nil
	}
	n := newNotation(s.d.Puzzle, false)
	var strip [][]string
	for i, state := range s.d.Path {
		if s.d.States[state].Column != i || i > len(s.d.Plan) {
			return nil
		}
		if i > 0 {
			c := s.d.Plan[i-1]
			direction := n.direction(c)
			if len(n.p.Places) > 2 {
				direction = "→" + n.shortPlace(c.To)
			}
			strip = append(strip, []string{n.load(c.Load), direction})
		}
	}
	return strip
}

// shortPlace is a place's symbol without a first word that all places share: "2" for "floor 2".
func (n notation) shortPlace(place int) string {
	word, _, _ := strings.Cut(n.p.Places[0], " ")
	if slices.ContainsFunc(n.p.Places, func(name string) bool { return !strings.HasPrefix(name, word+" ") }) {
		return n.p.PlaceSymbol(place)
	}
	return strings.TrimPrefix(n.p.Places[place], word+" ")
}

// stripKeys explains the strip.
func (s *sheet) stripKeys() []key {
	n := newNotation(s.d.Puzzle, false)
	text := "The plan's loads are above the axis"
	if len(n.p.Places) > 2 {
		text += fmt.Sprintf("; →%s is to %s", n.shortPlace(1), strings.ReplaceAll(n.place(1), " ", "\u00a0"))
	}
	return []key{{text: strings.TrimSpace(text + ". " + n.loadCast())}}
}

// stripStep is the least step between columns that keeps the strip's labels apart.
func (w *swarm) stripStep() float64 {
	return w.widest(bold, slices.Concat(w.strip...)...) + 0.3*em
}

func (w *swarm) drawStrip(chart plot) []scene.Item {
	var items []scene.Item
	style := w.theme.crossings[diagram.Path].load
	for i, lines := range w.strip {
		at := scene.Pt(chart.at(float64(i)+0.5, 0).X, chart.area.Max.Y-1.7*leading)
		items = append(items, w.centered(lines[0], bold, style, at), w.centered(lines[1], plain, style, at.Add(scene.Pt(0, 0.9*leading))))
	}
	return items
}

// refrain returns the repeating stretch that makes up most of an optimal plan, or the zero phrase.
func (s *sheet) refrain() phrase {
	if s.keys != nil || s.d.Given != nil {
		return phrase{}
	}
	for p := range s.planPhrases() {
		if 2*(p.end-p.first) > len(s.d.Path) && p.end < len(s.d.Path) {
			return p
		}
	}
	return phrase{}
}

// drawRefrain spans the refrain's columns with a bracket that holds its text, if that fits.
func (w *swarm) drawRefrain(chart plot) []scene.Item {
	if w.refrain.text == "" {
		return nil
	}
	end := func(step int) scene.Point {
		return scene.Pt(chart.at(float64(w.d.States[w.d.Path[step]].Column), 0).X, chart.area.Max.Y-0.8*em)
	}
	from, to := end(w.refrain.first), end(w.refrain.end)
	middle, half := from.Lerp(to, 0.5), scene.Pt(w.fonts.Width(w.refrain.text, bold)/2+0.5*em, 0)
	if middle.X-half.X < from.X+em {
		return nil
	}
	up := scene.Pt(0, -0.4*em)
	bracket := scene.Line(stroke("bracket", w.theme.accent, 0.7), from.Add(up), from, middle.Sub(half))
	bracket.MoveTo(middle.Add(half)).LineTo(to).LineTo(to.Add(up))
	return []scene.Item{bracket, w.centered(w.refrain.text, bold, w.theme.crossings[diagram.Path].load, middle)}
}
