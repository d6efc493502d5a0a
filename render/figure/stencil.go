package figure

import (
	"math"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// A form is a way to show a state in a box.
type form int

const (
	pictureForm form = iota // the places side by side, with water and the boat between them
	stripForm               // the same on a single line
	tupleForm               // counts: 3,1,R
)

const (
	boxRadius   = 0.5 * em
	boxPadding  = 0.36 * em // beside the text in a box
	rowHeight   = 1.15 * em
	badgeHeight = 1.2 * em
	timeHeight  = 1.3 * em // of the line under a timed state
	boatWidth   = 1.2 * em
	narrowRiver = 1.6 * em // holds the boat, and no badge
	goalRing    = 0.3 * em // from a goal's box to its second outline
)

// A stencil draws states as boxes of one form and one size.
type stencil struct {
	*sheet
	notation
	form form
	size scene.Point
	axis bool // distances are read off an axis, so there are no badges

	rows  []int     // the first group on each line of a bank, then the number of groups
	banks []float64 // the width of each place, in a picture
	pitch float64   // from one line of a bank to the next
	river float64   // its width
	badge float64   // the width of the widest distance's badge
	time  float64   // the same for a timed puzzle, whose distances have a line of their own
}

// stencil sizes a box that can hold any of the states.
func (s *sheet) stencil(f form, n notation, states []diagram.State) *stencil {
	t := &stencil{sheet: s, notation: n, form: f, rows: []int{0, len(n.p.Groups)}, river: narrowRiver}
	for i := range states {
		switch distance := states[i].Distance.String(); {
		case states[i].Role == diagram.Unreachable:
		case n.p.Timed:
			t.time = max(t.time, s.fonts.Width(n.duration(distance), bold)+0.4*em)
		default:
			t.badge = max(t.badge, s.badgeWidth(distance))
		}
	}
	if s.opts.withholds(blankDistances) && !n.p.Timed {
		t.badge = max(t.badge, 2.5*em) // to be written by hand
	}
	t.pitch = rowHeight
	for _, entry := range n.p.Cast {
		t.pitch = max(t.pitch, rowHeight+s.headroom(plain, entry.Symbol))
	}
	t.measure(states)
	if t.time > 0 {
		t.size = scene.Pt(max(t.size.X, t.time+2*boxPadding), t.size.Y+timeHeight-0.2*em)
	}
	return t
}

// withAxis returns the smaller stencil that will do where an axis gives the distances.
func (t *stencil) withAxis(states []diagram.State) *stencil {
	bare := *t
	bare.axis, bare.badge, bare.size, bare.river = true, 0, scene.Point{}, narrowRiver
	bare.measure(states)
	return &bare
}

func (t *stencil) measure(states []diagram.State) {
	if t.form == pictureForm {
		t.sizePicture(states)
		return
	}
	for i := range states {
		width := t.fonts.Width(t.p.Tuple(states[i].State), plain) + 2*boxPadding
		if t.form == stripForm {
			width = t.across(t.bankWidths(states[i].State))
		}
		t.size.X = max(t.size.X, width)
	}
	if t.page.trimmed && t.axis {
		t.size.X = max(t.size.X, 4.8*em) // side edges then leave room for a load between them
	}
	t.size = scene.Pt(t.size.X+t.inset(), t.pitch+0.55*em)
}

func (t *stencil) sizePicture(states []diagram.State) {
	t.splitRows()
	if t.badgeInRiver() {
		t.river = max(2.4*em, t.badge+0.6*em)
	}
	t.banks = make([]float64, len(t.p.Places))
	for i := range states {
		for place, width := range t.bankWidths(states[i].State) {
			t.banks[place] = max(t.banks[place], width, 1.5*em)
		}
	}
	t.size = scene.Pt(t.across(t.banks), max(2.9*em, float64(len(t.rows)-1)*t.pitch+0.6*em))
}

func (t *stencil) badgeInRiver() bool { return t.form == pictureForm && !t.axis && t.time == 0 }

// splitRows gives each group its line on a bank, so that a member keeps its
// height as it crosses. Lines are about equally long, and a family stays whole
// if it can.
func (t *stencil) splitRows() {
	everyone, breaks := make(puzzle.Party, len(t.p.Groups)), []int{}
	for i, group := range t.p.Groups {
		everyone[i] = group.Count
		if i > 0 && (group.Member <= 1 || len(t.p.Cast) == 1 || t.p.Cast[group.Entry].Size > 9) {
			breaks = append(breaks, i)
		}
	}
	total := t.fonts.Width(t.all(everyone), plain)
	lines := max(2, math.Round(math.Sqrt(total/(1.9*em))))
	breaks = append(breaks, len(everyone))
	for limit := total / lines; ; limit += 0.2 * em {
		t.rows = []int{0}
		for i, end := range breaks {
			if i > 0 && t.fonts.Width(t.party(everyone, t.rows[len(t.rows)-1], end), plain) > limit {
				t.rows = append(t.rows, breaks[i-1])
			}
		}
		if t.rows = append(t.rows, len(everyone)); len(t.rows)-1 <= int(lines) {
			return
		}
	}
}

// bank returns the lines that show a party, some of which may be empty.
func (t *stencil) bank(party puzzle.Party) []string {
	lines := make([]string, len(t.rows)-1)
	for row := range lines {
		lines[row] = t.party(party, t.rows[row], t.rows[row+1])
	}
	return lines
}

func (t *stencil) bankWidths(state puzzle.State) []float64 {
	widths, padding := make([]float64, len(state.At)), boxPadding
	if t.form == stripForm || t.axis {
		padding *= 0.7
	}
	for place, party := range state.At {
		widths[place] = t.widest(plain, t.bank(party)...) + 2*padding
	}
	return widths
}

// across returns the width of some banks with the water between them.
func (t *stencil) across(banks []float64) float64 {
	width := t.river * float64(len(banks)-1)
	for _, bank := range banks {
		width += bank
	}
	return width
}

// inset is the room that the distance takes at the left of a one-line box.
func (t *stencil) inset() float64 {
	if t.form == pictureForm || t.badge == 0 {
		return 0
	}
	if t.byLetter() {
		return t.badge + 0.15*em
	}
	return t.badge + 0.35*em
}

// draw returns the items of one state, its box first.
func (t *stencil) draw(state *diagram.State, box scene.Rect, look stateLook) []scene.Item {
	style := look.style
	look.noBadge = look.noBadge || t.axis
	items := []scene.Item{&scene.Box{Rect: box, Radius: boxRadius, Style: style.box}}
	if state.Goal && !look.noMarks {
		items = append(items, ring(box, boxRadius, style.box))
	}
	inner, badgeAt := box, scene.Pt(box.Min.X+0.24*em+t.badge/2, box.Center().Y)
	timed := t.time > 0 && look.badged(state)
	if timed {
		inner.Max.Y -= timeHeight
	} else if look.badged(state) {
		inner.Min.X += t.inset()
	}
	switch {
	case t.form != tupleForm:
		picture, river := t.picture(state.State, inner, look)
		if items = append(items, picture...); t.form == pictureForm {
			badgeAt = scene.Pt(river.Center().X, box.Center().Y-0.62*em)
		}
	case !look.noContents:
		items = append(items, t.centered(t.p.Tuple(state.State), plain, style.text, inner.Center()))
	}
	switch {
	case timed:
		items = append(items, t.timeLine(state, scene.XYWH(box.Min.X, inner.Max.Y, box.Width(), timeHeight), look)...)
	case look.noDistance:
		items = append(items, &scene.Box{Rect: scene.Around(badgeAt, t.badge, badgeHeight), Radius: em, Style: t.theme.blank})
	case look.badged(state):
		items = append(items, t.distanceBadge(look.distanceOf(state), badgeAt, style)...)
	}
	return items
}

// timeLine rules off the foot of a box and writes the distance there, unless that is asked for.
func (t *stencil) timeLine(state *diagram.State, foot scene.Rect, look stateLook) []scene.Item {
	role, color := strings.TrimSuffix(look.style.badge.Name, " badge"), look.style.badge.Fill
	items := []scene.Item{scene.Line(stroke(role+" rule", color, 0.4), foot.Min, scene.Pt(foot.Max.X, foot.Min.Y))}
	if look.noDistance {
		return items
	}
	text := t.duration(look.distanceOf(state))
	return append(items, t.centered(text, bold, fill(role+" time", color), foot.Center().Sub(scene.Pt(0, 0.04*em))))
}

// picture draws the places, the water and the boat. It returns the first stretch of water.
func (t *stencil) picture(state puzzle.State, box scene.Rect, look stateLook) (items []scene.Item, first scene.Rect) {
	banks := t.banks
	if t.form == stripForm && look.noContents {
		banks = make([]float64, len(state.At))
	} else if t.form == stripForm {
		banks = t.bankWidths(state)
	}
	spare, x := (box.Width()-t.across(banks))/float64(len(banks)), box.Min.X
	var rivers []scene.Rect
	for place, party := range state.At {
		if place > 0 {
			rim := look.style.box.Width / 2
			rivers = append(rivers, scene.XYWH(x, box.Min.Y+rim, t.river, box.Height()-2*rim))
			items = append(items, &scene.Box{Rect: rivers[place-1], Style: look.style.river})
			x += t.river
		}
		lines, width := t.bank(party), banks[place]+spare
		for row, line := range lines {
			at := scene.Pt(x+width/2, box.Center().Y+t.pitch*(float64(row)-float64(len(lines)-1)/2))
			if line != "" && !look.noContents {
				items = append(items, t.centered(line, plain, look.style.text, at))
			}
		}
		x += width
	}
	if !look.noContents {
		drop := 0.0
		if t.badgeInRiver() {
			drop = 0.66 * em // under the distance
		}
		items = append(items, t.moored(rivers, state.Boat, drop, look.style.text)...)
	}
	return items, rivers[0]
}

// moored draws the boat at its place, against a shore that is marked by a quay.
func (t *stencil) moored(rivers []scene.Rect, place int, drop float64, style scene.Style) []scene.Item {
	const quayWidth = 0.15 * em
	river, shore, offshore := rivers[0], rivers[0].Min.X, 1.0
	if place > 0 {
		river, shore, offshore = rivers[place-1], rivers[place-1].Max.X, -1
	}
	at := scene.Pt(shore+offshore*(quayWidth+boatWidth/2-0.3), river.Center().Y+drop)
	quay := scene.Around(scene.Pt(shore+offshore*quayWidth/2, river.Center().Y), quayWidth, river.Height())
	return []scene.Item{&scene.Box{Rect: quay, Style: style}, t.boat(t.p, at, style)}
}

// boat draws the puzzle's boat around a point, boatWidth wide. Whatever is not
// a vessel, such as a torch or a lift, is a diamond.
func (s *sheet) boat(p *puzzle.Puzzle, at scene.Point, style scene.Style) *scene.Path {
	pt := scene.Pt
	shape := scene.Polygon(style, pt(-4.6, 0), pt(0, -4.6), pt(4.6, 0), pt(0, 4.6))
	if isVessel(p) {
		shape = scene.Polygon(style, pt(-6, 1.6), pt(6, 1.6), pt(3.6, 5.2), pt(-3.6, 5.2))
		shape.MoveTo(pt(-2.4, 0.6)).LineTo(pt(-1.2, -5.6)).LineTo(pt(3.6, 0.6)).Close()
	}
	shape.Move(at)
	return shape
}

func isVessel(p *puzzle.Puzzle) bool {
	named := func(vessel string) bool { return strings.Contains(strings.ToLower(p.Boat.Name), vessel) }
	return slices.ContainsFunc([]string{"boat", "canoe", "ferry", "raft", "ship", "skiff", "punt"}, named)
}

func (s *sheet) badgeWidth(distance string) float64 {
	return max(badgeHeight, s.fonts.Width(distance, bold)+0.4*em)
}

// distanceBadge draws a distance on a disc, or on a longer pill if it needs one.
func (s *sheet) distanceBadge(distance string, at scene.Point, style stateStyle) []scene.Item {
	pill := &scene.Box{Rect: scene.Around(at, s.badgeWidth(distance), badgeHeight), Radius: em, Style: style.badge}
	return []scene.Item{pill, s.centered(distance, bold, style.distance, at)}
}

// ring returns the second outline that marks a goal.
func ring(box scene.Rect, radius float64, style scene.Style) *scene.Box {
	style.Name, style.Fill, style.Width = style.Name+" ring", scene.Color{}, min(style.Width, 1.1)
	return &scene.Box{Rect: box.Grow(goalRing), Radius: radius + goalRing, Style: style}
}
