package sweep_test

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"rivercross/examples"
	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/testpuzzle"
	"rivercross/internal/testtool"
)

func run(ctx context.Context, spec string, options sweep.Options) (*sweep.Table, error) {
	words := strings.Fields(spec)
	p, err := examples.Load(words[0])
	if err != nil {
		return nil, err
	}
	return sweep.Run(ctx, p, words[1:], options)
}

func summary(t *sweep.Table) string {
	var list []string
	for _, c := range t.Cells {
		mark := map[sweep.Outcome]string{sweep.Solved: c.Cost.String(), sweep.Impossible: "-", sweep.PastLimit: "?", sweep.Invalid: "x"}[c.Outcome]
		if c.Plans != nil {
			mark += "/" + c.Plans.String()
		}
		list = append(list, mark)
	}
	return strings.Join(list, " ")
}

func TestRun(t *testing.T) {
	for _, test := range []struct {
		spec    string
		options sweep.Options
		want    string
	}{
		{"missionaries n=3..6 boat=2..4", sweep.Options{}, "11 5 3 - 9 5 - 11 7 - - 9"},
		{"missionaries n=3,4,7 boat=2,4", sweep.Options{Count: true}, "11/4 3/5 -/0 5/28 -/0 11/361"},
		{"missionaries", sweep.Options{}, "11"},
		{"bridge times=1,1,5,5,5 boat=2..3", sweep.Options{}, "15 9"},
		{"missionaries n=-1,1", sweep.Options{}, "x 1"},
		{"missionaries n=4,40,3", sweep.Options{Graph: graph.Options{MaxStates: 30}}, "- ? 11"},
		{"bridge times=1..60 boat=2,3", sweep.Options{}, "? ?"},
		{"jealous-husbands couples=40,3 boat=4", sweep.Options{Graph: graph.Options{Symmetry: true}}, "77 3"},
		{"missionaries n=100000,3 boat=4", sweep.Options{}, "199997 3"}, // too large for the first pass
	} {
		table, err := run(t.Context(), test.spec, test.options)
		testtool.OK(t, err)
		if got := summary(table); got != test.want {
			t.Errorf("%s: got %q; want %q", test.spec, got, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for spec, want := range map[string]string{
		"missionaries n=1..3 N=4":                    "set twice",
		"missionaries bot=1..3":                      "unknown setting",
		"missionaries n=1..3 boat=-1":                "seats",
		"missionaries M=1..1000 C=1..1000":           "cells in a table",
		"missionaries M=1..1000000 C=1..1000000":     "cells along one axis",
		"missionaries n=1000000..1000999 boat=2..90": "work in one table",
	} {
		if _, err := run(t.Context(), spec, sweep.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", spec, err, want)
		}
	}
}

func TestWorkRunsOutAtTheSameCellOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var tables []*sweep.Table
	for _, cores := range []int{1, 7} {
		runtime.GOMAXPROCS(cores)
		table, err := run(t.Context(), "missionaries C=3 M=3,100000001..100000007,2", sweep.Options{})
		testtool.OK(t, err)
		tables = append(tables, table)
	}
	limit, _ := errors.AsType[*puzzle.LimitError](tables[0].Cells[7].Err)
	if !reflect.DeepEqual(tables[0], tables[1]) || limit == nil || !strings.Contains(limit.What, "table") || summary(tables[0]) != "11 ? ? ? ? ? ? ? -" {
		t.Errorf("got %s, then %s", summary(tables[0]), summary(tables[1]))
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := run(ctx, "missionaries n=1..9", sweep.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkRun(b *testing.B) {
	for _, spec := range []string{"missionaries n=1..10 boat=2..6", "missionaries n=1..100 boat=2..11", "missionaries M=1..100 C=1..100"} {
		b.Run(spec, func(b *testing.B) {
			for b.Loop() {
				if _, err := run(b.Context(), spec, sweep.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheTitleHasThePuzzlesOwnSettings(t *testing.T) {
	p := testpuzzle.Load(t, "missionaries", "margin=1", "boat=3", "n=2")
	table, err := sweep.Run(t.Context(), p, []string{"N=1..2", "boat=4"}, sweep.Options{Name: "classic"})
	if err != nil || table.Title != "classic margin=1 boat=4" {
		t.Errorf("got %+v, %v", table, err)
	}
}
