//go:build unix

package main

import (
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
	{"solve fares.yaml --summary n=%s", "79", "250"},
	{"solve tide.yaml --summary n=%s", "100", "316"},
	{"solve tide.yaml --summary n=10 hours=%s", "500", "5000"},
	{"solve tired-walkers --summary times=1..%s", "6", "7"},
	{"solve tired-walkers --summary times=1,2,3 most=%s", "27", "60"},
	{"solve one-way-ring boat=4 --summary --count n=%s", "46", "100"},
	{"explain one-way-ring boat=4 n=%s", "46", "100"},
	{"search missionaries boat=4 --summary --algorithm bfs n=%s", "10000", "100000"},
	{"search missionaries boat=4 --summary --algorithm dfs n=%s", "10000", "100000"},
	{"search missionaries boat=4 --summary --algorithm ids --repeats graph n=%s", "100", "316"},
	{"search bridge --summary --algorithm ucs times=1..%s", "11", "14"},
	{"search bridge --summary --algorithm greedy --heuristic time times=1..%s", "11", "14"},
	{"search bridge --summary --algorithm astar --heuristic time times=1..%s", "11", "14"},
	{"search missionaries boat=4 n=%s", "1000", "10000"},
	{"check missionaries -T csv --plan answers%s", "1000", "10000"},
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
	{"draw missionaries boat=4 -T pdf --frames plan n=%s", "10", "32"},
	{"draw missionaries boat=4 -T pdf --frames search --algorithm dfs n=%s", "10", "32"},
	{"draw missionaries boat=4 -T svg --view tree --algorithm bfs n=%s", "5", "50"},
	{"draw missionaries boat=4 -T svg --style course.yaml n=%s", "10", "100"},
	{"draw tired-walkers -T svg times=1..%s", "4", "6"},
	{"draw one-way-ring -T svg n=%s", "3", "8"},
	{"draw missionaries boat=50 -T png %s", "M=1000 C=500", "M=3000 C=1500"},
}

// answers are solutions of the classic, as different students might write them.
var answers = []string{
	"CC, C, CC, C, MM, MC, MM, C, CC, C, CC",
	"(3,3,1) (2,2,0) (3,2,1) (3,0,0) (3,1,1) (1,1,0) (2,2,1) (0,2,0) (0,3,1) (0,1,0) (1,1,1) (0,0,0)",
	`My plan:
1. Two cannibals cross
2. One cannibal returns
3. Two cannibals cross
4. One cannibal returns
5. Two missionaries cross
6. A missionary and a cannibal return
7. Two missionaries cross
8. One cannibal returns
9. Two cannibals cross
10. One cannibal returns
11. Two cannibals cross`,
}

// writePile makes the folder answersN, with N answers.
func (l *lab) writePile(n int) {
	dir := fmt.Sprint("answers", n)
	l.check(os.Mkdir(l.path(dir), 0o700))
	for i := range n {
		l.write(fmt.Sprintf("%s/%d.txt", dir, i), fmt.Appendf(nil, "# student %d\n%s\n", i, answers[i%len(answers)]))
	}
}

// survey prints the cost of every job at both sizes, beside the size of its output.
func (l *lab) survey() {
	l.writePile(1000)
	l.writePile(10000)
	fmt.Println("| Command | N | Time | Memory | Output | N | Time | Memory | Output |\n| --- |" + strings.Repeat(" ---: |", 8))
	for _, j := range jobs {
		l.printRow(fmt.Sprintf(j.line, "N"), func() string { return l.atSize(j, j.usual) + " | " + l.atSize(j, j.large) })
	}
}

func (l *lab) atSize(j job, size string) string {
	cost := l.median("./rivercross " + fmt.Sprintf(j.line, size))
	return fmt.Sprintf("%s | %v | %d kB", size, cost, (cost.output+999)/1000)
}
