package figure

import (
	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// A stage pictures shots, all in one size.
type stage interface {
	extent() scene.Point
	scenery(shot) []scene.Item // the places, and who is there
	traffic(shot) []scene.Item // the crossing
	legendKeys() []key
}

// zoomed is a stage, enlarged.
type zoomed struct {
	stage
	scale float64
}

func (z zoomed) extent() scene.Point { return z.stage.extent().Mul(z.scale) }

func (z zoomed) scenery(s shot) []scene.Item {
	return transformed(z.stage.scenery(s), scene.Point{}, z.scale)
}

func (z zoomed) traffic(s shot) []scene.Item {
	return transformed(z.stage.traffic(s), scene.Point{}, z.scale)
}

// A boxStage shows the state that each crossing leads to, as the graph's boxes do.
type boxStage struct{ *stencil }

func (b *storyboard) newBoxStage(shots []shot) boxStage {
	var states []diagram.State
	for _, shot := range shots {
		if shot.skipped == 0 {
			states = append(states, diagram.State{State: shot.outcome()})
		}
	}
	return boxStage{b.stencil(pictureForm, b.notation, states)}
}

func (t boxStage) extent() scene.Point { return t.size }

func (t boxStage) scenery(shot shot) []scene.Item {
	look := stateLook{style: t.theme.states[diagram.Reachable]}
	if look.style.box.Fill = t.theme.land; shot.refused {
		look.style.box.Stroke, look.style.box.Width = t.theme.alert, 1.6
	}
	return t.draw(&diagram.State{State: shot.outcome()}, scene.Rect{Max: t.size}, look)
}

func (boxStage) traffic(shot) []scene.Item { return nil }

func (t boxStage) legendKeys() []key {
	return t.revised([]key{{text: "A box shows " + list(t.p.Places) + " after the crossing."}, {text: t.cast()}})
}
