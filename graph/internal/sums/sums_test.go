package sums

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestListsAgreeWithBigInts(t *testing.T) {
	const length, terms = 40, 3 * 40
	random := rand.New(rand.NewPCG(1, 2))
	first := new(List)
	first.Reset(length, terms)
	first.SetOnes()
	first.Seal()
	lists, want := []*List{first}, [][]big.Int{make([]big.Int, length)}
	for i := range length {
		want[0][i].SetInt64(1)
	}
	for round := range 600 {
		list, numbers, total := new(List), make([]big.Int, length), new(big.Int)
		list.Reset(length, terms)
		for i := range length {
			for _, from := range []int{random.IntN(len(lists)), len(lists) - 1, len(lists) - 1} {
				s := Stretch{random.IntN(length / 2), length - random.IntN(length/2)}
				list.MakeRoomFor(lists[from])
				list.Add(i, lists[from], []Stretch{s})
				for k := s.First; k < s.End; k++ {
					numbers[i].Add(&numbers[i], &want[from][k])
				}
			}
			total.Add(total, &numbers[i])
		}
		if list.Seal(); list.Total().Cmp(total) != 0 {
			t.Fatalf("round %d: got %v, want %v", round, list.Total(), total)
		}
		lists, want = append(lists, list), append(want, numbers)
	}
}
