package export

import (
	"bufio"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"rivercross/graph/notation"
	"rivercross/render/diagram"
	"rivercross/render/internal/ink"
	"rivercross/render/internal/model"
	"rivercross/render/internal/theme"
)

// A field is one value of a tree's node or edge, in every format.
type field struct {
	name  string
	value any // a string, a bool, an int, or else a number that prints itself
}

// treeKeys declares the fields for GraphML: name, owner and type.
var treeKeys = [][3]string{
	{"title", "graph", "string"},
	{"label", "node", "string"}, {"state", "node", "long"}, {"fate", "node", "string"}, {"order", "node", "long"}, {"depth", "node", "long"},
	{"limit", "node", "long"}, {"g", "node", "double"}, {"h", "node", "double"}, {"because", "node", "string"}, {"role", "node", "string"},
	{"label", "edge", "string"}, {"cost", "edge", "double"}, {"role", "edge", "string"},
}

type treeWriter struct {
	*bufio.Writer
	sel   *diagram.Selection
	nodes []model.TraceNode
	names *notation.Notation
}

// Tree writes the search tree of a selection that has an Algorithm, as "dot", "json" or
// "graphml". It is directed, and its nodes are numbered in the order of generation.
func Tree(ctx context.Context, w io.Writer, sel *diagram.Selection, format string) error {
	if sel.Trace == nil {
		return errors.New("a search tree needs an algorithm")
	}
	t := &treeWriter{bufio.NewWriter(w), sel, sel.Trace.Nodes, notation.New(sel.Puzzle, notation.Options{Words: sel.Words})}
	write := map[string]func(){"dot": t.dot, "json": t.json, "graphml": t.graphML}[format]
	if write == nil {
		return fmt.Errorf("a search tree can't be exported as %q; use dot, json or graphml", format)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	write()
	return t.Flush()
}

// nodeFields begins with the label.
func (t *treeWriter) nodeFields(n *model.TraceNode) []field {
	label := string(t.names.AppendState(nil, n.State.State, " / "))
	fields := []field{{"label", label}, {"fate", n.Fate.String()}, {"role", n.Role.String()}, {"depth", n.Depth}}
	if t.sel.Trace.Limits != nil {
		fields = append(fields, field{"limit", t.sel.Trace.Limits[n.Round]})
	}
	if n.Fate == model.Refused {
		return append(fields, field{"because", n.Because})
	}
	if fields = append(fields, field{"state", n.ID}, field{"g", n.G}); t.sel.Trace.Informed {
		fields = append(fields, field{"h", json.Number(strconv.FormatFloat(n.ExactH, 'f', -1, 64))})
	}
	if n.Fate == model.Expanded {
		fields = append(fields, field{"order", n.Left})
	}
	return fields
}

// edgeFields describes the edge into a node, and begins with the label.
func (t *treeWriter) edgeFields(n *model.TraceNode) []field {
	return []field{{"label", t.names.Load(n.Via.Load)}, {"cost", n.Via.Cost}, {"role", n.Role.String()}}
}

// dotLooks gives the attributes of each fate, and of the plan's edges. dot2tex allows
// only one style at a time.
func (t *treeWriter) dotLooks() (fates map[model.Fate]string, plan string) {
	colors := themeOf(t.sel)
	look := func(style string, line, fill ink.Color) string {
		return fmt.Sprintf(", style=%s, color=%q, fillcolor=%q", style, theme.Hex(line), theme.Hex(fill))
	}
	return map[model.Fate]string{
		model.Waiting:  ", penwidth=2",
		model.Expanded: look("filled", colors.Accent, colors.Tint),
		model.Found:    look("filled", colors.Accent, colors.Tint) + ", peripheries=2",
		model.Repeat:   look("dashed", colors.Muted, colors.Paper),
		model.Replaced: look("filled", colors.Muted, colors.Shade),
		model.Refused:  look("dotted", colors.Alert, colors.Paper),
	}, fmt.Sprintf(", color=%q, penwidth=2.5", theme.Hex(colors.Accent))
}

func dotFields(fields []field) string {
	var parts []string
	for _, f := range fields {
		if text, isText := f.value.(string); isText {
			f.value = dotString(text)
		}
		parts = append(parts, fmt.Sprint(f.name, "=", f.value))
	}
	return strings.Join(parts, ", ")
}

func (t *treeWriter) dot() {
	fates, plan := t.dotLooks()
	t.WriteString("digraph rivercross {\n" + looksOf(t.sel).defaults(", ordering=out"))
	for i := range t.nodes {
		n := &t.nodes[i]
		fields := t.nodeFields(n)
		if n.Fate == model.Expanded {
			fields[0].value = fmt.Sprint(n.Left, ". ", fields[0].value)
		}
		if costs := t.sel.Costs(n); costs != "" {
			fields[0].value = fmt.Sprint(fields[0].value, " (", costs, ")")
		}
		fmt.Fprintf(t, "  %d [%s%s]\n", i, dotFields(fields), fates[n.Fate])
	}
	for i := range t.nodes {
		if n := &t.nodes[i]; n.Parent >= 0 {
			look := map[model.Role]string{model.Path: plan}[n.Role]
			fmt.Fprintf(t, "  %d -> %d [%s%s]\n", n.Parent, i, dotFields(t.edgeFields(n)), look)
		}
	}
	t.WriteString("}\n")
}

func jsonFields(fields ...field) string {
	var parts []string
	for _, f := range fields {
		value, _ := json.Marshal(f.value) // text and numbers can't fail
		parts = append(parts, strconv.Quote(f.name)+":"+string(value))
	}
	return strings.Join(parts, ",")
}

func (t *treeWriter) json() {
	trace, p := t.sel.Trace, t.sel.Puzzle
	var nodes, edges []string
	for i := range t.nodes {
		n := &t.nodes[i]
		nodes = append(nodes, fmt.Sprintf("\n{\"id\":%d,%s,%s}", i, jsonFields(t.nodeFields(n)...), p.AppendStateFields(nil, n.State.State)))
		if n.Parent >= 0 {
			edges = append(edges, fmt.Sprintf("\n{\"source\":%d,\"target\":%d,\"load\":%s,%s}", n.Parent, i, p.AppendParty(nil, n.Via.Load), jsonFields(t.edgeFields(n)[1:]...)))
		}
	}
	about := jsonFields(field{"title", t.sel.Title()}, field{"algorithm", trace.Algorithm}, field{"solved", trace.Goal >= 0},
		field{"expanded", len(trace.Steps)}, field{"generated", trace.Generated}, field{"merged", t.sel.Merged})
	fmt.Fprintf(t, "{\"directed\":true,\"multigraph\":false,\"graph\":{%s},\n\"nodes\":[%s\n],\n\"edges\":[%s\n]}\n", about, strings.Join(nodes, ","), strings.Join(edges, ","))
}

func graphMLFields(owner string, fields ...field) (text string) {
	for _, f := range fields {
		text += `<data key="` + owner + "-" + f.name + `">` + xmlText(fmt.Sprint(f.value)) + "</data>"
	}
	return text
}

func (t *treeWriter) graphML() {
	t.WriteString(xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + "\n")
	for _, key := range treeKeys {
		fmt.Fprintf(t, "<key id=\"%[2]s-%[1]s\" for=%[2]q attr.name=%[1]q attr.type=%[3]q/>\n", key[0], key[1], key[2])
	}
	t.WriteString(`<graph id="rivercross" edgedefault="directed">` + graphMLFields("graph", field{"title", t.sel.Title()}) + "\n")
	for i := range t.nodes {
		fmt.Fprintf(t, "<node id=\"%d\">%s</node>\n", i, graphMLFields("node", t.nodeFields(&t.nodes[i])...))
	}
	for i := range t.nodes {
		if n := &t.nodes[i]; n.Parent >= 0 {
			fmt.Fprintf(t, "<edge source=\"%d\" target=\"%d\">%s</edge>\n", n.Parent, i, graphMLFields("edge", t.edgeFields(n)...))
		}
	}
	t.WriteString("</graph>\n</graphml>\n")
}
