package graphviz

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"

	"rivercross/render/internal/graphviz/internal/cacheguard"
)

// By now go-graphviz has loaded.
func init() { cacheguard.Release() }

// turn is held while Graphviz runs: go-graphviz has one instance for the whole
// process. It is a channel so that a waiting call can be cancelled.
var turn = make(chan struct{}, 1)

// stackPerByte is ample stack for each byte of DOT, as Graphviz recurses at most
// once for each node and each rank.
const stackPerByte = 32

// recentBytes bounds the memory kept for recent layouts.
const recentBytes = 2 << 20

// recent holds Graphviz's answers, as a playground asks for the same layout
// again whenever only a title, a theme or a format has changed.
var recent struct {
	plain sync.Map // by engine and source
	size  atomic.Int64
}

func runOrRecall(ctx context.Context, engine string, source []byte) (string, error) {
	key := engine + " " + string(source)
	if plain, known := recent.plain.Load(key); known {
		return plain.(string), ctx.Err()
	}
	plain, err := run(ctx, engine, source)
	if err != nil {
		return "", err
	}
	if recent.size.Add(int64(len(key)+len(plain))) > recentBytes {
		recent.plain.Clear()
		recent.size.Store(0)
	}
	recent.plain.Store(key, plain)
	return plain, nil
}

// run returns the layout of a DOT source in the plain format.
func run(ctx context.Context, engine string, source []byte) (string, error) {
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	defer saveMemory().restore()
	deepenStack(stackPerByte * len(source))
	plain, err := callGraphviz(context.WithoutCancel(ctx), engine, source)
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n") // the rest is a stack trace
		return "", errors.New(reason)
	}
	return plain, nil
}

// callGraphviz frees nothing, since its caller rolls Graphviz's memory back.
func callGraphviz(ctx context.Context, engine string, source []byte) (string, error) {
	graphviz, err := gvc.NewWithPlugins(ctx) // without go-graphviz's own painters
	if err != nil {
		return "", err
	}
	graph, err := cgraph.ParseBytes(source)
	if err != nil {
		return "", err
	}
	if err := graphviz.Layout(ctx, graph, engine); err != nil {
		return "", err
	}
	var plain strings.Builder
	err = graphviz.RenderData(ctx, graph, "plain", &plain)
	return plain.String(), err
}
