package report

import (
	"bufio"
	"context"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// A line of one's own above the table takes the reader off its short cut.
func TestTheTableReadsBack(t *testing.T) {
	for _, name := range examples.Names() {
		g := testpuzzle.Graph(t, name)
		if len(g.Plan()) == 0 {
			continue
		}
		s, err := Solve(t.Context(), g, SolveOptions{})
		testtool.OK(t, err)
		var text strings.Builder
		w := bufio.NewWriter(&text)
		testtool.OK(t, errors.Join(s.WriteText(t.Context(), w), w.Flush()))
		for _, above := range []string{"", "Mine:\n"} {
			plan, err := proof.ReadPlan(g.Puzzle(), "plan", strings.NewReader(above+text.String()))
			if err != nil || !reflect.DeepEqual(plan, g.Plan()) {
				t.Errorf("%s under %q: got %v, %v", name, above, plan, err)
			}
		}
	}
}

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
