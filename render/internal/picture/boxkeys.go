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
func (t *Boxes) StateKeys() []canvas.Key {
	var keys []canvas.Key
	switch {
	case t.Request.Badges != nil:
		keys = append(keys, canvas.Key{Mark: DistanceBadge(t.Figure, "0", scene.Point{}, t.Theme.State(theme.Reachable)), Text: t.Request.BadgeMeaning})
	case t.Axis:
		keys = append(keys, canvas.Key{Mark: []scene.Item{t.Centered(t.Say(words.DistanceSymbol), canvas.Plain, t.Theme.Note, scene.Point{})}, Text: t.Say(words.LegendDistance)})
	case t.time > 0:
		unit := cmp.Or(t.Diagram.Puzzle.Unit, t.Say(t.Diagram.Costed(words.Time)))
		key := canvas.BoxKey(t.Theme.State(theme.Reachable).Box, t.Say(words.LegendTime, unit))
		key.Mark = append(key.Mark, scene.Line(t.Theme.Rule, scene.Pt(-em, 0), scene.Pt(em, 0)))
		keys = append(keys, key)
	case t.Diagram.Reached > 0 && !t.Request.Blank.Distances:
		keys = append(keys, canvas.Key{Mark: t.distance("0", scene.Point{}, t.LookOfState(0).Style), Text: t.Say(words.LegendDistance)})
	}
	if t.Form == Tuple {
		return append(keys, canvas.Key{Text: t.tupleReading()})
	}
	boat := BoatKey(t.Figure)
	boat.Mark = t.moored([]scene.Rect{scene.Around(scene.Point{}, em, em)}, 0, 0, t.Theme.Text)
	return append(keys, t.placesKey(), boat)
}

// placesKey names the places, unless they are a left and a right bank.
func (t *Boxes) placesKey() canvas.Key {
	p := t.Diagram.Puzzle
	if slices.Equal(p.Places, []string{"left", "right"}) {
		return canvas.Key{}
	}
	var places []string
	for place := range p.Places {
		places = append(places, t.Names.PlaceName(place))
	}
	banks := canvas.BoxKey(t.Theme.State(theme.Reachable).Box, t.Say(words.LegendPlaces, strings.Join(places, "\u00a0| ")))
	for river, n := 1.0, float64(min(len(places), 5)); river < n; river++ {
		water := scene.Around(scene.Pt((river/n-0.5)*2*em, 0), 1.1*em/n, em-0.7)
		banks.Mark = append(banks.Mark, &scene.Box{Rect: water, Style: t.Theme.State(theme.Reachable).River})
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
func (t *Boxes) MemberKeys(symbols bool) []canvas.Key {
	if t.Tokens != nil {
		return t.Tokens.Keys(symbols)
	}
	return t.CastKeys(t.Form != Tuple || symbols)
}

func (t *Boxes) tupleReading() string {
	if t.Names.Templated() {
		return t.Names.StateKey()
	}
	var counted, places, initials []string
	for group := range t.Diagram.Puzzle.Groups {
		counted = append(counted, t.Names.Member(group))
	}
	for place := range t.Diagram.Puzzle.Places {
		places, initials = append(places, t.Names.Where(place)), append(initials, t.Names.PlaceSymbol(place))
	}
	return t.Say(words.LegendTuple, t.Words.And(counted...),
		strings.Join(places[:len(places)-1], "\u00a0/ "), t.Diagram.Puzzle.Boat.Name, strings.Join(initials, ", "))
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
