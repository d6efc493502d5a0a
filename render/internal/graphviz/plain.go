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

var errNotANumber = errors.New("a position is not a number")

// readPlain checks that every node and edge came back, as go-graphviz loses errors.
// Graphviz's "plain" format is in inches, with y upward:
//
//	graph scale width height
//	node name x y ...
//	edge tail head n x1 y1 ... xn yn style color
func readPlain(plain string, g Graph) (_ *Result, err error) {
	r, placed := &Result{Nodes: make([]scene.Point, len(g.Nodes)), Splines: make([][]scene.Point, len(g.Edges))}, 0
	length := func(field string) float64 {
		inches, bad := strconv.ParseFloat(field, 64)
		if bad != nil || math.IsNaN(inches) || math.IsInf(inches, 0) {
			err = errNotANumber
		}
		return inches * scene.Inch
	}
	point := func(xy []string) scene.Point { return scene.Pt(length(xy[0]), r.Height-length(xy[1])) }
	for line := range strings.Lines(plain) {
		fields := strings.Fields(line)
		if len(fields) < 4 {
			continue
		}
		node, badNode := strconv.ParseUint(fields[1], 10, 31)
		edge, badEdge := strconv.ParseUint(strings.TrimPrefix(fields[len(fields)-1], "#"), 16, 31)
		switch {
		case fields[0] == "graph":
			r.Width, r.Height = length(fields[2]), length(fields[3])
		case fields[0] == "node" && badNode == nil && int(node) < len(r.Nodes):
			r.Nodes[node] = point(fields[2:])
			placed++
		case fields[0] == "edge" && badEdge == nil && int(edge) < len(r.Splines) && len(fields) >= 14 && len(fields)%6 == 2: // 3k+1 points
			for xy := range slices.Chunk(fields[4:len(fields)-2], 2) {
				r.Splines[edge] = append(r.Splines[edge], point(xy))
			}
			if placed++; g.flipped(g.Edges[edge]) {
				slices.Reverse(r.Splines[edge])
			}
		}
	}
	if want := len(g.Nodes) + len(g.Edges); err == nil && placed != want {
		err = fmt.Errorf("it placed %d of %d nodes and edges", placed, want)
	}
	return r, err
}
