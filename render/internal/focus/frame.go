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
	Flow
	Arrangement canvas.Arrangement
	Area        scene.Rect // for the graph
	Columns     []float64  // where each of the graph's lies, along the plan
	Inset       int        // the graph's, by index in the arrangement's panels; -1 if it is not shown

	layout    *layout
	all       []Stop
	along     []float64 // the middle of each card
	cardWidth float64
	edge      float64 // of the cards, across the plan
}

// Cards counts the states that are pictured.
func (fr *Frame) Cards() int { return len(fr.along) }

// Pictured lists the states that have a card.
func (fr *Frame) Pictured() (states []int) {
	for _, stop := range fr.layout.stops {
		states = append(states, stop.Node)
	}
	return states
}

// anchors returns the column that each card stands by, or -1. Those must rise.
func (l *layout) anchors(stops []Stop) []int {
	columns, last := slices.Repeat([]int{-1}, len(stops)), -1
	for i, stop := range stops {
		if stop.Node < 0 {
			continue
		}
		if column := l.Diagram.States[stop.Node].Column; column > last && column < l.graph.Columns {
			columns[i], last = column, column
		}
	}
	return columns
}

// bareColumns counts the columns without a card: before the last that has one, and after it.
func (l *layout) bareColumns(stops []Stop) (between, beyond int) {
	last := -1
	for _, column := range l.anchors(stops) {
		if column >= 0 {
			between, last = between+column-last-1, column
		}
	}
	return between, l.graph.Columns - 1 - last
}

// slants reports whether some card has a dot, and does not stand by it.
func (l *layout) slants() bool {
	for i, column := range l.anchors(l.stops) {
		if column < 0 && l.stops[i].Node >= 0 && l.graph.Columns > 0 {
			return true
		}
	}
	return false
}

func (l *layout) frame(all []Stop) *Frame {
	fr := &Frame{Flow: l.Flow, layout: l, all: all, Inset: -1}
	if !l.Down {
		l.depth = min(l.depth, (1.5-0.3*oneIf(l.Page.Natural()))*l.graph.Wanted)
	}
	fr.Area, fr.edge = l.rect(0, 0, l.length, l.depth), l.depth
	body := fr.Area
	if fr.spread(); l.lead > 0 {
		fr.Area, fr.edge = l.rect(0, 0, l.lead, l.depth), (l.depth+l.labelDepth(all)-l.cards.size.Y)/2
	} else if l.cards != nil {
		fr.edge += l.labelDepth(all) + oneIf(l.slants())*leadRoom
		body = l.rect(0, 0, l.length, fr.edge+l.cards.size.Y)
	}
	a := canvas.Arrangement{Width: l.width, Used: body, Panels: l.footer.panels, Spots: l.footer.spots}
	for i := range a.Spots {
		a.Spots[i].Rect = a.Spots[i].Rect.Add(scene.Pt(0, body.Max.Y))
		a.Used = a.Used.Union(a.Spots[i].Rect)
	}
	if fr.Arrangement = a; l.inset {
		fr.Inset = len(a.Panels) - len(l.Request.Room) - 1
	}
	return fr
}

// spread places the cards and the columns along the plan. A column with a card gets
// the card's room, and the others share what is left.
func (fr *Frame) spread() {
	l := fr.layout
	between, beyond := l.bareColumns(l.stops)
	count, bare := float64(len(l.stops)), float64(between+beyond)
	pitch, spare := 0.0, l.length-2*tagRoom
	if l.cards != nil {
		pitch, spare = l.cards.size.X+cardGap, l.length-l.lengthOf(l.stops)
	}
	// What is spare goes to the bare columns, until they are half as wide as the others, and then to all.
	thinRoom := l.bareRoom(l.stops)
	wider := min(max(0, (spare+thinRoom-bare*pitch/2)/(count+bare/2)), spare/max(count, 1), 2*pitch)
	thin := (spare + thinRoom*oneIf(l.cards != nil) - count*wider) / max(bare, 1)
	at := tagRoom
	if l.cards != nil {
		at, thin = l.lead+max(l.margin, tagRoom-pitch/2), min(thin, pitch+wider)
		fr.cardWidth, pitch = l.cards.size.X+min(0.6*wider, 0.8*em), pitch+wider
	}
	fillTo := func(column int, room float64) { // the columns before one, evenly between its neighbours
		n, from := column-len(fr.Columns), at-pitch/2
		for k := range n {
			fr.Columns = append(fr.Columns, from+(room+pitch)*float64(k+1)/float64(n+1))
		}
		at += room
	}
	for i, column := range l.anchors(l.stops) {
		gap := oneIf(skipped(l.stops, i) > 0) * l.skipRoom()
		if column < 0 {
			at += gap
		} else {
			fillTo(column, gap+thin*float64(column-len(fr.Columns)))
			fr.Columns = append(fr.Columns, at+pitch/2)
		}
		fr.along, at = append(fr.along, at+pitch/2), at+pitch
	}
	at += thin * float64(beyond)
	from, to := tagRoom-thin, at-thin
	if len(fr.Columns) > 0 {
		from = fr.Columns[len(fr.Columns)-1]
		to = min(at-0.7*em, from+pitch*float64(beyond))
	}
	for k := range beyond {
		fr.Columns = append(fr.Columns, from+(to-from)*float64(k+1)/float64(beyond))
	}
	if l.cards != nil {
		at += l.tailRoom(l.stops)
	} else {
		at += tagRoom
	}
	shift := max(0, l.length-at) / 2 // to the middle
	for _, list := range [][]float64{fr.along, fr.Columns} {
		for i := range list {
			list[i] += shift
		}
	}
}

// Furnish adds the cards to the graph's layout, whose nodes are in the order of the
// diagram's states. If the graph has columns, a leader joins each card to its dot.
func (fr *Frame) Furnish(graph *view.Layout) {
	l := fr.layout
	if l.cards == nil {
		return
	}
	graph.Ground = append(graph.Ground, canvas.Transformed(l.captions, l.Turn(scene.Pt(fr.along[0]-fr.cardWidth/2, fr.edge)), 1)...)
	for i := range l.stops {
		graph.Backdrop = append(graph.Backdrop, fr.leader(graph, &l.stops[i], fr.along[i])...)
	}
	graph.Beside = func(look view.Look) []scene.Item { return fr.paint(graph, look) }
}

func (fr *Frame) leader(graph *view.Layout, stop *Stop, along float64) []scene.Item {
	l := fr.layout
	if stop.Node < 0 || l.graph.Columns == 0 {
		return nil
	}
	style := theme.Stroke("leader line", l.Theme.Faint, 0.6)
	style.Dash = [2]float64{1.6, 1.6}
	from, to := l.Turn(graph.Nodes[stop.Node].Box.Center()), scene.Pt(along, fr.edge-oneIf(stop.Label != "")*l.labelDepth(fr.all))
	return []scene.Item{scene.Line(style, l.Turn(from), l.Turn(scene.Pt(from.X, min(l.depth, to.Y-0.1))), l.Turn(to))}
}

// paint draws the cards in a look. In the frames of a plan, those to come are empty.
func (fr *Frame) paint(graph *view.Layout, look view.Look) (items []scene.Item) {
	l := fr.layout
	for i := range l.stops {
		items = append(items, fr.card(graph, look, &l.stops[i], fr.along[i])...)
		if skipped(l.stops, i) == 0 {
			continue
		}
		middle, now := (fr.along[i-1]+fr.along[i])/2, look.Told-1
		if now >= skipped(l.stops, i) && now < l.stops[i].Step {
			stop := &fr.all[slices.IndexFunc(fr.all, func(s Stop) bool { return s.Step == now })]
			items = append(items, fr.card(graph, look, stop, middle)...)
			continue
		}
		if cycle := fr.cycle(i); cycle != nil && !look.Bare && !l.Request.Stepwise {
			items = append(items, cycle...)
			continue
		}
		for k := range 3 {
			items = append(items, scene.Circle(l.Turn(scene.Pt(middle+0.36*em*float64(k-1), fr.edge+l.cards.size.Y/2)), 0.11*em, l.Theme.Note))
		}
	}
	return items
}

// cycle says what repeats, and how often in the whole plan, in the gap before a stop if that is where it does.
func (fr *Frame) cycle(i int) []scene.Item {
	const large = 1.8
	l := fr.layout
	if l.cycle.Times == 0 || 2*(l.stops[i].Step-skipped(l.stops, i)) < l.cycle.Times*l.cycle.Period {
		return nil
	}
	gap := l.rect(fr.along[i-1]+fr.cardWidth/2, fr.edge, fr.along[i]-fr.along[i-1]-fr.cardWidth, l.cards.size.Y).Grow(-0.3 * em)
	ink := theme.Fill("cycle", l.Theme.Readable(l.Theme.Accent))
	times := l.Lines([]string{l.Words.Number(l.cycle.Times) + "\u00a0×"}, canvas.Bold, ink, scene.Middle)
	moves := l.Lines(l.Balanced("("+l.cycle.Moves+")", canvas.Bold, gap.Width()), canvas.Bold, ink, scene.Middle)
	inAll := l.Lines([]string{l.Say(words.NoteInAll)}, canvas.Bold, ink, scene.Middle)
	size := scene.Pt(max(inAll.Size.X, large*times.Size.X, moves.Size.X), inAll.Size.Y+large*times.Size.Y+moves.Size.Y)
	if size.X > gap.Width() || size.Y > gap.Height() {
		return nil
	}
	top := gap.Center().Sub(scene.Pt(0, size.Y/2-inAll.Size.Y))
	return slices.Concat(canvas.Transformed(inAll.Items, top.Sub(scene.Pt(inAll.Size.X/2, inAll.Size.Y)), 1),
		canvas.Transformed(times.Items, top.Sub(scene.Pt(large*times.Size.X/2, 0)), large),
		canvas.Transformed(moves.Items, top.Add(scene.Pt(-moves.Size.X/2, large*times.Size.Y)), 1))
}

// goalTag follows the last card's number with the word for a goal, unless its dot has that.
func (fr *Frame) goalTag(graph *view.Layout, stop *Stop) []scene.Item {
	l, word := fr.layout, fr.layout.goalWord(fr.layout.stops)
	if word == "" || stop != &l.stops[len(l.stops)-1] || stop.Node >= 0 && stop.Node < len(graph.Nodes) && graph.Nodes[stop.Node].Tag.Lines != nil {
		return nil
	}
	width := l.Fonts.Width(word, canvas.Bold)
	at := scene.Pt((l.Fonts.Width(stop.Label, canvas.Bold)+width)/2+goalGap, -l.labelDepth(fr.all)/2)
	if l.Down {
		at = scene.Pt(-width/2-0.7*em, 1.25*em)
	}
	return []scene.Item{l.Centered(word, canvas.Bold, l.Theme.Text, at)}
}

func (fr *Frame) card(graph *view.Layout, look view.Look, stop *Stop, along float64) (items []scene.Item) {
	l, corner := fr.layout, fr.Turn(scene.Pt(along, fr.edge))
	var dot view.NodeLook
	if stop.Node >= 0 && stop.Node < len(graph.Nodes) {
		dot = look.Node(&graph.Nodes[stop.Node])
	}
	current := look.Told > 0 && stop.Step == look.Told-1
	switch {
	case look.Bare && (dot.Hidden || stop.Node < 0): // a search has not found it
		return nil
	case look.Bare:
		items, current = fr.leader(graph, stop, along), dot.Style.Box.Name == l.Theme.State(theme.Frontier).Box.Name
	case look.Told > 0 && stop.Step >= look.Told:
		return []scene.Item{&scene.Box{Rect: l.rect(-fr.cardWidth/2, 0, fr.cardWidth, l.cards.size.Y).Add(corner), Radius: cardRadius, Style: l.Theme.Rule}}
	}
	style := l.styleOf(stop, look.Bare, current)
	card := l.cards.draw(stop, fr.cardWidth, style)
	if stop.Label != "" {
		ink := theme.Fill(style.Box.Name+" number", l.Theme.Readable(style.Box.Stroke))
		card = append(card, l.Centered(stop.Label, canvas.Bold, ink, l.Turn(scene.Pt(0, -l.labelDepth(fr.all)/2))))
	}
	return append(items, canvas.Transformed(append(card, fr.goalTag(graph, stop)...), corner, 1)...)
}

func (l *layout) styleOf(stop *Stop, planless, current bool) theme.StateStyle {
	role := theme.Path
	switch {
	case stop.Refused || current:
		role = theme.Frontier
	case stop.State.Role == model.Unreachable:
		role = theme.Unreachable
	case stop.Step < 0 || planless:
		role = theme.Reachable
	}
	style := l.Theme.State(role)
	style.Box.Name, style.Box.Width = style.Box.Name+" card", min(style.Box.Width, 0.9+0.4*oneIf(role == theme.Frontier))
	if stop.Refused {
		style.Box.Name, style.Box.Dash = "refused card", [2]float64{3, 1.6}
	}
	return style
}
