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
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

// Without its last row, a table is off the reader's short cut.
func TestTheTableReadsBack(t *testing.T) {
	specs := append(examples.Names(),
		"{cast: {boys: {time: 5, count: 2}, cat: {time: 2, each: 1}}, boat: 2}",
		"{cast: {boys: 5}, boat: {min: 0, seats: 2}, places: [left, island, right], routes: [[left, island], [island, right]]}",
		"{cast: {boys: 2, adults: {count: 1, goal: left}}, boat: {seats: 3, rowers: [adults]}, places: [left, island, right], routes: [[left, island], [island, right]]}")
	for seed := range uint64(400) {
		specs = append(specs, string(randpuzzle.Any(seed)))
	}
	for _, spec := range specs {
		g := testpuzzle.Graph(t, spec)
		if len(g.Plan()) == 0 {
			continue
		}
		s, err := Solve(t.Context(), g, SolveOptions{})
		testtool.OK(t, err)
		var text strings.Builder
		w := bufio.NewWriter(&text)
		testtool.OK(t, errors.Join(s.WriteText(t.Context(), w), w.Flush()))
		rows := strings.SplitAfter(text.String(), "\n")
		tables := map[string]int{text.String(): 0, "Mine:\n" + text.String(): 0} // and the rows that each lacks
		if len(g.Plan()) > 2 {                                                   // one row is too little to be sure of
			tables["Mine:\n"+strings.Join(rows[:len(rows)-2], "")] = 1
		}
		for table, dropped := range tables {
			plan, err := proof.ReadPlan(g.Puzzle(), "plan", strings.NewReader(table))
			if err != nil || !reflect.DeepEqual(plan, g.Plan()[:len(g.Plan())-dropped]) {
				t.Errorf("%s\n%s\ngot %v, %v", spec, table, plan, err)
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
