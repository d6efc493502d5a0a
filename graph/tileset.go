package graph

import (
	"iter"
	"math/bits"
	"slices"
)

// tileSet is a bit set that empties in time that follows its contents.
type tileSet struct {
	words []uint64
	used  []int32 // the words that are not zero
}

func newTileSet(tiles int) tileSet { return tileSet{words: make([]uint64, tiles/64+1)} }

func (s *tileSet) add(tile int32) { s.addWord(tile>>6, 1<<(tile&63)) }

func (s *tileSet) addWord(at int32, word uint64) {
	if s.words[at] == 0 {
		s.used = append(s.used, at)
	}
	s.words[at] |= word
}

// absorb moves everything from other to s.
func (s *tileSet) absorb(other *tileSet) {
	for _, at := range other.used {
		s.addWord(at, other.words[at])
		other.words[at] = 0
	}
	other.used = other.used[:0]
}

// drain yields the tiles in order and removes them. It must be run to its end.
func (s *tileSet) drain() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		slices.Sort(s.used)
		for _, at := range s.used {
			for ; s.words[at] != 0; s.words[at] &= s.words[at] - 1 {
				if !yield(at<<6 + int32(bits.TrailingZeros64(s.words[at]))) {
					return
				}
			}
		}
		s.used = s.used[:0]
	}
}
