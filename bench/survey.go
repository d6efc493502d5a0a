//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"strings"
)

// job is a command line with a gap for a setting, and two sizes for it. The
// second gives about ten times the states or the output.
type job struct{ line, usual, large string }

var jobs = []job{
	{"solve missionaries boat=4 n=%s", "10000", "100000"},
	{"solve missionaries boat=4 n=%s --json", "10000", "100000"},
	{"solve missionaries boat=10 %s --summary --count", "M=600 C=300", "M=2000 C=1000"},
	{"solve jealous-husbands couples=5 boat=3 --all --limit %s", "10000", "100000"},
	{"solve missionaries n=6 boat=4 --loopless --all --limit %s", "10000", "100000"},
	{"solve jealous-husbands boat=4 --symmetry couples=%s", "100", "300"},
	{"solve island.yaml --summary n=%s", "70", "150"},
	{"solve weights.yaml --summary n=%s", "16", "19"},
	{"explain missionaries boat=3 n=%s", "10000", "100000"},
	{"explain missionaries boat=4 n=%s", "10000", "100000"},
	{"solve missionaries boat=4 --summary --proof proof%[1]s.json n=%[1]s", "10000", "100000"},
	{"check missionaries boat=4 --proof proof%[1]s.json n=%[1]s", "10000", "100000"},
	{"table missionaries boat=2..6 n=1..%s", "100", "316"},
	{"draw missionaries boat=4 -T dot n=%s", "10000", "100000"},
	{"draw missionaries boat=4 -T json n=%s", "10000", "100000"},
	{"draw missionaries boat=4 -T graphml n=%s", "10000", "100000"},
	{"draw missionaries boat=4 -T svg n=%s", "100", "1000"},
	{"draw missionaries boat=4 -T png n=%s", "100", "1000"},
	{"draw missionaries boat=4 -T pdf n=%s", "100", "1000"},
	{"draw missionaries boat=4 -T tikz n=%s", "20", "200"},
	{"draw missionaries boat=4 -T html n=%s", "20", "200"},
	{"draw missionaries boat=4 -T pdf --frames bfs n=%s", "10", "32"},
	{"draw missionaries boat=50 -T png %s", "M=1000 C=500", "M=3000 C=1500"},
}

// survey prints the cost of every job at both sizes, beside the size of its output.
func (l lab) survey(ctx context.Context) error {
	fmt.Println("| Command | N | Time | Memory | Output | N | Time | Memory | Output |\n| --- |" + strings.Repeat(" ---: |", 8))
	for _, j := range jobs {
		row := fmt.Sprintf("| `%s` |", fmt.Sprintf(j.line, "N"))
		if !l.wanted.MatchString(row) {
			continue
		}
		for _, size := range []string{j.usual, j.large} {
			cost, err := l.median(ctx, "./rivercross "+fmt.Sprintf(j.line, size))
			if err != nil {
				return err
			}
			out, err := os.Stat(l.path("out"))
			if err != nil {
				return err
			}
			row += fmt.Sprintf(" %s | %v | %d kB |", size, cost, (out.Size()+999)/1000)
		}
		fmt.Println(row)
	}
	return nil
}
