package audit

import (
	"strings"
	"testing"

	"rivercross/render/internal/scene"
)

func TestCheckFindsEachKindOfFault(t *testing.T) {
	var fonts scene.Fonts
	pen := scene.Style{Stroke: scene.RGB(0), Width: 1}
	text := func(x, y, size float64) scene.Item {
		return fonts.Text("MMM", scene.Font{Size: size}, scene.Style{}, scene.Pt(x, y), scene.Start)
	}
	state := &scene.Group{Class: "state", Data: []scene.Attr{{Key: "id", Value: "7"}}}
	state.Add(&scene.Box{Rect: scene.XYWH(10, 10, 50, 20), Style: pen}, text(20, 24, 10))
	crossing := func(source string) scene.Item {
		line := scene.Line(pen, scene.Pt(55, 0), scene.Pt(55, 90))
		return &scene.Group{Class: "crossing", Data: []scene.Attr{{Key: "source", Value: source}}, Items: []scene.Item{line}}
	}
	for _, test := range []struct {
		item scene.Item
		want string
	}{
		{crossing("7"), ""},
		{crossing("8"), "passes through state 7"},
		{text(25, 25, 10), `overlaps "MMM"`},
		{text(20, 35, 10), "overlaps a line"},
		{scene.Line(pen, scene.Pt(0, 0), scene.Pt(60, 40)), "overlaps a line"},
		{text(90, 60, 10), "outside the page"},
		{text(20, 60, 5), "under the floor"},
	} {
		got := strings.Join(Check(&scene.Scene{Width: 100, Height: 100, Items: []scene.Item{state, test.item}}, 6), "; ")
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
