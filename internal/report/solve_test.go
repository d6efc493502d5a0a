package report

import (
	"bufio"
	"context"
	"io"
	"testing"

	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func BenchmarkWriteLongPlan(b *testing.B) {
	s, err := Solve(b.Context(), testpuzzle.Graph(b, "missionaries n=100000 boat=4"), SolveOptions{})
	testtool.OK(b, err)
	for name, write := range map[string]func(context.Context, *bufio.Writer) error{"text": s.WriteText, "json": s.WriteJSON} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				testtool.OK(b, write(b.Context(), bufio.NewWriter(io.Discard)))
			}
		})
	}
}
