package graphviz

import (
	"context"
	"sync"
)

// recentBytes bounds the memory kept for recent layouts.
const recentBytes = 2 << 20

// recent holds Graphviz's answers, as a playground asks for the same layout
// again whenever only a title, a theme or a format has changed.
var recent struct {
	sync.Mutex
	plain map[string]string // by engine and source
	size  int
}

func runOrRecall(ctx context.Context, engine string, source []byte) (string, error) {
	key := engine + " " + string(source)
	recent.Lock()
	plain, known := recent.plain[key]
	recent.Unlock()
	if known {
		return plain, ctx.Err()
	}
	plain, err := run(ctx, engine, source)
	if err == nil {
		remember(key, plain)
	}
	return plain, err
}

func remember(key, plain string) {
	recent.Lock()
	defer recent.Unlock()
	if recent.plain == nil || recent.size > recentBytes {
		recent.plain, recent.size = map[string]string{}, 0
	}
	recent.plain[key] = plain
	recent.size += len(key) + len(plain)
}
