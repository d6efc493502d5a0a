// Package export writes a state graph for other programs, as DOT, JSON or GraphML.
//
// All three stream, so their memory does not grow with the number of crossings.
// They give a state the same id and label, and write each crossing once, from
// the state nearer the start to the farther. In a directed graph each way of a
// crossing is an edge.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"

	"rivercross/render/diagram"
	internal "rivercross/render/internal/diagram"
)

type selection = internal.Selection

// DOT writes a Graphviz graph whose nodes are the states and whose edges are the
// crossings, and nothing else. Plain dot draws a small one in rows, with a key.
func DOT(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	return newWriter(ctx, w, (*selection)(sel), dot).graphAsDOT()
}

// JSON writes the graph in networkx's node-link form, a node or an edge to a line.
func JSON(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	return newWriter(ctx, w, (*selection)(sel), nodeLink).graphAsJSON()
}

// GraphML writes the graph with typed attributes. Distances and costs are
// integers, unless crossings take time.
func GraphML(ctx context.Context, w io.Writer, sel *diagram.Selection) error {
	return newWriter(ctx, w, (*selection)(sel), graphML).graphAsGraphML()
}

// Tree writes the search tree of a selection that has an Algorithm, as "dot", "json" or
// "graphml". It is directed, and its nodes are numbered in the order of generation.
func Tree(ctx context.Context, w io.Writer, sel *diagram.Selection, format string) error {
	if sel.Trace == nil {
		return errors.New("a search tree needs an algorithm")
	}
	switch format {
	case "dot":
		return newWriter(ctx, w, (*selection)(sel), dot).treeAsDOT()
	case "json":
		return newWriter(ctx, w, (*selection)(sel), nodeLink).treeAsJSON()
	case "graphml":
		return newWriter(ctx, w, (*selection)(sel), graphML).treeAsGraphML()
	}
	return fmt.Errorf("a search tree can't be exported as %q; use dot, json or graphml", format)
}
