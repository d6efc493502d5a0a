package space

import (
	"slices"
	"testing"

	"rivercross/graph/puzzle"
	"rivercross/internal/testtool"
)

func TestTheExampleInThePackageDoc(t *testing.T) {
	p, err := puzzle.Parse("p.yaml", []byte("{cast: {missionaries: 100, cannibals: 20}, boat: 3}"))
	testtool.OK(t, err)
	s, err := New(p, Options{MaxStates: 10_000, Tick: func(int64) error { return nil }})
	testtool.OK(t, err)
	state := p.Start().After(puzzle.Crossing{To: 1, Load: puzzle.Party{70, 12}})
	digits := s.digitsOf(state)
	if at := s.pack(digits); !slices.Equal(digits, []int64{12, 70}) || at.key[0] != 44 || at.cell != 6 {
		t.Errorf("the digits %v are at %v", digits, at)
	}
	for _, want := range []struct{ delta, from, to int }{{-1, 6, 4}, {-33, 1, 63}} {
		if !slices.ContainsFunc(s.forward.All.trees[1][0].moves, func(m move) bool {
			return m.cells != nil && m.delta == uint64(want.delta) && m.cells.image(1<<want.from)>>want.to&1 == 1
		}) {
			t.Errorf("no move is %+v", want)
		}
	}
}

func TestStatesAlongStripsAreFound(t *testing.T) {
	const n = 3000
	p, err := puzzle.Parse("p.yaml", []byte("{cast: {m: 3000, c: 3000}, boat: 4, rules: [{forbid: 0 < m < c}]}"))
	testtool.OK(t, err)
	s, err := New(p, Options{MaxStates: 100_000, Tick: func(int64) error { return nil }})
	if err != nil || s.docks[0].strip == 0 {
		t.Fatalf("no strips; error %v", err)
	}
	back := p.EmptyState()
	for m := range n + 1 {
		for _, c := range []int{0, max(m-64, 0), max(m-1, 0), m, min(m+1, n), n} {
			state := p.Start().After(puzzle.Crossing{To: 1, Load: puzzle.Party{m, c}})
			patch, found := s.Find(state)
			if found != (m == c || m == 0 || m == n) {
				t.Fatalf("%v: found is %v", state, found)
			}
			if !found {
				continue
			}
			if s.Fill(&back, patch); !back.Equal(state) {
				t.Fatalf("found %v for %v", back, state)
			}
		}
	}
}
