package picture

import (
	"cmp"
	"slices"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// StateKeys explains how to read a box.
func (b *Boxes) StateKeys() []canvas.Key {
	var keys []canvas.Key
	switch {
	case b.Request.Badges != nil:
		keys = append(keys, canvas.Key{Mark: DistanceBadge(b.Figure, "0", scene.Point{}, b.Theme.State(theme.Reachable)), Text: b.Request.BadgeMeaning})
	case b.Axis:
		keys = append(keys, canvas.Key{Mark: []scene.Item{b.Centered(b.Say(words.DistanceSymbol), canvas.Plain, b.Theme.Note, scene.Point{})}, Text: b.Say(words.LegendDistance)})
	case b.time > 0:
		unit := cmp.Or(b.Diagram.Puzzle.Unit, b.Say(b.Diagram.Costed(words.Time)))
		key := canvas.BoxKey(b.Theme.State(theme.Reachable).Box, b.Say(words.LegendTime, unit))
		key.Mark = append(key.Mark, scene.Line(b.Theme.Rule, scene.Pt(-em, 0), scene.Pt(em, 0)))
		keys = append(keys, key)
	case b.Diagram.Reached > 0 && !b.Request.Blank.Distances:
		keys = append(keys, canvas.Key{Mark: b.distance("0", scene.Point{}, b.LookOfState(0).Style), Text: b.Say(words.LegendDistance)})
	}
	if b.Form == Tuple {
		return append(keys, canvas.Key{Text: b.tupleReading()})
	}
	boat := BoatKey(b.Figure)
	boat.Mark = b.moored([]scene.Rect{scene.Around(scene.Point{}, em, em)}, 0, 0, b.Theme.Text)
	return append(keys, b.placesKey(), boat)
}

// placesKey names the places, unless they are a left and a right bank.
func (b *Boxes) placesKey() canvas.Key {
	p := b.Diagram.Puzzle
	if slices.Equal(p.Places, []string{"left", "right"}) {
		return canvas.Key{}
	}
	var places []string
	for place := range p.Places {
		places = append(places, b.Names.PlaceName(place))
	}
	banks := canvas.BoxKey(b.Theme.State(theme.Reachable).Box, b.Say(words.LegendPlaces, strings.Join(places, "\u00a0| ")))
	for river, n := 1.0, float64(min(len(places), 5)); river < n; river++ {
		water := scene.Around(scene.Pt((river/n-0.5)*2*em, 0), 1.1*em/n, em-0.7)
		banks.Mark = append(banks.Mark, &scene.Box{Rect: water, Style: b.Theme.State(theme.Reachable).River})
	}
	return banks
}

// BoatKey names the boat's mark, unless that looks like a boat.
func BoatKey(f *view.Figure) canvas.Key {
	if f.Diagram.Names.Floats() {
		return canvas.Key{}
	}
	return canvas.Key{Mark: []scene.Item{Boat(f, scene.Point{}, f.Theme.Text)}, Text: f.Say(words.LegendCarried, f.Diagram.Puzzle.Boat.Name)}
}

// MemberKeys says who the members in a box are. With tokens, symbols says whether
// the figure writes those too.
func (b *Boxes) MemberKeys(symbols bool) []canvas.Key {
	if b.Tokens != nil {
		return b.Tokens.Keys(symbols)
	}
	return b.CastKeys(b.Form != Tuple || symbols)
}

func (b *Boxes) tupleReading() string {
	if b.Names.Templated() {
		return b.Names.StateKey()
	}
	var counted, places, initials []string
	for group := range b.Diagram.Puzzle.Groups {
		counted = append(counted, b.Names.Member(group))
	}
	for place := range b.Diagram.Puzzle.Places {
		places, initials = append(places, b.Names.Where(place)), append(initials, b.Names.PlaceSymbol(place))
	}
	return b.Say(words.LegendTuple, b.Words.And(counted...),
		strings.Join(places[:len(places)-1], "\u00a0/ "), b.Diagram.Puzzle.Boat.Name, strings.Join(initials, ", "))
}

// MemoryKeys says whose values a list of them are.
func MemoryKeys(f *view.Figure) (keys []canvas.Key) {
	p := f.Diagram.Puzzle
	for _, m := range p.Memories {
		if m.Of >= 0 {
			keys = append(keys, canvas.Key{Text: f.Say(words.LegendMemory, m.Name, p.Cast[m.Of].Singular)})
		}
	}
	return keys
}
