package picture

import (
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
	"rivercross/render/internal/view"
)

// Boat draws the puzzle's boat around a point, boatWidth wide. Whatever is not
// a vessel, such as a torch or a lift, is a diamond.
func Boat(f *view.Figure, at scene.Point, style scene.Style) *scene.Path {
	pt := scene.Pt
	shape := scene.Polygon(style, pt(-4.6, 0), pt(0, -4.6), pt(4.6, 0), pt(0, 4.6))
	if f.Diagram.Names.Floats() {
		shape = scene.Polygon(style, pt(-6, 1.6), pt(6, 1.6), pt(3.6, 5.2), pt(-3.6, 5.2))
		shape.MoveTo(pt(-2.4, 0.6)).LineTo(pt(-1.2, -5.6)).LineTo(pt(3.6, 0.6)).Close()
	}
	shape.Move(at)
	return shape
}

// BadgeHeight is the height of a distance's badge.
const BadgeHeight = 1.2 * em

// BadgeWidth is the width of a distance's badge.
func BadgeWidth(f *view.Figure, distance string) float64 {
	return max(BadgeHeight, f.Fonts.Width(distance, canvas.Bold)+0.34*em)
}

// DistanceBadge draws a distance on a disc, or on a longer pill if it needs one.
func DistanceBadge(f *view.Figure, distance string, at scene.Point, style theme.StateStyle) []scene.Item {
	pill := &scene.Box{Rect: scene.Around(at, BadgeWidth(f, distance), BadgeHeight), Radius: em, Style: style.Badge}
	return []scene.Item{pill, f.Centered(distance, canvas.Bold, style.Distance, at)}
}

// Ring returns the second outline that marks a goal.
func Ring(box scene.Rect, radius float64, style scene.Style) *scene.Box {
	style.Name, style.Fill, style.Width = style.Name+" ring", scene.Color{}, min(style.Width, 1.1)
	return &scene.Box{Rect: box.Grow(canvas.GoalRing), Radius: radius + canvas.GoalRing, Style: style}
}

// LatticeAxes counts the second group across and the first upward, at the first place.
func LatticeAxes(d *model.Diagram) (x, y canvas.Axis) {
	p := d.Puzzle
	of := func(entry puzzle.Entry) canvas.Axis {
		return canvas.Axis{Title: d.Words.Say(words.AxisGroup, entry.Plural, d.Names.Where(0)), Low: -0.5, High: float64(entry.Size) + 0.5, Grain: 1}
	}
	return of(p.Cast[1]), of(p.Cast[0])
}

// Contents groups what shows who is where in a state, as scripts expect to find it.
func Contents(state *model.State, items ...scene.Item) *scene.Group {
	group := &scene.Group{Class: "contents", Items: items}
	if state.ID != model.NoID {
		group.Data = []scene.Attr{{Key: "id", Value: strconv.Itoa(state.ID)}}
	}
	return group
}
