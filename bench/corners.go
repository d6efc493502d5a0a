//go:build unix

package main

import (
	"fmt"
	"os"
)

// yardstick is a command of ours that others are measured against.
type yardstick struct {
	name, line string
	byCPU      bool
}

var (
	classic    = yardstick{"the classic's SVG", "draw missionaries -T svg", false}
	classicCPU = yardstick{"the classic's SVG, in processor time", classic.line, true}
	search     = yardstick{"the search alone", "solve missionaries M=2000 C=1000 boat=10 --summary", false}
)

// corner is work that is apt to be slow, and the most times its yardstick that it should take.
type corner struct {
	line string
	yardstick
	most int
}

var corners = []corner{
	{"draw soldiers --layout twopi -T svg", classic, 25},
	{"draw soldiers soldiers=32 --layout twopi -T svg", classic, 25},
	{"draw soldiers --blank distances -T svg", classic, 25},
	{"draw lift --layout neato -T svg", classic, 25},
	{"draw soldiers --frames plan -o f.png", classicCPU, 100},
	{"check actors-agents n=21 boat=4 --plan optimal.txt", classic, 5},
	{"search missionaries-island --algorithm all --heuristic total", classic, 40},
	{search.line + " --count", search, 10},
}

const leastExportRate = 200 // MB a second

// visitCorners prints each corner as a multiple of its yardstick, and the pace of the exports.
func (l *lab) visitCorners() {
	l.write("optimal.txt", l.output("./rivercross solve actors-agents n=21 boat=4 --symmetry"))
	fmt.Println("| Work | Time | Memory | That is | Aim |\n| --- | ---: | ---: | --- | ---: |")
	for _, c := range corners {
		l.printRow(c.line, func() string { return l.compare(c) })
	}
	for _, format := range []string{"dot", "json", "graphml"} {
		line := "draw missionaries n=100000 boat=4 -T " + format
		l.printRow(line, func() string { return l.export(line) })
	}
}

func (l *lab) compare(c corner) string {
	unit, cost := l.median("./rivercross "+c.yardstick.line), l.median("./rivercross "+c.line)
	ratio := cost.wall.Seconds() / unit.wall.Seconds()
	if c.byCPU {
		ratio = cost.cpu.Seconds() / unit.cpu.Seconds()
	}
	return fmt.Sprintf("%v | %.1f times %s | %d", cost, ratio, c.name, c.most)
}

// export sets an export beside the cost of merely copying what it wrote.
func (l *lab) export(line string) string {
	cost := l.median("./rivercross " + line)
	l.check(os.Rename(l.path(stdout), l.path("export")))
	copying := l.median("dd if=export bs=65536")
	return fmt.Sprintf("%v | %.0f MB a second; %.1f times a copy of the file | %d MB a second",
		cost, float64(cost.output)/1e6/cost.wall.Seconds(), cost.wall.Seconds()/copying.wall.Seconds(), leastExportRate)
}
