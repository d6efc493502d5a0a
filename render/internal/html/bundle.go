package html

import (
	"fmt"
	"slices"
	"strings"

	"rivercross/render/internal/scene"
)

const (
	// denseItems is the size of figure past which states and crossings are bundled.
	denseItems = 1000
	// bundleSize bounds a bundle, as one huge path is slow to paint when zoomed in.
	bundleSize = 100
)

// bundle joins a dense figure's neighbouring states or crossings of one style into
// one path, since a browser's time follows the number of elements. Such a group has
// the class "bundle", and its data-members says what each subpath is: "source target"
// for a crossing, and "id x y width height" for a state.
func bundle(items []scene.Item) []scene.Item {
	if len(items) <= denseItems {
		return items
	}
	var bundled []scene.Item
	for len(items) > 0 {
		joined, members := &scene.Path{}, []string{}
		for _, item := range items[:min(len(items), bundleSize)] {
			path, member := asMember(item)
			if path == nil || len(members) > 0 && path.Style != joined.Style {
				break
			}
			joined.Style, joined.Segments = path.Style, append(joined.Segments, path.Segments...)
			members = append(members, member)
		}
		next := items[0]
		if len(members) > 1 {
			data := []scene.Attr{{Key: "members", Value: strings.Join(members, ",")}}
			next = &scene.Group{Class: "bundle", Data: data, Items: []scene.Item{joined}}
		}
		bundled, items = append(bundled, next), items[max(len(members), 1):]
	}
	return bundled
}

// asMember returns the path of a state or crossing that is one unbroken shape
// with no label, and its entry in data-members. For any other item the path is nil.
func asMember(item scene.Item) (path *scene.Path, member string) {
	g, ok := item.(*scene.Group)
	if !ok || len(g.Items) != 1 || g.Class != "state" && g.Class != "crossing" {
		return nil, ""
	}
	switch shape := g.Items[0].(type) {
	case *scene.Path:
		path = shape
	case interface{ Outline() *scene.Path }:
		path = shape.Outline()
	}
	if path == nil || len(path.Segments) == 0 || slices.ContainsFunc(path.Segments[1:], startsSubpath) {
		return nil, ""
	}
	if g.Class == "crossing" {
		return path, g.Attr("source") + " " + g.Attr("target")
	}
	box := g.Bounds()
	return path, fmt.Sprintf("%s %.2f %.2f %.2f %.2f", g.Attr("id"), box.Min.X, box.Min.Y, box.Width(), box.Height())
}

func startsSubpath(s scene.Segment) bool { return s.Op == scene.MoveTo }
