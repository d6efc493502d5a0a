package picture

import (
	"cmp"
	"strings"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// StateKeys explains how to read a box.
func (t *Boxes) StateKeys() []canvas.Key {
	var keys []canvas.Key
	switch {
	case t.Request.Badges != nil: // whoever asked for them explains them
	case t.Axis:
		keys = append(keys, canvas.Key{Mark: []scene.Item{t.Centered(t.Say(words.DistanceSymbol), canvas.Plain, t.Theme.Note, scene.Point{})}, Text: t.Say(words.LegendDistance)})
	case t.time > 0:
		foot := canvas.BoxKey(t.Theme.State(theme.Reachable).Box, t.Say(words.LegendTime, cmp.Or(t.Diagram.Puzzle.Unit, t.Say(t.Diagram.Costed(words.Time)))))
		foot.Mark = append(foot.Mark, scene.Line(theme.Stroke("box rule", t.Theme.Muted, 0.4), scene.Pt(1-canvas.MarkWidth/2, 0), scene.Pt(canvas.MarkWidth/2-1, 0)))
		keys = append(keys, foot)
	case t.Diagram.Reached > 0 && !t.Request.Blank.Distances:
		keys = append(keys, canvas.Key{Mark: DistanceBadge(t.Figure, "0", scene.Point{}, t.LookOfState(0).Style), Text: t.Say(words.LegendDistance)})
	}
	if t.Form == Tuple {
		return append(keys, canvas.Key{Text: t.tupleReading()})
	}
	var places []string
	for place := range t.Diagram.Puzzle.Places {
		places = append(places, t.Names.PlaceHeading(place))
	}
	banks := canvas.BoxKey(t.Theme.State(theme.Reachable).Box, t.Say(words.LegendPlaces, strings.Join(places, "\u00a0| ")))
	for river, n := 1.0, float64(min(len(places), 5)); river < n; river++ {
		water := scene.Around(scene.Pt((river/n-0.5)*2*em, 0), 1.1*em/n, em-0.7)
		banks.Mark = append(banks.Mark, &scene.Box{Rect: water, Style: t.Theme.State(theme.Reachable).River})
	}
	boat := t.moored([]scene.Rect{scene.Around(scene.Pt(0.1*em, 0), 1.6*em, 1.1*em)}, 0, 0, t.Theme.Text)
	return append(keys, banks, canvas.Key{Mark: boat, Text: t.Say(words.LegendBoat, t.Diagram.Puzzle.Boat.Name)})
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
