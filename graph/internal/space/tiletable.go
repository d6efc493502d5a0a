package space

import (
	"errors"
	"math"
	"math/bits"
	"slices"
)

// tileTable is a set of arrangements of the cast, as the tiles that hold any.
type tileTable struct {
	keyWords  int
	keys      []uint64 // keyWords for each tile
	cells     []uint64 // for each tile
	before    []int32  // for each tile, how many arrangements come earlier
	landmarks []int32  // the tile of every 64th arrangement, and then the last tile
	size      int

	// An open-addressed table from a key's first word to its tile, plus 1; or
	// nil if keys are dense, and a key is its tile's number. Keys that differ only
	// in their lowest six bits are neighbours in it, as they are in a search.
	slots []int32
	shift uint
	// Where most tiles follow their neighbour, as along a thin graph, only the first
	// of each such strip has a slot. This is then 63, and otherwise 0.
	strip uint64
	// With slots: the keys' first words, and any prefixes that they have.
	filter, prefixes filter
}

func (s *tileTable) key(tile int) []uint64 { return s.keys[tile*s.keyWords:][:s.keyWords] }

// Sizes for looking tiles up.
const (
	cachedTiles = 1 << 20 // a table this short may be mostly empty, for speed
	longStrip   = 16      // tiles to a strip, on average, from which strips pay
	probeStride = 67      // odd, and so long that neighbouring keys do not queue behind each other
)

// index makes the tiles quick to find by key, and fills in before and landmarks. Up to
// roomy tiles, it trades memory for speed.
func (s *tileTable) index(l *layout, roomy int) error {
	tiles := len(s.cells)
	if l.keyWords == 1 && l.lastKey < uint64(max(2*tiles, min(8*tiles, roomy))) {
		s.spread(int(l.lastKey) + 1)
	} else if err := s.hash(l, roomy/8); err != nil {
		return err
	}
	s.before = make([]int32, len(s.cells))
	rank := 0
	for tile, cells := range s.cells {
		s.before[tile] = int32(rank)
		if rank += bits.OnesCount64(cells); rank > len(s.landmarks)*tileSize {
			s.landmarks = append(s.landmarks, int32(tile))
		}
	}
	s.landmarks = append(s.landmarks, int32(len(s.cells)-1))
	return nil
}

// locate returns the tile and the cell of the arrangement that has some rank.
func (s *tileTable) locate(rank int32) (tile int32, cell uint64) {
	first, last := s.landmarks[rank/tileSize], s.landmarks[rank/tileSize+1]
	tile = first + int32(int64(last-first)*int64(rank%tileSize)/tileSize) // right where tiles are alike
	if s.before[tile] > rank || int(rank-s.before[tile]) >= bits.OnesCount64(s.cells[tile]) {
		after, _ := slices.BinarySearch(s.before[first:last+1], rank+1)
		tile = first + int32(after) - 1
	}
	return tile, nthCell(s.cells[tile], uint64(rank-s.before[tile]))
}

// nthCell returns the one of some cells that has n others below it. It finds its byte
// by counting in all eight at once.
func nthCell(cells, n uint64) uint64 {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	counts := cells - cells>>1&(0x55*ones)
	counts = counts&(0x33*ones) + counts>>2&(0x33*ones)
	upTo := (counts + counts>>4) & (0x0f * ones) * ones // a byte has the count in it and below it
	shift := bits.TrailingZeros64(^((n*ones|tops)-upTo)&tops) & 0x38
	cells &= math.MaxUint64 << shift
	for range n - upTo<<8>>shift&0xff {
		cells &= cells - 1
	}
	return cells & -cells
}

// spread gives every key a tile, empty or not.
func (s *tileTable) spread(keys int) {
	cells := make([]uint64, keys)
	for tile, key := range s.keys {
		cells[key] = s.cells[tile]
	}
	s.cells, s.keys = cells, slices.Grow(s.keys[:0], keys)[:keys]
	for key := range s.keys {
		s.keys[key] = uint64(key)
	}
}

// followsNeighbour reports whether a tile continues a strip.
func (s *tileTable) followsNeighbour(tile int) bool {
	return s.keyWords == 1 && tile > 0 && s.keys[tile] == s.keys[tile-1]+1 && s.keys[tile]&63 != 0
}

func (s *tileTable) hash(l *layout, roomy int) error {
	entries, strips := len(s.cells), 0
	for tile := range entries {
		strips += int(one(!s.followsNeighbour(tile)))
	}
	if strips*longStrip <= entries {
		entries, s.strip = strips, 63
	}
	slotBits := bits.Len(uint(max(2*entries, min(8*entries, roomy))))
	s.shift, s.slots = uint(63-slotBits), make([]int32, 1<<slotBits)
	s.filter, s.prefixes = newFilter(max(len(s.slots)-1, len(s.cells))/8), l.filterPrefixes(s.keys)
	for tile := range s.cells {
		word := s.keys[tile*s.keyWords]
		s.filter.add(word)
		if s.strip != 0 && s.followsNeighbour(tile) {
			continue
		}
		if slot, found := s.probe(word); found < 0 {
			s.slots[slot] = int32(tile + 1)
		} else if found != tile {
			return errors.New("two states have the same 64-bit fingerprint; list the cast in another order")
		}
	}
	return nil
}

// probe finds the tile whose key starts with word, or -1 and the slot for it.
func (s *tileTable) probe(word uint64) (slot uint64, tile int) {
	for slot = scatter(word)>>(s.shift&63) + word&63&^s.strip; ; slot += probeStride {
		slot &= uint64(len(s.slots) - 1)
		if tile = int(s.slots[slot]) - 1; tile < 0 {
			return slot, -1
		}
		if first := s.keys[tile*s.keyWords]; first^word <= s.strip && first <= word {
			if tile += int(word - first); tile < len(s.cells) && s.keys[tile*s.keyWords] == word {
				return slot, tile
			}
		}
	}
}

// isInStrip checks a guess at the tile for a key. It fails if the table has no strips.
func (s *tileTable) isInStrip(tile int, key uint64) bool {
	return s.strip != 0 && uint(tile) < uint(len(s.keys)) && s.keys[tile] == key
}

// lookUp returns the tile whose key starts with word, or -1.
func (s *tileTable) lookUp(word uint64) int {
	if s.slots == nil {
		return int(word)
	}
	return s.lookUpHashed(word)
}

func (s *tileTable) lookUpHashed(word uint64) (tile int) {
	if tile = -1; s.filter.mayHave(word) != 0 {
		_, tile = s.probe(word)
	}
	return tile
}

// find returns the tile with a key, or -1.
func (s *tileTable) find(key []uint64) int {
	if tile := s.lookUp(key[0]); tile >= 0 && slices.Equal(s.key(tile), key) {
		return tile
	}
	return -1
}
