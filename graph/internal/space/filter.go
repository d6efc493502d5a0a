package space

import (
	"math/bits"
	"slices"
)

// filter is a Bloom filter of words. It is small enough to stay in the cache, and
// has neighbours, which differ only in their lowest six bits, in one word.
type filter struct {
	words []uint64
	shift uint
}

// newFilter has at least so many words, for the bits of its entries.
func newFilter(words int) filter {
	size := bits.Len(uint(words))
	return filter{make([]uint64, 1<<size), uint(63 - size)}
}

func (f filter) add(word uint64) { f.words[scatter(word)>>f.shift] |= 1 << (word & 63) }

// mayHave is 1 if word was added, and most likely 0 if not.
func (f filter) mayHave(word uint64) uint64 {
	return f.words[scatter(word)>>(f.shift&63)] >> (word & 63) & 1
}

const hashFactor = 0x9E3779B97F4A7C15

// scatter hashes a word to 63 bits, the same for all its neighbours.
func scatter(word uint64) uint64 { return word >> 6 * hashFactor >> 1 }

// prefix is the bits of a one-word key that hold its first few fields. Where rules
// leave few states safe, a prefix often shows that a key belongs to none.
type prefix uint64

// prefixTo is the prefix that ends with a field of the key. It leaves out the spill,
// and is 0 where prefixes are not kept: for the last field, and for long keys.
func (l *layout) prefixTo(f *field) prefix {
	if f.word == inCell || f.shift == 0 || l.keyWords > 1 {
		return 0
	}
	return 1<<l.spill.shift - 1<<f.shift
}

// of is a word that stands for the prefix of a key.
func (p prefix) of(key uint64) uint64 {
	return (key&uint64(p)*hashFactor + uint64(p)) * hashFactor >> 32
}

// filterPrefixes holds the prefixes of some keys, which are in order.
func (l *layout) filterPrefixes(keys []uint64) filter {
	var proper []prefix
	for _, f := range slices.Backward(l.fields) {
		if p := l.prefixTo(&f); p != 0 {
			proper = append(proper, p)
		}
	}
	if proper == nil {
		return filter{}
	}
	prefixes := newFilter(len(keys) / 4)
	for i, key := range keys {
		for _, p := range proper {
			if i > 0 && (key^keys[i-1])&uint64(p) == 0 {
				break
			}
			prefixes.add(p.of(key))
		}
	}
	return prefixes
}
