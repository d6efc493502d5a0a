//go:build unix

package main

import (
	"context"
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
	{search.line + " --count", search, 10},
}

const leastExportRate = 200 // MB a second

// visitCorners prints each corner as a multiple of its yardstick, and the pace of the exports.
func (l *lab) visitCorners(ctx context.Context) error {
	if err := l.save(ctx, "./rivercross solve actors-agents n=21 boat=4 --symmetry", "optimal.txt"); err != nil {
		return err
	}
	fmt.Println("| Work | Time | Memory | That is | Aim |\n| --- | ---: | ---: | --- | ---: |")
	for _, c := range corners {
		l.printRow(c.line, func() (string, error) { return l.compare(ctx, c) })
	}
	for _, format := range []string{"dot", "json", "graphml"} {
		line := "draw missionaries n=100000 boat=4 -T " + format
		l.printRow(line, func() (string, error) { return l.export(ctx, line) })
	}
	return nil
}

func (l *lab) compare(ctx context.Context, c corner) (string, error) {
	unit, err := l.median(ctx, "./rivercross "+c.yardstick.line)
	if err != nil {
		return "", err
	}
	cost, err := l.median(ctx, "./rivercross "+c.line)
	ratio := cost.wall.Seconds() / unit.wall.Seconds()
	if c.byCPU {
		ratio = cost.cpu.Seconds() / unit.cpu.Seconds()
	}
	return fmt.Sprintf("%v | %.1f times %s | %d", cost, ratio, c.name, c.most), err
}

// export sets an export beside the cost of merely copying what it wrote.
func (l *lab) export(ctx context.Context, line string) (string, error) {
	cost, err := l.median(ctx, "./rivercross "+line)
	if err != nil {
		return "", err
	}
	if err := os.Rename(l.path(stdout), l.path("export")); err != nil {
		return "", err
	}
	copying, err := l.median(ctx, "dd if=export bs=65536")
	return fmt.Sprintf("%v | %.0f MB a second; %.1f times a copy of the file | %d MB a second",
		cost, float64(cost.output)/1e6/cost.wall.Seconds(), cost.wall.Seconds()/copying.wall.Seconds(), leastExportRate), err
}
