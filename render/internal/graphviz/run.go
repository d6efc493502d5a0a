package graphviz

import (
	"context"
	"errors"
	"strings"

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
		return "", failure(engine, errors.New(reason))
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
