package graph

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// newLevels returns zeroed levels for a search to fill. It asks for huge pages,
// since faulting in small ones would take a fifth of a fast search's time.
func newLevels(states int) []uint32 {
	const hugePage = 2 << 20
	levels := make([]uint32, states)
	if size := 4 * states; size >= 2*hugePage { // so large an array starts on a page
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&levels[0])), size), unix.MADV_HUGEPAGE) // only a hint
	}
	return levels
}
