package figure_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/figure"
	"rivercross/render/internal/picture"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/view"
)

// drawRing is a whole view, to copy from. It sets the states on a circle.
func drawRing(f view.Figure) (*view.Drawing, error) {
	d := f.Diagram
	boxes := picture.NewBoxes(&f, picture.Banks, d.Names, d.States)
	layout, step := boxes.Layout(), 2*math.Pi/float64(len(d.States))
	radius := (boxes.Size.Len() + 3*canvas.Em) / step
	var crowd room.Crowd // what a label must not touch
	for i := range d.States {
		centre := scene.Pt(math.Sin(float64(i)*step), -math.Cos(float64(i)*step)).Mul(radius)
		layout.Nodes = append(layout.Nodes, view.Node{State: i, Box: scene.Around(centre, boxes.Size.X, boxes.Size.Y)})
		crowd.AddRect(layout.Nodes[i].Box.Grow(canvas.GoalRing))
	}
	for i, c := range d.Crossings { // a route runs from outline to outline, so that its arrowhead shows
		from, to := layout.Nodes[c.From].Box.Grow(canvas.GoalRing), layout.Nodes[c.To].Box.Grow(canvas.GoalRing)
		bend := from.Center().Lerp(to.Center(), 0.5).Mul(0.7) // toward the middle, clear of the boxes between
		route := []scene.Point{room.Exit(from, bend), bend, room.Exit(to, bend)}
		layout.Links = append(layout.Links, view.Link{Crossing: i, Route: route})
		crowd.AddLine(i, route, 2)
	}
	for i, c := range d.Crossings {
		link, lines := &layout.Links[i], d.Names.Crossing(c.Load, c.Cost)
		link.LoadRoom = f.LabelSize(lines, canvas.Bold) // which is also the size of a worksheet's blank
		spot, found := crowd.Beside(i, link.Route, link.LoadRoom, 0.3*canvas.Em)
		if !found {
			return nil, canvas.ErrNoRoom
		}
		link.Load = canvas.Label{Lines: lines, At: spot.Center()}
	}
	// Panels go wherever the outline leaves room, so it covers the lines, labels and tags too.
	body := scene.Around(scene.Point{}, 2*radius+boxes.Size.X, 2*radius+boxes.Size.Y).Grow(2 * canvas.Em)
	f.TagBoxes(layout, body)
	keys := slices.Concat(boxes.MemberKeys(false), f.CrossingKeys(), boxes.StateKeys())
	panels := append([]canvas.Panel{f.Legend(f.WithRequested(keys))}, f.Request.Room...)
	arrangement, fits := f.Arrange(canvas.Outline{body}, panels...)
	if !fits {
		return nil, canvas.ErrNoRoom
	}
	return f.Drawn(layout, arrangement), nil
}

func TestANewViewGetsFramesAndWorksheets(t *testing.T) {
	figure.AddView(t, "ring", drawRing)
	goat := whole(t, "wolf-goat-cabbage")
	s := checked(t, goat, figure.Options{View: "ring"})
	wantMarks(t, s, 10, 10)
	wantText(t, s, true, "start", "goal", "alone", "a shortest plan")
	if frames := checkedFrames(t, goat, figure.Options{View: "ring", Frames: "plan"}); len(frames) != 8 {
		t.Errorf("got %d frames, want 8", len(frames))
	}
	wantText(t, checked(t, goat, figure.Options{View: "ring", Blank: []string{"loads"}}), false, "alone")
	if _, err := figure.Draw(t.Context(), goat, figure.Options{View: "ring", Labels: "dots"}); err == nil || !strings.Contains(err.Error(), "--view ring has no form") {
		t.Errorf("as dots: got %v, want a refusal", err)
	}
}
