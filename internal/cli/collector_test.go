package cli

import (
	"runtime/debug"
	"testing"
)

func TestCollectorKeepsTheUsersSettings(t *testing.T) {
	const ownPercent, ownLimit, percent, limit = 150, 1 << 40, 800, 1 << 41
	defer debug.SetGCPercent(debug.SetGCPercent(ownPercent))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(ownLimit))
	for _, c := range []struct {
		gogc, gomemlimit string
		percent          int
		limit            int64
	}{
		{"", "", percent, limit},
		{"150", "", ownPercent, ownLimit},
		{"", "1TiB", percent, ownLimit},
	} {
		t.Setenv("GOGC", c.gogc)
		t.Setenv("GOMEMLIMIT", c.gomemlimit)
		collectLess(percent, limit)
		if percent, limit := debug.SetGCPercent(ownPercent), debug.SetMemoryLimit(ownLimit); percent != c.percent || limit != c.limit {
			t.Errorf("GOGC=%s GOMEMLIMIT=%s: got %d%% and %d bytes, want %d%% and %d", c.gogc, c.gomemlimit, percent, limit, c.percent, c.limit)
		}
	}
}
