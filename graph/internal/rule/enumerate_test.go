package rule

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomCond(r *rand.Rand, digits, depth int) Cond[int] {
	if depth == 0 || r.IntN(4) == 0 {
		c := AtLeast[int](r.Int64N(13) - 6)
		for range r.IntN(4) {
			c.Terms = append(c.Terms, Term[int]{r.IntN(digits), r.Int64N(7) - 3})
		}
		return c
	}
	c := Cond[int]{Op: Op(r.IntN(2))}
	for range r.IntN(4) {
		c.Parts = append(c.Parts, randomCond(r, digits, depth-1))
	}
	return c
}

// allPoints lists the points of the pools in lexicographic order.
func allPoints(pools []Pool, prefix []int64) [][]int64 {
	switch {
	case len(pools) == 0:
		return [][]int64{slices.Clone(prefix)}
	case pools[0].Digits == 0:
		return allPoints(pools[1:], prefix)
	}
	var points [][]int64
	for value := range pools[0].Size + 1 {
		rest := append([]Pool{{pools[0].Digits - 1, pools[0].Size - value}}, pools[1:]...)
		points = append(points, allPoints(rest, append(prefix, value))...)
	}
	return points
}

func TestEnumerateYieldsExactlyWhatHolds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 1000 {
		pools := []Pool{{1 + r.IntN(2), r.Int64N(6)}, {r.IntN(3), r.Int64N(4)}, {r.IntN(2), r.Int64N(9)}}
		digits := pools[0].Digits + pools[1].Digits + pools[2].Digits
		if trial%20 == 0 { // too many small digits for the memo to cover them all
			pools, digits = slices.Repeat([]Pool{{3, 1}}, 6), 18
		}
		c := randomCond(r, digits, 3)
		want := slices.DeleteFunc(allPoints(pools, nil), func(point []int64) bool {
			return new(Not(c)).Holds(func(d int) int64 { return point[d] })
		})
		var got [][]int64
		previous := make([]int64, digits)
		err := Enumerate(c, pools, func(int64) error { return nil }, func(run Run) error {
			copy(previous[run.Changed:], run.Point[run.Changed:])
			for extra := range run.Length {
				got = append(got, slices.Clone(previous))
				got[len(got)-1][digits-1] += extra
			}
			return nil
		})
		if err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%+v over %v: got %v, %v; want %v", c, pools, got, err, want)
		}
	}
}

func TestEnumerateSkipsWhatCannotHold(t *testing.T) {
	const n = 1_000_000_000_000
	x, y := Term[int]{0, 1}, Term[int]{1, -1}
	corner := All(AtLeast(2-n, x), AtLeast(0, x, y), Not(AtLeast(-1, x, y)))
	points := int64(0)
	tick := func(int64) error { t.Fatal("walked the empty part"); return nil }
	err := Enumerate(corner, []Pool{{1, n}, {1, n}}, tick, func(run Run) error { points += run.Length; return nil })
	if err != nil || points != 3 {
		t.Errorf("got %d points, %v; want 3", points, err)
	}
}
