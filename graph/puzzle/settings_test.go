package puzzle_test

import (
	"strings"
	"testing"

	"rivercross/graph/puzzle"
)

func TestWeightIsSetThroughAParam(t *testing.T) {
	const cast = "cast: {pig: {weight: 90}}\n"
	if _, err := puzzle.Parse("p", []byte(cast+"boat: {weight: 150}"), "weight=200"); err == nil || !strings.Contains(err.Error(), "make it a param") {
		t.Errorf("got %v; want a hint about params", err)
	}
	p, err := puzzle.Parse("p", []byte(cast+"params: {limit: 150}\nboat: {weight: limit}"), "limit=200")
	if err != nil || p.Boat.Weight != 200*puzzle.One {
		t.Errorf("following the hint gives %+v, %v", p, err)
	}
}
