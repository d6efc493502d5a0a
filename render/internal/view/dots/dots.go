// Package dots is the view with a dot for each state and a line for each crossing,
// beside pictures of the states that matter.
package dots

import (
	"cmp"
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/focus"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// Draw draws every reachable state as a dot and every crossing as a line: in columns
// by distance, or where the requested engine puts them. The other states have an
// inset if there is room, and else are counted. It needs the diagram's Story.
func Draw(figure view.Figure) (*view.Drawing, error) {
	f := &figure
	f.ExplainOutcome(false)
	d, stops := f.Diagram, focus.Stops(f)
	if f.Request.Layout != "" && len(d.States) > 0 {
		return scatter(f, stops)
	}
	split := slices.IndexFunc(d.States, func(state model.State) bool { return state.Role == model.Unreachable })
	if split < 0 {
		split = len(d.States)
	}
	var spine []int
	for _, stop := range stops {
		if stop.Step >= 0 && stop.Node >= 0 {
			spine = append(spine, stop.Node)
		}
	}
	incident := d.Incident()
	spine = append(spine, d.Path...)
	reached := stacked(d, 0, split, incident, spine)
	g := focus.Graph{
		Columns: reached.columns, Least: 4 * em, Wanted: min(3.5*em+1.15*em*float64(reached.tallest), 24*em),
		Keys: picture.LineKeys(f, split, picture.LargestDot), Notes: notes(f),
	}
	insets := newInsets(f, split, incident)
	for _, in := range insets {
		g.Inset = append(g.Inset, canvas.Block{Size: in.Size})
	}
	if split < len(d.States) {
		g.Counted, g.NeedsInset = f.Say(words.ShownNoUnreachable, d.Nodes(len(d.States)-split)), f.Page.Natural() || split == 0
	}
	fr, err := focus.Fit(f, stops, g)
	if err != nil {
		return nil, err
	}
	if goal := len(spine) - 1; goal > 0 && d.States[spine[goal]].Goal && reached.places[spine[goal]].height == 0 {
		reached.ends = []int{0, spine[goal]}
	}
	return lay(f, fr, reached, insets), nil
}

func notes(f *view.Figure) []string {
	if f.Diagram.Merged {
		return []string{f.Say(words.NoteDotClass), f.Diagram.Omitted}
	}
	return []string{f.Diagram.Omitted}
}

// lay places the dots of the reachable states, and those of the inset if it is shown.
func lay(f *view.Figure, fr *focus.Frame, reached dotColumns, insets []inset) *view.Drawing {
	centres, radii, radius := reached.spread(fr)
	if radius > 0 && radius < picture.LargestSpeck {
		fr.Rekey(picture.LineKeys(f, len(centres), radius))
	}
	var in inset
	shape, corner, shown := fr.Inset()
	if shown {
		in = insets[shape]
	}
	for _, centre := range in.centres {
		centres, radii = append(centres, centre.Add(corner)), append(radii, in.radius)
	}
	l := picture.RoundDots(f, centres, radii, fr.Down)
	l.Backdrop = canvas.Transformed(in.Items, corner, 1)
	dr := fr.Furnish(l)
	f.TagDots(l, true, func(state int) scene.Rect {
		if state < len(reached.places) {
			return fr.Area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.Size)}
	}, reached.ends...)
	for _, end := range reached.ends {
		tagEnd(fr, &l.Nodes[end])
	}
	if dr.Theme = picture.DotTheme(f, cmp.Or(radius, in.radius)); in.radius < 0.5*picture.LargestDot { // too small for dashes
		dr.Theme = dr.Theme.WithState(theme.Unreachable, func(s *theme.StateStyle) { s.Box.Fill, s.Box.Stroke = f.Theme.Faint, scene.Color{} })
	}
	return dr
}

// tagEnd tags an end of the spine where no dot or line can be, unless it has found
// a place: the start ahead of its dot, and the goal past it on the side of the cards.
func tagEnd(fr *focus.Frame, end *view.Node) {
	tag := fr.Tag(end.State)
	if tag == nil || end.Tag.Lines != nil {
		return
	}
	aside := fr.Turn(fr.LabelSize(tag, canvas.Bold).Add(scene.Pt(em, em))).Mul(0.5)
	if end.State == 0 {
		aside = scene.Pt(-aside.X, 0)
	}
	end.Tag = canvas.Label{Lines: tag, At: end.Box.Center().Add(fr.Turn(aside))}
}
