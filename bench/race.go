//go:build unix

package main

import (
	"encoding/json"
	"fmt"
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
func (l *lab) race() {
	for _, name := range []string{"missionaries", "missionaries-hashed", "couples", "bridge"} {
		l.compile("g++", "-O2", "-o", l.path(name), filepath.Join("bench", "baseline", name+".cpp"))
	}
	fmt.Println("| Work | Time | Memory | Baseline | Time | Memory | Speed-up |\n| --- | ---: | ---: | --- | ---: | ---: | ---: |")
	for _, pair := range searches {
		ours := "solve " + pair[0] + " --summary"
		l.printRow(ours, func() string { return l.raceSearch(ours, pair[1]) })
	}
	for _, figure := range figures {
		l.printRow("draw "+figure+" -T svg", func() string { return l.raceFigure("draw " + figure) })
	}
}

func (l *lab) raceSearch(ours, theirs string) string {
	var answer struct{ Cost, Reachable int }
	l.check(json.Unmarshal(l.output("./rivercross "+ours+" --json"), &answer))
	cells := l.timeBoth(ours, theirs)
	if got, want := fmt.Sprintln(answer.Cost, answer.Reachable), string(l.lastOutput()); got != want {
		l.check(fmt.Errorf("%s: optimum and reachable states are %q, but the baseline says %q", ours, got, want))
	}
	return cells
}

// timeBoth times our command, and then the baseline.
func (l *lab) timeBoth(ours, theirs string) string {
	we, they := l.median("./rivercross "+ours), l.median(theirs)
	return fmt.Sprintf("%v | %s | %v | %.2fx", we, filepath.Base(strings.Fields(theirs)[0]), they, they.wall.Seconds()/we.wall.Seconds())
}
