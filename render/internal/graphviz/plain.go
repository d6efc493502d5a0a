package graphviz

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rivercross/render/internal/scene"
)

// A plainReader reads Graphviz's "plain" format, in inches with y upward:
//
//	graph scale width height
//	node name x y ...
//	edge tail head n x1 y1 ... xn yn style color
type plainReader struct {
	graph      Graph
	result     Result
	placed     int // nodes and edges
	notANumber bool
}

var errNotANumber = errors.New("a position is not a number")

// readPlain checks that every node and edge came back, as go-graphviz loses errors.
func readPlain(plain string, g Graph) (*Result, error) {
	r := &plainReader{graph: g}
	r.result.Nodes, r.result.Edges = make([]scene.Point, len(g.Nodes)), make([]Route, len(g.Edges))
	for line := range strings.Lines(plain) {
		switch fields := strings.Fields(line); {
		case len(fields) < 4:
		case fields[0] == "graph":
			r.result.Width, r.result.Height = r.length(fields[2]), r.length(fields[3])
		case fields[0] == "node":
			r.node(fields)
		case fields[0] == "edge":
			r.edge(fields)
		}
	}
	if r.notANumber {
		return nil, errNotANumber
	}
	if want := len(g.Nodes) + len(g.Edges); r.placed != want {
		return nil, fmt.Errorf("it placed %d of %d nodes and edges", r.placed, want)
	}
	return &r.result, nil
}

func (r *plainReader) length(field string) float64 {
	inches, err := strconv.ParseFloat(field, 64)
	r.notANumber = r.notANumber || err != nil || math.IsNaN(inches) || math.IsInf(inches, 0)
	return inches * scene.Inch
}

func (r *plainReader) point(fields []string) scene.Point {
	return scene.Pt(r.length(fields[0]), r.result.Height-r.length(fields[1]))
}

func (r *plainReader) node(fields []string) {
	if i, err := strconv.ParseUint(fields[1], 10, 31); err == nil && int(i) < len(r.result.Nodes) {
		r.result.Nodes[i] = r.point(fields[2:])
		r.placed++
	}
}

func (r *plainReader) edge(fields []string) {
	i, err := strconv.ParseUint(strings.TrimPrefix(fields[len(fields)-1], "#"), 16, 31)
	if err != nil || int(i) >= len(r.result.Edges) {
		return
	}
	n, err := strconv.Atoi(fields[3])
	if err != nil || n < 4 || n%3 != 1 || len(fields) < 4+2*n+2 {
		return
	}
	route := Route{Spline: make([]scene.Point, n)}
	for j := range route.Spline {
		route.Spline[j] = r.point(fields[4+2*j:])
	}
	if r.graph.flipped(r.graph.Edges[i]) {
		slices.Reverse(route.Spline)
	}
	r.result.Edges[i] = route
	r.placed++
}
