//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// raceFigure gives dot the bare graph: our states and edges, with no attributes.
func (l *lab) raceFigure(draw string) string {
	ours := draw + " -T svg"
	statements := regexp.MustCompile(`(?m)^\s*(\d+)(?: -- (\d+))? \[`).FindAllStringSubmatch(string(l.output("./rivercross "+draw)), -1)
	svg := l.output("./rivercross " + ours)
	if drawn := bytes.Count(svg, []byte(`<g class="state"`)) + bytes.Count(svg, []byte(`<g class="crossing"`)); drawn != len(statements) {
		l.check(fmt.Errorf("%s: the figure has %d states and crossings, but dot gets %d", ours, drawn, len(statements)))
	}
	return l.timeBoth(ours, "dot -Tsvg "+l.easierForDot(statements))
}

// easierForDot writes the graph with its edges pointing from bank to bank, and
// away from the start, and returns the file that dot lays out sooner. The
// difference can be a factor of 25, either way.
func (l *lab) easierForDot(statements [][]string) (best string) {
	patience := time.Minute
	for _, file := range []string{"by-bank.dot", "by-distance.dot"} {
		l.write(file, bareGraph(statements, file == "by-bank.dot"))
		limited, cancel := context.WithTimeout(context.Background(), patience)
		if cost := l.run(limited, "dot -Tsvg "+file); cost.wall < patience {
			best, patience = file, cost.wall
		}
		cancel()
	}
	if best == "" {
		l.check(fmt.Errorf("dot takes over %v", patience))
	}
	return best
}

func bareGraph(statements [][]string, lowerFirst bool) []byte {
	text := []byte("graph {\n")
	for _, statement := range statements {
		from, _ := strconv.Atoi(statement[1])
		to, err := strconv.Atoi(statement[2])
		switch {
		case err != nil: // a node has no second end
			text = fmt.Appendln(text, from)
		case lowerFirst:
			text = fmt.Appendln(text, min(from, to), "--", max(from, to))
		default:
			text = fmt.Appendln(text, from, "--", to)
		}
	}
	return append(text, "}\n"...)
}
