package paint_test

import (
	"encoding/xml"
	"slices"
	"testing"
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
	must(t, xml.Unmarshal(painted(t, "svg", s), &svg))
	if svg.Width != "453.54pt" || svg.Title != s.Title || svg.Desc != s.Description || !slices.Contains(svg.Texts, s.Title) {
		t.Errorf("got %+v", svg)
	}
	if first := svg.Groups[0]; first.Class != "crossing" || first.Source != `"0"` {
		t.Errorf("got %+v", first)
	}
}
