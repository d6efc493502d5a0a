package space

import (
	"math/rand/v2"
	"testing"
)

func TestNthCell(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		a, b := r.Uint64(), r.Uint64()
		for _, cells := range []uint64{a, a & b & r.Uint64(), a | b, 1<<64 - 1, 1 << 63} {
			for n, rest := uint64(0), cells; rest != 0; n, rest = n+1, rest&(rest-1) {
				if got := nthCell(cells, n); got != rest&-rest {
					t.Fatalf("cell %d of %b is %b", n, cells, got)
				}
			}
		}
	}
}
