package scene

import (
	"math"
	"testing"
)

func near(a, b Rect) bool { return a.Grow(0.05).Contains(b) && b.Grow(0.05).Contains(a) }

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
