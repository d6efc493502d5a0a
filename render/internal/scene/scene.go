// Package scene describes a figure as plain data: shapes and measured text.
//
// Lengths are in points (1/72 inch). The origin is the top left corner and y
// grows downward. Items are painted in order, so later ones cover earlier ones.
package scene

import (
	"fmt"
	"iter"
	"slices"

	"rivercross/render/internal/ink"
)

// Lengths in points.
const (
	Inch       = 72.0
	Centimetre = Inch / 2.54
)

// A Scene is one page.
type Scene struct {
	Width, Height      float64
	Title, Description string // for screen readers and document properties; not drawn
	Background         Color
	Serif              bool // its text was measured in the embedded font with serifs
	Items              []Item
}

// An Item is a *Group, *Box, *Path, *Text or *Image.
type Item interface {
	// Bounds encloses the item, not counting the width of its stroke.
	Bounds() Rect
}

// Add appends items to the scene.
func (s *Scene) Add(items ...Item) { s.Items = append(s.Items, items...) }

// Err returns why the scene cannot be painted, or nil: a page of no size, or a
// character that no font has.
func (s *Scene) Err() error {
	const largest = 1e9 // also rules out infinity
	if !(s.Width > 0 && s.Height > 0 && s.Width < largest && s.Height < largest) {
		return fmt.Errorf("cannot paint a page of %g by %g points", s.Width, s.Height)
	}
	for item := range Leaves(s.Items...) {
		if text, ok := item.(*Text); ok && text.line.err != nil {
			return text.line.err
		}
	}
	return nil
}

// Leaves yields every item that is not a group, in painting order.
func Leaves(items ...Item) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		walk(items, func(item Item) bool {
			_, isGroup := item.(*Group)
			return isGroup || yield(item)
		})
	}
}

// Groups yields the groups of some classes, at any depth, in painting order.
func Groups(items []Item, classes ...string) iter.Seq[*Group] {
	return func(yield func(*Group) bool) {
		walk(items, func(item Item) bool {
			g, isGroup := item.(*Group)
			return !isGroup || !slices.Contains(classes, g.Class) || yield(g)
		})
	}
}

// walk visits each item, and a group before its own, until visit returns false.
func walk(items []Item, visit func(Item) bool) bool {
	for _, item := range items {
		if g, isGroup := item.(*Group); !visit(item) || isGroup && !walk(g.Items, visit) {
			return false
		}
	}
	return true
}

// A Group holds items that belong together, such as the parts of one state.
type Group struct {
	Class string // the class of its SVG <g>
	Data  []Attr // the data-* attributes of its SVG <g>
	// Name, if set, names a TikZ node: the group's first item if that is a Box,
	// else an invisible node over the group's bounds.
	Name  string
	Items []Item
}

// Attr returns the value in Data for a key, or "".
func (g *Group) Attr(key string) string {
	for _, attr := range g.Data {
		if attr.Key == key {
			return attr.Value
		}
	}
	return ""
}

// An Attr is a data attribute. Its key lacks the "data-" prefix.
type Attr struct{ Key, Value string }

// Add appends items to the group.
func (g *Group) Add(items ...Item) { g.Items = append(g.Items, items...) }

// Bounds encloses the group's items. It is the zero Rect if there are none.
func (g *Group) Bounds() Rect {
	var all Rect
	for _, item := range g.Items {
		all = all.Union(item.Bounds())
	}
	return all
}

type (
	// A Color is what an item is filled or stroked with.
	Color = ink.Color
	// A Style says how an item is painted.
	Style = ink.Style
)

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) Color { return ink.RGB(hex) }
