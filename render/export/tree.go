package export

import (
	"fmt"
	"slices"
	"strconv"

	"rivercross/render/internal/model"
)

// tree writes the search tree, and ends the file. Its nodes have their numbers for IDs.
func (w *writer) tree(node func(n *model.TraceNode, label string), edge func(*model.Crossing)) error {
	nodes := w.sel.Trace.Nodes
	var states []*model.State
	var crossings []*model.Crossing
	for i, n := range nodes {
		if states = append(states, &model.State{ID: i}); n.Parent >= 0 {
			crossings = append(crossings, &model.Crossing{Source: n.Parent, Target: i, Load: n.Via.Load, Cost: n.Via.Cost, Role: n.Role})
		}
	}
	w.nodes(slices.Values(states), func(state *model.State) {
		n := &nodes[state.ID]
		node(n, string(w.names.AppendState(nil, n.State.State, betweenPlaces)))
	})
	w.edges(slices.Values(crossings), edge)
	return w.finish()
}

// treeNode writes the attributes that a node of the tree has in every format.
func (w *writer) treeNode(n *model.TraceNode, label string) {
	trace := w.sel.Trace
	w.text("label", label)
	w.text("fate", n.Fate.String())
	w.raw(w.roles[n.Role])
	w.number("depth", n.Depth)
	if trace.Limits != nil {
		w.number("limit", trace.Limits[n.Round])
	}
	if n.Fate == model.Refused {
		w.text("because", n.Because)
	} else {
		w.number("state", n.ID)
		if w.amount("g", n.G, true); trace.Informed {
			w.literal("h", strconv.FormatFloat(n.ExactH, 'f', -1, 64))
		}
	}
	if n.Fate == model.Expanded {
		w.number("order", n.Left)
	}
	w.whereabouts(w, n.State.State)
}

func (w *writer) treeAsJSON() error {
	trace := w.sel.Trace
	w.beginJSON(true, func() {
		w.text("algorithm", trace.Algorithm)
		w.flag("solved", trace.Goal >= 0)
		w.number("expanded", len(trace.Steps))
		w.number("generated", trace.Generated)
	})
	return w.tree(w.treeNode, w.remember)
}

func (w *writer) treeAsGraphML() error {
	w.beginGraphML(true, []nodeKey{
		{"state", "long", true}, {"fate", "string", true}, {"role", "string", true}, {"because", "string", true},
		{"order", "long", true}, {"depth", "long", true}, {"g", "double", true},
		{"h", "double", w.sel.Trace.Informed}, {"limit", "long", w.sel.Trace.Limits != nil},
	})
	return w.tree(w.treeNode, w.remember)
}

func (w *writer) treeAsDOT() error {
	looks := w.beginDOT(true, ", ordering=out")
	return w.tree(func(n *model.TraceNode, label string) {
		if n.Fate == model.Expanded {
			label = fmt.Sprint(n.Left, ". ", label)
		}
		if costs := w.sel.Costs(n); costs != "" {
			label += " (" + costs + ")"
		}
		w.treeNode(n, label)
		w.raw(looks.fates[n.Fate])
	}, func(c *model.Crossing) {
		w.remember(c)
		w.text("label", w.names.Load(c.Load))
		w.raw(looks.crossings[c.Role])
	})
}
