package story

import (
	"math"
	"slices"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

const (
	tokenScale  = 1.5 // of a token without a label, against one in a box
	landPadding = 0.55 * em
	shoreSway   = 0.28 * em
	hullHeight  = 0.85 * em
	wakeHeight  = 1.5 * em // under the hull, for the arrow
	refusedRim  = 1.6
	deckTokens  = 4 // side by side in the boat
)

// A river draws the places, the water, the boat and the cast as tokens.
type river struct {
	*picture.Tokens
	p    *puzzle.Puzzle
	size scene.Point

	scale float64 // of the tokens
	lands []scene.Rect
	deck  float64 // the boat's length
	keel  float64 // how far down the hull ends
}

func newRiver(f *view.Figure, shots []shot) *river {
	r := &river{Tokens: picture.NewTokens(f), p: f.Diagram.Puzzle, scale: 1}
	if r.Bare() {
		r.scale = tokenScale
	}
	aboard := scene.Pt(em, em)
	for _, shot := range shots {
		if shot.crossing != nil {
			aboard = aboard.Max(r.cargo(shot.crossing.Load).Size)
		}
	}
	r.deck = max(aboard.X, 1.5*em) + 1.1*em
	r.placeLands(r.Crowd.Mul(r.scale), aboard.Y+hullHeight)
	return r
}

// cargo draws those aboard, in rows.
func (r *river) cargo(load puzzle.Party) canvas.Block {
	var rows []string
	row, tokens := make(puzzle.Party, len(load)), 0
	for group, count := range load {
		if tokens > 0 && tokens+count > deckTokens && count > 0 {
			rows, tokens = append(rows, r.Spell(row)), 0
			clear(row)
		}
		row[group], tokens = count, tokens+count
	}
	if tokens > 0 {
		rows = append(rows, r.Spell(row))
	}
	return r.Lines(rows, canvas.Plain, r.Theme.Text, false).Scaled(r.scale)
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

// paint draws the water, the land and those who stay on it, and then the boat.
func (r *river) paint(shot shot) (scenery, traffic []scene.Item) {
	frame := scene.Rect{Max: r.size}
	items := []scene.Item{&scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: theme.Fill("water", r.Theme.Water)}}
	contents := picture.Contents(shot.outcome())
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
		contents.Add(canvas.Transformed(r.Party(party, scene.Point{}, false), middle, r.scale)...)
	}
	rim := r.Theme.Rule
	if shot.refused {
		rim = theme.Stroke("refused panel", r.Theme.Alert, refusedRim)
	}
	return append(items, contents, &scene.Box{Rect: frame, Radius: canvas.BoxRadius, Style: rim}), r.traffic(shot)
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
	aboard := r.cargo(c.Load)
	return slices.Concat(canvas.Arrow(route, style), r.hull(x, sign*(r.deck/2+0.1*em)),
		canvas.Transformed(aboard.Items, scene.Pt(x-aboard.Size.X/2, r.keel-hullHeight-aboard.Size.Y), 1))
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
	if !r.Diagram.Names.Floats() {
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

// keys says what the tokens stand for.
func (r *river) keys(symbols bool) []canvas.Key {
	return append(r.Keys(symbols), picture.BoatKey(r.Figure))
}
