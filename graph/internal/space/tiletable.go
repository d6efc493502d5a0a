package space

import (
	"errors"
	"math/bits"
	"slices"

	"rivercross/graph/internal/rule"
)

// tileTable is a set of arrangements of the cast, as the tiles that hold any.
type tileTable struct {
	keyWords int
	keys     []uint64 // keyWords for each tile
	cells    []uint64 // for each tile
	before   []int32  // for each tile, how many arrangements come earlier
	size     int

	// An open-addressed table from a key's first word to its tile, plus 1; or
	// nil if keys are dense, and a key is its tile's number.
	slots []int32
	shift uint
	// A Bloom filter of those first words. It is small enough to stay in the
	// cache, and keeps nearby keys together.
	filter []uint64
}

// errFull stops an enumeration that has filled its tileTable.
var errFull = errors.New("tileTable is full")

// fill enumerates the points that satisfy c into a tileTable. When full says so,
// it returns what it has with errFull.
func (l *layout) fill(c cond, pools []rule.Pool, tick func(int64) error, full func(*tileTable) bool) (*tileTable, error) {
	s := &tileTable{keyWords: l.keyWords}
	at, previous := l.newAddress(), make([]int64, len(l.fieldOf))
	last := len(previous) - 1
	err := rule.Enumerate(c, pools, tick, func(run rule.Run) error {
		for d := run.Changed; d <= last; d++ {
			l.addToDigit(&at, d, run.Point[d]-previous[d])
			previous[d] = run.Point[d]
		}
		for left := run.Length; ; {
			l.carry(&at)
			n := int64(1)
			if left > 1 && l.scale[last] == 1 {
				n = min(left, tileSize-at.cell)
			}
			if s.add(at, n); full(s) {
				return errFull
			}
			if left -= n; left == 0 {
				return nil
			}
			l.addToDigit(&at, last, n)
			previous[last] += n
		}
	})
	return s, err
}

// add puts n consecutive cells in the last tile, or in a new one.
func (s *tileTable) add(at address, n int64) {
	if len(s.cells) == 0 || !slices.Equal(s.key(len(s.cells)-1), at.key) {
		s.keys, s.cells = appendDoubling(s.keys, at.key...), appendDoubling(s.cells, 0)
	}
	s.cells[len(s.cells)-1] |= (1<<n - 1) << at.cell
	s.size += int(n)
}

// appendDoubling is append, which by itself would copy a long slice far more often.
func appendDoubling(list []uint64, more ...uint64) []uint64 {
	if len(list)+len(more) > cap(list) {
		list = append(make([]uint64, 0, 2*len(list)+len(more)), list...)
	}
	return append(list, more...)
}

func (s *tileTable) key(tile int) []uint64 { return s.keys[tile*s.keyWords:][:s.keyWords] }

// Sizes for looking tiles up.
const (
	cachedTiles = 1 << 20 // a table this short may be mostly empty, for speed
	filterShift = 3       // the filter has a word for every 2^3 slots
	hashFactor  = 0x9E3779B97F4A7C15
)

// index makes the tiles quick to find by key, and fills in before. Up to roomy
// tiles, it trades memory for speed.
func (s *tileTable) index(l *layout, roomy int) error {
	tiles := len(s.cells)
	if l.keyWords == 1 && l.lastKey < uint64(max(2*tiles, min(8*tiles, roomy))) {
		s.spread(int(l.lastKey) + 1)
	} else if err := s.hash(max(2*tiles, min(8*tiles, roomy/8))); err != nil {
		return err
	}
	s.before = make([]int32, len(s.cells))
	rank := 0
	for tile, cells := range s.cells {
		s.before[tile] = int32(rank)
		rank += bits.OnesCount64(cells)
	}
	return nil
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

func (s *tileTable) hash(slots int) error {
	slotBits := max(bits.Len(uint(slots)), filterShift)
	s.shift, s.slots = uint(64-slotBits), make([]int32, 1<<slotBits)
	s.filter = make([]uint64, len(s.slots)>>filterShift)
	for tile := range s.cells {
		word := s.key(tile)[0]
		s.filter[s.home(word>>6)>>filterShift] |= 1 << (word & 63)
		slot, other := s.probe(word)
		if other >= 0 {
			return errors.New("two states have the same 64-bit fingerprint; list the cast in another order")
		}
		s.slots[slot] = int32(tile + 1)
	}
	return nil
}

func (s *tileTable) home(word uint64) uint64 { return word * hashFactor >> (s.shift & 63) }

// mayHave is 1 if some tile's key starts with word, and most likely 0 if none does.
func (s *tileTable) mayHave(word uint64) uint64 {
	return s.filter[s.home(word>>6)>>filterShift] >> (word & 63) & 1
}

// probe finds the tile whose key starts with word, or -1 and the slot for it.
func (s *tileTable) probe(word uint64) (slot uint64, tile int) {
	for slot = s.home(word); ; slot = (slot + 1) & uint64(len(s.slots)-1) {
		tile = int(s.slots[slot]) - 1
		if tile < 0 || s.keys[tile*s.keyWords] == word {
			return slot, tile
		}
	}
}

// find returns the tile with a key, or -1.
func (s *tileTable) find(key []uint64) int {
	if s.slots == nil {
		return int(key[0])
	}
	if _, tile := s.probe(key[0]); tile >= 0 && slices.Equal(s.key(tile), key) {
		return tile
	}
	return -1
}
