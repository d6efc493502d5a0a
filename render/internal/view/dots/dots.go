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
	reached := stacked(d, 0, split, incident, append(spine, d.Path...))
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
	if _, _, radius := reached.spread(fr); radius > 0 && radius < picture.LargestSpeck { // the keys must be specks too
		g.Keys = picture.LineKeys(f, split, radius)
		if fr, err = focus.Fit(f, stops, g); err != nil {
			return nil, err
		}
	}
	var in inset
	var corner scene.Point
	if fr.Inset >= 0 {
		spot := fr.Arrangement.Spots[fr.Inset]
		in, corner = insets[spot.Shape], spot.Rect.Min
	}
	return lay(f, fr, reached, in, corner), nil
}

func notes(f *view.Figure) []string {
	if f.Diagram.Merged {
		return []string{f.Say(words.NoteDotClass), f.Diagram.Omitted}
	}
	return []string{f.Diagram.Omitted}
}

// lay places the dots of the reachable states, and those of an inset whose corner is given.
func lay(f *view.Figure, fr *focus.Frame, reached dotColumns, in inset, corner scene.Point) *view.Drawing {
	centres, radii, radius := reached.spread(fr)
	radius = cmp.Or(radius, in.radius)
	for _, centre := range in.centres {
		centres, radii = append(centres, centre.Add(corner)), append(radii, in.radius)
	}
	l := picture.RoundDots(f, centres, radii, fr.Down)
	l.Backdrop = canvas.Transformed(in.Items, corner, 1)
	fr.Furnish(l)
	f.TagDots(l, true, func(state int) scene.Rect {
		if state < len(reached.places) {
			return fr.Area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.Size)}
	}, fr.Pictured()...)
	dr := f.Drawn(l, fr.Arrangement)
	if dr.Theme = picture.DotTheme(f, radius); in.radius < 0.5*picture.LargestDot { // too small for dashes
		dr.Theme = dr.Theme.WithState(theme.Unreachable, func(s *theme.StateStyle) { s.Box.Fill, s.Box.Stroke = f.Theme.Faint, scene.Color{} })
	}
	return dr
}
