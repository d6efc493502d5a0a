package story

import (
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// A stage pictures shots, all in one size.
type stage interface {
	extent() scene.Point
	scenery(shot) []scene.Item // the places, and who is there
	traffic(shot) []scene.Item // the crossing
	legendKeys(symbols bool) []canvas.Key
}

// zoomed is a stage, enlarged.
type zoomed struct {
	stage
	scale float64
}

func (z zoomed) extent() scene.Point { return z.stage.extent().Mul(z.scale) }

func (z zoomed) scenery(s shot) []scene.Item {
	return canvas.Transformed(z.stage.scenery(s), scene.Point{}, z.scale)
}

func (z zoomed) traffic(s shot) []scene.Item {
	return canvas.Transformed(z.stage.traffic(s), scene.Point{}, z.scale)
}

// A boxStage shows the state that each crossing leads to, as the graph's boxes do.
type boxStage struct{ *picture.Boxes }

// boxStages returns the stage with tokens, and then with letters.
func (b *storyboard) boxStages(shots []shot) []stage {
	var states []model.State
	for _, shot := range shots {
		if shot.skipped == 0 {
			states = append(states, model.State{State: shot.outcome()})
		}
	}
	return []stage{
		boxStage{picture.NewBoxes(b.Figure, picture.TokenBanks, b.Diagram.Names, states)},
		boxStage{picture.NewBoxes(b.Figure, picture.Banks, b.Diagram.Names, states)},
	}
}

func (t boxStage) extent() scene.Point { return t.Size }

func (t boxStage) scenery(shot shot) []scene.Item {
	look := view.NodeLook{Style: t.Theme.State(theme.Reachable)}
	if look.Style.Box.Fill = t.Theme.Land; shot.refused {
		look.Style.Box.Stroke, look.Style.Box.Width = t.Theme.Alert, 1.6
	}
	return t.Draw(shot.pictured(), scene.Rect{Max: t.Size}, look)
}

func (boxStage) traffic(shot) []scene.Item { return nil }

func (t boxStage) legendKeys(bool) []canvas.Key {
	return append(t.MemberKeys(true), canvas.Key{Text: t.Say(words.LegendStoryBox, t.Words.And(t.Diagram.Puzzle.Places...))})
}
