package room

import (
	"testing"

	"rivercross/render/internal/scene"
)

func TestPackTakesTheShapeThatFitsTheHole(t *testing.T) {
	p := Packer{Canvas: scene.XYWH(0, 0, 100, 60), Gap: 2, Solid: []scene.Rect{scene.XYWH(0, 0, 100, 20), scene.XYWH(0, 0, 70, 60)}}
	wide, tall := scene.Pt(50, 10), scene.Pt(20, 30)
	spots, ok := p.Pack([][]scene.Point{{wide, tall}})
	if !ok || spots[0].Shape != 1 || !scene.XYWH(72, 22, 28, 38).Contains(spots[0].Rect) {
		t.Errorf("got %v, %v; want the tall shape in the bottom right corner", spots, ok)
	}
	if spots, ok := p.Pack([][]scene.Point{{tall}, {tall}}); ok {
		t.Errorf("two panels went into room for one: %v", spots)
	}
}

func TestLabelTakesTheFreeSide(t *testing.T) {
	route, size := []scene.Point{{X: 0}, {X: 30}}, scene.Pt(20, 10)
	var crowd Crowd
	crowd.AddLine(1, route, 1)
	crowd.AddLine(2, []scene.Point{{Y: -6}, {X: 30, Y: -6}}, 1)
	if spot, ok := crowd.Beside(1, route, size, 2); !ok || spot.Min.Y != 2 {
		t.Errorf("got %v, %v; want a spot 2 below the line", spot, ok)
	}
	if spot, ok := crowd.Beside(1, route, size, 2); ok {
		t.Errorf("a second label went to %v, where there is no room", spot)
	}
}

func TestLabelIsNotPutMidwayBetweenLines(t *testing.T) {
	route := []scene.Point{{X: 0}, {X: 30}}
	for apart, want := range map[float64]bool{15: false, 20: true} {
		var crowd Crowd
		crowd.AddLine(1, route, 1)
		crowd.AddLine(2, []scene.Point{{Y: -apart}, {X: 30, Y: -apart}}, 1)
		crowd.AddLine(3, []scene.Point{{Y: apart}, {X: 30, Y: apart}}, 1)
		if spot, ok := crowd.Beside(1, route, scene.Pt(20, 10), 2); ok != want {
			t.Errorf("with lines %g apart, got %v, %v; want %v", apart, spot, ok, want)
		}
	}
}

func TestDetourGoesRoundABox(t *testing.T) {
	box := scene.XYWH(40, -5, 20, 30)
	way, ok := Detour(scene.Pt(0, 0), scene.Pt(100, 0), []scene.Rect{box}, 4)
	if !ok || len(way) != 4 || way[1] != scene.Pt(36, -9) || way[2] != scene.Pt(64, -9) {
		t.Errorf("got %v, %v; want a way by the two top corners", way, ok)
	}
}
