package cli

import (
	"bufio"
	"context"
	"io"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
)

func BenchmarkWriteLongPlan(b *testing.B) {
	p, err := examples.Load("missionaries", "n=100000", "boat=4")
	if err != nil {
		b.Fatal(err)
	}
	g, err := graph.Build(b.Context(), p, graph.Options{})
	if err != nil {
		b.Fatal(err)
	}
	s, w := solution{solver: &solver{}, g: g}, bufio.NewWriter(io.Discard)
	for name, write := range map[string]func(context.Context) error{
		"text": func(ctx context.Context) error { return s.writeTextPlan(ctx, w, g.Path()) },
		"json": func(ctx context.Context) error { return s.writeJSON(ctx, w) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := write(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
