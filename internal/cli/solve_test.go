package cli

import (
	"bufio"
	"context"
	"io"
	"testing"

	"rivercross/graph"
	"rivercross/internal/testpuzzle"
)

func BenchmarkWriteLongPlan(b *testing.B) {
	p := testpuzzle.Load(b, "missionaries", "n=100000", "boat=4")
	g := testpuzzle.Build(b, p, graph.Options{})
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
