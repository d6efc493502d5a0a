package focus

import (
	"slices"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// A Frame is a page with the cards in their places, and room for the graph.
type Frame struct {
	*layout
	Area    scene.Rect // for the graph
	Columns []float64  // where each of the graph's lies, along the plan

	body      scene.Rect
	along     []float64 // the middle of each card
	cardWidth float64
	edge      float64 // of the cards, across the plan
	bend      float64 // where the leaders are clear of the dots, and may slant
}

func (l *layout) frame() *Frame {
	if !l.Down {
		l.depth = min(l.depth, (1.5-0.3*oneIf(l.Page.Natural()))*l.graph.Wanted)
	}
	area := l.rect(0, 0, l.length, l.depth)
	fr := &Frame{layout: l, Area: area, body: area}
	if l.lead > 0 {
		fr.Area, fr.edge = l.rect(0, 0, l.lead, l.depth), (l.depth+l.labelDepth-l.form.size.Y)/2
	} else if l.form.face != nil {
		fr.edge = l.depth + oneIf(l.cut.slants)*leadRoom + l.labelDepth
		fr.body = l.rect(0, 0, l.length, fr.edge+l.form.size.Y)
	}
	fr.spread()
	return fr
}

// spread places the cards and the columns along the plan. What is spare goes to each
// card, and to each column that has none. Those lie evenly between the others.
func (fr *Frame) spread() {
	const columnShare, mostColumns = 0.6, 40
	shares := func(columns int) float64 { return columnShare * float64(min(columns, mostColumns)) }
	total := shares(fr.cut.beyond)
	for _, k := range fr.cut.cards {
		total += 1 + shares(k.bare)
	}
	spare := fr.length - fr.leastLength()
	share := min(spare/max(total, 1), 2*fr.pitch())
	pitch, at := fr.pitch()+share, fr.head()+(spare-share*total)/2
	fr.cardWidth = fr.form.size.X + min(0.6*share, 0.8*em)
	for _, k := range fr.cut.cards {
		at += k.gap + oneIf(k.skipped > 0)*fr.held() + share*shares(k.bare)
		fr.along, at = append(fr.along, at+pitch/2), at+pitch
		fr.reach(k.column, at-pitch/2)
	}
	if tag := fr.tagRoom.X; fr.Columns == nil {
		fr.reach(min(0, fr.graph.Columns-1), tag)
		fr.reach(fr.graph.Columns-1, fr.length-tag)
	} else {
		end := at + fr.tail() + share*shares(fr.cut.beyond) - lastColumn/2
		fr.reach(fr.graph.Columns-1, min(end, fr.Columns[len(fr.Columns)-1]+pitch*float64(fr.cut.beyond)))
	}
}

// reach adds columns in even steps, so that the given one lies at some point.
func (fr *Frame) reach(column int, at float64) {
	for n := len(fr.Columns); n <= column; n++ {
		last := at
		if n > 0 {
			last = fr.Columns[n-1]
		}
		fr.Columns = append(fr.Columns, last+(at-last)/float64(column+1-n))
	}
}

// Cards counts the states that are pictured.
func (fr *Frame) Cards() int { return len(fr.along) }

// GoalRoom is what the goal's tag needs of the Area, toward the cards. In rows, it also has that of their labels.
func (fr *Frame) GoalRoom() float64 { return fr.tagRoom.Y - oneIf(fr.Down)*fr.labelDepth }

// Inset returns the shape that the graph's inset has and its corner, if it is shown.
func (fr *Frame) Inset() (shape int, corner scene.Point, shown bool) {
	if !fr.inset {
		return 0, scene.Point{}, false
	}
	spot := fr.footer.spots[len(fr.footer.spots)-len(fr.Request.Room)-1]
	return spot.Shape, spot.Rect.Min.Add(scene.Pt(0, fr.body.Max.Y)), true
}

// Rekey replaces the graph's keys with others of the same sizes.
func (fr *Frame) Rekey(keys []canvas.Key) {
	fr.graph.Keys = keys
	fr.footer = fr.newFooter()
}

// Furnish adds the cards to the graph's layout, whose nodes are in the order of the diagram's
// states, and arranges it with the footer. If the graph has columns, a leader joins each card to its dot.
func (fr *Frame) Furnish(graph *view.Layout) *view.Drawing {
	if fr.form.face != nil {
		graph.Ground = append(graph.Ground, canvas.Transformed(fr.form.captions, fr.Turn(scene.Pt(fr.along[0]-fr.cardWidth/2, fr.edge)), 1)...)
		for _, node := range graph.Nodes {
			if fr.Area.Overlaps(node.Box) {
				fr.bend = max(fr.bend, fr.Turn(node.Box.Max).Y, fr.Turn(node.Tag.At).Y+0.6*em)
			}
		}
		for i, k := range fr.cut.cards {
			graph.Backdrop = append(graph.Backdrop, fr.leader(graph, k.Stop, fr.along[i])...)
		}
		graph.Backdrop = append(graph.Backdrop, fr.route(graph)...)
		graph.Beside = func(look view.Look) []scene.Item { return fr.paint(graph, look) }
	}
	a := canvas.Arrangement{Width: fr.width, Used: fr.body, Panels: fr.footer.panels}
	for _, spot := range fr.footer.spots {
		spot.Rect = spot.Rect.Add(scene.Pt(0, fr.body.Max.Y))
		a.Spots, a.Used = append(a.Spots, spot), a.Used.Union(spot.Rect)
	}
	return fr.Drawn(graph, a)
}

// route underlines the pictured crossings of a puzzle that has no plan to stand out.
func (fr *Frame) route(graph *view.Layout) []scene.Item {
	var dots []scene.Point
	for _, stop := range fr.stops {
		if stop.Step >= 0 && stop.Node >= 0 && fr.graph.Columns > 0 {
			dots = append(dots, graph.Nodes[stop.Node].Box.Center())
		}
	}
	if len(dots) < 2 || !fr.Diagram.Impossible() || len(fr.Diagram.Path) > 0 || fr.Request.Stepwise {
		return nil
	}
	return []scene.Item{scene.Line(theme.Stroke("route", fr.Theme.Ink, 0.3*em), dots...)}
}

func (fr *Frame) leader(graph *view.Layout, stop *Stop, along float64) []scene.Item {
	if stop.Node < 0 || fr.graph.Columns == 0 {
		return nil
	}
	style := theme.Stroke("leader line", fr.Theme.Muted, 0.05*em)
	style.Dash = [2]float64{0.08 * em, 0.24 * em} // dotted, so that it cannot be taken for a crossing
	from, to := fr.Turn(graph.Nodes[stop.Node].Box.Center()), scene.Pt(along, fr.edge-oneIf(stop.Label != "")*fr.labelDepth)
	return []scene.Item{scene.Line(style, fr.Turn(from), fr.Turn(scene.Pt(from.X, min(fr.bend, to.Y-0.1))), fr.Turn(to))}
}

// paint draws the cards in a look, and what stands for those that are left out.
func (fr *Frame) paint(graph *view.Layout, look view.Look) (items []scene.Item) {
	for i, k := range fr.cut.cards {
		if items = append(items, fr.card(graph, look, k.Stop, fr.along[i])...); k.skipped == 0 {
			continue
		}
		gap := fr.rect(fr.along[i-1]+fr.cardWidth/2, fr.edge, fr.along[i]-fr.along[i-1]-fr.cardWidth, fr.form.size.Y)
		repeated := fr.cycle.Times * fr.cycle.Period
		switch now := slices.IndexFunc(fr.stops, func(s *Stop) bool { return s.Step == look.Told-1 }); {
		case now >= 0 && look.Told > k.skipped && look.Told <= k.Step:
			items = append(items, fr.card(graph, look, fr.stops[now], fr.Turn(gap.Center()).X)...)
		case repeated > 0 && 2*(k.Step-k.skipped) >= repeated && !look.Bare && !fr.Request.Stepwise:
			items = append(items, fr.repeats(gap)...)
		default:
			items = append(items, fr.ellipsis(gap)...)
		}
	}
	return items
}

func (fr *Frame) ellipsis(gap scene.Rect) (dots []scene.Item) {
	for k := -1.0; k <= 1; k++ {
		dots = append(dots, scene.Circle(gap.Center().Add(fr.Turn(scene.Pt(0.36*em*k, 0))), 0.11*em, fr.Theme.Note))
	}
	return dots
}

// repeats says in a gap what the plan repeats, and how often in all.
func (fr *Frame) repeats(gap scene.Rect) []scene.Item {
	ink := theme.Fill("cycle", fr.Theme.Readable(fr.Theme.Accent))
	width := gap.Width() - 1.4*em
	var all canvas.Block
	for i, text := range []string{fr.Say(words.NoteInAll), fr.Words.Number(fr.cycle.Times) + "\u00a0×", "(" + fr.cycle.Moves + ")"} {
		font := scene.Font{Size: [...]float64{em, 1.8 * em, em}[i], Bold: true}
		b := fr.Lines(fr.Balanced(text, font, width), font, ink, scene.Middle)
		all.Add(b, scene.Pt(-b.Size.X/2, all.Size.Y))
	}
	if all.Size.Y > gap.Height()+em {
		return fr.ellipsis(gap)
	}
	return canvas.Transformed(all.Items, gap.Center().Sub(scene.Pt(0, all.Size.Y/2)), 1)
}

// card draws a stop with its label. In the frames of a plan, those to come are empty.
func (fr *Frame) card(graph *view.Layout, look view.Look, stop *Stop, along float64) (items []scene.Item) {
	corner := fr.Turn(scene.Pt(along, fr.edge))
	var dot view.NodeLook
	if stop.Node >= 0 && stop.Node < len(graph.Nodes) {
		dot = look.Node(&graph.Nodes[stop.Node])
	}
	current := look.Told > 0 && stop.Step == look.Told-1
	switch {
	case look.Bare && (dot.Hidden || stop.Node < 0): // a search has not found it
		return nil
	case look.Bare:
		items, current = fr.leader(graph, stop, along), dot.Style.Box.Name == fr.Theme.State(theme.Frontier).Box.Name
	case look.Told > 0 && stop.Step >= look.Told:
		return []scene.Item{&scene.Box{Rect: fr.rect(-fr.cardWidth/2, 0, fr.cardWidth, fr.form.size.Y).Add(corner), Radius: cardRadius, Style: fr.Theme.Rule}}
	}
	style := fr.styleOf(stop, look.Bare, current)
	card := fr.form.draw(stop, fr.cardWidth, style)
	if stop.Label != "" {
		ink := theme.Fill(style.Box.Name+" number", fr.Theme.Readable(style.Box.Stroke))
		card = append(card, fr.Centered(stop.Label, canvas.Bold, ink, fr.Turn(scene.Pt(0, -fr.labelDepth/2))))
	}
	return append(items, canvas.Transformed(card, corner, 1)...)
}

func (fr *Frame) styleOf(stop *Stop, planless, current bool) theme.StateStyle {
	role := theme.Path
	switch {
	case stop.Refused || current:
		role = theme.Frontier
	case stop.State.Role == model.Unreachable:
		role = theme.Unreachable
	case stop.Step < 0 || planless:
		role = theme.Reachable
	}
	style := fr.Theme.State(role)
	style.Box.Name, style.Box.Width = style.Box.Name+" card", min(style.Box.Width, 0.9+0.4*oneIf(role == theme.Frontier))
	if stop.Refused {
		style.Box.Name, style.Box.Dash = "refused card", [2]float64{3, 1.6}
	}
	return style
}
