package proof

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"

	"rivercross/graph/puzzle"
)

// labels holds the states of a proof, packed, with their distances.
type labels struct {
	keys     []byte
	ends     []int // of each state in keys
	distance []puzzle.Amount
	slots    []int32 // a hash table of state numbers from 1, at most half full
	seed     maphash.Seed
}

func (l *labels) len() int { return len(l.ends) }

func (l *labels) add(s puzzle.State, distance puzzle.Amount) {
	l.keys = appendKey(l.keys, s, puzzle.Crossing{To: s.Boat}, s.Memory)
	l.ends = append(l.ends, len(l.keys))
	l.distance = append(l.distance, distance)
}

// appendKey packs the state that c leads to from s, which has this memory.
func appendKey(key []byte, s puzzle.State, c puzzle.Crossing, memory []int) []byte {
	key = binary.AppendUvarint(key, uint64(c.To))
	for place, party := range s.At {
		for group, n := range party {
			if c.Load != nil && place == c.From {
				n -= c.Load[group]
			} else if c.Load != nil && place == c.To {
				n += c.Load[group]
			}
			key = binary.AppendUvarint(key, uint64(n))
		}
	}
	for _, value := range memory {
		key = binary.AppendUvarint(key, uint64(value))
	}
	return key
}

func (l *labels) key(i int) []byte {
	if i == 0 {
		return l.keys[:l.ends[0]]
	}
	return l.keys[l.ends[i-1]:l.ends[i]]
}

// unpack fills s, which has the puzzle's shape, with state i.
func (l *labels) unpack(i int, s *puzzle.State) {
	key := l.key(i)
	next := func() int {
		n, length := binary.Uvarint(key)
		key = key[length:]
		return int(n)
	}
	s.Boat = next()
	for _, party := range s.At {
		for group := range party {
			party[group] = next()
		}
	}
	for slot := range s.Memory {
		s.Memory[slot] = next()
	}
}

// index makes find work. It returns a state that repeats an earlier one, or -1.
func (l *labels) index() (repeated int) {
	l.seed, l.slots = maphash.MakeSeed(), make([]int32, 2*l.len()+1)
	for i := range l.len() {
		slot := l.slot(l.key(i))
		if *slot != 0 {
			return i
		}
		*slot = int32(i + 1)
	}
	return -1
}

// find returns the number of the state with this key, or -1.
func (l *labels) find(key []byte) int { return int(*l.slot(key)) - 1 }

// A recent holds states that were found lately. Neighbours tend to be listed near
// each other, so it saves most visits to the large table.
type recent [1024]int32

// findRecent is find, by way of r.
func (l *labels) findRecent(r *recent, key []byte) int {
	known := &r[maphash.Bytes(l.seed, key)%uint64(len(r))]
	if *known == 0 || !bytes.Equal(l.key(int(*known)-1), key) {
		*known = *l.slot(key)
	}
	return int(*known) - 1
}

func (l *labels) slot(key []byte) *int32 {
	at := int(maphash.Bytes(l.seed, key) % uint64(len(l.slots)))
	for l.slots[at] != 0 && !bytes.Equal(l.key(int(l.slots[at])-1), key) {
		at = (at + 1) % len(l.slots)
	}
	return &l.slots[at]
}
