package dots

import (
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// maxPlanLoads is the most states of a plan whose crossings are written above a chart's axis.
const maxPlanLoads = 60

// planLoads returns the load and the direction of each of the plan's crossings, if
// it is short and each leads to the next column. Frames have none: it would tell the end.
func planLoads(f *view.Figure) [][]string {
	if len(f.Diagram.Path) > maxPlanLoads || f.Request.HideAnswer {
		return nil
	}
	var loads [][]string
	for i, state := range f.Diagram.Path {
		if f.Diagram.States[state].Column != i || i > len(f.Diagram.Plan) {
			return nil
		}
		if i > 0 {
			c := f.Diagram.Plan[i-1]
			direction := f.Direction(c)
			if len(f.Diagram.Puzzle.Places) > 2 {
				direction = "→" + shortPlace(f, c.To)
			}
			loads = append(loads, []string{f.Diagram.Names.Load(c.Load), direction})
		}
	}
	return loads
}

// shortPlace is a place's symbol without a first word that all places share: "2" for "floor 2".
func shortPlace(f *view.Figure, place int) string {
	word, _, _ := strings.Cut(f.Diagram.Puzzle.Places[0], " ")
	if slices.ContainsFunc(f.Diagram.Puzzle.Places, func(name string) bool { return !strings.HasPrefix(name, word+" ") }) {
		return f.Diagram.Names.PlaceSymbol(place)
	}
	return strings.TrimPrefix(f.Diagram.Puzzle.Places[place], word+" ")
}

// planLoadKeys explains the loads.
func planLoadKeys(f *view.Figure) []canvas.Key {
	text := f.Say(words.LegendStrip)
	if len(f.Diagram.Puzzle.Places) > 2 {
		text = f.Say(words.LegendStripPlaces, shortPlace(f, 1), strings.ReplaceAll(f.Diagram.Names.Place(1), " ", "\u00a0"))
	}
	return []canvas.Key{{Text: canvas.Sentences(text, f.CastKey(false).Text)}}
}

// planLoadStep is the least step between columns that keeps the plan's loads apart.
func (w *dotChart) planLoadStep() float64 {
	return w.Widest(canvas.Bold, slices.Concat(w.planLoads...)...) + 0.3*em
}

func (w *dotChart) drawPlanLoads(chart canvas.Plot) []scene.Item {
	var items []scene.Item
	style := w.Theme.Crossing(theme.Path).Load
	for i, lines := range w.planLoads {
		at := scene.Pt(chart.At(float64(i)+0.5, 0).X, chart.Area.Max.Y-1.7*canvas.Leading)
		items = append(items, w.Centered(lines[0], canvas.Bold, style, at), w.Centered(lines[1], canvas.Plain, style, at.Add(scene.Pt(0, 0.9*canvas.Leading))))
	}
	return items
}

// refrain returns the repeating stretch that makes up most of an optimal plan, or the zero phrase.
func refrain(f *view.Figure) view.Stretch {
	if f.Request.HideAnswer || f.Diagram.Given != nil {
		return view.Stretch{}
	}
	for p := range f.PlanStretches() {
		if 2*(p.End-p.First) > len(f.Diagram.Path) && p.End < len(f.Diagram.Path) {
			return p
		}
	}
	return view.Stretch{}
}

// drawRefrain spans the refrain's columns with a bracket that holds its text, if that fits.
func (w *dotChart) drawRefrain(chart canvas.Plot) []scene.Item {
	if w.refrain.Text == "" {
		return nil
	}
	end := func(step int) scene.Point {
		return scene.Pt(chart.At(float64(w.Diagram.States[w.Diagram.Path[step]].Column), 0).X, chart.Area.Max.Y-0.8*em)
	}
	from, to := end(w.refrain.First), end(w.refrain.End)
	middle, half := from.Lerp(to, 0.5), scene.Pt(w.Fonts.Width(w.refrain.Text, canvas.Bold)/2+0.5*em, 0)
	if middle.X-half.X < from.X+em {
		return nil
	}
	up := scene.Pt(0, -0.4*em)
	bracket := scene.Line(theme.Stroke("bracket", w.Theme.Accent, 0.7), from.Add(up), from, middle.Sub(half))
	bracket.MoveTo(middle.Add(half)).LineTo(to).LineTo(to.Add(up))
	return []scene.Item{bracket, w.Centered(w.refrain.Text, canvas.Bold, w.Theme.Crossing(theme.Path).Load, middle)}
}
