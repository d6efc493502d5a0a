package room

import (
	"slices"
	"testing"

	"rivercross/render/internal/scene"
)

func TestDetourTakesTheShorterSide(t *testing.T) {
	from, to := scene.Pt(0, 0), scene.Pt(100, 0)
	boxes := []scene.Rect{scene.XYWH(40, -10, 20, 40), scene.XYWH(40, -90, 20, 78)} // a wall with too narrow a gap
	if way, _ := Detour(from, to, boxes, 5); !slices.Equal(way, []scene.Point{from, {X: 35, Y: 35}, {X: 65, Y: 35}, to}) {
		t.Errorf("got %v", way)
	}
	if way, ok := Detour(from, scene.Pt(50, 0), boxes, 5); ok {
		t.Errorf("got %v into a box", way)
	}
}
