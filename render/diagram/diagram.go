// Package diagram chooses the part of a state graph to show: which states and
// crossings, and the role of each. Package export writes that choice as DOT, JSON or
// GraphML, and [Selection.Stream] serves a writer of your own. Neither links Graphviz.
package diagram

import (
	"context"
	"iter"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/search"
	"rivercross/render/internal/diagram"
	"rivercross/render/internal/model"
)

// Options say which part of a graph is shown, and how an export words and colours it.
// The zero value shows all of it.
type Options struct {
	Only      string      // OnlyReachable, OnlyOptimal, or empty
	Depth     *int        // only states within this many crossings of the start
	Plan      puzzle.Plan // unless nil, highlighted in place of an optimal plan
	NoPlan    bool        // no plan is marked, and the answer is withheld
	Highlight []string    // each a state, and any note after a #
	Refused   bool        // a search's tree has the refused crossings too

	Algorithm string // unless empty, a search to show, whose plan takes the place of Plan
	Search    search.Options

	Title                  string // in place of the puzzle's title and answer
	Notation, LoadNotation string // templates in place of the puzzle's
	Lang                   string
	Words                  map[string]string // by key, as in a style file

	// These are for DOT alone.
	NoTitle, NoLegend bool
	Theme, Accent     string
	Colors            map[string]string // by role, as in a style file
}

// The values of Options.Only.
const (
	OnlyReachable = diagram.OnlyReachable
	OnlyOptimal   = diagram.OnlyOptimal
)

// A Selection is the part of a graph that is shown. It holds no list of crossings,
// so it suits a graph of any size. It is safe for concurrent use.
type Selection diagram.Selection

// Select applies options to a graph. Its cost does not grow with the number of
// crossings, except for a depth in a timed puzzle.
func Select(ctx context.Context, g *graph.Graph, o Options) (*Selection, error) {
	s, err := diagram.Select(ctx, g, diagram.Options{
		Only: o.Only, Depth: o.Depth, Plan: o.Plan, NoPlan: o.NoPlan, Highlight: o.Highlight, Refused: o.Refused,
		Algorithm: o.Algorithm, Search: o.Search,
		Title: o.Title, Notation: o.Notation, LoadNotation: o.LoadNotation, Lang: o.Lang, Words: o.Words,
		NoTitle: o.NoTitle, NoLegend: o.NoLegend, Theme: o.Theme, Accent: o.Accent, Colors: o.Colors,
	})
	return (*Selection)(s), err
}

// Len is the number of states shown.
func (s *Selection) Len() int { return (*diagram.Selection)(s).Len() }

// Stream returns the states shown, by rising ID, and each crossing shown once, by
// rising ID of its source and then of its target. In a directed graph each way of a
// crossing is one. Each sequence reuses its value between steps.
func (s *Selection) Stream(ctx context.Context) (iter.Seq[*State], iter.Seq[*Crossing], error) {
	return (*diagram.Selection)(s).Stream(ctx)
}

type (
	// A State is a [puzzle.State] with its ID, its Role, its Distance from the start unless
	// it is Unreachable, and the flags Start, Goal, Highlighted, DeadEnd and Late.
	State = model.State
	// A Crossing has the IDs of its Source and Target, its Load, its Cost and its Role.
	Crossing = model.Crossing
	// A Role says how a state or a crossing takes part in solving the puzzle.
	Role = model.Role
)

// The roles, from the least prominent to the most.
const (
	Unreachable = model.Unreachable
	Reachable   = model.Reachable
	Optimal     = model.Optimal // on an optimal plan other than the highlighted one
	Path        = model.Path    // on the highlighted plan
)
