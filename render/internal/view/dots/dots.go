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
	goal   int // the state that a spine runs to from the start, or 0
}

// Draw draws every reachable state as a dot and every crossing as a line: in columns
// by distance, or where the requested engine puts them. The other states have an
// inset if there is room, and else are counted. It needs the diagram's Story.
func Draw(figure view.Figure) (*view.Drawing, error) {
	f := &figure
	f.ExplainOutcome(false)
	d, stops := f.Diagram, focus.Stops(f)
	reached := slices.IndexFunc(d.States, func(state model.State) bool { return state.Role == model.Unreachable })
	if reached < 0 {
		reached = len(d.States)
	}
	c, err := newChart(f, reached, stops)
	if err != nil {
		return nil, err
	}
	c.Keys, c.Notes = picture.LineKeys(f, reached, picture.LargestDot), []string{d.Omitted}
	if d.Merged {
		c.Notes = []string{f.Say(words.NoteDotClass), d.Omitted}
	}
	var insets []inset
	if lost := len(d.States) - reached; lost > 0 {
		c.Counted, c.NeedsInset = f.Say(words.ShownNoUnreachable, d.Nodes(lost)), f.Page.Natural() || reached == 0 || f.Request.Layout != ""
		if c.NeedsInset || lost <= mostInInset && (d.Impossible() || lost >= leastInInset) {
			insets = newInsets(f, reached)
		}
	}
	if !c.NeedsInset { // a count says more than specks
		insets = slices.DeleteFunc(insets, func(in inset) bool { return in.radius < leastDashed })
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

func newChart(f *view.Figure, states int, stops []*focus.Stop) (*chart, error) {
	if f.Request.Layout != "" && states > 0 {
		return scattered(f, states)
	}
	return inColumns(f.Diagram, states, stops), nil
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
	if c.goal > 0 {
		tag(fr, &l.Nodes[0], scene.Pt(-1, 0))
		way := scene.Pt(1, 1) // no branch goes that way
		if fr.Down {
			way.X = 1.4 // clear of the last card's number
		}
		tag(fr, &l.Nodes[c.goal], way)
	}
	dr := fr.Furnish(l)
	f.TagDots(l, true, func(state int) scene.Rect {
		if state < reached {
			return fr.Area
		}
		return scene.Rect{Min: corner, Max: corner.Add(in.Size)}
	})
	if dr.Theme = picture.DotTheme(f, cmp.Or(radius, in.radius)); in.radius < leastDashed {
		dr.Theme = dr.Theme.WithState(theme.Unreachable, func(s *theme.StateStyle) { s.Box.Fill, s.Box.Stroke = f.Theme.Faint, scene.Color{} })
	}
	return dr
}

// tag sets a dot's tag in a direction from it, along the plan and toward the cards.
func tag(fr *focus.Frame, dot *view.Node, way scene.Point) {
	lines := fr.Tag(dot.State)
	reach, way := fr.LabelSize(lines, canvas.Bold).Add(scene.Pt(1.3*em, 0.9*em)).Mul(0.5), fr.Turn(way)
	dot.Tag = canvas.Label{Lines: lines, At: dot.Box.Center().Add(scene.Pt(way.X*reach.X, way.Y*reach.Y))}
}
