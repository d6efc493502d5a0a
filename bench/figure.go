//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"
)

// raceFigure gives dot the bare graph: our states and edges, with no attributes.
func (l *lab) raceFigure(ctx context.Context, draw string) (string, error) {
	ours := draw + " -T svg"
	styled, err := l.output(ctx, "./rivercross "+draw)
	if err != nil {
		return "", err
	}
	statements := regexp.MustCompile(`(?m)^\s*(\d+)(?: -- (\d+))? \[`).FindAllStringSubmatch(string(styled), -1)
	svg, err := l.output(ctx, "./rivercross "+ours)
	if err != nil {
		return "", err
	}
	if drawn := bytes.Count(svg, []byte(`<g class="state"`)) + bytes.Count(svg, []byte(`<g class="crossing"`)); drawn != len(statements) {
		return "", fmt.Errorf("%s: the figure has %d states and crossings, but dot gets %d", ours, drawn, len(statements))
	}
	file, err := l.easierForDot(ctx, statements)
	if err != nil {
		return "", err
	}
	return l.timeBoth(ctx, ours, "dot -Tsvg "+file)
}

// easierForDot writes the graph with its edges pointing from bank to bank, and
// away from the start, and returns the file that dot lays out sooner. The
// difference can be a factor of 25, either way.
func (l *lab) easierForDot(ctx context.Context, statements [][]string) (string, error) {
	best, patience := "", time.Minute
	for _, file := range []string{"by-bank.dot", "by-distance.dot"} {
		if err := os.WriteFile(l.path(file), bareGraph(statements, file == "by-bank.dot"), 0o600); err != nil {
			return "", err
		}
		limited, cancel := context.WithTimeout(ctx, patience)
		cost, err := run(limited, l.dir, "dot", "-Tsvg", file)
		cancel()
		if err == nil {
			best, patience = file, cost.wall
		} else if best == "" {
			return "", err
		}
	}
	return best, nil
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
