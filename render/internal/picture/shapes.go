package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rivercross/graph/notation"
	"rivercross/render/internal/scene"
)

// A Shape is the outline of a token, in a square from 0 to 1.
type Shape struct {
	Corners []scene.Point // none for a disc
	roomy   bool          // it can hold a label
}

// shapes lists the outlines, the most distinct first. A diamond is the boat that is no vessel.
var shapes = []Shape{
	{nil, true},
	{corners(0.5, -0.04, 1.06, 0.98, -0.06, 0.98), false},           // triangle
	{corners(0.05, 0.05, 0.95, 0.05, 0.95, 0.95, 0.05, 0.95), true}, // square
	{star(), false},
	{corners(-0.06, 0.02, 1.06, 0.02, 0.5, 1.04), false},                                  // wedge
	{corners(0.5, -0.1, 1, 0.26, 1, 0.97, 0, 0.97, 0, 0.26), true},                        // house
	{corners(0, 0.03, 1, 0.03, 1, 0.74, 0.5, 1.1, 0, 0.74), true},                         // shield
	{corners(0.2, 0.03, 0.8, 0.03, 1.04, 0.5, 0.8, 0.97, 0.2, 0.97, -0.04, 0.5), true},    // hexagon
	{corners(-0.03, 0.03, 1.03, 0.03, 0.9, 0.5, 1.03, 0.97, -0.03, 0.97, 0.1, 0.5), true}, // spool
	{corners(0.16, 0.03, 0.84, 0.03, 1.04, 0.97, -0.04, 0.97), true},                      // trapezium
	{corners(0.16, 0.03, 1.05, 0.03, 0.84, 0.97, -0.05, 0.97), true},                      // slant
}

func corners(xy ...float64) (points []scene.Point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, scene.Pt(pair[0], pair[1]))
	}
	return points
}

func star() (points []scene.Point) {
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		points = append(points, scene.Pt(0.5, 0.55).Add(scene.Pt(sin, -cos).Mul([]float64{0.6, 0.28}[i%2])))
	}
	return points
}

func (s Shape) draw(r scene.Rect, style scene.Style) scene.Item {
	if s.Corners == nil {
		return &scene.Box{Rect: r, Radius: r.Height() / 2, Style: style}
	}
	path := scene.Polygon(style, s.Corners...)
	path.Transform(func(p scene.Point) scene.Point { return r.Min.Add(scene.Pt(p.X*r.Width(), p.Y*r.Height())) })
	return path
}

// A Mark is what stands for the members of one group, wherever they are pictured.
type Mark struct {
	Shape *Shape // nil if the label is an emoji, which stands by itself
	Label string // a family member's name, or the symbol of one kind among many; else empty
}

// HasEmoji reports whether a text has a character that is a picture in itself.
func HasEmoji(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.So, r) })
}

// mostBareKinds is how many shapes a reader keeps in mind without a letter on them.
const mostBareKinds = 3

// Marks returns the mark of each group. Each entry of the cast has a shape of its
// own, as long as there are any left.
func Marks(n *notation.Notation) []Mark {
	p, kinds := n.Puzzle(), 0
	for _, entry := range p.Cast {
		kinds += min(entry.Size, 1)
	}
	marks, unused := make([]Mark, len(p.Groups)), slices.Clone(shapes)
	var shape Shape
	for i, group := range p.Groups {
		mark := &marks[i]
		switch family := p.Cast[group.Entry].Family; {
		case HasEmoji(group.Symbol):
			mark.Label = group.Symbol
			continue
		case kinds > mostBareKinds || !n.BySymbol():
			mark.Label = n.Member(i)
		case family:
			mark.Label = strconv.Itoa(group.Member)
		}
		if group.Member <= 1 {
			suits := func(s Shape) bool { return s.roomy || mark.Label == "" }
			if !slices.ContainsFunc(unused, suits) {
				unused = slices.Clone(shapes)
			}
			next := slices.IndexFunc(unused, suits)
			shape = unused[next]
			unused = slices.Delete(unused, next, next+1)
		}
		mark.Shape = new(shape)
	}
	return marks
}
