// Package picture is how one state is pictured in any view: as a box that shows who
// is where, or as a dot.
package picture

import (
	"math"
	"strings"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const em = canvas.Em

// A Form is a way to show a state in a box.
type Form int

// The forms.
const (
	Banks      Form = iota // the places side by side, with water and the boat between them
	OneLine                // the same on a single line
	Tuple                  // counts: 3,1,R
	TokenBanks             // Banks, with tokens in place of letters
)

// RequiredForm returns the form of box that the request or the author's notation leaves no choice about, if any.
func RequiredForm(f *view.Figure) (Form, bool) {
	switch labels := f.Request.Labels; {
	case labels == view.LabelsTokens:
		return TokenBanks, true
	case labels == view.LabelsTuple, f.Diagram.Names.Templated() && labels != view.LabelsBanks:
		return Tuple, true
	}
	return Banks, false
}

const (
	boxPadding   = 0.36 * em // beside the text in a box
	bankPadding  = 0.3 * em  // beside those on a bank
	linePadding  = 0.26 * em // the same on one line, where most states have room to spare
	tokenPadding = 0.28 * em // the same for tokens, which fill their slots
	badgeLift    = 0.62 * em // above the middle of a river
	timeHeight   = 1.3 * em  // of the line under a timed state
	memoryHeight = 1.45 * em // of the line for what a state remembers
	boatWidth    = 1.2 * em
	quayWidth    = 0.17 * em // of the bar at the boat's bank
	narrowRiver  = 1.4 * em  // holds the boat
	leastHeight  = 2.8 * em  // of a box with a badge above the boat

	penWidth, penHeight = 1.5, 1.25 // times the room that print takes, for a line written by hand
)

// Boxes draws states as boxes of one form and one size.
type Boxes struct {
	*view.Figure
	Names  *notation.Notation
	Form   Form
	Tokens *Tokens // nil unless the form is TokenBanks
	Size   scene.Point
	Axis   bool // distances are read off an axis, so there are no badges

	rows  []int     // the first group on each line of a bank, then the number of groups
	banks []float64 // the width of each place, in a picture
	pitch float64   // from one line of a bank to the next
	river float64   // its width
	badge float64   // the width of the widest distance's badge
	time  float64   // the same for a timed puzzle, whose distances have a line of their own
}

// NewBoxes sizes a box that can hold any of the states.
func NewBoxes(f *view.Figure, form Form, n *notation.Notation, states []model.State) *Boxes {
	b := &Boxes{Figure: f, Names: n, Form: form, rows: []int{0, len(f.Diagram.Puzzle.Groups)}, river: narrowRiver}
	for i := range states {
		switch distance := states[i].Distance.String(); {
		case states[i].Role == model.Unreachable, f.Request.Badges != nil:
		case f.Diagram.Puzzle.Timed:
			b.time = max(b.time, f.Fonts.Width(n.Duration(distance), canvas.Bold)+0.4*em)
		default:
			b.badge = max(b.badge, BadgeWidth(f, distance))
		}
	}
	for _, text := range f.Request.Badges {
		b.badge = max(b.badge, BadgeWidth(f, text))
	}
	if f.Request.Blank.Distances && !f.Diagram.Puzzle.Timed {
		b.badge = max(b.badge, 2.5*em) // to be written by hand
	}
	b.pitch = canvas.RowHeight
	for _, entry := range f.Diagram.Puzzle.Cast {
		b.pitch = max(b.pitch, canvas.RowHeight+f.Headroom(canvas.Plain, entry.Symbol))
	}
	if form == TokenBanks {
		b.Tokens = NewTokens(f)
	}
	b.measure(states)
	if b.time > 0 {
		b.Size = scene.Pt(max(b.Size.X, b.time+2*boxPadding), b.Size.Y+timeHeight-0.2*em)
	}
	return b
}

// WithAxis returns the smaller boxes that will do where an axis gives the distances.
func (b *Boxes) WithAxis(states []model.State) *Boxes {
	bare := *b
	bare.Axis, bare.badge, bare.Size, bare.river = true, 0, scene.Point{}, narrowRiver
	bare.measure(states)
	return &bare
}

func (b *Boxes) measure(states []model.State) {
	if b.hasRows() {
		b.sizePicture(states)
	} else {
		b.sizeLine(states)
	}
	if b.remembers() {
		b.Size.Y += memoryHeight
		for i := range states {
			b.Size.X = max(b.Size.X, b.Fonts.Width(b.Names.Memory(states[i].State), canvas.Plain)+2*boxPadding+b.inset())
		}
	}
}

// remembers reports whether a box has a line for the memory. A tuple includes that.
func (b *Boxes) remembers() bool { return b.Form != Tuple && len(b.Diagram.Puzzle.Memories) > 0 }

func (b *Boxes) sizeLine(states []model.State) {
	for i := range states {
		width := b.Fonts.Width(b.Names.Tuple(states[i].State), canvas.Plain) + 2*boxPadding
		if b.Form == OneLine {
			width = b.across(b.bankWidths(states[i].State))
		}
		b.Size.X = max(b.Size.X, width)
	}
	if b.Page.Trimmed && b.Axis {
		b.Size.X = max(b.Size.X, 4.8*em) // side edges then leave room for a load between them
	}
	b.Size.Y = b.pitch + 0.55*em
	if b.Request.Blank.States && b.Page.Portrait() && !b.Page.Trimmed { // a handout
		b.Size = scene.Pt(b.Size.X*penWidth, b.Size.Y*penHeight)
	}
	b.Size.X += b.inset()
}

func (b *Boxes) sizePicture(states []model.State) {
	if b.badgeInRiver() {
		water := 0.08 * em
		if b.Tokens == nil {
			water = quayWidth + 0.14*em // a disc needs some all round
		}
		b.river = max(narrowRiver, b.badge+water)
	}
	b.banks = make([]float64, len(b.Diagram.Puzzle.Places))
	if b.Tokens != nil {
		for place := range b.banks {
			b.banks[place] = b.Tokens.Crowd.X + 2*tokenPadding
		}
		b.Size = scene.Pt(b.across(b.banks), max(leastHeight, b.Tokens.Crowd.Y+0.7*em))
		return
	}
	b.splitRows()
	for i := range states {
		for place, width := range b.bankWidths(states[i].State) {
			b.banks[place] = max(b.banks[place], width, 1.5*em)
		}
	}
	b.Size = scene.Pt(b.across(b.banks), max(leastHeight, float64(len(b.rows)-1)*b.pitch+0.6*em))
}

func (b *Boxes) hasRows() bool { return b.Form == Banks || b.Form == TokenBanks }

func (b *Boxes) badgeInRiver() bool { return b.hasRows() && !b.Axis && b.time == 0 }

// splitRows gives each group its line on a bank, so that a member keeps its
// height as it crosses. Lines are about equally long, and a family stays whole
// if it can.
func (b *Boxes) splitRows() {
	everyone, breaks := b.Diagram.Puzzle.Everyone(), []int{}
	for i, group := range b.Diagram.Puzzle.Groups {
		if i > 0 && (group.Member <= 1 || len(b.Diagram.Puzzle.Cast) == 1 || b.Diagram.Puzzle.Cast[group.Entry].Size > 9) {
			breaks = append(breaks, i)
		}
	}
	total := b.Fonts.Width(b.Names.Party(everyone), canvas.Plain)
	lines := max(2, math.Round(math.Sqrt(total/(1.9*em))))
	breaks = append(breaks, len(everyone))
	for limit := total / lines; ; limit += 0.2 * em {
		b.rows = []int{0}
		for i, end := range breaks {
			if i > 0 && b.Fonts.Width(b.Names.Part(everyone, b.rows[len(b.rows)-1], end), canvas.Plain) > limit {
				b.rows = append(b.rows, breaks[i-1])
			}
		}
		if b.rows = append(b.rows, len(everyone)); len(b.rows)-1 <= int(lines) {
			return
		}
	}
}

// bank returns the lines that show a party, some of which may be empty.
func (b *Boxes) bank(party puzzle.Party) []string {
	lines := make([]string, len(b.rows)-1)
	for row := range lines {
		lines[row] = b.Names.Part(party, b.rows[row], b.rows[row+1])
	}
	return lines
}

func (b *Boxes) bankWidths(state puzzle.State) []float64 {
	widths, padding := make([]float64, len(state.At)), bankPadding
	if b.Form == OneLine {
		padding = linePadding
	}
	for place, party := range state.At {
		widths[place] = b.Widest(canvas.Plain, b.bank(party)...) + 2*padding
	}
	return widths
}

// across returns the width of some banks with the water between them.
func (b *Boxes) across(banks []float64) float64 {
	width := b.river * float64(len(banks)-1)
	for _, bank := range banks {
		width += bank
	}
	return width
}

// inset is the room that the distance takes at the left of a one-line box.
func (b *Boxes) inset() float64 {
	if b.hasRows() || b.badge == 0 {
		return 0
	}
	return b.badge + 0.3*em
}

// Draw returns the items of one state, its box first.
func (b *Boxes) Draw(state *model.State, box scene.Rect, look view.NodeLook) []scene.Item {
	style := look.Style
	look.NoBadge = look.NoBadge || b.Axis
	items := []scene.Item{&scene.Box{Rect: box, Radius: canvas.BoxRadius, Style: style.Box}}
	if b.NamesGoal(state) && !look.NoMarks {
		items = append(items, Ring(box, canvas.BoxRadius, style.Box))
	}
	inner, badgeAt := box, scene.Pt(box.Min.X+0.24*em+b.badge/2, box.Center().Y)
	timed := b.time > 0 && look.Badged(state)
	if timed {
		inner.Max.Y -= timeHeight
	} else if look.Badged(state) {
		inner.Min.X += b.inset()
	}
	switch {
	case b.Form != Tuple:
		banks := inner
		if b.remembers() {
			banks.Max.Y -= memoryHeight
			items = append(items, b.memoryLine(state, scene.Rect{Min: scene.Pt(inner.Min.X, banks.Max.Y), Max: inner.Max}, look)...)
		}
		picture, river := b.picture(state, banks, look)
		if items = append(items, picture...); b.hasRows() {
			badgeAt = scene.Pt(river.Center().X, banks.Center().Y-badgeLift)
		}
	case !look.NoContents:
		items = append(items, Contents(state, b.Centered(b.Names.Tuple(state.State), canvas.Plain, style.Text, inner.Center())))
	}
	switch {
	case timed:
		items = append(items, b.timeLine(state, scene.XYWH(box.Min.X, inner.Max.Y, box.Width(), timeHeight), look)...)
	case look.NoDistance:
		items = append(items, &scene.Box{Rect: scene.Around(badgeAt, b.badge, BadgeHeight), Radius: em, Style: b.Theme.Blank})
	case look.Badged(state):
		items = append(items, b.distance(look.DistanceOf(state), badgeAt, style)...)
	}
	return items
}

// distance draws a badge. Among tokens it is a bare number, since a disc would be taken for a member.
func (b *Boxes) distance(text string, at scene.Point, style theme.StateStyle) []scene.Item {
	if b.Tokens == nil || b.Request.Badges != nil {
		return DistanceBadge(b.Figure, text, at, style)
	}
	style.Badge.Fill = b.Theme.ReadableOn(style.Badge.Fill, b.Theme.Water)
	return []scene.Item{b.Centered(text, canvas.Bold, style.Badge, at)}
}

// timeLine rules off the foot of a box and writes the distance there, unless that is asked for.
func (b *Boxes) timeLine(state *model.State, foot scene.Rect, look view.NodeLook) []scene.Item {
	role, color := strings.TrimSuffix(look.Style.Badge.Name, " badge"), look.Style.Badge.Fill
	items := []scene.Item{scene.Line(theme.Stroke(role+" rule", color, 0.4), foot.Min, scene.Pt(foot.Max.X, foot.Min.Y))}
	if look.NoDistance {
		return items
	}
	text := b.Names.Duration(look.DistanceOf(state))
	return append(items, b.Centered(text, canvas.Bold, theme.Fill(role+" time", b.Theme.Readable(color)), foot.Center().Sub(scene.Pt(0, 0.04*em))))
}

// memoryLine rules off a strip under the places, and writes the state's memory there.
func (b *Boxes) memoryLine(state *model.State, strip scene.Rect, look view.NodeLook) []scene.Item {
	rule := scene.Line(theme.Stroke("memory rule", b.Theme.Faint, 0.4), strip.Min, scene.Pt(strip.Max.X, strip.Min.Y))
	if look.NoContents {
		return []scene.Item{rule}
	}
	return []scene.Item{rule, b.Centered(b.Names.Memory(state.State), canvas.Plain, look.Style.Text, strip.Center().Sub(scene.Pt(0, 0.09*em)))}
}

// picture draws the places, the water and the boat. It returns the first stretch of open water.
func (b *Boxes) picture(state *model.State, box scene.Rect, look view.NodeLook) (items []scene.Item, first scene.Rect) {
	banks := b.banks
	if b.Form == OneLine && look.NoContents {
		banks = make([]float64, len(state.At))
	} else if b.Form == OneLine {
		banks = b.bankWidths(state.State)
	}
	spare, x := (box.Width()-b.across(banks))/float64(len(banks)), box.Min.X
	var rivers []scene.Rect
	contents := Contents(state)
	for place, party := range state.At {
		if place > 0 {
			rim := look.Style.Box.Width / 2
			rivers = append(rivers, scene.XYWH(x, box.Min.Y+rim, b.river, box.Height()-2*rim))
			items = append(items, &scene.Box{Rect: rivers[place-1], Style: look.Style.River})
			x += b.river
		}
		width := banks[place] + spare
		contents.Add(b.crowd(party, scene.Pt(x+width/2, box.Center().Y), look.Style.Text)...)
		x += width
	}
	if !look.NoContents {
		drop := 0.0
		if b.badgeInRiver() { // the boat is under the distance
			drop = badgeLift
		}
		contents.Add(b.moored(rivers, state.Boat, drop, look.Style.Text)...)
		items = append(items, contents)
		if state.Boat <= 1 { // a distance keeps clear of the quay
			return items, rivers[0].Add(scene.Pt(quayWidth*(0.5-float64(state.Boat)), 0))
		}
	}
	return items, rivers[0]
}

// crowd draws those on one bank around a point.
func (b *Boxes) crowd(party puzzle.Party, middle scene.Point, style scene.Style) (items []scene.Item) {
	if b.Tokens != nil {
		return b.Tokens.Party(party, middle, style.Fill == b.Theme.Muted)
	}
	lines := b.bank(party)
	for row, line := range lines {
		if line != "" {
			items = append(items, b.Centered(line, canvas.Plain, style, middle.Add(scene.Pt(0, b.pitch*(float64(row)-float64(len(lines)-1)/2)))))
		}
	}
	return items
}

// moored draws the boat at its place, with its bow at the shore, along which a quay runs.
func (b *Boxes) moored(rivers []scene.Rect, place int, drop float64, style scene.Style) []scene.Item {
	const boatScale = 0.78 // small, to be plainly nearer one shore
	river, shore, offshore := rivers[0], rivers[0].Min.X, 1.0
	if place > 0 {
		river, shore, offshore = rivers[place-1], rivers[place-1].Max.X, -1
	}
	quay := scene.Around(scene.Pt(shore+offshore*quayWidth/2, river.Center().Y), quayWidth, river.Height())
	at := quay.Center().Add(scene.Pt(offshore*(quayWidth+boatScale*boatWidth)/2, drop))
	return append(canvas.Transformed([]scene.Item{Boat(b.Figure, scene.Point{}, style)}, at, boatScale), &scene.Box{Rect: quay, Style: style})
}
