package cli

import (
	"math"
	"os"
	"runtime/debug"
)

const noMemoryLimit = math.MaxInt64

// collectLess lets the heap grow by so many percent between garbage collections,
// up to a soft limit in bytes. The user's GOGC overrules both, and GOMEMLIMIT the limit.
func collectLess(percent int, limit int64) {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(percent)
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit)
	}
}
