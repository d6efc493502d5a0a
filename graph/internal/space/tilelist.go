package space

import (
	"encoding/binary"
	"errors"
	"slices"

	"rivercross/graph/internal/rule"
)

// tileList collects tiles while their number is unknown. It keeps them packed,
// since growing a table's own arrays would leave as much again in garbage.
type tileList struct {
	tiles, size int
	key         []uint64 // of the last tile
	cells       uint64   // of the last tile, which is not yet packed
	packedKey   []uint64 // of the tile before it
	// For each packed tile: the change in each word of the key, its lowest
	// cell, and its cells from that one on.
	chunks [][]byte
}

// chunkTiles is the most tiles that a new chunk is sure to have room for.
const chunkTiles = 1000

// errFull stops an enumeration that has listed enough.
var errFull = errors.New("the list of tiles is full")

// fill enumerates the points that satisfy c into a list. When full says so, it
// returns what it has with errFull.
func (l *layout) fill(c cond, pools []rule.Pool, tick func(int64) error, full func(*tileList) bool) (*tileList, error) {
	list := &tileList{key: make([]uint64, l.keyWords), packedKey: make([]uint64, l.keyWords)}
	at, previous := l.newAddress(), make([]int64, len(l.fieldOf))
	last := len(previous) - 1
	err := rule.Enumerate(c, pools, tick, func(run rule.Run) error {
		for d := run.Changed; d <= last; d++ {
			if n := run.Point[d]; n != previous[d] {
				l.addToDigit(&at, d, n-previous[d])
				previous[d] = n
			}
		}
		for left := run.Length; ; {
			l.carry(&at)
			n := int64(1)
			if left > 1 && l.scale[last] == 1 {
				n = min(left, tileSize-at.cell)
			}
			if list.add(at, n); full(list) {
				return errFull
			}
			if left -= n; left == 0 {
				return nil
			}
			l.addToDigit(&at, last, n)
			previous[last] += n
		}
	})
	return list, err
}

// add puts n consecutive cells in the last tile, or in a new one.
func (l *tileList) add(at address, n int64) {
	if l.tiles == 0 || !slices.Equal(l.key, at.key) {
		l.pack()
		copy(l.key, at.key)
		l.tiles++
	}
	l.cells |= (1<<n - 1) << at.cell
	l.size += int(n)
}

func (l *tileList) pack() {
	if l.cells == 0 {
		return
	}
	last, room := len(l.chunks)-1, (len(l.key)+2)*binary.MaxVarintLen64
	if last < 0 || len(l.chunks[last])+room > cap(l.chunks[last]) {
		l.chunks, last = append(l.chunks, make([]byte, 0, room*min(l.tiles, chunkTiles))), last+1
	}
	chunk, first := l.chunks[last], lowest(l.cells)
	for w, word := range l.key {
		chunk, l.packedKey[w] = binary.AppendVarint(chunk, int64(word-l.packedKey[w])), word
	}
	l.chunks[last], l.cells = binary.AppendUvarint(append(chunk, byte(first)), l.cells>>first), 0
}

// table unpacks the list. The table is not yet indexed.
func (l *tileList) table() *tileTable {
	l.pack()
	key := make([]uint64, len(l.key))
	keys, cells := make([]uint64, 0, l.tiles*len(key)), make([]uint64, 0, l.tiles)
	for _, chunk := range l.chunks {
		for len(chunk) > 0 {
			for w := range key {
				change, n := binary.Varint(chunk)
				key[w] += uint64(change)
				keys, chunk = append(keys, key[w]), chunk[n:]
			}
			rest, n := binary.Uvarint(chunk[1:])
			cells, chunk = append(cells, rest<<chunk[0]), chunk[1+n:]
		}
	}
	return &tileTable{keyWords: len(key), keys: keys, cells: cells, size: l.size}
}
