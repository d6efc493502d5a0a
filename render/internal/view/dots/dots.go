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

// A chart is a way to place the reachable states.
type chart struct {
	focus.Graph // what it needs of the page
	// spread returns the states' centres in a frame, their radii, and the usual radius.
	spread func(*focus.Frame) (centres []scene.Point, radii []float64, usual float64)
	ends   []int // the start and the goal, if a spine runs between them
}

// Draw draws every reachable state as a dot and every crossing as a line: in columns
// by distance, or where the requested engine puts them. The other states have an
// inset if there is room, and else are counted. It needs the diagram's Story.
func Draw(figure view.Figure) (*view.Drawing, error) {
	f := &figure
	f.ExplainOutcome(false)
	d, stops, incident := f.Diagram, focus.Stops(f), f.Diagram.Incident()
	reached := slices.IndexFunc(d.States, func(state model.State) bool { return state.Role == model.Unreachable })
	if reached < 0 {
		reached = len(d.States)
	}
	c, err := inColumns(d, reached, incident, stops), error(nil)
	if f.Request.Layout != "" && reached > 0 {
		if c, err = scattered(f, reached); err != nil {
			return nil, err
		}
	}
	c.Keys, c.Notes = picture.LineKeys(f, reached, picture.LargestDot), []string{d.Omitted}
	if d.Merged {
		c.Notes = []string{f.Say(words.NoteDotClass), d.Omitted}
	}
	var insets []inset
	if lost := len(d.States) - reached; lost > 0 {
		c.Counted, c.NeedsInset = f.Say(words.ShownNoUnreachable, d.Nodes(lost)), f.Page.Natural() || reached == 0 || f.Request.Layout != ""
		if c.NeedsInset || d.Impossible() || lost >= leastInInset && lost <= mostInInset {
			insets = newInsets(f, reached, incident)
		}
	}
	for _, in := range insets {
		c.Inset = append(c.Inset, canvas.Block{Size: in.Size})
	}
	fr, err := focus.Fit(f, stops, c.Graph)
	if err != nil {
		return nil, err
	}
	return c.lay(fr, insets), nil
}

// lay places the dots of the reachable states, and those of the inset if it is shown.
func (c *chart) lay(fr *focus.Frame, insets []inset) *view.Drawing {
	centres, radii, radius := c.spread(fr)
	f, reached := fr.Figure, len(centres)
	if radius > 0 && radius < picture.LargestSpeck {
		fr.Rekey(picture.LineKeys(f, reached, radius))
	}
	var in inset
	shape, corner, shown := fr.Inset()
	if shown {
		in = insets[shape]
	}
	for _, centre := range in.centres {
		centres, radii = append(centres, centre.Add(corner)), append(radii, in.radius)
	}
	l := picture.RoundDots(f, centres, radii, fr.Down && c.Columns > 0)
	l.Backdrop = canvas.Transformed(in.Items, corner, 1)
	dr := fr.Furnish(l)
	f.TagDots(l, true, func(state int) scene.Rect {
		if state < reached {
			return fr.Area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.Size)}
	}, c.ends...)
	for _, end := range c.ends {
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
