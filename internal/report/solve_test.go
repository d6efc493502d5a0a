package report

import (
	"bufio"
	"context"
	"io"
	"testing"

	"rivercross/internal/testpuzzle"
)

func BenchmarkWriteLongPlan(b *testing.B) {
	s, err := Solve(b.Context(), testpuzzle.Graph(b, "missionaries n=100000 boat=4"), SolveOptions{})
	if err != nil {
		b.Fatal(err)
	}
	for name, write := range map[string]func(context.Context, *bufio.Writer) error{"text": s.WriteText, "json": s.WriteJSON} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := write(b.Context(), bufio.NewWriter(io.Discard)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
