//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// searches pairs a puzzle with its baseline's command line.
var searches = [][2]string{
	{"missionaries M=3000 C=1500 boat=50", "./missionaries 3000 1500 50"},
	{"cannibals-first.yaml M=2700 C=1600 boat=44", "./missionaries 2700 1600 44"},
	{"missionaries n=20000 boat=4", "./missionaries 20000 20000 4"},
	{"cannibals-first.yaml M=17000 C=17000 boat=5", "./missionaries 17000 17000 5"},
	{"missionaries M=2000 C=1000 boat=10", "./missionaries 2000 1000 10"},
	{"missionaries n=1000000 boat=4", "./missionaries-hashed 1000000 1000000 4"},
	{"cannibals-first.yaml M=1000000 C=1000000 boat=5", "./missionaries-hashed 1000000 1000000 5"},
	{"missionaries n=20000 boat=4", "./missionaries-hashed 20000 20000 4"},
	{"jealous-husbands couples=14 boat=4", "./couples 14 4"},
	{"jealous-husbands couples=13 boat=5", "./couples 13 5"},
	{"bridge times=1..21", "./bridge 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21"},
	{"bridge times=37,2,90,11,64,5,23,78,1,49,17,83,8,56,31,97,14,71,43,27", "./bridge 37 2 90 11 64 5 23 78 1 49 17 83 8 56 31 97 14 71 43 27"},
	{"missionaries", "./missionaries 3 3 2"},
}

var figures = []string{"missionaries n=700 boat=4", "bridge times=1..9", "missionaries"}

// race prints our time beside each baseline's.
func (l *lab) race(ctx context.Context) error {
	for _, name := range []string{"missionaries", "missionaries-hashed", "couples", "bridge"} {
		if _, err := run(ctx, "", "g++", "-O2", "-o", l.path(name), filepath.Join("bench", "baseline", name+".cpp")); err != nil {
			return err
		}
	}
	fmt.Println("| Work | Time | Memory | Baseline | Time | Memory | Speed-up |\n| --- | ---: | ---: | --- | ---: | ---: | ---: |")
	for _, pair := range searches {
		ours := "solve " + pair[0] + " --summary"
		l.printRow(ours, func() (string, error) { return l.raceSearch(ctx, ours, pair[1]) })
	}
	for _, figure := range figures {
		l.printRow("draw "+figure+" -T svg", func() (string, error) { return l.raceFigure(ctx, "draw "+figure) })
	}
	return nil
}

func (l *lab) raceSearch(ctx context.Context, ours, theirs string) (string, error) {
	report, err := l.output(ctx, "./rivercross "+ours+" --json")
	if err != nil {
		return "", err
	}
	var answer struct{ Cost, Reachable int }
	if err := json.Unmarshal(report, &answer); err != nil {
		return "", err
	}
	cells, err := l.timeBoth(ctx, ours, theirs)
	if err != nil {
		return "", err
	}
	want, err := os.ReadFile(l.path(stdout))
	if got := fmt.Sprintln(answer.Cost, answer.Reachable); err == nil && got != string(want) {
		err = fmt.Errorf("%s: optimum and reachable states are %q, but the baseline says %q", ours, got, want)
	}
	return cells, err
}

// timeBoth times our command, and then the baseline.
func (l *lab) timeBoth(ctx context.Context, ours, theirs string) (string, error) {
	we, err := l.median(ctx, "./rivercross "+ours)
	if err != nil {
		return "", err
	}
	they, err := l.median(ctx, theirs)
	return fmt.Sprintf("%v | %s | %v | %.2fx", we, filepath.Base(strings.Fields(theirs)[0]), they, they.wall.Seconds()/we.wall.Seconds()), err
}
