package story

import (
	"math"
	"slices"
	"strconv"

	"rivercross/graph/notation"
	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	maxTokens   = 18 // a larger cast is shown by counts
	tokenHeight = 1.55 * em
	tokenGap    = 0.16 * em
	landPadding = 0.55 * em
	shoreSway   = 0.28 * em
	hullHeight  = 0.85 * em
	wakeHeight  = 1.5 * em // under the hull, for the arrow
	deckTokens  = 4        // side by side in the boat
)

// A river draws the places, the water, the boat and the cast as tokens.
// Everyone has a spot of their own, the same in every place.
type river struct {
	*view.Figure
	p    *puzzle.Puzzle
	size scene.Point

	counted bool // a token stands for all of a cast entry who are there
	token   scene.Point
	spots   []scene.Point // by slot, from the centre of the crowd
	lands   []scene.Rect
	deck    float64 // the boat's length
	keel    float64 // how far down the hull ends
}

// A token is one member of the cast, or a count of them.
type token struct {
	label       string
	entry, slot int
}

func newRiver(f *view.Figure, shots []shot) *river {
	p := f.Diagram.Puzzle
	r := &river{Figure: f, p: p, token: scene.Pt(tokenHeight, tokenHeight)}
	everyone := make(puzzle.Party, len(p.Groups))
	for i, group := range p.Groups {
		everyone[i] = group.Count
	}
	r.counted = everyone.Size() > maxTokens
	cast := r.tokens(everyone)
	for _, t := range cast {
		r.token.X = max(r.token.X, f.Fonts.Width(t.label, canvas.Bold)+0.55*em)
	}
	aboard := 1
	for _, shot := range shots {
		if shot.crossing != nil {
			aboard = max(aboard, len(r.tokens(shot.crossing.Load)))
		}
	}
	r.deck = float64(min(aboard, deckTokens))*(r.token.X+tokenGap) + 1.1*em
	boat := float64((aboard-1)/deckTokens+1)*(tokenHeight+tokenGap) + hullHeight
	r.placeLands(r.placeSpots(cast), boat)
	return r
}

// tokens lists a party's tokens. Of a fault's load it keeps those who exist.
func (r *river) tokens(party puzzle.Party) []token {
	var tokens []token
	slot := 0
	for e, entry := range r.p.Cast {
		end := entry.First + 1
		if entry.Family {
			end = entry.First + entry.Size
		}
		groups := party[entry.First:end]
		if r.counted {
			if count := groups.Size(); count > 0 {
				tokens = append(tokens, token{strconv.Itoa(count) + " " + entry.Symbol, e, slot})
			}
			slot += min(entry.Size, 1)
			continue
		}
		for i, count := range groups {
			group := &r.p.Groups[entry.First+i]
			label := r.Diagram.Names.Member(entry.First + i)
			for k := range min(count, group.Count) {
				tokens = append(tokens, token{label, e, slot + k})
			}
			slot += group.Count
		}
	}
	return tokens
}

// placeSpots sets the cast in rows, an entry a row if that is tidy, and returns
// the size of the crowd.
func (r *river) placeSpots(cast []token) scene.Point {
	largest := 0
	for _, entry := range r.p.Cast {
		largest = max(largest, entry.Size)
	}
	byEntry := !r.counted && len(r.p.Cast) > 1 && len(r.p.Cast) <= 3 && largest > 1 && largest <= 5
	columns := int(math.Ceil(math.Sqrt(float64(len(cast)) * tokenHeight / r.token.X)))
	if r.counted {
		columns = (len(cast) + 3) / 4
	}
	var crowd scene.Point
	column, row := 0, 0
	for i, t := range cast {
		if i > 0 && (byEntry && t.entry != cast[i-1].entry || !byEntry && column == columns) {
			column, row = 0, row+1
		}
		corner := scene.Pt(float64(column)*(r.token.X+tokenGap), float64(row)*(tokenHeight+tokenGap))
		r.spots = append(r.spots, corner.Add(r.token.Mul(0.5)))
		crowd = scene.Pt(max(crowd.X, corner.X+r.token.X), corner.Y+tokenHeight)
		column++
	}
	for i := range r.spots {
		r.spots[i] = r.spots[i].Sub(crowd.Mul(0.5))
	}
	return crowd
}

// placeLands sets two banks beside the boat, or more places, named, above its lane.
func (r *river) placeLands(crowd scene.Point, boat float64) {
	land := crowd.Add(scene.Pt(2*landPadding+shoreSway, 2*landPadding))
	water := r.deck + 2.2*em
	r.size.Y = max(land.Y, boat+wakeHeight+0.8*em)
	r.keel = (r.size.Y + boat - wakeHeight + 0.5*em) / 2
	if len(r.p.Places) > 2 {
		land = scene.Pt(max(land.X, r.Widest(canvas.Plain, r.p.Places...)+2*landPadding, r.deck+1.6*em), land.Y+canvas.Leading-0.1*em)
		water = 0.9 * em
		r.keel = land.Y + 0.4*em + boat
		r.size.Y = r.keel + 0.5*em
	} else {
		land.Y = r.size.Y
	}
	for place := range r.p.Places {
		r.lands = append(r.lands, scene.XYWH(float64(place)*(land.X+water), 0, land.X, land.Y))
	}
	r.size.X = r.lands[len(r.lands)-1].Max.X
}

// scenery draws the water, the land and those who stay on it.
func (r *river) scenery(shot shot) []scene.Item {
	frame := scene.Rect{Max: r.size}
	items := []scene.Item{&scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: theme.Fill("water", r.Theme.Water)}}
	for place, land := range r.lands {
		items = append(items, r.drawLand(place)...)
		party, middle := slices.Clone(shot.state.At[place]), land.Center()
		if c := shot.crossing; c != nil && c.From == place {
			for group, n := range c.Load {
				party[group] = max(0, party[group]-n)
			}
		}
		if len(r.lands) > 2 {
			middle.Y += canvas.Leading / 2
			items = append(items, r.Centered(r.p.Places[place], canvas.Plain, r.Theme.Note, scene.Pt(middle.X, 0.8*em)))
		}
		for _, t := range r.tokens(party) {
			items = append(items, r.drawToken(t, middle.Add(r.spots[t.slot]))...)
		}
	}
	rim := r.Theme.Rule
	if shot.refused {
		rim = theme.Stroke("refused panel", r.Theme.Alert, 1.6)
	}
	return append(items, &scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: rim})
}

func (r *river) drawLand(place int) []scene.Item {
	land, style := r.lands[place], theme.Fill("land", r.Theme.Land)
	if len(r.lands) > 2 {
		top := land
		top.Max.Y = land.Center().Y + canvas.BoxRadius
		return []scene.Item{&scene.Box{Rect: land, Radius: em, Style: style}, &scene.Box{Rect: top, Radius: canvas.BoxRadius, Style: style}}
	}
	back, shore := land.Min.X, land.Max.X
	if place > 0 {
		back, shore = shore, back
	}
	h, pt, corner := land.Height(), scene.Pt, math.Copysign(canvas.BoxRadius, shore-back)
	return []scene.Item{scene.Line(style, pt(shore, 0)).
		CurveTo(pt(shore+3*shoreSway, h/3), pt(shore-3*shoreSway, 2*h/3), pt(shore, h)).
		LineTo(pt(back+corner, h)).CurveTo(pt(back+0.45*corner, h), pt(back, h-0.45*canvas.BoxRadius), pt(back, h-canvas.BoxRadius)).
		LineTo(pt(back, canvas.BoxRadius)).CurveTo(pt(back, 0.45*canvas.BoxRadius), pt(back+0.45*corner, 0), pt(back+corner, 0)).Close()}
}

// traffic draws the boat: moored, or under way with its load and an arrow.
func (r *river) traffic(shot shot) []scene.Item {
	c := shot.crossing
	if c == nil {
		return r.hull(r.berth(shot.state.Boat), 0)
	}
	style := r.Theme.Crossing(theme.Path)
	if style.Line.Width = 1.7; shot.refused {
		style = r.Theme.Crossing(theme.Refused)
	}
	from, to := r.lands[c.From].Center().X, r.lands[c.To].Center().X
	x, sign := (from+to)/2, math.Copysign(1, to-from)
	y := r.keel + wakeHeight/2
	route := []scene.Point{{X: x - sign*r.deck/2, Y: y}, {X: x + sign*r.deck/2, Y: y}}
	if len(r.lands) > 2 { // the boat leaves its berth, and the arrow shows where to
		x, y = from, r.keel-hullHeight/2
		to += sign * 0.2 * r.deck
		route = []scene.Point{{X: x + sign*(r.deck/2+0.7*em), Y: y}, {X: to, Y: y}, {X: to, Y: r.lands[c.To].Max.Y + 1}}
	}
	aboard := r.tokens(c.Load)
	items := append(canvas.Arrow(route, style), r.hull(x, sign*(r.deck/2+0.1*em))...)
	for i, t := range aboard {
		row := i / deckTokens
		beside := min(deckTokens, len(aboard)-row*deckTokens)
		items = append(items, r.drawToken(t, scene.Pt(
			x+(float64(i%deckTokens)-float64(beside-1)/2)*(r.token.X+tokenGap),
			r.keel-hullHeight-tokenHeight/2-float64(row)*(tokenHeight+tokenGap)))...)
	}
	return items
}

// berth returns the middle of the boat when it lies at a place.
func (r *river) berth(place int) float64 {
	switch {
	case len(r.lands) > 2:
		return r.lands[place].Center().X
	case place == 0:
		return r.lands[0].Max.X + r.deck/2
	}
	return r.lands[1].Min.X - r.deck/2
}

// hull draws the boat. What is no vessel is its mark, so far ahead of the middle,
// on a bridge between two banks or else on a platform.
func (r *river) hull(x, ahead float64) []scene.Item {
	style, half, top, pt := theme.Fill("boat", r.Theme.Ink), r.deck/2, r.keel-hullHeight, scene.Pt
	if !picture.IsVessel(r.p) {
		floor := scene.XYWH(x-half-0.6*em, top, r.deck+1.2*em, 0.4*hullHeight)
		if len(r.lands) == 2 {
			floor.Min.X, floor.Max.X = r.lands[0].Max.X-shoreSway, r.lands[1].Min.X+shoreSway
		}
		return []scene.Item{
			&scene.Box{Rect: floor, Radius: 1.5, Style: theme.Fill("bridge", r.Theme.Muted)},
			picture.Boat(r.Figure, pt(x+ahead, top-0.6*em), style),
		}
	}
	return []scene.Item{scene.Line(style, pt(x-half, top-2)).
		CurveTo(pt(x-half+4, top+0.6), pt(x-half+6, top), pt(x, top)).
		CurveTo(pt(x+half-6, top), pt(x+half-4, top+0.6), pt(x+half, top-2)).
		CurveTo(pt(x+half-2, r.keel-2), pt(x+half-6, r.keel), pt(x+half-10, r.keel)).LineTo(pt(x-half+10, r.keel)).
		CurveTo(pt(x-half+6, r.keel), pt(x-half+2, r.keel-2), pt(x-half, top-2)).Close()}
}

// tokenStyle tells neighbouring cast entries apart by fill, not by hue alone.
func (r *river) tokenStyle(entry int) (disc, text scene.Style) {
	t := r.Theme
	colors := [...][3]scene.Color{
		{t.Accent, t.Accent, t.Paper}, {t.Paper, t.Ink, t.Ink}, {t.Muted, t.Muted, t.Paper}, {t.Tint, t.Accent, t.Ink},
	}
	kind := entry % len(colors)
	name := "token " + string(rune('a'+kind))
	return scene.Style{Name: name, Fill: colors[kind][0], Stroke: colors[kind][1], Width: 0.7}, theme.Fill(name+" label", colors[kind][2])
}

func (r *river) drawToken(t token, at scene.Point) []scene.Item {
	disc, text := r.tokenStyle(t.entry)
	radius := tokenHeight / 2
	if r.token.X > 1.1*tokenHeight { // a word's corners need the room
		radius = canvas.BoxRadius
	}
	return []scene.Item{
		&scene.Box{Rect: scene.Around(at, r.token.X, r.token.Y), Radius: radius, Style: disc},
		r.Centered(t.label, canvas.Bold, text, at),
	}
}

func (r *river) extent() scene.Point { return r.size }

// legendKeys says what the tokens stand for.
func (r *river) legendKeys() []canvas.Key {
	var keys []canvas.Key
	if !picture.IsVessel(r.p) {
		keys = append(keys, canvas.Key{Mark: []scene.Item{picture.Boat(r.Figure, scene.Point{}, r.Theme.Text)}, Text: r.Say(words.LegendCarried, r.p.Boat.Name)})
	}
	if r.Diagram.Names.Naming() != notation.BySymbol && !r.counted {
		return append(keys, r.CastKey(true))
	}
	for e, entry := range r.p.Cast {
		if disc, _ := r.tokenStyle(e); entry.Size > 0 {
			keys = append(keys, canvas.Key{Mark: []scene.Item{scene.Circle(scene.Point{}, em/2, disc)}, Text: r.Say(words.LegendToken, entry.Symbol, entry.Name)})
		}
	}
	return append(keys, canvas.Key{Text: r.Diagram.Names.LoadKey()})
}
