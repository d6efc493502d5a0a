package scene

import (
	"math"
	"slices"
	"testing"
)

func near(a, b Rect) bool { return a.Grow(0.05).Contains(b) && b.Grow(0.05).Contains(a) }

func TestMoveShiftsBounds(t *testing.T) {
	var fonts Fonts
	group := &Group{Items: []Item{
		&Box{Rect: XYWH(1, 2, 30, 10), Radius: 99},
		Circle(Pt(5, 5), 3, Style{}),
		Polygon(Style{}, Pt(0, 0), Pt(4, 9), Pt(-3, 2)),
		&Group{Items: []Item{&Image{Rect: XYWH(7, 7, 2, 2)}}},
		fonts.Text("text", Font{Size: 10}, Style{}, Pt(3, 3), End),
	}}
	var want []Rect
	for leaf := range Leaves(group) {
		want = append(want, leaf.Bounds().Add(Pt(10, -20)))
	}
	group.Move(Pt(10, -20))
	for i, leaf := range slices.Collect(Leaves(group)) {
		if !near(leaf.Bounds(), want[i]) || !group.Bounds().Contains(leaf.Bounds()) {
			t.Errorf("%T is at %v, want %v", leaf, leaf.Bounds(), want[i])
		}
	}
}

func TestCurveBoundsLeaveOutControlPoints(t *testing.T) {
	arch := Spline(Style{}, Pt(0, 0), Pt(0, 40), Pt(20, 40), Pt(20, 0))
	if got := arch.Bounds(); !near(got, XYWH(0, 0, 20, 30)) {
		t.Errorf("got %v", got)
	}
}

func TestCircleOutlineIsRoundAndClosed(t *testing.T) {
	for line := range Circle(Pt(10, 10), 50, Style{}).Outline().Polylines(0.1) {
		if len(line) < 20 || line[0] != line[len(line)-1] {
			t.Fatalf("got %v", line)
		}
		for _, p := range line {
			if radius := p.Sub(Pt(10, 10)).Len(); math.Abs(radius-50) > 0.05 {
				t.Errorf("%v is %g from the centre", p, radius)
			}
		}
	}
}

func TestPageOfNoSizeIsAnError(t *testing.T) {
	for _, width := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if (&Scene{Width: width, Height: 10}).Err() == nil {
			t.Errorf("a width of %g is accepted", width)
		}
	}
}
