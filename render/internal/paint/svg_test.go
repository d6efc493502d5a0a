package paint_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"rivercross/internal/testtool"
	"rivercross/render/internal/scene"
)

func TestSVGKeepsTextAndData(t *testing.T) {
	var svg struct {
		Width  string   `xml:"width,attr"`
		Title  string   `xml:"title"`
		Desc   string   `xml:"desc"`
		Texts  []string `xml:"text"`
		Groups []struct {
			Class  string `xml:"class,attr"`
			Source string `xml:"data-source,attr"`
		} `xml:"g"`
	}
	s := sample(awkward + " <script> זאב")
	testtool.OK(t, xml.Unmarshal(painted(t, "svg", s), &svg))
	if svg.Width != "453.54pt" || svg.Title != s.Title || svg.Desc != s.Description || !slices.Contains(svg.Texts, s.Title) {
		t.Errorf("got %+v", svg)
	}
	if first := svg.Groups[0]; first.Class != "crossing" || first.Source != `"0"` {
		t.Errorf("got %+v", first)
	}
}

func TestLineAtThePagesEdgeIsSetTighter(t *testing.T) {
	text := new(scene.Fonts).Text("a line that fills the page", scene.Font{Size: 10}, ink, scene.Pt(2, 20), scene.Start)
	for width, want := range map[float64]bool{text.Width() + 4: true, 2 * text.Width(): false} {
		svg := string(painted(t, "svg", &scene.Scene{Width: width, Height: 30, Items: []scene.Item{text}}))
		if got := strings.Contains(svg, `letter-spacing="-`); got != want {
			t.Errorf("on a page %g wide: got %s", width, svg)
		}
	}
}
