package focus

import (
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

// writtenForms returns the forms that give a state in the author's notation, with the load
// that led to it: on one line across the plan, on two lines across it, or on two upright lines.
func (s sheet) writtenForms(stops []*Stop) (all []*form) {
	cast := slices.Concat(canvas.TextKeys(s.Diagram.Names.StateKey()), s.CastKeys(false))
	marks := s.arrivalKeys(stops, func(*Stop) []scene.Item {
		return []scene.Item{&scene.Box{Rect: scene.Around(scene.Point{}, 1.6*em, em), Radius: 0.35 * em, Style: s.arrivalStyle(false)}}
	})
	for _, setting := range []struct{ oneLine, turned bool }{{true, !s.Down}, {false, !s.Down}, {false, false}} {
		write := func(stop *Stop) canvas.Block {
			if setting.turned {
				return turned(s.written(stop, setting.oneLine))
			}
			return s.written(stop, setting.oneLine)
		}
		var size scene.Point
		for _, stop := range stops {
			size = size.Max(s.Turn(write(stop).Size).Add(scene.Pt(2, 4).Mul(cardPadding)))
		}
		all = append(all, &form{
			sheet: s, size: size, cast: cast, marks: marks, worth: oneIf(!setting.turned) * worthUpright,
			face: func(stop *Stop, _ float64, _ theme.StateStyle) []scene.Item { return s.centred(write(stop), size.Y/2) },
		})
	}
	return all
}

func (s sheet) written(stop *Stop, oneLine bool) (both canvas.Block) {
	state := s.Lines(s.Balanced(s.Diagram.Names.State(stop.State.State), canvas.Plain, longestText), canvas.Plain, s.Theme.Text, scene.Middle)
	var load canvas.Block
	if stop.Arrived != nil {
		text := s.Diagram.Names.Load(stop.Arrived)
		load.Size = s.cellFor(text)
		load.Items = s.reversed(text, load.Size.Mul(0.5), load.Size.Y, s.arrivalStyle(stop.Refused))
	}
	if oneLine {
		both.Add(state, scene.Point{})
		both.Add(load, scene.Pt(state.Size.X+0.5*em, 0))
		return both
	}
	width := max(state.Size.X, load.Size.X)
	both.Add(state, scene.Pt((width-state.Size.X)/2, 0))
	both.Add(load, scene.Pt((width-load.Size.X)/2, state.Size.Y+0.2*em))
	return both
}

// turned gives a block of texts and boxes a quarter turn, so that it reads upward.
func turned(b canvas.Block) canvas.Block {
	turn := func(p scene.Point) scene.Point { return scene.Pt(p.Y, b.Size.X-p.X) }
	for _, item := range b.Items {
		switch item := item.(type) {
		case *scene.Text:
			item.At, item.Turned = turn(item.At), true
		case *scene.Box:
			item.Rect = scene.Around(turn(item.Rect.Center()), item.Rect.Height(), item.Rect.Width())
		}
	}
	return canvas.Block{Size: scene.Pt(b.Size.Y, b.Size.X), Items: b.Items}
}
